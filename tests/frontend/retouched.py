"""A stored trace of the right game with a few things changed, so that the judge can be given exactly one case.

A trace has 20 frames a second. Its board is 5 by 4 cells, on a page of 640 by 480 pixels.
"""

from dataclasses import replace

import numpy as np
from traces import SIZE, detected, watch

from slotviz.frontend.browser.trace import SPAN, Box, NodeLook
from slotviz.frontend.check.judge.round import judge
from slotviz.frontend.check.watched import Watched

CANVAS_FONT = "sans-serif on a canvas"
BADGE = {"style": CANVAS_FONT, "size": 23}
VALUE = {"style": CANVAS_FONT, "size": 21}
FRAME = "shape: stroke r #ffd45e"  # the example's mark on a winner
CELL = 70.6


def on_cell(reel, row, width=70, height=22):
    return Box(143 + CELL * (reel + 0.5), 71 + CELL * (row + 0.5), width, height)


class Retouched:
    def __init__(self, number, build="right"):
        self.settings = detected(build)
        stored = watch(build, number, self.settings)
        self.take = stored.take
        self.expected = stored.expected
        self.trace = replace(stored.trace, looks=list(stored.trace.looks), spans=stored.trace.spans.copy())

    def _matching(self, what):
        """`what` is a text's style, or the name of a picture."""
        fits = np.array([what == look.style or what in look.names for look in self.trace.looks])
        return fits[self.trace.spans["look"]]

    def without(self, what, cell=None, since=0):
        spans = self.trace.spans
        gone = self._matching(what) & (spans["start"] >= since)
        if cell:
            place = on_cell(*cell)
            gone &= np.hypot(spans["x"] - place.x, spans["y"] - place.y) < CELL / 2
        self.trace.spans = spans[~gone]
        return self

    def showing(self, look, start, end, box, alpha=1, veil=0, node=None):
        spans = self.trace.spans
        if look not in self.trace.looks:
            self.trace.looks.append(look)
        span = (
            node or spans["node"].max() + 1,
            self.trace.looks.index(look),
            start,
            end,
            *box,
            alpha,
            1,
            veil,
        )
        spans = np.append(spans, np.array([span], SPAN))
        self.trace.spans = spans[np.argsort(spans["start"], kind="stable")]
        return self

    def picture(self, name, cell, start, end, **shown):
        return self.showing(NodeLook((name,)), start, end, on_cell(*cell, 61, 61), **shown)

    def text(self, box, *strings, style="note", alpha=1, **look):
        """Adds one text. `strings` has a frame, then a string, then the frame in which that goes, and so on."""
        node = self.trace.spans["node"].max() + 1
        for start, string, end in zip(strings[::2], strings[1::2], strings[2::2], strict=False):
            self.showing(
                NodeLook((f'"{string}"',), (), string, style, **look), start, end, box, alpha, node=node
            )
        return self

    def meter(self, name, *strings):
        """Gives one of the example's meters other strings, which are written as for `text`."""
        style = f"body .{name}"
        return self.without(style).text(self._place_of(style), *strings, style=style)

    def _place_of(self, style):
        return next(meter.at for meter in self.settings.at_size(SIZE).meters if meter.style == style)

    def stating(self, key, value):
        self.settings = self.settings.stating(key.split("."), value)
        return self

    def stating_meter(self, name, keys):
        """Changes keys of a meter's settings. With None the meter is left out."""
        meters = self.settings.written()["sizes"][SIZE]["meters"]
        others = [meter for meter in meters if meter["style"] != f"body .{name}"]
        own = [meter | keys for meter in meters if meter not in others] if keys else []
        return self.stating(f"sizes.{SIZE}.meters", others + own)

    def with_take(self, **changes):
        self.take = replace(self.take, **changes)
        return self

    def watched(self):
        return Watched(self.take, self.trace, self.expected, self.settings)

    def judged(self):
        return judge(self.watched())

    def found(self):
        return [(finding.rule, finding.message) for finding in self.judged().findings]

    def finding(self):
        """Returns the one finding that there must be."""
        [finding] = self.judged().findings
        return finding

    def asked(self):
        return [unchecked.message for unchecked in self.judged().unchecked]

    def passes(self):
        judged = self.judged()
        return not judged.findings and not judged.unchecked
