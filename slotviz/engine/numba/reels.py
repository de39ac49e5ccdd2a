"""Landing a board and tumbling it, as in engine/python/reels.py."""

from slotviz.engine.numba.arithmetic import below, lottery, nth, ticket
from slotviz.engine.numba.board import block_at, byte_at, put, set_byte, set_bytes, showing
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, lowest, shift_down
from slotviz.engine.numba.records import LAYERS, MULTIPLIER, PRIZE, SIDE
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
def show_reel(g: Record, s: Record, reel_set: int, reel: int, stop: int) -> None:
    s.top[reel] = stop
    s.symbols[reel] = g.windows[reel_set, reel, stop] & s.visible[reel]


@inline
def set_heights(g: Record, s: Record) -> None:
    ways = 1
    cells = 0
    key = s.key
    choices = g.row_choices
    top = g.top_cells
    for reel in range(SIDE):
        if reel < g.reel_count:
            rows = g.heights[reel] + (ticket(key, HEIGHT, reel) * choices >> 32)
            if s.held | g.height_lottery[reel]:
                rows = unusual_height(g, s, reel, rows)
            s.heights[reel] = rows
            s.visible[reel] = ~(-256 << (rows - 1) * 8)
            rows += top >> reel * 8 & 1
            ways = ways * rows
            cells = cells | ~(-1 << rows) << reel * 8
    s.ways = max(s.ways, ways)
    s.cells = cells


@called
def unusual_height(g: Record, s: Record, reel: int, usual: int) -> int:
    if s.held >> reel * 8 & 255:
        return int(s.heights[reel])
    return lottery(g, s, HEIGHT, reel, g.height_lottery[reel]) if g.height_lottery[reel] else usual


@inline
def land(g: Record, s: Record) -> None:
    if s.held:
        remember_board(s)
    if g.row_choices:
        set_heights(g, s)
    key = s.key
    reel_set = s.reel_set & 7
    reels = g.reel_count
    drawn = g.sifts and not s.spins
    for reel in range(SIDE):  # a fixed count lets the compiler unroll it
        if reel < reels and drawn:
            show_reel(g, s, 0, reel, s.first_stops[reel, s.sifted & 255] & 8191)
        elif reel < reels:
            show_reel(
                g, s, reel_set, reel, shift_down(ticket(key, STOP, reel) * g.strip_length[reel_set, reel], 32)
            )
    if g.land_count and not s.spins:
        land_bought_symbols(g, s)
    if g.carries:
        for reel in range(SIDE):
            s.carried[0, reel] = s.carried[1, reel] = s.carried[2, reel] = s.fallen[reel] = 0
        if g.top_cells | g.giants:
            land_odd_cells(g, s)
        dress(g, s, ~g.top_cells)
        if s.held:
            restore_held(s)


@called
def remember_board(s: Record) -> None:
    for reel in range(SIDE):
        s.old_symbols[reel] = s.symbols[reel]
        for kind in range(3):
            s.old_carried[kind, reel] = s.carried[kind, reel]


@called
def restore_held(s: Record) -> None:
    cells = s.held
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        set_byte(s.symbols, cell, byte_at(s.old_symbols, cell))
        for kind in range(3):
            set_byte(s.carried[kind], cell, byte_at(s.old_carried[kind], cell))


@called
def land_odd_cells(g: Record, s: Record) -> None:
    """The top reel and the giants."""
    s.slid_in = 0
    for reel in range(g.reel_count):
        s.symbols[reel] <<= (g.top_cells >> reel * 8 & 1) * 8
    slide(g, s, g.top_cells)
    giants = showing(s, g.giants) & ~s.held
    grown = 0
    while giants:
        cell = lowest(giants)
        symbol = byte_at(s.symbols, cell)
        block = block_at(g, s, cell, g.size[symbol], g.size[symbol])
        fits = not block & (grown | s.held)
        set_bytes(s.symbols, block if fits else 1 << cell, g.shown_as[symbol])
        grown |= block if fits else 0
        giants = but_lowest(giants) & ~grown


@called
def land_bought_symbols(g: Record, s: Record) -> None:
    reels = g.land_reels
    for turn in range(g.land_count):
        reel = nth(reels, below(s, LANDING_REEL, turn, count(reels)))
        reels &= ~(1 << reel)
        stop = g.land_stops[reel, below(s, LANDING_STOP, reel, g.land_choices[reel])]
        row = below(s, LANDING_ROW, reel, s.heights[reel])
        show_reel(g, s, 0, reel, (stop - row) % g.strip_length[0, reel])


@inline
def draw_value(g: Record, s: Record, cell: int, kind: int, channel: int, index: int) -> None:
    table = g.value_lottery[2 if kind == PRIZE else s.free, byte_at(s.symbols, cell)]
    if table:
        set_byte(s.carried[kind], cell, lottery(g, s, channel, index, table))


@inline
def dress(g: Record, s: Record, arrived: int) -> None:
    """Gives cells that have just come in their values and their layers."""
    cells = showing(s, g.valued) & arrived
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        offset = (cell & 7) - s.fallen[cell >> 3] - (g.top_cells >> (cell & 56) & 1)
        draw_values(g, s, cell, (64 - offset) * 64 + (cell >> 3))
    cover(g, s, arrived)


@inline
def draw_values(g: Record, s: Record, cell: int, index: int) -> None:
    draw_value(g, s, cell, MULTIPLIER, VALUE, index)
    draw_value(g, s, cell, PRIZE, CELL_PRIZE, index)


@inline
def cover(g: Record, s: Record, cells: int) -> None:
    if s.level:
        set_bytes(s.carried[LAYERS], showing(s, g.protected) & cells, s.level)


@inline
def fall(plane: Record, reel: int, moving: int, gone: int, arrival: int) -> None:
    """The bytes in `moving` go down a row over the one that is `gone`."""
    plane[reel] = plane[reel] & ~(moving | gone) | (plane[reel] & moving) << 8 | arrival


@inline
def fallen(cells: int, cell: int) -> int:
    """Where a set's cells are once this one has left."""
    higher = cells & ~(-1 << cell) & -1 << (cell & 56)
    return cells & ~(higher | 1 << cell) | higher << 1


@inline
def tumble(g: Record, s: Record, leaving: int) -> None:
    reel_set = s.reel_set & 7
    rest = leaving & ~g.top_cells
    arrived = 0
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        reel = cell >> 3
        shift = (cell & 7) * 8
        stop = s.top[reel] - 1
        stop = s.top[reel] = stop + (g.strip_length[reel_set, reel] & stop >> 63)
        symbol = g.windows[reel_set, reel, stop] & 255
        if not g.carries:
            fall(s.symbols, reel, ~(-1 << shift), 255 << shift, symbol)
            continue
        lid = g.top_cells >> reel * 8 & 1
        moving = ~(-1 << shift) & -1 << lid * 8
        fall(s.symbols, reel, moving, 255 << shift, g.shown_as[symbol] << lid * 8)
        for kind in range(3):
            fall(s.carried[kind], reel, moving, 255 << shift, 0)
        s.fallen[reel] += 1
        arrived |= (arrived & 127 << reel * 8) << 1 | 1 << reel * 8 + lid
        if g.has_rules:
            s.held, s.winners = fallen(s.held, cell), fallen(s.winners & ~g.top_cells, cell)
    if g.carries:
        dress(g, s, arrived)
        s.winners &= ~g.top_cells
        if leaving & g.top_cells:
            slide(g, s, leaving)


@called
def slide(g: Record, s: Record, leaving: int) -> None:
    """The top reel's cells close up to the left, and new ones follow."""
    places = g.top_cells
    staying = g.top_cells & ~leaving
    while places:
        cell = lowest(places)
        places = but_lowest(places)
        if staying:
            set_byte(s.symbols, cell, byte_at(s.symbols, lowest(staying)))
            for kind in range(3):
                set_byte(s.carried[kind], cell, byte_at(s.carried[kind], lowest(staying)))
            staying = but_lowest(staying)
        else:
            put(s, cell, g.top_strip[(below(s, TOP_STOP, 0, g.top_length) + s.slid_in) % g.top_length])
            draw_values(g, s, cell, (64 + s.slid_in) * 64 + TOP_REEL)
            cover(g, s, 1 << cell)
            s.slid_in += 1
