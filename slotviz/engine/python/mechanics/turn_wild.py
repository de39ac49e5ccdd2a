"""Symbols turn wild as a spin's tumbles are counted."""

from slotviz.engine.python.state import Mechanic, State
from slotviz.game import format
from slotviz.game.board import Cell, Position, positions_of
from slotviz.rounds.events import Mark, SymbolTurnsWild, UpdateMeter


class TurnWildMechanic(Mechanic):
    meter = "turn_wild"

    def __init__(self, state: State, rule: format.TurnWild) -> None:
        super().__init__(state)
        self.rule = rule
        self.marks = tuple(sorted(Mark(at, symbol=symbol) for symbol, at in rule.after.items()))
        self.tumbles = 0

    def begin_spin(self) -> None:
        if not self.state.keeps("turn_wild"):
            self.tumbles = 0
        self.state.emit(UpdateMeter("turn_wild", self.tumbles, self.marks))

    def dress(self, cell: Cell) -> Cell:
        due = self.rule.after.get(cell.symbol)
        return cell.turned_into(self.rule.into) if due and due <= self.tumbles else cell

    def after_tumble(self, winners: set[Position], gone: list[Cell]) -> None:
        if self.tumbles < self.marks[-1].at:
            self.set_meter(self.tumbles + 1, (0, 0))

    def set_meter(self, value: int, at: Position) -> None:
        before = self.tumbles
        self.tumbles = min(value, self.marks[-1].at)
        self.state.emit(UpdateMeter("turn_wild", self.tumbles, self.marks))
        for due, _, symbol in self.marks:
            if before < due <= self.tumbles:
                self.state.apply(
                    SymbolTurnsWild(symbol, self.rule.into, due, positions_of(self.state.board, symbol))
                )
