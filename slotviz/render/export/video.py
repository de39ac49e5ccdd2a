"""MP4 with H.264 and AAC, as browsers and slide programs want it."""

from fractions import Fraction
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import pygame

from slotviz.errors import extra_needed
from slotviz.render.assets import sound
from slotviz.render.soundtrack import Soundtrack

_BT_709 = 1  # FFmpeg's number for the colours of HD video


class VideoWriter:
    def __init__(self, file: BinaryIO, size: tuple[int, int], fps: int, soundtrack: Soundtrack) -> None:
        with extra_needed("MP4 export", "video"):
            import av
        self.av: Any = av
        self.fps = fps
        self.frames = 0
        self.samples = 0
        self.size = size[0] // 2 * 2, size[1] // 2 * 2  # H.264 needs even sides
        self.soundtrack = soundtrack
        self.comment = ""
        self.file = file
        self.container = self.av.open(file, "w", "mp4")
        self.video = self.container.add_stream("libx264", fps, {"preset": "veryfast", "crf": "20"})
        context = self.video.codec_context
        context.width, context.height = self.size
        context.pix_fmt = "yuv420p"
        context.thread_type = "FRAME"
        context.colorspace = _BT_709
        context.color_primaries = _BT_709
        context.color_trc = _BT_709
        self.audio = self.container.add_stream("aac", sound.RATE, layout="stereo")
        self.converter = self.av.video.reformatter.VideoReformatter()

    def add(self, surface: pygame.Surface) -> None:
        pixels = np.frombuffer(surface.get_buffer().raw, np.uint8).reshape(surface.height, surface.width, 4)
        frame = self.av.VideoFrame.from_numpy_buffer(pixels, "bgra")
        frame = self.converter.reformat(frame, format="yuv420p", dst_colorspace="ITU709")
        frame.pts = self.frames
        frame.time_base = Fraction(1, self.fps)
        self.container.mux(self.video.encode(frame))
        self.frames += 1
        self.add_sound(self.frames * sound.RATE // self.fps)

    def add_sound(self, until: int) -> None:
        mixed = self.soundtrack.between(self.samples, until)
        frame = self.av.AudioFrame.from_ndarray(mixed.reshape(1, -1), "s16", "stereo")
        frame.sample_rate = sound.RATE
        frame.pts = self.samples
        self.samples = until
        self.container.mux(self.audio.encode(frame))

    def close(self) -> None:
        try:
            for stream in (self.video, self.audio):
                self.container.mux(stream.encode(None))
            self.container.close()
        except self.av.error.PyAVCallbackError as error:
            # FFmpeg repeats an earlier failure to write, without its cause.
            raise error.__context__ or OSError(error.strerror) from None

    def save(self, path: Path) -> None:
        """With its index first, so that it plays while it downloads. FFmpeg needs a named file for that."""
        options = {"movflags": "+faststart"}
        with (
            self.av.open(self.file, "r") as draft,
            self.av.open(str(path), "w", "mp4", options=options) as video,
        ):
            if self.comment:
                video.metadata["comment"] = self.comment
            copies = [video.add_stream_from_template(stream) for stream in draft.streams]
            for packet in draft.demux():
                if packet.dts is not None:
                    packet.stream = copies[packet.stream.index]
                    video.mux(packet)
