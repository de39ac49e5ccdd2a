"""Which of a studio's own event types the books prove a reading for.

Readings lean on each other: a tumble fits only once the wins are read. So each type first gets the reading that mends
most. Then each is put to the proof among the others, and those that fail it are dropped.
"""

import math
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from slotviz.books import json_values
from slotviz.books.files.sample import picked
from slotviz.books.inference import board_readings
from slotviz.books.inference.outcome import NO_BOARD
from slotviz.books.inference.proposals import fit_of_wins, proposals, unit_rules
from slotviz.books.inference.sample_facts import SampleFacts, units_in
from slotviz.books.inference.shape import ObservedShape
from slotviz.books.inference.trials import NEARLY_ALL, Trial, TrialBooks
from slotviz.books.inference.words import evidence_in_words, reading_in_words
from slotviz.books.json_values import Json
from slotviz.books.mapping.format import Mapping, MappingRule, Rules
from slotviz.books.sdk import unknown_events
from slotviz.books.sdk.usual_spelling import is_own_type
from slotviz.rounds.checks.table import TOTAL_CHECKS
from slotviz.words import counted

FEWEST_BOOKS = 3  # that a reading must explain. One or two may add up by chance.
_EXAMPLES = 40  # of an event, from which its fields are told
_QUIET_BOOKS = 20  # in a row with no failure. Then a type is not tried, as a game may have dozens of such
_FIRST_LOOKS = 2  # failing books, in one of which a reading must mend something to be tried further
_SCREENING_BOOKS = 5  # short failing ones, on which readings are compared before the best is tried on all
_FINALISTS = 12  # readings of one type that get so far
_PASSES = 3  # over all the types, since one that is read may let another be
_LEAST_FIT = 0.65  # of winning cells that must hold their symbol, for an event to be worth trying as the wins
_FEWEST_ROWS = 3  # that must be seen to change, to tell a whole reel from a cell or a stack
_OF_THE_FRAME = ("reveal", "winInfo", "tumbleBoard")


class Readings(NamedTuple):
    """What is known of a studio's own event types."""

    rules: dict[str, Rules]  # the proven ones, and those that only put the SDK's amounts in bets
    proofs: dict[str, str]  # the evidence for each inferred type
    why_unknown: dict[str, str]  # why each other type is unknown
    first_rows: dict[str, int | None]  # the number that each gives the top row
    lingering: list[str]  # unknown types that seem to leave something on later boards

    def joined(self, other: "Readings") -> "Readings":
        return Readings(
            self.rules | other.rules,
            self.proofs | other.proofs,
            self.why_unknown | other.why_unknown,
            self.first_rows | other.first_rows,
            self.lingering + other.lingering,
        )


class Prover:
    def __init__(
        self,
        trial_books: TrialBooks,
        given: Mapping,
        only: set[str] | None = None,
        leave: Collection[str] = (),
    ) -> None:
        """Prepares to prove the types in `only`, or all types if that is None, except those in `leave`."""
        self.trial_books = trial_books
        self.given = given
        self.books = {name: picked(books) for name, books in trial_books.having.items()}
        examples = {name: _examples(name, books) for name, books in self.books.items()}
        unit, payout_scale = units_in(trial_books.books)
        self.facts = SampleFacts(trial_books.books, unit=unit, payout_scale=payout_scale)
        adapted = any(map(json_values.has_our_events, trial_books.books[:1]))
        own = {name for name, events in examples.items() if is_own_type(events, adapted)}
        self.shapes = {
            name: ObservedShape(name, examples[name])
            for name in sorted(own - given.events.keys())
            if name not in leave and (only is None or name in only)
        }
        in_bets = unit_rules(examples, self.facts) if only is None else {}
        self.units = {name: rules for name, rules in in_bets.items() if name not in own}
        self.chosen: dict[str, Rules] = {}
        self._proposals: dict[str, list[Rules]] = {}

    def mapping(self, without: str = "") -> Mapping:
        rules = self.units | self.chosen | self.given.events
        return self.given.model_copy(
            update={"events": {name: rules[name] for name in rules if name != without}}
        )

    def restudy(self) -> None:
        self.trial_books.restudy(self.mapping())
        self.facts.learn(self.trial_books.profile)
        self._proposals = {}

    def _proposals_for(self, name: str) -> list[Rules]:
        if name not in self._proposals:
            self._proposals[name] = [
                candidate.rules for candidate in proposals(self.shapes[name], self.facts)
            ]
        return self._proposals[name]

    def unproven(self, why: str) -> Readings:
        self.units = {}
        self.restudy()
        return self._readings({}, dict.fromkeys(self.shapes, why))

    def run(self) -> Readings:
        if not self.shapes:
            return Readings(self.units, {}, {}, {}, [])
        self.find_the_frame()
        for _ in range(_PASSES):
            before = dict(self.chosen)
            for name in self.shapes:
                self._choose(name)
            if self.chosen == before:
                break
        while lost := next((name for name in reversed(self.chosen) if self._objection(name)), None):
            if any(rule.as_ in ("reveal", "winInfo") for rule in self.chosen.pop(lost)):
                self.restudy()
        proofs = {
            name: evidence_in_words(self._trial(name, rules, math.inf)) for name, rules in self.chosen.items()
        }
        why_unknown = {name: self._why_unknown(name) for name in self.shapes if name not in self.chosen}
        return self._readings(proofs, why_unknown)

    def _readings(self, proofs: dict[str, str], why_unknown: dict[str, str]) -> Readings:
        events = {name: json_values.events_of_type(self.books[name], name) for name in self.shapes}
        rows = unknown_events.first_rows(events, self.facts.rows, self.facts.dialect.row_offset)
        return Readings(
            self.units | self.chosen, proofs, why_unknown, rows, list(filter(self._lingers, why_unknown))
        )

    def _lingers(self, name: str) -> bool:
        mapping = self.mapping()
        outcomes = (self.trial_books.outcome(book, mapping) for book in self._failing(name))
        return sum(outcome.fails_spins_after(name) for outcome in outcomes if outcome) >= FEWEST_BOOKS

    def find_the_frame(self) -> None:
        """Reads the boards and the wins first, since they show how cells are counted."""
        boards = {
            name: list(board_readings.first_boards(shape, self.facts)) for name, shape in self.shapes.items()
        }
        landing = {
            name for name, rules in self.given.events.items() if any(rule.as_ == "reveal" for rule in rules)
        }
        landing |= {name for name in self.books if name.lower() == "reveal" or boards.get(name)}
        for book in self.trial_books.books:
            first = next((name for name in map(json_values.type_of, book["events"]) if name in landing), "")
            self.facts.reveals.add(first)
        opening = [name for name in self.shapes if name in self.facts.reveals and boards[name]]
        for name in opening:
            self.chosen[name] = max(boards[name], key=lambda candidate: candidate.prior).rules
        self.restudy()
        if not self.trial_books.profile.evidence.wins and self._find_the_wins(opening):
            self.restudy()
        for name in opening:
            # A flat list may be cut in several ways.
            if len(boards[name]) > 1 and len(self.chosen[name]) == 1:
                self.chosen[name] = max(
                    (candidate.rules for candidate in boards[name]), key=lambda rules: self._fit(name, rules)
                )
                self.restudy()

    def _find_the_wins(self, opening: list[str]) -> bool:
        fits: list[tuple[float, str, Rules]] = []
        for name, shape in self.shapes.items():
            if name in opening:
                candidates = board_readings.combined(shape, self.facts.unbounded, opening=True)
            else:
                candidates = board_readings.wins(shape, self.facts.unbounded)
            likeliest = sorted(candidates, key=lambda candidate: -candidate.prior)
            fits += [
                (self._fit(name, candidate.rules), name, candidate.rules)
                for candidate in likeliest
                if _has_amounts(candidate.rules[-1], shape)
            ]
        fit, name, rules = max(fits, key=lambda entry: entry[0], default=(0, "", ()))
        if fit >= _LEAST_FIT:
            self.chosen[name] = rules
        return fit >= _LEAST_FIT

    def _fit(self, name: str, rules: Rules) -> float:
        mapping = self.mapping()
        mapping.events[name] = rules
        return fit_of_wins(
            self.trial_books.books, mapping, self.trial_books.overrides, self.trial_books.config
        )

    def _trial(self, name: str, rules: Rules, most_misses: float | None = None) -> Trial:
        books = self.books[name]
        if most_misses is None:
            most_misses = (1 - NEARLY_ALL) * len(books)
        return self.trial_books.trial(name, rules, self.mapping(without=name), books, most_misses)

    def _failing(self, name: str) -> list[Json]:
        """Returns the books in which something fails without a reading of the type."""
        others = self.mapping(without=name)
        books = self.books[name]
        is_worth_a_look = self.trial_books.failing(name, others, books[:_QUIET_BOOKS])
        return self.trial_books.failing(name, others, books) if is_worth_a_look else []

    def _shortest_failing(self, name: str) -> list[Json]:
        return sorted(self._failing(name), key=lambda book: len(book["events"]))[:_SCREENING_BOOKS]

    def screened(self, name: str, books: list[Json] | None = None) -> list[Trial]:
        """Returns trials of the readings that fix most of what fails without the type, on a few short books."""
        others = self.mapping(without=name)
        books = books or self._shortest_failing(name)
        if len(books) < min(FEWEST_BOOKS, len(self.trial_books.books)) or not books:
            return []
        openings = [self.trial_books.up_to_its_failure(name, others, book) for book in books[:_FIRST_LOOKS]]
        possible = (
            rules for rules in self._proposals_for(name) if _could_be_proven(rules, self.shapes[name])
        )
        first_looks = [self.trial_books.trial(name, rules, others, openings) for rules in possible]
        hopeful = sorted((trial for trial in first_looks if trial.gain > 0), key=lambda trial: -trial.gain)
        return [self.trial_books.trial(name, trial.rules, others, books) for trial in hopeful[:_FINALISTS]]

    def _choose(self, name: str) -> None:
        allowed = [trial for trial in self.screened(name) if trial.gain > 0 and not self._oversteps(trial)]
        if not allowed:
            return
        most = max(trial.gain for trial in allowed)
        by_modesty = sorted((trial for trial in allowed if trial.gain == most), key=_modesty, reverse=True)
        best = by_modesty[0]
        if len(by_modesty) > 1:  # readings that tie on a few books may part on the rest
            full = [self._trial(name, trial.rules) for trial in by_modesty]
            best = max(full, key=lambda trial: (len(trial.explained), trial.gain, *_modesty(trial)))
        if best.rules != self.chosen.get(name):
            self.chosen[name] = best.rules
            if any(rule.symbol and rule.symbol not in self.facts.roles for rule in best.rules):
                self.restudy()

    def _oversteps(self, trial: Trial) -> str:
        """Returns why no number of books could prove a reading, or an empty text."""
        if trial.passes_over_cells > (1 - NEARLY_ALL) * trial.books:
            return "it passes over cells that the event names"
        if trial.pays_it_all >= NEARLY_ALL * len(trial.mended) > 0:
            return "the amount may only be the round's total"
        if trial.rules[0].does == "multiply" and not trial.mended_rules & TOTAL_CHECKS:
            return "no total shows what it multiplies"
        return ""

    def _overreach(self, trial: Trial) -> str:
        """Returns what a reading claims that the books do not show, or an empty text."""
        rule = trial.rules[0]
        rows = {
            row for failures in trial.mended.values() for failure in failures for _, row in failure.cells[:1]
        }
        if rule.symbol and not trial.has_shown_a_wild:
            return "no win shows that the cells are wild"
        if rule.does == "set_reels" and len(rows) < min(_FEWEST_ROWS, self.facts.rows):
            return "no win shows that the whole reel changes"
        return ""

    def _objection(self, name: str, trial: Trial | None = None) -> str:
        """Returns why a reading is not proven, or an empty text. With no `trial`, the chosen reading is meant."""
        trial = trial or self._trial(name, self.chosen[name])
        # A board, its wins and its tumbles match cell for cell, which does not happen by chance.
        is_of_the_frame = all(rule.as_ in _OF_THE_FRAME for rule in trial.rules)
        is_of_the_frame &= trial.matches_cells or NO_BOARD in trial.mended_rules
        fewest = min(FEWEST_BOOKS, len(self.trial_books.books)) if is_of_the_frame else FEWEST_BOOKS
        if not trial.explains_nearly_all:
            return "that is not nearly all"
        if len(trial.explained) < fewest:
            return f"it takes {counted(FEWEST_BOOKS, 'book')} to rule out chance"
        if overreach := self._oversteps(trial) or self._overreach(trial):
            return overreach
        misses = trial.at_stake - len(trial.explained)
        for screened in self.screened(name):
            rival = self._trial(name, screened.rules, misses)
            matches_fewer_cells = is_of_the_frame and rival.passes < trial.passes
            does_as_well = len(rival.explained) >= len(trial.explained) and not matches_fewer_cells
            if does_as_well and not rival.shows_the_same_as(trial):
                return f"another reading does as well ({self._in_words(rival.rules)})"
        return "" if is_of_the_frame else self._other_payer(name, trial)

    def _other_payer(self, name: str, trial: Trial) -> str:
        """Returns an objection if another type states the same amount, since the totals cannot tell which of them
        pays.
        """
        if not trial.mended_rules <= TOTAL_CHECKS:
            return ""
        books = self._shortest_failing(name)
        kept = self.chosen
        self.chosen = {other: rules for other, rules in kept.items() if other != name}
        payers = [
            other for other in self.shapes if other not in (*kept, name) and self._pays_as_well(other, books)
        ]
        self.chosen = kept
        return f"{payers[0]} would explain them as well" if payers else ""

    def _pays_as_well(self, name: str, books: list[Json]) -> bool:
        if len(self.trial_books.failing(name, self.mapping(), books)) < len(books):
            return False
        return any(
            len(trial.explained) == len(books) > trial.pays_it_all for trial in self.screened(name, books)
        )

    def _why_unknown(self, name: str) -> str:
        failing = self._failing(name)
        if not failing:
            tried = counted(len(self.books[name][:_QUIET_BOOKS]), "book")
            return f"nothing fails without it in {tried}, so they cannot tell what it does"
        hopeful = [trial for trial in self.screened(name) if 2 * len(trial.explained) > trial.books]
        if not hopeful:
            return f"no reading is proven by what fails after it, in {counted(len(failing), 'book')}"
        rules = max(hopeful, key=lambda trial: (len(trial.explained), trial.gain, *_modesty(trial))).rules
        best = self._trial(name, rules, math.inf)
        objection = self._objection(name, best) or "it leans on another reading that is not proven"
        return f"if {self._in_words(rules)}, {evidence_in_words(best)}; but {objection}"

    def _in_words(self, rules: Rules) -> str:
        return reading_in_words(rules, self.facts.dialect)


def _examples(name: str, books: list[Json]) -> list[Json]:
    events = json_values.events_of_type(books, name)
    return events[:: math.ceil(len(events) / _EXAMPLES)]


def _has_amounts(rule: MappingRule, shape: ObservedShape) -> bool:
    """Tells whether a reading as wins takes their amounts from the event.

    Taken from a total, they would prove themselves.
    """
    return "win" in {*rule.fields.values(), *shape.paths, *shape.deeper_keys} or "totalWin" in shape.paths


def _could_be_proven(rules: Rules, shape: ObservedShape) -> bool:
    """Tells whether any check could fail for want of this reading."""
    for rule in rules:
        if rule.does == "point" or rule.ahead:
            return False
        if rule.as_ == "winInfo" and not _has_amounts(rule, shape):
            return False
    return True


def _modesty(trial: Trial) -> tuple[int, ...]:
    """Ranks readings that fix as much as each other.

    The one that claims least beyond what is checked ranks highest.
    """
    claims = Counter(ours for rule in trial.rules for ours in rule.fields.values() if ours != "ignored")
    ignored = sum(ours == "ignored" for rule in trial.rules for ours in rule.fields.values())
    is_a_new_spin = any(rule.as_ == "reveal" for rule in trial.rules)
    holds = any(rule.does == "hold_cells" for rule in trial.rules)
    values = claims["multiplier"] + claims["prize"] - ignored if trial.rules[0].does else 0
    fills_reels = any(rule.does == "set_reels" for rule in trial.rules)
    return (
        -holds,
        -fills_reels,
        trial.passes,
        -is_a_new_spin,
        "before" in claims or "after" in claims,
        -values,
    )
