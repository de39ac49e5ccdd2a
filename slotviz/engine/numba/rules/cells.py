"""Which cells a rule acts on, and where they move, as in engine/python/rules/cells.py."""

from slotviz.engine.numba.arithmetic import nth
from slotviz.engine.numba.board import (
    TOP_ROW,
    above,
    beside,
    block_at,
    byte_at,
    occupied,
    set_byte,
    showing,
    under,
)
from slotviz.engine.numba.jit import (
    Record,
    but_lowest,
    called,
    count,
    inline,
    lowest,
    matching,
    shift_down,
    wrapping,
)
from slotviz.engine.numba.records import Word
from slotviz.engine.numba.rules.expressions import code_of, next_ticket, value


@inline
def named(g: Record, s: Record, symbols: int, variables: int) -> int:
    """The cells that show any of the symbols, or one that a listed variable holds."""
    while variables and g.code[variables] >= 0:
        symbols |= 1 << code_of(g, s.variables[g.code[variables]]) & ~1
        variables += 1
    return showing(s, symbols)


@inline
def whole_reels(cells: int) -> int:
    return wrapping(0, occupied(cells), 255)


@inline
def at_random(s: Record, cells: int) -> int:
    return nth(cells, next_ticket(s) * count(cells) >> 32)


@inline
def choose(g: Record, s: Record, rule: int) -> int:
    cells = g.area[rule] & (
        named(g, s, g.symbols[rule], g.more_symbols[rule]) if g.symbols[rule] >= 0 else -1
    )
    if g.held[rule]:
        cells &= s.held if g.held[rule] > 0 else ~s.held
    if g.winning[rule]:
        cells &= s.winners if g.winning[rule] > 0 else ~s.winners
    return narrowed(g, s, rule, cells) if cells else 0


@called
def narrowed(g: Record, s: Record, rule: int, cells: int) -> int:
    allowed = ~(matching(s.symbols, 0) | named(g, s, g.never[rule], g.more_never[rule]))
    cells &= -1 if g.symbols[rule] >= 0 and g.spread[rule] else allowed
    if g.full[rule]:
        cells &= ~whole_reels(s.cells & ~cells)
    if cells and g.chance[rule]:
        odds = value(g, s, g.chance[rule])
        rest = cells
        while rest:
            cells ^= (next_ticket(s) >= odds) << lowest(rest)
            rest = but_lowest(rest)
    if cells and g.random[rule]:
        rest = cells
        for _ in range(min(count(cells), value(g, s, g.random[rule]) // g.unit)):
            rest ^= 1 << at_random(s, rest)
        cells ^= rest
    s.seeds = cells
    return spread(g, s, rule, cells) & allowed if g.spread[rule] else cells


@inline
def spread(g: Record, s: Record, rule: int, seeds: int) -> int:
    how = g.spread[rule]
    cells = 0
    if how == Word.REEL:
        return whole_reels(seeds)
    if how == Word.NEIGHBOURS:
        return seeds | beside(seeds)
    if how == Word.AROUND:
        cells = seeds | above(seeds) | under(seeds)
        return cells | cells << 8 | shift_down(cells, 8)
    while seeds:
        seed = lowest(seeds)
        seeds = but_lowest(seeds)
        cells |= (
            TOP_ROW << (seed & 7)
            if how == Word.ROW
            else block_at(g, s, seed, g.block_reels[rule], g.block_rows[rule])
        )
    return cells


@inline
def open_cells(g: Record, s: Record) -> int:
    return int(~(matching(s.symbols, 0) | g.top_cells))


@inline
def swap_bytes(plane: Record, one: int, other: int) -> None:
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
def walk(g: Record, s: Record, direction: int) -> None:
    usable = open_cells(g, s)
    rest = s.chosen = s.chosen & usable
    s.seeds = 0
    while rest:
        cell = (
            nth(rest, count(rest) - 1) if direction == Word.RIGHT or direction == Word.DOWN else lowest(rest)
        )
        rest ^= 1 << cell
        sides = next_to(cell, direction) & usable
        free = sides & ~(s.chosen | s.held)
        if free:
            to = at_random(s, free) if direction == Word.RANDOM else lowest(free)
            swap_bytes(s.symbols, cell, to)
            for kind in range(3):
                swap_bytes(s.carried[kind], cell, to)
            pair = 1 << cell | 1 << to
            s.chosen, s.held, s.winners = s.chosen ^ pair, swapped(s.held, pair), swapped(s.winners, pair)
            s.changed |= 1 << to
        elif not sides and direction != Word.RANDOM:
            s.chosen = s.chosen & ~(1 << cell)
            s.held = s.held & ~(1 << cell)
