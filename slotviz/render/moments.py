"""What plays over the board: banners, the pick, particles and flying numbers."""

import math

import pygame

from slotviz.render import shapes, text
from slotviz.render.images import fitted
from slotviz.render.painter import Painter
from slotviz.render.shapes import WHITE, put, resized, sunburst, zoomed
from slotviz.timeline.frame import Banner, Box, Flyer, Particle

_COIN_FACES = 10


def draw_shade(p: Painter) -> None:
    frame, board = p.frame, p.layout.board
    if frame.shade > 0:
        shapes.dim(p.surface, board, 1 - (0.88 if frame.boxes else 0.76) * frame.shade)
    if frame.banner and frame.banner.grand and frame.shade >= 1:  # fading a picture this large is slow
        put(p.surface, sunburst(round(board.height * 1.1), p.colours.accent), board.center)


def draw_moments(p: Painter) -> None:
    frame, outside = p.frame, p.surface.get_clip()
    p.surface.set_clip(p.layout.field.clip(outside))
    if frame.boxes:
        _pick(p, frame.boxes)
    for particle in frame.particles:
        _particle(p, particle)
    if frame.banner:
        _banner(p, frame.banner)
    for flyer in frame.flyers:
        _flyer(p, flyer)
    p.surface.set_clip(outside)


def _banner(p: Painter, banner: Banner) -> None:
    (x, y), width = p.layout.board.center, max(p.layout.board.width - p.px(24), p.px(480))
    figure = banner.figure if banner.amount is None else p.money(banner.amount)
    y += p.px(8 - 16 * bool(banner.note))

    title = text.headline(banner.title, p.display(96 if banner.grand else 60), p.colours.accent, width)
    above = p.px(62 if banner.grand else 54) if figure else 0
    put(
        p.surface,
        pygame.transform.scale_by(title, banner.scale)
        if banner.scale != 1
        else title,  # too brief to need smoothing
        (x, y - above),
        banner.alpha,
    )
    text.write_figures(p.surface, figure, p.display(104), WHITE, (x, y + p.px(42)), width, banner.alpha)
    if banner.note:
        note = text.headline(banner.note, p.display(30), WHITE, width)
        put(p.surface, note, (x, y + p.px(118 if figure else 64)), banner.alpha)


def _pick(p: Painter, boxes: list[Box]) -> None:
    layout, shade, accent = p.layout, p.frame.shade, p.colours.accent
    title = "YOUR PRIZE" if any(box.opened for box in boxes) else "PICK ONE"
    top = layout.board.centerx, layout.board.y + layout.board.height * 0.14
    put(p.surface, text.headline(title, p.display(62), accent, layout.board.width), top, shade)
    for box in boxes:
        side, centre = round(box.size * layout.cell), layout.point(box.at)
        strength = shade * (1 if box.chosen else 1 - 0.6 * box.opened)
        if box.chosen and box.opened:
            put(p.surface, sunburst(round(side * 1.9), accent), centre, box.opened * shade)
        put(p.surface, p.picture(box.cell, side, bare=True), centre, strength)
        if box.opened:
            face = text.face(p.theme.fonts.display, side * (0.46 if box.chosen else 0.3))
            put(
                p.surface,
                text.headline(box.prize, face, accent if box.chosen else WHITE, side),
                centre,
                box.opened * shade,
            )


def _particle(p: Painter, particle: Particle) -> None:
    cell = p.layout.cell
    if particle.kind == "coin":
        side = max(2, round(particle.size * cell))
        face = abs(math.cos(math.pi * int(particle.turn * _COIN_FACES) / _COIN_FACES))
        picture = resized(fitted(p.theme.coin, (side, side)), (round(side * max(face, 0.14)), side))
    else:
        whole = (shapes.spark if particle.kind == "spark" else shapes.ring)(cell, particle.colour)
        picture = resized(whole, (max(2, round(cell * round(particle.size * 16) / 16)),) * 2)
    put(p.surface, picture, p.layout.point(particle.at), particle.alpha)


def _flyer(p: Painter, flyer: Flyer) -> None:
    start = p.plate(flyer.start).center if isinstance(flyer.start, str) else p.layout.point(flyer.start)
    end = p.plate(flyer.plate).center

    def along(share: float) -> tuple[float, float]:
        lift = math.sin(math.pi * share) * p.px(80)
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share - lift

    for n in range(1, 7):
        put(
            p.surface,
            shapes.spark(p.px(52 - 6 * n), p.colours.accent),
            along(max(0, flyer.progress - 0.025 * n)),
            1 - n / 8,
        )
    if flyer.cell:
        picture = zoomed(p.picture(flyer.cell, p.layout.cell), 1 - 0.6 * flyer.progress)
    else:
        picture = text.lettering(flyer.text, p.display(54), p.colours.accent)
    put(p.surface, picture, along(flyer.progress))
