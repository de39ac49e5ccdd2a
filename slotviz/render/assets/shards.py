"""A symbol that shatters: its picture, cut into wedges that fly apart and fall."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface

from slotviz.render.cache import cached
from slotviz.render.shapes import WHITE, blank

_CRACKS = (0.02, 0.15, 0.31, 0.42, 0.6, 0.72, 0.88, 1.02)  # in turns, and uneven, as real cracks are
_REACH = 0.55  # cells that a wedge flies outwards
_DROP = 0.45  # cells that it falls


def shards_of(picture: Surface, share: float) -> Iterator[tuple[Surface, float, float]]:
    """Yields each wedge, and how many cells it lies right of and below the symbol's middle."""
    distance = _REACH * (1 - (1 - share) ** 2)
    for number in range(len(_CRACKS) - 1):
        angle = math.pi * (_CRACKS[number] + _CRACKS[number + 1])
        yield (
            _wedge(picture, number),
            distance * math.cos(angle),
            distance * math.sin(angle) + _DROP * share**2,
        )


@cached
def _wedge(picture: Surface, number: int) -> Surface:
    x, y = picture.get_rect().center
    far = 2 * max(picture.size)
    turns = _CRACKS[number : number + 2]
    corners = [(x + far * math.cos(math.tau * turn), y + far * math.sin(math.tau * turn)) for turn in turns]
    wedge = blank(picture.size)
    pygame.draw.polygon(wedge, WHITE, [(x, y), *corners])
    wedge.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    return wedge
