import json
import os
import subprocess
import sys

import pytest

from helpers import GAMES, ROOT, small_settings


def python(*words, **environment):
    env = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    }
    return subprocess.run(
        [sys.executable, *words],
        cwd=ROOT,
        env=env | environment,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )


def test_games(cli):
    assert [game["id"] for game in cli("games", "--json").json] == GAMES
    assert len(GAMES) == 10 and "Gem Storm" in cli("games").out


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_bundled_game_checks_and_spins(cli, game):
    assert cli("check", game, "--json").json | {"facts": {}, "title": ""} == {
        "ok": True,
        "title": "",
        "facts": {},
        "warnings": [],
        "faults": [],
    }
    assert cli("spin", game, "--count", 30).out.count(f"{game} · base") == 30


def test_a_round_is_the_same_alone_as_in_a_run(cli):
    run = cli("spin", "orchard", "--seed", 7, "--round", 8_999_998, "--count", 3, "--json").out.splitlines()
    assert json.loads(run[2]) == cli("spin", "orchard", "--seed", 7, "--round", 9_000_000, "--json").json


def test_our_books_are_padded_as_the_sdks_are(cli):
    book = cli("spin", "gem-storm", "--round", 2, "--json").json
    reveal, win, _, tumble, _, later = book["events"][:6]
    board = reveal["board"]
    assert [len(reel) for reel in board] == [7] * 6
    gone = {(at["reel"], at["row"]) for at in tumble["explodingSymbols"]}
    after = [
        new + [c for y, c in enumerate(board[x]) if (x, y) not in gone]
        for x, new in enumerate(tumble["newSymbols"])
    ]
    for shown, info in ((board, win), (after, later)):
        for one in info["wins"]:
            assert {shown[at["reel"]][at["row"]]["name"] for at in one["positions"]} <= {one["symbol"], "W"}
    assert book["payoutMultiplier"] == book["events"][-1]["amount"] == 225


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["spin", "gem-strom"], "Did you mean 'gem-storm'?"),
        (["spn"], "Did you mean 'spin'?"),
        (["spin", "gem-storm", "--mode", "bonsu"], "Did you mean 'bonus'?"),
        (["spin", "gem-storm", "--round", "-1"], "Write a number from 0"),
        (["spin", "gem-storm", "--stops", "1 2"], "Give 6"),
        (["eval", "fish-ways", "--board", "H1 H1 / H1 H1"], "row 1: has 2 cells"),
        (["eval", "fish-ways", "--board", "H1 H1 H1 H1 H9"], "row 1, reel 5: 'H9' is not a symbol"),
        (["eval", "fish-ways", "--board", "H1 H1 H1 H1 H1"], "has 1 rows. Give it 3"),
        (["render", "gem-storm", "--step", "99", "-o", "x.png"], "Its steps run from 0 to 1"),
        (["render", "gem-storm", "-o", "x.bmp"], "must end in .png"),
        (["render", "gem-storm", "--size", "99999x10", "-o", "x.png"], "WIDTHxHEIGHT"),
        (["audit", "gem-storm", "--skip", "roundng"], "Did you mean 'rounding'?"),
    ],
)
def test_bad_input_exits_2_with_a_remedy(cli, words, message):
    result = cli(*words)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_check_finds_strips_that_tumble_for_ever(cli, write):
    result = cli("check", write("game.yaml", small_settings(reels={"base": [["A"]] * 3})))
    assert result.status == 1 and "round 0" in result.out


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_play_points_to_render_which_works(tmp_path):
    result = python("main.py")
    assert (result.returncode, result.stdout) == (2, "")
    assert "no display" in result.stderr and "slotviz render" in result.stderr
    assert python("main.py", "render", "gem-storm", "-o", str(tmp_path / "a.png")).stderr == ""
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")


def test_with_no_audio_device_nothing_is_printed():
    code = "from slotviz.app.state.audio import *; from slotviz.theme.load import *; a = Audio(); "
    code += "a.play([Cue(0, 'win')], load_theme(None)); assert not a.available"
    result = python("-c", code, SDL_AUDIODRIVER="none-such")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_importing_loads_neither_pygame_nor_numba():
    code = "import slotviz, sys; slotviz.play_round(slotviz.load_game('orchard'))\n"
    code += "print({'pygame', 'numba'} & set(sys.modules))"
    assert python("-c", code).stdout.strip() == "set()"


def test_spin_numbers_its_steps_as_step_takes_them(cli):
    step = cli("find", "gem-storm", "step(tumble == 2)", "--rounds", 99, "--json").json["matches"][0]
    lines = cli("spin", "gem-storm", "--round", step["round"]).out.splitlines()
    assert [str(step["step"]), "Tumble", "2"] in [line.split()[:3] for line in lines]
