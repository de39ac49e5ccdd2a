"""Where cells lie, in board units: a reel is 1 wide, and 0, 0 is the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass

from slotviz.game.board import Board, Position
from slotviz.rounds.events import Reveal, SetBoard
from slotviz.rounds.round import Round

Point = tuple[float, float]
_BAND = 0.92  # the height of the top reel
_UNDER_BAND = 0.07  # the gap below it, which is part of that
_STRETCHED_ASPECT = 0.8  # height over width, of a board whose reels vary in height


@dataclass(frozen=True)
class Geometry:
    width: int
    height: float
    stretch: bool = False  # reels of any number of rows fill the height
    top_aligned: bool = False
    top_reels: tuple[int, ...] = ()  # their first cells lie in a band above the rest
    grows: bool = False  # its reels hang from the top, and rows open below them

    @property
    def band(self) -> float:
        return _BAND if self.top_reels else 0

    def top_rows(self, reel: int) -> int:
        """1 if the top reel lies over this one, or else 0."""
        return 1 if reel in self.top_reels else 0

    def on_top(self, position: Position) -> bool:
        return position[1] == 0 and position[0] in self.top_reels

    def cell_height(self, board: Board, position: Position) -> float:
        if self.on_top(position):
            return _BAND - _UNDER_BAND
        rows = len(board[position[0]]) - self.top_rows(position[0])
        return (self.height - self.band) / rows if self.stretch else 1.0

    def centre(self, board: Board, position: Position) -> Point:
        reel, row = position
        x = (self.width - len(board)) / 2 + reel + 0.5
        height = self.cell_height(board, position)
        if self.on_top(position):
            return x, height / 2
        top_rows = self.top_rows(reel)
        spare = 0.0  # a short reel stands in the middle of the board's height
        if not (self.stretch or self.top_aligned):
            spare = self.height - self.band - len(board[reel]) + top_rows
        return x, self.band + spare / 2 + (row - top_rows + 0.5) * height

    def centre_of_mass(self, board: Board, positions: Iterable[Position]) -> Point:
        centres = [self.centre(board, at) for at in sorted(set(positions))] or [self.middle]
        return sum(x for x, _ in centres) / len(centres), sum(y for _, y in centres) / len(centres)

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2


def geometry_of(played: Round) -> Geometry:
    boards = [event.board for event in played.events if isinstance(event, Reveal | SetBoard)]
    width = max(map(len, boards), default=5)
    top = played.game.top_reels
    band = _BAND if top else 0
    if played.game.variable_rows:
        return Geometry(width, max(3.0, width * _STRETCHED_ASPECT) + band, stretch=True, top_reels=top)
    heights = [
        len(cells) - 1 if reel in top else len(cells) for board in boards for reel, cells in enumerate(board)
    ]
    height = max(heights, default=3)
    if played.game.most_rows:
        return Geometry(width, max(height, played.game.most_rows), top_aligned=True, grows=True)
    return Geometry(width, height + band, top_aligned=played.game.pays == "cluster", top_reels=top)
