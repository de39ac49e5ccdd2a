"""What a win is multiplied by, against what the board and the meters show."""

import pytest
from handmade import board, messages, paying, reveal, round_of, win

from slotviz.game.board import changed
from slotviz.rounds import events as ev
from slotviz.rounds.checks.multipliers import MultiplierChecks, stated_factor, usual_combinations

PLAIN = reveal("A A A")
DOUBLED = ev.UpdateGlobalMult(2)
NOT_MULTIPLIED = "The global multiplier is ×2, but the A win is not multiplied by it."


def found_in(*events, **fields):
    return messages(MultiplierChecks(round_of(*events, **fields)))


def multiplied_by(factor):
    return paying(win("00 10 20", amount=factor, base=1, factors=(factor,)))


@pytest.mark.parametrize(
    ("values", "combinations"),
    [([], {1}), ([1, 1], {1, 2}), ([4], {4}), ([1, 3, 5], {9, 8, 15, 5, 7})],
)
def test_the_usual_ways_to_combine_multipliers(values, combinations):
    assert usual_combinations(values) == combinations


@pytest.mark.parametrize(("combine", "of_both"), [("add", 8), ("multiply", 15), ("max", 5)])
def test_the_factor_that_a_win_states(combine, of_both):
    assert stated_factor(win("00", factors=(3, 5), combine=combine)) == of_both
    assert stated_factor(win("00", combine=combine)) == 1


@pytest.mark.parametrize(("ways", "is_right"), [(2, True), (12, True), (5, False)])
def test_ways_count_each_cell_once_or_by_its_multiplier(ways, is_right):
    found = found_in(reveal("A A*3 / A*3 x"), paying(win("00 01 10", "ways", ways=ways)))
    assert found == ([] if is_right else ["The A win counts 5 ways, but its cells give (1 + 3) × 3 = 12."])


def test_a_split_cell_counts_as_several_ways():
    split = ev.Reveal(changed(board("A A"), [(1, 0)], lambda cell: cell._replace(split=3)))
    assert found_in(split, paying(win("00 10", "ways", ways=3))) == []
    assert len(found_in(split, paying(win("00 10", "ways", ways=1)))) == 1


@pytest.mark.parametrize(
    ("before", "right", "wrong"),
    [
        ([reveal("A*3 A*5 A")], [5, 7, 8, 15], [2, 16]),
        ([reveal("A A A / M*4 x x")], [4], [3]),
        ([reveal("A*3 A A"), ev.UpdateGrid(((5,), (0,), (7,)))], [15, 36, 12, 3], [6, 10]),
        ([reveal("A A A"), ev.UpdateGrid(((5,), ()))], [5], [10]),  # a grid that is smaller than the board
    ],
)
def test_a_factor_must_come_from_the_cells_or_the_positions(before, right, wrong):
    assert [factor for factor in right + wrong if found_in(*before, multiplied_by(factor))] == wrong


def test_the_global_multiplier_may_be_folded_into_the_factor():
    folded = paying(win("00 10 20", amount=6, factors=(6,), states_base=False))
    assert found_in(reveal("A*3 A A"), DOUBLED, folded) == []


@pytest.mark.parametrize(
    ("cells", "rule"), [("A*3 A*1 A", "wrong-multiplier"), ("A A*1 A", "unexplained-multiplier")]
)
def test_a_factor_that_no_cell_explains_is_only_a_warning(cells, rule):
    [flaw] = MultiplierChecks(round_of(reveal(cells), multiplied_by(9))).flaws()
    assert (flaw.rule, flaw.event, flaw.cells) == (rule, 1, ((0, 0), (1, 0), (2, 0)))


def test_a_win_at_the_cap_or_with_no_cells_is_not_judged():
    assert found_in(PLAIN, multiplied_by(9), ev.WinCap(9)) == []
    assert len(found_in(PLAIN, multiplied_by(9), ev.WinCap(10))) == 1
    assert found_in(PLAIN, paying(win("", factors=(9,)))) == []


def test_passes_are_counted():
    checks = MultiplierChecks(
        round_of(reveal("A*3 A A"), multiplied_by(3), paying(win("00", "ways", ways=3)))
    )
    assert (messages(checks), checks.passed) == ([], {"wrong-multiplier": 1, "wrong-ways": 1})


@pytest.mark.parametrize(
    ("events", "found"),
    [
        ([DOUBLED, paying(win("00"))], [NOT_MULTIPLIED]),
        ([ev.ApplyMultiplier("Boost", 2), paying(win("00"))], [NOT_MULTIPLIED]),
        ([paying(win("00", chain=2))], [NOT_MULTIPLIED]),
        ([DOUBLED, paying(win("00", amount=2, base=1))], []),
        ([DOUBLED, paying(win("00", amount=2, base=1, chain=2))], []),
        ([DOUBLED, paying(win("00", states_base=False))], []),
        ([DOUBLED, paying(win("00", amount=0))], []),
        ([ev.UpdateGlobalMult(1), paying(win("00", amount=3, base=1, chain=3))], []),
        ([DOUBLED, ev.SetTotalWin(0), paying(win("00"))], []),  # a game may reset it with no event
        ([ev.CarryMultiplier(2), paying(win("00"))], []),
        ([DOUBLED, paying(win("00")), ev.ApplyMultiplier("End", 2, 1, 2)], []),
        ([DOUBLED, paying(win("00")), PLAIN, ev.ApplyMultiplier("End", 2, 1, 2)], [NOT_MULTIPLIED]),
        (
            [DOUBLED, paying(win("00", amount=3, base=1, chain=3))],
            ["The global multiplier is ×2, but the A win has ×3."],
        ),
    ],
)
def test_a_global_multiplier_that_is_announced_must_be_paid(events, found):
    assert found_in(PLAIN, *events) == found


def test_the_global_multiplier_comes_on_top_of_the_cells():
    cells = reveal("A*3 A A")
    assert found_in(cells, DOUBLED, paying(win("00", amount=6, base=1, factors=(3,)))) == []
    assert found_in(cells, paying(win("00", amount=3, base=1, factors=(3,), chain=2))) == [NOT_MULTIPLIED]


@pytest.mark.parametrize(
    ("event", "message"),
    [
        (
            ev.BoardMultiplierInfo((((0, 0), 3),), 3, 1, 3),
            "boardMultiplierInfo gives reel 1, row 1 ×3, but it holds ×2.",
        ),
        (ev.ApplyMultiplier("Orb", 3, 1, 3, (((0, 0), 3),)), "Orb gives reel 1, row 1 ×3, but it holds ×2."),
        (ev.PrizeWinInfo(4, (((1, 0), 4),)), "prizeWinInfo gives reel 2, row 1 4×, but it holds 5×."),
        (ev.CollectPrizes("Net", (((1, 0), 4),), 4), "Net gives reel 2, row 1 4×, but it holds 5×."),
        (ev.CollectPrizes("Net", (((1, 0), 5), ((2, 0), 1)), 6), None),
    ],
)
def test_a_cell_pays_with_the_value_that_it_holds(event, message):
    assert found_in(reveal("M*2 x=5 x"), event) == ([message] if message else [])


def test_a_ways_win_that_states_no_ways_has_its_factor_checked():
    assert len(found_in(reveal("A*3 A A"), paying(win("00 10 20", "ways", 9, base=1, factors=(9,))))) == 1
