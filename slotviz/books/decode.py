"""A book as a round. No win is recomputed. It plays on wherever it can, and what it had to pass is noted."""

import dataclasses
from bisect import bisect_left
from fractions import Fraction
from typing import Any

from slotviz import limits
from slotviz.amounts import times
from slotviz.books import json_values
from slotviz.books.decoder import NO_OWN_EVENTS, Decoder, OwnEvents
from slotviz.books.header import with_header
from slotviz.books.json_values import Json
from slotviz.books.mapping.format import Mapping
from slotviz.books.mapping.translate import Memo, translated_events
from slotviz.books.sdk.dialect import Dialect
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.books.sdk.implied_cap import stops_at_a_cap
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw, Round

NO_MAPPING = Mapping.model_construct()
_MOST_EVENTS = 2 * limits.EVENTS_PER_ROUND  # so that the longest round of our own can be read back


def from_book(
    book: Json,
    dialect: Dialect,
    blank: Round,
    mapping: Mapping = NO_MAPPING,
    trial: Memo | None = None,
    own: OwnEvents = NO_OWN_EVENTS,
) -> Round:
    """`blank` gives what the book does not say of itself. Raises one of MALFORMED if it is no book at all.

    A `trial` goes on past faults, and keeps its translations for the next.
    """
    if "slotviz" in book:
        blank = with_header(blank, book["slotviz"])
    listed = json_values.items(book["events"])
    if len(listed) > _MOST_EVENTS:
        raise ValueError(f"it is over the limit of {_MOST_EVENTS:,} events")
    payout = _stated_payout(book, dialect)
    reader = FieldReader(dialect, blank.game, ours=json_values.has_our_events(book))
    decoder = Decoder(reader, payout, own)
    events = decoder.read(translated_events(listed, mapping, trial), past_faults=trial is not None)
    if payout is None:
        payout = _last_total(events)
    capped = stops_at_a_cap(events, payout)
    if capped:
        message = f"Its wins pass its payout of {times(payout)}, which is taken to be the cap. It has no wincap event."
        reader.flaws.append(Flaw(Check.UNVERIFIABLE, len(events), message))
    if trial is None and json_values.ADAPTED not in book:  # an adapter may add events, and drop others
        reader.flaws += _misnumbered(listed, decoder.places)
    return dataclasses.replace(
        blank,
        events=events,
        payout=payout,
        flaws=tuple(reader.flaws),
        capped_unsaid=capped,
        book_types=tuple(map(json_values.type_of, listed)),
        book_places=tuple(decoder.places),
        inferred=decoder.inferred,
    )


def _misnumbered(listed: list[Any], places: list[int]) -> list[Flaw]:
    """Returns a flaw for the first event whose `index` is not its place in the book."""
    for place, event in enumerate(listed):
        index = event.get("index") if isinstance(event, dict) else None
        if type(index) is int and index != place:
            message = f"The events' index does not run from 0: event {place} has the index {index}."
            return [Flaw(Check.EVENT_INDEX, bisect_left(places, place), message)]
    return []


def _stated_payout(book: Json, dialect: Dialect) -> Fraction | None:
    stated = book.get("payoutMultiplier")
    if stated is None:
        return None
    units_in_a_bet = 1 if dialect.payout_unit == "bets" else 100
    return Fraction(json_values.number(stated), units_in_a_bet)


def _last_total(events: tuple[ev.Event, ...]) -> Fraction:
    for event in reversed(events):
        if isinstance(event, ev.FinalWin | ev.SetTotalWin):
            return Fraction(event.amount)
    raise KeyError("payoutMultiplier")
