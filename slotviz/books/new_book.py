"""The helper with which an adapter writes its book."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from slotviz.books import json_values
from slotviz.books.decoder import Decoder
from slotviz.books.json_values import Json
from slotviz.books.mapping.translate import unmapped
from slotviz.books.sdk import unknown_events
from slotviz.books.sdk.dialect import Dialect
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.game.board import Board, Cell, cells_of
from slotviz.rounds.game_info import GameInfo


class At(NamedTuple):
    """A visible cell. Both count from 0."""

    reel: int
    row: int


Cells = Iterable[tuple[int, int]]


class NewBook:
    """A book that is written event by event, and knows its board. Amounts are in hundredths of the bet.

    `padding`, `row_offset` and `board_order` say how the SDK's events in it are spelt, as the flags of those names do.
    Each general event takes its `name` first, which its step shows.
    """

    def __init__(
        self, padding: bool = True, row_offset: int | None = None, board_order: str = "reels"
    ) -> None:
        self.events: list[Json] = []
        self.payout: float | None = None  # unless it is set, it is the old book's payoutMultiplier
        top_row = int(padding) if row_offset is None else row_offset
        self._dialect = Dialect(padding, top_row, board_order=board_order)
        self._decoder = Decoder(FieldReader(self._dialect, GameInfo("", "", ""), ours=True))

    @property
    def board(self) -> Board:
        """The visible cells so far, by reel and row. Each has a `symbol`, a `multiplier` and a `prize`."""
        return self._decoder.reader.so_far.board

    def cells(self, named: Any, first_row: int | None = None) -> list[At]:
        """Those in any part of an event, as `{reel, row}`, `{col, row}` or pairs. `first_row` numbers the top row."""
        top = self._dialect.row_offset if first_row is None else first_row
        return [At(reel, row - top) for reel, row in unknown_events.places_in({"cell": named})]

    def reel(self, reel: int) -> list[At]:
        return [At(reel, row) for row in range(len(self.board[reel]))]

    def find(self, *symbols: str) -> list[At]:
        return [At(*at) for at, cell in cells_of(self.board) if cell.symbol in symbols]

    def add(self, event: Mapping[str, Any] | None = None, **fields: Any) -> None:
        """An event of the SDK's, or any other, with some fields set anew. An `At` may stand for any position."""
        spelt = self._spelt({**(event or {}), **fields})
        if not isinstance(spelt.get("type"), str):
            raise ValueError("an event needs a 'type'")
        self.events.append(spelt)
        self._decoder.read_one(unmapped(len(self.events) - 1, spelt))

    def land(self, reveal: Mapping[str, Any], over: Mapping[tuple[int, int], Cell]) -> None:
        """A reveal whose board leaves out some cells, such as sticky wilds."""
        board = [list(cells) for cells in reveal["board"]]
        for (reel, row), cell in over.items():
            place = reel, row + self._dialect.padding
            outer, inner = place if self._dialect.board_order == "reels" else reversed(place)
            board[outer][inner] = _cell(cell)
        self.add(reveal, type="reveal", board=board)

    def set_cells(self, name: str, cells: Cells, to: str | Cell | Json, source: Cells = ()) -> None:
        """`to` may also be a symbol as the book spells it."""
        symbol = _cell(to) if isinstance(to, Cell) else to
        self.add(type="setCells", name=name, positions=_at(cells), symbol=symbol, source=_at(source))

    def remove_cells(self, name: str, cells: Cells, source: Cells = ()) -> None:
        """They stay empty until a tumble or a board fills them."""
        self.add(type="removeCells", name=name, positions=_at(cells), source=_at(source))

    def hold_cells(self, name: str, cells: Cells) -> None:
        self.add(type="holdCells", name=name, positions=_at(cells))

    def point(self, name: str, cells: Cells) -> None:
        self.add(type="pointAt", name=name, positions=_at(cells))

    def meter(self, name: str, value: float, of: float = 0) -> None:
        self.add(type="setMeter", name=name, value=value, of=of)

    def multiply(self, name: str, by: float) -> None:
        """The spin's win so far."""
        self.add(type="applyMultiplier", name=name, multiplier=by, scales=True)

    def collect(
        self, name: str, prizes: Mapping[tuple[int, int], float], by: float = 1, source: Cells = ()
    ) -> None:
        """Pays the cells' prizes, times a multiplier. `source` has the collector."""
        positions = [self._spelt(At(*at)) | {"prize": prize} for at, prize in prizes.items()]
        self.add(type="collectPrizes", name=name, positions=positions, multiplier=by, source=_at(source))

    def banner(self, name: str, text: str) -> None:
        self.add(type="showBanner", name=name, text=text)

    def as_json(self) -> Json:
        dialect = {key: getattr(self._dialect, key) for key in ("padding", "row_offset", "board_order")}
        payout = {} if self.payout is None else {"payoutMultiplier": self.payout}
        return {"events": self.events, json_values.ADAPTED: dialect} | payout

    def _spelt(self, value: Any) -> Any:
        if isinstance(value, At):
            return {"reel": value.reel, "row": value.row + self._dialect.row_offset}
        if isinstance(value, dict):
            return {key: self._spelt(part) for key, part in value.items()}
        return [self._spelt(part) for part in value] if isinstance(value, list | tuple) else value


def _at(cells: Cells) -> list[At]:
    return [At(*at) for at in cells]


def _cell(cell: Cell) -> Json:
    """A cell's prize is in bets."""
    spelt: Json = {"name": cell.symbol}
    if cell.multiplier:
        spelt["multiplier"] = float(cell.multiplier)
    if cell.prize:
        spelt["prize"] = float(cell.prize * 100)
    return spelt
