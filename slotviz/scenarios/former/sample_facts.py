"""What a sample says before any of its own events is understood: its keys, its units and its cells."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Unit
from slotviz.books.mapping.position_formats import Spelling
from slotviz.books.sample_profile import SampleProfile
from slotviz.books.sdk.dialect import Dialect
from slotviz.scenarios.former.shape import ObservedField, ObservedShape

AMOUNT = "win|amount|amt|pay|prize|award|total|cash|credit|coin|sum|value|val"
MULTIPLIER = "mult|mul|factor|boost|times"
# A few books, and the totals at their ends, are enough to tell two units that are a hundred times apart.
_BOOKS_FOR_UNITS = 60
_LAST_EVENTS = 12
_FRACTIONS_IN_BETS = 0.3  # with this share of payouts not whole, they are in bets and not in hundredths
_FLOAT_ERROR = 1e-9


@dataclass
class SampleFacts:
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
    def unbounded(self) -> "SampleFacts":
        """Returns these facts without the board's size, for the readings that decide that size."""
        return replace(self, reels=0)

    @property
    def wilds(self) -> list[str]:
        return [name for name, role in self.roles.items() if role == "wild"][:3]

    def learn(self, profile: SampleProfile) -> None:
        """Takes the board and the symbols from the books as they are read so far."""
        shapes = profile.board_shapes
        self.dialect = profile.dialect
        self.roles = profile.roles
        self.winners = {symbol for _, symbol, _ in profile.evidence.wins}
        self.reels = max(map(len, shapes), default=0)
        self.rows = max(map(max, shapes), default=2) - 2 * profile.dialect.padding

    def payout(self, book: Json) -> Number | None:
        """Returns a book's payout in hundredths of the bet."""
        with suppress(*MALFORMED):
            return json_values.number(book["payoutMultiplier"]) * (100 // self.payout_scale)
        return None

    def boards_in(self, book: Json) -> int:
        return sum(json_values.type_of(event) in self.reveals for event in book["events"])

    def runs(self, shape: ObservedShape, number: ObservedField) -> list[tuple[Json, list[Number]]]:
        """Returns each book that has the event, with the values that the field takes in it."""
        runs = []
        for book in self.books:
            events = (event for event in book["events"] if json_values.type_of(event) == shape.name)
            with suppress(*MALFORMED):
                if values := [
                    json_values.number(value) for event in events if (value := number.at(event)) is not None
                ]:
                    runs.append((book, values))
        return runs

    def units_of(self, number: ObservedField | None) -> list[tuple[float, Unit | None]]:
        """Returns the units that a number may be in, each with its prior. None stands for hundredths."""
        if not number or any(value.denominator != 1 for value in number.numbers):
            return [(0, "bets" if number or self.unit == "bets" else None)]
        return [(0, "bets"), (-0.2, None)] if self.unit == "bets" else [(0, None), (-0.2, "bets")]


def units_in(books: list[Json]) -> tuple[Unit, int]:
    """Returns the unit of most amounts, and what one bet is in payoutMultiplier. The payout shows both."""
    ratios: Counter[str] = Counter()  # how the amounts compare with the payout
    fractions = 0
    for book in books[:_BOOKS_FOR_UNITS]:
        with suppress(*MALFORMED):
            payout = json_values.number(book["payoutMultiplier"])
            if not payout:
                continue
            amounts = _last_amounts(book)
            due = {"same": payout, "smaller": payout / 100, "larger": payout * 100}
            ratios[next((ratio for ratio in due if _among(due[ratio], amounts)), "none")] += 1
            if payout.denominator != 1:
                fractions += 1
    usual_ratio = max(("same", "smaller", "larger"), key=ratios.__getitem__)
    if usual_ratio == "smaller":
        return "bets", 100
    if usual_ratio == "larger":
        return "hundredths", 1
    if fractions > _FRACTIONS_IN_BETS * ratios.total():
        return "bets", 1
    return "hundredths", 100


def _last_amounts(book: Json) -> set[Number]:
    events = [event for event in json_values.items(book["events"])[-_LAST_EVENTS:] if isinstance(event, dict)]
    fields = [field for field in ObservedShape("", events).numbers if field.named(AMOUNT)]
    return {number for field in fields for number in field.numbers}


def _among(due: float | Number, amounts: set[Number]) -> bool:
    return any(abs(float(amount) - float(due)) < _FLOAT_ERROR for amount in amounts)


def columns_of(field: ObservedField, spelling: Spelling = Spelling()) -> list[list[list[str]]]:  # noqa: B008
    """Returns each of a field's values as lists of symbols, or nothing if it holds anything else."""

    def names(value: Any) -> list[list[str]]:
        lines = [
            [cell for cell in json_values.items(line) if cell is not None]
            for line in json_values.items(spelling.columns(value))
        ]
        if any(isinstance(cell, bool | list) for line in lines for cell in line):
            raise ValueError
        return [list(map(json_values.symbol_name, line)) for line in lines]

    return field.each(names)
