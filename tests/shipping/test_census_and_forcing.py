"""How `export` counts rounds and gives a rare prize its odds, against answers worked out by hand."""

import json
import math
import random
from collections import Counter
from contextlib import nullcontext
from fractions import Fraction

import numpy as np
import pytest
import zstandard

from helpers import small_game
from slotviz.analysis.scan import Scope
from slotviz.analysis.totals import Totals
from slotviz.engine.python.play import Engine
from slotviz.game.board import Cell
from slotviz.game.prizes import Prize, listed_prizes
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.summary import ROW, WIN, Part, SummaryTable
from slotviz.shipping.export import census as censuses
from slotviz.shipping.export.census import CLASSES, ROUND, THIN, Census, classed_rounds, take_census
from slotviz.shipping.export.forcing import Forced, ForcedRound, Forcer
from slotviz.shipping.export.levers import StopsLever, levers_for
from slotviz.shipping.export.mode import MeasuredMode, write_mode
from slotviz.shipping.export.rare import Book, RarePrizes, _Accountant, account_for_prizes
from slotviz.shipping.export.steering import DrawWatcher, Landing, Replay, Steer, replay
from slotviz.shipping.export.weighting import TooFewBooks, select_books, weights_for

SITE = (0, 0, 0)
NO_PAYS = {"A": {"pays": {9: 1}}, "B": {}}  # and the reels hold only blanks


def table(wins, first=0, paid=(), **columns):
    rows = np.zeros(len(wins), ROW)
    rows["round"] = range(first, first + len(wins))
    rows["win"] = wins
    for name, values in columns.items():
        rows[name] = values
    return SummaryTable(len(wins), rows, np.array(list(paid), WIN), ("A", "B"), ("freeSpinTrigger",))


def census_of(books, *tables):
    census = Census(books, Totals(1))
    for one in tables:
        census.add(censuses._batch_of(one, 1, ("freeSpinTrigger",)))
    return census


def test_a_class_is_a_doubling_of_the_win_with_a_bonus_or_without():
    wins = [0, 0, 0.1, 0.2, 0.3, 0.4, 1e30, 7, 7]
    rounds = table(wins, events=[0, 1, 0, 0, 1, 0, 0, 0, 1], capped=[0] * 7 + [1, 1])
    assert classed_rounds(rounds, ("freeSpinTrigger",))["class"].tolist() == [0, 1, 2, 4, 5, 6, 92, 94, 95]
    assert census_of(9, rounds).capped_rounds == 2


def test_the_first_round_between_two_tenths_is_noticed():
    assert censuses._batch_of(table([0.3, 0.7, 0.25, 0.05], first=10), 1, ()).between_tenths == 12
    assert censuses._batch_of(table([0.1 + 0.2, 1234.7]), 1, ()).between_tenths is None


def test_a_census_counts_each_kind_of_win_and_keeps_its_first_round():
    paid = [(1, 1, 0, 3, 0), (1, 2, 0, 3, 0), (1, 2, 1, 4, 0), (1, 0, 1, 2, Part.PICK_BONUS)]
    census = census_of(
        4, table([1, 1, 2], paid=paid), table([1, 0], 3, paid=[(1, 0, 0, 3, 0)]), table([0], 5)
    )
    assert census.hits == {("A", 3): 3, ("B", 4): 1}
    assert {kind: first["round"].tolist() for kind, first in census.first_with.items()} == {
        ("A", 3): [1],
        ("B", 4): [2],
    }
    assert census.earliest["round"].tolist() == [0, 1, 2, 3]
    assert {of: rounds["round"].tolist() for of, rounds in census.members.items()} == {
        8: [0, 1, 3],
        10: [2],
        0: [4, 5],
    }


@pytest.mark.parametrize(("books", "kept"), [(100, THIN), (50_000, 500)])
def test_a_census_remembers_only_so_many_of_a_class(books, kept):
    census = census_of(books, table([0] * (kept - 1)), table([0] * 50, kept - 1), table([0] * 50, kept + 49))
    assert census.members[0]["round"].tolist() == list(range(kept))


def steady(rounds, variance=0, cost=1, books=100):
    return Census(books, Totals(cost, rounds, weight=rounds, squares=variance * rounds))


def test_a_census_stops_only_when_the_rtp_is_sure():
    assert censuses._is_enough(steady(2_000_000, books=2_000_000), None, [])
    assert not censuses._is_enough(steady(1_999_999), None, [])
    assert not censuses._is_enough(steady(2_000_000, books=2_000_001), None, [])
    # 4,000,000 rounds have a margin of 0.15 points at a standard deviation of 1.53.
    assert censuses._is_enough(steady(4_000_000, 1.52**2), None, [])
    assert not censuses._is_enough(steady(4_000_000, 1.54**2), None, [])


def test_a_census_waits_for_the_cap_but_not_for_ever():
    assert not censuses._is_enough(steady(99_999_999), 500, [])
    assert censuses._is_enough(steady(100_000_000), 500, [])
    capped = steady(2_000_000)
    capped.counts[-1] = 1
    assert censuses._is_enough(capped, 500, [])


@pytest.mark.parametrize(
    ("pay", "cap", "came", "is_enough"),
    [(390, None, False, True), (410, None, False, False), (410, None, True, True), (410, 390, False, True)],
)
def test_a_census_waits_for_a_pay_that_could_add_three_hundredths_of_a_point(pay, cap, came, is_enough):
    census = steady(2_000_000, cost=2)
    census.counts[-1] = 1
    census.hits["A", 6] = int(came)
    awaited = [Prize("pay", "A", pay, "", frozenset({5, 6})), Prize("pay", "B", 1, "", frozenset({5}))]
    assert censuses._is_enough(census, cap, awaited) is is_enough


def rule(name, chance, pay):
    return {"name": name, "when": "paid", "if": f"chance({chance})", "do": {"pay": pay}}


def engine_with(*rules, **changes):
    return Engine(small_game(symbols=NO_PAYS, tumble=False, rules=list(rules), **changes))


def census_by(engine, rounds, books=100):
    return take_census(engine, books, Scope(rounds=rounds, jobs=1), lambda done: None)


def test_a_census_plays_the_rounds_asked_for_or_until_it_has_enough(monkeypatch):
    monkeypatch.setattr(censuses, "_is_enough", lambda census, cap, awaited: awaited[0].owner == "A")
    engine = engine_with(rule("Coin", "50%", 2))
    assert [census_by(engine, rounds).totals.rounds for rounds in (10, 1500, None)] == [100, 1500, 1000]


def accounted(*rules, rounds=1000):
    engine = engine_with(*rules)
    census = census_by(engine, rounds)
    rare = account_for_prizes(engine, census, lambda done: None)
    return census, rare, {prize.title: odds for prize, odds in rare.odds.items()}


def test_a_common_prize_is_left_to_the_census():
    census, rare, odds = accounted(rule("Coin", "50%", 2))
    assert odds == {"the 2× of Coin": census.totals.hits / 1000}
    assert (rare.win, rare.variance) == (census.totals.mean_win, census.totals.rtp.error**2)
    assert rare.books == [Book(int(census.members[10]["round"][0]), 2, 10)]
    assert ([prize.owner for prize in rare.never_came], rare.at_least) == (["A"], [])


def test_a_prize_that_never_came_is_added_at_its_true_odds():
    census, rare, odds = accounted(rule("Coin", "50%", 2), rule("Jackpot", "0.001%", 10_000))
    assert odds["the 10,000× of Jackpot"] == pytest.approx(1e-5)
    assert rare.win - census.totals.mean_win == pytest.approx(0.1, rel=0.001)
    assert rare.class_shares.sum() == pytest.approx(1 + 1e-5)
    assert rare.variance > census.totals.rtp.error**2
    [forced] = [book for book in rare.books if book.steer]
    assert (forced.brings, forced.round_class) == ("the 10,000× of Jackpot", 34)


def test_a_prize_that_came_by_luck_gets_its_true_odds_in_place_of_the_censuss():
    census, rare, odds = accounted(rule("Jackpot", "0.35%", 100))
    assert 0 < census.totals.hits != 3.5
    assert odds["the 100× of Jackpot"] == pytest.approx(0.0035, rel=0.001)
    assert (rare.win, rare.class_shares[20]) == pytest.approx((0.35, 0.0035), rel=0.001)
    assert rare.variance < census.totals.rtp.error**2 / 10


def test_two_rare_prizes_of_one_class_are_each_counted_once():
    _, rare, _ = accounted(rule("One", "1%", 110), rule("Other", "1%", 104))
    assert rare.win == pytest.approx(2.14, rel=0.03)


@pytest.fixture
def accountant():
    """Its census has 10,000 rounds at a cost of 2. An error of over 0.0098 bets in the mean win matters to it."""
    census = census_of(100, table([0] * 5))
    census.totals = Totals(2, 10_001, weight=10_000, squares=4 * 10_000)
    census.counts[0] = 10_001
    return _Accountant(engine_with(max_win=50), census)


@pytest.mark.parametrize(
    ("value", "hits", "is_well_measured"),
    [
        (9.7, 100, True),
        (9.9, 100, False),
        (50, THIN, False),
        (50, THIN + 1, True),
        (9000, 3, True),
        (9000, 4, False),
    ],
)
def test_a_prize_is_well_measured_if_it_came_often_or_its_luck_matters_little(
    accountant, value, hits, is_well_measured
):
    assert accountant._is_well_measured(Prize("pay", "A", value, ""), hits) is is_well_measured


@pytest.mark.parametrize(
    ("win", "odds", "hosts", "is_better"),
    [(95, 1e-4, 5, False), (100, 1e-4, 5, True), (100, 1e-2, 5, False), (100, 1e-4, 1, False)],
)
def test_forced_rounds_replace_the_censuss_where_that_matters_and_they_are_surer(
    accountant, win, odds, hosts, is_better
):
    samples = [sample(number, 0, odds, win) for number in range(hosts)]
    forced = Forced(None, accountant.census, Counter({0: 5}), samples)
    assert accountant._is_better_than_census(forced, samples) is is_better


def test_forced_rounds_get_a_book_for_each_class_that_has_none(accountant):
    samples = [
        sample(0, 0, 0.1, 10, 20),
        sample(1, 0, 0.1, 30, 22),
        sample(2, 0, 0.1, 40, 22),
        sample(3, 0, 0.1, 5, 20),
    ]
    forced = Forced(None, accountant.census, Counter({0: 4}), samples)
    before = accountant.result.variance
    accountant._replace(Prize("pay", "A", 10, "the prize"), forced, samples)
    rare = accountant.result
    assert [(book.round, book.round_class) for book in rare.books] == [(2, 22), (0, 20)]
    assert rare.class_shares[[0, 20, 22]] == pytest.approx([1, 0.05, 0.05])
    assert (rare.win, rare.variance - before) == pytest.approx((85 / 40, (2625 - 85**2 / 5) / 40**2))


@pytest.mark.parametrize(
    ("tables", "is_rare"),
    [
        ((), False),
        ((((9, 1), (2, 49)),), False),
        ((((9, 1), (2, 50)),), True),
        ((((9, 1), (2, 50)), ((9, 1),)), False),
    ],
)
def test_a_value_is_rare_below_a_fiftieth_of_each_table(tables, is_rare):
    assert _Accountant._is_rare_in_its_table(Prize("cell prize", "C", 9, "", tables=tables)) is is_rare


def test_a_rule_with_two_pays_has_no_count_of_its_own_for_either():
    def counted_prizes(actions):
        engine = engine_with({"name": "Coin", "when": "paid", "do": actions})
        accountant = _Accountant(engine, census_by(engine, 100))
        return [prize.value for prize in accountant.prizes if prize.rule and accountant._kinds_of_win(prize)]

    assert counted_prizes([{"pay": 2}, {"banner": "Coin"}, {"banner": "Again"}]) == [2]
    assert counted_prizes([{"pay": 2}, {"pay": 3}]) == []


def test_a_replay_counts_each_kind_of_prize():
    coin = Cell("C", prize=5)
    events = (
        ev.Reveal(((coin, coin, Cell("W", multiplier=3, was="A")),)),
        ev.SetCells("Gild", (((0, 0), Cell("C", prize=7)),)),
        *[ev.PickBonus(20, (30,), 0, ()), ev.CollectPrizes("Tip", (), 4)] * 2,
    )
    replayed = Replay(Round(0, events, 0, None), DrawWatcher())
    prizes = {
        ("cell prize", "C", 5): 1,
        ("cell prize", "C", 7): 1,
        ("cell prize", "A", 1): 0,
        ("cell multiplier", "A", 3): 1,
        ("cell multiplier", "C", 1): 0,
        ("pick prize", "S", 20): 2,
        ("pick prize", "S", 30): 0,
        ("rule pay", "Tip", 4): 2,
    }
    assert {key: replayed.times_of(Prize(*key, "")) for key in prizes} == prizes


@pytest.mark.parametrize(
    ("stated", "error", "rtp", "is_as_stated"),
    [("60.1%", 0.001, 0.601, True), ("60.1%", 0.002, 0.6, False), ("61%", 0.001, 0.6, False)],
)
def test_books_are_weighted_to_the_stated_rtp_only_if_it_is_confirmed(
    tmp_path, stated, error, rtp, is_as_stated
):
    # Half the rounds pay 1, and half of those 0.4 more, which leaves them in the same class.
    coin = {"name": "Coin", "when": "paid", "if": "chance(50%)", "do": {"pay": [1, 1.4]}}
    engine = engine_with(coin, sheet={"rtp": stated})
    census = census_by(engine, 200)
    shares = np.zeros(CLASSES)
    shares[[0, 8]] = 0.5
    mode = MeasuredMode(engine, census, RarePrizes(shares, 0.6, error**2))
    files = tmp_path / "books.jsonl.zst", tmp_path / "weights.csv"
    exported = write_mode(mode, *files, 1, lambda *_: nullcontext(lambda done: None))
    assert (exported.rtp, exported.is_as_stated, exported.top_win) == (pytest.approx(rtp), is_as_stated, 1.4)

    ids, weights, payouts = np.loadtxt(files[1], delimiter=",").T
    with zstandard.open(files[0], "rt") as lines:
        books = [(book["id"], book["payoutMultiplier"]) for book in map(json.loads, lines)]
    assert books == list(zip(ids, payouts, strict=True)) and set(payouts) == {0, 100, 140}
    assert np.average(payouts, weights=weights) == pytest.approx(100 * rtp)


def test_the_rtp_is_the_mean_win_over_all_shares_and_the_cost():
    assert RarePrizes(np.array([1.0, 0.25]), win=5, variance=0.04).rtp(cost=2) == pytest.approx((2, 0.1, 0))


def test_a_prize_that_is_not_known_in_full_widens_the_interval_and_may_matter():
    census = Census(100, Totals(cost=2, rounds=3000, top_win=100))
    rare = RarePrizes(
        np.ones(1), 2, 0.0004, never_came=[Prize("pay", "A", 40, "")], at_least=[Prize("pay", "B", 900, "")]
    )
    mode = MeasuredMode(engine_with(max_win=400), census, rare)
    assert mode.rtp == pytest.approx((1, 0.01, 3 * 400 / 3000 / 2))
    # The margin is 0.0196, which three wins of 39.2 bets in these rounds would fill.
    assert [mode.could_matter(Prize("pay", "A", value, "")) for value in (39, 40)] == [False, True]
    census.totals.top_win = 10
    assert [mode.could_matter(Prize("pay", "A", value, "")) for value in (10, 11)] == [False, True]


def sample(number, host_class, odds, win=10, round_class=20):
    return ForcedRound(number, Steer(SITE), win, round_class, 1, host_class, odds, frozenset())


def test_a_forced_round_stands_for_its_hosts_class_over_the_tries():
    census = census_of(100, table([0] * 6 + [1] * 2))
    samples = [sample(0, 0, 0.4), sample(0, 0, 0.4), sample(1, 0, 0.8), sample(6, 8, 0.2)]
    forced = Forced(None, census, Counter({0: 3, 8: 5}), samples)
    assert [forced.share_of(one) for one in samples] == pytest.approx([0.1, 0.1, 0.2, 0.01])
    # Two of the first class's three hosts give 2 each, and one of the other's two gives 0.1.
    variance = (2**2 + 2**2 - 4**2 / 4) + (0.1**2 - 0.1**2 / 3)
    assert forced.total(lambda one: one.win) == pytest.approx((4.1, math.sqrt(variance)))
    census.counts[20:22] = THIN, THIN + 1
    assert [forced.is_thin(sample(0, 0, 1, round_class=of)) for of in (20, 21)] == [True, False]


@pytest.mark.parametrize(
    ("hosts", "win", "tries", "events", "is_done"),
    [
        (0, 0, 3000, 240_000, False),
        (0, 0, 3001, 0, True),
        (0, 0, 0, 240_001, True),
        (5, 0, 100, 59_999, False),  # the odds are known only to 44%
        (5, 0, 100, 60_000, True),
        (60, 0, 100, 0, True),
        (60, 0.005, 100, 0, True),
        (60, 0.02, 100, 2_000_000, False),  # the RTP is known only to 0.05 points
        (60, 0.02, 100, 2_000_001, True),
    ],
)
def test_forcing_goes_on_until_the_odds_and_the_rtp_are_known_or_the_work_is_spent(
    hosts, win, tries, events, is_done
):
    census = census_of(100, table([0] * 100))
    census.totals.cost = 2
    forcer = Forcer(engine_with(), census)
    forcer._events = events
    samples = [sample(number, 0, 1, win) for number in range(hosts)]
    assert forcer._is_done(Forced(None, census, Counter({0: tries}), samples)) is is_done


def test_stops_that_show_a_wanted_symbol_become_likelier_by_the_pull():
    strip = tuple(map(Cell, "Axxx"))
    lever = StopsLever(frozenset("A"))
    watcher = DrawWatcher()
    pulls = np.array([1, 2, 4, 8, 30, 300, 10_000, 1_000_000])

    def likelihood(stop):
        watcher.landings = {SITE: Landing((strip,), (2,), (stop,))}
        return lever.likelihood(watcher)

    # Stops 0 and 3 show the A in two rows.
    with_it = np.mean(2 * pulls / (pulls + 1))
    assert [likelihood(stop) for stop in range(4)] == pytest.approx(
        [with_it, 2 - with_it, 2 - with_it, with_it]
    )
    dice = random.Random(0)
    stops = Counter(lever.pull(watcher, SITE, dice).stops for _ in range(2000))
    assert [stops[stop,] / 500 for stop in range(4)] == pytest.approx(
        list(map(likelihood, range(4))), abs=0.1
    )


def test_a_prizes_levers_come_with_the_most_direct_first():
    rules = [
        {
            "name": "Both",
            "when": "paid",
            "if": "chance(50%) and chance(1%) and count(B) > 2",
            "do": {"pay": 5},
        }
    ]
    symbols = {"S": {"role": "scatter", "pays": {3: 4}}, "M": {"role": "multiplier", "values": {2: 3, 9: 1}}}
    game = small_game(symbols=symbols, rules=rules)

    def levers(title):
        [prize] = [one for one in listed_prizes(game) if one.title == title]
        return [
            "".join(sorted(lever.symbols))
            if isinstance(lever, StopsLever)
            else (lever.value, lever.chances[0][1])
            for lever in levers_for(game, prize)
        ]

    assert levers("the 1× for 3 A") == ["AW", "A"]
    assert levers("the 4× for 3 S") == ["S"]
    assert levers("the ×9 on M") == [(9, 0.25), "M"]
    assert levers("the 5× of Both") == [(1, 0.01), (1, 0.5), "B"]


def test_a_steered_round_has_the_prize_that_it_was_steered_to():
    symbols = {"M": {"role": "multiplier", "values": {2: 10**6, 9: 1}}}
    engine = Engine(
        small_game(symbols=symbols, tumble=False, reels={"base": [["A", "x", "x", "x", "M", "M"]] * 3})
    )
    prizes = {prize.title: prize for prize in listed_prizes(engine.game)}
    [site] = replay(engine, 0).watcher.landings

    def times(stops):
        steered = replay(engine, 0, Steer(site, stops=stops))
        return {title: count for title, prize in prizes.items() if (count := steered.times_of(prize))}

    assert times((0, 0, 0)) == {"the 1× for 3 A": 1}
    assert times((1, 3, 3)) == {"the ×2 on M": 1}


def test_books_go_to_the_prizes_then_to_each_class_in_turn_and_then_to_the_first_rounds():
    census = census_of(12, table([0] * 20 + [1] * 6 + [5]))
    forced = Book(3, 900, 28, Steer(SITE), "the jackpot")
    selection = select_books(census, [Book(25, 1, 8), forced, forced])
    assert selection.rounds["round"].tolist() == [0, 1, 2, 3, 4, 20, 21, 22, 23, 25, 26, 3]
    assert selection.forced == {11: forced}
    census.books = 5
    assert select_books(census, [Book(25, 1, 8), forced]).rounds["round"].tolist() == [0, 20, 25, 26, 3]
    census.books = 4
    with pytest.raises(TooFewBooks) as lack:
        select_books(census, [Book(25, 1, 8), forced])
    assert lack.value.needed == 5


def test_weights_lean_within_a_class_and_no_book_weighs_nothing():
    rounds = np.array([(0, 0, 0), (1, 2, 1), (2, 3, 1), (3, 50, 2)], ROUND)
    shares = np.zeros(CLASSES)
    shares[:3] = 1, 1, Fraction(1, 10**20)
    weights = weights_for(rounds, shares, [], mean_win=1.1)
    assert (weights / 10**15).tolist() == pytest.approx([0.5, 0.4, 0.1, 0]) and weights[3] == 1
