"""What the window marks on a board for whoever inspects it. Exports and audiences see none of it."""

from collections.abc import Iterable

from pygame import Rect

from slotviz.app.widgets.ui import ACCENT, DANGER, SUNKEN, Ui
from slotviz.game.board import Board, Position, holds
from slotviz.render.layout import Layout
from slotviz.render.shapes import panel
from slotviz.theme.format import Colour
from slotviz.timeline.steps.tumble import TumbleBoardStep

_NEW: Colour = (110, 235, 140)


def cell_box(layout: Layout, side: Rect, board: Board, at: Position) -> Rect:
    geometry = layout.geometry
    return layout.box(geometry.centre(board, at), 1, geometry.cell_height(board, at)).move(side.topleft)


def _outline(ui: Ui, box: Rect, colour: Colour, width: int) -> None:
    inner = box.inflate(-ui.px(3), -ui.px(3))
    if min(inner.size) > 2:
        ui.surface.blit(panel(inner.size, ui.px(7), (), (colour,), ui.px(width)), inner)


def mark_differences(ui: Ui, layout: Layout, side: Rect, board: Board, cells: Iterable[Position]) -> None:
    for at in cells:
        if holds(board, at):
            _outline(ui, cell_box(layout, side, board, at), DANGER, 3)


def mark_falls(ui: Ui, layout: Layout, side: Rect, tumble: TumbleBoardStep) -> None:
    for at, rows in tumble.falls.items():
        box = cell_box(layout, side, tumble.after.board, at)
        words, colour = ("new", _NEW) if rows is None else (f"↓{rows}", ACCENT)
        _outline(ui, box, colour, 2 if rows is None else 1)
        tag = Rect(box.x + ui.px(2), box.y + ui.px(2), ui.face(12, True).width(words) + ui.px(8), ui.px(16))
        ui.box(tag, colour)
        ui.label(words, tag, SUNKEN, 12, True, "centre")
