"""What an expression comes to, as in engine/python/rules/expressions.py.

Every value is a whole number of `game.unit` parts.
"""

from slotviz.engine.numba.arithmetic import lottery, quotient, ticket, times
from slotviz.engine.numba.board import byte_at, count_at, occupied, once_a_group, run_of, showing, value_at
from slotviz.engine.numba.jit import but_lowest, called, count, inline, lowest, matching
from slotviz.engine.numba.records import (
    BONUS,
    CELLS,
    MULTIPLIER,
    PRIZE,
    RESPINS,
    GameTables,
    RoundRegisters,
    Word,
)
from slotviz.engine.rng import Channel, rule_index

RULE = int(Channel.RULE)
DRAW_STEP = rule_index(1, 0, 0, 0)


@inline
def next_ticket(state: RoundRegisters) -> int:
    state.draws += 1
    return ticket(state.key, RULE, state.draws * DRAW_STEP)


@inline
def code_of(game: GameTables, number: int) -> int:
    """0 if it is no symbol's."""
    return int(number // game.unit) if game.unit <= number <= game.symbol_count * game.unit else 0


@inline
def total_of(state: RoundRegisters, kind: int, cells: int) -> int:
    total = 0
    while cells:
        total += value_at(state, kind, lowest(cells))
        cells = but_lowest(cells)
    return total


@inline
def spot_of(state: RoundRegisters, cells: int) -> int:
    total = 0
    cells &= state.grid_cells
    while cells:
        total += state.grid[lowest(cells)]
        cells = but_lowest(cells)
    return max(total, 1)


@inline
def value(game: GameTables, state: RoundRegisters, at: int) -> int:
    if game.code[at] == Word.NUMBER and game.code[at + 2] == Word.END:
        return int(game.code[at + 1])
    return worked_out(game, state, at)


@called
def worked_out(game: GameTables, state: RoundRegisters, at: int) -> int:
    """The code is pairs of an operation and its operand, each after its arguments. `top` is the top of the stack."""
    top = depth = 0
    while game.code[at] != Word.END:
        op = game.code[at]
        operand = game.code[at + 1]
        at += 2
        if Word.EITHER <= op <= Word.MAX and op != Word.NEGATION:
            depth -= 1
            top = arithmetic(game, state, op, state.stack[depth], top)
        elif op == Word.PAYS:
            depth -= 1
            state.hand_over |= top > CELLS * game.unit
            top = game.pays[code_of(game, state.stack[depth]), max(0, min(top // game.unit, CELLS))]
        elif op == Word.ODDS or op >= Word.COUNT:
            top = function(game, state, op, top)
        else:
            state.stack[depth] = top
            top = operand if op == Word.NUMBER else figure(game, state, op, operand)
            depth += 1
    return top


@inline
def arithmetic(game: GameTables, state: RoundRegisters, op: int, a: int, b: int) -> int:
    if op == Word.PLUS or op == Word.MINUS:
        return a + b if op == Word.PLUS else a - b
    if op == Word.TIMES:
        return quotient(state, a, b, game.unit)
    if op == Word.OVER:
        return quotient(state, a, game.unit, b) if b else 0
    if op == Word.MIN or op == Word.MAX:
        return min(a, b) if op == Word.MIN else max(a, b)
    if op == Word.BOTH_OF or op == Word.EITHER:
        holds = a != 0 and b != 0 if op == Word.BOTH_OF else a != 0 or b != 0
    elif a == b:
        holds = op == Word.EQUAL or op == Word.AT_MOST or op == Word.AT_LEAST
    elif a < b:
        holds = op == Word.UNEQUAL or op == Word.LESS or op == Word.AT_MOST
    else:
        holds = op == Word.UNEQUAL or op == Word.MORE or op == Word.AT_LEAST
    return game.unit if holds else 0


@inline
def function(game: GameTables, state: RoundRegisters, op: int, argument: int) -> int:
    unit: int = game.unit
    if op == Word.ODDS:  # the share of the 32-bit range
        return ((max(0, min(argument, unit)) << 32) + unit - 1) // unit
    if op == Word.CHANCE:
        return unit if next_ticket(state) < argument else 0
    if op == Word.NEGATION:
        return unit if argument == 0 else 0
    if op == Word.FLOOR:
        return argument // unit * unit
    symbol = code_of(game, argument)
    if not symbol:
        return 0
    cells = matching(state.symbols, symbol)
    if op != Word.RUN:
        return unit * (count_at(game, state, cells) if op == Word.COUNT else count(occupied(cells)))
    cells |= showing(state, game.stand_ins[symbol])
    longest = 0 if game.line_count else run_of(cells)
    for number in range(game.line_count):
        longest = max(longest, run_of(cells & game.lines[number]))
    return unit * longest


@inline
def figure(game: GameTables, state: RoundRegisters, op: int, operand: int) -> int:
    run = RESPINS if state.run_feature[RESPINS] else BONUS
    if op == Word.VARIABLE:
        return int(state.variables[operand])
    if op == Word.DRAW:
        state.draws += 1
        return lottery(game, state, RULE, state.draws * DRAW_STEP, operand)
    if op == Word.BY_COUNT:
        return int(game.code[operand + count(state.chosen)])
    if op == Word.PRIZES:
        return total_of(state, PRIZE, state.chosen)
    if op == Word.MULTIPLIERS:
        return times(state, total_of(state, MULTIPLIER, once_a_group(game, state, state.chosen)), game.unit)
    if op == Word.SPOT:
        return times(state, spot_of(state, state.in_hand or state.chosen), game.unit)
    if op == Word.WIN:
        return int(state.win)
    if op == Word.ROUND_WIN or op == Word.FEATURE_WIN:
        return int(
            state.total
            + state.win
            - (state.run_before[run] if state.feature and op == Word.FEATURE_WIN else 0)
        )
    if op == Word.CELLS or op == Word.HELD or op == Word.WINNERS:
        if op == Word.CELLS:
            cells = state.chosen
        elif op == Word.HELD:
            cells = state.held
        else:
            cells = state.winners
        whole = count(cells)
    elif op == Word.SYMBOL:
        whole = byte_at(state.symbols, lowest(state.chosen)) if state.chosen else 0
    elif op == Word.NEWLY_HELD or op == Word.TUMBLES:
        whole = state.newly_held if op == Word.NEWLY_HELD else state.spin_tumbles
    else:
        whole = (
            state.run_spins[run] - state.run_played[run] if op == Word.SPINS_LEFT else state.run_played[run]
        )
        whole = whole if state.feature else 0
    return int(whole * game.unit)
