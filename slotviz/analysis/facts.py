"""What a query can ask of one round that has been played: of the round, a spin, a step or a win."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from slotviz.amounts import Number
from slotviz.rounds import effects as fx
from slotviz.rounds.lowering import effects_of
from slotviz.rounds.summary import PaidWin, Summary, summarise
from slotviz.timeline.step import Step
from slotviz.timeline.steps.wins import WinInfoStep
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


class Facts(ABC):
    """One part of a round. A search plays thousands, so nothing is worked out until a query asks for it."""

    def __init__(self, outline: Outline, span: range) -> None:
        self.outline = outline
        self.span = span  # of its steps

    @property
    def step(self) -> int:
        """Where it is to be seen."""
        return self.span[-1]

    @property
    @abstractmethod
    def summary(self) -> Summary:
        """Its wins and its events."""

    @abstractmethod
    def value(self, field: str) -> Number: ...

    def parts(self, scope: str) -> Iterator["Facts"]:
        """Its spins, its steps or its wins."""
        if scope == "spin":
            for spin in self.outline.spins:
                yield SpinFacts(self.outline, spin, self.outline.landing_of(spin))
            return
        for index in self.span:
            step = StepFacts(self.outline, range(index, index + 1))
            if scope == "step":
                yield step
            else:
                yield from step.wins()

    def earlier(self) -> Iterator["Facts"]:
        """The same part, as it stood at each of its steps."""
        yield from ()


class RoundFacts(Facts):
    """The whole round, or what is known of it after its first `events`."""

    def __init__(self, outline: Outline, events: int | None = None) -> None:
        super().__init__(outline, range(len(outline.steps)))
        self.events = events

    @cached_property
    def summary(self) -> Summary:
        return summarise(self.outline.round, self.events)

    def value(self, field: str) -> Number:
        return self.summary.fields[field]


class StepFacts(Facts):
    """One step, or several in a row."""

    @property
    def steps(self) -> list[Step[Any]]:
        return self.outline.steps[self.span.start : self.span.stop]

    @cached_property
    def summary(self) -> Summary:
        steps = self.outline.steps
        start = self.span.start
        events_before = steps[start - 1].events_shown if start else 0
        summary = Summary()
        for change in self.outline.round.history[events_before : steps[self.step].events_shown]:
            summary.add(change)
        return summary

    def value(self, field: str) -> Number:
        last = self.outline.steps[self.step]
        match field:
            case "free":
                return int(last.after.free)
            case "number":
                return last.after.respun if last.after.respins else last.after.free_spin
            case "win":
                return self.outline.win_of(self.span)
            case "ways":
                return last.after.ways
            case "tumbles":
                return max(step.after.tumbles for step in self.steps)
            case "tumble":
                return last.after.tumbles if last.kind == "tumbleBoard" else 0
            case "moved":
                return max((step.moved for step in self.steps if isinstance(step, WinInfoStep)), default=0)
        return self.summary.fields[field]

    def wins(self) -> Iterator["WinFacts"]:
        """What its last step pays, one win at a time."""
        step = self.outline.steps[self.step]
        for payment in _payments_of(step):
            alone = Summary()
            alone.add_effect(payment, step.before.board)
            yield WinFacts(self, alone, alone.paid[0])


class SpinFacts(StepFacts):
    """Whether a spin is free, and its number, are as its board lands: its last step may end the bonus."""

    def __init__(self, outline: Outline, span: range, landing: Step[Any]) -> None:
        super().__init__(outline, span)
        self.landing = landing

    def value(self, field: str) -> Number:
        if field in ("free", "number"):
            index = self.landing.index
            return StepFacts(self.outline, range(index, index + 1)).value(field)
        return super().value(field)

    def earlier(self) -> Iterator[Facts]:
        for last in range(self.landing.index, self.span.stop):
            yield SpinFacts(self.outline, range(self.span.start, last + 1), self.landing)


class WinFacts(Facts):
    """One win. What it cannot say of itself is its step's."""

    def __init__(self, of_step: StepFacts, alone: Summary, paid: PaidWin) -> None:
        super().__init__(of_step.outline, of_step.span)
        self.of_step = of_step
        self.alone = alone  # the summary of this win and nothing else
        self.paid = paid

    @cached_property
    def summary(self) -> Summary:
        self.alone.events = self.of_step.summary.events
        return self.alone

    def value(self, field: str) -> Number:
        match field:
            case "win":
                return self.paid.amount
            case "count":
                return self.paid.count
            case "multiplier":
                return self._highest_multiplier()
        return self.of_step.value(field)

    def _highest_multiplier(self) -> Number:
        """Of those applied to it, in its own step or later in its spin."""
        spin = self.outline.spin_around(self.step)
        later = self.outline.steps[self.step + 1 : spin.stop]
        factors = [factor for step in later for factor in _factors_of(step, self.paid.symbol)]
        return max([self.alone.fields["multiplier"], *factors])


def _payments_of(step: Step[Any]) -> Iterator[fx.Pay]:
    """One for each win or prize."""
    for effect in effects_of(step.event, step.before.board):
        if not isinstance(effect, fx.Pay):
            continue
        if effect.wins is None:
            yield effect
        else:
            yield from (fx.Pay(win.amount, (win,)) for win in effect.wins)


def _factors_of(step: Step[Any], symbol: str) -> Iterator[Number]:
    """What the step multiplies that symbol's wins by."""
    for effect in effects_of(step.event, step.before.board):
        if (
            isinstance(effect, fx.Multiply)
            and effect.after != effect.before
            and symbol not in effect.left_out
        ):
            yield effect.factor
