"""Winning cells light up, and each win's badge stands at its centre of mass."""

import math
from collections.abc import Iterator
from functools import cached_property

from slotviz.game.board import Board
from slotviz.language.translator import Translator
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import WinMultipliers, explain_win, multipliers_of, win_caption, win_title
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Badge, Frame, View
from slotviz.timeline.geometry import Point
from slotviz.timeline.labels import labels_on
from slotviz.timeline.step import SHORTEST_STEP, Cue, Reason, Words
from slotviz.timeline.steps.win_marks import MarkedWins

_SHORTEST_TURN = 0.5  # seconds; turns shorten towards it as the wins grow many
_UNHURRIED_TURNS = 6  # more wins than this share the time that these would take
_TINY = 1e-6  # of a cell or of a second: more than a float's error, and too little to see


def badge_sum(win: ev.Win, board: Board, say: Translator) -> str:
    """`5 × 3` for a win with a multiplier, or `5 + 4` where it scales only some of its ways."""
    if win.amount == win.base or not win.base:
        return ""
    if len(win.way_groups) > 1:
        return f"{say.term(win.base)} + {say.term(win.amount - win.base)}"
    found: WinMultipliers | None
    if win.way_groups:
        found = WinMultipliers([win.way_groups[0][0]], "add", win.chain)
    else:
        found = multipliers_of(win, board)
    factor = found.of_cells * found.chain if found else 1
    return f"{say.term(win.base)} × {say.plain(factor)}" if factor != 1 else ""


class WinInfoStep(MarkedWins, shows=ev.WinInfo):
    """All the wins together; then each alone, if they are lines or ways, or too many for a badge each."""

    @cached_property
    def anchors(self) -> list[Point]:
        return [self.anchor(win) for win in self.wins]

    def anchor(self, win: ev.Win) -> Point:
        board = self.after.board
        if self.cast.viewing.book_anchors and win.overlay and board:
            reel = min(max(win.overlay[0], 0), len(board) - 1)
            return self.centre((reel, min(max(win.overlay[1], 0), len(board[reel]) - 1)))
        return self.geometry.centre_of_mass(board, win.positions)

    @cached_property
    def texts(self) -> list[tuple[str, str]]:
        """Each win's sum, if it has one, and its pay."""
        return [(badge_sum(win, self.after.board, self.say), self.say.badge(win.amount)) for win in self.wins]

    @cached_property
    def spots_alone(self) -> list[badges.Spot]:
        widest = (max(pair, key=badges.letters_in) for pair in self.texts)
        return [
            badges.on_anchor(at, text, self.geometry) for at, text in zip(self.anchors, widest, strict=True)
        ]

    @cached_property
    def spots_together(self) -> list[badges.Spot] | None:
        if len(self.wins) < 2 or (self.cast.viewing.book_anchors and all(win.overlay for win in self.wins)):
            return self.spots_alone  # a book's collisions are shown as they are
        settled = Frame(self.after, "", self.sprites(self.after.board), 0, 0, False)
        labels = [label.spot for label in labels_on(settled, self.cast, self.geometry)]
        return badges.together(self.spots_alone, labels, self.geometry)

    @property
    def moved(self) -> int:
        """How many badges had to leave their anchors. Where none finds room, that is all of them."""
        spots = zip(self.spots_alone, self.spots_together or (), strict=False)
        return len(self.wins) - sum(math.dist(wanted[:2], spot[:2]) < _TINY for wanted, spot in spots)

    @cached_property
    def sum_ends(self) -> float:
        """When a badge changes from its sum to its pay."""
        return self.timing.badge_pop + (self.timing.badge_sum if any(text for text, _ in self.texts) else 0)

    @cached_property
    def together_ends(self) -> float:
        """When the wins stop being shown together."""
        timing = self.timing
        return max(
            self.motion.pulses * timing.pulse, self.sum_ends + timing.badge_hold, timing.fade, SHORTEST_STEP
        )

    @cached_property
    def turn(self) -> float:
        """How long each win has alone."""
        count = len(self.wins)
        usual = self.timing.turn
        if self.spots_together is None:
            usual = usual or _SHORTEST_TURN
        elif count < 2 or not any(win.kind in ("lines", "ways") for win in self.wins):
            return 0
        return min(usual, max(_SHORTEST_TURN, usual * _UNHURRIED_TURNS / count))

    def length(self) -> float:
        return self.together_ends + self.turn * len(self.wins) + self.timing.fade

    def settles(self) -> list[float]:
        """Stepping stops on each win only where that is the one way to see its badge."""
        turns = len(self.wins) if self.spots_together is None else 0
        return [self.together_ends + self.turn * n - _TINY for n in range(turns + 1)]

    def describe(self) -> Words:
        say = self.say
        wins = self.wins
        cast = self.cast
        total = self.event.total
        reasons = tuple(
            Reason(
                win_title(win, cast),
                tuple(explain_win(win, self.after.board, cast)),
                win.amount,
                self.colour(n),
                n,
            )
            for n, win in enumerate(wins)
        )
        titles = ", ".join(reason.heading for reason in reasons[:2])
        if len(wins) > 2:
            return Words(
                f"{titles} +{len(wins) - 2}",
                say("win.together", n=len(wins), pay=say.pay(total)),
                reasons,
                total,
            )
        return Words(
            titles or say("win.none"),
            "  ·  ".join(win_caption(win, cast) for win in wins) or say("win.none"),
            reasons,
            total,
        )

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "win", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.count_up(frame, t, self.timing.badge_pop)
        if view.isolate is not None and view.isolate < len(self.wins):
            self.show_alone(frame, view.isolate, self.rests[0], 1, 1)
        elif (presence := self.presence(t)) <= 0:
            return
        elif (number := self.turn_at(t)) is not None:
            age = t - self.together_ends - number * self.turn
            self.show_alone(frame, number, t, presence, self.pop(age + self.timing.badge_pop / 3))
        else:
            self.show_together(frame, t, presence)

    def turn_at(self, t: float) -> int | None:
        if not self.turn or t < self.together_ends:
            return None
        return min(int((t - self.together_ends) / self.turn), len(self.wins) - 1)

    def pop(self, age: float) -> float:
        """A badge's scale as it pops up."""
        return min(1, 0.4 + 0.6 * progress(age, 0, self.timing.badge_pop, self.easing.badge))

    def show_alone(self, frame: Frame, number: int, t: float, presence: float, pop: float) -> None:
        self.light(frame, [number], t, presence)
        frame.badges.append(
            self.badge(number, self.spots_alone[number], t)._replace(scale=pop, alpha=presence)
        )
        frame.caption = win_caption(self.wins[number], self.cast)
        if len(self.wins) > 1:
            frame.caption = self.say("win.turn", number=number + 1, total=len(self.wins), win=frame.caption)

    def show_together(self, frame: Frame, t: float, presence: float) -> None:
        self.light(frame, list(range(len(self.wins))), t, presence)
        if self.spots_together is None:
            cells = (at for win in self.wins for at in win.positions)
            text = self.say.badge(self.event.total)
            anchor = self.geometry.centre_of_mass(self.after.board, cells)
            shown = [
                Badge(
                    text,
                    badges.on_anchor(anchor, text, self.geometry, 1.3),
                    anchor,
                    self.theme.colours.accent,
                )
            ]
        else:
            shown = [self.badge(number, spot, t) for number, spot in enumerate(self.spots_together)]
        frame.badges += [badge._replace(scale=self.pop(t), alpha=presence) for badge in shown]

    def badge(self, number: int, spot: badges.Spot, t: float) -> Badge:
        sum_text, pay = self.texts[number]
        text = sum_text if sum_text and t < self.sum_ends else pay
        width, height = badges.badge_size(text, self.geometry)
        fitted = spot._replace(width=width * spot.height / height)
        return Badge(text, fitted, self.anchors[number], self.colour(number), win=number)

    def light(self, frame: Frame, shown: list[int], t: float, presence: float) -> None:
        crowded = self.spots_together is None and shown[1:]
        colours = {n: self.theme.colours.accent if crowded else self.colour(n) for n in reversed(shown)}
        self.spotlight(
            frame, {at: colour for n, colour in colours.items() for at in self.wins[n].positions}, t, presence
        )
        self.mark(frame, shown, presence)
