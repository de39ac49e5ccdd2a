"""Judging one round. The verdict follows from the round, its trace and the settings, and from nothing else."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from slotviz.frontend.browser.trace import UNREAD_CANVAS, Box
from slotviz.frontend.check.badge_texts import BadgeText, badges_among
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.judge.badges import judge_badges
from slotviz.frontend.check.judge.balance import judge_balance
from slotviz.frontend.check.judge.boards import judge_boards
from slotviz.frontend.check.judge.counter import judge_counter
from slotviz.frontend.check.judge.doubts import without_guesses
from slotviz.frontend.check.judge.legibility import judge_legibility
from slotviz.frontend.check.judge.symbols import judge_symbols
from slotviz.frontend.check.judge.totals import RoundMeter, judge_totals
from slotviz.frontend.check.judge.values import is_a_symbol, is_a_value, judge_values
from slotviz.frontend.check.judge.winners import judge_winners
from slotviz.frontend.check.meters import Readouts, meters_under, read_meters
from slotviz.frontend.check.settings import Role
from slotviz.frontend.check.texts import Appearance
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.serve.wallet import NO_ACTIVE_ROUND
from slotviz.game.board import Position

_TOPIC_LENGTH = 100  # letters of a logged error that tell its kind. What follows is usually its data.


class SortedTexts(NamedTuple):
    values: list[Appearance]
    badges: list[BadgeText]
    readouts: Readouts


def sort_texts(watched: Watched) -> SortedTexts:
    """Sorts the page's texts into values, badges and meters.

    A text that fits a badge and stands on a meter counts as both.
    """
    meters = watched.page.meters
    values = [text for text in watched.texts if is_a_value(watched, text)]
    others = [text for text in watched.texts if not (is_a_value(watched, text) or is_a_symbol(watched, text))]
    badges = badges_among(watched, others)
    only_badges = {
        id(badge.appearance) for badge in badges if not meters_under(watched, badge.appearance, meters)
    }
    readouts = read_meters(watched, (text for text in others if id(text) not in only_badges), meters)
    return SortedTexts(values, badges, readouts)


def judge(watched: Watched) -> Judgement:
    judgement = without_guesses(watched, every_check(watched))
    judgement.findings.sort(key=lambda finding: finding.step or 0)
    for finding in judgement.findings:
        frame = finding.frame or 0
        board = watched.stretch_at(frame).seen or next(iter(watched.seen), None)
        finding.board = watched.reader.on_page(board.box, frame) if board else None
        finding.marks = finding.marks or _places_of(watched, finding.cells, frame)
    judgement.unchecked = [
        replace(
            unchecked, marks=unchecked.marks or _places_of(watched, unchecked.cells, unchecked.frame or 0)
        )
        for unchecked in judgement.unchecked
    ]
    return judgement


def every_check(watched: Watched) -> Judgement:
    """Returns all that differs from the round, even where an event of unknown meaning could explain it."""
    width, height = watched.take.size
    screen = Box(width / 2, height / 2, width, height)
    texts = sort_texts(watched)
    judgement = judge_boards(watched, screen)
    if not any(finding.rule == "other-round" for finding in judgement.findings):
        judgement.add(judge_symbols(watched))
        judgement.add(judge_values(watched, texts.values))
        judgement.add(judge_winners(watched))
        judgement.add(judge_badges(watched, texts.badges))
        judgement.add(judge_totals(watched, texts.readouts))
        judgement.add(judge_counter(watched, texts.readouts))
        judgement.unchecked += _unknown_texts(watched, texts.readouts)
    judgement.add(judge_balance(watched, texts.readouts))
    judgement.add(judge_legibility(watched, screen))
    judgement.findings += _troubles(watched)
    if UNREAD_CANVAS in watched.take.unread:
        judgement.unchecked.append(
            PageUnchecked("The page has a canvas that cannot be read, such as one of three.js.")
        )
    return judgement


def _places_of(watched: Watched, cells: tuple[Position, ...], frame: int) -> tuple[Box, ...]:
    board = watched.stretch_at(frame).seen
    places = board.cells if board else {}
    return tuple(watched.reader.on_page(places[at], frame) for at in cells if at in places)


def _unknown_texts(watched: Watched, readouts: Readouts) -> Iterator[PageUnchecked]:
    """Yields a question for each sort of text. One that only repeats a true amount, as a flash does, is left out."""
    asked = set()
    for meter in readouts:
        if meter.role is not Role.UNKNOWN:
            continue
        amounts = RoundMeter(watched, meter, Role.WIN, readouts)
        is_money = meter.form == "money"
        new = (
            other
            for other in readouts[meter]
            if other.is_new and other.reading.settled and other.numeral.value
        )
        shown = next((shown for shown in new if not (is_money and amounts.is_true(shown))), None)
        if shown and meter.style not in asked and (is_money or watched.settings.other_numbers != "ignored"):
            asked.add(meter.style)
            called = f"labelled '{meter.label}'" if meter.label else f"in the style '{meter.style}'"
            yield PageUnchecked(
                f"A text {called} shows {'an amount that the round does not have' if is_money else 'a number'}.",
                watched.stretch_at(shown.reading.start).step,
                essentials=("win",) if is_money else (),  # it may be a win that is wrong
                question="What does it stand for?",
                frame=shown.reading.middle,
                marks=(shown.reading.box,),
            )


def _troubles(watched: Watched) -> Iterator[PageFinding]:
    """Yields what went wrong in the page, or between it and the server."""
    take = watched.take
    last_frame = max(0, watched.trace.frames - 1)
    for error in take.errors:
        frame = min(error.frame, last_frame)
        yield replace(page_error(error.text, error.thrown), step=watched.stretch_at(frame).step, frame=frame)
    for refusal in take.refusals:
        finding = PageFinding("bad-request", refusal, shown=refusal, step=0, topic=refusal)
        if NO_ACTIVE_ROUND in refusal and not watched.expected.round.payout:
            # Stake's docs say that a losing round need not be ended, but not that its server refuses the request.
            finding.severity = "warning"
        yield finding
    if take.failure:
        step = watched.stretches[-1].step
        topic = re.sub(r"\d+", "#", take.failure)
        yield PageFinding("round-never-ends", take.failure, step=step, topic=topic, frame=last_frame)


def page_error(text: str, thrown: bool) -> PageFinding:
    text = re.sub(r"https?://localhost:\d+", "", text)[:400]
    if thrown:
        return PageFinding("page-error", f"The page threw {text}", shown=text, topic=text)
    topic = re.sub(r"\d+", "#", text[:_TOPIC_LENGTH])
    return PageFinding("page-error", f"The page logged: {text}", "warning", shown=text, topic=topic)
