"""A round's amounts and its free spins must add up."""

from fractions import Fraction

import pytest
from handmade import messages, paying, reveal, round_of, win

from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import differ
from slotviz.rounds.checks.free_spins import FreeSpinChecks
from slotviz.rounds.checks.totals import TotalChecks

BOARD = reveal("A A A")
WINS_TWO = paying(win("00 10 20", amount=2))
PRIZES = (((0, 0), 2), ((1, 0), 3))
TRIGGER = ev.FreeSpinTrigger(2)
CENT = Fraction(1, 100)


def found_in(*events, **fields):
    """Leaves out the payout, which is checked after the last event."""
    flaws = TotalChecks(round_of(BOARD, *events, **fields)).flaws()
    return [flaw.message for flaw in flaws if flaw.event <= len(events)]


@pytest.mark.parametrize(
    ("gap", "is_far"), [(0, False), (CENT, False), (-CENT, False), (2 * CENT, True), (-2 * CENT, True)]
)
def test_amounts_differ_only_by_more_than_a_hundredth(gap, is_far):
    assert differ(5 + gap, 5) is is_far


@pytest.mark.parametrize(
    ("events", "message"),
    [
        ([ev.WinInfo(3, WINS_TWO.wins)], "totalWin is 3×, but its wins add up to 2×."),
        ([WINS_TWO, ev.SetWin(3)], "setWin is 3×, but the spin's wins add up to 2×."),
        ([WINS_TWO, ev.SetTotalWin(3)], "setTotalWin is 3×, but the running total is 2×."),
        ([ev.PrizeWinInfo(6, PRIZES)], "totalWin is 6×, but its prizes add up to 5×."),
        ([ev.CollectPrizes("Net", PRIZES, 5, multiplier=2)], "Net is 5×, but its prizes add up to 10×."),
        ([ev.CollectPrizes("Net", PRIZES, 10, ((2, 0), (2, 1)))], None),
        ([ev.CollectPrizes("Net", PRIZES, 5, ((2, 0), (2, 1)))], None),
        ([ev.CollectPrizes("Net", PRIZES, 15, ((2, 0), (2, 1)))], "Net is 15×, but its prizes add up to 5×."),
        ([WINS_TWO, ev.BoardMultiplierInfo((), 3, 2, 6)], None),
        ([WINS_TWO, ev.BoardMultiplierInfo((), 3, 2, 5)], "The multiplied win is 5×, but ×3 gives 6×."),
        ([WINS_TWO, ev.BonusMultiplier(3, 2, 5, left_out=Fraction(1, 2))], None),
        (
            [WINS_TWO, ev.ApplyMultiplier("Orb", 3, 1, 3)],
            "The amount multiplied is 1×, but the spin's wins add up to 2×.",
        ),
        ([WINS_TWO, BOARD, ev.ApplyMultiplier("Orb", 3, 2, 6)], None),  # it multiplies the whole round
        (
            [TRIGGER, WINS_TWO, ev.UpdateFreeSpin(1, 2, 3)],
            "The bonus's tally is 3×, but its spins add up to 2×.",
        ),
        ([TRIGGER, WINS_TWO, ev.FreeSpinEnd(3)], "freeSpinEnd is 3×, but its spins add up to 2×."),
        (
            [WINS_TWO, TRIGGER, BOARD, WINS_TWO, ev.FreeSpinEnd(4)],
            "freeSpinEnd is 4×, but its spins add up to 2×. "
            "It would fit as the round's total, with the paid spin's win.",
        ),
        ([ev.SetMeter("Fill", "pot", -1, 5)], "pot is at -1, off its scale of 0 to 5."),
        ([ev.SetMeter("Fill", "pot", 2, 1)], "pot is at 2, off its scale of 0 to 1."),
        (
            [
                ev.SetMeter("Fill", "pot", 0, 5),
                ev.SetMeter("Fill", "pot", 5, 5),
                ev.SetMeter("Fill", "pot", 9),
            ],
            None,
        ),
        ([ev.SetMeter("Fill", "pot", -1, quiet=True)], None),
        ([WINS_TWO, ev.SetWin(5), ev.WinCap(5)], None),
        ([WINS_TWO, ev.SetWin(4), ev.WinCap(5)], "setWin is 4×, but the spin's wins add up to 2×."),
    ],
)
def test_each_stated_amount_is_held_against_what_came_before(events, message):
    assert found_in(*events) == ([message] if message else [])


@pytest.mark.parametrize(
    ("ending", "payout", "rules"),
    [
        ([], 2, []),
        ([], 3, ["payout-mismatch"]),
        ([], 2 + CENT, ["rounding"]),
        ([ev.WinCap(1)], 1, []),
        ([ev.WinCap(1)], 2, ["payout-mismatch"]),
        ([ev.Fault("broken-book", "It ends here.")], 3, []),
    ],
)
def test_the_payout_is_what_the_round_ends_on(ending, payout, rules):
    flaws = TotalChecks(round_of(BOARD, WINS_TWO, *ending, payout=payout)).flaws()
    assert [flaw.rule for flaw in flaws] == rules


def test_a_total_that_is_only_repeated_is_no_new_pass():
    checks = TotalChecks(
        round_of(BOARD, ev.SetWin(0), paying(win("00")), ev.SetWin(1), ev.SetWin(1), payout=1)
    )
    assert (messages(checks), checks.passed["running-total"]) == ([], 1)


def counted_spins(*numbers, out_of=2):
    return [event for number in numbers for event in (ev.UpdateFreeSpin(number, out_of), BOARD)]


@pytest.mark.parametrize(
    ("bonus", "message"),
    [
        (counted_spins(0, 1), None),
        (counted_spins(1, 2), None),
        ([BOARD, BOARD], None),
        ([BOARD, ev.Reveal(BOARD.board, game_type="respin"), BOARD], None),
        ([BOARD, ev.WinCap(1)], None),
        ([BOARD, ev.FreeSpinRetrigger(3), BOARD, BOARD], None),
        ([BOARD, ev.FreeSpinRetrigger(1, rule="Curse")], None),
        ([BOARD, ev.TrailReward(1, 0, 2, 2, 2), BOARD], None),
        ([BOARD], "1 free spins were played, but 2 were awarded."),
        (counted_spins(1, 1, 5), "The counter says 1, where 2 comes next."),
        (counted_spins(1, 2, out_of=3), "The counter is out of 3, but 2 spins were awarded."),
        ([BOARD, ev.FreeSpinRetrigger(2), BOARD], "The retrigger takes the free spins from 2 to 2."),
        ([BOARD, ev.TrailReward(1, 0, 1, 2, 2)], "The retrigger takes the free spins from 2 to 1."),
    ],
)
def test_the_free_spins_that_are_played_are_those_awarded(bonus, message):
    played = round_of(BOARD, TRIGGER, *bonus, ev.FreeSpinEnd(0), BOARD)
    assert messages(FreeSpinChecks(played)) == ([message] if message else [])


def test_spins_that_no_trigger_awarded_are_not_counted():
    assert messages(FreeSpinChecks(round_of(BOARD, *counted_spins(3, 3)))) == []
