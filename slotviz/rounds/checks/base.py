"""What every check of a round has."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Position
from slotviz.rounds import events as ev
from slotviz.rounds.round import Flaw, Round

ROUNDING_UNIT = Fraction(1, 100)  # in bets: books give their amounts in hundredths


class Problem(NamedTuple):
    """A flaw in the event that is being checked."""

    rule: str
    message: str
    cells: ev.Positions = ()
    excuse: str = ""


Found = Iterator[Problem]


class Checks:
    """Goes through a round's history, and hands each event to `check`."""

    def __init__(self, played: Round) -> None:
        self.round = played
        self.index = 0  # of the event in hand
        self.before = played.start  # the state before it
        self.after = self.before
        self.passed: Counter[str] = Counter()  # by rule

    @property
    def board(self) -> Board:
        """As the event in hand finds it."""
        return self.before.board

    def flaws(self) -> Iterator[Flaw]:
        for index, (event, _, before, after) in enumerate(self.round.history):
            self.index = index
            self.before = before
            self.after = after
            for rule, message, cells, excuse in self.check(event):
                yield Flaw(rule, index, message, cells, excuse)
        self.before = self.after
        for rule, message, cells, excuse in self.finish():
            yield Flaw(rule, len(self.round.events), message, cells, excuse)

    def check(self, event: ev.Event) -> Found:
        raise NotImplementedError

    def finish(self) -> Found:
        """What can be told only after the last event."""
        yield from ()

    def verdict(self, rule: str, problem: str, cells: ev.Positions = ()) -> Found:
        """Reports the problem, or counts a pass if that is empty."""
        if problem:
            yield Problem(rule, problem, cells)
        else:
            self.passed[rule] += 1


def differ(a: Number, b: Number) -> bool:
    """Whether two amounts are more than a rounding unit apart."""
    return a != b and not -ROUNDING_UNIT <= a - b <= ROUNDING_UNIT


def where(position: Position) -> str:
    reel, row = position
    return f"reel {reel + 1}, row {row + 1}"
