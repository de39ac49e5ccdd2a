"""A short, varied set of rounds that shows what a game can do."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from slotviz.analysis.find import event_types
from slotviz.analysis.scan import Scope, scan
from slotviz.engine.force import Force
from slotviz.game.rules.expressions import outcomes
from slotviz.game.rules.program import Program
from slotviz.rounds.events import OfferChoice
from slotviz.rounds.summary import EVENT_NAMES, FEATURES, SummaryTable, feature_title
from slotviz.sources import Address, GameSource, Source

# How many rounds are read. They take some seconds without the kernel.
_SPINS_READ = 20_000
_BONUSES_READ = 600
_MOST_MECHANIC_SPINS = 6  # with the plain wins and the losses, that makes about a dozen rounds
_MOST_BONUSES = 2  # of a mode. Each takes as much room in a page as a dozen spins.
_LONGEST_CHAIN = 7  # tumbles. A longer one tires an audience.
_PLAIN_WINS = (1.5, 15, 4)  # times the stake: a small one to open with, a big one, and one between
_GOOD_BONUS = (0.8, 0.97)  # of the bonuses, by their wins: well above the usual, and no freak
_MOST_REPLAYED = 30  # good bonuses, to see what each pays with other choices
_LONG_BONUS = 0.7  # of the bonuses, by their spins


class Showpiece(NamedTuple):
    round: int | str
    win: float  # in bets
    tumbles: int
    free_spins: int
    shows: frozenset[str]


class Showcase:
    """Each call chooses rounds of one mode, and prefers those that show what no earlier one has."""

    def __init__(self, source: Source, start: Address) -> None:
        self.source = source
        self.seed = start.seed
        self.mechanics = event_types(source, start) - {"wincap"}
        self.mechanics -= set(EVENT_NAMES) - set(FEATURES)  # books also list those that every round has
        if isinstance(
            source, GameSource
        ):  # the player makes the choices, so one offer shows all that follows it
            self.mechanics -= _left_to_the_player(source.game.program)
        self.unshown = set(self.mechanics)

    @property
    def titles_of_the_unshown(self) -> list[str]:
        return sorted(map(feature_title, self.unshown))

    def spins(self, mode: str, with_bonus: bool) -> list[Address]:
        """Returns wins and mechanics by turns, with a loss after every third, and then a bonus."""
        candidates = self._candidates(mode, _SPINS_READ)
        cost = float(self.source.costs[mode])
        short = [
            candidate
            for candidate in candidates
            if not candidate.free_spins and candidate.tumbles <= _LONGEST_CHAIN
        ]
        wins = [candidate for candidate in short if candidate.win]
        plain = [self._take(_nearest(wins, times * cost)) for times in _PLAIN_WINS if wins]
        telling = self._cover(wins, _MOST_MECHANIC_SPINS)
        telling += self._cover(short, _MOST_MECHANIC_SPINS - len(telling))
        losses = [candidate for candidate in short if not candidate.win and not candidate.shows]
        chosen: list[Showpiece] = []
        for number, pick in enumerate(filter(None, _by_turns(plain, telling))):
            chosen.append(pick)
            if number % 3 == 0:
                chosen += losses[number : number + 1]
        if with_bonus:
            chosen += self._good_bonuses(
                mode, [candidate for candidate in candidates if candidate.free_spins], 0
            )
        return self._addresses(mode, chosen or candidates[:1])

    def bonuses(self, mode: str) -> list[Address]:
        candidates = self._candidates(mode, _BONUSES_READ)
        return self._addresses(mode, self._good_bonuses(mode, candidates, float(self.source.costs[mode])))

    def _good_bonuses(self, mode: str, candidates: list[Showpiece], price: float) -> list[Showpiece]:
        """One is always taken. It pays more than its price, if any does."""
        if not candidates:
            return []
        least, most = np.quantile([candidate.win for candidate in candidates], _GOOD_BONUS, method="nearest")
        longest = np.quantile(
            [candidate.free_spins for candidate in candidates], _LONG_BONUS, method="higher"
        )
        good = [candidate for candidate in candidates if least <= candidate.win <= most]
        good = [candidate for candidate in good if candidate.win > price] or [
            max(candidates, key=lambda candidate: candidate.win)
        ]
        good = good[:_MOST_REPLAYED]
        least_wins = [self._least_win(mode, candidate) for candidate in good]
        enough = min(max(least_wins), max(price, least / 2))
        good = [pick for pick, win in zip(good, least_wins, strict=True) if win >= enough]
        brief = [candidate for candidate in good if candidate.free_spins <= longest] or good
        first = self._cover(brief, 1) or [min(brief, key=_length)]
        return first + self._cover(good, _MOST_BONUSES - 1)

    def _least_win(self, mode: str, candidate: Showpiece) -> float:
        """Returns what the round pays a player who takes the worst option at its first offer."""
        address = Address(mode, self.seed, candidate.round)
        offers = [event for event in self.source.round(address).events if isinstance(event, OfferChoice)]
        if not offers or not isinstance(self.source, GameSource):
            return candidate.win
        chosen = (replace(address, force=Force(choices=(option,))) for option in offers[0].options)
        return float(min(self.source.round(candidate).payout for candidate in chosen))

    def _cover(self, candidates: list[Showpiece], most: int) -> list[Showpiece]:
        """Takes the round that shows the most that is new, again and again, while any shows something."""
        chosen: list[Showpiece] = []
        while len(chosen) < most and (
            telling := [candidate for candidate in candidates if candidate.shows & self.unshown]
        ):
            best = min(
                telling,
                key=lambda candidate: (
                    -len(candidate.shows & self.unshown),
                    candidate.win < 1,
                    _length(candidate),
                ),
            )
            chosen.append(self._take(best))
        return chosen

    def _take(self, candidate: Showpiece) -> Showpiece:
        self.unshown -= candidate.shows
        return candidate

    def _addresses(self, mode: str, chosen: Iterable[Showpiece]) -> list[Address]:
        return [
            Address(mode, self.seed, number)
            for number in dict.fromkeys(candidate.round for candidate in chosen)
        ]

    def _candidates(self, mode: str, rounds: int) -> list[Showpiece]:
        scope = Scope(Address(mode, self.seed), rounds, jobs=1, may_end_early=True)
        tables = scan(self.source, scope, lambda table: table, every_row=True)
        return [row for table in tables for row in self._rows_of(table)]

    def _rows_of(self, table: SummaryTable) -> Iterable[Showpiece]:
        has = {name: table.has_event(name) for name in self.mechanics}
        for number, row in enumerate(table.rows):
            if not row["capped"]:
                shows = frozenset(name for name, rows in has.items() if rows[number])
                yield Showpiece(
                    table.id_of(number), float(row["win"]), row["tumbles"], row["free_spins"], shows
                )


def _left_to_the_player(program: Program) -> set[str]:
    """Returns the names of the options, and of the features that they start."""
    names = set()
    for rule in program.rules:
        for title, actions in rule.parts[1].items():
            started = (outcomes(action.amount) or () for action in actions if action.verb == "start")
            names |= {title, *(program.features[number].name for numbers in started for number in numbers)}
    return names


def _length(candidate: Showpiece) -> int:
    return candidate.free_spins + candidate.tumbles


def _nearest(wins: list[Showpiece], wanted: float) -> Showpiece:
    """Of those that pay about so much, it is the one with the fewest mechanics, which leaves each its own round."""
    near = sorted(wins, key=lambda win: abs(np.log(win.win / wanted)))[:20]
    return min(near, key=lambda candidate: len(candidate.shows))


def _by_turns(these: list[Showpiece], those: list[Showpiece]) -> list[Showpiece | None]:
    return [pick for pair in zip_longest(these, those) for pick in pair]
