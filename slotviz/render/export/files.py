"""Pictures and videos as files. An export that fails or is stopped leaves what was there before."""

import dataclasses
import io
import json
import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from slotviz.errors import SlotvizError
from slotviz.files.atomic import draft_of, replacing, write_file
from slotviz.render.clip import Clip
from slotviz.render.export.projector import Projector, layout_of_clip
from slotviz.render.export.storyboard import Storyboard
from slotviz.render.shapes import Size
from slotviz.render.soundtrack import Soundtrack, Voice, voices_of

if TYPE_CHECKING:
    from slotviz.render.export.gif import GifWriter
    from slotviz.render.export.video import VideoWriter

VIDEOS = {".gif": 20, ".mp4": 30}  # and their frames a second
GIF_SIZE = 800, 450
STILLS = (".png", ".json")
_HOLD = 1.0  # seconds on each clip's last frame


def png_bytes(surface: pygame.Surface) -> bytes:
    data = io.BytesIO()
    pygame.image.save(surface, data, "picture.png")
    return data.getvalue()


def export_still(path: Path, clip: Clip, times: Sequence[float], size: Size) -> None:
    """`times` has a moment for each side."""
    if path.suffix.lower() == ".json":
        write_file(path, json.dumps(layout_of_clip(clip, times, size), ensure_ascii=False, indent=1))
        return
    surface = pygame.Surface(size)
    Projector().draw(surface, clip, times)
    write_file(path, png_bytes(surface))


def export_storyboard(path: Path, clips: list[Clip], size: Size) -> Generator[float, None, None]:
    """Yields its progress, from 0 to 1."""
    if path.suffix.lower() != ".png":
        raise SlotvizError(f"{path}: a storyboard is a picture. Give a name that ends in .png.")
    storyboard = Storyboard(clips, size)
    yield from storyboard.draw()
    write_file(path, png_bytes(storyboard.surface))


@contextmanager
def video_writer(
    path: Path, size: Size, fps: int, voices: Iterable[Voice] = ()
) -> Iterator["GifWriter | VideoWriter"]:
    from slotviz.render.export.gif import GifWriter
    from slotviz.render.export.video import VideoWriter

    with draft_of(path) as draft:
        is_gif = path.suffix.lower() == ".gif"
        writer: GifWriter | VideoWriter = (
            GifWriter(draft, size, fps) if is_gif else VideoWriter(draft, size, fps, Soundtrack(voices))
        )
        with closing(writer):
            yield writer
        draft.seek(0)
        with replacing(path) as scratch:
            writer.save(scratch)


def export_video(
    path: Path, clips: list[Clip], size: Size, fps: int | None = None
) -> Generator[float, None, None]:
    """Yields its progress, from 0 to 1."""
    fps = fps or VIDEOS[path.suffix.lower()]
    lengths = [math.ceil((clip.length + _HOLD) * fps) for clip in clips]
    spans = list(pairwise(frame / fps for frame in accumulate(lengths, initial=0)))
    voices = (voice for clip, span in zip(clips, spans, strict=True) for voice in voices_of(clip, *span))
    with video_writer(path, size, fps, voices) as writer:
        projector = Projector()
        surface = pygame.Surface(writer.size, depth=32)
        for clip, length in zip(clips, lengths, strict=True):
            for number in range(length):
                times = clip.times_after(number / fps)
                # The scenery keeps to the video's own time, also while a clip's last frame is held.
                clock = clips[0].start + writer.frames / fps - max(times)
                setting = dataclasses.replace(clip.setting, clock=clock, playing=True)
                projector.draw(surface, clip._replace(setting=setting), times)
                writer.add(surface)
                yield writer.frames / sum(lengths)
