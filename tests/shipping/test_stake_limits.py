"""Stake Engine's limits and its upload rules, one at a time."""

import json

import numpy as np
import pytest
import zstandard

from helpers import jsonl
from slotviz import SlotvizError
from slotviz.shipping.stake.limits import HighestBet, Limit, load_limits, reading_of
from slotviz.shipping.stake.odds import odds_of
from slotviz.shipping.stake.reported import reported_causes
from slotviz.shipping.stake.upload import ListedMode, Lookup, check_mode, listed_modes

MODE = ListedMode("base", 1, "books.jsonl.zst", "weights.csv")


def odds_for(weights, wins, cost=1):
    columns = np.array([range(len(wins)), weights, [100 * win for win in wins]], np.uint64)
    return odds_of(Lookup(*columns), cost, None)


# At a cost of 2, half the rounds lose, 40% win 2 and 10% win 10. The mean is 1.8, and the variance 8.36.
ODDS = odds_for([5, 4, 1], [0, 2, 10], cost=2)
BASE = odds_for([1, 24], [0, 1])


def read(measure, **keys):
    return reading_of(Limit.model_validate({"measure": measure, "source": "docs", **keys}), ODDS, BASE)


@pytest.mark.parametrize(
    ("measure", "keys", "title", "figure"),
    [
        ("rtp", {}, "RTP", "90.00%"),
        ("rtp_from_base", {}, "RTP, from the base mode's", "6.00%"),
        ("max_win_chance", {}, "Chance of the max win, 10×", "1 in 10.0"),
        ("deviation", {}, "Standard deviation, in costs", "1.446"),
        ("deviation", {"in_bets": True}, "Standard deviation, in bets", "2.891"),
        ("best_rounds", {"share": "5%"}, "Mean of the best 5% of rounds, in costs", "5"),
        ("large_wins", {"costs": 5}, "Return from 5 costs up, in costs", "0.5"),
        (
            "large_wins",
            {"costs": 2, "bets": 2, "in_bets": True},
            "Return from 2 costs plus from 2 bets up, in bets",
            "2.8",
        ),
        ("chance", {"bets": 2}, "Chance of 2 bets or more", "1 in 2.0"),
        ("chance", {"bets": 11}, "Chance of 11 bets or more", "never"),
    ],
)
def test_each_measure(measure, keys, title, figure):
    reading = read(measure, **keys)
    assert (reading.title, reading.in_words(reading.value)) == (title, figure)


@pytest.mark.parametrize(
    ("keys", "allowed", "is_within"),
    [
        ({"min": 2, "max": 2}, "2", True),
        ({"min": 1, "max": 1.9}, "1 to 1.9", False),
        ({"min": 2.1}, "at least 2.1", False),
        ({"min": 0}, "at least 0", True),
        ({"max": "5/2"}, "at most 2.5", True),
        ({"max": 0}, "at most 0", False),
    ],
)
def test_a_limit_holds_both_its_ends(keys, allowed, is_within):
    reading = read("cost", **keys)
    assert (reading.allowed, reading.is_within) == (allowed, is_within)


def test_a_limit_with_no_minimum_allows_nought():
    assert read("chance", bets=11, max="1/20").is_within


@pytest.mark.parametrize(
    ("failed_groups", "top_win", "cost", "bet"),
    [
        (0, 0, 1, 100),
        (0, 50, 1, 80),
        (1, 50, 1, 40),
        (9, 50, 1, 40),
        (0, 1, 20, 45),
        (2, 1, 20, 15),
        (9, 1, 20, 15),
    ],
)
def test_the_highest_bet_falls_with_each_group_that_fails(failed_groups, top_win, cost, bet):
    table = HighestBet(most=100, exposure=(4000, 2000), round_cost=(900, 600, 300))
    assert table.for_game(failed_groups, top_win, cost) == bet


@pytest.mark.parametrize(
    ("limit", "mistake"),
    [
        ({"measure": "cost", "max": 1, "source": "hearsay"}, "is not among the sources"),
        ({"measure": "cost"}, "limits nothing"),
        ({"measure": "best_rounds", "max": 1}, "needs the share"),
        ({"measure": "best_rounds", "max": 1, "share": 1.5}, "needs the share"),
        ({"measure": "best_rounds", "max": 1, "share": 1}, None),
        ({"measure": "large_wins", "max": 1}, "needs the size of the wins"),
        ({"measure": "chance", "max": 1}, "needs the size of the win,"),
        ({"measure": "rtp", "min": 96}, "is a share"),
        ({"measure": "hit_rate", "min": 0.1, "max": 2.5}, "is a share"),
        ({"measure": "rtp", "max": 2}, None),
    ],
)
def test_a_limit_that_cannot_be_meant_is_refused(write, limit, mistake):
    keys = {"checked": "2026-01-31", "sources": {"docs": "The docs"}, "limits": [{"source": "docs"} | limit]}
    path = write("limits.yaml", keys)
    if mistake:
        with pytest.raises(SlotvizError, match=mistake):
            load_limits(path)
    else:
        assert len(load_limits(path).limits) == 1


@pytest.mark.parametrize(
    ("weights", "share"),
    [([1] * 10, None), ([2] + [1] * 9, "18%"), ([5] + [1] * 95, None), ([6] + [1] * 94, "6%")],
)
def test_a_book_that_players_would_see_again_and_again(tmp_path, weights, share):
    causes = list(reported_causes(tmp_path, MODE, odds_for(weights, [0] * len(weights))))
    assert [f"book 0 is {share} of all rounds" in cause for cause in causes] == ([True] if share else [])


@pytest.fixture
def uploaded(write, tmp_path):
    def of(weights, *books):
        """Each book is its id, its payout and how many events it has."""
        lines = jsonl(
            *({"id": name, "payoutMultiplier": pay, "events": [{}] * events} for name, pay, events in books)
        )
        write(MODE.events, zstandard.compress(lines.encode()))
        write(MODE.weights, weights)
        return check_mode(tmp_path, MODE)

    return of


BOOKS = (4, 0, 1), (5, 110, 1)


@pytest.mark.parametrize(
    ("weights", "books", "faults"),
    [
        ("4,1,0\n5,0,110.0\n", BOOKS, []),
        (f"4,0,0\n5,{2**64 - 1},110\n", BOOKS, []),
        (f"4,1,0\n5,{2**64},110\n", BOOKS, ["weights.csv:2: "]),
        ("4,1,0\n5,1,110.5\n", BOOKS, ["weights.csv:2: '5,1,110.5' is not"]),
        ("4,-1,0\n5,-1,110\n", BOOKS, ["(2 lines have this fault.)"]),
        ("4,0,0\n5,0,110\n", BOOKS, ["the weights add up to 0."]),
        (
            "4,1,0\n5,1,115\n",
            [(4, 0, 1), (5, 115, 1)],
            ["weights.csv:2: the payout 115 is not in steps of 10 hundredths."],
        ),
        ("4,1,0\n6,1,110\n", BOOKS, [":2: has the id 5, but row 2 of the weights has 6."]),
        ("4,1,0\n5,1,120\n", BOOKS, [":2: pays 110, but its row of the weights has 120."]),
        ("4,1,0\n", BOOKS, ["has 2 books, but the weights have 1 rows."]),
        ("4,1,0\n5,1,110\n", [("four", 0, 1), (5, 110, 1)], ["books.jsonl.zst:1: Expected `int`"]),
        ("nonsense\n", [("four", 0, 1)], ["weights.csv:1: ", "books.jsonl.zst:1: "]),
    ],
)
def test_the_upload_names_each_fault_at_its_line(uploaded, weights, books, faults):
    messages = uploaded(weights, *books).faults.messages()
    assert [words in message for words, message in zip(faults, messages, strict=True)] == [True] * len(faults)
    assert ["lines have" in message for message in messages] == ["lines have" in words for words in faults]


def test_only_a_book_that_can_be_dealt_needs_events(uploaded):
    assert uploaded("4,1,0\n5,0,0\n6,1,0\n", (4, 0, 0), (5, 0, 0), (6, 0, 1)).without_events == [4]


@pytest.mark.parametrize(("costs", "is_sound"), [({"a": 0.5}, True), ({}, False), ({"a": 1, "b": 0}, False)])
def test_an_index_lists_modes_that_cost_something(write, tmp_path, costs, is_sound):
    modes = [{"name": name, "cost": cost, "events": "", "weights": ""} for name, cost in costs.items()]
    write("index.json", json.dumps({"modes": modes}))
    if is_sound:
        assert [mode.cost for mode in listed_modes(tmp_path)] == [0.5]
    else:
        with pytest.raises(SlotvizError, match="needs at least one mode"):
            listed_modes(tmp_path)
