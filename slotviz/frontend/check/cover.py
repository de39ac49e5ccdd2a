"""Choosing rounds: a small set that shows all that a source has, and the set-up rounds that detection looks at."""

import importlib.util
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from slotviz.amounts import Number, by, times
from slotviz.analysis.find import event_types, first_match
from slotviz.errors import SlotvizError
from slotviz.game.board import cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.summary import names_of, spelled
from slotviz.sources import Address, GameSource, Source
from slotviz.theme.load import Theme
from slotviz.words import listed

_ROUNDS_READ = 1500  # of each mode, in full. That takes some seconds
_ROUNDS_READ_FOR_SETUP = 600  # which is enough for a bonus that comes once in 200 rounds
_BOOKS_SEARCHED = 200_000  # for what those lack. It takes some twenty seconds.
_GAME_ROUNDS_SEARCHED = 2_000_000  # with the kernel, and a hundredth of that without
_LONG_CHAIN = 5  # tumbles, or as many as the source has
_FIXED_COST = 3  # of a round, beside its boards and wins
# How many set-up rounds show each thing. One round alone may be wrong, and the commonest things cost little.
_TIMES_SHOWN = 2
_COMMON_THINGS = Counter({"a loss": 3, "a win": 4, "a chain": 3, "several wins at once": 3})
_MOST_SETUP_ROUNDS = 24  # a game with a hundred multipliers would want a round for each


class CandidateRound(NamedTuple):
    address: Address
    covers: frozenset[str]  # in words
    shows: frozenset[str]  # what detection can find in it
    longest_chain: int
    cost: int


@dataclass
class Coverage:
    addresses: list[Address] = field(default_factory=list)
    not_covered: list[str] = field(default_factory=list)


def _candidate(address: Address, played: Round, theme: Theme) -> CandidateRound:
    covers = {f"the event {name}" for name in played.book_types if name}
    shows = {"a win" if played.payout else "a loss", *played.unconfirmed.values()}
    longest_chain = 0
    cost = _FIXED_COST
    for event, _, _, scene in played.history:
        if not played.book_types:
            covers |= {f"the event {name}" for name in names_of(event) if name}
        longest_chain = max(longest_chain, scene.tumbles)
        if isinstance(event, ev.Reveal | ev.TumbleBoard | ev.WinInfo | ev.SetWin):
            cost += 1
        if isinstance(event, ev.Reveal | ev.TumbleBoard):
            for _, cell in cells_of(scene.board):
                shows.add(f"the symbol {cell.symbol}")
                if cell.multiplier and cell.multiplier != 1:
                    covers.add(f"{cell.symbol} with {by(cell.multiplier)}")
                    shows.add(f"{cell.symbol} with {by(cell.multiplier)}")
            # Games leave a position's multiplier of one unwritten, and its last change may go with the board.
            if any(value > 1 for values in scene.grid for value in values):
                shows.add("a position's multiplier")
        covers |= set(_covered_by(event, theme))
        shows |= set(_shown_by(event, theme))
        # Only such rounds tell apart the meters of a spin, of a bonus and of a round.
        if isinstance(event, ev.FreeSpinEnd) and 0 < event.amount < played.payout:
            shows.add("a bonus after a win")
        if isinstance(event, ev.SetWin) and scene.free and event.amount < scene.win < played.payout:
            shows.add("a bonus with several wins")
    if longest_chain > 1:
        shows.add("a chain")
    if not played.payout:
        covers.add("a loss")
    if played.cap:
        covers.add("the cap")
    return CandidateRound(address, frozenset(covers), frozenset(shows), longest_chain, cost)


def _covered_by(event: ev.Event, theme: Theme) -> Iterator[str]:
    match event:
        case ev.WinInfo():
            yield from (f"{win.symbol} winning" for win in event.wins)
            if any(win.chain != 1 for win in event.wins):
                yield "a win under a global multiplier"
            if any(win.amount != win.base * win.chain for win in event.wins):
                yield "a win with a cell's multiplier"
        case ev.SetWin():
            if event.win_level:
                yield f"win level {event.win_level}"
            if reached := [low for low in theme.tiers if event.amount >= low]:
                yield _tier(max(reached))
        case ev.FreeSpinRetrigger():
            yield "a retrigger"


def _tier(low: Number) -> str:
    return f"the win tier from {times(low)}"


def _shown_by(event: ev.Event, theme: Theme) -> Iterator[str]:
    match event:
        case ev.WinInfo():
            yield from (f"{win.symbol} winning" for win in event.wins)
            if len(event.wins) > 1:
                yield "several wins at once"
        # Well past our lowest tier, since games differ in where big begins.
        case ev.SetWin() if event.amount >= 2 * min(theme.tiers, default=0):
            yield "a big win"
        case ev.UpdateGlobalMult() if event.global_mult > 1:
            yield "a global multiplier"
        case ev.FreeSpinTrigger() | ev.BoardMultiplierInfo() | ev.UpdateGrid():
            yield event.type
        case ev.General() if event.cause:
            yield event.cause


def _candidates(source: Source, start: Address, count: int, theme: Theme) -> list[CandidateRound]:
    """Returns what each of the first rounds shows. Rounds that cannot be read are left to the audit."""
    found = []
    for address in source.addresses(start, count):
        with suppress(SlotvizError):
            played = source.round(address)
            if not played.fault:
                found.append(_candidate(address, played, theme))
    return found


def _fewest(
    candidates: list[CandidateRound],
    wanted: Counter[str],
    offers: Callable[[CandidateRound], frozenset[str]],
    most: int | None = None,
) -> list[CandidateRound]:
    """Takes the round that gives most for its length, until nothing more is wanted or to be had."""
    left = Counter(wanted)
    chosen: list[CandidateRound] = []
    candidates = list(candidates)
    while candidates:
        best = max(candidates, key=lambda candidate: len(offers(candidate) & left.keys()) / candidate.cost)
        if not offers(best) & left.keys() or len(chosen) == most:
            break
        chosen.append(best)
        candidates.remove(best)
        left -= Counter(offers(best))
    # A round that was taken early may have become needless.
    for taken in sorted(chosen, key=lambda candidate: -candidate.cost):
        others = Counter(thing for other in chosen if other is not taken for thing in offers(other))
        if all(others[thing] >= wanted[thing] for thing in offers(taken)):
            chosen.remove(taken)
    return sorted(chosen, key=lambda candidate: candidate.cost)


def covering_set(source: Source, modes: Iterable[str], seed: int, theme: Theme) -> Coverage:
    coverage = Coverage()
    for mode in modes:
        start = Address(mode, seed)
        candidates = _candidates(source, start, _ROUNDS_READ, theme)
        possible = _possible(source, start, theme)
        has_more = (
            isinstance(source, GameSource)
            or len(list(source.addresses(start, _ROUNDS_READ + 1))) > _ROUNDS_READ
        )
        searched = _rounds_to_search(source)
        if has_more:
            for thing, query in possible.items():
                if thing not in _all_covered(candidates):
                    candidates += _searched_for(source, start, query, searched, theme)
        chain = min(_LONG_CHAIN, max((candidate.longest_chain for candidate in candidates), default=0))
        if chain > 1:
            long_chain = frozenset({f"a chain of {chain} tumbles"})
            candidates = [
                candidate._replace(covers=candidate.covers | long_chain)
                if candidate.longest_chain >= chain
                else candidate
                for candidate in candidates
            ]
        covered = _all_covered(candidates)
        coverage.addresses += [
            other.address
            for other in _fewest(candidates, Counter(covered), lambda candidate: candidate.covers)
        ]
        if missing := [thing for thing in possible if thing not in covered]:
            where = f"in its first {searched:,} rounds" if has_more else "in any of its books"
            coverage.not_covered.append(f"Mode {mode}: {listed(missing)}. None was found {where}.")
        if has_more:
            coverage.not_covered.append(
                f"Mode {mode}: any multiplier or win level that first comes after {_ROUNDS_READ:,} rounds."
            )
    return coverage


def _all_covered(candidates: list[CandidateRound]) -> set[str]:
    return {thing for candidate in candidates for thing in candidate.covers}


def _possible(source: Source, start: Address, theme: Theme) -> dict[str, str]:
    """Returns all that a mode could have, each with a query that may find it."""
    if game := source.paytable:
        paying = [payer.symbol for payer in game.payers + game.scatter_payers]
    else:
        paying = [name for name, about in source.info.symbols.items() if about.role == "regular"]
    possible = {f"{symbol} winning": f"symbol.{symbol}" for symbol in paying}
    types = event_types(source, start)
    if isinstance(source, GameSource):
        possible |= {f"the event {name}": f"event.{spelled(name)}" for name in sorted(types - {"wincap"})}
    if "freeSpinTrigger" in types:
        possible["a retrigger"] = "retrigger"
    for low, high in pairwise([*sorted(theme.tiers), Fraction(10**9)]):
        possible[_tier(low)] = f"win >= {float(low)} and win < {float(high)} and not free_spins"
    return possible | {"a loss": "win == 0", "the cap": "capped"}


def _rounds_to_search(source: Source) -> int:
    if not isinstance(source, GameSource):
        return _BOOKS_SEARCHED
    return _GAME_ROUNDS_SEARCHED if importlib.util.find_spec("numba") else _GAME_ROUNDS_SEARCHED // 100


def _searched_for(
    source: Source, start: Address, query: str, rounds: int, theme: Theme
) -> list[CandidateRound]:
    try:
        found = first_match(source, query, start, rounds)
    except SlotvizError:  # a name that a query cannot hold
        return []
    if found is None:
        return []
    return _candidates(source, start.at(found), 1, theme)


def setup_rounds(source: Source, modes: Iterable[str], theme: Theme, seed: int = 0) -> list[Address]:
    """Returns short rounds that show each symbol, win and feature. They are the same whichever rounds are tested."""
    candidates = [
        candidate
        for mode in modes
        for candidate in _candidates(source, Address(mode, seed), _ROUNDS_READ_FOR_SETUP, theme)
    ]
    wanted = (
        Counter({thing: _TIMES_SHOWN for candidate in candidates for thing in candidate.shows})
        | _COMMON_THINGS
    )
    return [
        other.address
        for other in _fewest(candidates, wanted, lambda candidate: candidate.shows, _MOST_SETUP_ROUNDS)
    ]


def small_set(source: Source, addresses: list[Address], theme: Theme) -> list[Address]:
    """Returns the shortest of these rounds that show each screen of a game."""
    candidates = [_candidate(address, source.round(address), theme) for address in addresses]
    screens = Counter(["a loss", "a win", "a big win", "freeSpinTrigger"])
    return [other.address for other in _fewest(candidates, screens, lambda candidate: candidate.shows)]
