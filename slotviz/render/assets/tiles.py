"""A finished-looking tile for a symbol that has no art."""

from pygame import Surface

from slotviz.render import text
from slotviz.render.assets.lettering import headline
from slotviz.render.shapes import WHITE, around, darker, gradient, hexed, lighter, metal, polygon, put, svg
from slotviz.theme.format import Colour
from slotviz.theme.hues import colour_of_tile, is_blank, number_of_tile

_GOLD: Colour = (240, 180, 50)
_OUTLINES = [
    around((48,), 8, 0.5),
    around((48,), 6),
    around((46,), 24),
    around((57,), 4, 0.5),
    around((49,), 5, centre=50),
    around((49, 37), 4),
    around((48,), 6, 0.5),
]
_OUTLINES_BY_ROLE = {
    "wild": around((49, 39), 12),
    "scatter": around((50, 35), 8),
    "multiplier": around((48, 43), 16),
}


def tile(name: str, role: str, fonts: text.Fonts, named: bool, side: int) -> Surface:
    outline = _OUTLINES_BY_ROLE.get(role) or _OUTLINES[number_of_tile(name) % len(_OUTLINES)]
    colour = colour_of_tile(name, role)
    rich = role != "regular" or name[:1] in ("H", "P")
    size = 1 if rich else 0.88

    def inset(share: float) -> list[tuple[float, float]]:
        return [(50 + (x - 50) * share * size, 50 + (y - 50) * share * size) for x, y in outline]

    body = (
        gradient("rim", metal(_GOLD if rich else colour), towards=(40, 100))
        + gradient("face", (lighter(colour, 0.35), colour, darker(colour, 0.55)))
        + gradient("gloss", (WHITE,) * 3, (0.5, 0.04, 0))
        + polygon(inset(0.97), f'fill="url(#rim)" stroke="{hexed(darker(colour, 0.8))}" stroke-width="2.5"')
        + polygon(inset(0.82), f'fill="url(#face)" stroke="{hexed(darker(colour, 0.6))}" stroke-width="1.5"')
        + polygon(inset(0.75), 'fill="url(#gloss)"')
    )
    surface = svg((side, side), body, (100, 100))
    if named and not is_blank(name):
        put(
            surface,
            headline(name, text.face(fonts, side * 0.4 * size), WHITE, side * 0.66 * size),
            (side / 2, side / 2),
        )
    return surface
