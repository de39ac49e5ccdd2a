"""Text, rules, statistics and edits that are easily got wrong without any error."""

import json
from fractions import Fraction

import pytest

from helpers import forced, jsonl, plain_book, small_game, small_settings
from slotviz import load_game, play_round, to_book
from slotviz.engine.force import Force, Place
from slotviz.engine.python.play import Engine
from slotviz.errors import SlotvizError
from slotviz.files.generated import write_generated
from slotviz.game.board import cell_at
from slotviz.game.warnings import doubts
from slotviz.rounds import events as ev

PAYS_TWO = "B B B / x x x / x x x"
MARKED = "x x x / x W x / x x x"


def ruled(rule, **changes):
    return small_game(rules=[{"name": "Mine", "when": "paid"} | rule], tumble=False, **changes)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Süße Früchte", "cp1252"),
        ("Señor Piñata", "cp1252"),
        ("Золото партии", "cp1251"),
        ("Joker™", "utf-8"),
        ("Mega® x×2", "utf-8"),
        ("Süße Früchte", "utf-16-be"),
    ],
)
def test_a_title_is_read_as_it_was_saved(write, title, encoding):
    plain = write("plain.yaml", small_settings()).read_text(encoding="utf-8")
    assert load_game(write("game.yaml", f"title: {title}\n{plain}".encode(encoding))).title == title


def test_a_letter_that_is_cut_by_the_first_megabyte_does_not_change_the_encoding(cli, write):
    for shift in ("", " "):
        books = [plain_book() | {"id": f"раунд{number}", "note": "я" * 300_000} for number in range(3)]
        text = shift + "\n".join(json.dumps(book, ensure_ascii=False) for book in books)
        assert cli("spin", write(f"a{len(shift)}.jsonl", text.encode()), "--round", "раунд2").status == 0


@pytest.mark.parametrize(("factor", "payout"), [(0.5, 1), (0, 0), (1, 2), (3, 6)])
def test_a_rule_multiplies_by_less_than_one_too(cli, write, factor, payout):
    played = forced(ruled({"do": {"multiply": factor}}), PAYS_TWO)
    assert played.payout == payout
    books = write("books.jsonl", jsonl(to_book(played)))
    assert cli("audit", books, "--skip", "presentation", "--json").json["findings"] == []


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
    assert words in " ".join(doubts(ruled(rule)))


def test_decimal_commas_in_a_rules_list_are_named(cli, write):
    plain = write("plain.yaml", small_settings()).read_text(encoding="utf-8")
    game = load_game(write("game.yaml", plain + "rules: [{when: paid, do: {pay: [0,5, 1,5]}}]\n"))
    assert "'0,5' is ambiguous. Write 0.5 for one number" in " ".join(doubts(game))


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


def test_the_largest_win_is_one_that_can_be_dealt(cli, write):
    game = small_game(tumble=False)
    books = [
        to_book(forced(game, board, number=n)) for n, board in enumerate(("A A A / A x x / x x x", PAYS_TWO))
    ]
    write("set/books.jsonl", jsonl(*books))
    write("set/weights.csv", "0,0,500\n1,7,200\n")
    index = write(
        "set/index.json", {"modes": [{"name": "base", "events": "books.jsonl", "weights": "weights.csv"}]}
    )
    assert cli("stats", index.parent, "--json").json["largest_win"] == {"win": 2, "round": 1}


def test_a_generated_file_is_replaced_only_until_it_is_edited(tmp_path):
    path = tmp_path / "game.yaml"
    write_generated(path, "title: One\n")
    write_generated(path, "title: Two\n")
    edited = path.read_text(encoding="utf-8").replace("Two", "Mine")
    path.write_text(edited, encoding="utf-8")
    with pytest.raises(SlotvizError, match="has been edited"):
        write_generated(path, "title: Three\n")
    assert "Mine" in edited
    assert path.read_text(encoding="utf-8") == edited


def test_a_kept_round_stays_as_it_was_when_its_game_is_saved(start, write):
    settings = small_settings(tumble=False, reels={"base": [["B"]] * 3})
    user = start(write("game.yaml", settings))
    user.press("k")
    write("game.yaml", settings | {"symbols": settings["symbols"] | {"B": {"pays": {"3+": 7}}}})
    user.app.session.reload()
    assert [side.round.payout for side in user.app.session.sides] == [7, 2]


def test_the_position_brush_paints_the_cell_under_it(start, write):
    positions = {"start": 2, "step": 1, "during": "always"}
    user = start(write("game.yaml", small_settings(pays="cluster", multipliers={"positions": positions})))
    user.press("e")
    user.app.editor.position_brush = 8
    user.app.editor.paint((1, 2))
    grid = [event for event in user.app.session.round.events if isinstance(event, ev.UpdateGrid)][
        -1
    ].grid_multipliers
    assert grid[1][2] == 8


def test_spin_numbers_its_steps_as_step_takes_them(cli):
    step = cli("find", "gem-storm", "step(tumble == 2)", "--rounds", 99, "--json").json["matches"][0]
    lines = cli("spin", "gem-storm", "--round", step["round"]).out.splitlines()
    assert [str(step["step"]), "Tumble", "2"] in [line.split()[:3] for line in lines]
