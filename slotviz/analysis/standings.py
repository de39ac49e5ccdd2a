"""Each event type of a file of books with its standing, and the readings that one type may be given."""

from contextlib import suppress

from slotviz.books import raw
from slotviz.books.inference.choices import Choice, choices_for
from slotviz.books.inference.proof import Prover
from slotviz.books.sample import all_entries, naming, parsed
from slotviz.books.standings import Standing, standing_of
from slotviz.errors import SlotvizError
from slotviz.sources.shelf import Shelf

_ORDER = ("unknown", "inferred", "confirmed")


def standings_of(shelf: Shelf, types: dict[str, int | str]) -> list[Standing]:
    """Those that need attention first. `types` has a round for each."""
    standings = []
    for name, round_id in types.items():
        with suppress(SlotvizError, *raw.MALFORMED):  # such a round is among the faults that `check` lists
            entry = shelf.entry(round_id)
            book = shelf.reader.parse(entry)
            # A search also knows the events that a type is read as, and the names of our own rules.
            if any(raw.type_of(event) == name for event in book["events"]):
                standings.append(standing_of(name, shelf.reader, book, shelf.reader.read(entry)))
    return sorted(standings, key=lambda one: (_ORDER.index(one.standing), one.type))


def books_with(shelf: Shelf, name: str) -> list[raw.Json]:
    """From the file's opening, unless the type is rare there."""
    entries = shelf.opening.entries if name in shelf.reader.settled else all_entries(shelf.index)
    books = parsed(naming(entries, name), shelf.reader.parse.leniently) or shelf.sample
    return [book for book in books if name in map(raw.type_of, book["events"])]


def possible_readings(shelf: Shelf, name: str, books: list[raw.Json]) -> list[Choice]:
    mapping = shelf.reader.mapping
    others = mapping.model_copy(
        update={"events": {key: rules for key, rules in mapping.events.items() if key != name}}
    )
    prover = Prover(shelf.reader.bench(books), others, only={name})
    return choices_for(name, prover) if name in prover.shapes else []
