"""Pictures kept on disk between runs. A cache that is damaged or cannot be written only costs time."""

import functools
import hashlib
import os
import struct
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from slotviz import limits
from slotviz.files.folders import cache_folder
from slotviz.render.shapes import for_blitting

_BUDGET = 256 * limits.MEGABYTE
_HEAD = struct.Struct("<HHI")  # width, height and the pixels' checksum


def kept(recipe: object, make: Callable[[], Surface]) -> Surface:
    """The picture from the cache, or else made and kept. `recipe` is all that it depends on."""
    name = hashlib.sha256(repr(recipe).encode(errors="replace")).hexdigest()[:32]
    path = cache_folder() / "art" / f"{name}.v1"
    with suppress(OSError, ValueError, struct.error):
        data = path.read_bytes()
        width, height, checksum = _HEAD.unpack_from(data)
        pixels = data[_HEAD.size :]
        if zlib.crc32(pixels) == checksum:
            return for_blitting(pygame.image.frombuffer(pixels, (width, height), "BGRA"))
    surface = for_blitting(make())
    pixels = pygame.image.tobytes(surface, "BGRA")
    draft = path.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        _prune(path.parent)
        draft.write_bytes(_HEAD.pack(*surface.size, zlib.crc32(pixels)) + pixels)
        draft.replace(path)
    return surface


@functools.cache
def _prune(folder: Path) -> None:
    """Once a run. The oldest go first."""
    total = 0
    for entry in sorted(os.scandir(folder), key=lambda entry: -entry.stat().st_mtime):
        total += entry.stat().st_size
        if total > _BUDGET:
            Path(entry).unlink()
