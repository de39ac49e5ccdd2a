"""Winning cells light up, and each win's badge stands at its centre of mass."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from itertools import accumulate

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position
from slotviz.language.translator import Translator
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import WinMultipliers, explain_win, multipliers_of, win_caption, win_title
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Badge, Frame, View
from slotviz.timeline.geometry import Point
from slotviz.timeline.labels import labels_on
from slotviz.timeline.step import BADGE_KEYS, SHORTEST_STEP, Cue, Reason, Words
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
    """Shows the wins together, or each alone, or both, as the theme's `motion.wins` says."""

    @cached_property
    def anchors(self) -> list[Point]:
        return [self.anchor(win) for win in self.wins]

    def anchor(self, win: ev.Win) -> Point:
        board = self.after.board
        if self.cast.viewing.book_anchors and win.overlay and board:
            reel = min(max(win.overlay[0], 0), len(board) - 1)
            return self.centre((reel, min(max(win.overlay[1], 0), len(board[reel]) - 1)))
        centre = self.geometry.centre_of_mass(board, win.positions)
        if self.motion.badge_place == "nearest_cell" and win.positions:
            return min(map(self.centre, sorted(win.positions)), key=partial(math.dist, centre))
        return centre

    @cached_property
    def shows_symbols(self) -> bool:
        if self.motion.badge_symbol == "auto":
            return len({win.symbol for win in self.wins}) > 1
        return self.motion.badge_symbol == "always"

    def has_emblem(self, win: ev.Win) -> bool:
        """A studio's win may name no symbol, or no cells."""
        return bool((self.shows_symbols and win.symbol) or (self.motion.badge_count and win.positions))

    @cached_property
    def texts(self) -> list[tuple[str, str]]:
        """Each win's sum, if it has one, and its pay."""
        return [
            (badge_sum(win, self.before.board, self.say), self.say.badge(win.amount)) for win in self.wins
        ]

    @cached_property
    def spots_alone(self) -> list[badges.Spot]:
        widest = (max(pair, key=badges.letters_in) for pair in self.texts)
        return [
            self.badge_spot(at, text, has_emblem=self.has_emblem(win))
            for win, at, text in zip(self.wins, self.anchors, widest, strict=True)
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
    def is_one_by_one(self) -> bool:
        """Whether the wins are never shown together."""
        return self.motion.wins == "in_turn" and len(self.wins) > 1

    @cached_property
    def turn(self) -> float:
        """How long each win has alone. It is 0 where the wins take no turns."""
        count = len(self.wins)
        usual = self.timing.turn
        shortest = _SHORTEST_TURN / self.theme.speed
        if count < 2 or self.motion.wins == "together":
            return 0
        if self.is_one_by_one:
            return usual or shortest
        if self.motion.wins == "both":
            return usual
        if self.spots_together is None:
            usual = usual or shortest
        elif not any(win.kind in ("lines", "ways") for win in self.wins):
            return 0
        return min(usual, max(shortest, usual * _UNHURRIED_TURNS / count))

    def declare(self) -> Iterator[Beat]:
        cells = {at for win in self.wins for at in win.positions}
        also = ["motion.highlight", "motion.dim", "motion.win_colours"]
        if len(self.wins) > 1:
            also.append("motion.wins")
        yield self.timed("light_up", "fade", 0, cells, also=also)
        end = 0.0
        if not self.is_one_by_one:
            beats = list(self.together(cells))
            end = max(self.timing.fade, SHORTEST_STEP, *(beat.end for beat in beats))
            yield from beats
            yield self.counting(min(self.timing.badge_pop, end), end)
            yield self.rising(0, end, cells)
        for number in range(len(self.wins) if self.turn else 0):
            turn, *within = self.alone(number, end)
            end = turn.end
            yield turn
            yield from (beat.until(end) for beat in within)
        yield self.fading(end)

    def popping(self, start: float, cells: Iterable[Position]) -> Beat:
        keys = (*BADGE_KEYS, "motion.badge_symbol", "motion.badge_count", "motion.badge_place")
        return self.timed("badge", "badge_pop", start, cells, "badge", keys)

    def rising(self, start: float, end: float, cells: Iterable[Position]) -> Beat:
        length = end - start if self.motion.badge_rise else 0
        return Beat("rise", start, length, "out", tuple(sorted(set(cells))), ("motion.badge_rise",))

    def together(self, cells: set[Position]) -> Iterator[Beat]:
        yield self.pulsing(cells)
        last = self.popping(0, cells)
        yield last
        if any(sum_text for sum_text, _ in self.texts):
            last = self.timed("sum", "badge_sum", last.end, cells)
            yield last
        yield self.timed("hold", "badge_hold", last.end, cells)

    def alone(self, number: int, start: float) -> Iterator[Beat]:
        """Yields one win's turn, and then the beats within it."""
        cells = self.wins[number].positions
        sum_text, _ = self.texts[number]
        has_sum = self.is_one_by_one and bool(sum_text)
        length = self.turn + self.timing.badge_sum if has_sum else self.turn
        turn = self.timed("turn", "turn", start, cells, also=("motion.wins",))._replace(length=length)
        pop = self.popping(start, cells)
        yield turn
        yield pop
        yield self.rising(start, turn.end, cells)
        if self.motion.wins != "auto":
            pulsing = self.pulsing(cells, start)
            pulse = self.timing.pulse
            whole_pulses = max(1, math.floor(length / pulse + _TINY)) if pulse else 0
            yield pulsing.until(start + whole_pulses * pulse)
        if has_sum:
            yield self.timed("sum", "badge_sum", pop.end, cells)
        if self.is_one_by_one:
            yield self.counting(start, turn.end)

    def settles(self) -> list[float]:
        """Stepping stops on each win only where that is the one way to see its badge."""
        turns = self.named["turn"]
        ends = [turn.end for turn in turns] if self.is_one_by_one or self.spots_together is None else []
        if not self.is_one_by_one:
            ends.insert(0, (turns or self.named["fade"])[0].start)
        return [end - _TINY for end in ends]

    def describe(self) -> Words:
        say = self.say
        wins = self.wins
        cast = self.cast
        total = self.event.total
        reasons = tuple(
            Reason(
                win_title(win, cast),
                tuple(explain_win(win, self.before, cast)),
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
        starts = [turn.start for turn in self.named["turn"]] if self.is_one_by_one else [0]
        for number, start in enumerate(starts):
            yield Cue(start, "win", self.after.tumbles + number)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        if self.before.board is not self.after.board or self.before.grid != self.after.grid:
            self.hold_back_quiet_changes(frame, t)
        turn = self.turn_at(t)
        if self.is_one_by_one and turn is not None:
            self.count_one_win(frame, t, turn)
        else:
            self.count_up(frame, t)
        presence = self.presence(t)
        if view.isolate is not None and view.isolate < len(self.wins):
            self.show_alone(frame, view.isolate, self.rests[0], 1)
        elif presence > 0 and turn is not None:
            self.show_alone(frame, turn, t, presence)
        elif presence > 0:
            self.show_together(frame, t, presence)

    def hold_back_quiet_changes(self, frame: Frame, t: float) -> None:
        """The board stands as it won until the wins fade."""
        if t < self.beat("fade").start:
            frame.sprites = self.sprites(self.before.board)
            frame.scene = replace(frame.scene, grid=self.before.grid)
            frame.grid_pulses = {}

    def count_one_win(self, frame: Frame, t: float, number: int) -> None:
        """Has the totals count up by the win whose turn it is."""
        beat = self.named["count_up"][number]

        def counted(before: Number, after: Number) -> Number:
            paid = accumulate((win.amount for win in self.wins[:-1]), initial=before)
            levels = [*(min(level, after) for level in paid), after]  # the cap may cut the wins short
            return self.say.counted_up(levels[number], levels[number + 1], beat.counted(t))

        frame.win = counted(self.before.win, self.after.win)
        frame.spin_win = counted(self.before.spin_total, self.after.spin_total)
        frame.pulses["spin_win"] = beat.swell(t)

    def turn_at(self, t: float) -> int | None:
        """Returns the number of the win that is shown alone, if one is."""
        begun = sum(turn.start <= t for turn in self.named["turn"])
        return begun - 1 if begun else None

    def show_alone(self, frame: Frame, number: int, t: float, presence: float) -> None:
        self.light(frame, [number], t, presence)
        frame.badges.append(self.in_motion(self.badge(number, self.spots_alone[number], t), t, presence))
        frame.caption = win_caption(self.wins[number], self.cast)
        if len(self.wins) > 1:
            frame.caption = self.say("win.turn", number=number + 1, total=len(self.wins), win=frame.caption)

    def show_together(self, frame: Frame, t: float, presence: float) -> None:
        self.light(frame, list(range(len(self.wins))), t, presence)
        if self.spots_together is None:
            cells = (at for win in self.wins for at in win.positions)
            text = self.say.badge(self.event.total)
            anchor = self.geometry.centre_of_mass(self.after.board, cells)
            shown = [Badge(text, self.badge_spot(anchor, text, 1.3), anchor, self.theme.colours.accent)]
        else:
            shown = [self.badge(number, spot, t) for number, spot in enumerate(self.spots_together)]
        frame.badges += [self.in_motion(badge, t, presence) for badge in shown]

    def in_motion(self, badge: Badge, t: float, presence: float) -> Badge:
        """Returns a badge as it pops up and rises. It rises no further than the top of the board."""
        turn = self.turn_at(t)
        showing = 0  # which of the step's showings of a badge this is
        if turn is not None:
            showing = turn if self.is_one_by_one else turn + 1
        headroom = badge.spot.y - badge.spot.height / 2
        lift = min(self.motion.badge_rise, max(0, headroom)) * self.named["rise"][showing].progress(t)
        scale = badges.popped(self.named["badge"][showing].progress(t))
        return badge._replace(scale=scale, alpha=presence, lift=lift)

    def badge(self, number: int, spot: badges.Spot, t: float) -> Badge:
        win = self.wins[number]
        sum_text, pay = self.texts[number]
        shows_its_sum = any(
            beat.start - self.timing.badge_pop - _TINY <= t < beat.end for beat in self.named["sum"]
        )
        text = sum_text if sum_text and shows_its_sum else pay
        width, height = badges.badge_size(text, self.geometry, self.has_emblem(win))
        fitted = spot._replace(width=width * spot.height / height)
        symbol = Cell(win.symbol) if self.shows_symbols and win.symbol else None
        count = self.say.count(win.count) if self.motion.badge_count and win.positions else ""
        return Badge(text, fitted, self.anchors[number], self.colour(number), 1, 1, number, symbol, count)

    def light(self, frame: Frame, shown: list[int], t: float, presence: float) -> None:
        crowded = self.spots_together is None and shown[1:]
        colours = {n: self.theme.colours.accent if crowded else self.colour(n) for n in reversed(shown)}
        self.spotlight(
            frame, {at: colour for n, colour in colours.items() for at in self.wins[n].positions}, t, presence
        )
        self.mark(frame, shown, presence)
