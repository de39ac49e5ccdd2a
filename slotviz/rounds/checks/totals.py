"""Checks that a round's amounts and its free spins add up."""

from slotviz.amounts import Number, by, times
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, Problem, differ
from slotviz.rounds.round import Round

_SPIN, _ROUND, _FREE = "the spin's wins add up to", "the running total is", "its spins add up to"


class TotalChecks(Checks):
    """Each stated amount is checked against the ones before it and then believed, so one fault is told once."""

    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.cap = played.cap
        self.total: Number = 0
        self.spin: Number = 0
        self.unbanked: Number = 0  # won since the last stated total
        self.free: Number = 0
        self.final: Number | None = None
        self.last_stated: dict[str, Number] = {}

    @property
    def so_far(self) -> Number:
        return self.total + self.unbanked

    def finish(self) -> Found:
        if not self.round.fault:
            reached = min(self.so_far, self.cap or self.so_far) if self.final is None else self.final
            yield from self.compare(
                "payout-mismatch", "payoutMultiplier", self.round.payout, "the round ends on", reached
            )

    def gain(self, amount: Number) -> None:
        self.spin += amount
        self.unbanked += amount
        self.free += amount

    def compare(self, rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
        if stated != due:
            message = f"{name} is {times(stated)}, but {basis} {times(due)}."
            yield Problem(rule if differ(stated, due) else "rounding", message)
        elif stated != self.last_stated.get(name, 0):  # saying the same again proves nothing
            self.passed[rule] += 1
        self.last_stated[name] = stated

    def agrees(self, rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
        clipped = self.cap is not None and max(self.so_far, stated, due) >= self.cap
        if not clipped:
            yield from self.compare(rule, name, stated, basis, due)

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal():
                self.spin = 0
            case ev.WinInfo():
                due = sum(win.amount for win in event.wins)
                yield from self.agrees("win-sum", "totalWin", event.total, "its wins add up to", due)
                self.gain(event.total)
            case ev.PrizeWinInfo():
                due = sum(prize for _, prize in event.prizes)
                yield from self.agrees("win-sum", "totalWin", event.total, "its prizes add up to", due)
                self.gain(event.total)
            case ev.BoardMultiplierInfo() | ev.BonusMultiplier():
                yield from self.multiplied(event, self.spin, "win-sum")
            case ev.UpdateTumbleWin() | ev.SetTumbleWin() | ev.SetWin():
                yield from self.agrees("running-total", event.type, event.amount, _SPIN, self.spin)
                self.gain(event.amount - self.spin)
            case ev.PickBonus():
                self.gain(event.amount)
            case ev.SetTotalWin() | ev.FinalWin():
                yield from self.agrees("running-total", event.type, event.amount, _ROUND, self.so_far)
                self.total, self.unbanked = event.amount, 0
                self.final = event.amount if isinstance(event, ev.FinalWin) else self.final
            case ev.FreeSpinTrigger():
                self.free = 0
            case ev.UpdateFreeSpin() if event.tally is not None:
                yield from self.agrees("bonus-tally", "The bonus's tally", event.tally, _FREE, self.free)
            case ev.FreeSpinEnd():
                for problem in self.agrees("running-total", event.type, event.amount, _FREE, self.free):
                    is_the_rounds = problem.rule == "running-total" and event.amount == self.so_far
                    hint = " It would fit as the round's total, with the paid spin's win." * is_the_rounds
                    yield problem._replace(message=problem.message + hint)
            case ev.General():
                yield from self.check_general(event)

    def check_general(self, event: ev.General) -> Found:
        match event:
            case ev.ApplyMultiplier(stands=False):
                scaled = event.before if event.before in (self.free, self.so_far) else self.spin
                yield from self.multiplied(event, scaled, "multiplier-sum")
            case ev.CollectPrizes():
                due = sum(prize for _, prize in event.prizes) * event.multiplier
                due *= len(event.source) if event.total == due * len(event.source) else 1
                basis = "its prizes add up to"
                yield from self.agrees("collect-sum", event.cause, event.total, basis, due) if due else ()
                self.gain(event.total if event.pays else 0)
            case ev.SetMeter() if (event.value < 0 and not event.quiet) or 0 < event.end < event.value:
                message = f"{event.meter} is at {event.value}, off its scale of 0 to {event.end}."
                yield Problem("meter-range", message)

    def multiplied(
        self,
        event: ev.BoardMultiplierInfo | ev.BonusMultiplier | ev.ApplyMultiplier,
        scaled: Number,
        rule: str,
    ) -> Found:
        kept = event.left_out if isinstance(event, ev.BonusMultiplier) else 0
        yield from self.agrees("running-total", "The amount multiplied", event.before, _SPIN, scaled)
        due = (event.before - kept) * event.multiplier + kept
        yield from self.agrees(rule, "The multiplied win", event.after, f"{by(event.multiplier)} gives", due)
        self.gain(event.after - scaled)


class FreeSpinChecks(Checks):
    """Only spins that a trigger awarded are counted: a respin feature may reset its own counter."""

    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.awarded: int | None = None
        self.counted = self.landed = 0
        self.first: int | None = None
        self.excused = played.capped_unsaid

    def finish(self) -> Found:
        return self.check(ev.FreeSpinEnd(0))

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.FreeSpinTrigger():
                self.awarded, self.counted, self.landed, self.first = event.total_fs, 0, 0, None
            case ev.WinCap() | ev.Fault():
                self.excused = True
            case ev.Reveal():
                self.landed += event.game_type != "respin"
            case ev.FreeSpinRetrigger() | ev.TrailReward() | ev.UpdateFreeSpin() | ev.FreeSpinEnd():
                if self.awarded is not None and not self.excused:
                    problem = self.problem(event, self.awarded)
                    self.excused = bool(problem)  # the first fault puts every later count out
                    yield from self.verdict("free-spin-count", problem)

    def problem(self, event: ev.Event, awarded: int) -> str:
        match event:
            case ev.FreeSpinRetrigger() | ev.TrailReward():
                self.awarded = event.total_fs
                by_scatters = isinstance(event, ev.FreeSpinRetrigger) and not event.rule
                if event.total_fs < awarded + by_scatters and not getattr(event, "rule", ""):
                    return f"The retrigger takes the free spins from {awarded} to {event.total_fs}."
            case ev.UpdateFreeSpin():
                self.first = min(event.number, 1) if self.first is None else self.first
                due, self.counted = self.counted + self.first, self.counted + 1
                if event.number != due:
                    return f"The counter says {event.number}, where {due} comes next."
                if event.total != awarded:
                    return f"The counter is out of {event.total}, but {awarded} spins were awarded."
            case _:
                self.awarded = None
                if (spins := self.counted or self.landed) != awarded:
                    return f"{spins} free spins were played, but {awarded} were awarded."
        return ""
