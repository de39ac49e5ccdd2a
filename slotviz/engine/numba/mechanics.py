"""The optional mechanics, as in engine/python/mechanics."""

from slotviz.engine.numba.arithmetic import lottery, times
from slotviz.engine.numba.board import byte_at, carrying, set_byte
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, lowest, matching
from slotviz.engine.numba.pay import bank, record
from slotviz.engine.numba.records import BONUS, CELLS, LAYERS, event_bit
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
def reset_meters(g: Record, s: Record) -> None:
    later = s.free and s.run_played[BONUS] > 1
    if not (later and g.keeps_turn_wild[s.scatters]):
        s.turn_tumbles = 0
    if not (later and g.keeps_protection[s.scatters]):
        s.removed = s.level = 0
    if not (later and g.chain_persists):
        s.chain_tumbles = 0
    if s.grid_cells and not later:
        s.grid_cells = 0
        for cell in range(CELLS):
            s.grid[cell] = 0
    if s.feature == FREE_SPINS and g.trail_symbol:
        s.events |= UPDATE_METER


@inline
def strip_layers(s: Record, winners: int) -> int:
    """Protected winners lose a layer. Returns those that leave."""
    spared = rest = winners & carrying(s, LAYERS)
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        set_byte(s.carried[LAYERS], cell, byte_at(s.carried[LAYERS], cell) - 1)
        s.events |= LOSE_LAYER
    return winners & ~spared


@inline
def count_removed(g: Record, s: Record, removed: int) -> None:
    s.removed += removed
    while s.level < g.protect_levels and g.protect_after[s.level] <= s.removed:
        s.level += 1
        s.events |= PROTECT
        cover(g, s, -1)


@inline
def count_tumble(g: Record, s: Record) -> None:
    s.turn_tumbles += 1
    symbols = g.turning
    while symbols:
        if g.turns_after[lowest(symbols)] == s.turn_tumbles:
            s.events |= TURNS_WILD
        symbols = but_lowest(symbols)


@inline
def grow_positions(g: Record, s: Record, winners: int) -> None:
    s.grid_cells |= winners
    s.events |= UPDATE_GRID
    while winners:
        cell = lowest(winners)
        winners = but_lowest(winners)
        grown = s.grid[cell] * g.grid_factor + g.grid_step if s.grid[cell] else g.grid_start
        s.grid[cell] = min(grown, g.grid_max)


@inline
def pick(g: Record, s: Record) -> None:
    landed = count(matching(s.symbols, g.pick_symbol))
    if landed >= g.pick_count:
        prize = lottery(g, s, PRIZE, 0, g.pick_lottery[0])
        s.events |= PICK
        record(s, g.pick_symbol, landed, prize, PICK_PART)
        bank(g, s, prize)


@called
def collect(g: Record, s: Record) -> None:
    before = s.collected
    s.collected = min(before + count(matching(s.symbols, g.trail_symbol)), g.trail_end)
    if s.collected == before:
        return
    s.events |= COLLECT
    for reward in range(g.reward_count):
        if before < g.reward_at[reward] <= s.collected:
            s.events |= TRAIL_REWARD
            s.run_spins[BONUS] += g.reward_spins[reward]
            s.bonus_multiplier = times(s, s.bonus_multiplier, g.reward_factor[reward])
