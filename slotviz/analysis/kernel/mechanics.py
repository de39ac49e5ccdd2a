"""The optional mechanics, as in engine.mechanics."""

from slotviz.analysis.kernel.board import byte_at, set_bytes, showing
from slotviz.analysis.kernel.jit import Record, but_lowest, count, inline, lowest, matching
from slotviz.analysis.kernel.layout import CELLS, event_bit
from slotviz.analysis.kernel.numbers import lottery, times
from slotviz.analysis.kernel.wins import record
from slotviz.analysis.table import Part
from slotviz.engine.stream import Channel

PRIZE, PICK_PART = int(Channel.PRIZE), int(Part.PICK_BONUS)
TURNS_WILD, PROTECT, LOSE_LAYER = event_bit("symbolTurnsWild"), event_bit("protect"), event_bit("loseLayer")
UPDATE_GRID, UPDATE_METER, PICK = event_bit("updateGrid"), event_bit("updateMeter"), event_bit("pickBonus")
COLLECT, TRAIL_REWARD, WIN_CAP = event_bit("collect"), event_bit("trailReward"), event_bit("wincap")


@inline
def reached_cap(g: Record, s: Record, pending: int) -> bool:
    if s.total + pending < g.cap:
        return False
    s.total, s.capped = g.cap, 1
    s.events |= WIN_CAP
    return True


@inline
def reset_meters(g: Record, s: Record) -> None:
    later = s.played > 1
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
    if s.free and g.trail_symbol:
        s.events |= UPDATE_METER


@inline
def strip_layers(s: Record, winners: int) -> int:
    """Protected winners lose a layer. Returns those that leave."""
    spared = rest = winners & ~matching(s.layers, 0)
    while rest:
        cell = lowest(rest)
        rest = but_lowest(rest)
        set_bytes(s.layers, 1 << cell, byte_at(s.layers, cell) - 1)
        s.events |= LOSE_LAYER
    return winners & ~spared


@inline
def count_removed(g: Record, s: Record, removed: int) -> None:
    s.removed += removed
    while s.level < g.protect_levels and g.protect_after[s.level] <= s.removed:
        s.level += 1
        s.events |= PROTECT
        set_bytes(s.layers, showing(s, g.protected), s.level)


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
        prize = g.prizes[lottery(s, PRIZE, 0, g.prize_ends)]
        s.events |= PICK
        record(s, g.pick_symbol, landed, prize, PICK_PART)
        if not reached_cap(g, s, prize):
            s.total += prize


@inline
def collect(g: Record, s: Record) -> None:
    before = s.collected
    s.collected = min(before + count(matching(s.symbols, g.trail_symbol)), g.trail_end)
    if s.collected == before:
        return
    s.events |= COLLECT
    for reward in range(g.reward_count):
        if before < g.reward_at[reward] <= s.collected:
            s.events |= TRAIL_REWARD
            s.spins += g.reward_spins[reward]
            s.bonus_multiplier = times(s, s.bonus_multiplier, g.reward_factor[reward])
