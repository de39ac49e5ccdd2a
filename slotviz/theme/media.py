"""A theme's pictures, animations and sounds, as places in files. Nothing here decodes a pixel for the stage."""

import io
import warnings
from bisect import bisect_right
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from slotviz import limits
from slotviz.amounts import FLOAT_ERROR
from slotviz.errors import SlotvizError
from slotviz.files.text import read_bytes

if TYPE_CHECKING:
    from PIL import Image

IMAGE_SUFFIXES = (".svg", ".png", ".apng", ".webp", ".gif", ".jpg", ".jpeg")
SOUND_SUFFIXES = (".ogg", ".opus", ".mp3", ".wav", ".flac")
USUAL_FPS = 24
_UNTIMED_FRAME = 0.1  # what browsers give a GIF's frame that states no time


class Cut(NamedTuple):
    """One frame of an atlas."""

    name: str
    box: tuple[int, int, int, int]  # left, top, right and bottom on the sheet
    rotated: bool  # it lies on the sheet turned clockwise
    offset: tuple[int, int]  # where it goes in the picture that was trimmed to it
    size: tuple[int, int]


class Picture(NamedTuple):
    path: Path
    saved: int  # so that a cache never takes a changed file for the old one
    page: int = 0
    cut: Cut | None = None
    cells: float = 1  # how many it spans, as a symbol. An animation may reach beyond its own.


def picture_in(path: Path) -> Picture:
    return Picture(path, path.stat().st_mtime_ns)


@dataclass(frozen=True)
class Art:
    """A still or an animation. A file that moves is opened only when its frames are asked for."""

    pictures: tuple[Picture, ...]
    fps: float | None = None  # by default a file's own pace
    atlas: Path | None = None

    @cached_property
    def _timed(self) -> tuple[tuple[Picture, ...], list[float]]:
        """Its frames, and the time at which each ends."""
        first = self.pictures[0]
        lengths = [1 / USUAL_FPS] * len(self.pictures)
        pictures = self.pictures
        if len(pictures) == 1 and not first.cut and _may_move(first.path):
            lengths = _frame_lengths(first.path)
            pictures = tuple(first._replace(page=page) for page in range(len(lengths)))
        if len(pictures) > limits.ANIMATION_FRAMES:
            raise _too_long(self.atlas or first.path)
        if self.fps:
            lengths = [1 / self.fps] * len(lengths)
        return pictures, list(accumulate(lengths))

    @cached_property
    def frames(self) -> tuple[Picture, ...]:
        return self._timed[0]

    @cached_property
    def length(self) -> float:
        """In seconds. A still has none."""
        return self._timed[1][-1] if len(self.frames) > 1 else 0

    def number_at(self, t: float, span: float | None = None) -> int:
        """The frame on show. It loops; or with a `span` it plays once, hurrying if it has to."""
        if not self.length:
            return 0
        if span is None:
            t %= self.length
        elif span < self.length:
            t = t * self.length / span if span else self.length
        return min(bisect_right(self._timed[1], t + FLOAT_ERROR), len(self.frames) - 1)

    @property
    def files(self) -> list[Path]:
        return list(dict.fromkeys(filter(None, [self.atlas, *(picture.path for picture in self.pictures)])))


class Sound(NamedTuple):
    path: Path
    saved: int
    name: str = ""  # within an audio sprite
    start: float = 0
    length: float | None = None
    sprite: Path | None = None

    @property
    def files(self) -> list[Path]:
        return [self.sprite, self.path] if self.sprite else [self.path]


def sound_in(path: Path) -> Sound:
    return Sound(path, path.stat().st_mtime_ns)


def _too_long(path: Path) -> SlotvizError:
    return SlotvizError(
        f"{path}: is over the limit of {limits.ANIMATION_FRAMES} frames or {limits.ANIMATION_PIXELS:,} pixels "
        "in one animation. Export it smaller, or with fewer frames."
    )


def _may_move(path: Path) -> bool:
    """A look at its bytes, which spares a still the cost of loading Pillow."""
    if path.suffix.lower() in (".svg", ".jpg", ".jpeg"):
        return False
    data = read_bytes(path, limits.IMAGE_FILE_BYTES)
    if data.startswith(b"GIF"):
        return True
    if data.startswith(b"RIFF"):
        return b"ANMF" in data  # a frame of an animated WebP
    return b"acTL" in data  # the header of an animated PNG


def _frame_lengths(path: Path) -> list[float]:
    with reading_image(path):
        image = open_image(path)
        count = getattr(image, "n_frames", 1)
        if count > limits.ANIMATION_FRAMES or count * image.width * image.height > limits.ANIMATION_PIXELS:
            raise _too_long(path)
        if count <= 1:
            return [_UNTIMED_FRAME]
        lengths = []
        for page in range(count):
            image.seek(page)
            image.load()
            lengths.append(image.info.get("duration", 0) / 1000 or _UNTIMED_FRAME)
        return lengths


def open_image(path: Path) -> "Image.Image":
    """Call it, and read its pixels, inside `reading_image`."""
    from PIL import Image

    image = Image.open(io.BytesIO(read_bytes(path, limits.IMAGE_FILE_BYTES)))
    if max(image.size) > limits.IMAGE_SIDE:
        raise Image.DecompressionBombError
    return image


def unusable(path: Path, cause: object, remedy: str = "Export it again as PNG or SVG.") -> SlotvizError:
    return SlotvizError(f"{path}: is not a usable image ({cause}). {remedy}")


@contextmanager
def reading_image(path: Path, *remedy: str) -> Iterator[None]:
    from PIL import Image, UnidentifiedImageError

    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        cause = f"it is over the limit of {limits.IMAGE_SIDE:,} pixels a side"
        raise unusable(path, cause, *(remedy or ["Export it smaller."])) from None
    except UnidentifiedImageError:
        raise unusable(path, "its format is not known", *remedy) from None
    except (OSError, ValueError, SyntaxError, EOFError, IndexError) as error:
        raise unusable(path, error, *remedy) from None
