"""Text in whatever encoding it was saved."""

import os
from contextlib import suppress
from pathlib import Path

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.inputs import as_input

_ENCODINGS = [
    "utf_8",
    "utf_16",
    "utf_16_le",
    "utf_16_be",
    "utf_32",
    "cp1252",
    "cp1251",
]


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


def encoding_of(data: bytes) -> str:
    # Sound UTF-8 is never put to a guess: the library takes "Joker™" for Windows-1252, and dense text for UTF-16.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf_8"
    from charset_normalizer import from_bytes  # slow to load, and seldom needed

    best = from_bytes(data, cp_isolation=_ENCODINGS).best()
    return best.encoding if best else "utf_8"


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    text = decode(read_bytes(path, limit))
    if "\0" in text:
        raise SlotvizError(f"{path}: not a text file. Save it as UTF-8 text.")
    return text
