"""What a sample says before any of its own events is understood: its keys, its units and its cells."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from statistics import median
from typing import Any

from slotviz.amounts import Number
from slotviz.books import raw
from slotviz.books.dialect import Dialect
from slotviz.books.inference.shape import Field, Shape, says
from slotviz.books.mapping import CellValue, Unit
from slotviz.books.raw import MALFORMED, Json
from slotviz.books.spelling import Spelling, axes_of

AMOUNT = "win|amount|amt|pay|prize|award|total|cash|credit|coin|sum|value|val"
MULTIPLIER = "mult|mul|factor|boost|times"
_PRIZE = "cash|prize|coin|amount|amt|credit|money|pay|bet|award|win"


@dataclass
class Setting:
    """What readings are proposed against."""

    books: list[Json]
    roles: dict[str, str] = field(default_factory=dict)
    winners: set[str] = field(default_factory=set)  # the symbols that have been seen to win
    reveals: set[str] = field(default_factory=lambda: {"reveal"})  # the types that land a board
    dialect: Dialect = field(default_factory=Dialect)
    reels: int = 0
    rows: int = 0  # the most that show
    unit: Unit = "hundredths"  # of most amounts
    payout_scale: int = 100  # a bet, in payoutMultiplier

    @property
    def symbols(self) -> set[str]:
        return set(self.roles)

    @property
    def wilds(self) -> list[str]:
        return [name for name, role in self.roles.items() if role == "wild"][:3]

    def payout(self, book: Json) -> Number | None:
        """In hundredths."""
        with suppress(*MALFORMED):
            return raw.number(book["payoutMultiplier"]) * (100 // self.payout_scale)
        return None

    def boards_in(self, book: Json) -> int:
        return sum(raw.type_of(event) in self.reveals for event in book["events"])

    def runs(self, shape: Shape, number: Field) -> list[tuple[Json, list[Number]]]:
        """Each book that has the event, with the values that the field takes in it."""
        runs = []
        for book in self.books:
            events = (event for event in book["events"] if raw.type_of(event) == shape.name)
            with suppress(*MALFORMED):
                if values := [raw.number(value) for one in events if (value := number.at(one)) is not None]:
                    runs.append((book, values))
        return runs

    def units_of(self, number: Field | None) -> list[tuple[float, Unit | None]]:
        """Each with its prior. None is hundredths."""
        if not number or any(value.denominator != 1 for value in number.numbers):
            return [(0, "bets" if number or self.unit == "bets" else None)]
        return [(0, "bets"), (-0.2, None)] if self.unit == "bets" else [(0, None), (-0.2, "bets")]


def book_fields(book: Json) -> dict[str, str]:
    """The names under which a book has its events, their types and its payout, where they are not ours."""
    fields = {}
    lists = [
        key for key, part in book.items() if isinstance(part, list) and part and isinstance(part[0], dict)
    ]
    key = "events" if "events" in book else max(lists, key=lambda key: len(book[key]), default="events")
    events = [event for event in book.get(key) or () if isinstance(event, dict)] if key in lists else []
    if key != "events":
        fields[f".{key}"] = "events"
    if events and not any("type" in event for event in events):
        words = [name for name in events[0] if all(isinstance(event.get(name), str) for event in events)]
        if name := next((name for name in words if says(name, "type|event|kind|action|name|op|cmd")), None):
            fields[f"{key}.{name}"] = "type"
    if "payoutMultiplier" not in book and (
        payout := Shape("", [book]).number("payout|total win|win", "base|free")
    ):
        fields[f".{payout.path}" if "." not in payout.path else payout.path] = "payoutMultiplier"
    return fields


def units_in(books: list[Json]) -> tuple[Unit, int]:
    """The unit of most amounts, and a bet in payoutMultiplier: by which amounts come to the round's payout."""
    ratios: Counter[str] = Counter()
    fractions = 0
    for book in books[:60]:
        with suppress(*MALFORMED):
            if payout := raw.number(book["payoutMultiplier"]):
                fields = Shape("", [one for one in book["events"][-12:] if isinstance(one, dict)]).numbers
                amounts = {number for field in fields if field.named(AMOUNT) for number in field.numbers}
                found = {"same": payout, "smaller": payout / 100, "larger": payout * 100}
                ratios[next((ratio for ratio, due in found.items() if _among(due, amounts)), "none")] += 1
                fractions += payout.denominator != 1
    ratio = max(("same", "smaller", "larger"), key=ratios.__getitem__)
    if ratio == "same":
        return ("bets", 1) if fractions > 0.3 * ratios.total() else ("hundredths", 100)
    return ("bets", 100) if ratio == "smaller" else ("hundredths", 1)


def _among(due: float | Number, amounts: set[Number]) -> bool:
    return any(abs(float(amount) - float(due)) < 1e-9 for amount in amounts)


def cell_values(boards: list[Any], roles: dict[str, str]) -> Iterator[tuple[str, CellValue]]:
    """The keys of a studio's own under which cells carry a prize or a multiplier."""
    seen: dict[str, list[tuple[str, Number]]] = defaultdict(list)
    cells = [cell for board in boards for line in board if isinstance(line, list) for cell in line]
    for cell in (cell for cell in cells if isinstance(cell, dict) and len(cell) > 1):
        for key, value in cell.items():
            if type(value) in (int, float) and value and key not in ("multiplier", "prize", *axes_of(cell)):
                with suppress(*MALFORMED):
                    seen[key].append((raw.symbol_name(cell), raw.number(value)))
    for key, carried in seen.items():
        names, values = zip(*carried, strict=True)
        if len(carried) > 0.9 * len(cells) > 0 or not says(key, f"{MULTIPLIER}|{_PRIZE}|val|v$"):
            continue
        on_multipliers = all(
            roles.get(name) in ("wild", "multiplier") or re.match("m$|mul|x", name.lower()) for name in names
        )
        on_coins = all(says(name, f"{_PRIZE}|fish|c$") for name in names)
        if not (says(key, _PRIZE) or on_coins) and (says(key, MULTIPLIER) or on_multipliers):
            yield key, "multiplier"
        else:
            round_and_large = all(value % 5 == 0 for value in values) and median(values) >= 100
            yield key, "hundredths" if round_and_large else "bets"


def columns_of(field: Field, spelling: Spelling = Spelling()) -> list[list[list[str]]]:  # noqa: B008
    """Each of its values as lists of symbols, or nothing if it is not that."""

    def names(value: Any) -> list[list[str]]:
        lines = [
            [cell for cell in raw.items(line) if cell is not None]
            for line in raw.items(spelling.columns(value))
        ]
        if any(isinstance(cell, bool | list) for line in lines for cell in line):
            raise ValueError
        return [list(map(raw.symbol_name, line)) for line in lines]

    return field.each(names)
