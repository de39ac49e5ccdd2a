"""Numbers and money as a locale writes them. The rounding is the game's, so it is done first."""

import decimal
import functools

from babel import Locale, UnknownLocaleError
from babel.numbers import format_currency, format_decimal, get_currency_precision

from slotviz.amounts import Number, Rounding, fixed
from slotviz.errors import nearest, notice, quoted
from slotviz.files.values import Invalid

_DIGITS = 80  # enough for any amount in a book at any bet
SOCIAL_COINS = {"XGC": "GC", "XSC": "SC", "XEC": "SC"}  # Stake's own currencies, which follow the amount


@functools.cache
def locale_of(code: str) -> Locale:
    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        if "_" in code:
            return locale_of(code.rpartition("_")[0])
        notice(f"The plurals and numbers of the language '{code}' are not known, so English ones are used.")
        return locale_of("en")


def parse_currency(value: object) -> str:
    code = str(value).strip().upper()
    known = [*locale_of("en").currencies, *SOCIAL_COINS]
    if code not in known:
        raise Invalid(f"{quoted(value)} is not a currency code such as EUR. {nearest(code, known)}")
    return code


def _rounded(value: Number, places: int, rounding: Rounding = "half_up") -> decimal.Decimal:
    return decimal.Decimal(fixed(value, places, rounding).replace(",", ""))


@functools.lru_cache(maxsize=4096)
def number(value: Number, code: str, grouped_from: int = 1000) -> str:
    """As short as it can be, to four places at most."""
    with decimal.localcontext(prec=_DIGITS):
        return format_decimal(
            _rounded(value, 4),
            locale=locale_of(code),
            decimal_quantization=False,
            group_separator=not -grouped_from < value < grouped_from,
        )


def places_of(currency: str, small_bet: bool) -> int:
    """At a bet of ¥1, whole yen would turn a win of 0.30 into nothing."""
    places = get_currency_precision(currency) if currency else 2
    return 2 if small_bet and not places else places


@functools.lru_cache(maxsize=1024)
def money(value: Number, code: str, currency: str, rounding: Rounding, small_bet: bool) -> str:
    if currency in SOCIAL_COINS:
        return f"{money(value, code, '', rounding, small_bet)} {SOCIAL_COINS[currency]}"
    locale = locale_of(code)
    with decimal.localcontext(prec=_DIGITS):
        if not currency:
            pattern = locale.decimal_formats[None].pattern.partition(".")[0] + ".00"
            return format_decimal(_rounded(value, 2, rounding), pattern, locale)
        places = places_of(currency, small_bet and value.denominator != 1)
        usual = places == get_currency_precision(currency)
        return format_currency(
            _rounded(value, places, rounding), currency, locale=locale, currency_digits=usual
        )
