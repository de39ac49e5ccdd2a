"""One language in use: its messages, its titles and its amounts."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Literal

from babel.lists import format_list

from slotviz.amounts import Number, Rounding
from slotviz.errors import SlotvizError, nearest, notice
from slotviz.language import numbers
from slotviz.language.catalogue import (
    PLACEHOLDER,
    Languages,
    Message,
    Wording,
    bundled_languages,
    bundled_wording,
)


@dataclass(frozen=True)
class Translator:
    """Call it with a message's key and values. It is named `say` wherever it is used."""

    code: str = "en"
    added: tuple[Languages, ...] = ()  # later ones win
    currency: str = ""  # none is play credits
    bet: Number = 1
    rounding: Rounding = "half_up"
    in_money: bool = False  # whether pays are told as money rather than in bets

    def __post_init__(self) -> None:
        if not self._wordings(self.code):
            raise SlotvizError(
                f"There are no messages in the language '{self.code}'. {nearest(self.code, self.languages)} "
                "A theme or a game adds a language under 'languages:'."
            )

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*bundled_languages(), *(code for more in self.added for code in more)]))

    def _wordings(self, code: str) -> list[Wording]:
        parts = code.split("_")
        codes = ["_".join(parts[: n + 1]) for n in range(len(parts))]
        bundled = [bundled_wording(code) for code in codes if code in bundled_languages()]
        return bundled + [more[code] for more in self.added for code in codes if code in more]

    @cached_property
    def _messages(self) -> dict[str, tuple[Message, str]]:
        """Each with the language that it is in."""
        messages = {}
        for code in dict.fromkeys(("en", self.code)):  # English fills the gaps
            for wording in self._wordings(code):
                for key, message in wording.messages.items():
                    messages[key] = message, code
        return messages

    @cached_property
    def _titles(self) -> list[dict[str, str]]:
        return [
            {name.casefold(): title for name, title in wording.titles.items()}
            for wording in reversed(self._wordings(self.code))
        ]

    @property
    def untranslated(self) -> list[str]:
        return [key for key, (_, code) in self._messages.items() if code != self.code]

    def __call__(self, key: str, /, **values: str | Number) -> str:
        message, code = self._messages[key]
        if code != self.code:
            notice(
                f"Messages that have no wording in '{self.code}' are in English. 'slotviz check' lists them."
            )
        if not isinstance(message, str):
            count = values["n"]
            assert not isinstance(count, str)
            form = numbers.locale_of(code).plural_form(count if isinstance(count, int) else float(count))
            message = message.get(form, message["other"])
        return PLACEHOLDER.sub(lambda found: self._text(values[found[1]]), message) if values else message

    def _text(self, value: str | Number) -> str:
        return self.count(value) if isinstance(value, int | Fraction) else value

    def title(self, title: str, name: str = "") -> str:
        """A title from a game, a theme or a playlist, in this language if anyone has given it."""
        keys = name.casefold(), title.casefold()
        return next((titles[key] for titles in self._titles for key in keys if key in titles), title)

    def count(self, value: Number) -> str:
        return numbers.number(value, self.code)

    def plain(self, value: Number) -> str:
        """A term of a sum. `1500` is not grouped, so that it cannot pass for a decimal."""
        return numbers.number(value, self.code, 10_000)

    def by(self, factor: Number) -> str:
        return self("unit.multiplier", factor=self.plain(factor))

    def credits(self, amount: Number) -> str:
        """Writes a balance, with exactly the currency's decimals."""
        return self._amount(amount, numbers.wallet_places(self.currency))

    def price(self, bets: Number = 1) -> str:
        """Writes the bet, or the price of so many bets. A bet that the currency cannot hold is written exactly."""
        places = numbers.exact_places(self.bet, self.currency)
        return self._amount(bets * self.bet, places)

    def money(self, bets: Number) -> str:
        """Writes a win exactly, and never as zero."""
        amount = bets * self.bet
        return self._amount(amount, numbers.exact_places(amount, self.currency))

    def _amount(self, amount: Number, places: int) -> str:
        return numbers.money(amount, self.code, self.currency, places, self.rounding)

    def counted_up(self, before: Number, after: Number, share: float) -> Number:
        """Returns a win, in bets, that share of the way through its count-up. It has no more decimals than its ends."""
        if share >= 1 or before == after:
            return after
        places = max(numbers.exact_places(end * self.bet, self.currency) for end in (before, after))
        coin = Fraction(1, 10**places) / self.bet
        return before + coin * int((after - before) / coin * Fraction(int(share * 1000), 1000))

    def term(self, bets: Number) -> str:
        """A pay in a sum on a badge."""
        return self.money(bets) if self.in_money else self.plain(bets)

    def badge(self, bets: Number) -> str:
        """A pay as short as it can be."""
        return self.money(bets) if self.in_money else self("unit.badge", bets=self.plain(bets))

    def pay(self, bets: Number) -> str:
        """A pay in a sentence."""
        return self.money(bets) if self.in_money else self("unit.pay", bets=self.plain(bets))

    def listed(self, items: Iterable[str | Number], style: Literal["standard", "or"] = "standard") -> str:
        return format_list([self._text(item) for item in items], style, numbers.locale_of(self.code))
