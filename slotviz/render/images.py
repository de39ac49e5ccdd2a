"""A theme's pictures, at the size at which they are shown."""

import io
import warnings
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.files.text import decode, read_bytes
from slotviz.render.cache import cached
from slotviz.render.shapes import Size, for_blitting, scaled
from slotviz.rounds.round import GameInfo
from slotviz.theme.format import Picture
from slotviz.theme.load import Theme

if TYPE_CHECKING:
    from PIL import Image


@cached
def fitted(picture: Picture, box: Size) -> Surface:
    """As large as fits in `box`."""
    path, remedy = picture.path, "Export it again as PNG or plain SVG."
    if path.suffix.lower() == ".svg":
        data = decode(read_bytes(path, limits.IMAGE_FILE_BYTES)).encode()
        try:
            return for_blitting(pygame.image.load_sized_svg(io.BytesIO(data), box))
        except (pygame.error, ValueError) as error:
            raise _unusable(path, error, remedy) from None
    from PIL import Image

    image = open_bitmap(path, remedy)
    share = min(box[0] / image.width, box[1] / image.height)
    size = max(1, round(image.width * share)), max(1, round(image.height * share))
    pixels = image.resize(size, Image.Resampling.LANCZOS).tobytes()
    return for_blitting(pygame.image.frombytes(pixels, size, "RGBA"))


def _unusable(path: Path, cause: object, remedy: str) -> SlotvizError:
    return SlotvizError(f"{path}: is not a usable image ({cause}). {remedy}")


def open_bitmap(path: Path, remedy: str) -> "Image.Image":
    """As RGBA."""
    from PIL import Image, UnidentifiedImageError

    too_large = f"it is over the limit of {limits.IMAGE_SIDE:,} pixels a side"
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(read_bytes(path, limits.IMAGE_FILE_BYTES)))
            if max(image.size) > limits.IMAGE_SIDE:
                raise _unusable(path, too_large, remedy)
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise _unusable(path, too_large, remedy) from None
    except UnidentifiedImageError:
        raise _unusable(path, "its format is not known", remedy) from None
    except (OSError, ValueError, SyntaxError) as error:
        raise _unusable(path, error, remedy) from None


def covering(picture: Picture, size: Size) -> Surface:
    """Fills `size`, cropped about its centre."""
    side = 1600 if size[0] <= 2000 else 2800  # a few fixed sizes, so that resizing a window only rescales
    image = fitted(picture, (side, side))
    crop = pygame.Rect((0, 0), size).fit(image.get_rect())
    crop.size = max(1, crop.width), max(1, crop.height)
    return scaled(image.subsurface(crop.clamp(image.get_rect())), size)


def check_art(theme: Theme, game: GameInfo) -> list[str]:
    """Raises if a picture that the game needs is unusable. Returns the symbols that have none."""
    art = {symbol: theme.art_for(symbol, about.title).art for symbol, about in game.symbols.items()}
    for picture in filter(None, [*art.values(), theme.backdrop, theme.free_backdrop]):
        fitted(picture, (16, 16))
    return [symbol for symbol, picture in art.items() if not picture]
