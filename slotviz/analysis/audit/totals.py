"""Checks that a round's amounts and its free spins add up."""

from collections.abc import Iterator
from fractions import Fraction

from slotviz.amounts import Number, times
from slotviz.rounds import events as ev
from slotviz.rounds.round import Flaw, Round

ROUNDING_UNIT = Fraction(1, 100)
Found = Iterator[tuple[str, str]]


class TotalChecks:
    """Each stated amount is checked against the ones before it and then believed, so one fault is told once."""

    def __init__(self, played: Round) -> None:
        self.round = played
        self.cap = played.cap
        self.total: Number = 0
        self.spin: Number = 0
        self.unbanked: Number = 0  # won since the last stated total
        self.free: Number = 0
        self.unsure: set[str] = set()  # the amounts that an unknown event may have changed
        guessed = any(flaw.rule == "unverifiable" for flaw in played.flaws)
        if guessed and not any(isinstance(event, ev.WinInfo) for event in played.events):
            self.unsure = {_ROUND}  # a book that gives neither reels nor wins may give just its total

    def flaws(self) -> Iterator[Flaw]:
        events = self.round.events
        for index, event in enumerate(events):
            for rule, message in self.check(event):
                yield Flaw(rule, index, message)
        finals = [event.amount for event in events if isinstance(event, ev.FinalWin)]
        if not self.round.fault and (finals or not self.unsure):
            reached = (
                finals[-1]
                if finals
                else min(self.total + self.unbanked, self.cap or self.total + self.unbanked)
            )
            for rule, message in _compare(
                "payout-mismatch", "payoutMultiplier", self.round.payout, "the round ends on", reached
            ):
                yield Flaw(rule, len(events), message)

    def gain(self, amount: Number) -> None:
        self.spin += amount
        self.unbanked += amount
        self.free += amount

    def agrees(self, rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
        clipped = self.cap is not None and max(self.total + self.unbanked, stated, due) >= self.cap
        for found, message in () if clipped else _compare(rule, name, stated, basis, due):
            unsure = basis in self.unsure
            yield (
                ("unverifiable", f"{message} The book may account for it in a way that is not read.")
                if unsure
                else (found, message)
            )
        self.unsure.discard(basis)

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal():
                self.spin = 0
                self.unsure.discard(_SPIN)
            case ev.WinInfo():
                yield from self.agrees(
                    "win-sum",
                    "totalWin",
                    event.total,
                    "its wins add up to",
                    sum(w.amount for w in event.wins),
                )
                self.gain(event.total)
            case ev.PrizeWinInfo():
                yield from self.agrees(
                    "win-sum",
                    "totalWin",
                    event.total,
                    "its prizes add up to",
                    sum(p for _, p in event.prizes),
                )
                self.gain(event.total)
            case ev.BoardMultiplierInfo() | ev.BonusMultiplier():
                kept = event.left_out if isinstance(event, ev.BonusMultiplier) else 0
                yield from self.agrees(
                    "running-total", "The amount multiplied", event.before, _SPIN, self.spin
                )
                due = (event.before - kept) * event.multiplier + kept
                yield from self.agrees(
                    "win-sum", "The multiplied win", event.after, "the multiplication gives", due
                )
                self.gain(event.after - self.spin)
            case ev.UpdateTumbleWin() | ev.SetTumbleWin() | ev.SetWin():
                yield from self.agrees("running-total", event.type, event.amount, _SPIN, self.spin)
                self.gain(event.amount - self.spin)
            case ev.PickBonus():
                self.gain(event.amount)
            case ev.SetTotalWin() | ev.FinalWin():
                yield from self.agrees(
                    "running-total", event.type, event.amount, _ROUND, self.total + self.unbanked
                )
                self.total, self.unbanked = event.amount, 0
            case ev.FreeSpinTrigger():
                self.free = 0
            case ev.FreeSpinEnd():
                yield from self.agrees("running-total", event.type, event.amount, _FREE, self.free)
            case ev.Unknown():
                self.unsure = {_SPIN, _ROUND, _FREE}


_SPIN, _ROUND, _FREE = "the spin's wins add up to", "the running total is", "its spins add up to"


def differ(a: Number, b: Number) -> bool:
    """By more than a rounding unit."""
    return not -ROUNDING_UNIT <= a - b <= ROUNDING_UNIT


def _compare(rule: str, name: str, stated: Number, basis: str, due: Number) -> Found:
    if stated != due:
        yield (
            rule if differ(stated, due) else "rounding",
            f"{name} is {times(stated)}, but {basis} {times(due)}.",
        )


def free_spin_flaws(played: Round) -> Iterator[Flaw]:
    """Only spins that a trigger awarded are counted: a respin feature may reset its own counter."""
    awarded: int | None = None
    spins, first, excused = 0, None, played.capped_unsaid
    for index, event in enumerate((*played.events, ev.FreeSpinEnd(0))):
        problem = ""
        match event:
            case ev.FreeSpinTrigger():
                awarded, spins, first = event.total_fs, 0, None
            case ev.WinCap() | ev.Unknown() | ev.Fault():
                excused = True
            case ev.FreeSpinRetrigger() | ev.TrailReward() if awarded is not None:
                if event.total_fs < awarded + isinstance(event, ev.FreeSpinRetrigger):
                    problem = f"The retrigger takes the free spins from {awarded} to {event.total_fs}."
                awarded = event.total_fs
            case ev.UpdateFreeSpin() if awarded is not None:
                first = min(event.number, 1) if first is None else first
                if event.number != spins + first:
                    problem = f"The counter says {event.number}, where {spins + first} comes next."
                elif event.total != awarded:
                    problem = f"The counter is out of {event.total}, but {awarded} spins were awarded."
                spins += 1
            case ev.FreeSpinEnd() if awarded is not None:
                if spins != awarded:
                    problem = f"{spins} free spins were played, but {awarded} were awarded."
                awarded = None
        if problem and not excused:
            yield Flaw("free-spin-count", index, problem)
            return
