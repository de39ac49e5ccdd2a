"""The judge's checks of meters, each on a trace that differs from the right one in a single thing.

In WIN, the boards land in frames 6 and 34, the round wins $0.30, and the trace ends at frame 80.
In CHAIN, they land in 6, 34 and 62. The tumble total is $0.50 and then $0.90, a ×2 makes it $1.80, and it ends at 120.
"""

from dataclasses import replace
from fractions import Fraction

import pytest
from retouched import CANVAS_FONT, Retouched
from traces import BONUS, CHAIN, LOSS, SIZE, WIN

from slotviz.frontend.browser.playing import PageError
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.detect.meters import find_meters
from slotviz.frontend.check.judge.round import page_error
from slotviz.frontend.check.judge.totals import dues_of

ASIDE = Box(570, 200, 60, 20)
STALLED = "The round never ends: it stalled for 20 s."


def told(scene):
    return [(one.rule, one.step, one.frame, one.message) for one in scene.judged().findings]


def test_what_is_checked_is_counted():
    assert Retouched(CHAIN).judged().checked == {
        "boards": 3,
        "cells": 60,
        "wins": 3,
        "badges": 3,
        "values": 2,
        "amounts": 6,
        "balances": 1,
        "bets": 1,
        "texts": 14,
    }


def test_a_figure_is_due_from_just_before_its_board_until_the_next_board_goes():
    dues = {
        (due.figure.duty, float(due.figure.value), due.start, due.end)
        for due in dues_of(Retouched(CHAIN).watched())
    }
    assert dues >= {("tumble total", 0.5, 0, 62), ("tumble total", 0.9, 28, 120), ("round win", 1.8, 28, 120)}
    assert ("win multiplier", 2, 56, 120) in dues
    assert list(dues_of(Retouched(LOSS).watched())) == []


def test_a_game_that_stalled_owes_no_figure_of_its_last_board():
    dues = dues_of(Retouched(CHAIN).with_take(failure=STALLED).watched())
    assert [float(due.figure.value) for due in dues] == [0.5, 0.9]


def test_no_amount_is_due_once_it_has_reached_the_cap():
    scene = Retouched(CHAIN)
    timeline = scene.expected.timeline
    timeline.round = replace(timeline.round, payout=Fraction(9, 10), capped_unsaid=True)
    assert [due.figure.duty for due in dues_of(scene.watched())] == ["round win", "tumble total"]


@pytest.mark.parametrize(
    ("strings", "found"),
    [
        ((0, "$0.00", 49, "$0.30", 80), []),
        ((0, "$7.00", 3, "$0.00", 49, "$0.30", 80), []),  # the last round's win is still there at first
        ((0, "$0.00", 40, "$7.00", 49, "$0.30", 80), []),  # nine frames are a glimpse
        (
            (0, "$0.00", 39, "$7.00", 49, "$0.30", 80),
            [("wrong-amount", 2, 43, "The meter 'WIN' shows $7.00, but the round's win is $0.30.")],
        ),
        (
            (0, "$0.00", 49, "$7.00", 80),
            [("wrong-amount", 2, 59, "The meter 'WIN' shows $7.00, but the spin's win is $0.30.")],
        ),
        (
            (0, "$0.00", 80),
            [("wrong-amount", 3, 79, "The meter 'WIN' shows $0.00, and never the round's win, $0.30.")],
        ),
        (
            (0, "$0.00", 50),
            [("wrong-amount", 3, 49, "The meter 'WIN' shows $0.00, and never the round's win, $0.30.")],
        ),
        (
            (0, "$0.00", 34),
            [("wrong-amount", 3, 79, "The meter 'WIN' shows nothing, and never the round's win, $0.30.")],
        ),
        (
            (0, "$0.00", 49, "€0.30", 80),
            [("wrong-amount", 2, 59, "The meter 'WIN' shows €0.30, but the game is in USD.")],
        ),
    ],
)
def test_the_win_meter_settles_only_on_the_win(strings, found):
    assert told(Retouched(WIN).meter("win", *strings)) == found


def test_a_value_that_is_counted_up_to_is_a_claim_however_short():
    counting = (0, "$0.00", 38, "$2.00", 39, "$4.00", 40, "$7.00", 46, "$0.30", 80)
    assert Retouched(WIN).meter("win", *counting).finding().shown == "$7.00"


@pytest.mark.parametrize(("since", "rules"), [(56, []), (55, ["win-told-early"])])
def test_a_meter_may_be_six_frames_ahead_of_its_board(since, rules):
    scene = Retouched(CHAIN).meter("win", 0, "$0.00", since, "$1.80", 120)
    assert [rule for rule, _ in scene.found()] == rules


@pytest.mark.parametrize(("since", "is_right"), [(39, True), (40, False)])
def test_a_meter_may_be_six_frames_behind_its_board(since, is_right):
    one_of_the_first_wins = Retouched(CHAIN).meter("win", 0, "$0.00", since, "$0.20", 89, "$1.80", 120)
    assert one_of_the_first_wins.passes() is is_right


def test_a_wrong_total_is_told_once_and_against_the_figure_that_it_stands_for():
    scene = Retouched(CHAIN).meter("tumble", 27, "$0.70", 55, "$0.90", 79, "$1.80", 120)
    assert told(scene) == [
        ("wrong-amount", 1, 37, "The meter 'TUMBLE WIN' shows $0.70, but the tumble total is $0.50.")
    ]


@pytest.mark.parametrize(("strings", "is_in_time"), [((61, "$0.50", 66), True), ((62, "$0.50", 66), False)])
def test_a_figure_must_be_shown_before_the_next_board_goes(strings, is_in_time):
    assert Retouched(CHAIN).meter("tumble", *strings, "$0.90", 79, "$1.80", 120).passes() is is_in_time


@pytest.mark.parametrize(
    ("shows", "is_required"),
    [("always", True), ("base game", True), ("bonus", False), ("from 0.3x", True), ("from 1x", False)],
)
def test_a_meter_owes_only_what_the_settings_state(shows, is_required):
    scene = Retouched(WIN).meter("win", 0, "$0.00", 80).stating_meter("win", {"shows": {"round win": shows}})
    assert bool(scene.found()) is is_required


@pytest.mark.parametrize(
    ("strings", "duties", "message"),
    [
        (
            (0, "$2.00", 40),
            {"no win": "always"},
            "The meter 'WIN' still shows $2.00, in a round that wins nothing.",
        ),
        ((0, "$2.00", 40), {}, None),
        ((0, "$2.00", 39), {"no win": "always"}, None),
        ((0, "$2.00", 20, "$0.00", 40), {"no win": "always"}, None),
        ((0, "$0.00", 40), {"no win": "always"}, None),
        (
            (0, "$0.00", 20, "$1.00", 40),
            {"no win": "always"},
            "The meter 'WIN' shows $1.00, in a round that wins nothing.",
        ),
    ],
)
def test_a_loss_shows_no_win(strings, duties, message):
    scene = Retouched(LOSS).meter("win", *strings).stating_meter("win", {"shows": duties})
    assert scene.found() == ([("false-win", message)] if message else [])


def test_a_meter_may_give_the_win_in_bets():
    def found(string):
        scene = Retouched(WIN).with_take(bet=Fraction(2)).meter("win", 49, string, 80)
        findings = scene.stating_meter("win", {"is": "win in bets", "form": "times"}).judged().findings
        return [one.message for one in findings if one.topic == "the meter 'WIN'"]

    assert found("0.3×") == []
    assert found("0.6×") == ["The meter 'WIN' shows 0.6×, but the spin's win is 0.3×."]


def test_a_rounded_win_is_pictured_while_it_is_on_show():
    scene = Retouched(WIN, "cent").meter("win", 0, "$0.00", 70)
    scene.settings = Retouched(WIN).settings
    assert (
        "inexact-win",
        0,
        69,
        "The meter 'WIN' shows $0.00, but the round's win is exactly $0.003.",
    ) in told(scene)


@pytest.mark.parametrize(
    ("shown_in", "badges", "is_asked"),
    [("a meter", "win", True), ("badges", "win", False), ("badges", "none", True)],
)
def test_with_no_win_meter_the_win_is_unconfirmed_unless_the_badges_show_it(shown_in, badges, is_asked):
    scene = Retouched(WIN).stating_meter("win", {"is": "ignored"}).stating_meter("tumble", {"is": "ignored"})
    questions = scene.stating("win_shown_in", shown_in).stating("badges.per", badges).judged().unchecked
    asked = [(one.essentials, one.frame) for one in questions if one.message.startswith("No meter")]
    assert asked == ([(("win",), 79)] if is_asked else [])


def test_a_multiplier_with_no_meter_is_asked_about():
    [question] = Retouched(BONUS).stating_meter("multiplier", {"is": "ignored"}).judged().unchecked
    assert (question.message, question.step, question.frame) == (
        "No meter was found to show the multiplier.",
        19,
        385,
    )
    assert Retouched(BONUS).meter("multiplier", 330, "×1", 447).passes()  # no duty is stated for it


def test_a_number_of_spins_that_was_never_awarded_is_wrong():
    scene = Retouched(LOSS).text(Box(320, 208, 291, 31), 10, "4 FREE SPINS", 30, style=CANVAS_FONT, size=39)
    assert scene.found() == [
        ("wrong-counter", "The text at 320,208 shows 4 FREE SPINS, which the round does not have.")
    ]


@pytest.mark.parametrize(
    ("strings", "found"),
    [
        ((0, "$5.00", 3, "$999.00", 40), []),
        ((0, "$5.00", 8, "$998.00", 50, "$998.30", 80), []),  # it was judged with the round before
        ((0, "$999.00", 10, "$998.00", 50, "$998.30", 80), []),
        ((0, "$998.00", 6, "$998.30", 80), []),
        ((0, "$998.00", 70), []),
        (
            (0, "$999.00", 11, "$998.00", 50, "$998.30", 80),
            [
                (
                    "late-debit",
                    0,
                    5,
                    "The meter 'BALANCE' shows $999.00 when the board has landed, with the bet still in it.",
                )
            ],
        ),
        (
            (0, "$998.00", 5, "$998.30", 80),
            [
                (
                    "win-told-early",
                    0,
                    5,
                    "The meter 'BALANCE' shows $998.30, with the win in it, before the win is shown.",
                )
            ],
        ),
        (
            (0, "$998.00", 20, "$5.00", 50, "$998.30", 80),
            [
                (
                    "wrong-balance",
                    0,
                    30,
                    "The meter 'BALANCE' shows $5.00, but the server's balance is $998.00.",
                )
            ],
        ),
        (
            (0, "$998.00", 50, "$5.00", 80),
            [
                (
                    "wrong-balance",
                    2,
                    60,
                    "The meter 'BALANCE' shows $5.00, but the server's balance is $998.30.",
                )
            ],
        ),
        (
            (0, "$5.00", 70),
            [
                (
                    "wrong-balance",
                    0,
                    10,
                    "The meter 'BALANCE' shows $5.00, but the server's balance is $998.00.",
                )
            ],
        ),
        (
            (0, "$998.00", 80),
            [
                (
                    "wrong-balance",
                    3,
                    79,
                    "The meter 'BALANCE' ends on $998.00, but the server's balance is $998.30.",
                )
            ],
        ),
    ],
)
def test_the_balance_is_the_servers_at_each_moment(strings, found):
    number = LOSS if strings[-1] == 40 else WIN
    assert told(Retouched(number).meter("balance", *strings)) == found


def test_a_game_that_stalled_owes_no_last_balance_and_is_told_at_its_last_board():
    scene = Retouched(WIN).meter("balance", 0, "$998.00", 80).with_take(failure=STALLED)
    assert told(scene) == [("round-never-ends", 2, 79, STALLED)]


@pytest.mark.parametrize(
    ("string", "severity"), [("$1", "warning"), ("$1.0", "warning"), ("$1.0000", "error")]
)
def test_a_bet_has_its_currencys_decimals(string, severity):
    finding = Retouched(LOSS).meter("bet", 0, string, 20, f"{string} ", 40).finding()
    assert (finding.rule, finding.severity, finding.expected) == ("wallet-decimals", severity, "2 decimals")


def test_the_bets_meter_may_show_what_the_round_costs():
    ante = Retouched(LOSS).with_take(balance_before=Fraction("1000.25"))
    assert ante.meter("bet", 0, "$1.25", 40).passes()
    finding = ante.meter("bet", 0, "$1.50", 20, "$2.00", 40).finding()
    assert (finding.message, finding.is_certain) == (
        "The meter 'BET' shows $1.50, but the game bet $1.00.",
        True,
    )


@pytest.mark.parametrize(("name", "rule"), [("balance", "wrong-balance"), ("bet", "wrong-amount")])
def test_a_wallets_meter_that_is_gone_is_a_fault_and_one_that_is_not_stated_is_a_question(name, rule):
    scene = Retouched(LOSS).without(f"body .{name}")
    assert (scene.finding().rule, scene.finding().frame) == (rule, 39)
    [question] = scene.stating_meter(name, None).judged().unchecked
    assert (question.essentials, question.frame, scene.found()) == ((name,), 39, [])


def counter(*strings):
    """The free spins land in frames 336, 386, 398 and 410."""
    frames = (330, 379, 391, 403)
    return Retouched(BONUS).meter(
        "counter", *(part for pair in zip(frames, strings, strict=True) for part in pair), 447
    )


def test_a_counter_counts_as_the_settings_state():
    from_zero = counter("0 / 4", "1 / 4", "2 / 4", "3 / 4")
    message = "The meter 'FREE SPIN' shows 0 / 4 in free spin 1 of 4. It is wrong in 4 of the 4 spins."
    assert told(from_zero) == [("wrong-counter", 17, 334, message)]
    assert from_zero.stating_meter("counter", {"counts_after": True}).passes()
    assert counter("3", "2", "1", "0").stating_meter("counter", {"is": "spins left"}).passes()
    finding = counter("1 / 4", "2 / 4", "3 / 5", "4 / 4").finding()
    assert (finding.message, finding.expected) == (
        "The meter 'FREE SPIN' shows 3 / 5 in free spin 3 of 4.",
        "4",
    )


@pytest.mark.parametrize(("moves_on", "is_right"), [(384, True), (385, False)])
def test_a_counter_is_read_two_frames_before_its_board_lands(moves_on, is_right):
    strings = (330, "1 / 4", moves_on, "2 / 4", 391, "3 / 4", 403, "4 / 4", 447)
    assert Retouched(BONUS).meter("counter", *strings).passes() is is_right


def test_a_counter_that_is_gone_is_a_fault_and_one_that_is_not_stated_is_a_question():
    scene = Retouched(BONUS).without("body .counter")
    assert (scene.finding().rule, scene.finding().frame) == ("wrong-counter", 336)
    [question] = scene.stating_meter("counter", None).judged().unchecked
    assert (question.message, question.step, question.frame) == ("No free-spin counter was found.", 17, 336)


@pytest.mark.parametrize(
    ("strings", "other_numbers", "question"),
    [
        ((40, "$7.00", 60), "ignored", ("an amount that the round does not have", ("win",))),
        ((40, "7", 60), "asked about", ("a number", ())),
        ((40, "7", 60), "ignored", None),
        ((40, "$0.30", 60), "asked about", None),  # it only repeats the win
        ((40, "$0.00", 60), "asked about", None),
        ((0, "$7.00", 60), "asked about", None),
        ((40, "$7.00", 42), "asked about", None),
    ],
)
def test_a_number_on_no_meter_is_asked_about_once(strings, other_numbers, question):
    scene = Retouched(WIN).text(ASIDE, *strings).text(ASIDE._replace(y=300), *strings)
    asked = [
        (one.message, one.essentials)
        for one in scene.stating("other_numbers", other_numbers).judged().unchecked
    ]
    assert asked == ([(f"A text in the style 'note' shows {question[0]}.", question[1])] if question else [])


def test_trouble_in_the_page_is_told_at_its_step():
    errors = [PageError(10, "Error: one", True), PageError(500, "two", False)]
    scene = Retouched(WIN).with_take(errors=errors, refusals=["Refused."], unread=["a canvas"])
    assert told(scene) == [
        ("page-error", 0, 10, "The page threw Error: one"),
        ("bad-request", 0, None, "Refused."),
        ("page-error", 2, 79, "The page logged: two"),
    ]
    assert scene.asked() == ["The page has a canvas that cannot be read, such as one of three.js."]
    assert page_error("at http://localhost:4711/a.js:12", False).topic == "at /a.js:#"


@pytest.mark.parametrize(("duty", "is_missed"), [("round win", False), ("spin win", True)])
def test_only_a_rounds_total_may_be_a_hundredth_out_as_the_sdks_are(duty, is_missed):
    scene = (
        Retouched(WIN)
        .meter("win", 0, "$0.00", 49, "$0.31", 55)
        .stating_meter("win", {"shows": {duty: "always"}})
    )
    assert bool(scene.found()) is is_missed


def test_a_figure_that_passes_in_one_frame_or_comes_too_late_is_not_shown():
    assert not Retouched(WIN).meter("win", 0, "$0.00", 49, "$0.30", 50, "$0.00", 80).passes()
    late = Retouched(CHAIN).meter("tumble", 62, "$0.50", 68, "$0.90", 79, "$1.80", 120)
    assert (
        late.finding().message == "The meter 'TUMBLE WIN' shows nothing, and never the tumble total, $0.50."
    )


def test_a_multiplier_of_one_is_neither_due_nor_a_claim():
    dues = dues_of(Retouched(BONUS).watched())
    assert [due.figure.value for due in dues if due.figure.duty == "multiplier"] == [2]
    assert Retouched(LOSS).meter("multiplier", 10, "×0", 25, "×1", 40).passes()


def test_the_balance_may_not_hold_the_win_before_the_last_win_of_a_chain():
    assert (
        Retouched(CHAIN).meter("balance", 0, "$997.30", 20, "$999.10", 120).finding().rule == "win-told-early"
    )


@pytest.mark.parametrize(("string", "rules"), [("Error 400", []), ("400 FREE SPINS", ["wrong-counter"])])
def test_another_message_in_the_place_of_an_announcement_makes_no_claim(string, rules):
    announcement = {"is": "spins awarded", "form": "plain", "reads_like": "8 FREE SPINS", "shows": {}}
    scene = Retouched(LOSS).stating_meter("win", announcement).meter("win", 10, string, 40)
    assert [rule for rule, _ in scene.found()] == rules


@pytest.mark.parametrize(("number", "severity"), [(LOSS, "warning"), (WIN, "error")])
def test_ending_a_round_that_is_not_active_is_only_a_warning_after_a_loss(number, severity):
    refusal = "The server refused the game's end-round. ERR_VAL: No round is active, so there is none to end."
    assert Retouched(number).with_take(refusals=[refusal]).finding().severity == severity


@pytest.mark.parametrize(
    ("least", "label", "rules"),
    [("0.3", "", []), ("0.4", "", ["wrong-amount"]), ("0.3", "WIN", ["wrong-amount"])],
)
def test_a_pop_up_gives_way_to_a_big_wins_banner_but_a_labelled_meter_does_not(least, label, rules):
    scene = Retouched(WIN).text(ASIDE, 40, "$0.30", 70, style="banner")
    banner = {
        "is": "win",
        "at": [540, 190, 60, 20],
        "style": "banner",
        "shows": {"spin win": f"bonus from {least}x"},
    }
    pop_up = {
        "is": "win",
        "label": label,
        "at": [10, 190, 60, 20],
        "style": "pop-up",
        "shows": {"spin win": "always"},
    }
    meters = scene.settings.written()["sizes"][SIZE]["meters"]
    scene.stating(f"sizes.{SIZE}.meters", [*meters, banner, pop_up])
    assert [rule for rule, _ in scene.found()] == rules


@pytest.mark.parametrize(
    ("strings", "top", "rules"),
    [
        ((11, "$0.00", 27), 100, ["wrong-amount"]),
        ((11, "$0.00", 17), 100, []),  # a glimpse
        ((11, "$0.00", 22, "$0.30", 33), 100, []),
        ((11, "$0.00", 27), 10, []),  # above the board
        ((40, "$0.00", 70), 100, []),  # over the board that wins nothing
    ],
)
def test_a_banner_over_a_win_may_not_end_on_zero(strings, top, rules):
    scene = Retouched(WIN).text(Box(320, top + 10, 60, 20), *strings, style="banner")
    banner = {"is": "win", "at": [290, top, 60, 20], "style": "banner", "shows": {}}
    scene.stating(f"sizes.{SIZE}.meters", [*scene.settings.written()["sizes"][SIZE]["meters"], banner])
    assert [rule for rule, _ in scene.found()] == rules


def test_a_pop_up_is_still_required_if_the_banner_does_not_show_the_win():
    banner = {
        "is": "win",
        "at": [540, 190, 60, 20],
        "style": "banner",
        "shows": {"spin win": "bonus from 0.3x"},
    }
    pop_up = {"is": "win", "at": [10, 190, 60, 20], "style": "pop-up", "shows": {"spin win": "always"}}
    scene = Retouched(WIN)
    scene.stating(
        f"sizes.{SIZE}.meters", [*scene.settings.written()["sizes"][SIZE]["meters"], banner, pop_up]
    )
    assert scene.finding().message == "The text at 40,200 shows nothing, and never the spin's win, $0.30."


@pytest.mark.parametrize(("string", "is_a_meter"), [("0.3×", False), ("BIG WIN 0.3×", True)])
def test_one_true_figure_makes_a_win_in_bets_only_of_a_text_with_a_label(string, is_a_meter):
    watched = Retouched(WIN).text(ASIDE, 40, string, 70).watched()
    roles = [meter.role for meter in find_meters([watched]) if meter.style == "note"]
    assert ("win in bets" in roles) is is_a_meter
