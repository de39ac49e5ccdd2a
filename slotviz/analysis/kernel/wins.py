"""The ways to pay."""

from slotviz.analysis.kernel.board import cell_multiplier, members, naturals
from slotviz.analysis.kernel.jit import (
    Record,
    but_lowest,
    count,
    inline,
    lowest,
    matching,
    shift_down,
    wrapping,
)
from slotviz.analysis.kernel.layout import ANYWHERE, CLUSTER, ROUND_WINS, WAYS
from slotviz.analysis.kernel.numbers import combine, times

TOP_ROW = 0x0101010101010101
UPPER_ROWS = 0x7F7F7F7F7F7F7F7F


@inline
def record(s: Record, symbol: int, size: int, amount: int, part: int) -> None:
    at = s.win_count
    if at == ROUND_WINS:
        s.hand_over = 1
        return
    s.win_symbol[at], s.win_size[at], s.win_amount[at], s.win_part[at] = symbol, size, amount, part
    s.win_count += 1


@inline
def multiplier_of(g: Record, s: Record, cells: int) -> int:
    found, cells = 0, cells & s.boosted
    while cells:
        factor = cell_multiplier(g, s, lowest(cells))
        cells = but_lowest(cells)
        if factor > 1:
            found = combine(s, found, factor, g.cells_multiply)
    return max(found, 1)


@inline
def pay(g: Record, s: Record, symbol: int, cells: int) -> None:
    amount = g.pays[symbol, count(cells)]
    if amount:
        factor = multiplier_of(g, s, cells)
        s.multiplier = max(s.multiplier, factor)
        s.winners |= cells
        record(s, symbol, count(cells), times(s, amount, factor), s.free)


@inline
def first_reels(reels: int) -> int:
    return ~(-256 << (reels - 1) * 8) if reels else 0


@inline
def run_of(cells: int) -> int:
    """How many reels in a row, from the first, hold any of these cells."""
    occupied = (wrapping(UPPER_ROWS, cells & UPPER_ROWS, 1) | cells) & ~UPPER_ROWS
    return lowest(~occupied & ~UPPER_ROWS) >> 3


@inline
def candidates(g: Record, s: Record, by_run: bool) -> int:
    """The symbols that may win. Most boards have none, and this loop has no branch to mispredict."""
    symbols = 0
    for symbol in range(1, g.last_payer + 1):
        cells = matching(s.symbols, symbol) | s.wild
        symbols |= ((run_of(cells) if by_run else count(cells)) >= g.fewest[symbol]) << symbol
    return symbols


@inline
def anywhere_win(g: Record, s: Record, symbol: int) -> None:
    all_wild = s.wild == ~matching(s.symbols, 0)
    if not all_wild and (naturals(g, s, symbol) or not g.needs_natural[symbol]):
        pay(g, s, symbol, members(g, s, symbol))


@inline
def ways_win(g: Record, s: Record, symbol: int) -> None:
    cells = members(g, s, symbol)
    run = run_of(cells)
    cells &= first_reels(run)
    if not g.pays[symbol, run] or not cells & naturals(g, s, symbol):
        return
    ways, bare_ways, added, multiplied, best = 1, 1, 0, 1, 0
    for reel in range(run):
        here = cells & 255 << reel * 8
        bare, factors, largest, boosted = count(here), 0, 1, here & s.boosted
        while boosted:
            factor = cell_multiplier(g, s, lowest(boosted))
            boosted = but_lowest(boosted)
            if factor > 1:
                bare, factors, largest = bare - 1, factors + factor, max(largest, factor)
        if g.cells_multiply:
            multiplied = times(s, multiplied, bare + factors)
        else:
            added = times(s, added, count(here)) + times(s, ways, factors)
        ways, bare_ways = ways * count(here), bare_ways * bare
        if largest > 1:
            best = combine(s, best, largest, g.cells_multiply)
    s.multiplier = max(s.multiplier, best)
    s.winners |= cells
    weight = multiplied if g.cells_multiply else added + bare_ways
    record(s, symbol, run, times(s, g.pays[symbol, run], weight), s.free)


@inline
def cluster_wins(g: Record, s: Record, symbol: int) -> None:
    allowed, starts = members(g, s, symbol), naturals(g, s, symbol)
    while starts:
        cluster, grown = 0, 1 << lowest(starts)
        while grown != cluster:
            cluster = grown
            vertical = (cluster & UPPER_ROWS) << 1 | shift_down(cluster & ~TOP_ROW, 1)
            grown = (cluster | vertical | cluster << 8 | shift_down(cluster, 8)) & allowed
        starts &= ~cluster
        pay(g, s, symbol, cluster)


@inline
def line_wins(g: Record, s: Record, symbols: int) -> None:
    for number in range(g.line_count):
        line, rest = g.lines[number], symbols
        best_amount = best_symbol = best_cells = 0
        while rest:
            symbol = lowest(rest)
            rest = but_lowest(rest)
            cells = line & first_reels(lowest(line & ~members(g, s, symbol)) >> 3)
            amount = g.pays[symbol, count(cells)]
            if amount and (cells & naturals(g, s, symbol) or not g.needs_natural[symbol]):
                amount = times(s, amount, multiplier_of(g, s, cells))
                if amount > best_amount or (amount == best_amount and count(cells) > count(best_cells)):
                    best_amount, best_symbol, best_cells = amount, symbol, cells
        if best_amount:
            pay(g, s, best_symbol, best_cells)


@inline
def scatter_wins(g: Record, s: Record, symbols: int) -> None:
    while symbols:
        pay(g, s, lowest(symbols), matching(s.symbols, lowest(symbols)))
        symbols = but_lowest(symbols)


@inline
def board_wins(g: Record, s: Record) -> None:
    s.winners = 0
    symbols = candidates(g, s, False) if g.way_to_pay <= CLUSTER else candidates(g, s, True)
    if symbols and g.line_count:
        line_wins(g, s, symbols)
        symbols = 0
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        if g.way_to_pay == ANYWHERE:
            anywhere_win(g, s, symbol)
        elif g.way_to_pay == WAYS:
            ways_win(g, s, symbol)
        else:
            cluster_wins(g, s, symbol)
    scatter_wins(g, s, g.each_board_scatters)
