"""The shape of a win, on boards that are written by hand."""

from dataclasses import replace

import pytest
from handmade import GAME, messages, paying, reveal, round_of, tumble, win

from helpers import small_game
from slotviz.rounds import events as ev
from slotviz.rounds.checks.shapes import ShapeChecks

TOP = (0, 0, 0, 0, 0)
BOTTOM = (1, 1, 1, 1, 1)
ZIGZAG = (0, 0, 0, 1, 1)
WITH_LINES = replace(GAME, lines=(TOP, BOTTOM, ZIGZAG))
THREE_ON_TOP = "A A A x x / x x x x x"


def shape_of(board, the_win, paytable=None, numbered=None, game=WITH_LINES, **fields):
    played = round_of(reveal(board), paying(the_win), game=game, **fields)
    return messages(ShapeChecks(played, paytable, numbered or {}))


@pytest.mark.parametrize(
    ("board", "the_win", "problem"),
    [
        ("A x A A x", win("00 20 30", "ways"), "jumps over reel 2"),
        ("A x x A A", win("00 30 40", "lines"), "jumps over reels 2 and 3"),
        ("A A x x x / A x x x x", win("00 01 10", "lines"), "has two cells on one reel, which no line has"),
        ("A x A x x / x A x x x", win("00 11 20", "lines"), "lies on no payline"),
        (
            "A A x A x / x x A x x",
            win("00 10 21 30", "cluster"),
            "is not one cluster: its cells lie in 3 pieces",
        ),
        ("A A x A A", win("00 10 30 40", "cluster"), "is not one cluster: its cells lie in 2 pieces"),
        (THREE_ON_TOP, win("00 10 20", count=4), "is stated as 4 of a kind, but its cells make 3"),
        ("A A / A x", win("00 01 10", "ways", count=4), "is stated as 4 of a kind, but its cells make 2"),
        ("A A A A x", win("00 10 20", "ways"), "leaves out the A on reel 4, row 1"),
        ("A A A A x", win("10 20 30", "ways"), "leaves out the A on reel 1, row 1"),
        ("A A A x x / x A x x x", win("00 10 20", "ways"), "leaves out the A on reel 2, row 2"),
        ("A A A A x / x x x x x", win("00 10 20", "lines", line=0), "leaves out the A on reel 4, row 1"),
    ],
)
def test_a_broken_shape_is_named(board, the_win, problem):
    assert shape_of(board, the_win) == [f"The A win {problem}."]


@pytest.mark.parametrize(
    ("board", "left_out"),
    [
        ("x A x / x A x / x x x", "reel 2, row 1"),
        ("x x x / x A x / x A x", "reel 2, row 3"),
        ("x x x / A A x / x x x", "reel 1, row 2"),
        ("x x x / x A A / x x x", "reel 3, row 2"),
    ],
)
def test_a_cluster_takes_in_the_symbol_on_each_of_its_four_sides(board, left_out):
    assert shape_of(board, win("11", "cluster")) == [f"The A win leaves out the A on {left_out}."]


@pytest.mark.parametrize(
    ("board", "the_win"),
    [
        ("A x A / x A x / A x A", win("11", "cluster")),  # corners do not join a cluster
        ("A A A / A x A / A x A", win("02 01 00 10 20 21 22", "cluster")),
        ("A A A x A", win("00 10 20", "ways")),
        ("A x A A A", win("20 30 40", "ways")),
        ("A A / A x", win("00 01 10", "ways", count=2)),
        ("A A / A x", win("00 01 10", "ways", count=3)),
        ("A A A W x", win("00 10 20", "ways")),  # the paytable says which wilds stand in
        ("W W W W x", win("00 10 20", "ways", symbol="W")),
        ("A A A x A / x x x x x", win("00 10 20", "lines", line=0)),
        ("A A A A x / x x x x x", win("00 10 20", "lines")),  # with no number, it may be the zigzag
        ("A x A x x", win("00 20", "scatter", count=5)),
        ("A x A x x", win("00 20", "ways", symbol="")),
        ("A x A x x", win("", "ways")),
        ("A A A / x x x", win("00 10 20", "lines", line=2)),  # the lines are for another board
    ],
)
def test_a_sound_shape_passes(board, the_win):
    assert shape_of(board, the_win) == []


@pytest.mark.parametrize(
    ("number", "fields", "lies_on_it"),
    [
        (0, {}, True),
        (1, {}, True),  # a studio may count from 0 or from 1
        (2, {"seed": 0}, False),
        (1, {"seed": 0}, True),
        (0, {"seed": 0}, False),  # our own games count from 1, and never from the end
        (3, {"seed": 0}, True),
        (4, {"seed": 0}, False),
        (7, {"numbered": {7: TOP}}, True),
        (7, {"numbered": {7: BOTTOM}}, False),
        (1, {"numbered": {7: TOP}}, False),
        (1, {"numbered": {7: TOP}, "book_types": ("reveal", "winInfo"), "book_places": (0, 1)}, False),
        (1, {"numbered": {7: TOP}, "book_types": ("reveal", "lineWins"), "book_places": (0, 1)}, True),
    ],
)
def test_a_win_lies_on_the_line_that_its_number_means(number, fields, lies_on_it):
    found = shape_of(THREE_ON_TOP, win("00 10 20", "lines", line=number), **fields)
    assert found == ([] if lies_on_it else [f"The A win does not lie on line {number}."])


def test_a_board_that_has_grown_is_not_held_to_the_configs_lines():
    off_every_line = ("A x A / x A x / x x x", win("00 11 20", "lines"), small_game())
    game = replace(GAME, lines=((0, 0, 0),))
    assert shape_of(*off_every_line, game=game) == ["The A win lies on no payline."]
    assert shape_of("A x A / x A x", *off_every_line[1:], game=game) == []


@pytest.mark.parametrize(
    ("board", "places", "both_ways", "starts_on"),
    [
        ("x A A", "10 20", False, 2),
        ("x A A", "10 20", True, None),
        ("x A x", "10", True, 2),
        ("A A x", "00 10", False, None),
    ],
)
def test_in_our_games_a_run_starts_where_the_game_says(board, places, both_ways, starts_on):
    paytable = small_game(pays="ways", both_ways=both_ways, symbols={"A": {"pays": {3: 1}}})
    found = shape_of(board, win(places, "ways"), paytable)
    assert found == ([f"The A win starts on reel {starts_on}."] if starts_on else [])


def test_in_a_studios_books_a_run_in_the_middle_cannot_be_judged():
    played = round_of(reveal("x x A A x"), paying(win("20 30", "ways")))
    [flaw] = ShapeChecks(played, None, {}).flaws()
    assert (flaw.message, flaw.event, flaw.cells) == ("The A win starts on reel 3.", 1, ((2, 0), (3, 0)))
    assert flaw.excuse.startswith("Nothing says")


def test_a_cell_that_a_rule_keeps_out_may_be_left_out_until_the_board_changes():
    kept_out = ev.PointAt("Frozen", ((2, 0),), skipped=True)
    short_win = paying(win("00 10", "ways"))
    played = round_of(reveal("A A A"), kept_out, short_win, tumble("00 10", "A A ."), short_win)
    assert [flaw.event for flaw in ShapeChecks(played, None, {}).flaws()] == [4]
