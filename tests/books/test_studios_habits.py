"""Habits of real studios, in their books and their strip files, that are easy to misread."""

import pytest

from helpers import DATA, jsonl, plain_book, timeline_of
from slotviz import load_game
from slotviz.sources import Address, SourceSpec, open_source

HABITS = DATA / "habits"


def findings_of(cli, *words):
    return cli("audit", *words, "--skip", "presentation", "--json").json["findings"]


def test_a_multiplier_in_the_middle_of_a_chain_does_not_end_it(cli):
    books = HABITS / "bomb-in-mid-chain.jsonl"
    assert "The chain ends" not in cli("spin", books).out
    assert findings_of(cli, books) == []


def test_set_win_may_run_on_through_respins(cli):
    books = HABITS / "respin-with-running-setwin.jsonl"
    assert findings_of(cli, books, "--events", HABITS / "respin.yaml") == []


def test_cells_may_be_named_by_reel_index_and_pos_index():
    source = open_source(SourceSpec(str(HABITS / "cells-named-reelIndex-posIndex.jsonl")))
    played = source.round(next(iter(source.addresses(Address(), 1))))
    step = next(step for step in timeline_of(played).steps if step.kind == "winInfo")
    board = step.after.board
    assert [board[reel][row].symbol for reel, row in step.event.wins[0].positions] == ["A"] * 3


def test_weights_beside_the_books_are_used_without_an_index(cli):
    assert cli("stats", DATA / "verdicts" / "no-index", "--json").json["rtp"] == pytest.approx(
        1.306, abs=0.001
    )


@pytest.mark.parametrize(("name", "stops"), [("stale-dimension", [9, 9, 24]), ("minus-one", [10, 12, 12])])
def test_a_strip_file_with_short_reels(name, stops):
    assert [len(reel) for reel in load_game(HABITS / f"{name}.yaml").strips["base"]] == stops


@pytest.mark.parametrize(
    ("path", "title"),
    [
        ("0_0_viking_cluster/library/publish_files/books_base.jsonl", "viking_cluster"),
        ("gold-rush/books.jsonl", "gold-rush"),
    ],
)
def test_books_with_no_title_are_named_for_their_game(write, path, title):
    assert open_source(SourceSpec(str(write(path, jsonl(plain_book()))))).info.title == title
