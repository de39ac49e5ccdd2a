"""Text in whatever encoding it was saved."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from slotviz import limits
from slotviz.errors import SlotvizError, notice, quoted
from slotviz.files.guard import as_input

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
]
_CODE_PAGES = {"cp1252": "Windows-1252 (Western)", "cp1251": "Windows-1251 (Cyrillic)"}
_LETTERS_BEFORE = 20  # of a long line, before the place where two readings differ


def read_bytes(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> bytes:
    try:
        with as_input(path).open("rb") as file:
            data = file.read(limit + 1) if path.stat().st_size <= limit else None
    except OSError as error:
        raise unreadable(path, error) from None
    if data is None or len(data) > limit:
        raise SlotvizError(
            f"{path}: larger than the limit of {limit // limits.MEGABYTE} MB. Check that it is the right file."
        )
    return data


def remedy_for(error: OSError) -> str:
    if os.name == "nt" and isinstance(error, PermissionError):  # Windows says no more than that about a lock
        return "If it is open in another program, close it there; otherwise check its permissions."
    return "Check the path and its permissions."


def unreadable(path: Path, error: OSError) -> SlotvizError:
    return SlotvizError(f"{path}: cannot be read ({error.strerror}). {remedy_for(error)}")


def encoding_of(data: bytes, path: Path | None = None) -> str:
    """With a `path`, the user is told if that file could be in either of two code pages."""
    # Sound UTF-8 is never put to a guess: the library takes "Joker™" for Windows-1252, and dense text for UTF-16.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf_8"
    from charset_normalizer import from_bytes  # slow to load, and seldom needed

    readings = from_bytes(data, cp_isolation=_ENCODINGS)
    best = readings.best()
    if best is None:
        return "utf_8"
    for other in readings:
        if path and {best.encoding, other.encoding} == _CODE_PAGES.keys():
            lines = zip(str(best).split("\n"), str(other).split("\n"), strict=False)
            _tell_of_both(path, lines, _CODE_PAGES[best.encoding], _CODE_PAGES[other.encoding])
    return best.encoding


def _tell_of_both(path: Path, lines: Iterable[tuple[str, str]], chosen: str, other: str) -> None:
    """Shows the first line that the two code pages read differently, and a comment only if no other line differs."""
    differing = [(number, *pair) for number, pair in enumerate(lines, 1) if pair[0] != pair[1]]
    differing.sort(key=lambda line: line[1].lstrip().startswith("#"))
    for number, as_chosen, as_other in differing[:1]:
        first_accent = next(place for place, letter in enumerate(as_chosen) if not letter.isascii())
        start = max(0, first_accent - _LETTERS_BEFORE)
        notice(
            f"{path}:{number}: is not UTF-8, and can be read in two ways. It is taken as {chosen}, "
            f"{quoted(as_chosen[start:])}. As {other} it is {quoted(as_other[start:])}. Save it as UTF-8."
        )


def decode(data: bytes, path: Path | None = None) -> str:
    text = data.decode(encoding_of(data, path), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    text = decode(read_bytes(path, limit), path)
    if "\0" in text:
        raise SlotvizError(f"{path}: not a text file. Save it as UTF-8 text.")
    return text


def opening_comment(path: Path) -> str:
    """Returns the comment on a YAML file's first line. Bundled games, recipes and presets say there what they are."""
    first_line = read_text(path).partition("\n")[0]
    return first_line.removeprefix("#").strip() if first_line.startswith("#") else ""
