"""The page's pictures, sounds and draw lists as one run of bytes, each kept once."""

import hashlib
import io
from weakref import WeakKeyDictionary

import pygame
from PIL import Image
from pygame import Surface

from slotviz import limits
from slotviz.errors import SlotvizError
from slotviz.render.assets.sound import RATE
from slotviz.render.soundtrack import Samples
from slotviz.theme.format import Colour

Span = tuple[int, int]
_SMALL = 100  # pixels; lettering of this height stays sharp
_MOST_TEXTURES = 32_767  # a call holds 16-bit numbers


def too_large(cause: str) -> SlotvizError:
    return SlotvizError(
        f"The page would be too large to open: {cause}. Make it smaller with a lower --count, --fps or --size, "
        "or with fewer stops, each with a step."
    )


def css(colour: Colour) -> str:
    return f"#{bytes(colour).hex()}"


class PageStore:
    def __init__(self) -> None:
        self.data = bytearray()
        self.textures: list[Span] = []
        self.sounds: list[Span] = []
        self.colours: dict[Colour, int] = {}
        self._by_content: dict[object, int] = {}
        self._by_surface: WeakKeyDictionary[Surface, int] = WeakKeyDictionary()

    def add(self, data: bytes) -> Span:
        self.data += data
        if len(self.data) * 4 // 3 > limits.PAGE_BYTES:
            raise too_large(f"it passes the limit of {limits.PAGE_BYTES // limits.MEGABYTE} MB")
        return len(self.data) - len(data), len(self.data)

    def colour(self, colour: Colour) -> int:
        return self.colours.setdefault(colour, len(self.colours))

    def texture(self, picture: Surface, fleeting: bool = False) -> int:
        """One that is first met in passing, and in no settled picture, is kept more coarsely."""
        if picture not in self._by_surface:
            mode = "RGBA" if picture.get_flags() & pygame.SRCALPHA else "RGB"
            pixels = pygame.image.tobytes(picture, "RGBA" if mode == "RGBA" else "RGB")
            key = picture.size, hashlib.sha256(pixels).digest()
            if key not in self._by_content:
                if len(self.textures) == _MOST_TEXTURES:
                    raise too_large(f"it holds over {_MOST_TEXTURES:,} pictures")
                file = io.BytesIO()
                image = Image.frombytes(mode, picture.size, pixels)
                if fleeting and min(picture.size) > _SMALL:
                    image = image.resize(
                        (picture.width * 2 // 3, picture.height * 2 // 3), Image.Resampling.BICUBIC
                    )
                image.save(
                    file,
                    "WEBP",
                    quality=55 if fleeting else 80,
                    alpha_quality=50 if fleeting else 90,
                    method=3,
                )
                self._by_content[key] = len(self.textures)
                self.textures.append(self.add(file.getvalue()))
            self._by_surface[picture] = self._by_content[key]
        return self._by_surface[picture]

    def sound(self, samples: Samples) -> int:
        import soundfile

        key = hashlib.sha256(samples.tobytes()).digest()
        if key not in self._by_content:
            file = io.BytesIO()
            kind = "MP3" if "MP3" in soundfile.available_formats() else "WAV"
            mono = (samples[:, 0] == samples[:, 1]).all()
            soundfile.write(file, samples[:, 0] if mono else samples, RATE, format=kind)
            self._by_content[key] = len(self.sounds)
            self.sounds.append(self.add(file.getvalue()))
        return self._by_content[key]
