"""The lettering of a slot: bevelled metal on a deep, dark rim."""

import math
from itertools import groupby
from typing import Literal

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Surface

from slotviz.render import text
from slotviz.render.cache import cached_lettering
from slotviz.render.shapes import WHITE, blank, darker, lighter
from slotviz.theme.format import Colour

Plane = NDArray[np.float32]  # by x, then y
Part = Literal["both", "rim", "letters"]


def _blurred(plane: Plane, radius: int) -> Plane:
    for axis in (0, 1):
        lines = np.swapaxes(plane, 0, axis)
        sums = np.cumsum(np.pad(lines, ((radius + 1, radius), (0, 0))), axis=0)
        plane = np.swapaxes((sums[2 * radius + 1 :] - sums[: len(lines)]) / (2 * radius + 1), 0, axis)
    return plane


def _grown(plane: Plane, radius: int) -> Plane:
    """Its edge moves outwards, and stays smooth."""
    half = max(1, round(radius * 0.62))
    return np.clip((_blurred(_blurred(plane, half), half) - 0.02) * (3 + half * 2), 0, 1)


def _surface(colours: Plane | Colour, alpha: Plane) -> Surface:
    surface = blank((alpha.shape[0], alpha.shape[1]))
    pygame.surfarray.pixels3d(surface)[:] = colours
    pygame.surfarray.pixels_alpha(surface)[:] = alpha * 255
    return surface


def _deeper(colour: Colour) -> Colour:
    """Darker and richer: gold goes to orange rather than to mud."""
    red, green, blue = (round(240 * (channel / 255) ** 2.8) for channel in colour)
    return (176, 192, 224) if colour == WHITE else (red, green, blue)


def _metal(shape: Plane, size: int, colour: Colour) -> Plane:
    """The colour of each pixel of the letters: bands from top to bottom, with a bevel lit from above."""
    heights = (np.arange(shape.shape[1]) - shape.shape[1] / 2) / size
    bands = WHITE, lighter(colour, 0.7), colour, _deeper(colour), lighter(colour, 0.2)
    shades = np.stack(
        [np.interp(heights, (-0.36, -0.16, 0.04, 0.2, 0.42), band) for band in np.transpose(bands)], -1
    )
    radius = max(1, round(size / 38))
    across, down = np.gradient(_blurred(shape, radius))
    light = (across * 0.5 + down) * (2 * radius + 1) * min(1, size / 50)
    towards = np.where(
        light[..., None] > 0, np.float32(255), np.array(darker(_deeper(colour), 0.45), np.float32)
    )
    face = shades.astype(np.float32)
    return np.asarray(face + (towards - face) * np.minimum(np.abs(light), 0.9)[..., None], np.float32)


@cached_lettering
def lettering(words: str, of: text.Face, colour: Colour, part: Part = "both") -> Surface:
    rim = max(1, round(of.size / 13))
    depth = max(1, round(of.size / 16))
    letters = pygame.surfarray.array_alpha(text.label(words, of, WHITE))
    shape = np.pad(letters / 255, ((2 * rim, 2 * rim), (rim, rim))).astype(np.float32)
    surface = blank((shape.shape[0], shape.shape[1]))
    if part != "letters":
        outline = _surface(darker(_deeper(colour), 0.84), _grown(shape, rim))
        side = _surface(darker(_deeper(colour), 0.5), shape)
        for picture in (outline, side):
            surface.blits([(picture, (0, drop)) for drop in (depth, depth // 2, 0)])
    if part != "rim":
        surface.blit(_surface(_metal(shape, of.size, colour), shape))
    return surface


def headline(words: str, of: text.Face, colour: Colour, width: float) -> Surface:
    return lettering(*text.fitted(words, of, width / 1.05), colour)


def arched(picture: Surface, rise: int) -> Surface:
    """Its middle stands `rise` pixels above its ends."""
    tall = pygame.transform.scale(picture, (picture.width, picture.height * 3))  # for a smooth curve
    surface = blank((tall.width, tall.height + 3 * rise))
    drops = (round(3 * rise * (1 - math.sin(math.pi * x / tall.width))) for x in range(tall.width))
    x = 0
    for drop, columns in groupby(drops):
        width = len(list(columns))
        surface.blit(tall, (x, drop), (x, 0, width, tall.height))
        x += width
    return pygame.transform.smoothscale(surface, (picture.width, picture.height + rise))
