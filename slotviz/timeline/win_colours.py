"""Giving each win of a step a colour of its own, which its cells and its badge share."""

import cmath
import colorsys
import functools
import math
from collections.abc import Sequence

from slotviz.game.board import Cell
from slotviz.theme.format import Colour
from slotviz.theme.hues import colour_of_symbol
from slotviz.timeline.show import Cast

_FULL_COLOUR = 0.3  # the saturation from which a colour is known by its hue alone


def colours_of_wins(symbols: Sequence[str], cast: Cast) -> list[Colour]:
    """Returns a colour for each win, given their symbols with the largest win first."""
    palette = cast.theme.colours.wins
    colours: list[Colour] = []
    for number, symbol in enumerate(symbols):
        unused = [colour for colour in palette if colour not in colours]
        entry = cast.art_of(Cell(symbol))
        if entry.colour and entry.colour not in colours:
            colours.append(entry.colour)
        elif not unused or cast.theme.motion.win_colours == "in_order":
            colours.append(palette[number % len(palette)])
        elif symbol in symbols[:number]:  # a second line of one symbol must stand apart from the first
            colours.append(max(unused, key=lambda colour: min(_apart(colour, other) for other in colours)))
        elif own := symbol and colour_of_symbol(entry, symbol, cast.source.role_of(symbol)):
            colours.append(min(unused, key=functools.partial(_apart, own)))
        else:
            colours.append(unused[0])
    return colours


def _apart(first: Colour, second: Colour) -> float:
    return abs(_on_the_wheel(first) - _on_the_wheel(second))


@functools.lru_cache(maxsize=256)
def _on_the_wheel(colour: Colour) -> complex:
    """Returns its place on the colour wheel, which has the greys in its middle."""
    hue, saturation, _ = colorsys.rgb_to_hsv(*(level / 255 for level in colour))
    return cmath.rect(min(1, saturation / _FULL_COLOUR), math.tau * hue)
