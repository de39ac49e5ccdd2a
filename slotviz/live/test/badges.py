"""Badges: the texts that come with each win, to say what it pays."""

from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number, by
from slotviz.books.sdk.win_events import overlays_of
from slotviz.game.board import centre_of
from slotviz.live.browser.trace import Box
from slotviz.live.test.expected import ExpectedWin, win_multipliers
from slotviz.live.test.findings import Judgement, PageFinding
from slotviz.live.test.money import Money
from slotviz.live.test.symbols import MAJORITY
from slotviz.live.test.texts import Appearance, Numeral, TextReading
from slotviz.live.test.tracking import SeenBoard
from slotviz.live.test.values import CellValues, Font
from slotviz.live.test.watched import Watched
from slotviz.rounds.events import Win

# In cells.
_NEAR_OVERLAY = 0.7  # a badge that is one cell out must not pass
_NEAR_CENTRE = 1.0  # a game may round the centre of mass to a cell, or to the nearest winner
_MAKING_WAY = 1.6  # how far a badge may stand aside for another
_SAME_PLACE = 0.5  # nearer than this is on the same cell

_FIRST_SECONDS = 0.15  # of a badge's life, after which it may have begun to rise
_EARLY_SECONDS = 0.25  # that a badge may come before its board is quite at rest
_CROWDED = 0.3  # the share of a badge that another may cover
_NEARLY_ALL = 0.85  # of the wins must have a badge, before one that has none is a fault


class SeenBadge(NamedTuple):
    appearance: Appearance
    board: SeenBoard
    box: Box  # where it starts

    @property
    def readings(self) -> list[TextReading]:
        """A badge may be gone before it can be said to have settled, so its last string counts too."""
        numbered = [reading for reading in self.appearance.readings if reading.numerals]
        return [reading for reading in numbered if reading.settled or reading is numbered[-1]]


@dataclass
class BadgeHabits:
    fonts: set[Font] = field(default_factory=set)
    meter_places: list[tuple[Font, Box]] = field(default_factory=list)  # a meter may have a badge's font
    follow_anchors: bool = False
    on_every_win: set[str] = field(default_factory=set)  # the kinds of win

    def is_on_a_meter(self, badge: SeenBadge) -> bool:
        return any(
            font == badge.appearance.font and _same_place(box, badge.box) for font, box in self.meter_places
        )


def _same_place(one: Box, other: Box) -> bool:
    return abs(one.y - other.y) < one.height / 2 and abs(one.x - other.x) < max(one.width, other.width) / 2


def _candidates(watched: Watched, values: CellValues) -> list[SeenBadge]:
    """Every text with a number that comes while some board is on show."""
    found = []
    early = watched.trace.frames_in(_EARLY_SECONDS)
    for appearance in watched.texts:
        board = watched.stretch_at(appearance.start + early).seen
        if values.is_a_value(appearance, watched):
            continue
        if board and appearance.start and any(reading.numerals for reading in appearance.readings):
            first_frames = min(watched.trace.frames_in(_FIRST_SECONDS), appearance.end - appearance.start) - 1
            start = appearance.path[0][1]
            grown = appearance.box_at(appearance.start + first_frames)
            found.append(SeenBadge(appearance, board, start._replace(width=grown.width, height=grown.height)))
    return found


def _anchor(board: SeenBoard, win: Win) -> Box:
    if win.overlay in board.cells:
        return board.cells[win.overlay]
    cells = [board.cells[at] for at in set(win.positions) if at in board.cells] or [board.box]
    reel, _ = centre_of(win.positions or [(0, 0)])
    return board.grid.cell((reel, 0), 1)._replace(
        y=float(np.mean([cell.y for cell in cells])), height=cells[0].height
    )


def _cells_apart(box: Box, cell: Box) -> float:
    return float(np.hypot((box.x - cell.x) / cell.width, (box.y - cell.y) / cell.height))


def _distance(badge: SeenBadge, win: Win) -> float:
    """From its anchor, where the badge starts or where it comes to rest."""
    anchor = _anchor(badge.board, win)
    distances = [_cells_apart(badge.box, anchor)]
    path = [*badge.appearance.path, (badge.appearance.end, badge.box)]
    half_life = (badge.appearance.end - badge.appearance.start) / 2
    for (start, box), (end, _) in pairwise(path):
        if end - start >= half_life:
            distances.append(_cells_apart(box, anchor))
    return min(distances)


def _is_in_place(badge: SeenBadge, win: Win) -> bool:
    if win.overlay:
        return _distance(badge, win) <= _NEAR_OVERLAY
    if _distance(badge, win) <= _NEAR_CENTRE:
        return True
    # Our own games' rounds are served with an overlay, which makes way for an earlier win's.
    wins = [one.win for one in badge.board.expected.wins]
    served = dict(zip(wins, overlays_of(wins, badge.board.expected.board), strict=True))
    return _distance(badge, win._replace(overlay=served.get(win))) <= _SAME_PLACE


def _amounts(win: Win, watched: Watched) -> list[Number]:
    """In bets: what a badge may show on its way to the win."""
    amounts = [win.amount, win.base, win.base * win.chain]
    if win.chain:
        amounts.append(Fraction(win.amount) / win.chain)
    if cap := watched.expected.round.cap:
        amounts.append(min(win.amount, cap))
    return amounts


def _is_amount(numeral: Numeral, amounts: list[Number], watched: Watched, money: Money) -> bool:
    if numeral.has_times:
        return any(numeral.is_(amount) for amount in amounts)
    return any(money.is_shown(numeral, amount * watched.take.bet) for amount in amounts)


def _pays(badge: SeenBadge, win: Win, watched: Watched, money: Money) -> bool:
    numerals = (numeral for reading in badge.readings for numeral in reading.numerals)
    return any(_is_amount(numeral, _amounts(win, watched), watched, money) for numeral in numerals)


def _meter_places(seen: list[tuple[Watched, SeenBadge]]) -> list[tuple[Font, Box]]:
    """Places where a text comes again and again, wherever the wins are."""
    places: list[list[tuple[Watched, SeenBadge]]] = []
    for watched, badge in seen:
        for place in places:
            _, first = place[0]
            if first.appearance.font == badge.appearance.font and _same_place(first.box, badge.box):
                place.append((watched, badge))
                break
        else:
            places.append([(watched, badge)])
    meters = []
    for place in places:
        _, first = place[0]
        goes_by_wins = np.mean([_is_at_some_win(badge) for _, badge in place]) >= 0.5
        is_in_several_rounds = len({id(watched) for watched, _ in place}) > 1
        if is_in_several_rounds and not goes_by_wins and not _is_on_an_outer_cell(first):
            meters.append((first.appearance.font, first.box))
    return meters


def _is_at_some_win(badge: SeenBadge) -> bool:
    return any(_is_in_place(badge, one.win) for one in badge.board.expected.wins)


def _is_on_an_outer_cell(badge: SeenBadge) -> bool:
    """No meter would stand there, though one may stand in the middle of the board."""
    board = badge.board
    is_off_middle = abs(badge.box.x - board.box.x) > _SAME_PLACE * board.grid.across
    return is_off_middle and any(_cells_apart(badge.box, cell) < _SAME_PLACE for cell in board.cells.values())


def learn_badges(rounds: list[Watched], money: Money, values: CellValues) -> BadgeHabits:
    seen = [(watched, badge) for watched in rounds for badge in _candidates(watched, values)]
    habits = BadgeHabits(meter_places=_meter_places(seen))
    by_font: dict[Font, list[tuple[Watched, SeenBadge]]] = defaultdict(list)
    for watched, badge in seen:
        if not habits.is_on_a_meter(badge):
            by_font[badge.appearance.font].append((watched, badge))
    habits.fonts = {font for font, some in by_font.items() if _are_badges(some, money)}
    # A larger win may have a larger badge, and there may be too few of those to tell by.
    styles = {style for style, _ in habits.fonts}
    for font, some in by_font.items():
        near = [_is_at_some_win(badge) for _, badge in some]
        if font[0] in styles and np.mean(near) >= MAJORITY and _look_like_amounts(some):
            habits.fonts.add(font)
    in_place: list[bool] = []
    has_badge: dict[str, list[bool]] = defaultdict(list)
    for watched in rounds:
        for board, badges in _by_board(watched, badges_in(watched, habits, values)):
            pairs = _paired(badges, board, watched, money)
            in_place += [_is_in_place(badge, one.win) for badge, one in pairs if one]
            for one in board.expected.wins:
                has_badge[one.win.kind].append(any(paired is one for _, paired in pairs))
    habits.follow_anchors = bool(in_place) and bool(np.mean(in_place) >= 0.5)
    habits.on_every_win = {
        kind for kind, has in has_badge.items() if sum(has) > 2 and np.mean(has) >= _NEARLY_ALL
    }
    return habits


def _look_like_amounts(some: list[tuple[Watched, SeenBadge]]) -> bool:
    numerals = [badge.readings[-1].numerals for _, badge in some]
    return bool(
        np.mean([any(one.looks_like_money or one.has_times for one in each) for each in numerals]) >= MAJORITY
    )


def _are_badges(some: list[tuple[Watched, SeenBadge]], money: Money) -> bool:
    """They come with wins, lie on the board, and go by the wins in their amounts or in their places."""
    with_wins = [(watched, badge) for watched, badge in some if badge.board.expected.wins]
    if len(with_wins) < max(2, MAJORITY * len(some)):
        return False
    badges = [badge for _, badge in with_wins]
    pay = [
        any(_pays(badge, one.win, watched, money) for one in badge.board.expected.wins)
        for watched, badge in with_wins
    ]
    first = badges[0]
    if all(first.box.distance_to(badge.box) <= _SAME_PLACE * first.board.grid.across for badge in badges):
        return bool(
            _is_on_an_outer_cell(first) and np.mean(pay) >= MAJORITY and _look_like_amounts(with_wins)
        )
    on_board = [badge.box.shared_area(badge.board.box) > 0 for badge in badges]
    is_money = any(badge.readings[-1].numerals[0].looks_like_money for badge in badges)
    go_by_places = is_money and np.mean([_is_at_some_win(badge) for badge in badges]) >= MAJORITY
    return bool(np.mean(on_board) >= 0.5 and (np.mean(pay) >= 0.5 or go_by_places))


def badges_in(watched: Watched, habits: BadgeHabits, values: CellValues) -> list[SeenBadge]:
    in_font = (badge for badge in _candidates(watched, values) if badge.appearance.font in habits.fonts)
    return [badge for badge in in_font if not habits.is_on_a_meter(badge)]


def _by_board(watched: Watched, badges: list[SeenBadge]) -> list[tuple[SeenBoard, list[SeenBadge]]]:
    return [(board, [badge for badge in badges if badge.board is board]) for board in watched.in_order]


def _paired(
    badges: list[SeenBadge], board: SeenBoard, watched: Watched, money: Money
) -> list[tuple[SeenBadge, ExpectedWin | None]]:
    """Each badge with its win. A game may show a win again and again, so several may have the same one."""

    def misfit(badge: SeenBadge, one: ExpectedWin) -> tuple[int, float]:
        tests = [_pays(badge, one.win, watched, money), _is_in_place(badge, one.win)]
        return tests.count(False), _distance(badge, one.win)

    wins = board.expected.wins
    choices = sorted(
        (misfit(badge, one), badge_number, win_number)
        for badge_number, badge in enumerate(badges)
        for win_number, one in enumerate(wins)
    )
    chosen: dict[int, int] = {}
    for (faults, _), badge_number, win_number in choices:
        repeats = not faults and any(
            badges[other].appearance.end <= badges[badge_number].appearance.start
            for other, taken in chosen.items()
            if taken == win_number
        )
        if badge_number not in chosen and (win_number not in chosen.values() or repeats):
            chosen[badge_number] = win_number
    for _, badge_number, win_number in choices:
        chosen.setdefault(badge_number, win_number)
    return [(badge, wins[chosen[number]] if wins else None) for number, badge in enumerate(badges)]


def judge_badges(
    watched: Watched, all_badges: list[SeenBadge], habits: BadgeHabits, money: Money
) -> Judgement:
    verdict = Judgement()
    for board, badges in _by_board(watched, all_badges):
        if len(watched.stretch_at(board.start).boards) > 1:
            continue  # they may belong to the boards that were not seen
        pairs = _paired(badges, board, watched, money)
        for badge, one in pairs:
            verdict.checked["badges"] += 1
            if one is None:
                text = badge.readings[-1].text
                message = f"A badge shows {text}, on a board that wins nothing."
                verdict.findings.append(_finding("false-win", message, badge, None, "no win", text))
                continue
            verdict.findings += _wrong_figures(badge, one, watched, money)
            # With a wrong figure, a badge that stands at another win may well be that win's.
            if _pays(badge, one.win, watched, money) or not _is_at_some_win(badge):
                verdict.findings += _misplaced(badge, one, badges, habits)
        verdict.findings += _crowded(pairs)
        if watched.take.failure and board is watched.in_order[-1]:
            continue
        for one in board.expected.wins:
            if one.win.kind in habits.on_every_win and not any(paired is one for _, paired in pairs):
                verdict.findings.append(_no_badge(board, one, watched, money))
    return verdict


def _wrong_figures(badge: SeenBadge, one: ExpectedWin, watched: Watched, money: Money) -> list[PageFinding]:
    win = one.win
    amount = money.write(win.amount * watched.take.bet)
    amounts = _amounts(win, watched)
    multipliers = win_multipliers(win)
    counts = [win.count, len(win.positions), win.ways or 0, win.line or 0]
    for reading in badge.readings:
        has_money = any(numeral.looks_like_money for numeral in reading.numerals)
        for numeral in reading.numerals:
            if money.is_foreign(numeral):
                message = (
                    f"The badge of {win.symbol} shows {reading.text}, but the game is in {money.currency}."
                )
                return [_finding("wrong-amount", message, badge, one, amount, reading.text, reading)]
            if numeral.looks_like_money or (len(reading.numerals) == 1 and not numeral.has_times):
                is_right = _is_amount(numeral, amounts, watched, money)
            else:
                is_right = any(numeral.is_(value) for value in multipliers + counts)
                is_right |= not has_money and _is_amount(numeral, amounts, watched, money)
            if is_right:
                continue
            if numeral.has_times and len(reading.numerals) > 1:
                factor = by(Fraction(win.amount) / (win.base or 1))
                message = f"The badge of {win.symbol} shows {reading.text}, but its multiplier is {factor}."
                return [_finding("wrong-multiplier", message, badge, one, factor, reading.text, reading)]
            message = f"The badge of {win.symbol} shows {reading.text}, but the win pays {amount}."
            return [_finding("wrong-amount", message, badge, one, amount, reading.text, reading)]
    last = badge.readings[-1]
    is_a_sum = len(last.numerals) > 1 and any(numeral.has_times for numeral in last.numerals)
    final = [win.amount] if not watched.expected.round.cap else amounts
    if is_a_sum or any(_is_amount(numeral, final, watched, money) for numeral in last.numerals):
        return []
    message = f"The badge of {win.symbol} ends on {last.text}, but with its multiplier the win pays {amount}."
    return [
        _finding("wrong-amount", message, badge, one, amount, last.text, last, topic="a badge's multiplier")
    ]


def _misplaced(
    badge: SeenBadge, one: ExpectedWin, badges: list[SeenBadge], habits: BadgeHabits
) -> list[PageFinding]:
    win = one.win
    if _is_in_place(badge, win) or not win.positions:
        return []
    distance = _distance(badge, win)
    anchor = _anchor(badge.board, win)
    others = [other for other in badges if other is not badge and _at_once(badge, other)]
    in_the_way = any(other.box.shared_area(badge.box._replace(x=anchor.x, y=anchor.y)) for other in others)
    if in_the_way and distance <= _MAKING_WAY and not win.overlay:
        return []
    near_win = [_anchor(badge.board, win._replace(overlay=None))]
    near_win += [badge.board.cells[at] for at in win.positions if at in badge.board.cells]
    is_by_design = (
        not habits.follow_anchors and min(_cells_apart(badge.box, cell) for cell in near_win) <= _NEAR_OVERLAY
    )
    place = "the book's overlay" if win.overlay else "the centre of mass"
    message = f"The badge of {win.symbol} is {distance:.1f} cells from {place}."
    finding = _finding("badge-misplaced", message, badge, one, f"at {place}", f"{distance:.1f} cells away")
    finding.severity = "warning" if is_by_design else "error"
    finding.frame = min(badge.appearance.start + 2, badge.appearance.end - 1)
    finding.marks = (badge.box, anchor)
    return [finding]


def _at_once(badge: SeenBadge, other: SeenBadge) -> bool:
    return badge.appearance.start < other.appearance.end and other.appearance.start < badge.appearance.end


def _crowded(pairs: list[tuple[SeenBadge, ExpectedWin | None]]) -> list[PageFinding]:
    for (badge, one), (other, other_win) in combinations(pairs, 2):
        overlap = badge.box.shared_area(other.box) / min(badge.box.area, other.box.area)
        if one is not other_win and _at_once(badge, other) and overlap >= _CROWDED:
            texts = f"{badge.readings[0].text} and {other.readings[0].text}"
            finding = _finding(
                "text-overlap", f"The badges {texts} lie on each other.", badge, one, "apart", texts
            )
            finding.severity = "warning"
            return [finding]
    return []


def _no_badge(board: SeenBoard, one: ExpectedWin, watched: Watched, money: Money) -> PageFinding:
    amount = money.write(one.win.amount * watched.take.bet)
    return PageFinding(
        "win-missing",
        f"The win of {one.win.symbol} has no badge.",
        expected=amount,
        shown="nothing",
        step=one.step,
        cells=one.win.positions,
        topic="a badge",
        frame=min(board.start + watched.trace.frames_in(0.5), board.end - 1),
        marks=(_anchor(board, one.win),),
    )


def _finding(
    rule: str,
    message: str,
    badge: SeenBadge,
    one: ExpectedWin | None,
    expected: str,
    shown: str,
    reading: TextReading | None = None,
    topic: str = "a badge",
) -> PageFinding:
    frame = (reading or badge.readings[0]).middle
    return PageFinding(
        rule,
        message,
        expected=expected,
        shown=shown,
        step=one.step if one else badge.board.expected.step,
        cells=tuple(sorted(set(one.win.positions))) if one else (),
        topic=topic,
        frame=frame,
        marks=(badge.appearance.box_at(frame),),
    )
