"""The keys of a game file. docs/games.md says what each one means."""

from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator

from slotviz import limits
from slotviz.amounts import Number, Rounding, simplest
from slotviz.errors import quoted
from slotviz.files.document import Section, find_key
from slotviz.files.values import (
    Count,
    Date,
    Factor,
    Format,
    Invalid,
    Keyword,
    Large,
    Name,
    Positive,
    Share,
    apart,
    number_in,
    parse_factor,
    parse_path,
    reads,
    whole_in,
)
from slotviz.game.ranges import Ranges, Span, by_count, parse_ranges, parse_span
from slotviz.language.catalogue import Languages

Combine = Literal["add", "multiply"]
Role = Literal["regular", "wild", "scatter", "multiplier"]
WayToPay = Literal["anywhere", "ways", "lines", "cluster"]
Unit = Literal["bets", "coins", "currency"]
Weighted = tuple[tuple[Number, Fraction], ...]  # value and weight, by rising value


@dataclass(frozen=True)
class RowRange:
    min: int
    max: int


def _parse_rows(value: object) -> int | tuple[int, ...] | RowRange:
    height = whole_in(1, limits.ROWS)
    if isinstance(value, list):
        return tuple(map(height, value))
    if not isinstance(value, dict):
        return height(value)
    low, high = find_key(value, "min"), find_key(value, "max")
    if not (low and high and len(value) == 2 and height(value[low]) <= height(value[high])):
        raise Invalid("variable heights take min and max, the lower first, as in {min: 2, max: 7}.")
    return RowRange(height(value[low]), height(value[high]))


def _parse_weighted(table: object, parse_value: Any) -> Weighted:
    if not isinstance(table, dict):
        raise Invalid("must be a table of value: weight, such as {2: 100, 5: 20}.")
    rows = [(simplest(parse_value(value)), number_in(0)(weight)) for value, weight in table.items()]
    if not any(weight for _, weight in rows):
        raise Invalid("needs a value with a weight above 0, such as {2: 100}.")
    return tuple(sorted(row for row in rows if row[1]))


def _weighted(parse_value: Any) -> PlainValidator:
    return PlainValidator(
        lambda table: _parse_weighted(table, parse_value), json_schema_input_type=dict[str, float | str]
    )


def _parse_reel_set(value: object) -> Path | list[list[str]]:
    if isinstance(value, str):
        return parse_path(value)
    if not isinstance(value, list) or not all(
        isinstance(reel, list) and reel and all(isinstance(name, str) for name in reel) for reel in value
    ):
        raise Invalid("must be a strip file's path, or one list of symbols a reel: [[A, K, Q], [K, Q, A]].")
    return value


def _symbol_name(name: str) -> str:
    if name in ("", ".") or len(name) > 40 or any(char.isspace() or char in "/*×" for char in name):
        raise Invalid(f"{quoted(name)} cannot name a symbol. Use up to 40 characters, without space, / or *.")
    return name


class Grid(Section):
    reels: Annotated[int, reads(whole_in(1, limits.REELS))]
    rows: Annotated[
        int | tuple[int, ...] | RowRange,
        PlainValidator(_parse_rows, json_schema_input_type=int | list[int] | dict[str, int]),
    ]


class Symbol(Section):
    title: Name | None = None
    role: Annotated[Role, Keyword] = "regular"
    pays: Annotated[Ranges[Fraction], by_count(number_in(0))] = Ranges()
    pays_at: Annotated[Literal["chain_end", "each_board"], Keyword] = "chain_end"
    never: tuple[Name, ...] = Field((), alias="except")
    needs_natural: bool = False
    multiplier: Factor | None = None
    values: Annotated[Weighted, _weighted(parse_factor)] = ()
    free_values: Annotated[Weighted, _weighted(parse_factor)] = ()


class Chain(Section):
    step: Annotated[Number, reads(lambda value: simplest(number_in(0)(value)))] | None = None
    ladder: Annotated[tuple[Factor, ...], BeforeValidator(apart)] = ()
    apply: Annotated[Literal["each_win", "chain_end"], Keyword] = "each_win"
    persist: bool = False
    during: Annotated[Literal["free_spins", "always"], Keyword] = "always"

    @property
    def rungs(self) -> tuple[Number, ...]:
        """The first board is always ×1, whether or not the ladder says so."""
        return self.ladder if self.ladder[:1] == (1,) else (1, *self.ladder)

    def after(self, tumbles: int) -> Number:
        if self.step is not None:
            return 1 + self.step * tumbles
        return self.rungs[min(tumbles, len(self.rungs) - 1)]


class PositionMultipliers(Section):
    start: Count = 2
    step: Annotated[int, reads(whole_in(0, 10**6))] = 1
    factor: Count = 1
    max: Count = 1000
    during: Annotated[Literal["free_spins", "always"], Keyword] = "free_spins"


class Multipliers(Section):
    cells: Annotated[Combine, Keyword] = "add"
    whole_win: Annotated[Combine, Keyword] = "add"
    chain: Chain | None = None
    positions: PositionMultipliers | None = None


class TurnWild(Section):
    into: Name
    after: dict[Name, Count] = Field(min_length=1)


class Protection(Section):
    symbols: tuple[Name, ...] = Field(min_length=1)
    after: tuple[Count, ...] = Field(min_length=1, max_length=8)


class Tier(Section):
    title: Name = ""
    multiplier: Factor = 1
    keep: tuple[Annotated[Literal["protection", "turn_wild"], Keyword], ...] = ()


class Reward(Section):
    spins: Annotated[int, reads(whole_in(0, limits.FREE_SPINS_PER_ROUND))] = 0
    multiplier: Factor = 1


class Trail(Section):
    symbol: Name
    rewards: dict[Count, Reward] = Field(min_length=1)


def _spans_apart(tiers: dict[str, Tier]) -> dict[str, Tier]:
    parse_ranges(tiers, lambda tier: tier)
    return tiers


Awards = Annotated[Ranges[int], by_count(whole_in(0, limits.FREE_SPINS_PER_ROUND))]


class FreeSpins(Section):
    symbol: Name
    awards: Awards
    retrigger: Awards = Ranges()
    multiplier: Factor = 1
    multiplier_excludes: tuple[Name, ...] = ()
    tiers: Annotated[dict[str, Tier], AfterValidator(_spans_apart)] = Field(default_factory=dict)
    trail: Trail | None = None

    @property
    def numbered_tiers(self) -> Ranges[tuple[int, Tier]]:
        spans: list[tuple[Span, Tier]] = [(parse_span(key), tier) for key, tier in self.tiers.items()]
        spans.sort(key=lambda pair: pair[0].low)
        return Ranges(tuple((span, (number, tier)) for number, (span, tier) in enumerate(spans, 1)))


class Pick(Section):
    symbol: Name
    count: Count = 3
    boxes: Annotated[int, reads(whole_in(2, 6))] = 3
    prizes: Annotated[Weighted, _weighted(number_in(0, above=True))]


class Mode(Section):
    title: Name = ""
    cost: Positive = Fraction(1)
    reels: Name = "base"
    free_reels: Name = "free"
    land: dict[Name, Count] = Field(default_factory=dict, max_length=1)
    rtp: Share | None = None


class Sheet(Section):
    game_id: Name | None = None
    rtp: Share | None = None
    rtp_source: Name | None = None
    source: Name | None = None
    checked: Date | None = None
    unit: Annotated[Unit, Keyword] | None = None
    rounding: Annotated[Rounding, Keyword] | None = None


ReelSet = Annotated[
    Path | list[list[str]], PlainValidator(_parse_reel_set, json_schema_input_type=str | list[list[Name]])
]


class GameFile(Section):
    """A slotviz game."""

    format: Format = 1
    extends: Name | None = None
    id: Name = ""
    title: Name = ""
    theme: Name = "default"
    languages: Languages = Field(default_factory=dict)
    sheet: Sheet = Sheet()
    grid: Grid
    pays: Annotated[WayToPay, Keyword]
    needs_natural: bool = False
    coins_per_bet: Large = Fraction(1)
    tumble: bool = False
    max_win: Large | None = None
    symbols: dict[Annotated[str, AfterValidator(_symbol_name)], Symbol] = Field(
        min_length=1, max_length=limits.SYMBOLS
    )
    lines: tuple[tuple[int, ...], ...] = Field((), max_length=limits.LINES)
    multipliers: Multipliers = Multipliers()
    turn_wild: TurnWild | None = None
    protection: Protection | None = None
    free_spins: FreeSpins | None = None
    pick: Pick | None = None
    modes: dict[str, Mode] = Field(default_factory=dict)
    reels: dict[Annotated[str, Keyword], ReelSet]
