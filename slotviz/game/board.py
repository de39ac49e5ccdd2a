"""Cells, boards and their one-line notation."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product, zip_longest
from typing import NamedTuple

from slotviz import limits
from slotviz.amounts import Number, simplest, to_json
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.values import Invalid, number_in, parse_factor


class Cell(NamedTuple):
    symbol: str
    multiplier: Number | None = None
    prize: Number | None = None
    layers: int = 0
    was: str | None = None  # the symbol that it was before it turned wild
    size: int = 1  # of the giant symbol that it is part of
    split: int = 1  # how many of its symbol it counts as
    group: int = 0  # cells with the same number share one multiplier, which counts once in a win. 0 is none.
    spot: Number | None = None  # while wins are counted, the part of its multiplier that is its position's

    def __str__(self) -> str:
        text = self.symbol
        if self.multiplier is not None:
            text += f"*{to_json(self.multiplier)}"
        if self.prize is not None:
            text += f"={to_json(self.prize)}"
        return text

    def turned_into(self, wild: str) -> "Cell":
        return self._replace(symbol=wild, was=self.symbol)


Position = tuple[int, int]  # reel and row, from 0
Board = tuple[tuple[Cell, ...], ...]  # reels, each from the top
Pattern = tuple[tuple[Cell | None, ...], ...]  # a board with gaps


def cells_of(board: Board) -> Iterator[tuple[Position, Cell]]:
    return (((reel, row), cell) for reel, cells in enumerate(board) for row, cell in enumerate(cells))


def positions_of(board: Board, *symbols: str) -> tuple[Position, ...]:
    return tuple(
        [
            (reel, row)
            for reel, cells in enumerate(board)
            for row, cell in enumerate(cells)
            if cell.symbol in symbols
        ]
    )


def cell_at(board: Board, position: Position) -> Cell:
    return board[position[0]][position[1]]


def count_at(board: Board, positions: Iterable[Position]) -> int:
    """Returns how many symbols these cells count as."""
    return sum([board[reel][row].split for reel, row in positions])


def counts_by_reel(board: Board) -> list[int]:
    return [sum([cell.split for cell in cells]) for cells in board]


def once_a_group(board: Board, positions: Iterable[Position]) -> list[Position]:
    """Returns the cells whose multipliers count. Of those that share one, only the first does."""
    counted = []
    groups = set()
    for reel, row in positions:
        group = board[reel][row].group
        if not group or group not in groups:
            counted.append((reel, row))
            groups.add(group)
    return counted


def holds(board: Board, position: Position) -> bool:
    return 0 <= position[0] < len(board) and 0 <= position[1] < len(board[position[0]])


def changed(board: Board, positions: Iterable[Position], change: Callable[[Cell], Cell]) -> Board:
    reels = [list(cells) for cells in board]
    for reel, row in positions:
        reels[reel][row] = change(reels[reel][row])
    return tuple(map(tuple, reels))


def block_at(board: Board, corner: Position, reels: int, rows: int) -> list[Position]:
    """To the right and down, moved back where the board ends. A short reel may still lack some of its cells."""
    left = max(0, min(corner[0], len(board) - reels))
    top = max(0, min(corner[1], len(board[corner[0]]) - rows))
    return [at for at in product(range(left, left + reels), range(top, top + rows)) if holds(board, at)]


def centre_of(positions: Iterable[Position]) -> tuple[float, float]:
    cells = set(positions)
    return sum(reel for reel, _ in cells) / len(cells), sum(row for _, row in cells) / len(cells)


def match_symbol(name: str, symbols: Collection[str]) -> str | None:
    """The symbol that `name` means: in any letter case, where only one fits."""
    if name in symbols:
        return str(name)
    alike = [symbol for symbol in symbols if symbol.casefold() == name.casefold()]
    return alike[0] if len(alike) == 1 else None


def _rows(board: Pattern) -> list[list[str]]:
    return [["." if cell is None else str(cell) for cell in row] for row in zip_longest(*board)]


def format_board(board: Pattern) -> str:
    return " / ".join(" ".join(row) for row in _rows(board))


def draw_board(board: Board, marked: Collection[Position] = ()) -> list[str]:
    """The board as lines of text, with marked cells in brackets."""
    rows = _rows(board)
    width = max((len(text) for row in rows for text in row), default=0) + 2
    return [
        "".join(
            (f"[{text}]" if (reel, y) in marked else f" {text}").ljust(width) for reel, text in enumerate(row)
        ).rstrip()
        for y, row in enumerate(rows)
    ]


def parse_pattern(text: str, symbols: Collection[str], reels: int, what: str = "board") -> Pattern:
    lines = [line for line in text.replace("\n", "/").split("/") if line.strip()]
    if not 0 < len(lines) <= limits.ROWS:
        raise SlotvizError(
            f"{what}: needs 1 to {limits.ROWS} rows. Write them from the top, with '/' between rows."
        )
    rows = []
    for number, line in enumerate(lines, 1):
        words = line.split()
        if len(words) != reels:
            raise SlotvizError(
                f"{what}, row {number}: has {len(words)} cells, but the game has {reels} reels. "
                "Write one cell a reel, with spaces between them and '.' for none."
            )
        place = f"{what}, row {number}, reel"
        rows.append([_parse_cell(word, symbols, f"{place} {reel}") for reel, word in enumerate(words, 1)])
    return tuple(zip(*rows, strict=True))


def _parse_cell(word: str, symbols: Collection[str], place: str) -> Cell | None:
    if word == ".":
        return None
    before_star, _, after_star = word.partition("*")
    equals = ""
    prize = ""
    if before_star not in symbols or "=" in after_star:  # a symbol's own name may hold a "="
        word, equals, prize = word.partition("=")
    name, star, factor = word.replace("×", "*").partition("*")
    symbol = match_symbol(name, symbols)
    if symbol is None:
        raise SlotvizError(f"{place}: {quoted(name)} is not a symbol of this game. {nearest(name, symbols)}")
    try:
        multiplier = parse_factor(factor) if star else None
    except Invalid as error:
        raise SlotvizError(f"{place}: the multiplier {error}") from None
    try:
        return Cell(symbol, multiplier, simplest(number_in(0, above=True)(prize)) if equals else None)
    except Invalid as error:
        raise SlotvizError(f"{place}: the prize {error}") from None
