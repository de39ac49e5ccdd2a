"""Checks that the free spins which are counted and played are those that were awarded."""

from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round


class FreeSpinChecks(Checks):
    """Only spins that a trigger awarded are counted: a respin feature may reset its own counter."""

    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.is_counting = False  # between a trigger and the end of its spins
        self.counters_seen = 0
        self.boards_seen = 0
        self.is_excused = played.capped_unsaid  # the round is cut short, or has gone wrong already

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.FreeSpinTrigger():
                self.is_counting = True
                self.counters_seen = 0
                self.boards_seen = 0
            case ev.WinCap() | ev.Fault():
                self.is_excused = True
            case ev.Reveal() if event.game_type != "respin":
                self.boards_seen += 1
            case ev.UpdateFreeSpin():
                yield from self.judge(self.wrong_counter(event))
                self.counters_seen += 1
            case ev.FreeSpinRetrigger(rule=""):
                # Scatters add at least one spin, where a rule may take some away.
                yield from self.judge(self.wrong_retrigger(event.total_fs, least_added=1))
            case ev.FreeSpinRetrigger():
                yield from self.judge("")
            case ev.TrailReward():
                yield from self.judge(self.wrong_retrigger(event.total_fs, least_added=0))
            case ev.FreeSpinEnd():
                yield from self.finish()

    def finish(self) -> Found:
        played = self.counters_seen or self.boards_seen
        awarded = self.before.free_total
        problem = ""
        if played != awarded:
            problem = f"{played} free spins were played, but {awarded} were awarded."
        yield from self.judge(problem)
        self.is_counting = False

    def judge(self, problem: str) -> Found:
        if self.is_counting and not self.is_excused:
            self.is_excused = bool(problem)  # the first fault puts every later count out
            yield from self.verdict(Check.FREE_SPIN_COUNT, problem)

    def wrong_counter(self, event: ev.UpdateFreeSpin) -> str:
        due = self.counters_seen + (self.after.counts_from or 0)
        awarded = self.before.free_total
        if event.number != due:
            return f"The counter says {event.number}, where {due} comes next."
        if event.total != awarded:
            return f"The counter is out of {event.total}, but {awarded} spins were awarded."
        return ""

    def wrong_retrigger(self, new_total: int, least_added: int) -> str:
        awarded = self.before.free_total
        if new_total < awarded + least_added:
            return f"The retrigger takes the free spins from {awarded} to {new_total}."
        return ""
