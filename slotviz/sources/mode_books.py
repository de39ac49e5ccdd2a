"""One mode's books, opened: their index, and the reader that their opening has settled."""

import dataclasses
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from slotviz.books import json_values
from slotviz.books.adapter import Adapter
from slotviz.books.files.index import BookIndex, Entry
from slotviz.books.files.publish import BookMode, Config, paytable_of
from slotviz.books.files.sample import all_entries, naming_each, opening_of, parsed, varied
from slotviz.books.files.titles import title_from_path, without_numbers
from slotviz.books.files.weights import Weights
from slotviz.books.files.weights_check import WeightsCheck, check_weights
from slotviz.books.inference.proof import Prover, Readings
from slotviz.books.inference.sample_facts import book_fields
from slotviz.books.inference.trials import TrialBooks
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import DIALECT_KEYS, Mapping
from slotviz.books.mapping.mapping_errors import completed
from slotviz.books.reader import NOT_INFERRED, Parser, Reader, remembered
from slotviz.books.sample_profile import profile_of
from slotviz.books.sdk.dialect import Detection, Dialect, Overrides
from slotviz.books.sdk.usual_spelling import is_own_type
from slotviz.engine.pay_checks import PayChecks
from slotviz.errors import SlotvizError, quoted
from slotviz.game.model import Game
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.round import Round, as_id
from slotviz.sources.base import SourceSpec

# So many books of a file's opening must have a type. With fewer, the rest of the file could outvote them.
_BOOKS_TO_SETTLE = 20


class PaytableChecker:
    """Checks a board against config_fe's paytable, in whichever way the books turn out to pay."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self.paytables: dict[tuple[str, bool], Game | None] = {}

    def __call__(self, played: Round) -> PayChecks:
        key = played.game.pays, played.game.tumbles
        if key not in self.paytables:
            self.paytables[key] = paytable_of(self.config, "books", *key)
        return PayChecks(played, self.paytables[key])


class ModeBooks:
    def __init__(
        self,
        name: str,
        mode: BookMode,
        spec: SourceSpec,
        config: Config,
        mapping: Mapping,
        adapter: Adapter | None,
    ) -> None:
        self.mode = mode
        self.spec = spec
        self.config = config
        self.index = BookIndex(mode.books)
        if self.index.entry(0) is None:
            raise SlotvizError(
                self.index.problem or f"{mode.books}: holds no rounds. Export the books again."
            )
        self.opening = opening_of(self.index)
        parse = self._parser(mapping, adapter)
        self.sample = parsed(varied(self.opening.entries), parse.leniently)
        if adapter and not self.sample:
            with suppress(*MALFORMED):
                parse(self.opening.entries[0])  # raises what is wrong with the adapter
        given = completed(mapping, self.sample).model_copy(update={"fields": parse.fields})
        self.overrides = self._overrides(given)
        checker = PaytableChecker(config)
        readings, settled = self._read_own_events(parse, given, checker)
        game_id = config.game_id or config.title or Path(spec.name).resolve().name.split(".")[0]
        title = without_numbers(config.title or config.game_id) or title_from_path(Path(spec.name))
        game = GameInfo(game_id, title, game_id)
        whole = given.model_copy(update={"events": readings.rules | given.events})
        self.profile = profile_of(
            self.sample, whole, self.overrides, config, Round(0, (), 0, game, name, mode.cost)
        )
        dialect = _credited(self.profile.dialect, spec.overrides, self.overrides, given, readings)
        self.reader = Reader(
            parse,
            dialect,
            given,
            readings,
            settled,
            self.profile.blank,
            config,
            checker,
            spec.infer,
            self.index,
        )
        spelt = {json_values.type_of(event) for book in self.sample for event in book["events"]}
        self.event_types = (spelt | self.profile.evidence.event_types) - {"", "unknown"}

    def _parser(self, mapping: Mapping, adapter: Adapter | None) -> Parser:
        """A book's events and its payout may stand under other keys."""
        parse = Parser(self.mode.books, adapter, mapping.fields)
        if self.spec.infer and not adapter:
            with suppress(*MALFORMED):
                return dataclasses.replace(
                    parse, fields=book_fields(parse(self.opening.entries[0])) | mapping.fields
                )
        return parse

    def _overrides(self, given: Mapping) -> Overrides:
        """The flags overrule the mapping, and that overrules the adapter."""
        of_adapter = self.sample[0].get(json_values.ADAPTED) if self.sample else None
        if not isinstance(of_adapter, dict):
            of_adapter = {}
        of_mapping = {key: getattr(given, key) for key in DIALECT_KEYS}
        settings = {}
        for stated in (of_adapter, of_mapping, vars(self.spec.overrides)):
            for key in DIALECT_KEYS:
                if stated.get(key) is not None:
                    settings[key] = stated[key]
        return Overrides(**settings)

    def _read_own_events(
        self, parse: Parser, given: Mapping, checker: PaytableChecker
    ) -> tuple[Readings, frozenset[str]]:
        """Also the types that need no more thought."""
        events: dict[str, list[Json]] = {}
        for event in (event for book in self.sample for event in book["events"]):
            events.setdefault(json_values.type_of(event), []).append(event)
        if any("slotviz" in book for book in self.sample[:1]):
            return Readings({}, {}, {}, {}, []), frozenset(events)
        adapted = parse.adapter is not None
        own = [name for name in events if name not in given.events and is_own_type(events[name], adapted)]
        having = naming_each(self.opening.entries, own)
        rare = set()
        if self.spec.infer and not self.opening.is_whole:
            rare = {name for name in own if 0 < len(having[name]) < _BOOKS_TO_SETTLE}

        def work_out() -> Readings:
            in_sample = {json_values.id_of(book) for book in self.sample}
            more = {entry.id: entry for name in own if name not in rare for entry in having[name]}
            others = [
                entry for name, entry in more.items() if name not in in_sample and None not in in_sample
            ]
            trial_books = TrialBooks(
                self.sample + parsed(others, parse.leniently), self.overrides, self.config, checker
            )
            prover = Prover(trial_books, given, leave=rare)
            return prover.run() if self.spec.infer else prover.unproven(NOT_INFERRED)

        key = given, self.overrides, self.config, self.spec.infer
        return remembered(self.index, parse, key, work_out), frozenset(events.keys() - rare)

    def readable(self, count: int) -> Iterator[Round]:
        """Those of the first rounds that can be read."""
        for entry in islice(all_entries(self.index), count):
            with suppress(SlotvizError):
                yield self.reader.read(entry)

    @cached_property
    def weights(self) -> Weights | None:
        return Weights(self.mode.weights) if self.mode.weights else None

    @cached_property
    def weights_check(self) -> WeightsCheck:
        """It waits for the whole file to be indexed."""
        return check_weights(self.index, self.weights)

    def place_of(self, name: int | str | None) -> int:
        place = 0 if name is None else self.index.place_of(str(name))
        if place is None:
            raise SlotvizError(
                f"{self.mode.books}: no round has the id {quoted(name)}. Its {self.index.count:,} rounds run from "
                f"{self.id_at(0)} to {self.id_at(self.index.count - 1)}. {self.index.problem}".strip()
            )
        return place

    def id_at(self, place: int) -> int | str | None:
        entry = self.index.entry(place)
        return as_id(entry.id) if entry else None

    def entry(self, name: int | str | None) -> Entry:
        entry = self.index.entry(self.place_of(name))
        assert entry is not None
        return entry


def _credited(
    dialect: Dialect, flags: Overrides, overrides: Overrides, given: Mapping, readings: Readings
) -> Dialect:
    """What the mapping or the adapter settled is not put down to a flag."""

    def credit(finding: Detection) -> Detection:
        key = finding.what.replace(" ", "_")
        if getattr(flags, key, None) is not None or getattr(overrides, key, None) is None:
            return finding
        return finding._replace(
            why="set by the adapter" if getattr(given, key) is None else "set by the mapping"
        )

    findings = list(map(credit, dialect.findings))
    if readings.rules.keys() - readings.proofs.keys():
        findings.append(Detection("amount unit", "bets", "by the totals against payoutMultiplier"))
    return dataclasses.replace(dialect, findings=tuple(findings))
