import importlib.util
import json

import numpy as np
import pytest

from generated import random_game, random_game_with_rules
from helpers import GAMES, MECHANICS, RECIPES, SHARED, bundled, needs_shared, small_game, tour_stops
from references import game_file
from slotviz import SlotvizError
from slotviz.analysis import simulate
from slotviz.engine.numba import pack
from slotviz.engine.python.play import Engine
from slotviz.rounds.summary import FEATURES

pytest.importorskip("numba")
pytestmark = pytest.mark.slow


def by_round(tables):
    rounds = {}
    for table in tables:
        wins = {row: [] for row in range(len(table.rows))}
        for amount, row, *rest in table.wins.tolist():
            wins[row].append((*rest, float(f"{amount:.9g}")))
        rounds |= {row[0]: (row, sorted(wins[n])) for n, row in enumerate(table.rows.tolist())}
    return rounds


def assert_same_rounds(game, mode, numbers):
    engine = Engine(game, 11, mode)
    fast = by_round(simulate.kernel_tables(engine, pack.pack(game, 11, mode), numbers, every_row=True))
    for number, (row, wins) in by_round([simulate.plain_table(engine, numbers)]).items():
        assert fast[number][0] == row
        assert np.allclose(fast[number][1], wins, rtol=1e-7)


@pytest.mark.parametrize("name", GAMES)
def test_the_kernel_plays_the_same_rounds_of_a_bundled_game(name):
    game = bundled(name)
    for mode in game.all_modes:
        assert_same_rounds(game, mode, range(2**40, 2**40 + (3000 if mode == "base" else 150)))
    capped = tour_stops(name)[-1].address.round
    packed, engine = pack.pack(game, 0, "base"), Engine(game)
    (table,) = simulate.kernel_tables(engine, packed, range(capped, capped + 1), every_row=True)
    assert table.rows.tolist() == simulate.plain_table(engine, range(capped, capped + 1)).rows.tolist()


@pytest.mark.parametrize("seed", range(60))
def test_the_kernel_plays_the_same_rounds_of_a_generated_game(seed):
    game = random_game(seed)
    for mode in game.all_modes:
        assert_same_rounds(game, mode, range(80))


@pytest.mark.parametrize("seed", range(100))
def test_the_kernel_plays_the_same_rounds_of_generated_rules(seed):
    game = random_game_with_rules(seed)
    for mode in game.all_modes:
        assert_same_rounds(game, mode, range(15))


@pytest.mark.parametrize("seed", range(100))
def test_random_games_with_spots_groups_splits_and_rows_agree(seed):
    game = random_game_with_rules(seed, modern=True)
    for mode in game.all_modes:
        assert_same_rounds(game, mode, range(15))


@pytest.mark.parametrize("name", RECIPES)
def test_the_kernel_plays_the_same_rounds_of_a_recipe(name):
    assert_same_rounds(bundled(RECIPES[name]), "base", range(700))


@pytest.mark.parametrize("path", MECHANICS, ids=lambda path: path.stem)
def test_every_rule_of_a_well_known_mechanic_fires_and_the_kernel_plays_it_alike(cli, path):
    assert "never" not in " ".join(cli("check", path, "--json").json["warnings"])
    assert_same_rounds(bundled(path), "base", range(600))


def test_generated_games_reach_every_event_that_a_game_can_make():
    tables = (simulate.plain_table(Engine(random_game(seed), 11, "buy"), range(20)) for seed in range(60))
    seen = {name for table in tables for name in FEATURES if table.has_event(name).any()}
    assert seen == {name for name, feature in FEATURES.items() if feature.rules}


def wins_of(game, rounds=3000):
    told = []
    tables = simulate.simulate(
        Engine(game), range(rounds), 1, lambda table: table.rows["win"], True, told.append
    )
    return np.concatenate(list(tables)), " ".join(told)


def test_a_mechanic_that_the_kernel_lacks_falls_back(monkeypatch):
    expected, _ = wins_of(bundled("fish-ways"))
    monkeypatch.setattr(pack, "COVERED", pack.COVERED - {"pick"})
    wins, told = wins_of(bundled("fish-ways"))
    assert "does not cover pick" in told
    assert np.array_equal(wins, expected)


def test_a_choice_that_the_kernel_lacks_falls_back_though_it_knows_the_key(monkeypatch):
    monkeypatch.setattr(pack, "COVERED", pack.COVERED - {"multipliers.cells=max"})
    assert "does not cover multipliers.cells=max" in wins_of(small_game(multipliers={"cells": "max"}))[1]
    # It may say that it is compiling, as other tests share its cache.
    assert "plain engine" not in wins_of(small_game(multipliers={"cells": "multiply"}))[1]


def test_without_numba_it_says_how_to_go_faster(monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert 'pip install ".[fast]"' in wins_of(small_game())[1]


def test_an_amount_too_large_for_the_kernel_is_still_right():
    symbols = {"A": {"pays": {3: 1}, "multiplier": 10**6}}
    game = small_game(
        tumble=False, symbols=symbols, multipliers={"cells": "multiply"}, reels={"base": [["A"]] * 3}
    )
    assert set(wins_of(game, 2100)[0]) == {1e54}


def test_an_endless_round_is_named_by_the_kernel_too():
    with pytest.raises(SlotvizError, match=r"round 0 .*still tumbling"):
        wins_of(small_game(reels={"base": [["A"]] * 3}))


@needs_shared
@pytest.mark.parametrize(
    ("name", "exact"),
    [("anywhere-tumble", 0.96120965), ("lines-tumble", 0.96028757), ("ways-multipliers", 0.96507981)],
)
def test_reference_games_give_their_known_rtp(cli, name, exact):
    stats = cli("stats", SHARED / f"reference/{name}.yaml", "--rounds", 20_000_000, "--json").json
    low, high = stats["rtp_ci95"]
    assert abs(stats["rtp"] - exact) < 0.75 * (high - low) < 0.02  # three standard errors


@needs_shared
@pytest.mark.parametrize(
    "path",
    [*sorted(SHARED.glob("reference/mechanics/*.json")), SHARED / "reference/adjacent-pays.json"],
    ids=lambda path: path.stem,
)
def test_reference_games_that_need_rules_give_their_known_rtp(cli, tmp_path, path):
    (tmp_path / "game.yaml").write_text(game_file(path))
    assert_same_rounds(bundled(tmp_path / "game.yaml"), "base", range(300))
    stats = cli("stats", tmp_path / "game.yaml", "--rounds", 4_000_000, "--json").json
    low, high = stats["rtp_ci95"]
    assert abs(stats["rtp"] - json.loads(path.read_text())["rtp_percent"] / 100) < 0.75 * (high - low) < 0.02


@pytest.mark.parametrize("name", GAMES)
def test_a_bundled_games_sheet_is_true(cli, name):
    stats = cli("stats", name, "--rounds", 5_000_000, "--json").json
    low, high = stats["rtp_ci95"]
    rates = stats["feature_rates"]
    assert 0.95 < stats["stated_rtp"] < 0.97
    assert abs(stats["rtp"] - stats["stated_rtp"]) < 0.75 * (high - low)
    assert 0.25 < stats["hit_rate"] < 0.55
    bonus = next((rates[name] for name in ("freeSpinTrigger", "pickBonus", "vault") if name in rates), None)
    assert 100 < 1 / bonus < 300 if bonus else 8 < 1 / rates["respin"] < 15
