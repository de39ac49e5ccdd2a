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
from slotviz.books import json_values
from slotviz.books.adapter import Adapter
from slotviz.books.files.publish import find_config, find_modes, mode_named_by, modes_kept_active, paytable_of
from slotviz.books.files.strips import StripSet, strip_sets
from slotviz.books.header import is_for_a_front_end
from slotviz.books.mapping.format import Mapping, load_mapping
from slotviz.books.mapping.mapping_errors import unreadable
from slotviz.engine.python.play import Engine
from slotviz.engine.rng import seed_key, split
from slotviz.errors import SlotvizError
from slotviz.files.document import refuse
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.model import Game
from slotviz.rounds.events import BetMode, UpdateWays
from slotviz.rounds.round import Round, as_id
from slotviz.sources.base import Address, Source, SourceSpec
from slotviz.sources.mode_books import ModeBooks

if TYPE_CHECKING:
    from slotviz.importer.learning import Imported

_ROUNDS_TO_LEARN_FROM = 300  # for playing a forced board: enough to see the usual mechanics, with no wait


class BookSource(Source):
    def __init__(self, spec: SourceSpec) -> None:
        path = Path(spec.name)
        if not path.exists():
            raise SlotvizError(f"{path}: no such file. Check the path.")
        self.folder, self.modes = find_modes(path)
        self.spec = spec
        self.config = find_config(self.folder)
        self.mapping_tree: YamlTable | None = None
        self.mapping = Mapping()
        if spec.events:
            self.mapping, self.mapping_tree = load_mapping(spec.events)
        self.adapter = Adapter(spec.adapter) if spec.adapter else None
        self.costs = {name: mode.cost for name, mode in self.modes.items()}
        self._opened_modes: dict[str, ModeBooks] = {}
        first = self.books_of(Address())
        blank = first.reader.blank
        self.info = blank.game
        if len(self.modes) == 1:  # our own books name their mode and its cost
            self.modes = {blank.mode: first.mode}
            self.costs = {blank.mode: blank.cost}
            self._opened_modes = {blank.mode: first}
        self.paytable = paytable_of(self.config, self.info.title, self.info.pays, self.info.tumbles)
        extras = [file for file in (spec.events, spec.adapter, self.config.path) if file]
        self.files = (*(mode.books for mode in self.modes.values()), *extras)
        self.fingerprint = hashlib.sha256(
            first.entry(None).json + b"%d" % first.mode.books.stat().st_size
        ).hexdigest()[:12]

    def books_of(self, address: Address) -> ModeBooks:
        name = self.mode_of(address)
        if name not in self._opened_modes:
            mode_books = ModeBooks(name, self.modes[name], self.spec, self.config, self.mapping, self.adapter)
            if self.mapping_tree:
                reader = mode_books.reader
                refuse(
                    self.mapping_tree,
                    unreadable(reader.given, reader.mapping, mode_books.sample, mode_books.profile),
                )
            self._opened_modes[name] = mode_books
        return self._opened_modes[name]

    @cached_property
    def strips(self) -> dict[str, StripSet]:
        reels = len(self.config.rows)
        return strip_sets(self.folder, self.config, self.info.symbols, reels) if reels else {}

    def imported(self, most_rounds: int) -> "Imported":
        """The game, as far as so many rounds of each mode show it."""
        from slotviz.importer.learning import learn

        modes = sorted(self.modes, key=lambda name: name != self.mode_of(Address()))
        rounds = {name: list(self.books_of(Address(name)).readable(most_rounds)) for name in modes}
        return learn(self.config, rounds, self.strips, self.folder)

    @cached_property
    def game(self) -> Game:
        if not self.paytable:
            raise SlotvizError(
                f"{self.spec.name}: a board can be forced only with a paytable. Put config_fe beside the books."
            )
        if self.config.game_file:
            return self.paytable
        return self.imported(_ROUNDS_TO_LEARN_FROM).game

    def round(self, address: Address) -> Round:
        mode_books = self.books_of(address)
        if not address.force:
            return mode_books.reader.read(mode_books.entry(address.round))
        mode = self.mode_of(address)
        engine = Engine(self.game, address.seed, mode if mode in self.game.modes else "base")
        played = engine.play(mode_books.place_of(address.round), address.force)
        events = tuple(event for event in played.events if not isinstance(event, BetMode | UpdateWays))
        name = mode_books.id_at(mode_books.place_of(address.round)) or 0
        game = dataclasses.replace(self.info, chain=played.game.chain, trigger=played.game.trigger)
        return dataclasses.replace(played, id=name, events=events, game=game, mode=mode)

    def stored_events(self, address: Address) -> list[Any] | None:
        if address.force:
            return None
        mode_books = self.books_of(address)
        book = json_values.parse_line(mode_books.entry(address.round).json)
        if not is_for_a_front_end(book):
            return None
        keys = (key.lstrip(".") for key, ours in mode_books.reader.mapping.fields.items() if ours == "events")
        events = book.get(next((key for key in keys if key in book), "events"))
        if not isinstance(events, list):
            raise SlotvizError(
                f"{mode_books.mode.books}: round {address.round} has no list of events to send. "
                "Name its key under 'fields' in a mapping."
            )
        return events

    def addresses(self, start: Address, count: int) -> Iterator[Address]:
        mode_books = self.books_of(start)
        first = mode_books.place_of(start.round)
        ids = (name for block in mode_books.index.blocks() for name in block.ids)
        return (dataclasses.replace(start, round=as_id(name)) for name in islice(ids, first, first + count))

    def neighbour(self, address: Address, step: int) -> Address:
        mode_books = self.books_of(address)
        name = mode_books.id_at(mode_books.place_of(address.round) + step)
        return address if name is None else address.at(name)

    def spun(self, address: Address, spins: int) -> Address:
        mode_books = self.books_of(address)
        random_bits = split(seed_key(address.seed, self.mode_of(address)), spins)
        chance = (random_bits >> 11) / 2**53  # the top 53 of its 64 bits, which is what a float holds
        if mode_books.weights:
            return address.at(as_id(mode_books.weights.draw(chance)))
        return address.at(mode_books.id_at(int(chance * mode_books.index.count)))

    def stated_rtp(self, mode: str) -> Number | None:
        return self.config.rtps.get(mode)

    def modes_kept_active(self) -> set[str]:
        return modes_kept_active(self.folder)

    def ready(self, address: Address) -> bool:
        mode_books = self.books_of(address)
        if mode_books.index.complete or address.round is None:
            return True
        if mode_books.index.place_of(str(address.round), wait=False) is None:
            return False
        with suppress(SlotvizError, *json_values.MALFORMED):  # a rare type is searched for in the whole file
            return not (
                self.spec.infer
                and mode_books.reader.rare_types(mode_books.reader.parse(mode_books.entry(address.round)))
            )
        return True

    def assumptions(self, mode: str) -> list[str]:
        mode_books = self.books_of(Address(mode))
        findings = mode_books.reader.dialect.findings
        assumed = [f"{mode_books.mode.books}: {finding}" for finding in findings if not finding.certain]
        return [self.config.problem, *assumed] if self.config.problem else assumed

    def unconfirmed(self, mode: str) -> tuple[list[str], list[str]]:
        readings = self.books_of(Address(mode)).reader.readings
        return sorted(readings.proofs), sorted(readings.why_unknown)

    def cap_of(self, mode: str) -> Number | None:
        """A lone file of books does not say which of config_fe's modes it is, unless its name does."""
        if not self.modes[mode].is_listed:
            mode = mode_named_by(self.modes[mode].books)
        return self.config.caps.get(mode, self.config.max_win)

    def status(self) -> str:
        counts = [
            mode_books.index.count
            for mode_books in self._opened_modes.values()
            if not mode_books.index.complete
        ]
        return f"Indexing: {sum(counts):,} rounds so far" if counts else ""

    def close(self) -> None:
        for mode_books in self._opened_modes.values():
            mode_books.index.close()
