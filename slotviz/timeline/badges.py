"""Placing badges: each on its anchor, or as near to it as the larger wins leave room."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from slotviz.amounts import FLOAT_ERROR
from slotviz.timeline.geometry import Geometry, Point

GAP = 0.05  # between badges, in cells
EMBLEM = 0.9  # the width that a symbol adds to a badge, in heights of the badge
MOST = 10  # as many as the default theme has colours for
FULLEST = 0.3  # the share of the board that badges may cover before one total stands in for them
_LABELS_IN_REACH = 1.5  # cells. Those further from a badge cannot be in its way.
_DETOUR_FOR_A_LABEL = 0.25  # cells that a badge goes further, to leave a label where it is
_FIRST_WIDE_LETTER = "\u2e80"  # Chinese, Japanese and Korean start here
_CELLS_FOR_A_BADGE = 3  # with more badges than this allows, few winners can be seen behind them


class Spot(NamedTuple):
    """The place of a badge or a label, in board units."""

    x: float  # the centre
    y: float
    width: float
    height: float

    def overlaps(self, other: "Spot", gap: float = 0) -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2 + gap - FLOAT_ERROR
            and abs(self.y - other.y) < (self.height + other.height) / 2 + gap - FLOAT_ERROR
        )

    def distance(self, other: "Spot") -> float:
        return math.hypot(self.x - other.x, self.y - other.y)


def letters_in(text: str) -> float:
    """Its width, in digits."""
    return sum(map(_width_of_letter, text))


def _width_of_letter(letter: str) -> float:
    if letter in ".," or letter.isspace():
        return 0.45
    if letter >= _FIRST_WIDE_LETTER:
        return 1.7
    return 1


def badge_size(text: str, geometry: Geometry, has_emblem: bool = False) -> tuple[float, float]:
    """An emblem is the symbol or the count at a badge's left end."""
    height = 0.17 + 0.06 * geometry.height
    emblem = EMBLEM if has_emblem else 0
    return height * (emblem + max(1.45, 0.62 + 0.39 * letters_in(text))), height


def on_anchor(
    anchor: Point, text: str, geometry: Geometry, size: float = 1, has_emblem: bool = False
) -> Spot:
    """Near an edge a badge shrinks, so that it can stay both on its anchor and on the board."""
    x, y = anchor
    width, height = badge_size(text, geometry, has_emblem)
    fit = min(size, 2 * min(x, geometry.width - x) / width, 2 * min(y, geometry.height - y) / height)
    return Spot(x, y, width * fit, height * fit)


def together(wanted: Sequence[Spot], labels: Sequence[Spot], geometry: Geometry) -> list[Spot] | None:
    """Places for badges that are shown at once, or None if they do not all fit. Earlier ones keep their place."""
    covered = sum(spot.width * spot.height for spot in wanted)
    most = min(MOST, geometry.width * geometry.height / _CELLS_FOR_A_BADGE)
    if len(wanted) > max(1, most) or (
        len(wanted) > 1 and covered > FULLEST * geometry.width * geometry.height
    ):
        return None
    placed: list[Spot] = []
    for spot in wanted:
        place = nearest_free(spot, placed, geometry, GAP) if placed else spot
        if place is None:
            return None
        if place != spot:  # it has to move anyway, so it may as well leave the labels where they are
            near = [label for label in labels if label.distance(place) < _LABELS_IN_REACH]
            tidy = nearest_free(spot, placed + near, geometry, GAP)
            if tidy and tidy.distance(spot) < place.distance(spot) + _DETOUR_FOR_A_LABEL:
                place = tidy
        placed.append(place)
    return placed


def nearest_free(wanted: Spot, taken: Sequence[Spot], geometry: Geometry, gap: float) -> Spot | None:
    """The nearest free place on the board is the wanted one itself, or touches the side of a taken one."""
    xs = {wanted.x} | {s.x + side * ((s.width + wanted.width) / 2 + gap) for s in taken for side in (-1, 1)}
    ys = {wanted.y} | {s.y + side * ((s.height + wanted.height) / 2 + gap) for s in taken for side in (-1, 1)}
    xs = {x for x in xs if abs(x - geometry.width / 2) <= (geometry.width - wanted.width) / 2 + FLOAT_ERROR}
    ys = {
        y for y in ys if abs(y - geometry.height / 2) <= (geometry.height - wanted.height) / 2 + FLOAT_ERROR
    }
    # The distance is rounded so that places which are equally near go by height, and then from the left.
    places = sorted((round(math.hypot(x - wanted.x, y - wanted.y), 9), y, x) for x in xs for y in ys)
    spots = (wanted._replace(x=x, y=y) for _, y, x in places)
    return next((spot for spot in spots if not any(spot.overlaps(other, gap) for other in taken)), None)


def popped(progress: float) -> float:
    """Returns a badge's scale as it pops up."""
    return max(0.0, 0.4 + 0.6 * progress)
