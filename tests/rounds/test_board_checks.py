"""Wins, tumbles, triggers and a game's own events, against the board."""

from dataclasses import replace

import pytest
from handmade import GAME, board, cells, messages, paying, reveal, round_of, tumble, win

from slotviz.rounds import events as ev
from slotviz.rounds.checks.board import BoardChecks
from slotviz.rounds.checks.doubts import Doubts
from slotviz.rounds.round import Flaw, Inference

BOARD = reveal("A W B / S M*2 x")
WIN = paying(win("00 10"))
HOLD = ev.HoldCells("Glue", cells("00"))
WITHOUT_A = reveal("x W B / S M*2 x")
BLAST = ev.RemoveCells("Bomb", cells("20"))
UNKNOWN = ev.Unknown("zap", "{}")


def to_wild(places, **fields):
    return ev.SetCells("Wand", tuple((at, ev.Cell("W")) for at in cells(places)), **fields)


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([WIN, tumble("00 10", "x x .")], None),
        ([paying(win("00 20"))], "The A win highlights reel 3, row 1, which holds B."),
        ([WIN, tumble("00 10 20 21", "x x xx")], "The tumble removes reel 3, row 1, which did not win."),
        (
            [paying(win("00 10"), win("20", symbol="B")), tumble("00", "x . .")],
            "The tumble leaves reel 2, row 1, which won.",
        ),
        ([WIN, tumble("00 10 10", "x x .")], "The cell at reel 2, row 1 explodes more than once."),
        ([WIN, ev.LoseLayer(cells("10")), tumble("00", "x . .")], None),
        (
            [WIN, ev.LoseLayer(cells("10")), tumble("00 10", "x x .")],
            "The tumble removes reel 2, row 1, which did not win.",
        ),
        ([WIN, paying(win("01", "scatter", symbol="S")), tumble("00 10", "x x .")], None),
        ([WIN, HOLD, tumble("10", ". x ."), WITHOUT_A], None),
        ([WIN, to_wild("00"), tumble("10", ". x .")], None),
        ([WIN, ev.ApplyMultiplier("Orb", 2, 1, 2, (((1, 1), 2),)), tumble("00 10 11", "x xx .")], None),
        ([WIN, paying(win("")), tumble("20", ". . x")], None),
        ([ev.PointAt("Hit", cells("20"), won=True), tumble("20", ". . x")], None),
        ([WIN, BLAST, tumble("20", ". . x")], None),
        ([BLAST, WIN], "Wins are paid while Bomb has left empty reel 3, row 1."),
        ([BLAST, BOARD, WIN], None),
        ([HOLD, BOARD], None),
        ([HOLD, WITHOUT_A], "This board does not have what Glue left at reel 1, row 1."),
        ([HOLD, replace(HOLD, release=True), WITHOUT_A], None),
        ([HOLD, ev.FreeSpinEnd(0), WITHOUT_A], None),
        ([to_wild("10", ahead=True), BOARD], None),
        (
            [to_wild("20", ahead=True), to_wild("20"), BOARD],
            "This board does not have what Wand left at reel 3, row 1.",
        ),
        ([to_wild("00", was="A")], None),
        ([to_wild("00 20", was="A")], "Wand finds no A to change at reel 3, row 1."),
        ([ev.SetBoard("Swap", WITHOUT_A.board, changed=cells("00"))], None),
        (
            [ev.SetBoard("Swap", WITHOUT_A.board, changed=cells("10"))],
            "Swap changes, without naming it, reel 1, row 1.",
        ),
        ([ev.MoveCells("Walk", (cells("00 10"),))], None),
        (
            [ev.MoveCells("Walk", (cells("00 10"), cells("20 10")))],
            "Walk moves nothing from, or two cells to, reel 2, row 1.",
        ),
        (
            [BLAST, ev.MoveCells("Walk", (cells("20 10"),))],
            "Walk moves nothing from, or two cells to, reel 3, row 1.",
        ),
        (
            [BLAST, ev.GiveValues("Gild", prizes=(((2, 0), 5),))],
            "Gild gives a value to the empty cell at reel 3, row 1.",
        ),
        ([ev.FreeSpinTrigger(5, cells("01")), ev.FreeSpinTrigger(5)], None),
        ([ev.FreeSpinTrigger(5, cells("01 21 20"))], "The trigger points at reel 3, row 1, which holds B."),
        (
            [reveal("A B"), ev.FreeSpinTrigger(5)],
            "The trigger points at no cell, and the board holds no scatter.",
        ),
    ],
)
def test_each_event_must_fit_the_board(events, message):
    assert messages(BoardChecks(round_of(BOARD, *events))) == ([message] if message else [])


def test_a_trigger_may_point_at_the_games_own_symbol_and_with_none_its_cells_must_agree():
    def wrong_cells(game, places):
        played = round_of(ev.Reveal(board("B B A")), ev.FreeSpinTrigger(5, cells(places)), game=game)
        return [flaw.cells for flaw in BoardChecks(played).flaws()]

    assert wrong_cells(replace(GAME, trigger=("B", 3)), "00 10 20") == [cells("20")]
    assert wrong_cells(replace(GAME, symbols={}), "00 10 20") == [cells("20")]
    assert wrong_cells(replace(GAME, symbols={}), "00 10") == []


def test_passes_are_counted():
    checks = BoardChecks(
        round_of(BOARD, ev.FreeSpinTrigger(5, cells("01")), WIN, tumble("00 10", "x x ."), HOLD, WITHOUT_A)
    )
    messages(checks)
    assert checks.passed == {
        "trigger-without-scatter": 1,
        "wrong-symbol": 2,
        "tumble-mismatch": 1,
        "hold-broken": 1,
    }


TOTAL = ev.SetTotalWin(1)


@pytest.mark.parametrize(
    ("events", "rule", "at", "suspects"),
    [
        ([BOARD, UNKNOWN, WIN], "wrong-symbol", 2, [1]),
        ([BOARD, WIN, UNKNOWN], "wrong-symbol", 1, []),
        ([BOARD, UNKNOWN], "wrong-symbol", 1, []),
        ([BOARD, replace(UNKNOWN, harmless=True), WIN], "wrong-symbol", 2, []),
        ([BOARD, UNKNOWN, TOTAL, BOARD, WIN], "wrong-symbol", 4, []),
        ([BOARD, replace(UNKNOWN, reels=(0,)), TOTAL, BOARD, WIN], "wrong-symbol", 4, [1]),
        ([BOARD, replace(UNKNOWN, reels=(2,)), TOTAL, BOARD, WIN], "wrong-symbol", 4, []),
        ([BOARD, UNKNOWN, TOTAL, UNKNOWN, HOLD, BOARD, WIN], "wrong-symbol", 6, [3]),
        ([UNKNOWN, WIN], "wrong-symbol", 1, [0]),
        ([UNKNOWN, BOARD, TOTAL, UNKNOWN, WIN, TOTAL, UNKNOWN, BOARD, UNKNOWN], "running-total", 5, [3, 6]),
        ([UNKNOWN, BOARD, TOTAL], "running-total", 2, [0]),
        ([BOARD, TOTAL, BOARD, UNKNOWN], "running-total", 1, []),
        ([BOARD, UNKNOWN, ev.FreeSpinTrigger(1), UNKNOWN, TOTAL, ev.FreeSpinEnd(1)], "running-total", 5, [3]),
        ([UNKNOWN, BOARD, TOTAL, BOARD, WIN, UNKNOWN, BOARD, UNKNOWN], "wrong-pay", 4, [0, 5]),
        ([BOARD, UNKNOWN, WIN], "win-sum", 2, []),
    ],
)
def test_an_unknown_event_is_a_suspect_only_within_its_reach(events, rule, at, suspects):
    assert Doubts(round_of(*events)).suspects(Flaw(rule, at, "", cells("00"))) == suspects


@pytest.mark.parametrize(
    ("events", "inferred", "suspects"),
    [
        ([BOARD, to_wild("20"), WIN], 1, [1]),
        ([BOARD, WIN, WIN], 1, [1]),
        ([BOARD, ev.ShowBanner("Hello", "Hello"), WIN], 1, []),
        ([BOARD, to_wild("20"), TOTAL, BOARD, WIN], 1, []),
        ([BOARD, TOTAL, WIN], 2, [2]),
    ],
)
def test_an_inferred_event_is_a_suspect_only_for_what_it_was_read_to_do(events, inferred, suspects):
    played = round_of(*events, inferred={inferred: Inference("zap", "{}")})
    assert Doubts(played).suspects(Flaw("wrong-symbol", len(events) - 1, "")) == suspects
