"""Marks, neighbours, scaled values, runs off the edge, and offers."""

import json
from fractions import Fraction

import pytest

from helpers import events_of
from slotviz import SlotvizError, evaluate_board, load_game, play_round, to_book
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.files.folders import CONFIGS

PAYS = {3: 1, 4: 2, 5: 5}
GAME = {
    "format": 1,
    "grid": {"reels": 5, "rows": 3},
    "pays": "lines",
    "lines": [[1, 1, 1, 1, 1]],
    "symbols": {"A": {"pays": PAYS}, "B": {"pays": {3: 10, 4: 20, 5: 50}}, "x": {}, "W": {"role": "wild"}},
    "reels": {"base": {"A": 2, "B": 2, "x": 20, "W": 1}},
}
CHOICE = CONFIGS / "recipes" / "pick-your-bonus.yaml"
TRIGGER = "S L1 S L2 S / L1 L2 L3 H1 H2 / H2 H1 L1 L3 L2"


@pytest.fixture
def game_with(write):
    return lambda **keys: load_game(str(write("game.yaml", GAME | keys)))


def middle(row):
    return f"x x x x x / {row} / x x x x x"


@pytest.mark.parametrize(
    ("runs_from", "row", "total"),
    [
        ("any", "x A A A x", 1),
        ("any", "x x B B B", 10),
        ("any", "A A x A A", 0),
        ("any", "A W W W B", 20),
        ("any", "A B W A A", 1),
        (3, "x A A A x", 1),
        (3, "A W W W B", 2),
        (3, "A B W A A", 0),
        (3, "W W W B A", 20),
    ],
)
def test_a_run_need_not_start_at_an_edge(game_with, runs_from, row, total):
    assert evaluate_board(game_with(runs_from=runs_from), middle(row)).total == total


@pytest.mark.parametrize(("corners", "cells"), [(False, [(1, 0)]), (True, [(0, 0), (1, 0)])])
def test_next_to_chooses_the_cells_that_touch_a_symbol(game_with, corners, cells):
    rule = {"when": "land", "cells": {"symbol": "A", "next_to": "W", "corners": corners}, "do": "hold"}
    played = play_round(game_with(rules=[rule]), board="A A x x A / x W x A x / x x x x x")
    assert list(events_of(played, "holdCells")[0].positions) == cells


@pytest.mark.parametrize(("amount", "result"), [({"times": 2}, 6), ("x2", 2), ("+2", 5)])
def test_times_multiplies_a_multiplier_and_x2_sets_it(game_with, amount, result):
    rule = {"when": "land", "cells": "W", "do": {"multiplier": amount}}
    assert play_round(game_with(rules=[rule]), board=middle("A A W*3 x x")).payout == result


def test_a_mark_outlasts_its_symbol(game_with):
    rules = [
        {"when": "land", "during": "base", "cells": "W", "do": ["mark", {"spins": 1}]},
        {"when": "paid", "during": "respin", "cells": {"marked": True}, "do": [{"pay": 7}, {"mark": False}]},
    ]
    played = play_round(game_with(rules=rules), board=middle("x x x W x"))
    assert events_of(played, "collectPrizes")[0].source == ((3, 1),)
    assert [change.after.marked for change in played.history if change.event.type == "reveal"] == [
        set(),
        {(3, 1)},
    ]
    assert played.history[-1].after.marked == set()


@pytest.mark.parametrize(("option", "spins"), [("15 spins", 15), ("5 SPINS AT ×3", 5)])
def test_a_choice_is_part_of_the_address(cli, option, spins):
    book = json.loads(cli("spin", CHOICE, "--board", TRIGGER, "--choose", option, "--json").out)
    assert next(event for event in book["events"] if event["type"] == "freeSpinTrigger")["totalFs"] == spins
    assert option in book["slotviz"]["forced"]


def test_choosing_what_was_drawn_gives_the_same_round():
    engine = Engine(load_game(str(CHOICE)))
    drawn = engine.play(0, Force(TRIGGER))
    chosen = engine.play(0, Force(TRIGGER, choices=(events_of(drawn, "offerChoice")[0].chosen,)))
    assert chosen.events == drawn.events


@pytest.mark.parametrize(
    ("board", "option", "message"),
    [
        (TRIGGER, "14 spins", "Did you mean '15 spins'"),
        (TRIGGER.replace("S", "H1"), "15 spins", "never offers"),
    ],
)
def test_a_wrong_choice_is_refused(board, option, message):
    with pytest.raises(SlotvizError, match=message):
        Engine(load_game(str(CHOICE))).play(0, Force(board, choices=(option,)))


@pytest.mark.parametrize(
    ("do", "message"),
    [
        ({"offer": {"Only": {"pay": 1}}}, "needs 2 to 6 titles"),
        ([{"offer": {"L": {"pay": 1}, "R": {"pay": 2}}}, {"pay": 1}], "must come last"),
        ({"offer": {"L": {"offer": {"a": None, "b": None}}, "R": {"pay": 2}}}, "cannot hold another offer"),
        ({"offer": {"Ask": {"pay": 1}, "R": {"pay": 2}}}, "names a rule"),
    ],
)
def test_a_wrong_offer_is_refused(game_with, do, message):
    with pytest.raises(SlotvizError, match=message):
        game_with(rules=[{"name": "Ask", "when": "paid", "do": do}])


def test_only_the_cells_that_count_feed_a_meter(game_with):
    rule = {"when": "land", "cells": "all", "do": {"add": {"total": "multipliers"}}}
    game = game_with(rules=[rule], variables={"total": {"start": 1, "meter": "Total"}})
    fed = events_of(play_round(game, board=middle("x W*3 x W*2 W")), "setMeter")[-1]
    assert (fed.positions, fed.terms, fed.value) == (((1, 1), (3, 1)), (1, 3, 2), Fraction(6))


def test_an_effect_goes_with_the_cells_and_into_the_book(game_with):
    rule = {"when": "land", "cells": "W", "do": [{"banner": "Hi"}, {"become": "A"}], "effect": "Lightning"}
    events = to_book(play_round(game_with(rules=[rule]), board=middle("x W x x x")))["events"]
    assert [event["type"] for event in events if event.get("effect") == "lightning"] == ["setCells"]


def test_check_warns_of_an_effect_that_the_theme_lacks(cli, write):
    rule = {"when": "land", "cells": "W", "do": "hold", "effect": "lightening"}
    assert "Did you mean 'lightning'?" in cli("check", write("game.yaml", GAME | {"rules": [rule]})).out
