"""Text: plain, fitted, wrapped, and in the outlined lettering of a slot."""

import bisect
import functools
import io
import math
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from slotviz.errors import SlotvizError
from slotviz.render.cache import cached
from slotviz.render.shapes import WHITE, Point, blank, darker, lighter, put
from slotviz.theme.format import Colour

SMALLEST = 7
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_LONGEST = 400


class Face(NamedTuple):
    path: Path
    size: int

    def sized(self, size: float) -> "Face":
        return Face(self.path, max(SMALLEST, int(size)))

    def width(self, text: str) -> int:
        return _width(self, text)


@functools.lru_cache(maxsize=512)
def face(path: Path, size: float) -> Face:
    return Face(path, max(SMALLEST, round(size)))


@functools.lru_cache(maxsize=128)
def _font(of: Face) -> pygame.font.Font:
    pygame.font.init()
    try:
        font = pygame.font.Font(io.BytesIO(_font_file(of.path)), of.size)
        font.size("x")
    except (pygame.error, OSError) as error:
        raise SlotvizError(f"{of.path}: is not a usable font ({error}). Name a .ttf or .otf file.") from None
    return font


@functools.lru_cache(maxsize=16)
def _font_file(path: Path) -> bytes:
    return path.read_bytes()


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", text[:_LONGEST])


@functools.lru_cache(maxsize=8192)
def _width(of: Face, text: str) -> int:
    return _font(of).size(_printable(text))[0]


@cached
def label(text: str, of: Face, colour: Colour) -> Surface:
    if not of.width(text):
        return blank((1, _font(of).get_height()))
    return _font(of).render(_printable(text), True, colour)


@functools.lru_cache(maxsize=2048)
def shrunk(text: str, of: Face, width: float, least: float = 0) -> Face:
    """The largest size, down to the share `least` of this one, at which the text fits."""
    floor = max(SMALLEST, of.size * least)
    while of.width(text) > width and of.size > floor:
        of = of.sized(max(floor, min(of.size - 1, of.size * width / of.width(text))))
    return of


@functools.lru_cache(maxsize=2048)
def clipped(text: str, of: Face, width: int) -> str:
    if of.width(text) <= width and len(text) <= _LONGEST:
        return text
    keep = bisect.bisect(range(min(len(text), _LONGEST - 1)), width, key=lambda n: of.width(text[:n] + "…"))
    return text[: max(0, keep - 1)].rstrip() + "…"


@functools.lru_cache(maxsize=2048)
def wrapped(text: str, of: Face, width: int) -> tuple[str, ...]:
    lines = [""]
    for word in text.split():
        joined = f"{lines[-1]} {word}".lstrip()
        if of.width(joined) <= width:
            lines[-1] = joined
            continue
        step = max(1, min(_LONGEST, len(word)) * max(1, width) // max(1, of.width(word)) - 1)
        pieces = (
            [word] if of.width(word) <= width else [word[n : n + step] for n in range(0, len(word), step)]
        )
        lines = [*filter(None, lines), *pieces]
    return tuple(lines)


def write(
    target: Surface, text: str, of: Face, colour: Colour, centre: Point, width: float, alpha: float = 1
) -> None:
    """Centred, and made to fit `width`."""
    of = shrunk(text, of, width)
    put(target, label(clipped(text, of, int(width)), of, colour), centre, alpha)


def _rim(of: Face) -> int:
    return max(1, round(of.size / 14))


@cached
def lettering(text: str, of: Face, colour: Colour, part: str = "both") -> Surface:
    """Shaded letters on a dark rim."""
    letters, rim = label(text, of, WHITE), _rim(of)
    surface = blank((letters.width + 2 * rim, letters.height + 2 * rim))
    if part != "letters":
        dark = label(text, of, darker(colour, 0.85))
        for n in range(12):
            surface.blit(
                dark,
                (
                    rim + round(rim * math.cos(n * math.tau / 12)),
                    rim + round(rim * math.sin(n * math.tau / 12)),
                ),
            )
        surface.blit(surface.copy(), (0, rim * 0.8))
    if part != "rim":
        shades = [WHITE, WHITE, lighter(colour, 0.75), colour, _deeper(colour), _deeper(colour)]
        surface.blit(_shaded(letters, shades), (rim, rim))
    return surface


def _deeper(colour: Colour) -> Colour:
    """Darker and richer: gold goes to orange rather than to mud."""
    red, green, blue = (round(245 * (channel / 255) ** 2.4) for channel in colour)
    return (205, 214, 235) if colour == WHITE else (red, green, blue)


def _shaded(letters: Surface, shades: Sequence[Colour]) -> Surface:
    column = blank((1, len(shades)))
    for y, shade in enumerate(shades):
        column.set_at((0, y), shade)
    surface = pygame.transform.scale(pygame.transform.smoothscale(column, (1, letters.height)), letters.size)
    surface.blit(letters, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def headline(text: str, of: Face, colour: Colour, width: float) -> Surface:
    of = shrunk(text, of, width / 1.05)
    return lettering(clipped(text, of, int(width)), of, colour)


def write_figures(
    target: Surface, text: str, of: Face, colour: Colour, centre: Point, width: float, alpha: float = 1
) -> None:
    """Lettering a character at a time: a number that counts up is new on every frame."""
    of = shrunk(re.sub(r"\d", "0", text), of, width)
    for part in ("rim", "letters"):
        x = centre[0] - sum(map(of.width, text)) / 2
        for char in text:
            put(target, lettering(char, of, colour, part), (x + of.width(char) / 2, centre[1]), alpha)
            x += of.width(char)
