"""An audit as JUnit XML and as a page with pictures."""

import dataclasses
from collections.abc import Iterable

from slotviz.analysis.audit.findings import SEVERITY, AuditFinding, Listing
from slotviz.analysis.audit.run import Audit, Auditor
from slotviz.files.junit import Case, junit
from slotviz.files.markup import Html
from slotviz.render.export.files import png_bytes
from slotviz.render.shapes import scaled
from slotviz.render.stage.draw import render
from slotviz.sources import Address, Source
from slotviz.sources.command import reopening_command
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline

PICTURES_A_RULE = 3


def where(finding: AuditFinding) -> str:
    step = "" if finding.step is None else f", step {finding.step}"
    return "everywhere" if finding.round is None else f"round {finding.round}{step}"


def fails(finding: AuditFinding, strict: bool) -> bool:
    return finding.severity == "error" or (strict and finding.severity == "warning")


def passes(result: Audit, strict: bool) -> bool:
    """A strict audit cannot pass on a guess."""
    has_failed = any(fails(finding, strict) for finding in result.findings)
    return not has_failed and (result.is_confirmed or not strict)


def summary_rows(result: Audit) -> list[tuple[str, str, str, str]]:
    """Rule, severity, findings and rounds."""
    return [
        (
            rule,
            SEVERITY[rule],
            f"{len(findings):,}",
            f"{len({finding.round for finding in findings} - {None}):,}",
        )
        for rule, findings in result.by_rule().items()
    ]


def junit_report(result: Audit, name: str, rules: Iterable[str], strict: bool) -> bytes:
    """A test case for each rule, and one for the standing of the event types."""
    groups = result.by_rule()
    cases = []
    for rule in sorted(rules):
        findings = groups.get(rule, [])
        failure = SEVERITY[rule] if findings and fails(findings[0], strict) else ""
        cases.append(Case(rule, [f"{where(one)}: {one.message}" for one in findings], failure))
    is_failed = strict and not result.is_confirmed
    lines = [*result.standings, *result.notices]
    failure = "unconfirmed" if is_failed else ""
    cases.append(Case("event-types", lines, failure, skipped=not result.is_confirmed))
    return junit("audit", name, cases)


def html_report(
    result: Audit,
    source: Source,
    start: Address,
    auditor: Auditor,
    theme_name: str | None,
    unseen: dict[str, list[str]],
    notices: list[str],
    listings: Iterable[Listing] = (),
) -> str:
    page = Html(f"Audit of {source.info.title}")
    page.paragraph(
        f"{result.rounds:,} rounds of {source.spec.name}, mode {source.mode_of(start)}: "
        f"{len(result.findings):,} findings."
    )
    (page.paragraph if result.is_confirmed else page.notice)(" ".join(result.standings))
    for notice in notices:
        page.notice(notice)
    page.table(("Rule", "Severity", "Findings", "Rounds"), summary_rows(result))
    for listing in listings:
        page.table(*listing)
    for rule, findings in result.by_rule().items():
        page.heading(f"{rule} ({SEVERITY[rule]})")
        for finding in findings[:PICTURES_A_RULE]:
            page.paragraph(f"{where(finding).capitalize()}: {finding.message}")
            if finding.step is None:
                continue
            address = dataclasses.replace(start, round=finding.round)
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
