"""Scenes that take the whole stage, and the ways in which they come in."""

import math
from collections.abc import Callable, Iterator
from itertools import groupby

import numpy as np
from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from slotviz.render.shapes import WHITE, darker, halo, put, scaled, sunburst
from slotviz.render.stage.painter import Painter
from slotviz.render.stage.scenery import Scenery, with_bars
from slotviz.theme.curves import function_of
from slotviz.theme.format import Colour
from slotviz.theme.motion import Entrance
from slotviz.timeline.frame import Curtain

_BURST_ROWS = 540  # two pixels each in full HD. Finer ones would cost a frame more than they show.
Piece = tuple[Rect, tuple[int, int]]  # a part of the stage that the curtain covers, and how far it is shifted
# How much the backdrop is blurred, how bright it stays, and how strong the rays are.
_LOOKS = {"bonus": (2, 0.8, 0.55), "win": (8, 0.36, 1), "pick": (5, 0.5, 0.35)}


def curtain_picture(scenery: Scenery, kind: str, tint: Colour | None) -> Surface:
    layout = scenery.layout
    blur, brightness, rays = _LOOKS[kind]
    width, height = layout.size
    small = scaled(scaled(scenery.backdrop(), (width / blur, height / blur)), (width / 2, height / 2)).copy()
    centre = layout.field.centerx / 2, layout.field.centery / 2
    # The rays brighten the backdrop's own colours: yellow laid over blue would be mud.
    light = Surface(small.size)
    put(light, sunburst(round(max(small.size) * 1.5), WHITE), centre, rays)
    if tint:
        light.fill(darker(tint, 0.45), special_flags=BLEND_RGB_MULT)
        brightness /= 2
    else:
        light.blit(small, special_flags=BLEND_RGB_MULT)
    small.fill((round(255 * brightness),) * 3, special_flags=BLEND_RGB_MULT)
    put(small, halo((min(small.size),) * 2, scenery.theme.colours.plate, 0.6), centre)
    for _ in range(2):
        small.blit(light, special_flags=BLEND_RGB_ADD)
    return with_bars(scaled(small, layout.size).copy(), layout, scenery.theme)


def _doors(stage: Rect, p: float) -> Iterator[Piece]:
    half = stage.width // 2
    away = round(half * (1 - function_of("gravity")(p)))
    yield Rect(0, 0, half - away, stage.height), (-away, 0)
    yield Rect(half + away, 0, stage.width - half - away, stage.height), (away, 0)


def _sliding(direction: int, curve: str) -> Callable[[Rect, float], Iterator[Piece]]:
    def pieces(stage: Rect, p: float) -> Iterator[Piece]:
        shift = 0, round(direction * stage.height * (1 - function_of(curve)(p)))
        yield stage.move(shift).clip(stage), shift

    return pieces


def _bands(length: int, count: int) -> Iterator[tuple[int, int, int]]:
    for number in range(count):
        start = length * number // count
        yield number, start, length * (number + 1) // count - start


def _sweep(stage: Rect, p: float) -> Iterator[Piece]:
    yield Rect(0, 0, stage.width * function_of("in_out")(p), stage.height), (0, 0)


def _slats(stage: Rect, p: float) -> Iterator[Piece]:
    """Like a blind, whose slats all turn together."""
    for _, y, height in _bands(stage.height, 8):
        shown = round(height * function_of("in_out")(p))
        yield Rect(0, y + (height - shown) // 2, stage.width, shown), (0, 0)


def _bricks(stage: Rect, p: float) -> Iterator[Piece]:
    width = stage.width // 8 + 1
    for row, y, height in _bands(stage.height, 9):
        laid = int(min(9, max(0, p * 34 - 3 * (8 - row))))
        yield Rect(0, y, laid * width - row % 2 * width // 2, height).clip(stage), (0, 0)


def _burst(stage: Rect, p: float) -> Iterator[Piece]:
    """A disc that grows from the middle. Its rows are so fine that its edge looks round."""
    radius = function_of("out")(p) * math.hypot(*stage.size) / 2
    pitch = max(1, round(stage.height / _BURST_ROWS))

    tops = np.arange(0, stage.height, pitch)
    across = np.sqrt(np.maximum(0, radius**2 - (tops + pitch / 2 - stage.centery) ** 2))
    reaches = np.minimum(across, math.ceil(stage.width / 2)).round().astype(int)
    top = 0
    for reach, rows in groupby(reaches.tolist()):
        height = len(list(rows)) * pitch
        yield Rect(stage.centerx - reach, top, 2 * reach, height).clip(stage), (0, 0)
        top += height


_ENTRANCES: dict[Entrance, Callable[[Rect, float], Iterator[Piece]]] = {
    "doors": _doors,
    "drop": _sliding(-1, "gravity"),
    "rise": _sliding(1, "out"),
    "sweep": _sweep,
    "slats": _slats,
    "burst": _burst,
    "bricks": _bricks,
}


def draw_closing(painter: Painter, curtain: Curtain, picture: Surface) -> None:
    whole = picture.get_rect()
    if curtain.entrance == "fade":
        painter.canvas.image(picture, whole, curtain.closed)
        return
    for part, shift in _ENTRANCES[curtain.entrance](
        Rect(0, 0, whole.width, painter.layout.field.bottom), curtain.closed
    ):
        if part.width > 0 and part.height > 0:
            painter.canvas.clip(part)
            painter.canvas.image(picture, whole.move(shift))
            painter.canvas.clip(None)
            _light_the_edges(painter, curtain, part)


def _light_the_edges(painter: Painter, curtain: Curtain, part: Rect) -> None:
    """A bare edge between two scenes would look like a fault in the screen."""
    accent = painter.colours.accent
    if curtain.entrance == "sweep":
        for width, opacity in ((90, 0.12), (48, 0.2), (22, 0.4)):
            painter.canvas.fill(
                (part.right - painter.px(width) // 2, 0, painter.px(width), part.height), accent, opacity
            )
        painter.canvas.fill((part.right - painter.px(3), 0, painter.px(6), part.height), WHITE)
    elif curtain.entrance == "slats":
        for y in (part.top, part.bottom - painter.px(3)):
            painter.canvas.fill((0, y, part.width, painter.px(3)), accent, min(1, 5 * (1 - curtain.closed)))
