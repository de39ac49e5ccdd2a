"""What `stats` adds up and reports, on four rounds that are given by hand."""

import numpy as np
import pytest

from helpers import DATA, bundled, small_settings
from slotviz.analysis.scan import Scope
from slotviz.analysis.stats import agrees_with_stated, figures, measure, one_in, report
from slotviz.analysis.strategies import runs_needed
from slotviz.analysis.tally import Tally, Watchlist, tally_of
from slotviz.rounds.summary import EVENT_NAMES, ROW, WIN, Part, SummaryTable
from slotviz.sources import Address, SourceSpec, open_source

TRIGGER = 1 << EVENT_NAMES.index("freeSpinTrigger")
REVEAL = 1 << EVENT_NAMES.index("reveal")


def table(numbers=(10, 11, 12, 13), played=4, weights=None):
    """The rounds win 0, 0.5, 1 and 6.5. Only 6 of the last win is booked to a symbol."""
    rows = np.zeros(4, ROW)
    rows["round"] = numbers
    rows["win"] = 0, 0.5, 1, 6.5
    rows["tumbles"] = 0, 1, 1, 14
    rows["events"] = REVEAL, REVEAL, REVEAL, REVEAL | TRIGGER
    wins = np.array(
        [(0.5, 1, 0, 3, Part.BASE_GAME), (1, 2, 1, 3, Part.BASE_GAME), (6, 3, 1, 3, Part.FREE_SPINS)], WIN
    )
    weights = weights and np.array(weights, float)
    return SummaryTable(played, rows, wins, ("A", "B"), weights=weights, first=10)


def sums_of(tally, group):
    return {key[1]: value for key, value in tally.sums.items() if key[0] == group and value}


def test_each_round_falls_in_one_bar_of_each_chart():
    tally = tally_of(table(), Watchlist())
    assert sums_of(tally, "win_sizes") == {0: 1, 1: 1, 2: 1, 4: 1}
    assert sums_of(tally, "chain_lengths") == {0: 1, 1: 2, 10: 1}
    assert (tally.examples["chain_lengths", 1], tally.largest) == (11, (6.5, 13))
    assert sums_of(tally, "feature") == {"freeSpinTrigger": 1}


def test_a_book_counts_by_its_weight_and_one_of_no_weight_is_no_example():
    tally = tally_of(table(weights=[1, 0, 3, 0]), Watchlist())
    assert (sums_of(tally, "symbol"), sums_of(tally, "win_sizes")) == ({"B": 3}, {0: 1, 2: 3})
    assert (tally.examples["chain_lengths", 1], tally.largest) == (12, (1, 12))


@pytest.mark.parametrize(
    ("numbers", "first_loss"), [((11, 12, 13, 14), 10), ((10, 11, 14, 15), 12), ((10, 11, 12, 13), 14)]
)
def test_rounds_that_the_kernel_left_out_are_losses(numbers, first_loss):
    tally = tally_of(table(numbers, played=6), Watchlist())
    assert (tally.sums["win_sizes", 0], tally.examples["win_sizes", 0]) == (3, first_loss)


def test_tallies_add_up_and_keep_their_first_examples():
    total = Tally()
    for numbers in ((10, 11, 12, 13), (3, 2, 1, 0)):
        total.add(tally_of(table(numbers), Watchlist()))
    assert (total.rounds, sums_of(total, "symbol")) == (8, {"A": 1, "B": 14})
    assert (total.examples["win_sizes", 1], total.largest) == (11, (6.5, 13))


@pytest.fixture
def reported(write):
    def of(rounds=None, **changes):
        source = open_source(
            SourceSpec(str(write("game.yaml", small_settings(modes={"ante": {"cost": 2}}, **changes))))
        )
        tally = tally_of(rounds or table(), Watchlist())
        return report(source, Scope(Address("ante")), tally), source.info

    return of


def test_a_report_gives_shares_of_the_modes_cost(reported):
    stats, game = reported()
    assert (stats["rtp"], stats["hit_rate"], stats["bonus_rate"], stats["exact"]) == (1, 0.75, 0.25, False)
    assert stats["rtp_by_part"] == {"base_game": 1.5 / 8, "free_spins": 6 / 8, "other": 0.5 / 8}
    assert stats["rtp_by_symbol"] == {"A": 0.5 / 8, "B": 7 / 8}
    assert stats["win_sizes"][2:4] == [
        {"label": "1–2", "share": 0.25, "round": 12},
        {"label": "2–5", "share": 0, "round": None},
    ]
    lines = figures(stats, game)
    assert lines["Features"] == [("Free spins", "1 in 4.0")]
    assert dict(lines["4 rounds"])["Largest win"] == "6.50× in round 13"
    assert (stats["warnings"], stats["strategies"]) == ([], [])


@pytest.mark.parametrize(("pay", "is_told"), [(7, True), (6.5, False)])
def test_a_prize_above_every_win_is_told_of(reported, pay, is_told):
    stats, _ = reported(symbols={"A": {"pays": {3: pay}}})
    assert bool(stats["warnings"]) is is_told


@pytest.mark.parametrize(
    ("stated", "agrees"), [(0.94994, False), (0.94996, True), (0.96004, True), (0.96006, False)]
)
def test_a_stated_rtp_may_be_rounded_to_two_places(stated, agrees):
    assert agrees_with_stated((0.95, 0.96), stated) is agrees


def test_long_odds_have_no_decimals():
    assert [one_in(rate) for rate in (0.3, 0.0101, 0.01, 0.0004)] == [
        "1 in 3.3",
        "1 in 99.0",
        "1 in 100",
        "1 in 2,500",
    ]


@pytest.mark.parametrize(
    ("stated", "finished", "is_told"), [("2%", True, True), ("2%", False, False), (None, True, False)]
)
def test_with_an_offer_the_stated_rtp_is_held_to_the_best_choices(write, stated, finished, is_told):
    offer = {"offer": {"Less": {"pay": 1}, "More": {"pay": 2}}}
    changes = {"sheet": {"rtp": stated}} if stated else {}
    settings = small_settings({"A": {"pays": {9: 1}}}, rules=[{"when": "paid", "do": offer}], **changes)
    source = open_source(SourceSpec(str(write("game.yaml", settings))))
    scope = Scope(rounds=50, jobs=1)
    *_, tally = measure(source, scope)
    stats = report(source, scope, tally, finished)
    warning = "The stated RTP, 2.00%, lies outside the 95% interval with the best choices."
    assert stats["warnings"] == ([warning] if is_told else [])
    # A player who takes less never sees the 2, which widens that interval by 3 × 2 in 50 rounds.
    lines = [("More (best)", "200.00% ± 0.00"), ("Less", "100.00% ± 12.00")]
    if not finished:
        lines = [("Less", "100.00% ± 0.00"), ("More", "200.00% ± 0.00")]
    assert figures(stats, source.info)["RTP if the player always takes"] == lines


def test_one_offer_of_two_options_takes_three_runs_with_the_drawn_one():
    assert runs_needed(bundled(DATA / "maths" / "offer-gap.yaml")) == 3
