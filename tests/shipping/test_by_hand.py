"""The pieces of tune, the PAR sheet, export and the Stake profile, against answers worked out by hand."""

from fractions import Fraction

import numpy as np
import pytest
import yaml
from pitches import PITCH

from helpers import game_from, small_game
from slotviz.analysis.totals import Totals, totals_of_wins
from slotviz.rounds.summary import Part
from slotviz.shipping.export.census import CLASSES, ROUND
from slotviz.shipping.export.config_fe import config_fe_of
from slotviz.shipping.export.levers import DrawLever
from slotviz.shipping.export.steering import DrawWatcher
from slotviz.shipping.export.weighting import PrizeInBooks, weights_for
from slotviz.shipping.par.ledger import Ledger
from slotviz.shipping.par.simulated import simulated_tables
from slotviz.shipping.par.stated import stated_tables
from slotviz.shipping.stake.odds import odds_of
from slotviz.shipping.stake.upload import Lookup
from slotviz.shipping.tune.targets import BONUS_RATE, HIT_RATE, RTP, Target


def pitch(**changes):
    return game_from(yaml.safe_load(PITCH) | changes)


def test_config_fe_tells_a_bought_mode_from_an_ante():
    modes = {"bonus": {"cost": 10, "land": {"S": 3}, "max_win": 20}, "ante": {"cost": 1.25}}
    config = config_fe_of(pitch(modes=modes), {"base": 0.96123, "bonus": 0.95, "ante": 0.94}, {})
    assert config["betModes"] == {
        "base": {"cost": 1, "feature": True, "buyBonus": False, "rtp": 0.9612, "max_win": 30},
        "bonus": {"cost": 10, "feature": False, "buyBonus": True, "rtp": 0.95, "max_win": 20},
        "ante": {"cost": 1.25, "feature": True, "buyBonus": False, "rtp": 0.94, "max_win": 30},
    }
    assert (config["rtp"], config["numReels"], list(config["numRows"])) == (0.9612, 4, [3, 3, 3, 3])
    symbols = {name: about for symbol in config["symbols"] for name, about in symbol.items()}
    assert symbols["A"] == {"paytable": [{"4": 6.5}, {"5": 12}, *({str(n): 20} for n in range(6, 13))]}
    assert symbols["S"] == {"paytable": None, "special_properties": ["scatter"]}
    assert symbols["M"]["special_properties"] == ["multiplier"]


def test_config_fe_numbers_lines_from_one_and_pads_with_each_parts_reels():
    game = game_from(
        {
            "grid": {"reels": 3, "rows": 2},
            "pays": "lines",
            "lines": [[0, 0, 0], [1, 0, 1]],
            "symbols": {"A": {"pays": {3: 1}}, "S": {"role": "scatter"}},
            "free_spins": {"symbol": "S", "awards": {3: 5}},
            "reels": {"base": [["A", "S"]] * 3, "free": [["A", "A"]] * 3},
        }
    )
    config = config_fe_of(game, {"base": 1}, {"base": 7})
    assert {name: list(line) for name, line in config["paylines"].items()} == {"1": [0, 0, 0], "2": [1, 0, 1]}
    assert [config["paddingReels"][part][0][1]["name"] for part in ("basegame", "freegame")] == ["S", "A"]
    assert config["betModes"]["base"]["max_win"] == 7


def test_the_par_sheets_volatility_is_in_stakes_of_the_mode():
    totals = totals_of_wins(np.array([0.0, 0.0, 20.0, 20.0]), None, cost=10)
    totals.bonuses = 1
    modes, *_ = simulated_tables(pitch(), {"bonus": Ledger(totals, capped=2)})
    row = dict(zip((column.title for column in modes.columns), modes.rows[0], strict=True))
    assert (row["RTP"], row["Hit rate"], row["Standard deviation"]) == (1, 0.5, 10)
    assert (row["Volatility index, 90%"], row["Bonus, 1 in"], row["Max win, 1 in"]) == (1.645, 4, 2)


def test_a_modes_odds():
    columns = np.array([[7, 8, 9, 10], [1, 0, 6, 3], [1000, 9000, 0, 200]], np.uint64)
    odds = odds_of(Lookup(*columns), cost=2, max_win=None)
    assert (odds.ids.tolist(), odds.top_win, odds.max_win) == ([9, 10, 7], 10, 10)
    assert (odds.rtp, odds.chance_from(2), odds.paid_from(10)) == pytest.approx((0.8, 0.4, 1))
    assert [odds.mean_of_best(share) for share in (0.05, 0.2, 1)] == pytest.approx([10, 4, 1.6])


def test_weights_keep_each_classs_share_and_give_the_rtp_and_a_prizes_odds():
    rounds = np.array([(0, 0, 0), (1, 2, 1), (2, 3, 1), (3, 4, 1)], ROUND)
    shares = np.zeros(CLASSES)
    shares[:2] = 6, 4
    prize = PrizeInBooks(np.array([2]), np.array([2]), odds=0.2)
    weights = weights_for(rounds, shares, [prize], mean_win=1.3)
    assert weights / weights.sum() == pytest.approx([0.6, 0.1, 0.1, 0.2], abs=1e-4)


def test_forcing_a_draw_makes_it_likelier_by_its_odds():
    table = ((5, Fraction(3)), (100, Fraction(1)))
    watcher = DrawWatcher()
    watcher.note((0, 0, 0), table, 100)
    watcher.note((0, 0, 1), table, 5)
    watcher.note((0, 0, 2), ((100, Fraction(1)),), 100)
    lever = DrawLever((table,), 100)
    assert (lever.sites(watcher), lever.likelihood(watcher)) == ([(0, 0, 0), (0, 0, 1)], 4)


def test_each_target_has_its_own_tolerance():
    targets = [Target(RTP, 0.96), Target(HIT_RATE, 0.3, leeway=2), Target(BONUS_RATE, 0.01, leeway=3)]
    assert [target.tolerance for target in targets] == pytest.approx([0.003, 0.01, 0.0015])
    assert targets[0].aim == pytest.approx(0.0012)


@pytest.mark.parametrize(
    ("hit_rate", "rounds", "verdict"),
    [
        (0.504, 10**6, "met"),
        (0.506, 10**6, "missed"),
        (0.513, 10**4, "unconfirmed"),
        (0.516, 10**4, "missed"),
    ],
)
def test_a_target_is_met_only_on_enough_rounds(hit_rate, rounds, verdict):
    totals = Totals(rounds=rounds, weight=rounds, hits=hit_rate * rounds)
    assert Target(HIT_RATE, 0.5).verdict(totals) == verdict


def test_the_par_sheets_counts_add_up_over_parts_and_are_shares_of_the_modes_cost():
    ledger = Ledger(totals_of_wins(np.array([0.0, 0.0, 0.0, 20.0, 30.0]), None, cost=10))
    for paid in (10, 30):
        part = Ledger(Totals(), capped=1)
        part.wins.enter((Part.FREE_SPINS, "A", 4), 2, paid)
        part.wins.enter((Part.BASE_GAME, "B", 5), 0, 0)
        part.sizes.enter(5, 1, paid)
        assert part.wins.paid == {(Part.FREE_SPINS, "A", 4): paid}
        ledger.add(part)
    rows = {table.title: table.rows for table in simulated_tables(pitch(), {"bonus": ledger})}
    assert rows["Wins"] == [["bonus", "Free spins", "A", "Anchor", 4, 4, 1.25, 10, 0.8]]
    assert rows["Parts"] == [["bonus", "Free spins", 0.8], ["bonus", "Other", pytest.approx(0.2)]]
    assert [row[1:] for row in rows["Spread"] if row[2]] == [
        ["0", 3, 5 / 3, 0, 0],
        ["20–50", 2, 2.5, 20, 0.8],
    ]
    assert rows["Spread"][1][2:] == [0, "never seen", None, 0] and ledger.capped == 2


def test_the_par_sheet_numbers_lines_from_one_and_gives_each_weight_its_chance():
    game = small_game(pays="lines", lines=[[0, 0, 0], [2, 1, 0]], symbols={"A": {"pays": {3: 1}}})
    assert {table.title: table.rows for table in stated_tables(game)}["Lines"] == [(1, 0, 0, 0), (2, 2, 1, 0)]
    weights = {table.title: table.rows for table in stated_tables(pitch())}["Weights"]
    assert [(value, float(chance)) for _, value, _, chance in weights] == [(1, 0.6), (3, 0.3), (10, 0.1)]
