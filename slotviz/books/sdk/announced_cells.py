"""Events that tell of a board before it lands."""

import dataclasses

from slotviz.books.sdk.field_reader import FieldReader
from slotviz.game.board import Board, Cell, Position, cell_at, holds
from slotviz.rounds import events as ev
from slotviz.rounds.boards import with_cells
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw

_ENDS_OF_A_SPIN = (ev.SetTotalWin, ev.UpdateFreeSpin, ev.FreeSpinTrigger)


class AnnouncedCells:
    def __init__(self, reader: FieldReader) -> None:
        self._reader = reader
        self._announced: dict[Position, Cell] = {}
        self._has_spin_ended = False
        # Mapped changes that came after their spin had ended, by their place in the round.
        self._late_changes: dict[int, ev.SetCells] = {}

    def applied_to(self, event: ev.Event, is_stated: bool) -> ev.Event:
        """`is_stated` says that a user's mapping made the event, and not inference."""
        match event:
            case ev.Reveal():
                return self._landed(event)
            case ev.SetCells(ahead=True):
                self._announced |= dict(event.cells)
            case ev.SetCells() if is_stated and self._has_spin_ended:
                self._late_changes[len(self._reader.so_far.events)] = event
            case _ if isinstance(event, _ENDS_OF_A_SPIN):
                self._has_spin_ended = True
        return event

    def _landed(self, event: ev.Reveal) -> ev.Reveal:
        for place, change in self._late_changes.items():
            if all(_shows(event.board, at, cell) for at, cell in change.cells):
                message = (
                    f"{change.cause} comes after its spin has ended, and the next board has its cells. "
                    "If it tells of that board, add 'ahead: true' to its line in the mapping."
                )
                self._reader.flaws.append(Flaw(Check.EVENT_AHEAD, place, message))
        if self._announced and not self._reader.dialect.is_of_version_1_0:
            event = dataclasses.replace(event, board=self._with_announced_values(event.board))
        self._announced = {}
        self._has_spin_ended = False
        self._late_changes = {}
        return event

    def _with_announced_values(self, board: Board) -> Board:
        """A board may give only the symbols of the cells whose multipliers or prizes were announced."""
        cells = {}
        for at, announced in self._announced.items():
            if _shows(board, at, announced):
                cell = cell_at(board, at)
                cells[at] = cell._replace(
                    multiplier=cell.multiplier or announced.multiplier, prize=cell.prize or announced.prize
                )
        return with_cells(board, cells)


def _shows(board: Board, at: Position, cell: Cell) -> bool:
    return holds(board, at) and cell_at(board, at).symbol == cell.symbol
