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
from slotviz.books.adapter import Adapter
from slotviz.books.mapping import Mapping, load_mapping
from slotviz.books.misfits import unreadable
from slotviz.books.publish import find_config, find_modes, modes_kept_active, paytable_of
from slotviz.books.strips import StripSet, strip_sets
from slotviz.engine.play import Engine
from slotviz.engine.stream import seed_key, split
from slotviz.errors import SlotvizError
from slotviz.files.document import refuse
from slotviz.files.yaml_tree import Table
from slotviz.game.model import Game
from slotviz.rounds.events import BetMode, UpdateWays
from slotviz.rounds.round import Round
from slotviz.sources.base import Address, Source, SourceSpec
from slotviz.sources.shelf import Shelf

if TYPE_CHECKING:
    from slotviz.importer.learning import Imported

_ROUNDS_TO_PAINT_BY = 300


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
        self.adapter = Adapter(spec.adapter) if spec.adapter else None
        self.costs = {name: mode.cost for name, mode in self.modes.items()}
        self._shelves: dict[str, Shelf] = {}
        first = self.shelf(Address())
        blank = first.reader.blank
        self.info = blank.game
        if len(self.modes) == 1:  # our own books name their mode and its cost
            self.modes, self.costs = {blank.mode: first.mode}, {blank.mode: blank.cost}
            self._shelves = {blank.mode: first}
        self.paytable = paytable_of(self.config, self.info.title, self.info.pays, self.info.tumbles)
        extras = [file for file in (spec.events, spec.adapter, self.config.path) if file]
        self.files = (*(mode.books for mode in self.modes.values()), *extras)
        self.fingerprint = hashlib.sha256(
            first.entry(None).json + b"%d" % first.mode.books.stat().st_size
        ).hexdigest()[:12]

    def shelf(self, address: Address) -> Shelf:
        name = self.mode_of(address)
        if name not in self._shelves:
            shelf = Shelf(name, self.modes[name], self.spec, self.config, self.mapping, self.adapter)
            if self.mapping_tree:
                reader = shelf.reader
                refuse(self.mapping_tree, unreadable(reader.given, reader.mapping, shelf.sample, shelf.study))
            self._shelves[name] = shelf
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
        events = book.get(next((key for key in keys if key in book), "events"))
        if not isinstance(events, list):
            raise SlotvizError(
                f"{shelf.mode.books}: round {address.round} has no list of events to send. "
                "Name its key under 'fields' in a mapping."
            )
        return events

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
        shelf = self.shelf(address)
        if shelf.index.complete or address.round is None:
            return True
        if shelf.index.place_of(str(address.round), wait=False) is None:
            return False
        with suppress(SlotvizError, *raw.MALFORMED):  # a rare type is searched for in the whole file
            return not (
                self.spec.infer and shelf.reader.rare_types(shelf.reader.parse(shelf.entry(address.round)))
            )
        return True

    def doubts(self, mode: str) -> list[str]:
        shelf = self.shelf(Address(mode))
        findings = shelf.reader.dialect.findings
        assumed = [f"{shelf.mode.books}: {finding}" for finding in findings if not finding.certain]
        return [self.config.problem, *assumed] if self.config.problem else assumed

    def unconfirmed(self, mode: str) -> tuple[list[str], list[str]]:
        readings = self.shelf(Address(mode)).reader.readings
        return sorted(readings.proofs), sorted(readings.doubts)

    def cap_of(self, mode: str) -> Number | None:
        """A lone file of books does not say which of config_fe's modes it is, unless its name does."""
        caps = self.config.caps
        file = self.modes[mode].books
        if len(self.modes) == 1 and self.shelf(Address(mode)).mode.weights is None:
            mode = file.name.split(".")[0].removeprefix("books_")
        return caps.get(mode, self.config.max_win)

    def status(self) -> str:
        counts = [shelf.index.count for shelf in self._shelves.values() if not shelf.index.complete]
        return f"Indexing: {sum(counts):,} rounds so far" if counts else ""

    def close(self) -> None:
        for shelf in self._shelves.values():
            shelf.index.close()
