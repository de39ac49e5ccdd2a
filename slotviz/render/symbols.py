"""One cell as a picture: its art, its ribbon, its multiplier, its prize and its armour."""

from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from slotviz.amounts import by, times
from slotviz.game.board import Cell
from slotviz.render import text
from slotviz.render.cache import cached
from slotviz.render.images import fitted
from slotviz.render.shapes import BLACK, WHITE, blank, darker, lighter, metal, mix, panel, put, scaled
from slotviz.render.tiles import tile
from slotviz.rounds.round import GameInfo
from slotviz.theme.format import Colour, Picture
from slotviz.theme.load import Theme

_RIBBONS: dict[str, Colour] = {"wild": (214, 30, 60), "scatter": (112, 44, 214)}
_STEEL: Colour = (150, 200, 245)


class Look(NamedTuple):
    """All that a cell's picture depends on."""

    cell: Cell
    art: Picture | None
    role: str
    ribbon: str
    shield: Picture
    font: Path
    accent: Colour


def look_of(cell: Cell, game: GameInfo, theme: Theme) -> Look:
    name, role = cell.was or cell.symbol, game.role_of(cell.symbol)
    art = theme.art_for(name, game.title_of(name))
    opens_bonus = game.trigger and game.trigger[0] == name
    usual = "WILD" if role == "wild" else "" if role != "scatter" else "BONUS" if opens_bonus else "SCATTER"
    ribbon = usual if art.label is None or cell.was else art.label
    return Look(cell, art.art, role, ribbon, theme.shield, theme.fonts.display, theme.colours.accent)


@cached
def _with_shadow(art: Surface, side: int) -> Surface:
    shadow = blank((side, side))
    put(shadow, art, (side / 2, side * 0.53))
    shadow.fill((0, 0, 0, 150), special_flags=pygame.BLEND_RGBA_MULT)
    surface = scaled(scaled(shadow, (side / 5, side / 5)), (side, side)).copy()
    put(surface, art, (side / 2, side / 2))
    return surface


@cached
def picture_of(look: Look, side: int) -> Surface:
    cell, inner, middle = look.cell, max(1, round(side * 0.9)), (side / 2, side / 2)
    figure = (
        times(cell.prize)
        if cell.prize
        else by(cell.multiplier)
        if cell.multiplier and look.role == "multiplier"
        else ""
    )
    if look.art:
        art = fitted(look.art, (inner, inner))
    else:
        art = tile(cell.was or cell.symbol, look.role, inner, look.font, not figure)
    surface = blank((side, side))
    if cell.was or cell.layers:
        colour, box = _STEEL if cell.layers else look.accent, round(side * 0.96)
        fill = (darker(colour, 0.15), darker(colour, 0.65))
        put(
            surface,
            panel((box, box), side * 0.14, fill, metal(colour), side * 0.03 * min(cell.layers or 1, 3), 0.8),
            middle,
        )
    surface.blit(_with_shadow(art, side))
    if look.ribbon:
        _ribbon(surface, look, side)
    if figure:
        put(
            surface, text.headline(figure, text.face(look.font, side * 0.38), look.accent, side * 0.8), middle
        )
    elif cell.multiplier and cell.multiplier != 1:
        chip = number_chip(by(cell.multiplier), round(side * 0.3), look.font, look.accent)
        surface.blit(chip, chip.get_rect(topright=(side - side // 30, side // 30)))
    for layer in range(min(cell.layers, 4)):
        put(
            surface,
            fitted(look.shield, (max(1, round(side * 0.3)),) * 2),
            (side * 0.17, side * (0.17 + 0.22 * layer)),
        )
    return surface


def _ribbon(surface: Surface, look: Look, side: int) -> None:
    colour, centre = _RIBBONS.get(look.role, _RIBBONS["scatter"]), (side / 2, side * 0.85)
    size = round(side * 0.76), round(side * 0.23)
    put(
        surface,
        panel(size, side * 0.06, (lighter(colour, 0.2), darker(colour, 0.4)), metal(look.accent), side / 50),
        centre,
    )
    text.write(surface, look.ribbon, text.face(look.font, side * 0.18), WHITE, centre, side * 0.68)


@cached
def number_chip(figure: str, height: int, font: Path, colour: Colour) -> Surface:
    face = text.face(font, height * 0.72)
    width = max(height, face.width(figure) + round(height * 0.4))
    chip = panel(
        (width, height), height / 2, (lighter(colour, 0.45), colour), (darker(colour, 0.75),), height / 14
    ).copy()
    put(chip, text.label(figure, face, mix(BLACK, colour, 0.1)), (width / 2, height / 2))
    return chip


@cached
def blurred(picture: Surface) -> Surface:
    """Smeared up and down, for a reel at speed."""
    return scaled(
        scaled(picture, (picture.width, picture.height / 14)), (picture.width, picture.height * 1.15)
    )
