"""The cells of a giant symbol are drawn as one, for as long as they keep together."""

import dataclasses
from itertools import product

from slotviz.timeline.frame import Sprite

_IN_PLACE = 0.1  # how far, in cells, a part may be from its place in the giant, as while it bounces


def with_giants(sprites: list[Sprite]) -> list[Sprite]:
    parts = sorted((one for one in sprites if one.cell.size > 1), key=lambda one: (one.x, one.y))
    while parts:
        corner = parts[0]
        size = corner.cell.size
        places = [(corner.x + x, corner.y + y * corner.height) for x, y in product(range(size), repeat=2)]
        block = [
            one
            for one in parts
            if one.cell == corner.cell and any(abs(one.x - x) + abs(one.y - y) < _IN_PLACE for x, y in places)
        ]
        if len(block) != len(places):
            del parts[0]
            continue
        giant = dataclasses.replace(
            next((one for one in block if one.highlight), corner),
            position=corner.position,
            x=corner.x + (size - 1) / 2,
            y=corner.y + (size - 1) / 2 * corner.height,
            width=size,
            height=size * corner.height,
        )
        parts = [one for one in parts if one not in block]
        sprites = [*(one for one in sprites if one not in block), giant]
    return sprites
