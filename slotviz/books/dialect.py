"""Telling from the evidence how a studio counts rows and payouts."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.books import raw
from slotviz.books.raw import MALFORMED, Json
from slotviz.words import counted

_WILD_NAMES = frozenset({"W", "WD", "WILD"})
_SCATTER_NAMES = frozenset({"S", "SC", "SCAT", "SCATTER"})
_CHANGE_THE_BOARD = frozenset({"tumbleBoard", "newExpandingWilds", "setCells", "symbolTurnsWild"})


@dataclass(frozen=True)
class Overrides:
    padding: bool | None = None
    row_offset: int | None = None
    payout_unit: Literal["hundredths", "bets"] | None = None
    board_order: Literal["reels", "rows"] | None = None


class Finding(NamedTuple):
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
    findings: tuple[Finding, ...] = field(default=(), compare=False, repr=False)


class Reading(NamedTuple):
    """A way to look a position up: in which order the board is listed, and what to add to the row."""

    order: str
    shift: int


_READINGS = [Reading(order, shift) for order in ("reels", "rows") for shift in (0, 1, -1)]


class Evidence:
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
        self.fresh_wins: list[tuple[dict[str, list[list[str]]], str, list[tuple[int, int]]]] = []
        self.rows_used: list[tuple[dict[str, list[list[str]]], set[tuple[int, int]]]] = []
        for seen, book in enumerate(books):
            with suppress(*MALFORMED):
                self._study(book)
            if self.header or (seen >= 100 and len(self.fresh_wins) >= 60):
                break

    def _study(self, book: Json) -> None:
        self.header = self.header or book.get("slotviz")
        boards: dict[str, list[list[str]]] = {}
        fresh, totals = False, dict[str, Number]()
        for event in book["events"]:
            kind = raw.event_type(event)
            self.event_types.add(str(event["name"] if event.get("mapped") else kind))
            if kind in ("reveal", "setBoard"):
                shaped = "board" in event and not raw.is_flat(event["board"])
                boards, fresh = self._study_board(event["board"]) if shaped else {}, True
            elif kind == "winInfo" and boards and all("symbol" in win for win in event.get("wins") or [{}]):
                wins = [
                    (raw.symbol_name(w["symbol"]), list(map(raw.reel_and_row, w["positions"])))
                    for w in event["wins"]
                ]
                self.ways_to_pay.update(map(raw.way_to_pay, event["wins"]))
                self.rows_used.append((boards, {at for _, positions in wins for at in positions}))
                self.fresh_wins += [(boards, *win) for win in wins if fresh]
                totals["wins"] = totals.get("wins", 0) + sum(raw.number(win["win"]) for win in event["wins"])
            elif kind == "newStickySymbols" and boards and self.prize_symbol:
                self.fresh_wins.append(
                    (boards, self.prize_symbol, list(map(raw.reel_and_row, event["newPrizes"])))
                )
            elif kind in ("finalWin", "setTotalWin"):
                totals[kind] = raw.number(event["amount"])
            elif kind == "freeSpinTrigger" and event.get("positions"):
                self.trigger_sizes.add(len(event["positions"]))
            fresh = fresh and kind not in _CHANGE_THE_BOARD
            self.tumbles |= kind == "tumbleBoard"
        total = totals.get("finalWin") or totals.get("setTotalWin") or totals.get("wins")
        if total and (payout := raw.number(book["payoutMultiplier"])):
            for unit, scale in (("hundredths", 1), ("bets", 100)):
                self.units[unit] += 0.5 < payout * scale / total < 2

    def _study_board(self, board: Any) -> dict[str, list[list[str]]]:
        for cell in (cell for line in board for cell in line if cell is not None):
            name = raw.symbol_name(cell)
            if isinstance(cell, dict) and "prize" in cell:
                self.prize_symbol = name
            flags = [
                role for role in ("wild", "scatter") if isinstance(cell, dict) and cell.get(role) is True
            ]
            by_name = (
                "wild" if name.upper() in _WILD_NAMES else "scatter" if name.upper() in _SCATTER_NAMES else ""
            )
            self.roles[name] = flags[0] if flags else self.roles.get(name, by_name or "regular")
        names = [[cell if cell is None else raw.symbol_name(cell) for cell in line] for line in board]
        boards = {order: raw.reels_of(names, order == "rows") for order in ("reels", "rows")}
        for order, reels in boards.items():
            self.shapes[order].add(tuple(map(len, reels)))
        return boards

    def _held(self, reading: Reading) -> Iterable[tuple[str, str | None]]:
        """For each highlighted cell, the winning symbol and what the cell holds."""
        for boards, symbol, positions in self.fresh_wins:
            board = boards[reading.order]
            for reel, row in positions:
                on_board = 0 <= reel < len(board) and 0 <= row + reading.shift < len(board[reel])
                yield symbol, board[reel][row + reading.shift] if on_board else None

    def fit(self, reading: Reading) -> int:
        return sum(
            held == symbol or self.roles.get(held or "") == "wild" for symbol, held in self._held(reading)
        )

    def unflagged_wilds(self, reading: Reading) -> set[str]:
        """Symbols that keep standing in for several others and never win as themselves."""
        stand_ins = Counter((held, symbol) for symbol, held in self._held(reading) if held and held != symbol)
        winners = {symbol for _, symbol, _ in self.fresh_wins}
        variety = Counter(held for held, _ in stand_ins)
        return {held for held, others in variety.items() if others >= 3 and held not in winners}

    def edge_use(self, reading: Reading) -> tuple[float, float]:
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


def _untold(what: str, value: str, flag: str) -> Finding:
    return Finding(
        what, value, f"cannot be told from this file, so assumed; set it with {flag}", certain=False
    )


def detect(
    evidence: Evidence, given: Overrides, config_rows: tuple[int, ...] = ()
) -> tuple[Dialect, Reading]:
    if evidence.header and given == Overrides():
        return Dialect(findings=(Finding("dialect", "slotviz's own", "the books say so"),)), _READINGS[0]
    readings = [reading for reading in _READINGS if given.board_order in (None, reading.order)]
    if given.padding is not None and given.row_offset is not None:
        readings = [Reading(order, given.padding - given.row_offset) for order, _ in readings[::3]]
    fits = {reading: evidence.fit(reading) for reading in readings}
    best = max(fits, key=fits.__getitem__)
    cells = sum(len(positions) for _, _, positions in evidence.fresh_wins)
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
        told = Finding(what, value, proof if chosen is None else f"set by {flag}")
        findings.append(told if clear or chosen is not None else _untold(what, value, flag))
    unit, unit_finding = _payout_unit(evidence, given)
    return Dialect(padding, offset, unit, best.order, (*findings, unit_finding)), best


def _padding(
    evidence: Evidence, given: Overrides, reading: Reading, rows: tuple[int, ...]
) -> tuple[bool, Finding]:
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
    else:
        return True, _untold("padding", "yes", "--padding")
    return padded, Finding("padding", "yes" if padded else "no", why)


def _payout_unit(evidence: Evidence, given: Overrides) -> tuple[str, Finding]:
    if given.payout_unit:
        return given.payout_unit, Finding("payout unit", given.payout_unit, "set by --payout-unit")
    hundredths, bets = evidence.units["hundredths"], evidence.units["bets"]
    if hundredths == bets:
        return "hundredths", _untold("payout unit", "hundredths", "--payout-unit")
    unit = "bets" if bets > hundredths else "hundredths"
    return unit, Finding(
        "payout unit", unit, f"by the totals in {counted(max(hundredths, bets), 'winning book')}"
    )
