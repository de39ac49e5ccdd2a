"""The fields that the examples of one event type have, and what each could be."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import MappingRule
from slotviz.books.mapping.position_formats import axes_of, folded, numbered
from slotviz.books.mapping.targets import TARGETS
from slotviz.words import in_words

Value = TypeVar("Value")
_BOOKKEEPING = re.compile(
    r"type|index|idx|id|uu?id|seq(uence)?|.*(timestamp|duration|delay)(ms)?|time|ms|version"
)
_ROUNDING = 0.01  # a stated amount may be this share off the one that is due
MOST_EXAMPLES = (
    0.7  # the share in which a sum must hold. One that fails now and then is for the audit to find.
)


class Candidate(NamedTuple):
    prior: float  # how far its name and shape speak for it. It orders readings, and proves none.
    rules: tuple[MappingRule, ...]


@dataclass(frozen=True)
class ObservedField:
    path: str
    values: tuple[Any, ...]  # those that are not empty

    @cached_property
    def key(self) -> str:
        return folded(self.path.rpartition(".")[2])

    def named(self, pattern: str) -> bool:
        return says(self.path.rpartition(".")[2], pattern)

    def each(self, read: Callable[[Any], Value]) -> list[Value]:
        """Returns every value as `read` takes it, or nothing if any value cannot be read."""
        with suppress(*MALFORMED, ZeroDivisionError):
            return list(map(read, self.values))
        return []

    @cached_property
    def numbers(self) -> list[Number]:
        return self.each(json_values.number)

    def at(self, item: Json) -> Any:
        for step in self.path.split("."):
            item = item.get(step) if isinstance(item, dict) else None  # type: ignore[assignment]
        return item

    @cached_property
    def items(self) -> "ObservedShape":
        """Returns the shape of the objects that this field lists."""
        parts = (part for value in self.values if isinstance(value, list) for part in value)
        return ObservedShape("", [part for part in parts if isinstance(part, dict)], f"{self.path}.")


def says(name: str, pattern: str) -> bool:
    """Tells whether a word of the name starts as the pattern does, however the name is cased and joined."""
    words = in_words(name).replace(".", " ")
    return bool(re.search(rf"\b(?:{pattern})", words) or (" " not in words and _within(words, pattern)))


def _within(word: str, pattern: str) -> bool:
    """Tells whether a name with no gaps holds one of the pattern's words.

    Short words are ignored, as they occur by chance.
    """
    return any(len(found) > 3 for found in re.findall(pattern, word) if isinstance(found, str))


class ObservedShape:
    def __init__(self, name: str, examples: list[Json], prefix: str = "") -> None:
        self.name = name
        self.examples = examples
        self.prefix = prefix
        values: dict[str, list[Any]] = defaultdict(list)
        for example in examples:
            for path, value in _flattened(example):
                seen = values[path]  # a path counts even if it is always empty
                if value not in (None, [], {}, ""):
                    seen.append(value)
        self.fields = [ObservedField(path, tuple(seen)) for path, seen in values.items() if seen]
        self.paths = set(values)

    def named(self, pattern: str) -> bool:
        return says(self.name, pattern)

    def hint(self, pattern: str, weight: float = 1) -> float:
        return weight if self.named(pattern) else 0

    @cached_property
    def itself(self) -> ObservedField:
        return ObservedField("", tuple(self.examples))

    @cached_property
    def numbers(self) -> list[ObservedField]:
        """Returns the number fields, except those that give a reel or a row."""
        return [field for field in self.fields if field.numbers and not any(axes_of({field.key: 0}))]

    def number(self, pattern: str, but: str = "$^") -> ObservedField | None:
        """Returns the number field named by the pattern's earliest word that names any."""
        for word in pattern.split("|"):
            for field in self.numbers:
                if field.named(word) and not field.named(but):
                    return field
        return None

    def symbols(self, known: set[str]) -> list[ObservedField]:
        """Returns the fields that name symbols."""
        return [field for field in self.fields if _names_symbols(field, known)]

    @cached_property
    def deeper_keys(self) -> set[str]:
        return {key for example in self.examples for value in example.values() for key in _keys_in(value)}

    def rule(self, kind: str, slots: dict[str, ObservedField | str | None], **options: Any) -> MappingRule:
        """Builds a mapping rule.

        `slots` gives their field or its path for each of ours, which may be `positions/prize` in a list.
        """
        given = {ours: getattr(field, "path", field) for ours, field in slots.items() if field}
        paths = {str(path): ours.rpartition("/")[2] for ours, path in given.items() if path}
        target = TARGETS.get(kind)
        if target:
            for slot in target.keys:
                # A field may only share its name with one of ours.
                if slot in self.paths and slot not in paths and slot not in given and slot not in options:
                    paths[slot] = "ignored"
        fields = {
            f".{path}" if path in self.deeper_keys or path in paths.values() else path: ours
            for path, ours in paths.items()
            if path != ours and not (path.rpartition(".")[2] == ours and self.lists(path.rpartition(".")[0]))
        }
        action = "does" if kind == "unknown" or (target and target.type != kind) else "as_"
        chosen = {key: value for key, value in options.items() if value is not None and value != ""}
        settings: dict[str, Any] = {action: kind, "fields": fields} | chosen
        return MappingRule.model_construct(**settings)

    def lists(self, path: str) -> bool:
        return any(field.path == path and isinstance(field.values[0], list) for field in self.fields)

    def within(self, field: ObservedField | None) -> str | None:
        """Returns the whole path of a field of a list's items."""
        return self.prefix + field.path if field else None


def about(stated: Number, due: Number) -> bool:
    return math.isclose(stated, due, rel_tol=_ROUNDING)


def adds_up(shape: ObservedShape, total: ObservedField, listed: ObservedField, part: ObservedField) -> bool:
    """Tells whether, in most examples, `total` is the sum of `part` over the items of `listed`."""
    holds = 0
    for example in shape.examples:
        with suppress(*MALFORMED):
            items = json_values.items(listed.at(example) or [])
            due = sum(json_values.number(part.at(item)) for item in items)
            if about(json_values.number(total.at(example)), due):
                holds += 1
    return holds > MOST_EXAMPLES * len(shape.examples)


def _flattened(item: Json, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in item.items():
        if "." in key or _BOOKKEEPING.fullmatch(folded(key)):
            continue
        yield prefix + key, value
        if isinstance(value, dict) and numbered(value) is None and prefix.count(".") < 3:
            yield from _flattened(value, f"{prefix}{key}.")


def _keys_in(value: Any) -> Iterator[str]:
    """Yields the keys in a value, at any depth."""
    if isinstance(value, dict):
        yield from value
        value = list(value.values())
    if isinstance(value, list):
        for part in value:
            yield from _keys_in(part)


def _names_symbols(field: ObservedField, known: set[str]) -> bool:
    names = field.each(json_values.symbol_name)
    if not names or field.path.endswith(".name") or field.named("count|mult|num"):
        return False
    if any(isinstance(value, bool) for value in field.values):
        return False
    if nameless := [value for value in field.values if isinstance(value, dict) and "name" not in value]:
        # An object such as {"id": "A"} is a symbol only if the boards have it, and it is no cell.
        is_a_cell = any(any(axes_of(value)) for value in nameless)
        return not is_a_cell and known.issuperset(names) and not any(map(str.isdigit, names))
    if field.named("sym"):
        return True
    return not field.numbers and not known.isdisjoint(names)  # a number may equal a symbol's id by chance
