import re
from collections import Counter

import pytest
from pitches import PITCH

from helpers import DATA
from slotviz import load_game
from slotviz.analysis.totals import Totals
from slotviz.game.load import family_of, game_of, settings_of
from slotviz.game.strips import strips_as_csv
from slotviz.shipping.tune.dials import dials_of
from slotviz.shipping.tune.strip_edits import shared_out, with_counts_changed
from slotviz.shipping.tune.targets import RTP, Target
from slotviz.shipping.tune.tuning import price

BASE_ONLY = re.sub(r"modes:\n.*\n", "", PITCH)
BUDGET = ("--rounds", 300_000_000)


def without_numbers(text):
    return re.sub(r"[\d.]+", "", text)


@pytest.mark.slow
def test_a_game_is_brought_to_its_targets_and_its_bonus_is_priced(cli, write, tmp_path):
    game = write("pitch.yaml", PITCH.replace("\n", "\r\n"))
    tuned = tmp_path / "tuned.yaml"
    assert abs(cli("stats", game, "--json").json["rtp"] - 0.9) > 0.05
    result = cli(
        "tune", game, "--rtp", "90%", "--bonus", "1 in 200", *BUDGET, "--reprice", "-o", tuned, "--json"
    )
    assert (result.status, result.json["ok"]) == (0, True)
    assert "Trial 1" in result.err

    fresh = cli("stats", tuned, "--seed", 9, "--rounds", 20_000_000, "--json").json
    assert fresh["rtp"] == pytest.approx(0.9, abs=0.003)
    assert 1 / fresh["bonus_rate"] == pytest.approx(200, rel=0.05)
    bought = cli("stats", tuned, "--mode", "bonus", "--seed", 9, "--json").json
    assert bought["rtp"] == pytest.approx(0.9, abs=0.003)

    text, _signature = tuned.read_bytes().decode().split("# Written by slotviz")
    assert without_numbers(text) == without_numbers(game.read_bytes().decode())
    pairs = zip(re.findall(r"[\d.]+", PITCH), re.findall(r"[\d.]+", text), strict=True)
    changed = [(old, new) for old, new in pairs if old != new]
    assert sorted(changed) == sorted((one["old"], one["new"]) for one in result.json["changes"])

    confirmed = result.json["results"][0]
    again = cli("stats", tuned, "--rounds", confirmed["rounds"], "--json").json
    assert again["rtp"] == pytest.approx(confirmed["value"])


@pytest.mark.slow
def test_a_model_elsewhere_has_its_own_strips_and_states_its_rtp(cli, write, tmp_path):
    original = load_game(write("counts.yaml", BASE_ONLY))
    strips = write(
        "game/base.csv", strips_as_csv([cell.symbol for cell in reel] for reel in original.strips["base"])
    )
    before = strips.read_bytes()
    game = write("game/pitch.yaml", re.sub(r"base: .*", "base: base.csv", BASE_ONLY))
    model = tmp_path / "models" / "pitch-80.yaml"
    result = cli("tune", game, "--rtp", "80", "--vary", "anchor", "--model", *BUDGET, "-o", model, "--json")
    assert [one["key"] for one in result.json["changes"]] == ["reels.base.A"]
    assert "extends: ../game/pitch.yaml" in model.read_text()
    assert strips.read_bytes() == before
    tuned = load_game(model)
    assert float(tuned.sheet.rtp) == pytest.approx(result.json["results"][0]["value"], abs=0.0001)
    assert tuned.sheet.rtp == pytest.approx(0.8, abs=0.01)
    for old, new in zip(original.strips["base"], tuned.strips["base"], strict=True):
        assert [cell for cell in old if cell.symbol != "A"] == [cell for cell in new if cell.symbol != "A"]


@pytest.mark.slow
def test_a_target_out_of_reach_gets_the_nearest_game_and_the_reason(cli, write, tmp_path):
    game = write("pitch.yaml", BASE_ONLY)
    tuned = tmp_path / "tuned.yaml"
    result = cli("tune", game, "--rtp", "20%", "--vary", "M.values", *BUDGET, "-o", tuned)
    assert result.status == 1
    assert "missed" in result.out
    assert "as far as they may: symbols.M.values." in result.out
    assert cli("stats", tuned, "--json").json["rtp"] < cli("stats", game, "--json").json["rtp"] - 0.01


@pytest.mark.slow
def test_a_game_is_tuned_with_the_best_choices(cli, tmp_path):
    tuned = tmp_path / "tuned.yaml"
    words = ("--rtp", "96%", "--vary", "pays", "--vary", "counts", "--rounds", 100_000_000)
    result = cli("tune", DATA / "maths" / "offer-gap.yaml", *words, "-o", tuned, "--json").json
    best, *others = cli("stats", tuned, "--seed", 9, "--rounds", 10_000_000, "--json").json["strategies"]
    assert best["takes"] == "Big"
    assert result["results"][0]["value"] == pytest.approx(best["rtp"], abs=0.005)
    assert best["rtp"] == pytest.approx(0.96, abs=0.02)
    assert max(other["rtp"] for other in others) < 0.93


def test_an_edited_file_is_never_replaced(cli, write):
    game = write("pitch.yaml", BASE_ONLY)
    mine = write("tuned.yaml", "# mine\n")
    result = cli("tune", game, "--rtp", "90%", "-o", mine)
    assert (result.status, mine.read_text()) == (2, "# mine\n")
    assert "Trial" not in result.err


@pytest.mark.slow
def test_a_strip_file_of_the_users_is_never_replaced(cli, write, tmp_path):
    strips = load_game(write("counts.yaml", BASE_ONLY)).strips["base"]
    write("base.csv", strips_as_csv([cell.symbol for cell in reel] for reel in strips))
    game = write("pitch.yaml", re.sub(r"base: .*", "base: base.csv", BASE_ONLY))
    mine = write("tuned-base.csv", "A,A,A,A\n")
    result = cli("tune", game, "--rtp", "80%", "--rounds", 2_000_000, "-o", tmp_path / "tuned.yaml")
    assert (result.status, mine.read_text()) == (2, "A,A,A,A\n")
    assert "tuned-base.csv: is there already" in result.err


@pytest.mark.slow
def test_too_few_rounds_confirm_nothing(cli, write, tmp_path):
    game = write("pitch.yaml", re.sub(r"free_spins: .*\n", "", BASE_ONLY))
    result = cli(
        "tune",
        game,
        "--rtp",
        "96%",
        "--bonus",
        100,
        "--vary",
        "A",
        "--rounds",
        300_000,
        "-o",
        tmp_path / "t.yaml",
        "--json",
    )
    assert (result.status, result.json["ok"]) == (1, False)
    assert "met" not in [one["verdict"] for one in result.json["results"]]
    assert any("has a bonus" in reason for reason in result.json["reasons"])
    assert result.json["rounds_spent"] <= 300_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--vary", "Anchr", "-o", "t.yaml"], "'Anchr' names no count"),
        (["-o", "pitch.yaml"], "would replace"),
        (["--rounds", "50", "-o", "t.yaml"], "at least 10,000"),
        (["-o", "t.json"], "must end in .yaml"),
        (["--hit-rate", "130%", "-o", "t.yaml"], "below 100%"),
        (["--bonus", "often", "-o", "t.yaml"], "not a number"),
    ],
)
def test_bad_input_is_refused_before_any_round_is_played(cli, write, tmp_path, monkeypatch, flags, message):
    monkeypatch.chdir(tmp_path)
    game = write("pitch.yaml", PITCH)
    result = cli("tune", game, "--rtp", "96%", *flags)
    assert result.status == 2
    assert message in result.err
    assert "Trial" not in result.err
    assert list(tmp_path.iterdir()) == [game]


def names_of_dials(game, *vary):
    family = family_of(game)
    return [dial.name for dial in dials_of(game_of(family), settings_of(family), vary)]


def test_what_varies():
    assert names_of_dials("thunder-gems", "free.M") == ["reels.free.M"]
    assert names_of_dials("gem-storm", "crown.pays") == [
        "symbols.S.pays.4",
        "symbols.S.pays.5",
        "symbols.S.pays.6+",
    ]
    usual = names_of_dials("coin-vault")
    assert {"reels.vault.C", "reels.base.W", "symbols.C.prizes.200"} <= set(usual)
    assert not [name for name in usual if "pays" in name]


def test_a_mode_is_tuned_only_by_the_reels_that_it_alone_uses():
    family = family_of(DATA / "sugar-bandit.yaml")
    owners = {dial.table[-1]: dial.mode for dial in dials_of(game_of(family), settings_of(family), ())}
    assert owners == {"base": "base", "ante": "ante", "duel": "duel", "bought": "bonus", "super": "super"}


PRICED = """
grid: {reels: 3, rows: 1}
pays: anywhere
symbols: {A: {pays: {1: 1.5}}, x: {}}
modes: {ante: {cost: 1.25, reels: ante}, dear: {cost: 2}}
reels: {base: {A: 289, x: 711}, ante: {A: 300, x: 700}}
"""


@pytest.mark.slow
def test_a_price_is_kept_unless_reprice_is_given(cli, write, tmp_path):
    words = ("tune", write("priced.yaml", PRICED), "--rtp", "96%", "--rounds", 100_000_000, "--json")
    kept = cli(*words, "-o", tmp_path / "kept.yaml")
    verdicts = {result["mode"]: result["verdict"] for result in kept.json["results"]}
    assert (kept.status, verdicts) == (1, {"base": "met", "ante": "met", "dear": "missed"})
    assert [mode.cost for mode in load_game(tmp_path / "kept.yaml").modes.values()] == [1.25, 2]
    assert (
        kept.json["prices"] == {"dear": pytest.approx(1, abs=0.005)}
        and "--reprice" in kept.json["reasons"][0]
    )

    assert cli(*words, "--reprice", "-o", tmp_path / "set.yaml").status == 0
    assert [mode.cost for mode in load_game(tmp_path / "set.yaml").modes.values()] == [
        1.25,
        pytest.approx(kept.json["prices"]["dear"]),
    ]


def test_a_change_is_shared_among_the_reels_that_have_the_symbol():
    assert shared_out([0, 10, 20], 3) == [0, 1, 2]
    assert shared_out([1, 2, 3], -3) == [0, -1, -2]


def test_a_strip_keeps_its_stacks_and_its_scatters_stay_apart():
    strip = list("SAAABBCCAAABBCCAABBC")
    edited = with_counts_changed(strip, {"S": 1, "A": 2, "C": -1})
    assert Counter(edited) == {"S": 2, "A": 10, "B": 6, "C": 4}
    assert len(re.findall("A+", "".join(edited))) == 3
    assert abs(edited.index("S", 1) - len(edited) / 2) <= 2


@pytest.mark.parametrize(("mean_win", "cost"), [(96.03, 100), (76.8, 80), (84.5, 88), (1.2, 1.25), (0, 100)])
def test_a_price_is_the_roundest_that_gives_the_rtp(mean_win, cost):
    assert price(Totals(cost=100, rounds=1, weight=1, win=mean_win), Target(RTP, 0.96)) == cost
