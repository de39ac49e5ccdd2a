"""Choosing the books from which a file's dialect and its own events are told."""

import json
import re
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from heapq import nsmallest
from itertools import islice
from typing import NamedTuple

from slotviz.books import json_values
from slotviz.books.files.index import BookIndex, Entry
from slotviz.books.json_values import MALFORMED, Json

OPENING_BLOCKS = 8  # of up to 512 books. Opening a file waits for no more of it.
BOOKS_A_TYPE = 60  # enough that a few faulty ones leave "nearly all" within reach
_FIRST_BOOKS = 120  # enough to hold some dozens of wins, by which rows are told
_BOOKS_FOR_VARIETY = 16  # of each type
_MOST_TYPES = 200  # a file with more has ids or amounts in its type names
_TYPE = re.compile(rb'"type"\s*:\s*"([^"\\]*)"')

Parse = Callable[[Entry], Json]


class Opening(NamedTuple):
    """The start of a file."""

    entries: list[Entry]
    is_whole: bool


def opening_of(index: BookIndex) -> Opening:
    blocks = list(islice(index.blocks(), OPENING_BLOCKS))
    entries = [entry for block in blocks for entry in index.filled(block).entries()]
    return Opening(entries, len(blocks) < OPENING_BLOCKS)


def all_entries(index: BookIndex) -> Iterator[Entry]:
    return (entry for block in index.blocks() for entry in index.filled(block).entries())


def varied(entries: list[Entry]) -> Iterator[Entry]:
    """The first books, and later ones that have an event type of which those have few."""
    seen: Counter[bytes] = Counter()
    for number, entry in enumerate(entries):
        types = set(_TYPE.findall(entry.json))
        adds_variety = len(seen) < _MOST_TYPES and any(seen[name] < _BOOKS_FOR_VARIETY for name in types)
        if number < _FIRST_BOOKS or adds_variety:
            seen.update(types)
            yield entry


def naming(entries: Iterable[Entry], name: str) -> list[Entry]:
    """Some of the books that spell an event type. The same ones are chosen in whatever order they stand."""
    return nsmallest(BOOKS_A_TYPE, _spelling(entries, name), key=lambda entry: _rank(entry.id))


def naming_each(entries: list[Entry], names: list[str]) -> dict[str, list[Entry]]:
    """As `naming` would choose for each, with less searching."""
    ranked = sorted(entries, key=lambda entry: _rank(entry.id)) if names else []
    return {name: list(islice(_spelling(ranked, name), BOOKS_A_TYPE)) for name in names}


def _spelling(entries: Iterable[Entry], name: str) -> Iterator[Entry]:
    escaped = json.dumps(name).encode()
    plain = json.dumps(name, ensure_ascii=False).encode(errors="replace")
    return (entry for entry in entries if escaped in entry.json or (plain != escaped and plain in entry.json))


def picked(books: list[Json]) -> list[Json]:
    """The same choice as `naming` makes, among books that are parsed."""
    return nsmallest(BOOKS_A_TYPE, books, key=lambda book: _rank(json_values.id_of(book) or ""))


def _rank(book_id: str) -> int:
    return zlib.crc32(book_id.encode(errors="replace"))


def parsed(entries: Iterable[Entry], parse: Parse) -> list[Json]:
    """Those that are books at all."""
    books = []
    for entry in entries:
        with suppress(*MALFORMED):
            book = parse(entry)
            books.append(book | {"events": json_values.items(book["events"])})
    return books
