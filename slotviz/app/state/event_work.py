"""What the Events panel's jobs do. Each runs in another process, so it opens the source anew."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING, NamedTuple

from slotviz.app.state.jobs import Tell
from slotviz.game.board import Board, Position
from slotviz.sources import Address, SourceSpec
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline

if TYPE_CHECKING:
    from slotviz.books import json_values
    from slotviz.books.inference.choices import Choice
    from slotviz.books.mapping.format import Rules
    from slotviz.books.standings import Standing

_MOST_EXAMPLES = 3


class Example(NamedTuple):
    round: int | str | None
    place: int  # in its book
    event: json_values.Json


class Offer(NamedTuple):
    """A possible reading, with what it makes of one real event."""

    rules: Rules
    reading: str
    evidence: str
    is_supported: bool
    caption: str
    before: Board
    after: Board
    cells: frozenset[Position]


class Dossier(NamedTuple):
    """All that the panel shows of one event type."""

    examples: list[Example]
    offers: list[Offer] | None = None  # until they have been tried


def list_types(tell: Tell, spec: SourceSpec, mode: str) -> Generator[list[Standing], None, None]:
    """Yields each event type's standing: first from the file's opening, and then from all of it."""
    from slotviz.analysis.health import health_of
    from slotviz.analysis.scan import Scope
    from slotviz.analysis.standings import standings_of
    from slotviz.books import json_values
    from slotviz.rounds.round import as_id
    from slotviz.sources.books import BookSource

    source = BookSource(spec)
    mode_books = source.books_of(Address(mode))
    opening = {}  # for each settled type, a round that has it
    for book in mode_books.sample:
        book_id = json_values.id_of(book)
        for name in map(json_values.type_of, book["events"]):
            if book_id and name in mode_books.reader.settled:
                opening[name] = as_id(book_id)
    yield standings_of(mode_books, opening)
    yield standings_of(mode_books, health_of(source, Scope(Address(mode))).events)


def study_type(
    tell: Tell, spec: SourceSpec, mode: str, name: str, theme: Theme
) -> Generator[Dossier, None, None]:
    from slotviz.analysis.standings import books_with, possible_readings
    from slotviz.sources.books import BookSource

    mode_books = BookSource(spec).books_of(Address(mode))
    books = books_with(mode_books, name)
    examples = [_example(book, name) for book in books[:_MOST_EXAMPLES]]
    yield Dossier(examples)
    choices = possible_readings(mode_books, name, books) if books else []
    yield Dossier(examples, [_offer(choice, theme) for choice in choices])


def _example(book: json_values.Json, name: str) -> Example:
    from slotviz.books import json_values
    from slotviz.rounds.round import as_id

    place = [json_values.type_of(event) for event in book["events"]].index(name)
    book_id = json_values.id_of(book)
    return Example(as_id(book_id) if book_id else None, place, book["events"][place])


def _offer(choice: Choice, theme: Theme) -> Offer:
    from slotviz.scenarios.stored_steps import step_of_place

    told = choice.rules, choice.reading, choice.evidence, choice.is_supported
    if not choice.effects:
        return Offer(*told, "", (), (), frozenset())
    first = choice.effects[0]
    timeline = Timeline(choice.example, theme)
    step = timeline.steps[step_of_place(timeline, first.place)]
    inline = [
        update for step in timeline.steps for update in step.inline_updates if update.event is first.event
    ]
    caption = step.note_on(inline[0]) if inline else step.words.caption
    cells = frozenset(at for effect in choice.effects for at in effect.cells)
    return Offer(*told, caption, first.before, choice.effects[-1].after, cells)
