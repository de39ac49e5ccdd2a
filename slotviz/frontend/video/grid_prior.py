"""Where a board is likely to be, so that the search can try those places first."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.frontend.video.patterns import Floats, Ints
from slotviz.frontend.video.recording import Pixels

_PITCH_STEP = 1.04  # cell sizes this close share one set of sums
_PITCHES_KEPT = 36  # steps, which is a factor of four: more than a cell's height can differ from its width
_LEAST_SURROUND = 0.2  # of the picture. Without a floor, a box that fills the picture would win by default.
_BLACK_LEVEL = 8  # it keeps the log of a black pixel from swamping the rest
_AREA_WEIGHT = (
    0.75  # between the sum (0), which favours large boxes, and the mean (1), which favours small ones
)


class Boxes(NamedTuple):
    """Boards of one size, at every pairing of these sides."""

    left: Ints
    right: Ints
    top: Ints
    bottom: Ints
    area: float  # as a share of the picture
    cell: tuple[float, float]

    def totals(self, sums: NDArray[Any]) -> NDArray[Any]:
        bands = sums[self.bottom] - sums[self.top]
        return np.asarray(bands[:, self.right] - bands[:, self.left])


def _running_sums(values: NDArray[Any]) -> NDArray[Any]:
    padding = ((1, 0), (1, 0), (0, 0))[: values.ndim]
    return np.pad(values.cumsum(axis=0).cumsum(axis=1), padding)


class MotionPrior:
    """Ranks places in a video. The board is where most happens."""

    def __init__(self, busy: Floats) -> None:
        self.sums = _running_sums(busy - busy.mean())

    def __call__(self, boxes: Boxes) -> Floats:
        return np.asarray(
            boxes.totals(self.sums) / math.sqrt(boxes.area * max(1 - boxes.area, _LEAST_SURROUND))
        )


class RepetitionPrior:
    """Ranks places in a screenshot. The board is where light and detail repeat at the pitch of its cells."""

    def __init__(self, picture: Pixels) -> None:
        light = np.log(
            picture.max(axis=2).astype(np.float32) + _BLACK_LEVEL
        )  # so that dimmed symbols count in full
        planes = np.stack([light, np.sqrt(np.hypot(*np.gradient(light)))], axis=-1)
        self.planes = (planes - planes.mean(axis=(0, 1))) / (planes.std(axis=(0, 1)) + 1e-6)
        self._sums: list[dict[int, NDArray[np.complex64]]] = [{}, {}]

    def _sums_at_pitch(self, axis: int, pitch: float) -> NDArray[np.complex64]:
        """Returns running sums of the picture times a wave of this pitch.

        They grow large where the picture repeats so.
        """
        rung = round(math.log(pitch, _PITCH_STEP))
        known = self._sums[axis]
        if rung not in known:
            for old in [
                old for old in known if old < rung - _PITCHES_KEPT
            ]:  # sizes are tried from the smallest up
                del known[old]
            wave = np.exp(2j * np.pi * np.arange(self.planes.shape[axis]) / _PITCH_STEP**rung).astype(
                np.complex64
            )
            known[rung] = _running_sums(self.planes * (wave[:, None, None] if axis == 0 else wave[:, None]))
        return known[rung]

    def __call__(self, boxes: Boxes) -> Floats:
        across, down = (
            np.abs(boxes.totals(self._sums_at_pitch(axis, pitch))).sum(axis=-1)
            for axis, pitch in zip((1, 0), boxes.cell, strict=True)
        )
        return np.asarray((across + down + np.minimum(across, down)) / boxes.area**_AREA_WEIGHT)
