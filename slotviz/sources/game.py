"""Rounds played by the engine."""

from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.engine.python.play import LAST_ROUND, Engine
from slotviz.errors import SlotvizError, quoted
from slotviz.game.model import Game
from slotviz.rounds.game_info import info_of
from slotviz.rounds.round import Round
from slotviz.sources.base import Address, Source, SourceSpec


class GameSource(Source):
    def __init__(self, spec: SourceSpec, game: Game) -> None:
        self.spec = spec
        self._game = game
        self.paytable = game
        self.info = info_of(game)
        self.costs = {name: mode.cost for name, mode in game.all_modes.items()}
        self.files = game.files
        self.fingerprint = game.fingerprint
        self._engine: Engine | None = None  # the last one asked for: making one costs more than a round

    @property
    def game(self) -> Game:
        return self._game

    def engine(self, address: Address) -> Engine:
        engine = self._engine
        mode = self.mode_of(address)
        if engine is None or (engine.seed, engine.mode_name) != (address.seed, mode):
            engine = self._engine = Engine(self.game, address.seed, mode)
        return engine

    def number(self, address: Address) -> int:
        if isinstance(address.round, str):
            raise SlotvizError(f"{quoted(address.round)} is not a round of a game. Write a number from 0.")
        return address.round or 0

    def round(self, address: Address) -> Round:
        return self.engine(address).play(self.number(address), address.force)

    def addresses(self, start: Address, count: int) -> Iterator[Address]:
        first = self.number(start)
        return (
            Address(start.mode, start.seed, number, start.force) for number in range(first, first + count)
        )

    def neighbour(self, address: Address, step: int) -> Address:
        return address.at(min(max(0, self.number(address) + step), LAST_ROUND))

    def spun(self, address: Address, spins: int) -> Address:
        return self.neighbour(address, 1)

    def stated_rtp(self, mode: str) -> Number | None:
        return self.game.stated_rtp(mode)
