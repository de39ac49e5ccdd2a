"""What a page showed, frame by frame: every text and picture with its place. It is plain data."""

import tempfile
import weakref
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[Any]

# A span is one node of the page for as long as nothing about it changes. It lasts from `start` to before `end`.
# x and y are its middle, in pixels. `light` is its tint's brightness, and `veil` the share of it behind panels.
SPAN = np.dtype(
    [(name, "i4") for name in ("node", "look", "start", "end")]
    + [(name, "f4") for name in ("x", "y", "width", "height", "alpha", "light", "veil")]
)
GONE = -1  # in place of a look
UNREAD_CANVAS = "a canvas"  # as scripts/html.js names one that it cannot read


class Box(NamedTuple):
    """A rectangle by its middle, in pixels."""

    x: float
    y: float
    width: float
    height: float

    @property
    def area(self) -> float:
        return self.width * self.height

    def shared_area(self, other: "Box") -> float:
        across = _shared_length(self.x, self.width, other.x, other.width)
        down = _shared_length(self.y, self.height, other.y, other.height)
        return across * down

    def holds(self, x: float, y: float) -> bool:
        return abs(x - self.x) <= self.width / 2 and abs(y - self.y) <= self.height / 2

    def distance_to(self, other: "Box") -> float:
        """Returns the distance between the two boxes' middles."""
        return float(np.hypot(self.x - other.x, self.y - other.y))


def _shared_length(middle: float, length: float, other_middle: float, other_length: float) -> float:
    start = max(middle - length / 2, other_middle - other_length / 2)
    end = min(middle + length / 2, other_middle + other_length / 2)
    return max(0.0, end - start)


def around(boxes: Collection[Box]) -> Box:
    left = min(box.x - box.width / 2 for box in boxes)
    right = max(box.x + box.width / 2 for box in boxes)
    top = min(box.y - box.height / 2 for box in boxes)
    bottom = max(box.y + box.height / 2 for box in boxes)
    return Box((left + right) / 2, (top + bottom) / 2, right - left, bottom - top)


def box_of(span: Any) -> Box:
    return Box(float(span["x"]), float(span["y"]), float(span["width"]), float(span["height"]))


class NodeLook(NamedTuple):
    """What a node shows. scripts/items.js says what each field holds."""

    names: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    text: str = ""
    style: str = ""
    size: float = 0
    missing: str = ""
    own_font: bool = False  # the font is the game's, and not whatever this machine has
    lettering: bool = False
    lines: tuple[tuple[int, ...], ...] = ()


class NodeChange(NamedTuple):
    """A node that has come, changed or gone in some frame of a step."""

    frame: int
    node: int
    look: NodeLook | None
    box: Box
    alpha: float
    light: float
    veil: float


@dataclass
class Trace:
    fps: int
    frames: int
    looks: list[NodeLook]
    spans: Rows

    def frames_in(self, seconds: float) -> int:
        return max(1, round(seconds * self.fps))

    def at(self, frame: int) -> Rows:
        """Returns what is on show in one frame."""
        return self.during(frame, frame + 1)

    def during(self, start: int, end: int) -> Rows:
        return np.asarray(self.spans[(self.spans["start"] < end) & (self.spans["end"] > start)])

    def texts(self) -> Iterator[tuple[NodeLook, Any]]:
        is_text = np.array([bool(look.text) for look in self.looks], bool)
        for span in self.spans[is_text[self.spans["look"]]]:
            yield self.looks[span["look"]], span


class TraceWriter:
    """Builds a trace.

    It keeps the spans that have ended in a temporary file, so memory does not grow as a round goes on.
    """

    def __init__(self, fps: int) -> None:
        self.fps = fps
        self.frames = 0
        self._look_numbers: dict[NodeLook, int] = {}
        self._open: dict[int, NodeChange] = {}  # by node, with frames counted from the round's start
        self._ended = tempfile.TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self._ended.close)

    def add(self, changes: list[NodeChange], frames: int) -> None:
        ended = []
        for change in changes:
            frame = self.frames + change.frame
            if before := self._open.pop(change.node, None):
                ended.append(self._span(before, frame))
            if change.look is not None:
                self._open[change.node] = change._replace(frame=frame)
        self._ended.write(np.array(ended, SPAN).tobytes())
        self.frames += frames

    def _span(self, first: NodeChange, end: int) -> tuple[float, ...]:
        assert first.look is not None
        look = self._look_numbers.setdefault(first.look, len(self._look_numbers))
        return first.node, look, first.frame, end, *first.box, first.alpha, first.light, first.veil

    def trace(self, frames: int) -> Trace:
        """Returns its first `frames`, with the spans in the order in which they start."""
        self._ended.seek(0)
        still_open = [self._span(first, self.frames) for first in self._open.values()]
        spans = np.concatenate([np.frombuffer(self._ended.read(), SPAN), np.array(still_open, SPAN)])
        spans = spans[spans["start"] < frames]
        spans = spans[np.argsort(spans["start"], kind="stable")]
        spans["end"] = np.minimum(spans["end"], frames)
        return Trace(self.fps, frames, list(self._look_numbers), spans)
