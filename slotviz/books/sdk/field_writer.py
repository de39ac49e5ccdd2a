"""Writing the values in a book's events, in the SDK's dialect: padded boards, and amounts in hundredths."""

from slotviz.amounts import Number, to_json
from slotviz.books.json_values import Json
from slotviz.game.board import Board, Cell, Position
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import GameInfo

_TOP_ROW = 1  # row 0 is the padding


class FieldWriter:
    """Of one book."""

    def __init__(self, game: GameInfo) -> None:
        self.game = game
        self.board: Board = ()  # the last one that was written whole
        self.top_padding: list[Json] = []  # each reel's hidden top symbol, as it stands in the book

    def cell(self, cell: Cell) -> Json:
        written: Json = {"name": cell.symbol}
        role = self.game.role_of(cell.symbol)
        if role in ("wild", "scatter"):
            written[role] = True
        if cell.multiplier is not None:
            written["multiplier"] = to_json(cell.multiplier)
        if cell.prize is not None:
            written["prize"] = self.amount(cell.prize)
        if cell.layers:
            written["layers"] = cell.layers
        if cell.was:
            written["was"] = cell.was
        if cell.size > 1:
            written["size"] = cell.size
        if cell.split > 1:
            written["split"] = cell.split
        if cell.group:
            written["group"] = cell.group
        return written

    def new_cells(self, cells: ev.PlacedCells) -> list[Json]:
        return [self.position(at) | {"symbol": self.cell(cell)} for at, cell in cells]

    def position(self, at: Position) -> Json:
        reel, row = at
        return {"reel": reel, "row": row + _TOP_ROW}

    def positions(self, positions: ev.Positions) -> list[Json]:
        return [self.position(at) for at in positions]

    def moves(self, moves: ev.Moves) -> list[Json]:
        return [{"from": self.position(start), "to": self.position(end)} for start, end in moves]

    def amount(self, amount: Number) -> int | float:
        return to_json(amount * 100)

    def amounts(self, amounts: tuple[Number, ...]) -> list[int | float]:
        return [self.amount(amount) for amount in amounts]

    def grid(self, grid: tuple[tuple[Number, ...], ...]) -> list[list[int | float]]:
        return [[to_json(value) for value in reel] for reel in grid]

    def wilds(self, wilds: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"mult": to_json(value)} for at, value in wilds]

    def multipliers(self, multipliers: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"multiplier": to_json(value)} for at, value in multipliers]

    def prizes(self, prizes: ev.PlacedNumbers) -> list[Json]:
        return [self.position(at) | {"prize": self.amount(value)} for at, value in prizes]

    def multipliers_and_prizes(self, values: tuple[ev.PlacedNumbers, ev.PlacedNumbers]) -> list[Json]:
        multipliers, prizes = values
        return self.multipliers(multipliers) + self.prizes(prizes)

    def splits(self, counts: tuple[tuple[Position, int], ...]) -> list[Json]:
        return [self.position(at) | {"split": count} for at, count in counts]

    def marks(self, marks: tuple[ev.Mark, ...]) -> list[Json]:
        return [mark._asdict() for mark in marks]
