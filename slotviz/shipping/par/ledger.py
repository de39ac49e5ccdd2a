"""What a PAR sheet counts in one mode's rounds."""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

import numpy as np

from slotviz.analysis.scan import Scope
from slotviz.analysis.simulate import runs_on_kernel, simulate
from slotviz.analysis.strategies import DRAWN, StrategyComparison, compare_strategies, measure_on, offers_of
from slotviz.analysis.tally import WIN_EDGES
from slotviz.analysis.totals import Totals, bonuses_of, totals_of, work_a_round
from slotviz.engine.python.play import Engine
from slotviz.game.model import Game
from slotviz.rounds.summary import EVENT_NAMES, FEATURES, Part, SummaryTable, rule_of_payer

Key = TypeVar("Key")

# In ordinary rounds, for each mode. The first puts a usual game's RTP within 0.2 points.
USUAL_WORK = 100_000_000
_USUAL_WORK_ON_THE_PLAIN_ENGINE = 500_000


@dataclass
class HitCounts(Generic[Key]):
    """How often each thing came, and the bets that were won with it."""

    hits: Counter[Key] = field(default_factory=Counter)
    paid: dict[Key, float] = field(default_factory=dict)

    def enter(self, key: Key, hits: int, paid: float) -> None:
        if hits:
            self.hits[key] += int(hits)
            self.paid[key] = self.paid.get(key, 0) + float(paid)

    def add(self, later: "HitCounts[Key]") -> None:
        for key, hits in later.hits.items():
            self.enter(key, hits, later.paid[key])


@dataclass
class Ledger:
    totals: Totals
    wins: HitCounts[tuple[Part, str, int]] = field(default_factory=HitCounts)  # by part, symbol and count
    features: HitCounts[str] = field(
        default_factory=HitCounts
    )  # whole rounds, by each feature that they have
    sizes: HitCounts[int] = field(default_factory=HitCounts)  # winning rounds, by their place among WIN_EDGES
    capped: int = 0
    comparison: StrategyComparison | None = None  # in a game with offers. The ledger is of its best strategy.

    def add(self, later: "Ledger") -> None:
        self.totals.add(later.totals)
        self.wins.add(later.wins)
        self.features.add(later.features)
        self.sizes.add(later.sizes)
        self.capped += later.capped


def usual_rounds(game: Game, mode: str) -> int:
    work = USUAL_WORK if runs_on_kernel(game) else _USUAL_WORK_ON_THE_PLAIN_ENGINE
    return int(work / work_a_round(float(game.mode(mode).cost)))


def ledger_of(game: Game, mode: str, rounds: int, scope: Scope, show: Callable[[float], None]) -> Ledger:
    cost = float(game.mode(mode).cost)
    comparison = None
    if offers_of(game):
        measure = measure_on(game, scope.start.seed, mode, range(rounds), scope.jobs, lambda message: None)
        comparison = compare_strategies(game, measure)
    engine = Engine(game, scope.start.seed, mode, comparison.best if comparison else DRAWN)
    digest = partial(_ledger_of_table, cost=cost, bonuses=bonuses_of(game))
    ledger = Ledger(Totals.of_no_rounds(game, mode), comparison=comparison)
    with closing(
        simulate(engine, range(rounds), scope.jobs, digest, every_row=False, tell=scope.tell)
    ) as parts:
        for part in parts:
            ledger.add(part)
            show(ledger.totals.rounds)
    return ledger


def _ledger_of_table(table: SummaryTable, cost: float, bonuses: tuple[str, ...]) -> Ledger:
    win = np.ascontiguousarray(table.rows["win"])
    ledger = Ledger(
        totals_of(table, cost, bonuses),
        capped=int(np.count_nonzero(table.rows["capped"])),
    )

    wins = table.wins
    shape = (len(Part), len(table.symbols), int(wins["count"].max(initial=0)) + 1)
    kinds = np.ravel_multi_index((wins["part"], wins["symbol"], wins["count"]), shape)
    hits = np.bincount(kinds)
    paid = np.bincount(kinds, wins["amount"])
    for kind in np.flatnonzero(hits):
        part, symbol, count = map(int, np.unravel_index(kind, shape))
        payer = table.symbols[symbol]
        count = 0 if rule_of_payer(payer) else count  # a rule has one row, however many cells it pays
        ledger.wins.enter((Part(part), payer, count), hits[kind], paid[kind])

    own_rules = table.events[len(EVENT_NAMES) :]
    for name in (*FEATURES, *own_rules):
        having = win[table.has_event(name)]
        ledger.features.enter(name, len(having), having.sum())

    won = win[win > 0]
    sizes = np.searchsorted(WIN_EDGES, won, side="right")
    for size, (count, total) in enumerate(zip(np.bincount(sizes), np.bincount(sizes, won), strict=True)):
        ledger.sizes.enter(size, count, total)
    return ledger
