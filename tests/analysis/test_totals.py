"""The one tally of RTP and its error, against figures worked out by hand."""

import math

import numpy as np
import pytest

from slotviz.analysis.totals import Estimate, Totals, totals_of_wins, unseen_win, work_a_round

WINS = np.array([0.0, 0.0, 2.0, 6.0])  # mean 2, and variance 6


def test_plain_rounds():
    totals = totals_of_wins(WINS, None, cost=4)
    assert (totals.mean_win, totals.deviation, totals.top_win) == (2, math.sqrt(6), 6)
    assert totals.rtp == pytest.approx((0.5, math.sqrt(6 / 3) / 4, 0))
    assert totals.hit_rate == (0.5, 0.25, 0)


def test_weighted_books_count_as_often_as_their_weights():
    weighted = totals_of_wins(np.array([0.0, 2.0, 6.0]), np.array([20.0, 10.0, 10.0]), cost=4)
    assert (weighted.rounds, weighted.rtp.value, weighted.hit_rate.value) == (3, 0.5, 0.5)
    assert weighted.deviation == pytest.approx(math.sqrt(6))


def test_parts_add_up_to_the_whole():
    totals = totals_of_wins(WINS[3:], None, cost=4)
    totals.add(totals_of_wins(WINS[:3], None, cost=4))
    assert totals == totals_of_wins(WINS, None, cost=4)


def test_no_rounds_and_one_round_have_no_error():
    assert (Totals().rtp, Totals().bonus_rate) == ((0, 0, 0), (0, 0, 0))
    assert totals_of_wins(np.array([0.5]), None, cost=1).rtp == (0.5, 0, 0)


def test_a_prize_that_never_came_widens_only_the_top_of_the_interval():
    assert (unseen_win(1000, 999, 600), unseen_win(1000, 1000, 600), unseen_win(1000, 0, 0)) == (5, 0, 3000)
    totals = totals_of_wins(WINS, None, cost=4)
    totals.largest_prize = 8
    assert totals.rtp.unseen == 1.5
    assert Estimate(10, 1, 0.5).interval == pytest.approx((8.04, 12.46))
    assert Estimate(1, 1).interval[0] == 0


def test_an_expensive_round_counts_as_more_work():
    assert [work_a_round(cost) for cost in (0.5, 3, 100)] == [1, 3, 25]
    assert [Totals(20, rounds).has_seen_enough for rounds in (99_999, 100_000)] == [False, True]
