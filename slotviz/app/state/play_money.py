"""The window's bet levels and its balance, which never runs out."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from fractions import Fraction

from slotviz.amounts import Number
from slotviz.render.stage.painter import OPENING_BALANCE

USUAL_BETS = tuple(Fraction(cents, 100) for cents in (10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000))


def next_level(bets: Sequence[Number], bet: Number, direction: int) -> Number:
    """Returns the level above or below a bet, which need not be one of the levels."""
    place = bisect_right(bets, bet) if direction > 0 else bisect_left(bets, bet) - 1
    return bets[min(max(place, 0), len(bets) - 1)]


def topped_up(balance: Number, stake: Number) -> Number:
    """Returns the balance with as many opening balances added as the stake needs."""
    shortfall = stake - balance
    if shortfall <= 0:
        return balance
    return balance + math.ceil(shortfall / OPENING_BALANCE) * OPENING_BALANCE
