"""Text in whatever encoding it was saved."""

import codecs
import os
import re
from pathlib import Path

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.inputs import as_input

_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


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
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:400]
    if head.count(0) > len(head) // 4:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        codecs.getincrementaldecoder("utf-8")().decode(data)
    except UnicodeDecodeError:
        # Cyrillic words are runs of high bytes; Western accents stand singly among ASCII letters.
        letters = len(re.findall(rb"[\xc0-\xff]", data))
        in_runs = sum(map(len, re.findall(rb"[\xc0-\xff]{2,}", data)))
        return "cp1251" if in_runs * 2 > letters else "cp1252"
    return "utf-8"


def decode(data: bytes) -> str:
    text = data.decode(encoding_of(data), errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").rstrip("\x1a")


def read_text(path: Path, limit: int = limits.TEXT_FILE_BYTES) -> str:
    text = decode(read_bytes(path, limit))
    if "\0" in text:
        raise SlotvizError(f"{path}: not a text file. Save it as UTF-8 text.")
    return text
