"""Pays in the unit that the reader asks for."""

from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from slotviz import limits
from slotviz.amounts import Number
from slotviz.game.format import Unit
from slotviz.game.model import Game
from slotviz.game.rules.triggers import symbols_named
from slotviz.language.numbers import WIN_PLACES
from slotviz.language.translator import Translator
from slotviz.rounds.game_info import GameInfo


@dataclass(frozen=True)
class Units:
    game: Game
    unit: Unit
    say: Translator
    names: GameInfo  # the symbols' titles, as the stage has them

    def show(self, bets: Number) -> str:
        say = self.say
        if self.unit == "currency":
            return say.money(bets)
        if self.unit == "bets":
            return say("unit.badge", bets=say.plain(bets))
        return say.plain(bets * self.game.coins_per_bet)

    def named(self, bets: Number) -> str:
        say = self.say
        if self.unit == "currency":
            return say.money(bets) if say.currency else say("unit.credits", amount=say.money(bets))
        if self.unit == "coins":
            return say("unit.coins", n=bets * self.game.coins_per_bet)
        return say("unit.pay", bets=say.plain(bets))

    @property
    def rounding(self) -> str:
        return self.say(f"rounding.{self.game.sheet.rounding or 'half_up'}", step=Fraction(1, 10**WIN_PLACES))

    @property
    def legend(self) -> str:
        say = self.say
        coins = self.game.coins_per_bet
        values = {
            "coins": say.plain(coins),
            "coin": say.plain(Fraction(say.bet) / coins),
            "rounding": self.rounding,
        }
        legend = say(f"paytable.{self.unit}", bet=say.price(), **values)
        each = {"ways": "paytable.each_way", "lines": "paytable.each_line"}.get(self.game.pays)
        return f"{legend} {say(each)}" if each else legend


class PayRow(NamedTuple):
    symbol: str
    title: str
    pays: tuple[tuple[str, str], ...]  # a range of counts, and what it pays


def pay_rows(units: Units) -> list[PayRow]:
    game = units.game
    rows = []
    most = game.largest_count
    for payer in game.payers + game.scatter_payers:
        *lower, (last, top) = payer.pays.rows
        stops_short = last.high is not None and last.high < most
        # "12–30" reads better as "12+". On a line or in ways, where counts go by reels, "5" stays "5".
        ends_at_a_full_board = last.high == most and most > limits.REELS
        if stops_short or ends_at_a_full_board or game.symbols[payer.symbol].is_scatter:
            last = last._replace(high=None)  # a count above the last range pays the last range
        pays = tuple((str(span), units.show(pay)) for span, pay in (*lower, (last, top)))
        rows.append(PayRow(payer.symbol, units.names.title_of(payer.symbol), pays))
    return rows


def symbol_cards(units: Units) -> list[PayRow]:
    """The pays, and then the wilds and specials that have none of their own."""
    rows = pay_rows(units)
    paying = {row.symbol for row in rows}
    in_rules = symbols_named(units.game.program, list(units.game.symbols))
    for name, symbol in units.game.symbols.items():
        is_special = symbol.role != "regular" or symbol.prizes or symbol.values or name in in_rules
        if is_special and name not in paying:
            rows.append(PayRow(name, units.names.title_of(name), ()))
    return rows
