"""Writing changes of motion to a theme file. Only the changed keys are touched, and comments stay."""

import os
from pathlib import Path
from typing import Any

from slotviz.errors import SlotvizError
from slotviz.files.atomic import replacing
from slotviz.files.document import find_key, value_of
from slotviz.files.text import read_text
from slotviz.files.yaml_edit import edited, with_line_ends_of
from slotviz.files.yaml_tree import YamlTable, parse_yaml
from slotviz.theme.controls import Changes, Key, written
from slotviz.theme.load import Theme, bundled_names, is_bundled, load_theme, locate_theme


def own_file_of(name: str) -> Path | None:
    """Returns the file of a theme that is the user's to change. A bundled theme and a folder of art have none."""
    path = locate_theme(name)
    return path if path.is_file() and not is_bundled(path) else None


def save_in(path: Path, saved: Theme, changes: Changes, games_own: str) -> None:
    """Changes the file that `saved` was loaded from."""
    text = _with_changes(read_text(path), path, saved, changes)
    text = with_line_ends_of(path, text)
    _write(path, text, games_own)


def save_as(path: Path, saved: Theme, changes: Changes, laid_over: str | None, games_own: str) -> None:
    """Writes a new file that holds the changes, and builds on the theme `laid_over` if one was chosen."""
    if path.suffix.lower() not in (".yaml", ".yml"):
        raise SlotvizError(f"{path}: a theme's name must end in .yaml.")
    if path.exists():
        raise SlotvizError(f"{path}: is there already. Give a new name.")
    text = edited("format: 1\n", path, _reference_to(laid_over, path.parent)) if laid_over else "format: 1\n"
    _write(path, _with_changes(text, path, saved, changes), games_own)


def _reference_to(name: str, folder: Path) -> dict[Key, str]:
    if name in bundled_names():
        return {("extends",): name}
    theme = locate_theme(name).resolve()
    try:
        reference = Path(os.path.relpath(theme, folder.resolve()))
    except ValueError:  # on another drive
        reference = theme
    return {("art" if theme.is_dir() else "extends",): reference.as_posix()}


def _with_changes(text: str, path: Path, saved: Theme, changes: Changes) -> str:
    tree = parse_yaml(text, path)
    settings: dict[Key, Any] = {}
    for key, value in changes.items():
        if key in (("turbo",), ("tier_lengths",)):
            settings[key] = _table_for(tree, key, getattr(saved, key[0]), value)
        else:
            settings[key] = written(key, value)
    return edited(text, path, settings)


def _table_for(tree: YamlTable, key: Key, old: dict[str, float], new: dict[str, float]) -> dict[str, Any]:
    """Returns the file's table of lengths. Those that have not changed stay as they were written, or inherited."""
    own = value_of(tree, key[0]) or {}
    table = {}
    for name, length in new.items():
        spelling = find_key(own, name)
        if length != old.get(name):
            table[spelling or name] = written((*key, name), length)
        elif spelling:
            table[spelling] = own[spelling]
    return table


def _write(path: Path, text: str, games_own: str) -> None:
    with replacing(path, "update") as scratch:
        scratch.write_bytes(text.encode())
        try:
            load_theme(str(scratch), games_own)
        except SlotvizError as error:
            cause = str(error).replace(str(scratch), str(path))
            raise SlotvizError(f"Nothing was saved, since the theme would no longer load. {cause}") from None
