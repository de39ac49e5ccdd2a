"""The cells of a giant symbol are drawn as one, for as long as they keep together."""

import dataclasses
from itertools import product

from slotviz.timeline.frame import Sprite

_IN_PLACE = 0.1  # how far, in cells, a part may be from its place in the giant, as while it bounces


def with_giants(sprites: list[Sprite]) -> list[Sprite]:
    parts = sorted(
        (sprite for sprite in sprites if sprite.cell.size > 1), key=lambda sprite: (sprite.x, sprite.y)
    )
    while parts:
        corner = parts[0]
        size = corner.cell.size
        places = [(corner.x + x, corner.y + y * corner.height) for x, y in product(range(size), repeat=2)]
        block = [
            part
            for part in parts
            if part.cell == corner.cell
            and any(abs(part.x - x) + abs(part.y - y) < _IN_PLACE for x, y in places)
        ]
        if len(block) != len(places):
            del parts[0]
            continue
        giant = dataclasses.replace(
            next((sprite for sprite in block if sprite.highlight), corner),
            position=corner.position,
            x=corner.x + (size - 1) / 2,
            y=corner.y + (size - 1) / 2 * corner.height,
            width=size,
            height=size * corner.height,
        )
        parts = [part for part in parts if part not in block]
        sprites = [*(sprite for sprite in sprites if sprite not in block), giant]
    return sprites
