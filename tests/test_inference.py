"""A studio's own events, read with no mapping, with a written one, and with a wrong one."""

import json

import numpy as np
import pytest
import yaml

from helpers import (
    DATA,
    GAMES,
    SAMPLE_SETS,
    SHARED,
    jsonl,
    needs_shared,
    showcase_rounds,
    texts_at,
    timeline_of,
)
from slotviz import to_book
from slotviz.analysis.skim import Skimmer
from slotviz.analysis.table import summarise, table_of
from slotviz.game.board import format_board
from slotviz.sources import Address, SourceSpec, open_source
from studios import MECHANICS, Studio, misreadings


def book(name):
    return next((DATA / "books").glob(f"{name}-*.json"))


def source_of(path, **options):
    return open_source(SourceSpec(str(path), **options))


def errors_of(cli, path, *flags):
    findings = cli("audit", path, "--skip", "presentation", "--json", *flags).json["findings"]
    return [one for one in findings if one["severity"] == "error" or "unknown event" in one["message"]]


@pytest.mark.parametrize(
    ("name", "kinds", "pays", "last_board"),
    [
        ("01", "reveal removeCells tumbleBoard winInfo", 3, "OAK YEW FIR / ASH ASH ASH / ELM FIR OAK"),
        ("02", "reveal setBoard winInfo", 3, "ASH ASH ASH"),
        ("03", "reveal winInfo tumbleBoard", 0.7, "YEW OAK ELM / OAK ELM FIR / ELM FIR OAK"),
        ("08", "reveal collectPrizes", 12, ""),
        ("10", "reveal winInfo tumbleBoard", 0.7, "YEW OAK ELM / OAK ELM FIR / ELM FIR OAK"),
        ("12", "reveal winInfo", 3, ""),
    ],
)
def test_a_small_book_replays_with_no_mapping(cli, name, kinds, pays, last_board):
    timeline = timeline_of(source_of(book(name)).round(Address()))
    assert [step.kind for step in timeline.steps] == [*kinds.split(), "finalWin"]
    assert float(timeline.frame(timeline.duration).win) == pays
    assert last_board in format_board(timeline.steps[-1].after.board)
    assert errors_of(cli, book(name)) == []


def test_named_rounds_and_an_event_before_its_board(cli):
    assert [source_of(book("11")).round(Address(round=n)).payout for n in (1, 2)] == [0, 3]
    assert "reel 2" in cli("spin", book("13")).out.lower()
    assert errors_of(cli, book("13")) == []


def studio_books(write, studio, count=40):
    plays = studio.rounds(count)
    return plays, write("books.jsonl", jsonl(*(play.book for play in plays)))


@pytest.mark.parametrize(("seed", "mechanic"), list(enumerate(MECHANICS)))
def test_each_mechanic_is_inferred_drawn_and_written_out(cli, write, tmp_path, seed, mechanic):
    plays, path = studio_books(write, Studio(seed, [mechanic]))
    source = source_of(path)
    rounds = [source.round(Address(round=n)) for n in range(len(plays))]
    assert [wrong for pair in zip(plays, rounds, strict=True) for wrong in misreadings(*pair, ())] == []
    assert errors_of(cli, path) == []

    steps = ((timeline, step) for timeline in map(timeline_of, rounds) for step in timeline.steps)
    timeline, step = next(pair for pair in steps if pair[1].kind == MECHANICS[mechanic])
    assert all(texts_at(timeline, step.start + step.duration * n / 4, (640, 360)) for n in range(4))

    mapping = tmp_path / "events.yaml"
    assert cli("check", path, "--write-mapping", mapping).status == 0
    mapped = source_of(path, events=mapping, infer=False)
    assert [mapped.round(Address(round=played.id)).events for played in rounds] == [
        one.events for one in rounds
    ]

    again = source_of(write("ours.jsonl", jsonl(to_book(timeline.round)))).round(Address())
    assert [one.words.caption for one in timeline_of(again).steps] == [
        one.words.caption for one in timeline.steps
    ]


def test_check_says_what_it_inferred_and_why(cli):
    assert "tumbles fit" in cli("check", book("01"), "--json").json["facts"]["base event blast"]
    assert "inferred" in cli("spin", book("01")).err


def test_rows_listed_by_reel_are_read_by_a_mapping(cli):
    flags = "--events", DATA / "books/03-mapping.yaml", "--padding", "no", "--row-offset", 0
    assert "returned 0.7× bet" in cli("spin", book("03"), *flags).out


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ({"does": "remove_cells", "fields": {"clear": "positions"}}, "Its fields are: origin, cleared"),
        ({"does": "explode"}, "is not a choice here"),
        ({"as": "tumble"}, "tumbleBoard"),
        ({"does": "meter"}, "It is read for: value"),
    ],
)
def test_a_wrong_mapping_gets_a_plain_error(cli, write, rule, message):
    result = cli("spin", book("01"), "--events", write("events.yaml", {"events": {"blast": rule}}))
    assert (result.status, "events.yaml:" in result.err, message in result.err) == (2, True, True)


def test_an_event_too_rare_for_the_sample_is_read_from_its_own_book(write):
    rare = json.loads(book("01").read_text())
    dull = rare | {"payoutMultiplier": 0, "events": rare["events"][:1]}
    path = write("books.jsonl", jsonl(*(dull | {"id": n} for n in range(60_000)), rare | {"id": "rare"}))
    source = source_of(path)
    assert "blast" not in source.inferences("")
    assert source.round(Address(round="rare")).events[1].type == "removeCells"


def test_a_step_stored_before_inference_keeps_its_moment(cli, write):
    from slotviz.scenarios.playlist import Playlist

    plain = timeline_of(source_of(book("12"), infer=False).round(Address()))
    last = len(plain.steps) - 1
    scenario = {"source": str(book("12")), "scenarios": [{"title": "End", "step": last}]}
    (stop,) = Playlist(write("scenarios.yaml", yaml.safe_dump(scenario))).stops()
    assert (stop.timeline.steps[stop.step].kind, stop.problems, stop.step < last) == ("finalWin", (), True)


def skimmed_and_read(source, mode=""):
    shelf = source.shelf(Address(mode))
    skimmer = Skimmer(shelf.reader)
    entries = [one for block in shelf.index.blocks() for one in shelf.index.filled(block).entries()][:300]
    pairs = [(summary, entry) for entry in entries if (summary := skimmer.summary(entry.json))]
    assert pairs
    quick = table_of(enumerate(summary for summary, _ in pairs))
    slow = table_of(enumerate(summarise(shelf.reader.read(entry)) for _, entry in pairs))
    assert (quick.symbols, quick.events, quick.rows.tolist()) == (
        slow.symbols,
        slow.events,
        slow.rows.tolist(),
    )
    assert np.allclose(quick.wins.tolist(), slow.wins.tolist())


@pytest.mark.parametrize("game", GAMES)
def test_skimming_our_books_gives_what_reading_them_does(write, game):
    books = (to_book(played) | {"id": n} for n, played in enumerate(showcase_rounds(game)))
    skimmed_and_read(source_of(write("books.jsonl", jsonl(*books))))


@needs_shared
@pytest.mark.parametrize("name", SAMPLE_SETS)
def test_skimming_the_sample_sets_gives_what_reading_them_does(name):
    source = source_of(SHARED / "books" / name)
    for mode in source.costs:
        skimmed_and_read(source, mode)
