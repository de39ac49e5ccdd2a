"""What is written on a cell: its ribbon, its multiplier and its prize. Each steps aside for a badge."""

import functools
import math
from collections.abc import Iterator
from itertools import zip_longest
from statistics import fmean

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position, holds
from slotviz.timeline.badges import Spot, letters_in, nearest_free
from slotviz.timeline.frame import Frame, Label, LabelKind, Sprite
from slotviz.timeline.geometry import Geometry, Point
from slotviz.timeline.show import Cast

_CLEARANCE = 0.015  # between a label and a badge, in cells
_NEIGHBOURS = 2.5  # cells. A label that steps aside cannot meet one that is further away.
_SMALLER = 0.8  # a label in a tight place
_GROUP_LABEL = 0.5  # cells high
_GROUP_LABEL_LIFT = 0.08  # which keeps it clear of its cell's ribbon
_WIDEST_FIGURE = 0.68  # of a cell: the face of a coin


def ribbon_of(cell: Cell, cast: Cast) -> str:
    game = cast.game
    if cell.prize and cell.symbol in game.coined:
        return ""
    own = cast.art_of(cell).label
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


def prize_in_words(prize: Number, cast: Cast) -> str:
    names = (cast.say.title(name).upper() for name, amount in cast.game.jackpots.items() if amount == prize)
    return next(names, None) or cast.say.badge(prize)


def _width(text: str, height: float, most: float = 0.96) -> float:
    return min(most, height * max(1.1, 0.45 + 0.42 * letters_in(text)))


def labels_of(cell: Cell, cast: Cast, height: float = 1) -> Iterator[Label]:
    """A cell's labels, placed as if its centre were at 0, 0."""
    say = cast.say
    role = cast.game.role_of(cell.symbol)
    side = max(0.8, min(1, height))
    if ribbon := ribbon_of(cell, cast):
        spot = Spot(0, height / 2 - 0.145 * side, max(0.74 * side, _width(ribbon, 0.26 * side)), 0.23 * side)
        yield Label(ribbon, "wild" if role == "wild" else "scatter", spot)
    painted = cell.multiplier in cast.art_of(cell).values
    figure = cell.multiplier and role == "multiplier" and not cell.prize and not cell.group
    if cell.prize or figure:
        text = prize_in_words(cell.prize, cast) if cell.prize else say.by(cell.multiplier or 1)
        spot = Spot(0, 0, _width(text, 0.4 * side, _WIDEST_FIGURE), 0.36 * side)
        kind: LabelKind = "coin" if cell.symbol in cast.game.coined else "prize"
        yield Label(text, kind if cell.prize else "figure", spot, painted=painted)
    if cell.multiplier and cell.multiplier != 1 and not figure and not cell.group:
        text = say.by(cell.multiplier)
        width = _width(text, 0.29 * side)
        spot = Spot(0.47 - width / 2, 0.03 - height / 2 + 0.145 * side, width, 0.29 * side)
        yield Label(text, "multiplier", spot, painted=painted)


def _alpha(sprite: Sprite, frame: Frame) -> float:
    return sprite.alpha if sprite.highlight else sprite.alpha * (1 - frame.dim * 0.8)


def labels_on(frame: Frame, cast: Cast, geometry: Geometry) -> list[Label]:
    """Every label of a frame, where it belongs before any badge moves it."""
    labels = []
    for sprite in frame.sprites:
        is_behind_top_reel = geometry.top_reels and not sprite.on_top and sprite.y < geometry.band
        if is_behind_top_reel or sprite.covered:
            continue
        for label in _labels_of(sprite.cell, cast, sprite.height):
            size = min(1, sprite.scale)
            x, y, width, height = label.spot
            spot = Spot(sprite.x + x * size, sprite.y + y * size, width, height)
            labels.append(Label(label.text, label.kind, spot, size, _alpha(sprite, frame), label.painted))
    labels += _of_groups(frame, cast)
    if frame.scene.grid:
        alphas = {sprite.position: _alpha(sprite, frame) for sprite in frame.sprites}
        for at, text, spot in _on_positions(frame.scene.grid, frame.scene.board, cast, geometry):
            labels.append(
                Label(text, "multiplier", spot, 1 + 0.7 * frame.grid_pulses.get(at, 0), alphas.get(at, 1))
            )
    return labels


def _of_groups(frame: Frame, cast: Cast) -> Iterator[Label]:
    """Cells that share a multiplier have one large label between them, on the one nearest their middle."""
    groups: dict[tuple[int, Number], list[Sprite]] = {}
    for sprite in frame.sprites:
        if sprite.cell.group and sprite.cell.multiplier and not sprite.covered:
            groups.setdefault((sprite.cell.group, sprite.cell.multiplier), []).append(sprite)
    for (_, multiplier), sprites in groups.items():
        middle = fmean(sprite.x for sprite in sprites), fmean(sprite.y for sprite in sprites)
        bearer = min(sprites, key=lambda sprite: round(math.dist((sprite.x, sprite.y), middle), 3))
        text = cast.say.by(multiplier)
        lift = (
            min(1, bearer.height / 3) if bearer.tall else _GROUP_LABEL_LIFT
        )  # a tall picture keeps its face
        spot = Spot(bearer.x, bearer.y - lift, _width(text, _GROUP_LABEL), _GROUP_LABEL)
        yield Label(text, "multiplier", spot, min(1, bearer.scale), _alpha(bearer, frame))


def tinted_cells(frame: Frame, cast: Cast, geometry: Geometry) -> list[Point]:
    scene = frame.scene
    marked = _on_positions(scene.grid, scene.board, cast, geometry) if scene.grid else []
    return [geometry.centre(scene.board, at) for at, _, _ in marked]


@functools.lru_cache(maxsize=256)
def _labels_of(cell: Cell, cast: Cast, height: float) -> list[Label]:
    return list(labels_of(cell, cast, height))


@functools.lru_cache(maxsize=4)
def _on_positions(
    grid: tuple[tuple[Number, ...], ...], board: Board, cast: Cast, geometry: Geometry
) -> list[tuple[Position, str, Spot]]:
    """The labels of the position multipliers."""
    labels = []
    height = 0.32
    for reel, values in enumerate(grid):
        for row, value in enumerate(values):
            if value and holds(board, (reel, row)):
                x, y = geometry.centre(board, (reel, row))
                text = cast.say.by(value)
                width = _width(text, height)
                spot = Spot(x + 0.47 - width / 2, y + 0.31, width, height)  # at the bottom right
                if ribbon_of(board[reel][row], cast):  # which a ribbon takes, so it goes to the top left
                    spot = Spot(x - 0.47 + width / 2, y - 0.31, width, height)
                labels.append(((reel, row), text, spot))
    return labels


def clear_of_badges(frame: Frame, geometry: Geometry) -> list[Label]:
    """A figure that is painted in the art gets a label only while a badge hides it."""
    if not frame.badges:
        return [label for label in frame.labels if not label.painted]
    badges = tuple(badge.spot for badge in frame.badges)
    places = _places(tuple(label.spot for label in frame.labels), badges, geometry)
    return [
        label if place == label.spot else label._replace(spot=place)
        for label, place in zip(frame.labels, places, strict=True)
        if not label.painted or place != label.spot
    ]


@functools.lru_cache(maxsize=64)
def _places(wanted: tuple[Spot, ...], badges: tuple[Spot, ...], geometry: Geometry) -> list[Spot]:
    """Where each label stands once it has made way for the badges."""
    places = list(wanted)
    for number, spot in enumerate(wanted):
        if any(spot.overlaps(badge, _CLEARANCE) for badge in badges):
            others = [
                other for n, other in enumerate(places) if n != number and other.distance(spot) < _NEIGHBOURS
            ]
            small = spot._replace(width=spot.width * _SMALLER, height=spot.height * _SMALLER)
            places[number] = nearest_free(small, [*badges, *others], geometry, _CLEARANCE) or spot
    return places


def cell_in_words(cell: Cell, cast: Cast) -> str:
    """Returns the symbol's title, with its multiplier and its prize."""
    say = cast.say
    title = cast.game.title_of(cell.symbol)
    words = [say("win.title", n=cell.split, symbol=title) if cell.split > 1 else title]
    if cell.multiplier:
        words.append(say.by(cell.multiplier))
    if cell.prize:
        words.append(say.badge(cell.prize))
    return " ".join(words)


def rows_in_words(board: Board, cast: Cast) -> list[str]:
    """Returns a line for each row of the board, from the top."""
    lines = []
    for number, row in enumerate(zip_longest(*board), 1):
        cells = (cell_in_words(cell, cast) if cell and cell.symbol else "–" for cell in row)
        lines.append(cast.say("reveal.row", row=number, symbols=", ".join(cells)))
    return lines
