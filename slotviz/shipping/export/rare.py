"""Making sure that every listed prize has a book and its true odds, however rare it is.

A prize that the census has seen often gets one of those rounds. Any other is forced. Where a forced prize matters to
the RTP, its forced rounds take the place of the few that the census had in the thin classes.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.totals import Estimate
from slotviz.engine.python.play import Engine
from slotviz.game.prizes import Prize, listed_prizes
from slotviz.rounds.summary import rule_as_payer
from slotviz.shipping.export.census import THIN, Census, WinKind, boards_change
from slotviz.shipping.export.forcing import Forced, ForcedRound, Forcer
from slotviz.shipping.export.levers import StopsLever
from slotviz.shipping.export.steering import Steer, replay

_FEWEST_SCOUTS = 3  # that must have a prize for it to count as common
_COMMON_DRAW = 0.02  # of its table's weight
_MATTERS = 0.25  # of the RTP's margin. A prize whose luck moves the RTP by less is left to the census.


class Book(NamedTuple):
    """A round that must become a book."""

    round: int
    win: float
    round_class: int
    steer: Steer | None = None
    brings: str = ""  # the title of the prize that it was forced for


@dataclass
class RarePrizes:
    """What the census says of a mode, once it has been corrected for the rare prizes."""

    class_shares: NDArray[np.float64]
    win: float  # the mean, in bets
    variance: float  # of that mean
    books: list[Book] = field(default_factory=list)
    odds: dict[Prize, float] = field(
        default_factory=dict
    )  # how often each comes in a round, where that is known
    never_came: list[Prize] = field(default_factory=list)
    # Those whose odds are known only of the boards that land so. Tumbles or rules may bring them more often.
    at_least: list[Prize] = field(default_factory=list)

    def rtp(self, cost: float) -> Estimate:
        return Estimate(
            self.win / float(self.class_shares.sum()) / cost, math.sqrt(max(0, self.variance)) / cost
        )


def account_for_prizes(engine: Engine, census: Census, show: Callable[[float], None]) -> RarePrizes:
    accountant = _Accountant(engine, census)
    for done, prize in enumerate(accountant.prizes):
        show(done / len(accountant.prizes))
        accountant.account_for(prize)
    return accountant.result


def _book_of(row: Any) -> Book:
    return Book(int(row["round"]), float(row["win"]), int(row["class"]))


class _Accountant:
    def __init__(self, engine: Engine, census: Census) -> None:
        self.engine = engine
        self.census = census
        self.forcer = Forcer(engine, census)
        self.prizes = sorted(listed_prizes(engine.game), key=lambda prize: -prize.value)
        totals = census.totals
        self.result = RarePrizes(
            census.counts / totals.rounds, totals.mean_win, (totals.rtp.error * totals.cost) ** 2
        )
        self.replaced: dict[Prize, set[int]] = {}  # the classes in which forced rounds stand for each prize
        self.removed: set[int] = set()  # the census's rounds that they replace

    def account_for(self, prize: Prize) -> None:
        kinds = self._kinds_of_win(prize)
        hits = sum(self.census.hits[kind] for kind in kinds)
        seen = self._first_in_census(kinds) if hits else self._first_among_scouts(prize)
        if hits:
            self.result.odds[prize] = hits / self.census.totals.rounds
        forced = None
        if not (self._is_well_measured(prize, hits) if hits else self._is_common(prize)):
            forced = self.forcer.force(prize, list(self.replaced))
        is_lower_bound = forced and isinstance(forced.lever, StopsLever) and boards_change(self.engine.game)
        if is_lower_bound and seen:
            forced = None  # the census has counted every way in which it comes
        elif is_lower_bound:
            self.result.at_least.append(prize)
        if forced:
            self._add_forced(prize, forced, seen if hits else None)
        elif seen:
            self.result.books.append(seen)
        else:
            self.result.never_came.append(prize)

    def _kinds_of_win(self, prize: Prize) -> list[WinKind]:
        """Lists the census's counts that are of this prize alone."""
        if prize.kind == "pay":
            return [(prize.owner, count) for count in prize.counts]
        namesakes = [rule for rule in self.engine.game.program.rules if rule.name == prize.owner]
        payments = [
            action for rule in namesakes for action in rule.actions if action.verb in ("pay", "collect")
        ]
        if prize.kind != "rule pay" or len(payments) > 1:
            return []
        of_the_rule = [kind for kind in self.census.hits if kind[0] == rule_as_payer(prize.owner)]
        return [kind for kind in of_the_rule if not prize.counts or kind[1] in prize.counts]

    def _first_in_census(self, kinds: list[WinKind]) -> Book:
        return min(
            _book_of(self.census.first_with[kind][0]) for kind in kinds if kind in self.census.first_with
        )

    def _first_among_scouts(self, prize: Prize) -> Book | None:
        for round_class, scouts in self.forcer.scouts.items():
            for row, scout in zip(self.census.members[round_class], scouts, strict=False):
                if scout.times_of(prize):
                    return _book_of(row)
        return None

    def _matters(self, error_of_the_mean: float) -> bool:
        return error_of_the_mean / self.census.totals.cost > _MATTERS * self.census.margin

    def _is_well_measured(self, prize: Prize, hits: int) -> bool:
        most = min(prize.value, self.engine.cap or prize.value)
        return hits > THIN or not self._matters(float(most) * math.sqrt(hits) / self.census.totals.rounds)

    def _is_common(self, prize: Prize) -> bool:
        """Tells whether a prize is so common that the books will have it at about its odds by themselves."""
        scouts = (scout for of_a_class in self.forcer.scouts.values() for scout in of_a_class)
        having = [scout for scout in scouts if scout.times_of(prize)]
        return len(having) >= _FEWEST_SCOUTS and not self._is_rare_in_its_table(prize)

    @staticmethod
    def _is_rare_in_its_table(prize: Prize) -> bool:
        """Tells whether a prize is seldom drawn from its table.

        A value that is seldom drawn is common among the large wins only because it makes them.
        """
        for table in filter(None, prize.tables):
            own_weight = sum(weight for value, weight in table if value == prize.value)
            if own_weight >= _COMMON_DRAW * sum(weight for _, weight in table):
                return False
        return bool(prize.tables)

    def _add_forced(self, prize: Prize, forced: Forced, seen: Book | None) -> None:
        """Takes in the forced rounds of one prize.

        `seen` is a round of the census with the prize, where the census has counted those.
        """
        thin = [sample for sample in forced.samples if forced.is_thin(sample)]
        at_home = [sample for sample in forced.samples if self.result.class_shares[sample.round_class]]
        should_replace = self._is_better_than_census(forced, thin)
        if should_replace or not seen:
            self.result.odds[prize], _ = forced.total(lambda sample: sample.times)
        if should_replace:
            self._replace(prize, forced, thin)
        elif seen:
            self.result.books.append(seen)
        elif at_home:
            self._keep(prize, forced, at_home)
        else:
            self._replace(prize, forced, thin)

    def _is_better_than_census(self, forced: Forced, thin: list[ForcedRound]) -> bool:
        """Tells whether the prize's part in the thin classes matters, and forcing has measured it more closely."""
        squares = sum(forced.share_of(sample) * sample.win**2 for sample in thin)
        census_error = math.sqrt(squares / self.census.totals.rounds)
        _, own_error = forced.total(lambda sample: sample.win * forced.is_thin(sample))
        return self._matters(census_error) and own_error < census_error

    def _keep(self, prize: Prize, forced: Forced, samples: list[ForcedRound]) -> None:
        """Makes a book of the sample that adds most to the RTP."""
        best = max(samples, key=lambda sample: forced.share_of(sample) * sample.win)
        self.result.books.append(Book(best.round, best.win, best.round_class, best.steer, prize.title))

    def _replace(self, prize: Prize, forced: Forced, samples: list[ForcedRound]) -> None:
        result = self.result
        classes = {sample.round_class for sample in samples}
        self._keep(prize, forced, samples)
        for round_class in sorted(classes):
            if not self._has_a_book(round_class):
                self._keep(prize, forced, [sample for sample in samples if sample.round_class == round_class])
            self._remove_from_census(prize, forced, round_class)

        def counts(sample: ForcedRound) -> bool:
            is_counted_already = any(sample.round_class in self.replaced[other] for other in sample.others)
            return sample.round_class in classes and not is_counted_already

        for sample in filter(counts, samples):
            result.class_shares[sample.round_class] += forced.share_of(sample)
        win, error = forced.total(lambda sample: sample.win * counts(sample))
        result.win += win
        result.variance += error**2
        self.replaced[prize] = classes

    def _has_a_book(self, round_class: int) -> bool:
        return round_class in self.census.members or any(
            book.round_class == round_class for book in self.result.books
        )

    def _remove_from_census(self, prize: Prize, forced: Forced, round_class: int) -> None:
        rounds = self.census.totals.rounds
        for book in map(_book_of, self.census.members.get(round_class, ())):
            if book.round in self.removed:
                continue
            played = replay(self.engine, book.round)
            if played.times_of(prize) and forced.lever.likelihood(played.watcher):
                self.removed.add(book.round)
                shares = self.result.class_shares
                shares[round_class] = max(0, shares[round_class] - 1 / rounds)
                self.result.win -= book.win / rounds
                self.result.variance -= (book.win / rounds) ** 2
