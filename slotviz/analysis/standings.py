"""Each event type of a file of books with its standing, and the readings that one type may be given."""

from contextlib import suppress

from slotviz.books import json_values
from slotviz.books.files.sample import all_entries, naming, parsed
from slotviz.books.inference.choices import Choice, choices_for
from slotviz.books.inference.proof import Prover
from slotviz.books.standings import Standing, standing_of
from slotviz.errors import SlotvizError
from slotviz.sources.mode_books import ModeBooks

_ORDER = ("unknown", "inferred", "confirmed")


def standings_of(mode_books: ModeBooks, types: dict[str, int | str]) -> list[Standing]:
    """Those that need attention first. `types` has a round for each."""
    standings = []
    for name, round_id in types.items():
        with suppress(
            SlotvizError, *json_values.MALFORMED
        ):  # such a round is among the faults that `check` lists
            entry = mode_books.entry(round_id)
            book = mode_books.reader.parse(entry)
            # A search also knows the events that a type is read as, and the names of our own rules.
            if any(json_values.type_of(event) == name for event in book["events"]):
                standings.append(standing_of(name, mode_books.reader, book, mode_books.reader.read(entry)))
    return sorted(standings, key=lambda standing: (_ORDER.index(standing.standing), standing.type))


def books_with(mode_books: ModeBooks, name: str) -> list[json_values.Json]:
    """From the file's opening, unless the type is rare there."""
    entries = (
        mode_books.opening.entries if name in mode_books.reader.settled else all_entries(mode_books.index)
    )
    books = parsed(naming(entries, name), mode_books.reader.parse.leniently) or mode_books.sample
    return [book for book in books if name in map(json_values.type_of, book["events"])]


def possible_readings(mode_books: ModeBooks, name: str, books: list[json_values.Json]) -> list[Choice]:
    mapping = mode_books.reader.mapping
    others = mapping.model_copy(
        update={"events": {key: rules for key, rules in mapping.events.items() if key != name}}
    )
    prover = Prover(mode_books.reader.trial_books(books), others, only={name})
    return choices_for(name, prover) if name in prover.shapes else []
