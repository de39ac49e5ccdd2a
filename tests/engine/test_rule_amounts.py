"""The amounts in rules: fractions, weights, zero and less."""

from fractions import Fraction

import pytest

from helpers import forced, jsonl, small_game, small_settings
from slotviz import load_game, play_round, to_book
from slotviz.engine.force import Force, Place
from slotviz.engine.python.play import Engine
from slotviz.game.board import cell_at
from slotviz.game.warnings import warnings_about
from slotviz.rounds import events as ev

PAYS_TWO = "B B B / x x x / x x x"


MARKED = "x x x / x W x / x x x"


def ruled(rule, **changes):
    return small_game(rules=[{"name": "Mine", "when": "paid"} | rule], tumble=False, **changes)


@pytest.mark.parametrize(("factor", "payout"), [(0.5, 1), (0, 0), (1, 2), (3, 6)])
def test_a_rule_multiplies_by_less_than_one_too(cli, write, factor, payout):
    played = forced(ruled({"do": {"multiply": factor}}), PAYS_TWO)
    assert played.payout == payout
    books = write("books.jsonl", jsonl(to_book(played)))
    assert cli("audit", books, "--skip", "presentation", "--json").json["findings"] == []


@pytest.mark.slow
def test_the_kernel_agrees_on_a_win_that_is_taken_away(cli, write):
    settings = small_settings(
        tumble=False, reels={"base": [["B"]] * 3}, rules=[{"when": "paid", "do": {"multiply": [0, 2]}}]
    )
    path = write("game.yaml", settings)
    engine = Engine(load_game(path))
    mean = sum(engine.play(number).payout for number in range(2500)) / 2500
    assert 1.8 < mean < 2.2
    assert cli("stats", path, "--rounds", 2500, "--json").json["rtp"] == pytest.approx(float(mean))


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"do": {"pay": -1}}, "-1 is below 0, so pay does nothing"),
        ({"do": {"multiply": [2, -2]}}, "-2 is below 0, so multiply does nothing"),
        ({"if": "chance(5)", "do": {"pay": 1}}, "chance(5) is always true"),
    ],
)
def test_a_number_that_cannot_do_what_it_says_is_named(rule, words):
    assert words in " ".join(warnings_about(ruled(rule)))


def test_decimal_commas_in_a_rules_list_are_named(cli, write):
    plain = write("plain.yaml", small_settings()).read_text(encoding="utf-8")
    game = load_game(write("game.yaml", plain + "rules: [{when: paid, do: {pay: [0,5, 1,5]}}]\n"))
    assert "'0,5' is ambiguous. Write 0.5 for one number" in " ".join(warnings_about(game))


@pytest.mark.parametrize("factor", ["0.9", "1.01"])
def test_a_variable_may_decay_or_grow_for_many_spins(factor):
    actions = [{"set": {"v": f"v * {factor}"}}, {"spins": "+1"}]
    game = ruled({"if": "spins_played < 40", "do": actions}, variables={"v": {"start": 1, "meter": "Heat"}})
    last = [event for event in play_round(game, 0).events if isinstance(event, ev.SetMeter) and event.cause][
        -1
    ]
    assert float(last.value) == pytest.approx(float(Fraction(factor) ** 40))


def test_a_rules_table_is_drawn_by_its_weights():
    game = ruled({"do": {"multiply": {2: 9, 5: 1}}}, reels={"base": [["B"]] * 3})
    payouts = [play_round(game, number).payout for number in range(400)]
    assert 20 < payouts.count(10) < 65


def test_a_rule_takes_one_spin_away():
    rules = [
        {"when": "paid", "during": "base", "do": {"spins": 5}},
        {"when": "paid", "during": "respin", "if": "spins_played == 1", "do": {"spins": "-1"}},
    ]
    played = play_round(small_game(rules=rules, tumble=False), 0)
    assert sum(isinstance(event, ev.Reveal) for event in played.events) == 1 + 4


def test_an_edit_over_a_held_cell_passes_the_audit(cli, write):
    rule = {"during": "base", "cells": {"symbol": "W"}, "do": [{"hold": True}, {"spins": 2}]}
    force = Force(MARKED).edited(Place(1, 0), board="x x x / x A x / x x x")
    played = Engine(ruled(rule)).play(0, force)
    assert [cell_at(one.board, (1, 1)).symbol for one in played.events if isinstance(one, ev.Reveal)] == [
        "W",
        "A",
        "x",
    ]
    books = write("books.jsonl", jsonl(to_book(played)))
    assert cli("audit", books, "--skip", "presentation", "--json").json["findings"] == []
    assert "unknown" not in cli("check", books).out.lower()
