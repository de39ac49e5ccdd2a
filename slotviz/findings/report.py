"""Writes the outcome of `audit`, `test` or `verify` as JUnit XML and as a web page."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, NamedTuple

from slotviz.files.markup import Html
from slotviz.findings.finding import AnyFinding, Finding, grouped
from slotviz.findings.junit import Case, junit
from slotviz.version import VERSION
from slotviz.words import counted, sentence

_MOST_LISTED = 50  # lines of one list in a page. A long run may repeat a finding thousands of times.


class Gap(NamedTuple):
    """Checks that were not made, as one JUnit test case. A gap with no lines is a case that passes."""

    name: str
    lines: list[str]
    blocks_a_pass: bool


class IllustratedFinding(NamedTuple):
    """A finding that a page shows in full."""

    finding: Finding
    pictures: dict[str, bytes]  # by caption


@dataclass
class Report(Generic[AnyFinding]):
    command: str
    subject: str  # what was checked, as the user named it
    summary: str
    strict: bool
    cases: Mapping[str, Sequence[AnyFinding]]  # each JUnit test case, with the findings that belong to it
    gaps: list[Gap]
    remarks: dict[str, list[str]] = field(default_factory=dict)  # test cases that only inform

    def junit(self) -> bytes:
        cases = [self._case(name, findings) for name, findings in self.cases.items()]
        for gap in self.gaps:
            if gap.blocks_a_pass:
                cases.append(Case(gap.name, gap.lines, "unchecked"))
            else:
                cases.append(Case(gap.name, gap.lines, "skipped" if gap.lines else "passed"))
        cases += [Case(name, lines) for name, lines in self.remarks.items()]
        return junit(self.command, self.subject, cases)

    def _case(self, name: str, findings: Sequence[Finding]) -> Case:
        gravest_first = [finding for group in grouped(findings) for finding in group]
        lines = []
        for finding in gravest_first:
            commands = [f"  {label}: {command}" for label, command in finding.commands.items()]
            lines.append("\n".join([finding.line, *commands]))
        if gravest_first and gravest_first[0].fails(self.strict):
            return Case(name, lines, "failed", gravest_first[0].severity)
        return Case(name, lines)

    def page(
        self,
        title: str,
        limits: list[str],
        meanings: Mapping[str, str],
        examples_of: Callable[[list[AnyFinding]], list[IllustratedFinding]],
    ) -> Html:
        """Starts a page, to which the command adds its own sections.

        `limits` says what the command did not set out to check. `meanings` explains each rule.
        `examples_of` picks the findings of a group that get pictures.
        """
        page = Html(title)
        page.paragraph(f"{self.summary} Checked by slotviz {VERSION}.")
        page.heading("Not checked")
        for gap in self.gaps:
            if gap.blocks_a_pass and gap.lines:
                page.notice(gap.lines[0])
                _add_list(page, gap.lines[1:])
        _add_list(page, [line for gap in self.gaps if not gap.blocks_a_pass for line in gap.lines])
        page.items(limits)
        page.heading("Findings")
        groups = grouped(finding for findings in self.cases.values() for finding in findings)
        if not groups:
            page.paragraph("Nothing was found.")
        page.items(f"{_title_of(group)}. {group[0].message}" for group in groups)
        page.items(line for lines in self.remarks.values() for line in lines)
        for group in groups:
            page.heading(_title_of(group))
            page.paragraph(meanings[group[0].rule])
            _add_group(page, group, examples_of(group) or [IllustratedFinding(group[0], {})])
        return page


def _title_of(group: Sequence[Finding]) -> str:
    return f"{group[0].rule}: {counted(len(group), group[0].severity)}"


def _add_list(page: Html, lines: list[str]) -> None:
    page.items(lines[:_MOST_LISTED])
    if len(lines) > _MOST_LISTED:
        page.paragraph(f"The first {_MOST_LISTED} of {len(lines):,} are listed. --json has them all.")


def _add_group(page: Html, group: Sequence[Finding], examples: list[IllustratedFinding]) -> None:
    for finding, pictures in examples:
        page.heading(f"{sentence(finding.place)}: {finding.message}", 3)
        if finding.expected or finding.shown:
            page.paragraph(f"Expected: {finding.expected}. Shown: {finding.shown}.")
        if pictures:
            page.pictures(pictures)
        for label, command in finding.commands.items():
            page.paragraph(f"{label}:")
            page.code(command)
    in_full = {id(example.finding) for example in examples}
    rest = [f"{finding.place}: {finding.message}" for finding in group if id(finding) not in in_full]
    if rest:
        with page.folded(f"{len(rest):,} more like it"):
            _add_list(page, rest)
