"""A mapping: what a studio's own events and fields are. A user writes one, or inference does."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BeforeValidator, Field

from slotviz import limits
from slotviz.books.mapping.position_formats import Layout
from slotviz.errors import nearest, quoted
from slotviz.files.document import Problem, Section, refuse, validate
from slotviz.files.values import Format, Keyword, reads, whole_in
from slotviz.files.yaml_tree import YamlTable, read_yaml
from slotviz.rounds.events import EVENT_TYPES

Action = Literal[
    "replace_board", "set_cells", "set_reels", "remove_cells", "hold_cells", "move_cells", "give_values",
    "meter", "multiply", "collect", "point", "banner", "unknown", "nothing",
]  # fmt: skip
Unit = Literal["hundredths", "bets"]
CellValue = Literal["multiplier", "hundredths", "bets"]


DIALECT_KEYS = ("padding", "row_offset", "board_order", "payout_unit")


class MappingRule(Section):
    as_: str | None = Field(None, alias="as")
    does: Annotated[Action, Keyword] | None = None
    fields: dict[str, str] = Field(default_factory=dict)
    symbol: str | None = None
    was: str | None = None
    text: str | None = None
    unit: Annotated[Unit, Keyword] | None = None
    cells: Annotated[Layout, Keyword] | None = None
    stride: Annotated[int, reads(whole_in(1, limits.ROWS + 2))] | None = None
    row_offset: Annotated[int, reads(whole_in(-2, 2))] | None = None
    reel_offset: Annotated[int, reads(whole_in(0, 1))] = 0
    padding: bool | None = None
    board_order: Annotated[Literal["reels", "rows"], Keyword] | None = None
    pays: Annotated[Literal["anywhere", "ways", "lines", "cluster"], Keyword] | None = None
    ahead: bool = False
    bottom_first: bool = False
    tumbles: bool = False
    scales: bool = False
    lasts: bool = False
    paid_later: bool = False

    def written(self) -> dict[str, Any]:
        return self.model_dump(by_alias=True, exclude_defaults=True)


NO_RULE = MappingRule.model_construct()  # that of an event which is read as it stands
Rules = Annotated[
    tuple[MappingRule, ...],
    BeforeValidator(lambda given: given if isinstance(given, list | tuple) else [given]),
]


class Mapping(Section):
    format: Format = 1
    padding: bool | None = None
    row_offset: Annotated[int, reads(whole_in(-2, 2))] | None = None
    board_order: Annotated[Literal["reels", "rows"], Keyword] | None = None
    payout_unit: Annotated[Literal["hundredths", "bets"], Keyword] | None = None
    fields: dict[str, str] = Field(default_factory=dict)
    values: dict[str, Annotated[CellValue, Keyword]] = Field(default_factory=dict)
    events: dict[str, Rules] = Field(default_factory=dict)

    def over(self, other: "Mapping") -> "Mapping":
        """Whatever this one does not say, the other does."""
        tables = {key: getattr(other, key) | getattr(self, key) for key in ("fields", "values", "events")}
        dialect = {key: getattr(other, key) for key in DIALECT_KEYS if getattr(self, key) is None}
        return self.model_copy(update=tables | dialect)


def load_mapping(path: Path) -> tuple[Mapping, YamlTable]:
    tree = read_yaml(path)
    mapping = validate(Mapping, tree)
    problems: list[Problem] = [
        (("events", name, *key), message)
        for name, rules in mapping.events.items()
        for key, message in filter(None, map(_problem_of, rules))
    ]
    refuse(tree, problems)
    return mapping, tree


def _problem_of(rule: MappingRule) -> Problem | None:
    known = EVENT_TYPES.keys() - {"unknown", "fault"}
    if rule.as_ and rule.does:
        return (), "has both 'as' and 'does'. Keep one."
    if not rule.written():
        return (), "says nothing. Add 'as', 'does' or 'fields'."
    if rule.as_ and rule.as_ not in known:
        return ("as",), f"{quoted(rule.as_)} is no event. {nearest(rule.as_, sorted(known))}"
    if (rule.cells in ("down", "across")) != bool(rule.stride):
        return ("cells",), "'down' and 'across' go with a stride: the number of cells in a reel, or in a row."
    return None


def as_flow(value: object) -> str:
    """YAML on one line."""
    plain = json.loads(json.dumps(value))  # no subclass of str, which YAML would tag
    in_a_list = yaml.safe_dump(
        [plain], default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6
    )
    return in_a_list.removeprefix("[").removesuffix("]\n")  # a bare scalar would get an end mark


def event_line(name: str, rules: Rules) -> str:
    written = [rule.written() for rule in rules]
    return f"{as_flow(name)}: {as_flow(written[0] if len(written) == 1 else written)}"


def comment_line(comment: str) -> str:
    return f"# {' '.join(filter(str.isprintable, comment.split()))}"


def as_yaml(mapping: Mapping, comments: dict[str, str]) -> str:
    """Each event on a line, under its comment."""
    settings = {key: getattr(mapping, key) for key in ("format", *DIALECT_KEYS, "fields", "values")}
    lines = [f"{key}: {as_flow(value)}" for key, value in settings.items() if value not in (None, {})]
    if mapping.events:
        lines.append("events:")
    for name, rules in mapping.events.items():
        if name in comments:
            lines.append(f"  {comment_line(comments[name])}")
        lines.append(f"  {event_line(name, rules)}")
    return "\n".join(lines) + "\n"
