"""How far the meaning of each event type is known."""

from typing import Literal, NamedTuple

from slotviz.books import json_values
from slotviz.books.inference.words import reading_in_words
from slotviz.books.json_values import Json
from slotviz.books.reader import NOT_INFERRED, Reader
from slotviz.rounds.events import EVENT_TYPES, Unknown
from slotviz.rounds.round import Round


class Standing(NamedTuple):
    type: str
    standing: Literal["confirmed", "inferred", "unknown"]
    reading: str  # what it is taken to do, unless it is read as its name says
    why: str


def standing_of(name: str, reader: Reader, book: Json, played: Round) -> Standing:
    """`book` has the type, and `played` is that book as it was read."""
    readings = reader.readings_for(book)
    if rules := reader.given.events.get(name):
        if any(rule.does == "unknown" for rule in rules):
            return Standing(name, "unknown", "", "the mapping leaves it so")
        return Standing(name, "confirmed", reading_in_words(rules, reader.dialect), "by the mapping")
    if name in readings.proofs:
        reading = reading_in_words(readings.rules[name], reader.dialect)
        return Standing(name, "inferred", reading, readings.proofs[name])
    is_shown_unknown = any(
        isinstance(event, Unknown) and event.cause == name and not event.misfits for event in played.events
    )
    if "slotviz" in book:
        why = "as it was when slotviz wrote these books"
        if is_shown_unknown:
            return Standing(name, "unknown", "", why)
        is_inferred = any(event.get("inferred") for event in json_values.events_of_type([book], name))
        return Standing(name, "inferred" if is_inferred else "confirmed", "", why)
    is_read_all_the_same = name in EVENT_TYPES and not (is_shown_unknown or played.fault)
    if (name in readings.why_unknown or name in reader.rare_types(book)) and not is_read_all_the_same:
        return Standing(name, "unknown", "", readings.why_unknown.get(name, NOT_INFERRED))
    return Standing(name, "confirmed", "", "by the adapter" if reader.parse.adapter else "a documented event")
