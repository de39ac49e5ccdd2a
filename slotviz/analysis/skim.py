"""A book's summary without building its round, which is several times quicker.

It takes only books that the decoder would read without a fault, and gives the same summary. Any other is left
to the decoder.
"""

import json
from fractions import Fraction
from typing import Any

import msgspec

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.header import with_header
from slotviz.books.reader import Reader
from slotviz.books.sdk import typed_records
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.field_reader import in_bets
from slotviz.rounds.events import EVENT_TYPES
from slotviz.rounds.summary import Part, Summary

# None of these pays, changes a reel's height or stops a round.
_IN_NO_SUMMARY = {
    "set_cells",
    "set_reels",
    "hold_cells",
    "give_values",
    "meter",
    "point",
    "banner",
    "unknown",
    "nothing",
}
_NO_META = typed_records.WinMeta()


class _Unusual(Exception):
    pass


class Skimmer:
    def __init__(self, reader: Reader) -> None:
        rules = reader.mapping.events
        self.dialect = reader.dialect
        self.blank = reader.blank
        self.usable = (
            not (reader.parse.fields or reader.parse.adapter) and self.dialect.board_order == "reels"
        )
        unknown = (
            name
            for name in reader.settled
            if name not in rules and json_values.event_type({"type": name}) not in EVENT_TYPES
        )
        idle = (name for name, listed in rules.items() if all(rule.does in _IN_NO_SUMMARY for rule in listed))
        only_ours = {name for name, shape in SHAPES.items() if not shape.is_read_in_any_book}
        self.parser = typed_records.parser({*unknown, *idle} - {"", "unknown", *only_ours}, rules)
        self.headers = {b""}  # of our own books, once they have been found sound
        self.offset = self.dialect.row_offset
        self.hidden_above = int(self.dialect.padding)  # cells of a reel; as many are hidden below
        self.heights: list[int] = []
        self.fresh: Any = None  # the board, until anything may have changed it
        self.readers = {
            "reveal": self.reveal,
            "winInfo": self.wins,
            "tumbleBoard": self.tumble,
            "boardMultiplierInfo": self.board_multiplier,
            "bonusMultiplier": self.bonus_multiplier,
            "bonusTier": lambda event, summary: summary.reach_tier(event.tier),
            "freeSpinTrigger": self.enter_free_spins,
            "updateFreeSpin": self.enter_free_spins,
            "freeSpinEnd": self.leave_free_spins,
            "freeSpinRetrigger": self.retrigger,
            "wincap": self.cap,
            "updateWays": lambda event, summary: summary.at_least("ways", event.ways),
            "newExpandingWilds": self.expand,
            "updateExpandingWilds": lambda event, summary: self.on_board(event.wilds),
            "newStickySymbols": lambda event, summary: self.on_board(event.prizes),
            "prizeWinInfo": self.prizes,
            "pickBonus": self.give_up,
        }
        self.kinds: dict[type, tuple[str, Any]] = {}

    def summary(self, line: bytes) -> Summary | None:
        try:
            return self.summarise(self.parser.decode(line)) if self.usable else None
        except (msgspec.DecodeError, _Unusual, *json_values.MALFORMED):
            return None

    def summarise(self, book: Any) -> Summary:
        if len(book.events) > limits.EVENTS_PER_ROUND:
            raise _Unusual
        if (header := bytes(book.slotviz)) not in self.headers:
            with_header(self.blank, json.loads(header))
            self.headers = {b"", header}
        summary = Summary()
        kinds = self.kinds
        self.heights = []
        self.fresh = None
        seen = summary.events
        for event in book.events:
            name, read = kinds.get(type(event)) or self.learn(event)
            seen.add(name)
            if read:
                read(event, summary)
        payout = json_values.number(book.payoutMultiplier)
        summary.fields["win"] = Fraction(payout) if self.dialect.payout_unit == "bets" else in_bets(payout)
        return summary

    def learn(self, event: Any) -> tuple[str, Any]:
        name = event.__struct_config__.tag
        read: Any = self.readers.get(name)
        if type(event).__name__ == "Other" or name == "symbolTurnsWild":
            read = self.lose_board
        return self.kinds.setdefault(type(event), (name, read))

    def enter_free_spins(self, event: Any, summary: Summary) -> None:
        summary.part = Part.FREE_SPINS

    def leave_free_spins(self, event: Any, summary: Summary) -> None:
        summary.part = Part.BASE_GAME

    def retrigger(self, event: Any, summary: Summary) -> None:
        summary.fields["retrigger"] += 1

    def cap(self, event: Any, summary: Summary) -> None:
        summary.fields["capped"] = 1

    def give_up(self, event: Any, summary: Summary) -> None:
        raise _Unusual

    def lose_board(self, event: Any, summary: Summary) -> None:
        self.fresh = None

    def on_board(self, cells: list[typed_records.At]) -> None:
        heights = self.heights
        top = self.offset
        for cell in cells:
            if not (0 <= cell.reel < len(heights) and 0 <= cell.row - top < heights[cell.reel]):
                raise _Unusual

    def reveal(self, event: typed_records.Reveal, summary: Summary) -> None:
        heights = [len(cells) - 2 * self.hidden_above for cells in event.board]
        self.heights = heights
        if len(heights) > limits.REELS or min(heights) < 1 or max(heights) > limits.ROWS:
            raise _Unusual
        self.fresh = event.board
        summary.land()

    def wins(self, event: typed_records.WinInfo, summary: Summary) -> None:
        summary.at_least("wins", len(event.wins))
        for win in event.wins:
            self.on_board(win.positions)
            count = win.kind if win.kind >= 0 else win.cluster_size
            count = count if count >= 0 else len({(at.reel, at.row) for at in win.positions})
            amount = json_values.number(win.win)
            meta = win.meta or _NO_META
            summary.pay(win.symbol, count, in_bets(amount))
            if meta.win_without_mult is not msgspec.UNSET and meta.win_without_mult != win.win:
                base = json_values.number(meta.win_without_mult)
                chain = json_values.number(meta.global_mult or 1)
                factor = json_values.number(meta.line_multiplier or meta.cluster_mult or 1)
                if (
                    base * factor * chain != amount
                    and base * json_values.number(meta.multiplier or 1) == amount
                ):
                    chain = 1
                summary.scaled(
                    amount, base, chain, json_values.number(meta.way_groups[0][0]) if meta.way_groups else 0
                )

    def tumble(self, event: typed_records.Tumble, summary: Summary) -> None:
        self.on_board(event.exploding_symbols)
        rows = [0] * len(self.heights)  # for each reel, a bit for each row that leaves
        for cell in event.exploding_symbols:
            rows[cell.reel] |= 1 << (cell.row - self.offset)
        if not rows or list(map(int.bit_count, rows)) != list(map(len, event.new_symbols)):
            raise _Unusual
        self.fresh = None
        summary.tumble()

    def board_multiplier(self, event: typed_records.BoardMultiplier, summary: Summary) -> None:
        self.on_board([*event.mult_info.positions])
        summary.multiply(json_values.number(event.win_info.board_mult))

    def bonus_multiplier(self, event: Any, summary: Summary) -> None:
        if event.after != event.before:
            summary.multiply(json_values.number(event.multiplier), event.left_out_symbols)

    def expand(self, event: Any, summary: Summary) -> None:
        self.on_board(event.wilds)
        self.fresh = None

    def prizes(self, event: Any, summary: Summary) -> None:
        self.on_board(event.prizes)
        if not event.prizes or self.fresh is None:
            raise _Unusual
        first = event.prizes[0]
        symbol = self.fresh[first.reel][first.row - self.offset + self.hidden_above]
        summary.pay(
            str(getattr(symbol, "name", symbol)), len(event.prizes), in_bets(json_values.number(event.total))
        )
