"""Any book file as a stream of books, each as one line of JSON."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any, BinaryIO

import zstandard

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.files.ts_literal import NotData, story_to_json
from slotviz.errors import SlotvizError
from slotviz.files.text import encoding_of, read_text, unreadable

_PACKED = (".zst", ".zstd")
SUFFIXES = (*_PACKED, ".jsonl", ".ndjson", ".json", ".ts", ".js")
Line = tuple[int, bytes]  # where a book starts in its file, and its JSON

_CHUNK = limits.MEGABYTE
_SIP = 1024  # packed bytes that cannot unpack to over 32 MB
_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"
_NEXT_BOOK = re.compile(r"[^\s,\[\]\x1a]")
_ALWAYS_UNPACKED = 256 * limits.MEGABYTE  # however well it packs: test books may be one round many times


def book_lines(path: Path) -> Iterator[Line]:
    if path.suffix.lower() in (".ts", ".js"):
        try:
            text = story_to_json(read_text(path, limits.STORY_FILE_BYTES))
        except NotData as error:
            raise SlotvizError(
                f"{path}:{error.line}: {error}. A story file may hold only plain values."
            ) from None
        return _values(path, [text])
    chunks = _as_utf8(_chunks(path))
    head = next(chunks, b"")
    if not _has_a_book_a_line(path, head):
        return _values(path, codecs.iterdecode(chain([head], chunks), "utf-8", errors="replace"))
    lines = numbered_lines(path, chain([head], chunks))
    return ((number, book) for number, line in lines if (book := _trimmed(line)))


def _has_a_book_a_line(path: Path, head: bytes) -> bool:
    """Or else it is an array, or its JSON is laid out over many lines."""
    first_line, _, rest = head.lstrip().partition(b"\n")
    first_line = first_line.rstrip()
    if first_line.startswith(b"["):
        return False
    is_left_open = first_line[-1:] in b"{[,"
    if is_left_open and not rest.startswith(b"{"):
        return False
    if path.suffix.lower() == ".json":
        return first_line.endswith(b"}") and rest.lstrip().startswith(b"{")
    return True


def _chunks(path: Path) -> Iterator[bytes]:
    try:
        with path.open("rb") as file:
            start = file.peek(4)[:4]
            if start == _ZSTD_MAGIC or (path.suffix.lower() in _PACKED and not start.startswith(b"{")):
                yield from unpacked_chunks(path, file)
            else:
                yield from iter(lambda: file.read(_CHUNK), b"")
    except OSError as error:
        raise unreadable(path, error) from None


def unpacked_chunks(path: Path, file: BinaryIO) -> Iterator[bytes]:
    """A frame at a time, since zstandard's own reader takes a frame that is cut short for a whole one."""
    most = min(limits.DECOMPRESSED_BYTES, _ALWAYS_UNPACKED + path.stat().st_size * limits.DECOMPRESSION_RATIO)
    decompressor = zstandard.ZstdDecompressor(max_window_size=1 << 31)
    frame = None
    unpacked = bytearray()
    size = 0
    damage = ""
    try:
        while True:
            left_over = frame.unused_data if frame and frame.eof else b""
            packed = left_over or file.read(_SIP)
            if not packed:
                break
            if frame is None or frame.eof:
                frame = decompressor.decompressobj()
            unpacked += frame.decompress(packed)
            if len(unpacked) >= _CHUNK:
                size += len(unpacked)
                if size > most:
                    raise SlotvizError(
                        f"{path}: unpacks to over the limit of {most // _CHUNK:,} MB. Split it."
                    )
                yield bytes(unpacked)
                unpacked.clear()
        if frame and not frame.eof:
            damage = "it is cut short"
    except zstandard.ZstdError as error:
        damage = str(error)
    if unpacked:
        yield bytes(unpacked)
    if damage:
        raise SlotvizError(f"{path}: is damaged ({damage}). Copy or compress it again.")


def _whole_letters(chunk: bytes) -> bytes:
    """A chunk may end within a letter. After an ASCII byte at an even length, UTF-8 and UTF-16 are both whole."""
    end = len(chunk)
    if end >= _CHUNK:
        while end and (end % 2 or chunk[end - 1] > 127):
            end -= 1
    return chunk[:end]


def _as_utf8(chunks: Iterator[bytes]) -> Iterator[bytes]:
    head = next(chunks, b"")
    encoding = encoding_of(_whole_letters(head))
    if encoding == "utf_8":
        return chain([head.removeprefix(codecs.BOM_UTF8)], chunks)
    return (text.encode() for text in codecs.iterdecode(chain([head], chunks), encoding, errors="replace"))


def _too_long(path: Path, line: int) -> SlotvizError:
    most = limits.BOOK_LINE_BYTES // limits.MEGABYTE
    return SlotvizError(f"{path}:{line}: one round is over the limit of {most} MB. Write one round a line.")


def _trimmed(line: bytes) -> bytes:
    return line.strip(b" \t\r\x1a").removeprefix(codecs.BOM_UTF8)


def numbered_lines(path: Path, chunks: Iterable[bytes]) -> Iterator[Line]:
    """Those that are not blank."""
    number = 0
    rest = b""
    for chunk in chain(chunks, [b"\n"]):
        if b"\n" not in chunk:  # its lines may end in a bare CR
            chunk = chunk.replace(b"\r", b"\n")
        *lines, rest = (rest + chunk).split(b"\n")
        for line in lines:
            number += 1
            if line and not line.isspace():
                yield number, line
        if len(rest) > limits.BOOK_LINE_BYTES:
            raise _too_long(path, number + 1)


def _values(path: Path, chunks: Iterable[str]) -> Iterator[Line]:
    """The objects of a JSON array, or one object, without holding the whole file."""
    decoder = json.JSONDecoder()
    pieces = iter(chunks)
    text = ""
    at = 0
    line = 1
    ended = False
    while True:
        found = _NEXT_BOOK.search(text, at)
        start = found.start() if found else len(text)
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            if ended and start == len(text):
                return
            place = getattr(error, "pos", start)
            if ended or isinstance(error, RecursionError) or len(text) - place > _CHUNK:
                line += text.count("\n", at, place)
                cause = getattr(error, "msg", "nested too deeply, or a number is too long")
                raise SlotvizError(
                    f"{path}:{line}: not valid JSON ({cause}). Mend it or export it again."
                ) from None
            if len(text) - at > limits.BOOK_LINE_BYTES:
                raise _too_long(path, line) from None
            piece = next(pieces, None)
            text = text[at:] + (piece or "")
            at = 0
            ended = piece is None
            continue
        line += text.count("\n", at, start)
        yield from ((line, json.dumps(book).encode()) for book in _unwrapped(value))
        line = line + text.count("\n", start, end)
        at = end


def _unwrapped(value: Any) -> list[Any]:
    """`{"books": [...]}` and `{"name": {...}, ...}` hold books; neither is one."""
    if isinstance(value, dict) and not {"events", "state", "round"} & value.keys():
        for part in value.values():
            if isinstance(part, list) and part and isinstance(part[0], dict) and "events" in part[0]:
                return part
        named = [(name, part) for name, part in value.items() if isinstance(part, dict) and "events" in part]
        if named:
            return [book if json_values.id_of(book) else {"id": name} | book for name, book in named]
    return [value]
