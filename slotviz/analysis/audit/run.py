"""Running the rules over a source's rounds."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from slotviz.amounts import Number, times
from slotviz.analysis.audit import presentation
from slotviz.analysis.audit.blame import GRID_NOT_GIVEN, fairly_blamed
from slotviz.analysis.audit.coverage import Sighting, sightings
from slotviz.analysis.audit.findings import PRESENTATION, PROFILES, SEVERITY, AuditFinding
from slotviz.analysis.audit.habits import Habits, habits_of
from slotviz.analysis.health import health_of
from slotviz.analysis.scan import Loaded, Scope, round_batches
from slotviz.analysis.workers import on_processes
from slotviz.books.files.strips import StripChecks, StripSet
from slotviz.engine.pay_checks import PayChecks
from slotviz.game.model import Game
from slotviz.render.shapes import Size
from slotviz.render.theme_check import decode_all
from slotviz.rounds.checks.free_spins import FreeSpinChecks
from slotviz.rounds.checks.multipliers import MultiplierChecks
from slotviz.rounds.checks.table import Check
from slotviz.rounds.checks.totals import TotalChecks
from slotviz.rounds.round import Flaw, Round
from slotviz.sources import Address, Source
from slotviz.sources.books import BookSource
from slotviz.sources.mode_books import ModeBooks
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline, steps_of_events
from slotviz.words import counted, listed

USUAL_ROUNDS = 10_000
_PAYOUT_TOLERANCE = 1e-6  # payouts are compared as floats, in hundredths of the bet


@dataclass
class Audit:
    rounds: int = 0
    findings: list[AuditFinding] = field(default_factory=list)
    seen: set[Sighting] = field(default_factory=set)
    payouts: list[tuple[int | str, float]] = field(default_factory=list)
    first_win: tuple[int | str, int] | None = None
    off_given_strips: int = 0  # boards
    grids_not_given: int = 0  # rounds
    checked_in_full: int = 0  # rounds
    inferred: set[str] = field(default_factory=set)  # event types
    unknown: set[str] = field(default_factory=set)
    guesses: set[str] = field(
        default_factory=set
    )  # about symbols and amounts, by which a failure was let off
    doubts: list[str] = field(
        default_factory=list
    )  # what was assumed or left out in order to read the source

    def add(self, part: "Audit") -> None:
        """All but its findings."""
        self.rounds += part.rounds
        self.checked_in_full += part.checked_in_full
        self.off_given_strips += part.off_given_strips
        self.grids_not_given += part.grids_not_given
        self.seen |= part.seen
        self.guesses |= part.guesses
        self.inferred |= part.inferred
        self.unknown = (
            self.unknown | part.unknown
        ) - self.inferred  # an inferred type is unknown where it misfits
        self.first_win = self.first_win or part.first_win

    @property
    def is_confirmed(self) -> bool:
        return not (self.inferred or self.unknown or self.guesses)

    @property
    def standings(self) -> list[str]:
        """How much of the verdict stands on firm ground."""
        lines = [f"Checked in full: {self.checked_in_full:,} of {counted(self.rounds, 'round')}."]
        if self.inferred:
            lines.append(f"Inferred event types: {listed(sorted(self.inferred))}.")
        if self.unknown:
            lines.append(f"Unknown event types: {listed(sorted(self.unknown))}.")
        lines += sorted(self.guesses)
        if not self.is_confirmed:
            lines.append("Say what is meant in the window's Events panel, or with --events or --adapter.")
        return lines

    @property
    def notices(self) -> list[str]:
        notices = list(self.doubts)
        if self.off_given_strips:
            boards = counted(self.off_given_strips, "board")
            notices.append(
                f"Not checked against strips, since none of the sets that are given fits: {boards}."
            )
        if self.grids_not_given:
            notices.append(
                "Wins are multiplied before any updateGrid gives the positions' multipliers, which may be left over "
                f"from an earlier round: {counted(self.grids_not_given, 'round')}."
            )
        return notices

    def by_rule(self) -> dict[str, list[AuditFinding]]:
        """In order of severity."""
        groups: dict[str, list[AuditFinding]] = {rule: [] for rule in SEVERITY}
        for finding in self.findings:
            groups[finding.rule].append(finding)
        return {rule: findings for rule, findings in groups.items() if findings}


def _finding(rule: str, round_id: int | str | None, step: int | None, message: str) -> AuditFinding:
    return AuditFinding(str(rule), SEVERITY[rule], round_id, step, message)


@dataclass(frozen=True)
class Auditor:
    paytable: Game | None
    theme: Theme
    size: Size
    rules: frozenset[str]
    habits: Habits = field(default_factory=Habits)
    cap: Number | None = None  # the mode's, where something other than the books gives it

    def flaws(self, played: Round, more: Iterable[Flaw] = ()) -> list[Flaw]:
        """What the round's data has wrong, and what of it could not be checked."""
        flaws = [
            *more,
            *played.flaws,
            *PayChecks(played, self.paytable).flaws(),
            *TotalChecks(played).flaws(),
            *FreeSpinChecks(played).flaws(),
            *MultiplierChecks(played).flaws(),
            *self.habits.level_flaws(played),
        ]
        if self.cap and played.payout > self.cap:
            message = f"The round pays {times(played.payout)}, but its mode's max win is {times(self.cap)}."
            flaws.append(Flaw(Check.OVER_CAP, len(played.events), message))
        wanted = [flaw for flaw in flaws if flaw.rule in self.rules or flaw.rule == Check.UNVERIFIABLE]
        return list(fairly_blamed(wanted, played, self.habits))

    def findings(self, played: Round, flaws: list[Flaw] | None = None) -> Iterator[AuditFinding]:
        """`flaws` saves working them out again."""
        flaws = [flaw for flaw in (self.flaws(played) if flaws is None else flaws) if flaw.rule in self.rules]
        steps = steps_of_events(played, self.theme, (flaw.event for flaw in flaws)) if flaws else []
        found = [(flaw.rule, step, flaw.message) for flaw, step in zip(flaws, steps, strict=True)]
        if self.rules & (PRESENTATION | PROFILES["uk"]):
            timeline = Timeline(played, self.theme)
            found += [*presentation.layout_flaws(timeline, self.size), *presentation.uk_flaws(timeline)]
        for rule, step, message in sorted(found, key=lambda one: one[1]):
            if rule in self.rules:
                yield _finding(rule, played.id, step, message)


@dataclass(frozen=True)
class _Work:
    auditor: Auditor
    load: Callable[[Any], Iterator[Loaded]]
    strips: list[StripSet]

    def __call__(self, task: Any) -> Audit:
        part = Audit()
        for loaded in self.load(task):
            part.rounds += 1
            if not isinstance(loaded, Round):
                part.findings.append(_finding(Check.BROKEN_BOOK, loaded[0], None, loaded[1]))
                continue
            on_strips = StripChecks(loaded, self.strips)
            off_strips = self.auditor.habits.with_swaps(on_strips.flaws(), on_strips) if self.strips else ()
            flaws = self.auditor.flaws(loaded, off_strips)
            part.findings += self.auditor.findings(loaded, flaws)
            unconfirmed = loaded.unconfirmed
            for place, name in unconfirmed.items():
                (part.inferred if place in loaded.inferred else part.unknown).add(name)
            part.guesses |= {flaw.doubt for flaw in flaws if flaw.doubt}
            rules = {flaw.rule for flaw in flaws}
            if GRID_NOT_GIVEN in rules:
                part.grids_not_given += 1
            has_gaps = unconfirmed or loaded.fault or rules & {Check.UNVERIFIABLE, GRID_NOT_GIVEN}
            if not has_gaps:
                part.checked_in_full += 1
            part.off_given_strips += on_strips.unmatched
            part.seen.update(sightings(loaded, self.auditor.theme))
            part.payouts.append((loaded.id, float(loaded.payout)))
            if loaded.payout and not part.first_win:
                steps = Timeline(loaded, self.auditor.theme).steps
                part.first_win = loaded.id, next((step.index for step in steps if step.kind == "winInfo"), 0)
        return part


def audit(source: Source, scope: Scope, auditor: Auditor) -> Generator[Audit, None, None]:
    """Yields the audit so far."""
    total = Audit()
    decode_all(auditor.theme, source.info)
    load, tasks = round_batches(source, scope.or_else(source, USUAL_ROUNDS))
    mode_books = source.books_of(scope.start) if isinstance(source, BookSource) else None

    def add(findings: Iterable[AuditFinding]) -> None:
        total.findings += (finding for finding in findings if finding.rule in auditor.rules)

    if isinstance(source, BookSource) and Check.OFF_STRIP in auditor.rules:
        strips = list(source.strips.values())
    else:
        strips = []
    if mode_books:
        mode = source.mode_of(scope.start)
        auditor = replace(auditor, habits=habits_of(mode_books, strips), cap=source.cap_of(mode))
        total.doubts = source.doubts(mode)
    with closing(on_processes(_Work(auditor, load, strips), tasks, scope.jobs)) as parts:
        for part in parts:
            add(part.findings)
            if mode_books and mode_books.weights and Check.WEIGHTS_MISMATCH in auditor.rules:
                add(_against_weights(source, scope, auditor.theme, mode_books, part))
            total.add(part)
            yield total
    round_id, step = total.first_win or (None, None)
    add(_finding(rule, round_id, step, message) for rule, message in presentation.theme_flaws(auditor.theme))
    add(
        _finding(rule, None, None, message)
        for rule, message in _faults_of_the_whole(source, scope, mode_books)
    )
    yield total


def _faults_of_the_whole(
    source: Source, scope: Scope, mode_books: ModeBooks | None
) -> Iterator[tuple[str, str]]:
    """What `check` fails and no audited round shows. Other modes count unless one was named."""
    if mode_books:
        for fault in mode_books.weights_check.faults:
            is_of_the_books = fault == mode_books.index.problem
            yield Check.BROKEN_BOOK if is_of_the_books else Check.WEIGHTS_MISMATCH, fault
    sampling_books = mode_books and (scope.rounds or scope.start.round is not None)
    if not (scope.start.mode or sampling_books):
        for mode in source.costs:
            if mode != source.mode_of(scope.start):
                other = Scope(Address(mode, scope.start.seed), jobs=scope.jobs)
                yield from ((Check.BROKEN_BOOK, fault) for fault in health_of(source, other).faults)


def _against_weights(
    source: Source, scope: Scope, theme: Theme, mode_books: ModeBooks, part: Audit
) -> Iterator[AuditFinding]:
    assert mode_books.weights
    weights, payouts = mode_books.weights.look_up([str(name) for name, _ in part.payouts])
    scales = (100, 1) if mode_books.reader.dialect.payout_unit == "bets" else (100,)
    for (name, payout), weight, stated in zip(part.payouts, weights, payouts, strict=True):
        if math.isnan(weight):
            message = f"{mode_books.weights.path.name} has no row for this round."
        elif not math.isnan(stated) and all(
            abs(payout * scale - stated) > _PAYOUT_TOLERANCE for scale in scales
        ):
            message = (
                f"{mode_books.weights.path.name} gives {stated / 100:g}×, but the book pays {payout:g}×."
            )
        else:
            continue
        last_step = len(Timeline(source.round(scope.start.at(name)), theme).steps) - 1
        yield _finding(Check.WEIGHTS_MISMATCH, name, last_step, message)
