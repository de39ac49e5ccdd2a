"""An audit as JUnit XML and as a page with pictures."""

import dataclasses
from collections.abc import Iterable

from slotviz.analysis.audit.findings import SEVERITY, UNCHECKED, Listing
from slotviz.analysis.audit.result import Audit
from slotviz.analysis.audit.run import Auditor
from slotviz.files.junit import Case, Status, junit
from slotviz.files.markup import Html
from slotviz.render.export.files import png_bytes
from slotviz.render.shapes import scaled
from slotviz.render.stage.draw import render
from slotviz.sources import Address, Source
from slotviz.sources.command import reopening_command
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline
from slotviz.words import sentence

PICTURES_A_RULE = 3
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


def junit_report(result: Audit, name: str, strict: bool) -> bytes:
    """Writes a test case for each rule, and one for the standing of the event types."""
    groups = result.by_rule()
    cases = []
    for rule in sorted(result.rules):
        findings = groups.get(rule, [])
        status: Status = "passed"
        if findings and findings[0].is_unchecked:
            status = "unchecked"
        elif findings and findings[0].fails(strict):
            status = "failed"
        lines = [f"{finding.place}: {finding.message}" for finding in findings]
        cases.append(Case(rule, lines, status, SEVERITY[rule]))
    status = "passed"
    if result.unchecked_meanings(strict):
        status = "unchecked"
    elif not result.is_confirmed:
        status = "skipped"
    cases.append(Case("event-types", [*result.standings, *result.notices], status))
    return junit("audit", name, cases)


def html_report(
    result: Audit,
    source: Source,
    start: Address,
    auditor: Auditor,
    theme_name: str | None,
    unseen: dict[str, list[str]],
    notices: list[str],
    strict: bool,
    listings: Iterable[Listing] = (),
) -> str:
    page = Html(f"Audit of {source.info.title}")
    page.paragraph(f"{result.rounds:,} rounds of {source.spec.name}: {len(result.findings):,} findings.")
    page.notice(result.verdict_in_words(strict))
    for reason in result.unchecked(strict):
        page.paragraph(f"Could not be checked: {reason}")
    (page.paragraph if result.is_confirmed else page.notice)(" ".join(result.standings))
    for notice in notices:
        page.notice(notice)
    page.table(SUMMARY_HEADS, summary_rows(result))
    for listing in listings:
        page.table(*listing)
    for rule, findings in result.by_rule().items():
        page.heading(f"{rule} ({_standing_of(rule)})")
        for finding in findings[:PICTURES_A_RULE]:
            page.paragraph(f"{sentence(finding.place)}: {finding.message}")
            if finding.step is None:
                continue
            address = dataclasses.replace(start, mode=finding.mode or "", round=finding.round)
            anchors = rule.startswith("overlay")
            timeline = Timeline(source.round(address), auditor.theme, Viewing(book_anchors=anchors))
            picture = render(timeline, timeline.rest(finding.step), auditor.size)
            share = min(1, 720 / picture.width)
            page.pictures(
                {
                    timeline.round.address: png_bytes(
                        scaled(picture, (picture.width * share, picture.height * share))
                    )
                }
            )
            flags = ["--book-anchors"] if anchors else []
            page.code(reopening_command(source.spec, address, finding.step, theme_name, *flags))
    page.heading("Coverage")
    page.table(
        ("Never shown", ""),
        [(kind.replace("_", " "), ", ".join(names) or "all were shown") for kind, names in unseen.items()],
    )
    return str(page)
