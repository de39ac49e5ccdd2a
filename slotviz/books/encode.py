"""A round as a book."""

import json

from slotviz.books.header import header_of
from slotviz.books.json_values import Json
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.books.sdk.field_writer import FieldWriter
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round


def to_book(played: Round) -> Json:
    writer = FieldWriter(played.game)
    events = [_write_event(writer, event, index) for index, event in enumerate(played.events)]
    for index, inference in played.inferred.items():
        events[index]["inferred"] = json.loads(inference.json or "{}")
    return {
        "id": played.id,
        "payoutMultiplier": writer.amount(played.payout),
        "events": events,
        "slotviz": header_of(played),
    }


def _write_event(writer: FieldWriter, event: ev.Event, index: int) -> Json:
    if isinstance(event, ev.Unknown | ev.Fault):
        original = json.loads(event.json or "{}")
        fields = original if isinstance(original, dict) else {}
        return fields | {"index": index}
    return {"index": index, "type": event.type} | SHAPES[event.type].write(writer, event)
