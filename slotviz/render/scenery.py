"""What never moves: the backdrop, the frame, the logo and the bar."""

import pygame
from pygame import Rect, Surface

from slotviz.render import text
from slotviz.render.images import covering, fitted
from slotviz.render.layout import Layout
from slotviz.render.shapes import BLACK, WHITE, blank, darker, halo, large_panel, lighter, metal, put, scaled
from slotviz.theme.format import Colour
from slotviz.theme.load import Theme


def scenery(layout: Layout, theme: Theme, title: str, free: bool) -> Surface:
    colours, surface = theme.colours, Surface(layout.size)
    surface.blit(covering(theme.free_backdrop if free else theme.backdrop, layout.size))
    _frame(
        surface,
        layout,
        colours.free_frame if free else colours.frame,
        colours.free_board if free else colours.board,
    )
    if theme.ornament:
        ornament = fitted(theme.ornament, (layout.px(54),) * 2)
        corners = layout.board.inflate(layout.px(20), layout.px(20))
        for right in (False, True):
            for low in (False, True):
                at = corners.right if right else corners.left, corners.bottom if low else corners.top
                put(surface, pygame.transform.flip(ornament, right, low), at)
    _logo(surface, layout, theme, title)
    _veil(
        surface,
        Rect(0, layout.caption.top, layout.size[0], layout.caption.height),
        colours.plate,
        (90, 215, 225),
    )
    _veil(surface, layout.bar, darker(colours.plate, 0.35), (240, 245))
    _veil(surface, layout.heading, colours.plate, (235, 215))
    surface.fill(darker(colours.frame, 0.35), (0, layout.bar.top, layout.size[0], layout.px(1)))
    surface.fill(darker(colours.plate, 0.65), layout.footer)
    return surface


def _veil(surface: Surface, rect: Rect, colour: Colour, alphas: tuple[int, ...]) -> None:
    column = blank((1, len(alphas)))
    for y, alpha in enumerate(alphas):
        column.set_at((0, y), (*colour, alpha))
    if rect.height:
        surface.blit(pygame.transform.scale(scaled(column, (1, rect.height)), rect.size), rect)


def _frame(surface: Surface, layout: Layout, frame: Colour, fill: Colour) -> None:
    board, px = layout.board, layout.px
    outer = board.inflate(2 * px(15), 2 * px(15))
    shadow = blank((outer.width // 8 + 8, outer.height // 8 + 8))
    shadow.fill((0, 0, 0, 170), shadow.get_rect().inflate(-8, -8))
    put(
        surface,
        scaled(pygame.transform.box_blur(shadow, 2), (shadow.width * 8, shadow.height * 8)),
        (outer.centerx, outer.centery + px(6)),
    )
    _veil(surface, board.inflate(px(12), px(12)), fill, (225, 240))
    red, green, blue = (min(255, round(channel * 2.2)) for channel in fill)
    put(surface, halo(board.size, (red, green, blue), 0.5), board.center)
    for reel in range(layout.geometry.width):
        column = Rect(board.x + reel * layout.cell, board.y, layout.cell, board.height)
        _veil(surface, column.inflate(-px(4), 0), WHITE, (3, 14, 3))
        if reel:
            _veil(surface, Rect(column.x, board.y, px(1), board.height), frame, (10, 110, 110, 10))
    for grow, width, edge in (
        (15, 14, (darker(frame, 0.8),)),
        (13.5, 10.5, metal(frame) * 2),
        (13, 1.5, (lighter(frame, 0.8), frame)),
        (6, 2, (darker(frame, 0.55), lighter(frame, 0.5))),
    ):
        box = board.inflate(2 * px(grow), 2 * px(grow))
        surface.blit(large_panel(box.size, px(grow + 4), (), edge, width * layout.unit), box)


def _logo(surface: Surface, layout: Layout, theme: Theme, title: str) -> None:
    words, box = title.upper().replace("_", " ").split(), layout.logo
    lines = [" ".join(part) for part in (words[: len(words) // 2], words[len(words) // 2 :]) if part]
    put(surface, halo((round(box.width * 1.35), round(box.height * 1.6)), BLACK, 0.5), box.center)
    for n, line in enumerate(lines):
        last = n == len(lines) - 1
        face = text.face(theme.fonts.display, layout.px(56 if last else 42))
        letters = text.headline(line, face, theme.colours.accent if last else WHITE, box.width)
        put(surface, letters, (box.centerx, box.centery + (n - (len(lines) - 1) / 2) * layout.px(44)))
