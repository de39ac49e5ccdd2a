"""A stretch of a round to export."""

from typing import NamedTuple

from slotviz.render.stage.painter import Setting
from slotviz.timeline.frame import View
from slotviz.timeline.step import TICK
from slotviz.timeline.timeline import PLAIN_VIEW, Timeline

SPEEDS = (0.1, 0.25, 0.5, 0.75, 1, 1.5, 2, 3, 4)
TURBO = 3  # times as fast


class Clip(NamedTuple):
    timeline: Timeline
    setting: Setting
    steps: range
    view: View = PLAIN_VIEW

    @property
    def start(self) -> float:
        return self.timeline.steps[self.steps[0]].start

    @property
    def end(self) -> float:
        last = self.timeline.steps[self.steps[-1]]
        return last.start + last.duration - TICK
