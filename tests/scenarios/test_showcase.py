"""The rounds that `render --demo` deals."""

import pytest

from helpers import DATA, PLAIN_BOOK
from slotviz.rounds.summary import summarise
from slotviz.scenarios.pages import chosen_rounds, rounds_in_order
from slotviz.sources import Address, SourceSpec, open_source


def dealt(name, named=()):
    source = open_source(SourceSpec(str(name)))
    notes = []
    deals = chosen_rounds(source, Address(), named, notes.append)
    return {mode: list(map(source.round, addresses)) for mode, addresses in deals.items()}, notes


@pytest.mark.slow
def test_a_demo_is_short_shows_each_mechanic_and_sells_good_bonuses():
    rounds, notes = dealt(DATA / "sugar-bandit.yaml")
    shown = {
        name for of_a_mode in rounds.values() for played in of_a_mode for name in summarise(played).events
    }
    assert {"Duel reel", "Coins", "Payout", "Your bonus", "Head start"} <= shown and not notes
    wins = [played.payout > 0 for played in rounds["base"]]
    assert wins[0] and 5 <= len(wins) <= 15 and 0 < wins.count(False) <= len(wins) / 3
    assert all(played.payout > played.cost for mode in ("duel", "bonus", "super") for played in rounds[mode])
    assert rounds["ante"]


def test_named_rounds_are_dealt_in_their_order():
    rounds, _ = dealt("fish-ways", [22, 3, 7])
    assert [played.id for played in rounds["base"]] == [22, 3, 7]


def test_books_with_a_single_round_make_a_demo():
    rounds, _ = dealt(PLAIN_BOOK)
    assert [len(of_a_mode) for of_a_mode in rounds.values()] == [1]


def test_count_deals_rounds_as_they_come():
    deals = rounds_in_order(open_source(SourceSpec("gem-storm")), Address(round=5), 3)
    assert {mode: [one.round for one in addresses] for mode, addresses in deals.items()} == {
        "base": [5, 6, 7],
        "bonus": [0],
    }


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--demo", "-o", "a.png"], "--demo: makes a playable .html page"),
        (["--round", "3,7", "-o", "a.gif"], "a list for --round"),
        (["--round", "3,7", "--count", 2, "-o", "a.html"], "Name one"),
        (["--demo", "--stops", "1 1 1 1 1", "-o", "a.html"], "nothing can be forced"),
    ],
)
def test_flags_that_make_no_demo_are_refused(cli, words, message):
    assert message in cli("render", "fish-ways", *words).err
