"""Which cells a rule acts on, and where they move, as in engine/python/rules/cells.py."""

from slotviz.engine.numba.arithmetic import nth
from slotviz.engine.numba.board import (
    TOP_ROW,
    above,
    beside,
    block_at,
    byte_at,
    occupied,
    row_of,
    set_byte,
    showing,
    under,
)
from slotviz.engine.numba.jit import (
    but_lowest,
    called,
    count,
    inline,
    lowest,
    matching,
    shift_down,
    wrapping,
)
from slotviz.engine.numba.records import (
    CARRIED_KINDS,
    GameTables,
    RoundRegisters,
    Table,
    Word,
)
from slotviz.engine.numba.rules.expressions import code_of, next_ticket, value


@inline
def named(game: GameTables, state: RoundRegisters, symbols: int, variables: int) -> int:
    """The cells that show any of the symbols, or one that a listed variable holds."""
    while variables and game.code[variables] >= 0:
        symbols |= 1 << code_of(game, state.variables[game.code[variables]]) & ~1
        variables += 1
    return showing(state, symbols)


@inline
def whole_reels(cells: int) -> int:
    return wrapping(0, occupied(cells), 255)


@inline
def all_round(cells: int) -> int:
    """Those that share a side or a corner with any of these."""
    above_or_under = above(cells) | under(cells)
    column = cells | above_or_under
    return above_or_under | column << 8 | shift_down(column, 8)


@inline
def at_random(state: RoundRegisters, cells: int) -> int:
    return nth(cells, next_ticket(state) * count(cells) >> 32)


@inline
def choose(game: GameTables, state: RoundRegisters, rule: int) -> int:
    cells: int = game.area[rule]
    if game.symbols[rule] >= 0:
        cells &= named(game, state, game.symbols[rule], game.more_symbols[rule])
    if game.held[rule]:
        cells &= state.held if game.held[rule] > 0 else ~state.held
    if game.winning[rule]:
        cells &= state.winners if game.winning[rule] > 0 else ~state.winners
    if game.marked[rule]:
        cells &= state.marked if game.marked[rule] > 0 else ~state.marked
    if cells and game.next_to[rule] >= 0:
        others = named(game, state, game.next_to[rule], game.more_next_to[rule])
        cells &= all_round(others) if game.corners[rule] else beside(others)
    return narrowed(game, state, rule, cells) if cells else 0


@called
def narrowed(game: GameTables, state: RoundRegisters, rule: int, cells: int) -> int:
    allowed = ~(matching(state.symbols, 0) | named(game, state, game.never[rule], game.more_never[rule]))
    spreads_from_symbols = (
        game.symbols[rule] >= 0 and game.spread[rule] != 0
    )  # even from those that it spares
    if not spreads_from_symbols:
        cells &= allowed
    if game.full[rule]:
        cells &= ~whole_reels(state.cells & ~cells)
    if cells and game.chance[rule]:
        odds = value(game, state, game.chance[rule])
        rest = cells
        while rest:
            if next_ticket(state) >= odds:
                cells ^= 1 << lowest(rest)
            rest = but_lowest(rest)
    if cells and game.random[rule]:
        rest = cells
        for _ in range(min(count(cells), value(game, state, game.random[rule]) // game.unit)):
            rest ^= 1 << at_random(state, rest)
        cells ^= rest
    state.seeds = cells
    return spread(game, state, rule, cells) & allowed if game.spread[rule] else cells


@inline
def spread(game: GameTables, state: RoundRegisters, rule: int, seeds: int) -> int:
    how = game.spread[rule]
    cells = 0
    if how == Word.REEL:
        return whole_reels(seeds)
    if how == Word.NEIGHBOURS:
        return seeds | beside(seeds)
    if how == Word.AROUND:
        return seeds | all_round(seeds)
    while seeds:
        seed = lowest(seeds)
        seeds = but_lowest(seeds)
        if how == Word.ROW:
            cells |= TOP_ROW << row_of(seed)
        else:
            cells |= block_at(game, state, seed, game.block_reels[rule], game.block_rows[rule])
    return cells


@inline
def open_cells(game: GameTables, state: RoundRegisters) -> int:
    return int(~(matching(state.symbols, 0) | game.top_cells))


@inline
def swap_bytes(plane: Table, one: int, other: int) -> None:
    first = byte_at(plane, one)
    set_byte(plane, one, byte_at(plane, other))
    set_byte(plane, other, first)


@inline
def swapped(cells: int, pair: int) -> int:
    return cells ^ pair if count(cells & pair) == 1 else cells


@inline
def next_to(cell: int, direction: int) -> int:
    if direction == Word.LEFT or direction == Word.RIGHT:
        return shift_down(1 << cell, 8) if direction == Word.LEFT else 1 << cell << 8
    if direction == Word.RANDOM:
        return beside(1 << cell)
    return above(1 << cell) if direction == Word.UP else under(1 << cell)


@called
def walk(game: GameTables, state: RoundRegisters, direction: int) -> None:
    usable = open_cells(game, state)
    rest = state.chosen = state.chosen & usable
    state.seeds = 0
    while rest:
        cell = (
            nth(rest, count(rest) - 1) if direction == Word.RIGHT or direction == Word.DOWN else lowest(rest)
        )
        rest ^= 1 << cell
        sides = next_to(cell, direction) & usable
        free = sides & ~(state.chosen | state.held)
        if free:
            to = at_random(state, free) if direction == Word.RANDOM else lowest(free)
            swap_bytes(state.symbols, cell, to)
            for kind in range(CARRIED_KINDS):
                swap_bytes(state.carried[kind], cell, to)
            pair = 1 << cell | 1 << to
            state.chosen ^= pair
            state.held = swapped(state.held, pair)
            state.winners = swapped(state.winners, pair)
            state.changed |= 1 << to
        elif not sides and direction != Word.RANDOM:
            state.chosen = state.chosen & ~(1 << cell)
            state.held = state.held & ~(1 << cell)
