"""Small pictures with a word or a figure on them. A pay, a multiplier and a count each have their own shape."""

from pygame import Surface

from slotviz.render import text
from slotviz.render.assets.lettering import headline
from slotviz.render.cache import cached
from slotviz.render.shapes import BLACK, WHITE, Size, blank, darker, lighter, metal, mix, panel, put
from slotviz.theme.format import Colour
from slotviz.timeline.badges import EMBLEM

_RIBBONS: dict[str, Colour] = {"wild": (214, 30, 60), "scatter": (112, 44, 214)}
MULTIPLIER: Colour = (120, 226, 255)


def _written(surface: Surface, words: str, face: text.Face, ink: Colour, width: float) -> Surface:
    put(surface, text.label(*text.fitted(words, face, width), ink), (surface.width / 2, surface.height / 2))
    return surface


def room_for_amount(size: Size, has_emblem: bool) -> Size:
    """Returns the part of a badge that its emblem leaves, which is at its right end."""
    return size[0] - round(EMBLEM * size[1]) if has_emblem else size[0], size[1]


def badge_face(words: str, size: Size, fonts: text.Fonts) -> text.Face:
    return text.shrunk(words, text.face(fonts, size[1] * 0.66), size[0] - size[1] * 0.4)


@cached
def badge(
    words: str, size: Size, colour: Colour, ink: Colour, fonts: text.Fonts, style: str, has_emblem: bool
) -> Surface:
    """Draws a pay in one of the theme's styles. The emblem itself is drawn over it."""
    width, height = size
    room = room_for_amount(size, has_emblem)
    face = badge_face(words, room, fonts)
    rim = max(1, round(height / 14))
    if style == "lettering":
        surface = blank(size)
        amount = headline(words, text.face(fonts, height * 0.9), lighter(colour, 0.6), room[0])
    elif style == "plate":
        ground = darker(colour, 0.74), darker(colour, 0.92)
        surface = panel(size, height * 0.2, ground, metal(colour), rim).copy()
        amount = text.label(*text.fitted(words, face, room[0]), lighter(colour, 0.55))
    else:
        surface = panel(size, height * 0.42, (darker(colour, 0.85),)).copy()
        shades = (lighter(colour, 0.8), lighter(colour, 0.25), colour, darker(colour, 0.12))
        inside = width - 2 * rim, height - 2 * rim
        surface.blit(panel(inside, height * 0.42 - rim, shades, (WHITE, colour), rim * 0.7), (rim, rim))
        amount = text.label(*text.fitted(words, face, room[0]), ink)
    put(surface, amount, (width - room[0] / 2, height / 2))
    return surface


@cached
def medallion(side: int, colour: Colour) -> Surface:
    """Draws the dark disc behind a badge's symbol, which would be lost on a badge of its own colour."""
    return panel(
        (side, side), side / 2, (darker(colour, 0.8), darker(colour, 0.93)), (WHITE, colour), side / 16
    )


@cached
def cell_label(words: str, kind: str, size: Size, accent: Colour, fonts: text.Fonts) -> Surface:
    """A ribbon, a prize, or a multiplier, which is always ice blue on dark."""
    width, height = size
    if ink := {"prize": accent, "coin": WHITE, "figure": MULTIPLIER}.get(kind):
        return headline(words, text.face(fonts, height * 1.05), ink, width)
    if kind == "multiplier":
        fill = (darker(MULTIPLIER, 0.62), darker(MULTIPLIER, 0.9))
        surface = panel(size, height * 0.16, fill, (WHITE, MULTIPLIER), height / 14).copy()
        return _written(
            surface, words, text.face(fonts, height * 0.8), lighter(MULTIPLIER, 0.6), width * 0.88
        )
    colour = _RIBBONS[kind]
    surface = panel(
        size, height * 0.26, (lighter(colour, 0.25), colour, darker(colour, 0.5)), metal(accent), height / 10
    )
    return _written(surface.copy(), words, text.face(fonts, height * 0.78), WHITE, width * 0.88)


@cached
def counter(figure: str, height: int, fonts: text.Fonts, colour: Colour) -> Surface:
    """A count or a number: a disc with a bare figure."""
    face = text.face(fonts, height * 0.72)
    width = max(height, face.width(figure) + round(height * 0.4))
    disc = panel(
        (width, height), height / 2, (lighter(colour, 0.45), colour), (darker(colour, 0.75),), height / 14
    )
    return _written(disc.copy(), figure, face, mix(BLACK, colour, 0.1), width)
