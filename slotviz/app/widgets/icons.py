"""The tools' icons, on a 24-unit square."""

from pygame import Surface

from slotviz.render.cache import cached
from slotviz.render.shapes import hexed, svg
from slotviz.theme.format import Colour

ICONS = {
    "play": "M7 4L20 12L7 20Z",
    "pause": "M6 5H10V19H6ZM14 5H18V19H14Z",
    "forward": "M6 6L15 12L6 18ZM16 6H18.5V18H16Z",
    "back": "M18 6L9 12L18 18ZM5.5 6H8V18H5.5Z",
    "end": "M3 7L11 12L3 17ZM11 7L19 12L11 17ZM19 7H21V17H19Z",
    "start": "M21 7L13 12L21 17ZM13 7L5 12L13 17ZM3 7H5V17H3Z",
    "right": "M9 6.5L10.5 5L17.5 12L10.5 19L9 17.5L14.5 12Z",
    "left": "M15 6.5L13.5 5L6.5 12L13.5 19L15 17.5L9.5 12Z",
    "down": "M7 10H17L12 16Z",
    "loop": "M4 12V6H16V3L21 7L16 11V8H6V12ZM20 12V18H8V21L3 17L8 13V16H18V12Z",
    "menu": "M4 6H20V8H4ZM4 11H20V13H4ZM4 16H20V18H4Z",
}


@cached
def icon(name: str, side: int, colour: Colour) -> Surface:
    return svg((side, side), f'<path d="{ICONS[name]}" fill="{hexed(colour)}"/>', (24, 24))
