"""Reading a board, and changing its cells."""

from slotviz.engine.numba.arithmetic import combine
from slotviz.engine.numba.jit import (
    Record,
    but_lowest,
    inline,
    lowest,
    matching,
    mirrored,
    shift_down,
    wrapping,
)
from slotviz.engine.numba.records import MULTIPLIER

TOP_ROW = 0x0101010101010101
UPPER_ROWS = 0x7F7F7F7F7F7F7F7F


@inline
def byte_at(plane: Record, cell: int) -> int:
    return int(plane[cell >> 3] >> (cell & 7) * 8) & 255


@inline
def set_byte(plane: Record, cell: int, value: int) -> None:
    shift = (cell & 7) * 8
    plane[cell >> 3] = plane[cell >> 3] & ~(255 << shift) | value << shift


@inline
def set_bytes(plane: Record, cells: int, value: int) -> None:
    while cells:
        set_byte(plane, lowest(cells), value)
        cells = but_lowest(cells)


@inline
def put(s: Record, cell: int, symbol: int) -> None:
    """A symbol that carries nothing."""
    set_byte(s.symbols, cell, symbol)
    for kind in range(3):
        set_byte(s.carried[kind], cell, 0)


@inline
def value_at(s: Record, kind: int, cell: int) -> int:
    return int(s.numbers[byte_at(s.carried[kind], cell)])


@inline
def carrying(s: Record, kind: int) -> int:
    return ~matching(s.carried[kind], 0)


@inline
def showing(s: Record, symbols: int) -> int:
    """The cells that came in as any of these symbols, whether or not they have since turned wild."""
    cells = 0
    while symbols:
        cells |= matching(s.symbols, lowest(symbols))
        symbols = but_lowest(symbols)
    return cells


@inline
def first_reels(reels: int) -> int:
    return ~(-256 << (reels - 1) * 8) if reels else 0


@inline
def occupied(cells: int) -> int:
    """The top cell of each reel that holds any of these."""
    return shift_down(wrapping(UPPER_ROWS, cells & UPPER_ROWS, 1) | cells, 7) & TOP_ROW


@inline
def run_of(cells: int) -> int:
    """How many reels in a row, from the first, hold any of these cells."""
    return lowest(occupied(cells) ^ TOP_ROW) >> 3


@inline
def from_the_right(g: Record, cells: int) -> int:
    """With the last reel first. Twice over, it changes nothing."""
    return shift_down(mirrored(cells), 64 - g.reel_count * 8)


@inline
def above(cells: int) -> int:
    return shift_down(cells & ~TOP_ROW, 1)


@inline
def under(cells: int) -> int:
    return (cells & UPPER_ROWS) << 1


@inline
def beside(cells: int) -> int:
    """Those that share a side with any of these."""
    return above(cells) | under(cells) | cells << 8 | shift_down(cells, 8)


@inline
def block_at(g: Record, s: Record, corner: int, reels: int, rows: int) -> int:
    left = max(0, min(corner >> 3, g.reel_count - reels))
    height = s.heights[corner >> 3] + (g.top_cells >> (corner & 56) & 1)
    column = ~(-1 << rows) << max(0, min(corner & 7, height - rows)) & 255
    return int(wrapping(0, column, TOP_ROW & first_reels(min(reels, 8))) << left * 8 & s.cells)


@inline
def survey(g: Record, s: Record) -> None:
    """Finds the cells that have turned wild, those that are wild, and those with a multiplier."""
    turned = 0
    symbols = g.turning
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        if g.turns_after[symbol] <= s.turn_tumbles:
            turned |= matching(s.symbols, symbol)
    s.turned = turned
    s.wild = matching(s.symbols, lowest(g.wilds)) | showing(s, but_lowest(g.wilds)) | turned
    s.boosted = s.grid_cells | (carrying(s, MULTIPLIER) if g.carries else 0)


@inline
def naturals(g: Record, s: Record, symbol: int) -> int:
    cells = matching(s.symbols, symbol)
    return int(cells | s.turned if symbol == g.turn_into else cells & ~s.turned)


@inline
def members(g: Record, s: Record, symbol: int) -> int:
    """The cells that count towards a symbol: its own, and the wilds that stand for it."""
    cells = matching(s.symbols, symbol) & ~s.turned | s.wild
    barred = g.barred_wilds[symbol]
    while barred:
        cells &= ~naturals(g, s, lowest(barred))
        barred = but_lowest(barred)
    return int(cells)


@inline
def cell_multiplier(g: Record, s: Record, cell: int) -> int:
    own = value_at(s, MULTIPLIER, cell)
    position = s.grid[cell] if s.grid_cells else 0
    if position <= 1:
        return max(own, 1)
    return combine(s, own if own > 1 else 0, position, g.cells_combine)
