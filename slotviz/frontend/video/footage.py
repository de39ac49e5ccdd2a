"""The board alone, all through a recording, with each cell as a small patch."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from slotviz import limits
from slotviz.frontend.video.findings import BoardArea
from slotviz.frontend.video.patterns import ExpectedPatterns, Floats, Ints
from slotviz.frontend.video.recording import Recording, Video

SIDE = 12  # of a patch
_BUDGET = 110 * limits.MEGABYTE  # a long video is read at a lower rate, to stay within this
_LOWEST_RATE = 10  # frames a second. With fewer, a quick tumble's board may fall between two.
_HIGHEST_RATE = 31  # it takes in a video of "30" frames a second that runs a little fast
_OVERSAMPLING = (
    2.5  # frames are decoded this much larger than the patches, so that averaging has something to work on
)
_CHUNK = 128  # frames at a time
_TINT_DISCOUNT = 0.3  # of a patch's overall hue, which may be the backdrop's
_EMPTY_WEIGHT = 40  # in levels: more than the noise of an empty cell, and far less than any symbol


class Footage:
    def __init__(self, recording: Recording, grid: BoardArea, expected: ExpectedPatterns) -> None:
        self.expected = expected
        size = (SIDE * expected.geometry.width, SIDE * expected.rows)
        duration = recording.duration if isinstance(recording, Video) else 1
        affordable = max(_LOWEST_RATE, _BUDGET / (3 * math.prod(size) * duration))
        # A whole fraction of the video's own rate takes evenly spaced frames.
        self.rate = max(recording.fps / math.ceil(recording.fps / min(_HIGHEST_RATE, affordable)), 1)
        shrink = min(1, _OVERSAMPLING * max(size[0] / grid.width, size[1] / grid.height))
        whole = max(1, round(recording.size[0] * shrink)), max(1, round(recording.size[1] * shrink))
        x, y, width, height = grid.scaled(whole[0] / recording.size[0], whole[1] / recording.size[1])
        left = math.floor(x)
        top = math.floor(y)
        self.boards = np.zeros((math.ceil(duration * self.rate), size[1], size[0], 3), np.uint8)
        for number, picture in enumerate(recording.frames(whole, self.rate)):
            crop = Image.fromarray(picture).crop(
                (left, top, math.ceil(x + width) + 1, math.ceil(y + height) + 1)
            )
            box = x - left, y - top, x - left + width, y - top + height
            self.boards[number] = np.asarray(crop.resize(size, Image.Resampling.BILINEAR, box))
        self.boards = self.boards[: number + 1]
        corners = expected.slots[:, :2] * (grid.width, grid.height) + (grid.x, grid.y)
        sides = expected.slots[:, 2:] * (grid.width, grid.height)
        inside = np.clip(corners + sides, 0, recording.size) - np.clip(corners, 0, recording.size)
        self.in_view = (inside / sides).prod(axis=1)  # the share of each slot that lies in the picture

    def __len__(self) -> int:
        return len(self.boards)

    def frames_in(self, seconds: float) -> int:
        return max(1, round(seconds * self.rate))

    def time(self, frame: int) -> float:
        return round(int(frame) / self.rate, 3)

    def chunks(self) -> Iterator[Ints]:
        return (np.arange(first, min(first + _CHUNK, len(self))) for first in range(0, len(self), _CHUNK))

    def patches(self, frames: Ints, rects: Floats) -> Floats:
        """Returns the pixels of some rectangles, in an array shaped (frames, rects, SIDE, SIDE, RGB)."""
        boards = self.boards[frames].astype(np.float32)
        patches = np.empty((len(frames), len(rects), SIDE, SIDE, 3), np.float32)
        columns: dict[tuple[float, float], Floats] = {}
        for number, (x, y, width, height) in enumerate(rects.tolist()):
            if (x, width) not in columns:
                column = _averaging(x, width, boards.shape[2]) @ boards
                columns[x, width] = column.reshape(len(frames), -1, SIDE * 3)
            patch = _averaging(y, height, boards.shape[1]) @ columns[x, width]
            patches[:, number] = patch.reshape(-1, SIDE, SIDE, 3)
        return patches


def _averaging(start: float, length: float, pixels: int) -> Floats:
    """Returns the matrix that averages a stretch of a line of pixels into SIDE parts."""
    cuts = (start + length * np.linspace(0, 1, SIDE + 1))[:, None] * pixels
    edges = np.arange(pixels)
    overlap = np.clip(np.minimum(cuts[1:], edges + 1) - np.maximum(cuts[:-1], edges), 0, None)
    return np.asarray(overlap / overlap.sum(axis=1, keepdims=True), np.float32)


def inner(patches: Floats) -> Floats:
    """Returns the patches without their rims, where highlights and neighbours reach."""
    return patches[..., 1:-1, 1:-1, :]


def signatures(patches: Floats) -> Floats:
    """Returns unit vectors that say what each patch shows, dimmed or not. The product of two is their likeness."""
    middle = inner(patches).reshape(*patches.shape[:-3], -1, 3)
    vectors = middle - middle.mean(axis=-2, keepdims=True)
    tint = middle - middle.mean(axis=-1, keepdims=True)
    # Hue counts double: it is what tells two symbols of one outline apart, and it survives a small shift.
    vectors = (vectors + tint - _TINT_DISCOUNT * tint.mean(axis=-2, keepdims=True)).reshape(
        *patches.shape[:-3], -1
    )
    # The last value makes two empty cells alike, where their noise would not.
    vectors = np.concatenate([vectors, np.full((*vectors.shape[:-1], 1), _EMPTY_WEIGHT, np.float32)], axis=-1)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
