"""Causes of refusal that studios report, and that no official source confirms."""

from collections.abc import Iterator
from pathlib import Path

from slotviz.shipping.stake.odds import Odds
from slotviz.shipping.stake.upload import ListedMode

_LARGEST_BOOKS = 3.1e9  # bytes
# A player who meets one book once in 20 rounds sees it several times in a short session.
_MOST_SHARE_OF_A_BOOK = 1 / 20
# In a small set of books every one has a large share, and the limit on the number of books reports that.
_LEAST_EXCESS = 1.5  # times the share that a book would have if all weighed the same


def reported_causes(folder: Path, mode: ListedMode, odds: Odds | None) -> Iterator[str]:
    if "buy" in mode.name.casefold():
        yield f"Mode {mode.name} has 'buy' in its name, for which Stake.us has refused games. Rename the mode."
    books = folder / mode.events
    if odds and books.is_file() and books.stat().st_size > _LARGEST_BOOKS:
        yield f"The books of mode {mode.name} are over 3.1 GB, for which uploads have been refused. Export fewer."
    if odds:
        row = int(odds.chances.argmax())
        share = float(odds.chances[row])
        if share > max(_MOST_SHARE_OF_A_BOOK, _LEAST_EXCESS / len(odds.ids)):
            yield (
                f"In mode {mode.name}, book {odds.ids[row]} is {share:.0%} of all rounds, so players would see it "
                "again and again. Spread its weight over more books."
            )
