"""Telling from the evidence how a studio counts rows and payouts."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.sdk import unknown_events
from slotviz.rounds.events import EVENT_TYPES
from slotviz.words import counted

_WILD_NAME = re.compile(r"W[DXL]?\d*|W_.*|.*WILD.*")
_SCATTER_NAME = re.compile(r"S|SC|SCAT|.*SCATTER.*")
_CELL_KEYS = frozenset({"name", "id", "multiplier", "prize", "layers", "size", "reel", "row"})
_LEAVE_THE_BOARD = frozenset(
    {"winInfo", "updateTumbleWin", "setTumbleWin", "setWin", "setTotalWin", "updateGlobalMult", "updateGrid"}
    | {"updateFreeSpin", "updateExpandingWilds", "updateMeter", "updateWays", "setMeter", "holdCells"}
)


@dataclass(frozen=True)
class Overrides:
    padding: bool | None = None
    row_offset: int | None = None
    payout_unit: Literal["hundredths", "bets"] | None = None
    board_order: Literal["reels", "rows"] | None = None


class Detection(NamedTuple):
    what: str
    value: str
    why: str
    certain: bool = True

    def __str__(self) -> str:
        return f"{self.what}: {self.value} ({self.why})"


@dataclass(frozen=True)
class Dialect:
    padding: bool = True
    row_offset: int = 1  # the number that positions give the top visible row
    payout_unit: str = "hundredths"
    board_order: str = "reels"
    values: tuple[tuple[str, str], ...] = ()  # a studio's own keys for what a cell carries, and what each is
    findings: tuple[Detection, ...] = field(default=(), compare=False, repr=False)


class RowLookup(NamedTuple):
    """A way to look a position up: in which order the board is listed, and what to add to the row."""

    order: str
    shift: int


_READINGS = [RowLookup(order, shift) for order in ("reels", "rows") for shift in (0, 1, -1)]


Boards = dict[str, list[list[str]]]  # one board's symbols, in each order that it may be listed in
SeenWin = tuple[Boards, str, list[tuple[int, int]]]


def role_by_name(name: str) -> str:
    return (
        "wild"
        if _WILD_NAME.fullmatch(name.upper())
        else "scatter"
        if _SCATTER_NAME.fullmatch(name.upper())
        else "regular"
    )


class DialectEvidence:
    """What a sample of books says about their dialect and their game."""

    def __init__(self, books: Iterable[Json]) -> None:
        self.roles: dict[str, str] = {}
        self.ways_to_pay: Counter[str] = Counter()
        self.units: Counter[str] = Counter()
        self.shapes: dict[str, set[tuple[int, ...]]] = defaultdict(set)
        self.header: Json | None = None
        self.tumbles = False
        self.prize_symbol = ""
        self.event_types: set[str] = set()
        self.trigger_sizes: set[int] = set()
        self.fresh_wins: list[SeenWin] = []  # on a board as it landed
        self.later_wins: list[SeenWin] = []  # after an event that may have changed some cells
        self.rows_used: list[tuple[Boards, set[tuple[int, int]]]] = []
        self.rows_named: set[int] = set()  # by unknown events
        self.flagged: set[str] = set()  # symbols with a flag of the studio's own, such as bonus_scatter
        self.own_keys: dict[str, set[str]] = defaultdict(
            set
        )  # by symbol, the studio's keys that hold a figure
        for seen, book in enumerate(books):
            with suppress(*MALFORMED):
                self._study(book)
            if self.header or (seen >= 100 and len(self.fresh_wins + self.later_wins) >= 60):
                break

    def _study(self, book: Json) -> None:
        self.header = self.header or book.get("slotviz")
        boards: Boards = {}
        fresh, moved, totals = False, False, dict[str, Number]()
        for event in book["events"]:
            kind = json_values.event_type(event)
            self.event_types.add(kind)
            if kind == "reveal" or (kind == "setBoard" and not boards):
                shaped = "board" in event and not json_values.is_flat(event["board"])
                boards, fresh, moved = self._study_board(event["board"]) if shaped else {}, True, False
                continue
            if kind == "winInfo":
                wins = event.get("wins") or []
                totals["wins"] = totals.get("wins", 0) + sum(
                    json_values.number(win.get("win", 0)) for win in wins
                )
                if boards and getattr(event.get("rule"), "row_offset", None) is None:
                    self._study_wins(
                        wins, boards, self.fresh_wins if fresh else [] if moved else self.later_wins
                    )
            elif kind == "newStickySymbols" and boards and self.prize_symbol:
                self.fresh_wins.append(
                    (boards, self.prize_symbol, list(map(json_values.reel_and_row, event["newPrizes"])))
                )
            elif kind in ("finalWin", "setTotalWin"):
                totals[kind] = json_values.number(event["amount"])
            elif kind == "freeSpinTrigger" and event.get("positions"):
                self.trigger_sizes.add(len(event["positions"]))
            elif kind == "setCells":
                items = (event, *event.get("positions", ()))
                self._study_cells(
                    item["symbol"] for item in items if isinstance(item, dict) and "symbol" in item
                )
            elif kind not in EVENT_TYPES:
                self.rows_named.update(row for _, row in unknown_events.places_in(event))
            fresh, moved = fresh and kind in _LEAVE_THE_BOARD, moved or kind == "tumbleBoard"
            self.tumbles |= kind == "tumbleBoard"
        total = totals.get("finalWin") or totals.get("setTotalWin") or totals.get("wins")
        if total and (payout := json_values.number(book["payoutMultiplier"])):
            for unit, scale in (("hundredths", 1), ("bets", 100)):
                self.units[unit] += 0.5 < payout * scale / total < 2

    def _study_wins(self, wins: list[Json], boards: Boards, witnesses: list[SeenWin]) -> None:
        self.ways_to_pay.update(
            win.get("meta", {}).get("pays") or json_values.way_to_pay(win) for win in wins
        )
        lit = [
            (win.get("symbol"), list(map(json_values.reel_and_row, win.get("positions") or ())))
            for win in wins
        ]
        self.rows_used.append((boards, {at for _, positions in lit for at in positions}))
        witnesses += [
            (boards, json_values.symbol_name(symbol), cells) for symbol, cells in lit if symbol is not None
        ]

    def _study_cells(self, cells: Iterable[Any]) -> None:
        for cell in cells:
            name = json_values.symbol_name(cell)
            if name not in self.roles:
                self.roles[name] = role_by_name(name)
            if isinstance(cell, dict) and len(cell) > 1:
                self.prize_symbol = name if "prize" in cell else self.prize_symbol
                for key, flag in cell.items():
                    if flag is True and (role := re.sub("^is_?", "", key.lower())) in ("wild", "scatter"):
                        self.roles[name] = role
                    elif flag is True and key not in _CELL_KEYS:
                        self.flagged.add(name)
                    elif type(flag) in (int, float) and flag and key not in _CELL_KEYS:
                        self.own_keys[name].add(key)

    def _study_board(self, board: Any) -> Boards:
        self._study_cells(cell for line in board for cell in line if cell is not None)
        names = [[cell if cell is None else json_values.symbol_name(cell) for cell in line] for line in board]
        boards = {order: json_values.reels_of(names, order == "rows") for order in ("reels", "rows")}
        for order, reels in boards.items():
            self.shapes[order].add(tuple(map(len, reels)))
        return boards

    @property
    def wins(self) -> list[SeenWin]:
        return self.fresh_wins or self.later_wins

    def _held(self, reading: RowLookup, wins: list[SeenWin]) -> Iterable[tuple[str, str | None]]:
        """For each highlighted cell, the winning symbol and what the cell holds."""
        for boards, symbol, positions in wins:
            board = boards[reading.order]
            for reel, row in positions:
                on_board = 0 <= reel < len(board) and 0 <= row + reading.shift < len(board[reel])
                yield symbol, board[reel][row + reading.shift] if on_board else None

    def fit(self, reading: RowLookup) -> int:
        return sum(
            held == symbol or self.roles.get(held or "") == "wild"
            for symbol, held in self._held(reading, self.wins)
        )

    def unflagged_wilds(self, reading: RowLookup) -> set[str]:
        """Symbols that keep standing in for several others and never win as themselves."""
        stand_ins = {
            (held, symbol) for symbol, held in self._held(reading, self.fresh_wins) if held and held != symbol
        }
        winners = {symbol for _, symbol, _ in self.fresh_wins}
        variety = Counter(held for held, _ in stand_ins)
        return {held for held, others in variety.items() if others >= 3 and held not in winners}

    def edge_use(self, reading: RowLookup) -> tuple[float, float]:
        """The share of highlighted cells in a reel's end rows, and the chance of none if those rows were visible."""
        edges, cells, chance = 0, 0, 1.0
        for boards, positions in self.rows_used:
            board = boards[reading.order]
            for reel, row in positions:
                if 0 <= reel < len(board) and board[reel]:
                    cells += 1
                    edges += not 0 < row + reading.shift < len(board[reel]) - 1
                    chance *= max(0, 1 - 2 / len(board[reel]))
        return edges / max(cells, 1), chance


def _untold(what: str, value: str, flag: str) -> Detection:
    return Detection(
        what, value, f"cannot be told from this file, so assumed; set it with {flag}", certain=False
    )


def detect(
    evidence: DialectEvidence, given: Overrides, config_rows: tuple[int, ...] = ()
) -> tuple[Dialect, RowLookup]:
    if evidence.header and given == Overrides():
        return Dialect(findings=(Detection("dialect", "slotviz's own", "the books say so"),)), _READINGS[0]
    readings = [reading for reading in _READINGS if given.board_order in (None, reading.order)]
    if given.padding is not None and given.row_offset is not None:
        readings = [RowLookup(order, given.padding - given.row_offset) for order, _ in readings[::3]]
    fits = {reading: evidence.fit(reading) for reading in readings}
    best = max(fits, key=fits.__getitem__)
    cells = sum(len(positions) for _, _, positions in evidence.wins)
    clear = fits[best] * 2 > cells and sum(fit == fits[best] for fit in fits.values()) == 1
    best = best if clear else readings[0]
    proof = f"{fits[best]:,} of {cells:,} highlighted cells then hold their symbol or a wild"

    padding, padding_finding = _padding(evidence, given, best, config_rows)
    offset = padding - best.shift if given.row_offset is None else given.row_offset
    findings = [padding_finding]
    for what, value, flag, chosen in (
        ("row offset", str(offset), "--row-offset", given.row_offset),
        ("board order", f"a list of {best.order}", "--board-order", given.board_order),
    ):
        told = Detection(what, value, proof if chosen is None else f"set by {flag}")
        findings.append(told if clear or chosen is not None else _untold(what, value, flag))
    unit, unit_finding = _payout_unit(evidence, given)
    return Dialect(padding, offset, unit, best.order, findings=(*findings, unit_finding)), best


def _padding(
    evidence: DialectEvidence, given: Overrides, reading: RowLookup, rows: tuple[int, ...]
) -> tuple[bool, Detection]:
    shapes = evidence.shapes[reading.order]
    edges, chance = evidence.edge_use(reading)
    if given.padding is not None:
        padded, why = given.padding, "set by --padding"
    elif rows in shapes or tuple(height + 2 for height in rows) in shapes:
        padded, why = rows not in shapes, "by the rows in config_fe"
    elif any(min(shape, default=0) < 3 for shape in shapes):
        padded, why = False, "a reel has fewer than three symbols"
    elif edges > 0.08:
        padded, why = False, "wins use the first and last rows"
    elif chance < 0.02:
        padded, why = True, "wins keep off the first and last rows"
    elif shapes and len(evidence.rows_named) > max(map(max, filter(None, shapes)), default=0) - 2:
        padded, why = False, "events name more rows than a padded board would show"
    else:
        padded = not shapes or any(max(shape) > 4 for shape in shapes)  # or too few rows would be left
        return padded, _untold("padding", "yes" if padded else "no", "--padding")
    return padded, Detection("padding", "yes" if padded else "no", why)


def _payout_unit(evidence: DialectEvidence, given: Overrides) -> tuple[str, Detection]:
    if given.payout_unit:
        return given.payout_unit, Detection("payout unit", given.payout_unit, "set by --payout-unit")
    hundredths, bets = evidence.units["hundredths"], evidence.units["bets"]
    if hundredths == bets:
        return "hundredths", _untold("payout unit", "hundredths", "--payout-unit")
    unit = "bets" if bets > hundredths else "hundredths"
    return unit, Detection(
        "payout unit", unit, f"by the totals in {counted(max(hundredths, bets), 'winning book')}"
    )
