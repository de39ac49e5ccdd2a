"""Random draws as in engine.stream, and arithmetic that cannot overflow unnoticed."""

from slotviz.analysis.kernel.jit import Record, inline, shift_down, wrapping
from slotviz.analysis.kernel.layout import CEILING
from slotviz.engine import stream

GAMMA, MIX_1, MIX_2 = (word - (1 << 64) for word in (stream.GAMMA, stream.MIX_1, stream.MIX_2))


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
def below(s: Record, channel: int, index: int, size: int) -> int:
    return ticket(s.key, channel, index) * size >> 32


@inline
def lottery(s: Record, channel: int, index: int, ends: Record) -> int:
    drawn, row = ticket(s.key, channel, index), 0
    while drawn >= ends[row]:
        row += 1
    return row


@inline
def times(s: Record, a: int, b: int) -> int:
    """A product. One that is too large hands the round over to the plain engine, which has no ceiling."""
    if float(a) * float(b) > CEILING:
        s.hand_over = 1
        return CEILING
    return a * b


@inline
def combine(s: Record, so_far: int, factor: int, multiply: int) -> int:
    """Adds a multiplier to those found so far, where 0 means none yet."""
    return times(s, so_far, factor) if multiply and so_far else so_far + factor
