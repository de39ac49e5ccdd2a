"""Rounds that match a query, and the step in each that matters."""

import math
from bisect import bisect_left
from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number
from slotviz.analysis.facts import RoundFacts
from slotviz.analysis.query import Query, parse_query
from slotviz.analysis.scan import Scope, scan
from slotviz.analysis.table import EVENT_NAMES, FEATURES, Table, spelled, summarise
from slotviz.errors import SlotvizError
from slotviz.sources import Address, Source
from slotviz.sources.books import BookSource
from slotviz.theme.load import Theme, load_theme
from slotviz.timeline.timeline import Outline

USUAL_ROUNDS = 1_000_000


class Match(NamedTuple):
    round: int | str
    win: float
    tumbles: int
    step: int = 0  # the one that matters


class Search(NamedTuple):
    tried: int = 0
    matches: tuple[Match, ...] = ()


def event_types(source: Source, address: Address) -> set[str]:
    """The event types that books have been seen to hold, or that a game can make."""
    if isinstance(source, BookSource):
        return source.shelf(address).event_types
    assert source.paytable
    game = source.paytable
    keys = game.rules_in_use()
    types = {name for name, feature in FEATURES.items() if keys & set(feature.rules.split())}
    if game.multipliers.whole_win != "by_rules" and any(
        one.role == "multiplier" for one in game.symbols.values()
    ):
        types.add("boardMultiplierInfo")
    return types | set(game.program.titles)


def query_for(source: Source, address: Address, text: str) -> Query:
    return parse_query(text, source.info, event_types(source, address))


@dataclass(frozen=True)
class _Sieve:
    query: Query
    limit: int | None

    def __call__(self, table: Table) -> tuple[int, list[tuple[int, Match]]]:
        rows = np.flatnonzero(self.query.matches(table))[: self.limit].tolist()
        return table.played, [
            (row, Match(table.id_of(row), float(table.rows["win"][row]), int(table.rows["tumbles"][row])))
            for row in rows
        ]


def find(
    source: Source, text: str, scope: Scope, limit: int, with_steps: bool = True
) -> Generator[Search, None, None]:
    """Yields the search so far, until `limit` matches are found or the rounds run out."""
    query, tried, matches = query_for(source, scope.start, text), 0, list[Match]()
    sieve, theme = _Sieve(query, None if query.looks_within else limit), _theme_of(source)
    scope = replace(scope.or_else(source, USUAL_ROUNDS), may_end_early=True)
    with closing(scan(source, scope, sieve, every_row=True)) as batches:
        for played, found in batches:
            for row, match in found:
                if with_steps or query.looks_within:
                    timeline = Outline(source.round(scope.start.at(match.round)), theme)
                    if query.looks_within and not round_matches(timeline, query):
                        yield Search(tried + row + 1, tuple(matches))
                        continue
                    match = match._replace(step=step_that_matters(timeline, query))
                matches.append(match)
                if query.looks_within or len(matches) == limit:
                    yield Search(tried + row + 1, tuple(matches))
                if len(matches) == limit:
                    return
            tried += played
            yield Search(tried, tuple(matches))


def _theme_of(source: Source) -> Theme:
    """Steps are the same in every theme, and only a badge's place may differ."""
    try:
        return load_theme(None, source.info.theme)
    except SlotvizError:
        return load_theme(None)


def first_match(source: Source, text: str, start: Address) -> int | str | None:
    *_, search = Search(), *find(source, text, Scope(start), limit=1, with_steps=False)
    return search.matches[0].round if search.matches else None


def round_matches(timeline: Outline, query: Query) -> bool:
    return query.holds(RoundFacts(timeline).whole)


def step_that_matters(timeline: Outline, query: Query) -> int:
    """The step at which the query comes true. One that asks only for a win opens at the celebration."""
    facts = RoundFacts(timeline).whole
    if (step := query.step_in(facts)) is not None:
        return step

    def holds_by(index: int, win: Number = timeline.round.payout) -> bool:
        summary = summarise(timeline.round, timeline.steps[index].events_shown)
        summary.fields["win"] = win
        return query.holds(replace(facts, summary=summary))

    last = len(timeline.steps) - 1
    return bisect_left(range(last), True, key=holds_by) or (0 if holds_by(0, win=0) else last)


def presets(source: Source, address: Address, theme: Theme) -> dict[str, str]:
    """One-click queries, by their labels."""
    game, events = source.paytable, event_types(source, address)
    queries = {"Long chain": "tumbles >= 6"} if source.info.tumbles else {}
    queries["Many wins"] = (
        f"wins >= {min(8, len(source.info.lines) // 2 or 8) if source.info.pays == 'lines' else 3}"
    )
    if source.info.tumbles and "freeSpinTrigger" in events:
        queries["Third tumble of a free spin"] = "step(free and tumble == 3)"
    queries["Badges that move"] = "step(moved)"
    queries |= {title: f"win >= {float(low):g}" for low, title in sorted(theme.tiers.items())}
    if (game and game.max_win) or "wincap" in events:
        queries[theme.max_win_title] = "capped"
    queries |= {
        feature.title: name for name, feature in FEATURES.items() if name in events and name != "wincap"
    }
    if game and any(
        symbol.role != "multiplier" and (symbol.values or symbol.multiplier)
        for symbol in game.symbols.values()
    ):
        queries["Cell multiplier"] = "multiplier >= 2"
    if game and game.variable_rows and game.pays == "ways":
        queries["Many ways"] = f"ways >= {math.prod(game.heights) // 2}"
    for _, (number, tier) in game.free_spins.numbered_tiers.rows if game and game.free_spins else ():
        queries[f"Tier {number} {tier.title}".strip()] = f"tier == {number}"
    if isinstance(source, BookSource) or not game:
        return queries | {name: f"event.{name}" for name in sorted(events - set(EVENT_NAMES))[:8]}
    return queries | {
        title: f"event.{spelled(name)}" for name, title in list(game.program.titles.items())[:12]
    }
