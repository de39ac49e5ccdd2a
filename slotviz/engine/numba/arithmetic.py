"""Random draws as in engine/rng.py, and arithmetic that cannot overflow unnoticed."""

from slotviz.engine import rng
from slotviz.engine.numba.jit import but_lowest, inline, lowest, shift_down, wrapping
from slotviz.engine.numba.records import (
    CEILING,
    GameTables,
    RoundRegisters,
    Word,
)

GAMMA, MIX_1, MIX_2 = (word - (1 << 64) for word in (rng.GAMMA, rng.MIX_1, rng.MIX_2))


@inline
def split(key: int, index: int) -> int:
    z = wrapping(key, index + 1, GAMMA)
    z = wrapping(0, z ^ shift_down(z, 30), MIX_1)
    z = wrapping(0, z ^ shift_down(z, 27), MIX_2)
    return z ^ shift_down(z, 31)


@inline
def ticket(key: int, channel: int, index: int) -> int:
    return shift_down(split(key, (channel << 32) + index), 32)


@inline
def below(state: RoundRegisters, channel: int, index: int, size: int) -> int:
    return ticket(state.key, channel, index) * size >> 32


@inline
def lottery(game: GameTables, state: RoundRegisters, channel: int, index: int, at: int) -> int:
    """From a table in the code: pairs of where a share ends, and its value."""
    drawn = ticket(state.key, channel, index)
    while drawn >= game.code[at]:
        at += 2
    return int(game.code[at + 1])


@inline
def times(state: RoundRegisters, a: int, b: int) -> int:
    """A product. One that is too large hands the round over to the plain engine, which has no ceiling."""
    if float(a) * float(b) > CEILING:
        state.hand_over = 1
        return CEILING
    return a * b


@inline
def combine(state: RoundRegisters, so_far: int, factor: int, how: int) -> int:
    """Adds a multiplier to those found so far, where 0 means none yet."""
    if how == Word.ADD or not so_far:
        return so_far + factor
    return max(so_far, factor) if how == Word.MAX else times(state, so_far, factor)


@inline
def quotient(state: RoundRegisters, a: int, b: int, divisor: int) -> int:
    """a × b ÷ divisor, if that is whole and within the ceiling."""
    if abs(float(a) * float(b)) > min(float(CEILING) * abs(divisor), 2.0**62) or a * b % divisor:
        state.hand_over = 1
        return 0
    return a * b // divisor


@inline
def nth(members: int, place: int) -> int:
    """Of a set, from 0."""
    for _ in range(place):
        members = but_lowest(members)
    return lowest(members)
