"""Turning one file's entries into rounds."""

import dataclasses
import hashlib
import json
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotviz.books import json_values
from slotviz.books.adapter import Adapter
from slotviz.books.decode import from_book
from slotviz.books.decoder import OwnEvents
from slotviz.books.files.index import BookIndex, Entry
from slotviz.books.files.publish import Config
from slotviz.books.files.sample import all_entries, naming, parsed
from slotviz.books.inference.outcome import BoardChecker, Outcome
from slotviz.books.inference.proof import Prover, Readings
from slotviz.books.inference.trials import TrialBooks
from slotviz.books.inference.words import reading_in_words
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule
from slotviz.books.mapping.renaming import renamed
from slotviz.books.sdk.dialect import Dialect, Overrides
from slotviz.books.sdk.usual_spelling import is_own_type
from slotviz.errors import SlotvizError
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw, Round, as_id

_INFERENCE_VERSION = 5  # raise it when inference would read the same books otherwise
NOT_INFERRED = "inference is switched off"


@dataclass(frozen=True)
class Parser:
    """From an entry to a book whose keys are ours."""

    path: Path
    adapter: Adapter | None
    fields: dict[str, str]

    def __call__(self, entry: Entry) -> Json:
        book = json_values.parse_line(entry.json)
        if self.adapter:
            book = self.adapter.adapted(book, f"round {entry.id} ({self.path}:{entry.line})")
        return renamed(book, self.fields)

    def leniently(self, entry: Entry) -> Json:
        """For a sample, which does without the books that cannot be read."""
        try:
            return self(entry)
        except SlotvizError as error:
            raise ValueError(str(error)) from None


@dataclass
class Reader:
    """Small enough to send to another process."""

    parse: Parser
    dialect: Dialect
    given: Mapping
    readings: Readings  # of the types that the file's opening has enough of
    settled: frozenset[str]  # those types, and the SDK's that it has
    blank: Round
    config: Config
    board_checker: BoardChecker
    infers: bool
    index: BookIndex | None = None  # another process opens its own
    _rare: dict[str, Readings] = field(default_factory=dict)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"index": None}

    @property
    def path(self) -> Path:
        return self.parse.path

    @property
    def mapping(self) -> Mapping:
        return self.mapping_with(self.readings)

    def mapping_with(self, readings: Readings) -> Mapping:
        if not readings.rules:
            return self.given
        return self.given.model_copy(update={"events": readings.rules | self.given.events})

    def read(self, entry: Entry) -> Round:
        blank = dataclasses.replace(self.blank, id=as_id(entry.id), origin=f"{self.path}:{entry.line}: ")
        try:
            book = self.parse(entry)
            readings = self.readings_for(book)
            played = self._decode(book, blank, readings)
            if played.inferred and readings.proofs:
                return self._unless_contradicted(played, book, blank, readings)
            return played
        except MALFORMED as error:
            cause = json_values.cause_of(error)
            raise SlotvizError(
                f"{blank.origin}round {entry.id}: {cause}. Mend or remove this round."
            ) from None

    def _decode(self, book: Json, blank: Round, readings: Readings, without: str = "") -> Round:
        if without:
            readings = readings._replace(
                rules={name: rules for name, rules in readings.rules.items() if name != without}
            )
        own = OwnEvents(
            frozenset(readings.proofs), tuple(readings.first_rows.items()), frozenset(readings.lingering)
        )
        return from_book(book, self.dialect, blank, self.mapping_with(readings), own=own)

    def _unless_contradicted(self, played: Round, book: Json, blank: Round, readings: Readings) -> Round:
        """A reading may break nothing. In the odd book that it does break, its event is unknown, and that is a flaw."""
        outcome = Outcome(played)
        for name in sorted(set().union(*outcome.suspects.values()) & readings.proofs.keys()):
            other = Outcome(self._decode(book, blank, readings, without=name))
            if other.flaws.keys() < outcome.flaws.keys():
                failure = min(
                    outcome.flaws.keys() - other.flaws.keys(),
                    key=lambda failure: outcome.flaws[failure].event,
                )
                reading = reading_in_words(readings.rules[name], self.dialect)
                message = (
                    f"In nearly every other book {name} adds up if {reading}. Here it does not: "
                    f"{outcome.flaws[failure].message}"
                )
                places = enumerate(other.round.book_places)
                from_there_on = (event for event, place in places if place >= failure.place >= 0)
                event = next(from_there_on, len(other.round.events))
                flaws = (*other.round.flaws, Flaw(Check.AGAINST_INFERENCE, event, message))
                return dataclasses.replace(other.round, flaws=flaws)
        return played

    def rare_types(self, book: Json) -> list[str]:
        """The studio's own types in a book that are too rare for the file's opening to settle."""
        if "slotviz" in book:
            return []
        events = json_values.items(book["events"])
        names = set(map(json_values.type_of, events)) - self.settled - self.given.events.keys()
        is_adapted = json_values.ADAPTED in book
        return sorted(
            name for name in names if is_own_type(json_values.events_of_type([book], name), is_adapted)
        )

    def readings_for(self, book: Json) -> Readings:
        readings = self.readings
        if self.infers:
            for name in self.rare_types(book):
                if name not in self._rare:
                    self._rare[name] = self._search_for(name)
                readings = readings.joined(self._rare[name])
        return readings

    def _search_for(self, name: str) -> Readings:
        """The whole file is searched for a rare type, so that a round reads the same wherever it stands."""
        if self.index:
            return self._rare_readings(self.index, name)
        with closing(BookIndex(self.path)) as index:
            return self._rare_readings(index, name)

    def _rare_readings(self, index: BookIndex, name: str) -> Readings:
        def work_out() -> Readings:
            books = parsed(naming(all_entries(index), name), self.parse.leniently)
            return Prover(self.trial_books(books), self.mapping, only={name}).run()

        return remembered(index, self.parse, (name, self.mapping, self.dialect, self.config), work_out)

    def trial_books(self, books: list[Json]) -> TrialBooks:
        """For trying readings on books of this file, whose dialect and symbols are settled."""
        dialect = self.dialect
        overrides = Overrides(**{key: getattr(dialect, key) for key in vars(Overrides())})
        roles = {name: about.role for name, about in self.blank.game.symbols.items()}
        return TrialBooks(books, overrides, self.config, self.board_checker, roles)


def remembered(index: BookIndex, parse: Parser, key: object, work_out: Callable[[], Readings]) -> Readings:
    """Readings can take seconds, so they are kept with the index. An adapter's are not: it may read other files."""

    def packed() -> bytes:
        readings = work_out()
        rules = {name: [rule.written() for rule in listed] for name, listed in readings.rules.items()}
        return json.dumps([rules, *readings[1:]]).encode()

    digest = hashlib.sha256(repr((_INFERENCE_VERSION, parse.fields, key)).encode()).hexdigest()
    written, *rest = json.loads(packed() if parse.adapter else index.reading(digest, packed))
    rules = {
        name: tuple(MappingRule.model_construct(**rule) for rule in listed)
        for name, listed in written.items()
    }
    return Readings(rules, *rest)
