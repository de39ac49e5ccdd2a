"""What a figure would be at a position that has not been played, from the trials that have.

It is a Gaussian process over the figure's logarithm. The figure follows the dials smoothly, but for a roughness: each
change of a count also changes which symbols lie side by side, and only a trial can tell what that does.
"""

import math
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.totals import Totals
from slotviz.shipping.tune.dials import Dial, Position
from slotviz.shipping.tune.targets import TargetFigure

Floats = NDArray[np.float64]

# What is expected before any trial, as standard deviations. A slope of 1 means that 1% on a dial is 1% on the figure.
_SLOPE = {"counts": 1.0, "weights": 0.3, "pays": 0.1}
_BEND = 1.5  # of one dial's own curve, against its slope
_INTERPLAY = 0.5  # of two dials, against their slopes
_SHUFFLE_ROUGHNESS = 0.005  # from laying one symbol out anew
_STOP_ROUGHNESS = 0.001  # from one stop more or less in a strip that keeps its order
_MOST_ROUGHNESS = 0.02  # between two layouts that have nothing in common
_ROUGHNESS_SCALES = (1, 2, 4, 8)  # games differ, so it takes whichever explains the trials best
_LEAST_ERROR = 1e-4  # keeps the equations solvable where a trial has no variance


class Forecast:
    def __init__(
        self, dials: Sequence[Dial], figure: TargetFigure, trials: Mapping[Position, Totals]
    ) -> None:
        self.dials = dials
        self.tried = np.array(list(trials), float)
        logarithms = []
        errors = []
        for totals in trials.values():
            value, error, _ = figure.of(totals)
            least = 0.5 / totals.rounds  # what was never seen is rarer than that, as far as is known
            logarithms.append(math.log(max(value, least)))
            errors.append(max(error / value, _LEAST_ERROR) if value else 1)
        self.is_never_seen = not any(figure.of(totals).value for totals in trials.values())
        self.level = logarithms[0]
        departures = np.array(logarithms) - self.level

        def among_trials(roughness: float) -> Floats:
            return np.asarray(
                self._covariance(self.tried, self.tried, roughness) + np.diag(np.square(errors))
            )

        self.roughness = min(_ROUGHNESS_SCALES, key=lambda scale: _surprise(departures, among_trials(scale)))
        self.inverse = np.linalg.inv(among_trials(self.roughness))
        self.weights = self.inverse @ departures

    def at(self, positions: Sequence[Position]) -> Floats:
        """Returns the forecast logarithm of the figure at each position."""
        return np.asarray(
            self.level
            + self._covariance(np.array(positions, float), self.tried, self.roughness) @ self.weights
        )

    def uncertainty(self, origin: Position, positions: Sequence[Position]) -> Floats:
        """Returns the standard deviation of the change from `origin` to each position."""
        points = np.array([origin, *positions], float)
        with_trials = self._covariance(points, self.tried, self.roughness)
        covariance = (
            self._covariance(points, points, self.roughness) - with_trials @ self.inverse @ with_trials.T
        )
        variances = covariance[0, 0] + covariance.diagonal()[1:] - 2 * covariance[0, 1:]
        return np.asarray(np.sqrt(np.maximum(variances, 0)))

    def _covariance(self, these: Floats, those: Floats, roughness: float) -> Floats:
        """Returns how alike the figure is expected to be, at each of these positions and each of those."""
        starts = np.array([dial.start for dial in self.dials])
        slopes = np.array([_SLOPE[dial.kind] for dial in self.dials])
        these_turns = np.log(these / starts)
        those_turns = np.log(those / starts)
        straight = (these_turns * slopes) @ (those_turns * slopes).T
        bent = (_BEND * slopes * these_turns**2) @ (_BEND * slopes * those_turns**2).T
        rough = _MOST_ROUGHNESS**2 * np.exp(-self._layout_variance(these, those) / (2 * _MOST_ROUGHNESS**2))
        return np.asarray(1 + straight + bent + (_INTERPLAY * straight) ** 2 + roughness**2 * rough)

    def _layout_variance(self, these: Floats, those: Floats) -> Floats:
        variance = np.zeros((len(these), len(those)))
        for place, dial in enumerate(self.dials):
            steps_apart = np.abs(these[:, place, None] - those[None, :, place])
            if dial.shuffles:
                variance += _SHUFFLE_ROUGHNESS**2 * (steps_apart > 0)
            elif dial.kind == "counts":
                variance += _STOP_ROUGHNESS**2 * steps_apart
        return variance


def _surprise(departures: Floats, covariance: Floats) -> float:
    """Returns a score that is lower, the likelier these figures are under this covariance."""
    return float(
        departures @ np.linalg.solve(covariance, departures) + np.linalg.slogdet(covariance).logabsdet
    )
