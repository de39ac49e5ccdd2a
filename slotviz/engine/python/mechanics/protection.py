"""Once enough of some symbols have tumbled away, the rest wear layers that a win strips instead."""

from bisect import bisect_right

from slotviz.engine.python.state import Mechanic, State
from slotviz.game import format
from slotviz.game.board import Cell, Position, cells_of
from slotviz.rounds.events import LoseLayer, Mark, Protect, UpdateMeter


class ProtectionMechanic(Mechanic):
    meter = "protection"

    def __init__(self, state: State, rule: format.Protection) -> None:
        super().__init__(state)
        self.rule = rule
        self.marks = tuple(Mark(at, str(layers)) for layers, at in enumerate(rule.after, 1))
        self.removed = 0

    @property
    def layers(self) -> int:
        return bisect_right(self.rule.after, self.removed)

    def covers(self, cell: Cell) -> bool:
        return (cell.was or cell.symbol) in self.rule.symbols

    def begin_spin(self) -> None:
        if not self.state.keeps("protection"):
            self.removed = 0
        self.state.emit(UpdateMeter("protection", self.removed, self.marks))

    def dress(self, cell: Cell) -> Cell:
        return cell._replace(layers=self.layers) if self.removed and self.covers(cell) else cell

    def leaving(self, winners: set[Position]) -> set[Position]:
        spared = {(reel, row) for reel, row in winners if self.state.board[reel][row].layers}
        if spared:
            self.state.apply(LoseLayer(tuple(sorted(spared))))
        return winners - spared

    def after_tumble(self, winners: set[Position], gone: list[Cell]) -> None:
        self.set_meter(self.removed + sum(map(self.covers, gone)), (0, 0))

    def set_meter(self, value: int, at: Position) -> None:
        removed = min(value, self.rule.after[-1])
        if removed == self.removed:
            return
        layers = self.layers
        self.removed = removed
        self.state.emit(UpdateMeter("protection", removed, self.marks))
        if self.layers > layers:
            positions = tuple(position for position, cell in cells_of(self.state.board) if self.covers(cell))
            self.state.apply(
                Protect(self.rule.symbols, self.layers, self.rule.after[self.layers - 1], positions)
            )
