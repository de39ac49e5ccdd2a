"""Where cells lie, in board units: a reel is 1 wide, and 0, 0 is the top left corner."""

from collections.abc import Iterable
from dataclasses import dataclass

from slotviz.game.board import Board, Position
from slotviz.rounds.events import Reveal, SetBoard
from slotviz.rounds.round import Round

Point = tuple[float, float]


@dataclass(frozen=True)
class Geometry:
    width: int
    height: float
    stretch: bool = False  # reels of any number of rows fill the height
    top_aligned: bool = False

    def row_height(self, board: Board, reel: int) -> float:
        return self.height / len(board[reel]) if self.stretch else 1.0

    def centre(self, board: Board, position: Position) -> Point:
        reel, row = position
        top = 0 if self.stretch or self.top_aligned else (self.height - len(board[reel])) / 2
        return (self.width - len(board)) / 2 + reel + 0.5, top + (row + 0.5) * self.row_height(board, reel)

    def centre_of_mass(self, board: Board, positions: Iterable[Position]) -> Point:
        centres = [self.centre(board, at) for at in sorted(set(positions))] or [self.middle]
        return sum(x for x, _ in centres) / len(centres), sum(y for _, y in centres) / len(centres)

    @property
    def middle(self) -> Point:
        return self.width / 2, self.height / 2


def geometry_of(played: Round) -> Geometry:
    boards = [event.board for event in played.events if isinstance(event, Reveal | SetBoard)]
    width = max(map(len, boards), default=5)
    if played.game.variable_rows:
        return Geometry(width, max(3.0, width * 0.8), stretch=True)
    height = max((len(cells) for board in boards for cells in board), default=3)
    return Geometry(width, height, top_aligned=played.game.pays == "cluster")
