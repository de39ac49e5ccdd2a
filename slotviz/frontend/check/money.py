"""Amounts in the session's currency: writing them, and telling whether a text shows one."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from slotviz.amounts import Number
from slotviz.frontend.check.texts import Numeral
from slotviz.language import numbers

# Those that Stake's docs or client write without cents.
_WHOLE_UNITS = {"JPY", "IDR", "KRW", "VND", "CLP", "NGN", "XGC"}
_DINARS = {"KWD", "BHD", "JOD", "OMR", "TND"}
_OWN_SIGNS = {"RUB": "₽", "PHP": "₱", "TRY": "₺", "NGN": "₦", "CRC": "₡", "ARS": "$", "CLP": "$", "SGD": "$"}


@dataclass(frozen=True)
class Money:
    currency: str
    language: str

    def write(self, amount: Number) -> str:
        places = numbers.exact_places(amount, self.currency)
        return numbers.money(amount, self.language.replace("-", "_"), self.currency, places)

    def is_shown(self, numeral: Numeral, amount: Number) -> bool:
        """Returns whether it is that amount, though it may be rounded to the currency's smallest coin."""
        return numeral.is_(amount, 1 if self.currency in _WHOLE_UNITS else Fraction(1, 100))

    def is_exact(self, numeral: Numeral, amount: Number) -> bool:
        """Returns whether it is that win to four decimals. No win may be shown as zero."""
        is_near = any(
            abs(value - amount) < Fraction(1, 10**numbers.WIN_PLACES) for value, _ in numeral.readings
        )
        return is_near and bool(numeral.value) == bool(amount)

    @property
    def wallet_places(self) -> set[int]:
        """Returns the decimals that a balance or a bet may have. Stake's sources disagree on those of the dinars."""
        return {2, 3} if self.currency in _DINARS else {numbers.wallet_places(self.currency)}

    @cached_property
    def _spellings(self) -> str:
        local = numbers.locale_of(self.language.replace("-", "_")).currency_symbols.get(self.currency, "")
        english = numbers.locale_of("en").currency_symbols.get(self.currency, "")
        fullwidth = "￥" if "¥" in english else ""
        own = numbers.SOCIAL_COINS.get(self.currency) or _OWN_SIGNS.get(self.currency, "")
        return " ".join([self.currency, local, english, fullwidth, own])

    def is_foreign(self, numeral: Numeral) -> bool:
        """Tells whether a number is written in another currency.

        One with no sign, or with a word beside it, is not.
        """
        sign = numeral.currency
        is_currency = len(sign) == 1 or sign in ("GC", "SC") or sign in numbers.locale_of("en").currencies
        return is_currency and sign not in self._spellings
