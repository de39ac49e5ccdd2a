"""What every check of a round has."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Position
from slotviz.rounds import events as ev
from slotviz.rounds.round import Flaw, Round

ROUNDING_UNIT = Fraction(1, 100)


class Problem(NamedTuple):
    """A flaw in the event that is being checked."""

    rule: str
    message: str
    cells: ev.Positions = ()
    doubt: str = ""


Found = Iterator[Problem]


class Checks:
    def __init__(self, played: Round) -> None:
        self.round = played
        self.index = 0  # of the event in hand
        self.passed: Counter[str] = Counter()  # by rule

    def flaws(self) -> Iterator[Flaw]:
        for index, event in enumerate(self.round.events):
            self.index = index
            for rule, message, cells, doubt in self.check(event):
                yield Flaw(rule, index, message, cells, doubt)
        for rule, message, cells, doubt in self.finish():
            yield Flaw(rule, len(self.round.events), message, cells, doubt)

    def check(self, event: ev.Event) -> Found:
        raise NotImplementedError

    def finish(self) -> Found:
        yield from ()

    def verdict(self, rule: str, problem: str, cells: ev.Positions = ()) -> Found:
        """No problem is a pass."""
        if problem:
            yield Problem(rule, problem, cells)
        else:
            self.passed[rule] += 1


def differ(a: Number, b: Number) -> bool:
    """By more than a rounding unit."""
    return a != b and not -ROUNDING_UNIT <= a - b <= ROUNDING_UNIT


def where(position: Position) -> str:
    return f"reel {position[0] + 1}, row {position[1] + 1}"
