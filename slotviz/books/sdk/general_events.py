"""Reading the general events whose values may have to be worked out: from the board, the cells or the totals.

The others are read straight from their fields in `event_schema`. A reader gives None for an event that shows nothing.
"""

from contextlib import suppress
from typing import Any

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import Json, items, whole
from slotviz.books.sdk.field_reader import DoesNotFit, FieldReader
from slotviz.game.board import Cell, Position, cell_at, cells_of, positions_of
from slotviz.rounds import events as ev

Chosen = dict[Position, Json]  # each cell, with what the event says of it


def cause_of(fields: Json) -> str:
    return json_values.text(fields.get("name", ""))


def chosen_cells(reader: FieldReader, fields: Json, required: bool = True) -> Chosen:
    """By position, by reel, by row, or by the symbol that they hold."""
    board = reader.so_far.board
    if "positions" in fields:
        named = items(fields["positions"])
    elif "reels" in fields:
        named = [cell for reel in items(fields["reels"]) for cell in _cells_of_reel(reader, reel)]
    elif "rows" in fields:
        rows = fields["rows"] if isinstance(fields["rows"], list) else [fields["rows"]]
        named = [{"reel": reel, "row": row} for row in rows for reel in range(len(board))]
    elif "was" in fields:
        return dict.fromkeys(positions_of(board, json_values.symbol_name(fields["was"])), fields)
    elif required:
        raise KeyError("positions")
    else:
        named = []
    chosen = {}
    for cell in named:
        for at in reader.positions([cell]):
            chosen[at] = fields | cell if isinstance(cell, dict) else fields
    return chosen


def _cells_of_reel(reader: FieldReader, given: Any) -> list[Json]:
    about = given if isinstance(given, dict) else {"reel": given}
    reel = json_values.whole(about["reel"])
    board = reader.so_far.board
    # A reel that is off the board gets one cell, so that it is reported once.
    height = len(board[reel]) if 0 <= reel < len(board) else 1
    return [about | {"row": row + reader.row_offset} for row in range(height)]


def chosen_positions(reader: FieldReader, fields: Json) -> ev.Positions:
    return tuple(chosen_cells(reader, fields))


def sources(reader: FieldReader, fields: Json) -> ev.Positions:
    """The cells that bring it about. A reel that is named with a row grows from that cell."""
    named = fields.get("source")
    if not named:
        named = [reel for reel in items(fields.get("reels", [])) if isinstance(reel, dict) and "row" in reel]
    found = []
    for cell in items(named):
        with suppress(DoesNotFit):  # it may lie outside the board
            found.append(reader.position(cell))
    return tuple(found)


def new_cells(reader: FieldReader, fields: Json) -> ev.PlacedCells:
    return _new_cells(reader, chosen_cells(reader, fields))


def _new_cells(reader: FieldReader, chosen: Chosen) -> ev.PlacedCells:
    return tuple((at, _new_cell(reader, about)) for at, about in chosen.items())


def _new_cell(reader: FieldReader, about: Json) -> Cell:
    cell = reader.cell(about["symbol"])
    if multiplier := _figure(about, "multiplier"):
        cell = cell._replace(multiplier=multiplier)
    if _figure(about, "prize"):
        cell = cell._replace(prize=reader.amount(about["prize"]))
    return cell


def cell_values(reader: FieldReader, fields: Json) -> tuple[ev.PlacedNumbers, ev.PlacedNumbers]:
    """The cells that get a multiplier, and those that get a prize."""
    chosen = chosen_cells(reader, fields)
    if any("multiplier" not in about and "prize" not in about for about in chosen.values()):
        raise KeyError("multiplier' or 'prize")
    multipliers = []
    prizes = []
    for at, about in chosen.items():
        if multiplier := _figure(about, "multiplier"):
            multipliers.append((at, multiplier))
        # A studio's prize of 0 means none. Ours is a prize that a rule has taken away.
        if _figure(about, "prize") or (reader.ours and "prize" in about):
            prizes.append((at, reader.amount(about["prize"])))
    return tuple(multipliers), tuple(prizes)


def read_set_cells(reader: FieldReader, fields: Json) -> ev.Event | None:
    chosen = chosen_cells(reader, fields)
    if not chosen:
        return None
    cells = _new_cells(reader, chosen)
    old_symbols = {json_values.symbol_name(about.get("was", "")) for about in chosen.values()}
    was = old_symbols.pop() if len(old_symbols) == 1 else ""
    return ev.SetCells(cause_of(fields), cells, sources(reader, fields), was, reader.option(fields, "ahead"))


def read_give_values(reader: FieldReader, fields: Json) -> ev.Event | None:
    multipliers, prizes = cell_values(reader, fields)
    if not multipliers and not prizes:
        return None
    group = whole(fields.get("group", 0)) if reader.ours else 0
    return ev.GiveValues(cause_of(fields), multipliers, prizes, group)


def read_point_at(reader: FieldReader, fields: Json) -> ev.Event | None:
    cells = chosen_positions(reader, fields)
    if not cells and not reader.ours:  # in our books it may be all that tells that a rule fired
        return None
    return ev.PointAt(
        cause_of(fields), cells, won=fields.get("won") is True, skipped=fields.get("skipped") is True
    )


def read_set_meter(reader: FieldReader, fields: Json) -> ev.Event:
    cause = cause_of(fields)
    cells = tuple(chosen_cells(reader, fields, required=False))
    return ev.SetMeter(
        cause,
        meter=json_values.text(fields.get("meter") or reader.rule.text or cause),
        value=json_values.number(fields["value"]),
        end=_figure(fields, "of"),
        positions=cells,
        shows=json_values.text(fields.get("shows", "number")),
        symbol=json_values.text(fields.get("symbol", "")) if reader.ours else "",
        terms=json_values.numbers(fields.get("terms", [])) if reader.ours else (),
    )


def read_apply_multiplier(reader: FieldReader, fields: Json) -> ev.Event | None:
    factors = _factors(reader, fields.get("positions", []))
    multiplier = sum(value for _, value in factors)
    if "multiplier" in fields or not multiplier:
        multiplier = json_values.number(fields["multiplier"])

    scales = reader.option(fields, "scales")
    before: Number = 0
    after: Number = 0
    if scales or "before" in fields or "after" in fields:
        before = reader.amount(fields["before"]) if "before" in fields else reader.so_far.state().spin_win
        after = reader.amount(fields["after"]) if "after" in fields else before * multiplier

    changes_nothing = multiplier in (0, 1) and before == after
    if not changes_nothing:
        return ev.ApplyMultiplier(
            cause_of(fields), multiplier, before, after, factors, reader.option(fields, "lasts")
        )
    if scales or before:
        return None
    return ev.UpdateGlobalMult(1)  # a standing multiplier has gone


def _factors(reader: FieldReader, positions: Any) -> ev.PlacedNumbers:
    """Each cell's multiplier, from the event or else from the board."""
    factors = []
    for at, about in chosen_cells(reader, {"positions": positions}).items():
        if value := _figure(about, "multiplier") or cell_at(reader.so_far.board, at).multiplier:
            factors.append((at, value))
    return tuple(factors)


def read_collect_prizes(reader: FieldReader, fields: Json) -> ev.Event | None:
    board = reader.so_far.board
    collectors = sources(reader, fields)
    chosen = chosen_cells(reader, fields, required=False)
    if "positions" not in fields:
        chosen = {at: {} for at, cell in cells_of(board) if cell.prize and at not in collectors}
    prizes = []
    for at, about in chosen.items():
        prize = reader.amount(about["prize"]) if "prize" in about else cell_at(board, at).prize
        if prize:
            prizes.append((at, prize))

    multiplier = _figure(fields, "multiplier") or 1
    total = sum(prize for _, prize in prizes) * multiplier
    if "amount" in fields:
        total = reader.amount(fields["amount"])
    if not total:
        return None
    pays = not reader.option(fields, "paid_later")
    return ev.CollectPrizes(cause_of(fields), tuple(prizes), total, collectors, multiplier, pays)


def _figure(fields: Json, key: str) -> Number:
    """The number under a key, or 0 where there is none."""
    value = fields.get(key)
    return json_values.number(value) if json_values.is_figure(value) else 0
