"""What an audit has found so far, and the verdict that follows from it."""

from collections import Counter
from dataclasses import dataclass, field

from slotviz.analysis.audit.coverage import Sighting
from slotviz.analysis.audit.findings import SEVERITY, UNCHECKED
from slotviz.findings.finding import Finding
from slotviz.findings.verdict import Verdict, verdict_of
from slotviz.rounds.checks.table import Check
from slotviz.words import counted, listed


@dataclass
class Audit:
    rules: frozenset[str] = frozenset()  # those that were not skipped
    modes: Counter[str] = field(default_factory=Counter)  # the rounds that were audited, by mode
    findings: list[Finding] = field(default_factory=list)
    seen: set[Sighting] = field(default_factory=set)
    payouts: list[tuple[int | str, float]] = field(default_factory=list)
    first_win: tuple[str, int | str, int] | None = None  # its mode, round and step
    off_given_strips: int = 0  # boards
    grids_not_given: int = 0  # rounds
    checked_in_full: int = 0  # rounds
    inferred: set[str] = field(default_factory=set)  # event types
    unknown: set[str] = field(default_factory=set)
    # The guesses about symbols and amounts by which a failed check was excused.
    guesses: set[str] = field(default_factory=set)
    # What was assumed or left out in order to read the source.
    assumptions: list[str] = field(default_factory=list)

    def add(self, part: "Audit") -> None:
        """Adds the counts of another part of the audit, but not its findings."""
        self.modes += part.modes
        self.checked_in_full += part.checked_in_full
        self.off_given_strips += part.off_given_strips
        self.grids_not_given += part.grids_not_given
        self.seen |= part.seen
        self.guesses |= part.guesses
        self.inferred |= part.inferred
        self.unknown |= part.unknown
        self.unknown -= self.inferred  # an inferred type is unknown in the rounds where it does not fit
        self.first_win = self.first_win or part.first_win

    @property
    def rounds(self) -> int:
        return self.modes.total()

    @property
    def is_confirmed(self) -> bool:
        return not (self.inferred or self.unknown or self.guesses)

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.rule not in UNCHECKED]

    def verdict(self, strict: bool) -> Verdict:
        return verdict_of(self.faults, strict, bool(self.unchecked(strict)))

    def unchecked(self, strict: bool) -> list[str]:
        """Lists the checks that could not be made and were not skipped by name."""
        reasons = []
        for rule, findings in self.by_rule().items():
            first = findings[0]
            if rule in UNCHECKED:
                count = counted(len(findings), "finding")
                reasons.append(f"{count} of {rule}. The first is in {first.place}: {first.message}")
        return reasons + self.unchecked_meanings(strict)

    def unchecked_meanings(self, strict: bool) -> list[str]:
        """Lists what the books leave unsaid. A strict audit does not let that be skipped."""
        reasons = []
        types = sorted(self.inferred | self.unknown)
        if types and (strict or Check.UNVERIFIABLE in self.rules):
            reasons.append(f"Nothing states what these events do: {listed(types)}.")
        if strict:
            reasons += sorted(self.guesses)
        if strict and self.grids_not_given:
            reasons.append(
                f"No event gives the positions' multipliers in {counted(self.grids_not_given, 'round')}."
            )
        return reasons

    def verdict_in_words(self, strict: bool) -> str:
        verdict = self.verdict(strict)
        if verdict is Verdict.PASSED:
            return "Passed."
        if verdict is Verdict.FAILED:
            faults = sum(finding.fails(strict) for finding in self.faults)
            return f"Failed: {counted(faults, 'fault')}."
        return (
            "Not passed: no fault was found, but some checks could not be made. "
            "Say what the books mean, or waive these checks by name, as with --skip unverifiable."
        )

    @property
    def standings(self) -> list[str]:
        """Says how many rounds were checked in full, and what kept the others from it."""
        lines = [f"Checked in full: {self.checked_in_full:,} of {counted(self.rounds, 'round')}."]
        if len(self.modes) > 1:
            lines.append(f"Modes: {listed(f'{mode} ({rounds:,})' for mode, rounds in self.modes.items())}.")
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
        notices = list(dict.fromkeys(self.assumptions))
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

    def by_rule(self) -> dict[str, list[Finding]]:
        """Groups the findings by their rule, the most severe first."""
        groups: dict[str, list[Finding]] = {rule: [] for rule in SEVERITY}
        for finding in self.findings:
            groups[finding.rule].append(finding)
        return {rule: findings for rule, findings in groups.items() if findings}
