"""The shutters over the rows that a growing grid has not opened."""

from pygame import Surface

from slotviz.render.cache import cached
from slotviz.render.shapes import darker, gradient, hexed, lighter, metal, svg
from slotviz.render.stage.painter import Painter
from slotviz.theme.format import Colour


def draw_shutters(painter: Painter) -> None:
    """Each slides down out of its cell as it opens."""
    layout = painter.layout
    colours = painter.colours
    rim = colours.free_frame if painter.frame.free else colours.frame
    for (x, y), closed in painter.frame.shutters.items():
        painter.canvas.clip(layout.box((x, y), 1, 1))
        painter.put(_shutter(layout.cell, colours.plate, rim), layout.point((x, y + 1 - closed)))
    painter.canvas.clip(None)


@cached
def _shutter(side: int, plate: Colour, rim: Colour) -> Surface:
    """A riveted plate with a padlock."""
    dull = darker(rim, 0.45)
    rivets = (f'<circle cx="{x}" cy="{y}" r="2.6" fill="url(#rim)"/>' for x in (14, 86) for y in (14, 86))
    body = (
        gradient("plate", (lighter(plate, 0.16), darker(plate, 0.35)))
        + gradient("rim", metal(dull), towards=(40, 100))
        + f'<rect width="100" height="100" fill="{hexed(darker(plate, 0.7))}"/>'
        + '<rect x="3" y="3" width="94" height="94" rx="8" fill="url(#plate)" stroke="url(#rim)" stroke-width="2.5"/>'
        + "".join(rivets)
        + f'<path d="M41 48v-7a9 9 0 0 1 18 0v7" fill="none" stroke="{hexed(dull)}" stroke-width="4.5"/>'
        + '<rect x="35" y="47" width="30" height="22" rx="4" fill="url(#rim)"/>'
        + f'<circle cx="50" cy="57" r="3.4" fill="{hexed(darker(plate, 0.6))}"/>'
    )
    return svg((side, side), body, (100, 100))
