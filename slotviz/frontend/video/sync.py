"""One playhead for our timeline and their film."""

import math

import numpy as np

from slotviz.frontend.video.findings import FilmVerdict
from slotviz.timeline.timeline import Timeline

_NEAR = 1e-3  # seconds within which a time is a step's own
_FAR = 1e5  # seconds: beyond either end of any film


class Sync:
    """The steps that were found settle together. Between them, and beyond, time runs evenly."""

    def __init__(self, verdict: FilmVerdict, timeline: Timeline) -> None:
        self._found = {timeline.rest(step): time for step, time in verdict.matched.items()}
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

    def film_time(self, t: float) -> float:
        found = (time for rest, time in self._found.items() if abs(rest - t) < _NEAR)
        return next(found, max(0, float(np.interp(t, self._ours, self._theirs))))

    def our_time(self, film_time: float) -> float:
        return float(np.interp(film_time, self._theirs, self._ours))
