"""Exact amounts, and the one place where they are rounded: for display."""

import functools
import math
from fractions import Fraction
from typing import Literal

Number = int | Fraction
Rounding = Literal["half_up", "half_even", "down"]
ZERO = Fraction(0)
FLOAT_ERROR = 1e-9  # floats this close are equal: it is far below any coin, pixel or frame


def simplest(value: Number) -> Number:
    return value.numerator if value.denominator == 1 else value


def from_float(value: float) -> Fraction:
    """The simple fraction that a float stands for, so that a third survives JSON."""
    return Fraction(value).limit_denominator(1_000_000)


def to_json(value: Number) -> int | float:
    return value.numerator if value.denominator == 1 else float(value)


@functools.lru_cache(maxsize=1024)
def fixed(value: Number, places: int = 2, rounding: Rounding = "half_up") -> str:
    """`1,234.50`"""
    scaled: Fraction = abs(Fraction(value)) * 10**places
    if rounding == "half_even":
        units = round(scaled)
    elif rounding == "half_up":
        units = math.floor(scaled + Fraction(1, 2))
    else:
        units = math.floor(scaled)
    whole, part = divmod(units, 10**places)
    sign = "-" if value < 0 else ""
    decimals = f".{part:0{places}}" if places else ""
    return f"{sign}{whole:,}{decimals}"


def plain(value: Number) -> str:
    """`10`, `0.25`, `1500`, `25,000`: as short as it can be, to four places at most."""
    text = f"{value.numerator:,}" if value.denominator == 1 else fixed(value, 4).rstrip("0").rstrip(".")
    return text.replace(",", "") if -10_000 < value < 10_000 else text


def times(value: Number) -> str:
    """An amount as a multiple of the bet: `10×`."""
    return f"{plain(value)}×"


def by(value: Number) -> str:
    """A multiplier: `×3`."""
    return f"×{plain(value)}"
