"""The order of a round's spins, as in engine/python/features.py."""

from slotviz.engine.numba.arithmetic import split
from slotviz.engine.numba.board import count_of
from slotviz.engine.numba.jit import call, called, inline, lowest
from slotviz.engine.numba.mechanics import UPDATE_GRID, reset_grid
from slotviz.engine.numba.pay import stopped
from slotviz.engine.numba.records import (
    BONUS,
    RESPINS,
    ROUND_BOARDS,
    SIDE,
    SIFTED_MASK,
    GameTables,
    RoundRegisters,
    Word,
    event_bit,
)
from slotviz.engine.numba.rules.hooks import RETRIGGER, note, reset_variables, run_rules
from slotviz.game.rules.program import FREE_SPINS
from slotviz.rounds.summary import Part

TRIGGER = event_bit("freeSpinTrigger")
NEXT_SPIN = event_bit("updateFreeSpin")
TIER = event_bit("bonusTier")
END = event_bit("freeSpinEnd")
IN_BONUS = int(Part.FREE_SPINS)
IN_RESPINS = int(Part.RESPINS)


@inline
def spin(game: GameTables, state: RoundRegisters) -> int:
    landed = call(state.spin_at, game, state, split(state.round_key, state.spins))
    state.spins += 1
    return landed


@inline
def play_round(game: GameTables, state: RoundRegisters) -> None:
    state.free = state.part = state.feature = state.reel_set = 0
    state.total = state.win = state.hand_over = state.boards = state.capped = state.spins = 0
    state.tumbles = state.most_wins = state.ways = state.retriggers = state.tier = 0
    state.free_spins = state.win_count = state.waiting = 0
    state.multiplier = state.bonus_multiplier = 1
    state.events = game.always_events
    state.round_key = state.round_keys[state.sifted & SIFTED_MASK]
    if game.has_rules:
        state.more_events = state.held = state.marked = state.winners = state.skipped = 0
        state.run_feature[RESPINS] = state.run_feature[BONUS] = 0
        state.number_count = game.number_count
        for reel in range(SIDE):
            state.symbols[reel] = 0
        reset_variables(game, state, Word.ROUND)
        if game.most_rows | game.sets_spots:
            reset_grid(game, state)
    call(state.spin_at, game, state, state.first_keys[state.sifted & SIFTED_MASK])
    state.spins = 1
    scatters = count_of(game, state, game.free_symbol) if game.free_symbol else 0
    if (game.awards[scatters] or state.waiting) and not stopped(state):
        play_features(game, state, scatters if game.awards[scatters] else 0)


@called
def play_features(game: GameTables, state: RoundRegisters, scatters: int) -> None:
    state.collected = 0
    if scatters:
        from_rules = state.waiting_spins[FREE_SPINS] if state.waiting >> FREE_SPINS & 1 else 0
        state.waiting_spins[FREE_SPINS] = game.awards[scatters] + from_rules
        state.waiting |= 1 << FREE_SPINS
    play_respins(game, state)
    while state.waiting and not stopped(state):
        feature = lowest(state.waiting)
        state.scatters = 0
        if feature == FREE_SPINS:  # only the first free spins are opened by the scatters
            state.scatters = scatters
            scatters = 0
        play_bonus(game, state, feature)
        play_respins(game, state)


@inline
def take_stock(game: GameTables, state: RoundRegisters) -> None:
    """Sets all that follows from which features are in play."""
    bonus = state.run_feature[BONUS]
    respins = state.run_feature[RESPINS]
    state.free = bonus > 0
    state.feature = respins or bonus
    if respins:
        state.part = IN_RESPINS
    elif bonus:
        state.part = IN_BONUS
    else:
        state.part = 0
    own = game.feature_set[respins] if game.feature_set[respins] >= 0 else game.feature_set[bonus]
    if own >= 0:
        state.reel_set = own
    elif bonus:
        state.reel_set = game.free_set
    else:
        state.reel_set = 0


@called
def begin(game: GameTables, state: RoundRegisters, run: int, feature: int) -> None:
    state.boards += 1
    state.hand_over |= state.boards >= ROUND_BOARDS
    if not state.free:
        reset_variables(game, state, Word.FEATURE)
    state.waiting ^= 1 << feature
    state.run_feature[run] = feature
    state.run_spins[run] = state.waiting_spins[feature]
    state.run_before[run] = state.total
    state.run_played[run] = state.run_ended[run] = 0
    take_stock(game, state)
    note(state, game.feature_bit[feature])
    run_rules(game, state, Word.FEATURE_START)


@called
def end(game: GameTables, state: RoundRegisters, run: int) -> None:
    state.run_ended[run] = 1
    run_rules(game, state, Word.FEATURE_END)
    state.run_feature[run] = 0
    take_stock(game, state)
    if run == BONUS:
        state.held_before = 0
        state.marked = 0
        reset_grid(game, state)
    state.held &= state.held_before
    if not state.free:
        reset_variables(game, state, Word.FEATURE)


@inline
def play_bonus(game: GameTables, state: RoundRegisters, feature: int) -> None:
    state.bonus_multiplier = (
        game.tier_multiplier[state.scatters] if feature == FREE_SPINS else game.feature_multiplier[feature]
    )
    state.tier = max(state.tier, game.tier[state.scatters])
    state.held_before = state.held
    if game.tier[state.scatters]:
        state.events |= TIER
    if game.sets_spots and state.grid_cells:
        state.events |= UPDATE_GRID
    reset_grid(game, state)
    begin(game, state, BONUS, feature)
    state.events |= TRIGGER
    play_respins(game, state)
    while state.run_played[BONUS] < state.run_spins[BONUS] and not stopped(state):
        state.events |= NEXT_SPIN
        state.run_played[BONUS] += 1
        state.free_spins += spin(game, state)
        more = game.retriggers[count_of(game, state, game.free_symbol)] if game.free_symbol else 0
        if more and feature == FREE_SPINS and not stopped(state):
            state.run_spins[BONUS] += more
            state.retriggers += 1
            state.events |= RETRIGGER
        if state.waiting:
            play_respins(game, state)
    end(game, state, BONUS)
    state.bonus_multiplier = 1
    if not state.capped:
        state.events |= END


@called
def play_respins(game: GameTables, state: RoundRegisters) -> None:
    while state.waiting & game.respin_features and not stopped(state):
        begin(game, state, RESPINS, lowest(state.waiting & game.respin_features))
        while state.run_played[RESPINS] < state.run_spins[RESPINS] and not stopped(state):
            state.run_played[RESPINS] += 1
            spin(game, state)
        end(game, state, RESPINS)
