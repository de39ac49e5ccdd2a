"""The keys of a game file. docs/games.md says what each one means."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any, Literal, cast

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, WrapValidator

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
    as_keyword,
    number_in,
    parse_factor,
    parse_path,
    reads,
    whole_in,
)
from slotviz.game.ranges import Ranges, Span, by_count, parse_ranges, parse_span
from slotviz.game.rules.format import Feature, Numbers, Rule, Variable, listed
from slotviz.language.catalogue import Languages

Role = Literal["regular", "wild", "scatter", "wild_scatter", "multiplier"]
WayToPay = Literal["anywhere", "ways", "lines", "cluster"]
QuietUpdate = Literal["positions", "chain", "turn_wild", "protection", "trail"]
Unit = Literal["bets", "coins", "currency"]
Weighted = tuple[tuple[Number, Fraction], ...]  # value and weight, by rising value
Strip = list[str] | dict[str, int]  # its symbols in order, or their counts
CHEAPEST_BONUS = 5  # bets. A mode that costs less is an ante bet, which only betters the odds.
_HOW_TO_WRITE_REELS = (
    "must be a strip file's path, one list of symbols a reel, as in [[A, K, Q], [K, Q, A]], "
    "or counts, as in {A: 3, K: 5}."
)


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
    low = find_key(value, "min")
    high = find_key(value, "max")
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


def _parse_strip(value: object) -> Strip:
    if isinstance(value, dict):
        counts = {name: whole_in(0, limits.STRIP_STOPS)(count) for name, count in value.items()}
        if 0 < sum(counts.values()) <= limits.STRIP_STOPS:
            return counts
        raise Invalid(f"a reel's counts must add up to between 1 and {limits.STRIP_STOPS:,}.", value)
    if isinstance(value, list) and value and all(isinstance(name, str) for name in value):
        return value
    raise Invalid(_HOW_TO_WRITE_REELS, value)


def _parse_reel_set(value: object) -> Path | list[Strip] | Strip:
    if isinstance(value, str):
        return parse_path(value)
    return list(map(_parse_strip, value)) if isinstance(value, list) else _parse_strip(value)


def _parse_height_weights(value: object) -> tuple[Weighted, ...]:
    tables = value if isinstance(value, list) else [value]
    return tuple(_parse_weighted(table, whole_in(1, limits.ROWS)) for table in tables)


def _parse_bets(value: object) -> tuple[Fraction, ...]:
    bet = number_in(0, 10**6, above=True)
    if isinstance(value, list) and value:
        return tuple(sorted(set(map(bet, cast(list[object], apart(value))))))
    low, high = (find_key(value, end) if isinstance(value, dict) else None for end in ("min", "max"))
    if not (
        isinstance(value, dict) and low and high and len(value) == 2 and bet(value[low]) <= bet(value[high])
    ):
        raise Invalid("takes the lowest and the highest, as in {min: 0.2, max: 100}, or a list of bets.")
    least = bet(value[low])
    most = bet(value[high])
    steps = (Fraction(step) * Fraction(10) ** power for power in range(-2, 6) for step in (1, 2, 5))
    return tuple(sorted({least, most, *(step for step in steps if least < step < most)}))


def _role(value: object) -> object:
    """`[wild, scatter]` is `wild_scatter`."""
    words = sorted(map(str, map(as_keyword, value)), reverse=True) if isinstance(value, list) else [value]
    return as_keyword("_".join(map(str, words)))


def _runs_from(value: object) -> str | int:
    if as_keyword(value) in ("any", "anywhere"):
        return "any"
    try:
        return whole_in(1, limits.REELS)(value)
    except Invalid:
        raise Invalid(
            f"{quoted(value)} is not a choice here. Write any, or a reel's number from 1."
        ) from None


def _both_ways(value: object) -> object:
    word = as_keyword(str(value))
    return {"true": "both", "yes": "both", "false": "no"}.get(str(word), word)


def _symbol_name(name: str) -> str:
    if name in ("", ".") or len(name) > 40 or any(char.isspace() or char in "/*×" for char in name):
        raise Invalid(f"{quoted(name)} cannot name a symbol. Use up to 40 characters, without space, / or *.")
    return name


class TopReel(Section):
    reels: Numbers
    strip: Annotated[Strip, PlainValidator(_parse_strip, json_schema_input_type=list[Name] | dict[str, int])]


class Grid(Section):
    reels: Annotated[int, reads(whole_in(1, limits.REELS))]
    rows: Annotated[
        int | tuple[int, ...] | RowRange,
        PlainValidator(_parse_rows, json_schema_input_type=int | list[int] | dict[str, int]),
    ]
    weights: Annotated[
        tuple[Weighted, ...],
        PlainValidator(
            _parse_height_weights, json_schema_input_type=dict[str, float] | list[dict[str, float]]
        ),
    ] = ()
    top: TopReel | None = None
    most_rows: Annotated[int, reads(whole_in(1, limits.ROWS))] | None = None  # that rules may open


class Symbol(Section):
    title: Name | None = None
    role: Annotated[Role, BeforeValidator(_role, json_schema_input_type=Role | list[Role])] = "regular"
    pays: Annotated[Ranges[Fraction], by_count(number_in(0))] = Ranges()
    pays_at: Annotated[Literal["chain_end", "each_board"], Keyword] = "chain_end"
    never: tuple[Name, ...] = Field((), alias="except")
    needs_natural: bool = False
    multiplier: Factor | None = None
    values: Annotated[Weighted, _weighted(parse_factor)] = ()
    free_values: Annotated[Weighted, _weighted(parse_factor)] = ()
    multiplies_itself: bool = True
    prizes: Annotated[Weighted, _weighted(number_in(0, above=True))] = ()
    pays_in: Annotated[Literal["coins", "bets"], Keyword] = "coins"
    size: Annotated[int, reads(whole_in(1, limits.ROWS))] = 1
    counts_as: Name | None = None
    stack: Count = 1

    @property
    def is_wild(self) -> bool:
        return self.role in ("wild", "wild_scatter")

    @property
    def is_scatter(self) -> bool:
        return self.role in ("scatter", "wild_scatter")

    @property
    def multiplies(self) -> bool:
        return bool(self.multiplier or self.values or self.free_values)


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
    cells: Annotated[Literal["add", "multiply", "max"], Keyword] = "add"
    whole_win: Annotated[Literal["add", "multiply", "by_rules"], Keyword] = "add"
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
    max_win: Large | None = None  # in place of the game's
    rtp: Share | None = None

    @property
    def is_bought(self) -> bool:
        return self.cost >= CHEAPEST_BONUS


class Sheet(Section):
    game_id: Name | None = None
    rtp: Share | None = None
    rtp_source: Name | None = None
    source: Name | None = None
    checked: Date | None = None
    unit: Annotated[Unit, Keyword] | None = None
    rounding: Annotated[Rounding, Keyword] | None = None


_Counts = dict[str, int]
ReelSet = Annotated[
    Path | list[Strip] | Strip,
    PlainValidator(_parse_reel_set, json_schema_input_type=str | list[list[Name] | _Counts] | _Counts),
]


def _lines(value: object, read: Callable[[object], object]) -> object:
    """A usual set's name stays text until the grid is known."""
    return value if isinstance(value, str) else read(value)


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
    lines: Annotated[
        tuple[tuple[int, ...], ...],
        Field(max_length=limits.LINES),
        WrapValidator(_lines, json_schema_input_type=list[list[int]] | Name),
    ] = ()
    both_ways: Annotated[
        Literal["no", "both", "best"],
        BeforeValidator(_both_ways, json_schema_input_type=bool | Literal["best"]),
    ] = "no"
    left_first: Count | None = None
    # Where a line's run may start, if not at an edge: anywhere, or at one reel, from which it grows both ways.
    runs_from: Annotated[Literal["any"] | int | None, reads(_runs_from)] = None
    bets: Annotated[
        tuple[Fraction, ...],
        PlainValidator(_parse_bets, json_schema_input_type=list[float] | dict[str, float]),
    ] = ()
    jackpots: dict[Name, Positive] = Field(default_factory=dict, max_length=4)
    multipliers: Multipliers = Multipliers()
    turn_wild: TurnWild | None = None
    protection: Protection | None = None
    free_spins: FreeSpins | None = None
    pick: Pick | None = None
    variables: dict[str, Variable] = Field(default_factory=dict)
    features: dict[str, Feature] = Field(default_factory=dict, max_length=limits.RULES)
    rules: tuple[Rule, ...] = Field((), max_length=limits.RULES)
    quiet: Annotated[
        tuple[Annotated[QuietUpdate, Keyword], ...],
        BeforeValidator(listed, json_schema_input_type=QuietUpdate | list[QuietUpdate]),
    ] = ()
    modes: dict[str, Mode] = Field(default_factory=dict)
    reels: dict[Annotated[str, Keyword], ReelSet]
