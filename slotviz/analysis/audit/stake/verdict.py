"""The whole verdict on a folder, as findings, as tables and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotviz.analysis.audit.findings import AuditFinding, Listing
from slotviz.analysis.audit.stake.limits import Limits, Reading, load_limits, reading_of
from slotviz.analysis.audit.stake.odds import Odds, odds_of
from slotviz.analysis.audit.stake.review import ReviewRound, review_rounds
from slotviz.analysis.audit.stake.upload import check_mode, listed_modes
from slotviz.books.files.publish import find_config, folder_with_index
from slotviz.errors import SlotvizError
from slotviz.rounds.checks.table import Check
from slotviz.sources.books import BookSource
from slotviz.words import counted, listed


@dataclass
class Verdict:
    limits_file: Path
    limits: Limits
    findings: list[AuditFinding] = field(default_factory=list)
    odds: dict[str, Odds] = field(default_factory=dict)  # by mode, like the next two
    readings: dict[str, list[Reading]] = field(default_factory=dict)
    reviews: dict[str, list[ReviewRound]] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)

    def add(self, check: Check, message: str, book_id: int | None = None) -> None:
        self.findings.append(AuditFinding(str(check), check.severity, book_id, None, message))

    def count(self, check: Check) -> int:
        return sum(finding.rule == check for finding in self.findings)

    @property
    def is_accepted(self) -> bool:
        """By the upload, which is all that a program decides."""
        return not self.count(Check.STAKE_UPLOAD)

    def add_reviews(self, source: BookSource, jobs: int) -> None:
        if not self.is_accepted:
            self.unchecked.append("No rounds are listed for review until the upload would be taken.")
            return
        self.reviews = {mode: review_rounds(source, mode, odds, jobs) for mode, odds in self.odds.items()}

    def listings(self) -> Iterator[Listing]:
        for mode, readings in self.readings.items():
            yield Listing((f"Mode {mode}", "Figure", "Limit", "Source", ""), list(map(_row_of, readings)))
        for mode, rounds in self.reviews.items():
            rows: list[tuple[str, ...]] = [
                (one.kind, "none", "", one.note)
                if one.round is None
                else (one.kind, str(one.round), f"{one.win:,.2f}×", f"{one.replay} {one.note}".strip())
                for one in rounds
            ]
            yield Listing((f"To review in {mode}", "Round", "Win", "Replay address"), rows)

    def lines(self) -> list[str]:
        if self.is_accepted:
            upload = "The folder keeps Stake Engine's upload rules."
        else:
            upload = f"Stake Engine would refuse the upload, for {counted(self.count(Check.STAKE_UPLOAD), 'reason')}."
        measured = sum(map(len, self.readings.values()))
        outside = self.count(Check.STAKE_LIMIT)
        sources = "; ".join(f"{name} is {about}" for name, about in self.limits.sources.items())
        return [
            upload,
            f"Of {counted(measured, 'figure')}, {outside} fall outside the limits for approval, and "
            f"{self.count(Check.STAKE_BET_LIMIT)} would lower the highest bet.",
            *self.unchecked,
            f"The limits are those of {self.limits_file}, checked on {self.limits.checked}: {sources}.",
            "This is an aid, not an approval.",
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "upload_ok": self.is_accepted,
            "limits_ok": not self.count(Check.STAKE_LIMIT) and self.is_accepted,
            "limits_file": str(self.limits_file),
            "checked": str(self.limits.checked),
            "sources": self.limits.sources,
            "limits": [
                {
                    "mode": mode,
                    "title": reading.title,
                    "value": reading.value,
                    "ok": reading.is_within,
                    **reading.limit.model_dump(include={"measure", "min", "max", "source", "lowers_bets"}),
                }
                for mode, readings in self.readings.items()
                for reading in readings
            ],
            "review": [
                {"mode": mode, **one._asdict()} for mode, rounds in self.reviews.items() for one in rounds
            ],
        }


def _row_of(reading: Reading) -> tuple[str, ...]:
    standing = "within"
    if not reading.is_within:
        standing = "LOWERS BETS" if reading.limit.lowers_bets else "OUTSIDE"
    return reading.title, reading.in_words(reading.value), reading.allowed, reading.limit.source, standing


def verdict_on(source_name: str, limits_file: Path) -> Verdict:
    """Of every mode and every book, whichever the rest of the audit takes."""
    verdict = Verdict(limits_file, load_limits(limits_file))
    folder = folder_with_index(Path(source_name))
    if folder is None:
        raise SlotvizError(
            f"{source_name}: is no publish folder, which --profile stake needs. Give the one with index.json, "
            "or make it from a game with 'slotviz export'."
        )
    try:
        modes = listed_modes(folder)
    except SlotvizError as error:
        verdict.add(Check.STAKE_UPLOAD, str(error))
        verdict.unchecked.append("Without a sound index, no mode was checked.")
        return verdict
    caps = find_config(folder).caps
    for mode in modes:
        uploaded = check_mode(folder, mode)
        for message in uploaded.faults.messages():
            verdict.add(Check.STAKE_UPLOAD, message)
        if empty := uploaded.without_events:
            message = f"Mode {mode.name} has {counted(len(empty), 'book')} with no events, on which the web-sdk throws."
            verdict.add(Check.STAKE_NO_EVENTS, message, empty[0])
        if uploaded.lookup:
            verdict.odds[mode.name] = odds_of(uploaded.lookup, mode.cost, float(caps.get(mode.name, 0)))
    base = min(modes, key=lambda mode: (mode.cost, mode.name != "base")).name
    if base in verdict.odds:
        _hold_against_limits(verdict, base)
    if unmeasured := [mode.name for mode in modes if mode.name not in verdict.readings]:
        verdict.unchecked.append(
            f"Not held against the limits, for want of sound weights: {listed(unmeasured)}."
        )
    return verdict


def _hold_against_limits(verdict: Verdict, base: str) -> None:
    for mode, odds in verdict.odds.items():
        limits = [limit for limit in verdict.limits.limits if mode == base or not limit.base_only]
        verdict.readings[mode] = [reading_of(limit, odds, verdict.odds[base]) for limit in limits]
        for reading in verdict.readings[mode]:
            if not reading.is_within:
                verdict.add(
                    Check.STAKE_BET_LIMIT if reading.limit.lowers_bets else Check.STAKE_LIMIT,
                    f"Mode {mode}. {reading.title}: {reading.in_words(reading.value)}, where the limit is "
                    f"{reading.allowed} ({reading.limit.source}).",
                )
