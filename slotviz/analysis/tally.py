"""Adds up what `stats` reports, table by table and in constant memory."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from slotviz.analysis.options import option_sums
from slotviz.analysis.totals import USUAL_BONUSES, Totals, bonuses_of, totals_of, weight_of
from slotviz.rounds.summary import (
    EVENT_NAMES,
    FEATURES,
    WORD_BITS,
    Part,
    SummaryTable,
)
from slotviz.sources import GameSource, Source

WIN_EDGES = (1, 2, 5, 10, 20, 50, 100, 500, 1000)
WIN_BARS = ("0", "under 1", *(f"{low}–{high}" for low, high in pairwise(WIN_EDGES)), f"{WIN_EDGES[-1]}+")
CHAIN_BARS = (*map(str, range(10)), "10+")


@dataclass
class Tally:
    totals: Totals = field(default_factory=Totals)  # at a cost of one bet
    sums: defaultdict[Any, float] = field(default_factory=lambda: defaultdict(float))  # each weighted
    examples: dict[tuple[str, int], int | str] = field(default_factory=dict)  # a round for each bar
    largest: tuple[float, int | str | None] = (0.0, None)

    @property
    def rounds(self) -> int:
        return self.totals.rounds

    def add(self, later: "Tally") -> None:
        self.totals.add(later.totals)
        for key, value in later.sums.items():
            self.sums[key] += value
        self.examples = later.examples | self.examples
        self.largest = max(self.largest, later.largest, key=lambda pair: pair[0])


class Watchlist(NamedTuple):
    """What a tally counts that only the game can name."""

    bonuses: tuple[str, ...] = USUAL_BONUSES  # the events and features that open one
    offers: tuple[tuple[str, ...], ...] = ()  # the options of each


def watchlist_of(source: Source) -> Watchlist:
    if not isinstance(source, GameSource):
        return Watchlist(bonuses_of(source.paytable))
    offers = tuple(rule.options for rule in source.game.program.rules if rule.options)
    return Watchlist(bonuses_of(source.game), offers)


def tally_of(table: SummaryTable, watchlist: Watchlist) -> Tally:
    rows = table.rows
    win = np.ascontiguousarray(rows["win"])
    sums: dict[Any, Any] = {}
    for options in watchlist.offers:
        sums |= option_sums(table, options)
    tally = Tally(
        totals_of(table, 1, watchlist.bonuses),
        defaultdict(float, sums | _paid_sums(table) | _feature_sums(table)),
    )

    can_be_dealt = np.ones(len(rows), bool) if table.weights is None else table.weights > 0
    sizes = (win > 0).view(np.int8)
    for edge in WIN_EDGES:
        sizes = sizes + (win >= edge).view(np.int8)
    chains = np.minimum(rows["tumbles"], len(CHAIN_BARS) - 1).astype(np.int8)
    for chart, bars in (("win_sizes", sizes), ("chain_lengths", chains)):
        for bar in range(int(bars.max(initial=0)) + 1):
            chosen = (bars == bar) & can_be_dealt
            if weight := weight_of(chosen, table.weights):
                tally.sums[chart, bar] = weight
                tally.examples[chart, bar] = table.id_of(int(chosen.argmax()))
        if rounds_with_no_row := table.played - len(rows):
            tally.sums[chart, 0] += rounds_with_no_row
            tally.examples[chart, 0] = _first_round_with_no_row(table)
    if can_be_dealt.any():
        row = int(np.where(can_be_dealt, win, -1).argmax())
        tally.largest = float(win[row]), table.id_of(row)
    return tally


def _paid_sums(table: SummaryTable) -> dict[tuple[str, str], float]:
    """What each symbol has paid, and each part of the game."""
    wins = table.wins
    amounts = wins["amount"]
    if table.weights is not None:
        amounts = amounts * table.weights[wins["row"]]
    bins = wins["symbol"] * len(Part) + wins["part"]
    paid = np.bincount(bins, amounts, len(table.symbols) * len(Part)).reshape(-1, len(Part))
    sums = {("symbol", name): amount for name, amount in zip(table.symbols, paid.sum(axis=1), strict=True)}
    for part, amount in zip(Part, paid.sum(axis=0), strict=True):
        sums["part", part.name.lower()] = amount
    return sums


def _feature_sums(table: SummaryTable) -> dict[tuple[str, str], float]:
    """The weight of the rounds that have each feature."""
    is_of_a_game = table.ids is None
    own_rules = table.events[len(EVENT_NAMES) :] if is_of_a_game else ()
    names_by_column = {
        "events": table.events[:WORD_BITS],
        "more_events": table.events[WORD_BITS : 2 * WORD_BITS],
    }
    sums = {}
    for column, names in names_by_column.items():
        if not names:
            continue
        events = np.ascontiguousarray(table.rows[column])
        seen = int(np.bitwise_or.reduce(events))
        for place, name in enumerate(names):
            bit = 1 << place
            if seen & bit and (name in FEATURES or name in own_rules):
                sums["feature", name] = weight_of((events & bit) != 0, table.weights)
    return sums


def _first_round_with_no_row(table: SummaryTable) -> int:
    numbers = table.rows["round"]

    def rounds_skipped_before(row: int) -> int:
        return int(numbers[row]) - table.first - row

    return table.first + bisect_right(range(len(numbers)), 0, key=rounds_skipped_before)
