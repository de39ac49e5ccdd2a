"""JUnit XML, as CI servers read it."""

from collections.abc import Iterable
from typing import NamedTuple
from xml.etree import ElementTree

from slotviz.files.markup import printable

_MOST_LINES = 200


class Case(NamedTuple):
    name: str
    lines: list[str]
    failure: str = ""  # its severity, if it fails
    skipped: bool = False


def junit(command: str, subject: str, cases: Iterable[Case]) -> bytes:
    suite = ElementTree.Element("testsuite", name=printable(f"slotviz {command} {subject}"))
    for case in cases:
        element = ElementTree.SubElement(suite, "testcase", classname=command, name=case.name)
        if case.lines or case.skipped:
            if case.failure:
                kind = "failure"
            elif case.skipped:
                kind = "skipped"
            else:
                kind = "system-out"
            attributes = (
                {"message": f"{len(case.lines):,} findings", "type": case.failure} if case.failure else {}
            )
            ElementTree.SubElement(element, kind, attributes).text = printable(
                "\n".join(case.lines[:_MOST_LINES])
            )
    counts = {"tests": "*", "failures": "*/failure", "errors": "*/error", "skipped": "*/skipped"}
    suite.attrib |= {name: str(len(suite.findall(path))) for name, path in counts.items()}
    return bytes(ElementTree.tostring(suite, "utf-8", xml_declaration=True))
