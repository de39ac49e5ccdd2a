"""What `export` refuses and warns of, on figures that are given by hand."""

import numpy as np
import pytest

from helpers import small_game, small_settings
from slotviz import SlotvizError
from slotviz.analysis.totals import Estimate, Totals
from slotviz.engine.python.play import Engine
from slotviz.game.prizes import Prize
from slotviz.shipping.export import folder
from slotviz.shipping.export.census import Census
from slotviz.shipping.export.mode import ExportedMode, MeasuredMode
from slotviz.shipping.export.rare import RarePrizes
from slotviz.shipping.export.tenths import between_tenths

CENSUS = Census(100, Totals(rounds=3000, top_win=100))


def exported(name="base", rtp=0.96, error=0.001, is_as_stated=True, top_win=50):
    return ExportedMode(name, CENSUS, Estimate(rtp, error), rtp, is_as_stated, top_win, [], [], [])


def warnings_of(*modes):
    game = small_game(max_win=50, sheet={"rtp": "96%"}, modes={"ante": {"cost": 1.25}})
    return list(folder._warnings(game, list(modes), []))


@pytest.mark.parametrize(
    ("error", "reason", "margin"),
    [
        (0.0015, "its rounds do not bear out", "0.29"),
        (0.0016, "too few rounds were played to confirm", "0.31"),
    ],
)
def test_a_stated_rtp_that_was_not_kept_is_told_with_its_reason(error, reason, margin):
    assert warnings_of(exported(rtp=0.9, error=error, is_as_stated=False)) == [
        f"The mode base states an RTP of 96.00%, which {reason}. Its books have the measured 90.00% ± {margin}."
    ]


def test_modes_may_be_half_a_point_apart_and_each_must_reach_its_cap():
    assert warnings_of(exported(), exported("ante", 0.9551)) == []
    [apart] = warnings_of(exported(), exported("ante", 0.9549))
    assert apart.startswith("The mode ante returns 95.49%, and the base mode 96.00%.")
    [short] = warnings_of(exported(top_win=49.9))
    assert "never reached its max win of 50× in 3,000 rounds" in short and "Its top win is 49.9×." in short


def test_a_prize_is_left_out_only_if_no_mode_has_it_and_it_cannot_matter():
    game = small_game()
    small, large = Prize("pay", "A", 1, "the small one"), Prize("pay", "B", 500, "the large one")

    def left_out(*never_came):
        modes = [
            MeasuredMode(Engine(game), CENSUS, RarePrizes(np.ones(1), 1, 1, never_came=prizes))
            for prizes in never_came
        ]
        return folder._prizes_left_out(game, modes)

    assert left_out([small, large], [small], [small, large]) == [small]
    with pytest.raises(SlotvizError, match="no book would have the large one"):
        left_out([small, large], [small, large])


def test_each_amount_between_tenths_is_listed_with_its_neighbours(cli, write, tmp_path):
    symbols = {
        "A": {"pays": {3: 0.25, 4: 0.05}, "pays_in": "bets"},
        "B": {"pays": {3: 3}, "pays_in": "coins"},
    }
    game = write("game.yaml", small_settings(symbols=symbols, coins_per_bet=20, max_win=99.95))
    result = cli("export", game, "-o", tmp_path / "out")
    for words in (
        "0.25 for 3 could be 0.2 or 0.3; 0.05 for 4 could be 0.1\n",
        "3 for 3 could be 2 or 4\n",
        "99.95 could be 99.9 or 100",
    ):
        assert words in result.err


@pytest.mark.parametrize(
    ("changes", "suspect"),
    [
        ({"symbols": {"M": {"role": "multiplier", "multiplier": 1.5}}}, "symbols.M"),
        ({"symbols": {"M": {"role": "multiplier", "values": {2: 1, 2.5: 1}}}}, "symbols.M"),
        ({"multipliers": {"chain": {"step": 0.5}}}, "multipliers.chain"),
        ({"free_spins": {"symbol": "S", "awards": {3: 5}, "multiplier": 1.5}}, "free_spins"),
        ({"rules": [{"name": "Tip", "when": "paid", "do": {"pay": 0.25}}]}, "Tip"),
        ({"multipliers": {"chain": {"step": 1}}}, None),
    ],
)
def test_a_round_between_tenths_names_what_holds_a_fraction(changes, suspect):
    game = small_game(**changes)
    _, _, suspects = str(between_tenths(game, Engine(game).play(0))).partition("These have fractions: ")
    assert suspect in suspects.partition(" 'slotviz spin'")[0] if suspect else not suspects
    assert " and " not in suspects
