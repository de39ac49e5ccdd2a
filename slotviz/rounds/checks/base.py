"""What every check of a round has."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from slotviz.amounts import Number
from slotviz.game.board import Position
from slotviz.rounds import events as ev
from slotviz.rounds.round import Flaw, Round

ROUNDING_UNIT = Fraction(1, 100)
Found = Iterator[tuple[str, str]]  # a rule and a message


class Checks:
    def __init__(self, played: Round) -> None:
        self.round, self.index = played, 0
        self.passed: Counter[str] = Counter()  # by rule

    def flaws(self) -> Iterator[Flaw]:
        for self.index, event in enumerate(self.round.events):  # noqa: B020
            for rule, message in self.check(event):
                yield Flaw(rule, self.index, message)
        for rule, message in self.finish():
            yield Flaw(rule, len(self.round.events), message)

    def check(self, event: ev.Event) -> Found:
        raise NotImplementedError

    def finish(self) -> Found:
        yield from ()

    def verdict(self, rule: str, problem: str) -> Found:
        """No problem is a pass."""
        if problem:
            yield rule, problem
        else:
            self.passed[rule] += 1


def differ(a: Number, b: Number) -> bool:
    """By more than a rounding unit."""
    return a != b and not -ROUNDING_UNIT <= a - b <= ROUNDING_UNIT


def where(position: Position) -> str:
    return f"reel {position[0] + 1}, row {position[1] + 1}"
