"""Grid positions whose multiplier grows with each win on them."""

from collections.abc import Mapping

from slotviz.amounts import Number
from slotviz.engine.python.state import Mechanic, State
from slotviz.engine.python.wins.pay import combined
from slotviz.files.values import Invalid
from slotviz.game import format
from slotviz.game.board import Board, Cell, Position, cell_at, holds
from slotviz.rounds.boards import with_cells
from slotviz.rounds.events import UpdateGrid


def with_positions(board: Board, values: Mapping[Position, Number], how: str) -> Board:
    """Each cell's multiplier, combined with that of its position."""

    def boosted(cell: Cell, value: Number) -> Cell:
        own = [cell.multiplier] if cell.multiplier and cell.multiplier != 1 else []
        return cell._replace(multiplier=combined([*own, value], how))

    cells = {
        at: boosted(cell_at(board, at), value)
        for at, value in values.items()
        if value != 1 and holds(board, at)
    }
    return with_cells(board, cells) if cells else board


class PositionMechanic(Mechanic):
    meter = "position"

    def __init__(self, state: State, rule: format.PositionMultipliers) -> None:
        super().__init__(state)
        self.rule = rule
        self.values: dict[Position, int] = {}

    def begin_spin(self) -> None:
        if self.values and not self.state.after_first_free_spin:
            self.values = {}
            self.report()

    def set_meter(self, value: int, at: Position) -> None:
        if not holds(self.state.board, at):
            raise Invalid("is off the board. Write its reel and its row, from 1.")
        self.values = {place: one for place, one in (self.values | {at: value}).items() if one}
        self.report()

    def scored(self, board: Board) -> Board:
        return with_positions(board, self.values, self.state.game.multipliers.cells)

    def after_tumble(self, winners: set[Position], gone: list[Cell]) -> None:
        if self.state.bonus is None and self.rule.during == "free_spins":
            return
        for position in winners:
            value = self.values.get(position)
            grown = value * self.rule.factor + self.rule.step if value else self.rule.start
            self.values[position] = min(grown, self.rule.max)
        self.report()

    def report(self) -> None:
        heights = enumerate(self.state.game.heights)
        grid = tuple(tuple(self.values.get((reel, row), 0) for row in range(rows)) for reel, rows in heights)
        self.state.emit(UpdateGrid(grid))
