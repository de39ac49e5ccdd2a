"""Tumbles, multipliers, features and the cap, on boards worked out by hand."""

import hashlib
import json
from fractions import Fraction

import pytest

from helpers import DATA, GAMES, bundled, events_of, forced, small_game
from slotviz import SlotvizError, play_round
from slotviz.engine.force import Force
from slotviz.engine.python.play import Engine
from slotviz.game.board import format_board
from slotviz.game.load import bundled_models
from slotviz.rounds.boards import board_after

THREE_A, TRIGGER = "A A A / x x x / x x x", "S S S / x x x / x x x"
WINS_ONCE = [["A", "x", "x", "x", "x", "x", "x", "x", "x"]] * 3


def last_board(played):
    board = ()
    for event in played.events:
        board = board_after(board, event)
    return format_board(board)


def amounts(played):
    return [event.total for event in events_of(played, "winInfo")]


def test_the_strip_continues_from_above_and_wraps():
    game = small_game(reels={"base": [["A", "A", "x", "B", "C", "S"], ["A", "x", "x", "x", "M"], ["x"]]})
    played = Engine(game).play(0, Force(stops="0 0 0"))
    assert format_board(played.events[0].board) == "A A x / A x x / x x x"
    assert last_board(played) == "C M*2 x / S x x / x x x"
    assert played.payout == 2


@pytest.mark.parametrize(
    ("multipliers", "boards_pay", "total"),
    [
        ({}, [1, 2, 1], 4 * 2),
        ({"chain": {"step": 2, "apply": "each_win"}}, [1, 6, 5], 12 * 2),
        ({"chain": {"ladder": [1, 3], "apply": "each_win"}}, [1, 6, 3], 10 * 2),
        ({"chain": {"step": 1, "apply": "chain_end"}}, [1, 2, 1], 4 * (4 + 2)),
        ({"chain": {"step": 1, "apply": "chain_end"}, "whole_win": "multiply"}, [1, 2, 1], 4 * 4 * 2),
        ({"chain": {"step": 0.5, "apply": "each_win"}}, [1, 3, 2], 6 * 2),
    ],
)
def test_chain_and_whole_win(multipliers, boards_pay, total):
    played = forced(small_game(multipliers=multipliers), "A A A / x M x / x x x", "A A A / B B B")
    assert (amounts(played), played.payout) == (boards_pay, total)


@pytest.mark.parametrize(("pays_at", "paid", "left"), [("chain_end", [1, 7], 3), ("each_board", [8], 0)])
def test_when_scatters_pay(pays_at, paid, left):
    game = small_game(symbols={"S": {"role": "scatter", "pays": {3: 7}, "pays_at": pays_at}})
    played = forced(game, "A A A / S S S / x x x")
    assert (amounts(played), last_board(played).count("S")) == (paid, left)


def free_game(free, changes=None, **rules):
    """Every free spin shows the board `free`, as its strips are one symbol long."""
    reels = {"base": [["x"]] * 3, "free": [[name] for name in free]}
    rule = {"symbol": "S", "awards": {"3+": 2}} | rules
    return small_game(**{"tumble": False, "reels": reels, "free_spins": rule} | (changes or {}))


def test_free_spins_and_their_multiplier():
    played = forced(free_game("Axx", multiplier=3), "S S S / B B B / x x x")
    assert (played.payout, events_of(played, "freeSpinEnd")[0].amount) == (2 + 2 * 3, 6)


def test_a_bonus_multiplier_leaves_some_symbols_out():
    played = forced(free_game("ABx", multiplier=10, multiplier_excludes=["B"]), TRIGGER)
    assert played.payout == 2 * (1 * 10 + 2)


def test_retriggers_end_at_the_cap_which_is_paid_exactly():
    played = forced(free_game("ASx", {"max_win": 6.5}, retrigger={"3+": 1}), TRIGGER)
    assert played.payout == Fraction(13, 2)
    assert [event.total for event in events_of(played, "updateFreeSpin")] == [2, 3, 4, 5, 6, 7, 8]
    assert [event.type for event in played.events[-4:]] == ["winInfo", "wincap", "setTotalWin", "finalWin"]


def test_a_mode_may_have_a_cap_of_its_own():
    game = small_game(max_win=4, modes={"low": {"cost": 2, "max_win": 3}})
    board = "A A A / A x x / x x x"
    assert [forced(game, board, mode=mode).payout for mode in ("base", "low")] == [4, 3]


def test_the_trail_adds_spins_and_multiplies_later_ones():
    trail = {"symbol": "C", "rewards": {3: {"spins": 2}, 6: {"spins": 2, "multiplier": 2}}}
    played = forced(free_game("ACx", trail=trail), TRIGGER)
    assert [event.amount for event in events_of(played, "setWin")] == [1, 1, 2, 2, 2, 2]


def test_symbols_turn_wild_on_the_board_and_as_they_arrive():
    game = small_game(turn_wild={"into": "W", "after": {"B": 1}}, needs_natural=True)
    played = forced(game, "A A A / B x x / x x x", "B x x / A A x")
    assert events_of(played, "symbolTurnsWild")[0].positions == ((0, 1),)
    assert (amounts(played), last_board(played)) == ([1, 1], "x x x / W x x / x x x")


def test_protected_winners_pay_and_lose_a_layer():
    game = small_game(protection={"symbols": ["A"], "after": [3, 6]})
    played = forced(game, THREE_A, "A A A / A A A")
    assert [event.layers for event in events_of(played, "protect")] == [1, 2]
    # The first three leave at once, the next three pay twice, and the last three pay three times.
    assert (amounts(played), len(events_of(played, "loseLayer"))) == ([1] * 6, 3)


@pytest.mark.parametrize(
    ("board", "tier", "multiplier", "kept"),
    [
        (TRIGGER, 1, 1, []),
        ("S S S / S x x / x x x", 2, 2, ["protection"]),
        ("S S S / S S S / x x x", 3, 3, ["protection", "turn_wild"]),
    ],
)
def test_tiers_start_higher_and_keep_meters(board, tier, multiplier, kept):
    tiers = {
        3: {},
        4: {"multiplier": 2, "keep": ["protection"]},
        "5+": {"multiplier": 3, "keep": ["protection", "turn_wild"]},
    }
    game = small_game(
        reels={"base": [["x"]] * 3, "free": [["A", "x", "x", "x"]] * 3},
        protection={"symbols": ["A"], "after": [99]},
        turn_wild={"into": "W", "after": {"B": 99}},
        free_spins={"symbol": "S", "awards": {"3+": 20}, "tiers": tiers},
    )
    played = forced(game, board)
    assert [(event.tier, event.multiplier) for event in events_of(played, "bonusTier")] == [
        (tier, multiplier)
    ]
    last_spin = played.events.index(events_of(played, "updateFreeSpin")[-1])
    assert [meter.meter for meter in played.events[last_spin + 1 : last_spin + 3] if meter.value] == kept


def test_a_chain_multiplier_can_last_through_free_spins():
    game = small_game(
        reels={"base": [["x"]] * 3, "free": [["A", "x", "x", "x"]] * 3},
        multipliers={"chain": {"step": 1, "persist": True}},
        free_spins={"symbol": "S", "awards": {"3+": 20}},
    )
    paid = amounts(forced(game, "S S S / B B B / x x x"))
    assert len(paid) > 3
    assert paid == [2, *range(1, len(paid))]


def test_positions_grow_with_each_win_on_them():
    game = small_game(pays="cluster", multipliers={"positions": {"start": 2, "step": 1, "during": "always"}})
    assert amounts(forced(game, THREE_A, "A A A / A A A")) == [1, 2 + 2 + 2, 3 + 3 + 3]


def test_no_multiplier_touches_a_pick():
    game = small_game(pick={"symbol": "S", "prizes": {25: 1}})
    assert forced(game, "A A A / S S S / M x x").payout == 1 * 2 + 25


def test_variable_heights_cover_their_range_and_count_their_ways():
    rounds = [play_round(bundled("wolf-ways"), number) for number in range(30)]
    assert {len(reel) for played in rounds for reel in played.events[1].board} == set(range(2, 8))
    board = "H1 H1 H1 L1 L2 L3 / H1 H1 L1 L1 L2 L3 / H1 . . . . ."
    played = forced(bundled("wolf-ways"), board)
    assert (events_of(played, "updateWays")[0].ways, events_of(played, "winInfo")[0].wins[0].ways) == (96, 6)


@pytest.mark.parametrize("game", ["gem-storm", "iron-pigs", "orchard"])
def test_a_bought_bonus_always_triggers(game):
    for number in range(20):
        played = play_round(bundled(game), number, mode="bonus")
        assert played.cost > 40
        assert events_of(played, "freeSpinTrigger")


def test_models_share_a_base_but_not_its_identity():
    base, model = bundled("gem-storm"), bundled("gem-storm-90")
    assert (model.title, model.strips) == (base.title, base.strips)
    assert len({bundled(name).sheet.game_id for name in GAMES + bundled_models()}) == 12
    assert model.sheet.rtp < 0.91 < base.sheet.rtp


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (lambda: small_game(reels={"base": [["A"]] * 3}), "1,000 tumbles"),
        (
            lambda: free_game("Sxx", {"reels": {"base": [["S"], ["x"], ["x"]]}}, retrigger={"3+": 1}),
            "2,000 spins",
        ),
    ],
)
def test_an_endless_round_stops_and_is_named(game, cause):
    with pytest.raises(SlotvizError, match=f"round 7 .*{cause}"):
        play_round(game(), 7)


def test_the_default_game_shows_a_chain_within_a_few_spins():
    assert any(len(events_of(play_round(bundled("gem-storm"), n), "tumbleBoard")) >= 2 for n in range(4))


def address_digest(name):
    """Only what the rules decide: boards, tumbles and payouts."""
    game, digest = bundled(name), hashlib.sha256()
    for mode in game.all_modes:
        for number in (*range(300 if mode == "base" else 10), 9_000_000, 2**63 - 1):
            played = play_round(game, number, seed=2**64 - 7, mode=mode)
            boards = [format_board(event.board) for event in events_of(played, "reveal")]
            digest.update(f"{boards} {last_board(played)} {played.payout}".encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("name", GAMES + bundled_models())
def test_stored_addresses_and_fingerprints_keep_their_meaning(name):
    pinned = json.loads((DATA / "addresses.json").read_text())[name]
    assert [bundled(name).fingerprint, address_digest(name)] == pinned
