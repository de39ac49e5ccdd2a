"""What a game is tuned to."""

from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

from slotviz.analysis.stats import one_in
from slotviz.analysis.totals import Estimate, Totals

_RTP_TOLERANCE = 0.003  # inside the half point by which Stake Engine lets a game's modes differ
_HIT_RATE_TOLERANCE = 0.005
_BONUS_TOLERANCE = 0.05  # of the rate: 1 in 200 is met by 1 in 190 to 210
_AIM = 0.4  # of the tolerance. The rest is left for the errors of the search and of the confirmation.


@dataclass(frozen=True)
class TargetFigure:
    key: str  # as `stats` has it
    title: str
    in_words: Callable[[float], str]

    def of(self, totals: Totals) -> Estimate:
        estimate: Estimate = attrgetter(self.key)(totals)
        return estimate


RTP = TargetFigure("rtp", "RTP", "{:.2%}".format)
HIT_RATE = TargetFigure("hit_rate", "Hit rate", "{:.2%}".format)
BONUS_RATE = TargetFigure("bonus_rate", "Bonus", lambda rate: one_in(rate) if rate else "never")
FIGURES = (RTP, HIT_RATE, BONUS_RATE)


@dataclass(frozen=True)
class Target:
    figure: TargetFigure
    value: float
    leeway: float = 1  # times the usual tolerance

    @property
    def tolerance(self) -> float:
        """Returns how far off the figure may be, and still meet it."""
        if self.figure is BONUS_RATE:
            return self.leeway * _BONUS_TOLERANCE * self.value
        return self.leeway * (_RTP_TOLERANCE if self.figure is RTP else _HIT_RATE_TOLERANCE)

    @property
    def aim(self) -> float:
        """Returns how near the search tries to come."""
        return _AIM * self.tolerance

    def miss(self, totals: Totals) -> float:
        return abs(self.figure.of(totals).value - self.value)

    def verdict(self, totals: Totals) -> str:
        """Returns `met`, `missed`, or `unconfirmed` if the rounds are too few to tell."""
        margin = self.figure.of(totals).margin
        if margin > self.tolerance:
            return "missed" if self.miss(totals) > margin + self.tolerance else "unconfirmed"
        return "met" if self.miss(totals) <= self.tolerance else "missed"
