"""Placing badges: each on its anchor, or as near to it as the larger wins leave room."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from slotviz.timeline.geometry import Geometry, Point

GAP = 0.05
MOST = 10  # as many as the default theme has colours for
FULLEST = 0.3  # the share of the board that badges may cover before wins are shown in turn


class Spot(NamedTuple):
    x: float  # the centre
    y: float
    width: float
    height: float

    def overlaps(self, other: "Spot", gap: float = 0) -> bool:
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2 + gap - 1e-9
            and abs(self.y - other.y) < (self.height + other.height) / 2 + gap - 1e-9
        )


def badge_size(text: str, geometry: Geometry) -> tuple[float, float]:
    height = 0.17 + 0.06 * geometry.height
    letters = sum(0.45 if char in "., " else 1 for char in text)
    return height * max(1.45, 0.62 + 0.39 * letters), height


def place(anchors: Sequence[Point], texts: Sequence[str], geometry: Geometry) -> list[dict[int, Spot]]:
    """Pages of badges, by their index. Give the largest win first: earlier badges keep their place."""
    pages: list[dict[int, Spot]] = [{}]
    for index, ((x, y), text) in enumerate(zip(anchors, texts, strict=True)):
        width, height = badge_size(text, geometry)
        # Near an edge a badge shrinks, so that it can stay both on its anchor and on the board.
        fit = min(1, 2 * min(x, geometry.width - x) / width, 2 * min(y, geometry.height - y) / height)
        wanted = Spot(x, y, width * fit, height * fit)
        spot = _nearest_free(wanted, list(pages[-1].values()), geometry) if pages[-1] else wanted
        if spot is None:
            pages.append({})
        pages[-1][index] = spot or wanted
    return pages


def _nearest_free(wanted: Spot, taken: list[Spot], geometry: Geometry) -> Spot | None:
    covered = sum(spot.width * spot.height for spot in (wanted, *taken))
    if len(taken) == MOST or covered > FULLEST * geometry.width * geometry.height:
        return None
    # The nearest free place is the anchor itself, or touches another badge's side.
    xs = {wanted.x} | {s.x + side * ((s.width + wanted.width) / 2 + GAP) for s in taken for side in (-1, 1)}
    ys = {wanted.y} | {s.y + side * ((s.height + wanted.height) / 2 + GAP) for s in taken for side in (-1, 1)}
    places = sorted(
        (round(math.hypot(x - wanted.x, y - wanted.y), 9), y, x)
        for x in xs
        if abs(x - geometry.width / 2) <= (geometry.width - wanted.width) / 2 + 1e-9
        for y in ys
        if abs(y - geometry.height / 2) <= (geometry.height - wanted.height) / 2 + 1e-9
    )
    spots = (wanted._replace(x=x, y=y) for _, y, x in places)
    return next((spot for spot in spots if not any(spot.overlaps(other, GAP) for other in taken)), None)
