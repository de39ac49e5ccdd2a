"""Plain text: measured, fitted and wrapped, in the first font that has each letter."""

import bisect
import functools
import io
import re
import unicodedata
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame
import pygame.freetype
from pygame import Surface

from slotviz.errors import SlotvizError, notice, quoted
from slotviz.render.cache import cached
from slotviz.render.shapes import blank
from slotviz.theme.format import Colour

SMALLEST = 7  # pixels
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")
_LONGEST = 400  # letters. No stage has room for more on one line.
Fonts = tuple[str, ...]  # files; a letter that one lacks comes from the next


class Face(NamedTuple):
    fonts: Fonts
    size: int

    def sized(self, size: float) -> "Face":
        return Face(self.fonts, max(SMALLEST, int(size)))

    def width(self, text: str) -> int:
        return _width(self, text)


@functools.lru_cache(maxsize=512)
def face(fonts: Fonts, size: float) -> Face:
    return Face(fonts, max(SMALLEST, round(size)))


@functools.lru_cache(maxsize=16)
def _font_file(path: str) -> tuple[bytes, pygame.freetype.Font]:
    """Its bytes, and a reader that can tell which letters it has."""
    pygame.font.init()
    pygame.freetype.init()
    try:
        data = Path(path).read_bytes()
        pygame.font.Font(io.BytesIO(data), 20).size("x")
        return data, pygame.freetype.Font(io.BytesIO(data), 20)
    except (pygame.error, OSError) as error:
        raise SlotvizError(f"{path}: is not a usable font ({error}). Name a .ttf or .otf file.") from None


@functools.lru_cache(maxsize=128)
def _font(path: str, size: int) -> pygame.font.Font:
    return pygame.font.Font(io.BytesIO(_font_file(path)[0]), size)


@functools.lru_cache(maxsize=8192)
def _font_with(letter: str, fonts: Fonts) -> str | None:
    return next((path for path in fonts if _font_file(path)[1].get_metrics(letter)[0]), None)


def missing_letters(text: str, fonts: Fonts) -> str:
    return "".join(
        letter for letter in dict.fromkeys(_printable(text, fonts)) if not _font_with(letter, fonts)
    )


def _printable(text: str, fonts: Fonts) -> str:
    """A space or an invisible mark that no font has must not become a box."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub(" ", text[:_LONGEST]))
    blanks = {"Zs": " ", "Cf": ""}
    return "".join(c if _font_with(c, fonts) else blanks.get(unicodedata.category(c), c) for c in text)


@functools.lru_cache(maxsize=16)
def _has_ascii(path: str) -> bool:
    return all(_font_with(chr(code), (path,)) for code in range(32, 127))


def _runs(text: str, of: Face) -> list[tuple[pygame.font.Font, str]]:
    """The text in pieces, each with the font that has its letters."""
    # Nearly all text takes this way, which is much quicker.
    if text.isascii() and text.isprintable() and _has_ascii(of.fonts[0]):
        return [(_font(of.fonts[0], of.size), text[:_LONGEST])]
    runs = groupby(_printable(text, of.fonts), lambda letter: _font_with(letter, of.fonts) or of.fonts[0])
    return [(_font(path, of.size), "".join(letters)) for path, letters in runs]


@functools.lru_cache(maxsize=8192)
def _width(of: Face, text: str) -> int:
    return sum(font.size(run)[0] for font, run in _runs(text, of))


def warn_of_boxes(text: str, fonts: Fonts) -> None:
    if text.isascii():  # the last font is always ours
        return
    if missing := missing_letters(text, fonts):
        notice(
            f"No font has {quoted(missing)} (U+{ord(missing[0]):04X}) in {quoted(text)}, so it is drawn as a box. "
            "Name a font that has it in the theme's fonts.fallback."
        )
    elif any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        notice(
            "Right-to-left text is drawn from left to right, with its letters apart. Give it as a picture."
        )


@cached
def label(text: str, of: Face, colour: Colour) -> Surface:
    """As high as a line of the first font, so that its middle is the same whatever it says."""
    warn_of_boxes(text, of.fonts)
    main = _font(of.fonts[0], of.size)
    x = 0
    surface = blank((of.width(text), main.get_height()))
    for font, run in _runs(text, of):
        if width := font.size(run)[0]:
            surface.blit(font.render(run, True, colour), (x, main.get_ascent() - font.get_ascent()))
            x += width
    return surface


@functools.lru_cache(maxsize=2048)
def shrunk(text: str, of: Face, width: float, least: float = 0) -> Face:
    """The largest size, down to the share `least` of this one, at which the text fits."""
    floor = max(SMALLEST, of.size * least)
    while of.width(text) > max(0, width) and of.size > floor:
        of = of.sized(max(floor, min(of.size - 1, of.size * width / of.width(text))))
    return of


@functools.lru_cache(maxsize=2048)
def clipped(text: str, of: Face, width: int) -> str:
    if of.width(text) <= width and len(text) <= _LONGEST:
        return text
    keep = bisect.bisect(range(min(len(text), _LONGEST - 1)), width, key=lambda n: of.width(text[:n] + "…"))
    return text[: max(0, keep - 1)].rstrip() + "…"


@functools.lru_cache(maxsize=2048)
def fitted(text: str, of: Face, width: float) -> tuple[str, Face]:
    """Shrunk, and cut short if it must be."""
    of = shrunk(text, of, width)
    return clipped(text, of, int(width)), of


@functools.lru_cache(maxsize=2048)
def wrapped(text: str, of: Face, width: int) -> tuple[str, ...]:
    """The lines. A no-break space, as in `1 000 €`, holds, and a word that is too long is cut."""
    lines = [""]
    for word in re.findall(r"[^ \t\r\n]+", text):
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


@functools.lru_cache(maxsize=256)
def in_box(text: str, of: Face, size: tuple[int, int], least: float = 0.6) -> tuple[tuple[str, ...], Face]:
    """The lines, at the largest size at which they fit. There may be too many at the smallest."""
    floor = max(SMALLEST, of.size * least)
    while len(wrapped(text, of, size[0])) > lines_in(size[1], of) and of.size - 1 >= floor:
        of = of.sized(of.size - 1)
    return wrapped(text, of, size[0]) if of.width(text) > size[0] else (text,), of


def lines_in(height: int, of: Face) -> int:
    return max(1, int(height / (of.size * 1.2)))
