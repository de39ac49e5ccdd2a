"""Easing curves: how a theme writes them, what they do, and how CSS says the same."""

import functools
import re
from collections.abc import Callable

from slotviz.errors import quoted
from slotviz.files.values import Invalid, as_keyword

Handles = tuple[float, float, float, float]  # x1, y1, x2 and y2, as in CSS

# A cubic Bézier whose handles stand at thirds is a plain polynomial. So the first six are exact in CSS too.
NAMED: dict[str, Handles] = {
    "linear": (1 / 3, 1 / 3, 2 / 3, 2 / 3),
    "in": (1 / 3, 0, 2 / 3, 0),
    "out": (1 / 3, 1, 2 / 3, 1),
    "in_out": (1 / 3, 0, 2 / 3, 1),
    "back": (1 / 3, 4.4 / 3, 2 / 3, 1),
    "gravity": (1 / 3, 0, 2 / 3, 1 / 3),
}
_NAMED_IN_CSS: dict[str, Handles] = {
    "ease": (0.25, 0.1, 0.25, 1),
    "ease_in": (0.42, 0, 1, 1),
    "ease_out": (0, 0, 0.58, 1),
    "ease_in_out": (0.42, 0, 0.58, 1),
}
BOUNCE = "bounce"
NAMES = (*NAMED, BOUNCE)
FURTHEST_HANDLE = 5  # a curve that overshoots by more throws its symbols off the board
_NUMBER = r"\s*([-+]?(?:\d+\.?\d*|\.\d+))\s*"
_BEZIER = re.compile(rf"cubic[-_ ]?bezier\s*\({_NUMBER},{_NUMBER},{_NUMBER},{_NUMBER}\);?", re.IGNORECASE)
_HALVINGS = 24  # which place a point on a curve to a ten-millionth
_BOUNCE_POINTS = (
    44  # in CSS. The bounce lands at 4, 8 and 10 elevenths, so a multiple of 11 hits each landing.
)


def parse_curve(value: object) -> str:
    """Returns a curve's name, or its `cubic-bezier(…)` in one spelling."""
    text = str(value).strip()
    name = str(as_keyword(text))
    if name in NAMES or name in _NAMED_IN_CSS:
        return name
    found = _BEZIER.fullmatch(text)
    if not found:
        raise Invalid(
            f'{quoted(value)} is not a curve. Write {", ".join(NAMES)}, or "cubic-bezier(x1, y1, x2, y2)". '
            "Between { and }, that needs its quotes."
        )
    x1, y1, x2, y2 = map(float, found.groups())
    if not (0 <= x1 <= 1 and 0 <= x2 <= 1):
        raise Invalid(f"{quoted(value)} goes back in time. Keep its first and third numbers from 0 to 1.")
    if max(abs(y1), abs(y2)) > FURTHEST_HANDLE:
        raise Invalid(f"{quoted(value)} overshoots too far. Keep its numbers within ±{FURTHEST_HANDLE}.")
    return bezier((x1, y1, x2, y2))


def bezier(handles: Handles) -> str:
    return "cubic-bezier({:g}, {:g}, {:g}, {:g})".format(*(round(number, 4) for number in handles))


def handles_of(curve: str) -> Handles | None:
    """Returns None for the bounce, which no Bézier can follow."""
    if found := _BEZIER.fullmatch(curve):
        x1, y1, x2, y2 = map(float, found.groups())
        return x1, y1, x2, y2
    return NAMED.get(curve) or _NAMED_IN_CSS.get(curve)


def css_of(curve: str) -> str:
    if curve == "linear":
        return curve
    if handles := handles_of(curve):
        return bezier(handles)
    points = (_bounce(number / _BOUNCE_POINTS) for number in range(_BOUNCE_POINTS + 1))
    return f"linear({', '.join(f'{round(point, 3):g}' for point in points)})"


@functools.lru_cache(maxsize=256)
def function_of(curve: str) -> Callable[[float], float]:
    """Returns the function from a share of the time to a share of the way."""
    if curve == "linear":
        return float
    handles = handles_of(curve)
    if not handles:
        return _bounce
    x1, y1, x2, y2 = handles
    if curve in NAMED:
        return functools.partial(_along, y1, y2)
    return lambda share: _along(y1, y2, _place_of(share, x1, x2))


def _along(first: float, second: float, place: float) -> float:
    """Returns one coordinate of a Bézier that runs from 0 to 1 by these two handles."""
    rest = 1 - place
    return 3 * rest * place * (rest * first + place * second) + place**3


def _place_of(x: float, x1: float, x2: float) -> float:
    low = 0.0
    high = 1.0
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if _along(x1, x2, middle) < x:
            low = middle
        else:
            high = middle
    return (low + high) / 2


def _bounce(share: float) -> float:
    """A ball falls, and rebounds three times. Each hop lasts half as long as the one before."""
    time = share * 11 / 4  # the first fall takes one unit
    if time < 1:
        return time**2
    time -= 1
    hop = 1.0
    while time > hop and hop > 1 / 4:
        time -= hop
        hop /= 2
    return 1 - time * (hop - time)
