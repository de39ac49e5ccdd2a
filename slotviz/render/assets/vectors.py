"""SVG, drawn by resvg. Light and texture take it a while, so what it draws is kept on disk."""

import io
import re
from pathlib import Path

import pygame
import resvg_py
from pygame import Surface

from slotviz import limits
from slotviz.errors import notice
from slotviz.files.text import decode, read_bytes
from slotviz.render.disk_cache import kept
from slotviz.render.shapes import for_blitting, hexed
from slotviz.render.text import warn_of_boxes
from slotviz.theme.format import BUNDLED_FONTS, Colour
from slotviz.theme.media import unusable

_LINK = re.compile(r"""<(?:image|feImage)\b[^>]*?href\s*=\s*["'](?!data:|#)([^"']{1,500})""")
_WORDS = re.compile(r"<(?:text|tspan|textPath)\b[^>]*>([^<]+)")
_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")


def draw_svg(path: Path, side: int, ink: Colour | None = None) -> Surface:
    """As large as fits a square. `ink` is its `currentColor`."""
    source = decode(read_bytes(path, limits.IMAGE_FILE_BYTES))
    for words in _WORDS.findall(source):
        warn_of_boxes(words.strip(), (str(BUNDLED_FONTS["regular"]),))
    links = [_saved(path, link) for link in _LINK.findall(source)]
    try:
        return kept(
            (resvg_py.__version__, source, links, side, ink),
            lambda: pygame.image.load(io.BytesIO(_rendered(source, path.parent, side, ink)), "art.png"),
        )
    except ValueError as error:
        return _drawn_plainly(path, source, side, error)


def _saved(path: Path, link: str) -> tuple[str, int]:
    """A linked file, and when it was saved. A picture is drawn again when that changes."""
    try:
        return str((path.parent / link).resolve()), (path.parent / link).stat().st_mtime_ns
    except (OSError, ValueError):
        notice(f"{path}: links to {link}, which is not a file beside it, so that part is left out. Embed it.")
        return link, 0


def _rendered(source: str, folder: Path, side: int, ink: Colour | None) -> bytes:
    fonts = {f"{family}_family": "Source Sans Pro" for family in _FAMILIES}
    try:
        png = resvg_py.svg_to_bytes(
            source,
            width=side,
            height=side,
            dpi=96,
            resources_dir=str(folder),
            style_sheet=f"svg {{ color: {hexed(ink)} }}" if ink else None,
            skip_system_fonts=True,
            font_files=[str(font) for font in BUNDLED_FONTS.values()] if "<text" in source else [],
            **fonts,  # type: ignore[arg-type]
        )
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # Rust's, which cannot be imported
            raise
        raise ValueError(error) from None
    return bytes(png)


def _drawn_plainly(path: Path, source: str, side: int, error: ValueError) -> Surface:
    """SDL forgives broken XML, and stored themes may rely on that."""
    try:
        surface = pygame.image.load_sized_svg(io.BytesIO(source.encode(errors="replace")), (side, side))
    except (pygame.error, ValueError):
        raise unusable(path, error) from None
    notice(f"{path}: is not well-formed ({error}), so only its plain shapes are drawn. Export it again.")
    return for_blitting(surface)
