"""The one editor of users' YAML files. It changes or adds what it is asked to, and keeps every other character."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from slotviz.files.document import find_key
from slotviz.files.text import read_bytes
from slotviz.files.yaml_tree import Extent, Items, YamlTable, parse_yaml

Settings = Mapping[tuple[str, ...], Any]  # values by their key, such as ("modes", "bonus", "cost")
_ANCHOR = re.compile(r"(&\S+\s+)?")
_LONGEST_TABLE = 110  # characters on one line, which the counts of a dozen symbols fit
_INDENT = 2  # spaces, for what is added


def with_settings(tree: YamlTable, settings: Settings) -> YamlTable:
    """A copy of the tree. It shares all that has not changed."""
    for key, value in settings.items():
        tree = _with_value(tree, key, value)
    return tree


def _with_value(table: Any, key: Sequence[str], value: Any) -> YamlTable:
    copy = YamlTable(table or {})
    copy.file = getattr(table, "file", Path())
    copy.line = getattr(table, "line", 1)
    name = find_key(copy, key[0]) or key[0]
    copy[name] = _with_value(copy.get(name), key[1:], value) if key[1:] else value
    return copy


def edited(text: str, path: Path, settings: Settings) -> str:
    """The text of the file at `path`, with these settings. A key that it lacks is added.

    Where a setting is a table, the keys that it leaves out are removed.
    """
    tree = parse_yaml(text, path)
    editor = _Editor(text)
    editor.change_table(tree, with_settings(tree, settings))
    return editor.result()


def has_keys(text: str) -> bool:
    """Tells whether the text has anything besides comments and empty lines."""
    return bool(re.search(r"^\s*[^#\s]", text, re.MULTILINE))


def with_line_ends_of(path: Path, text: str) -> str:
    """Returns the text with Windows' line ends if the file has those."""
    if path.is_file() and b"\r\n" in read_bytes(path):
        return text.replace("\n", "\r\n")
    return text


def appended(text: str, path: Path, key: str, new_lines: list[str], replacing: str | None = None) -> str:
    """Returns the text with lines added to the list or table under a top-level key, which may be missing.

    If that table has the entry `replacing`, the entry becomes a comment, and the lines follow it.
    A list or table in brackets cannot take lines, so the caller must check that the result reads as intended.
    """
    tree = parse_yaml(text, path)
    lines = text.rstrip("\n").split("\n")
    heading: Any = find_key(tree, key)
    if heading is None:
        return "\n".join([*lines, f"{key}:", *(" " * _INDENT + line for line in new_lines)]) + "\n"
    if not tree[heading]:
        lines[heading.line - 1] = re.sub(r":\s*(\[\s*\]|\{\s*\}|~|null)", ":", lines[heading.line - 1])
    start = heading.line  # as lines count from 1, this is the index of the line after the heading
    end = _end_of(heading, tree, len(lines))
    first_entry = next((line for line in lines[start:end] if has_keys(line)), " " * _INDENT)
    indent = re.split(r"\S", first_entry)[0]
    if isinstance(tree[heading], dict) and replacing in tree[heading]:
        entry = next(name for name in tree[heading] if name == replacing)
        end = _end_of(entry, tree[heading], end)
        for number in range(entry.line - 1, end):
            if has_keys(lines[number]):
                lines[number] = f"{indent}# {lines[number].removeprefix(indent)}"
    lines[end:end] = [indent + line for line in new_lines]
    return "\n".join(lines) + "\n"


def _end_of(key: Any, table: dict[Any, Any], end_of_table: int) -> int:
    """Returns the index of the line on which the table's next key stands."""
    key_lines = [getattr(other, "line", 0) for other in table]
    return min((line - 1 for line in key_lines if line > key.line), default=end_of_table)


class _Editor:
    def __init__(self, text: str) -> None:
        self.text = text
        self.edits: list[tuple[Extent, str]] = []
        self.new_values: dict[int, Any] = {}  # by the id of the old, which an alias may share

    def result(self) -> str:
        pieces = []
        copied_to = 0
        for (start, end), new in sorted(self.edits, key=lambda edit: edit[0]):
            pieces += [self.text[copied_to:start], new]
            copied_to = end
        return "".join([*pieces, self.text[copied_to:]])

    def change(self, old: Any, extent: Extent, new: Any) -> None:
        is_alias = self.text.startswith("*", extent[0])
        if is_alias:
            if self.as_it_now_reads(old) != new:
                self.replace(extent, new)
            return
        if old == new and not self.new_values:  # so no anchor has changed, and no alias in it either
            return
        if old is not None and old != new:
            self.new_values[id(old)] = new
        if isinstance(old, YamlTable) and isinstance(new, dict):
            is_on_one_line = old.closes_at is not None and "\n" not in self.text[slice(*extent)]
            if is_on_one_line and old.extents.keys() - new.keys():
                self.replace(extent, new)
            else:
                self.change_table(old, new)
        elif isinstance(old, Items) and isinstance(new, list) and len(old) == len(new):
            for old_item, item_extent, new_item in zip(old, old.extents, new, strict=True):
                self.change(old_item, item_extent, new_item)
        elif old != new:
            self.replace(extent, new)

    def as_it_now_reads(self, old: Any) -> Any:
        return self.new_values.get(id(old), old)

    def change_table(self, old: YamlTable, new: dict[str, Any]) -> None:
        added = {}
        for key, value in new.items():
            if key in old.extents:
                self.change(old[key], old.extents[key], value)
            elif key not in old or self.as_it_now_reads(old[key]) != value:  # `<<` may have merged it in
                added[key] = value
        for key in old.extents:
            if key not in new:
                self.give_up(key, old.extents[key], added)
        if added:
            self.add(old, added)

    def give_up(self, key: str, extent: Extent, added: dict[str, Any]) -> None:
        """Removes an entry. The first of those to be added takes its place, and so keeps its comment."""
        start = self.text.rindex(key, 0, extent[0])
        if self.text[start - 1] in "\"'":
            start -= 1
        if added:
            name = next(iter(added))
            self.edits.append(((start, extent[1]), _inline({name: added.pop(name)})[1:-1]))
        else:
            end = extent[1] + 1 if self.text.startswith(",", extent[1]) else extent[1]
            self.edits.append(((start, end), ""))

    def replace(self, extent: Extent, new: Any) -> None:
        start, end = extent
        anchor = _ANCHOR.match(self.text, start)
        assert anchor
        space = " " if self.text[start - 1] == ":" else ""  # after a key that had no value
        self.edits.append(((anchor.end(), end), space + _inline(new)))

    def add(self, table: YamlTable, added: dict[str, Any]) -> None:
        if table.closes_at is not None:
            entries = _inline(added)[1:-1]
            if table.first_key_at is None:
                self.insert(table.closes_at, entries)
            elif table.extents:
                self.insert(max(end for _, end in table.extents.values()), f", {entries}")
            else:
                self.insert(table.first_key_at, f"{entries}, ")
            return
        assert table.first_key_at is not None
        indent = table.first_key_at - self.text.rfind("\n", 0, table.first_key_at) - 1
        last_value_ends = max((end for _, end in table.extents.values()), default=table.first_key_at)
        line_ends = f"{self.text}\n".index("\n", last_value_ends - 1)
        self.insert(line_ends, "".join(f"\n{line}" for line in _as_lines(added, indent)))

    def insert(self, place: int, text: str) -> None:
        self.edits.append(((place, place), text))


def _as_lines(table: dict[str, Any], indent: int) -> list[str]:
    """A short table of plain values takes one line."""
    lines = []
    for key, value in table.items():
        start = f"{' ' * indent}{_inline(key)}:"
        is_long = len(_inline(value)) > _LONGEST_TABLE
        if isinstance(value, dict) and (
            is_long or any(isinstance(part, dict | list) for part in value.values())
        ):
            lines += [start, *_as_lines(value, indent + _INDENT)]
        elif isinstance(value, list) and any(isinstance(part, dict | list) for part in value):
            lines += [start, *(f"{' ' * (indent + _INDENT)}- {_inline(part)}" for part in value)]
        else:
            lines.append(f"{start} {_inline(value)}")
    return lines


def _inline(value: Any) -> str:
    """Our files read every scalar as text, so a number's text needs no quotes."""
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events([value]), yaml.DocumentEndEvent()]
    in_brackets: str = yaml.emit([*events, yaml.StreamEndEvent()], allow_unicode=True, width=math.inf)
    return in_brackets.strip()[1:-1]


def _events(value: Any) -> list[yaml.Event]:
    if isinstance(value, dict):
        inner = [event for pair in value.items() for part in pair for event in _events(part)]
        return [yaml.MappingStartEvent(None, None, True, flow_style=True), *inner, yaml.MappingEndEvent()]
    if isinstance(value, list):
        inner = [event for part in value for event in _events(part)]
        return [yaml.SequenceStartEvent(None, None, True, flow_style=True), *inner, yaml.SequenceEndEvent()]
    text = "null" if value is None else str(value)
    may_be_bare = value not in ("~", "null")
    style = '"' if "\n" in text else None  # the only one that keeps it on one line
    return [yaml.ScalarEvent(None, None, (may_be_bare, True), text, style=style)]
