"""The ways to pay."""

from slotviz.engine.numba.arithmetic import combine, times
from slotviz.engine.numba.board import (
    above,
    beside,
    cell_multiplier,
    first_reels,
    from_the_right,
    members,
    naturals,
    run_of,
    under,
)
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, lowest, matching, shift_down
from slotviz.engine.numba.pay import record
from slotviz.engine.numba.records import Word


@inline
def boosted(g: Record, s: Record, symbol: int) -> int:
    return 0 if g.unmultiplied >> symbol & 1 else int(s.boosted)


@inline
def multiplier_of(g: Record, s: Record, symbol: int, cells: int) -> int:
    found = 0
    cells = cells & boosted(g, s, symbol)
    while cells:
        factor = cell_multiplier(g, s, lowest(cells))
        cells = but_lowest(cells)
        if factor > 1:
            found = combine(s, found, factor, g.cells_combine)
    return max(found, 1)


@inline
def pay(g: Record, s: Record, symbol: int, cells: int) -> None:
    amount = g.pays[symbol, count(cells)]
    if amount:
        if cells & s.boosted:
            factor = multiplier_of(g, s, symbol, cells)
            s.multiplier, amount = max(s.multiplier, factor), times(s, amount, factor)
        s.winners |= cells
        record(s, symbol, count(cells), amount, s.part)


@inline
def reach(g: Record, cells: int, way: int) -> int:
    """No win of these cells has a higher count."""
    if way == Word.ANYWHERE:
        return count(cells)
    if way == Word.CLUSTER:
        return count(cells) if hearts(cells) else min(count(cells), 4)
    return max(run_of(cells), run_of(from_the_right(g, cells))) if way == Word.BOTH else run_of(cells)


@inline
def hearts(cells: int) -> int:
    """A cluster of five or more has two cells that touch each other and one more each, or one that touches four."""
    up = above(cells)
    down = under(cells)
    left = shift_down(cells, 8)
    right = cells << 8
    joints = cells & (up & down | left & right | (up | down) & (left | right))
    return joints & (beside(joints) | up & down & left & right)


@inline
def candidates(g: Record, s: Record, way: int) -> int:
    """The symbols that may win. Most boards have none, and this loop has no branch to mispredict."""
    symbols = 0
    wild = s.wild
    for symbol in range(1, g.last_payer + 1):
        symbols |= (reach(g, matching(s.symbols, symbol) | wild, way) >= g.fewest[symbol]) << symbol
    return symbols


@inline
def anywhere_win(g: Record, s: Record, symbol: int) -> None:
    if s.wild != s.cells and (not g.needs_natural[symbol] or naturals(g, s, symbol)):
        pay(g, s, symbol, members(g, s, symbol))


@inline
def cluster_wins(g: Record, s: Record, symbol: int) -> None:
    allowed = members(g, s, symbol)
    own = naturals(g, s, symbol)
    starts = hearts(allowed) if g.fewest[symbol] >= 5 else own
    while starts:
        cluster = 0
        grown = 1 << lowest(starts)
        while grown != cluster:
            cluster = grown
            grown = (grown | beside(grown)) & allowed
        starts &= ~cluster
        if cluster & own:
            pay(g, s, symbol, cluster)


@inline
def ways_wins(g: Record, s: Record, symbol: int) -> None:
    cells = members(g, s, symbol)
    run = run_of(cells)
    for side in range(2 if g.both_ways and run < g.reel_count else 1):
        run = run_of(from_the_right(g, cells)) if side else run
        winning = cells & (from_the_right(g, first_reels(run)) if side else first_reels(run))
        if g.pays[symbol, run] and winning & naturals(g, s, symbol):
            s.winners |= winning
            weight = ways_of(winning) if not winning & boosted(g, s, symbol) else weighted_ways(g, s, winning)
            record(s, symbol, run, times(s, g.pays[symbol, run], weight), s.part)


@inline
def ways_of(cells: int) -> int:
    ways = 1
    for reel in range(8):
        ways *= max(1, count(cells & 255 << reel * 8))
    return ways


@called
def weighted_ways(g: Record, s: Record, cells: int) -> int:
    """Each way counts as often as its multiplier says."""
    ways = 1
    bare_ways = 1
    added = 0
    multiplied = 1
    best = 0
    for reel in range(g.reel_count):
        here = cells & 255 << reel * 8
        if not here:
            continue
        bare = count(here)
        factors = 0
        largest = 1
        rest = here & s.boosted
        while rest:
            factor = s.scratch[lowest(rest)] = cell_multiplier(g, s, lowest(rest))
            rest = but_lowest(rest)
            if factor > 1:
                bare = bare - 1
                factors = factors + factor
                largest = max(largest, factor)
        if g.cells_combine == Word.MULTIPLY:
            multiplied = times(s, multiplied, bare + factors)
        else:
            added = times(s, added, count(here)) + times(s, ways, factors)
        ways = ways * count(here)
        bare_ways = bare_ways * bare
        if largest > 1:
            best = combine(s, best, largest, g.cells_combine)
    s.multiplier = max(s.multiplier, best)
    if g.cells_combine == Word.MAX:
        return ways_by_largest(s, cells)
    return multiplied if g.cells_combine == Word.MULTIPLY else added + bare_ways


@inline
def ways_by_largest(s: Record, cells: int) -> int:
    """Takes away the cell with the largest multiplier, with the ways through it, until a reel has none left."""
    weight = 0
    while cells & s.boosted:
        rest = cells & s.boosted
        top = lowest(rest)
        while rest:
            top = lowest(rest) if s.scratch[lowest(rest)] > s.scratch[top] else top
            rest = but_lowest(rest)
        reel = 255 << (top & 56)
        weight += times(s, ways_of(cells & ~reel), s.scratch[top])
        cells &= ~(1 << top)
        if not cells & reel:
            return weight
    return weight + ways_of(cells)


@inline
def lines_reached(g: Record, s: Record, group: int, symbols: int, from_right: int) -> int:
    """Those of 64 lines on which any of the symbols runs far enough."""
    found = 0
    while symbols:
        symbol = lowest(symbols)
        lines = -1
        symbols = but_lowest(symbols)
        for step in range(g.fewest[symbol]):
            reel = g.reel_count - 1 - step if from_right else step
            lines &= g.lines_through[group, reel, s.members[symbol] >> reel * 8 & 255]
        found |= lines
    return found


@inline
def best_reading(g: Record, s: Record, line: int, symbols: int, from_right: int) -> tuple[int, int, int, int]:
    """Its amount, count, symbol and cells."""
    best = 0, 0, 0, 0
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        misses = line & ~s.members[symbol]
        cells = first_reels(lowest(from_the_right(g, misses) if from_right else misses) >> 3)
        cells = line & (from_the_right(g, cells) if from_right else cells)
        amount = g.pays[symbol, count(cells)] if misses or not from_right else 0
        if amount and (not g.needs_natural[symbol] or cells & naturals(g, s, symbol)):
            amount = times(s, amount, multiplier_of(g, s, symbol, cells))
            if (amount, count(cells)) > best[:2]:
                best = amount, count(cells), symbol, cells
    return best


@called
def line_wins(g: Record, s: Record, symbols: int) -> None:
    rest = symbols
    while rest:
        s.members[lowest(rest)] = members(g, s, lowest(rest))
        rest = but_lowest(rest)
    for group in range((g.line_count + 63) >> 6):
        from_right = lines_reached(g, s, group, symbols, 1) if g.both_ways else 0
        lines = lines_reached(g, s, group, symbols, 0) | from_right
        while lines:
            number = lowest(lines)
            lines = but_lowest(lines)
            line = g.lines[group * 64 + number]
            left = best_reading(g, s, line, symbols, 0)
            if from_right >> number & 1 and left[1] < g.left_first:
                right = best_reading(g, s, line, symbols, 1)
                if g.both_ways == Word.BOTH:
                    pay(g, s, right[2], right[3])
                elif right[:2] > left[:2]:
                    left = right
            pay(g, s, left[2], left[3])


@inline
def scatter_wins(g: Record, s: Record, symbols: int) -> None:
    while symbols:
        pay(g, s, lowest(symbols), matching(s.symbols, lowest(symbols)))
        symbols = but_lowest(symbols)


@inline
def board_wins(g: Record, s: Record) -> None:
    s.winners = 0
    if g.way_to_pay == Word.ANYWHERE:
        symbols = candidates(g, s, Word.ANYWHERE)
        while symbols:
            anywhere_win(g, s, lowest(symbols))
            symbols = but_lowest(symbols)
    elif g.way_to_pay == Word.CLUSTER:
        symbols = candidates(g, s, Word.CLUSTER)
        while symbols:
            cluster_wins(g, s, lowest(symbols))
            symbols = but_lowest(symbols)
    else:
        symbols = candidates(g, s, Word.BOTH) if g.both_ways else candidates(g, s, Word.WAYS)
        while symbols and not g.line_count:
            ways_wins(g, s, lowest(symbols))
            symbols = but_lowest(symbols)
        if symbols:
            line_wins(g, s, symbols)
    scatter_wins(g, s, g.each_board_scatters)
