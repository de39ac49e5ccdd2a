"""A mode's headline figures, each with its standard error, so that a run can stop once they are sure enough."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from slotviz.analysis.options import DEVIATIONS_AT_95
from slotviz.analysis.stats import has_any
from slotviz.rounds.summary import SummaryTable

# Rare wins carry much of a slot's variance. A run with fewer rounds than this, at a cost of one bet, understates it.
_ROUNDS_TO_TRUST_AN_ERROR = 2_000_000
_MOST_WORK_A_ROUND = 25  # a bought bonus takes about as long to play as this many ordinary rounds


class Estimate(NamedTuple):
    value: float
    error: float  # one standard error

    @property
    def margin(self) -> float:
        """Half of the 95% interval."""
        return DEVIATIONS_AT_95 * self.error

    @property
    def interval(self) -> tuple[float, float]:
        return max(0, self.value - self.margin), self.value + self.margin


def work_a_round(cost: float) -> float:
    """How many ordinary rounds one round of a mode counts as. A dearer round is a longer one."""
    return min(max(1, cost), _MOST_WORK_A_ROUND)


@dataclass
class Totals:
    cost: float  # of a round, in bets
    rounds: int = 0
    hits: int = 0
    bonuses: int = 0
    win: float = 0
    squares: float = 0  # of the wins

    def add(self, later: "Totals") -> None:
        self.rounds += later.rounds
        self.hits += later.hits
        self.bonuses += later.bonuses
        self.win += later.win
        self.squares += later.squares

    @property
    def work(self) -> float:
        return self.rounds * work_a_round(self.cost)

    @property
    def has_seen_enough(self) -> bool:
        """Whether its errors can be believed."""
        return self.work >= _ROUNDS_TO_TRUST_AN_ERROR

    @property
    def rtp(self) -> Estimate:
        mean = self.win / self.rounds
        variance = max(0, self.squares / self.rounds - mean**2)
        return Estimate(mean / self.cost, math.sqrt(variance / self.rounds) / self.cost)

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
    )
