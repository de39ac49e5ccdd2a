"""Winning cells light up, and each win's badge stands at its centre of mass."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from slotviz.amounts import plain, times
from slotviz.game.board import Position
from slotviz.rounds import events as ev
from slotviz.theme.format import Colour
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import explain_win, win_caption, win_title
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Badge, Frame, Stroke, Tag, View
from slotviz.timeline.geometry import Point
from slotviz.timeline.step import Cue, Reason, Step, Words
from slotviz.words import counted

_MOST_WAYS_TAGS = 3


def badge_sum(win: ev.Win) -> str:
    """`5 × 3` for a win with a multiplier."""
    if win.amount == win.base or not win.base:
        return ""
    factor = Fraction(win.amount) / win.base
    if (factor * 100).denominator != 1:
        return f"{plain(win.base)} + {plain(win.amount - win.base)}"
    return f"{plain(win.base)} × {plain(factor)}"


class Wins(Step[ev.WinInfo], shows=ev.WinInfo):
    @cached_property
    def wins(self) -> list[ev.Win]:
        return sorted(self.event.wins, key=lambda win: -win.amount)

    @cached_property
    def anchors(self) -> list[Point]:
        return [self.anchor(win) for win in self.wins]

    def anchor(self, win: ev.Win) -> Point:
        board = self.after.board
        if self.show.book_anchors and win.overlay and board:
            reel = min(max(win.overlay[0], 0), len(board) - 1)
            return self.centre((reel, min(max(win.overlay[1], 0), len(board[reel]) - 1)))
        return self.geometry.centre_of_mass(board, win.positions)

    @cached_property
    def pages(self) -> list[dict[int, badges.Spot]]:
        texts = [(times(win.amount), badge_sum(win)) for win in self.wins]
        widest = [max(pair, key=lambda text: badges.badge_size(text, self.geometry)) for pair in texts]
        return badges.place(self.anchors, widest, self.geometry)

    @cached_property
    def sum_ends(self) -> float:
        return self.timing.badge_pop + (self.timing.badge_sum if any(map(badge_sum, self.wins)) else 0)

    @cached_property
    def page_length(self) -> float:
        timing = self.timing
        return (
            max(self.motion.pulses * timing.pulse, self.sum_ends + timing.badge_hold, timing.fade, 0.02)
            + timing.fade
        )

    def length(self) -> float:
        return self.page_length * len(self.pages)

    def settles(self) -> list[float]:
        return [self.page_length * page - self.timing.fade - 1e-6 for page in range(1, len(self.pages) + 1)]

    def colour(self, index: int) -> Colour:
        return self.theme.colours.wins[index % len(self.theme.colours.wins)]

    def describe(self) -> Words:
        wins, game, total = self.wins, self.game, self.event.total
        reasons = tuple(
            Reason(
                win_title(win, game),
                tuple(explain_win(win, self.after.board, game)),
                win.amount,
                self.colour(n),
                n,
            )
            for n, win in enumerate(wins)
        )
        title = ", ".join(win_title(win, game) for win in wins[:2]) + (
            f" +{len(wins) - 2}" if wins[2:] else ""
        )
        caption = "; ".join(win_caption(win, game) for win in wins[: 2 if len(wins) == 2 else 1])
        if wins[2:]:
            caption += f"; with {counted(len(wins) - 1, 'more win')}, {times(total)} in all"
        return Words(title or "No wins listed", caption, reasons, total)

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "win", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.count_up(frame, t, self.timing.badge_pop)
        page = min(int(t / self.page_length), len(self.pages) - 1)
        t -= page * self.page_length
        spots, presence = self.pages[page], self.presence(t, 0, self.page_length)
        if view.isolate is not None:
            spots, presence = {n: p[n] for p in self.pages for n in p if n == view.isolate}, 1
            t = self.rests[0]
        if presence <= 0:
            return
        lit = {at: self.colour(n) for n in reversed(spots) for at in self.wins[n].positions}
        self.spotlight(frame, lit, t, presence)
        for n, spot in spots.items():
            win = self.wins[n]
            text = (t < self.sum_ends and badge_sum(win)) or times(win.amount)
            width, height = badges.badge_size(text, self.geometry)
            pop = min(1, 0.4 + 0.6 * progress(t, 0, self.timing.badge_pop, self.easing.badge))
            fitted = spot._replace(width=width * spot.height / height)
            frame.badges.append(Badge(text, fitted, self.anchors[n], self.colour(n), pop, presence, n))
        by_kind = {
            kind: [n for n in spots if self.wins[n].kind == kind] for kind in ("lines", "ways", "cluster")
        }
        self.draw_lines(frame, by_kind["lines"], presence)
        self.count_ways(frame, by_kind["ways"][:_MOST_WAYS_TAGS])
        self.outline_clusters(frame, by_kind["cluster"], presence)

    def draw_lines(self, frame: Frame, shown: list[int], presence: float) -> None:
        paths = {n: self.path_of(self.wins[n]) for n in shown if self.wins[n].positions}
        for n, path in reversed(paths.items()):
            sharing = [other for other in paths if paths[other][0] == path[0]]
            turn = sharing.index(n)
            shift = turn - (len(sharing) - 1) / 2
            points = [(x, y + shift * min(0.07, 0.4 / len(sharing))) for x, y in map(self.centre, path)]
            x, y = self.centre(path[0])
            start = (
                x - 0.56 + (0.22 * (turn % 2) if len(sharing) > 4 else 0),
                y + shift * min(0.24, 0.96 / len(sharing)),
            )
            end = points[-1][0] + (0.5 if len(path) == self.geometry.width else 0), points[-1][1]
            paid = len(set(self.wins[n].positions))
            frame.strokes.append(Stroke((*points[paid - 1 :], end), self.colour(n), 0.3 * presence))
            frame.strokes.append(Stroke((start, *points[:paid]), self.colour(n), presence))
            frame.tags.append(Tag(str(self.wins[n].line), start, self.colour(n)))

    def path_of(self, win: ev.Win) -> list[Position]:
        """The whole line where the game's lines are known, else the winning cells."""
        board, lines = self.after.board, self.game.lines
        whole = list(enumerate(lines[win.line - 1])) if win.line and 0 < win.line <= len(lines) else []
        fits = len(whole) == len(board) and all(0 <= row < len(board[reel]) for reel, row in whole)
        return whole if fits and set(win.positions) <= set(whole) else sorted(win.positions)

    def count_ways(self, frame: Frame, shown: list[int]) -> None:
        for turn, n in enumerate(shown):
            for reel, count in Counter(reel for reel, _ in sorted(set(self.wins[n].positions))).items():
                x = self.centre((reel, 0))[0] + (turn - (len(shown) - 1) / 2) * 0.3
                frame.tags.append(Tag(str(count), (x, self.geometry.height + 0.05), self.colour(n)))

    def outline_clusters(self, frame: Frame, shown: list[int], presence: float) -> None:
        clustered = set()
        for n in reversed(shown):
            cells = set(self.wins[n].positions)
            clustered |= cells
            frame.strokes += [Stroke(edge, self.colour(n), 0.7 * presence) for edge in self.edges(cells)]
        for sprite in frame.sprites:
            sprite.tile = sprite.position not in clustered

    def edges(self, cells: set[Position]) -> Iterator[tuple[Point, Point]]:
        """A cluster's outer sides, drawn a little inside it so that neighbours' outlines stay apart."""
        half = 0.465
        for reel, row in sorted(cells):
            x, y = self.centre((reel, row))
            for dx, dy in ((0, -1), (1, 0), (0, 1), (-1, 0)):
                if (reel + dx, row + dy) in cells:
                    continue
                ends = []
                for ax, ay in ((dy, dx), (-dy, -dx)):
                    along = (reel + ax, row + ay) in cells
                    round_corner = (reel + ax + dx, row + ay + dy) in cells
                    reach = half if not along else 1 - half if round_corner else 0.5
                    ends.append((x + dx * half + ax * reach, y + dy * half + ay * reach))
                yield ends[0], ends[1]
