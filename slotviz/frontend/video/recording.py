"""Reading a recording: a video in any usual format, or one screenshot."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.errors import SlotvizError, extra_needed
from slotviz.files.guard import as_input
from slotviz.files.text import unreadable
from slotviz.frontend.video.video_tag import VideoTag, read_tag
from slotviz.render.assets.images import open_bitmap
from slotviz.render.export.gif import last_comment

Pixels = NDArray[np.uint8]  # rows, columns, RGB
Size = tuple[int, int]

VIDEO_SUFFIXES = (".mp4", ".m4v", ".mov", ".webm", ".mkv", ".avi", ".gif")
STILL_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".bmp")
_CONTAINERS = "mov,matroska,avi,gif"  # no playlist formats, which would open other files
_OPEN_GOP_FRAMES = 8  # about as many as lead up to a key frame
_WORTH_SEEKING = 3  # seconds ahead. It is quicker to decode through less.
_NEAR = 1e-3  # reported times are rounded to this
_HIGHEST_FPS = 240  # believed of a video. A damaged one may give many frames the same time.


def open_recording(path: Path) -> "Video | Screenshot":
    return Screenshot(path) if path.suffix.lower() in STILL_SUFFIXES else Video(path)


class Screenshot:
    fps = 1.0
    tag: VideoTag | None = None

    def __init__(self, path: Path) -> None:
        self.path = path
        self._image = open_bitmap(path, "Save it again as PNG or JPEG.").convert("RGB")
        self.size: Size = self._image.size

    def frames(self, size: Size, rate: float) -> Iterator[Pixels]:
        yield self.frame_at(0, size)

    def frame_at(self, t: float, size: Size) -> Pixels:
        from PIL import Image

        return np.asarray(self._image.resize(size, Image.Resampling.HAMMING))

    def close(self) -> None:
        pass


class Video:
    """A video file. Times count from its first frame. A phone's video is turned upright."""

    def __init__(self, path: Path) -> None:
        with extra_needed("Reading a video", "video"):
            import av
        self.path = path
        self._av = av
        self._converter: Any = av.video.reformatter.VideoReformatter()
        with self._reading():
            as_input(path).open("rb").close()
            self._container: Any = av.open(
                f"file:{path}", container_options={"format_whitelist": _CONTAINERS}
            )
            self._stream = self._container.streams.video[0]
            self._stream.thread_type = "AUTO"
            # A lossless trim keeps the frames back to a key frame, and marks them as not to be shown.
            packets = self._container.demux(self._stream)
            stamps = sorted(
                packet.pts for packet in packets if packet.pts is not None and not packet.is_discard
            )
            self._stamps = stamps
            is_gif = path.suffix.lower() == ".gif"
            self.tag = read_tag(last_comment(path) if is_gif else self._container.metadata.get("comment", ""))
            self.times = (np.array(stamps) - stamps[0]) * float(self._stream.time_base or 0)
            self._rewind(0)
            frame = self._decoded(0)
            self._turns = round(getattr(frame, "rotation", 0) / 90) % 4
        self.size: Size = (frame.height, frame.width) if self._turns % 2 else (frame.width, frame.height)
        self.fps = 1.0
        if len(stamps) > 1:
            usual_gap = float(np.median(np.diff(self.times)))
            self.fps = 1 / max(usual_gap, 1 / _HIGHEST_FPS)
        self.duration = float(self.times[-1]) + 1 / self.fps
        if self.duration > limits.VIDEO_SECONDS or max(self.size) > limits.IMAGE_SIDE:
            raise SlotvizError(
                f"{path}: is over the limit of {limits.VIDEO_SECONDS // 60} minutes or {limits.IMAGE_SIDE:,} pixels "
                "a side. Cut it down to the round."
            )

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (self._av.FFmpegError, IndexError) as error:
            cause = getattr(error, "strerror", None) or "it holds no pictures"
            raise SlotvizError(
                f"{self.path}: is not a usable video ({cause}). Give an MP4, WebM, MOV or GIF, or a screenshot."
            ) from None
        except OSError as error:
            raise unreadable(self.path, error) from None

    def number_at(self, t: float) -> int:
        return max(0, int(np.searchsorted(self.times, t + _NEAR, "right")) - 1)

    def _rewind(self, number: int) -> None:
        """Rewinds to a frame at or before this one.

        In an open GOP, the frames just before a key frame need the one before.
        """
        earlier = 0
        while True:
            start = max(0, number - earlier)
            self._container.seek(self._stamps[start], stream=self._stream)
            self._decoder = self._container.decode(self._stream)
            self._frame = next(self._decoder, None)
            if start == 0 or (self._frame is not None and self._frame.pts <= self._stamps[number]):
                return
            earlier = 2 * earlier + _OPEN_GOP_FRAMES

    def _decoded(self, number: int) -> Any:
        stamp = self._stamps[number]
        if self._frame is not None:
            seconds_ahead = (stamp - self._frame.pts) * self._stream.time_base
            if not 0 <= seconds_ahead < _WORTH_SEEKING:
                self._rewind(number)
        while self._frame is None or self._frame.pts < stamp:
            if (frame := next(self._decoder, None)) is None:
                break
            self._frame = frame
        if self._frame is None:
            raise IndexError(number)
        return self._frame

    def frame_at(self, t: float, size: Size) -> Pixels:
        width, height = size[::-1] if self._turns % 2 else size
        with self._reading():
            frame = self._decoded(self.number_at(t))
            scaled = self._converter.reformat(frame, width, height, "rgb24", interpolation="AREA")
        return np.ascontiguousarray(np.rot90(scaled.to_ndarray(), self._turns))

    def frames(self, size: Size, rate: float) -> Iterator[Pixels]:
        """Yields what is on show `rate` times a second."""
        return (self.frame_at(n / rate, size) for n in range(math.ceil(self.duration * rate - _NEAR)))

    def close(self) -> None:
        self._container.close()


Recording = Video | Screenshot
