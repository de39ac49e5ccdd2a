"""Lanes: beats as bars on a scale of milliseconds. The window and the reports lay them out alike."""

import colorsys
import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from slotviz.render.shapes import hexed
from slotviz.theme.format import Colour
from slotviz.timeline.beat import ABOUT, milliseconds
from slotviz.timeline.timing import PlacedBeat, keys_of

# In the pixels of a report.
_WIDTH = 990
_NAMES = 150
_SCALE_HEIGHT = 22
_PITCH = 22
_GOLDEN_TURN = 0.381966  # hues this far apart never come close to one another


class Bar(NamedTuple):
    lane: str
    start: float  # in seconds
    length: float  # 0 for a sound
    tip: str


def bar_of(placed: PlacedBeat) -> Bar:
    beat = placed.beat
    words = [f"{beat.name}: {milliseconds(beat.length):g} ms"]
    if beat.curve != "linear":
        words.append(beat.curve)
    words.append(", ".join(key for key in keys_of(placed) if not key.startswith("motion.")))
    return Bar(beat.name, placed.start, beat.length, " · ".join(filter(None, words)))


def colour_of_lane(lane: str) -> Colour:
    name = lane.partition(" ")[0]
    number = list(ABOUT).index(name) if name in ABOUT else len(name)
    red, green, blue = (
        round(255 * level) for level in colorsys.hsv_to_rgb(number * _GOLDEN_TURN % 1, 0.55, 0.88)
    )
    return red, green, blue


def in_rows(bars: Iterable[Bar]) -> dict[str, list[list[Bar]]]:
    """Sorts bars into lanes. Within a lane, those that overlap in time take separate rows."""
    lanes: dict[str, list[list[Bar]]] = {}
    for bar in bars:
        rows = lanes.setdefault(bar.lane, [])
        free = (
            row for row in rows if milliseconds(row[-1].start + row[-1].length) <= milliseconds(bar.start)
        )
        if (row := next(free, None)) is not None:
            row.append(bar)
        else:
            rows.append([bar])
    return lanes


def ticks_of(seconds: float, most: int) -> Iterator[int]:
    """Yields round numbers of milliseconds for a scale, from 0."""
    least_gap = max(1.0, seconds * 1000 / max(1, most))
    power = 10 ** math.floor(math.log10(least_gap))
    gap = next(power * step for step in (1, 2, 5, 10) if power * step >= least_gap)
    yield from range(0, math.floor(seconds * 1000) + 1, gap)


def lanes_as_svg(bars: Sequence[Bar], start: float, end: float) -> Element:
    lanes = in_rows(bars)
    height = _SCALE_HEIGHT + _PITCH * len(lanes)
    pixels_a_second = (_WIDTH - _NAMES - 8) / (end - start)
    svg = Element("svg", {"width": str(_WIDTH), "height": str(height), "font-size": "12", "role": "img"})

    def add(tag: str, **attributes: float | str) -> Element:
        written = {
            name: f"{value:.1f}" if isinstance(value, float) else str(value)
            for name, value in attributes.items()
        }
        return SubElement(svg, tag, written)

    for tick in ticks_of(end - start, 12):
        x = _NAMES + tick / 1000 * pixels_a_second
        add("rect", x=x, y=4, width=1, height=height, fill="#dfe2ec")
        add("text", x=x + 3, y=14, fill="#555c70").text = f"{tick:,}" if tick else "0 ms"
    for number, (lane, rows) in enumerate(lanes.items()):
        top = _SCALE_HEIGHT + number * _PITCH
        add("text", x=0, y=top + 14).text = lane
        thickness = (_PITCH - 4) / len(rows)
        for place, row in enumerate(rows):
            for bar in row:
                x = _NAMES + (bar.start - start) * pixels_a_second
                width = max(2.0, bar.length * pixels_a_second - 1)
                fill = hexed(colour_of_lane(lane))
                box = add(
                    "rect",
                    x=x,
                    y=top + place * thickness,
                    width=width,
                    height=thickness * 0.9,
                    rx=2,
                    fill=fill,
                )
                SubElement(box, "title").text = bar.tip
                if len(rows) == 1 and width > 36:
                    add("text", x=x + 3, y=top + 12.5).text = f"{milliseconds(bar.length):.0f}"
    return svg
