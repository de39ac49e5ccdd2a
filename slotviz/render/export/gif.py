"""A GIF written frame by frame, each holding only what changed."""

import shutil
from pathlib import Path
from typing import BinaryIO

import numpy as np
import pygame
from PIL import GifImagePlugin, Image

_CLEAR = 255  # the index of the transparent colour
_LONGEST_BLOCK = 255
_PALETTE_BYTES = 768
_PALETTE_SAMPLE = 4000  # pixels. More give the same colours, slower.
# In hundredths of a second. Browsers slow a shorter delay down, and a longer one does not fit the format.
_SHORTEST_DELAY = 2
_LONGEST_DELAY = 60_000
_LONGEST_COMMENT = 1 << 16
COMMENT = b"!\xfe"


class GifWriter:
    def __init__(self, file: BinaryIO, size: tuple[int, int], fps: int) -> None:
        self.file = file
        self.size = size
        self.fps = fps
        self.shown = np.zeros((size[1], size[0]), np.uint32)
        self.pending: tuple[Image.Image, tuple[int, int]] | None = None
        self.frames = self.hundredths = 0
        self.comment = ""
        screen = b"".join(side.to_bytes(2, "little") for side in size)
        no_global_palette = b"\0\0\0"
        loop_for_ever = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
        file.write(b"GIF89a" + screen + no_global_palette + loop_for_ever)

    def add(self, surface: pygame.Surface) -> None:
        pixels = np.frombuffer(pygame.image.tobytes(surface, "RGBX"), np.uint32).reshape(self.shown.shape)
        changed = pixels != self.shown
        if changed.any():
            self.flush()
            rows = np.flatnonzero(changed.any(axis=1))
            columns = np.flatnonzero(changed.any(axis=0))
            box = slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)
            self.pending = (_indexed(pixels[box], changed[box]), (int(columns[0]), int(rows[0])))
            self.shown = pixels
        self.frames += 1

    def flush(self) -> None:
        """Writes the pending frame, now that it is known how long it stays."""
        if self.pending:
            delay = min(
                _LONGEST_DELAY, max(_SHORTEST_DELAY, round(self.frames * 100 / self.fps) - self.hundredths)
            )
            options = {
                "duration": delay * 10,
                "transparency": _CLEAR,
                "disposal": 1,
                "include_color_table": True,
            }
            self.file.writelines(GifImagePlugin.getdata(self.pending[0], self.pending[1], **options))
            self.hundredths += delay

    def close(self) -> None:
        self.flush()
        if self.comment:
            text = self.comment.encode()
            blocks = (text[at : at + _LONGEST_BLOCK] for at in range(0, len(text), _LONGEST_BLOCK))
            self.file.write(COMMENT + b"".join(bytes([len(block)]) + block for block in blocks) + b"\0")
        self.file.write(b";")

    def save(self, path: Path) -> None:
        with path.open("wb") as copy:
            shutil.copyfileobj(self.file, copy)


def last_comment(path: Path) -> str:
    """The comment that ends a GIF of ours. Pillow would decode every frame to reach it."""
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _LONGEST_COMMENT))
        _, found, blocks = file.read().rpartition(COMMENT)
    text = b""
    while found and blocks[:1] > b"\0":
        text += blocks[1 : 1 + blocks[0]]
        blocks = blocks[1 + blocks[0] :]
    return text.decode(errors="replace")


def _indexed(pixels: np.typing.NDArray[np.uint32], changed: np.typing.NDArray[np.bool_]) -> Image.Image:
    def image_of(words: np.typing.NDArray[np.uint32]) -> Image.Image:
        return Image.frombytes("RGB", (words.shape[1], words.shape[0]), words.tobytes(), "raw", "RGBX")

    fresh = pixels[changed]
    palette = image_of(fresh[None, :: 1 + len(fresh) // _PALETTE_SAMPLE]).quantize(
        _CLEAR, Image.Quantize.MEDIANCUT
    )
    indices = np.array(image_of(pixels).quantize(palette=palette, dither=Image.Dither.NONE))
    indices[~changed] = _CLEAR
    image = Image.fromarray(indices)
    image.putpalette(bytes(palette.getpalette() or []).ljust(_PALETTE_BYTES, b"\0"))
    return image
