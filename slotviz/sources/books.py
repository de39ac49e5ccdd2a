"""Rounds read from a studio's books."""

import dataclasses
import hashlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from slotviz.amounts import Number
from slotviz.books import raw
from slotviz.books.census import Census, take_census
from slotviz.books.dialect import Overrides
from slotviz.books.index import BookIndex, Entry
from slotviz.books.inference.search import Inferred
from slotviz.books.mapping import DIALECT_KEYS, Mapping, load_mapping
from slotviz.books.misfits import completed, unreadable
from slotviz.books.publish import BookMode, find_config, find_modes, modes_kept_active, paytable_of
from slotviz.books.reader import Reader, credited, inferred_from, sample_of
from slotviz.books.strips import StripSet, strip_sets
from slotviz.books.study import study
from slotviz.books.weights import Weights
from slotviz.engine.play import Engine
from slotviz.engine.stream import seed_key, split
from slotviz.errors import SlotvizError, quoted
from slotviz.files.document import refuse
from slotviz.files.yaml_tree import Table
from slotviz.game.model import Game
from slotviz.rounds.events import BetMode, UpdateWays
from slotviz.rounds.round import GameInfo, Round
from slotviz.sources.base import Address, Source, SourceSpec

if TYPE_CHECKING:
    from slotviz.importer.learning import Imported

_ROUNDS_TO_PAINT_BY = 300


class Shelf:
    """One mode's books."""

    def __init__(self, name: str, mode: BookMode, source: "BookSource") -> None:
        self.mode, self.index = mode, BookIndex(mode.books)
        if self.index.entry(0) is None:
            raise SlotvizError(
                self.index.problem or f"{mode.books}: holds no rounds. Export the books again."
            )
        spec, config = source.spec, source.config
        sample, fields = sample_of(self.index, source.mapping, spec.infer)
        given = completed(source.mapping, sample)
        flags = {key: value for key, value in vars(spec.overrides).items() if value is not None}
        overrides = Overrides(**{key: getattr(given, key) for key in DIALECT_KEYS} | flags)
        inferred = Inferred(Mapping(), {}, overrides)
        if spec.infer and not any("slotviz" in book for book in sample[:1]):
            inferred = inferred_from(self.index, sample, given, overrides, config)
        mapping = given.over(inferred.mapping).model_copy(
            update={"fields": fields} | vars(inferred.overrides)
        )
        title = config.title or Path(spec.name).resolve().name.split(".")[0]
        blank = Round(
            0, (), 0, GameInfo(config.game_id or title, title, config.game_id or title), name, mode.cost
        )
        studied = study(sample, mapping, inferred.overrides, config, blank)
        if source.mapping_tree:
            refuse(source.mapping_tree, unreadable(given, mapping, sample, studied))
        self.inferred = inferred.findings
        spelt = {raw.type_of(event) for book in sample for event in book["events"]}
        self.event_types = (spelt | studied.evidence.event_types) - {"", "unknown"}
        dialect = credited(studied.dialect, spec.overrides, overrides, inferred.overrides)
        self.reader = Reader(
            mode.books, dialect, mapping, studied.blank, frozenset(spelt) if spec.infer else None
        )

    def sample(self) -> list[raw.Json]:
        return sample_of(self.index, self.reader.mapping, False)[0]

    def readable(self, count: int) -> Iterator[Round]:
        """Those of the first rounds that can be read."""
        index = self.index
        for entry in islice(
            (one for block in index.blocks() for one in index.filled(block).entries()), count
        ):
            with suppress(SlotvizError):
                yield self.reader.read(entry)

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
        self.folder, self.modes = find_modes(path)
        self.spec, self.config = spec, find_config(self.folder)
        self.mapping_tree: Table | None = None
        self.mapping = Mapping()
        if spec.events:
            self.mapping, self.mapping_tree = load_mapping(spec.events)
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
            self._shelves[name] = Shelf(name, self.modes[name], self)
        return self._shelves[name]

    @cached_property
    def strips(self) -> dict[str, StripSet]:
        reels = len(self.config.rows)
        return strip_sets(self.folder, self.config, self.info.symbols, reels) if reels else {}

    def imported(self, most_rounds: int) -> "Imported":
        """The game, as far as so many rounds of each mode show it."""
        from slotviz.importer.learning import learn

        modes = sorted(self.modes, key=lambda name: name != self.mode_of(Address()))
        rounds = {name: list(self.shelf(Address(name)).readable(most_rounds)) for name in modes}
        return learn(self.config, rounds, self.strips, self.folder)

    @cached_property
    def game(self) -> Game:
        if not self.paytable:
            raise SlotvizError(
                f"{self.spec.name}: a board can be forced only with a paytable. Put config_fe beside the books."
            )
        return self.imported(_ROUNDS_TO_PAINT_BY).game

    def round(self, address: Address) -> Round:
        shelf = self.shelf(address)
        if not address.force:
            return shelf.reader.read(shelf.entry(address.round))
        mode = self.mode_of(address)
        engine = Engine(self.game, address.seed, mode if mode in self.game.modes else "base")
        played = engine.play(shelf.place_of(address.round), address.force)
        events = tuple(event for event in played.events if not isinstance(event, BetMode | UpdateWays))
        name = shelf.id_at(shelf.place_of(address.round)) or 0
        game = dataclasses.replace(self.info, chain=played.game.chain, trigger=played.game.trigger)
        return dataclasses.replace(played, id=name, events=events, game=game, mode=mode)

    def stored_events(self, address: Address) -> list[Any] | None:
        if address.force:
            return None
        shelf = self.shelf(address)
        book = raw.parse_line(shelf.entry(address.round).json)
        if "slotviz" in book:
            return None
        keys = (key.lstrip(".") for key, ours in shelf.reader.mapping.fields.items() if ours == "events")
        return raw.items(book[next((key for key in keys if key in book), "events")])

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

    def modes_kept_active(self) -> set[str]:
        return modes_kept_active(self.folder)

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

    def inferences(self, mode: str) -> list[str]:
        return sorted(self.shelf(Address(mode)).inferred)

    def status(self) -> str:
        counts = [shelf.index.count for shelf in self._shelves.values() if not shelf.index.complete]
        return f"Indexing: {sum(counts):,} rounds so far" if counts else ""

    def close(self) -> None:
        for shelf in self._shelves.values():
            shelf.index.close()
