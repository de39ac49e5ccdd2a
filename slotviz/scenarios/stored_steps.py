"""Keeping a stored step at its moment, though a studio's events may since have been read another way."""

import dataclasses
from typing import NamedTuple

from slotviz.books import json_values
from slotviz.books.decode import from_book
from slotviz.books.sample_profile import profile_of
from slotviz.errors import SlotvizError
from slotviz.rounds.round import Round
from slotviz.scenarios.format import Scenario
from slotviz.scenarios.former.search import guessed_mapping
from slotviz.sources import Address, Source, open_source
from slotviz.sources.books import BookSource
from slotviz.timeline.timeline import Timeline, steps_of_events


class StoredStep(NamedTuple):
    step: int
    note: str = ""


def place_in_book(timeline: Timeline, step: int) -> int:
    """Of a step's event. The round's end comes after them all."""
    played = timeline.round
    event = timeline.steps[step].event
    places = (place for place, other in zip(played.book_places, played.events, strict=True) if other is event)
    return next(places, len(played.book_types))


def step_of_place(timeline: Timeline, place: int) -> int:
    played = timeline.round
    if place >= len(played.book_types):
        return len(timeline.steps) - 1
    events = (number for number, other in enumerate(played.book_places) if other >= place)
    return steps_of_events(played, timeline.theme, [next(events, len(played.events))])[0]


def moment_of(scenario: Scenario, source: Source, address: Address, timeline: Timeline) -> StoredStep | None:
    """The step that a scenario means today, if it names one."""
    step = scenario.step
    is_from_a_book = bool(timeline.round.book_types)
    if scenario.event is not None and is_from_a_book:
        if (
            step is not None
            and step < len(timeline.steps)
            and place_in_book(timeline, step) == scenario.event
        ):
            return StoredStep(step)
        return StoredStep(step_of_place(timeline, scenario.event))
    if step is None:
        return None
    if not (is_from_a_book and isinstance(source, BookSource)) or source.spec.adapter:
        return StoredStep(step)
    counted_in = as_it_was_counted(scenario, source, address, timeline.round)
    if counted_in is None:
        return StoredStep(step)
    old = Timeline(counted_in, timeline.theme)
    if step >= len(old.steps):
        return StoredStep(step)
    place = place_in_book(old, step)
    # One event may make several steps.
    earlier_steps = sum(place_in_book(old, number) == place for number in range(step))
    new_step = step_of_place(timeline, place)
    for later in range(new_step + 1, min(new_step + earlier_steps + 1, len(timeline.steps))):
        if place_in_book(timeline, later) == place:
            new_step = later
    was = old.steps[step]
    now = timeline.steps[new_step]
    if scenario.infer and was.kind != now.kind and place < len(counted_in.book_types) and was.kind != "fault":
        name = counted_in.book_types[place]
        note = f"its step was a guess at {name} that the books do not prove, so it opens at that event"
        return StoredStep(new_step, note)
    return StoredStep(new_step)


def as_it_was_counted(
    scenario: Scenario, source: BookSource, address: Address, played: Round
) -> Round | None:
    """Returns the round in whose steps a scenario with no `event` counts, or None if that is today's round."""
    if scenario.infer is False or not played.unconfirmed:
        return None
    try:
        if scenario.infer is None:  # each of a studio's own events was a step
            return open_source(dataclasses.replace(source.spec, infer=False)).round(address)
        mode_books = source.books_of(address)
        book = mode_books.reader.parse(mode_books.entry(address.round))
        mapping, overrides = guessed_mapping(
            book, mode_books.sample, mode_books.reader.given, mode_books.overrides, source.config
        )
        profile = profile_of(mode_books.sample, mapping, overrides, source.config, played)
        return from_book(book, profile.dialect, profile.blank, mapping)
    except (SlotvizError, *json_values.MALFORMED):
        # Only today's reading can read it, so the step was counted with that.
        return None
