"""What can be told of an event that is not known, from its shape alone."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import Any

from slotviz.books import raw
from slotviz.books.raw import MALFORMED, Json
from slotviz.books.spelling import axes_of, folded

_OF_THE_BOARD = re.compile(r"reel|col(s|umn|$|i)|row|cell|pos|board|grid|symbol|wild|tile")


def _parts(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Every value at any depth, with the nearest key above it."""
    yield key, value
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _parts(part, folded(name))
    elif isinstance(value, list):
        for part in value:
            yield from _parts(part, key)


def places_in(event: Json) -> list[tuple[int, int]]:
    """The reels and rows that it names, as the book counts them."""
    places = []
    for key, value in _parts(event):
        with suppress(*MALFORMED):
            if isinstance(value, dict):
                reel, row = axes_of(value)
                places.append((raw.whole(value[reel or ""]), raw.whole(value[row or ""])))
            elif isinstance(value, list) and re.search("pos|cell", key):
                places.append(raw.reel_and_row(value))
    return list(dict.fromkeys(places))


def may_change_board(event: Json, symbols: Collection[str]) -> bool:
    """Not if it names no place and no symbol, and holds no list."""
    fields = {key: value for key, value in event.items() if key not in ("type", "index")}
    return any(
        _OF_THE_BOARD.search(key) or isinstance(value, list) or (isinstance(value, str) and value in symbols)
        for key, value in _parts(fields)
    ) or bool(places_in(fields))
