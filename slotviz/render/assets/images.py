"""A theme's pictures, at the size at which they are shown."""

import functools
import math
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Rect, Surface

from slotviz.render.assets.vectors import draw_svg
from slotviz.render.cache import cached
from slotviz.render.disk_cache import kept
from slotviz.render.shapes import Size, for_blitting, scaled
from slotviz.theme.format import Colour
from slotviz.theme.load import is_bundled
from slotviz.theme.media import Cut, Picture, open_image, reading_image, unusable

if TYPE_CHECKING:
    from PIL import Image

_SIZES_AN_OCTAVE = 3  # SVG is drawn at a few fixed sizes, so that resizing a window mostly rescales
_LARGEST_SCENERY = 4096


def loaded(picture: Picture, side: int, ink: Colour | None = None) -> Surface:
    """A bitmap as it is, or an SVG of at least this size."""
    if picture.path.suffix.lower() == ".svg":
        step = math.ceil(math.log2(max(side, 32)) * _SIZES_AN_OCTAVE)
        return draw_svg(picture.path, round(2 ** (step / _SIZES_AN_OCTAVE)), ink)
    if is_bundled(picture.path):  # it needs no guard, so Pillow need not be loaded for it
        return pygame.image.load(picture.path)
    return _surface(_bitmap(picture))


def fit(picture: Picture, box: Size) -> Surface:
    """As large as fits in `box`."""
    if picture.path.suffix.lower() == ".svg":
        return _resampled(loaded(picture, max(box)), box)
    return kept(
        (picture._replace(path=picture.path.resolve()), box), lambda: _resampled(_bitmap(picture), box)
    )


def _resampled(source: "Surface | Image.Image", box: Size) -> Surface:
    """pygame's own scaling would dull the colours, and darken clear edges."""
    from PIL import Image

    if isinstance(source, Surface):
        source = Image.frombytes("RGBA", source.size, pygame.image.tobytes(source, "RGBA"))
    return _surface(source.resize(_within(source.size, box), Image.Resampling.LANCZOS, reducing_gap=3))


fitted = cached(fit)


def covering(picture: Picture, size: Size) -> Surface:
    """Fills `size`, cropped about its centre."""
    image = loaded(picture, min(_LARGEST_SCENERY, max(size[0], size[1] * 16 // 9)))
    crop = Rect((0, 0), size).fit(image.get_rect())
    crop.size = max(1, crop.width), max(1, crop.height)
    return scaled(image.subsurface(crop.clamp(image.get_rect())), size)


def _within(size: Size, box: Size) -> Size:
    share = min(box[0] / size[0], box[1] / size[1])
    return max(1, round(size[0] * share)), max(1, round(size[1] * share))


def _surface(image: "Image.Image") -> Surface:
    return for_blitting(pygame.image.frombuffer(image.tobytes(), image.size, "RGBA"))


def _bitmap(picture: Picture) -> "Image.Image":
    with reading_image(picture.path):
        if picture.cut:
            return _cut_out(_sheet(picture.path, picture.saved), picture.cut, picture.path)
        if picture.page:
            video = _video(picture.path, picture.saved)
            video.seek(picture.page)
            return _as_rgba(video)
        return _as_rgba(open_image(picture.path))


@functools.lru_cache(maxsize=2)
def _sheet(path: Path, saved: int) -> "Image.Image":
    return _as_rgba(open_image(path))


@functools.lru_cache(maxsize=12)
def _video(path: Path, saved: int) -> "Image.Image":
    """Kept open, as each frame is decoded from the one before."""
    return open_image(path)


def _cut_out(sheet: "Image.Image", cut: Cut, path: Path) -> "Image.Image":
    from PIL import Image

    if cut.box[2] > sheet.width or cut.box[3] > sheet.height:
        raise unusable(
            path, f"the frame {cut.name} lies outside it", "Export the atlas and its image together."
        )
    part = sheet.crop(cut.box)
    whole = Image.new("RGBA", cut.size)
    whole.paste(part.transpose(Image.Transpose.ROTATE_90) if cut.rotated else part, cut.offset)
    return whole


def _as_rgba(image: "Image.Image") -> "Image.Image":
    from PIL import Image, ImageOps

    if image.mode.startswith("I"):  # sixteen-bit grey, which Pillow would clip rather than scale
        levels = np.asarray(image)
        alpha = np.where(levels == image.info.get("transparency", -1), 0, 255)
        image = Image.fromarray(np.dstack([levels >> 8, alpha]).astype(np.uint8))
    if "exif" in image.info:
        image = ImageOps.exif_transpose(image) or image
    return image.convert("RGBA")


def open_bitmap(path: Path, remedy: str) -> "Image.Image":
    with reading_image(path, remedy):
        return _as_rgba(open_image(path))
