"""A round as a front end is sent it."""

from dataclasses import replace
from typing import NamedTuple

from slotviz.books.json_values import Json
from slotviz.books.sdk_terms import sdk_events
from slotviz.rounds.round import Round
from slotviz.sources import Address, Source


class Served(NamedTuple):
    source: Source
    address: Address
    round: Round
    events: list[Json]


def served(source: Source, address: Address, count_from: int | None = None) -> Served:
    """Returns a round as a front end is sent it.

    A studio's events go out as they are stored, and ours as the SDK would have written them.
    """
    played = source.round(address)
    address = replace(address, mode=source.mode_of(address), round=played.id)
    events = source.stored_events(address)
    if events is None:
        events = sdk_events(played, count_from)
    return Served(source, address, played, events)
