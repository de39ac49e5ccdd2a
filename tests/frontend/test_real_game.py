"""`slotviz test`, on the example game in each of the ways that it can be drawn."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from xml.etree import ElementTree

import pygame
import pytest
import traces
import yaml

from browsers import BROWSER_MARKS, EXAMPLE, LANTERNS, public_game
from helpers import bundled, events_of
from slotviz import play_round
from slotviz.frontend.check.settings import save_settings

pytestmark = BROWSER_MARKS
SMALL = ("--size", "640x480")

# Each switch, with the rule that must report it and what its round needs.
FAULTS = {
    "wrong-symbol": ("wrong-symbol", "win"),
    "winner-not-lit": ("winner-not-lit", "win"),
    "loser-lit": ("loser-lit", "win"),
    "win-missing": ("win-missing", "win"),
    "step-missing": ("step-missing", "chain"),
    "extra-board": ("extra-board", "win"),
    "other-round": ("other-round", "win"),
    "covered": ("covered", "win"),
    "wrong-amount": ("wrong-amount", "win"),
    "wrong-badge": ("wrong-amount", "win"),
    "wrong-currency": ("wrong-amount", "win"),
    "wrong-bet": ("wrong-amount", "win"),
    "wrong-value": ("wrong-multiplier", "value"),
    "wrong-multiplier": ("wrong-multiplier", "bonus"),
    "wrong-counter": ("wrong-counter", "bonus"),
    "wrong-balance": ("wrong-balance", "win"),
    "win-told-early": ("win-told-early", "win"),
    "badge-misplaced": ("badge-misplaced", "win"),
    "text-overlap": ("text-overlap", "win"),
    "text-off-screen": ("text-off-screen", "win"),
    "page-error": ("page-error", "win"),
    "round-never-ends": ("round-never-ends", "win"),
    "bad-request": ("bad-request", "win"),
}


@functools.cache
def rounds():
    return [play_round(bundled(LANTERNS), number) for number in range(1500)]


def has(played, need):
    bonus = bool(events_of(played, "freeSpinTrigger"))
    if need == "bonus":
        return (
            bonus
            and len(played.events) < 60
            and any(one.global_mult > 1 for one in events_of(played, "updateGlobalMult"))
        )
    if need == "value":
        return not bonus and bool(events_of(played, "boardMultiplierInfo"))
    return not bonus and len(events_of(played, "tumbleBoard")) > (need == "chain")


def round_with(need):
    return next(played for played in rounds() if has(played, need))


def own_rounds(faults):
    """A round for each fault. A switch knows its round by the payout, so each pays something that few others do."""
    payouts = Counter(played.payout for played in rounds()[:400])
    spare = {played.payout: played for played in rounds() if payouts[played.payout] < 2 and played.payout > 1}
    spare = sorted(spare.values(), key=lambda played: len(played.events))
    chosen = {}
    for fault in faults:
        chosen[fault] = next(played for played in spare if has(played, FAULTS[fault][1]))
        spare.remove(chosen[fault])
    return chosen


@pytest.fixture
def front(request):
    def address(draw="canvas", faults="", page="index.html"):
        folder = request.getfixturevalue("pixi_twin") if draw == "pixi" else EXAMPLE
        return f"{folder / page}?draw={draw}&fault={faults}"

    return address


@pytest.fixture
def tested(cli):
    def run(front, *words):
        result = cli("test", LANTERNS, "--front", front, "--json", *words)
        assert result.status in (0, 1), result.err
        assert result.json["ok"] == (result.status == 0)
        return result.json

    return run


@pytest.fixture
def stated(tmp_path):
    """The flags for the canvas at the small size, with full settings, so that no set-up round is played."""
    save_settings(tmp_path / "stated.yaml", traces.detected("right"))
    return (*SMALL, "--settings", tmp_path / "stated.yaml")


def rules_in(run):
    return {finding["rule"] for finding in run["findings"]}


@pytest.mark.parametrize(
    ("draw", "page", "words"),
    [
        ("canvas", "index.html", ()),
        ("pixi", "framed.html", ("--size", "phone", "--bet", "2.5")),
        ("html", "framed.html", (*SMALL, "--lang", "de", "--currency", "EUR", "--bet", "400")),
    ],
)
def test_a_right_game_passes_whole(tested, front, draw, page, words):
    run = tested(front(draw, page=page), "--strict", *words)
    assert (run["findings"], run["unchecked"], run["complete"]) == ([], [], True)
    assert min(run["checked"].values()) > 0
    played = [play_round(bundled(LANTERNS), one["round"]) for one in run["rounds"]]
    winners = {win.symbol for one in played for event in events_of(one, "winInfo") for win in event.wins}
    assert winners == {"H1", "H2", "L1", "L2", "L3"} and len(played) < 12
    assert any(one.cap for one in played) and not all(one.payout for one in played)
    assert any(events_of(one, "freeSpinRetrigger") for one in played)
    boards = sum(len(events_of(one, "reveal") + events_of(one, "tumbleBoard")) for one in played)
    assert run["checked"]["cells"] == 20 * boards


@pytest.mark.parametrize("draw", ["canvas", "html", "pixi"])
def test_each_fault_is_found_in_its_round_and_in_no_other(tested, front, draw):
    chosen = own_rounds(FAULTS)
    switches = ",".join(f"{fault}@{float(played.payout):g}" for fault, played in chosen.items())
    right = [0, round_with("win").id]
    numbers = ",".join(str(number) for number in [*right, *(played.id for played in chosen.values())])
    run = tested(front(draw, switches), "--round", numbers, *SMALL)
    found = {(finding["round"], finding["rule"]) for finding in run["findings"]}
    assert [fault for fault, played in chosen.items() if (played.id, FAULTS[fault][0]) not in found] == []
    assert [finding for finding in run["findings"] if finding["round"] in right] == []
    wrong_symbol = next(
        finding for finding in run["findings"] if finding["round"] == chosen["wrong-symbol"].id
    )
    assert (wrong_symbol["step"], wrong_symbol["cells"]) == (0, [[0, 0]])
    assert wrong_symbol["expected"] == chosen["wrong-symbol"].events[0].board[0][0].symbol


@pytest.mark.parametrize(
    ("draw", "faults", "rules"),
    [
        (
            "canvas",
            "wrong-amount,wrong-balance,wrong-counter,wrong-multiplier,winner-not-lit,badge-misplaced,cut-off",
            "wrong-amount wrong-balance wrong-counter wrong-multiplier winner-not-lit badge-misplaced cut-off",
        ),
        (
            "pixi",
            "missing-glyph,wrong-badge,loser-lit,false-win",
            "missing-glyph wrong-amount loser-lit false-win",
        ),
        ("html", "other-round,wrong-bet", "other-round wrong-amount"),
    ],
)
def test_a_fault_in_every_round_is_not_learnt_as_right(tested, front, draw, faults, rules):
    numbers = f"0,{round_with('chain').id},{round_with('bonus').id}"
    assert rules_in(tested(front(draw, faults), "--round", numbers, *SMALL)) >= set(rules.split())


def test_the_reports_agree_and_the_window_shows_a_finding(cli, front, start, tmp_path, stated):
    played = round_with("win")
    words = ("--round", played.id, "--front", front(faults="wrong-amount"), *stated)
    files = ("--html", tmp_path / "r.html", "--junit", tmp_path / "r.xml", "--save", tmp_path / "run")
    result = cli("test", LANTERNS, *words, *files)
    expected, shown = f"${float(played.payout):.2f}", f"${float(10 * played.payout):.2f}"
    assert result.status == 1 and f"'WIN' shows {shown}, but the spin's win is {expected}" in result.out
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert (
        page.count("data:image/jpeg") == 1
        and f"--round {played.id} --run" in page
        and "symbols/H1.svg" in page
    )
    suite = ElementTree.parse(tmp_path / "r.xml").getroot()
    assert [case.get("name") for case in suite if case.find("failure") is not None] == [
        f"base round {played.id} at 640x480"
    ]

    user = start(LANTERNS, "--run", tmp_path / "run")
    user.click_on("wrong-amount")
    assert (user.session.address.round, user.game_tab.test.chosen.shown) == (played.id, shown)
    user.press("t")
    user.wait_for(lambda: not user.app.exports.running)
    [proof] = tmp_path.glob("*proof")
    assert shown in (proof / "ticket.txt").read_text(encoding="utf-8")
    assert pygame.image.load(proof / "finding.png").width == 2 * user.app.framing.export_size[0]


def test_the_window_tests_the_round_on_show(front, start):
    user = start(LANTERNS, "--round", round_with("win").id, "--front", front(faults="badge-misplaced"))
    user.app.inspector.open("Game")
    user.press("escape")
    user.click_on("Test this round")
    user.wait_for(lambda: not user.game_tab.test.job.running)
    user.click_on("badge-misplaced")
    assert user.step == 1 and user.game_tab.test.their_picture


def test_a_warning_or_a_skipped_rule_fails_neither_the_run_nor_its_junit(cli, front, tmp_path, stated):
    words = ("--round", 0, "--front", front(faults="covered,wrong-bet"), *stated, "--skip", "wrong-amount")
    for strict, status in (((), 0), (("--strict",), 1)):
        assert cli("test", LANTERNS, *words, *strict, "--junit", tmp_path / "r.xml").status == status
        assert ElementTree.parse(tmp_path / "r.xml").getroot().get("failures") == str(status)


def test_a_baseline_says_what_the_next_build_changed(tested, tmp_path):
    build = shutil.copytree(EXAMPLE, tmp_path / "build")
    words = ("--round", round_with("win").id, *SMALL, "--baseline", tmp_path / "kept")
    assert tested(build, *words)["findings"] == []
    assert tested(build, *words)["findings"] == []
    for name, old, new in (
        ("scene.js", '"TUMBLE WIN"', '"CASCADE"'),
        ("scene.js", "aside = cell * 1.8", "aside = cell * 2.2"),
        ("game.js", "wait(800)", "wait(3000)"),
        ("symbols/L2.svg", "#1c56b0", "#ff2000"),
    ):
        (build / name).write_text(
            (build / name).read_text(encoding="utf-8").replace(old, new), encoding="utf-8"
        )
    run = tested(build, *words, "--update")
    said = " ".join(finding["message"] for finding in run["findings"])
    assert (rules_in(run), run["ok"]) == ({"changed"}, True)
    for change in (
        "'CASCADE', where it showed 'TUMBLE WIN'",
        "The balance is",
        "where it took",
        "L2.svg",
        "The picture of",
    ):
        assert change in said
    assert tested(build, *words)["findings"] == []


def test_settings_hold_what_was_detected_and_overrule_it(cli, tested, front, tmp_path):
    path = tmp_path / "game.yaml"
    words = (front(faults="wrong-bet"), "--round", 0, *SMALL)
    assert rules_in(tested(*words, "--write-settings", path)) == {"wrong-amount"}
    settings = yaml.safe_load(path.read_text(encoding="utf-8"))
    assert (settings["gestures"]["spin"], settings["symbols"]["H1"]) == ("Space", ["symbols/H1.svg"])
    assert "may hold your edits" in cli("test", LANTERNS, "--front", *words, "--write-settings", path).err
    next(meter for meter in settings["sizes"]["640x480"]["meters"] if meter["is"] == "bet")["is"] = "ignored"
    settings["symbols"] |= {"H1": "symbols/H2.svg", "H2": "symbols/H1.svg"}
    path.write_text(yaml.safe_dump(settings), encoding="utf-8")
    run = tested(*words, "--settings", path)
    assert rules_in(run) == {"wrong-symbol"} and not run["complete"]


def test_the_stake_profile_passes_a_right_game_at_seven_sizes(tested, front):
    run = tested(front(), "--round", 0, "--profile", "stake")
    assert (run["findings"], len({played["size"] for played in run["rounds"]})) == ([], 7)


def test_the_stake_profile_finds_each_of_its_faults(tested, front, stated):
    from slotviz.frontend.check.findings import STAKE_RULES

    run = tested(front(faults=",".join(STAKE_RULES)), "--round", 0, *stated, "--profile", "stake")
    assert {finding["rule"] for finding in run["findings"] if finding["severity"] == "error"} == set(
        STAKE_RULES
    )


def test_the_stake_profile_tries_a_small_win_and_looks_at_the_board_in_a_replay(tested, front, stated):
    run = tested(front(faults="inexact-win,replay-covered"), "--round", 0, *stated, "--profile", "stake")
    assert rules_in(run) == {"inexact-win", "stake-replay"}


@pytest.mark.parametrize("draw", ["html", "pixi"])
def test_drawn_lines_are_read(cli, front, tmp_path, draw):
    game = LANTERNS.with_name("lantern-lines.yaml")
    words = ("test", game, "--round", "7,8", *SMALL, "--json", "--front")
    assert (
        cli(*words, f"{front(draw)}&style=lines", "--strict", "--write-settings", tmp_path / "s.yaml").status
        == 0
    )
    run = cli(*words, f"{front(draw, 'wrong-line')}&style=lines", "--settings", tmp_path / "s.yaml").json
    assert rules_in(run) == {"winner-not-lit"} and run["learnt"][0]["taught_by"] == []


def test_a_game_that_polls_and_has_a_nameless_buy_button_is_played_through(cli, front, stated):
    result = cli(
        "test", LANTERNS, "--round", 0, *stated, "--front", f"{front()}&style=polling,buy-button", "--json"
    )
    assert (result.status, result.json["complete"]) == (0, True)
    assert result.json["rounds"][0]["seconds"] < 5 and "base round 0 at 640x480: 0 findings" in result.err


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process with no signal")
def test_a_run_that_is_stopped_leaves_its_report_so_far(front, tmp_path, stated):
    words = [
        "test",
        LANTERNS,
        "--count",
        500,
        "--front",
        front(faults="wrong-bet"),
        *stated,
        "--junit",
        tmp_path / "r.xml",
    ]
    with subprocess.Popen(
        [sys.executable, "-m", "slotviz", *map(str, words)], stderr=subprocess.PIPE, text=True
    ) as test:
        next(line for line in test.stderr if "1 finding" in line)
        test.terminate()
        _, said = test.communicate(timeout=60)
    assert "Traceback" not in said
    report = (tmp_path / "r.xml").read_text(encoding="utf-8")
    assert test.returncode == 143 and "The run was stopped" in report and "wrong-amount" in report


def test_a_page_that_cannot_be_read_is_sent_to_record_and_verify(cli, write, tmp_path):
    page = write(
        "game/index.html",
        """<canvas width=300 height=300></canvas><script>
        document.querySelector("canvas").getContext("webgl");
        const query = new URLSearchParams(location.search);
        const ask = (route) => fetch(`http://${query.get("rgs_url")}/wallet/${route}`, {
          method: "POST", body: JSON.stringify({sessionID: query.get("sessionID"), amount: 1e6, mode: "BASE"})});
        ask("authenticate");
        onkeydown = () => ask("play").then(() => ask("end-round"));
        </script>""",
    )
    result = cli("test", LANTERNS, "--round", 0, "--front", page, "--junit", tmp_path / "r.xml")
    assert result.status == 2 and re.search("slotviz record.*slotviz verify", result.err)
    assert ElementTree.parse(tmp_path / "r.xml").getroot().get("failures") == "1"


def test_a_game_that_draws_only_its_button_does_not_pass(cli, write):
    page = write(
        "game/index.html",
        """<button>SPIN</button><script>
        const query = new URLSearchParams(location.search);
        const ask = (route) => fetch(`http://${query.get("rgs_url")}/wallet/${route}`, {
          method: "POST", body: JSON.stringify({sessionID: query.get("sessionID"), amount: 1e6, mode: "BASE"})});
        ask("authenticate");
        onkeydown = async () => {
          const reply = await (await ask("play")).json();
          for (const event of reply.round?.state ?? []) window.last = event.type;
          if (reply.round?.active) ask("end-round");
        };
        </script>""",
    )
    words = ("test", LANTERNS, "--round", round_with("win").id, "--front", page, "--json")
    result = cli(*words)
    assert (result.status, result.json["verdict"]) == (1, "unchecked")
    assert len(result.json["unconfirmed"]) == 5
    assert cli(*words, "--skip", "unverifiable").status == 0


@pytest.mark.parametrize("game", ["scatter", "lines", "ways", "cluster"])
def test_a_web_sdk_sample_has_only_its_known_faults(cli, game):
    folder, books = public_game(game)
    run = json.loads(cli("test", books, "--front", folder, "--count", 8, "--size", "popout", "--json").out)
    errors = [finding for finding in run["findings"] if finding["severity"] == "error"]
    assert [
        one for one in errors if "pressToContinue" not in one["message"] and "0 OF" not in one["message"]
    ] == []
    assert run["checked"]["cells"] >= 8 * 15
