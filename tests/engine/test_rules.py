"""Rules, the keys that came with them, the recipes, and the four games that use them. Boards are forced."""

import json
from fractions import Fraction

import pytest
import yaml

from generated import random_game_with_rules
from helpers import RECIPES, bundled, forced, small_game, small_settings, theme_named
from slotviz import SlotvizError
from slotviz.books.encode import to_book
from slotviz.engine.evaluate import evaluate
from slotviz.engine.python.play import Engine
from slotviz.game.board import format_board, positions_of
from slotviz.game.warnings import warnings_about
from slotviz.rounds import events as ev
from slotviz.rounds.boards import board_after
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.timeline.timeline import Timeline

BLANK = "x x x / x x x / x x x"
MIDDLE = "x x x / x W x / x x x"
LOSING = "H1 L1 {} L2 L3 / H2 L2 {} L3 H1 / L3 H1 {} H2 L1"


def of_type(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def boards(played, kind=ev.Event):
    """The board after each event of a kind."""
    board, found = (), []
    for event in played.events:
        board = board_after(board, event)
        found += [board] * isinstance(event, kind)
    return found


def ruled(*rules, **changes):
    return small_game(rules=list(rules), **{"tumble": False} | changes)


def recipe(name, board, number=0, **more):
    return forced(bundled(RECIPES[name]), board, number=number, **more)


@pytest.mark.parametrize(
    ("cells", "result"),
    [
        ({"symbol": "W", "spread": "reel"}, "x C x / x C x / x C x"),
        ({"symbol": "W", "spread": "row"}, "x x x / C C C / x x x"),
        ({"symbol": "W", "spread": "neighbours", "except": "W"}, "x C x / C W C / x C x"),
        ({"symbol": "W", "spread": "around"}, "C C C / C C C / C C C"),
        ({"reel": 3, "row": 3, "spread": "2x2"}, "x x x / x C C / x C C"),
        ({"reel": [1, 3], "row": "1-2"}, "C x C / C W C / x x x"),
        ({"symbol": "x", "full": True}, "C x C / C W C / C x C"),
        ({"symbol": "W", "held": True}, MIDDLE),
    ],
)
def test_cells_are_chosen_and_spread(cells, result):
    played = forced(ruled({"when": "land", "cells": cells, "do": {"become": "C"}}), MIDDLE)
    assert format_board(boards(played)[-1]) == result


@pytest.mark.parametrize(
    ("amount", "pay"),
    [
        ("1 + 2 * 3", 7),
        ("count(x) / 16", Fraction(1, 2)),
        ("reels(x) + run(W)", 3),
        ("pays(A, 4) + (count(W) == 1 and not mode(base))", 5),
        ("max(1, floor(7 / 2)) - 50%", Fraction(5, 2)),
        ("1 / 0", 0),
    ],
)
def test_an_expression_comes_to_its_figure(amount, pay):
    assert forced(ruled({"when": "land", "do": {"pay": amount}}), MIDDLE).payout == pay


@pytest.mark.parametrize(
    ("lasts", "pay"), [("spin", 1 + 1 + 1), ("feature", 1 + 1 + 2), ("round", 1 + 2 + 3)]
)
def test_a_variable_lasts_as_long_as_it_says(lasts, pay):
    count = {"when": "land", "do": [{"add": {"n": 1}}, {"pay": "n"}]}
    game = ruled(
        count, {"when": "paid", "during": "base", "do": {"spins": 2}}, variables={"n": {"lasts": lasts}}
    )
    assert forced(game, BLANK).payout == pay


def test_a_held_winner_stays_through_a_tumble_and_falls():
    game = small_game(rules=[{"when": "land", "cells": "W", "do": "hold"}])
    played = forced(game, "W x x / A x x / A x x")
    assert (played.payout, format_board(boards(played)[-1])) == (1, "x x x / x x x / W x x")


def test_each_collector_takes_every_prize():
    game = ruled({"when": "paid", "cells": "C", "do": {"collect": {"by": "S", "times": 2}}})
    assert forced(game, "C=5 S x / C=0.5 x S / x x x").payout == 22


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        (
            {"when": "land", "if": "__import__('os')", "do": {"pay": 1}},
            r"rules\[0\].if.*no number, symbol or variable",
        ),
        ({"when": "land", "if": "cuont(W) > 1", "do": {"pay": 1}}, "is no function.*count"),
        ({"when": "land", "if": "wim > 1", "do": {"pay": 1}}, "no number, symbol or variable"),
        ({"when": "land", "if": "1 < 2 < 3", "do": {"pay": 1}}, "cannot be chained"),
        ({"when": "land", "do": {"become": "W"}}, "chooses none"),
        ({"when": "land", "cells": "Q", "do": "hold"}, "not a symbol"),
        ({"when": "lands", "do": {"pay": 1}}, "land"),
        ({"when": "tumble", "do": {"pay": 1}}, "without tumbles"),
        ({"when": "land", "do": {"start": "bonus"}}, "no feature is named"),
        ({"when": "land", "do": {"multiply": 2}}, "cannot work with when: land"),
    ],
)
def test_a_mistake_in_a_rule_is_named(rule, message):
    with pytest.raises(SlotvizError, match=message):
        ruled(rule)


def test_a_runaway_rule_is_stopped_by_name():
    game = ruled({"name": "Forever", "when": "paid", "do": {"spins": "+1"}})
    assert "(Forever): never stops" in " ".join(warnings_about(game))
    with pytest.raises(SlotvizError, match=r"limit of 2,000 spins.*\(Forever\)"):
        forced(game, BLANK)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("changes", "warning"),
    [
        ({"rules": [{"when": "land", "cells": "W", "do": "hold"}]}, "can never fire, as W is on no strip"),
        (
            {"rules": [{"when": "land", "during": "respin", "do": {"pay": 1}}]},
            "can never fire, as nothing starts",
        ),
        (
            {
                "symbols": small_settings()["symbols"] | {"BIG": {"size": 2, "counts_as": "x"}},
                "reels": {"base": {"x": 5, "BIG": 1}},
                "rules": [{"when": "land", "cells": "BIG", "do": "hold"}],
            },
            "can never fire, as BIG lands as the symbol that it counts as",
        ),
        ({"rules": [{"when": "land", "if": "count(x) > 9", "do": {"pay": 1}}]}, "never fired in"),
        ({"pays": "lines", "lines": [[0, 0, 0], [1, 1, 1], [0, 0, 0]]}, "line 3 repeats line 1"),
        ({"symbols": {"A": {"pays": {3: 5, 4: 2}}}}, "4 pay less than 3"),
        (
            {"rules": [{"when": "land", "do": {"pay": 0.9}}], "sheet": {"rtp": "96%"}},
            "far from the stated 96.00%",
        ),
        ({"rules": [{"when": "land", "do": {"pay": 3}}]}, "returns 300.0%"),
    ],
)
def test_check_warns(cli, tmp_path, changes, warning):
    (tmp_path / "game.yaml").write_text(yaml.safe_dump(small_settings(**changes)))
    assert warning in " ".join(cli("check", tmp_path / "game.yaml", "--json").json["warnings"])


@pytest.mark.parametrize(
    ("changes", "board", "total"),
    [
        ({"both_ways": True}, "A A W B B", 1 + 2),
        ({"both_ways": True}, "A A A A A", 9),
        ({"both_ways": "best"}, "A A W B B", 2),
        ({"both_ways": "best", "left_first": 3}, "A A W B B", 1),
        ({"multipliers": {"cells": "max"}}, "A W*3 W*3 x x", 3),
        ({}, "A K A x K", 1 + 10),
    ],
)
def test_plain_keys_pay_as_worked_out(changes, board, total):
    scatter = {"role": ["wild", "scatter"], "pays": {2: 10}, "pays_in": "bets"}
    symbols = {"A": {"pays": {"3-4": 2, 5: 18}}, "B": {"pays": {3: 4}}, "K": scatter}
    row = {"grid": {"reels": 5, "rows": 1}, "pays": "lines", "lines": [[0] * 5], "reels": {"base": {"x": 1}}}
    game = small_game(symbols=symbols, coins_per_bet=2, **row, **changes)
    assert evaluate(game, game.parse_board(board)).total == total


def test_sticky_wilds_stay_to_the_end_of_the_free_spins():
    played = recipe("sticky-wilds", "S L1 H2 S L3 / H2 L2 S L3 H1 / L3 H1 L1 H2 L1", number=1)
    wilds = [set(positions_of(board, "W")) for board in boards(played, ev.Reveal)]
    assert wilds[-1]
    assert wilds[-1] == set().union(*wilds)


def test_a_walking_wild_respins_until_it_reaches_the_first_reel():
    played = recipe("walking-wilds", LOSING.format("H2", "W", "L1"), number=1)
    assert [positions_of(board, "W") for board in boards(played, ev.Reveal)] == [
        ((2, 1),),
        ((1, 1),),
        ((0, 1),),
    ]


def test_random_wilds_come_two_to_five_at_a_time():
    rounds = [recipe("random-wilds", LOSING.format("H2", "L1", "L2"), number) for number in range(400)]
    assert {len(positions_of(boards(played)[-1], "W")) for played in rounds} == {0, 2, 3, 4, 5}


def test_a_growing_wild_takes_its_neighbours_and_a_multiplier():
    played = recipe("growing-wilds", LOSING.format("H2", "W", "L1"))
    board = boards(played, ev.GiveValues)[0]
    assert set(positions_of(board, "W")) == {(2, 1), (1, 1), (3, 1), (2, 0), (2, 2)}
    assert format_board(board).count("W*2") == 1


def test_mystery_symbols_all_become_the_same_one():
    (change,) = of_type(recipe("mystery-stacks", LOSING.format("?", "?", "?")), ev.SetCells)
    assert (len(change.cells), len({cell.symbol for _, cell in change.cells})) == (3, 1)


def test_a_giant_counts_in_every_cell_and_is_drawn_once():
    played = recipe("giant-symbols", "H1 BIG L1 L2 L3 / H2 L2 L1 L3 L2 / L3 L1 H2 H2 L1")
    assert positions_of(boards(played)[-1], "H1") == ((0, 0), (1, 0), (1, 1), (2, 0), (2, 1))
    timeline = Timeline(played, theme_named("gems"))
    sprites = timeline.frame(timeline.rest(0)).sprites
    assert (len(sprites), [(one.x, one.y) for one in sprites if one.width == 2]) == (12, [(2, 1)])


def test_a_full_charge_meter_clears_a_symbol_and_empties():
    played = recipe("charge-meter", " / ".join(["H1 H1 H1 H1 L3 L2", "H1 H1 H1 H1 L2 L3"] * 3))
    assert [meter.value for meter in of_type(played, ev.SetMeter)][:3] == [0, 20, 0]
    assert not positions_of(boards(played, ev.RemoveCells)[0], "L3")


def test_the_top_reel_counts_in_the_ways_and_slides_left():
    played = recipe("top-reel", "H1 H1 L1 L2 L3 L4 / H2 H1 H1 H3 H3 H4 / . L4 L3 H4 H4 .")
    assert [(win.symbol, win.ways) for win in of_type(played, ev.WinInfo)[0].wins] == [("H1", 2)]
    assert [cells[0].symbol for cells in boards(played, ev.TumbleBoard)[0][1:4]] == ["L1", "L2", "L3"]


@pytest.mark.parametrize(
    ("mode", "bonuses"), [("base", {(15, 1), (5, 3)}), ("long", {(15, 1)}), ("steep", {(5, 3)})]
)
def test_a_bonus_is_drawn_or_chosen(mode, bonuses):
    rounds = [recipe("bonus-choice", LOSING.format("S", "S", "S"), number, mode=mode) for number in range(8)]
    assert {
        (one.total_fs, one.multiplier) for played in rounds for one in of_type(played, ev.FreeSpinTrigger)
    } == bonuses


def test_the_vault_pays_the_prizes_that_it_ends_with():
    played = forced(
        bundled("coin-vault"), "C=1 C=2 C=3 L1 L2 / C=5 C=10 C=20 L2 L3 / H1 H2 H3 L3 L1", number=4
    )
    held = [cell.prize for cells in boards(played)[-1] for cell in cells if cell.prize]
    assert played.payout == sum(held) > 41
    timeline = Timeline(played, theme_named("vault"))
    assert "MINI" in [label.text for label in timeline.frame(timeline.rest(0)).labels]


def test_orbs_add_up_through_the_bonus():
    played = Engine(bundled("thunder-gems"), 0, "bonus").play(0)
    totals = [meter for meter in of_type(played, ev.SetMeter) if meter.cause]
    factors = [one.multiplier for one in of_type(played, ev.ApplyMultiplier) if one.cause == "Thunder"]
    assert factors == [meter.value for meter in totals] == sorted(set(factors))
    assert len(factors) > 2


def test_a_rule_is_found_by_its_name(cli):
    (match,) = cli("find", "star-wilds", "wild_reel and win > 4 and win < 10", "--limit", 1, "--json").json[
        "matches"
    ]
    assert of_type(Engine(bundled("star-wilds")).play(match["round"]), ev.HoldCells)[0].cause == "Wild reel"


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_generated_rules_are_shown_audited_and_read_back_from_a_book(cli, tmp_path, seed):
    game = random_game_with_rules(seed)
    rounds = [Engine(game, 3, "buy").play(number) for number in range(3)]
    path = tmp_path / "books.jsonl"
    path.write_text("".join(json.dumps(to_book(played)) + "\n" for played in rounds))
    books = open_source(SourceSpec(str(path)))
    for played in rounds:
        read = books.round(Address(round=played.id))
        assert (read.fault, read.flaws) == (None, ())
        assert boards(read) == boards(played)
        timeline = Timeline(played, theme_named("default"))
        for step in timeline.steps[:60]:
            assert timeline.frame(step.start + step.duration / 2).scene.win <= played.payout
            assert step.words.caption
