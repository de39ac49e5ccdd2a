"""Spots, groups, splits, growing grids, quiet rules and gambles, on boards that are worked out by hand."""

import json

import pytest

from generated import random_game_with_rules
from helpers import DATA, RECIPES, bundled, events_of, forced, small_game, timeline_of
from slotviz import SlotvizError, play_round
from slotviz.books.encode import to_book
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.timeline.frame import View

BLANK = "x x x / x x x / x x x"
SYMBOLS = {"P": {"pays": {3: 1, 4: 2, 5: 4, 6: 8}}, "Q": {}}
SUGAR_BANDIT = DATA / "sugar-bandit.yaml"


def game_with(*rules, **keys):
    return small_game(**{"pays": "anywhere", "symbols": SYMBOLS, "rules": list(rules)} | keys)


def lines_of(step):
    return [line for reason in step.words.reasons for line in reason.lines]


def step_of(played, kind):
    return next(step for step in timeline_of(played).steps if step.kind == kind)


def test_a_coin_pays_its_value_times_its_spot():
    game = game_with(
        {"when": "land", "cells": {"reel": 1}, "do": {"spot": 4}},
        {"when": "land", "cells": {"reel": 1, "row": 1}, "do": {"spot": "+1"}},
        {"when": "paid", "cells": "Q", "do": [{"prize": 2}, {"prize": {"times": "spot"}}, "collect"]},
    )
    played = forced(game, "Q x Q / Q x x / x x x")
    assert played.payout == 2 * 5 + 2 * 4 + 2
    multiplied = [step for step in timeline_of(played).steps if step.kind == "giveValues"][1]
    assert lines_of(multiplied)[1:] == ["Reel 1, row 1: 2 × 5 = 10", "Reel 1, row 2: 2 × 4 = 8"]


def test_a_spot_multiplies_wins_until_a_bonus_starts_and_a_bought_bonus_can_start_with_some():
    game = game_with(
        {
            "when": "land",
            "during": "base",
            "cells": {"reel": 1, "row": 1},
            "do": [{"spot": 3}, {"start": "extra"}],
        },
        {"when": "feature_start", "if": "mode(super)", "cells": {"reel": 2}, "do": {"spot": 2}},
        {"when": "paid", "during": "extra", "cells": "all", "do": {"pay": "spot"}},
        features={"extra": {"spins": 2}},
        modes={"super": {"cost": 10}},
    )
    board = "P P P / x x x / x x x"
    assert forced(game, board).payout == 3 + 2 * 1
    assert forced(game, board, mode="super").payout == 3 + 2 * 6


def test_a_stored_game_may_have_a_variable_named_spot():
    game = game_with({"when": "land", "do": [{"set": {"spot": 7}}, {"pay": "spot"}]})
    assert forced(game, BLANK).payout == 7


@pytest.mark.parametrize(("group", "factor"), [(None, 6 * 5), ("reel", 2 * 5), ("all", 5)])
def test_a_groups_multiplier_counts_once_in_a_win(group, factor):
    cells = {"symbol": "P"} | ({"group": group} if group else {})
    played = forced(
        game_with({"when": "land", "cells": cells, "do": {"multiplier": 5}}), "P P x / P P x / P P x"
    )
    assert played.payout == 8 * factor
    frame = step_of(played, "winInfo").frame(0, View())
    assert len([label for label in frame.labels if label.text == "×5"]) == factor // 5


def test_a_group_has_one_draw_and_each_spot_under_it_still_counts():
    draw = {"multiplier": list(range(2, 100))}
    game = game_with({"when": "land", "cells": {"symbol": "P", "group": "reel"}, "do": [draw, {"spot": 2}]})
    played = forced(game, "P x x / P x x / P x x")
    (drawn,) = {value for _, value in events_of(played, "giveValues")[0].multipliers}
    assert played.payout == drawn + 3 * 2
    assert f"3 cells share ×{drawn}, which counts once" in lines_of(step_of(played, "winInfo"))


@pytest.mark.parametrize(
    ("keys", "board", "payout"),
    [
        ({"pays": "anywhere"}, "P x x / x x x / x x P", 2),
        ({"pays": "cluster"}, "P P x / x x x / x x x", 2),
        ({"pays": "lines", "lines": [[0, 0, 0]]}, "P P x / x x x / x x x", 2),
        ({"pays": "ways"}, "P P P / P x x / x x x", 6),
    ],
)
def test_a_split_cell_counts_as_several(keys, board, payout):
    game = game_with({"when": "land", "cells": {"symbol": "P", "reel": 1}, "do": {"split": 3}}, **keys)
    assert forced(game, board).payout == payout


def test_split_scatters_count_towards_a_bonus_and_the_ways_follow():
    game = game_with(
        {"when": "land", "during": "base", "cells": "Q", "do": {"split": {"times": 99}}},
        pays="ways",
        free_spins={"symbol": "Q", "awards": {3: 1, 8: 2}},
    )
    played = forced(game, "Q x x / x x x / x x x")
    assert events_of(played, "freeSpinTrigger")[0].total_fs == 2
    assert step_of(played, "splitCells").after.ways == 10 * 3 * 3


def growing(*rules, **keys):
    grid = {"reels": 3, "rows": 3, "most_rows": 5}
    return game_with(*rules, **{"grid": grid, "pays": "ways", "tumble": True} | keys)


def heights_of(played):
    return [tuple(map(len, event.board)) for event in events_of(played, "reveal")]


def test_a_row_that_opens_in_a_chain_has_the_symbols_from_below_the_window():
    game = growing({"when": "land", "do": {"rows": "+1"}}, reels={"base": [list("xxxPQQ")] * 3})
    played = Engine(game).play(0, Force(stops="0 0 0"))
    assert events_of(played, "winInfo")[0].wins[0].positions == ((0, 3), (1, 3), (2, 3))
    opening = step_of(played, "openRows")
    assert (opening.before.ways, opening.after.ways) == (27, 64)
    assert [len(opening.frame(t, View()).shutters) for t in (0, opening.rests[0])] == [6, 3]


def test_rows_stay_open_through_a_bonus_but_not_into_it():
    game = growing(
        {"when": "land", "during": "base", "do": [{"rows": 5}, {"start": "extra"}]},
        {"when": "paid", "during": "extra", "cells": {"reel": 2, "group": "reel"}, "do": {"rows": "+1"}},
        features={"extra": {"spins": 4}},
    )
    assert heights_of(forced(game, BLANK)) == [(3, 3, 3), (3, 3, 3), (3, 4, 3), (3, 5, 3), (3, 5, 3)]


def test_quiet_rules_and_updates_add_no_step_and_are_told_in_why():
    def played_with(is_quiet):
        rule = {"name": "Gild", "when": "win", "cells": {"winning": True}, "do": "mark", "quiet": is_quiet}
        positions = {"positions": {"during": "always"}}
        game = game_with(rule, tumble=True, multipliers=positions, quiet=["positions"] * is_quiet)
        return forced(game, "P P P / x x x / x x x")

    loud = [step.kind for step in timeline_of(played_with(False)).steps]
    quiet = timeline_of(played_with(True)).steps
    assert loud == ["reveal", "winInfo", "markCells", "tumbleBoard", "updateGrid", "finalWin"]
    assert [step.kind for step in quiet] == ["reveal", "winInfo", "tumbleBoard", "finalWin"]
    assert "Gild: 3 positions are marked" in lines_of(quiet[1])
    assert list(quiet[1].frame(quiet[1].rests[0], View()).marks.values()) == [1, 1, 1]


def test_a_win_is_shown_on_the_board_that_won_though_a_quiet_rule_changes_it():
    game = game_with({"when": "paid", "cells": "P", "do": {"become": "Q"}, "quiet": True}, tumble=False)
    step = step_of(forced(game, "P P P / x x x / x x x"), "winInfo")
    shown = [
        {sprite.cell.symbol for sprite in step.frame(t, View()).sprites} for t in (step.rests[0], step.length)
    ]
    assert shown == [{"P", "x"}, {"Q", "x"}]


@pytest.mark.parametrize(
    ("gamble", "outcomes"),
    [({"pay": [1, 9]}, {"1×": 1, "9×": 9}), ({"pay": "9 * chance(50%)"}, {"Won": 9, "Lost": 0})],
)
def test_a_gamble_shows_its_outcome_only_once_it_is_drawn(gamble, outcomes):
    game = game_with({"when": "paid", "do": {"offer": {"Keep": {"pay": 4}, "Risk": gamble}}})
    seen = {}
    for number in range(8):
        played = Engine(game).play(number, Force(choices=("Risk",)))
        step = step_of(played, "offerChoice")
        settled = step.frame(step.rests[0], View())
        seen |= {box.prize: played.payout for box in settled.boxes if box.chosen}
        assert settled.banner.title == "GAMBLE"
        assert "outcome" not in step.frame(step.beat("draw").end - 0.01, View()).caption
        assert played.address.endswith("chose Risk")
    assert seen == outcomes
    assert not step_of(Engine(game).play(0, Force(choices=("Keep",))), "offerChoice").named["draw"]


def test_the_symbol_that_sets_a_rule_off_is_lit_and_named():
    rule = {"when": "paid", "if": "count(Q) > 0", "cells": {"reel": 1}, "do": {"prize": 1}}
    step = step_of(
        forced(game_with(rule, symbols={"Q": {"title": "Rainbow"}}), "x x Q / x x x / x x x"), "giveValues"
    )
    frame = step.frame(step.rests[0], View())
    assert (2, 0) in [sprite.position for sprite in frame.sprites if sprite.highlight]
    assert [tag.text for tag in frame.tags] == ["Rainbow"]
    assert "Set off by Rainbow" in lines_of(step)


def test_why_explains_multipliers_of_one_and_shows_the_board_by_its_titles():
    played = forced(game_with(symbols={"P": SYMBOLS["P"] | {"title": "Pear"}}), "P*1 P P / x x x / x x x")
    assert "1 multiplier of ×1 adds nothing" in lines_of(step_of(played, "winInfo"))
    assert "Row 1: Pear ×1, Pear, Pear" in lines_of(step_of(played, "reveal"))


def test_every_symbol_that_a_rule_needs_has_a_card():
    from slotviz.help_text.paytable import Units, symbol_cards

    cast = timeline_of(play_round(bundled("coin-vault"), 0)).cast
    titles = {card.title for card in symbol_cards(Units(bundled("coin-vault"), "bets", cast.say, cast.game))}
    assert {"Magnet", "Safe"} <= titles


@pytest.mark.parametrize(
    ("rule", "keys", "message"),
    [
        ({"do": {"splat": 2}}, {}, "The keys here are: become, hold,"),
        ({"do": {"rows": 4}}, {}, "most_rows: 6"),
        ({"do": {"banner": "Hi"}, "quiet": True}, {}, "needs a step of its own"),
        ({"do": "mark", "quiet": True, "effect": "sweep"}, {}, "no step for its effect"),
        ({"do": {"multiplier": 2}, "cells": {"group": "all"}}, {"pays": "ways"}, "Use group: reel"),
        ({"do": {"spot": 2}}, {"grid": {"reels": 3, "rows": {"min": 2, "max": 3}}}, "variable heights"),
        ({"do": "mark"}, {"grid": {"reels": 3, "rows": 3, "most_rows": 3}}, "more than grid.rows"),
        ({"do": "mark"}, {"quiet": "trail"}, "the game has no trail"),
    ],
)
def test_what_cannot_work_is_refused_with_a_remedy(rule, keys, message):
    with pytest.raises(SlotvizError, match=message):
        game_with({"when": "land", "cells": "P"} | rule, **keys)


def test_an_unknown_action_is_not_taken_for_an_unrelated_word():
    with pytest.raises(SlotvizError) as error:
        game_with({"when": "land", "do": {"sprint": 2}})
    assert "Did you mean" not in str(error.value)


@pytest.mark.parametrize(
    "name", ["multiplied-coins", "duel-reels", "split-symbols", "growing-grid", "sugar-bandit"]
)
def test_its_books_pass_the_audit_and_a_wrong_pay_in_them_does_not(cli, tmp_path, name):
    game = RECIPES.get(name, SUGAR_BANDIT)
    assert cli("audit", game, "--rounds", 150, "--mode", "base", "--strict").status == 0
    rounds = [play_round(bundled(game), number) for number in range(150)]
    books = [to_book(played) for played in rounds]
    path = tmp_path / "books.jsonl"
    path.write_text("".join(json.dumps(book) + "\n" for book in books))
    assert cli("audit", path, "--strict").status == 0

    for event in (event for book in books for event in book["events"]):
        if event["type"] in ("splitCells", "giveSpots", "giveValues", "openRows"):
            event |= {"type": "pointAt", "positions": []}
    path.write_text("".join(json.dumps(book) + "\n" for book in books))
    assert cli("audit", path, "--strict").status == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(30))
def test_random_games_with_these_pieces_are_shown_and_read_back_from_a_book(tmp_path, seed):
    rounds = [Engine(random_game_with_rules(seed, modern=True), 3, "buy").play(number) for number in range(3)]
    path = tmp_path / "books.jsonl"
    path.write_text("".join(json.dumps(to_book(played)) + "\n" for played in rounds))
    books = open_source(SourceSpec(str(path)))
    for played in rounds:
        read = books.round(Address(round=played.id))
        assert (read.fault, read.flaws) == (None, ())
        assert [one.after.grid for one in read.history] == [one.after.grid for one in played.history]
        assert [shapes_of(one.after.board) for one in read.history] == [
            shapes_of(one.after.board) for one in played.history
        ]
        for step in timeline_of(played).steps[:60]:
            assert step.frame(step.duration / 2, View()).win <= played.payout
            assert step.words.caption


def shapes_of(board):
    return [[(cell.symbol, cell.split, cell.group) for cell in cells] for cells in board]


def test_the_ways_are_counted_again_only_when_a_split_changes_them():
    rules = [{"when": "land", "cells": {"symbol": "B"}, "do": {"split": 3}}]
    game = small_game(pays="ways", symbols={"A": {"pays": {3: 1}}}, rules=rules)

    def ways_reported(board):
        return [event.ways for event in events_of(forced(game, board), "updateWays")]

    assert ways_reported("x x x / x x x / x x x") == [27]
    assert ways_reported("B x x / x x x / x x x") == [27, 45]
