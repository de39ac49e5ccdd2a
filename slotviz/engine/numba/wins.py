"""The ways to pay."""

from slotviz.engine.numba.arithmetic import combine, nth, times
from slotviz.engine.numba.board import (
    above,
    beside,
    cell_multiplier,
    count_at,
    first_reels,
    from_the_right,
    members,
    naturals,
    once_a_group,
    reel_cells,
    reel_of,
    run_of,
    split_at,
    under,
)
from slotviz.engine.numba.jit import but_lowest, called, count, inline, lowest, matching, shift_down
from slotviz.engine.numba.pay import record
from slotviz.engine.numba.records import (
    GameTables,
    RoundRegisters,
    Word,
)


@inline
def boosted(game: GameTables, state: RoundRegisters, symbol: int) -> int:
    return 0 if game.unmultiplied >> symbol & 1 else int(state.boosted)


@inline
def multiplier_of(game: GameTables, state: RoundRegisters, symbol: int, cells: int) -> int:
    found = 0
    cells = cells & boosted(game, state, symbol)
    counted = once_a_group(game, state, cells)
    while cells:
        cell = lowest(cells)
        factor = cell_multiplier(game, state, cell) if counted >> cell & 1 else state.grid[cell]
        cells = but_lowest(cells)
        if factor > 1:
            found = combine(state, found, factor, game.cells_combine)
    return max(found, 1)


@inline
def pay(game: GameTables, state: RoundRegisters, symbol: int, cells: int) -> None:
    size = count_at(game, state, cells)
    amount = game.pays[symbol, size]
    if amount:
        if cells & state.boosted:
            factor = multiplier_of(game, state, symbol, cells)
            state.multiplier = max(state.multiplier, factor)
            amount = times(state, amount, factor)
        state.winners |= cells
        record(state, symbol, size, amount, state.part)


@inline
def reach(game: GameTables, cells: int, way: int) -> int:
    """No win of these cells has a higher count."""
    if way == Word.ANYWHERE:
        return count(cells)
    if way == Word.CLUSTER:
        return count(cells) if hearts(cells) else min(count(cells), 4)
    return max(run_of(cells), run_of(from_the_right(game, cells))) if way == Word.BOTH else run_of(cells)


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
def candidates(game: GameTables, state: RoundRegisters, way: int) -> int:
    """The symbols that may win. Most boards have none, and this loop has no branch to mispredict."""
    symbols = 0
    wild = state.wild
    for symbol in range(1, game.last_payer + 1):
        symbols |= (reach(game, matching(state.symbols, symbol) | wild, way) >= game.fewest[symbol]) << symbol
    return symbols


@inline
def anywhere_win(game: GameTables, state: RoundRegisters, symbol: int) -> None:
    if state.wild != state.cells and (not game.needs_natural[symbol] or naturals(game, state, symbol)):
        pay(game, state, symbol, members(game, state, symbol))


@inline
def cluster_wins(game: GameTables, state: RoundRegisters, symbol: int) -> None:
    allowed = members(game, state, symbol)
    own = naturals(game, state, symbol)
    starts = hearts(allowed) if game.fewest[symbol] >= 5 else own
    while starts:
        cluster = 0
        grown = 1 << lowest(starts)
        while grown != cluster:
            cluster = grown
            grown = (grown | beside(grown)) & allowed
        starts &= ~cluster
        if cluster & own:
            pay(game, state, symbol, cluster)


@inline
def ways_wins(game: GameTables, state: RoundRegisters, symbol: int) -> None:
    cells = members(game, state, symbol)
    run = run_of(cells)
    sides = 2 if game.both_ways and run < game.reel_count else 1  # a run over every reel pays only once
    for side in range(sides):
        run = run_of(from_the_right(game, cells)) if side else run
        winning = cells & (from_the_right(game, first_reels(run)) if side else first_reels(run))
        if game.pays[symbol, run] and winning & naturals(game, state, symbol):
            state.winners |= winning
            weight = (
                ways_of(game, state, winning)
                if not winning & boosted(game, state, symbol)
                else weighted_ways(game, state, winning)
            )
            record(state, symbol, run, times(state, game.pays[symbol, run], weight), state.part)


@inline
def ways_of(game: GameTables, state: RoundRegisters, cells: int) -> int:
    ways = 1
    for reel in range(8):
        ways *= max(1, count_at(game, state, cells & reel_cells(reel)))
    return ways


@called
def weighted_ways(game: GameTables, state: RoundRegisters, cells: int) -> int:
    """Each way counts as often as its multiplier says."""
    ways = 1
    bare_ways = 1
    added = 0
    multiplied = 1
    best = 0
    for reel in range(game.reel_count):
        here = cells & reel_cells(reel)
        if not here:
            continue
        size = count_at(game, state, here)
        bare = size
        factors = 0
        largest = 1
        rest = here & state.boosted
        while rest:
            factor = state.scratch[lowest(rest)] = cell_multiplier(game, state, lowest(rest))
            split = split_at(state, lowest(rest)) if game.splits else 1
            rest = but_lowest(rest)
            if factor > 1:
                bare -= split
                factors += factor * split
                largest = max(largest, factor)
        if game.cells_combine == Word.MULTIPLY:
            multiplied = times(state, multiplied, bare + factors)
        else:
            added = times(state, added, size) + times(state, ways, factors)
        ways *= size
        bare_ways *= bare
        if largest > 1:
            best = combine(state, best, largest, game.cells_combine)
    state.multiplier = max(state.multiplier, best)
    if game.cells_combine == Word.MAX:
        return ways_by_largest(game, state, cells)
    return multiplied if game.cells_combine == Word.MULTIPLY else added + bare_ways


@inline
def ways_by_largest(game: GameTables, state: RoundRegisters, cells: int) -> int:
    """Takes away the cell with the largest multiplier, with the ways through it, until a reel has none left."""
    weight = 0
    while cells & state.boosted:
        rest = cells & state.boosted
        top = lowest(rest)
        while rest:
            top = lowest(rest) if state.scratch[lowest(rest)] > state.scratch[top] else top
            rest = but_lowest(rest)
        reel = reel_cells(reel_of(top))
        weight += times(state, ways_of(game, state, cells & ~reel | 1 << top), state.scratch[top])
        cells &= ~(1 << top)
        if not cells & reel:
            return weight
    return weight + ways_of(game, state, cells)


@inline
def lines_reached(game: GameTables, state: RoundRegisters, group: int, symbols: int, from_right: int) -> int:
    """Those of 64 lines on which any of the symbols runs far enough."""
    found = 0
    while symbols:
        symbol = lowest(symbols)
        lines = -1
        symbols = but_lowest(symbols)
        for step in range(game.fewest[symbol]):
            reel = game.reel_count - 1 - step if from_right else step
            lines &= game.lines_through[group, reel, state.members[symbol] >> reel * 8 & 255]
        found |= lines
    return found


@inline
def best_reading(
    game: GameTables, state: RoundRegisters, line: int, symbols: int, from_right: int
) -> tuple[int, int, int, int]:
    """Its amount, count, symbol and cells."""
    best = 0, 0, 0, 0
    while symbols:
        symbol = lowest(symbols)
        symbols = but_lowest(symbols)
        misses = line & ~state.members[symbol]
        cells = first_reels(lowest(from_the_right(game, misses) if from_right else misses) >> 3)
        cells = line & (from_the_right(game, cells) if from_right else cells)
        amount = game.pays[symbol, count_at(game, state, cells)] if misses or not from_right else 0
        if amount and (not game.needs_natural[symbol] or cells & naturals(game, state, symbol)):
            amount = times(state, amount, multiplier_of(game, state, symbol, cells))
            if (amount, count(cells)) > best[:2]:
                best = amount, count(cells), symbol, cells
    return best


@called
def line_wins(game: GameTables, state: RoundRegisters, symbols: int) -> None:
    rest = symbols
    while rest:
        state.members[lowest(rest)] = members(game, state, lowest(rest))
        rest = but_lowest(rest)
    for group in range((game.line_count + 63) >> 6):
        from_right = lines_reached(game, state, group, symbols, 1) if game.both_ways else 0
        lines = lines_reached(game, state, group, symbols, 0) | from_right
        while lines:
            number = lowest(lines)
            lines = but_lowest(lines)
            line = game.lines[group * 64 + number]
            left = best_reading(game, state, line, symbols, 0)
            if from_right >> number & 1 and left[1] < game.left_first:
                right = best_reading(game, state, line, symbols, 1)
                if game.both_ways == Word.BOTH:
                    pay(game, state, right[2], right[3])
                elif right[:2] > left[:2]:
                    left = right
            pay(game, state, left[2], left[3])


@inline
def first_met(game: GameTables, state: RoundRegisters, line: int) -> int:
    """The first cell that is not wild, going left from the reel that runs grow from, and then right. -1 is none."""
    cells = line & ~state.wild
    on_the_left = cells & first_reels(game.runs_from)
    if on_the_left:
        return nth(on_the_left, count(on_the_left) - 1)
    return lowest(cells) if cells else -1


@called
def wins_off_the_edge(game: GameTables, state: RoundRegisters, symbols: int) -> None:
    for number in range(game.line_count):
        line = game.lines[number]
        through = reel_cells(game.runs_from - 1) if game.runs_from > 0 else line
        first = first_met(game, state, line) if game.runs_from > 0 else -1
        best = 0, 0, 0, 0  # amount, count, symbol and cells
        rest = symbols
        while rest:
            symbol = lowest(rest)
            rest = but_lowest(rest)
            if first >= 0 and not (naturals(game, state, symbol) >> first | game.wilds >> symbol) & 1:
                continue
            cells = line & members(game, state, symbol)
            while cells:
                start = reel_of(lowest(cells))
                run = cells & first_reels(start + run_of(shift_down(cells, start * 8)))
                cells &= ~run
                amount = game.pays[symbol, count_at(game, state, run)] if run & through else 0
                if amount and (not game.needs_natural[symbol] or run & naturals(game, state, symbol)):
                    amount = times(state, amount, multiplier_of(game, state, symbol, run))
                    if (amount, count(run)) > best[:2]:
                        best = amount, count(run), symbol, run
        pay(game, state, best[2], best[3])


@inline
def scatter_wins(game: GameTables, state: RoundRegisters, symbols: int) -> None:
    while symbols:
        pay(game, state, lowest(symbols), matching(state.symbols, lowest(symbols)))
        symbols = but_lowest(symbols)


@inline
def board_wins(game: GameTables, state: RoundRegisters) -> None:
    state.winners = 0
    if game.way_to_pay == Word.ANYWHERE:
        symbols = candidates(game, state, Word.ANYWHERE)
        while symbols:
            anywhere_win(game, state, lowest(symbols))
            symbols = but_lowest(symbols)
    elif game.way_to_pay == Word.CLUSTER:
        symbols = candidates(game, state, Word.CLUSTER)
        while symbols:
            cluster_wins(game, state, lowest(symbols))
            symbols = but_lowest(symbols)
    elif game.runs_from:
        wins_off_the_edge(game, state, candidates(game, state, Word.ANYWHERE))
    else:
        symbols = candidates(game, state, Word.BOTH) if game.both_ways else candidates(game, state, Word.WAYS)
        while symbols and not game.line_count:
            ways_wins(game, state, lowest(symbols))
            symbols = but_lowest(symbols)
        if symbols:
            line_wins(game, state, symbols)
    scatter_wins(game, state, game.each_board_scatters)
