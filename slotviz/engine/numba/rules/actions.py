"""The compiled interpreter of a game's rules. engine/python/rules/actions.py is the plain one."""

from slotviz import limits
from slotviz.engine.numba.arithmetic import quotient
from slotviz.engine.numba.board import (
    byte_at,
    carrying,
    put,
    reel_cells,
    reel_of,
    row_of,
    set_byte,
    set_bytes,
    value_at,
)
from slotviz.engine.numba.jit import but_lowest, called, count, inline, linked, lowest, matching
from slotviz.engine.numba.pay import bank, record, scale_wins, stopped
from slotviz.engine.numba.records import (
    BONUS,
    CEILING,
    MULTIPLIER,
    PRIZE,
    RESPINS,
    GameTables,
    RoundRegisters,
    Word,
)
from slotviz.engine.numba.reels import cover, draw_value, open_rows
from slotviz.engine.numba.rules.cells import choose, open_cells, walk
from slotviz.engine.numba.rules.expressions import DRAW_STEP, RULE, code_of, next_ticket, total_of, value
from slotviz.engine.numba.rules.hooks import RETRIGGER, note
from slotviz.engine.numba.rules.values import give_values, set_value
from slotviz.game.rules.program import RESPIN

MOST_SPINS = limits.FREE_SPINS_PER_ROUND + 1


@linked
def try_rules(game: GameTables, state: RoundRegisters, rule: int) -> int:
    state.changed = 0
    while rule and not stopped(state):
        state.chosen = 0
        applies = not game.condition[rule] or value(game, state, game.condition[rule]) != 0
        if applies and game.has_cells[rule]:
            state.chosen = choose(game, state, rule)
            applies = state.chosen != 0 and (
                not game.late_condition[rule] or value(game, state, game.late_condition[rule]) != 0
            )
        if applies:
            fire(game, state, rule)
        rule = game.next_rule[state.feature, rule]
    return int(state.changed)


@inline
def fire(game: GameTables, state: RoundRegisters, rule: int) -> None:
    note(state, game.rule_bit[rule])
    state.started = 0
    chosen_option = 0
    is_taken = True  # whether the actions in hand are the rule's own, or the chosen option's
    for action in range(game.first_action[rule], game.first_action[rule + 1]):
        verb = game.verb[action]
        target = game.target[action]
        adds = game.adds[action]
        if stopped(state):
            return
        if verb == Word.OFFER:
            chosen_option = next_ticket(state) * target >> 32
            if game.taken_option[rule]:
                chosen_option = game.taken_option[rule] - 1
        elif verb == Word.OPTION:
            is_taken = target == chosen_option
            if is_taken:
                note(state, game.option_bit[action])
        elif not is_taken:
            continue
        elif verb == Word.MULTIPLIER or verb == Word.PRIZE or verb == Word.SPOT or verb == Word.SPLIT:
            give_values(game, state, rule, action)
        elif game.amount[action]:
            act_by(game, state, rule, verb, value(game, state, game.amount[action]), target, adds)
        else:
            act(game, state, verb, target)


@inline
def act(game: GameTables, state: RoundRegisters, verb: int, direction: int) -> None:
    if verb == Word.HOLD:
        cells = state.chosen & ~state.held & open_cells(game, state)
        state.held |= cells
        state.newly_held += count(cells)
    elif verb == Word.RELEASE:
        state.held &= ~state.chosen
    elif verb == Word.MARK:
        state.marked |= state.chosen
    elif verb == Word.UNMARK:
        state.marked &= ~state.chosen
    elif verb == Word.MOVE:
        walk(game, state, direction)
    elif verb == Word.SKIP:
        state.skipped |= state.chosen
    elif verb == Word.REMOVE:
        set_bytes(state.symbols, state.chosen, 0)
        state.held = state.held & ~state.chosen
        state.winners = state.winners & ~state.chosen
        state.changed |= state.chosen
        state.chosen = state.seeds = 0


@inline
def act_by(
    game: GameTables, state: RoundRegisters, rule: int, verb: int, amount: int, target: int, adds: int
) -> None:
    if verb == Word.BECOME:
        become(game, state, game.shown_as[code_of(game, amount)])
    elif verb == Word.SET:
        state.variables[target] = min(amount + state.variables[target] * adds, game.variable_max[target])
        state.hand_over |= abs(state.variables[target]) > CEILING
    elif verb == Word.PAY:
        credit(game, state, rule, amount, state.chosen)
    elif verb == Word.COLLECT:
        total = quotient(state, total_of(state, PRIZE, state.chosen), amount, game.unit)
        collectors = count(matching(state.symbols, target)) if target else 1
        for _ in range(collectors):
            credit(game, state, rule, total, state.chosen & carrying(state, PRIZE))
    elif verb == Word.ABSORB:
        absorb(game, state, target, amount)
    elif verb == Word.MULTIPLY:
        if amount > game.unit and state.win:
            scale_wins(game, state, state.spin_start, quotient(state, amount, 1, game.unit), 0)
        elif 0 <= amount < game.unit and state.win:
            state.hand_over = 1  # the kernel's wins only grow
    elif verb == Word.ROWS:
        change_rows(game, state, rule, amount // game.unit, adds)
    elif verb == Word.START:
        state.started = amount // game.unit
        give_spins(game, state, state.started, value(game, state, game.feature_spins[state.started]), 1)
    else:
        give_spins(game, state, state.started or state.feature or RESPIN, amount, adds)


@inline
def become(game: GameTables, state: RoundRegisters, symbol: int) -> None:
    state.draws += 1
    already = matching(state.symbols, symbol)
    cells = rest = state.chosen & ~already if symbol else 0
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        put(state, cell, symbol)
        index = state.draws * DRAW_STEP + reel_of(cell) * 32 + row_of(cell) * 2
        parents = state.seeds & already & reel_cells(reel_of(cell))
        inherited = byte_at(state.carried[MULTIPLIER], lowest(parents)) if parents else 0
        if inherited:
            set_byte(state.carried[MULTIPLIER], cell, inherited)
        else:
            draw_value(game, state, cell, MULTIPLIER, RULE, index)
        draw_value(game, state, cell, PRIZE, RULE, index + 1)
    cover(game, state, cells)
    state.changed |= cells


@called
def change_rows(game: GameTables, state: RoundRegisters, rule: int, amount: int, adds: int) -> None:
    for reel in range(game.reel_count):
        if game.group[rule] == Word.REEL and not state.chosen & reel_cells(reel):
            continue
        old = state.rows[reel]
        least = old if game.in_a_chain[rule] else game.heights[reel]
        state.rows[reel] = min(max(amount + old * adds, least), game.most_rows)
        if game.in_a_chain[rule]:
            open_rows(game, state, reel, state.rows[reel])


@inline
def absorb(game: GameTables, state: RoundRegisters, symbol: int, factor: int) -> None:
    collectors = matching(state.symbols, symbol) & ~state.held
    while collectors:
        cell = lowest(collectors)
        collectors = but_lowest(collectors)
        total = quotient(state, total_of(state, PRIZE, state.chosen & ~(1 << cell)), factor, game.unit)
        if total > 0:
            set_value(state, PRIZE, cell, total + value_at(state, PRIZE, cell))


@called
def credit(game: GameTables, state: RoundRegisters, rule: int, amount: int, cells: int) -> None:
    state.hand_over |= amount > CEILING
    if amount <= 0 or stopped(state):
        return
    symbol = byte_at(state.symbols, lowest(cells)) if cells else 0
    record(state, symbol, count(cells), amount, state.part)
    state.win_payer[state.win_count - 1] = game.rule_payer[rule]
    if game.in_a_spin[rule]:
        scale_wins(game, state, state.win_count, 1, 0)
    else:
        bank(game, state, amount)


@called
def give_spins(game: GameTables, state: RoundRegisters, feature: int, amount: int, adds: int) -> None:
    run = RESPINS if state.run_feature[RESPINS] == feature else BONUS
    running = state.run_feature[run] == feature and not state.run_ended[run]
    waits = state.waiting >> feature & 1
    old = state.run_spins[run] - state.run_played[run] if running else state.waiting_spins[feature] * waits
    left = min(max(0, amount // game.unit + old * adds), MOST_SPINS)
    if not running:
        if left or state.started or waits:
            state.waiting = state.waiting | 1 << feature
            state.waiting_spins[feature] = left
    elif left != old:
        state.run_spins[run] = state.run_played[run] + left
        if run == BONUS:
            state.retriggers += 1
            state.events |= RETRIGGER
