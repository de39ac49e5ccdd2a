"""Whether a mode's books and its weights name the same rounds, each once."""

from typing import NamedTuple

import numpy as np

from slotviz.books.files.index import BookIndex
from slotviz.books.files.weights import Weights
from slotviz.words import counted, some_of


class WeightsCheck(NamedTuple):
    faults: list[str]  # any of which makes a weighted figure wrong
    warnings: list[str]
    unbooked_weight: float = 0  # the share of the weight whose rounds have no book


def check_weights(index: BookIndex, weights: Weights | None) -> WeightsCheck:
    ids = np.concatenate([np.array([name.encode() for name in block.ids]) for block in index.blocks()])
    distinct, uses = np.unique(ids, return_counts=True)
    faults = [index.problem] if index.problem else []
    repeats = []
    if len(twice := distinct[uses > 1]):
        repeats.append(f"{index.path}: more than one book has {_named(twice)}. --round opens the first.")
    if not weights:
        return WeightsCheck(faults, repeats)
    faults += (f"{repeat} Only that one is given weight; remove the others." for repeat in repeats)
    if len(unlisted := np.setdiff1d(distinct, weights.ids, assume_unique=True)):
        books = counted(len(unlisted), "book")
        faults.append(f"{weights.path}: has no row for {books}, with {_named(unlisted)}. Export it again.")
    unbooked = ~np.isin(weights.ids, distinct, assume_unique=True)
    share = float(weights.weights[unbooked].sum() / weights.weights.sum())
    if unbooked.any():
        faults.append(
            f"{weights.path}: {100 * share:.4g}% of the weight has no book: {counted(int(unbooked.sum()), 'row')}, "
            f"with {_named(weights.ids[unbooked])}. Export the books again."
        )
    return WeightsCheck(faults, [], share)


def _named(ids: np.typing.NDArray[np.bytes_]) -> str:
    names = some_of([name.decode() for name in ids[:5]], len(ids))
    return f"the ids {names}" if len(ids) > 1 else f"the id {names}"
