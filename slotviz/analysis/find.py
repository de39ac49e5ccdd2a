"""Rounds that match a query, and the step in each that matters."""

import math
from bisect import bisect_left
from collections.abc import Generator
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number
from slotviz.analysis.facts import RoundFacts
from slotviz.analysis.query import Query
from slotviz.analysis.query_words import parse_query
from slotviz.analysis.scan import Scope, scan
from slotviz.analysis.workers import on_processes
from slotviz.errors import SlotvizError
from slotviz.rounds.summary import EVENT_NAMES, FEATURES, SummaryTable, spelled
from slotviz.sources import Address, GameSource, Source
from slotviz.sources.books import BookSource
from slotviz.theme.load import Theme, load_theme
from slotviz.timeline.timeline import Outline

USUAL_ROUNDS = 1_000_000
_BATCH = 200  # candidates: enough to repay sending them to a process, and about a second of bonus rounds


class Match(NamedTuple):
    round: int | str
    win: float
    tumbles: int
    step: int = 0  # the one that matters


class Search(NamedTuple):
    tried: int = 0
    matches: tuple[Match, ...] = ()
    largest: Match | None = None  # the best win among the rounds tried, whether it matches or not


def event_types(source: Source, address: Address) -> set[str]:
    """The event types that books have been seen to hold, or that a game can make."""
    if isinstance(source, BookSource):
        return source.books_of(address).event_types
    assert source.paytable
    game = source.paytable
    keys = game.rules_in_use()
    types = {name for name, feature in FEATURES.items() if keys & set(feature.rules.split())}
    if game.multipliers.whole_win != "by_rules" and any(
        symbol.role == "multiplier" for symbol in game.symbols.values()
    ):
        types.add("boardMultiplierInfo")
    return types | set(game.program.titles)


def query_for(source: Source, address: Address, text: str) -> Query:
    return parse_query(text, source.info, event_types(source, address))


class _Candidate(NamedTuple):
    """A round whose summary does not rule it out."""

    tried: int  # rounds searched, with this one
    match: Match


class _Batch(NamedTuple):
    tried: int  # rounds searched, once it is done
    candidates: list[_Candidate]
    largest: Match | None = None


def _match_at(table: SummaryTable, row: int) -> Match:
    return Match(table.id_of(row), float(table.rows["win"][row]), int(table.rows["tumbles"][row]))


def _larger(one: Match | None, other: Match | None) -> Match | None:
    return max(filter(None, (one, other)), key=lambda match: match.win, default=None)


@dataclass(frozen=True)
class _Sieve:
    """Picks the candidates out of a table of summaries. Its counts start at the table's first round."""

    query: Query
    limit: int | None

    def __call__(self, table: SummaryTable) -> _Batch:
        candidates = []
        for row in np.flatnonzero(self.query.matches(table))[: self.limit].tolist():
            candidates.append(_Candidate(row + 1, _match_at(table, row)))
        largest = _match_at(table, int(table.rows["win"].argmax())) if len(table.rows) else None
        return _Batch(table.played, candidates, largest)


@dataclass(frozen=True)
class _Replayer:
    """Plays each candidate, to keep those that match and to find the step that matters in them."""

    source: Source
    start: Address
    query: Query
    theme: Theme
    limit: int

    def __call__(self, batch: _Batch) -> _Batch:
        kept: list[_Candidate] = []
        for tried, match in batch.candidates:
            outline = Outline(self.source.round(self.start.at(match.round)), self.theme)
            if self.query.looks_within and not round_matches(outline, self.query):
                continue
            step = step_that_matters(outline, self.query)
            kept.append(_Candidate(tried, match._replace(step=step)))
            if len(kept) == self.limit:
                break
        return batch._replace(candidates=kept)


def find(
    source: Source, text: str, scope: Scope, limit: int, with_steps: bool = True
) -> Generator[Search, None, None]:
    """Yields the search so far, until `limit` matches are found or the rounds run out."""
    query = query_for(source, scope.start, text)
    scope = replace(scope.or_else(source, USUAL_ROUNDS), may_end_early=True)
    sieve = _Sieve(query, None if query.looks_within else limit)
    matches: list[Match] = []
    largest = None
    with ExitStack() as stack:
        batches = stack.enter_context(closing(_batches(source, scope, sieve)))
        if with_steps or query.looks_within:
            replayer = _Replayer(source, scope.start, query, _theme_of(source), limit)
            # Only a game can be sent to other processes, and only such a query replays enough to repay that.
            is_spread = query.looks_within and isinstance(source, GameSource)
            replayed = on_processes(replayer, batches, scope.jobs if is_spread else 1)
            batches = stack.enter_context(closing(replayed))
        for batch in batches:
            for candidate in batch.candidates:
                matches.append(candidate.match)
                largest = _larger(largest, candidate.match)
                if len(matches) == limit:
                    yield Search(candidate.tried, tuple(matches), largest)
                    return
            largest = _larger(largest, batch.largest)
            yield Search(batch.tried, tuple(matches), largest)


def modes_to_search(source: Source, text: str, start: Address) -> list[Address]:
    """Where each search begins. The max win is far likelier in a bought bonus, so those are tried for it too."""
    own = source.mode_of(start)
    bought = [mode.name for mode in source.for_sale() if mode.name != own]
    is_for_the_cap = text.strip().casefold() in ("capped", "wincap")
    return [replace(start, mode=own), *(Address(mode, start.seed) for mode in bought if is_for_the_cap)]


def find_in_modes(
    source: Source, text: str, scope: Scope, limit: int
) -> Generator[dict[str, Search], None, None]:
    """Searches each of `modes_to_search` by turns, and yields the searches so far, by mode."""
    starts = modes_to_search(source, text, scope.start)
    jobs = max(1, scope.jobs // len(starts))
    found = {start.mode: Search() for start in starts}
    with ExitStack() as stack:
        searches = [
            stack.enter_context(closing(find(source, text, replace(scope, start=start, jobs=jobs), limit)))
            for start in starts
        ]
        for turn in zip_longest(*searches):
            found = {mode: search or found[mode] for mode, search in zip(found, turn, strict=True)}
            yield found


def _batches(source: Source, scope: Scope, sieve: _Sieve) -> Generator[_Batch, None, None]:
    """The candidates in round order, a few at a time. Their counts start where the search does."""
    earlier = 0
    with closing(scan(source, scope, sieve, every_row=True)) as tables:
        for table in tables:
            waiting: list[_Candidate] = []
            for tried, match in table.candidates:
                waiting.append(_Candidate(earlier + tried, match))
                if len(waiting) == _BATCH:
                    yield _Batch(earlier + tried, waiting)
                    waiting = []
            earlier += table.tried
            yield _Batch(earlier, waiting, table.largest)


def _theme_of(source: Source) -> Theme:
    """Steps are the same in every theme, and only a badge's place may differ."""
    try:
        return load_theme(None, source.info.theme)
    except SlotvizError:
        return load_theme(None)


def first_match(source: Source, text: str, start: Address, rounds: int | None = None) -> int | str | None:
    matches: tuple[Match, ...] = ()
    for search in find(source, text, Scope(start, rounds), limit=1, with_steps=False):
        matches = search.matches
    return matches[0].round if matches else None


def round_matches(outline: Outline, query: Query) -> bool:
    return query.holds(RoundFacts(outline))


def step_that_matters(outline: Outline, query: Query) -> int:
    """The step at which the query comes true. One that asks only for a win opens at the celebration."""
    step = query.step_in(RoundFacts(outline))
    if step is not None:
        return step

    def holds_by(index: int, win: Number = outline.round.payout) -> bool:
        so_far = RoundFacts(outline, outline.steps[index].events_shown)
        so_far.summary.fields["win"] = win
        return query.holds(so_far)

    last = len(outline.steps) - 1
    step = bisect_left(range(last), True, key=holds_by)
    needs_only_the_win = step == 0 and not holds_by(0, win=0)
    return last if needs_only_the_win else step


def presets(source: Source, address: Address, theme: Theme) -> dict[str, str]:
    """One-click queries, by their labels."""
    game = source.paytable
    events = event_types(source, address)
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
    if game and game.ways_vary:
        least_unusual = 0 if game.variable_rows else 2 * math.prod(game.heights)
        queries["Many ways"] = f"ways >= {max(math.prod(game.full_heights) // 2, least_unusual)}"
    if game and game.free_spins:
        for _, (number, tier) in game.free_spins.numbered_tiers.rows:
            queries[f"Tier {number} {tier.title}".strip()] = f"tier == {number}"
    if isinstance(source, BookSource) or not game:
        return queries | {name: f"event.{name}" for name in sorted(events - set(EVENT_NAMES))[:8]}
    return queries | {
        title: f"event.{spelled(name)}" for name, title in list(game.program.titles.items())[:12]
    }
