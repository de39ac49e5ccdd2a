"""The plates beside the board."""

from pygame import Rect, Surface

from slotviz.game.board import Cell
from slotviz.render.cache import cached
from slotviz.render.shapes import WHITE, Point, Size, darker, halo, lighter, metal, panel
from slotviz.render.stage.painter import Painter
from slotviz.theme.format import Colour
from slotviz.timeline.frame import Gauge, Notch, Plate

_MOST_PIPS = 16  # a longer gauge is one bar
_ROOM_FOR_A_LARGE_TITLE = 0.8


@cached
def plate_picture(size: Size, fill: Colour, rim: Colour, edge: int) -> Surface:
    """A sunken pane in a bevelled rim."""
    radius = edge * 3.2
    inner = (size[0] - 2 * edge, size[1] - 2 * edge)
    surface = panel(size, radius, metal(rim), (darker(rim, 0.85),), edge / 3).copy()
    pane = (darker(fill, 0.55), lighter(fill, 0.06), darker(fill, 0.25))
    surface.blit(
        panel(inner, radius - edge, pane, (darker(rim, 0.85), lighter(rim, 0.5)), edge / 3), (edge, edge)
    )
    surface.blit(halo(inner, lighter(fill, 0.3), 0.4), (edge, edge))
    return surface


def draw_plates(painter: Painter) -> None:
    for plate in painter.frame.plates:
        _plate(painter, plate, painter.plates[plate.name])


def _plate(painter: Painter, plate: Plate, box: Rect) -> None:
    colours = painter.colours
    pulse = painter.frame.pulses.get(plate.name, 0)
    tall = box.height / painter.px(82)  # 1 at full height, and less where plates are squeezed
    if pulse:
        painter.put(halo((round(box.width * 1.3), box.height * 2), colours.accent), box.center, pulse)
    rim = colours.free_frame if painter.frame.free else colours.frame
    painter.canvas.image(plate_picture(box.size, colours.plate, rim, painter.px(5)), box)
    notched = plate.gauge and plate.gauge.notches
    title = f"{plate.title}  {plate.figure}" if notched else plate.title
    width = box.width - painter.px(22)
    painter.write(
        title,
        painter.body(14 if tall > _ROOM_FOR_A_LARGE_TITLE else 12),
        colours.muted,
        (box.centerx, box.y + box.height * 0.23),
        width,
    )
    if plate.gauge:
        _gauge(painter, plate.gauge, box)
    if plate.picture:
        painter.put(
            painter.picture(plate.picture, round(box.height * 0.66)),
            (box.centerx, box.y + box.height * 0.63),
            scale=1 + pulse / 4,
        )
    elif not notched:
        size, middle = (24, 0.52) if plate.gauge else (36, 0.6)
        face = painter.display(size * tall + 2 * round(3 * pulse))
        write = painter.figures if pulse else painter.headline  # a figure pulses while it counts
        write(plate.figure, face, colours.accent, (box.centerx, box.y + box.height * middle), width)


def _gauge(painter: Painter, gauge: Gauge, box: Rect) -> None:
    track = Rect(
        box.x + painter.px(20), box.y + box.height * 0.77, box.width - painter.px(40), box.height * 0.1
    )
    step = track.width / gauge.end
    accent = painter.colours.accent
    empty = lighter(painter.colours.plate, 0.22)
    if gauge.end > _MOST_PIPS:
        painter.canvas.fill(track, empty)
        painter.canvas.fill((track.x, track.y, round(step * max(0, gauge.value)), track.height), accent)
    else:
        for pip in range(gauge.end):
            fill = (lighter(accent, 0.5), accent) if pip < gauge.value else (empty,)
            painter.put(
                panel((round(step) - painter.px(2), track.height), painter.px(3), fill),
                (track.x + (pip + 0.5) * step, track.centery),
            )
    for notch in gauge.notches:
        centre = track.x + step * (notch.at - 0.5), box.y + box.height * 0.54
        _notch(painter, notch, centre, max(2, round(box.height * 0.42)), gauge.value >= notch.at)


def _notch(painter: Painter, notch: Notch, centre: Point, side: int, reached: bool) -> None:
    if reached:
        painter.put(halo((round(side * 1.4),) * 2, painter.colours.accent, 0.8), centre)
    icon = notch.picture
    painter.put(
        painter.picture(icon, side) if isinstance(icon, Cell) else painter.art(icon, (side, side)),
        centre,
        1 if reached else 0.55,
    )
    if notch.text:
        painter.headline(
            notch.text, painter.display(14), WHITE, (centre[0], centre[1] + side * 0.12), side * 1.3
        )
