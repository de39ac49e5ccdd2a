"""The judge's checks of the board, each on a trace that differs from the right one in a single thing.

In WIN, six L1 pay $0.30. They are lit in frames 11 to 26, with their badge on reel 4, row 3.
In LOSS, the board rests from frame 6 to 39, with an M of ×5 on reel 5, row 2.
"""

from dataclasses import replace
from fractions import Fraction

import numpy as np
import pytest
from retouched import BADGE, CELL, FRAME, VALUE, Retouched, on_cell
from traces import BONUS, CHAIN, LOSS, SIZE, WIN, detected, rounds_of

from slotviz.frontend.browser.trace import NodeLook
from slotviz.frontend.check.corrections import answers_for, things_in
from slotviz.frontend.check.detect.pictures import find_pictures, first_sightings
from slotviz.frontend.check.judge.boards import covered
from slotviz.frontend.check.judge.timing import Measure, judge_timing, measured_beats, theme_beats
from slotviz.frontend.check.judge.winners import is_line_of
from slotviz.frontend.check.marks import Line, Marks
from slotviz.frontend.expected import PRIZE, ExpectedWin, Figure, Quantity
from slotviz.game.board import Cell, changed
from slotviz.rounds.events import SetCells

WINNERS = ((1, 3), (2, 1), (3, 0), (3, 3), (4, 1), (4, 3))
HOME = on_cell(3, 2)
STALLED = "The round never ends: it stalled."


def picture_of(symbol):
    return f"symbols/{symbol}.svg"


def with_badge(*strings, box=HOME, **changes_to_the_win):
    scene = Retouched(WIN).without('"$0.30"', cell=(3, 2)).text(box, *strings, **BADGE)
    board = scene.expected.boards[0]
    board.wins = [ExpectedWin(step, win._replace(**changes_to_the_win)) for step, win in board.wins]
    return scene


TRIPLED = {"base": Fraction(1, 10), "factors": (3,)}
PAYS = "but the win pays $0.30."


@pytest.mark.parametrize(
    ("strings", "win", "rule", "words"),
    [
        ((11, "$0.30", 27), {}, None, ""),
        ((11, "0.3×", 27), {}, None, ""),
        ((11, "6 for $0.30", 27), {}, None, ""),
        ((11, "$0.30 on line 4", 27), {"line": 4}, None, ""),
        ((11, "$0.30 by 8 ways", 27), {"ways": 8}, None, ""),
        ((11, "$0.10 ×3", 27), TRIPLED, None, ""),
        ((11, "$0.10", 19, "$0.30", 27), TRIPLED, None, ""),
        ((11, "×3", 19, "$0.30", 27), TRIPLED, None, ""),
        ((11, "$0.40", 27), {}, "wrong-amount", f"shows $0.40, {PAYS}"),
        ((11, "6", 27), {}, "wrong-amount", f"shows 6, {PAYS}"),
        ((11, "0.4×", 27), {}, "wrong-amount", f"shows 0.4×, {PAYS}"),
        ((11, "9 for $0.30", 27), {}, "wrong-amount", f"shows 9 for $0.30, {PAYS}"),
        ((11, "0.3 for $0.30", 27), {}, "wrong-amount", f"shows 0.3 for $0.30, {PAYS}"),
        ((11, "$0.40", 19, "$0.50", 27), {}, "wrong-amount", f"shows $0.40, {PAYS}"),
        ((11, "€0.30", 27), {}, "wrong-amount", "shows €0.30, but the game is in USD."),
        ((11, "$0.10 ×4", 27), TRIPLED, "wrong-multiplier", "shows $0.10 ×4, but its multiplier is ×3."),
        (
            (11, "$0.10", 27),
            TRIPLED,
            "wrong-amount",
            "ends on $0.10, but with its multiplier the win pays $0.30.",
        ),
        (
            (11, "6 for $0.10", 27),
            TRIPLED,
            "wrong-amount",
            "ends on 6 for $0.10, but with its multiplier the win pays $0.30.",
        ),
        (
            (11, "$0.30", 27),
            {"amount": Fraction("0.304")},
            "inexact-win",
            "shows $0.30, but the win is exactly $0.304.",
        ),
    ],
)
def test_a_badge_shows_its_win_or_the_way_to_it(strings, win, rule, words):
    assert with_badge(*strings, **win).found() == ([(rule, f"The badge of L1 {words}")] if rule else [])


def test_a_badge_may_leave_the_cells_multipliers_out_if_the_settings_say_so():
    def passes(string):
        scene = with_badge(11, string, 27, base=Fraction(1, 20), factors=(3,), chain=2)
        return scene.stating("badges.cell_multipliers", "left out").passes()

    assert (passes("$0.10"), passes("$0.30"), passes("$0.05")) == (True, True, False)


def test_a_badge_shows_the_win_at_the_rounds_bet():
    scene = Retouched(WIN).with_take(bet=Fraction(2))
    assert ("wrong-amount", "The badge of L1 shows $0.30, but the win pays $0.60.") in scene.found()
    findings = scene.without('"$0.30"', cell=(3, 2)).judged().findings
    assert [(one.expected, one.frame) for one in findings if one.topic == "a badge"] == [("$0.60", 12)]


@pytest.mark.parametrize(
    ("cell", "stated", "overlay", "words"),
    [
        ((0, 0), "anywhere", None, None),
        ((4, 3), "winners", None, None),
        ((4, 3), "centre", None, "1.7 cells from the centre of mass"),
        ((0, 2), "winners", None, "2.8 cells from its winning cells"),
        ((1, 1), "overlay", (1, 1), None),
        ((2, 1), "overlay", (1, 1), "1.0 cells from the book's overlay"),
    ],
)
def test_a_badge_stands_where_the_settings_state(cell, stated, overlay, words):
    scene = with_badge(11, "$0.30", 27, box=on_cell(*cell), overlay=overlay).stating("badges.at", stated)
    assert scene.found() == ([("badge-misplaced", f"The badge of L1 is {words}.")] if words else [])


def two_badges(first, second, second_since=11):
    """L1's centre of mass is at (2.2, 2.3), and L3's at (2.3, 1.1)."""
    scene = Retouched(CHAIN).without('"$0.30"').without('"$0.20"').stating("badges.at", "centre")
    return scene.text(first, 11, "$0.30", 27, **BADGE).text(second, second_since, "$0.20", 34, **BADGE)


@pytest.mark.parametrize(
    ("row", "since", "rules"),
    [(-0.2, 11, []), (-0.6, 11, ["badge-misplaced"]), (-0.2, 27, ["badge-misplaced"])],
)
def test_a_badge_may_make_way_for_another_that_is_on_show(row, since, rules):
    scene = two_badges(on_cell(2.2, 1.4), on_cell(2.3, row), since)
    assert [one.rule for one in scene.judged().findings if one.rule != "false-win"][:1] == rules


def test_badges_that_lie_on_each_other_get_a_warning():
    finding = two_badges(on_cell(2.2, 1.7), on_cell(2.2, 1.6)).finding()
    assert (finding.severity, finding.message) == ("warning", "The badges $0.30 and $0.20 lie on each other.")
    assert two_badges(on_cell(2.2, 1.85), on_cell(2.2, 1.6)).passes()
    assert with_badge(11, "$0.30", 27).text(HOME._replace(y=HOME.y + 2), 12, "0.3×", 27, **BADGE).passes()


def test_a_badge_on_a_board_that_wins_nothing_is_a_false_win():
    finding = Retouched(WIN).text(HOME, 40, "$0.30", 50, "$0.40", 60, **BADGE).finding()
    assert (finding.rule, finding.step, finding.frame) == ("false-win", 2, 54)
    assert finding.message == "A badge shows $0.40, on a board that wins nothing."


def test_a_scatters_pay_needs_no_badge():
    assert with_badge(kind="scatter").passes()
    assert with_badge().found() == [("win-missing", "The win of L1 has no badge.")]


@pytest.mark.parametrize(
    ("key", "message"),
    [
        (f"sizes.{SIZE}.badge_fonts", "No badge was found that says what a win pays."),
        ("badges.per", "Only some wins have a badge."),
        ("badges.at", "The badges follow no known place."),
    ],
)
def test_what_is_not_stated_of_badges_is_asked_at_the_first_win(key, message):
    [question] = Retouched(CHAIN).stating(key, None).judged().unchecked
    assert (question.message, question.step, question.frame) == (message, 1, 12)
    assert question.question.endswith("?") and Retouched(LOSS).stating(key, None).passes()


def with_value(*strings, cell=(4, 1), **box):
    return (
        Retouched(LOSS)
        .without('"×5"')
        .text(on_cell(*cell, **{"width": 30, "height": 16} | box), *strings, **VALUE)
    )


@pytest.mark.parametrize(
    ("strings", "box", "shown", "frame"),
    [
        ((6, "×5", 40), {}, None, 0),
        ((38, "×5", 40), {}, None, 0),
        ((6, "×5", 40), {"width": 1.29 * CELL}, None, 0),
        ((6, "×7", 8, "×5", 40), {}, None, 0),  # a value that passes as the reel stops
        ((6, "×3", 40), {}, "×3", 8),
        ((6, "×1", 40), {}, "×1", 8),
        ((6, "×5", 20, "×3", 40), {}, "×3", 22),
        ((6, "×3", 8), {}, "×3", 7),
        ((), {}, "nothing", 8),
        ((39, "×5", 40), {}, "nothing", 8),
        ((6, "×5 ×5", 40), {}, "nothing", 8),
        ((6, "×5", 40), {"width": 1.31 * CELL}, "nothing", 8),
    ],
)
def test_a_cell_shows_its_own_value(strings, box, shown, frame):
    found = [(one.message, one.frame) for one in with_value(*strings, **box).judged().findings]
    assert found == ([(f"Reel 5 row 2 shows {shown}, where the round has ×5.", frame)] if shown else [])


def test_a_cell_with_no_value_may_show_only_a_multiplier_of_one():
    def found(string):
        return Retouched(LOSS).text(on_cell(0, 0, 30, 16), 6, string, 40, **VALUE).found()

    assert found("×1") == []
    assert found("×2") == [("wrong-multiplier", "Reel 1 row 1 shows ×2, where the round has no value.")]


@pytest.mark.parametrize(("string", "is_right"), [("$10.00", True), ("5×", True), ("$5.00", False)])
def test_a_prize_is_shown_in_money_or_in_bets(string, is_right):
    scene = with_value(6, string, 40).with_take(bet=Fraction(2), balance_before=Fraction(1001))
    scene.meter("bet", 0, "$2.00", 40).stating(f"sizes.{SIZE}.value_fonts", [VALUE | {"money": True}])
    board = scene.expected.boards[0]
    board.prizes, board.multipliers = board.multipliers, {}
    wrong = [("wrong-amount", "Reel 5 row 2 shows $5.00, where the round has $10.00.")]
    assert scene.found() == ([] if is_right else wrong)


@pytest.mark.parametrize(("board", "is_right"), [(0, True), (1, True), (2, False)])
def test_a_positions_multiplier_may_be_shown_one_board_early(board, is_right):
    scene = Retouched(CHAIN).stating("values.shown_as.positions", "text")
    scene.expected.boards[board].position_multipliers = {(0, 0): [4]}
    assert scene.text(on_cell(0, 0, 30, 16), 6, "×4", 27, **VALUE).passes() is is_right


def test_a_value_may_be_part_of_a_picture_or_not_shown_at_all():
    def pictured(value):
        scene = with_value().stating("values", {"shown_as": {"M": "picture"}, "pictures": {"orb": value}})
        return scene.picture("orb", (4, 1), 6, 40)

    assert pictured(5).passes() and pictured(5).judged().checked["values"] == 1
    assert pictured(2).finding().message == "Reel 5 row 2 shows the picture of ×2, where the round has ×5."
    assert with_value().stating("values.shown_as.M", "none").passes()
    assert with_value().stating("values.shown_as.M", "picture").asked() == [
        "The value on M could not be read."
    ]
    of_one = with_value()
    of_one.expected.boards[0].multipliers = {(4, 1): [1]}
    assert of_one.passes()


def swapped(number, symbol, cell, name=None, end=None):
    scene = Retouched(number).without(picture_of(symbol), cell)
    return scene.picture(name, cell, 6, end or scene.trace.frames) if name else scene


@pytest.mark.parametrize(
    ("symbol", "cell", "name", "message"),
    [
        ("L1", (0, 0), picture_of("H1"), "Reel 1 row 1 shows H1, not L1."),
        ("L1", (0, 0), None, "Reel 1 row 1 shows nothing, not L1."),
        ("L1", (0, 0), "broken.png", "Reel 1 row 1 shows an unknown picture (broken.png), not L1."),
        ("S", (1, 2), None, "Reel 2 row 3 shows nothing, not S."),
    ],
)
def test_a_cell_shows_its_own_symbol(symbol, cell, name, message):
    finding = swapped(LOSS, symbol, cell, name).finding()
    assert (finding.rule, finding.message, finding.cells) == ("wrong-symbol", message, (cell,))
    assert finding.topic == ("" if name else "blank")
    assert finding.marks[0].holds(*on_cell(*cell)[:2]) and finding.board.width == pytest.approx(353)


def test_a_new_picture_is_only_a_question_where_a_symbol_may_have_several():
    question = ["Some cells of S show a picture that is not stated for it."]
    scatter = swapped(LOSS, "S", (1, 2), "glowing.png")
    assert (scatter.found(), scatter.asked()) == ([], question)
    featured = swapped(LOSS, "L1", (0, 0), "glowing.png")
    featured.expected.boards[0].featured = {(0, 0)}
    assert (featured.found(), len(featured.asked())) == ([], 1)


def without_a_picture_for(symbol, scene):
    return scene.stating(
        "symbols", {name: list(names) for name, names in scene.settings.symbols.items() if name != symbol}
    )


def test_a_symbol_with_no_stated_picture_is_wrong_only_as_another_symbol_alone():
    def findings(scene):
        return [one.shown for one in without_a_picture_for("H2", scene).judged().findings]

    assert findings(swapped(LOSS, "H2", (1, 1))) == []
    assert findings(swapped(LOSS, "H2", (1, 1), picture_of("H1"))) == ["H1"]
    assert findings(swapped(LOSS, "H2", (1, 1), picture_of("H1")).picture("hat.png", (1, 1), 6, 40)) == []


def test_a_wrong_symbol_that_stays_through_a_tumble_is_told_once():
    assert swapped(WIN, "H2", (0, 0), picture_of("H1")).finding().step == 0


def test_two_symbols_with_one_picture_are_told_once():
    scene = Retouched(WIN).stating("symbols.H2", [picture_of("H1"), picture_of("H2")])
    finding = scene.stating("symbols.H1", [picture_of("H2"), picture_of("H1")]).finding()
    assert (finding.message, finding.shown) == (
        "H1 and H2 are drawn with the same picture.",
        picture_of("H1"),
    )
    assert finding.cells == ((0, 0), (0, 2), (1, 0), (1, 1), (2, 3), (4, 0))


@pytest.mark.parametrize(
    ("read_its_events", "failure", "message"),
    [
        (False, "", "The game never looked at the events that the server sent it."),
        (
            True,
            "",
            "No board of the round is shown at the stated place. The game may be playing a round of its own.",
        ),
        (
            None,
            "",
            "No board of the round is shown at the stated place. The game may be playing a round of its own.",
        ),
        (True, STALLED, STALLED),
    ],
)
def test_a_game_that_shows_no_board_of_the_round(read_its_events, failure, message):
    scene = Retouched(LOSS).with_take(read_its_events=read_its_events, failure=failure)
    scene.expected = Retouched(1).expected
    assert (scene.finding().message, scene.finding().frame, scene.finding().step) == (message, 39, 0)


@pytest.mark.parametrize(("key", "value"), [("symbols", {}), (f"sizes.{SIZE}.board", None)])
def test_a_board_that_cannot_be_read_is_no_fault(key, value):
    scene = Retouched(LOSS).stating(f"sizes.{SIZE}.other_boards", []).stating(key, value)
    assert (scene.found(), scene.judged().unchecked[0].essentials) == ([], ("boards", "highlights"))


def test_a_board_of_a_shape_with_no_stated_place_is_asked_about():
    scene = Retouched(WIN)
    last = scene.expected.boards[1]
    last.board = (last.board[0][:2], *(reel[:3] for reel in last.board[1:]))
    [question] = scene.judged().unchecked
    assert (question.message, question.step) == ("No place is stated for a board of 5 reels and 3 rows.", 2)


def test_boards_that_are_never_shown_are_told_together():
    scene = Retouched(CHAIN)
    for symbol in scene.settings.symbols:
        scene.without(picture_of(symbol), since=27)
    [finding] = [one for one in scene.judged().findings if one.rule == "step-missing"]
    assert (finding.message, finding.frame) == (
        "The board of 'Tumble 1' is never shown, nor the 1 after it.",
        110,
    )
    assert "The game never got this far." in scene.with_take(failure=STALLED).asked()


@pytest.mark.parametrize(("cells", "rules"), [(2, []), (3, ["extra-board"])])
def test_three_changed_cells_at_the_end_are_another_board(cells, rules):
    scene = Retouched(LOSS)
    for row, symbol in enumerate(["L1", "L3", "L2"][:cells]):
        scene.without(picture_of(symbol), (0, row)).picture(picture_of(symbol), (0, row), 6, 39)
        scene.picture(picture_of("H2"), (0, row), 39, 40)
    assert [rule for rule, _ in scene.found()] == rules


@pytest.mark.parametrize(
    ("veil", "clear_frames", "is_covered"), [(0.5, 4, True), (0.5, 5, False), (0.25, 0, False)]
)
def test_a_symbol_behind_a_panel_must_be_seen_for_a_quarter_of_a_second(veil, clear_frames, is_covered):
    scene = (
        swapped(LOSS, "L1", (0, 0), picture_of("L1"), end=6 + clear_frames)
        if clear_frames
        else swapped(LOSS, "L1", (0, 0))
    )
    scene.picture(picture_of("L1"), (0, 0), 6 + clear_frames, 40, veil=veil)
    assert scene.found() == ([("covered", "A panel covers part of reel 1 row 1.")] if is_covered else [])


@pytest.mark.parametrize(("width", "cut"), [(490, 0), (480, 4)])
def test_a_cell_may_lose_only_its_edge_to_the_screens(width, cut):
    scene = Retouched(LOSS).stating(f"sizes.{width}x480", Retouched(LOSS).settings.written()["sizes"][SIZE])
    findings = scene.with_take(size=(width, 480)).judged().findings
    assert sum(len(one.cells) for one in findings if one.rule == "cut-off") == cut


def framed(number, cells):
    scene = Retouched(number).without(FRAME).stating("winners.losers_have", [])
    for cell in cells:
        scene.picture(FRAME, cell, 11, 27)
    return scene


@pytest.mark.parametrize(
    ("lit", "found"),
    [
        (WINNERS, []),
        ((*WINNERS, (0, 3)), []),  # the scatter shines in its own way
        (WINNERS[1:], [("winner-not-lit", ((1, 3),))]),
        ((*WINNERS, (0, 0)), [("loser-lit", ((0, 0),))]),
        (((0, 0),), [("winner-not-lit", WINNERS), ("loser-lit", ((0, 0),))]),
        ((), [("win-missing", WINNERS)]),
    ],
)
def test_just_the_winners_are_lit(lit, found):
    assert [(one.rule, one.cells) for one in framed(WIN, lit).judged().findings] == found


@pytest.mark.parametrize(("count", "is_a_fault"), [(2, False), (3, True), (15, True), (20, False)])
def test_on_a_loss_some_lit_cells_are_a_false_win_but_not_two_or_all(count, is_a_fault):
    plain_first = sorted(
        ((reel, row) for reel in range(5) for row in range(4)), key=lambda at: at in ((1, 2), (4, 1), (4, 3))
    )
    found = [(one.rule, one.frame) for one in framed(LOSS, plain_first[:count]).judged().findings]
    assert found == ([("false-win", 16)] if is_a_fault else [])


def test_a_mark_on_the_losers_alone_shows_the_winners():
    dimming_only = Retouched(WIN).without(FRAME).stating("winners.have", [])
    assert dimming_only.passes()
    assert (
        dimming_only.stating("winners.losers_have", ["a cross"]).finding().expected == "losers have a cross"
    )


def test_a_winner_may_be_lit_by_giving_way_to_a_picture_that_is_not_stated():
    def found(away_until):
        scene = framed(WIN, ()).stating("winners.have", ["another picture of the symbol"])
        for cell in WINNERS:
            scene.without(picture_of("L1"), cell).picture(picture_of("L1"), cell, 6, 11)
            scene.picture(picture_of("L1"), cell, away_until, 27)
        return [rule for rule, _ in scene.found()]

    assert (found(17), found(16)) == ([], ["win-missing"])


def test_winners_that_shine_in_their_own_way_need_some_mark():
    def own_way(cells):
        scene = framed(WIN, cells).without("shape: fill r rgb(255, 212, 94)")
        return scene.stating("winners.own_way", ["L1"])

    assert own_way(WINNERS).passes()
    [question] = own_way(WINNERS[1:]).judged().unchecked
    assert (question.essentials, question.cells, question.step, question.frame) == (
        ("highlights",),
        WINNERS,
        1,
        12,
    )


@pytest.mark.parametrize(
    ("rows", "is_its_line"),
    [("212", True), ("21212", True), ("21", False), ("21200", False), ("112", False)],
)
def test_a_line_runs_through_its_win_and_may_go_on_along_its_payline(rows, is_its_line):
    watched = Retouched(7, "lines").watched()
    [(_, win)] = watched.expected.boards[0].wins
    line = Line(frozenset(enumerate(map(int, rows))), 0, 1)
    assert is_line_of(watched, line, win) is is_its_line


@pytest.mark.parametrize(
    ("reels", "since", "is_a_fault"), [(3, 10, True), (3, 6, True), (2, 10, False), (3, 5, False)]
)
def test_a_line_that_comes_on_a_loss_is_a_false_win(reels, since, is_a_fault):
    along_the_top = on_cell((reels - 1) / 2, 0, (reels - 1) * CELL, 4)
    scene = Retouched(0, "lines").showing(
        NodeLook(("line",), lines=((0, 50, 100, 50),)), since, 30, along_the_top
    )
    assert scene.found() == (
        [("false-win", "A line is drawn on a board that wins nothing.")] if is_a_fault else []
    )


def test_each_beat_is_measured_from_the_frames_that_show_it():
    counting = (0, "$0.00", 49, "$0.10", 51, "$0.20", 53, "$0.30", 80)
    assert measured_beats(Retouched(WIN).meter("win", *counting).watched()) == [
        Measure("land", 0, 0, 6 / 20),
        Measure("highlight", 0, 11 / 20, 27 / 20),
        Measure("fall", 2, 27 / 20, 34 / 20),
        Measure("count_up", 2, 49 / 20, 53 / 20),
        Measure("round", 0, 0, 53 / 20),
    ]
    assert Measure("highlight", 0, 11 / 20, 27 / 20) in measured_beats(Retouched(7, "lines").watched())
    assert measured_beats(Retouched(LOSS).with_take(failure=STALLED).watched()) == [
        Measure("land", 0, 0, 0.3)
    ]


def timing_of(scene, measured, stated):
    return [finding.message for finding in judge_timing(scene.watched(), measured, stated).findings]


def test_a_lane_is_told_once_for_the_beat_that_is_furthest_from_the_theme():
    measured = [Measure("fall", 2, 1, 1.5), Measure("fall", 4, 3, 3.2), Measure("land", 0, 0, 0.3)]
    stated = [Measure("fall", 2, 1, 2), Measure("fall", 4, 2, 4), Measure("land", 0, 0, 0.5)]
    assert timing_of(Retouched(CHAIN), measured, stated) == [
        "The tumble takes 200 ms, where the theme has 2,000 ms."
    ]


def test_a_win_meter_that_jumps_has_a_count_up_of_no_length():
    stated = [Measure("count_up", 2, 1, 2)]
    assert timing_of(Retouched(WIN), [], stated) == ["The count-up takes 0 ms, where the theme has 1,000 ms."]
    assert timing_of(Retouched(WIN).stating(f"sizes.{SIZE}.meters", []), [], stated) == []


def test_a_round_that_waited_for_a_press_has_no_length_to_compare():
    beats = [Measure("round", 0, 0, 9)], [Measure("round", 0, 0, 2)]
    assert timing_of(Retouched(WIN).with_take(pressed={79: ()}), *beats) == []
    assert len(timing_of(Retouched(WIN).with_take(pressed={80: ()}), *beats)) == 1


def test_a_landing_is_measured_from_when_the_last_board_left():
    beats = measured_beats(Retouched(BONUS).watched())
    assert Measure("land", 20, 379 / 20, 386 / 20) in beats


def test_a_themes_beats_are_joined_by_lane_and_board():
    watched = Retouched(CHAIN).watched()
    lanes = [(beat.lane, beat.step) for beat in theme_beats(watched, watched.expected.timeline)]
    joined = [lane for lane in lanes if lane[0] != "count_up"]
    assert sorted(joined) == [
        ("fall", 2),
        ("fall", 4),
        ("highlight", 0),
        ("highlight", 2),
        ("highlight", 4),  # of the multiplier
        ("land", 0),
        ("round", 0),
    ]


def test_a_feature_may_cover_its_own_cells():
    scene = swapped(LOSS, "L1", (0, 0)).picture(picture_of("L1"), (0, 0), 6, 40, veil=0.5)
    scene.expected.boards[0].featured = {(0, 0)}
    assert scene.passes()


def test_a_second_badge_of_a_win_is_held_to_the_win_that_it_fits():
    assert Retouched(CHAIN).text(on_cell(2, 1), 27, "0.2×", 28, **BADGE).passes()


def test_symbols_that_shine_in_their_own_way_make_no_false_win():
    assert framed(LOSS, [(1, 2), (4, 1), (4, 3)]).passes()


def test_a_wrong_value_that_stays_for_half_of_the_board_is_not_passing():
    briefly_at_rest = with_value(6, "×3", 10, "×5", 14)
    trace = briefly_at_rest.trace
    trace.frames = 14
    trace.spans = trace.during(0, 14)
    trace.spans["end"] = trace.spans["end"].clip(max=14)
    assert briefly_at_rest.finding().shown == "×3"


def test_a_reel_of_one_symbol_may_be_covered_by_its_own_picture():
    scene = Retouched(LOSS)
    board = scene.expected.boards[0]
    board.board = (board.board[0][:1] * 4, *board.board[1:])
    for row, symbol in enumerate(["L1", "L3", "L2", "H1"]):
        scene.without(picture_of(symbol), (0, row)).picture(picture_of("L1"), (0, row), 6, 40, veil=0.5)
    assert scene.passes()


def with_a_change_drawn_over(scene, cell):
    """Moves the round's win to a later board, on which a feature has changed one of the winners."""
    first = scene.expected.boards[0]
    board = changed(first.board, [cell], lambda _: Cell("H1"))
    later = replace(first, board=board, event=SetCells("upgrade", ((cell, Cell("H1")),)), featured={cell})
    scene.expected.boards.insert(1, later)
    scene.expected.boards[0] = replace(first, wins=[], figures=[], featured=set(WINNERS), tumbles_away=False)
    return scene


@pytest.mark.parametrize(
    ("lit", "rules"),
    [(WINNERS, []), (WINNERS[1:], []), (WINNERS[:-1], ["winner-not-lit"]), ((), ["win-missing"])],
)
def test_a_win_is_checked_even_if_its_board_is_only_drawn_over_the_one_before(lit, rules):
    scene = with_a_change_drawn_over(framed(WIN, lit), WINNERS[0])
    judged = scene.judged()
    assert [finding.rule for finding in judged.findings] == rules
    assert (judged.checked["boards"], judged.checked["wins"], judged.checked["badges"]) == (2, 1, 1)


@pytest.mark.parametrize(("string", "rules"), [("×5", []), ("×3", ["wrong-multiplier"])])
def test_one_value_serves_a_reel_that_one_symbol_fills(string, rules):
    scene = with_value(6, string, 40)
    board = scene.expected.boards[0]
    board.board = (*board.board[:4], board.board[4][1:2] * 4)
    board.multipliers = {(4, row): [5] for row in range(4)}
    judged = scene.judged()
    assert [finding.rule for finding in judged.findings if finding.topic == "a cell's value"] == rules


@pytest.mark.parametrize(("is_unlit", "rules"), [(False, []), (True, ["winner-not-lit"])])
def test_a_second_copy_of_a_fixtures_picture_is_a_mark(is_unlit, rules):
    """The second board of CHAIN lands in frame 34. One of its winners and one loser have a frame from the start."""
    board = Retouched(CHAIN).expected.boards[1]
    winner = min(board.winners)
    loser = min(set(board.places) - board.winners)
    scene = Retouched(CHAIN).stating("winners.losers_have", [])
    if is_unlit:
        scene.without(FRAME, winner, since=34)
    frame = next(look for look in scene.trace.looks if FRAME in look.names)
    for cell in (winner, loser):
        scene.showing(frame, 13, 62, on_cell(*cell, 61, 61))
    assert [finding.rule for finding in scene.judged().findings if finding.step == 3] == rules


@pytest.mark.parametrize(("string", "rules"), [("×4", []), ("×3", ["false-win"])])
def test_a_positions_multiplier_in_the_badges_font_is_no_badge(string, rules):
    scene = Retouched(LOSS).text(on_cell(0, 0, 30, 16), 10, string, 40, **BADGE)
    scene.expected.boards[0].position_multipliers = {(0, 0): [4]}
    assert [rule for rule, _ in scene.found()] == rules


@pytest.mark.parametrize(("string", "rules"), [("$0.10", []), ("$0.20", ["false-win"])])
def test_a_features_prize_may_be_shown_like_a_badge(string, rules):
    scene = Retouched(WIN).text(HOME, 40, string, 60, **BADGE)
    scene.expected.boards[1].figures.append(Figure(Quantity.AMOUNT, PRIZE, Fraction(1, 10), 2))
    assert [rule for rule, _ in scene.found()] == rules


def test_a_game_that_marks_no_winner_is_at_fault_once_the_user_says_so():
    scene = Retouched(WIN).stating("winners", {})
    assert (scene.found(), len(scene.asked())) == ([], 1)
    scene.settings = answers_on(scene, WINNERS[0])["Winners are not marked, which is a fault"]
    assert (scene.found(), scene.asked()) == ([("win-missing", "The game does not mark its winners.")], [])


def test_one_answer_states_a_picture_and_the_multiplier_that_it_says():
    scene = with_value().without(picture_of("M"), (4, 1)).picture("orb5.png", (4, 1), 6, 40)
    assert len(scene.stating("values", {}).asked()) == 2
    scene.settings = answers_on(scene, (4, 1))["This picture is M with ×5"]
    assert scene.passes() and scene.judged().checked["values"] == 1


def answers_on(scene, cell):
    watched = scene.watched()
    thing = next(thing for thing in things_in(watched, 12) if thing.subject == cell)
    return answers_for(watched, 12, thing)


@pytest.mark.parametrize(("at_landing", "rules"), [(0, []), (1, []), (4, ["wrong-multiplier"])])
def test_a_stated_multiplier_of_a_position_is_required_if_its_board_lands_with_it(at_landing, rules):
    scene = Retouched(LOSS).stating("values.shown_as.positions", "text")
    board = scene.expected.boards[0]
    board.scene = replace(board.scene, grid=((at_landing, 0, 0, 0),))
    board.position_multipliers = {(0, 0): [4]}
    assert [rule for rule, _ in scene.found()] == rules


def test_a_text_that_is_called_a_value_is_required_from_then_on():
    scene = Retouched(LOSS).stating("values", {}).stating(f"sizes.{SIZE}.value_fonts", [])
    watched = scene.watched()
    value = next(thing for thing in things_in(watched, 12) if thing.title == "'×5'")
    scene.settings = answers_for(watched, 12, value)["A value on a cell"]
    assert scene.passes()
    assert [rule for rule, _ in scene.without('"×5"').found()] == ["wrong-multiplier"]


@pytest.mark.parametrize(("spared", "is_covered"), [((0, 3), False), ((0, 0), True)])
def test_a_panel_that_dims_the_losers_may_spare_a_scatter_but_no_plain_symbol(spared, is_covered):
    scene = Retouched(WIN)
    spans = scene.trace.spans
    for cell in set(scene.expected.boards[0].places) - {*WINNERS, spared}:
        middle = on_cell(*cell)
        spans["veil"][np.hypot(spans["x"] - middle.x, spans["y"] - middle.y) < CELL / 4] = 0.5
    first_board = [finding for finding in covered(scene.watched(), 1) if finding.step == 0]
    assert bool(first_board) is is_covered


@pytest.mark.parametrize(("when", "rule"), [("bonus", "badge-misplaced"), ("always", "win-missing")])
def test_a_stray_badge_in_a_banners_place_is_known_unless_the_round_has_that_banner(when, rule):
    scene = with_badge(11, "$0.30", 27, box=on_cell(0, 0))
    banner = {"is": "win", "at": [143, 95, 70, 22], "style": BADGE["style"], "shows": {"spin win": when}}
    scene.stating(f"sizes.{SIZE}.meters", [*scene.settings.written()["sizes"][SIZE]["meters"], banner])
    assert [finding.rule for finding in scene.judged().findings if finding.topic == "a badge"] == [rule]


def as_a_board_of_blanks(picture):
    scene = Retouched(LOSS)
    board = scene.expected.boards[0]
    board.board = changed(board.board, board.places, lambda _: Cell("X"))
    board.multipliers = {}
    for symbol in scene.settings.symbols:
        scene.without(picture_of(symbol))
    for cell in board.places:
        scene.picture(picture, cell, 6, 40)
    return scene.without('"×5"')


def test_a_board_whose_symbols_have_no_stated_pictures_is_a_question_and_no_fault():
    scene = as_a_board_of_blanks("blank.png")
    assert scene.found() == []
    [question] = scene.judged().unchecked
    assert (question.message, question.essentials) == (
        "A board could not be read, since no picture is stated for X.",
        ("boards",),
    )


def test_a_symbol_that_fills_its_boards_is_detected_where_the_board_is_known_to_be():
    rounds = [as_a_board_of_blanks("blank.png").watched(), *rounds_of("right", detected("right"))]
    assert find_pictures(list(first_sightings(rounds)))["X"] == ["blank.png"]


@pytest.mark.parametrize(
    ("symbol", "cell", "turns_at", "is_right"),
    [("S", (1, 2), 37, True), ("S", (1, 2), 38, False), ("L1", (0, 0), 37, False)],
)
def test_only_a_special_symbol_may_land_as_another_and_turn_into_its_own(symbol, cell, turns_at, is_right):
    scene = swapped(LOSS, symbol, cell, picture_of("H1"), end=turns_at)
    assert scene.picture(picture_of(symbol), cell, turns_at, 40).passes() is is_right


@pytest.mark.parametrize(("passing", "is_lit"), [("S", False), ("H2", True)])
def test_only_a_cells_own_symbol_marks_it_by_its_size(passing, is_lit):
    scene = Retouched(WIN).showing(NodeLook((picture_of(passing),)), 8, 11, on_cell(0, 0, 90, 90))
    board = scene.watched().in_order[0]
    marks = Marks(board, {picture_of(passing): (0.9, 1)})
    assert ((0, 0) in marks.frames["the symbol 20% larger"]) is is_lit


def test_a_panel_over_a_losing_board_of_special_symbols_is_no_highlight():
    scene = swapped(LOSS, "L1", (0, 0)).picture(picture_of("L1"), (0, 0), 6, 40, veil=0.5)
    board = scene.expected.boards[0]
    board.special = set(board.places)
    assert [rule for rule, _ in scene.found()] == ["covered"]


def test_each_position_needs_its_own_multiplier_on_a_reel_of_one_plain_symbol():
    scene = Retouched(LOSS).stating("values.shown_as.positions", "text")
    board = scene.expected.boards[0]
    board.board = (board.board[0][:1] * 4, *board.board[1:])
    board.scene = replace(board.scene, grid=((4, 4, 0, 0),))
    board.position_multipliers = {(0, 0): [4], (0, 1): [4]}
    findings = scene.text(on_cell(0, 0, 30, 16), 6, "×4", 40, **VALUE).judged().findings
    assert [finding.cells for finding in findings if finding.topic == "a cell's value"] == [((0, 1),)]
