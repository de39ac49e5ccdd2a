"""What an expression comes to, as in engine/python/rules/expressions.py.

Every value is a whole number of `g.unit` parts.
"""

from slotviz.engine.numba.arithmetic import lottery, quotient, ticket, times
from slotviz.engine.numba.board import byte_at, occupied, run_of, showing, value_at
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, lowest, matching
from slotviz.engine.numba.records import BONUS, CELLS, MULTIPLIER, PRIZE, RESPINS, Word
from slotviz.engine.rng import Channel, rule_index

RULE = int(Channel.RULE)
DRAW_STEP = rule_index(1, 0, 0, 0)


@inline
def next_ticket(s: Record) -> int:
    s.draws += 1
    return ticket(s.key, RULE, s.draws * DRAW_STEP)


@inline
def code_of(g: Record, number: int) -> int:
    """0 if it is no symbol's."""
    return int(number // g.unit) if g.unit <= number <= g.symbol_count * g.unit else 0


@inline
def total_of(s: Record, kind: int, cells: int) -> int:
    total = 0
    while cells:
        total += value_at(s, kind, lowest(cells))
        cells = but_lowest(cells)
    return total


@inline
def value(g: Record, s: Record, at: int) -> int:
    if g.code[at] == Word.NUMBER and g.code[at + 2] == Word.END:
        return int(g.code[at + 1])
    return worked_out(g, s, at)


@called
def worked_out(g: Record, s: Record, at: int) -> int:
    """The code is pairs of an operation and its operand, each after its arguments. `top` is the top of the stack."""
    top = depth = 0
    while g.code[at] != Word.END:
        op = g.code[at]
        operand = g.code[at + 1]
        at += 2
        if Word.EITHER <= op <= Word.MAX and op != Word.NEGATION:
            depth -= 1
            top = arithmetic(g, s, op, s.stack[depth], top)
        elif op == Word.PAYS:
            depth -= 1
            s.hand_over |= top > CELLS * g.unit
            top = g.pays[code_of(g, s.stack[depth]), max(0, min(top // g.unit, CELLS))]
        elif op == Word.ODDS or op >= Word.COUNT:
            top = function(g, s, op, top)
        else:
            s.stack[depth] = top
            top = operand if op == Word.NUMBER else figure(g, s, op, operand)
            depth = depth + 1
    return top


@inline
def arithmetic(g: Record, s: Record, op: int, a: int, b: int) -> int:
    if op == Word.PLUS or op == Word.MINUS:
        return a + b if op == Word.PLUS else a - b
    if op == Word.TIMES:
        return quotient(s, a, b, g.unit)
    if op == Word.OVER:
        return quotient(s, a, g.unit, b) if b else 0
    if op == Word.MIN or op == Word.MAX:
        return min(a, b) if op == Word.MIN else max(a, b)
    if op == Word.BOTH_OF or op == Word.EITHER:
        holds = a != 0 and b != 0 if op == Word.BOTH_OF else a != 0 or b != 0
    elif a == b:
        holds = op == Word.EQUAL or op == Word.AT_MOST or op == Word.AT_LEAST
    else:
        holds = op == Word.UNEQUAL or (
            op != Word.EQUAL and (a < b) == (op == Word.LESS or op == Word.AT_MOST)
        )
    return int(g.unit * holds)


@inline
def function(g: Record, s: Record, op: int, argument: int) -> int:
    unit: int = g.unit
    if op == Word.ODDS:  # the share of the 32-bit range
        return ((max(0, min(argument, unit)) << 32) + unit - 1) // unit
    if op == Word.CHANCE:
        return unit * (next_ticket(s) < argument)
    if op == Word.NEGATION:
        return unit * (argument == 0)
    if op == Word.FLOOR:
        return argument // unit * unit
    symbol = code_of(g, argument)
    if not symbol:
        return 0
    cells = matching(s.symbols, symbol)
    if op != Word.RUN:
        return unit * (count(cells) if op == Word.COUNT else count(occupied(cells)))
    cells |= showing(s, g.stand_ins[symbol])
    longest = 0 if g.line_count else run_of(cells)
    for number in range(g.line_count):
        longest = max(longest, run_of(cells & g.lines[number]))
    return unit * longest


@inline
def figure(g: Record, s: Record, op: int, operand: int) -> int:
    run = RESPINS if s.run_feature[RESPINS] else BONUS
    if op == Word.VARIABLE:
        return int(s.variables[operand])
    if op == Word.DRAW:
        s.draws += 1
        return lottery(g, s, RULE, s.draws * DRAW_STEP, operand)
    if op == Word.BY_COUNT:
        return int(g.code[operand + count(s.chosen)])
    if op == Word.PRIZES:
        return total_of(s, PRIZE, s.chosen)
    if op == Word.MULTIPLIERS:
        return times(s, total_of(s, MULTIPLIER, s.chosen), g.unit)
    if op == Word.WIN:
        return int(s.win)
    if op == Word.ROUND_WIN or op == Word.FEATURE_WIN:
        return int(s.total + s.win - (s.run_before[run] if s.feature and op == Word.FEATURE_WIN else 0))
    if op == Word.CELLS or op == Word.HELD or op == Word.WINNERS:
        if op == Word.CELLS:
            cells = s.chosen
        elif op == Word.HELD:
            cells = s.held
        else:
            cells = s.winners
        whole = count(cells)
    elif op == Word.SYMBOL:
        whole = byte_at(s.symbols, lowest(s.chosen)) if s.chosen else 0
    elif op == Word.NEWLY_HELD or op == Word.TUMBLES:
        whole = s.newly_held if op == Word.NEWLY_HELD else s.spin_tumbles
    else:
        whole = s.run_spins[run] - s.run_played[run] if op == Word.SPINS_LEFT else s.run_played[run]
        whole = whole if s.feature else 0
    return int(whole * g.unit)
