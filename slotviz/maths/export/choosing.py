"""Which of a mode's rounds become books, and how much each weighs.

Far more rounds are played than are kept. They are sorted into classes, by the size of their win and by whether they
have a bonus. The books are the first rounds played, and the first few of every class however late those come. A class
weighs as much as it came up, so a rare round is there without being any likelier than in the game.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.scan import Scope
from slotviz.analysis.simulate import runs_on_kernel, simulate
from slotviz.analysis.stats import bonuses_of, has_any
from slotviz.engine.python.play import Engine
from slotviz.maths.export.tenths import between_tenths
from slotviz.maths.totals import Totals, totals_of, work_a_round
from slotviz.rounds.summary import SummaryTable

FEWEST_BOOKS = 100  # so that every class has room for one
_BOOKS_FOR_EACH_KEPT = 100  # a class is sure of a hundredth of the books, if it came that often
_FEWEST_KEPT = 4  # of a class, so that its weights have smaller and larger wins to lean towards
_SIZES = 48  # no win; then each doubling from a tenth of the bet; and last the cap
_CLASSES = 2 * _SIZES  # with a bonus and without
_CHOSEN = np.dtype([("round", "i8"), ("win", "f8"), ("class", "u1")])
_OFF_A_TENTH = 1e-5  # tenths: above the error of a float, and below any pay that a file can hold

# How long to play, in ordinary rounds, unless the user says.
_RTP_MARGIN = 0.0015  # at 95%. Two modes then differ by well under the half point that Stake Engine allows.
_WORK_TO_FIND_THE_CAP = 100_000_000  # five times the longest odds that Stake Engine allows it
_MOST_WORK = 1_000_000_000
_MOST_WORK_ON_THE_PLAIN_ENGINE = 2_000_000

_TOTAL_WEIGHT = 10**15  # whole weights are then exact to any purpose, and still add up exactly as floats
_STEEPEST_TILT = 8.0  # a class's largest win then weighs some hundreds of times its smallest
_HALVINGS = 45  # of the range that holds the tilt, which leaves the RTP right to twelve places


class _Batch(NamedTuple):
    rounds: NDArray[Any]
    counts: NDArray[np.intp]  # by class
    totals: Totals
    between_tenths: int | None  # the first round that pays so, if any does


def _batch_of(table: SummaryTable, cost: float, bonuses: tuple[str, ...]) -> _Batch:
    rounds = np.empty(len(table.rows), _CHOSEN)
    rounds["round"] = table.rows["round"]
    rounds["win"] = table.rows["win"]
    tenths = rounds["win"] * 10
    _, doublings = np.frexp(np.rint(tenths))
    sizes = np.where(table.rows["capped"], _SIZES - 1, np.minimum(doublings, _SIZES - 2))
    classes = 2 * sizes + has_any(table, bonuses)
    rounds["class"] = classes
    is_between = np.abs(tenths - np.rint(tenths)) > _OFF_A_TENTH
    counts = np.bincount(classes, minlength=_CLASSES)
    first_between = int(rounds["round"][is_between][0]) if is_between.any() else None
    return _Batch(rounds, counts, totals_of(table, cost, bonuses), first_between)


@dataclass
class Census:
    """All the rounds that were played, as counts, and those of them that may become books."""

    books: int  # how many are wanted
    totals: Totals
    counts: NDArray[np.intp] = field(default_factory=lambda: np.zeros(_CLASSES, np.intp))
    _earliest: list[NDArray[Any]] = field(default_factory=list)
    _first_of_classes: list[NDArray[Any]] = field(default_factory=list)
    _places_in_classes: list[NDArray[np.intp]] = field(default_factory=list)  # of each of those

    @property
    def capped_rounds(self) -> int:
        return int(self.counts[-2:].sum())

    def add(self, batch: _Batch) -> None:
        if self.totals.rounds < self.books:
            self._earliest.append(batch.rounds[: self.books - self.totals.rounds])
        room = max(_FEWEST_KEPT, self.books // _BOOKS_FOR_EACH_KEPT) - self.counts
        for wanted in np.flatnonzero((room > 0) & (batch.counts > 0)):
            members = np.flatnonzero(batch.rounds["class"] == wanted)[: room[wanted]]
            self._first_of_classes.append(batch.rounds[members])
            self._places_in_classes.append(self.counts[wanted] + np.arange(len(members)))
        self.counts += batch.counts
        self.totals.add(batch.totals)

    def chosen(self) -> NDArray[Any]:
        """In round order."""
        by_place = np.argsort(np.concatenate(self._places_in_classes), kind="stable")
        reserved = np.concatenate(self._first_of_classes)[by_place[: self.books]]
        earliest = np.concatenate(self._earliest)
        others = earliest[~np.isin(earliest["round"], reserved["round"], kind="sort")]
        chosen = np.concatenate([reserved, others[: self.books - len(reserved)]])
        return np.asarray(chosen[np.argsort(chosen["round"])])


def take_census(engine: Engine, books: int, scope: Scope, show: Callable[[float], None]) -> Census:
    """Of `scope.rounds` rounds, or else of as many as make the RTP sure."""
    game = engine.game
    cost = float(engine.mode.cost)
    most_work = _MOST_WORK if runs_on_kernel(game) else _MOST_WORK_ON_THE_PLAIN_ENGINE
    rounds = max(books, scope.rounds or int(most_work / work_a_round(cost)))
    census = Census(books, Totals(cost))
    digest = partial(_batch_of, cost=cost, bonuses=bonuses_of(game))
    with closing(
        simulate(engine, range(rounds), scope.jobs, digest, every_row=True, tell=scope.tell)
    ) as batches:
        for batch in batches:
            if batch.between_tenths is not None:
                raise between_tenths(game, engine.play(batch.between_tenths))
            census.add(batch)
            show(census.totals.rounds)
            if not scope.rounds and _is_enough(census, has_a_cap=engine.cap is not None):
                break
    return census


def _is_enough(census: Census, has_a_cap: bool) -> bool:
    totals = census.totals
    seeks_the_cap = has_a_cap and not census.capped_rounds and totals.work < _WORK_TO_FIND_THE_CAP
    is_sure = totals.has_seen_enough and totals.rtp.margin <= _RTP_MARGIN
    return is_sure and not seeks_the_cap and totals.rounds >= census.books


def weights_for(chosen: NDArray[Any], counts: NDArray[np.intp], mean_win: float) -> NDArray[np.int64]:
    """Each class keeps its share. Within each, the weights lean a little, so that the mean win is the one given."""
    classes = chosen["class"].astype(np.intp)
    wins = chosen["win"]
    class_means = np.bincount(classes, wins, _CLASSES) / np.maximum(
        1, np.bincount(classes, minlength=_CLASSES)
    )
    excess = np.divide(wins, class_means[classes], out=np.ones(len(wins)), where=wins > 0) - 1
    class_shares = counts / counts.sum()

    def shares_at(tilt: float) -> NDArray[np.float64]:
        leaning = np.exp(tilt * excess)
        return np.asarray(class_shares[classes] * leaning / np.bincount(classes, leaning, _CLASSES)[classes])

    low = -_STEEPEST_TILT
    high = _STEEPEST_TILT
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        if (shares_at(middle) * wins).sum() < mean_win:
            low = middle
        else:
            high = middle
    return np.asarray(np.maximum(1, np.rint(shares_at(low) * _TOTAL_WEIGHT)), np.int64)
