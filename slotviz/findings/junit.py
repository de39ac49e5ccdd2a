"""JUnit XML, as CI servers read it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple
from xml.etree import ElementTree

from slotviz.files.markup import printable
from slotviz.version import VERSION

_MOST_LINES = 200  # of one test case, since CI servers show the text in full

Status = Literal["passed", "failed", "unchecked", "skipped"]
# In JUnit a failure is a test that found a fault, and an error is one that could not be run.
_TAGS: dict[Status, str] = {
    "passed": "system-out",
    "failed": "failure",
    "unchecked": "error",
    "skipped": "skipped",
}


class Case(NamedTuple):
    name: str
    lines: list[str]
    status: Status = "passed"
    severity: str = "error"  # of a failure


def junit(command: str, subject: str, cases: Iterable[Case]) -> bytes:
    suite = ElementTree.Element("testsuite", name=printable(f"slotviz {command} {subject}"), version=VERSION)
    for case in cases:
        element = ElementTree.SubElement(suite, "testcase", classname=command, name=printable(case.name))
        if case.lines or case.status != "passed":
            detail = ElementTree.SubElement(element, _TAGS[case.status], _attributes_of(case))
            detail.text = printable("\n".join(case.lines[:_MOST_LINES]))
    counts = {"tests": "*", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    suite.attrib |= {name: str(len(suite.findall(path))) for name, path in counts.items()}
    return bytes(ElementTree.tostring(suite, "utf-8", xml_declaration=True))


def _attributes_of(case: Case) -> dict[str, str]:
    if case.status == "failed":
        return {"message": f"{len(case.lines):,} findings", "type": case.severity}
    if case.status == "unchecked":
        return {"message": "could not be checked", "type": "unchecked"}
    return {}
