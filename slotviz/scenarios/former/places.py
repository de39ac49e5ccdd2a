"""The ways in which an event may be naming cells."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from slotviz.books.json_values import Json
from slotviz.books.mapping.position_formats import Spelling, axes_of, reels_in
from slotviz.scenarios.former.sample_facts import SampleFacts
from slotviz.scenarios.former.shape import ObservedField, ObservedShape

_PLACES = "pos|cell|tile|coord|ind|idx|slot|loc|spot"
SOURCE = "origin|source|src|collector|cent|trigger|by$|from$|bomb|cause|anchor"
_NEARLY_ALL = 0.9  # of the cells that an event names must be on the board. The rest may be faults.


class CellField(NamedTuple):
    field: ObservedField  # whose path is empty where the event is its own cell
    options: dict[str, Any]  # of a rule that reads it so
    prior: float
    single: bool  # it never names more than one


def places_in(shape: ObservedShape, facts: SampleFacts) -> list[CellField]:
    """Returns the fields that may name cells, in each way of reading them.

    Until the board is known, any cell will do.
    """
    fields = list(shape.fields)
    if all(all(axes_of(example)) for example in shape.examples):  # the event has a reel and a row of its own
        fields.append(shape.itself)
    places = [place for field in fields for place in _places(field, facts)]
    paths = {place.field.path for place in places}

    def holds_another(field: ObservedField) -> bool:
        return bool(field.path) and any(path.startswith(f"{field.path}.") for path in paths)

    return [place for place in places if not holds_another(place.field)]


def _places(field: ObservedField, facts: SampleFacts) -> Iterator[CellField]:
    for prior, spelling in _spellings(field, facts):
        found = field.each(spelling.cells)
        cells = [cell for cells in found for cell in cells]
        layout = {
            "cells": None if spelling.layout == "pairs" else spelling.layout,
            "stride": spelling.stride or None,
        }
        if cells:
            for penalty, offsets in _offsets(cells, facts):
                yield CellField(
                    field, layout | offsets, prior + penalty, all(len(cells) == 1 for cells in found)
                )


def _spellings(field: ObservedField, facts: SampleFacts) -> Iterator[tuple[float, Spelling]]:
    """Yields the ways in which a field may spell cells, each with its prior."""
    first = field.values[0]
    if not isinstance(first, list):
        if isinstance(first, dict) or field.named(_PLACES):
            yield 0, Spelling()
        return
    lists = [value for value in field.values if isinstance(value, list)]
    if all(type(part) is int for value in lists for part in value):
        yield from _spellings_of_numbers(field, facts)
        return
    yield 0, Spelling()
    if all(isinstance(part, list) for part in first):
        yield -0.3, Spelling("row_first")
        if _are_lists_of(facts.reels, field):
            reels = [part for value in lists for part in value if isinstance(part, list)]
            if all(len(reel) >= facts.rows for reel in reels):
                yield 0.1, Spelling("grid")
            yield (0.1 if field.named("row") else -0.1), Spelling("by_reel")


def _spellings_of_numbers(field: ObservedField, facts: SampleFacts) -> Iterator[tuple[float, Spelling]]:
    if field.named("reel|col") and not field.named("row"):
        return
    if _are_lists_of(2, field):
        yield -0.1, Spelling()
        yield -0.4, Spelling("row_first")
    if field.named("row|line|path|pattern|pos"):
        yield -0.2, Spelling("line")
    if field.named(_PLACES) and facts.reels:
        listed_rows = facts.rows + 2 if facts.dialect.padding else facts.rows
        for height in {facts.rows, listed_rows}:
            yield -0.3, Spelling("down", height)
        yield -0.3, Spelling("across", facts.reels)


def _are_lists_of(length: int, field: ObservedField) -> bool:
    return all(isinstance(value, list) and len(value) == length for value in field.values)


def _offsets(cells: list[Json], facts: SampleFacts) -> Iterator[tuple[float, dict[str, Any]]]:
    """Yields the ways of counting reels and rows that put the cells on the board, each with its prior."""
    if not facts.reels:
        yield 0, {}
        return
    reels = [cell["reel"] for cell in cells]
    counts_reels_from_one = min(reels) >= 1 and max(reels) == facts.reels
    first_reel = 1 if counts_reels_from_one else 0
    for first_row in dict.fromkeys((facts.dialect.row_offset, 0, 1)):
        inside = sum(
            0 <= cell["reel"] - first_reel < facts.reels and 0 <= cell["row"] - first_row < facts.rows
            for cell in cells
        )
        if inside < _NEARLY_ALL * len(cells):
            continue
        if first_row == facts.dialect.row_offset:
            yield 0, {"row_offset": None, "reel_offset": first_reel or None}
        else:
            yield -0.3, {"row_offset": first_row, "reel_offset": first_reel or None}


def reels_named(shape: ObservedShape, facts: SampleFacts) -> list[CellField]:
    """Returns the fields that name whole reels, or cells whose reels may be meant."""
    places = []
    prior = -0.7 if places_in(shape, facts) else 0  # an event that gives rows seldom means whole reels
    for field in shape.fields:
        objects = field.items.examples or [value for value in field.values if isinstance(value, dict)]
        each_has_a_reel = objects and all(axes_of(item)[0] for item in objects)
        if not (field.named("reel|col") or each_has_a_reel) or field.named("count|num|size"):
            continue
        found = field.each(reels_in)
        reels = [reel["reel"] for some in found for reel in some]
        if reels and min(reels) >= 0 and max(reels) <= facts.reels:
            options = {"reel_offset": 1 if max(reels) == facts.reels else None}
            places.append(CellField(field, options, prior, single=all(len(some) == 1 for some in found)))
    return places


def moves_in(shape: ObservedShape, facts: SampleFacts) -> Iterator[CellField]:
    for field in (*shape.fields, shape.itself):
        for prior, spelling in ((0.0, Spelling()), (-0.3, Spelling("row_first"))):
            ends = [cell for moves in field.each(spelling.moves) for move in moves for cell in move.values()]
            if ends:
                for penalty, offsets in _offsets(ends, facts):
                    yield CellField(
                        field, {"cells": spelling.layout if prior else None} | offsets, prior + penalty, False
                    )
