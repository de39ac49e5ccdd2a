"""The finding, verdict and report that audit, test and verify share."""

from xml.etree import ElementTree

import pytest

from slotviz.findings.finding import Finding, Unchecked, cells_in_words, grouped
from slotviz.findings.report import Gap, IllustratedFinding, Report
from slotviz.findings.verdict import Verdict, verdict_of

ERROR = Finding("wrong", "It is <wrong>.", step=2, mode="base", round=0, command="slotviz play x")
WARNING = Finding("odd", "It is odd.", "warning")
NOTE = Finding("known", "It is known.", "note")
MEANINGS = {"wrong": "Means wrong.", "odd": "Means odd."}


@pytest.mark.parametrize(
    ("findings", "strict", "has_unchecked", "verdict", "status"),
    [
        ([], True, False, "passed", 0),
        ([NOTE], True, False, "passed", 0),
        ([WARNING], False, False, "passed", 0),
        ([WARNING], True, False, "failed", 1),
        ([WARNING], False, True, "unchecked", 1),
        ([NOTE, ERROR], False, True, "failed", 1),
    ],
)
def test_a_fault_fails_and_an_unchecked_part_does_not_pass(findings, strict, has_unchecked, verdict, status):
    found = verdict_of(findings, strict, has_unchecked)
    assert (found, found.exit_status) == (Verdict(verdict), status)
    assert found.as_json() == {"ok": status == 0, "verdict": verdict}


def test_a_place_names_only_what_is_known():
    assert ERROR.line == "error wrong, mode base, round 0, step 2: It is <wrong>."
    assert Finding("", "", step=0, time=1.5).place == "step 0 at 1.50 s"
    assert Unchecked("", size="640x480").place == "size 640x480"
    assert WARNING.place == "everywhere"


def test_cells_are_counted_from_one_and_a_long_list_is_cut():
    assert cells_in_words([(2, 0), (0, 4)]) == "reel 1 row 5 and reel 3 row 1"
    assert cells_in_words([(reel, 0) for reel in range(8)]).endswith("reel 6 row 1 and 2 more")


def test_like_findings_are_grouped_with_the_errors_first():
    other_topic = Finding("wrong", "", topic="other")
    groups = grouped([NOTE, WARNING, ERROR, other_topic, ERROR])
    assert groups == [[ERROR, ERROR], [other_topic], [WARNING], [NOTE]]


def report(strict=False, **cases):
    gaps = [
        Gap("blocking", ["First.", "Second."], True),
        Gap("waived", ["Waived."], False),
        Gap("none", [], False),
    ]
    return Report("audit", "books", "The summary.", strict, cases, gaps, {"remark": ["A remark."]})


@pytest.mark.parametrize(("strict", "of_a_warning"), [(False, "system-out"), (True, "failure")])
def test_junit_keeps_faults_apart_from_what_was_not_checked(strict, of_a_warning):
    suite = ElementTree.fromstring(report(strict, mixed=[WARNING, ERROR], warned=[WARNING], clean=[]).junit())
    assert {case.get("name"): [child.tag for child in case] for case in suite} == {
        "mixed": ["failure"],
        "warned": [of_a_warning],
        "clean": [],
        "blocking": ["error"],
        "waived": ["skipped"],
        "none": [],
        "remark": ["system-out"],
    }
    counts = [suite.get(name) for name in ("tests", "failures", "errors", "skipped")]
    assert counts == ["7", "2" if strict else "1", "1", "1"]
    failure = suite.find("*/failure")
    assert failure.attrib == {"message": "2 findings", "type": "error"}
    assert failure.text.splitlines() == [
        ERROR.line,
        "  Step through it in slotviz: slotviz play x",
        WARNING.line,
    ]
    assert suite.find("*/error").attrib == {"message": "could not be checked", "type": "unchecked"}


def test_a_page_opens_with_what_was_not_checked_and_shows_each_finding_once():
    later = Finding("wrong", "It is wrong again.", round=9)
    pictured = Finding("wrong", "It is pictured.", expected="1", shown="2")

    def examples_of(group):
        return [IllustratedFinding(pictured, {"Theirs": b"\x89PNG"})] if pictured in group else []

    page = str(
        report(all=[WARNING, ERROR, pictured, later]).page("Title", ["A limit."], MEANINGS, examples_of)
    )
    in_order = [
        "The summary.",
        '<p class="notice">First.</p>',
        "<li>Second.</li>",
        "<li>Waived.</li>",
        "<li>A limit.</li>",
        "<li>wrong: 3 errors. It is &lt;wrong&gt;.</li>",
        "<li>A remark.</li>",
        "Means wrong.",
        "<h3>Everywhere: It is pictured.</h3>",
        "Expected: 1. Shown: 2.",
        "data:image/png",
        "2 more like it",
        "<h3>Everywhere: It is odd.</h3>",
    ]
    assert [page.index(text) for text in in_order] == sorted(page.index(text) for text in in_order)
    assert [page.count(text) for text in ("First.", "Waived.", "It is pictured.", "again")] == [1, 1, 1, 1]
    assert "Nothing was found." not in page


@pytest.mark.parametrize(("count", "is_cut"), [(51, False), (52, True)])
def test_a_page_lists_fifty_more_of_a_kind(count, is_cut):
    findings = [Finding("wrong", f"Number {number}.") for number in range(count)]
    page = str(report(all=findings).page("Title", [], MEANINGS, lambda group: []))
    assert ("Number 50." in page, "Number 51." in page, "The first 50 of 51" in page) == (True, False, is_cut)
