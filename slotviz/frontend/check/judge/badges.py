"""Badges: the texts on the board that say what a win pays."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, cached_property, partial
from itertools import combinations, pairwise

import numpy as np

from slotviz.amounts import Number, by
from slotviz.books.sdk.win_events import overlays_of
from slotviz.frontend.browser.trace import Box, around
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.judge.winners import lit_frame
from slotviz.frontend.check.meters import meters_under
from slotviz.frontend.check.texts import Appearance, Numeral, TextReading
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import ExpectedWin, Quantity, win_multipliers
from slotviz.game.board import centre_of
from slotviz.rounds.events import Win

# In cells.
_NEAR_A_CELL = 0.7  # a badge that is one cell out must not pass
_NEAR_THE_CENTRE = 1.0  # a game may round the centre of mass to a cell, or to the nearest winner
_MAKING_WAY = 1.6  # how far a badge may stand aside for another

_FIRST_SECONDS = 0.15  # of a badge's life, in which it grows to its size
_EARLY_SECONDS = 0.25  # that a badge may come before its board is quite at rest
_CROWDED = 0.3  # the share of a badge that another may cover
_PLACES = {"overlay": "the book's overlay", "centre": "the centre of mass", "winners": "its winning cells"}


@dataclass(eq=False)
class BadgeText:
    """A text with a number that comes while a board is on show."""

    watched: Watched
    appearance: Appearance
    board: SeenBoard

    @cached_property
    def readings(self) -> list[TextReading]:
        """A badge may be gone before it can be said to have settled, so its last string counts too."""
        numbered = [reading for reading in self.appearance.readings if reading.numerals]
        return [reading for reading in numbered if reading.settled or reading is numbered[-1]]

    @cached_property
    def places(self) -> list[Box]:
        """Where it starts, and where it comes to rest if it does."""
        text = self.appearance
        grown = text.box_at(text.start + self.watched.trace.frames_in(_FIRST_SECONDS) - 1)
        first = text.path[0][1]._replace(width=grown.width, height=grown.height)
        stays = pairwise([*text.path, (text.end, first)])
        rests = [
            (start, box) for (start, box), (end, _) in stays if end - start >= (text.end - text.start) / 2
        ]
        return [self.board.reader.on_board(box, frame) for frame, box in [(text.start, first), *rests]]

    def cells_from(self, cell: Box) -> float:
        return min(
            math.hypot((box.x - cell.x) / cell.width, (box.y - cell.y) / cell.height) for box in self.places
        )

    def is_at(self, win: Win, where: str) -> bool:
        """`where` is a value of the settings' `badges.at`."""
        board = self.board
        if where == "anywhere" or not win.positions:
            return True
        if where == "overlay" and win.overlay in board.cells:
            return self.cells_from(board.cells[win.overlay]) <= _NEAR_A_CELL
        if where == "winners" and win.kind == "lines" and self._is_along(win):
            return True
        # Our own games' rounds are served with an overlay, which makes way for an earlier win's.
        wins = [expected_win.win for expected_win in board.expected.wins]
        served = dict(zip(wins, overlays_of(wins, board.expected.board), strict=True)).get(win)
        allowed = {"overlay": [served], "centre": [], "winners": [served, *win.positions]}[where]
        is_on_one = any(
            self.cells_from(board.cells[at]) <= _NEAR_A_CELL for at in allowed if at in board.cells
        )
        return is_on_one or self.cells_from(anchor_of(board, win, "centre")) <= _NEAR_THE_CENTRE

    def _is_along(self, win: Win) -> bool:
        cells = [self.board.cells[at] for at in win.positions if at in self.board.cells]
        return bool(cells) and any(around(cells).holds(place.x, place.y) for place in self.places)

    def shows(self, numeral: Numeral, amount: Number) -> bool:
        if numeral.has_times:
            return numeral.is_(amount)
        return self.watched.money.is_shown(numeral, amount * self.watched.take.bet)

    def amounts_of(self, win: Win) -> list[Number]:
        """Returns what it may show on its way to the win, in bets."""
        capped = min(win.amount, self.watched.expected.round.cap or win.amount)
        return [win.amount, capped, win.base, win.base * win.chain, Fraction(win.amount) / (win.chain or 1)]

    def pays(self, win: Win) -> bool:
        numerals = (numeral for reading in self.readings for numeral in reading.numerals)
        return any(self.shows(numeral, amount) for numeral in numerals for amount in self.amounts_of(win))

    def ends_on(self, amount: Number) -> bool:
        return any(self.shows(numeral, amount) for numeral in self.readings[-1].numerals)

    def shows_a_total(self) -> bool:
        totals = (
            figure
            for figure in self.board.expected.figures
            if figure.duty and figure.quantity is Quantity.AMOUNT
        )
        return any(
            self.shows(numeral, total.value) for total in totals for numeral in self.readings[-1].numerals
        )

    def is_with(self, other: "BadgeText") -> bool:
        return self.appearance.start < other.appearance.end and other.appearance.start < self.appearance.end


def anchor_of(board: SeenBoard, win: Win, where: str) -> Box:
    if where == "overlay" and win.overlay in board.cells:
        return board.cells[win.overlay]
    cells = [board.cells[at] for at in set(win.positions) if at in board.cells] or [board.box]
    reel, _ = centre_of(win.positions or [(0, 0)])
    return board.grid.cell((reel, 0), 1)._replace(
        y=float(np.mean([cell.y for cell in cells])), height=cells[0].height
    )


def wins_to_badge(board: SeenBoard, per: str | None) -> list[ExpectedWin]:
    """Where one badge stands for a whole tumble, the board's wins are joined into one."""
    if per != "tumble" or len(board.expected.wins) < 2:
        return board.expected.wins
    step, first = board.expected.wins[0]
    wins = [expected_win.win for expected_win in board.expected.wins]
    joined = first._replace(
        symbol="the tumble",
        positions=tuple(sorted(board.expected.winners)),
        amount=sum(win.amount for win in wins),
        base=sum(win.base for win in wins),
        factors=tuple(factor for win in wins for factor in win_multipliers(win)),
        overlay=None,
    )
    return [ExpectedWin(step, joined)]


def possible_badges(watched: Watched, texts: list[Appearance]) -> Iterator[BadgeText]:
    early = watched.trace.frames_in(_EARLY_SECONDS)
    for appearance in texts:
        board = watched.stretch_at(appearance.start + early).seen
        if board and appearance.start and any(reading.numerals for reading in appearance.readings):
            yield BadgeText(watched, appearance, board)


def badges_among(watched: Watched, texts: list[Appearance]) -> list[BadgeText]:
    """A banner may have the badges' font, and a larger win may have a larger badge."""
    fonts = {(font.style, font.size) for font in watched.page.badge_fonts or ()}
    stated = watched.settings.badges
    badges = []
    for badge in possible_badges(watched, texts) if stated.per != "none" else ():
        style, _ = badge.appearance.font
        if not any(style == font_style for font_style, _ in fonts):
            continue
        wins = [expected_win.win for expected_win in wins_to_badge(badge.board, stated.per)]
        signs = max((badge.pays(win) + badge.is_at(win, stated.at or "winners") for win in wins), default=0)
        if meters_under(watched, badge.appearance, watched.page.meters):
            signs_needed = 2
        elif badge.appearance.font in fonts:
            signs_needed = 0
        else:
            signs_needed = 2 if badge.shows_a_total() else 1
        if signs >= signs_needed:
            badges.append(badge)
    return badges


def judge_badges(watched: Watched, all_badges: list[BadgeText]) -> Judgement:
    judgement = Judgement()
    stated = watched.settings.badges
    winning = [board for board in watched.in_order if board.expected.winners]
    if winning and (question := _open_question(watched)):
        frame = lit_frame(watched, winning[0], [])
        step = winning[0].expected.wins[0].step
        judgement.unchecked.append(PageUnchecked(question[0], step, question=question[1], frame=frame))
    for board in watched.in_order if stated.per in ("win", "tumble") and watched.page.badge_fonts else ():
        if len(watched.stretch_at(board.start).boards) > 1:
            continue  # its badges may belong to the boards that were not seen
        wins = wins_to_badge(board, stated.per)
        pairs = _paired([badge for badge in all_badges if badge.board is board], wins, stated.at or "winners")
        for badge, expected_win in pairs.items():
            if expected_win is None:
                message = f"A badge shows {badge.readings[-1].text}, on a board that wins nothing."
                judgement.findings.append(
                    _finding("false-win", message, badge, None, "no win", badge.readings[-1])
                )
            else:
                judgement.findings += _wrong_figures(badge, expected_win)
                judgement.findings += _misplaced(badge, expected_win, list(pairs), stated.at or "anywhere")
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
        """It may take another win's badge, if that win can have another which fits it as well."""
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
    for badge in badges if wins else ():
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
