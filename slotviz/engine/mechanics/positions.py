"""Grid positions whose multiplier grows with each win on them."""

from slotviz.engine.state import Mechanic, State
from slotviz.engine.wins.pay import combined
from slotviz.game import format
from slotviz.game.board import Board, Cell, Position
from slotviz.rounds.events import UpdateGrid


class PositionMultipliers(Mechanic):
    def __init__(self, state: State, rule: format.PositionMultipliers) -> None:
        super().__init__(state)
        self.rule = rule
        self.values: dict[Position, int] = {}

    def begin_spin(self) -> None:
        if self.values and not self.state.after_first_free_spin:
            self.values = {}
            self.report()

    def scored(self, board: Board) -> Board:
        if not self.values:
            return board
        return tuple(
            tuple(self.boosted(cell, self.values.get((reel, row), 1)) for row, cell in enumerate(cells))
            for reel, cells in enumerate(board)
        )

    def boosted(self, cell: Cell, value: int) -> Cell:
        if value == 1:
            return cell
        own = [cell.multiplier] if cell.multiplier and cell.multiplier != 1 else []
        return cell._replace(multiplier=combined([*own, value], self.state.game.multipliers.cells))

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
