"""What a mode pays, and how likely each payout is. Every figure is exact, since it takes all the weights."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.totals import Totals, totals_of_wins
from slotviz.shipping.stake.upload import Lookup

_SUMMING_ERROR = 1e-12  # chances that add up to exactly 99.9% may fall this far short as floats


@dataclass(frozen=True)
class Odds:
    """The books that can be dealt, in order of rising win. Amounts are in bets."""

    ids: NDArray[np.uint64]
    wins: NDArray[np.float64]
    chances: NDArray[np.float64]
    cost: float
    max_win: float  # as config_fe states it, or else the top win

    @cached_property
    def totals(self) -> Totals:
        return totals_of_wins(self.wins, self.chances, self.cost)

    @property
    def rtp(self) -> float:
        return self.totals.rtp.value

    @property
    def top_win(self) -> float:
        return self.totals.top_win

    def chance_from(self, win: float) -> float:
        """Returns the chance of this win or more."""
        return float(self.chances[self.wins >= win].sum())

    def paid_from(self, win: float) -> float:
        """Returns what wins of this size or more add to the mean win."""
        return float((self.chances * self.wins)[self.wins >= win].sum())

    def mean_of_best(self, share: float) -> float:
        """Returns the mean of every win at or above the quantile where that share of the rounds begins."""
        row = np.searchsorted(np.cumsum(self.chances), 1 - share - _SUMMING_ERROR)
        quantile = self.wins[min(int(row), len(self.wins) - 1)]
        return self.paid_from(quantile) / self.chance_from(quantile)


def odds_of(lookup: Lookup, cost: float, max_win: float | None) -> Odds:
    rows = np.flatnonzero(lookup.weights)
    rows = rows[np.argsort(lookup.payouts[rows], kind="stable")]
    weights = lookup.weights[rows].astype(float)
    wins = lookup.payouts[rows] / 100
    return Odds(lookup.ids[rows], wins, weights / weights.sum(), cost, max_win or float(wins[-1]))
