"""Progress through a span of time."""

import functools
import math
from itertools import accumulate

from slotviz.amounts import FLOAT_ERROR
from slotviz.theme.curves import function_of

_PEAK_POINTS = 512  # at which a curve is tried for the highest that it has been
_RISING = ("linear", "in", "out", "in_out", "gravity")


def progress(t: float, start: float, duration: float, curve: str = "linear") -> float:
    """Returns 0 before `start`, and exactly 1 from its end on."""
    if t >= start + duration - FLOAT_ERROR:
        return 1.0
    return function_of(curve)((t - start) / duration) if t > start + FLOAT_ERROR else 0.0


def rising_progress(t: float, start: float, duration: float, curve: str) -> float:
    """Returns progress that never overshoots or goes back, whatever the curve. Figures count by it."""
    share = progress(t, start, duration)
    if curve in _RISING or share in (0, 1):
        return progress(t, start, duration, curve)
    return _peaks(curve)[int(share * _PEAK_POINTS)]


@functools.lru_cache(maxsize=8)
def _peaks(curve: str) -> list[float]:
    values = map(function_of(curve), (point / _PEAK_POINTS for point in range(_PEAK_POINTS)))
    return list(accumulate((min(1.0, max(0.0, value)) for value in values), max))


def swell(t: float, start: float, duration: float) -> float:
    """Rises from 0 to 1 and comes back."""
    share = progress(t, start, duration)
    return math.sin(math.pi * share) if share < 1 else 0.0
