"""How a theme file names a picture, an animation or a sound."""

import dataclasses
import functools
from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path
from typing import Any, TypeVar

from slotviz import limits
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.values import Invalid, number_in, parse_path
from slotviz.theme import sheets
from slotviz.theme.media import IMAGE_SUFFIXES, SOUND_SUFFIXES, Art, Sound, picture_in, sound_in

Entry = TypeVar("Entry")


def parse_art(value: Any) -> Art:
    """A file; a folder or a pattern of numbered frames; `atlas.json#name`; or a table with any of them."""
    if isinstance(value, Art):
        return value
    if isinstance(value, dict):
        return _art_of_table(value)
    path = parse_path(value)
    if path.is_file() and path.suffix.lower() in IMAGE_SUFFIXES:
        return Art((picture_in(path),))
    if entry := _entry_in(path, "atlas"):
        assert isinstance(entry, Art)
        return entry
    if path.suffix.lower() in (".atlas", ".skel", ".spine"):
        raise Invalid(sheets.SPINE_ADVICE)
    folder = path if path.is_dir() else path.parent
    pattern = "*" if path.is_dir() else path.name
    files = list(folder.iterdir()) if folder.is_dir() else []
    frames = [
        file
        for file in files
        if fnmatch(file.name, pattern) and file.suffix.lower() in IMAGE_SUFFIXES and file.is_file()
    ]
    if not frames:
        raise Invalid(f"there is no image {path}. Name an SVG or PNG file, from the theme file's folder.")
    return Art(tuple(map(picture_in, sorted(frames, key=sheets.in_order))))


def _art_of_table(table: dict[str, Any]) -> Art:
    if "file" not in table or table.keys() - {"file", "fps", "cells"}:
        raise Invalid("must be a file's name, or a table such as {file: win/*.png, fps: 30, cells: 1.5}.")
    art = parse_art(table["file"])
    if "fps" in table:
        art = dataclasses.replace(art, fps=float(number_in(0, 240, above=True)(table["fps"])))
    if "cells" in table:
        cells = float(number_in(0, limits.SYMBOL_CELLS, above=True)(table["cells"]))
        art = dataclasses.replace(
            art, pictures=tuple(picture._replace(cells=cells) for picture in art.pictures)
        )
    return art


def parse_sounds(value: Any) -> tuple[Sound, ...]:
    """A file, or `sprite.json#name`. A list has one for each rise in pitch, and an empty one is silence."""
    return tuple(map(parse_sound, value if isinstance(value, list) else [value]))


def parse_sound(value: Any) -> Sound:
    if isinstance(value, Sound):
        return value
    path = parse_path(value)
    if path.is_file() and path.suffix.lower() in SOUND_SUFFIXES:
        return sound_in(path)
    if entry := _entry_in(path, "audio"):
        assert isinstance(entry, Sound)
        return entry
    raise Invalid(
        f"there is no sound {path}. Name a file ({', '.join(SOUND_SUFFIXES)}) or sprite.json#name, "
        "from the theme file's folder."
    )


def _entry_in(reference: Path, kind: str) -> Art | Sound | None:
    file, mark, name = reference.as_posix().partition(".json#")
    path = Path(f"{file}.json") if mark else reference
    if path.suffix.lower() != ".json" or not path.is_file():
        return None
    try:
        entries = _entries(path, kind, tuple(file.lstat().st_mtime_ns for file in path.parent.iterdir()))
    except SlotvizError as error:
        raise Invalid(str(error)) from None
    return _chosen(entries, sheets.without_suffix(name), path)


@functools.lru_cache(maxsize=8)
def _entries(path: Path, kind: str, saves: tuple[int, ...]) -> Mapping[str, Art | Sound]:
    """A theme names one index many times. `saves` has it read again when its folder has changed."""
    index = sheets.read_index(path)
    if sheets.kind_of(index) == "spine":
        raise SlotvizError(sheets.SPINE_ADVICE)
    return sheets.atlas_art(path, index) if kind == "atlas" else sheets.sprite_sounds(path, index)


def _chosen(entries: Mapping[str, Entry], name: str, path: Path) -> Entry:
    if name not in entries:
        raise Invalid(f"{path.name} has no {quoted(name)}. Write {path.name}#NAME. {nearest(name, entries)}")
    return entries[name]
