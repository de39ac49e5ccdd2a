"""Landing a board and tumbling it."""

from slotviz.analysis.kernel.jit import Record, but_lowest, count, inline, lowest, matching
from slotviz.analysis.kernel.layout import SIDE
from slotviz.analysis.kernel.numbers import below, combine, lottery, ticket
from slotviz.engine.stream import Channel

STOP, HEIGHT, VALUE = int(Channel.STOP), int(Channel.HEIGHT), int(Channel.VALUE)
LANDING_REEL, LANDING_STOP = int(Channel.LANDING_REEL), int(Channel.LANDING_STOP)
LANDING_ROW = int(Channel.LANDING_ROW)


@inline
def byte_at(plane: Record, cell: int) -> int:
    return int(plane[cell >> 3] >> (cell & 7) * 8) & 255


@inline
def set_bytes(plane: Record, cells: int, value: int) -> None:
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        shift = (cell & 7) * 8
        plane[cell >> 3] = plane[cell >> 3] & ~(255 << shift) | value << shift


@inline
def showing(s: Record, symbols: int) -> int:
    """The cells that came in as any of these symbols, whether or not they have since turned wild."""
    cells = 0
    while symbols:
        cells |= matching(s.symbols, lowest(symbols))
        symbols = but_lowest(symbols)
    return cells


@inline
def show_reel(g: Record, s: Record, free: int, reel: int, stop: int) -> None:
    s.top[reel] = stop
    s.symbols[reel] = g.windows[free, reel, stop] & s.visible[reel]


@inline
def set_heights(g: Record, s: Record) -> None:
    ways = 1
    for reel in range(g.reel_count):
        rows = g.min_rows + below(s, HEIGHT, reel, g.row_choices) if g.row_choices else g.heights[reel]
        s.heights[reel], s.visible[reel], ways = rows, ~(-256 << (rows - 1) * 8), ways * rows
    s.ways = max(s.ways, ways)


@inline
def land(g: Record, s: Record) -> None:
    if g.row_choices:
        set_heights(g, s)
    key, free, reels = s.key, s.free & 1, g.reel_count
    for reel in range(SIDE):  # a fixed count lets the compiler unroll it
        if reel < reels:
            show_reel(g, s, free, reel, ticket(key, STOP, reel) * g.strip_length[free, reel] >> 32)
    if g.land_count and not free:
        land_bought_symbols(g, s)
    if g.valued | g.protected:
        for reel in range(SIDE):
            s.values[reel] = s.layers[reel] = s.fallen[reel] = 0
        dress(g, s, -1)


@inline
def land_bought_symbols(g: Record, s: Record) -> None:
    reels = g.land_reels
    for turn in range(g.land_count):
        later = reels
        for _ in range(below(s, LANDING_REEL, turn, count(reels))):
            later = but_lowest(later)
        reel = lowest(later)
        reels &= ~(1 << reel)
        stop = g.land_stops[reel, below(s, LANDING_STOP, reel, g.land_choices[reel])]
        row = below(s, LANDING_ROW, reel, s.heights[reel])
        show_reel(g, s, 0, reel, (stop - row) % g.strip_length[0, reel])


@inline
def dress(g: Record, s: Record, arrived: int) -> None:
    """Gives cells that have just come in their multipliers and their layers."""
    cells = showing(s, g.valued) & arrived
    while cells:
        cell = lowest(cells)
        cells = but_lowest(cells)
        reel, symbol = cell >> 3, byte_at(s.symbols, cell)
        offset = (cell & 7) - s.fallen[reel]
        row = lottery(s, VALUE, (64 - offset) * 64 + reel, g.value_ends[symbol])
        set_bytes(s.values, 1 << cell, g.value_codes[symbol, row])
    if s.level:
        set_bytes(s.layers, showing(s, g.protected) & arrived, s.level)


@inline
def fall(plane: Record, cell: int, arrival: int) -> None:
    """Takes one cell out; those above it move down a row and `arrival` comes in at the top."""
    reel, above = cell >> 3, ~(-1 << (cell & 7) * 8)
    plane[reel] = plane[reel] & ~above << 8 | (plane[reel] & above) << 8 | arrival


@inline
def tumble(g: Record, s: Record, leaving: int) -> None:
    arrived = 0
    while leaving:
        cell = lowest(leaving)
        leaving = but_lowest(leaving)
        reel = cell >> 3
        s.top[reel] = (s.top[reel] if s.top[reel] else g.strip_length[s.free, reel]) - 1
        fall(s.symbols, cell, g.windows[s.free, reel, s.top[reel]] & 255)
        if g.valued | g.protected:
            s.fallen[reel] += 1
            fall(s.values, cell, 0)
            fall(s.layers, cell, 0)
            arrived |= (arrived & 127 << reel * 8) << 1 | 1 << reel * 8
    if arrived:
        dress(g, s, arrived)


@inline
def survey(g: Record, s: Record) -> None:
    """Finds the cells that have turned wild, those that are wild, and those with a multiplier."""
    turned, symbols = 0, g.turning
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        if g.turns_after[symbol] <= s.turn_tumbles:
            turned |= matching(s.symbols, symbol)
    s.turned = turned
    s.wild = showing(s, g.wilds) | turned
    s.boosted = s.grid_cells | (~matching(s.values, 0) if g.valued else 0)


@inline
def naturals(g: Record, s: Record, symbol: int) -> int:
    cells = matching(s.symbols, symbol)
    return int(cells | s.turned if symbol == g.turn_into else cells & ~s.turned)


@inline
def members(g: Record, s: Record, symbol: int) -> int:
    """The cells that count towards a symbol: its own, and the wilds that stand for it."""
    cells, barred = matching(s.symbols, symbol) & ~s.turned | s.wild, g.barred_wilds[symbol]
    while barred:
        cells &= ~naturals(g, s, lowest(barred))
        barred = but_lowest(barred)
    return int(cells)


@inline
def cell_multiplier(g: Record, s: Record, cell: int) -> int:
    own, position = g.factors[byte_at(s.values, cell)], s.grid[cell] if s.grid_cells else 0
    if position <= 1:
        return int(own)
    return combine(s, own if own > 1 else 0, position, g.cells_multiply)
