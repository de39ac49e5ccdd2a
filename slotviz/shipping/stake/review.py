"""The five rounds of each mode that Stake Engine's reviewers replay."""

from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlencode

import numpy as np

from slotviz.analysis.scan import Scope, scan
from slotviz.analysis.totals import bonuses_of, has_any
from slotviz.rounds.summary import SummaryTable
from slotviz.shipping.stake.odds import Odds
from slotviz.sources import Address
from slotviz.sources.books import BookSource

_BIG_WIN_RANK = 0.999  # of the wins: a player sees one this large now and then, and it is short of the cap
_ONE_UNIT = 1_000_000  # of a currency, as the server counts money


class ReviewRound(NamedTuple):
    kind: str
    round: int | None = None
    win: float | None = None
    replay: str = ""  # what follows the game's own address
    note: str = ""


def review_rounds(source: BookSource, mode: str, odds: Odds, jobs: int) -> list[ReviewRound]:
    def chosen(kind: str, row: int | None, if_none: str) -> ReviewRound:
        if row is None:
            return ReviewRound(kind, note=if_none)
        book_id = int(odds.ids[row])
        replay = {
            "replay": "true",
            "game": source.info.game_id,
            "version": 1,
            "mode": mode,
            "event": book_id,
            "amount": _ONE_UNIT,
        }
        return ReviewRound(kind, book_id, float(odds.wins[row]), f"?{urlencode(replay)}")

    ordinary = _win_at(odds, 0.5)
    big = _win_at(odds, _BIG_WIN_RANK)
    cap = chosen("cap", len(odds.ids) - 1 if odds.top_win else None, "No book wins.")
    if 0 < odds.top_win < odds.max_win:
        cap = cap._replace(note=f"This is the top win. No book reaches the stated {odds.max_win:,g}×.")
    return [
        chosen("loss", 0 if odds.wins[0] == 0 else None, "Every book wins."),
        chosen("ordinary win", ordinary, "No book wins less than the top win."),
        chosen(
            "big win",
            None if big == ordinary else big,
            "No book lies between the ordinary win and the top win.",
        ),
        cap,
        chosen(
            "bonus trigger",
            _first_bonus(source, mode, odds, jobs),
            "No book has an event known to start a bonus.",
        ),
    ]


def _win_at(odds: Odds, rank: float) -> int | None:
    """Returns the row at this rank by chance, among the wins below the top one."""
    rows = np.flatnonzero((odds.wins > 0) & (odds.wins < odds.top_win))
    if not len(rows):
        return None
    ranks = np.cumsum(odds.chances[rows])
    return int(rows[np.searchsorted(ranks, rank * ranks[-1])])


def _first_bonus(source: BookSource, mode: str, odds: Odds, jobs: int) -> int | None:
    """Returns the row of the first book with a bonus. A book of weight 0 does not count."""
    names = bonuses_of(source.paytable)

    def ids_with_a_bonus(table: SummaryTable) -> list[int | str]:
        has_one = has_any(table, names) | (table.rows["free_spins"] > 0)
        return [table.id_of(int(row)) for row in np.flatnonzero(has_one)]

    with closing(scan(source, Scope(Address(mode), jobs=jobs), ids_with_a_bonus, every_row=False)) as tables:
        for ids in tables:
            rows = np.flatnonzero(np.isin(odds.ids, [name for name in ids if isinstance(name, int)]))
            if len(rows):
                return int(rows[odds.ids[rows].argmin()])
    return None
