"""The one tally of RTP, hit rate and bonus rate, each with its standard error.

`stats`, `tune`, the PAR sheet, `export` and the Stake profile all take these figures from `Totals`.
"""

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
    """Sums over some rounds. Where books have weights, each sum but `rounds` is weighted."""

    cost: float = 1  # of a round, in bets
    rounds: int = 0
    weight: float = 0  # of all the rounds. A round with no weight of its own counts as 1.
    hits: float = 0
    bonuses: float = 0
    win: float = 0
    squares: float = 0  # of the wins
    top_win: float = 0
    largest_prize: float = 0  # that the game lists

    @classmethod
    def of_no_rounds(cls, game: Game, mode: str) -> "Totals":
        return cls(float(game.mode(mode).cost), largest_prize=largest_prize(game, mode)[0])

    def add(self, later: "Totals") -> None:
        self.rounds += later.rounds
        self.weight += later.weight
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

    def _mean_of(self, total: float) -> float:
        return total / self.weight if self.weight else 0.0

    @property
    def mean_win(self) -> float:
        return self._mean_of(self.win)

    @property
    def deviation(self) -> float:
        """Returns the standard deviation of a round's win, in bets."""
        return math.sqrt(max(0, self._mean_of(self.squares) - self.mean_win**2))

    @property
    def rtp(self) -> Estimate:
        # The rounds are a sample, and their own mean has used up one degree of freedom.
        error = self.deviation / math.sqrt(max(1, self.rounds - 1))
        unseen = unseen_win(self.largest_prize, self.top_win, self.rounds)
        return Estimate(self.mean_win / self.cost, error / self.cost, unseen / self.cost)

    @property
    def hit_rate(self) -> Estimate:
        return self._rate(self.hits)

    @property
    def bonus_rate(self) -> Estimate:
        return self._rate(self.bonuses)

    def _rate(self, count: float) -> Estimate:
        rate = self._mean_of(count)
        return Estimate(rate, math.sqrt(max(0, rate * (1 - rate)) / max(1, self.rounds)))


def weight_of(chosen: NDArray[np.bool_], weights: NDArray[np.float64] | None) -> float:
    if weights is None:
        return int(np.count_nonzero(chosen))
    return float(weights[chosen].sum())


def totals_of_wins(wins: NDArray[np.float64], weights: NDArray[np.float64] | None, cost: float) -> Totals:
    weighted = wins if weights is None else wins * weights
    return Totals(
        cost,
        rounds=len(wins),
        weight=len(wins) if weights is None else float(weights.sum()),
        hits=weight_of(wins > 0, weights),
        win=float(weighted.sum()),
        squares=float((weighted * wins).sum()),
        top_win=float(wins.max(initial=0)),
    )


def totals_of(table: SummaryTable, cost: float, bonuses: tuple[str, ...]) -> Totals:
    """`bonuses` names the events that open one."""
    totals = totals_of_wins(np.ascontiguousarray(table.rows["win"]), table.weights, cost)
    totals.bonuses = weight_of(has_any(table, bonuses), table.weights)
    # The kernel leaves out the rows of rounds in which nothing happened.
    totals.rounds = table.played
    if table.weights is None:
        totals.weight = table.played
    return totals
