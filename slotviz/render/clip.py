"""A stretch of a round to export."""

from typing import NamedTuple

from slotviz.render.stage.painter import Setting
from slotviz.timeline.frame import View
from slotviz.timeline.pairing import paired_time
from slotviz.timeline.step import TICK
from slotviz.timeline.timeline import PLAIN_VIEW, Timeline

SPEEDS = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4)


class Clip(NamedTuple):
    timeline: Timeline
    setting: Setting
    steps: range
    view: View = PLAIN_VIEW
    beside: Timeline | None = None  # shown on the right, by its own clock

    @property
    def sides(self) -> list["Clip"]:
        """Each stage's own clip."""
        if not self.beside:
            return [self]
        count = len(self.beside.steps)
        stop = count if self.steps.stop == len(self.timeline.steps) else min(self.steps.stop, count)
        steps = range(min(self.steps.start, count - 1), stop)
        return [self._replace(beside=None), Clip(self.beside, self.setting, steps, self.view)]

    @property
    def length(self) -> float:
        """The seconds until both sides have ended."""
        return max(side.end - side.start for side in self.sides)

    def times_after(self, seconds: float) -> list[float]:
        """Returns each side's time when both have played for so long."""
        return [min(side.start + seconds, side.end) for side in self.sides]

    def times_paired_with(self, t: float) -> list[float]:
        """Returns each side's time when both stand at the same place in a step."""
        return [paired_time(self.timeline, t, side.timeline) for side in self.sides]

    @property
    def start(self) -> float:
        return self.timeline.steps[self.steps[0]].start

    @property
    def end(self) -> float:
        last = self.timeline.steps[self.steps[-1]]
        return last.start + last.duration - TICK
