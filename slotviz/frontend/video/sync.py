"""One playhead for our timeline and their video."""

import math

import numpy as np

from slotviz.frontend.video.findings import VideoCheck
from slotviz.timeline.timeline import Timeline

_NEAR = 1e-3  # seconds within which a time is a step's own
_FAR = 1e5  # seconds: beyond either end of any video


class Sync:
    """Maps our time to the video's.

    The steps that were found settle together. Between them, and beyond, time runs evenly.
    """

    def __init__(self, result: VideoCheck, timeline: Timeline) -> None:
        self._found = {timeline.rest(step): time for step, time in result.matched.items()}
        ours = []
        theirs = [-math.inf]
        for rest, time in self._found.items():
            if time > theirs[-1]:  # one that is out of order is reached only by stepping
                ours.append(rest)
                theirs.append(time)
        ours = ours or [0]
        theirs = theirs[1:] or [0]
        self._ours = [ours[0] - _FAR, *ours, ours[-1] + _FAR]
        self._theirs = [theirs[0] - _FAR, *theirs, theirs[-1] + _FAR]

    def video_time(self, t: float) -> float:
        found = (time for rest, time in self._found.items() if abs(rest - t) < _NEAR)
        return next(found, max(0, float(np.interp(t, self._ours, self._theirs))))

    def our_time(self, video_time: float) -> float:
        return float(np.interp(video_time, self._theirs, self._ours))
