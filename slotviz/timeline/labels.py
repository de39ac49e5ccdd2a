"""What is written on a cell: its ribbon, its multiplier and its prize. Each steps aside for a badge."""

import functools
from collections.abc import Iterator

from slotviz.game.board import Cell, holds
from slotviz.timeline.badges import Spot, letters_in, nearest_free
from slotviz.timeline.frame import Frame, Label
from slotviz.timeline.geometry import Geometry
from slotviz.timeline.show import Cast

_CLEARANCE = 0.015
_SMALLER = 0.8  # a label in a tight place


def ribbon_of(cell: Cell, cast: Cast) -> str:
    game, own = cast.game, cast.art_of(cell).label
    if own is not None and not cell.was:
        return cast.say.title(own)
    match game.role_of(cell.symbol):
        case "wild":
            return cast.say("label.wild")
        case "scatter":
            return cast.say(
                "label.bonus" if game.trigger and game.trigger[0] == cell.symbol else "label.scatter"
            )
    return ""


def _width(text: str, height: float, most: float = 0.96) -> float:
    return min(most, height * max(1.1, 0.45 + 0.42 * letters_in(text)))


def labels_of(cell: Cell, cast: Cast, height: float = 1) -> Iterator[Label]:
    """About the cell's centre."""
    say, role, side = cast.say, cast.game.role_of(cell.symbol), max(0.8, min(1, height))
    if ribbon := ribbon_of(cell, cast):
        spot = Spot(0, height / 2 - 0.145 * side, max(0.74 * side, _width(ribbon, 0.26 * side)), 0.23 * side)
        yield Label(ribbon, "wild" if role == "wild" else "scatter", spot)
    painted = cell.multiplier in cast.art_of(cell).values
    if cell.prize or (cell.multiplier and role == "multiplier"):
        text = say.badge(cell.prize) if cell.prize else say.by(cell.multiplier or 1)
        spot = Spot(0, 0, _width(text, 0.4 * side, 0.86), 0.36 * side)
        yield Label(text, "prize" if cell.prize else "figure", spot, painted=painted)
    elif cell.multiplier and cell.multiplier != 1:
        text = say.by(cell.multiplier)
        width = _width(text, 0.29 * side)
        spot = Spot(0.47 - width / 2, 0.03 - height / 2 + 0.145 * side, width, 0.29 * side)
        yield Label(text, "multiplier", spot, painted=painted)


def labels_on(frame: Frame, cast: Cast, geometry: Geometry) -> list[Label]:
    """Where they belong, before any badge moves them."""
    labels = []
    for sprite in frame.sprites:
        cell = sprite.cell
        if cell[1:] == (None, None, 0, None) and not ribbon_of(cell, cast):
            continue
        size = min(1, sprite.scale)
        for label in labels_of(cell, cast, sprite.height):
            x, y, width, height = label.spot
            spot = Spot(sprite.x + x * size, sprite.y + y * size, width, height)
            labels.append(label._replace(spot=spot, scale=size, alpha=sprite.alpha))
    alphas = {sprite.position: sprite.alpha for sprite in frame.sprites} if frame.scene.grid else {}
    for reel, values in enumerate(frame.scene.grid):
        for row, value in enumerate(values):
            if value and holds(frame.scene.board, (reel, row)):
                (x, y), text = geometry.centre(frame.scene.board, (reel, row)), cast.say.by(value)
                width, scale = _width(text, 0.32), 1 + 0.7 * frame.grid_pulses.get((reel, row), 0)
                spot = Spot(x + 0.47 - width / 2, y + 0.31, width, 0.32)
                labels.append(Label(text, "multiplier", spot, scale, alphas.get((reel, row), 1)))
    return labels


def clear_of_badges(frame: Frame, geometry: Geometry) -> list[Label]:
    """A figure that is painted in the art gets a label only while a badge hides it."""
    if not frame.badges:
        return [label for label in frame.labels if not label.painted]
    badges = tuple(badge.spot for badge in frame.badges)
    places = _places(tuple(label.spot for label in frame.labels), badges, geometry)
    return [
        label._replace(spot=place)
        for label, place in zip(frame.labels, places, strict=True)
        if not label.painted or place != label.spot
    ]


@functools.lru_cache(maxsize=64)
def _places(wanted: tuple[Spot, ...], badges: tuple[Spot, ...], geometry: Geometry) -> list[Spot]:
    places = list(wanted)
    for number, spot in enumerate(wanted):
        if any(spot.overlaps(badge, _CLEARANCE) for badge in badges):
            others = [other for n, other in enumerate(places) if n != number and other.distance(spot) < 2.5]
            small = spot._replace(width=spot.width * _SMALLER, height=spot.height * _SMALLER)
            places[number] = nearest_free(small, [*badges, *others], geometry, _CLEARANCE) or spot
    return places
