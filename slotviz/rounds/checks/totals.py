"""Checks that a round's amounts add up."""

from slotviz.amounts import Number, by, times
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, Problem, differ
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round

_OF_THE_SPIN = "the spin's wins add up to"
_OF_THE_BONUS = "its spins add up to"
_OF_THE_ROUND = "the running total is"


class TotalChecks(Checks):
    """Each amount that a book declares is held against the state before it.

    The state then believes the book, so one fault is told once.
    """

    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.last_stated: dict[str, Number] = {}

    def check(self, event: ev.Event) -> Found:
        state = self.before
        match event:
            case ev.WinInfo():
                due = sum(win.amount for win in event.wins)
                yield from self.agrees(Check.WIN_SUM, "totalWin", event.total, "its wins add up to", due)
            case ev.UpdateTumbleWin() | ev.SetTumbleWin() | ev.SetWin():
                yield from self.agrees(
                    Check.RUNNING_TOTAL, event.type, event.amount, _OF_THE_SPIN, state.spin_win
                )
            case ev.SetTotalWin() | ev.FinalWin():
                yield from self.agrees(
                    Check.RUNNING_TOTAL, event.type, event.amount, _OF_THE_ROUND, state.total
                )
            case ev.PrizeWinInfo():
                due = sum(prize for _, prize in event.prizes)
                yield from self.agrees(Check.WIN_SUM, "totalWin", event.total, "its prizes add up to", due)
            case ev.BoardMultiplierInfo() | ev.BonusMultiplier():
                yield from self.multiplied(event, state.spin_win, Check.WIN_SUM)
            case ev.UpdateFreeSpin() if event.tally is not None:
                name = "The bonus's tally"
                yield from self.agrees(Check.BONUS_TALLY, name, event.tally, _OF_THE_BONUS, state.bonus_total)
            case ev.FreeSpinEnd():
                yield from self.bonus_win(event)
            case ev.ApplyMultiplier(stands=False):
                may_multiply = (state.bonus_total, state.total)
                due = event.before if event.before in may_multiply else state.spin_win
                yield from self.multiplied(event, due, Check.MULTIPLIER_SUM)
            case ev.CollectPrizes():
                yield from self.collected(event)
            case ev.SetMeter():
                yield from self.meter(event)

    def finish(self) -> Found:
        if self.round.fault:
            return
        state = self.after
        reached = state.final_win
        if reached is None:
            reached = min(state.total, state.cap or state.total)
        yield from self.compare(
            Check.PAYOUT_MISMATCH, "payoutMultiplier", self.round.payout, "the round ends on", reached
        )

    def compare(self, rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
        if stated != due:
            message = f"{name} is {times(stated)}, but {basis} {times(due)}."
            yield Problem(rule if differ(stated, due) else Check.ROUNDING, message)
        elif stated != self.last_stated.get(name, 0):  # saying the same again proves nothing
            self.passed[rule] += 1
        self.last_stated[name] = stated

    def agrees(self, rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
        """Compares two amounts, unless the cap may have cut one of them."""
        cap = self.before.cap
        if cap is None or max(self.before.total, stated, due) < cap:
            yield from self.compare(rule, name, stated, basis, due)

    def bonus_win(self, event: ev.FreeSpinEnd) -> Found:
        due = self.before.bonus_total
        for problem in self.agrees(Check.RUNNING_TOTAL, event.type, event.amount, _OF_THE_BONUS, due):
            message = problem.message
            if problem.rule == Check.RUNNING_TOTAL and event.amount == self.before.total:
                message += " It would fit as the round's total, with the paid spin's win."
            yield Problem(problem.rule, message)

    def collected(self, event: ev.CollectPrizes) -> Found:
        due = sum(prize for _, prize in event.prizes) * event.multiplier
        if event.total == due * len(event.source):  # each collector takes them all
            due = event.total
        if due:
            yield from self.agrees(Check.COLLECT_SUM, event.cause, event.total, "its prizes add up to", due)

    def meter(self, event: ev.SetMeter) -> Found:
        is_below = event.value < 0 and not event.quiet  # a rule's hidden variable may be negative
        is_above = 0 < event.end < event.value
        if is_below or is_above:
            yield Problem(
                Check.METER_RANGE, f"{event.meter} is at {event.value}, off its scale of 0 to {event.end}."
            )

    def multiplied(
        self,
        event: ev.BoardMultiplierInfo | ev.BonusMultiplier | ev.ApplyMultiplier,
        due_before: Number,
        rule: str,
    ) -> Found:
        yield from self.agrees(
            Check.RUNNING_TOTAL, "The amount multiplied", event.before, _OF_THE_SPIN, due_before
        )
        left_out = event.left_out if isinstance(event, ev.BonusMultiplier) else 0
        due = (event.before - left_out) * event.multiplier + left_out
        yield from self.agrees(rule, "The multiplied win", event.after, f"{by(event.multiplier)} gives", due)
