"""Numbers and money as a locale writes them. The rounding is the game's, so it is done first."""

import copy
import decimal
import functools

from babel import Locale, UnknownLocaleError
from babel.numbers import format_decimal, get_currency_precision

from slotviz.amounts import Number, Rounding, fixed
from slotviz.errors import nearest, notice, quoted
from slotviz.files.values import Invalid

WIN_PLACES = 4  # Stake's reviewers ask for a win's exact value, with up to this many decimals
_STAKES_PLACES = {"IDR": 0}  # where Stake's docs give a currency other decimals than CLDR does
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


def wallet_places(currency: str) -> int:
    """Returns the decimals of a balance, a bet or a price."""
    if not currency or currency in SOCIAL_COINS:
        return 2
    return _STAKES_PLACES.get(currency, get_currency_precision(currency))


def exact_places(amount: Number, currency: str) -> int:
    """Returns the decimals that show a win exactly, up to four. One too small for those gets its first digits."""
    places = wallet_places(currency)
    if (amount * 10**places).denominator != 1:
        places = max(places, 2)  # ¥0.50 reads as money, and ¥0.5 does not
    while (amount * 10**places).denominator != 1:
        is_visible = abs(amount) * 10**places >= 1
        if places >= WIN_PLACES and is_visible:
            break
        places += 1
    return places


@functools.lru_cache(maxsize=1024)
def money(amount: Number, code: str, currency: str, places: int, rounding: Rounding = "half_up") -> str:
    if currency in SOCIAL_COINS:
        return f"{money(amount, code, '', places, rounding)} {SOCIAL_COINS[currency]}"
    locale = locale_of(code)
    pattern = copy.copy(locale.currency_formats["standard"] if currency else locale.decimal_formats[None])
    pattern.frac_prec = (places, places)
    with decimal.localcontext(prec=_DIGITS):
        rounded = _rounded(amount, places, rounding)
        return str(pattern.apply(rounded, locale, currency=currency or None, currency_digits=False))
