"""A mode's headline figures, each with its standard error, so that a run can stop once they are sure enough."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import FLOAT_ERROR
from slotviz.game.model import Game
from slotviz.game.prizes import largest_prize
from slotviz.rounds.summary import SummaryTable

DEVIATIONS_AT_95 = 1.96  # on each side of the mean, for a 95% interval
USUAL_BONUSES = ("freeSpinTrigger", "pickBonus", "enterBonus")
# Rare wins carry much of a slot's variance. A run with fewer rounds than this, at a cost of one bet, understates it.
_ROUNDS_TO_TRUST_AN_ERROR = 2_000_000
_MOST_WORK_A_ROUND = 25  # a bought bonus takes about as long to play as this many ordinary rounds
_RULE_OF_THREE = 3  # what never came in N rounds comes at most 3 times in N, with 95% confidence


class Estimate(NamedTuple):
    value: float
    error: float  # one standard error
    unseen: float = 0  # the most that a listed prize which never came may add

    @property
    def margin(self) -> float:
        """Returns how far the 95% interval reaches above the value."""
        return DEVIATIONS_AT_95 * self.error + self.unseen

    @property
    def interval(self) -> tuple[float, float]:
        return max(0, self.value - DEVIATIONS_AT_95 * self.error), self.value + self.margin


def work_a_round(cost: float) -> float:
    """Returns how many ordinary rounds one round of a mode counts as. A more expensive round is a longer one."""
    return min(max(1, cost), _MOST_WORK_A_ROUND)


def unseen_win(largest_prize: float, top_win: float, rounds: int) -> float:
    """Returns the most that the largest listed prize may add to the mean win, if no round has paid that much.

    An unseen prize below the top win needs no allowance: the top win alone makes the interval about as wide.
    """
    if top_win >= largest_prize - FLOAT_ERROR:
        return 0
    return _RULE_OF_THREE * largest_prize / max(1, rounds)


def bonuses_of(game: Game | None) -> tuple[str, ...]:
    """Names the events and features that open a bonus."""
    features = game.program.features if game and game.features else ()
    return USUAL_BONUSES + tuple(feature.name for feature in features if feature.title)


def has_any(table: SummaryTable, names: Iterable[str]) -> NDArray[np.bool_]:
    """Returns which rows have one of these events."""
    found = np.zeros(len(table.rows), bool)
    for name in names:
        if name in table.events:
            found |= table.has_event(name)
    return found


@dataclass
class Totals:
    cost: float  # of a round, in bets
    rounds: int = 0
    hits: int = 0
    bonuses: int = 0
    win: float = 0
    squares: float = 0  # of the wins
    top_win: float = 0
    largest_prize: float = 0  # that the game lists

    @classmethod
    def of_no_rounds(cls, game: Game, mode: str) -> "Totals":
        return cls(float(game.mode(mode).cost), largest_prize=largest_prize(game, mode)[0])

    def add(self, later: "Totals") -> None:
        self.rounds += later.rounds
        self.hits += later.hits
        self.bonuses += later.bonuses
        self.win += later.win
        self.squares += later.squares
        self.top_win = max(self.top_win, later.top_win)

    @property
    def work(self) -> float:
        return self.rounds * work_a_round(self.cost)

    @property
    def has_seen_enough(self) -> bool:
        """Whether its errors can be believed."""
        return self.work >= _ROUNDS_TO_TRUST_AN_ERROR

    @property
    def deviation(self) -> float:
        """Returns the standard deviation of a round's win, in bets."""
        return math.sqrt(max(0, self.squares / self.rounds - (self.win / self.rounds) ** 2))

    @property
    def rtp(self) -> Estimate:
        mean = self.win / self.rounds
        error = self.deviation / math.sqrt(self.rounds)
        unseen = unseen_win(self.largest_prize, self.top_win, self.rounds)
        return Estimate(mean / self.cost, error / self.cost, unseen / self.cost)

    @property
    def hit_rate(self) -> Estimate:
        return self._rate(self.hits)

    @property
    def bonus_rate(self) -> Estimate:
        return self._rate(self.bonuses)

    def _rate(self, count: int) -> Estimate:
        rate = count / self.rounds
        return Estimate(rate, math.sqrt(rate * (1 - rate) / self.rounds))


def totals_of(table: SummaryTable, cost: float, bonuses: tuple[str, ...]) -> Totals:
    """`bonuses` are the events that open one."""
    win = np.ascontiguousarray(table.rows["win"])
    return Totals(
        cost,
        table.played,
        hits=int(np.count_nonzero(win)),
        bonuses=int(np.count_nonzero(has_any(table, bonuses))),
        win=float(win.sum()),
        squares=float((win * win).sum()),
        top_win=float(win.max(initial=0)),
    )
