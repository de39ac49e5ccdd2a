"""A theme's pictures, at the size at which they are shown."""

import io
import warnings

import pygame
from pygame import Surface

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.text import decode, read_bytes
from slotviz.render.cache import cached
from slotviz.render.shapes import Size, for_blitting, scaled
from slotviz.theme.format import Picture


@cached
def fitted(picture: Picture, box: Size) -> Surface:
    """As large as fits in `box`."""
    path, data = picture.path, read_bytes(picture.path, limits.IMAGE_FILE_BYTES)
    try:
        if path.suffix.lower() == ".svg":
            return for_blitting(pygame.image.load_sized_svg(io.BytesIO(decode(data).encode()), box))
        return _bitmap(data, box)
    except (pygame.error, OSError, ValueError, SyntaxError) as error:
        raise SlotvizError(
            f"{path}: is not a usable image ({error}). Export it again as PNG or plain SVG."
        ) from None


def _bitmap(data: bytes, box: Size) -> Surface:
    from PIL import Image, UnidentifiedImageError

    too_large = ValueError(f"it is over the limit of {limits.IMAGE_SIDE:,} pixels a side")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise ValueError("its format is not known") from None
    if max(image.size) > limits.IMAGE_SIDE:
        raise too_large
    share = min(box[0] / image.width, box[1] / image.height)
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    pixels = image.convert("RGBA").resize(size, Image.Resampling.LANCZOS).tobytes()
    return for_blitting(pygame.image.frombytes(pixels, size, "RGBA"))


def covering(picture: Picture, size: Size) -> Surface:
    """Fills `size`, cropped about its centre."""
    side = 1600 if size[0] <= 2000 else 2800  # a few fixed sizes, so that resizing a window only rescales
    image = fitted(picture, (side, side))
    crop = pygame.Rect((0, 0), size).fit(image.get_rect())
    crop.size = max(1, crop.width), max(1, crop.height)
    return scaled(image.subsurface(crop.clamp(image.get_rect())), size)
