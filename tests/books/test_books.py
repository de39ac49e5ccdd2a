import copy
import json
import sqlite3
from collections import Counter

import pygame
import pytest
import zstandard

from helpers import (
    DATA,
    GAMES,
    PLAIN_BOOK,
    SAMPLE_SETS,
    SHARED,
    bundled,
    jsonl,
    needs_shared,
    plain_book,
    showcase_rounds,
    timeline_of,
)
from slotviz import SlotvizError, limits, play_round, to_book
from slotviz.books.files import index as book_index
from slotviz.books.files.weights import Weights
from slotviz.game.board import format_board
from slotviz.render.stage.draw import Stage
from slotviz.sources import Address, SourceSpec, open_source

LAST_BOARD = (DATA / "dialects/last-board.txt").read_text().strip()


def opened(path, **options):
    return open_source(SourceSpec(str(path), **options))


def assert_plain_round(source):
    timeline = timeline_of(source.round(Address()))
    end = timeline.frame(timeline.duration)
    assert (end.win, format_board(end.scene.board), source.assumptions("")) == (12, LAST_BOARD, [])
    return timeline


@pytest.mark.parametrize(
    "path",
    sorted(set((DATA / "dialects").iterdir()) - {DATA / "dialects/last-board.txt"}),
    ids=lambda p: p.name,
)
def test_every_dialect_gives_the_same_round(path):
    assert_plain_round(opened(path))


def respelt(change):
    book = plain_book()
    change(book["events"])
    return jsonl(book)


def by_rows(events):
    events[0]["board"] = [list(row) for row in zip(*events[0]["board"], strict=True)]


@pytest.mark.parametrize(
    "saved",
    [
        PLAIN_BOOK.read_text().encode("utf-16"),
        "\r\n\r\n" + PLAIN_BOOK.read_text().replace("\n", "\r\n\r\n"),
        PLAIN_BOOK.read_text()
        .replace('"name"', '"id"')
        .replace('"id": 1,', '"id": "раунд-1",')
        .encode("cp1251"),
        json.dumps({"books": [plain_book()]}, indent=2),
        respelt(by_rows),
        respelt(lambda events: events[1].update(type="WinInfo")),
        respelt(lambda events: events.pop()),
        respelt(lambda events: events.append(events[-1])),
    ],
    ids=range(8),
)
def test_other_ways_of_saving_it(write, saved):
    assert_plain_round(opened(write("my книги.jsonl", saved)))


def test_check_says_what_was_detected_and_flags_override_it(cli):
    facts = cli("check", DATA / "dialects/no-padding.jsonl", "--json").json["facts"]
    assert [facts[f"base {what}"].split(" (")[0] for what in ("padding", "row offset", "payout unit")] == [
        "no",
        "0",
        "hundredths",
    ]
    assert cli("spin", PLAIN_BOOK, "--payout-unit", "bets", "--json").json["payoutMultiplier"] == 120_000


def test_what_cannot_be_told_is_said(cli, write):
    losing = write(
        "losing.jsonl", jsonl({"id": 0, "payoutMultiplier": 0, "events": plain_book()["events"][:1]})
    )
    assert "padding: yes (cannot be told" in cli("spin", losing).err
    assert "padding" not in cli("spin", losing, "--padding", "no").err


def test_a_story_file_is_never_run(write):
    story = write("story.ts", "import x from 'y';\nexport default [\n{id: 1, events: launch()}]")
    with pytest.raises(SlotvizError, match=r"story.ts:3: 'launch' is code, not data"):
        opened(story)


def test_an_unknown_event_is_a_step_with_its_json():
    step = assert_plain_round(opened(DATA / "dialects/unknown-event.jsonl")).steps[1]
    assert step.words.title == "thunderClap"
    assert json.loads("".join(step.words.reasons[0].lines)) == {
        "type": "thunderClap",
        "strength": 3,
        "index": 1,
    }


def test_a_mapping_renames_and_explains_a_studios_events(write):
    reveal = plain_book()["events"][0]
    events = [
        {"type": "spinResult", "grid": reveal["board"]},
        {"type": "mystery", "cells": [{"reel": 0, "row": 1}], "to": "J"},
        {"type": "wildReels", "columns": [1]},
        {"type": "thunder", "strength": 3},
        {"type": "sfx"},
        {"type": "shuffle", "grid": [["A"] * 8] * 6},
    ]
    mapping = {
        "fields": {"grid": "board"},
        "events": {
            "spinResult": {"as": "reveal"},
            "mystery": {"does": "set_cells", "fields": {"cells": "positions", "to": "symbol"}},
            "wildReels": {"does": "set_reels", "symbol": "W", "fields": {"columns": "reels"}},
            "thunder": {"does": "banner", "text": "Thunder ×{strength} {__class__}"},
            "sfx": {"does": "nothing"},
            "shuffle": {"does": "replace_board"},
        },
    }
    books = write("books.jsonl", jsonl({"id": 0, "payoutMultiplier": 0, "events": events}))
    timeline = timeline_of(opened(books, events=write("events.yaml", mapping)).round(Address()))
    assert [step.words.title for step in timeline.steps] == [
        "Reveal",
        "mystery",
        "wildReels",
        "thunder",
        "shuffle",
        "No win",
    ]
    assert format_board(timeline.steps[2].after.board).startswith("J W L1 Q J H1 / A W W")
    assert timeline.steps[3].words.caption == "Thunder ×3 {__class__}"
    assert [len(reel) for reel in timeline.steps[4].after.board] == [6] * 6
    assert [Stage().draw(pygame.Surface((320, 200)), timeline, t).frame.win for t in timeline.rests] == [
        0
    ] * 6


def test_broken_rounds_are_reported_and_the_others_stay_playable(cli, write):
    misfit, stray = (plain_book() | {"id": number} for number in (2, 3))
    misfit["events"][3]["newSymbols"][0].pop()
    stray["events"][1]["wins"][0]["positions"][0]["reel"] = 9
    path = write(
        "books.jsonl",
        jsonl(plain_book(), misfit, stray) + '{"id": 4, "events": [\n' + jsonl(plain_book() | {"id": 5}),
    )
    result = cli("check", path)
    assert result.status == 1
    assert "books.jsonl:2: round 2, event 3 (tumbleBoard): the tumble does not fit its board" in result.out
    assert "books.jsonl:3: round 3, event 1 (winInfo): the position {reel: 9, row: 1} is off" in result.out
    assert "books.jsonl:4: round 4: not valid JSON" in result.out
    assert cli("spin", path, "--round", 5, "--json").json["payoutMultiplier"] == 1200
    assert timeline_of(opened(path).round(Address(round=2))).steps[-1].words.title == "Fault"


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_our_own_books_play_back_without_the_game_file(write, game):
    for played in showcase_rounds(game):
        source = opened(write("own.jsonl", jsonl(to_book(played))))
        ours, read = timeline_of(played), timeline_of(source.round(Address()))
        assert (read.round.address, read.round.cost) == (played.address, played.cost)
        assert [step.words for step in read.steps] == [step.words for step in ours.steps]
        assert [read.frame(t) for t in read.rests] == [ours.frame(t) for t in ours.rests]


def test_a_released_book_still_opens():
    source = opened(DATA / "released-format-1.jsonl.zst")
    rounds = [source.round(address) for address in source.addresses(Address(), 99)]
    assert [(len(timeline_of(played).steps), float(played.payout)) for played in rounds] == [
        tuple(pair) for pair in json.loads((DATA / "released-format-1.json").read_text())
    ]


@pytest.fixture
def published(write):
    losing = {"id": 2, "payoutMultiplier": 0, "events": plain_book()["events"][:1]}
    write("publish_files/books.jsonl.zst", zstandard.compress(jsonl(plain_book(), losing).encode()))
    write("publish_files/weights.csv", "1,1,1200\n2,7,0\n")
    write(
        "configs/config_fe_x.json",
        {"gameID": "X-1", "numRows": [5] * 6, "symbols": [{"H1": {"paytable": [{"9": 10}]}}]},
    )
    modes = [{"name": "base", "cost": 2, "events": "books.jsonl.zst", "weights": "weights.csv"}]
    return write("publish_files/index.json", {"modes": modes}).parent


def test_stats_of_books_are_weighted_and_exact(cli, published):
    stats = cli("stats", published, "--json").json
    assert (stats["rtp"], stats["rtp_ci95"], stats["hit_rate"]) == (0.75, [0.75, 0.75], 1 / 8)
    assert stats["rtp_by_symbol"] == {"H1": 0.625, "L1": 0.125}


def test_spin_draws_by_weight_and_config_fe_is_found(published):
    source = opened(published)
    drawn = Counter(source.spun(Address(), spins).round for spins in range(800))
    assert 70 < drawn[1] < 130
    assert (source.info.game_id, str(source.paytable.symbols["H1"].pays)) == ("X-1", "9: 10")


@pytest.mark.parametrize(
    "saved",
    [
        "1,1,1200\n2,7,0",
        "\ufeffWeights\r\n\r\nid;weight;payout\r\n1;1,0;1 200;\r\n2;7;0;",
        "payout\tid\tweight\n1200\t1\t1\n0\t2\t7",
    ],
)
def test_weights_as_people_save_them(write, saved):
    weights, payouts = Weights(write("weights.csv", saved)).look_up(["2", "1"])
    assert (weights.tolist(), payouts.tolist()) == ([7, 1], [0, 1200])


def test_a_weight_that_may_hold_a_thousands_separator_is_refused(write):
    with pytest.raises(SlotvizError, match=r"weights.csv:2: '15.000' is ambiguous"):
        Weights(write("weights.csv", "1,1,0\n2,15.000,0"))


@pytest.fixture
def large(write, tmp_path, monkeypatch):
    monkeypatch.setenv("SLOTVIZ_CACHE", str(tmp_path / "cache"))
    return write("books/large.jsonl", jsonl(*(plain_book() | {"id": f"r{number}"} for number in range(1200))))


def indexed(path):
    index = book_index.BookIndex(path)
    index.wait()
    ids = [name for block in index.blocks() for name in block.ids]
    index.close()
    return ids


def test_the_index_is_reused_and_notices_a_changed_file(large, tmp_path, monkeypatch):
    ids = indexed(large)
    with monkeypatch.context() as patch:
        patch.setattr(book_index, "book_lines", None)
        assert indexed(large) == ids == [f"r{number}" for number in range(1200)]
    large.write_text(large.read_text().replace('"r7"', '"zz"'))
    assert indexed(large)[7] == "zz"
    assert len(list(tmp_path.glob("cache/books/*.sqlite"))) == 1
    assert list(large.parent.iterdir()) == [large]


def test_the_index_survives_an_interrupted_build_and_damage(large, tmp_path):
    ids = indexed(large)
    (file,) = tmp_path.glob("cache/books/*.sqlite")
    db = sqlite3.connect(file)
    db.executescript("DELETE FROM finished; DELETE FROM blocks WHERE number; DELETE FROM data WHERE number")
    db.close()
    assert indexed(large) == ids
    file.write_bytes(b"rubbish" * 999)
    assert indexed(large) == ids


def test_the_cache_is_bounded(large, write, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "INDEX_CACHE_BYTES", 1000)
    indexed(large)
    indexed(write("other.jsonl", large.read_bytes()))
    assert len(list(tmp_path.glob("cache/books/*.sqlite"))) == 1


def test_a_repeated_find_gives_the_same_from_the_index(cli, large):
    first, again = (
        cli("find", large, "H1 == 9", "--start", "r510", "--rounds", 4, "--json").json for _ in range(2)
    )
    assert [match["round"] for match in first["matches"]] == ["r510", "r511", "r512", "r513"]
    assert again == first


def test_an_endless_line_is_refused(write):
    with pytest.raises(SlotvizError, match="over the limit of 32 MB"):
        opened(write("bomb.jsonl.zst", zstandard.compress(b"x" * (40 << 20))))


@pytest.mark.slow
@needs_shared
@pytest.mark.parametrize("name", SAMPLE_SETS)
def test_every_sample_round_ends_on_its_payout_with_the_right_cells_lit(name):
    source, stage, surface, drawn = (
        opened(SHARED / "books" / name),
        Stage(),
        pygame.Surface((480, 270)),
        set(),
    )
    for mode in source.costs:
        mode_books = source.books_of(Address(mode))
        assert source.assumptions(mode) == []
        for entry in (
            entry for block in mode_books.index.blocks() for entry in mode_books.index.filled(block).entries()
        ):
            timeline = timeline_of(mode_books.reader.read(entry))
            assert timeline.steps[-1].before.win * 100 == json.loads(entry.json)["payoutMultiplier"]
            assert timeline.frame(timeline.duration).win == timeline.round.payout
            for step in timeline.steps:
                assert step.kind not in ("unknown", "fault")
                for win in step.event.wins if step.kind == "winInfo" else ():
                    assert {step.after.board[reel][row].symbol for reel, row in win.positions} <= {
                        win.symbol,
                        "W",
                    }
                for share in () if step.kind in drawn else (0.1, 0.5, 0.9):
                    stage.draw(surface, timeline, step.start + share * step.duration)
                drawn.add(step.kind)


def test_a_switch_puts_badges_at_the_books_overlay(cli, write, tmp_path):
    book = copy.deepcopy(plain_book())
    book["events"][1]["wins"][0]["meta"]["overlay"] = {"reel": 4, "row": 2}
    cli("render", write("book.json", book), "--step", 1, "--book-anchors", "-o", tmp_path / "frame.json")
    layout = json.loads((tmp_path / "frame.json").read_text(encoding="utf-8"))
    (cell,) = (cell for cell in layout["cells"] if (cell["reel"], cell["row"]) == (4, 1))
    assert layout["badges"][0]["anchor"] == pytest.approx(pygame.FRect(cell["rect"]).center, abs=0.5)


@pytest.mark.parametrize("spell", [float, str, lambda number: f"{number}.0"])
def test_a_book_means_the_same_however_its_numbers_are_spelt(write, spell):
    def respelt(value):
        if isinstance(value, dict):
            return {key: part if key == "slotviz" else respelt(part) for key, part in value.items()}
        if isinstance(value, list):
            return list(map(respelt, value))
        return spell(value) if type(value) is int else value

    for game, number in (("fish-ways", 8), ("gem-storm", 428), ("orchard", 2), ("iron-pigs", 138)):
        book = to_book(play_round(bundled(game), number))
        plain, other = (
            open_source(SourceSpec(str(write("b.jsonl", jsonl(one))))).round(Address())
            for one in (book, respelt(book))
        )
        assert (other.events, other.payout) == (plain.events, plain.payout)
