"""Damaged input gives a result or a SlotvizError, never anything else. FUZZ_RUNS=50000 digs deeper."""

import json
import os
import random
import re

import pygame
import pytest

from damage import damaged_data, damaged_text
from helpers import DATA, ROOT, bundled, jsonl, plain_book, theme_named, tour_stops
from slotviz import SlotvizError, evaluate_board, load_game, play_round, to_book
from slotviz.analysis.audit.findings import rules_on
from slotviz.analysis.audit.run import Auditor
from slotviz.analysis.find import round_matches
from slotviz.analysis.query_words import parse_query
from slotviz.books.files.weights import Weights
from slotviz.game.strips import read_strips
from slotviz.game.warnings import warnings_about
from slotviz.help_text.paytable import Units
from slotviz.help_text.rules import rules_of
from slotviz.language.translator import Translator
from slotviz.render.stage.draw import Stage
from slotviz.rounds.game_info import info_of
from slotviz.rounds.summary import summarise, table_of
from slotviz.scenarios.playlist import Playlist
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import load_theme
from slotviz.timeline.timeline import Timeline

RUNS = int(os.environ.get("FUZZ_RUNS", "150"))
STAGE = Stage()


def fuzz(sample, damage, use, runs=RUNS):
    use(sample)
    refused = 0
    for seed in range(runs):
        try:
            use(damage(sample, random.Random(seed)))
        except SlotvizError:
            refused += 1
    assert 0 < refused < runs  # the damage reaches both outcomes


def show(played, theme=None):
    timeline = Timeline(played, theme or theme_named(None))
    for step in timeline.steps[:40]:
        timeline.frame(step.start + step.duration / 2)
    moments = timeline.rests + [cue.time for cue in timeline.cues]
    STAGE.draw(pygame.Surface((200, 160)), timeline, random.Random(str(played.events)).choice(moments))


def test_board_notation():
    fuzz(
        "H1 H1 W*2 L1 S / H1 L2 L2 L1 S / L4 L2 H3*1.5 L1 S",
        damaged_text,
        lambda text: evaluate_board(bundled("fish-ways"), text),
    )


def test_queries():
    timeline = Timeline(play_round(bundled("gem-storm"), 2), theme_named(None))
    fuzz(
        "not (tumbles >= 6 and win > 1.5x) or H1 == 9 or reveal or step(tumble == 2 and not free)",
        damaged_text,
        lambda text: round_matches(timeline, parse_query(text, timeline.round.game)),
    )


@pytest.mark.parametrize(
    "sample", ["Base\nn;Reel 1;Reel 2\n1;A;B\n2;B;A\n3;A;\n", "reel,position,symbol\n1,0,A\n1,1,B\n2,0,A\n"]
)
def test_strips(write, sample):
    fuzz(sample, damaged_text, lambda text: read_strips(write("strips.csv", text), ["A", "B"], 2))


def test_weights(write):
    fuzz(
        "1,5,0\n2,7,1200\n3,1,50\n", damaged_text, lambda text: Weights(write("weights.csv", text)).draw(0.5)
    )


def test_game_files(write):
    def use(text):
        game = load_game(write("game.yaml", text))
        assert all(
            [
                *rules_of(Units(game, "coins", Translator(), info_of(game))).values(),
                game.fingerprint,
                *warnings_about(game),
            ]
        )
        show(play_round(game, mode=list(game.all_modes)[-1]))

    write(
        "strips.csv",
        "".join(
            f"{name},{name},S,{name},{name}\n"
            for name in ["H1", "L1", "S", "L2", "H2", "C", "L3", "W", "L4", "H3", "L5"]
        ),
    )
    text = (ROOT / "configs/iron-pigs.yaml").read_text(encoding="utf-8")
    fuzz(re.sub(r"reels/\S+", "strips.csv", text), damaged_text, use)


def test_themes(write):
    sample = "extends: gems\ntiming: {fall: 300, fade: 10, tier: 100}\ncolours: {wins: ['#fff']}\n"
    sample += "tiers: {1: Nice}\nsymbols: {H1: {label: X}}"
    fuzz(
        sample,
        damaged_text,
        lambda text: show(play_round(bundled("gem-storm"), 2), load_theme(str(write("theme.yaml", text)))),
        RUNS // 3,
    )


def test_scenarios(write):
    sample = "source: fish-ways\nscenarios:\n"
    sample += "- {title: A, round: 3, step: 1, expect: 0, stops: [1, 2, 3, 4, 5], query: win > 1}"
    fuzz(sample, damaged_text, lambda text: Playlist(write("list.yaml", text)).stops(), RUNS // 3)


def use_books(path):
    source = open_source(SourceSpec(str(path)))
    try:
        played = source.round(Address())
    finally:
        source.close()
    show(played)
    table_of([(0, summarise(played))])
    list(Auditor(bundled("iron-pigs"), theme_named(None), (1280, 720), rules_on("uk", [])).findings(played))
    json.dumps(to_book(played))


@pytest.mark.slow
@pytest.mark.parametrize("name", ["story.ts", "array.json", "strings-and-pairs.jsonl"])
def test_book_text(write, name):
    fuzz((DATA / "dialects" / name).read_text(), damaged_text, lambda text: use_books(write(name, text)))


@pytest.mark.slow
@pytest.mark.parametrize("game", ["", "iron-pigs", "fish-ways", "gem-storm", "orchard", "wolf-ways"])
def test_book_values(write, game):
    book = json.loads(json.dumps(to_book(tour_stops(game)[3].timeline.round))) if game else plain_book()
    fuzz(
        book | {"events": book["events"][:45]},
        damaged_data,
        lambda data: use_books(write("book.jsonl", jsonl(data))),
    )
