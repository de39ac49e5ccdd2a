"""A finished-looking tile for a symbol that has no art."""

import colorsys
import zlib

from pygame import Surface

from slotviz.render import text
from slotviz.render.assets.lettering import headline
from slotviz.render.shapes import WHITE, around, darker, gradient, hexed, lighter, metal, polygon, put, svg
from slotviz.theme.format import Colour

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
# The usual names get hues and outlines that are far apart.
_USUAL = {
    "H1": 0.98, "H2": 0.78, "H3": 0.6, "H4": 0.38, "H5": 0.08,
    "L1": 0.07, "L2": 0.5, "L3": 0.89, "L4": 0.24, "L5": 0.68, "L6": 0.14,
    "A": 0.02, "K": 0.58, "Q": 0.82, "J": 0.33, "10": 0.12, "9": 0.46, "P": 0.12,
}  # fmt: skip
_BY_ROLE = {
    "wild": (0.11, around((49, 39), 12)),
    "scatter": (0.9, around((50, 35), 8)),
    "multiplier": (0.7, around((48, 43), 16)),
}


def tile(name: str, role: str, fonts: text.Fonts, named: bool, side: int) -> Surface:
    order = list(_USUAL).index(name) if name in _USUAL else zlib.crc32(name.encode(errors="replace"))
    if role in _BY_ROLE:
        hue, outline = _BY_ROLE[role]
    else:
        hue = _USUAL.get(name, order % 97 / 97)
        outline = _OUTLINES[order % len(_OUTLINES)]
    rich = role != "regular" or name[:1] in ("H", "P")
    empty = name.upper() in ("X", "BLANK", "EMPTY")
    saturation, brightness = (0.15, 0.3) if empty else (0.85, 0.92)
    red, green, blue = (round(255 * channel) for channel in colorsys.hsv_to_rgb(hue, saturation, brightness))
    colour = (red, green, blue)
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
    if named and not empty:
        put(
            surface,
            headline(name, text.face(fonts, side * 0.4 * size), WHITE, side * 0.66 * size),
            (side / 2, side / 2),
        )
    return surface
