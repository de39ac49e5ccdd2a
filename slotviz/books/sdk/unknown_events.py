"""What can be told of an event that is not known, from its shape alone."""

import functools
import re
from collections.abc import Collection
from typing import Any, NamedTuple

from slotviz.books import json_values
from slotviz.books.json_values import Json
from slotviz.books.mapping.position_formats import axes_of, folded

_OF_THE_BOARD = re.compile(r"reel|col(s|umn|$|i)|row|cell|pos|board|grid|symbol|wild|tile")
_OF_A_REEL = re.compile(r"reel|^col(s|umns?|index)?$")
_OF_A_CELL = re.compile(r"pos|cell")


class _Key(NamedTuple):
    """What a key's name says of its value."""

    is_of_the_board: bool
    is_of_a_reel: bool
    is_of_a_cell: bool
    is_plural: bool


@functools.lru_cache(maxsize=4096)
def _key(name: str) -> _Key:
    word = folded(name)
    board, reel, cell = (bool(words.search(word)) for words in (_OF_THE_BOARD, _OF_A_REEL, _OF_A_CELL))
    return _Key(board, reel, cell, word.endswith("s"))


class UnknownEvent:
    """One event, looked over. Reels and rows are as the book counts them."""

    def __init__(self, event: Json) -> None:
        self.places: dict[tuple[int, int], str] = {}  # each with the way that it is spelt
        self.reels: set[int] = set()  # named alone, or by their cells
        self.words: set[str] = set()
        self.speaks_of_the_board = False  # by a key, or by holding a list
        self._look_at_object({key: value for key, value in event.items() if key not in ("type", "index")})

    def _look_at_object(self, item: Json) -> None:
        reel, row = axes_of(item)
        if reel and row:
            self._note_place(item[reel], item[row], f"{reel} {row}")
        for name, value in item.items():
            key = _key(name)
            self.speaks_of_the_board |= key.is_of_the_board
            # `positions: [3, 7]` is two things, though `position: [3, 7]` is one cell.
            self._look_at(value, key, may_be_a_pair=not key.is_plural)

    def _look_at(self, value: Any, key: _Key, may_be_a_pair: bool) -> None:
        if isinstance(value, dict):
            self._look_at_object(value)
        elif isinstance(value, list):
            self.speaks_of_the_board = True
            if may_be_a_pair and key.is_of_a_cell and len(value) == 2:
                self._note_place(value[0], value[1], "pair")
            for part in value:
                self._look_at(part, key, may_be_a_pair=True)
        elif isinstance(value, str):
            self.words.add(value)
        elif key.is_of_a_reel and type(value) is int:
            self.reels.add(value)

    def _note_place(self, reel: Any, row: Any, spelling: str) -> None:
        if isinstance(reel, dict | list):
            return
        try:
            place = json_values.whole(reel), json_values.whole(row)
        except ValueError:
            return
        self.places.setdefault(place, spelling)
        self.reels.add(place[0])

    def may_change_board(self, symbols: Collection[str]) -> bool:
        """Not if it names no place and no symbol, and holds no list."""
        return self.speaks_of_the_board or bool(self.places) or not self.words.isdisjoint(symbols)


def places_in(event: Json) -> list[tuple[int, int]]:
    return list(UnknownEvent(event).places)


def first_rows(examples: dict[str, list[Json]], rows: int, usual: int) -> dict[str, int | None]:
    """The number that each type gives the top row, by the rows that it names. None if no number fits them all.

    A type that keeps off the first and last rows goes by the others that spell their cells as it does.
    """
    fitting: dict[str, list[int]] = {}
    spellings: dict[str, set[str]] = {}
    for name, events in examples.items():
        if places := [pair for event in events for pair in UnknownEvent(event).places.items()]:
            named = {row for (_, row), _ in places}
            choices = dict.fromkeys((usual, 0, 1))
            fitting[name] = [first for first in choices if first <= min(named) and max(named) < first + rows]
            spellings[name] = {spelling for _, spelling in places}
    found: dict[str, int | None] = {}
    for name, firsts in fitting.items():
        alike = [fitting[other] for other in fitting if spellings[other] & spellings[name]]
        told = {some[0] for some in alike if len(some) == 1}
        if len(firsts) > 1 and told:
            firsts = list(told) if len(told) == 1 else []
        found[name] = next(iter(firsts), None)
    return found
