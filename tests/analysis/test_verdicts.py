"""The audit passes only what it has checked, in every mode, and holds each win to its shape."""

from collections import Counter
from xml.etree import ElementTree

import pytest

from helpers import DATA, PLAIN_BOOK, jsonl, plain_book, timeline_of
from slotviz.analysis.audit.findings import finding_of
from slotviz.analysis.audit.result import Audit
from slotviz.rounds.checks.table import Check
from slotviz.sources import Address, SourceSpec, open_source

VERDICTS = DATA / "verdicts"


@pytest.fixture
def audit(cli):
    return lambda source, *flags: cli("audit", source, "--skip", "presentation", "--json", *flags)


def found(result):
    return [(finding["rule"], finding["severity"]) for finding in result.json["findings"]]


@pytest.mark.parametrize(
    ("name", "rule"),
    [
        ("line-jumps-a-gap", "wrong-shape"),
        ("line-jumps-a-gap-no-config.jsonl", "wrong-shape"),
        ("cluster-not-joined", "wrong-shape"),
        ("cluster-that-pays-nothing", "wrong-pay"),
    ],
)
def test_a_win_of_the_wrong_shape_is_an_error(audit, name, rule):
    result = audit(VERDICTS / name)
    assert (result.status, found(result)) == (1, [(rule, "error")])


def test_a_ways_win_may_not_skip_a_reel(audit, write):
    def book(reels):
        board = [[{"name": "A" if reel in reels else "B"}] for reel in range(4)]
        positions = [{"reel": reel, "row": 0} for reel in reels]
        win = {"symbol": "A", "kind": 3, "win": 100, "positions": positions, "meta": {"ways": 1}}
        events = [
            {"type": "reveal", "board": board},
            {"type": "winInfo", "totalWin": 100, "wins": [win]},
            {"type": "finalWin", "amount": 100},
        ]
        return write("books.jsonl", jsonl({"id": 0, "payoutMultiplier": 100, "events": events}))

    assert found(audit(book([0, 1, 2]), "--padding", "no")) == []
    assert found(audit(book([0, 1, 3]), "--padding", "no")) == [("wrong-shape", "error")]


def test_events_that_are_not_numbered_from_nought_get_a_warning(audit):
    result = audit(VERDICTS / "events-numbered-from-1")
    assert (result.status, set(found(result))) == (0, {("event-index", "warning")})


def test_a_win_with_no_events_is_unchecked_and_not_a_fault(audit, tmp_path):
    result = audit(VERDICTS / "no-events.jsonl", "--junit", tmp_path / "audit.xml")
    assert (result.status, result.json["verdict"]) == (1, "unchecked")
    suite = ElementTree.parse(tmp_path / "audit.xml").getroot()
    assert (suite.get("failures"), suite.get("errors")) == ("0", "1")
    assert audit(VERDICTS / "no-events.jsonl", "--skip", "unverifiable").status == 0


def test_an_adapter_that_returns_no_events_does_not_pass(audit, write):
    adapter = write("adapter.py", "def adapt(book):\n    return {**book, 'events': []}\n")
    result = audit(write("books.jsonl", jsonl(plain_book())), "--adapter", adapter)
    assert (result.status, result.json["verdict"]) == (1, "unchecked")


def test_every_mode_is_audited_unless_one_is_named(audit, write):
    wrong = plain_book()
    wrong["events"][1]["totalWin"] = 900
    write("publish/base.jsonl", jsonl(plain_book()))
    write("publish/bonus.jsonl", jsonl(wrong))
    write("publish/weights.csv", "1,1,1200\n")
    modes = [
        {"name": name, "events": f"{name}.jsonl", "weights": "weights.csv"} for name in ("base", "bonus")
    ]
    folder = write("publish/index.json", {"modes": modes}).parent

    result = audit(folder)
    assert (result.status, result.json["modes"]) == (1, {"base": 1, "bonus": 1})
    assert {finding["mode"] for finding in result.json["findings"]} == {"bonus"}
    assert audit(folder, "--mode", "base").status == 0


def test_an_event_that_tells_of_the_next_board_gets_a_hint(audit):
    books = DATA / "habits" / "event-after-base-board-before-free-board"
    assert ("event-ahead", "warning") in found(audit(books, "--events", books.parent / "grow.yaml"))
    assert found(audit(books, "--events", books.parent / "grow-ahead.yaml")) == []


def test_an_audits_verdict_in_words():
    warning = finding_of(Check.ROUNDING, "Off by a hundredth.")
    error = finding_of(Check.WIN_SUM, "Wrong.")
    assert Audit(findings=[warning]).verdict_in_words(strict=False) == "Passed."
    assert Audit(findings=[warning, error]).verdict_in_words(strict=False) == "Failed: 1 fault."
    assert Audit(findings=[warning, error]).verdict_in_words(strict=True) == "Failed: 2 faults."
    unverified = Audit(findings=[finding_of(Check.UNVERIFIABLE, "Unclear.")])
    assert unverified.verdict_in_words(strict=False).startswith("Not passed: no fault was found")


@pytest.mark.parametrize(
    ("left_unsaid", "rules", "plain"),
    [
        ({"unknown": {"zap"}}, {Check.UNVERIFIABLE}, "unchecked"),
        ({"inferred": {"zap"}}, set(), "passed"),
        ({"guesses": {"W is taken for a wild."}}, {Check.UNVERIFIABLE}, "passed"),
        ({"grids_not_given": 1}, {Check.UNVERIFIABLE}, "passed"),
    ],
)
def test_a_strict_audit_passes_nothing_that_the_books_leave_unsaid(left_unsaid, rules, plain):
    result = Audit(frozenset(rules), **left_unsaid)
    assert (result.verdict(strict=False), result.verdict(strict=True)) == (plain, "unchecked")


def test_the_standings_name_only_what_there_is():
    assert Audit(modes=Counter(base=3), checked_in_full=3).standings == ["Checked in full: 3 of 3 rounds."]
    assert Audit(modes=Counter(base=2, bonus=1), unknown={"zap"}).standings == [
        "Checked in full: 0 of 3 rounds.",
        "Modes: base (2) and bonus (1).",
        "Unknown event types: zap.",
        "Say what is meant in the window's Events panel, or with --events or --adapter.",
    ]


@pytest.fixture
def with_weights(write, tmp_path):
    def of(*rows):
        write("publish/books_base.jsonl", jsonl(plain_book() | {"id": 7}))
        write("publish/lookUpTable_base_0.csv", "".join(f"{row}\n" for row in rows))
        mode = {"name": "base", "cost": 1, "events": "books_base.jsonl", "weights": "lookUpTable_base_0.csv"}
        write("publish/index.json", {"modes": [mode]})
        return tmp_path / "publish"

    return of


def test_a_weights_file_is_held_to_its_books(cli, audit, with_weights):
    payout = plain_book()["payoutMultiplier"]
    assert found(audit(with_weights(f"7,1,{payout}"))) == []
    assert found(audit(with_weights(f"7,1,{payout}", "8,1,0"))) == [("weights-mismatch", "error")]
    folder = with_weights("7,1,12300")
    [finding] = audit(folder).json["findings"]
    assert finding["message"] == f"lookUpTable_base_0.csv gives 123×, but the book pays {payout / 100:g}×."
    steps = timeline_of(open_source(SourceSpec(str(folder))).round(Address(round=7))).steps
    assert finding["step"] == steps[-1].index


@pytest.mark.parametrize(("skipped", "is_told"), [("rounding", True), ("wrong-pay,unpaid-win", False)])
def test_books_with_no_paytable_are_told_of_unless_its_checks_are_skipped(cli, skipped, is_told):
    result = cli("audit", PLAIN_BOOK, "--skip", skipped)
    assert ("No config_fe gives a paytable" in result.out + result.err) is is_told


@pytest.mark.parametrize(("room", "rules"), [(0, []), (-1, [("over-cap", "error")])])
def test_a_round_may_pay_its_modes_max_win_and_no_more(audit, with_weights, write, room, rules):
    payout = plain_book()["payoutMultiplier"]
    folder = with_weights(f"7,1,{payout}")
    write(
        "publish/config_fe_game.json", {"betModes": {"base": {"cost": 1, "max_win": (payout + room) / 100}}}
    )
    assert found(audit(folder)) == rules
