"""YAML as a tree of text that remembers its lines.

Scalars stay text, so that symbols named 10, NO or ON mean what they say. The field that receives
a value decides whether it is a number, a date or a switch.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

import yaml

from slotviz import limits
from slotviz.errors import SlotvizError, quoted
from slotviz.files.text import read_text

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


Extent = tuple[int, int]  # where a value's text starts and ends, in characters


class Placed:
    file: Path
    line: int


class Text(str, Placed):
    may_be_decimals = False  # like the 5 in `[1, 1,5, 2]`
    dot_is_decimal = False  # even in 1.500


class Items(list[Any], Placed):
    extents: list[Extent]


class YamlTable(dict[str, Any], Placed):
    extents: dict[str, Extent]  # of the values that are written in it, and not merged in
    first_key_at: int | None = None  # in characters
    closes_at: int | None = None  # its closing brace, if it has braces


def read_yaml(path: Path) -> YamlTable:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> YamlTable:
    text = text.replace("\xa0", " ")
    try:
        tree = _Builder(path, yaml.parse(text, _LOADER)).document()
    except yaml.YAMLError as error:
        raise SlotvizError(_syntax_message(error, text, path)) from None
    if not isinstance(tree, YamlTable):
        raise SlotvizError(f"{path}:1: holds no settings. Write them as 'key: value' lines.")
    _mark_decimals(tree)
    return tree


def _syntax_message(error: yaml.YAMLError, text: str, path: Path) -> str:
    mark = getattr(error, "problem_mark", None)
    opened = getattr(error, "context_mark", None)
    line = mark.line if mark else 0
    cause = getattr(error, "problem", None) or str(error).splitlines()[0]
    if opened and opened.line != line:
        cause += f", in what starts on line {opened.line + 1}"
    remedy = "Check the indentation and brackets, and put text that holds ': ' in quotes."
    if "\t" in "".join(text.split("\n")[line : line + 1]):
        remedy = "Indent with spaces, not tabs."
    return f"{path}:{line + 1}: not valid YAML ({cause}). {remedy}"


class _Builder:
    def __init__(self, path: Path, events: Iterator[Any]) -> None:
        self.path = path
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0
        self.read_to = 0  # the end of the last value, short of any comment after it

    def document(self) -> Any:
        starts = (event for event in self.events if isinstance(event, yaml.NodeEvent))
        tree = None
        for start in starts:
            value = self.value(start, 0)
            if tree is not None and value is not None:
                self.fail(start, "a second document starts here. Remove the '---' line above it.")
            tree = tree if value is None else value
        return tree

    def fail(self, event: Any, message: str) -> NoReturn:
        raise SlotvizError(f"{self.path}:{event.start_mark.line + 1}: {message}")

    def count(self, event: Any, values: int) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            self.fail(event, f"over the limit of {limits.YAML_VALUES:,} values, aliases included. Use fewer.")

    def value(self, event: Any, depth: int) -> Any:
        if depth > limits.NESTING:
            self.fail(event, f"nested deeper than the limit of {limits.NESTING} levels. Check the brackets.")
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                self.fail(event, f"*{event.anchor} names no finished anchor. Define it above, or quote it.")
            value, size = self.anchors[event.anchor]
            self.count(event, size)
            self.read_past(event)
            return value
        before = self.values
        self.count(event, 1)
        if isinstance(event, yaml.ScalarEvent):
            empty = not event.style and event.value in ("", "~", "null")
            value = None if empty else self.place(Text(event.value), event)
            self.read_past(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.place(self.items(depth + 1), event)
        else:
            value = self.place(self.table(depth + 1), event)
            if event.flow_style:
                value.closes_at = self.read_to - 1
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before
        return value

    def read_past(self, event: Any) -> None:
        self.read_to = event.end_mark.index

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event
        if _is_a_bracket(event):
            self.read_past(event)

    def items(self, depth: int) -> Items:
        pairs = []
        extents = []
        for event in self.children():
            pairs.append((event, self.value(event, depth)))
            extents.append((event.start_mark.index, self.read_to))
        neighbours = [(left, right, value) for (left, _), (right, value) in pairwise(pairs)]
        # In a list whose commas are followed by spaces, one that is not may mark a decimal.
        if any(_has_space_between(left, right) for left, right, _ in neighbours):
            for left, right, value in neighbours:
                if _splits_decimal(left, right):
                    value.may_be_decimals = True
        items = Items(value for _, value in pairs)
        items.extents = extents
        return items

    def table(self, depth: int) -> YamlTable:
        table = YamlTable()
        table.extents = {}
        inherited: dict[str, Any] = {}
        last: Any = None
        for key_event in self.children():
            if table.first_key_at is None:
                table.first_key_at = key_event.start_mark.index
            key = self.value(key_event, depth)
            value_event = next(self.events)
            value = self.value(value_event, depth)
            if not isinstance(key, Text):
                self.fail(key_event, "a key must be plain text. Check the brackets and commas.")
            if value is None and _splits_decimal(last, key_event):
                name = next(reversed(table))
                table[name] = self.place(Text(f"{table[name]},{key}"), key_event)
                table.extents[name] = (last.start_mark.index, key_event.end_mark.index)
            elif key == "<<":
                parents = value if isinstance(value, list) else [value]
                for parent in parents:
                    if not isinstance(parent, dict):
                        self.fail(key_event, "'<<' takes an alias of a table, as in '<<: *name'.")
                    inherited = parent | inherited
            elif key in table:
                first = next(other for other in table if other == key)
                where = f"first on line {getattr(first, 'line', 1)}"
                self.fail(key_event, f"duplicate key {quoted(key)} ({where}). Remove or rename one.")
            else:
                table[key] = value
                table.extents[key] = (value_event.start_mark.index, self.read_to)
            last = value_event
        table.update({key: value for key, value in inherited.items() if key not in table})
        return table

    def place(self, node: Any, event: Any) -> Any:
        node.file = self.path
        node.line = event.start_mark.line + 1
        return node


def _is_a_bracket(end: Any) -> bool:
    """What is laid out by indentation ends with no character of its own."""
    return bool(end.end_mark.index > end.start_mark.index)


def _has_space_between(left: Any, right: Any) -> bool:
    is_on_one_line = left.end_mark.line == right.start_mark.line
    return bool(is_on_one_line and right.start_mark.index > left.end_mark.index + 1)


def _splits_decimal(last: Any, key: Any) -> bool:
    """In `{8: 0,5}` YAML sees the value 0 and then a key 5 with no value."""
    return (
        isinstance(last, yaml.ScalarEvent)
        and isinstance(key, yaml.ScalarEvent)
        and last.end_mark is not None
        and key.start_mark is not None
        and last.end_mark.index + 1 == key.start_mark.index
        and bool(re.fullmatch(r"[x×]?\d+", last.value) and re.fullmatch(r"\d+ ?[x×%]?", key.value))
    )


def _mark_decimals(tree: YamlTable) -> None:
    """Where one `pays` holds 0.250, the file writes its pays to three places, and 1.500 is no thousand."""
    by_key = defaultdict[str, list[Text]](list)
    nodes = [(key, node) for key, node in tree.items()]
    while nodes:
        key, node = nodes.pop()
        if isinstance(node, dict | list):
            parts = list(node.items() if isinstance(node, dict) else ((key, item) for item in node))
            by_key[key.casefold()] += (part for _, part in parts if isinstance(part, Text))
            nodes += parts
    for texts in by_key.values():
        if any(re.fullmatch(r"(0|\d{4,})\.\d\d0", text) for text in texts):
            for text in texts:
                text.dot_is_decimal = True
