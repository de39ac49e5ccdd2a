"""Playing a round again while watching its draws, with one of them forced or none."""

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.engine.python.luck import Luck
from slotviz.engine.python.play import Engine
from slotviz.engine.python.reels import Reels
from slotviz.engine.rng import Channel, Lottery, lottery_of
from slotviz.game.board import Cell
from slotviz.game.format import Weighted
from slotviz.game.model import Strips
from slotviz.game.prizes import Prize
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round

Site = tuple[int, int, int]  # where a draw is made: its spin's key, its channel and its index


class Steer(NamedTuple):
    """Forces the value of one draw, or the stops of one spin."""

    site: Site
    value: Number = 0
    stops: tuple[int, ...] = ()


class Draw(NamedTuple):
    table: Weighted
    value: Number


class Landing(NamedTuple):
    """How one spin's reels stopped."""

    strips: Strips
    heights: tuple[int, ...]
    stops: tuple[int, ...]


def table_of_chance(chance: Number) -> Weighted:
    """Returns a rule's chance as a table, in which 1 says that it happens."""
    return (1, Fraction(chance)), (0, 1 - Fraction(chance))


class DrawWatcher(Luck):
    def __init__(self, steer: Steer | None = None) -> None:
        self.steer = steer
        self.draws: dict[Site, Draw] = {}
        self.landings: dict[Site, Landing] = {}

    def lottery(self, table: Weighted) -> Lottery:
        return _WatchedLottery(table, self)

    def note(self, site: Site, table: Weighted, value: Number) -> Number:
        """Records a draw. Returns its value, which is the forced one at the steered site."""
        if self.steer and self.steer.site == site:
            value = self.steer.value
        self.draws[site] = Draw(table, value)
        return value

    def happens(self, chance: Number, key: int, index: int) -> bool:
        drawn = super().happens(chance, key, index)
        return bool(self.note((key, Channel.RULE, index), table_of_chance(chance), int(drawn)))

    def stop(self, reels: Reels) -> None:
        site = reels.key, Channel.STOP, 0
        if self.steer and self.steer.site == site:
            reels.stops = list(self.steer.stops)
        self.landings[site] = Landing(reels.strips, tuple(reels.heights), tuple(reels.stops))


class _WatchedLottery(Lottery):
    def __init__(self, table: Weighted, watcher: DrawWatcher) -> None:
        self.rows = lottery_of(table).rows
        self.table = table
        self.watcher = watcher

    def draw(self, key: int, channel: int, index: int) -> Number:
        return self.watcher.note((key, channel, index), self.table, super().draw(key, channel, index))


@dataclass
class Replay:
    round: Round
    watcher: DrawWatcher

    @cached_property
    def _tally(self) -> Counter[tuple[str, str, Number]]:
        """Counts what the round shows, by the kind of prize, its owner, and its count or its value."""
        tally: Counter[tuple[str, str, Number]] = Counter()
        cells: set[Cell] = set()
        for event in self.round.events:
            match event:
                case ev.WinInfo():
                    tally.update(("pay", win.symbol, win.count) for win in event.wins)
                case ev.CollectPrizes(prizes=()):
                    tally["rule pay", event.cause, event.total] += 1
                case ev.PickBonus():
                    tally["pick prize", "", event.amount] += 1
                case ev.Reveal(board=reels) | ev.TumbleBoard(arrivals=reels):
                    cells.update(cell for reel in reels for cell in reel if cell.prize or cell.multiplier)
                case ev.SetCells():
                    cells.update(cell for _, cell in event.cells)
        for cell in cells:
            tally["cell prize", cell.was or cell.symbol, cell.prize or 0] = 1
            tally["cell multiplier", cell.was or cell.symbol, cell.multiplier or 0] = 1
        return tally

    def times_of(self, prize: Prize) -> int:
        """Returns how often the round has the prize. A value that a cell shows, or a rule draws, counts once."""
        match prize.kind:
            case "pay":
                return sum(self._tally["pay", prize.owner, count] for count in prize.counts)
            case "rule draw":
                return int(Draw(prize.tables[0], prize.value) in self.watcher.draws.values())
            case "pick prize":
                return self._tally["pick prize", "", prize.value]
        return self._tally[prize.kind, prize.owner, prize.value]


def replay(engine: Engine, number: int, steer: Steer | None = None) -> Replay:
    watcher = DrawWatcher(steer)
    return Replay(engine.play(number, luck=watcher), watcher)
