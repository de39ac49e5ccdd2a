"""Reading a board, and changing its cells."""

from slotviz.engine.numba.arithmetic import combine
from slotviz.engine.numba.jit import (
    but_lowest,
    called,
    count,
    inline,
    lowest,
    matching,
    mirrored,
    shift_down,
    wrapping,
)
from slotviz.engine.numba.records import (
    CARRIED_KINDS,
    CELLS,
    LAYERS,
    MULTIPLIER,
    SPLIT_BITS,
    SPLIT_MASK,
    GameTables,
    RoundRegisters,
    Table,
)

TOP_ROW = 0x0101010101010101
UPPER_ROWS = 0x7F7F7F7F7F7F7F7F  # all but the eighth
WHOLE_REEL = 255


@inline
def reel_of(cell: int) -> int:
    return cell >> 3


@inline
def row_of(cell: int) -> int:
    return cell & 7


@inline
def reel_cells(reel: int) -> int:
    return WHOLE_REEL << reel * 8


@inline
def rows_of_top_reel(game: GameTables, reel: int) -> int:
    """1 if the top reel lies over this one, or else 0."""
    return game.top_cells >> reel * 8 & 1


@inline
def byte_at(plane: Table, cell: int) -> int:
    return int(plane[reel_of(cell)] >> row_of(cell) * 8) & 255


@inline
def set_byte(plane: Table, cell: int, value: int) -> None:
    shift = row_of(cell) * 8
    plane[reel_of(cell)] = plane[reel_of(cell)] & ~(255 << shift) | value << shift


@inline
def set_bytes(plane: Table, cells: int, value: int) -> None:
    while cells:
        set_byte(plane, lowest(cells), value)
        cells = but_lowest(cells)


@inline
def put(state: RoundRegisters, cell: int, symbol: int) -> None:
    """A symbol that carries nothing."""
    set_byte(state.symbols, cell, symbol)
    for kind in range(CARRIED_KINDS):
        set_byte(state.carried[kind], cell, 0)


@inline
def value_at(state: RoundRegisters, kind: int, cell: int) -> int:
    return int(state.numbers[byte_at(state.carried[kind], cell)])


@inline
def carrying(state: RoundRegisters, kind: int) -> int:
    """The cells that have a multiplier, a prize or layers."""
    return ~matching(state.carried[kind], 0)


@inline
def split_at(state: RoundRegisters, cell: int) -> int:
    return (byte_at(state.carried[LAYERS], cell) & SPLIT_MASK) + 1


@inline
def group_at(state: RoundRegisters, cell: int) -> int:
    return byte_at(state.carried[LAYERS], cell) >> SPLIT_BITS


@inline
def count_at(game: GameTables, state: RoundRegisters, cells: int) -> int:
    """How many symbols these cells count as."""
    return count_with_splits(state, cells) if game.splits else count(cells)


@called
def count_with_splits(state: RoundRegisters, cells: int) -> int:
    total = 0
    while cells:
        total += split_at(state, lowest(cells))
        cells = but_lowest(cells)
    if total > CELLS:  # the tables of pays and awards end there
        state.hand_over = 1
    return min(total, CELLS)


@inline
def count_of(game: GameTables, state: RoundRegisters, symbol: int) -> int:
    """How many of a symbol the board counts as having."""
    return count_at(game, state, matching(state.symbols, symbol))


@inline
def once_a_group(game: GameTables, state: RoundRegisters, cells: int) -> int:
    """The cells whose multipliers count. Of those that share one, only the first does."""
    return first_of_each_group(state, cells) if game.groups else cells


@called
def first_of_each_group(state: RoundRegisters, cells: int) -> int:
    groups = 0
    rest = cells
    while rest:
        group = group_at(state, lowest(rest))
        if group and groups >> group & 1:
            cells ^= 1 << lowest(rest)
        groups |= 1 << group
        rest = but_lowest(rest)
    return cells


@inline
def showing(state: RoundRegisters, symbols: int) -> int:
    """The cells that came in as any of these symbols, whether or not they have since turned wild."""
    cells = 0
    while symbols:
        cells |= matching(state.symbols, lowest(symbols))
        symbols = but_lowest(symbols)
    return cells


@inline
def first_reels(reels: int) -> int:
    """All the cells of so many reels, from the left."""
    return ~(-256 << (reels - 1) * 8) if reels else 0


@inline
def occupied(cells: int) -> int:
    """The top cell of each reel that holds any of these."""
    # Adding UPPER_ROWS carries into a reel's eighth bit if any of the other seven is set.
    return shift_down(wrapping(UPPER_ROWS, cells & UPPER_ROWS, 1) | cells, 7) & TOP_ROW


@inline
def run_of(cells: int) -> int:
    """How many reels in a row, from the first, hold any of these cells."""
    return lowest(occupied(cells) ^ TOP_ROW) >> 3


@inline
def from_the_right(game: GameTables, cells: int) -> int:
    """With the last reel first. Twice over, it changes nothing."""
    return shift_down(mirrored(cells), 64 - game.reel_count * 8)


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
def block_at(game: GameTables, state: RoundRegisters, corner: int, reels: int, rows: int) -> int:
    """The block with this top left corner, moved as far as it must be to lie on the board."""
    reel = reel_of(corner)
    left = max(0, min(reel, game.reel_count - reels))
    height = state.heights[reel] + rows_of_top_reel(game, reel)
    top = max(0, min(row_of(corner), height - rows))
    column = ~(-1 << rows) << top & WHOLE_REEL
    block = wrapping(0, column, TOP_ROW & first_reels(min(reels, 8)))  # the column, once on each reel
    return int(block << left * 8 & state.cells)


@inline
def survey(game: GameTables, state: RoundRegisters) -> None:
    """Finds the cells that have turned wild, those that are wild, and those with a multiplier."""
    turned = 0
    symbols = game.turning
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        if game.turns_after[symbol] <= state.turn_tumbles:
            turned |= matching(state.symbols, symbol)
    state.turned = turned
    state.wild = matching(state.symbols, lowest(game.wilds)) | showing(state, but_lowest(game.wilds)) | turned
    state.boosted = state.grid_cells | (carrying(state, MULTIPLIER) if game.carries else 0)


@inline
def naturals(game: GameTables, state: RoundRegisters, symbol: int) -> int:
    """The cells that now show the symbol itself."""
    cells = matching(state.symbols, symbol)
    return int(cells | state.turned if symbol == game.turn_into else cells & ~state.turned)


@inline
def members(game: GameTables, state: RoundRegisters, symbol: int) -> int:
    """The cells that count towards a symbol: its own, and the wilds that stand for it."""
    cells = matching(state.symbols, symbol) & ~state.turned | state.wild
    barred = game.barred_wilds[symbol]
    while barred:
        cells &= ~naturals(game, state, lowest(barred))
        barred = but_lowest(barred)
    return int(cells)


@inline
def cell_multiplier(game: GameTables, state: RoundRegisters, cell: int) -> int:
    own = value_at(state, MULTIPLIER, cell)
    position = state.grid[cell] if state.grid_cells else 0
    if position <= 1:
        return max(own, 1)
    return combine(state, own if own > 1 else 0, position, game.cells_combine)
