"""The colour by which a symbol is known, so that its wins can be marked in one like it."""

import colorsys
import functools
import zlib

import numpy as np

from slotviz.errors import SlotvizError
from slotviz.theme.format import Colour, SymbolArt
from slotviz.theme.media import Picture, open_image, reading_image

# The usual names get hues that are far apart.
USUAL_HUES = {
    "H1": 0.98, "H2": 0.78, "H3": 0.6, "H4": 0.38, "H5": 0.08,
    "L1": 0.07, "L2": 0.5, "L3": 0.89, "L4": 0.24, "L5": 0.68, "L6": 0.14,
    "A": 0.02, "K": 0.58, "Q": 0.82, "J": 0.33, "10": 0.12, "9": 0.46, "P": 0.12,
}  # fmt: skip
_HUES_BY_ROLE = {"wild": 0.11, "scatter": 0.9, "multiplier": 0.7}
_SAMPLE = 24, 24  # pixels, which are enough to tell a picture's colour
_MIDDLE = slice(5, 19)  # of that sample. A symbol's rim is often gold, whatever the symbol.
_HUE_BANDS = 12  # red, orange, yellow and so on round the wheel


def number_of_tile(name: str) -> int:
    """Returns the number that decides a generated tile's outline, and its hue if its name is not a usual one."""
    return list(USUAL_HUES).index(name) if name in USUAL_HUES else zlib.crc32(name.encode(errors="replace"))


def colour_of_tile(name: str, role: str) -> Colour:
    hue = _HUES_BY_ROLE.get(role, USUAL_HUES.get(name, number_of_tile(name) % 97 / 97))
    saturation, brightness = (0.15, 0.3) if is_blank(name) else (0.85, 0.92)
    red, green, blue = (round(255 * channel) for channel in colorsys.hsv_to_rgb(hue, saturation, brightness))
    return red, green, blue


def is_blank(name: str) -> bool:
    return name.upper() in ("X", "BLANK", "EMPTY")


def colour_of_symbol(entry: SymbolArt, name: str, role: str) -> Colour | None:
    """Returns None for an SVG, which is too slow to draw just for this."""
    if not entry.pieces:
        return colour_of_tile(name, role)
    picture = entry.pieces[0].pictures[0]
    return None if picture.path.suffix.lower() == ".svg" else _main_colour(picture)


@functools.lru_cache(maxsize=512)
def _main_colour(picture: Picture) -> Colour | None:
    """Returns the mean of the pixels in the band of hues that has the most colour in it."""
    try:
        with reading_image(picture.path):
            image = open_image(picture.path)
            sample = (image.crop(picture.cut.box) if picture.cut else image).convert("RGBA").resize(_SAMPLE)
    except SlotvizError:  # the stage reports a picture that cannot be read
        return None
    pixels = np.asarray(sample, float)[_MIDDLE, _MIDDLE].reshape(-1, 4)
    hues = np.asarray(sample.convert("RGB").convert("HSV"), float)[_MIDDLE, _MIDDLE, 0].ravel() / 256
    colours = pixels[:, :3]
    weights = pixels[:, 3] * (np.ptp(colours, axis=1) + 1)
    if not weights.any():
        return None
    bands = np.rint(hues * _HUE_BANDS).astype(int) % _HUE_BANDS
    is_main = bands == np.bincount(bands, weights).argmax()
    red, green, blue = (round(level) for level in np.average(colours[is_main], 0, weights[is_main]))
    return red, green, blue
