"""Behind and around the board: the backdrop, what drifts across it, the frame and the bars."""

import functools
import math
import random
from functools import cached_property

import pygame
from pygame import Rect, Surface

from slotviz.render.assets.board_frame import frame_of
from slotviz.render.assets.images import covering, loaded
from slotviz.render.assets.logo import logo_of
from slotviz.render.layout import Layout
from slotviz.render.shapes import WHITE, blank, darker, halo, put, scaled, veil
from slotviz.render.stage.painter import Painter
from slotviz.theme.format import Drifter
from slotviz.theme.load import Theme


class Scenery:
    """The pictures that stay the same for one layout and theme, in the base game or in free spins."""

    def __init__(self, layout: Layout, theme: Theme, free: bool) -> None:
        self.layout = layout
        self.theme = theme
        self.free = free

    def backdrop(self) -> Surface:
        surface = Surface(self.layout.size)
        surface.blit(
            covering((self.theme.free_backdrop if self.free else self.theme.backdrop).frames[0], surface.size)
        )
        return surface

    @cached_property
    def ground(self) -> Surface:
        surface = self.backdrop()
        outer = self.layout.frame
        shadow = blank((outer.width // 12 + 10, outer.height // 12 + 10))
        shadow.fill((0, 0, 0, 200), shadow.get_rect().inflate(-9, -9))
        shadow = scaled(pygame.transform.box_blur(shadow, 2), (shadow.width * 12, shadow.height * 12))
        put(surface, shadow, (outer.centerx, outer.centery + self.layout.px(7)))
        self._board(surface)
        surface.blit(*self._frame)
        return with_bars(surface, self.layout, self.theme)

    @cached_property
    def _frame(self) -> tuple[Surface, Rect]:
        return frame_of(self.layout, self.theme, self.free)

    @cached_property
    def corners(self) -> list[tuple[Surface, Rect]]:
        """Where the frame reaches over the board, and so over the symbols."""
        picture, place = self._frame
        board = self.layout.board
        boxes = [Rect(0, 0, self.layout.px(24), self.layout.px(24)) for _ in range(4)]
        for box, corner in zip(boxes, ("topleft", "topright", "bottomleft", "bottomright"), strict=True):
            setattr(box, corner, getattr(board, corner))
        inside = (box.clip(place) for box in boxes)
        return [(picture.subsurface(box.move(-place.x, -place.y)), box) for box in inside if box]

    def _board(self, surface: Surface) -> None:
        layout = self.layout
        colours = self.theme.colours
        px = self.layout.px
        board = layout.board
        fill = colours.free_board if self.free else colours.board
        veil(surface, board.inflate(px(12), px(12)), fill, (232, 244))
        if self.theme.board:
            picture = loaded(self.theme.board.frames[0], max(board.size))
            used = picture.get_bounding_rect(200)
            surface.blit(scaled(picture.subsurface(used) if all(used.size) else picture, board.size), board)
            return
        red, green, blue = (min(255, round(channel * 2.4)) for channel in fill)
        put(surface, halo(board.size, (red, green, blue), 0.55), board.center)
        for reel in range(layout.geometry.width):
            column = Rect(board.x + reel * layout.cell, board.y, layout.cell, board.height)
            veil(surface, column.inflate(-px(4), 0), WHITE, (2, 16, 2))
            if reel:
                veil(surface, Rect(column.x, board.y, px(1), board.height), colours.frame, (10, 120, 120, 10))
        veil(surface, Rect(board.topleft, (board.width, px(26))), (0, 0, 0), (150, 40, 0))


def with_bars(surface: Surface, layout: Layout, theme: Theme) -> Surface:
    colours = theme.colours
    veil(
        surface,
        Rect(0, layout.caption.top, layout.size[0], layout.caption.height),
        colours.plate,
        (70, 205, 225),
    )
    veil(surface, layout.bar, darker(colours.plate, 0.35), (232, 245))
    veil(surface, layout.heading, colours.plate, (235, 215))
    surface.fill(darker(colours.frame, 0.35), (0, layout.bar.top, layout.size[0], layout.px(1)))
    surface.fill(darker(colours.plate, 0.65), layout.footer)
    return surface


def draw_scenery(painter: Painter, scenery: Scenery) -> None:
    painter.canvas.image(scenery.ground, scenery.ground.get_rect())
    painter.canvas.clip(painter.layout.field)
    now = "free_spins" if scenery.free else "base"
    strays = [
        _drift(painter, piece, number)
        for number, piece in enumerate(painter.theme.scenery)
        if piece.during in (now, "always")
    ]
    for box in (box for boxes in strays for box in boxes):  # what passes behind the board is painted out
        painter.canvas.clip(box)
        painter.canvas.image(scenery.ground, scenery.ground.get_rect())
    painter.canvas.clip(None)
    logo = logo_of(painter.cast, painter.layout.logo.size, painter.clock)
    painter.put(logo, painter.layout.logo.center)
    painter.note("" if painter.theme.logo else painter.cast.game.title, painter.layout.logo.center, logo.size)


def draw_corners(painter: Painter, scenery: Scenery) -> None:
    for picture, place in scenery.corners:
        painter.canvas.image(picture, place)


@functools.lru_cache(maxsize=64)
def _chances(kind: int, count: int) -> list[tuple[float, float, float]]:
    """For each drifter of one kind: its lane, its phase and its depth, each from 0 to 1."""
    dice = random.Random(kind)
    return [((n + dice.random()) / count, dice.random(), dice.random()) for n in range(count)]


def _drift(painter: Painter, drifter: Drifter, kind: int) -> list[Rect]:
    """Draws one kind of drifter. Returns where they have strayed onto the board."""
    field = painter.layout.field
    board = painter.layout.frame
    top, bottom = drifter.between
    strays = []
    largest = drifter.size * min(painter.layout.size)
    for lane, phase, depth in _chances(kind, drifter.count):
        near = (0.6, 0.8, 1)[int(depth * 3)]  # the nearer ones are larger and quicker
        side = max(2, round(largest * near))
        cycle = painter.clock * near / drifter.period + phase if drifter.period else phase
        share = cycle % 1
        wobble = math.sin(math.tau * (3 * cycle + depth))
        alpha = 1.0
        if drifter.move == "drift":
            x = (share * (field.width + side) - side / 2) / field.width
            y = lane
        elif drifter.move == "twinkle":
            x = (lane + 0.37 * int(cycle)) % 1
            y = (depth * 7 + 0.61 * int(cycle)) % 1
            alpha = math.sin(math.pi * share) ** 2
        else:
            x = lane + 0.012 * wobble
            y = share if drifter.move == "fall" else 1 - share
            alpha = min(1, 8 * share, 8 - 8 * share)
        centre = field.x + x * field.width, field.y + (top + y * (bottom - top)) * field.height
        if not board.contains((centre[0] - side / 2 - 1, centre[1] - side / 2 - 1, side + 3, side + 3)):
            picture = painter.art(drifter.art, (side, side), painter.clock + phase)
            box = picture.get_rect(center=centre).inflate(4, 4)
            painter.put(picture, centre, alpha)
            if box.colliderect(board):
                strays.append(box.clip(board))
    return strays
