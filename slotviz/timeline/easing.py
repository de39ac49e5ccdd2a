"""Progress through a span of time, and the curves that shape it."""

import math
from collections.abc import Callable

from slotviz.amounts import FLOAT_ERROR

CURVES: dict[str, Callable[[float], float]] = {
    "linear": lambda p: p,
    "in": lambda p: p**3,
    "out": lambda p: 1 - (1 - p) ** 3,
    "in_out": lambda p: p * p * (3 - 2 * p),
    "back": lambda p: 1 + 2.4 * (p - 1) ** 3 + 1.4 * (p - 1) ** 2,
    "gravity": lambda p: p * p,
}


def progress(t: float, start: float, duration: float, curve: str = "linear") -> float:
    """0 before `start` and exactly 1 from its end on."""
    if t >= start + duration - FLOAT_ERROR:
        return 1.0
    return CURVES[curve]((t - start) / duration) if t > start + FLOAT_ERROR else 0.0


def swell(t: float, start: float, duration: float) -> float:
    """Rises from 0 to 1 and comes back."""
    p = progress(t, start, duration)
    return math.sin(math.pi * p) if p < 1 else 0.0
