"""Our cells, drawn on their picture."""

from collections.abc import Iterable
from typing import Any

import pygame
from pygame import FRect, Rect, Surface

from slotviz.frontend.video.findings import BoardArea
from slotviz.frontend.video.recording import Pixels
from slotviz.game.board import Position, holds
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.shapes import BLACK, WHITE, Point, panel, put
from slotviz.theme.format import Colour
from slotviz.timeline.step import Step
from slotviz.timeline.steps.wins import WinInfoStep

FAULT: Colour = (255, 45, 85)


def surface_of(pixels: Pixels) -> Surface:
    return pygame.image.frombytes(pixels.tobytes(), (pixels.shape[1], pixels.shape[0]), "RGB")


def _point(board: FRect, step: Step[Any], at: Point) -> Point:
    return board.x + board.w * at[0] / step.geometry.width, board.y + board.h * at[1] / step.geometry.height


def mark_cells(
    picture: Surface,
    board: BoardArea | Rect,
    step: Step[Any],
    cells: Iterable[Position],
    colour: Colour,
    size: float = 1,
) -> None:
    area = FRect(*board)
    geometry = step.geometry
    shown = step.after.board
    for at in cells:
        if not holds(shown, at):
            continue
        width = area.w / geometry.width
        height = area.h * geometry.cell_height(shown, at) / geometry.height
        box = (round(width * size), round(height * size))
        edge = max(2, min(width, height) / 18)
        for ink, thickness in ((BLACK, edge + 1.5), (colour, edge)):
            put(picture, panel(box, edge * 2, (), (ink,), thickness), _point(area, step, step.centre(at)))


def mark_wins(picture: Surface, board: BoardArea, step: Step[Any]) -> None:
    """Marks each win's cells in its colour, and its centre of mass with a cross."""
    if not isinstance(step, WinInfoStep):
        return
    for number, win in enumerate(step.wins):
        mark_cells(picture, board, step, set(win.positions), step.colour(number), 0.88 - 0.1 * (number % 3))
    canvas = SurfaceCanvas(picture)
    arm = max(5, board.width / step.geometry.width / 6)
    for number, win in enumerate(step.wins):
        x, y = _point(FRect(board), step, step.geometry.centre_of_mass(step.after.board, win.positions))
        for colour, width in ((BLACK, arm / 2 + 2), (WHITE, arm / 3)):
            canvas.line((x - arm, y), (x + arm, y), colour, width)
            canvas.line((x, y - arm), (x, y + arm), colour, width)
        put(picture, panel((round(arm),) * 2, arm / 2, (step.colour(number),), (BLACK,)), (x, y))
