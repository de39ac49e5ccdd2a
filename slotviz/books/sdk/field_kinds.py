"""The kinds of value that an event's fields hold. Each kind knows how it is read and how it is written."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from slotviz.amounts import to_json
from slotviz.books import json_values
from slotviz.books.sdk import general_events
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.books.sdk.field_writer import FieldWriter


@dataclass(frozen=True, eq=False)
class Kind:
    read: Callable[[FieldReader, Any], Any]
    write: Callable[[FieldWriter, Any], Any]
    # Some kinds may be given in several ways. They are read from the whole event, and not from one key's value.
    reads_whole_event: bool = False
    other_keys: tuple[str, ...] = ()  # those that it may be given by, besides its field's own


def _plain(read: Callable[[Any], Any], write: Callable[[Any], Any]) -> Kind:
    """A kind that is the same in every dialect and on every board."""
    return Kind(lambda _, value: read(value), lambda _, value: write(value))


NUMBER = _plain(json_values.number, to_json)
WHOLE = _plain(json_values.whole, int)
TEXT = _plain(json_values.text, str)
TEXTS = _plain(json_values.texts, list)
NUMBERS = _plain(json_values.numbers, lambda values: list(map(to_json, values)))
FLAG = _plain(lambda value: value is True, bool)

AMOUNT = Kind(FieldReader.amount, FieldWriter.amount)
AMOUNTS = Kind(FieldReader.amounts, FieldWriter.amounts)
GRID = Kind(FieldReader.grid, FieldWriter.grid)
MARKS = Kind(FieldReader.marks, FieldWriter.marks)

POSITIONS = Kind(FieldReader.positions, FieldWriter.positions)
MOVES = Kind(FieldReader.moves, FieldWriter.moves)
WILDS = Kind(FieldReader.wilds, FieldWriter.wilds)
MULTIPLIERS = Kind(FieldReader.multipliers, FieldWriter.multipliers)
SPLITS = Kind(FieldReader.splits, FieldWriter.splits)
PRIZES = Kind(FieldReader.prizes, FieldWriter.prizes)

_WAYS_TO_CHOOSE_CELLS = ("reels", "rows", "was")
# The cells that a general event acts on.
CHOSEN_CELLS = Kind(
    general_events.chosen_positions,
    FieldWriter.positions,
    reads_whole_event=True,
    other_keys=_WAYS_TO_CHOOSE_CELLS,
)
# The same, each with what it becomes.
NEW_CELLS = Kind(
    general_events.new_cells,
    FieldWriter.new_cells,
    reads_whole_event=True,
    other_keys=(*_WAYS_TO_CHOOSE_CELLS, "symbol", "multiplier", "prize"),
)
# The same, each with a multiplier or a prize.
CELL_VALUES = Kind(
    general_events.cell_values,
    FieldWriter.multipliers_and_prizes,
    reads_whole_event=True,
    other_keys=(*_WAYS_TO_CHOOSE_CELLS, "multiplier", "prize"),
)
# The cells that bring a general event about.
SOURCES = Kind(general_events.sources, FieldWriter.positions, reads_whole_event=True)
