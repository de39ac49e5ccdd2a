"""The multipliers of positions. They grow with each win on them, or rules set them."""

from collections.abc import Mapping

from slotviz.amounts import Number
from slotviz.engine.python.state import Mechanic, State
from slotviz.engine.python.wins.pay import combined
from slotviz.files.values import Invalid
from slotviz.game.board import Board, Cell, Position, cell_at, holds
from slotviz.rounds.boards import with_cells
from slotviz.rounds.events import UpdateGrid


def with_positions(board: Board, values: Mapping[Position, Number], how: str) -> Board:
    """Returns the board with each cell's multiplier combined with that of its position."""

    def boosted(cell: Cell, value: Number) -> Cell:
        own = [cell.multiplier] if cell.multiplier and cell.multiplier != 1 else []
        return cell._replace(multiplier=combined([*own, value], how), spot=value)

    cells = {
        at: boosted(cell_at(board, at), value)
        for at, value in values.items()
        if value != 1 and holds(board, at)
    }
    return with_cells(board, cells) if cells else board


class PositionMechanic(Mechanic):
    """Where rules set spots, those last until a bonus starts or ends. Otherwise only a bonus's outlast their spin."""

    meter = "position"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.growth = state.game.multipliers.positions
        self.rules_set_them = "spot" in state.game.program.verbs

    def begin_bonus(self) -> None:
        if self.rules_set_them:
            self.clear()

    def end_bonus(self) -> None:
        if self.rules_set_them:
            self.state.spots = {}

    def begin_spin(self) -> None:
        if not self.rules_set_them and not self.state.after_first_free_spin:
            self.clear()

    def clear(self) -> None:
        if self.state.spots:
            self.state.spots = {}
            self.report()

    def set_meter(self, value: int, at: Position) -> None:
        state = self.state
        if not holds(state.board, at):
            raise Invalid("is off the board. Write its reel and its row, from 1.")
        state.spots = {place: spot for place, spot in (state.spots | {at: value}).items() if spot}
        self.report()

    def scored(self, board: Board) -> Board:
        return with_positions(board, self.state.spots, self.state.game.multipliers.cells)

    def after_tumble(self, winners: set[Position], gone: list[Cell]) -> None:
        growth = self.growth
        spots = self.state.spots
        if growth is None or (self.state.bonus is None and growth.during == "free_spins"):
            return
        for position in winners:
            value = spots.get(position)
            grown = value * growth.factor + growth.step if value else growth.start
            spots[position] = min(grown, growth.max)
        self.report()

    def report(self) -> None:
        self.state.emit(UpdateGrid(self.state.spot_grid))
