"""The best-scoring reading for each event type, proven or not."""

import dataclasses
import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise, product
from typing import Literal, NamedTuple

from slotviz.books import json_values
from slotviz.books.files.publish import Config
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping, MappingRule
from slotviz.books.mapping.translate import Memo, translated_events
from slotviz.books.sample_profile import SampleProfile, profile_of
from slotviz.books.sdk.dialect import Dialect, Overrides
from slotviz.books.sdk.usual_spelling import is_spelt_as_usual
from slotviz.rounds.checks.table import Check
from slotviz.rounds.events import EVENT_TYPES
from slotviz.scenarios.former import board_readings
from slotviz.scenarios.former.checks import Counts
from slotviz.scenarios.former.places import places_in
from slotviz.scenarios.former.proposals import fit_of_wins, later_readings, renamings, unit_rules
from slotviz.scenarios.former.sample_facts import SampleFacts, units_in
from slotviz.scenarios.former.shape import Candidate, ObservedShape
from slotviz.scenarios.former.trial import score_of, trial
from slotviz.scenarios.former.values import cell_values

# None of these numbers may change: stored steps depend on what was guessed with them.
_EXAMPLES = 40
_TRIAL_BOOKS = 16
_TRIAL_EVENTS = 450
_OUT_OF_THE_RACE = 14  # points behind the leader
_ENOUGH_WINS = 25  # to settle the dialect
_MOST_CELLS = 0.65  # the share of winning cells that must hold their symbol for a reading to fit at all
_FIT_OVER_PRIOR = 10
_LIKELY = 1  # a prior at which a reading is tried first, and insisted on
_MOST_PASSES = 4  # over all the types, each of which may change what is best for the others
_ORDERS: tuple[Literal["reels", "rows"], ...] = ("reels", "rows")
_OF_THE_BOARD = {
    Check.OFF_BOARD,
    Check.WRONG_SYMBOL,
    Check.REEL_HEIGHT,
    Check.TUMBLE_MISMATCH,
    "unread-cells",
    "bare-win",
}
_UNREAD = Candidate(0, ())


class Inferred(NamedTuple):
    mapping: Mapping
    overrides: Overrides  # the dialect, where the trials tell what the wins alone do not


class FormerSearch:
    def __init__(
        self,
        books: list[Json],
        given: Mapping,
        overrides: Overrides,
        config: Config,
        only: set[str] | None = None,
    ) -> None:
        """`books` have had the mapping's `fields` applied. `only` limits it to some event types."""
        self.only = only
        self.books = books
        self.given = given
        self.overrides = overrides
        self.config = config
        examples = defaultdict(list)
        for book in books:
            for event in book["events"]:
                examples[json_values.type_of(event)].append(event)
        self.examples = {
            name: events[:: math.ceil(len(events) / _EXAMPLES)] for name, events in examples.items()
        }
        unit, scale = units_in(books)
        self.facts = SampleFacts(books, unit=unit, payout_scale=scale)
        self.chosen: dict[str, Candidate] = {}
        self.paying: set[str] = set()  # the types that surely hold wins
        self.values = dict(given.values)
        self.shapes = {
            name: ObservedShape(name, events)
            for name, events in self.examples.items()
            if name not in given.events
            and name in (only or {name})
            and 2 * sum(map(is_spelt_as_usual, events)) < len(events)
        }
        self.candidates: dict[str, list[Candidate]] = {}
        self._tallies: dict[object, Counts] = {}
        self._memo: Memo = {}
        self._tried: list[Mapping] = []
        self._trial_books: dict[str, list[Json]] = {}

    def run(self) -> Inferred:
        if not self.only:
            self.put_in_bets()
        opening = self.frame()
        if not self.only:
            self.find_values()
            self.suspect_tumbles()
            self.suspect_reveals()
        if self.shapes:
            self.settle(opening)
        self.drop_empty_readings()
        return Inferred(self.mapping(), self.overrides)

    def mapping(self, **tried: Candidate) -> Mapping:
        rules = {
            name: candidate.rules for name, candidate in (self.chosen | tried).items() if candidate.rules
        }
        return Mapping.model_construct(values=self.values, events=rules | self.given.events)

    def put_in_bets(self) -> None:
        for name, rules in unit_rules(self.examples, self.facts).items():
            if name not in self.shapes.keys() | self.given.events.keys():
                self.chosen[name] = Candidate(0, rules)

    def restudy(self) -> None:
        self.profile: SampleProfile = profile_of(self.books, self.mapping(), self.overrides, self.config)
        self._tallies = {}
        self.facts.learn(self.profile)

    def frame(self) -> set[str]:
        """The boards and the wins come first, since they tell how cells are counted. Returns the opening events."""
        boards = {
            name: list(board_readings.first_boards(shape, self.facts)) for name, shape in self.shapes.items()
        }
        revealed = {
            name for name, rules in self.given.events.items() if any(rule.as_ == "reveal" for rule in rules)
        }
        firsts = Counter(
            next(
                (
                    name
                    for name in map(json_values.type_of, book["events"])
                    if boards.get(name) or name.lower() == "reveal" or name in revealed
                ),
                "",
            )
            for book in self.books
        )
        opening = {name for name in firsts if boards.get(name)}
        self.facts.reveals |= opening | revealed
        for name in opening:
            self.candidates[name] = boards[name]
            self.chosen[name] = _likeliest(boards[name])
        self.restudy()
        unbounded = dataclasses.replace(self.facts, reels=0)
        for name, shape in self.shapes.items():
            if name in opening:
                both = board_readings.combined(shape, unbounded, True)
            else:
                both = board_readings.wins(shape, unbounded)
            if whole := [candidate for candidate in both if candidate.prior > board_readings.LIKELY_WINS]:
                self.chosen[name] = self.best_fitting(name, whole)
                if self.fit(name, self.chosen[name]) and not shape.named("collect|coin|prize"):
                    self.paying.add(name)
        for name in (name for name in opening if len(boards[name]) > 1):
            self.chosen[name] = self.best_fitting(name, boards[name])
            self.candidates[name] = [self.chosen[name]]
        if self.chosen:
            self.restudy()
        return opening

    def fit(self, name: str, candidate: Candidate) -> float:
        """The share of winning cells that then hold their symbol, if most do."""
        share = fit_of_wins(
            self.trial_books(name), self.mapping(**{name: candidate}), self.overrides, self.config
        )
        return share if share > _MOST_CELLS else 0

    def best_fitting(self, name: str, candidates: list[Candidate]) -> Candidate:
        return max(
            candidates, key=lambda candidate: _FIT_OVER_PRIOR * self.fit(name, candidate) + candidate.prior
        )

    def find_values(self) -> None:
        mapping = self.mapping()
        events = (given.fields for book in self.books for given in translated_events(book["events"], mapping))
        boards = [
            event["board"]
            for event in events
            if isinstance(event, dict) and isinstance(event.get("board"), list)
        ]
        if found := dict(cell_values(boards, self.facts.roles)):
            self.values = found | self.values
            self.restudy()

    def suspect_tumbles(self) -> None:
        """A tumble may have the usual fields and still mean something else by them."""
        if "tumbleBoard" in self.examples.keys() - self.given.events.keys() - self.shapes.keys():
            tallies = [self.tally(book, self.mapping()) for book in self.trial_books("tumbleBoard")[:6]]
            if (
                sum(bool(tally.failed.keys() & {Check.WRONG_SYMBOL, Check.REEL_HEIGHT}) for tally in tallies)
                >= 3
            ):
                self.shapes["tumbleBoard"] = ObservedShape("tumbleBoard", self.examples["tumbleBoard"])

    def suspect_reveals(self) -> None:
        """A game may show each tumble by revealing the board again, straight after the wins."""
        types = ([json_values.type_of(event) for event in book["events"]] for book in self.books)
        follows = sum(pair == ("winInfo", "reveal") for names in types for pair in pairwise(names))
        if follows and "reveal" not in self.given.events.keys() | self.shapes.keys():
            tumbling = Candidate(-1, (MappingRule.model_construct(as_="reveal", tumbles=True),))
            self.candidates["reveal"] = [_UNREAD, tumbling]
            self.chosen["reveal"] = self.race("reveal")

    def settle(self, opening: set[str]) -> None:
        for name, shape in self.shapes.items():
            self.candidates[name] = sorted(
                self.readings(shape, name in opening), key=lambda candidate: -candidate.prior
            )
            if (
                name not in self.chosen
                and self.candidates[name][0].prior >= _LIKELY
                and name not in EVENT_TYPES
            ):
                self.chosen[name] = self.candidates[name][0]
        self.descend(sorted(self.shapes, key=lambda name: self.candidates[name][0].prior))
        for name in self.shapes:
            self.insist_on(name)
        for key in [
            key for key, kind in self.values.items() if kind != "multiplier" and key not in self.given.values
        ]:
            self.try_other_unit(key)

    def descend(self, names: list[str]) -> None:
        """Each type in turn gets its best reading, given the others'."""
        for _ in range(_MOST_PASSES):
            before = dict(self.chosen)
            for name in names:
                self.chosen[name] = self.race(name)
            if all(
                before.get(name, _UNREAD).rules == candidate.rules for name, candidate in self.chosen.items()
            ):
                break
            if self.new_symbols():
                self.restudy()

    def insist_on(self, name: str) -> None:
        """A likely reading may have lost only because a neighbour was misread. This lets the others give way."""
        likeliest = self.candidates[name][0]
        before = dict(self.chosen)
        if likeliest.prior < _LIKELY or _kinds(likeliest) == _kinds(before[name]):
            return
        score = self.score()
        self.chosen[name] = likeliest
        self.descend([other for other in self.shapes if other != name])
        self.descend(list(self.shapes))
        if self.score() <= score:
            self.chosen = before

    def new_symbols(self) -> bool:
        return any(
            rule.symbol and rule.symbol not in self.facts.roles
            for candidate in self.chosen.values()
            for rule in candidate.rules
        )

    def readings(self, shape: ObservedShape, opening: bool) -> Iterator[Candidate]:
        facts = self.facts
        if opening:
            boards = [
                candidate
                for candidate in self.candidates[shape.name]
                if len(candidate.rules) == 1 and not candidate.rules[0].tumbles
            ]
            yield from boards
            yield from (
                Candidate(candidate.prior - 0.5, (candidate.rules[0].model_copy(update={"tumbles": True}),))
                for candidate in boards
            )
            yield from board_readings.combined(shape, facts, True)
            return
        if shape.name in self.paying:
            yield from (*board_readings.wins(shape, facts), *board_readings.combined(shape, facts, False))
            yield self.chosen[shape.name]
            return
        yield _UNREAD
        yield from list(renamings(shape))[:1] or later_readings(shape, facts)

    def trial_books(self, name: str) -> list[Json]:
        """Winning books first, since they have more to check, and not the longest ones."""
        if name not in self._trial_books:
            having = [
                book
                for book in self.books
                if any(json_values.type_of(event) == name for event in book["events"])
            ]
            having.sort(key=lambda book: (not book.get("payoutMultiplier"), max(80, len(book["events"]))))
            self._trial_books[name] = []
            events = 0
            for book in having[:_TRIAL_BOOKS]:
                if events < _TRIAL_EVENTS:
                    self._trial_books[name].append(book)
                    events += len(book["events"])
        return self._trial_books[name]

    def tally(self, book: Json, mapping: Mapping) -> Counts:
        names = dict.fromkeys(map(json_values.type_of, book["events"]))
        key = id(book), *(id(mapping.events.get(name)) for name in names)
        if key not in self._tallies:
            self._tallies[key] = trial(book, mapping, self.profile.dialect, self.profile.blank, self._memo)
            self._tried.append(mapping)  # so that the ids in the key stay its own
        return self._tallies[key]

    def race(self, name: str) -> Candidate:
        """The candidates are tried book by book, and those that fall far behind are dropped."""
        runners = self.candidates[name]
        scores = [0.0] * len(runners)
        seen = 0
        standing = [runner.prior for runner in runners]
        for book in self.trial_books(name):
            seen += sum(json_values.type_of(event) == name for event in book["events"])
            scores = [
                score + score_of(self.tally(book, self.mapping(**{name: runner})))
                for score, runner in zip(scores, runners, strict=True)
            ]
            standing = [
                score + runner.prior * math.sqrt(seen) for score, runner in zip(scores, runners, strict=True)
            ]
            kept = [n for n, points in enumerate(standing) if points >= max(standing) - _OUT_OF_THE_RACE]
            runners = [runners[n] for n in kept]
            scores = [scores[n] for n in kept]
            standing = [standing[n] for n in kept]
            if len(runners) == 1:
                break
        return runners[standing.index(max(standing))]

    def score(self) -> float:
        books = {id(book): book for name in self.shapes for book in self.trial_books(name)[:4]}
        return sum(score_of(self.tally(book, self.mapping())) for book in books.values())

    def try_other_unit(self, key: str) -> None:
        usual = self.values[key]
        before = self.score()
        self.values[key] = "bets" if usual == "hundredths" else "hundredths"
        self.restudy()
        if self.score() <= before:
            self.values[key] = usual
            self.restudy()

    def verdict(self) -> Counts:
        """Over books that do not depend on the readings, so that searches can be compared."""
        books = sorted(self.books, key=lambda book: not book.get("payoutMultiplier"))[:_TRIAL_BOOKS]
        tally = sum((self.tally(book, self.mapping()) for book in books), Counts())
        for name, shape in self.shapes.items():
            rules = self.chosen.get(name, _UNREAD).rules
            read = {
                path.lstrip(".") for rule in rules for path, ours in rule.fields.items() if ours != "ignored"
            }
            places = {place.field.path for place in places_in(shape, SampleFacts([]))}
            tally.failed["unread-cells"] += (
                len(places - read - {"", "positions", "explodingSymbols"}) if rules else len(places)
            )
        return Counts(tally.passed, +tally.failed)

    def drop_empty_readings(self) -> None:
        for name, candidate in list(self.chosen.items()):
            if not candidate.rules:
                continue
            if [rule.written() for rule in candidate.rules] == [{"as": name}] and name != "winInfo":
                del self.chosen[name]
            elif candidate.rules[0].does == "point":
                read = sum((self.tally(book, self.mapping()) for book in self.trial_books(name)), Counts())
                if not self.only_points(name, read):
                    self.chosen[name] = _UNREAD

    def only_points(self, name: str, read: Counts) -> bool:
        """It says nothing more, and the board is as it was."""
        shape = self.shapes[name]
        says_more = shape.numbers or any(field.items.numbers for field in shape.fields)
        return not (says_more or read.failed.keys() & {Check.WRONG_SYMBOL, Check.REEL_HEIGHT})


def _kinds(candidate: Candidate) -> list[str | None]:
    return [rule.does or rule.as_ for rule in candidate.rules]


def _likeliest(candidates: list[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: candidate.prior)


def infer(books: list[Json], given: Mapping, overrides: Overrides, config: Config) -> Inferred:
    """Where a few wins are all that tells the dialect, and something does not fit, the other dialects are tried."""
    search = FormerSearch(books, given, overrides, config)
    inferred = search.run()
    evidence = search.profile.evidence
    settled = len(evidence.wins) >= _ENOUGH_WINS and all(
        finding.certain for finding in search.profile.dialect.findings[:3]
    )
    if settled or not search.shapes or not (usual := search.verdict()).failed.keys() & _OF_THE_BOARD:
        return inferred
    best = score_of(usual) + 1
    for other in _other_dialects(search.profile.dialect, overrides, bool(config.rows)):
        other_search = FormerSearch(books, given, other, config)
        with suppress(*MALFORMED):
            found = other_search.run()
            if (score := score_of(other_search.verdict())) > best:
                best = score + 1
                inferred = found
    return inferred


def guessed_mapping(
    book: Json, sample: list[Json], given: Mapping, overrides: Overrides, config: Config
) -> Inferred:
    """For one book. A type that the sample lacks was guessed from that book alone."""
    mapping, overrides = infer(sample, given, overrides, config)
    mapping = given.over(mapping)
    sampled = {json_values.type_of(event) for book in sample for event in book["events"]}
    own_types = {json_values.type_of(event) for event in book["events"] if not is_spelt_as_usual(event)}
    if late := own_types - sampled:
        dialect = profile_of(sample, mapping, overrides, config).dialect
        settled = Overrides(**{key: getattr(dialect, key) for key in vars(overrides)})
        mapping = mapping.over(FormerSearch([book], mapping, settled, config, only=late).run().mapping)
    return Inferred(mapping, overrides)


def _other_dialects(usual: Dialect, given: Overrides, rows_known: bool) -> Iterator[Overrides]:
    """The least changed first."""
    if given.board_order:
        orders = [given.board_order]
    else:
        orders = sorted(_ORDERS, key=lambda order: order != usual.board_order)
    paddings = (
        [usual.padding] if given.padding is not None or rows_known else [usual.padding, not usual.padding]
    )
    for order, padded in product(orders, paddings):
        tops = [int(padded), 0] if given.row_offset is None else [given.row_offset]
        for top in dict.fromkeys(tops):
            if (padded, top, order) != (usual.padding, usual.row_offset, usual.board_order):
                yield dataclasses.replace(given, padding=padded, row_offset=top, board_order=order)
