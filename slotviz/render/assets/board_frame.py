"""The frame round the board. A picture of any shape is cut in nine, so that its corners keep theirs."""

from itertools import pairwise, product

import numpy as np
import pygame
from pygame import Rect, Surface

from slotviz.render.assets.images import fitted, loaded
from slotviz.render.layout import Layout
from slotviz.render.shapes import Size, blank, put, scaled
from slotviz.theme.load import Theme

_SOLID = 128  # the alpha from which a pixel counts as part of the frame
_OPAQUE_BORDER = 0.05  # the share of a frame with no hole that is taken to be its border
_CORNER = 0.16  # of the hole's shorter side, which is not stretched
_THICKEST = 1.5  # times the layout's own allowance


def _hole(picture: Surface) -> Rect | None:
    """The clear part round the middle, as most lines through it find it."""
    alpha = pygame.surfarray.array_alpha(picture) >= _SOLID
    reaches = []  # from the middle to the frame: left, right, up and down
    for plane in (alpha, alpha.T):
        middle = len(plane) // 2
        band = plane[:, plane.shape[1] // 3 : plane.shape[1] * 2 // 3 + 1]
        for half in (band[middle::-1], band[middle:]):
            reaches.append(int(np.median(np.where(half.any(axis=0), half.argmax(axis=0), len(half)))))
    left, right, up, down = reaches
    hole = Rect(picture.width // 2 - left, picture.height // 2 - up, left + right, up + down).clip(
        picture.get_rect()
    )
    return hole if hole.width > picture.width / 4 and hole.height > picture.height / 4 else None


def frame_of(layout: Layout, theme: Theme, free: bool) -> tuple[Surface, Rect]:
    """The picture, and where it goes."""
    art = theme.free_frame if free and theme.free_frame else theme.frame
    ink = theme.colours.free_frame if free else theme.colours.frame
    picture = loaded(art.frames[0], layout.px(420), ink)
    used = picture.get_bounding_rect(8)  # without its clear margin
    if used.width and used.height:
        picture = picture.subsurface(used).copy()
    hole = _hole(picture)
    if not hole:
        hole = picture.get_rect().inflate([-2 * _OPAQUE_BORDER * min(picture.size)] * 2)
        picture.fill((0, 0, 0, 0), hole)
    borders = hole.left, hole.top, picture.width - hole.right, picture.height - hole.bottom
    allowance = layout.board.left - layout.frame.left
    board = layout.board
    scale = min(allowance / max(1, min(borders)), _THICKEST * allowance / max(1, *borders), 4)
    left, top, right, bottom = (round(border * scale) for border in borders)
    corner = min(round(_CORNER * min(hole.size)), int(min(board.size) / 2.2 / scale))
    place = Rect(board.x - left, board.y - top, board.width + left + right, board.height + top + bottom)
    middle = Rect((left, top), board.size).inflate([-2 * round(corner * scale)] * 2)
    frame = _in_nine(picture, hole.inflate(-2 * corner, -2 * corner), place.size, middle)
    return _with_ornaments(frame, place, layout, theme)


def _ring(size: Size, middle: Rect) -> list[Rect]:
    """The eight parts round a middle."""
    columns = pairwise((0, middle.left, middle.right, size[0]))
    rows = pairwise((0, middle.top, middle.bottom, size[1]))
    parts = [Rect(x0, y0, x1 - x0, y1 - y0) for (x0, x1), (y0, y1) in product(columns, rows)]
    return parts[:4] + parts[5:]


def _in_nine(picture: Surface, middle: Rect, size: Size, new_middle: Rect) -> Surface:
    """The picture at a new size, with its corners scaled evenly and its sides stretched."""
    surface = blank(size)
    for part, place in zip(_ring(picture.size, middle), _ring(size, new_middle), strict=True):
        if part.width > 0 and part.height > 0:
            surface.blit(scaled(picture.subsurface(part), place.size), place)
    return surface


def _with_ornaments(frame: Surface, place: Rect, layout: Layout, theme: Theme) -> tuple[Surface, Rect]:
    if not theme.ornament:
        return frame, place
    side = layout.px(54)
    corners = layout.board.inflate(layout.px(22), layout.px(22))
    whole = place.union(corners.inflate(side, side))
    ornament = fitted(theme.ornament.frames[0], (side, side))
    surface = blank(whole.size)
    surface.blit(frame, place.move(-whole.x, -whole.y))
    for right in (False, True):
        for low in (False, True):
            at = (
                (corners.right if right else corners.left) - whole.x,
                (corners.bottom if low else corners.top) - whole.y,
            )
            put(surface, pygame.transform.flip(ornament, right, low), at)
    return surface, whole
