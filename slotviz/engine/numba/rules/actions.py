"""The compiled interpreter of a game's rules. engine/python/rules/actions.py is the plain one."""

from slotviz import limits
from slotviz.engine.numba.arithmetic import quotient
from slotviz.engine.numba.board import byte_at, carrying, put, set_byte, set_bytes, value_at
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, linked, lowest, matching
from slotviz.engine.numba.pay import bank, record, scale_wins, stopped
from slotviz.engine.numba.records import BONUS, CEILING, MULTIPLIER, PRIZE, RESPINS, Word
from slotviz.engine.numba.reels import cover, draw_value
from slotviz.engine.numba.rules.cells import choose, open_cells, walk
from slotviz.engine.numba.rules.expressions import DRAW_STEP, RULE, code_of, total_of, value
from slotviz.engine.numba.rules.hooks import RETRIGGER, note
from slotviz.game.rules.program import RESPIN

MOST_SPINS = limits.FREE_SPINS_PER_ROUND + 1


@linked
def try_rules(g: Record, s: Record, rule: int) -> int:
    s.changed = 0
    while rule and not stopped(s):
        s.chosen = 0
        applies = not g.condition[rule] or value(g, s, g.condition[rule]) != 0
        if applies and g.has_cells[rule]:
            s.chosen = choose(g, s, rule)
            applies = s.chosen != 0 and (
                not g.late_condition[rule] or value(g, s, g.late_condition[rule]) != 0
            )
        if applies:
            fire(g, s, rule)
        rule = g.next_rule[s.feature, rule]
    return int(s.changed)


@inline
def fire(g: Record, s: Record, rule: int) -> None:
    note(s, g.rule_bit[rule])
    s.started = 0
    for action in range(g.first_action[rule], g.first_action[rule + 1]):
        verb = g.verb[action]
        target = g.target[action]
        adds = g.adds[action]
        if stopped(s):
            return
        if verb == Word.MULTIPLIER or verb == Word.PRIZE:
            give_values(g, s, MULTIPLIER if verb == Word.MULTIPLIER else PRIZE, g.amount[action], adds)
        elif g.amount[action]:
            act_by(g, s, rule, verb, value(g, s, g.amount[action]), target, adds)
        else:
            act(g, s, verb, target)


@inline
def act(g: Record, s: Record, verb: int, direction: int) -> None:
    if verb == Word.HOLD:
        cells = s.chosen & ~s.held & open_cells(g, s)
        s.held, s.newly_held = s.held | cells, s.newly_held + count(cells)
    elif verb == Word.RELEASE:
        s.held &= ~s.chosen
    elif verb == Word.MOVE:
        walk(g, s, direction)
    elif verb == Word.SKIP:
        s.skipped |= s.chosen
    elif verb == Word.REMOVE:
        set_bytes(s.symbols, s.chosen, 0)
        s.held = s.held & ~s.chosen
        s.winners = s.winners & ~s.chosen
        s.changed = s.changed | s.chosen
        s.chosen = s.seeds = 0


@inline
def act_by(g: Record, s: Record, rule: int, verb: int, amount: int, target: int, adds: int) -> None:
    if verb == Word.BECOME:
        become(g, s, g.shown_as[code_of(g, amount)])
    elif verb == Word.SET:
        s.variables[target] = min(amount + s.variables[target] * adds, g.variable_max[target])
        s.hand_over |= abs(s.variables[target]) > CEILING
    elif verb == Word.PAY:
        credit(g, s, rule, amount, s.chosen)
    elif verb == Word.COLLECT:
        total = quotient(s, total_of(s, PRIZE, s.chosen), amount, g.unit)
        for _ in range(count(matching(s.symbols, target)) if target else 1):
            credit(g, s, rule, total, s.chosen & carrying(s, PRIZE))
    elif verb == Word.ABSORB:
        absorb(g, s, target, amount)
    elif verb == Word.MULTIPLY:
        if amount > g.unit and s.win:
            scale_wins(g, s, s.spin_start, quotient(s, amount, 1, g.unit), 0)
        elif 0 <= amount < g.unit and s.win:
            s.hand_over = 1  # the kernel's wins only grow
    elif verb == Word.START:
        s.started = amount // g.unit
        give_spins(g, s, s.started, value(g, s, g.feature_spins[s.started]), 1)
    else:
        give_spins(g, s, s.started or s.feature or RESPIN, amount, adds)


@inline
def become(g: Record, s: Record, symbol: int) -> None:
    s.draws += 1
    already = matching(s.symbols, symbol)
    cells = rest = s.chosen & ~already if symbol else 0
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        put(s, cell, symbol)
        index = s.draws * DRAW_STEP + (cell >> 3) * 32 + (cell & 7) * 2
        parents = s.seeds & already & 255 << (cell & 56)
        inherited = byte_at(s.carried[MULTIPLIER], lowest(parents)) if parents else 0
        if inherited:
            set_byte(s.carried[MULTIPLIER], cell, inherited)
        else:
            draw_value(g, s, cell, MULTIPLIER, RULE, index)
        draw_value(g, s, cell, PRIZE, RULE, index + 1)
    cover(g, s, cells)
    s.changed |= cells


@called
def set_value(s: Record, kind: int, cell: int, number: int) -> None:
    place = 0
    while place < s.number_count and s.numbers[place] != number:
        place += 1
    if place > 255 or number > CEILING:
        s.hand_over = 1
        return
    s.numbers[place], s.number_count = number, max(s.number_count, place + 1)
    set_byte(s.carried[kind], cell, place)


@inline
def give_values(g: Record, s: Record, kind: int, amount: int, adds: int) -> None:
    """All are worked out before any is given."""
    rest = cells = s.chosen
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        number = value(g, s, amount)
        old = value_at(s, kind, cell)
        if kind == MULTIPLIER:
            s.scratch[cell] = max(1, quotient(s, number, 1, g.unit) + max(old, 1) * adds)
        else:
            s.scratch[cell] = max(0, number + old * adds)
    while cells:
        set_value(s, kind, lowest(cells), s.scratch[lowest(cells)])
        cells = but_lowest(cells)


@inline
def absorb(g: Record, s: Record, symbol: int, factor: int) -> None:
    collectors = matching(s.symbols, symbol) & ~s.held
    while collectors:
        cell = lowest(collectors)
        collectors = but_lowest(collectors)
        total = quotient(s, total_of(s, PRIZE, s.chosen & ~(1 << cell)), factor, g.unit)
        if total > 0:
            set_value(s, PRIZE, cell, total + value_at(s, PRIZE, cell))


@called
def credit(g: Record, s: Record, rule: int, amount: int, cells: int) -> None:
    s.hand_over |= amount > CEILING
    if amount <= 0 or stopped(s):
        return
    record(s, byte_at(s.symbols, lowest(cells)) if cells else g.no_symbol, count(cells), amount, s.part)
    if g.in_a_spin[rule]:
        scale_wins(g, s, s.win_count, 1, 0)
    else:
        bank(g, s, amount)


@called
def give_spins(g: Record, s: Record, feature: int, amount: int, adds: int) -> None:
    run = RESPINS if s.run_feature[RESPINS] == feature else BONUS
    running = s.run_feature[run] == feature and not s.run_ended[run]
    waits = s.waiting >> feature & 1
    old = s.run_spins[run] - s.run_played[run] if running else s.waiting_spins[feature] * waits
    left = min(max(0, amount // g.unit + old * adds), MOST_SPINS)
    if not running:
        if left or s.started or waits:
            s.waiting = s.waiting | 1 << feature
            s.waiting_spins[feature] = left
    elif left != old:
        s.run_spins[run] = s.run_played[run] + left
        if run == BONUS:
            s.retriggers += 1
            s.events |= RETRIGGER
