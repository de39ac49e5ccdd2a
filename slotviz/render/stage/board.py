"""The board: cells, highlights, lines, labels and badges."""

import math

from pygame import BLEND_RGBA_MULT, Surface

from slotviz.render.assets import badges
from slotviz.render.assets.moves import pose_of
from slotviz.render.assets.shards import shards_of
from slotviz.render.assets.symbols import blurred, picture_of, pose_number, several, source_of, still_of
from slotviz.render.cache import cached
from slotviz.render.shapes import (
    BLACK,
    WHITE,
    Size,
    blank,
    darker,
    gradient,
    halo,
    lighter,
    metal,
    panel,
    put,
    sunburst,
    svg,
)
from slotviz.render.stage.painter import Painter
from slotviz.render.stage.shutters import draw_shutters
from slotviz.theme.format import Colour
from slotviz.timeline.frame import Badge, Label, Sprite

_TALL_SYMBOL = 1.45  # cells. Its sides are cut off, as in a close-up.


def draw_cells(painter: Painter) -> None:
    layout = painter.layout
    frame = painter.frame
    painter.canvas.clip(layout.board)
    for x, glow in frame.beams.items():
        beam = _beam((layout.cell, layout.board.height), painter.colours.accent)
        painter.put(beam, layout.point((x, layout.geometry.height / 2)), glow)
    side = layout.cell - painter.px(4)
    for at in frame.tinted:
        painter.put(panel((side, side), side * 0.13, (badges.MULTIPLIER,), opacity=0.16), layout.point(at))
    accent = painter.colours.accent
    for at, share in frame.marks.items():
        gilding = panel(
            (side, side), side * 0.1, metal(darker(accent, 0.3)), metal(accent), painter.px(3), 0.8
        )
        painter.put(gilding, layout.point(at), share)
    sprites = sorted(
        (sprite for sprite in frame.sprites if sprite.cell.symbol and not sprite.covered),
        key=lambda sprite: sprite.held,
    )
    _sprites(painter, [sprite for sprite in sprites if sprite.highlight is None], with_band=True)
    if frame.dim:
        painter.canvas.fill(layout.board, BLACK, frame.dim)
    _sprites(painter, [sprite for sprite in sprites if sprite.highlight is not None], with_band=False)
    painter.canvas.clip(None)
    draw_shutters(painter)


def _sprites(painter: Painter, sprites: list[Sprite], with_band: bool) -> None:
    """Draws them so that the reels pass behind a top reel."""
    layout = painter.layout
    geometry = painter.layout.geometry
    if not geometry.top_reels:
        for sprite in sprites:
            _sprite(painter, sprite)
        return
    reels = geometry.top_reels
    band = round(geometry.band * layout.cell)
    track = layout.box((reels[0] + len(reels) / 2, geometry.band / 2), len(reels), geometry.band)
    if with_band:
        painter.canvas.fill((*layout.board.topleft, layout.board.width, band), BLACK, 0.55)
        painter.put(
            panel(
                track.size,
                painter.px(10),
                (darker(painter.colours.accent, 0.7),),
                metal(painter.colours.accent),
                painter.px(2),
            ),
            track.center,
        )
    for area, on_top in ((layout.board.clip(layout.board.move(0, band)), False), (track, True)):
        painter.canvas.clip(area)
        for sprite in sprites:
            if sprite.on_top == on_top:
                _sprite(painter, sprite)
    painter.canvas.clip(layout.board)


def draw_marks(painter: Painter) -> None:
    """All that lies over the symbols. No line crosses a label, and no badge hides one."""
    layout = painter.layout
    frame = painter.frame
    fonts = painter.theme.display_fonts
    width = max(2, layout.px(6))
    for extra, shade in ((layout.px(4), 0.75), (0, 0)):  # first a dark border for every line, then the lines
        for line in frame.strokes:
            painter.stroke(
                [layout.point(at) for at in line.points],
                darker(line.colour, shade),
                (width + extra) * line.weight,
            )
    for badge in frame.badges:
        _leader(painter, badge)
    painter.canvas.clip(layout.board)
    for label in frame.labels:
        _label(painter, label)
    painter.canvas.clip(None)
    for tag in frame.tags:
        chip = badges.counter(tag.text, max(10, painter.px(21), round(layout.cell * 0.2)), fonts, tag.colour)
        painter.put(chip, layout.point(tag.at))
        painter.note(tag.text, layout.point(tag.at), chip.size)
    for badge in frame.badges:
        _badge(painter, badge)


def _badge(painter: Painter, badge: Badge) -> None:
    theme = painter.theme
    box = painter.layout.spot(badge.place)
    x = box.x + box.width / 2
    y = box.y + box.height / 2
    style = theme.motion.badge_style
    picture = badges.badge(
        badge.text,
        box.size,
        badge.colour,
        theme.colours.badge_text,
        theme.display_fonts,
        style,
        badge.has_emblem,
    )
    painter.put(picture, (x, y), badge.alpha, badge.scale)
    width, height = badges.room_for_amount(box.size, badge.has_emblem)
    amount_at = x + (box.width - width) / 2 * badge.scale, y
    painter.note(badge.text, amount_at, (width * badge.scale * 0.8, height * badge.scale * 0.66), badge.alpha)
    x -= (box.width - height) / 2 * badge.scale
    chip = height
    if badge.symbol:
        painter.put(badges.medallion(max(2, height), badge.colour), (x, y), badge.alpha, badge.scale)
        symbol = painter.picture(badge.symbol, painter.layout.cell)  # which the board has drawn already
        painter.put(symbol, (x, y), badge.alpha, badge.scale * 0.86 * height / painter.layout.cell)
        chip = round(height * 0.5)  # the count then sits on the symbol's shoulder
        x += height * 0.33 * badge.scale
        y += height * 0.27 * badge.scale
    if badge.number:
        counter = badges.counter(badge.number, max(2, chip), theme.display_fonts, WHITE)
        painter.put(counter, (x, y), badge.alpha, badge.scale)


def _sprite(painter: Painter, sprite: Sprite) -> None:
    cell = painter.layout.cell
    x, y = painter.layout.point((sprite.x, sprite.y))
    size = (cell * sprite.width, round(sprite.height * cell))
    card = painter.layout.geometry.stretch
    look = painter.look(sprite.cell)
    if sprite.tall:
        _tall_wild(painter, sprite, (size[0] - painter.px(4), size[1] - painter.px(4)))
        return
    if sprite.held:
        box = (size[0] - painter.px(4), size[1] - painter.px(4))
        accent = painter.colours.accent
        painter.put(
            panel(
                box,
                min(box) * 0.13,
                (darker(accent, 0.55), darker(accent, 0.8)),
                metal(accent),
                painter.px(2),
            ),
            (x, y),
        )
    if sprite.cell.group:  # its full size, so that a group's cells join up
        painter.put(_group_ground(size), (x, y), sprite.alpha)
    style = painter.theme.motion.highlight
    if sprite.highlight and not card and style != "plain":
        edge = painter.px(3) if sprite.tile else 0
        mark = _highlight((size[0] - painter.px(4), size[1] - painter.px(4)), sprite.highlight, edge, style)
        painter.put(mark, (x, y), sprite.glow)
    scale = sprite.scale
    pose = 0
    if sprite.state == "winning" and (span := painter.theme.motion.pulses * painter.theme.timing.pulse):
        pose = pose_number(look, sprite.age / span)
    if pose:
        shift = pose_of(look.move, pose)
        scale = 1
        if not card:
            x += shift.right * cell
            y -= shift.up * cell
    if not pose and look.rests and sprite.state not in look.states:
        picture = still_of(look, size, card)
    else:
        picture = picture_of(
            look, source_of(look, sprite.state, sprite.age, sprite.span, painter.clock), size, pose, card
        )
    if sprite.cell.split > 1:
        picture = several(picture, sprite.cell.split, size, painter.colours.accent)
    if sprite.blurred:
        painter.put(blurred(picture), (x, y), sprite.alpha)
    elif sprite.shattered:
        for piece, across, down in shards_of(picture, sprite.shattered):
            painter.put(piece, (x + across * cell, y + down * cell), sprite.alpha)
    else:
        painter.put(
            picture,
            (x, y + sprite.squash * picture.height / 2),
            sprite.alpha,
            min(1, scale) if card else scale,
            sprite.squash,
        )
    if sprite.highlight and card and style != "plain":
        painter.put(
            panel(size, min(size) * 0.12, (), (WHITE, sprite.highlight), painter.px(4)), (x, y), sprite.glow
        )


def _tall_wild(painter: Painter, sprite: Sprite, size: Size) -> None:
    centre = painter.layout.point((sprite.x, sprite.y))
    if art := painter.cast.art_of(sprite.cell).tall:
        picture = painter.art(art, size, painter.clock)
    else:
        symbol = painter.picture(sprite.cell, round(min(size[0] * _TALL_SYMBOL, size[1] * 0.8)))
        picture = _tall_picture(symbol, size, painter.colours.board, painter.colours.accent, painter.px(4))
    painter.put(picture, centre, sprite.alpha)
    if sprite.highlight:
        painter.put(
            panel(size, size[0] * 0.13, (), (WHITE, sprite.highlight), painter.px(4)), centre, sprite.glow
        )


@cached
def _tall_picture(symbol: Surface, size: Size, ground: Colour, accent: Colour, edge: int) -> Surface:
    """The symbol, larger than life, in rays of light within one frame."""
    radius = size[0] * 0.13
    middle = size[0] / 2, size[1] / 2
    surface = panel(size, radius, (ground, darker(accent, 0.45), ground)).copy()
    put(surface, sunburst(round(size[1] * 1.3), accent), middle)
    put(surface, symbol, middle)
    surface.blit(panel(size, radius, (WHITE,)), special_flags=BLEND_RGBA_MULT)  # rounds its corners again
    surface.blit(panel(size, radius, (), metal(accent), edge))
    return surface


def _label(painter: Painter, label: Label) -> None:
    cell = painter.layout.cell
    centre = painter.layout.point(label.spot[:2])
    size = max(2, round(label.spot.width * cell)), max(2, round(label.spot.height * cell))
    picture = badges.cell_label(
        label.text, label.kind, size, painter.colours.accent, painter.theme.display_fonts
    )
    painter.put(picture, centre, label.alpha, label.scale)
    if painter.layout.board.collidepoint(centre):
        painter.note(label.text, centre, (size[0] * label.scale, size[1] * label.scale), label.alpha)


@cached
def _highlight(size: Size, colour: Colour, edge: int, style: str) -> Surface:
    surface = _white_highlight(size, edge, style).copy()
    surface.fill((*lighter(colour, 0.1), 255), special_flags=BLEND_RGBA_MULT)
    return surface


@cached
def _white_highlight(size: Size, edge: int, style: str) -> Surface:
    radius = min(size) * 0.13
    middle = size[0] / 2, size[1] / 2
    surface = blank(size)
    if style == "halo":
        for _ in range(3):  # one alone would hardly show behind its symbol
            put(surface, halo(size, WHITE), middle)
        return surface
    if style == "glow":
        put(surface, sunburst(round(max(size) * 1.45), WHITE), middle)
        put(surface, halo(size, WHITE), middle)
        surface.blit(panel(size, radius, (WHITE,)), special_flags=BLEND_RGBA_MULT)
    rim = ((5, 0.08), (4, 0.1), (3, 0.14), (2, 0.3), (1, 1))  # it glows inwards
    if edge:
        for width, opacity in rim:
            put(surface, panel(size, radius, (), (WHITE,), edge * width), middle, opacity)
    return surface


@cached
def _group_ground(size: Size) -> Surface:
    edge = lighter(badges.MULTIPLIER, 0.3)
    middle = darker(badges.MULTIPLIER, 0.55)
    light = gradient(
        "g", (edge, *[middle] * 7, edge), (0.95, 0.7, 0.6, 0.6, 0.6, 0.6, 0.6, 0.7, 0.95), (100, 0)
    )
    return svg(size, f'{light}<rect width="{size[0]}" height="{size[1]}" fill="url(#g)"/>')


@cached
def _beam(size: Size, colour: Colour) -> Surface:
    light = gradient(
        "g", (WHITE, *[colour] * 7, WHITE), (1, 0.45, 0.25, 0.18, 0.15, 0.18, 0.25, 0.45, 1), (100, 0)
    )
    return svg(size, f'{light}<rect width="{size[0]}" height="{size[1]}" fill="url(#g)"/>')


def _leader(painter: Painter, badge: Badge) -> None:
    """The line from a badge that had to move back to its anchor."""
    start = painter.layout.point(badge.place[:2])
    end = painter.layout.point(badge.anchor)
    has_moved = math.dist(painter.layout.point(badge.spot[:2]), end) > 1
    if has_moved and badge.alpha > 0.5:
        for colour, width in ((BLACK, painter.px(4)), (badge.colour, painter.px(2))):
            painter.stroke((start, end), colour, width)
        painter.put(
            panel((painter.px(10),) * 2, painter.px(5), (badge.colour,), (BLACK,), painter.px(1)), end
        )
