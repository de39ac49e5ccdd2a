"""Reading the general events, which a mapping makes of a studio's own."""

from typing import Any

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import Json
from slotviz.books.sdk.core_events import CoreReader
from slotviz.books.sdk.field_reader import Misfit
from slotviz.game.board import Cell, Position, cell_at, cells_of, positions_of
from slotviz.rounds import events as ev

Chosen = dict[Position, Json]  # each cell, with what the event says of it


class GeneralReader(CoreReader):
    """A reader gives None for an event that has nothing to show."""

    def spin_win(self) -> Number:
        raise NotImplementedError

    def chosen(self, fields: Json, required: bool = True) -> Chosen:
        """By position, by reel, by row, or by the symbol that they hold."""
        if "positions" in fields:
            items = json_values.items(fields["positions"])
        elif "reels" in fields:
            items = [
                reel | {"row": row + self.row_offset}
                for reel in (
                    one if isinstance(one, dict) else {"reel": one}
                    for one in json_values.items(fields["reels"])
                )
                for row in range(len(self.board[reel["reel"]]) if 0 <= reel["reel"] < len(self.board) else 1)
            ]
        elif "rows" in fields:
            rows = fields["rows"] if isinstance(fields["rows"], list) else [fields["rows"]]
            items = [{"reel": reel, "row": row} for row in rows for reel in range(len(self.board))]
        elif "was" in fields:
            return dict.fromkeys(positions_of(self.board, json_values.symbol_name(fields["was"])), fields)
        elif required:
            raise KeyError("positions")
        else:
            items = []
        return {
            at: fields | (item if isinstance(item, dict) else {})
            for item in items
            for at in self.positions([item])
        }

    def sources(self, fields: Json) -> ev.Positions:
        seeds = [reel for reel in fields.get("reels", ()) if isinstance(reel, dict) and "row" in reel]
        found = []
        for item in fields.get("source") or seeds:
            try:
                found.append(self.position(item))
            except Misfit:  # it may lie outside the board
                continue
        return tuple(found)

    def option(self, fields: Json, name: str) -> bool:
        """From the mapping, or from the event if we or an adapter wrote it."""
        return bool(getattr(self.rule, name) or (self.ours and fields.get(name)))

    def set_board(self, fields: Json) -> ev.Event:
        board = self.read_board(fields["board"], self.rule.padding)[0]
        tumble = self.sequel(board, self.leaving(())) if self.gapped else None
        return tumble or ev.SetBoard(
            _cause(fields), board, self.above, self.positions(fields.get("changed", []))
        )

    def set_cells(self, fields: Json) -> ev.Event | None:
        chosen = self.chosen(fields)
        cells = tuple((at, self.new_cell(about)) for at, about in chosen.items())
        were = {json_values.symbol_name(about["was"]) if "was" in about else "" for about in chosen.values()}
        was = were.pop() if len(were) == 1 else ""
        return (
            ev.SetCells(_cause(fields), cells, self.sources(fields), was, self.option(fields, "ahead"))
            if cells
            else None
        )

    def new_cell(self, about: Json) -> Cell:
        cell = self.cell(about["symbol"])
        return cell._replace(
            multiplier=_figure(about, "multiplier") or cell.multiplier,
            prize=self.amount(about["prize"]) if _figure(about, "prize") else cell.prize,
        )

    def remove_cells(self, fields: Json) -> ev.Event | None:
        cells = tuple(self.chosen(fields))
        return ev.RemoveCells(_cause(fields), cells, self.sources(fields)) if cells else None

    def hold_cells(self, fields: Json) -> ev.Event | None:
        cells = tuple(self.chosen(fields))
        return ev.HoldCells(_cause(fields), cells, fields.get("release") is True) if cells else None

    def point_at(self, fields: Json) -> ev.Event | None:
        cells, flags = tuple(self.chosen(fields)), (fields.get(key) is True for key in ("won", "skipped"))
        return ev.PointAt(_cause(fields), cells, *flags) if cells or self.ours else None

    def move_cells(self, fields: Json) -> ev.Event | None:
        moves, displaced = self.moves(fields["moves"]), self.moves(fields.get("displaced", []))
        return ev.MoveCells(_cause(fields), moves, displaced) if moves else None

    def moves(self, listed: Any) -> ev.Moves:
        ends = (self.positions([move["from"], move["to"]]) for move in json_values.items(listed))
        return tuple((pair[0], pair[1]) for pair in ends if len(pair) == 2)

    def give_respins(self, fields: Json) -> ev.Event:
        title, cells = json_values.text(fields.get("title", "")), self.positions(fields["positions"])
        return ev.GiveRespins(_cause(fields), json_values.whole(fields["value"]), title, cells)

    def end_respins(self, fields: Json) -> ev.Event:
        return ev.EndRespins(_cause(fields), self.amount(fields.get("amount", 0)))

    def give_values(self, fields: Json) -> ev.Event | None:
        chosen = self.chosen(fields)
        if any("multiplier" not in about and "prize" not in about for about in chosen.values()):
            raise KeyError("multiplier' or 'prize")
        multipliers = tuple((at, by) for at, about in chosen.items() if (by := _figure(about, "multiplier")))
        prizes = tuple(
            (at, self.amount(about["prize"]))
            for at, about in chosen.items()
            if _figure(about, "prize") or (self.ours and "prize" in about)
        )
        return ev.GiveValues(_cause(fields), multipliers, prizes) if multipliers or prizes else None

    def set_meter(self, fields: Json) -> ev.Event:
        cause, cells = _cause(fields), tuple(self.chosen(fields, required=False))
        meter = json_values.text(fields.get("meter") or self.rule.text or cause)
        look = (
            json_values.text(fields.get("shows", "number")),
            json_values.text(fields.get("symbol", "")) if self.ours else "",
        )
        return ev.SetMeter(
            cause, meter, json_values.number(fields["value"]), _figure(fields, "of"), cells, *look
        )

    def apply_multiplier(self, fields: Json) -> ev.Event | None:
        chosen = self.chosen({key: fields[key] for key in fields.keys() & {"positions"}}, required=False)
        values = {
            at: _figure(about, "multiplier") or cell_at(self.board, at).multiplier
            for at, about in chosen.items()
        }
        factors = tuple((at, value) for at, value in values.items() if value)
        added = sum(value for _, value in factors)
        multiplier = (
            added if added and "multiplier" not in fields else json_values.number(fields["multiplier"])
        )
        before = after = self.amount(0)
        scales = self.option(fields, "scales")
        if scales or "before" in fields or "after" in fields:
            before = self.amount(fields["before"]) if "before" in fields else self.spin_win()
            after = self.amount(fields["after"]) if "after" in fields else before * multiplier
        if multiplier in (0, 1) and before == after:
            return None if scales or before else ev.UpdateGlobalMult(1)
        return ev.ApplyMultiplier(
            _cause(fields), multiplier, before, after, factors, self.option(fields, "lasts")
        )

    def collect_prizes(self, fields: Json) -> ev.Event | None:
        source, chosen = self.sources(fields), self.chosen(fields, required=False)
        if "positions" not in fields:
            chosen = {at: {} for at, cell in cells_of(self.board) if cell.prize and at not in source}
        values = {
            at: self.amount(about["prize"]) if "prize" in about else cell_at(self.board, at).prize
            for at, about in chosen.items()
        }
        prizes = tuple((at, prize) for at, prize in values.items() if prize)
        multiplier = _figure(fields, "multiplier") or 1
        total = (
            self.amount(fields["amount"]) if "amount" in fields else sum(p for _, p in prizes) * multiplier
        )
        pays = not self.option(fields, "paid_later")
        return ev.CollectPrizes(_cause(fields), prizes, total, source, multiplier, pays) if total else None

    def show_banner(self, fields: Json) -> ev.Event:
        return ev.ShowBanner(_cause(fields), json_values.text(fields["text"]))


def _cause(fields: Json) -> str:
    return json_values.text(fields.get("name", ""))


def _figure(fields: Json, key: str) -> Number:
    """0 where there is none."""
    value: Any = fields.get(key)
    return 0 if value is None or isinstance(value, bool) else json_values.number(value)
