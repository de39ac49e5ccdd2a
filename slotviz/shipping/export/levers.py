"""The ways to make a rare prize come: by forcing a draw, or by stopping the reels on its symbols.

A lever changes one draw or one spin of a round. It also says how much likelier that makes the round which results,
so that the round can be given its true odds. This is importance sampling.
"""

import math
import random
from collections.abc import Iterator
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import Number
from slotviz.game.board import Cell
from slotviz.game.format import Weighted
from slotviz.game.model import Game
from slotviz.game.prizes import Prize
from slotviz.game.rules.program import CompiledRule
from slotviz.shipping.export.steering import DrawWatcher, Landing, Site, Steer, table_of_chance

# A stop is made this many times likelier for each wanted symbol that it shows. Each try takes one of these at random:
# the low ones suit common symbols, and the high ones a symbol that is one stop in thousands.
_PULLS = np.array([1, 2, 4, 8, 30, 300, 10_000, 1_000_000], float)


class Lever(Protocol):
    def sites(self, watcher: DrawWatcher) -> list[Site]:
        """Lists the places in a round where it can be used."""

    def pull(self, watcher: DrawWatcher, site: Site, dice: random.Random) -> Steer: ...

    def likelihood(self, watcher: DrawWatcher) -> float:
        """Adds up, over a round's sites, how many times likelier the lever makes what happened there."""


class DrawLever:
    """Makes a draw from one of some tables give a value."""

    def __init__(self, tables: tuple[Weighted, ...], value: Number) -> None:
        self.value = value
        self.chances: list[tuple[Weighted, float]] = []  # a list, since a table is slow to hash
        for table in tables:
            if own_weight := sum(weight for drawn, weight in table if drawn == value):
                self.chances.append((table, float(own_weight / sum(weight for _, weight in table))))

    def _chance_in(self, table: Weighted) -> float:
        return next((chance for own, chance in self.chances if own == table), 0)

    def sites(self, watcher: DrawWatcher) -> list[Site]:
        return [site for site, draw in watcher.draws.items() if self._chance_in(draw.table)]

    def pull(self, watcher: DrawWatcher, site: Site, dice: random.Random) -> Steer:
        return Steer(site, self.value)

    def likelihood(self, watcher: DrawWatcher) -> float:
        chances = (self._chance_in(draw.table) for draw in watcher.draws.values() if draw.value == self.value)
        return sum(1 / chance for chance in chances if chance)


class StopsLever:
    """Makes a spin's reels stop where they show many of some symbols."""

    def __init__(self, symbols: frozenset[str]) -> None:
        self.symbols = symbols
        self._gains: dict[tuple[int, int], NDArray[np.float64]] = {}

    def _gains_on(self, strip: tuple[Cell, ...], height: int) -> NDArray[np.float64]:
        """Returns, for each pull and each stop, how many times likelier the stop becomes."""
        key = id(strip), height  # the game holds its strips, so their ids last
        if key not in self._gains:
            is_wanted = np.array([cell.symbol in self.symbols for cell in strip], float)
            shown = np.sum([np.roll(is_wanted, -row) for row in range(height)], axis=0)
            weights = _PULLS[:, None] ** shown
            self._gains[key] = weights / weights.mean(axis=1, keepdims=True)
        return self._gains[key]

    def _gains_of(self, landing: Landing) -> Iterator[NDArray[np.float64]]:
        return map(self._gains_on, landing.strips, landing.heights)

    def sites(self, watcher: DrawWatcher) -> list[Site]:
        return list(watcher.landings)

    def pull(self, watcher: DrawWatcher, site: Site, dice: random.Random) -> Steer:
        pull = dice.randrange(len(_PULLS))
        stops = []
        for gains in self._gains_of(watcher.landings[site]):
            ends = np.cumsum(gains[pull])
            stops.append(int(np.searchsorted(ends, dice.random() * ends[-1], side="right")))
        return Steer(site, stops=tuple(stops))

    def likelihood(self, watcher: DrawWatcher) -> float:
        total = 0.0
        for landing in watcher.landings.values():
            by_reel = (
                gains[:, stop] for gains, stop in zip(self._gains_of(landing), landing.stops, strict=True)
            )
            total += float(np.mean(math.prod(by_reel)))
        return total


def levers_for(game: Game, prize: Prize) -> Iterator[Lever]:
    """Yields the levers that may bring the prize about, the most direct first."""
    if prize.tables:
        yield DrawLever(prize.tables, prize.value)
    if prize.rule:
        yield from _levers_of_a_rule(game, prize.rule)
        return
    giants = {name for name, cell in game.giants.items() if cell.symbol == prize.owner}
    own = frozenset({prize.owner, *giants})
    if prize.kind == "pay" and not game.symbols[prize.owner].is_scatter:
        with_wilds = game.members_of(prize.owner) | own
        if with_wilds != own:
            yield StopsLever(with_wilds)
    yield StopsLever(own)


def _levers_of_a_rule(game: Game, rule: CompiledRule) -> Iterator[Lever]:
    chances = [node.args[0] for node in rule.nodes if node.op == "chance"]
    if rule.cells and rule.cells.chance:
        chances.append(rule.cells.chance)
    for chance in sorted(node.value for node in chances if node.op == "number" and 0 < node.value < 1):
        yield DrawLever((table_of_chance(chance),), 1)
    names = list(game.symbols)
    named = {names[node.value - 1] for node in rule.nodes if node.op == "name"}
    if named:
        yield StopsLever(frozenset(named))
