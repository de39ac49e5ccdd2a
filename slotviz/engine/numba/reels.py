"""Landing a board and tumbling it, as in engine/python/reels.py."""

from slotviz.engine.numba.arithmetic import below, lottery, nth, ticket
from slotviz.engine.numba.board import (
    block_at,
    byte_at,
    count_at,
    put,
    reel_cells,
    reel_of,
    row_of,
    rows_of_top_reel,
    set_byte,
    set_bytes,
    showing,
    under,
)
from slotviz.engine.numba.jit import but_lowest, called, count, inline, lowest, shift_down
from slotviz.engine.numba.records import (
    CARRIED_KINDS,
    LAYERS,
    MULTIPLIER,
    PRIZE,
    REEL_SET_MASK,
    SIDE,
    SIFTED_MASK,
    STOP_MASK,
    GameTables,
    RoundRegisters,
    Table,
)
from slotviz.engine.rng import TOP_REEL, Channel

STOP = int(Channel.STOP)
HEIGHT = int(Channel.HEIGHT)
VALUE = int(Channel.VALUE)
LANDING_REEL = int(Channel.LANDING_REEL)
LANDING_STOP = int(Channel.LANDING_STOP)
LANDING_ROW = int(Channel.LANDING_ROW)
CELL_PRIZE = int(Channel.CELL_PRIZE)
TOP_STOP = int(Channel.TOP_STOP)


@inline
def show_reel(game: GameTables, state: RoundRegisters, reel_set: int, reel: int, stop: int) -> None:
    state.top[reel] = stop
    state.symbols[reel] = game.windows[reel_set, reel, stop] & state.visible[reel]


@inline
def set_heights(game: GameTables, state: RoundRegisters) -> None:
    ways = 1
    cells = 0
    key = state.key
    choices = game.row_choices
    top = game.top_cells
    for reel in range(SIDE):
        if reel < game.reel_count:
            rows = game.heights[reel] + (ticket(key, HEIGHT, reel) * choices >> 32)
            if state.held | game.height_lottery[reel]:
                rows = unusual_height(game, state, reel, rows)
            state.heights[reel] = rows
            state.visible[reel] = ~(-256 << (rows - 1) * 8)
            rows += top >> reel * 8 & 1
            ways *= rows
            cells = cells | ~(-1 << rows) << reel * 8
    state.ways = max(state.ways, ways)
    state.cells = cells


@called
def unusual_height(game: GameTables, state: RoundRegisters, reel: int, usual: int) -> int:
    if state.held & reel_cells(reel):
        return int(state.heights[reel])
    return (
        lottery(game, state, HEIGHT, reel, game.height_lottery[reel]) if game.height_lottery[reel] else usual
    )


@inline
def set_rows(state: RoundRegisters, reel: int, rows: int) -> None:
    state.rows[reel] = state.heights[reel] = rows
    state.visible[reel] = ~(-256 << (rows - 1) * 8)
    state.cells = state.cells & ~reel_cells(reel) | ~(-1 << rows) << reel * 8


@called
def lay_out_rows(game: GameTables, state: RoundRegisters) -> None:
    """Gives a grid that grows its heights. No row closes on a reel with a held cell."""
    for reel in range(game.reel_count):
        kept = state.heights[reel] if state.held & reel_cells(reel) else 0
        set_rows(state, reel, max(state.rows[reel], kept))


@called
def open_rows(game: GameTables, state: RoundRegisters, reel: int, rows: int) -> None:
    """Fills the new rows with the symbols that lay below the reel as it landed."""
    reel_set = state.reel_set & REEL_SET_MASK
    stop = (state.top[reel] + state.fallen[reel]) % game.strip_length[reel_set, reel]
    for row in range(state.heights[reel], rows):
        cell = reel * 8 + row
        put(state, cell, game.windows[reel_set, reel, stop] >> row * 8 & 255)
        draw_values(game, state, cell, cell_index(reel, row))
        cover(game, state, 1 << cell)
        state.changed |= 1 << cell
    set_rows(state, reel, rows)


@called
def count_ways(game: GameTables, state: RoundRegisters) -> None:
    ways = 1
    for reel in range(game.reel_count):
        ways *= count_at(game, state, state.cells & reel_cells(reel))
    state.ways = max(state.ways, ways)


@inline
def land(game: GameTables, state: RoundRegisters) -> None:
    if state.held:
        remember_board(state)
    if game.row_choices:
        set_heights(game, state)
    elif game.most_rows:
        lay_out_rows(game, state)
    key = state.key
    reel_set = state.reel_set & REEL_SET_MASK
    reels = game.reel_count
    drawn = game.sifts and not state.spins
    for reel in range(SIDE):  # a fixed count lets the compiler unroll it
        if reel < reels and drawn:
            show_reel(game, state, 0, reel, state.first_stops[reel, state.sifted & SIFTED_MASK] & STOP_MASK)
        elif reel < reels:
            show_reel(
                game,
                state,
                reel_set,
                reel,
                shift_down(ticket(key, STOP, reel) * game.strip_length[reel_set, reel], 32),
            )
    if game.land_count and not state.spins:
        land_bought_symbols(game, state)
    if game.carries:
        for reel in range(SIDE):
            state.carried[0, reel] = state.carried[1, reel] = state.carried[2, reel] = state.fallen[reel] = 0
        if game.top_cells | game.giants:
            land_odd_cells(game, state)
        dress(game, state, ~game.top_cells)
        if state.held:
            restore_held(state)
        if game.recounts_ways:
            count_ways(game, state)


@called
def remember_board(state: RoundRegisters) -> None:
    for reel in range(SIDE):
        state.old_symbols[reel] = state.symbols[reel]
        for kind in range(CARRIED_KINDS):
            state.old_carried[kind, reel] = state.carried[kind, reel]


@called
def restore_held(state: RoundRegisters) -> None:
    cells = state.held
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        set_byte(state.symbols, cell, byte_at(state.old_symbols, cell))
        for kind in range(CARRIED_KINDS):
            set_byte(state.carried[kind], cell, byte_at(state.old_carried[kind], cell))


@called
def land_odd_cells(game: GameTables, state: RoundRegisters) -> None:
    """The top reel and the giants."""
    state.slid_in = 0
    for reel in range(game.reel_count):
        state.symbols[reel] <<= rows_of_top_reel(game, reel) * 8
    slide(game, state, game.top_cells)
    giants = showing(state, game.giants) & ~state.held
    grown = 0
    while giants:
        cell = lowest(giants)
        symbol = byte_at(state.symbols, cell)
        block = block_at(game, state, cell, game.size[symbol], game.size[symbol])
        fits = not block & (grown | state.held)
        set_bytes(state.symbols, block if fits else 1 << cell, game.shown_as[symbol])
        grown |= block if fits else 0
        giants = but_lowest(giants) & ~grown


@called
def land_bought_symbols(game: GameTables, state: RoundRegisters) -> None:
    reels = game.land_reels
    for turn in range(game.land_count):
        reel = nth(reels, below(state, LANDING_REEL, turn, count(reels)))
        reels &= ~(1 << reel)
        stop = game.land_stops[reel, below(state, LANDING_STOP, reel, game.land_choices[reel])]
        row = below(state, LANDING_ROW, reel, state.heights[reel])
        show_reel(game, state, 0, reel, (stop - row) % game.strip_length[0, reel])


@inline
def draw_value(
    game: GameTables, state: RoundRegisters, cell: int, kind: int, channel: int, index: int
) -> None:
    table = game.value_lottery[2 if kind == PRIZE else state.free, byte_at(state.symbols, cell)]
    if table:
        set_byte(state.carried[kind], cell, lottery(game, state, channel, index, table))


@inline
def dress(game: GameTables, state: RoundRegisters, arrived: int) -> None:
    """Gives cells that have just come in their values and their layers."""
    cells = showing(state, game.valued) & arrived
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        offset = row_of(cell) - state.fallen[reel_of(cell)] - rows_of_top_reel(game, reel_of(cell))
        draw_values(game, state, cell, cell_index(reel_of(cell), offset))
    cover(game, state, arrived)


@inline
def cell_index(reel: int, offset: int) -> int:
    """As in engine/rng.py."""
    return (64 - offset) * 64 + reel


@inline
def draw_values(game: GameTables, state: RoundRegisters, cell: int, index: int) -> None:
    draw_value(game, state, cell, MULTIPLIER, VALUE, index)
    draw_value(game, state, cell, PRIZE, CELL_PRIZE, index)


@inline
def cover(game: GameTables, state: RoundRegisters, cells: int) -> None:
    if state.level:
        set_bytes(state.carried[LAYERS], showing(state, game.protected) & cells, state.level)


@inline
def fall(plane: Table, reel: int, moving: int, gone: int, arrival: int) -> None:
    """The bytes in `moving` go down a row over the one that is `gone`."""
    plane[reel] = plane[reel] & ~(moving | gone) | (plane[reel] & moving) << 8 | arrival


@inline
def fallen(cells: int, cell: int) -> int:
    """Where a set's cells are once this one has left."""
    higher = cells & ~(-1 << cell) & -1 << (cell & 56)
    return cells & ~(higher | 1 << cell) | higher << 1


@inline
def tumble(game: GameTables, state: RoundRegisters, leaving: int) -> None:
    reel_set = state.reel_set & REEL_SET_MASK
    rest = leaving & ~game.top_cells
    arrived = 0
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        reel = reel_of(cell)
        shift = row_of(cell) * 8
        stop = state.top[reel] - 1
        stop += (
            game.strip_length[reel_set, reel] & stop >> 63
        )  # -1 wraps round to the last stop, with no branch
        state.top[reel] = stop
        symbol = game.windows[reel_set, reel, stop] & 255
        if not game.carries:
            fall(state.symbols, reel, ~(-1 << shift), 255 << shift, symbol)
            continue
        top_rows = rows_of_top_reel(game, reel)
        moving = ~(-1 << shift) & -1 << top_rows * 8
        fall(state.symbols, reel, moving, 255 << shift, game.shown_as[symbol] << top_rows * 8)
        for kind in range(CARRIED_KINDS):
            fall(state.carried[kind], reel, moving, 255 << shift, 0)
        state.fallen[reel] += 1
        arrived |= under(arrived & reel_cells(reel))  # the earlier arrivals move down
        arrived |= 1 << reel * 8 + top_rows
        if game.has_rules:
            state.held = fallen(state.held, cell)
            state.winners = fallen(state.winners & ~game.top_cells, cell)
    if game.carries:
        dress(game, state, arrived)
        state.winners &= ~game.top_cells
        if leaving & game.top_cells:
            slide(game, state, leaving)


@called
def slide(game: GameTables, state: RoundRegisters, leaving: int) -> None:
    """The top reel's cells close up to the left, and new ones follow."""
    places = game.top_cells
    staying = game.top_cells & ~leaving
    while places:
        cell = lowest(places)
        places = but_lowest(places)
        if staying:
            set_byte(state.symbols, cell, byte_at(state.symbols, lowest(staying)))
            for kind in range(CARRIED_KINDS):
                set_byte(state.carried[kind], cell, byte_at(state.carried[kind], lowest(staying)))
            staying = but_lowest(staying)
        else:
            put(
                state,
                cell,
                game.top_strip[
                    (below(state, TOP_STOP, 0, game.top_length) + state.slid_in) % game.top_length
                ],
            )
            draw_values(game, state, cell, cell_index(TOP_REEL, -state.slid_in))
            cover(game, state, 1 << cell)
            state.slid_in += 1
