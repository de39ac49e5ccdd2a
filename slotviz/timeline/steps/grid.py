"""The general events that act on the grid, whatever stands on it: marks, spots and rows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from slotviz.game.board import Position, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Frame, View
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.cells import OnCellsStep


class MarkCellsStep(OnCellsStep[ev.MarkCells], shows=ev.MarkCells):
    def declare(self) -> Iterator[Beat]:
        sparks = self.timed("sparks", "count_up", 0, self.event.positions)
        yield sparks.part("mark", 0, 0.5, "out")
        yield sparks
        yield self.fading(sparks.end)

    def describe(self) -> Words:
        cells = self.event.positions
        key = "general.unmarked" if self.event.unmark else "general.marked"
        return self.told(key, self.listing("cell.holds", cells, self.after.board), n=len(cells))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "scatter", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        share = self.beat("mark").progress(t)
        for item, at in enumerate(self.event.positions):
            frame.marks[self.centre(at)] = 1 - share if self.event.unmark else share
            self.burst(
                frame, self.centre(at), self.theme.colours.accent, self.beat("sparks").progress(t), item, 3
            )


class GiveSpotsStep(OnCellsStep[ev.GiveSpots], shows=ev.GiveSpots):
    def declare(self) -> Iterator[Beat]:
        sparks = self.before_fade("sparks", "feature", 0, self.event.positions)
        yield sparks
        yield self.fading(sparks.end)

    def describe(self) -> Words:
        say = self.say
        grid = {
            (reel, row): by for reel, values in enumerate(self.event.grid) for row, by in enumerate(values)
        }
        spots = {at: grid.get(at, 0) for at in self.event.positions}
        if not any(spots.values()):
            return self.told("general.spots_cleared", [], n=len(spots))
        lines = [self.about("cell.value", at, say.by(by) if by else "–") for at, by in spots.items()]
        values = say.listed(map(say.by, sorted(set(spots.values()) - {0})))
        return self.told("general.spots", lines, n=len(spots), values=values)

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "multiply")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        sparks = self.beat("sparks")
        frame.grid_pulses = dict.fromkeys(self.event.positions, sparks.swell(t))
        for item, at in enumerate(self.event.positions):
            self.burst(frame, self.centre(at), self.theme.colours.accent, sparks.progress(t), item, 3)


class OpenRowsStep(OnCellsStep[ev.OpenRows], shows=ev.OpenRows):
    """The shutters lift, and show the new symbols if there are any yet."""

    @cached_property
    def new_cells(self) -> list[Position]:
        return [at for at, _ in cells_of(self.after.board) if not holds(self.before.board, at)]

    def struck(self) -> list[Position]:
        return self.new_cells

    def declare(self) -> Iterator[Beat]:
        shown = self.before_fade("show", "feature", 0, self.new_cells)
        yield shown
        yield shown.part("open", 0.15, 0.6, "in_out")
        yield self.fading(shown.end)

    def shutters_moved(self, t: float) -> float:
        return self.beat("open").progress(t)

    def describe(self) -> Words:
        heights = self.event.heights
        rows = self.say.plain(heights[0]) if len(set(heights)) == 1 else "-".join(map(str, heights))
        key = "general.rows" if self.event.arrivals else "general.rows_next"
        return self.told(key, self.listing("cell.holds", self.new_cells, self.after.board), rows=rows)

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.beat("open").start, "clank")
        yield Cue(self.beat("open").end, "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        opening = self.beat("open")
        if t < opening.end:
            frame.scene = replace(frame.scene, ways=self.before.ways)
        if self.after.ways != self.before.ways:
            frame.pulses["ways"] = self.presence(t, opening.end) * self.beat("show").swell(t)
        for item, at in enumerate(self.new_cells):
            self.burst(frame, self.centre(at), self.theme.colours.accent, opening.progress(t), item, 3)
