"""How a publish folder would fare as a submission: as findings, as tables and as JSON."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from slotviz.analysis.audit.findings import Listing, finding_of
from slotviz.books.files.publish import find_config, folder_with_index
from slotviz.errors import SlotvizError
from slotviz.findings.finding import Finding
from slotviz.rounds.checks.table import Check
from slotviz.shipping.stake.limits import BUNDLED_LIMITS, Limit, Limits, Reading, load_limits, reading_of
from slotviz.shipping.stake.odds import Odds, odds_of
from slotviz.shipping.stake.reported import reported_causes
from slotviz.shipping.stake.review import ReviewRound, review_rounds
from slotviz.shipping.stake.upload import check_mode, listed_modes
from slotviz.sources.books import BookSource
from slotviz.words import counted, listed

_STANDINGS = {
    Check.STAKE_LIMIT: "OUTSIDE",
    Check.STAKE_ADVICE: "AGAINST ADVICE",
    Check.STAKE_BET_LIMIT: "LOWERS BETS",
}


@dataclass
class Submission:
    limits_file: Path
    limits: Limits
    findings: list[Finding] = field(default_factory=list)
    odds: dict[str, Odds] = field(default_factory=dict)  # by mode, like the next two
    readings: dict[str, list[Reading]] = field(default_factory=dict)
    reviews: dict[str, list[ReviewRound]] = field(default_factory=dict)
    unchecked: list[str] = field(default_factory=list)

    def add(self, check: Check, message: str, mode: str | None = None, book_id: int | None = None) -> None:
        self.findings.append(finding_of(check, message, mode, book_id))

    def count(self, check: Check) -> int:
        return sum(finding.rule == check for finding in self.findings)

    @property
    def is_accepted(self) -> bool:
        """Tells whether the upload would be accepted. That is all that Stake Engine decides by program."""
        return not self.count(Check.STAKE_UPLOAD)

    @property
    def failed_groups(self) -> set[str]:
        """Names the groups of risk checks in which any mode is over any limit. Each measure is a group."""
        groups: set[str] = set()
        for readings in self.readings.values():
            for reading in readings:
                if reading.limit.lowers_bets and not reading.is_within:
                    groups.add(reading.limit.measure)
        return groups

    @property
    def highest_bet(self) -> float | None:
        """Returns the highest bet that Stake Engine would allow, in dollars, if the limits file has its table."""
        table = self.limits.highest_bet
        if table is None or not self.readings:
            return None
        top_win = max(odds.top_win for odds in self.odds.values())
        highest_cost = max(odds.cost for odds in self.odds.values())
        return table.for_game(len(self.failed_groups), top_win, highest_cost)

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
                (review.kind, "none", "", review.note)
                if review.round is None
                else (
                    review.kind,
                    str(review.round),
                    f"{review.win:,.2f}×",
                    f"{review.replay} {review.note}".strip(),
                )
                for review in rounds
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
        highest_bet = []
        if self.highest_bet is not None:
            groups = counted(len(self.failed_groups), "group")
            highest_bet = [
                f"With {groups} of risk checks failed, the highest bet would be ${self.highest_bet:,.2f}."
            ]
        return [
            upload,
            f"Of {counted(measured, 'figure')}, {outside} would have the submission refused, and "
            f"{self.count(Check.STAKE_BET_LIMIT)} would lower the highest bet.",
            *highest_bet,
            *self.unchecked,
            f"The limits are those of {self.limits_file}, checked on {self.limits.checked}: {sources}.",
            "This is an aid, not an approval.",
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "upload_ok": self.is_accepted,
            "limits_ok": not self.count(Check.STAKE_LIMIT) and self.is_accepted,
            "failed_groups": sorted(self.failed_groups),
            "highest_bet": self.highest_bet,
            "limits_file": str(self.limits_file),
            "checked": str(self.limits.checked),
            "sources": self.limits.sources,
            "limits": [
                {
                    "mode": mode,
                    "title": reading.title,
                    "value": reading.value,
                    "ok": reading.is_within,
                    **reading.limit.model_dump(
                        include={"measure", "min", "max", "source", "lowers_bets", "advice"}
                    ),
                }
                for mode, readings in self.readings.items()
                for reading in readings
            ],
            "review": [
                {"mode": mode, **review._asdict()}
                for mode, rounds in self.reviews.items()
                for review in rounds
            ],
        }


def _check_of(limit: Limit) -> Check:
    if limit.lowers_bets:
        return Check.STAKE_BET_LIMIT
    return Check.STAKE_ADVICE if limit.advice else Check.STAKE_LIMIT


def _row_of(reading: Reading) -> tuple[str, ...]:
    standing = "within" if reading.is_within else _STANDINGS[_check_of(reading.limit)]
    return reading.title, reading.in_words(reading.value), reading.allowed, reading.limit.source, standing


def submission_of(source_name: str, limits_file: Path | None) -> Submission:
    """Checks every book of every mode, even if the rest of the audit reads only some."""
    limits_file = limits_file or BUNDLED_LIMITS
    submission = Submission(limits_file, load_limits(limits_file))
    folder = folder_with_index(Path(source_name))
    if folder is None:
        raise SlotvizError(
            f"{source_name}: is no publish folder, which --profile stake needs. Give the one with index.json, "
            "or make it from a game with 'slotviz export'."
        )
    try:
        modes = listed_modes(folder)
    except SlotvizError as error:
        submission.add(Check.STAKE_UPLOAD, str(error))
        submission.unchecked.append("Without a sound index, no mode was checked.")
        return submission
    caps = find_config(folder).caps
    for mode in modes:
        uploaded = check_mode(folder, mode)
        for message in uploaded.faults.messages():
            submission.add(Check.STAKE_UPLOAD, message, mode.name)
        if empty := uploaded.without_events:
            message = f"Mode {mode.name} has {counted(len(empty), 'book')} with no events, on which the web-sdk throws."
            submission.add(Check.STAKE_NO_EVENTS, message, mode.name, empty[0])
        if uploaded.lookup:
            submission.odds[mode.name] = odds_of(uploaded.lookup, mode.cost, float(caps.get(mode.name, 0)))
        for message in reported_causes(folder, mode, submission.odds.get(mode.name)):
            submission.add(Check.STAKE_ADVICE, message, mode.name)
    base = min(modes, key=lambda mode: (mode.cost, mode.name != "base")).name
    if base in submission.odds:
        _hold_against_limits(submission, base)
    if unmeasured := [mode.name for mode in modes if mode.name not in submission.readings]:
        submission.unchecked.append(
            f"Not held against the limits, for want of sound weights: {listed(unmeasured)}."
        )
    return submission


def _hold_against_limits(submission: Submission, base: str) -> None:
    for mode, odds in submission.odds.items():
        limits = [limit for limit in submission.limits.limits if mode == base or not limit.base_only]
        submission.readings[mode] = [reading_of(limit, odds, submission.odds[base]) for limit in limits]
        for reading in submission.readings[mode]:
            if not reading.is_within:
                submission.add(
                    _check_of(reading.limit),
                    f"Mode {mode}. {reading.title}: {reading.in_words(reading.value)}, where the limit is "
                    f"{reading.allowed} ({reading.limit.source}).",
                    mode,
                )
