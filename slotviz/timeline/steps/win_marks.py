"""How each kind of win is marked: a line with its number, a count under each reel, or an outline."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby, pairwise

from slotviz.game.board import Position, count_at
from slotviz.rounds import events as ev
from slotviz.theme.format import Colour
from slotviz.timeline.frame import Frame, Stroke, Tag
from slotviz.timeline.geometry import Point
from slotviz.timeline.step import Step
from slotviz.timeline.win_colours import colours_of_wins

_MOST_WAYS_TAGS = 3
_MOST_LINE_TAGS = 6


class MarkedWins(Step[ev.WinInfo]):
    @cached_property
    def wins(self) -> list[ev.Win]:
        return sorted(self.event.wins, key=lambda win: -win.amount)

    @cached_property
    def colours(self) -> list[Colour]:
        return colours_of_wins([win.symbol for win in self.wins], self.cast)

    def colour(self, index: int) -> Colour:
        return self.colours[index]

    def mark(self, frame: Frame, shown: list[int], presence: float) -> None:
        by_kind = {
            kind: [n for n in shown if self.wins[n].kind == kind] for kind in ("lines", "ways", "cluster")
        }
        self.draw_lines(frame, by_kind["lines"], presence)
        self.count_ways(frame, by_kind["ways"] if len(shown) <= _MOST_WAYS_TAGS else [])
        self.outline_clusters(frame, by_kind["cluster"], presence)

    def draw_lines(self, frame: Frame, shown: list[int], presence: float) -> None:
        paths = {n: self.path_of(self.wins[n]) for n in shown if self.wins[n].positions}
        if len(paths) > _MOST_LINE_TAGS:  # each has its turn, so together they are one quiet web
            runs = (path[: len(set(self.wins[n].positions))] for n, path in paths.items())
            links = sorted({link for run in runs for link in pairwise(run)})
            frame.strokes += [
                Stroke(tuple(map(self.centre, link)), self.theme.colours.accent, presence / 2)
                for link in links
            ]
            return
        for n, path in reversed(paths.items()):
            sharing = [other for other in paths if paths[other][0] == path[0]]
            shift = sharing.index(n) - (len(sharing) - 1) / 2
            points = [(x, y + shift * 0.06) for x, y in map(self.centre, path)]
            x, y = self.centre(path[0])
            onwards = -1 if path[0][0] > path[-1][0] else 1
            start = x - 0.52 * onwards, y + shift * min(0.24, 1.1 / len(sharing))
            paid = len(set(self.wins[n].positions))
            if len(paths) == 1:
                end = (
                    points[-1][0] + (0.5 * onwards if len(path) == self.geometry.width else 0),
                    points[-1][1],
                )
                frame.strokes.append(Stroke((*points[paid - 1 :], end), self.colour(n), 0.3 * presence))
            frame.strokes.append(Stroke((start, *points[:paid]), self.colour(n), presence))
            if self.wins[n].line is not None:
                frame.tags.append(Tag(str(self.wins[n].line), start, self.colour(n)))

    def path_of(self, win: ev.Win) -> list[Position]:
        """The whole line where the game's lines are known, else the winning cells. It starts where the win does."""
        board = self.after.board
        lines = self.game.lines
        whole = list(enumerate(lines[win.line - 1])) if win.line and 0 < win.line <= len(lines) else []
        fits = len(whole) == len(board) and all(0 <= row < len(board[reel]) for reel, row in whole)
        path = whole if fits and set(win.positions) <= set(whole) else sorted(win.positions)
        if min(win.positions)[0] and path[-1] in win.positions and path[-1][0] == len(board) - 1:
            return path[::-1]
        if path[0] not in win.positions:  # its run touches neither edge
            return sorted(win.positions)
        return path

    def count_ways(self, frame: Frame, shown: list[int]) -> None:
        for turn, n in enumerate(shown):
            for reel, cells in groupby(sorted(set(self.wins[n].positions)), key=lambda at: at[0]):
                count = count_at(self.before.board, cells)
                x = self.centre((reel, 0))[0] + (turn - (len(shown) - 1) / 2) * 0.3
                foot = len(self.before.board[reel]) if self.geometry.grows else self.geometry.height
                frame.tags.append(Tag(str(count), (x, foot + 0.05), self.colour(n)))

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
                    if not along:
                        reach = half
                    elif round_corner:
                        reach = 1 - half
                    else:
                        reach = 0.5
                    ends.append((x + dx * half + ax * reach, y + dy * half + ay * reach))
                yield ends[0], ends[1]
