"""What a query can ask of one round that has been played: of the round, a spin, a step or a win."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from slotviz.amounts import Number
from slotviz.analysis.table import Paid, Summary, summarise
from slotviz.rounds import events as ev
from slotviz.timeline.beats.wins import Wins
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Outline

_OF_A_SPIN = {
    "free": "1 in free spins",
    "number": "the free spin's or respin's number, from 1",
    "win": "what it pays, in bets",
    "tumbles": "the spin's tumbles so far",
    "wins": "the most wins on one board",
    "multiplier": "the highest multiplier applied",
    "ways": "the ways on a board of variable height",
    "moved": "the most badges that had to move on one board",
}
SCOPES = {
    "spin": _OF_A_SPIN,
    "step": _OF_A_SPIN | {"tumble": "the number of the tumble that this step is"},
    "win": _OF_A_SPIN | {"count": "how many symbols or reels it has"},
}


@dataclass
class Facts:
    """`step` is where it is to be seen."""

    step: int
    summary: Summary
    moved: Callable[[], int] = lambda: 0  # placing badges is slow, and seldom asked about
    parts: Callable[[str], Iterator["Facts"]] = lambda scope: iter(())
    earlier: Callable[[], Iterator["Facts"]] = field(
        default=lambda: iter(())
    )  # a spin, as it stood at each step

    def value(self, name: str) -> Number:
        return self.moved() if name == "moved" else self.summary.fields[name]


class RoundFacts:
    def __init__(self, timeline: Outline) -> None:
        self.timeline, self.steps = timeline, timeline.steps

    @cached_property
    def whole(self) -> Facts:
        return Facts(
            0, summarise(self.timeline.round), parts=lambda scope: self.within(range(len(self.steps)), scope)
        )

    def within(self, steps: range, scope: str) -> Iterator[Facts]:
        if scope == "spin":
            yield from (self.of_spin(spin) for spin in self.timeline.spins)
        for step in self.steps[steps.start : steps.stop] if scope != "spin" else ():
            yield from (
                self.wins_in(step) if scope == "win" else [self.of_steps(range(step.index, step.index + 1))]
            )

    def of_spin(self, spin: range) -> Facts:
        facts, landing = self.of_steps(spin), self.timeline.landing_of(spin)

        def so_far() -> Iterator[Facts]:
            for end in range(landing.index, spin.stop):
                part = self.of_steps(range(spin.start, end + 1))
                part.summary.fields |= _context(landing)
                yield part

        facts.summary.fields |= _context(landing)
        facts.earlier = so_far
        return facts

    def of_steps(self, span: range) -> Facts:
        steps = self.steps[span.start : span.stop]
        summary, last = Summary(steps[0].before.board), steps[-1]
        first = self.steps[span.start - 1].events_shown if span.start else 0
        for event in self.timeline.round.events[first : last.events_shown]:
            summary.add(event)
        summary.fields |= _context(last) | {"win": self.timeline.win_of(span), "ways": last.after.ways}
        summary.fields |= {"tumbles": max(step.after.tumbles for step in steps)}
        summary.fields["tumble"] = last.after.tumbles * (last.kind == "tumbleBoard")

        def moved() -> int:
            return max((step.moved for step in steps if isinstance(step, Wins)), default=0)

        return Facts(last.index, summary, moved, lambda scope: self.within(span, scope))

    def wins_in(self, step: Step[Any]) -> Iterator[Facts]:
        """A win's multiplier is the highest that is applied to it, in its own step or later in its spin."""
        whole, event = self.of_steps(range(step.index, step.index + 1)), step.event
        later = self.steps[step.index + 1 : self.timeline.spin_around(step.index).stop]
        singles = (
            [ev.WinInfo(win.amount, (win,)) for win in event.wins]
            if isinstance(event, ev.WinInfo)
            else [event]
        )
        for single in singles:
            summary = Summary(step.before.board)
            summary.add(single)
            for paid in summary.paid:
                own = {"win": paid.amount, "count": paid.count}
                own["multiplier"] = max(
                    [summary.fields["multiplier"], *(_factor(one.event, paid) for one in later)]
                )
                summary.fields, summary.events = whole.summary.fields | own, whole.summary.events
                yield Facts(step.index, summary, whole.moved)


def _context(step: Step[Any]) -> dict[str, Number]:
    scene = step.after
    return {"free": int(scene.free), "number": scene.respun if scene.respins else scene.free_spin}


def _factor(event: ev.Event, paid: Paid) -> Number:
    match event:
        case ev.BonusMultiplier() if paid.symbol in event.left_out_symbols:
            return 1
        case ev.BoardMultiplierInfo() | ev.BonusMultiplier() | ev.ApplyMultiplier() if (
            event.after != event.before
        ):
            return event.multiplier
    return 1
