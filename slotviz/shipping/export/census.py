"""Playing far more rounds than become books, and counting them by class.

A round's class is the size of its win, and whether it has a bonus. The first rounds of every class are remembered,
however late they come, so that a rare round can become a book without being any likelier than in the game.
"""

from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import Number
from slotviz.analysis.scan import Scope
from slotviz.analysis.simulate import runs_on_kernel, simulate
from slotviz.analysis.totals import (
    DEVIATIONS_AT_95,
    Totals,
    bonuses_of,
    has_any,
    totals_of,
    unseen_win,
    work_a_round,
)
from slotviz.engine.python.play import Engine
from slotviz.game.model import Game
from slotviz.game.prizes import Prize, listed_prizes
from slotviz.rounds.summary import Part, SummaryTable
from slotviz.shipping.export.tenths import between_tenths

_SIZES = 48  # no win; then each doubling from a tenth of the bet; and last the cap
CLASSES = 2 * _SIZES  # with a bonus and without
ROUND = np.dtype([("round", "i8"), ("win", "f8"), ("class", "u1")])
THIN = (
    300  # rounds. A class with no more than these is known to 6% at best, and all its rounds are remembered.
)
BOOKS_FOR_EACH_KEPT = 100  # a class is sure of a hundredth of the books, if it came that often
_OFF_A_TENTH = 1e-5  # tenths: above the error of a float, and below any pay that a file can hold

# How long to play, in ordinary rounds, unless the user says.
RTP_MARGIN = 0.0015  # at 95%. Two modes then differ by well under the half point that Stake Engine allows.
_UNSEEN_MARGIN = RTP_MARGIN / 5  # the most that a pay which has not come may add to the RTP
_WORK_TO_FIND_THE_CAP = 100_000_000  # five times the longest odds that Stake Engine allows it
_MOST_WORK = 1_000_000_000
_MOST_WORK_ON_THE_PLAIN_ENGINE = 2_000_000

WinKind = tuple[str, int]  # a payer and a count


class _Batch(NamedTuple):
    rounds: NDArray[Any]
    counts: NDArray[np.intp]  # by class
    totals: Totals
    wins: dict[WinKind, tuple[int, int]]  # how often each came, and the first row that has it
    between_tenths: int | None  # the first round that pays so, if any does


def classed_rounds(table: SummaryTable, bonuses: tuple[str, ...]) -> NDArray[Any]:
    """Returns each row's round, win and class."""
    rounds = np.empty(len(table.rows), ROUND)
    rounds["round"] = table.rows["round"]
    rounds["win"] = table.rows["win"]
    _, doublings = np.frexp(np.rint(rounds["win"] * 10))
    sizes = np.where(table.rows["capped"], _SIZES - 1, np.minimum(doublings, _SIZES - 2))
    rounds["class"] = 2 * sizes + has_any(table, bonuses)
    return rounds


def _batch_of(table: SummaryTable, cost: float, bonuses: tuple[str, ...]) -> _Batch:
    rounds = classed_rounds(table, bonuses)
    tenths = rounds["win"] * 10
    is_between = np.abs(tenths - np.rint(tenths)) > _OFF_A_TENTH
    first_between = int(rounds["round"][is_between][0]) if is_between.any() else None
    counts = np.bincount(rounds["class"], minlength=CLASSES)
    return _Batch(rounds, counts, totals_of(table, cost, bonuses), _wins_in(table), first_between)


def _wins_in(table: SummaryTable) -> dict[WinKind, tuple[int, int]]:
    wins = table.wins[table.wins["part"] != Part.PICK_BONUS]
    stride = int(wins["count"].max(initial=0)) + 1
    kinds = wins["symbol"] * stride + wins["count"]
    hits = np.bincount(kinds)
    first_rows = np.full(len(hits), len(table.rows), wins["row"].dtype)
    np.minimum.at(first_rows, kinds, wins["row"])
    return {
        (table.symbols[kind // stride], kind % stride): (int(hits[kind]), int(first_rows[kind]))
        for kind in np.flatnonzero(hits).tolist()
    }


@dataclass
class Census:
    """All the rounds that were played, as counts, and those of them that may become books."""

    books: int  # how many are wanted
    totals: Totals
    counts: NDArray[np.intp] = field(default_factory=lambda: np.zeros(CLASSES, np.intp))
    hits: Counter[WinKind] = field(default_factory=Counter)
    first_with: dict[WinKind, NDArray[Any]] = field(default_factory=dict)  # each an array of one round
    members: dict[int, NDArray[Any]] = field(default_factory=dict)  # the first rounds of each class
    _earliest: list[NDArray[Any]] = field(default_factory=list)

    @property
    def capped_rounds(self) -> int:
        return int(self.counts[-2:].sum())

    @property
    def margin(self) -> float:
        """Returns half the RTP's 95% interval, as far as the rounds that came can tell it."""
        return DEVIATIONS_AT_95 * self.totals.rtp.error

    @property
    def earliest(self) -> NDArray[Any]:
        """Returns the first rounds that were played, as many as there are to be books."""
        return np.concatenate(self._earliest)

    def add(self, batch: _Batch) -> None:
        if self.totals.rounds < self.books:
            self._earliest.append(batch.rounds[: self.books - self.totals.rounds].copy())
        room = max(THIN, self.books // BOOKS_FOR_EACH_KEPT) - self.counts
        for wanted in np.flatnonzero((room > 0) & (batch.counts > 0)).tolist():
            new = batch.rounds[np.flatnonzero(batch.rounds["class"] == wanted)[: room[wanted]]]
            self.members[wanted] = np.concatenate([self.members.get(wanted, new[:0]), new])
        for kind, (hits, row) in batch.wins.items():
            self.hits[kind] += hits
            self.first_with.setdefault(kind, batch.rounds[[row]])
        self.counts += batch.counts
        self.totals.add(batch.totals)


def boards_change(game: Game) -> bool:
    """Tells whether a board can change after it lands.

    A rare pay then has ways to come that no choice of stops can force.
    """
    return game.tumble or bool(game.rules)


def take_census(engine: Engine, books: int, scope: Scope, show: Callable[[float], None]) -> Census:
    """Plays `scope.rounds` rounds, or else as many as make the RTP sure."""
    game = engine.game
    cost = float(engine.mode.cost)
    most_work = _MOST_WORK if runs_on_kernel(game) else _MOST_WORK_ON_THE_PLAIN_ENGINE
    rounds = max(books, scope.rounds or int(most_work / work_a_round(cost)))
    census = Census(books, Totals(cost))
    awaited = [prize for prize in listed_prizes(game) if prize.kind == "pay"] if boards_change(game) else []
    digest = partial(_batch_of, cost=cost, bonuses=bonuses_of(game))
    with closing(
        simulate(engine, range(rounds), scope.jobs, digest, every_row=True, tell=scope.tell)
    ) as batches:
        for batch in batches:
            if batch.between_tenths is not None:
                raise between_tenths(game, engine.play(batch.between_tenths))
            census.add(batch)
            show(census.totals.rounds)
            if not scope.rounds and _is_enough(census, engine.cap, awaited):
                break
    return census


def _is_enough(census: Census, cap: Number | None, awaited: list[Prize]) -> bool:
    """Tells whether the census can stop.

    `awaited` are the pays that must either have come, or be shown too rare to matter.
    """
    totals = census.totals
    seeks_the_cap = cap and not census.capped_rounds and totals.work < _WORK_TO_FIND_THE_CAP
    if (
        seeks_the_cap
        or not totals.has_seen_enough
        or totals.rounds < census.books
        or census.margin > RTP_MARGIN
    ):
        return False
    unseen = [
        prize for prize in awaited if not any(census.hits[prize.owner, count] for count in prize.counts)
    ]
    largest = max((min(prize.value, cap or prize.value) for prize in unseen), default=0)
    return unseen_win(float(largest), 0, totals.rounds) / totals.cost <= _UNSEEN_MARGIN
