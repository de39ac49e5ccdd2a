"""An audit as JUnit XML and as a page with pictures."""

import dataclasses
from collections.abc import Iterable
from typing import NamedTuple

from slotviz.analysis.audit.findings import SEVERITY, UNCHECKED, Listing
from slotviz.analysis.audit.result import Audit
from slotviz.analysis.audit.run import Auditor
from slotviz.findings.finding import Finding
from slotviz.findings.report import Gap, IllustratedFinding, Report
from slotviz.render.export.files import png_bytes
from slotviz.render.shapes import scaled
from slotviz.render.stage.draw import render
from slotviz.rounds.checks.table import Check
from slotviz.sources import Address, Source
from slotviz.sources.command import reopening_command
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline
from slotviz.words import counted, sentence

PICTURES_A_RULE = 3
_WIDEST_PICTURE = 720  # pixels, which keeps a page with many pictures small
SUMMARY_HEADS = ("Rule", "Severity", "Findings", "Rounds")


def summary_rows(result: Audit) -> list[tuple[str, str, str, str]]:
    """Returns a row under SUMMARY_HEADS for each rule that has findings."""
    rows = []
    for rule, findings in result.by_rule().items():
        rounds = {(finding.mode, finding.round) for finding in findings if finding.round is not None}
        rows.append((rule, _standing_of(rule), f"{len(findings):,}", f"{len(rounds):,}"))
    return rows


def _standing_of(rule: str) -> str:
    return "not checked" if rule in UNCHECKED else SEVERITY[rule]


def report_of(result: Audit, subject: str, strict: bool) -> Report[Finding]:
    """Makes a test case of each rule, and one of the event types whose meaning is not confirmed."""
    by_rule = result.by_rule()
    cases = {rule: by_rule.get(rule, []) for rule in sorted(result.rules - UNCHECKED)}
    gaps = []
    for rule in sorted(result.rules & UNCHECKED):
        lines = [f"{sentence(finding.place)}: {finding.message}" for finding in by_rule.get(rule, [])]
        gaps.append(Gap(rule, lines, blocks_a_pass=bool(lines)))
    unstated = result.unchecked_meanings(strict)
    lines = [*unstated, *result.standings, *result.notices]
    remarks = {}
    if unstated or not result.is_confirmed:
        gaps.append(Gap("event-types", lines, blocks_a_pass=bool(unstated)))
    else:
        remarks["event-types"] = lines
    counts = f"{counted(result.rounds, 'round')} of {subject}: {counted(len(result.findings), 'finding')}."
    return Report(
        "audit", subject, f"{counts} {result.verdict_in_words(strict)}", strict, cases, gaps, remarks
    )


class Illustrator(NamedTuple):
    """Draws the moment of a finding, and gives the finding the command that opens it."""

    source: Source
    start: Address
    auditor: Auditor
    theme_name: str | None

    def examples_of(self, group: list[Finding]) -> list[IllustratedFinding]:
        return [
            IllustratedFinding(finding, self._pictures_of(finding)) for finding in group[:PICTURES_A_RULE]
        ]

    def _pictures_of(self, finding: Finding) -> dict[str, bytes]:
        if finding.step is None:
            return {}
        address = dataclasses.replace(self.start, mode=finding.mode, round=finding.round)
        is_about_overlays = finding.rule.startswith("overlay")
        flags = ["--book-anchors"] if is_about_overlays else []
        finding.command = reopening_command(self.source.spec, address, finding.step, self.theme_name, *flags)
        viewing = Viewing(book_anchors=is_about_overlays)
        timeline = Timeline(self.source.round(address), self.auditor.theme, viewing)
        picture = render(timeline, timeline.rest(finding.step), self.auditor.size)
        scale = min(1, _WIDEST_PICTURE / picture.width)
        small = scaled(picture, (picture.width * scale, picture.height * scale))
        return {timeline.round.address: png_bytes(small)}


def html_report(
    report: Report[Finding],
    illustrator: Illustrator,
    notices: list[str],
    listings: Iterable[Listing],
    never_shown: dict[str, list[str]],
) -> str:
    """Writes the audit as a page. `notices` are those of a profile. The report has the audit's own."""
    meanings = {check.value: check.description for check in Check}
    title = f"Audit of {illustrator.source.info.title}"
    page = report.page(title, notices, meanings, illustrator.examples_of)
    for listing in listings:
        page.table(*listing)
    page.heading("Coverage")
    rows = [
        (kind.replace("_", " "), ", ".join(names) or "all were shown") for kind, names in never_shown.items()
    ]
    page.table(("Never shown", ""), rows)
    return str(page)
