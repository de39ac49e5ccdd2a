"""A studio's own event types and fields, translated by a small YAML file."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field

from slotviz.books.raw import Json
from slotviz.errors import nearest, quoted
from slotviz.files.document import Problem, Section, refuse, validate
from slotviz.files.values import Format, Keyword
from slotviz.files.yaml_tree import read_yaml
from slotviz.rounds.events import EVENT_TYPES

Action = Literal["replace_board", "set_cells", "set_reels", "banner", "nothing"]


class Rule(Section):
    as_: str | None = Field(None, alias="as")
    does: Annotated[Action, Keyword] | None = None
    fields: dict[str, str] = Field(default_factory=dict)
    symbol: str | None = None
    text: str | None = None


class Mapping(Section):
    format: Format = 1
    fields: dict[str, str] = Field(default_factory=dict)
    events: dict[str, Rule] = Field(default_factory=dict)

    def apply(self, book: Json) -> Json:
        if self.fields:
            book = _renamed(book, self.fields)
        if not self.events or not isinstance(book.get("events"), list):
            return book
        translated = (self._translate(event) for event in book["events"])
        return book | {"events": [event for event in translated if event is not None]}

    def _translate(self, event: Any) -> Any:
        name = str(event.get("type")) if isinstance(event, dict) else ""
        rule = self.events.get(name)
        if rule is None:
            return event
        event = _renamed(event, rule.fields) | ({"symbol": rule.symbol} if rule.symbol else {})
        ours = {"name": name, "mapped": True}
        match rule.does:
            case None:
                return event | {"type": rule.as_ or name}
            case "replace_board":
                return event | ours | {"type": "setBoard"}
            case "set_cells":
                return (
                    {key: event[key] for key in ("positions", "symbol") if key in event}
                    | ours
                    | {"type": "setCells"}
                )
            case "set_reels":
                reels = event.get("reels")
                return (
                    event
                    | ours
                    | {
                        "type": "setCells",
                        "reels": [reels] if isinstance(reels, int | float | str) else reels,
                    }
                )
            case "banner":
                text = re.sub(
                    r"\{(\w+)\}", lambda field: str(event.get(field[1], field[0])), rule.text or name
                )
                return ours | {"type": "showBanner", "text": text}
        return None


def _renamed(value: Any, names: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {names.get(key, key): _renamed(part, names) for key, part in value.items()}
    return [_renamed(part, names) for part in value] if isinstance(value, list) else value


def load_mapping(path: Path) -> Mapping:
    tree = read_yaml(path)
    mapping = validate(Mapping, tree)
    known = EVENT_TYPES.keys() - {"unknown", "fault"}
    problems: list[Problem] = []
    for name, rule in mapping.events.items():
        if rule.as_ and rule.does:
            problems.append((("events", name), "has both 'as' and 'does'. Keep one."))
        elif not (rule.as_ or rule.does or rule.fields):
            problems.append((("events", name), "says nothing. Add 'as', 'does' or 'fields'."))
        elif rule.as_ and rule.as_ not in known:
            problems.append(
                (
                    ("events", name, "as"),
                    f"{quoted(rule.as_)} is no event. {nearest(rule.as_, sorted(known))}",
                )
            )
    refuse(tree, problems)
    return mapping
