"""Random numbers as a pure function of a round's address.

Every draw is SplitMix64's output at a fixed place in the spin's stream, so draws can be made in any
order, or skipped, without changing the others. Stored addresses depend on every constant here.
"""

import functools
import math
import zlib
from enum import IntEnum
from itertools import accumulate

from slotviz.amounts import Number
from slotviz.game.format import Weighted

GAMMA = 0x9E3779B97F4A7C15
MIX_1 = 0xBF58476D1CE4E5B9
MIX_2 = 0x94D049BB133111EB
MASK = (1 << 64) - 1
TOP_REEL = 32  # in a cell's index


class Channel(IntEnum):
    STOP = 0
    HEIGHT = 1
    VALUE = 2
    LANDING_REEL = 3
    LANDING_STOP = 4
    LANDING_ROW = 5
    PRIZE = 6
    BOX = 7
    CELL_PRIZE = 8
    TOP_STOP = 9
    RULE = 10


def split(key: int, index: int) -> int:
    z = (key + (index + 1) * GAMMA) & MASK
    z = ((z ^ (z >> 30)) * MIX_1) & MASK
    z = ((z ^ (z >> 27)) * MIX_2) & MASK
    return z ^ (z >> 31)


def seed_key(seed: int, mode: str) -> int:
    return split(split(seed & MASK, 0), zlib.crc32(mode.encode()))


def below(key: int, channel: int, index: int, size: int) -> int:
    """A whole number from 0 up to, but not including, `size`."""
    return (split(key, (channel << 32) + index) >> 32) * size >> 32


def cell_index(reel: int, offset: int) -> int:
    """Numbers a cell by its reel and its distance from the stop, which is negative above the board."""
    return (64 - offset) * 64 + reel


def rule_index(draw: int, reel: int, row: int, kind: int) -> int:
    """Each of a spin's draws by rules has room for two kinds of value on every cell."""
    return draw * 512 + reel * 32 + row * 2 + kind


def thresholds(table: Weighted) -> list[int]:
    """Where each value's share of the 32-bit range ends."""
    total = sum(weight for _, weight in table)
    return [math.ceil(part * 2**32 / total) for part in accumulate(weight for _, weight in table)]


class Lottery:
    """Draws values by their weights."""

    def __init__(self, table: Weighted) -> None:
        self.rows = list(zip(thresholds(table), (value for value, _ in table), strict=True))

    def draw(self, key: int, channel: int, index: int) -> Number:
        ticket = below(key, channel, index, 1 << 32)
        return next(value for end, value in self.rows if ticket < end)


lottery_of = functools.lru_cache(maxsize=256)(Lottery)
