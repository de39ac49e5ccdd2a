"""Writing to a mapping file, and leaving whatever its user has written there as it was."""

from pathlib import Path
from typing import Any

from slotviz.books.mapping.format import Mapping, Rules, as_yaml, comment_line, event_line, load_mapping
from slotviz.errors import SlotvizError
from slotviz.files.atomic import write_file
from slotviz.files.document import validate
from slotviz.files.text import read_text
from slotviz.files.yaml_edit import appended, has_keys, with_line_ends_of
from slotviz.files.yaml_tree import parse_yaml
from slotviz.words import counted


def add_to_mapping(path: Path, mapping: Mapping, comments: dict[str, str]) -> str:
    """Writes a new file, or adds the events that an old one lacks. Returns what it did."""
    if not _has_settings(path):
        _write_new(path, mapping, comments)
        return f"written to {path}"
    old, _ = load_mapping(path)
    lacking = {name: rules for name, rules in mapping.events.items() if name not in old.events}
    if not lacking:
        return f"{path} has every event already, and is unchanged"
    _set_events(path, lacking, comments)
    return f"{counted(len(lacking), 'event')} added to {path}, whose own lines are kept"


def set_event(path: Path, name: str, rules: Rules, comment: str) -> None:
    """In place of whatever the file says of that event."""
    if _has_settings(path):
        _set_events(path, {name: rules}, {name: comment})
    else:
        _write_new(path, Mapping.model_construct(events={name: rules}), {name: comment})


def _has_settings(path: Path) -> bool:
    return path.is_file() and has_keys(read_text(path))


def _write_new(path: Path, mapping: Mapping, comments: dict[str, str]) -> None:
    own_comments = read_text(path).rstrip() + "\n" if path.is_file() else ""
    write_file(path, (own_comments + as_yaml(mapping, comments)).lstrip(), "update")


def _set_events(path: Path, events: dict[str, Rules], comments: dict[str, str]) -> None:
    before, _ = load_mapping(path)
    text = read_text(path)
    for name, rules in events.items():
        lines = [comment_line(comments[name])] if comments.get(name) else []
        text = appended(text, path, "events", [*lines, event_line(name, rules)], replacing=name)
    try:
        after = validate(Mapping, parse_yaml(text, path))
    except SlotvizError:
        after = Mapping()
    if _written(after) != _written(before.model_copy(update={"events": before.events | events})):
        wanted = "; ".join(event_line(name, rules) for name, rules in events.items())
        raise SlotvizError(
            f"{path}: cannot be added to without rewriting it, so it is unchanged. Add this under 'events': {wanted}"
        )
    write_file(path, with_line_ends_of(path, text), "update")


def _written(mapping: Mapping) -> dict[str, Any]:
    events = {name: [rule.written() for rule in rules] for name, rules in mapping.events.items()}
    return vars(mapping) | {"events": events}
