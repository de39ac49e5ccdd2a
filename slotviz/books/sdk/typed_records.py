"""A book in the SDK's spelling, parsed straight into typed records. Anything else fails to parse."""

from collections.abc import Iterable
from typing import Annotated, Any, Union

import msgspec
from msgspec import Meta, Struct

from slotviz import limits
from slotviz.books.sdk import field_kinds
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.shape import Origin, Shape

Whole = Annotated[int, Meta(gt=-limits.BOOK_NUMBER, lt=limits.BOOK_NUMBER)]
Figure = Whole | Annotated[float, Meta(gt=-1e17, lt=1e17)]


class Record(Struct, gc=False, rename="camel"):
    pass


class At(Record):
    reel: int
    row: int


class Valued(At):
    multiplier: Figure


class Wild(At):
    mult: Figure = 1


class Prize(At):
    prize: Figure


class Mark(Record):
    at: Whole
    label: str
    symbol: str


class Symbol(Record):
    name: str | int
    multiplier: Figure | bool | None = None
    prize: Figure | bool | None = None
    layers: Whole = 0
    was: str = ""


Cells = list[list[Symbol | str | int]]


class WinMeta(Record):
    global_mult: Figure = 1
    line_multiplier: Figure = 0
    cluster_mult: Figure = 0
    multiplier: Figure = 1
    win_without_mult: Figure | msgspec.UnsetType = msgspec.UNSET
    ways: Whole = 0
    line_index: Whole = 0
    overlay: At | None = None
    pay_range: str = ""
    combine: str = ""
    cell_mults: tuple[Figure, ...] = ()
    way_groups: tuple[tuple[Figure, Whole], ...] = ()


class Win(Record):
    symbol: str
    win: Figure
    positions: list[At]
    kind: Annotated[int, Meta(ge=0, lt=1000)] = -1
    cluster_size: Annotated[int, Meta(ge=0, lt=1000)] = -1
    meta: WinMeta | None = None


class Reveal(Record, tag="reveal"):
    board: Cells


class WinInfo(Record, tag="winInfo"):
    wins: list[Win]
    total_win: Figure | None = None


class Tumble(Record, tag="tumbleBoard"):
    exploding_symbols: list[At]
    new_symbols: Cells


class MultInfo(Record):
    positions: list[Valued]
    chain_mult: Figure = 1
    combine: str = ""


class Scaled(Record):
    board_mult: Figure
    tumble_win: Figure
    total_win: Figure


class BoardMultiplier(Record, tag="boardMultiplierInfo"):
    mult_info: MultInfo
    win_info: Scaled


_TYPE_OF_KIND: dict[field_kinds.Kind, Any] = {
    field_kinds.AMOUNT: Figure,
    field_kinds.NUMBER: Figure,
    field_kinds.WHOLE: Whole,
    field_kinds.TEXT: str,
    field_kinds.AMOUNTS: list[Figure],
    field_kinds.TEXTS: list[str],
    field_kinds.GRID: list[list[Figure]],
    field_kinds.POSITIONS: list[At],
    field_kinds.WILDS: list[Wild],
    field_kinds.PRIZES: list[Prize],
    field_kinds.MARKS: list[Mark],
}


def _records() -> dict[str, Any]:
    """By type. General events have none, so a book that holds one is left to the decoder."""
    nested = (Reveal, WinInfo, Tumble, BoardMultiplier)
    records: dict[str, Any] = {str(part.__struct_config__.tag): part for part in nested}
    for name, shape in SHAPES.items():
        if name not in records and shape.origin is not Origin.GENERAL:
            records[name] = _record_of(shape)
    return records


def _record_of(shape: Shape) -> Any:
    """It has the same attributes as the event."""
    attributes: list[Any] = []
    for field in shape.fields:
        if field.attribute in shape.defaults:
            attributes.append((field.attribute, _TYPE_OF_KIND[field.kind], shape.defaults[field.attribute]))
        else:
            attributes.append((field.attribute, _TYPE_OF_KIND[field.kind]))
    keys = {field.attribute: field.key for field in shape.fields}
    return msgspec.defstruct(shape.event.type, attributes, tag=shape.event.type, rename=keys, gc=False)


def parser(passed_over: Iterable[str], refused: Iterable[str]) -> "msgspec.json.Decoder[Any]":
    """Of events whose type is `passed_over`, only that is read."""
    records = {name: record for name, record in _records().items() if name not in set(refused)}
    records |= {name: msgspec.defstruct("Other", [], tag=name, gc=False) for name in passed_over}
    events = list[Union[tuple(records.values())]]  # type: ignore[misc,valid-type]  # noqa: UP007
    fields: list[Any] = [
        ("payoutMultiplier", Figure),
        ("events", events),
        ("slotviz", msgspec.Raw, msgspec.Raw()),
    ]
    return msgspec.json.Decoder(msgspec.defstruct("Book", fields, gc=False))
