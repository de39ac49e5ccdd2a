"""Pays in the unit that the reader asks for."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from slotviz.amounts import Number, fixed, plain, times
from slotviz.game.format import Unit
from slotviz.game.model import Game

UNIT_NAMES = {"bets": "× total bet", "coins": "coins", "currency": "currency"}
ROUNDING = {
    "half_up": "to the nearest 0.01, halves up",
    "half_even": "to the nearest 0.01, halves to even",
    "down": "down to 0.01",
}


@dataclass(frozen=True)
class Units:
    game: Game
    unit: Unit
    bet: Number = 1

    def show(self, bets: Number) -> str:
        if self.unit == "currency":
            return fixed(bets * self.bet, 2, self.game.sheet.rounding or "half_up")
        return times(bets) if self.unit == "bets" else plain(bets * self.game.coins_per_bet)

    def named(self, bets: Number) -> str:
        return self.show(bets) + {"bets": " the bet", "coins": " coins", "currency": " credits"}[self.unit]

    @property
    def legend(self) -> str:
        if self.unit == "bets":
            return "Values are × total bet."
        if self.unit == "coins":
            coin = plain(Fraction(self.bet) / self.game.coins_per_bet)
            coins = plain(self.game.coins_per_bet)
            return f"Values are coins: {coins} to the bet, each worth {coin} at a bet of {fixed(self.bet)}."
        rounding = ROUNDING[self.game.sheet.rounding or "half_up"]
        return f"Values are currency (play credits) at a bet of {fixed(self.bet)}, rounded {rounding}."


class PayRow(NamedTuple):
    symbol: str
    title: str
    pays: tuple[tuple[str, str], ...]  # a range of counts, and what it pays


def pay_rows(units: Units) -> list[PayRow]:
    game, rows = units.game, []
    most = game.largest_count
    for payer in game.payers + game.scatter_payers:
        *lower, (last, top) = payer.pays.rows
        if (
            (last.high or most) < most
            or game.symbols[payer.symbol].role == "scatter"
            or last.high == most > 16
        ):
            last = last._replace(high=None)  # a count above the last range pays the last range
        pays = tuple((str(span), units.show(pay)) for span, pay in (*lower, (last, top)))
        rows.append(PayRow(payer.symbol, game.symbols[payer.symbol].title or payer.symbol, pays))
    return rows
