"""The optional mechanics, as in engine/python/mechanics."""

from slotviz.engine.numba.arithmetic import lottery, times
from slotviz.engine.numba.board import byte_at, carrying, count_of, set_byte
from slotviz.engine.numba.jit import but_lowest, called, count, inline, lowest, matching
from slotviz.engine.numba.pay import bank, record
from slotviz.engine.numba.records import (
    BONUS,
    CELLS,
    LAYERS,
    GameTables,
    RoundRegisters,
    event_bit,
)
from slotviz.engine.numba.reels import cover
from slotviz.engine.rng import Channel
from slotviz.game.rules.program import FREE_SPINS
from slotviz.rounds.summary import Part

PRIZE = int(Channel.PRIZE)
PICK_PART = int(Part.PICK_BONUS)
TURNS_WILD = event_bit("symbolTurnsWild")
PROTECT = event_bit("protect")
LOSE_LAYER = event_bit("loseLayer")
UPDATE_GRID = event_bit("updateGrid")
UPDATE_METER = event_bit("updateMeter")
PICK = event_bit("pickBonus")
COLLECT = event_bit("collect")
TRAIL_REWARD = event_bit("trailReward")


@inline
def clear_positions(state: RoundRegisters) -> None:
    state.grid_cells = 0
    for cell in range(CELLS):
        state.grid[cell] = 0


@called
def reset_grid(game: GameTables, state: RoundRegisters) -> None:
    """Takes back the rows and the spots that rules have given, as a round starts or a bonus starts or ends."""
    for reel in range(game.reel_count):
        state.rows[reel] = game.heights[reel]
    if game.sets_spots:
        clear_positions(state)


@inline
def reset_meters(game: GameTables, state: RoundRegisters) -> None:
    later = state.free and state.run_played[BONUS] > 1
    if not (later and game.keeps_turn_wild[state.scatters]):
        state.turn_tumbles = 0
    if not (later and game.keeps_protection[state.scatters]):
        state.removed = state.level = 0
    if not (later and game.chain_persists):
        state.chain_tumbles = 0
    if state.grid_cells and not (later or game.sets_spots):
        clear_positions(state)
    if state.feature == FREE_SPINS and game.trail_symbol:
        state.events |= UPDATE_METER


@inline
def strip_layers(state: RoundRegisters, winners: int) -> int:
    """Protected winners lose a layer. Returns those that leave."""
    spared = rest = winners & carrying(state, LAYERS)
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        set_byte(state.carried[LAYERS], cell, byte_at(state.carried[LAYERS], cell) - 1)
        state.events |= LOSE_LAYER
    return winners & ~spared


@inline
def count_removed(game: GameTables, state: RoundRegisters, removed: int) -> None:
    state.removed += removed
    while state.level < game.protect_levels and game.protect_after[state.level] <= state.removed:
        state.level += 1
        state.events |= PROTECT
        cover(game, state, -1)


@inline
def count_tumble(game: GameTables, state: RoundRegisters) -> None:
    state.turn_tumbles += 1
    symbols = game.turning
    while symbols:
        if game.turns_after[lowest(symbols)] == state.turn_tumbles:
            state.events |= TURNS_WILD
        symbols = but_lowest(symbols)


@inline
def grow_positions(game: GameTables, state: RoundRegisters, winners: int) -> None:
    state.grid_cells |= winners
    state.events |= UPDATE_GRID
    while winners:
        cell = lowest(winners)
        winners = but_lowest(winners)
        grown = state.grid[cell] * game.grid_factor + game.grid_step if state.grid[cell] else game.grid_start
        state.grid[cell] = min(grown, game.grid_max)


@inline
def pick(game: GameTables, state: RoundRegisters) -> None:
    if count_of(game, state, game.pick_symbol) >= game.pick_count:
        landed = count(matching(state.symbols, game.pick_symbol))
        prize = lottery(game, state, PRIZE, 0, game.pick_lottery[0])
        state.events |= PICK
        record(state, game.pick_symbol, landed, prize, PICK_PART)
        bank(game, state, prize)


@called
def collect(game: GameTables, state: RoundRegisters) -> None:
    before = state.collected
    state.collected = min(before + count_of(game, state, game.trail_symbol), game.trail_end)
    if state.collected == before:
        return
    state.events |= COLLECT
    for reward in range(game.reward_count):
        if before < game.reward_at[reward] <= state.collected:
            state.events |= TRAIL_REWARD
            state.run_spins[BONUS] += game.reward_spins[reward]
            state.bonus_multiplier = times(state, state.bonus_multiplier, game.reward_factor[reward])
