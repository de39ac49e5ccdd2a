"""The ways in which an event may be naming cells."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from slotviz.books.inference.setting import SampleFacts
from slotviz.books.inference.shape import ObservedField, ObservedShape
from slotviz.books.json_values import Json
from slotviz.books.mapping.position_formats import Spelling, axes_of, reels_in

_PLACES = "pos|cell|tile|coord|ind|idx|slot|loc|spot"
SOURCE = "origin|source|src|collector|cent|trigger|by$|from$|bomb|cause|anchor"


class CellField(NamedTuple):
    field: ObservedField  # whose path is empty where the event is its own cell
    options: dict[str, Any]  # of a rule that reads it so
    prior: float
    single: bool  # it never names more than one


def places_in(shape: ObservedShape, setting: SampleFacts) -> list[CellField]:
    """Only those that keep to the board. Before the board is known, all of them."""
    own = [shape.itself] if all(all(axes_of(example)) for example in shape.examples) else []
    places = [place for field in (*shape.fields, *own) for place in _places(field, setting)]
    inner = {place.field.path for place in places}
    return [
        p for p in places if not any(path.startswith(f"{p.field.path}.") for path in inner if p.field.path)
    ]


def _places(field: ObservedField, setting: SampleFacts) -> Iterator[CellField]:
    for prior, spelling in _spellings(field, setting):
        found = field.each(spelling.cells)
        cells = [cell for cells in found for cell in cells]
        layout = {
            "cells": None if spelling.layout == "pairs" else spelling.layout,
            "stride": spelling.stride or None,
        }
        for penalty, offsets in _offsets(cells, setting) if cells else ():
            yield CellField(field, layout | offsets, prior + penalty, all(len(cells) == 1 for cells in found))


def _spellings(field: ObservedField, setting: SampleFacts) -> Iterator[tuple[float, Spelling]]:
    first = field.values[0]
    reels = setting.reels
    rows = setting.rows
    if not isinstance(first, list):
        yield from [(0, Spelling())] if isinstance(first, dict) or field.named(_PLACES) else []
        return
    if all(type(part) is int for value in field.values if isinstance(value, list) for part in value):
        if field.named("reel|col") and not field.named("row"):
            return
        if all(len(value) == 2 for value in field.values):
            yield from ((-0.1, Spelling()), (-0.4, Spelling("row_first")))
        if field.named("row|line|path|pattern|pos"):
            yield -0.2, Spelling("line")
        if field.named(_PLACES) and reels:
            yield from (
                (-0.3, Spelling("down", height)) for height in {rows, rows + 2 * setting.dialect.padding}
            )
            yield -0.3, Spelling("across", reels)
        return
    yield 0, Spelling()
    if all(isinstance(part, list) for part in first):
        yield -0.3, Spelling("row_first")
        if all(len(value) == reels for value in field.values):
            whole = all(
                len(part) >= rows for value in field.values for part in value if isinstance(part, list)
            )
            yield from [(0.1, Spelling("grid"))] if whole else []
            yield 0.1 if field.named("row") else -0.1, Spelling("by_reel")


def _offsets(cells: list[Json], setting: SampleFacts) -> Iterator[tuple[float, dict[str, Any]]]:
    if not setting.reels:
        yield 0, {}
        return
    reels = [cell["reel"] for cell in cells]
    first_reel = int(min(reels) >= 1 and max(reels) == setting.reels)
    for first_row in dict.fromkeys((setting.dialect.row_offset, 0, 1)):
        inside = sum(
            0 <= cell["reel"] - first_reel < setting.reels and 0 <= cell["row"] - first_row < setting.rows
            for cell in cells
        )
        usual = first_row == setting.dialect.row_offset
        if inside >= 0.9 * len(cells):
            yield (
                0 if usual else -0.3,
                {"row_offset": None if usual else first_row, "reel_offset": first_reel or None},
            )


def reels_named(shape: ObservedShape, setting: SampleFacts) -> list[CellField]:
    """Fields that name whole reels, or cells whose reels may be meant."""
    places = []
    has_rows = bool(places_in(shape, setting))
    for field in shape.fields:
        listed = field.items.examples or [value for value in field.values if isinstance(value, dict)]
        if field.named("reel|col") or (listed and all(axes_of(item)[0] for item in listed)):
            found = field.each(reels_in)
            reels = [reel["reel"] for some in found for reel in some]
            if (
                reels
                and min(reels) >= 0
                and max(reels) <= setting.reels
                and not field.named("count|num|size")
            ):
                offset = {"reel_offset": int(max(reels) == setting.reels) or None}
                places.append(
                    CellField(field, offset, -0.7 if has_rows else 0, all(len(some) == 1 for some in found))
                )
    return places


def moves_in(shape: ObservedShape, setting: SampleFacts) -> Iterator[CellField]:
    for field in (*shape.fields, shape.itself):
        for prior, spelling in ((0.0, Spelling()), (-0.3, Spelling("row_first"))):
            ends = [cell for moves in field.each(spelling.moves) for move in moves for cell in move.values()]
            for penalty, offsets in _offsets(ends, setting) if ends else ():
                yield CellField(
                    field, {"cells": spelling.layout if prior else None} | offsets, prior + penalty, False
                )
