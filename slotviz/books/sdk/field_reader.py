"""Reading the values in a book's events, in its dialect and against its board."""

import functools
from fractions import Fraction
from typing import Any

from slotviz import limits
from slotviz.amounts import Number, simplest, to_json
from slotviz.books import json_values
from slotviz.books.json_values import Json, items, number, record
from slotviz.books.mapping.format import NO_RULE, MappingRule
from slotviz.books.sdk.dialect import Dialect
from slotviz.books.sdk.round_so_far import RoundSoFar
from slotviz.game.board import Cell, Position, holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.round import Flaw


class DoesNotFit(Exception):
    """A well-formed event that does not fit the board."""

    def __init__(self, check: str, message: str) -> None:
        super().__init__(message)
        self.check = check


class FieldReader:
    """Of one book. `ours` says that slotviz or an adapter wrote it."""

    def __init__(self, dialect: Dialect, game: GameInfo, ours: bool) -> None:
        self.dialect = dialect
        self.game = game
        self.ours = ours
        self.reaches_cap = False  # the book has a wincap somewhere
        self.so_far = RoundSoFar()
        self.flaws: list[Flaw] = []
        # These two are of the event that is being read.
        self.rule = NO_RULE
        self.row_offset = dialect.row_offset
        self._bare_cells: dict[str, Cell] = {}  # most cells are only a name, and are made once

    def begin_event(self, rule: MappingRule) -> None:
        self.rule = rule
        self.row_offset = self.dialect.row_offset if rule.row_offset is None else rule.row_offset

    @property
    def is_mapped(self) -> bool:
        return self.rule is not NO_RULE

    def flaw(self, check: str, message: str) -> None:
        """Notes something that is wrong with the event that is being read."""
        self.flaws.append(Flaw(check, len(self.so_far.events), message))

    def option(self, fields: Json, name: str) -> bool:
        """A switch from the mapping, or from the event itself in one of our books."""
        return bool(getattr(self.rule, name) or (self.ours and fields.get(name)))

    def cell(self, cell: Any) -> Cell:
        name = cell.get("name") if type(cell) is dict and len(cell) == 1 else cell
        if type(name) is str and (known := self._bare_cells.get(name)):
            return known
        name = json_values.symbol_name(cell)
        if not isinstance(cell, dict) or len(cell) == 1:
            return self._bare_cells.setdefault(name, Cell(name))
        return self._cell_with_values(name, cell)

    def _cell_with_values(self, name: str, cell: Json) -> Cell:
        multiplier = cell.get("multiplier")
        prize = cell.get("prize")
        for key, meaning in self.dialect.values:
            value = cell.get(key)
            if type(value) not in (int, float) or not value:
                continue
            if meaning == "multiplier":
                multiplier = value
            elif meaning == "bets":
                prize = to_json(number(value) * 100)
            else:
                prize = value
        size = cell.get("size")
        return Cell(
            name,
            multiplier=number(multiplier) if json_values.is_figure(multiplier) else None,
            prize=self.amount(prize) if json_values.is_figure(prize) else None,
            layers=max(0, json_values.whole(cell.get("layers", 0))),
            was=json_values.text(cell["was"]) if "was" in cell else None,
            size=size if type(size) is int and 1 < size <= limits.ROWS else 1,
            split=_split(cell.get("split", 1)) if self.ours else 1,
            group=json_values.whole(cell.get("group", 0)) if self.ours else 0,
        )

    def position(self, position: Any) -> Position:
        reel, row = json_values.reel_and_row(position)
        at = (reel, 0 if self.so_far.is_flat else row - self.row_offset)
        if not holds(self.so_far.board, at):
            raise DoesNotFit(Check.OFF_BOARD, f"the position {{reel: {reel}, row: {row}}} is off the board")
        return at

    def positions(self, positions: Any) -> ev.Positions:
        """Cells that are only pointed at, so the round can do without those that are off the board."""
        if not self.so_far.board:  # a bought bonus may open with its trigger
            return ()
        found = []
        for position in items(positions):
            try:
                found.append(self.position(position))
            except DoesNotFit as error:
                self.flaw(error.check, f"It plays on, but {error}.")
        return tuple(found)

    def moves(self, listed: Any) -> ev.Moves:
        """Those that both start and end on the board."""
        moves = []
        for move in map(record, items(listed)):
            ends = self.positions([move["from"], move["to"]])
            if len(ends) == 2:
                moves.append((ends[0], ends[1]))
        return tuple(moves)

    def amount(self, value: Any) -> Number:
        return in_bets(number(value))

    def amounts(self, values: Any) -> tuple[Number, ...]:
        return tuple(map(self.amount, items(values)))

    def grid(self, grid: Any) -> tuple[tuple[Number, ...], ...]:
        reels = json_values.reels_of(grid, self.dialect.board_order == "rows")
        return tuple(tuple(map(number, reel)) for reel in reels)

    def wilds(self, wilds: Any) -> ev.PlacedNumbers:
        return tuple((self.position(wild), number(record(wild).get("mult", 1))) for wild in items(wilds))

    def multipliers(self, cells: Any) -> ev.PlacedNumbers:
        return tuple((self.position(cell), number(record(cell)["multiplier"])) for cell in items(cells))

    def prizes(self, cells: Any) -> ev.PlacedNumbers:
        return tuple((self.position(cell), self.amount(record(cell)["prize"])) for cell in items(cells))

    def splits(self, cells: Any) -> tuple[tuple[Position, int], ...]:
        return tuple((self.position(cell), _split(record(cell)["split"])) for cell in items(cells))

    def marks(self, marks: Any) -> tuple[ev.Mark, ...]:
        return tuple(
            ev.Mark(
                json_values.whole(mark["at"]),
                json_values.text(mark["label"]),
                json_values.text(mark["symbol"]),
            )
            for mark in map(record, items(marks))
        )


def _split(value: Any) -> int:
    count = json_values.whole(value)
    if not 1 <= count <= limits.SPLIT:
        raise ValueError(f"a cell must count as 1 to {limits.SPLIT} symbols")
    return count


@functools.lru_cache(maxsize=4096)
def in_bets(hundredths: Number) -> Number:
    return simplest(Fraction(hundredths, 100))
