"""A clip's frames in one layout, as calls of seven numbers each."""

import math
import re
import zlib
from collections.abc import Generator
from fractions import Fraction
from typing import Any

import numpy as np
from pygame import Surface

from slotviz.render import text
from slotviz.render.canvas import Box
from slotviz.render.clip import Clip
from slotviz.render.export.page.store import PageStore
from slotviz.render.shapes import Point, Size
from slotviz.render.stage.bar import figure_in
from slotviz.render.stage.draw import Stage
from slotviz.render.stage.painter import Painter
from slotviz.theme.format import Colour

FRAME, IMAGE, FILL, CLIP, UNCLIP, LINE = range(6)


def settled_at(seconds: float) -> int:
    """In milliseconds. A rest is rounded down and a start up, so that each stays in its step."""
    return math.floor(seconds * 1000)


def started_at(seconds: float) -> int:
    return math.ceil(seconds * 1000)


def stills_of(clip: Clip, opens: float | None) -> list[float]:
    """The moments at which the page stops by itself."""
    steps = clip.timeline.steps[clip.steps.start : clip.steps.stop]
    return [clip.end, *(step.start + rest for step in steps for rest in step.rests), *filter(None, [opens])]


def moments_of(clip: Clip, fps: int, opens: float | None) -> dict[int, float]:
    """The time of each frame to draw, by its millisecond: evenly spaced ones, and each still exactly."""
    frames = (started_at(clip.start + n / fps) for n in range(math.ceil((clip.end - clip.start) * fps)))
    moments = {ms: ms / 1000 for ms in frames}
    moments |= {settled_at(t): t for t in stills_of(clip, opens)}
    return dict(sorted(moments.items()))


class Recorder:
    """A Canvas that writes each call as numbers. `fleeting` says that the frame is seen only in passing."""

    def __init__(self, store: PageStore, fleeting: bool) -> None:
        self.store = store
        self.fleeting = fleeting
        self.numbers = list[float]()

    def image(self, picture: Surface, box: Box, alpha: float = 1) -> None:
        if picture.width and picture.height:
            self.numbers += IMAGE, self.store.texture(picture, self.fleeting), *box, min(alpha, 1) * 255

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.numbers += FILL, self.store.colour(colour), *box, min(alpha, 1) * 255

    def clip(self, box: Box | None) -> None:
        if box is None:
            self.numbers += UNCLIP, 0, 0, 0, 0, 0, 0
        else:
            self.numbers += CLIP, 0, *box, 0

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        self.numbers += (
            LINE,
            self.store.colour(colour),
            *(2 * value for value in (*start, *end)),  # in half pixels
            max(1, width),
        )


def reel_of(
    clip: Clip, moments: dict[int, float], size: Size, stage: Stage, store: PageStore
) -> Generator[None, None, dict[str, Any]]:
    """Yields after each frame."""
    packer = zlib.compressobj(9)
    packed = bytearray()
    for ms, t in moments.items():
        canvas = Recorder(store, fleeting=True)
        painter = stage.paint(canvas, size, clip.timeline, t, clip.setting, clip.view)
        numbers = [
            FRAME,
            painter.frame.paid,
            *divmod(ms, 1000),
            painter.frame.plays_itself,
            painter.frame.scene.free,
            0,
            *canvas.numbers,
        ]
        packed += packer.compress(np.rint(numbers).clip(-32768, 32767).astype("<i2").tobytes())
        yield
    return {
        "size": size,
        "calls": store.add(bytes(packed) + packer.flush()),
        "spin": list(painter.layout.controls["spin"]),
        "balance": _counter(painter, store) if clip.setting.bank is None else None,
    }


def _counter(painter: Painter, store: PageStore) -> dict[str, Any]:
    """How the balance is written, and the letters to write it with."""
    face, colour, centre, width = figure_in(painter.layout.controls["balance"], painter, painter.colours.text)
    # An amount that has every separator shows how the language writes money.
    sample = painter.say.credits(Fraction(111_222_333))
    parts = re.fullmatch(r"(\D*)1[12\D]*2(\D*)333(?:(\D)(0+))?(.*)", sample)
    before, group, point, zeros, after = parts.groups("") if parts else ("", "", ".", "00", "")
    letters = sorted({*"0123456789", *before, *group, *point, *after})
    return {
        "form": {"before": before, "group": group, "point": point, "places": len(zeros), "after": after},
        "glyphs": {
            letter: (store.texture(text.label(letter, face, colour)), face.width(letter))
            for letter in letters
        },
        "centre": centre,
        "width": width,
    }
