"""Coordinates as files count them, strip stops, and anchors. None of it covers a figure."""

from pygame import Rect

from slotviz.render.assets import badges
from slotviz.render.layout import centred
from slotviz.render.shapes import BLACK, WHITE, Point
from slotviz.render.stage.painter import Painter


def draw_coordinates(painter: Painter) -> None:
    layout = painter.layout
    frame = painter.frame
    taken = [centred(text.centre, text.size) for text in painter.texts] + [
        layout.spot(badge.spot) for badge in frame.badges
    ]
    for badge in frame.badges:
        _crosshair(painter, layout.point(badge.anchor), taken)
    for sprite in frame.sprites:
        if sprite.position and sprite.y > 0:
            cell = layout.box((sprite.x, sprite.y), 1, sprite.height).inflate(-4, -4)
            _chip(painter, "{},{}".format(*sprite.position), cell, taken)
    for reel, stop in enumerate(frame.scene.stops[: len(frame.scene.board)]):
        x = layout.point(layout.geometry.centre(frame.scene.board, (reel, 0)))[0]
        above = centred((x, layout.board.y - painter.px(11)), (layout.cell, max(12, painter.px(18))))
        _chip(painter, painter.say("overlay.stop", stop=str(stop)), above, taken)


def _chip(painter: Painter, words: str, room: Rect, taken: list[Rect]) -> None:
    """In the first corner or side of `room` that is free."""
    chip = badges.counter(words, max(12, painter.px(18)), painter.theme.text_fonts, WHITE)
    sides = ("topleft", "topright", "bottomleft", "bottomright", "midleft", "midright", "midtop", "midbottom")
    places = (chip.get_rect(**{side: getattr(room, side)}) for side in sides)
    if place := next((place for place in places if place.collidelist(taken) < 0), None):
        painter.canvas.image(chip, place)
        painter.note(words, place.center, place.size)


def _crosshair(painter: Painter, anchor: Point, taken: list[Rect]) -> None:
    """Each arm starts where it is clear of all text, so under a badge it shows as four ticks around it."""
    length = painter.px(10)
    width = painter.px(4)
    for dx, dy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        for reach in range(0, 2 * painter.layout.cell, 2):
            start, end = ((anchor[0] + dx * far, anchor[1] + dy * far) for far in (reach, reach + length))
            if not any(box.inflate(width + 2, width + 2).clipline(start, end) for box in taken):
                painter.stroke((start, end), BLACK, width)
                painter.stroke((start, end), WHITE, width / 2)
                break
