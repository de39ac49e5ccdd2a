"""Turning one file's entries into rounds, and finding out from a sample of them how to."""

import dataclasses
import hashlib
import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from slotviz.books import raw
from slotviz.books.decode import from_book
from slotviz.books.dialect import Dialect, Finding, Overrides
from slotviz.books.index import BookIndex, Entry
from slotviz.books.inference.search import Inferred, Search, infer
from slotviz.books.inference.setting import book_fields
from slotviz.books.mapping import Mapping, Rule
from slotviz.books.plain import is_plain
from slotviz.books.publish import Config
from slotviz.books.raw import MALFORMED, Json
from slotviz.books.renaming import renamed
from slotviz.errors import SlotvizError
from slotviz.rounds.round import Round

_INFERENCE_VERSION = 2  # raise it when inference would read the same books otherwise
_SAMPLE_BLOCKS, _FIRST_BOOKS, _BOOKS_PER_TYPE = 8, 120, 16
_TYPE = re.compile(rb'"type"\s*:\s*"([^"\\]*)"')


@dataclass(frozen=True)
class Reader:
    """Small enough to send to another process."""

    path: Path
    dialect: Dialect
    mapping: Mapping
    blank: Round
    sampled: frozenset[str] | None  # the event types that inference has seen; None if it is off

    def book(self, entry: Entry) -> Json:
        return renamed(raw.parse_line(entry.json), self.mapping.fields)

    def read(self, entry: Entry) -> Round:
        blank = dataclasses.replace(self.blank, id=raw.as_id(entry.id), origin=f"{self.path}:{entry.line}: ")
        try:
            book = self.book(entry)
            late = self.late_inference(book)
            return from_book(
                book, self.dialect, blank, self.mapping.over(late.mapping) if late else self.mapping
            )
        except MALFORMED as error:
            cause = raw.cause_of(error)
            raise SlotvizError(
                f"{blank.origin}round {entry.id}: {cause}. Mend or remove this round."
            ) from None

    def late_inference(self, book: Json) -> Inferred | None:
        """A type that the sample lacks is read from its own book alone, so no round depends on which came before."""
        if self.sampled is None or "slotviz" in book:
            return None
        late = {
            raw.type_of(one)
            for one in raw.items(book["events"])
            if raw.type_of(one) not in self.sampled and not is_plain(one)
        }
        if not late - self.mapping.events.keys():
            return None
        dialect, game = self.dialect, self.blank.game
        overrides = Overrides(dialect.padding, dialect.row_offset, dialect.payout_unit, dialect.board_order)  # type: ignore[arg-type]
        config = Config(roles={name: about.role for name, about in game.symbols.items()}, lines=game.lines)
        return Search([book], self.mapping, overrides, config, only=late).run()


def sample_of(index: BookIndex, given: Mapping, inferring: bool) -> tuple[list[Json], dict[str, str]]:
    """The first books, and later ones that have an event type of which those have few. Also the books' own keys."""
    entries = [
        entry for block in islice(index.blocks(), _SAMPLE_BLOCKS) for entry in index.filled(block).entries()
    ]
    fields = dict(given.fields)
    with suppress(*MALFORMED):
        fields = (book_fields(renamed(raw.parse_line(entries[0].json), fields)) if inferring else {}) | fields
    return list(_parsed(_varied(entries), fields)), fields


def _varied(entries: list[Entry]) -> Iterator[Entry]:
    seen: Counter[bytes] = Counter()
    for number, entry in enumerate(entries):
        types = set(_TYPE.findall(entry.json))
        if number < _FIRST_BOOKS or (len(seen) < 200 and any(seen[name] < _BOOKS_PER_TYPE for name in types)):
            seen.update(types)
            yield entry


def _parsed(entries: Iterator[Entry], fields: dict[str, str]) -> Iterator[Json]:
    for entry in entries:
        with suppress(*MALFORMED):
            book = renamed(raw.parse_line(entry.json), fields)
            yield book | {"events": raw.items(book["events"])}


def inferred_from(
    index: BookIndex, sample: list[Json], given: Mapping, overrides: Overrides, config: Config
) -> Inferred:
    """It is kept with the index, since it can take seconds."""

    def work_out() -> bytes:
        mapping, findings, dialect = infer(sample, given, overrides, config)
        events = {name: [rule.written() for rule in rules] for name, rules in mapping.events.items()}
        return json.dumps([mapping.values, events, findings, vars(dialect)]).encode()

    key = repr((_INFERENCE_VERSION, given, overrides, config.rows, config.roles, config.lines))
    values, events, findings, dialect = json.loads(
        index.reading(hashlib.sha256(key.encode()).hexdigest(), work_out)
    )
    rules = {name: tuple(Rule.model_construct(**rule) for rule in listed) for name, listed in events.items()}
    found = {name: Finding(*finding) for name, finding in findings.items()}
    return Inferred(Mapping.model_construct(values=values, events=rules), found, Overrides(**dialect))


def credited(dialect: Dialect, flags: Overrides, mapped: Overrides, tried: Overrides) -> Dialect:
    """What the mapping or the trials settled is not put down to a flag."""

    def credit(finding: Finding) -> Finding:
        flag, given, found = (
            getattr(one, finding.what.replace(" ", "_"), None) for one in (flags, mapped, tried)
        )
        if flag is not None or found is None:
            return finding
        return finding._replace(
            why="the books' own events fit best so" if given is None else "set by the mapping"
        )

    return dataclasses.replace(dialect, findings=tuple(map(credit, dialect.findings)))
