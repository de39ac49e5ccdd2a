"""What the declaration of an event says, and how it is read and written by that. `event_schema` lists them."""

import dataclasses
from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass
from enum import Enum, auto
from functools import cached_property
from typing import Any

from slotviz.books.json_values import Json
from slotviz.books.mapping.format import Action
from slotviz.books.sdk.field_kinds import Kind
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.books.sdk.field_writer import FieldWriter
from slotviz.books.sdk.general_events import cause_of
from slotviz.rounds import events as ev


class Origin(Enum):
    SDK = auto()  # the math-sdk's own
    SLOTVIZ = auto()  # of a mechanic that is built into our engine
    GENERAL = auto()  # what rules, mappings and adapters come down to


@dataclass(frozen=True)
class Field:
    key: str  # in the book
    attribute: str  # of the event
    kind: Kind
    default: Any = None  # for an attribute that has no default of its own, and may be left out all the same
    always_written: bool = False  # even at its default
    mappable: bool = True  # a studio's field can be mapped to it. The others are only in our books.


@dataclass(frozen=True)
class Shape:
    """How one type of event is spelt in a book."""

    event: type[ev.Event]
    origin: Origin
    fields: Sequence[Field] = ()
    does: Action | None = None  # the word by which a mapping makes this general event
    # An event with nothing in this attribute shows nothing, and is dropped.
    dropped_without: str = ""

    # The rest is for events that are more than a list of fields.
    complete: Callable[[FieldReader, Json], Json] | None = None  # adds the keys that can be worked out
    reader: Callable[[FieldReader, Json], ev.Event | None] | None = None
    writer: Callable[[FieldWriter, Any], Json] | None = None
    mappable_keys: tuple[str, ...] = ()
    # The keys that tell it from a studio's own event of the same name, if they are not just its required fields.
    # A general event that has none is read only in our own books, or through a mapping.
    told_by: tuple[str, ...] = ()

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """By attribute, for the fields that may be left out."""
        own = {
            field.name: field.default
            for field in dataclasses.fields(self.event)
            if field.default is not MISSING
        }
        return own | {field.attribute: field.default for field in self.fields if field.default is not None}

    @cached_property
    def required_keys(self) -> frozenset[str]:
        return frozenset(
            self.told_by or (field.key for field in self.fields if field.attribute not in self.defaults)
        )

    @cached_property
    def is_read_in_any_book(self) -> bool:
        return self.origin is not Origin.GENERAL or bool(self.told_by)

    @cached_property
    def keys_for_mappings(self) -> tuple[str, ...]:
        """Those that a studio's fields can be mapped to."""
        keys = list(self.mappable_keys)
        for field in self.fields:
            if field.mappable and self.does:
                keys += [field.key, *field.kind.other_keys]
        return tuple(dict.fromkeys(keys))

    def read(self, reader: FieldReader, fields: Json) -> ev.Event | None:
        """None for an event that has nothing to show."""
        if self.reader:
            return self.reader(reader, fields)
        if self.complete:
            fields = self.complete(reader, fields)
        values = {}
        for field in self.fields:
            if field.kind.reads_whole_event:
                values[field.attribute] = field.kind.read(reader, fields)
            elif field.attribute in self.defaults and fields.get(field.key) is None:
                values[field.attribute] = self.defaults[field.attribute]
            else:
                values[field.attribute] = field.kind.read(reader, fields[field.key])
        if self.dropped_without and not values[self.dropped_without]:
            return None
        if self.origin is Origin.GENERAL:
            values["cause"] = cause_of(fields)
        return self.event(**values)

    def write(self, writer: FieldWriter, event: ev.Event) -> Json:
        written = self.writer(writer, event) if self.writer else self._write_fields(writer, event)
        if isinstance(event, ev.General):
            written["name"] = event.cause
            for key in ("quiet", "effect", "sound"):
                if value := getattr(event, key):
                    written[key] = value
        return written

    def _write_fields(self, writer: FieldWriter, event: ev.Event) -> Json:
        written = {}
        for field in self.fields:
            value = getattr(event, field.attribute)
            if field.always_written or value != self.defaults.get(field.attribute, MISSING):
                written[field.key] = field.kind.write(writer, value)
        return written
