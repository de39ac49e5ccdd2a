"""The window's bet levels and its balance."""

import pytest

from slotviz.app.state.play_money import next_level, topped_up


@pytest.mark.parametrize(
    ("bet", "down", "up"), [(1, 1, 2), (2, 1, 5), (3, 2, 5), (10, 5, 10), (0.5, 1, 1), (20, 10, 10)]
)
def test_the_bet_moves_to_the_next_level_and_stops_at_the_ends(bet, down, up):
    assert [next_level((1, 2, 5, 10), bet, direction) for direction in (-1, 1)] == [down, up]


@pytest.mark.parametrize(
    ("stake", "balance"), [(1, 3000), (3000, 3000), (3000.5, 4000), (4000, 4000), (5500, 6000)]
)
def test_a_balance_is_topped_up_only_as_far_as_the_stake_needs(stake, balance):
    assert topped_up(3000, stake) == balance
