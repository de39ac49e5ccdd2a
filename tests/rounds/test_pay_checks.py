"""Wins against the paytable, and a book's badges against its wins."""

import functools

import pytest
from handmade import cells, messages, paying, reveal, round_of, tumble, win

from helpers import small_game
from slotviz.engine.pay_checks import PayChecks
from slotviz.rounds import events as ev

THREE_A = reveal("A A A / x x x / x x x")
BLANK = reveal("x x x / x x x / x x x")
TOP_ROW = "00 10 20"
NOT_PAID = "3 A should pay 1×, but was not paid."
A_RULE = [{"when": "paid", "if": "count(S) >= 9", "do": {"pay": 1}}]


@functools.cache
def paytable(kind):
    """In each, three A pay 1 and three B pay 2."""
    runs = {"A": {"pays": {3: 1}}}
    changes = {
        "anywhere": {"symbols": {"S": {"role": "scatter", "pays": {2: 4}}}},
        "gap": {"symbols": {"A": {"pays": {3: 1, 5: 2}}}},
        "rules": {"rules": A_RULE},
        "ways": {"pays": "ways", "symbols": runs},
        "lines": {"pays": "lines", "lines": [[0, 0, 0], [0, 1, 0]], "symbols": runs},
    }
    return small_game(**changes[kind])


def found_in(kind, *events, **fields):
    return messages(PayChecks(round_of(*events, **fields), paytable(kind)))


@pytest.mark.parametrize(
    ("board", "the_win", "message"),
    [
        ("A A W", win(TOP_ROW), None),
        ("A A A", win(TOP_ROW, amount=2), "3 A pays 2×, but the paytable says 1×."),
        ("A A A", win(TOP_ROW, amount=6, base=1, factors=(3,), chain=2), None),
        (
            "A A A",
            win(TOP_ROW, amount=5, base=1, factors=(3,), chain=2),
            "3 A pays 5×, but the paytable gives 6×.",
        ),
        ("A A A", win(TOP_ROW, amount=2, base=1), "3 A pays 2×, but the paytable gives 1×."),
        ("A A A*1", win(TOP_ROW, amount=2), "3 A pays 2×, but the paytable says 1×."),
        # With a multiplier on a cell, a book need not say what the win was before it.
        ("A A A*2", win(TOP_ROW, amount=2), None),
        ("A A A*2", win(TOP_ROW, amount=2, base=1), None),
        ("A A A*2", win(TOP_ROW, amount=6, base=3), "3 A pays 3×, but the paytable says 1×."),
        ("A A A*2", win(TOP_ROW, amount=0), "3 A pays 0×, but the paytable says 1×."),
        ("A A A*2", win(TOP_ROW, amount=3, base=1, factors=(2,)), "3 A pays 3×, but the paytable gives 2×."),
        ("A A*2 x", win("00 10"), "2 A is listed as a win of 1×, but the paytable starts at 3."),
        ("x x x", win(TOP_ROW, symbol="x"), "3 x is listed as a win of 1×, but x has no pays."),
        ("M M M", win(TOP_ROW, symbol="M", amount=0), None),
        ("M M M", win(TOP_ROW, symbol="M"), "3 M pays 1×, but the paytable says 0×."),
    ],
)
def test_a_win_pays_what_the_paytable_says(board, the_win, message):
    found = found_in("anywhere", reveal(f"{board} / x x x / x x x"), paying(the_win))
    assert found == ([message] if message else [])


def test_a_count_that_the_paytable_skips_is_named():
    found = found_in("gap", reveal("A A A / A x x / x x x"), paying(win(f"{TOP_ROW} 01")))
    assert found == ["4 A is listed as a win of 1×, but the paytable has no pay for that count."]


def test_only_the_paytables_wilds_stand_for_a_symbol():
    found = found_in("anywhere", reveal("S W x / x x x / x x x"), paying(win("00 10", "scatter", 4, "S")))
    assert found == ["The S win highlights reel 2, row 1, which holds W."]


def test_after_a_multiplier_a_larger_win_is_not_held_to_the_paytable():
    assert found_in("anywhere", THREE_A, ev.UpdateGlobalMult(2), paying(win(TOP_ROW, amount=2))) == []


@pytest.mark.parametrize(("cap", "count"), [(7, 0), (8, 1)])
def test_a_win_at_the_cap_may_have_been_cut(cap, count):
    assert len(found_in("anywhere", THREE_A, paying(win(TOP_ROW, amount=7)), ev.WinCap(cap))) == count


@pytest.mark.parametrize(
    ("second_cell", "fields", "is_right"),
    [
        ("A", {"amount": 2, "ways": 2}, True),
        ("A", {"amount": 3, "ways": 3}, False),
        ("A*3", {"amount": 4, "ways": 4}, True),
        ("A*3", {"amount": 8, "base": 2, "ways": 2, "way_groups": ((1, 1), (3, 1)), "chain": 2}, True),
        ("A*3", {"amount": 4, "base": 2, "ways": 2, "way_groups": ((1, 1), (3, 1)), "chain": 2}, False),
    ],
)
def test_a_ways_win_pays_for_each_way(second_cell, fields, is_right):
    board = reveal(f"A A A / {second_cell} x x / x x x")
    assert (found_in("ways", board, paying(win(f"{TOP_ROW} 01", "ways", **fields))) == []) is is_right


TO_A = ev.SetCells("Wand", tuple((at, ev.Cell("A")) for at in cells(TOP_ROW)))
TWO_SCATTERS = reveal("A A A / x x x / S S x")
PAID = paying(win(TOP_ROW))
BOTH = reveal("A A A / B B B / x x x")
B_NOT_PAID = "3 B should pay 2×, but was not paid."


@pytest.mark.parametrize(
    ("kind", "events", "found"),
    [
        ("anywhere", [THREE_A], [NOT_PAID]),
        ("anywhere", [THREE_A, BLANK], [NOT_PAID]),
        ("anywhere", [BLANK, TO_A], [NOT_PAID]),
        ("anywhere", [BLANK, ev.SetCells("Wand", TO_A.cells, ahead=True)], []),
        (
            "anywhere",
            [THREE_A, PAID, ev.SetCells("Wand", tuple((at, ev.Cell("B")) for at in cells(TOP_ROW)))],
            [],
        ),
        ("anywhere", [THREE_A, ev.RemoveCells("Bomb", cells("22"))], []),
        ("anywhere", [THREE_A, ev.WinCap(5)], []),
        ("anywhere", [THREE_A, ev.Fault("broken-book", "It ends here.")], ["It ends here."]),
        ("anywhere", [BOTH, PAID], [B_NOT_PAID]),
        ("anywhere", [BOTH, paying(win(""))], []),
        ("anywhere", [BOTH, paying(win(TOP_ROW, symbol=""))], []),
        (
            "anywhere",
            [TWO_SCATTERS, PAID, tumble(TOP_ROW, "x x x")],
            ["2 S should pay 4×, but was not paid."],
        ),
        ("anywhere", [TWO_SCATTERS, PAID, BLANK], ["2 S should pay 4×, but was not paid."]),
        ("rules", [THREE_A], [NOT_PAID]),
        ("rules", [BLANK, TO_A], []),  # rules also change boards that are never counted
        ("rules", [THREE_A, ev.PointAt("Frost", cells("00"))], [NOT_PAID]),
        ("rules", [BOTH, ev.PointAt("Frost", cells("01"), skipped=True), PAID], []),
        ("rules", [reveal("x x x / B B B / x x x"), TO_A, PAID], [B_NOT_PAID]),
        ("ways", [THREE_A], [NOT_PAID]),
        ("ways", [reveal("W A A / x x x / x x x")], []),  # the SDK starts no way from a wild
        (
            "lines",
            [reveal("A A A / x A x / x x x"), paying(win(TOP_ROW, "lines", line=1))],
            ["3 A on line 2 should pay 1×, but was not paid."],
        ),
        ("lines", [THREE_A, paying(win(TOP_ROW, "lines", line=0))], []),
        ("lines", [reveal("A A A / x x x")], []),
    ],
)
def test_a_win_on_the_board_must_be_paid(kind, events, found):
    assert found_in(kind, *events) == found


def test_an_unpaid_win_is_told_at_the_event_that_made_its_board():
    played = round_of(BLANK, reveal("W A A / x x x / x x x"), ev.SetWin(0), BLANK, seed=0)
    [flaw] = PayChecks(played, paytable("ways")).flaws()
    assert (flaw.rule, flaw.event, flaw.cells) == ("unpaid-win", 1, cells(TOP_ROW))


@pytest.mark.parametrize(
    ("board", "wins", "found"),
    [
        ("A A A x x", [win(TOP_ROW, overlay=(2, 0))], []),
        (
            "A A A x x",
            [win(TOP_ROW, overlay=(3, 0))],
            ["The A badge is 2.0 cells from its win's centre of mass."],
        ),
        ("A A A", [win(TOP_ROW, overlay=(1, 0))] * 2, ["2 wins put their badge on reel 2, row 1."]),
        ("A", [win("00", overlay=(0, 0))] * 2, []),
        ("A A A x", [win("00", overlay=(2, 0)), win("00", overlay=(0, 0)), win("10", overlay=(1, 0))], []),
    ],
)
def test_a_badge_is_at_fault_only_where_a_better_cell_is_free(board, wins, found):
    assert messages(PayChecks(round_of(reveal(board), paying(*wins)), None)) == found
