"""The keys of rules, features and variables. docs/rules.md says what each one means."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, WithJsonSchema

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.errors import quoted
from slotviz.files.document import Section
from slotviz.files.values import Factor, Invalid, Keyword, Name, as_keyword, number_in, reads
from slotviz.game.ranges import parse_span

Moment = Literal[
    "spin", "land", "before_wins", "win", "tumble", "settled", "paid", "feature_start", "feature_end"
]
Direction = Literal["left", "right", "up", "down", "random"]
SPREADS = ("reel", "row", "neighbours", "around")

# A number, an expression, or a table or list to draw from. It is read once the game's names are known.
Amount = Annotated[Any, WithJsonSchema({"type": ["string", "number", "object", "array"]})]


def listed(value: object) -> object:
    return value if isinstance(value, list) else [value]


def parse_numbers(value: Any) -> tuple[int, ...]:
    """`2`, `2-4` or `[1, 3-5]`, counted from 1."""
    if any(str(item).strip().startswith("0") for item in (value if isinstance(value, list) else [value])):
        raise Invalid("counts from 1: reel 1 is on the left, and row 1 at the top.", value)
    spans = map(parse_span, value if isinstance(value, list) else [value])
    if not (numbers := {n for low, high in spans for n in range(low, min(high or limits.ROWS, 99) + 1)}):
        raise Invalid("names nothing. Write 2, 2-4 or [1, 5].", value)
    return tuple(sorted(numbers))


def _spread(value: object) -> str:
    text = re.sub(r"(?<=\d)_?[×х]_?|_x_", "x", str(as_keyword(value))).replace("neighbors", "neighbours")
    if text not in SPREADS and not re.fullmatch(r"[1-9]x[1-9]", text):
        raise Invalid(
            f"{quoted(value)} is not a choice here. Write {', '.join(SPREADS)}, or a block such as 2x2."
        )
    return text


Names = Annotated[tuple[Name, ...], BeforeValidator(listed, json_schema_input_type=Name | list[Name])]
Numbers = Annotated[tuple[int, ...], BeforeValidator(parse_numbers, json_schema_input_type=Name | list[Name])]
Figure = Annotated[Number, reads(lambda value: simplest(number_in(-limits.NUMBER)(value)))]


class Cells(Section):
    symbol: Names = ()
    reel: Numbers = ()
    row: Numbers = ()
    held: bool | None = None
    winning: bool | None = None
    marked: bool | None = None
    next_to: Names = ()
    corners: bool = False  # whether `next_to` counts a cell that only touches at a corner
    full: bool = False
    chance: Amount = None
    random: Amount = None
    spread: Annotated[str, reads(_spread)] = ""
    never: Names = Field((), alias="except")
    group: Annotated[Literal["reel", "all"], Keyword] | None = None  # those that share one draw


def _cells(value: object) -> object:
    if isinstance(value, dict):
        return value
    if value == "all":
        return {}
    return {"symbol": value}


class Collect(Section):
    by: Name = ""
    into: Name = ""
    times: Amount = None


def _collect(value: object) -> object:
    return {} if as_keyword(value) in ("true", "yes", True) else value


def _options(value: object) -> object:
    if not isinstance(value, dict) or not 2 <= len(value) <= limits.OPTIONS:
        raise Invalid(
            f"needs 2 to {limits.OPTIONS} titles, each with its actions, "
            "as in {Steady: {start: steady}, Steep: {start: steep}}."
        )
    return [{"title": title, "do": actions} for title, actions in value.items()]


class Action(Section):
    """It has one key."""

    become: Amount = None
    hold: bool | None = None
    mark: bool | None = None
    move: Annotated[Direction, Keyword] | None = None
    remove: bool | None = None
    skip: bool | None = None
    multiplier: Amount = None
    prize: Amount = None
    spot: Amount = None
    split: Amount = None
    rows: Amount = None
    set: dict[str, Amount] | None = None
    add: dict[str, Amount] | None = None
    draw: dict[str, Amount] | None = None
    pay: Amount = None
    collect: Annotated[Collect | None, BeforeValidator(_collect, json_schema_input_type=Collect | bool)] = (
        None
    )
    multiply: Amount = None
    spins: Amount = None
    start: Amount = None
    banner: Name | None = None
    offer: Annotated[
        tuple["Option", ...] | None, BeforeValidator(_options, json_schema_input_type=dict[str, Any])
    ] = None


def _actions(value: Any) -> object:
    """A word alone means `word: true`, and a table of several keys is several actions."""
    items = value if isinstance(value, list) else [value]
    actions: list[Any] = []
    for item in items:
        if isinstance(item, str):
            actions.append({item: "true"})
        elif isinstance(item, dict):
            actions += [{verb: setting} for verb, setting in item.items()]
        else:
            actions.append(item)  # for the model to refuse
    return actions


Actions = Annotated[
    tuple[Action, ...],
    BeforeValidator(_actions, json_schema_input_type=Action | Name | list[Action | Name]),
]


class Option(Section):
    """One of those that an offer gives the player."""

    title: Name
    do: Actions = ()


def all_actions(actions: tuple[Action, ...]) -> Iterator[Action]:
    """Those within options too."""
    for action in actions:
        yield action
        for option in action.offer or ():
            yield from option.do


class Rule(Section):
    name: Name = ""
    text: Name = ""
    when: Annotated[Moment, Keyword]
    during: Names = ()
    condition: Amount = Field(None, alias="if")
    cells: Annotated[
        Cells | None, BeforeValidator(_cells, json_schema_input_type=Cells | Name | list[Name])
    ] = None
    do: Actions
    quiet: bool = False
    effect: Annotated[Name, Keyword] = ""
    sound: Annotated[Name, Keyword] = ""


class Feature(Section):
    title: Name = ""
    spins: Amount = "1"
    reels: Name = ""
    respins: bool = False
    multiplier: Factor = 1


class Variable(Section):
    start: Figure = 0
    max: Figure | None = None
    lasts: Annotated[Literal["spin", "feature", "round"], Keyword] = "round"
    meter: Name = ""
    shows: Annotated[Literal["number", "multiplier", "bets"], Keyword] = "number"
    during: Names = ()
