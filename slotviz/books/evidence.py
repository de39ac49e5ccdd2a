"""What a sample of books shows of their dialect and their game, before any of them can be read as a round."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json, items, record
from slotviz.books.mapping.format import Mapping
from slotviz.books.mapping.translate import BookEvent, translated_events
from slotviz.books.sdk import unknown_events
from slotviz.rounds.events import EVENT_TYPES

_WILD_NAME = re.compile(r"W[DXL]?\d*|W_.*|.*WILD.*")
_SCATTER_NAME = re.compile(r"S|SC|SCAT|.*SCATTER.*")
_USUAL_CELL_KEYS = frozenset({"name", "id", "multiplier", "prize", "layers", "size", "reel", "row"})
_LEAVE_THE_BOARD_ALONE = frozenset(
    {"winInfo", "updateTumbleWin", "setTumbleWin", "setWin", "setTotalWin", "updateGlobalMult", "updateGrid"}
    | {"updateFreeSpin", "updateExpandingWilds", "updateMeter", "updateWays", "setMeter", "holdCells"}
)
# With this many books and wins, more would only take longer to say the same.
_ENOUGH_BOOKS = 100
_ENOUGH_WINS = 60
# A symbol that is seen in the wins of fewer others may be a mistake in the books, and no wild.
_FEWEST_SYMBOLS_A_WILD_STANDS_FOR = 3
# The two units are a hundred times apart, so a payout within this factor of the book's total tells which it is in.
_UNIT_TOLERANCE = 2

Place = tuple[int, int]  # a reel and a row, as the book counts them
Boards = dict[str, list[list[str]]]  # one board's symbols, in each order that it may be listed in


class RowLookup(NamedTuple):
    """A way to look a position up: in which order the board is listed, and what to add to the row."""

    order: str
    shift: int


class SeenWin(NamedTuple):
    boards: Boards
    symbol: str
    positions: list[Place]


def role_by_name(name: str) -> str:
    if _WILD_NAME.fullmatch(name.upper()):
        return "wild"
    if _SCATTER_NAME.fullmatch(name.upper()):
        return "scatter"
    return "regular"


class DialectEvidence:
    def __init__(self, books: Iterable[Json], mapping: Mapping) -> None:
        self.header: Any = None  # the `slotviz` key, if they are our own books
        self.event_types: set[str] = set()
        self.roles: dict[str, str] = {}
        self.ways_to_pay: Counter[str] = Counter()
        self.units: Counter[str] = Counter()  # how many books fit each unit of the payout
        self.shapes: dict[str, set[tuple[int, ...]]] = defaultdict(set)  # the reels' heights, by order
        self.tumbles = False
        self.prize_symbol = ""
        self.trigger_sizes: set[int] = set()
        self.fresh_wins: list[SeenWin] = []  # on a board as it landed
        self.later_wins: list[SeenWin] = []  # after an event that may have changed some cells
        self.rows_used: list[tuple[Boards, set[Place]]] = []
        self.rows_named: set[int] = set()  # by unknown events
        self.flagged: set[str] = set()  # symbols with a flag of the studio's own, such as bonus_scatter
        self.own_keys: dict[str, set[str]] = defaultdict(set)  # each symbol's own keys that hold a figure
        for seen, book in enumerate(books):
            with suppress(*MALFORMED):
                self._note_book(book, translated_events(items(book["events"]), mapping))
            has_enough = seen >= _ENOUGH_BOOKS and len(self.fresh_wins) + len(self.later_wins) >= _ENOUGH_WINS
            if self.header or has_enough:
                break

    def _note_book(self, book: Json, events: list[BookEvent]) -> None:
        self.header = self.header or book.get("slotviz")
        boards: Boards = {}
        is_fresh = False  # nothing can have changed the board since it landed
        has_tumbled = False
        totals: dict[str, Number] = defaultdict(int)  # by the type of event that gives it
        for given in events:
            event = record(given.fields)
            kind = json_values.event_type(event)
            self.event_types.add(kind)
            if kind == "reveal" or (kind == "setBoard" and not boards):
                boards = self._note_board(event)
                is_fresh = True
                has_tumbled = False
                continue
            if kind == "winInfo":
                wins = [record(win) for win in items(event.get("wins") or [])]
                totals[kind] += sum(json_values.number(win.get("win", 0)) for win in wins)
                counts_rows_as_the_rest = given.rule.row_offset is None
                if boards and counts_rows_as_the_rest:
                    seen_wins = self._note_wins(wins, boards)
                    if is_fresh:
                        self.fresh_wins += seen_wins
                    elif not has_tumbled:
                        self.later_wins += seen_wins
            elif kind in ("finalWin", "setTotalWin"):
                totals[kind] = json_values.number(event["amount"])
            elif kind == "tumbleBoard":
                has_tumbled = True
                self.tumbles = True
            else:
                self._note_other(kind, given, boards)
            if kind not in _LEAVE_THE_BOARD_ALONE:
                is_fresh = False
        self._note_payout(book, totals["finalWin"] or totals["setTotalWin"] or totals["winInfo"])

    def _note_other(self, kind: str, given: BookEvent, boards: Boards) -> None:
        event = given.fields
        if kind == "newStickySymbols" and boards and self.prize_symbol:
            self.fresh_wins.append(SeenWin(boards, self.prize_symbol, _places(event["newPrizes"])))
        elif kind == "freeSpinTrigger" and event.get("positions"):
            self.trigger_sizes.add(len(items(event["positions"])))
        elif kind == "setCells":
            for part in (event, *items(event.get("positions", []))):
                if isinstance(part, dict) and "symbol" in part:
                    self._note_cell(part["symbol"])
        elif kind not in EVENT_TYPES:
            spellings = [event, given.original] if given.is_mapped else [event]
            for fields in spellings:
                self.rows_named.update(row for _, row in unknown_events.places_in(fields))

    def _note_payout(self, book: Json, total_in_hundredths: Number) -> None:
        if not total_in_hundredths:
            return
        ratio = json_values.number(book["payoutMultiplier"]) / total_in_hundredths
        for unit, hundredths in (("hundredths", 1), ("bets", 100)):
            if 1 / _UNIT_TOLERANCE < ratio * hundredths < _UNIT_TOLERANCE:
                self.units[unit] += 1

    def _note_wins(self, wins: list[Json], boards: Boards) -> list[SeenWin]:
        """Returns those that name their symbol."""
        for win in wins:
            stated = record(win.get("meta", {})).get("pays")
            self.ways_to_pay[json_values.text(stated or json_values.way_to_pay(win))] += 1
        cells = [_places(win.get("positions") or []) for win in wins]
        self.rows_used.append((boards, {at for places in cells for at in places}))
        return [
            SeenWin(boards, json_values.symbol_name(win["symbol"]), places)
            for win, places in zip(wins, cells, strict=True)
            if win.get("symbol") is not None
        ]

    def _note_board(self, event: Json) -> Boards:
        if "board" not in event or json_values.is_flat(event["board"]):
            return {}
        names = []
        for line in items(event["board"]):
            names.append([None if cell is None else self._note_cell(cell) for cell in items(line)])
        boards = {order: json_values.reels_of(names, order == "rows") for order in ("reels", "rows")}
        for order, reels in boards.items():
            self.shapes[order].add(tuple(map(len, reels)))
        return boards

    def _note_cell(self, cell: Any) -> str:
        """Returns its symbol."""
        name = json_values.symbol_name(cell)
        if name not in self.roles:
            self.roles[name] = role_by_name(name)
        if not isinstance(cell, dict) or len(cell) == 1:
            return name
        if "prize" in cell:
            self.prize_symbol = name
        for key, value in cell.items():
            if value is True and (role := re.sub("^is_?", "", key.lower())) in ("wild", "scatter"):
                self.roles[name] = role
            elif key in _USUAL_CELL_KEYS:
                continue
            elif value is True:
                self.flagged.add(name)
            elif type(value) in (int, float) and value:
                self.own_keys[name].add(key)
        return name

    @property
    def wins(self) -> list[SeenWin]:
        return self.fresh_wins or self.later_wins

    @property
    def winning_cells(self) -> int:
        return sum(len(win.positions) for win in self.wins)

    def fit(self, lookup: RowLookup) -> int:
        """How many winning cells then hold their symbol or a wild."""
        cells = _symbols_under(self.wins, lookup)
        return sum(held == winner or self.roles.get(held or "") == "wild" for winner, held in cells)

    def unflagged_wilds(self, lookup: RowLookup) -> set[str]:
        """Symbols that keep standing in for several others and never win as themselves."""
        stands_for = defaultdict(set)
        for winner, held in _symbols_under(self.fresh_wins, lookup):
            if held and held != winner:
                stands_for[held].add(winner)
        winners = {win.symbol for win in self.fresh_wins}
        versatile = {
            held for held, others in stands_for.items() if len(others) >= _FEWEST_SYMBOLS_A_WILD_STANDS_FOR
        }
        return versatile - winners

    def use_of_end_rows(self, lookup: RowLookup) -> tuple[float, float]:
        """The share of winning cells in a reel's end rows, and the chance of none if those rows were visible."""
        cells = 0
        at_an_end = 0
        chance_of_none = 1.0
        for boards, positions in self.rows_used:
            board = boards[lookup.order]
            for reel, row in positions:
                height = len(board[reel]) if 0 <= reel < len(board) else 0
                if not height:
                    continue
                cells += 1
                if not 0 < row + lookup.shift < height - 1:
                    at_an_end += 1
                chance_of_none *= max(0, 1 - 2 / height)
        return at_an_end / max(cells, 1), chance_of_none


def _places(positions: Any) -> list[Place]:
    return [json_values.reel_and_row(position) for position in items(positions)]


def _symbols_under(wins: list[SeenWin], lookup: RowLookup) -> Iterator[tuple[str, str | None]]:
    """For each winning cell, the win's symbol and what the cell holds. That is None off the board."""
    for win in wins:
        board = win.boards[lookup.order]
        for reel, listed_row in win.positions:
            row = listed_row + lookup.shift
            is_on_board = 0 <= reel < len(board) and 0 <= row < len(board[reel])
            yield win.symbol, board[reel][row] if is_on_board else None
