"""Where a board's cells lie on the page, by the settings."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.frontend.browser.trace import Box, Rows, around
from slotviz.frontend.check.settings import BoardKeys, SizeKeys
from slotviz.frontend.expected import Expected, ExpectedBoard
from slotviz.game.board import Position

REACH = 0.3  # cells from a cell's middle, within which a picture is in that cell
_LARGEST_SYMBOL = 4  # cells a side. A Spine states a size that takes in all its effects.


class PageGrid(NamedTuple):
    """A board's place on the page.

    A cell's middle is at (left + reel × across, level + depth_of(...) × down), in pixels.
    """

    left: float
    level: float
    across: float
    down: float
    alignment: str = "middle"  # of reels that differ in height. Stretched ones all fill the same height.

    def cell(self, at: tuple[float, float], rows: int) -> Box:
        """Returns a cell's place on the page. `rows` is the height of the cell's reel."""
        height = self.down / rows if self.alignment == "stretched" else self.down
        y = self.level + self.down * depth_of(at[1], rows, self.alignment)
        return Box(self.left + self.across * at[0], y, self.across, height)

    def cells(self, board: ExpectedBoard) -> dict[Position, Box]:
        heights = board.heights
        return {at: self.cell(at, heights[at[0]]) for at in board.places}

    def whole(self, board: ExpectedBoard) -> Box:
        return around(self.cells(board).values())


def depth_of(row: float, rows: int, alignment: str) -> float:
    """Returns how far a cell's middle is below the level at which the reels line up."""
    from_the_top = row + 0.5
    match alignment:
        case "top":
            return from_the_top
        case "bottom":
            return from_the_top - rows
        case "stretched":
            return from_the_top / rows
    return from_the_top - rows / 2


def in_cell(spans: Rows, cell: Box, reach: float = REACH) -> NDArray[np.bool_]:
    return np.asarray(
        (np.abs(spans["x"] - cell.x) <= reach * cell.width)
        & (np.abs(spans["y"] - cell.y) <= reach * cell.height)
        & (spans["width"] <= _LARGEST_SYMBOL * cell.width)
        & (spans["height"] <= _LARGEST_SYMBOL * max(cell.width, cell.height))
    )


def stated_grid(size: SizeKeys, expected: Expected, board: ExpectedBoard) -> PageGrid | None:
    """Returns None if the settings give no place for a board of that shape."""
    rows_vary = expected.round.game.variable_rows
    stated = list(size.other_boards)
    if size.board:
        first = expected.boards[0].heights
        line_up = size.line_up or ("stretched" if rows_vary else "middle")
        rows = size.rows or max(first)
        stated.append(BoardKeys.model_construct(at=size.board, reels=len(first), rows=rows, line_up=line_up))
    fitting = [
        place
        for place in stated
        if place.reels == len(board.heights) and (rows_vary or place.rows == max(board.heights))
    ]
    if not fitting:
        return None
    place = max(fitting, key=lambda place: place.in_bonus == board.scene.in_feature)
    across = place.at.width / place.reels
    left = place.at.x - place.at.width / 2 + across / 2
    down = place.at.height / (1 if place.line_up == "stretched" else place.rows)
    level = place.at.y + place.at.height * {"middle": 0, "bottom": 0.5}.get(place.line_up, -0.5)
    return PageGrid(left, level, across, down, place.line_up)
