"""Tables keyed by a count: `8`, `9-10`, `14+`."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import PlainValidator

from slotviz.errors import quoted
from slotviz.files.values import Invalid

Value = TypeVar("Value")


class Span(NamedTuple):
    low: int
    high: int | None

    def __str__(self) -> str:
        if self.high is None:
            return f"{self.low}+"
        return str(self.low) if self.low == self.high else f"{self.low}–{self.high}"


@dataclass(frozen=True)
class Ranges(Generic[Value]):
    rows: tuple[tuple[Span, Value], ...] = ()

    def __bool__(self) -> bool:
        return bool(self.rows)

    def __str__(self) -> str:
        return ", ".join(f"{span}: {value}" for span, value in self.rows)

    def find(self, count: int) -> tuple[Span, Value] | None:
        """The row for a count. One above the last range takes the last; one in a gap takes none."""
        for row in self.rows:
            low, high = row[0]
            if count < low:
                return None
            if high is None or count <= high:
                return row
        return self.rows[-1] if self.rows else None

    def get(self, count: int, default: Value) -> Value:
        row = self.find(count)
        return row[1] if row else default

    def gaps(self) -> list[Span]:
        between = (Span((a.high or 0) + 1, b.low - 1) for (a, _), (b, _) in pairwise(self.rows))
        return [span for span in between if span.low <= (span.high or 0)]


def parse_span(key: object) -> Span:
    text = re.sub(r"^(?:>=|≥)(\d+)$", r"\1+", re.sub(r"\s", "", str(key)))
    match = re.fullmatch(r"(\d{1,6})(?:(\+)|(?:[-‐‑–—−…]|\.\.\.?|to)(\d{1,6}))?", text)
    if not match:
        raise Invalid(f"{quoted(key)} is not a count. Write 8, 9-10 or 14+.", key)
    low = int(match[1])
    high = None if match[2] else int(match[3] or low)
    if low < 1 or (high is not None and high < low):
        raise Invalid(f"{quoted(key)} holds no count. Start from 1 or more, with the lower count first.", key)
    return Span(low, high)


def parse_ranges(table: object, parse_value: Callable[[Any], Value]) -> Ranges[Value]:
    if not isinstance(table, dict):
        raise Invalid("must be a table by count, such as {8: 5, 9-10: 10, 11+: 50}.")
    keyed = sorted(((parse_span(key), key) for key in table), key=lambda pair: pair[0].low)
    for (first, _), (second, key) in pairwise(keyed):
        if first.high is None or first.high >= second.low:
            raise Invalid(f"the ranges {first} and {second} overlap. Give each count to one range.", key)
    rows = []
    for span, key in keyed:
        try:
            rows.append((span, parse_value(table[key])))
        except Invalid as error:
            raise Invalid(f"under {span}: {error}", key) from None
    return Ranges(tuple(rows))


def by_count(parse_value: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(
        lambda table: parse_ranges(table, parse_value), json_schema_input_type=dict[str, float | str]
    )
