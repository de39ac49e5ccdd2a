"""The board: cells, highlights, lines and badges."""

import math
from pathlib import Path

from pygame import BLEND_RGBA_MULT, Surface

from slotviz.amounts import by
from slotviz.game.board import holds
from slotviz.render import text
from slotviz.render.cache import cached
from slotviz.render.painter import Painter
from slotviz.render.shapes import (
    BLACK,
    WHITE,
    Size,
    darker,
    gradient,
    halo,
    lighter,
    metal,
    panel,
    put,
    stroke,
    svg,
    zoomed,
)
from slotviz.render.symbols import blurred, number_chip
from slotviz.theme.format import Colour
from slotviz.timeline.frame import Badge, Sprite


def draw_board(p: Painter) -> None:
    surface, layout, frame = p.surface, p.layout, p.frame
    outside = surface.get_clip()
    surface.set_clip(layout.board.clip(outside))
    for x, glow in frame.beams.items():
        beam = _beam((layout.cell, layout.board.height), p.colours.accent)
        put(surface, beam, layout.point((x, layout.geometry.height / 2)), glow)
    _grid_tiles(p)
    for sprite in sorted(frame.sprites, key=lambda sprite: (sprite.held, sprite.highlight is not None)):
        _sprite(p, sprite)
    _grid_figures(p)
    surface.set_clip(outside)
    width = max(2, layout.px(5))
    for colour_of, extra in ((lambda colour: darker(colour, 0.75), layout.px(3)), (lambda colour: colour, 0)):
        for line in frame.strokes:
            points = [layout.point(at) for at in line.points]
            stroke(surface, points, colour_of(line.colour), round((width + extra) * line.weight))
    for tag in frame.tags:
        chip = number_chip(
            tag.text, max(10, p.px(19), round(layout.cell * 0.2)), p.theme.fonts.display, tag.colour
        )
        put(surface, chip, layout.point(tag.at))
    for badge in frame.badges:
        _leader(p, badge)
    for badge in frame.badges:
        box = layout.badge(badge.spot)
        picture = _badge(badge.text, box.size, badge.colour, p.colours.badge_text, p.theme.fonts.display)
        put(
            surface,
            zoomed(picture, badge.scale),
            (box.x + box.width / 2, box.y + box.height / 2),
            badge.alpha,
        )


def _sprite(p: Painter, sprite: Sprite) -> None:
    cell, centre = p.layout.cell, p.layout.point((sprite.x, sprite.y))
    box = cell - p.px(4), round(sprite.height * cell) - p.px(4)
    radius = min(box) * 0.13
    if sprite.held:
        accent = p.colours.accent
        put(
            p.surface,
            panel(box, radius, (darker(accent, 0.55), darker(accent, 0.8)), metal(accent), p.px(2)),
            centre,
        )
    elif p.layout.geometry.stretch and not sprite.glow:
        put(p.surface, panel(box, radius, (WHITE,), opacity=0.09), centre, sprite.alpha)
    if sprite.highlight:
        put(p.surface, _highlight(box, sprite.highlight, p.px(3) * sprite.tile), centre, sprite.glow)
    picture = p.picture(sprite.cell, round(min(1, sprite.height) * cell))
    picture = blurred(picture) if sprite.blurred else zoomed(picture, sprite.scale, sprite.squash)
    put(p.surface, picture, (centre[0], centre[1] + sprite.squash * picture.height / 2), sprite.alpha)


@cached
def _highlight(size: Size, colour: Colour, edge: int) -> Surface:
    surface = _white_highlight(size, edge).copy()
    surface.fill((*lighter(colour, 0.1), 255), special_flags=BLEND_RGBA_MULT)
    return surface


@cached
def _white_highlight(size: Size, edge: int) -> Surface:
    radius = min(size) * 0.13
    surface = panel(size, radius, (darker(WHITE, 0.55), darker(WHITE, 0.75)), opacity=0.6).copy()
    surface.blit(halo(size, WHITE, 0.7))
    rim = ((4, 0.12), (3, 0.16), (2, 0.25), (1, 1))  # it glows inwards
    for width, opacity in rim if edge else ():
        put(surface, panel(size, radius, (), (WHITE,), edge * width), (size[0] / 2, size[1] / 2), opacity)
    return surface


@cached
def _beam(size: Size, colour: Colour) -> Surface:
    light = gradient(
        "g", (WHITE, *[colour] * 7, WHITE), (1, 0.45, 0.25, 0.18, 0.15, 0.18, 0.25, 0.45, 1), (100, 0)
    )
    return svg(size, f'{light}<rect width="{size[0]}" height="{size[1]}" fill="url(#g)"/>')


def _grid_cells(p: Painter) -> list[tuple[tuple[int, int], str]]:
    scene = p.frame.scene
    values = (
        ((reel, row), value) for reel, column in enumerate(scene.grid) for row, value in enumerate(column)
    )
    return [(at, by(value)) for at, value in values if value and holds(scene.board, at)]


def _grid_tiles(p: Painter) -> None:
    side = p.layout.cell - p.px(4)
    tile = panel((side, side), side * 0.13, (WHITE,), opacity=0.12)
    for at, _ in _grid_cells(p):
        put(p.surface, tile, p.layout.point(p.layout.geometry.centre(p.frame.scene.board, at)))


def _grid_figures(p: Painter) -> None:
    alphas = {sprite.position: sprite.alpha for sprite in p.frame.sprites}
    for at, figure in _grid_cells(p):
        x, y = p.layout.geometry.centre(p.frame.scene.board, at)
        chip = number_chip(figure, max(10, round(p.layout.cell * 0.33)), p.theme.fonts.display, WHITE)
        centre = p.layout.point((x + 0.47 - chip.width / p.layout.cell / 2, y + 0.3))
        put(p.surface, zoomed(chip, 1 + 0.7 * p.frame.grid_pulses.get(at, 0)), centre, alphas.get(at, 1))


def _leader(p: Painter, badge: Badge) -> None:
    start, end = p.layout.point(badge.spot[:2]), p.layout.point(badge.anchor)
    if math.dist(start, end) > 1 and badge.alpha > 0.5:
        for colour, width in ((BLACK, p.px(4)), (badge.colour, p.px(2))):
            stroke(p.surface, (start, end), colour, width)
        put(p.surface, panel((p.px(10),) * 2, p.px(5), (badge.colour,), (BLACK,), p.px(1)), end)


def badge_face(words: str, size: Size, font: Path) -> text.Face:
    return text.shrunk(words, text.face(font, size[1] * 0.66), size[0] - size[1] * 0.4)


@cached
def _badge(words: str, size: Size, colour: Colour, ink: Colour, font: Path) -> Surface:
    width, height = size
    rim = max(1, round(height / 14))
    surface = panel(size, height * 0.36, (darker(colour, 0.85),)).copy()
    face = (lighter(colour, 0.7), lighter(colour, 0.15), colour, darker(colour, 0.12))
    surface.blit(
        panel((width - 2 * rim, height - 2 * rim), height * 0.36 - rim, face, (WHITE, colour), rim * 0.7),
        (rim, rim),
    )
    put(surface, text.label(words, badge_face(words, size, font), ink), (width / 2, height / 2))
    return surface


def draw_overlay(p: Painter) -> None:
    """Coordinates as files count them, strip stops, and anchors."""
    layout, scene, font = p.layout, p.frame.scene, p.theme.fonts.text
    for sprite in p.frame.sprites:
        if sprite.position and sprite.y > 0:
            chip = number_chip("{},{}".format(*sprite.position), max(12, p.px(18)), font, WHITE)
            p.surface.blit(chip, layout.box((sprite.x, sprite.y), 1, sprite.height).move(2, 2))
    for reel, stop in enumerate(scene.stops[: len(scene.board)]):
        x = layout.geometry.centre(scene.board, (reel, 0))[0]
        put(
            p.surface,
            number_chip(f"stop {stop}", max(12, p.px(18)), font, WHITE),
            (layout.point((x, 0))[0], layout.board.y - p.px(9)),
        )
    for badge in p.frame.badges:
        x, y = layout.point(badge.anchor)
        for colour, width in ((BLACK, p.px(4)), (WHITE, p.px(2))):
            stroke(p.surface, ((x - p.px(9), y), (x + p.px(9), y)), colour, width)
            stroke(p.surface, ((x, y - p.px(9)), (x, y + p.px(9))), colour, width)
