"""The four calls that every picture of the stage is made of, and the two things that take them."""

from typing import Any, Protocol

import pygame
from pygame import Surface

from slotviz.render.shapes import BLACK, Point, panel, put, resized
from slotviz.theme.format import Colour

Box = tuple[int, int, int, int] | pygame.Rect
_LARGE = 400_000  # pixels; a picture this large changes size too briefly to be worth smoothing and keeping


class Canvas(Protocol):
    def image(self, picture: Surface, box: Box, alpha: float = 1) -> None:
        """Stretched to `box`. The picture never changes afterwards, so a back end may keep it as a texture."""

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None: ...

    def clip(self, box: Box | None) -> None:
        """Holds until the next call. None is the whole canvas."""

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        """With round ends."""


class SurfaceCanvas:
    """Draws with pygame, within whatever clip the surface has."""

    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self._whole = surface.get_clip()

    def image(self, picture: Surface, box: Box, alpha: float = 1) -> None:
        size = box[2], box[3]
        if size != picture.size:
            large = size[0] * size[1] > _LARGE or picture.width * picture.height > _LARGE
            picture = pygame.transform.scale(picture, size) if large else resized(picture, size)
        if alpha >= 1:
            self.surface.blit(picture, box)
        else:
            usual = picture.get_alpha() if picture.get_flags() & pygame.SRCALPHA else None
            picture.set_alpha(round(alpha * 255))
            self.surface.blit(picture, box)
            picture.set_alpha(usual)

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        box = self._whole.clip(box)
        if alpha >= 1:
            self.surface.fill(colour, box)
            return
        self.surface.fill((round(255 * (1 - alpha)),) * 3, box, pygame.BLEND_RGB_MULT)
        if colour != BLACK:
            self.surface.fill([round(channel * alpha) for channel in colour], box, pygame.BLEND_RGB_ADD)

    def clip(self, box: Box | None) -> None:
        self.surface.set_clip(self._whole if box is None else self._whole.clip(box))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        thickness = max(1, round(width))
        if start[0] == end[0] or start[1] == end[1]:
            corner = min(start[0], end[0]), min(start[1], end[1])
            box = pygame.FRect(corner, (abs(end[0] - start[0]), abs(end[1] - start[1])))
            box.inflate_ip((thickness, 0) if start[0] == end[0] else (0, thickness))
            pygame.draw.rect(self.surface, colour, [round(value) for value in box])
        else:
            pygame.draw.aaline(self.surface, colour, start, end, thickness)
        if thickness > 1:
            dot = panel((thickness, thickness), thickness / 2, (colour,))
            put(self.surface, dot, start)
            put(self.surface, dot, end)


class DrawList:
    """Records the calls as plain data. A picture is its number in `textures`, which frames can share."""

    def __init__(self, textures: dict[Surface, int] | None = None) -> None:
        self.calls: list[tuple[Any, ...]] = []
        self.textures = {} if textures is None else textures

    def image(self, picture: Surface, box: Box, alpha: float = 1) -> None:
        self.calls.append(("image", self.textures.setdefault(picture, len(self.textures)), tuple(box), alpha))

    def fill(self, box: Box, colour: Colour, alpha: float = 1) -> None:
        self.calls.append(("fill", tuple(box), colour, alpha))

    def clip(self, box: Box | None) -> None:
        self.calls.append(("clip", None if box is None else tuple(box)))

    def line(self, start: Point, end: Point, colour: Colour, width: float) -> None:
        self.calls.append(("line", start, end, colour, width))

    def replay(self, canvas: Canvas) -> None:
        pictures = list(self.textures)
        for name, *arguments in self.calls:
            if name == "image":
                arguments[0] = pictures[arguments[0]]
            getattr(canvas, name)(*arguments)
