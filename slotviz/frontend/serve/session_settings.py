"""What a player's session is like: its currency, language, balance and bet levels."""

from dataclasses import dataclass
from fractions import Fraction
from math import gcd
from typing import NamedTuple

from slotviz.amounts import Number

UNIT = 1_000_000  # the protocol counts money in millionths
_USUAL_BETS_IN_HAND = 1000


class BetLevels(NamedTuple):
    """In millionths."""

    levels: tuple[int, ...]
    default: int
    step: int


def _millionths(amounts: str) -> tuple[int, ...]:
    return tuple(int(Fraction(amount) * UNIT) for amount in amounts.split())


# The lowest, highest and default bets are those of Stake's approval checklist. The levels between are our own.
_DOLLARS = BetLevels(
    _millionths(
        "0.1 0.2 0.4 0.6 0.8 1 1.2 1.4 1.6 1.8 2 3 4 5 6 7 8 9 10 12 14 16 18 20 30 40 50 75 "
        "100 150 200 250 300 350 400 450 500 750 1000"
    ),
    default=UNIT,
    step=UNIT // 100,
)
_YEN = BetLevels(
    _millionths("10 20 40 60 80 100 200 300 400 500 1000 2000 5000 10000 20000 50000 100000 150000"),
    default=100 * UNIT,
    step=UNIT,
)
_PESOS = BetLevels(
    _millionths("1 2 4 6 8 10 20 30 40 50 100 200 500 1000 2000 5000 10000 15000"),
    default=10 * UNIT,
    step=UNIT // 100,
)
_LEVELS_BY_CURRENCY = {"JPY": _YEN, "MXN": _PESOS}


@dataclass(frozen=True)
class SessionSettings:
    """What every new session starts with. Amounts are in the currency's own unit."""

    currency: str = "USD"
    language: str = "en"
    balance: Number | None = None
    social: bool = False
    bet_levels: tuple[Number, ...] = ()
    default_bet: Number | None = None

    @property
    def bets(self) -> BetLevels:
        usual = _LEVELS_BY_CURRENCY.get(self.currency, _DOLLARS)
        levels = {round(level * UNIT) for level in self.bet_levels} or set(usual.levels)
        if self.default_bet is None:
            default = min(sorted(levels), key=lambda level: abs(level - usual.default))
        else:
            default = round(self.default_bet * UNIT)
            levels.add(default)
        return BetLevels(tuple(sorted(levels)), default, gcd(usual.step, *levels))

    @property
    def opening_balance(self) -> int:
        """Returns the opening balance, in millionths."""
        if self.balance is None:
            return _USUAL_BETS_IN_HAND * max(self.bets.default, UNIT)
        return int(self.balance * UNIT)
