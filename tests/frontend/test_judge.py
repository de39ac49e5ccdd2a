"""Detection and the judge, on stored traces of the example game."""

import json
import math
from dataclasses import replace

import pytest
import traces
from traces import BONUS, CHAIN, FAULTS, LOSS, SIZE, TWO_WINS, WIN, detected, source_of, verdicts, watch

from helpers import DATA
from slotviz.findings.verdict import Verdict
from slotviz.frontend.check import baseline, corrections
from slotviz.frontend.check.detect.propose import leaves_something_out, with_guesses
from slotviz.frontend.check.findings import PageUnchecked
from slotviz.frontend.check.judge.round import judge, sort_texts
from slotviz.frontend.check.judge.timing import judge_timing, measured_beats, theme_beats
from slotviz.frontend.check.judging import judged_again
from slotviz.frontend.check.report import accepted_in_words, html_report
from slotviz.frontend.check.result import load_run
from slotviz.frontend.check.settings import Settings, load_settings, save_settings
from slotviz.frontend.expected import DoubtfulEvent
from slotviz.frontend.serve.sdk import served
from slotviz.sources import Address, SourceSpec, open_source
from slotviz.theme.load import load_theme
from slotviz.timeline.timeline import Timeline


def rules_in(*judged):
    return {finding.rule for verdict in judged for finding in verdict.findings}


def questions_in(*judged):
    return {unchecked.message for verdict in judged for unchecked in verdict.unchecked}


@pytest.mark.parametrize("build", ["right", "tumble-badge", "shifting", "lines"])
def test_a_right_game_of_each_style_is_checked_whole_with_no_settings(build):
    judged = verdicts(build, detected(build))
    assert (rules_in(*judged), questions_in(*judged)) == (set(), set())
    assert not leaves_something_out(detected(build), SIZE)
    assert sum(verdict.checked["badges"] for verdict in judged) >= 5


def test_detection_tells_the_styles_apart():
    assert (detected("right").badges.per, detected("tumble-badge").badges.per) == ("win", "tumble")
    assert (detected("right").winners.line, detected("lines").winners.line) == (False, True)
    assert detected("right").symbols["H1"] == ("symbols/H1.svg",)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_found_in_one_round_alone(fault):
    assert FAULTS[fault][1] in rules_in(*verdicts(fault, detected("right")))


@pytest.mark.parametrize(
    ("fault", "rules"),
    [
        ("dead-win-meter", {"wrong-amount"}),
        ("mirrored-lights", {"winner-not-lit", "loser-lit"}),
        ("no-lights", {"win-missing"}),
        ("no-badges", {"win-missing"}),
        ("one-total", {"win-missing"}),
        ("wrong-balance", {"wrong-balance"}),
    ],
)
def test_what_the_settings_state_is_required_in_every_round(fault, rules):
    assert rules_in(*verdicts(fault, detected("right"))) >= rules


def test_a_wrong_payline_is_found():
    assert rules_in(*verdicts("wrong-line", detected("lines"))) == {"winner-not-lit"}


@pytest.mark.parametrize(
    "fault", ["dead-win-meter", "wrong-balance", "mirrored-lights", "no-lights", "wrong-line"]
)
def test_what_every_slot_owes_is_never_learnt_away(fault):
    judged = verdicts(fault, detected(fault))
    unconfirmed = {name for verdict in judged for one in verdict.unchecked for name in one.essentials}
    if fault in ("dead-win-meter", "wrong-balance"):
        assert rules_in(*judged) == {"wrong-amount" if fault == "dead-win-meter" else fault}
    else:
        assert (rules_in(*judged), unconfirmed) == (set(), {"highlights"})


def test_no_badges_is_a_question_until_the_user_confirms_it():
    settings = detected("no-badges")
    assert questions_in(*verdicts("no-badges", settings)) == {"No badge was found that says what a win pays."}
    confirmed = with_guesses(traces.rounds_of("no-badges", settings))
    assert (confirmed.badges.per, questions_in(*verdicts("no-badges", confirmed))) == ("none", set())


def test_two_wrong_badges_are_each_named_rightly():
    watched = watch("wrong-badge", TWO_WINS, detected("right"))
    amounts = {one.win.symbol: float(one.win.amount) for one in watched.expected.boards[0].wins}
    messages = [finding.message for finding in judge(watched).findings]
    for symbol, amount in amounts.items():
        assert f"The badge of {symbol} shows ${2 * amount:.2f}, but the win pays ${amount:.2f}." in messages


def test_at_a_bet_of_a_cent_a_win_must_be_exact():
    assert rules_in(*verdicts("cent", detected("right"))) == set()
    assert rules_in(*verdicts("cent-inexact", detected("right"))) == {"inexact-win"}


def test_the_beats_are_measured_to_a_frame_or_two():
    lengths = {}
    for beat in measured_beats(watch("right", CHAIN, detected("right"))):
        lengths.setdefault(beat.lane, []).append(beat.length)
    assert lengths["land"] == pytest.approx([0.3], abs=0.11)
    assert lengths["highlight"] == pytest.approx([0.8, 0.8], abs=0.11)
    assert lengths["fall"] == pytest.approx([0.3, 0.3], abs=0.11)
    count_ups = [
        one for one in measured_beats(watch("right", BONUS, detected("right"))) if one.lane == "count_up"
    ]
    assert count_ups[-1].length == pytest.approx(1, abs=0.11)


def test_a_beat_is_wrong_only_beyond_the_tolerance():
    def wrong_lanes(tolerance):
        watched = watch("right", WIN, detected("right").stating(["timing", "tolerance"], tolerance))
        stated = theme_beats(watched, Timeline(watched.expected.round, load_theme(None)))
        return {finding.topic for finding in judge_timing(watched, measured_beats(watched), stated).findings}

    assert "land" in wrong_lanes(0.2) and "highlight" not in wrong_lanes(0.2)
    assert wrong_lanes(3) == set()


def test_settings_survive_their_file_and_keep_its_comments(tmp_path):
    path = tmp_path / "game.yaml"
    save_settings(path, detected("right"))
    path.write_text(f"# Ours.\n{path.read_text(encoding='utf-8')}", encoding="utf-8")
    changed = detected("right").stating(["badges", "at"], "centre")
    save_settings(path, changed)
    assert load_settings(path, ()).written() == changed.written()
    assert path.read_text(encoding="utf-8").startswith("# Ours.")


def test_settings_with_only_places_get_the_rest_from_detection(write):
    meter = {
        "is": "ignored",
        "at": detected("right").written()["sizes"][SIZE]["meters"][0]["at"],
        "style": "body .balance",
    }
    board = detected("right").written()["sizes"][SIZE]["board"]
    keys = {
        "format": 1,
        "symbols": {"H1": ["symbols/H1.svg"]},
        "sizes": {SIZE: {"board": board, "meters": [meter]}},
    }
    settings = load_settings(write("old.yaml", keys), ())
    rounds = traces.Judge(traces.Run("", ""), settings).detect(traces.rounds_of("right", settings))
    assert questions_in(*map(judge, rounds)) == {"No text was found to show the balance."}


def answer(watched, frame, title, words):
    thing = next(
        one for one in reversed(corrections.things_in(watched, frame)) if one.title.startswith(title)
    )
    return corrections.answers_for(watched, frame, thing)[words]


def test_clicks_state_what_detection_left_out(tmp_path):
    run = traces.saved_run("right", tmp_path / "run")
    settings = Settings.model_validate(run.settings)
    watched = watch("right", WIN, settings)
    settings = answer(watched, 18, "'$1.00'", "Nothing to check")
    assert list(judged_again(run, tmp_path / "run", source_of("right"), settings).unconfirmed()) == ["bet"]
    settings = answer(watched.under(settings), 18, "'$1.00'", "The bet")
    winner = next(one for one in corrections.things_in(watched, 18) if one.is_lit)
    marks = corrections.answers_for(watched.under(settings), 18, winner)
    settings = next(answered for words, answered in marks.items() if words.startswith("Winners have shape"))
    settings = corrections.with_board(settings, SIZE, watched.page.board)
    again = judged_again(run, tmp_path / "run", source_of("right"), settings)
    assert (again.findings, again.unchecked, again.checked) == ([], [], run.checked)


def test_an_accepted_finding_passes_and_is_listed_until_it_has_gone(tmp_path):
    broken = traces.saved_run("wrong-balance", tmp_path / "broken")
    finding = broken.findings[0]

    def judged(run, name, in_every_round):
        settings = corrections.accepting(detected("right"), finding, "Known", in_every_round)
        return judged_again(run, tmp_path / name, source_of("right"), settings)

    assert {one.round for one in judged(broken, "broken", False).findings} == {*traces.BASE_ROUNDS} - {
        finding.round
    }
    everywhere = judged(broken, "broken", True)
    assert everywhere.verdict(strict=True) is Verdict.PASSED
    assert "Reason: Known. Found 8 times." in html_report(everywhere, "Lanterns")
    mended = judged(traces.saved_run("right", tmp_path / "mended"), "mended", True)
    assert accepted_in_words(mended.accepted[0]).endswith("It no longer occurs in these rounds.")


def test_checking_less_than_the_baseline_fails(tmp_path):
    good = traces.saved_run("right", tmp_path / "good")
    bare = traces.saved_run("no-badges", tmp_path / "bare")
    assert bare.findings == [] and list(baseline.checked_less(good, good)) == []
    assert [(one.topic, one.severity) for one in baseline.checked_less(bare, good)] == [("badges", "error")]
    same_rounds = [replace(played, checked=None) for played in bare.rounds]
    with_only_totals = replace(bare, rounds=same_rounds, checked=bare.checked | {"badges": 9})
    assert [one.topic for one in baseline.checked_less(bare, with_only_totals)] == ["badges"]


def test_a_baseline_of_the_first_release_opens_whole():
    run = load_run(DATA / "released-baseline-1")
    assert [played.round for played in run.rounds] == [0, 3, 7]
    assert run.checked["cells"] == 60 and run.learnt[0].meters


def test_the_report_opens_with_what_was_not_checked_and_labels_its_commands(tmp_path):
    page = html_report(traces.saved_run("dead-win-meter", tmp_path / "run"), "Lanterns")
    assert page.index("Not checked") < page.index("Findings") < page.index("<svg")
    assert "See it in the real game" in page and " serve " in page and "Step through it in slotviz" in page


def test_a_saved_run_cannot_name_a_file_outside_its_folder(tmp_path):
    traces.saved_run("no-badges", tmp_path / "run")
    file = tmp_path / "run" / "run.json"
    file.write_text(file.read_text(encoding="utf-8").replace(f"{LOSS:016x}", "../mine"), encoding="utf-8")
    assert len(load_run(file).traces) == len(traces.BASE_ROUNDS) - 1


def test_the_game_tab_corrects_the_settings_and_judges_again(start, tmp_path):
    traces.saved_run("no-badges", tmp_path / "run")
    user = start(source_of("right").spec.name, "--run", tmp_path / "run")
    setup = user.game_tab.setup

    def click_and_wait(words):
        user.click_on(words)
        user.wait_for(lambda: not setup.job)

    user.click_on("question")
    click_and_wait("One a win")
    user.click_on("'$1.00'")
    click_and_wait("Nothing to check")
    assert list(user.game_tab.test.run.unconfirmed()) == ["bet"]
    click_and_wait("Undo")
    click_and_wait("Undo")
    click_and_wait("Confirm and save")
    assert user.game_tab.test.run.complete
    assert load_settings(tmp_path / "lanterns.test.yaml", ()).badges.per == "none"


@pytest.mark.slow
def test_the_game_tab_asks_what_a_studios_event_does_and_then_judges_again(start, write, tmp_path):
    """The books are those of the example's rounds, with their tumbles under a name that is left unknown."""
    source = source_of("right")
    books = [served(source, Address(round=number)) for number in traces.BUILDS["right"][1]]
    lines = [
        json.dumps(
            {"id": book.round.id, "payoutMultiplier": int(100 * book.round.payout), "events": book.events}
        )
        for book in books
    ]
    path = write("lanterns.jsonl", "\n".join(lines).replace("tumbleBoard", "cascade"))
    own_books = open_source(SourceSpec(str(path), infer=False))
    traces.saved_run("right", tmp_path / "run", own_books)
    user = start(path, "--no-infer", "--run", tmp_path / "run")
    tab = user.game_tab
    assert "boards" in tab.test.run.unconfirmed()
    user.click_on("question")
    user.click_on("Say what cascade does")
    user.wait_for(lambda: not user.app.teacher.study.running and user.app.teacher.standings)
    user.click_on("Confirm")
    user.wait_for(lambda: not tab.test.run.unconfirmed())
    assert user.app.inspector.tab == "Game" and tab.test.run.findings == []
    assert not (tmp_path / "lanterns.test.yaml").exists()


def test_the_game_tab_accepts_a_finding_only_with_a_reason(start, tmp_path):
    traces.saved_run("wrong-balance", tmp_path / "run")
    user = start(source_of("right").spec.name, "--run", tmp_path / "run")
    user.click_on("wrong-balance")
    user.click_on("In every round")
    assert user.game_tab.setup.job is None
    user.click(user.find(lambda region: region.field and "reason" in region.field.hint)[0].center)
    user.press(*"known")
    user.click_on("In every round")
    user.wait_for(lambda: not user.game_tab.setup.job)
    assert user.game_tab.test.run.findings == []
    assert load_settings(tmp_path / "lanterns.test.yaml", ()).accepted[0].reason == "known"


@pytest.mark.parametrize(
    ("essentials", "skipped", "plain", "strict"),
    [
        ((), [], "passed", "unchecked"),
        ((), ["unverifiable"], "passed", "passed"),
        (("win",), [], "unchecked", "unchecked"),
        (("win",), ["bet"], "unchecked", "unchecked"),
        (("win",), ["win"], "passed", "passed"),
        (("boards",), ["wrong-symbol"], "passed", "passed"),
        (("boards",), ["step-missing"], "unchecked", "unchecked"),
    ],
)
def test_an_unchecked_part_keeps_a_run_from_passing_unless_it_is_waived(essentials, skipped, plain, strict):
    run = traces.Run("", "", unchecked=[PageUnchecked("Not read.", essentials=essentials)], skipped=skipped)
    assert (run.verdict(strict=False), run.verdict(strict=True)) == (plain, strict)


@pytest.mark.parametrize(
    ("stated", "came_in", "is_a_fault"),
    [
        (None, "round", False),
        ({}, "board", True),
        ({"amounts": "round"}, "board", True),
        ({"board": "board"}, "board", False),
        ({"board": "board"}, "spin", True),
        ({"board": "spin"}, "spin", False),
        ({"board": "spin"}, "round", True),
    ],
)
def test_a_studios_own_event_excuses_only_what_it_may_change(stated, came_in, is_a_fault):
    settings = detected("right") if stated is None else detected("right").stating(["events", "zap"], stated)
    watched = watch("wrong-symbol", WIN, settings)
    for board in watched.expected.boards:
        board.doubts.add(DoubtfulEvent("zap", came_in))
    judged = judge(watched)
    is_asked = any(unchecked.events == ("zap",) for unchecked in judged.unchecked)
    assert ("wrong-symbol" in rules_in(judged), is_asked) == (is_a_fault, not is_a_fault)


@pytest.mark.parametrize(("across", "down"), [(3, 0), (0, 3), (0.6, 0.8)])
def test_a_badges_distance_is_measured_both_across_and_down(across, down):
    badge, *_ = sort_texts(watch("right", WIN, detected("right"))).badges
    cell = badge.board.cells[0, 0]._replace(width=40, height=60)
    badge.places = [cell._replace(x=cell.x + across * 40, y=cell.y - down * 60)]
    assert badge.cells_from(cell) == pytest.approx(math.hypot(across, down))
