"""Rounds read from a studio's books."""

import dataclasses
import hashlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from slotviz.amounts import Number
from slotviz.books import raw
from slotviz.books.census import Census, take_census
from slotviz.books.decode import from_book, with_header
from slotviz.books.dialect import Dialect, Evidence, detect
from slotviz.books.index import BookIndex, Entry
from slotviz.books.mapping import Mapping, load_mapping
from slotviz.books.publish import BookMode, Config, find_config, find_modes, paytable_of
from slotviz.books.weights import Weights
from slotviz.engine.stream import seed_key, split
from slotviz.errors import SlotvizError, quoted
from slotviz.rounds.round import GameInfo, Round, SymbolInfo
from slotviz.sources.base import Address, Source, SourceSpec

_SAMPLE_BOOKS = 2000


@dataclass(frozen=True)
class Reader:
    """Turns one file's entries into rounds. Small enough to send to another process."""

    path: Path
    dialect: Dialect
    mapping: Mapping
    blank: Round

    def read(self, entry: Entry) -> Round:
        blank = dataclasses.replace(self.blank, id=raw.as_id(entry.id), origin=f"{self.path}:{entry.line}: ")
        try:
            return from_book(self.mapping.apply(raw.parse_line(entry.json)), self.dialect, blank)
        except raw.MALFORMED as error:
            cause = raw.cause_of(error)
            raise SlotvizError(
                f"{blank.origin}round {entry.id}: {cause}. Mend or remove this round."
            ) from None


class Shelf:
    """One mode's books."""

    def __init__(self, name: str, mode: BookMode, spec: SourceSpec, mapping: Mapping, config: Config) -> None:
        self.mode, self.index = mode, BookIndex(mode.books)
        if self.index.entry(0) is None:
            raise SlotvizError(
                self.index.problem or f"{mode.books}: holds no rounds. Export the books again."
            )
        self.evidence = Evidence(islice(self._sample(mapping), _SAMPLE_BOOKS))
        dialect, reading = detect(self.evidence, spec.overrides, config.rows)
        roles = (
            self.evidence.roles | dict.fromkeys(self.evidence.unflagged_wilds(reading), "wild") | config.roles
        )
        scatters = [symbol for symbol, role in roles.items() if role == "scatter"]
        sizes = self.evidence.trigger_sizes
        title = config.title or Path(spec.name).resolve().name.split(".")[0]
        info = GameInfo(
            id=config.game_id or title,
            title=title,
            game_id=config.game_id or title,
            pays=max(
                self.evidence.ways_to_pay, key=self.evidence.ways_to_pay.__getitem__, default="anywhere"
            ),
            tumbles=self.evidence.tumbles,
            variable_rows=len(self.evidence.shapes[reading.order]) > 8,
            symbols={symbol: SymbolInfo(symbol, role) for symbol, role in sorted(roles.items())},
            lines=config.lines,
            trigger=(scatters[0], min(sizes)) if len(scatters) == 1 and sizes else None,
        )
        blank = Round(0, (), 0, info, name, mode.cost)
        with suppress(*raw.MALFORMED):
            blank = with_header(blank, self.evidence.header or {})
        self.reader = Reader(mode.books, dialect, mapping, blank)

    def _sample(self, mapping: Mapping) -> Iterator[raw.Json]:
        for block in islice(self.index.blocks(), 8):
            for entry in self.index.filled(block).entries():
                with suppress(*raw.MALFORMED):
                    yield mapping.apply(raw.parse_line(entry.json))

    @cached_property
    def weights(self) -> Weights | None:
        return Weights(self.mode.weights) if self.mode.weights else None

    @cached_property
    def census(self) -> Census:
        """It waits for the whole file to be indexed."""
        return take_census(self.index, self.weights)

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
        return raw.as_id(entry.id) if entry else None

    def entry(self, name: int | str | None) -> Entry:
        entry = self.index.entry(self.place_of(name))
        assert entry is not None
        return entry


class BookSource(Source):
    def __init__(self, spec: SourceSpec) -> None:
        path = Path(spec.name)
        if not path.exists():
            raise SlotvizError(f"{path}: no such file. Check the path.")
        folder, self.modes = find_modes(path)
        self.spec, self.config = spec, find_config(folder)
        self.mapping = load_mapping(spec.events) if spec.events else Mapping()
        self.costs = {name: mode.cost for name, mode in self.modes.items()}
        self._shelves: dict[str, Shelf] = {}
        first = self.shelf(Address())
        blank = first.reader.blank
        self.info = blank.game
        if len(self.modes) == 1:  # our own books name their mode and its cost
            self.modes, self.costs = {blank.mode: first.mode}, {blank.mode: blank.cost}
            self._shelves = {blank.mode: first}
        self.paytable = paytable_of(self.config, self.info.title, self.info.pays, self.info.tumbles)
        extras = [file for file in (spec.events, self.config.path) if file]
        self.files = (*(mode.books for mode in self.modes.values()), *extras)
        self.fingerprint = hashlib.sha256(
            first.entry(None).json + b"%d" % first.mode.books.stat().st_size
        ).hexdigest()[:12]

    def shelf(self, address: Address) -> Shelf:
        name = self.mode_of(address)
        if name not in self._shelves:
            self._shelves[name] = Shelf(name, self.modes[name], self.spec, self.mapping, self.config)
        return self._shelves[name]

    def round(self, address: Address) -> Round:
        if address.force:
            raise SlotvizError(
                "Books are shown as they are written. Only a game file's rounds can be forced."
            )
        shelf = self.shelf(address)
        return shelf.reader.read(shelf.entry(address.round))

    def stored_events(self, address: Address) -> list[Any] | None:
        book = raw.parse_line(self.shelf(address).entry(address.round).json)
        if "slotviz" in book:
            return None
        renamed = (key for key, ours in self.mapping.fields.items() if ours == "events" and key in book)
        return raw.items(book[next(renamed, "events")])

    def addresses(self, start: Address, count: int) -> Iterator[Address]:
        shelf = self.shelf(start)
        first = shelf.place_of(start.round)
        ids = (name for block in shelf.index.blocks() for name in block.ids)
        return (
            dataclasses.replace(start, round=raw.as_id(name)) for name in islice(ids, first, first + count)
        )

    def neighbour(self, address: Address, step: int) -> Address:
        shelf = self.shelf(address)
        name = shelf.id_at(shelf.place_of(address.round) + step)
        return address if name is None else address.at(name)

    def spun(self, address: Address, spins: int) -> Address:
        shelf = self.shelf(address)
        chance = (split(seed_key(address.seed, self.mode_of(address)), spins) >> 11) / 2**53
        if shelf.weights:
            return address.at(raw.as_id(shelf.weights.draw(chance)))
        return address.at(shelf.id_at(int(chance * shelf.index.count)))

    def stated_rtp(self, mode: str) -> Number | None:
        return self.config.rtps.get(mode)

    def ready(self, address: Address) -> bool:
        index = self.shelf(address).index
        return (
            address.round is None
            or index.complete
            or index.place_of(str(address.round), wait=False) is not None
        )

    def doubts(self, mode: str) -> list[str]:
        shelf = self.shelf(Address(mode))
        return [
            f"{shelf.mode.books}: {finding}"
            for finding in shelf.reader.dialect.findings
            if not finding.certain
        ]

    def status(self) -> str:
        counts = [shelf.index.count for shelf in self._shelves.values() if not shelf.index.complete]
        return f"Indexing: {sum(counts):,} rounds so far" if counts else ""

    def close(self) -> None:
        for shelf in self._shelves.values():
            shelf.index.close()
