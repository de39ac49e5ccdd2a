"""One spin, as in engine/python/spin.py."""

from slotviz.engine.numba import board, mechanics, reels
from slotviz.engine.numba.arithmetic import combine
from slotviz.engine.numba.jit import but_lowest, called, count, inline, linked, lowest, matching
from slotviz.engine.numba.pay import scale_wins, stopped
from slotviz.engine.numba.records import (
    CEILING,
    MULTIPLIER,
    RESPINS,
    ROUND_BOARDS,
    SIDE,
    GameTables,
    RoundRegisters,
    Word,
    event_bit,
)
from slotviz.engine.numba.rules.hooks import reset_variables, run_rules
from slotviz.engine.numba.wins import board_wins, scatter_wins
from slotviz.game.rules.program import FREE_SPINS

WIN_INFO = event_bit("winInfo")
SET_WIN = event_bit("setWin")
TUMBLE = event_bit("tumbleBoard")
CHAIN_RISES = event_bit("updateGlobalMult")
CARRY = event_bit("carryMultiplier")
WHOLE_WIN = event_bit("boardMultiplierInfo")
BONUS_MULTIPLIER = event_bit("bonusMultiplier")


@inline
def chain_value(game: GameTables, state: RoundRegisters) -> int:
    return int(game.ladder[min(state.chain_tumbles, game.ladder_top)] + game.chain_step * state.chain_tumbles)


@inline
def refill(game: GameTables, state: RoundRegisters, leaving: int) -> None:
    reels.tumble(game, state, leaving)
    state.events |= TUMBLE
    state.skipped = 0
    state.spin_tumbles += 1
    state.tumbles = max(state.tumbles, state.spin_tumbles)


@called
def fill_gaps(game: GameTables, state: RoundRegisters) -> None:
    gaps = state.cells & matching(state.symbols, 0)
    if gaps and not stopped(state):
        refill(game, state, gaps)


@inline
def rules_and_refill(game: GameTables, state: RoundRegisters, moment: int) -> int:
    changed = run_rules(game, state, moment)
    if changed:
        fill_gaps(game, state)
    return changed


@inline
def count_wins(game: GameTables, state: RoundRegisters) -> None:
    if game.recounts_ways:
        reels.count_ways(game, state)
    skipped = state.skipped
    if skipped:
        reels.remember_board(state)
        board.set_bytes(state.symbols, skipped, 0)
    board.survey(game, state)
    board_wins(game, state)
    if skipped:
        for reel in range(SIDE):
            state.symbols[reel] = state.old_symbols[reel]
        state.skipped = 0


@inline
def pay(game: GameTables, state: RoundRegisters, first: int) -> None:
    if state.win_count > first:
        state.events |= WIN_INFO
        state.most_wins = max(state.most_wins, state.win_count - first)
        scale_wins(game, state, first, chain_value(game, state) if game.chain_each_win else 1, 0)


@inline
def tumble(game: GameTables, state: RoundRegisters) -> bool:
    winners = state.winners
    changed = run_rules(game, state, Word.WIN)
    leaving = state.winners & ~(state.held | changed)
    if stopped(state) or not (leaving | changed):
        return False
    if game.protected:
        leaving = mechanics.strip_layers(state, leaving)
    removed = count(leaving & board.showing(state, game.protected))
    if changed:  # the gaps that rules have left are filled too
        leaving |= state.cells & matching(state.symbols, 0)
    refill(game, state, leaving)
    if game.has_chain and (state.free or game.chain_always):
        state.chain_tumbles += 1
        state.events |= CHAIN_RISES
    if game.grid_start and (state.free or game.grid_always):
        mechanics.grow_positions(game, state, winners)
    if removed:
        mechanics.count_removed(game, state, removed)
    if state.turn_tumbles < game.turn_end:
        mechanics.count_tumble(game, state)
    rules_and_refill(game, state, Word.TUMBLE)
    return True


@inline
def play_chain(game: GameTables, state: RoundRegisters) -> int:
    """Returns the place of the first win that is still to be paid."""
    while True:
        rules_and_refill(game, state, Word.BEFORE_WINS)
        state.boards += 1
        state.hand_over |= state.boards >= ROUND_BOARDS
        first: int = state.win_count
        if stopped(state):
            return first
        count_wins(game, state)
        if not game.tumble:
            return first
        if state.winners:
            pay(game, state, first)
            if tumble(game, state):
                continue
        if not rules_and_refill(game, state, Word.SETTLED):
            return int(state.win_count)


@inline
def apply_whole_win(game: GameTables, state: RoundRegisters) -> None:
    factor = 0 if game.chain_each_win or chain_value(game, state) == 1 else chain_value(game, state)
    cells = board.once_a_group(game, state, board.showing(state, game.multipliers))
    while cells:
        own = board.value_at(state, MULTIPLIER, lowest(cells))
        if own:
            factor = combine(state, factor, own, game.whole_combine)
        cells = but_lowest(cells)
    if factor > 1:
        state.events |= WHOLE_WIN
        scale_wins(game, state, state.spin_start, factor, 0)


@linked
def play_spin(game: GameTables, state: RoundRegisters, key: int) -> int:
    """Returns how many boards land: none if a rule reaches the cap first."""
    state.key = key
    state.spin_tumbles = 0
    if game.has_rules:
        state.held_before = state.held_before if state.run_feature[RESPINS] else state.held
        state.draws = state.newly_held = 0
        if game.spin_variables:
            reset_variables(game, state, Word.SPIN)
        run_rules(game, state, Word.SPIN)
        if stopped(state):
            return 0
    mechanics.reset_meters(game, state)
    if state.chain_tumbles:
        state.events |= CARRY
    state.winners = 0
    state.spin_start = state.win_count
    reels.land(game, state)
    rules_and_refill(game, state, Word.LAND)
    first = play_chain(game, state)
    winners = state.winners
    if game.chain_end_scatters and not stopped(state):
        if game.has_rules:
            board.survey(game, state)
        scatter_wins(game, state, game.chain_end_scatters)
        state.winners = winners
    pay(game, state, first)
    if winners and not game.tumble:
        run_rules(game, state, Word.WIN)
    if state.win and not state.capped:
        apply_whole_win(game, state)
        if state.bonus_multiplier > 1 and not state.capped:
            state.events |= BONUS_MULTIPLIER
            scale_wins(game, state, state.spin_start, state.bonus_multiplier, game.left_out)
    run_rules(game, state, Word.PAID)
    if state.win and not state.capped:
        state.events |= SET_WIN
        state.total += state.win
        state.win = 0
    if game.pick_symbol and not state.capped:
        mechanics.pick(game, state)
    if game.trail_symbol and state.feature == FREE_SPINS and not state.capped:
        mechanics.collect(game, state)
    state.hand_over |= state.total > CEILING
    return 1
