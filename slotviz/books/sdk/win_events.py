"""Reading and writing the events that list wins, or multiply them all."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import get_args

from slotviz.amounts import Number, to_json
from slotviz.books import json_values
from slotviz.books.json_values import Json, items, number, record, text, whole
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.books.sdk.field_writer import FieldWriter
from slotviz.game.board import Board, Position, cell_at, cells_of, centre_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check

_WIN_KINDS = get_args(ev.WinKind)
_FEWEST_CELLS_IN_A_WIN = 3  # in nearly every game
_LARGEST_COUNT = 999  # far more cells than any board has, so a larger `kind` is something else
_SDK_WIN_KEYS = {"symbol", "win", "kind", "clusterSize", "positions", "meta"}
_SDK_META_KEYS = {
    "globalMult",
    "winWithoutMult",
    "lineIndex",
    "lineMultiplier",
    "clusterMult",
    "multiplier",
    "ways",
    "symbolMult",
}


def read_win_info(reader: FieldReader, fields: Json) -> ev.WinInfo:
    listed = fields.get("wins")
    if listed is None:
        listed = [{"win": fields["totalWin"]}]
        reader.flaw(Check.ODD_EVENT, "winInfo has no 'wins', so only its total is shown.")
    wins = tuple(_read_win(reader, record(win)) for win in items(listed))
    if fields.get("totalWin") is None:
        return ev.WinInfo(sum(win.amount for win in wins), wins)
    return ev.WinInfo(reader.amount(fields["totalWin"]), wins)


def _read_win(reader: FieldReader, fields: Json) -> ev.Win:
    amount = reader.amount(fields["win"])
    meta = record(fields.get("meta") or {})
    symbol = "" if fields.get("symbol") is None else json_values.symbol_name(fields["symbol"])
    cells = _winning_cells(reader, fields)
    overlay = _overlay(reader, meta)
    if reader.is_mapped:
        cells = cells or _cells_of_its_line(reader, fields, meta)
        if fields.get("shared"):
            symbol, cells = _share_of(reader, cells, symbol, overlay)
        else:
            symbol = symbol or _symbol_on(reader, cells)

    states_base = "winWithoutMult" in meta
    base = reader.amount(meta["winWithoutMult"]) if states_base else amount
    factor, chain = _multipliers(meta, base, amount)
    factors = () if factor == 1 else (factor,)
    way_groups = map(json_values.pair, items(meta.get("wayGroups", [])))
    return ev.Win(
        symbol,
        _way_to_pay(reader, symbol, fields, meta),
        _count(fields, cells),
        cells,
        amount,
        base=base,
        ways=whole(meta["ways"]) if "ways" in meta else None,
        line=whole(meta["lineIndex"]) if "lineIndex" in meta else None,
        span=text(meta.get("payRange", "")),
        factors=tuple(map(number, items(meta["cellMults"]))) if "cellMults" in meta else factors,
        combine=text(meta.get("combine", "add")),
        way_groups=tuple((number(value), whole(ways)) for value, ways in way_groups),
        chain=chain,
        overlay=overlay,
        states_base=states_base,
        unread=() if reader.is_mapped else _unread_figures(fields, meta),
    )


def _winning_cells(reader: FieldReader, fields: Json) -> ev.Positions:
    """A cell that is off the board is a fault, unless the board itself is not known."""
    named = items(fields.get("positions") or [])
    if reader.so_far.in_doubt or not reader.so_far.board:
        return reader.positions(named)
    return tuple(map(reader.position, named))


def _overlay(reader: FieldReader, meta: Json) -> Position | None:
    if not meta.get("overlay"):
        return None
    reel, row = json_values.reel_and_row(meta["overlay"])
    return reel, row - reader.row_offset


def _multipliers(meta: Json, base: Number, amount: Number) -> tuple[Number, Number]:
    """That of the win's own cells, and the global one."""
    own = number(meta.get("lineMultiplier") or meta.get("clusterMult") or 1)
    chain = number(meta.get("globalMult") or 1)
    overall = number(meta.get("multiplier") or 1)
    if base * own * chain != amount and base * overall == amount != base:
        return overall, 1  # the global one is stated, but not applied here
    return own, chain


def _count(fields: Json, cells: ev.Positions) -> int:
    for key in ("kind", "clusterSize"):
        count = json_values.count(fields[key]) if key in fields else None
        if count is not None and 0 <= count <= _LARGEST_COUNT:
            return count
    return len(set(cells))


def _way_to_pay(reader: FieldReader, symbol: str, fields: Json, meta: Json) -> ev.WinKind:
    stated: ev.WinKind = meta.get("pays", "")
    if stated in _WIN_KINDS:
        return stated
    if reader.game.role_of(symbol) == "scatter":
        return "scatter"
    return json_values.way_to_pay(fields)


def _unread_figures(win: Json, meta: Json) -> tuple[str, ...]:
    """The keys of a studio's own under which a win has a number that could multiply it."""
    own = [(key, win[key]) for key in win.keys() - _SDK_WIN_KEYS]
    own += [(f"meta.{key}", meta[key]) for key in meta.keys() - _SDK_META_KEYS]
    return tuple(sorted(key for key, value in own if type(value) in (int, float) and value not in (0, 1)))


def _cells_of_its_line(reader: FieldReader, fields: Json, meta: Json) -> ev.Positions:
    """A mapped win may give only its line and its length."""
    board = reader.so_far.board
    lines = reader.game.lines
    line = meta.get("lineIndex", 0)
    if not board or "kind" not in fields or line not in range(1, len(lines) + 1):
        return ()
    cells = tuple(enumerate(lines[int(line) - 1]))[: whole(fields["kind"])]
    return cells if all(holds(board, at) for at in cells) else ()


def _symbol_on(reader: FieldReader, cells: ev.Positions) -> str:
    """A mapped win may leave its symbol to its cells. Empty if they hold enough of several for each to win."""
    symbols = [cell_at(reader.so_far.board, at).symbol for at in dict.fromkeys(cells)]
    wilds = [symbol for symbol in symbols if reader.game.role_of(symbol) == "wild"]
    counts = Counter(symbol for symbol in symbols if symbol not in wilds).most_common()
    if not counts:
        return min(wilds, default="")
    commonest, _ = counts[0]
    _, count_of_rarest = counts[-1]
    if len(counts) > 1 and count_of_rarest + len(wilds) >= _FEWEST_CELLS_IN_A_WIN:
        return ""
    return commonest


def _share_of(
    reader: FieldReader, cells: ev.Positions, symbol: str, badge: Position | None
) -> tuple[str, ev.Positions]:
    """One win's symbol and cells, where several wins share one list. The cell under its badge may tell the symbol."""
    role_of = reader.game.role_of
    held = {at: cell_at(reader.so_far.board, at).symbol for at in cells}
    if not symbol and badge in held:
        symbol = held[badge]
    wilds = {name for name in held.values() if role_of(name) == "wild"}
    if not symbol or symbol in wilds:
        return "", cells
    return symbol, tuple(at for at in cells if held[at] == symbol or held[at] in wilds)


def read_board_multiplier(reader: FieldReader, fields: Json) -> ev.Event:
    about = fields["multInfo"]
    totals = fields["winInfo"]
    return ev.BoardMultiplierInfo(
        symbols=reader.multipliers(record(about)["positions"]),
        multiplier=number(record(totals)["boardMult"]),
        before=reader.amount(totals["tumbleWin"]),
        after=reader.amount(totals["totalWin"]),
        chain=number(about.get("chainMult", 1)),
        combine=text(about.get("combine", "add")),
    )


def write_win_info(writer: FieldWriter, event: ev.WinInfo) -> Json:
    overlays = overlays_of(event.wins, writer.board)
    wins = [_write_win(writer, win, overlay) for win, overlay in zip(event.wins, overlays, strict=True)]
    return {"totalWin": writer.amount(event.total), "wins": wins}


def _write_win(writer: FieldWriter, win: ev.Win, overlay: Position | None) -> Json:
    meta: Json = {
        "pays": win.kind,
        "globalMult": to_json(win.chain),
        "winWithoutMult": writer.amount(win.base),
    }
    if win.ways is not None:
        meta["ways"] = win.ways
    if win.line is not None:
        meta["lineIndex"] = win.line
    if overlay:
        meta["overlay"] = writer.position(overlay)
    if win.span:
        meta["payRange"] = win.span
    if win.factors:
        meta["cellMults"] = [to_json(factor) for factor in win.factors]
    if win.way_groups:
        meta["wayGroups"] = [[to_json(factor), ways] for factor, ways in win.way_groups]
    if win.combine != "add":
        meta["combine"] = win.combine
    count_key = "clusterSize" if win.kind == "cluster" else "kind"
    return {
        "symbol": win.symbol,
        count_key: win.count,
        "win": writer.amount(win.amount),
        "positions": writer.positions(win.positions),
        "meta": meta,
    }


def overlays_of(wins: Iterable[ev.Win], board: Board) -> Iterator[Position | None]:
    """The cell for each win's badge: its own, or else the free one nearest to its centre of mass."""
    taken: set[Position] = set()
    for win in wins:
        if win.overlay is None and win.positions and win.kind in ("anywhere", "cluster"):
            centre = centre_of(win.positions)
            cell = min((at for at, _ in cells_of(board)), key=lambda at: (at in taken, math.dist(at, centre)))
            taken.add(cell)
            yield cell
        else:
            yield win.overlay


def write_board_multiplier(writer: FieldWriter, event: ev.BoardMultiplierInfo) -> Json:
    return {
        "multInfo": {
            "positions": writer.multipliers(event.symbols),
            "chainMult": to_json(event.chain),
            "combine": event.combine,
        },
        "winInfo": {
            "tumbleWin": writer.amount(event.before),
            "totalWin": writer.amount(event.after),
            "boardMult": to_json(event.multiplier),
        },
    }
