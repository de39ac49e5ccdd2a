"""A user's mapping, held against the books that it is for."""

from collections.abc import Iterator
from typing import Any

from slotviz.books import json_values
from slotviz.books.decode import from_book
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule
from slotviz.books.mapping.renaming import renamed
from slotviz.books.mapping.targets import TARGETS
from slotviz.books.mapping.translate import translate
from slotviz.books.sample_profile import SampleProfile
from slotviz.errors import nearest, quoted
from slotviz.files.document import Problem
from slotviz.rounds.checks.table import Check
from slotviz.rounds.events import Unknown

_EXAMPLES = 20  # events of a type. A rule that reads none of so many is wrong, and not the books


def _examples(books: list[Json], name: str) -> list[Json]:
    return json_values.events_of_type(books, name)[:_EXAMPLES]


def completed(mapping: Mapping, books: list[Json]) -> Mapping:
    """Lists that cannot be pairs of a reel and a row are each reel's rows."""

    def reads(rule: MappingRule, events: list[Json]) -> bool:
        try:
            return all(translate(event, rule) for event in events)
        except MALFORMED:
            return False

    def complete(rule: MappingRule, events: list[Json]) -> MappingRule:
        by_reel = rule.model_copy(update={"cells": "by_reel"})
        return by_reel if not (rule.cells or reads(rule, events)) and reads(by_reel, events) else rule

    events = {
        name: tuple(complete(rule, _examples(books, name)) for rule in rules)
        for name, rules in mapping.events.items()
    }
    return mapping.model_copy(update={"events": events})


def unreadable(
    given: Mapping, whole: Mapping, books: list[Json], profile: SampleProfile
) -> Iterator[Problem]:
    """The rules that can read none of their events."""
    for name, rules in given.events.items():
        having = [book for book in books if _examples([book], name)][:_EXAMPLES]
        causes = [cause for book in having for cause in _failures(book, name, whole, profile)]
        if causes and all(causes) and not any(rule.does in ("unknown", "nothing") for rule in rules):
            has = (
                ", ".join(key for key in _examples(having, name)[0] if key not in ("type", "index")) or "none"
            )
            target = TARGETS.get(rules[0].does or rules[0].as_ or name)
            wanted = f" It is read for: {', '.join(target.keys)}." if target else ""
            yield ("events", name), f"{causes[0]}. Its fields are: {has}.{wanted} Name them under 'fields'."


def _failures(book: Json, name: str, mapping: Mapping, profile: SampleProfile) -> list[str]:
    """For each of the book's events of this type: why it cannot be read, or nothing."""
    try:
        played = from_book(book, profile.dialect, profile.blank, mapping, trial={})
    except MALFORMED:
        return []
    odd = {
        played.book_places[flaw.event]: flaw.message
        for flaw in played.flaws
        if flaw.rule == Check.ODD_EVENT
        and flaw.event < len(played.events)
        and isinstance(played.events[flaw.event], Unknown)
    }
    messages = (odd.get(place, "") for place, spelt in enumerate(played.book_types) if spelt == name)
    return [message.removeprefix(f"{name}: ").partition(", so it is shown")[0] for message in messages]


def unused(mapping: Mapping, books: list[Json], types: set[str]) -> Iterator[Problem]:
    """Events and fields that it names and the books lack, which may be slips of the pen."""
    for name, rules in mapping.events.items():
        if name not in types:
            yield ("events", name), f"the books have no such event. {nearest(name, sorted(types))}"
        elif events := _examples(books, name):
            for path in (path for rule in rules for path in rule.fields):
                if all(renamed(event, {path: "\0"}) == event for event in events):
                    yield (
                        ("events", name, "fields", path),
                        f"no {name} that was sampled has {quoted(path)}. {nearest(path, _keys(events))}",
                    )


def _keys(events: list[dict[str, Any]]) -> list[str]:
    return sorted({key for event in events for key in event} - {"type", "index"})
