"""Running the rules over a source's rounds."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from slotviz.amounts import Number, times
from slotviz.analysis.audit import presentation
from slotviz.analysis.audit.blame import GRID_NOT_GIVEN, fairly_blamed
from slotviz.analysis.audit.coverage import sightings
from slotviz.analysis.audit.findings import PRESENTATION, PROFILES, finding_of
from slotviz.analysis.audit.habits import Habits, habits_of
from slotviz.analysis.audit.result import Audit
from slotviz.analysis.scan import Loaded, Scope, round_batches
from slotviz.analysis.workers import on_processes
from slotviz.books.files.strips import StripChecks, StripSet
from slotviz.engine.pay_checks import PayChecks
from slotviz.errors import SlotvizError
from slotviz.findings.finding import Finding
from slotviz.game.model import Game
from slotviz.render.shapes import Size
from slotviz.render.theme_check import decode_all
from slotviz.rounds.checks.free_spins import FreeSpinChecks
from slotviz.rounds.checks.multipliers import MultiplierChecks
from slotviz.rounds.checks.shapes import Line, ShapeChecks
from slotviz.rounds.checks.table import Check
from slotviz.rounds.checks.totals import TotalChecks
from slotviz.rounds.round import Flaw, Round
from slotviz.sources import Address, Source
from slotviz.sources.books import BookSource
from slotviz.sources.mode_books import ModeBooks
from slotviz.theme.load import Theme
from slotviz.timeline.timeline import Timeline, steps_of_events
from slotviz.words import counted

USUAL_ROUNDS = 10_000
_ROUNDS_OF_OTHER_MODES = 100  # of a game. They share its rules, and a bought round is some 25 times as long.
_PAYOUT_TOLERANCE = 1e-6  # payouts are compared as floats, in hundredths of the bet


@dataclass(frozen=True)
class Auditor:
    paytable: Game | None
    theme: Theme
    size: Size
    rules: frozenset[str]
    habits: Habits = field(default_factory=Habits)
    cap: Number | None = None  # the mode's, where something other than the books gives it
    numbered_lines: dict[int, Line] = field(default_factory=dict)

    def flaws(self, played: Round, more: Iterable[Flaw] = ()) -> list[Flaw]:
        """Returns the faults in the round's data, and notes on what could not be checked."""
        flaws = [
            *more,
            *played.flaws,
            *PayChecks(played, self.paytable).flaws(),
            *ShapeChecks(played, self.paytable, self.numbered_lines).flaws(),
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

    def findings(self, played: Round, flaws: list[Flaw] | None = None) -> Iterator[Finding]:
        """Yields the round's findings in step order. Pass `flaws` if they have been worked out already."""
        flaws = [flaw for flaw in (self.flaws(played) if flaws is None else flaws) if flaw.rule in self.rules]
        steps = steps_of_events(played, self.theme, (flaw.event for flaw in flaws)) if flaws else []
        found = [(flaw.rule, step, flaw.message) for flaw, step in zip(flaws, steps, strict=True)]
        if self.rules & (PRESENTATION | PROFILES["uk"]):
            timeline = Timeline(played, self.theme)
            found += [*presentation.layout_flaws(timeline, self.size), *presentation.uk_flaws(timeline)]
        for rule, step, message in sorted(found, key=lambda entry: entry[1]):
            if rule in self.rules:
                yield finding_of(rule, message, played.mode, played.id, step)


@dataclass(frozen=True)
class _Work:
    """Audits a batch of one mode's rounds, in another process."""

    auditor: Auditor
    mode: str
    load: Callable[[Any], Iterator[Loaded]]
    strips: list[StripSet]

    def __call__(self, task: Any) -> Audit:
        part = Audit()
        for loaded in self.load(task):
            part.modes[self.mode] += 1
            if isinstance(loaded, Round):
                self._add_round(part, loaded)
            else:
                round_id, problem = loaded
                part.findings.append(finding_of(Check.BROKEN_BOOK, problem, self.mode, round_id))
        return part

    def _add_round(self, part: Audit, played: Round) -> None:
        auditor = self.auditor
        on_strips = StripChecks(played, self.strips)
        off_strips = auditor.habits.with_swaps(on_strips.flaws(), on_strips) if self.strips else ()
        flaws = auditor.flaws(played, off_strips)
        # One of our own books may name another mode than the index lists it under.
        part.findings += (replace(finding, mode=self.mode) for finding in auditor.findings(played, flaws))
        unconfirmed = played.unconfirmed
        for place, name in unconfirmed.items():
            if place in played.inferred:
                part.inferred.add(name)
            else:
                part.unknown.add(name)
        part.guesses |= {flaw.excuse for flaw in flaws if flaw.excuse}
        rules = {flaw.rule for flaw in flaws}
        if GRID_NOT_GIVEN in rules:
            part.grids_not_given += 1
        has_gaps = unconfirmed or played.fault or rules & {Check.UNVERIFIABLE, GRID_NOT_GIVEN}
        if not has_gaps:
            part.checked_in_full += 1
        part.off_given_strips += on_strips.unmatched
        part.seen.update(sightings(played, auditor.theme))
        part.payouts.append((played.id, float(played.payout)))
        if played.payout and not part.first_win:
            steps = Timeline(played, auditor.theme).steps
            step = next((step.index for step in steps if step.kind == "winInfo"), 0)
            part.first_win = self.mode, played.id, step


def audit(source: Source, scope: Scope, auditor: Auditor) -> Generator[Audit, None, None]:
    """Audits every mode, unless the scope names one. Yields the audit so far."""
    total = Audit(auditor.rules)
    decode_all(auditor.theme, source.info)
    if isinstance(source, BookSource):
        _note_missing_paytable(source, total)
        for of_mode in _scopes_of_books(source, scope, total):
            yield from _audit_mode(source, of_mode, auditor, total)
    else:
        yield from _audit_mode(source, scope.or_else(source, USUAL_ROUNDS), auditor, total)
        if not scope.start.mode:
            _sample_other_modes(source, scope, auditor, total)
    place = total.first_win or (None, None, None)
    _keep(
        total,
        (finding_of(rule, message, *place) for rule, message in presentation.theme_flaws(auditor.theme)),
    )
    yield total


def _keep(total: Audit, findings: Iterable[Finding]) -> None:
    total.findings += (finding for finding in findings if finding.rule in total.rules)


def _note_missing_paytable(source: BookSource, total: Audit) -> None:
    """Books need not come with a paytable. One that is given and cannot be used is a check that was not made."""
    if source.paytable or not total.rules & {Check.WRONG_PAY, Check.UNPAID_WIN}:
        return
    config = source.config
    if config.problem:
        _keep(total, [finding_of(Check.UNVERIFIABLE, config.problem)])
    elif any(config.pays.values()):
        message = f"{config.path}: its grid, pays and lines do not make a game, so the pays were not checked."
        _keep(total, [finding_of(Check.UNVERIFIABLE, message)])
    else:
        total.assumptions.append("No config_fe gives a paytable, so wrong-pay and unpaid-win do not apply.")


def _scopes_of_books(source: BookSource, scope: Scope, total: Audit) -> list[Scope]:
    if scope.start.mode:
        return [scope]
    first = scope.start.round
    scopes = []
    for mode in source.costs:
        start = replace(scope.start, mode=mode)
        if first is None or source.books_of(start).index.place_of(str(first)) is not None:
            scopes.append(replace(scope, start=start))
        else:
            total.assumptions.append(
                f"Mode {mode} was not audited, since it has no round {first} to start at."
            )
    return scopes or [scope]  # which raises the error that names the ids


def _sample_other_modes(source: Source, scope: Scope, auditor: Auditor, total: Audit) -> None:
    """Adds the findings in the first rounds of a game's other modes."""
    rounds = min(scope.rounds or USUAL_ROUNDS, _ROUNDS_OF_OTHER_MODES)
    for mode in source.costs:
        if mode == source.mode_of(scope.start):
            continue
        sample = Audit(auditor.rules)
        other = replace(scope, start=Address(mode, scope.start.seed), rounds=rounds)
        try:
            for _ in _audit_mode(source, other, auditor, sample):
                pass
        except SlotvizError as error:
            _keep(sample, [finding_of(Check.BROKEN_BOOK, str(error), mode)])
        total.findings += sample.findings
        total.seen |= sample.seen
        total.assumptions.append(
            f"Besides, {counted(sample.rounds, 'round')} of mode {mode} were audited. For more, add --mode {mode}."
        )


def _audit_mode(source: Source, scope: Scope, auditor: Auditor, total: Audit) -> Iterator[Audit]:
    mode = source.mode_of(scope.start)
    load, tasks = round_batches(source, scope)
    mode_books = None
    strips = []
    if isinstance(source, BookSource):
        mode_books = source.books_of(scope.start)
        if Check.OFF_STRIP in auditor.rules:
            strips = list(source.strips.values())
        auditor = replace(
            auditor,
            habits=habits_of(mode_books, strips),
            cap=source.cap_of(mode),
            numbered_lines=dict(zip(source.config.line_numbers, source.config.lines, strict=False)),
        )
        total.assumptions += source.assumptions(mode)
    with closing(on_processes(_Work(auditor, mode, load, strips), tasks, scope.jobs)) as parts:
        for part in parts:
            _keep(total, part.findings)
            if mode_books and mode_books.weights and Check.WEIGHTS_MISMATCH in auditor.rules:
                _keep(total, _against_weights(source, scope, auditor.theme, mode_books, part))
            total.add(part)
            yield total
    if mode_books:
        for fault in mode_books.weights_check.faults:
            rule = Check.BROKEN_BOOK if fault == mode_books.index.problem else Check.WEIGHTS_MISMATCH
            _keep(total, [finding_of(rule, fault, mode)])


def _against_weights(
    source: Source, scope: Scope, theme: Theme, mode_books: ModeBooks, part: Audit
) -> Iterator[Finding]:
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
        yield finding_of(Check.WEIGHTS_MISMATCH, message, source.mode_of(scope.start), name, last_step)
