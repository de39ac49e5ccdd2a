"""The values in a book's events, read in its dialect and against its board. Each kind in `shapes` is a method."""

import functools
from fractions import Fraction
from typing import Any

from slotviz import limits
from slotviz.amounts import Number, simplest, to_json
from slotviz.books import json_values
from slotviz.books.sdk.dialect import Dialect
from slotviz.game.board import Board, Cell, Position, holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw


class Misfit(Exception):
    """A well-formed event that does not fit the board."""

    def __init__(self, rule: str, message: str) -> None:
        super().__init__(message)
        self.rule = rule


class FieldReader:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect, self.index = dialect, 0
        self.board: Board = ()
        self.row_offset = dialect.row_offset  # of the event in hand
        self.flat = False  # the board was given as one row
        self.bare_cells: dict[str, Cell] = {}
        self.flaws: list[Flaw] = []

    def flaw(self, rule: str, message: str) -> None:
        self.flaws.append(Flaw(rule, self.index, message))

    def cell(self, cell: Any) -> Cell:
        if type(cell) is str and (bare := self.bare_cells.get(cell)):
            return bare
        if type(cell) is dict and len(cell) == 1 and (bare := self.bare_cells.get(cell.get("name", ""))):
            return bare
        name = json_values.symbol_name(cell)
        if not isinstance(cell, dict) or len(cell) == 1:
            return self.bare_cells.setdefault(name, Cell(name))
        multiplier, prize = cell.get("multiplier"), cell.get("prize")
        for key, kind in self.dialect.values:
            if type(value := cell.get(key)) in (int, float) and value:
                if kind == "multiplier":
                    multiplier = value
                else:
                    prize = to_json(json_values.number(value) * (100 if kind == "bets" else 1))
        return Cell(
            name,
            None if multiplier is None or isinstance(multiplier, bool) else json_values.number(multiplier),
            None if prize is None or isinstance(prize, bool) else self.amount(prize),
            max(0, json_values.whole(cell.get("layers", 0))),
            json_values.text(cell["was"]) if "was" in cell else None,
            size if type(size := cell.get("size")) is int and 1 < size <= limits.ROWS else 1,
        )

    def position(self, position: Any) -> Position:
        reel, row = json_values.reel_and_row(position)
        at = reel, 0 if self.flat else row - self.row_offset
        if not holds(self.board, at):
            raise Misfit(Check.OFF_BOARD, f"the position {{reel: {reel}, row: {row}}} is off the board")
        return at

    def positions(self, positions: Any) -> ev.Positions:
        """Cells that are only pointed at, so the round can do without those that are off the board."""
        found = []
        for position in (
            json_values.items(positions) if self.board else ()
        ):  # a bought bonus may open with its trigger
            try:
                found.append(self.position(position))
            except Misfit as error:
                self.flaw(error.rule, f"It plays on, but {error}.")
        return tuple(found)

    def amount(self, value: Any) -> Number:
        return in_bets(json_values.number(value))

    def amounts(self, values: Any) -> tuple[Number, ...]:
        return tuple(map(self.amount, json_values.items(values)))

    def texts(self, values: Any) -> tuple[str, ...]:
        return tuple(map(json_values.text, json_values.items(values)))

    def grid(self, grid: Any) -> tuple[tuple[Number, ...], ...]:
        reels = json_values.reels_of(grid, self.dialect.board_order == "rows")
        return tuple(tuple(map(json_values.number, reel)) for reel in reels)

    def wilds(self, wilds: Any) -> ev.PlacedNumbers:
        return tuple(
            (self.position(wild), json_values.number(wild.get("mult", 1)))
            for wild in json_values.items(wilds)
        )

    def prizes(self, prizes: Any) -> ev.PlacedNumbers:
        return tuple(
            (self.position(prize), self.amount(prize["prize"])) for prize in json_values.items(prizes)
        )

    def marks(self, marks: Any) -> tuple[ev.Mark, ...]:
        return tuple(
            ev.Mark(json_values.whole(m["at"]), json_values.text(m["label"]), json_values.text(m["symbol"]))
            for m in marks
        )

    number = staticmethod(json_values.number)
    whole = staticmethod(json_values.whole)
    text = staticmethod(json_values.text)


@functools.lru_cache(maxsize=4096)
def in_bets(hundredths: Number) -> Number:
    return simplest(Fraction(hundredths, 100))
