"""Checks that each win has its badge, with the right amount and in the stated place."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import combinations

from slotviz.amounts import by
from slotviz.frontend.check.badge_texts import BadgeText, anchor_of, wins_to_badge
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.judge.winners import lit_frame
from slotviz.frontend.check.texts import TextReading
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import ExpectedWin, win_multipliers

_MAKING_WAY = 1.6  # cells by which a badge may stand aside for another

_CROWDED = 0.3  # the share of a badge that another may cover
_PLACES = {"overlay": "the book's overlay", "centre": "the centre of mass", "winners": "its winning cells"}


def judge_badges(watched: Watched, all_badges: list[BadgeText]) -> Judgement:
    judgement = Judgement()
    stated = watched.settings.badges
    winning = [board for board in watched.in_order if board.expected.winners]
    if winning and (question := _open_question(watched)):
        frame = lit_frame(watched, winning[0], [])
        step = winning[0].expected.wins[0].step
        judgement.unchecked.append(PageUnchecked(question[0], step, question=question[1], frame=frame))
    if stated.per in ("win", "tumble") and watched.page.badge_fonts:
        for board in watched.in_order:
            if any(later.must_show for later in watched.stretch_at(board.start).boards[1:]):
                continue  # its badges may belong to a board that is reported as missing
            wins = wins_to_badge(board, stated.per)
            pairs = _paired(
                [badge for badge in all_badges if badge.board is board], wins, stated.at or "winners"
            )
            for badge, expected_win in pairs.items():
                if expected_win is None:
                    message = f"A badge shows {badge.readings[-1].text}, on a board that wins nothing."
                    judgement.findings.append(
                        _finding("false-win", message, badge, None, "no win", badge.readings[-1])
                    )
                else:
                    judgement.findings += _wrong_figures(badge, expected_win)
                    judgement.findings += _misplaced(
                        badge, expected_win, list(pairs), stated.at or "anywhere"
                    )
            judgement.findings += _crowded(pairs)
            for due_win in wins:
                if any(paired is due_win for paired in pairs.values()):
                    judgement.checked["badges"] += 1
                elif (
                    board in watched.finished_boards and due_win.win.kind != "scatter"
                ):  # which pays with its bonus
                    judgement.findings.append(_no_badge(watched, board, due_win))
    return judgement


def _open_question(watched: Watched) -> tuple[str, str] | None:
    stated = watched.settings.badges
    if stated.per == "none":
        return None
    if not watched.page.badge_fonts:
        return (
            "No badge was found that says what a win pays.",
            "Should there be one? If so, which text is it?",
        )
    if not stated.per:
        return (
            "Only some wins have a badge.",
            "Should there be one for each win, one for each tumble, or none?",
        )
    return None if stated.at else ("The badges follow no known place.", "Where should they stand?")


def _paired(
    badges: list[BadgeText], wins: list[ExpectedWin], where: str
) -> dict[BadgeText, ExpectedWin | None]:
    """Returns each badge's win. A game may show a win again and again, so several may have the same one."""

    @cache
    def misfit(badge: BadgeText, number: int) -> tuple[int, float]:
        win = wins[number].win
        # A wrong amount may happen to be another win's, so the place counts for more.
        faults = (not badge.pays(win)) + 2 * (not badge.is_at(win, where))
        return faults, badge.cells_from(anchor_of(badge.board, win, where))

    owners: dict[BadgeText, int] = {}  # by badge, the number of its win

    def find_a_badge(number: int, most_faults: int, tried: set[BadgeText]) -> bool:
        """Gives a win a badge. It may take another win's, if that win can have another which fits it as well."""
        for badge in sorted(badges, key=lambda badge: misfit(badge, number)):
            if badge in tried or misfit(badge, number)[0] > most_faults:
                continue
            tried.add(badge)
            rival = owners.get(badge)
            if rival is None or find_a_badge(rival, misfit(badge, rival)[0], tried):
                owners[badge] = number
                return True
        return False

    for most_faults in range(4):
        for number in range(len(wins)):
            if number not in owners.values():
                find_a_badge(number, most_faults, set())
    if wins:
        for badge in badges:
            owners.setdefault(badge, min(range(len(wins)), key=partial(misfit, badge)))
    return {badge: wins[owners[badge]] if wins else None for badge in badges}


def _wrong_figures(badge: BadgeText, due_win: ExpectedWin) -> Iterator[PageFinding]:
    """Yields at most one finding."""
    win = due_win.win
    money = badge.watched.money
    amount = win.amount * badge.watched.take.bet
    due = money.write(amount)
    amounts = badge.amounts_of(win)
    others = [*win_multipliers(win), win.count, len(win.positions), win.ways or 0, win.line or 0]
    for reading in badge.readings:
        shows = f"The badge of {win.symbol} shows {reading.text}, but"
        has_money = any(numeral.looks_like_money for numeral in reading.numerals)
        for numeral in reading.numerals:
            is_right = any(badge.shows(numeral, value) for value in amounts)
            if not numeral.looks_like_money and (len(reading.numerals) > 1 or numeral.has_times):
                is_right = any(numeral.is_(value) for value in others) or (is_right and not has_money)
            if money.is_foreign(numeral):
                yield _finding(
                    "wrong-amount", f"{shows} the game is in {money.currency}.", badge, due_win, due, reading
                )
            elif is_right:
                continue
            elif numeral.has_times and len(reading.numerals) > 1:
                factor = by(Fraction(win.amount) / (win.base or 1))
                yield _finding(
                    "wrong-multiplier",
                    f"{shows} its multiplier is {factor}.",
                    badge,
                    due_win,
                    factor,
                    reading,
                )
            else:
                yield _finding("wrong-amount", f"{shows} the win pays {due}.", badge, due_win, due, reading)
            return
    last = badge.readings[-1]
    is_a_sum = len(last.numerals) > 1 and any(numeral.has_times for numeral in last.numerals)
    final = [numeral for numeral in last.numerals if badge.shows(numeral, win.amount)]
    may_end_early = badge.watched.settings.badges.cell_multipliers == "left out" and badge.ends_on(
        win.base * win.chain
    )
    if not (is_a_sum or final or may_end_early or badge.watched.expected.round.cap):
        message = (
            f"The badge of {win.symbol} ends on {last.text}, but with its multiplier the win pays {due}."
        )
        yield _finding("wrong-amount", message, badge, due_win, due, last)
    elif final and not is_a_sum and not any(each.has_times or money.is_exact(each, amount) for each in final):
        message = f"The badge of {win.symbol} shows {last.text}, but the win is exactly {due}."
        yield _finding("inexact-win", message, badge, due_win, due, last)


def _misplaced(
    badge: BadgeText, due_win: ExpectedWin, badges: list[BadgeText], where: str
) -> Iterator[PageFinding]:
    if badge.is_at(due_win.win, where):
        return
    has_overlay = where == "overlay" and due_win.win.overlay is not None
    anchor = anchor_of(badge.board, due_win.win, where)
    distance = badge.cells_from(anchor)
    moved_home = badge.places[0]._replace(x=anchor.x, y=anchor.y)
    others = (other for other in badges if other is not badge and other.is_with(badge))
    if (
        not has_overlay
        and distance <= _MAKING_WAY
        and any(other.places[0].shared_area(moved_home) for other in others)
    ):
        return
    place = _PLACES["centre" if where == "overlay" and not has_overlay else where]
    message = f"The badge of {due_win.win.symbol} is {distance:.1f} cells from {place}."
    finding = _finding("badge-misplaced", message, badge, due_win, f"at {place}", badge.readings[0])
    finding.shown = f"{distance:.1f} cells away"
    finding.frame = min(badge.appearance.start + 2, badge.appearance.end - 1)
    finding.marks = (
        badge.appearance.box_at(finding.frame),
        badge.board.reader.on_page(anchor, finding.frame),
    )
    yield finding


def _crowded(pairs: dict[BadgeText, ExpectedWin | None]) -> list[PageFinding]:
    for badge, other in combinations(pairs, 2):
        box = badge.places[0]
        overlap = box.shared_area(other.places[0]) / min(box.area, other.places[0].area)
        if pairs[badge] is not pairs[other] and badge.is_with(other) and overlap >= _CROWDED:
            message = f"The badges {badge.readings[0].text} and {other.readings[0].text} lie on each other."
            finding = _finding("text-overlap", message, badge, pairs[badge], "apart", badge.readings[0])
            finding.severity = "warning"
            return [finding]
    return []


def _no_badge(watched: Watched, board: SeenBoard, due_win: ExpectedWin) -> PageFinding:
    message = f"The win of {due_win.win.symbol} has no badge."
    due = watched.money.write(due_win.win.amount * watched.take.bet)
    frame = lit_frame(watched, board, [])
    return PageFinding(
        "win-missing",
        message,
        "error",
        due,
        "nothing",
        due_win.step,
        due_win.win.positions,
        "a badge",
        frame=frame,
    )


def _finding(
    rule: str,
    message: str,
    badge: BadgeText,
    due_win: ExpectedWin | None,
    expected: str,
    reading: TextReading,
) -> PageFinding:
    return PageFinding(
        rule,
        message,
        expected=expected,
        shown=reading.text,
        step=due_win.step if due_win else badge.board.expected.step,
        cells=tuple(sorted(set(due_win.win.positions))) if due_win else (),
        topic="a badge",
        frame=reading.middle,
        marks=(badge.appearance.box_at(reading.middle),),
    )
