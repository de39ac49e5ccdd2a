"""`slotviz timing`, A beside B in files, and what `check` says of a theme's motion."""

import csv
import json

import pygame
import pytest

from helpers import PLAIN_BOOK, jsonl, plain_book
from slotviz.theme.load import presets

ROUND = "gem-storm", "--round", 11


def test_a_rounds_beats_and_sounds(cli, write):
    theme = write("mine.yaml", {"timing": {"fall": 220}, "easing": {"fall": "Cubic-Bezier(.3,0, .7, 1.4)"}})
    timing = cli("timing", *ROUND, "--theme", theme, "--json").json
    [fall] = [beat for beat in timing["beats"] if beat["beat"] == "fall"]
    assert fall | {"cells": len(fall["cells"])} == {
        "step": 2,
        "beat": "fall",
        "start_ms": 2380,
        "duration_ms": 220,
        "easing": "cubic-bezier(0.3, 0, 0.7, 1.4)",
        "cells": 27,
        "keys": ["timing.fall", "easing.fall", "timing.fall_stagger"],
    }
    assert (
        timing["duration_ms"]
        == max(beat["start_ms"] + beat["duration_ms"] for beat in timing["beats"])
        == 5480
    )
    assert {"at_ms": 2600, "sound": "land"} in timing["sounds"]


def test_files_hold_the_same_beats_and_can_be_written_again(cli, tmp_path):
    beats = cli("timing", PLAIN_BOOK, "--turbo", "--json").json["beats"]
    for name in ("t.csv", "t.json") * 2:
        assert cli("timing", PLAIN_BOOK, "--turbo", "-o", tmp_path / name).status == 0
    assert json.loads((tmp_path / "t.json").read_text(encoding="utf-8"))["beats"] == beats
    rows = list(csv.DictReader((tmp_path / "t.csv").read_text().splitlines()))
    assert [(row["beat"], float(row["start_ms"])) for row in rows] == [
        (one["beat"], one["start_ms"]) for one in beats
    ]


@pytest.mark.slow
def test_the_page_has_a_clip_of_each_beat_and_keeps_a_users_text_as_text(cli, write, tmp_path):
    theme = write("mine.yaml", {"tiers": {20: "<b>Nice</b>"}, "easing": {"fall": "bounce"}})
    assert cli("timing", *ROUND, "--theme", theme, "--rounds", 5, "-o", tmp_path / "t.html").status == 0
    page = (tmp_path / "t.html").read_text(encoding="utf-8")
    names = {beat["beat"] for beat in cli("timing", *ROUND, "--json").json["beats"]}
    assert page.count("data:image/webp") == len(names)
    for words in ("350ms linear(0, ", "centre of mass", "&lt;b&gt;Nice", "Rounds a minute", "<svg"):
        assert words in page


def test_the_pace_of_play(cli):
    lengths = sorted(cli("timing", "gem-storm", "--round", n, "--json").json["duration_ms"] for n in range(5))
    pace = cli("timing", "gem-storm", "--rounds", 5, "--json").json
    assert [pace[key] for key in ("shortest_ms", "median_ms", "p95_ms")] == [
        lengths[0],
        lengths[2],
        lengths[4],
    ]
    assert pace["rounds_per_minute"] == pytest.approx(60_000 * 5 / sum(lengths), abs=0.01)
    assert sum(pace["share_by_beat"].values()) == pytest.approx(1)


def test_books_set_the_pace_by_their_weight(cli, write):
    loss = {"id": 2, "payoutMultiplier": 0, "events": plain_book()["events"][:1]}
    write("set/lookUpTable_base_0.csv", "1,0,1200\n2,5,0\n")
    books = write("set/books_base.jsonl", jsonl(plain_book(), loss))
    pace = cli("timing", books, "--rounds", 20, "--json").json
    assert pace["mean_ms"] == cli("timing", books, "--round", 2, "--json").json["duration_ms"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("easing: {fall: cubic-bezier(0.3, 0, 0.7, 1)}", "needs its quotes"),
        ("easing: {fall: cubic-bezier(0, 0, 1, 1)}", "quotes"),
        ("easing:\n  fall: cubic-bezier(1.3, 0, 0.7, 1)", "from 0 to 1"),
        ("turbo: {fal: 100}", "Did you mean 'fall'"),
        ("tier_lengths: {Huge win: 100}", "no tier has the title"),
    ],
)
def test_a_mistake_in_the_motion_is_named(cli, write, text, message):
    result = cli("timing", *ROUND, "--theme", write("mine.yaml", text))
    assert (result.status, message in result.err) == (2, True), result.err


def test_check_names_the_keys_that_do_nothing_in_a_game(cli, write, monkeypatch):
    monkeypatch.setattr("slotviz.analysis.idle_keys._ROUNDS_OF_A_SPIN", 30)
    monkeypatch.setattr("slotviz.analysis.idle_keys._ROUNDS_OF_A_BONUS", 1)

    def idle(game, **motion):
        theme = write("mine.yaml", {"timing": {"turn": 500, "fall": 200}, "motion": motion})
        warnings = cli("check", game, "--theme", theme, "--json").json["warnings"]
        return [warning.split(": ")[1] for warning in warnings if "does nothing" in warning]

    assert idle("gem-storm") == ["timing.turn"]
    assert idle("gem-storm", wins="in_turn") == []
    assert idle("tomb-book") == ["timing.fall"]


@pytest.mark.parametrize("preset", presets())
def test_a_preset_passes_the_audit_and_steady_passes_the_uk_profile_too(cli, preset):
    profile = ("--profile", "uk") if preset == "steady" else ()
    result = cli(
        "audit", "gem-storm", "--mode", "base", "--rounds", 40, "--theme", preset, "--strict", *profile
    )
    assert result.status == 0, result.out


def test_each_side_of_a_pair_keeps_its_own_clock_and_a_step_pairs_them(cli, tmp_path):
    def steps(*moment):
        cli("render", *ROUND, "--compare-theme", "cinematic", *moment, "-o", tmp_path / "pair.json")
        layout = json.loads((tmp_path / "pair.json").read_text(encoding="utf-8"))
        return layout["step"], layout["beside"]["step"]

    assert steps("--time", 2.5) == (2, 1)
    assert steps("--step", 2) == (2, 2)


def test_a_pairs_video_lasts_until_the_slower_side_has_ended(cli, tmp_path):
    from PIL import Image

    words = ("gem-storm", "--round", 0, "--compare-theme", "steady", "--size", "400x160", "--fps", 5)
    assert cli("render", *words, "-o", tmp_path / "pair.gif").status == 0
    assert sum(length for _, length in pygame.image.load_animation(tmp_path / "pair.gif")) > 3400
    assert Image.open(tmp_path / "pair.gif").size == (400, 160)
