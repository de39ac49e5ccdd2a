"""Picks out the texts on a board that are badges, and says where each stands and what it shows."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import pairwise

import numpy as np

from slotviz.amounts import Number
from slotviz.books.sdk.win_events import overlays_of
from slotviz.frontend.browser.trace import Box, around
from slotviz.frontend.check.meters import meters_under
from slotviz.frontend.check.settings import Meter
from slotviz.frontend.check.texts import Appearance, Numeral, TextReading
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import PRIZE, ExpectedWin, Quantity, win_multipliers
from slotviz.game.board import centre_of
from slotviz.rounds.events import Win

# The first two are in cells.
_NEAR_A_CELL = 0.7  # a badge that is one cell out must not pass
_NEAR_THE_CENTRE = 1.0  # a game may round the centre of mass to a cell, or to the nearest winner
_FIRST_SECONDS = 0.15  # of a badge's life, in which it grows to its size
_EARLY_SECONDS = 0.25  # that a badge may come before its board is quite at rest


@dataclass(eq=False)
class BadgeText:
    """A text with a number that comes while a board is on show."""

    watched: Watched
    appearance: Appearance
    board: SeenBoard

    @cached_property
    def readings(self) -> list[TextReading]:
        """Returns the badge's strings that can be read.

        A badge may be gone before it can be said to have settled, so its last string counts too.
        """
        numbered = [reading for reading in self.appearance.readings if reading.numerals]
        return [reading for reading in numbered if reading.settled or reading is numbered[-1]]

    @cached_property
    def places(self) -> list[Box]:
        """Returns where the badge starts, and where it comes to rest if it does."""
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
        """Tells whether the badge stands where it should for that win.

        `where` is a value of the settings' `badges.at`.
        """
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

    @property
    def numerals(self) -> list[Numeral]:
        return [numeral for reading in self.readings for numeral in reading.numerals]

    def pays(self, win: Win) -> bool:
        return any(
            self.shows(numeral, amount) for numeral in self.numerals for amount in self.amounts_of(win)
        )

    def ends_on(self, amount: Number) -> bool:
        return any(self.shows(numeral, amount) for numeral in self.readings[-1].numerals)

    def shows_a_total(self) -> bool:
        totals = (
            figure
            for figure in self.board.expected.figures
            if figure.duty and figure.quantity is Quantity.AMOUNT
        )
        return any(self.ends_on(total.value) for total in totals)

    def shows_a_prize(self) -> bool:
        """Tells whether it shows what a feature pays, which is no win of symbols but may be shown like one."""
        return any(
            self.ends_on(figure.value) for figure in self.board.expected.figures if figure.name == PRIZE
        )

    def shows_its_cells_multiplier(self) -> bool:
        """Tells whether it only says the multiplier of the cell that it stands on. The two may share a font."""
        expected = self.board.expected
        place = self.places[0]
        under = [at for at, cell in self.board.cells.items() if cell.holds(place.x, place.y)]
        values = [
            value
            for at in under
            for value in (*expected.multipliers.get(at, ()), *expected.position_multipliers.get(at, ()))
        ]
        first = self.numerals[0]
        return not first.looks_like_money and any(first.is_(value) for value in values)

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
    """Returns the wins that should each have a badge.

    Where one badge stands for a whole tumble, the board's wins are joined into one.
    """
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
    """Returns the texts that are badges.

    A text has two signs of being one: it shows a win's amount, and it stands at that win's place.
    """
    stated = watched.settings.badges
    if stated.per == "none":
        return []
    styles = {font.style for font in watched.page.badge_fonts or ()}
    badges = []
    for badge in possible_badges(watched, [text for text in texts if text.font[0] in styles]):
        wins = [expected_win.win for expected_win in wins_to_badge(badge.board, stated.per)]
        signs = max((badge.pays(win) + badge.is_at(win, stated.at or "winners") for win in wins), default=0)
        if signs >= _signs_needed(badge):
            badges.append(badge)
    return badges


def _signs_needed(badge: BadgeText) -> int:
    """Returns how many signs make a text a badge. The likelier it is to be something else, the more it needs."""
    page = badge.watched.page
    meters = meters_under(badge.watched, badge.appearance, page.meters)
    may_be_a_meter = any(_is_in_use(meter, badge.watched) for meter in meters)
    if may_be_a_meter or badge.shows_its_cells_multiplier() or badge.shows_a_prize():
        return 2
    if badge.appearance.font in {(font.style, font.size) for font in page.badge_fonts or ()}:
        return 1 if meters else 0
    # In another size it may be a banner, or the badge of a larger win.
    return 2 if meters or badge.shows_a_total() else 1


def _is_in_use(meter: Meter, watched: Watched) -> bool:
    """Tells whether a meter has anything to show in this round. A bonus's banner has not, in a round with no bonus."""
    payout = watched.expected.round.payout
    parts = {False, watched.expected.has_bonus}
    times = (meter.shows or {}).values()
    return bool(meter.label) or any(when.holds(payout, in_bonus) for when in times for in_bonus in parts)
