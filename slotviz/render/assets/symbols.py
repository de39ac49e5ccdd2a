"""One cell as a picture: its art in one state, on its card, with its armour."""

import colorsys
import math
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import pygame
from pygame import Surface

from slotviz.game.board import Cell
from slotviz.render.assets.images import fit, fitted
from slotviz.render.assets.moves import POSES, posed
from slotviz.render.assets.tiles import tile
from slotviz.render.cache import cached
from slotviz.render.shapes import Size, blank, darker, halo, lighter, metal, panel, put, scaled, sunburst
from slotviz.render.text import Fonts
from slotviz.theme.format import Colour, Move
from slotviz.theme.media import Art, Picture
from slotviz.timeline.frame import State
from slotviz.timeline.show import Cast

_STEEL: Colour = (150, 200, 245)
ART_SHARE = 0.95  # of its cell that a picture fills, which leaves room for its shadow
_SPLIT_OVERLAP = 1.12  # the copies in a split cell are a little larger than their share of it
_SPLIT_SPREAD = 0.88  # and stand a little closer together, so that they stay within it
_TALL_SHARE = 0.8  # of a tall card's height that its picture fills
_CLOSEST = 1.5  # times a card's width. A larger picture would lose too much of its sides to be known.
_MOST_STRETCHED = 1.3  # more would show as a distortion
_MOST_CROPPED = 1.22  # how far art may outgrow the short side of an oblong card


class Tile(NamedTuple):
    """What a symbol that has no art is drawn from."""

    name: str
    role: str
    fonts: Fonts
    named: bool


@dataclass(frozen=True, eq=False)
class Look:
    """What a cell looks like, whatever its size."""

    still: Art | Tile
    states: dict[State, Art]
    move: Move
    backing: Colour | None
    layers: int
    shield: Picture

    @cached_property
    def rests(self) -> bool:
        """Whether its still is a single picture."""
        return isinstance(self.still, Tile) or not self.still.length


def look_of(cell: Cell, cast: Cast) -> Look:
    theme = cast.theme
    entry = cast.art_of(cell)
    role = cast.game.role_of(cell.symbol)
    given: dict[State, Art | None] = {
        "landing": entry.landing,
        "winning": entry.winning,
        "leaving": entry.leaving,
    }
    states = {state: art for state, art in given.items() if art}
    still: Art | Tile | None = entry.values.get(cell.multiplier or 0) or entry.art
    if not still and entry.pieces and not (cell.multiplier and entry.values):
        still = Art(entry.pieces[0].frames[:1])
    if not still:
        figured = cell.prize or (cell.multiplier and role == "multiplier")
        still = Tile(cell.was or cell.symbol, role, theme.display_fonts, not figured)
    if cell.prize and cell.symbol in cast.game.coined:
        still = Art(theme.coin.frames[:1])
        states = {}
    if cell.layers:
        backing = _STEEL
    elif cell.was:
        backing = theme.colours.accent
    else:
        backing = None
    return Look(still, states, entry.move, backing, cell.layers, theme.shield.frames[0])


def source_of(look: Look, state: State, age: float, span: float | None, clock: float) -> Picture | Tile:
    """The frame of its art that is due, in this state and at this age."""
    if art := look.states.get(state):
        return art.frames[art.number_at(age, span)]
    return look.still if isinstance(look.still, Tile) else look.still.frames[look.still.number_at(clock)]


def pose_number(look: Look, share: float) -> int:
    """Which pose of its move is due. 0 is at rest, as for art that moves by itself."""
    moves = look.move != "pulse" and not ("winning" in look.states and look.states["winning"].length)
    return int(share * POSES) if moves and 0 < share < 1 else 0


def _side_on_a_card(box: Size) -> int:
    """A tall card holds a close-up, since a picture that fitted its width would leave most of it empty."""
    width, height = box
    usual = min(max(box), min(box) * _MOST_CROPPED) * 0.96
    return round(max(usual, min(height * _TALL_SHARE, width * _CLOSEST)))


def picture_of(look: Look, source: Picture | Tile, box: Size, pose: int = 0, card: bool = False) -> Surface:
    side = max(2, _side_on_a_card(box) if card else min(box))
    reach = source.cells if isinstance(source, Picture) else 1
    art = _with_shadow(source, max(2, round(side * reach)))
    art = posed(art, look.move, pose) if pose else art
    if not (card or look.backing):
        return art
    ground = look.backing or _card_colour(_with_shadow(source_of(look, "still", 0, None, 0), side))
    return _mounted(art, box if card else (side, side), ground, look.layers, look.shield)


@cached
def still_of(look: Look, box: Size, card: bool) -> Surface:
    """One quick look-up for what most cells show on most frames."""
    return picture_of(look, source_of(look, "still", 0, None, 0), box, 0, card)


@cached
def _with_shadow(source: Picture | Tile, side: int) -> Surface:
    inner = max(1, round(side * ART_SHARE))
    art = tile(*source, inner) if isinstance(source, Tile) else fit(source, (inner, inner))
    shadow = blank((side, side))
    put(shadow, art, (side / 2, side * 0.52))
    shadow.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    surface = scaled(scaled(shadow, (side / 6, side / 6)), (side, side)).copy()
    put(surface, art, (side / 2, side * 0.49))
    return surface


@cached
def _average(art: Surface) -> Surface:
    dot = blank((1, 1))
    dot.fill(pygame.transform.average_color(art, consider_alpha=True))
    return dot


def _card_colour(art: Surface) -> Colour:
    hue, saturation, _ = colorsys.rgb_to_hsv(*(channel / 255 for channel in _average(art).get_at((0, 0))[:3]))
    red, green, blue = (
        round(255 * part) for part in colorsys.hsv_to_rgb(hue, min(0.85, saturation * 1.5), 0.62)
    )
    return red, green, blue


@cached
def _mounted(art: Surface, box: Size, colour: Colour, layers: int, shield: Picture) -> Surface:
    """The art on a coloured card, with a shield for each layer."""
    side = min(box)
    size = (round(box[0] - side * 0.04), round(box[1] - side * 0.04))
    radius = side * 0.11
    surface = panel(size, radius, (darker(colour, 0.35), darker(colour, 0.75))).copy()
    surface.blit(halo(size, lighter(colour, 0.25), 0.75))
    stretch = min(_MOST_STRETCHED, size[1] * _TALL_SHARE / art.height)
    if size[1] > size[0] * _CLOSEST:
        put(surface, sunburst(round(size[1] * 1.2), lighter(colour, 0.5)), (size[0] / 2, size[1] / 2), 0.7)
        art = scaled(art, (art.width, art.height * max(1, stretch)))
    put(surface, art, (size[0] / 2, size[1] / 2))
    surface.blit(panel(size, radius, ((255, 255, 255),)), special_flags=pygame.BLEND_RGBA_MIN)
    surface.blit(panel(size, radius, (), metal(lighter(colour, 0.15)), side * 0.028 * min(layers or 1, 3)))
    for layer in range(min(layers, 4)):
        put(
            surface,
            fitted(shield, (max(1, round(side * 0.3)),) * 2),
            (side * 0.16, side * (0.16 + 0.22 * layer)),
        )
    return surface


@cached
def several(picture: Surface, count: int, box: Size, accent: Colour) -> Surface:
    """A split cell: so many small copies of its picture, in rows, within one outline."""
    rows = math.ceil(math.sqrt(count))
    columns = math.ceil(count / rows)
    scale = _SPLIT_OVERLAP * min(box[0] / max(columns, 2) / picture.width, box[1] / rows / picture.height)
    copy = scaled(picture, (picture.width * scale, picture.height * scale))
    side = min(box)
    size = round(box[0] - side * 0.04), round(box[1] - side * 0.04)
    surface = panel(size, side * 0.11, (darker(accent, 0.82),), metal(accent), side * 0.02, 0.85).copy()
    for number in range(count):
        row, column = divmod(number, columns)
        in_this_row = min(columns, count - row * columns)
        across = (column - (in_this_row - 1) / 2) / columns
        if count == 2:  # a pair stands on the diagonal, where each has the most room
            across = (row - 0.5) / 2
        down = (row - (rows - 1) / 2) / rows
        put(surface, copy, (size[0] * (0.5 + across * _SPLIT_SPREAD), size[1] * (0.5 + down * _SPLIT_SPREAD)))
    return surface


@cached
def blurred(picture: Surface) -> Surface:
    """Smeared up and down, for a reel at speed."""
    return scaled(
        scaled(picture, (picture.width, picture.height / 14)), (picture.width, picture.height * 1.15)
    )
