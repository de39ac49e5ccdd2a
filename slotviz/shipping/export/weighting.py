"""Which rounds become books, and how much each weighs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.shipping.export.census import BOOKS_FOR_EACH_KEPT, CLASSES, ROUND, Census
from slotviz.shipping.export.rare import Book

FEWEST_BOOKS = 100  # so that every class has room for one
_FEWEST_KEPT = 4  # of a class, so that its weights have smaller and larger wins to lean towards
_TOTAL_WEIGHT = 10**15  # whole weights are then exact to any purpose, and still add up exactly as floats
_STEEPEST_TILT = 8.0  # a class's largest win then weighs some hundreds of times its smallest
_HALVINGS = 45  # of the range that holds the tilt, which leaves the RTP right to twelve places
_FITTINGS = 4  # of the prizes' odds and then the RTP. Each upsets the other less than the last time.
_PASSES = 25  # over the prizes, in one fitting

Floats = NDArray[np.float64]


class Selection(NamedTuple):
    rounds: NDArray[Any]  # in round order, and then the forced ones
    forced: dict[int, Book]  # by the book's id


class PrizeInBooks(NamedTuple):
    """The books that have one prize, how often each has it, and how often a round should."""

    ids: NDArray[np.intp]
    times: NDArray[np.intp]
    odds: float


class TooFewBooks(Exception):
    def __init__(self, needed: int) -> None:
        self.needed = needed


def select_books(census: Census, required: Sequence[Book]) -> Selection:
    """Takes a book for each prize and each class, then more of each class, and then the first rounds played."""
    forced = list({(book.round, book.steer): book for book in required if book.steer}.values())
    witnesses = np.array([book[:3] for book in required if not book.steer], ROUND)
    members = list(census.members.values())
    needed = _without_repeats(np.concatenate([witnesses, *(rounds[:1] for rounds in members)]))
    room = census.books - len(forced)
    if len(needed) > room:
        raise TooFewBooks(len(needed) + len(forced))
    kept = [rounds[: max(_FEWEST_KEPT, census.books // BOOKS_FOR_EACH_KEPT)] for rounds in members]
    places = np.concatenate([np.arange(len(rounds)) for rounds in kept])
    class_by_class = np.concatenate(kept)[np.argsort(places, kind="stable")]
    natural = _without_repeats(np.concatenate([needed, class_by_class, census.earliest]))[:room]
    rounds = np.concatenate([np.sort(natural, order="round"), np.array([book[:3] for book in forced], ROUND)])
    return Selection(rounds, dict(enumerate(forced, len(natural))))


def _without_repeats(rounds: NDArray[Any]) -> NDArray[Any]:
    _, firsts = np.unique(rounds["round"], return_index=True)
    return rounds[np.sort(firsts)]


def weights_for(
    rounds: NDArray[Any], class_shares: Floats, prizes: Sequence[PrizeInBooks], mean_win: float
) -> NDArray[np.int64]:
    """Returns the books' weights.

    Each class keeps its share. Within the classes, the weights give the prizes their odds and the mean win.
    """
    classes = rounds["class"].astype(np.intp)
    wins = rounds["win"]
    class_shares = class_shares / class_shares.sum()
    class_means = np.bincount(classes, wins, CLASSES) / np.maximum(1, np.bincount(classes, minlength=CLASSES))
    excess = np.divide(wins, class_means[classes], out=np.ones(len(wins)), where=wins > 0) - 1

    def by_class(weights: Floats) -> Floats:
        """Scales the weights so that each class has its share."""
        sums = np.bincount(classes, weights, CLASSES)[classes]
        return np.asarray(
            np.divide(class_shares[classes] * weights, sums, out=np.zeros(len(sums)), where=sums > 0)
        )

    def tilted(shares: Floats) -> Floats:
        low = -_STEEPEST_TILT
        high = _STEEPEST_TILT
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            if by_class(shares * np.exp(middle * excess)) @ wins < mean_win:
                low = middle
            else:
                high = middle
        return by_class(shares * np.exp(low * excess))

    shares = by_class(np.ones(len(rounds)))
    for _ in range(_FITTINGS if prizes else 1):
        for _ in range(_PASSES if prizes else 0):
            for prize in prizes:
                if odds := shares[prize.ids] @ prize.times:
                    shares[prize.ids] *= prize.odds / odds
            shares = by_class(shares)
        shares = tilted(shares)
    return np.asarray(np.maximum(1, np.rint(shares * _TOTAL_WEIGHT)), np.int64)
