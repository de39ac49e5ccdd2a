"""A mapping's `fields`. A plain name is renamed at any depth; a path, such as `data.board`, only where it leads."""

from typing import Any

from slotviz.books.json_values import Json

Paths = dict[tuple[str, ...], str]


def renamed(item: Json, names: dict[str, str]) -> Json:
    if not names:
        return item
    paths = {tuple(path.lstrip(".").split(".")): ours for path, ours in names.items() if "." in path}
    has_plain_names = len(paths) < len(names)  # with none, only the paths need be followed
    return _object(item, names if has_plain_names else {}, paths)


def _object(item: Json, names: dict[str, str], paths: Paths) -> Json:
    lifted: Json = {}
    return _value(item, names, paths, lifted) | lifted  # type: ignore[no-any-return]


def _value(value: Any, names: dict[str, str], paths: Paths, lifted: Json) -> Any:
    """What a path leads to goes into `lifted`: up to the event, or to the item of the last list on its way."""
    if not (names or paths):
        return value
    if isinstance(value, list):
        return [
            _object(part, names, paths) if isinstance(part, dict) else _value(part, names, paths, {})
            for part in value
        ]
    if not isinstance(value, dict):
        return value
    kept = {}
    moved = {}
    for key, part in value.items():
        onward = paths and {
            path[1:]: ours for path, ours in paths.items() if path[0] == key and len(path) > 1
        }
        part = _value(part, names, onward, lifted)
        if (key,) in paths:
            lifted[paths[key,]] = part
        elif key in names:
            moved[names[key]] = part
        else:
            kept[key] = part
    return kept | moved
