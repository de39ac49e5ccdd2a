"""Trying one reading of an event type on the books that have it."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace

from slotviz.books import json_values
from slotviz.books.decode import from_book
from slotviz.books.files.publish import Config
from slotviz.books.inference.outcome import NO_BOARD, BoardChecker, Failure, Outcome
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, Rules
from slotviz.books.mapping.translate import Memo
from slotviz.books.sample_profile import SampleProfile, profile_of
from slotviz.books.sdk import unknown_events
from slotviz.books.sdk.dialect import Overrides
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import BOARD_CHECKS, TOTAL_CHECKS, Check
from slotviz.rounds.round import Round

NEARLY_ALL = 0.9  # of the books. It leaves room for a few that have a real fault.
_MOST_UNDECIDED = 3  # books, for each that is explained. With more, the excuse may hide a wrong reading.


@dataclass
class Trial:
    """How one reading fared, against the same books without it. Books are counted by their place in the trial."""

    rules: Rules
    books: int = 0
    tested: set[int] = field(default_factory=set)  # in which some check rests on it
    broken: set[int] = field(default_factory=set)  # in which something fails only with it
    mended: dict[int, set[Failure]] = field(default_factory=dict)
    # The checks that it might have mended, and did not.
    left: dict[int, set[str]] = field(default_factory=dict)
    # In which a board or a total fails that no other event explains.
    orphaned: set[int] = field(default_factory=set)
    excused: set[int] = field(default_factory=set)  # in which other unknown events may explain all that fails
    gain: int = 0  # failures mended, less those caused that no other unknown event could explain
    passes: int = 0  # checks that hold with it, less those that do without it
    stories: dict[int, tuple[object, ...]] = field(default_factory=dict)
    passes_over_cells: int = 0  # books in which the event names cells that the reading does not use
    pays_it_all: int = 0  # books in which it is a bare amount that equals the round's payout
    # With it, more winning cells are seen to hold their symbol, or more tumbles to fit.
    matches_cells: bool = False
    has_shown_a_wild: bool = False  # a cell that it mends is in the wins of two symbols at once

    @property
    def mended_rules(self) -> set[str]:
        return {failure.rule for failures in self.mended.values() for failure in failures}

    @property
    def explained(self) -> set[int]:
        """Returns the books in which the reading fixes something, leaves nothing of that kind, and breaks nothing."""
        kinds = self.mended_rules
        for family in (BOARD_CHECKS, TOTAL_CHECKS):
            if kinds & family:
                kinds |= family
        return (
            {book for book in self.mended if not self.left.get(book, set()) & kinds}
            - self.broken
            - self.orphaned
        )

    @property
    def undecided(self) -> set[int]:
        """Returns the books that count neither for the reading nor against it.

        Wins must be read before anything can tell of the events between them, so those may excuse a book.
        """
        reads_wins = self.rules[-1].as_ == "winInfo" and self.matches_cells
        return self.excused - self.explained if reads_wins else set()

    @property
    def at_stake(self) -> int:
        """Returns how many books count for the reading or against it."""
        return len((self.tested | self.broken | self.orphaned | self.mended.keys()) - self.undecided)

    def shows_the_same_as(self, other: "Trial") -> bool:
        """Tells whether two readings show the same in the books that both explain."""
        return all(self.stories[book] == other.stories[book] for book in self.explained & other.explained)

    @property
    def explains_nearly_all(self) -> bool:
        return len(self.explained) >= max(
            1, NEARLY_ALL * self.at_stake, len(self.undecided) / _MOST_UNDECIDED
        )


class TrialBooks:
    """Some books, and the means to read them under any mapping."""

    def __init__(
        self,
        books: list[Json],
        overrides: Overrides,
        config: Config,
        board_checker: BoardChecker,
        roles: dict[str, str] | None = None,
    ) -> None:
        """`roles` gives the symbols' roles as other books have shown them."""
        self.books = books
        self.overrides = overrides
        self.config = replace(config, roles=roles) if roles else config
        self.board_checker = board_checker
        self.having: dict[str, list[Json]] = defaultdict(list)  # by event type
        self._types: dict[int, tuple[Json, set[str]]] = {}  # each book is held, so that it keeps its id
        self._openings: dict[tuple[int, int], Json] = {}
        for book in books:
            for name in self._types_in(book):
                self.having[name].append(book)
        self._memo: Memo = {}
        self._outcomes: dict[object, tuple[Mapping, Outcome | None]] = {}
        self.profile: SampleProfile

    def _types_in(self, book: Json) -> set[str]:
        if id(book) not in self._types:
            self._types[id(book)] = book, set(map(json_values.type_of, book["events"]))
        return self._types[id(book)][1]

    def has(self, book: Json, name: str) -> bool:
        return name in self._types_in(book)

    def restudy(self, mapping: Mapping) -> None:
        """Detects the dialect again.

        The dialect follows from the boards and the wins, which may be among the events that are being read.
        """
        self.profile = profile_of(self.books, mapping, self.overrides, self.config)
        self._outcomes = {}

    def outcome(self, book: Json, mapping: Mapping) -> Outcome | None:
        """Returns what becomes of a book under a mapping, or None if the book cannot be read at all."""
        types = self._types_in(book)
        key = (
            id(book),
            frozenset((name, id(rules)) for name, rules in mapping.events.items() if name in types),
        )
        if key not in self._outcomes:
            try:
                played = from_book(book, self.profile.dialect, self.profile.blank, mapping, self._memo)
                outcome = Outcome(played, self.board_checker)
            except MALFORMED:
                outcome = None
            self._outcomes[key] = mapping, outcome  # the mapping is held, so that its rules keep their ids
        return self._outcomes[key][1]

    def failing(self, name: str, others: Mapping, books: list[Json]) -> list[Json]:
        """Returns the books in which something fails that an unknown event of this type may explain."""
        outcomes = ((book, self.outcome(book, others)) for book in books if self.has(book, name))
        return [book for book, outcome in outcomes if outcome and _to_explain(outcome, name)]

    def up_to_its_failure(self, name: str, others: Mapping, book: Json) -> Json:
        """Returns a failing book without the spins after its first failure, for a quick first look."""
        outcome = self.outcome(book, others)
        assert outcome is not None
        places = [failure.place for failure in _to_explain(outcome, name) if failure.place >= 0]
        landings = (effect.place for effect in outcome.effects if isinstance(effect.event, ev.Reveal))
        end = next((place for place in landings if places and place > min(places)), len(book["events"]))
        return self._openings.setdefault((id(book), end), book | {"events": book["events"][:end]})

    def trial(
        self, name: str, rules: Rules, others: Mapping, books: list[Json], most_misses: float = math.inf
    ) -> Trial:
        """Tries a reading on the books, until more than `most_misses` count against it.

        `others` has no rule for the type.
        """
        mapping = others.model_copy(update={"events": others.events | {name: rules}})
        trial = Trial(rules)
        for number, book in enumerate(books):
            without = self.outcome(book, others)
            with_it = self.outcome(book, mapping)
            if without and with_it:
                _weigh(trial, number, name, without, with_it)
                trial.passes_over_cells += _passes_over_cells(name, book, with_it, rules[0].reel_offset)
            if trial.at_stake - len(trial.explained) > most_misses:
                break
        return trial


def _to_explain(outcome: Outcome, name: str) -> set[Failure]:
    """Returns the failures that this type may explain.

    If the type is read already, as the SDK's own are, any failure may come from that.
    """
    if name not in outcome.round.unconfirmed.values():
        return set(outcome.flaws)
    return {failure for failure, suspects in outcome.suspects.items() if name in suspects}


def _weigh(trial: Trial, number: int, name: str, without: Outcome, with_it: Outcome) -> None:
    mended = without.flaws.keys() - with_it.flaws.keys()
    caused = with_it.flaws.keys() - without.flaws.keys()
    trial.books += 1
    if mended:
        trial.mended[number] = mended
    if caused:
        trial.broken.add(number)
    if with_it.puts_to_the_test(name):
        trial.tested.add(number)
    left = _to_explain(without, name) - mended
    trial.left[number] = {failure.rule for failure in left}
    if (caused | left) and all(with_it.suspects[failure] for failure in caused | left):
        trial.excused.add(number)
    gives_the_board = any(failure.rule == NO_BOARD for failure in mended)  # which is all that it claims
    orphans = [
        failure
        for failure in left
        if failure.rule in BOARD_CHECKS | TOTAL_CHECKS and not with_it.suspects[failure]
    ]
    if orphans and not gives_the_board:
        trial.orphaned.add(number)
    trial.gain += len(mended) - sum(not with_it.suspects[failure] for failure in caused)
    trial.passes += with_it.passed.total() - without.passed.total()
    trial.matches_cells |= any(with_it.passed[rule] > without.passed[rule] for rule in BOARD_CHECKS)
    trial.stories[number] = with_it.story_of(name)
    if any(
        effect.gain == ("pays", with_it.round.payout) and not effect.cells
        for effect in with_it.effects_of(name)
    ):
        trial.pays_it_all += 1
    trial.has_shown_a_wild |= _shows_a_wild(with_it.round, mended)


def _passes_over_cells(name: str, book: Json, outcome: Outcome, first_reel: int) -> bool:
    """Tells whether a reading ignores cells that the event names.

    Only reels are compared, as rows are counted in several ways.
    """
    effects = list(outcome.effects_of(name))
    if any(isinstance(effect.event, ev.Reveal | ev.SetBoard) for effect in effects):
        return False
    events = (event for event in book["events"] if json_values.type_of(event) == name)
    named = [place for event in events for place in unknown_events.places_in(event)]
    used = {reel + first_reel for effect in effects for reel, _ in effect.cells}
    return not any({place[axis] for place in named} <= used for axis in (0, 1))


def _shows_a_wild(played: Round, mended: set[Failure]) -> bool:
    for event, place in zip(played.events, played.book_places, strict=True):
        if isinstance(event, ev.WinInfo):
            symbols_won_at = defaultdict(set)
            for win in event.wins:
                for at in win.positions:
                    symbols_won_at[at].add(win.symbol)
            for at, symbols in symbols_won_at.items():
                if len(symbols) > 1 and Failure(Check.WRONG_SYMBOL, place, (at,)) in mended:
                    return True
    return False
