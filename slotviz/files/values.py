"""Numbers, dates and paths as people type them, as field types for pydantic."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, PlainValidator, WithJsonSchema

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.errors import quoted
from slotviz.files.yaml_tree import Text

_TIMES_SIGN = r"^[x×х]|[x×х]$"  # the third is Cyrillic
_THOUSANDS_OR_DECIMALS = r"\+?([1-9]\d{0,2})([.,])(\d{3})"  # 2,500
_GAP_BEFORE_THOUSANDS = r"(?<=\d)[\s_'’](?=\d{3}(?!\d))"  # 2 500
_GROUPED_BY_COMMAS = r"[1-9]\d{0,2}(,\d{3})+(\.\d+)?"  # 1,000.5
_GROUPED_BY_DOTS = r"[1-9]\d{0,2}(\.\d{3})+(,\d+|\.\d{3})"  # 1.000,5
_FRACTION_OR_DECIMAL = r"[-+]?(\d+/0*[1-9]\d*|(\d+\.?\d*|\.\d+)(e[-+]?\d\d?)?)"
_LONGEST_NUMBER = 40  # characters: far over the limit on numbers, and still quick to read
_LARGEST_SHARE = 2  # no RTP is over 200% or under 2%, so a larger number is in per cent


class Invalid(ValueError):
    """A wrong value. `at` is the part of it whose line the message should give."""

    def __init__(self, message: str, at: object = None) -> None:
        super().__init__(message)
        self.at = at


def parse_number(value: object, most: Number = limits.NUMBER, often_large: bool = False) -> Fraction:
    """Reads `5`, `0.5`, `0,5`, `1/3`, `5x`, `×5`, `1 000` and `1,000.5`.

    `2,500` and `2.500` are refused, unless 2500 would be over `most`. Where numbers are `often_large`, so is `2.125`.
    """
    if value is None or isinstance(value, dict | list):
        raise Invalid("needs one number, such as 5 or 0.25.", value)
    text = re.sub(_TIMES_SIGN, "", str(value).strip().lower()).strip()
    if found := re.fullmatch(_THOUSANDS_OR_DECIMALS, text):
        whole, mark, part = found.groups()
        ends_in_zero = part.endswith("0")  # nobody writes two and a half as 2.500, but programs do
        is_known_as_decimal = isinstance(value, float) or getattr(value, "dot_is_decimal", False)
        looks_decimal = not often_large and not ends_in_zero
        if int(whole + part) > most or (mark == "." and (is_known_as_decimal or looks_decimal)):
            return Fraction(f"{whole}.{part}")
        decimal = f"{whole}.{part}".rstrip("0").rstrip(".") if ends_in_zero else f"{whole}.{part}0"
        raise Invalid(f"{quoted(value)} is ambiguous. Write {whole}{part} or {decimal}.", value)
    text = re.sub(_GAP_BEFORE_THOUSANDS, "", text)
    if re.fullmatch(_GROUPED_BY_COMMAS, text):
        text = text.replace(",", "")
    elif re.fullmatch(_GROUPED_BY_DOTS, text):
        text = text.replace(".", "")
    text = text.replace(",", ".")
    if len(text) > _LONGEST_NUMBER or not re.fullmatch(_FRACTION_OR_DECIMAL, text):
        raise Invalid(f"{quoted(value)} is not a number. Write one such as 5 or 0.25.", value)
    return Fraction(text)


def number_in(
    low: Number, high: Number = limits.NUMBER, above: bool = False, often_large: bool = False
) -> Callable[[object], Fraction]:
    def parse(value: object) -> Fraction:
        number = parse_number(value, high, often_large)
        if number < low or (above and number == low):
            raise Invalid(
                f"{quoted(value)} is too small. Write {'more than' if above else 'at least'} {low}.", value
            )
        if number > high:
            raise Invalid(f"{quoted(value)} is over the limit. Write at most {high:,}.", value)
        return number

    return parse


def dot_is_decimal(parse: Callable[[object], Fraction]) -> Callable[[Any], Fraction]:
    """For numbers that programs write to three places, and whose misreading would show at once."""
    return lambda value: parse(
        float(value) if re.fullmatch(r"\d{1,3}\.\d{3}", str(value), re.ASCII) else value
    )


def apart(values: object) -> object:
    """Refuses a list such as `[1, 1,5, 2]`, in which a comma may part two numbers or mark a decimal."""
    if isinstance(values, list):
        for before, value in pairwise(values):
            if isinstance(value, Text) and value.may_be_decimals:
                choices = f"{before}.{value} for one number, or '{before}, {value}' for two"
                raise Invalid(f"'{before},{value}' is ambiguous. Write {choices}.", value)
    return values


def whole_in(low: int, high: int) -> Callable[[object], int]:
    def parse(value: object) -> int:
        number = number_in(low, high)(value)
        if number.denominator != 1:
            raise Invalid(f"{quoted(value)} is not a whole number. Write one from {low} to {high:,}.", value)
        return number.numerator

    return parse


def parse_factor(value: object) -> Number:
    return simplest(number_in(1)(value))


def parse_share(value: object) -> Fraction:
    """`96.5%`, `96.5` and `0.965` are the same share."""
    text = str(value).strip()
    number = number_in(0, 999, above=True)(text.removesuffix("%"))
    return number / 100 if text.endswith("%") or number > _LARGEST_SHARE else number


def parse_date(value: object) -> datetime.date:
    text = re.sub(r"[T ]\d\d?:\d\d.*$", "", str(value).strip())
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text)
    text = re.sub(r"[\s,./-]+", " ", text).strip()
    patterns = ["%Y %m %d", "%Y%m%d", "%d %m %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%d %b %y"]
    if "." not in str(value):  # with dots the day always comes first
        patterns.append("%m %d %Y")
    readings = set()
    for pattern in patterns:
        with suppress(ValueError):
            readings.add(datetime.datetime.strptime(text, pattern).date())
    if len(readings) > 1:
        choices = " or ".join(sorted(map(str, readings)))
        raise Invalid(f"{quoted(value)} is ambiguous. Write {choices}.")
    if not readings:
        raise Invalid(f"{quoted(value)} is not a date. Write it as YYYY-MM-DD.")
    return readings.pop()


def parse_path(value: object) -> Path:
    """A path, from the folder of the file that it was written in."""
    if not isinstance(value, str | Path) or "\0" in str(value):
        raise Invalid("needs a file's path.")
    return getattr(value, "file", Path("here")).parent / str(value).replace("\\", "/")


def as_keyword(value: object) -> object:
    """`Chain End` and `chain-end` are both `chain_end`."""
    if not isinstance(value, str):
        return value
    return re.sub(r"[\s-]+", "_", value.strip()).casefold()


def _supported_format(version: int) -> int:
    if version != 1:
        raise Invalid(f"format {version} is not one that this slotviz reads. Write 1, or update slotviz.")
    return version


def reads(parse: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(parse, json_schema_input_type=float | str)


Keyword = BeforeValidator(as_keyword)
Total = Annotated[Fraction, reads(dot_is_decimal(number_in(0)))]
Large = Annotated[Fraction, reads(number_in(0, above=True, often_large=True))]
Positive = Annotated[Fraction, reads(number_in(0, above=True))]
Factor = Annotated[Number, reads(parse_factor)]
Count = Annotated[int, reads(whole_in(1, 10**6))]
Index = Annotated[int, reads(whole_in(0, 2**63 - 1))]
Share = Annotated[Fraction, reads(parse_share)]
Date = Annotated[datetime.date, reads(parse_date)]
FilePath = Annotated[Path, reads(parse_path)]
Name = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
Format = Annotated[int, AfterValidator(_supported_format)]
