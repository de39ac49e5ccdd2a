"""What plays over the board: banners, the pick, particles and flying numbers."""

import math

from pygame import Rect

from slotviz.render import shapes, text
from slotviz.render.assets.badges import cell_label
from slotviz.render.cache import cached
from slotviz.render.shapes import BLACK, WHITE, Point, sunburst
from slotviz.render.stage.hud import plate_picture
from slotviz.render.stage.painter import Painter
from slotviz.timeline.frame import Banner, Confetti, Flyer, Particle, PickBox

_FLYING_COIN = 0.38  # of a cell
_TURNS = 10  # the widths through which a tumbling piece passes
_rays = cached(sunburst)
_PARTICLES = {"spark": shapes.spark, "ring": shapes.ring, "fire": shapes.fireball, "smoke": shapes.smoke}


def draw_overlays(painter: Painter) -> None:
    frame = painter.frame
    if frame.shade > 0:
        painter.canvas.fill(painter.layout.board, BLACK, 0.7 * frame.shade)
    painter.canvas.clip(painter.layout.field)
    for particle in frame.particles:
        _particle(painter, particle)
    for piece in frame.confetti:
        _confetti(painter, piece)
    if frame.banner and frame.boxes:
        _pick(painter, frame.banner, frame.boxes)
    elif frame.banner:
        _banner(painter, frame.banner)
    for flyer in frame.flyers:
        _flyer(painter, flyer)
    painter.canvas.clip(None)


def _title(painter: Painter, banner: Banner, centre: Point, size: float, width: float) -> None:
    """The theme's picture of it in this language, or else lettering."""
    banners = painter.theme.banners
    language = painter.say.code.partition("_")[0]
    translated = any(name.startswith(f"{banner.art}.") for name in banners)
    art = banners.get(f"{banner.art}.{painter.say.code.lower()}") or banners.get(f"{banner.art}.{language}")
    # Where a theme has the picture in several languages, the one with no language is taken to be English.
    if not art and (language == "en" or not translated):
        art = banners.get(banner.art)
    if art:
        painter.put(
            painter.art(art, (round(width), painter.px(size * 1.35)), banner.age),
            centre,
            banner.alpha,
            banner.scale,
        )
    else:
        painter.headline(
            banner.title,
            painter.display(size),
            banner.colour or painter.colours.accent,
            centre,
            width,
            banner.alpha,
            banner.scale,
        )


def _rows(banner: Banner, on_plaque: bool) -> tuple[int, int, int]:
    """How far below the middle its title, its figure and its note stand."""
    if not banner.figure:
        return -20 if banner.note else 0, 0, 62
    if not on_plaque:
        return -62, 72, 160
    return (-84, 22, 104) if banner.note else (-62, 58, 0)


def _banner(painter: Painter, banner: Banner) -> None:
    """Its sizes are in units of a banner 760 wide."""
    layout = painter.layout
    curtain = painter.frame.curtain
    x, y = layout.field.center if curtain else layout.board.center
    room = layout.field.width - painter.px(16) if curtain else max(layout.board.width, painter.px(480))
    size = min(1.04 if curtain else 0.8, room / painter.px(760), layout.field.height / painter.px(540))
    if size <= 0:
        return
    width = painter.px(760 * size)
    unit = layout.unit * size
    if banner.heroes:
        y += round(62 * unit)
    _heroes(painter, banner, (x, y - 215 * unit), round(230 * unit))
    on_plaque = None if curtain and curtain.kind == "win" else painter.theme.plaque
    if on_plaque:
        painter.put(painter.art(on_plaque, (width, round(width / 2))), (x, y), banner.alpha)
    rows = _rows(banner, bool(on_plaque))
    width = round(width * (0.8 if on_plaque else 1))
    _title(painter, banner, (x, y + rows[0] * unit), (92 if on_plaque else 140) * size, width)
    painter.figures(
        banner.figure, painter.display(122 * size), WHITE, (x, y + rows[1] * unit), width, banner.alpha
    )
    if banner.note:
        painter.headline(
            banner.note, painter.display(32 * size), WHITE, (x, y + rows[2] * unit), width, banner.alpha
        )


def _heroes(painter: Painter, banner: Banner, centre: Point, side: int) -> None:
    """The first stands in the middle, in front."""
    for number, cell in reversed(list(enumerate(banner.heroes))):
        across, size = ((0, 1), (-0.85, 0.75), (0.85, 0.75))[number]
        bob = 0.035 * math.sin(4 * banner.age + 2 * number) + (1 - size) * 0.6
        picture = painter.picture(cell, max(2, round(side * size)), "winning", banner.age)
        painter.put(picture, (centre[0] + across * side, centre[1] + bob * side), banner.alpha)


def _pick(painter: Painter, banner: Banner, boxes: list[PickBox]) -> None:
    theme = painter.theme
    accent = painter.colours.accent
    places = painter.layout.pick_boxes(len(boxes))
    field = painter.layout.field
    _title(
        painter,
        banner,
        (field.centerx, max(field.y + painter.px(70), places[0].top - painter.px(80))),
        84,
        field.width * 0.9,
    )
    for box, place in zip(boxes, places, strict=True):
        side = place.width
        centre = (place.centerx, place.centery + box.bob * place.width)
        if box.chosen and box.opened:
            painter.put(_rays(round(side * 1.7), accent), centre, box.opened * banner.alpha)
        if box.is_open_offer:
            _option(painter, box, place, banner.alpha)
            continue
        art = theme.open_chest if theme.open_chest and box.opened else theme.chest
        painter.put(
            painter.art(art, place.size, banner.age),
            centre,
            banner.alpha * (1 if box.chosen else 1 - 0.5 * box.opened),
        )
        if box.opened:
            face = text.face(theme.display_fonts, side * (0.36 if box.chosen else 0.22))
            at = centre[0], centre[1] - side * 0.14 * box.opened
            painter.headline(
                box.prize, face, accent if box.chosen else WHITE, at, side, box.opened * banner.alpha
            )


def _particle(painter: Painter, particle: Particle) -> None:
    side = painter.layout.cell
    scale = round(particle.size * 16) / 16  # few sizes, so that each is scaled only once
    if particle.art:
        picture = painter.art(particle.art, (round(side * scale),) * 2, particle.turn)
        scale = 1
    elif particle.kind == "shard":
        picture = shapes.shard(side, particle.colour, round(particle.turn % 1 * _TURNS) / _TURNS)
    else:
        picture = _PARTICLES[particle.kind](side, particle.colour)
        if (
            particle.kind in ("fire", "smoke") or scale > 2
        ):  # large ones are slow to scale, so they have fewer sizes
            scale = round(scale * 4) / 4
    painter.put(picture, painter.layout.point(particle.at), particle.alpha, scale)


def _option(painter: Painter, box: PickBox, place: Rect, alpha: float) -> None:
    """A card with its title. Once the choice is made, the others fade."""
    colours = painter.colours
    centre = (place.centerx, place.centery + box.bob * place.width)
    if not box.chosen:
        alpha *= 1 - 0.65 * box.opened
    size = place.width, round(place.height * 0.75)
    painter.put(plate_picture(size, colours.plate, colours.frame, painter.px(8)), centre, alpha)
    face = text.face(painter.theme.display_fonts, place.width * 0.17)
    lines, face = text.in_box(box.prize, face, (round(size[0] * 0.8), round(size[1] * 0.8)))
    for number, line in enumerate(lines):
        y = centre[1] + (number - (len(lines) - 1) / 2) * face.size * 1.15
        painter.headline(line, face, colours.accent, (centre[0], y), size[0] * 0.88, alpha)


def _confetti(painter: Painter, piece: Confetti) -> None:
    field = painter.layout.field
    side = max(2, round(piece.size * min(painter.layout.size)))
    picture = painter.art(piece.art, (side, side), piece.turn * piece.art.length)
    face = 1 if piece.art.length else abs(math.cos(math.pi * int(piece.turn * _TURNS) / _TURNS))
    box = Rect(0, 0, max(1, picture.width * max(face, 0.14)), picture.height)
    box.center = round(field.x + piece.at[0] * field.width), round(field.y + piece.at[1] * field.height)
    painter.canvas.image(picture, box, piece.alpha)


def _flyer(painter: Painter, flyer: Flyer) -> None:
    def point_of(at: str | tuple[float, float]) -> tuple[float, float]:
        if isinstance(at, str):  # a meter's name
            return painter.plates.get(at, painter.layout.logo).center
        return painter.layout.point(at)

    start = point_of(flyer.start)
    end = point_of(flyer.end)

    def along(share: float) -> Point:
        lift = math.sin(math.pi * share) * painter.px(80)
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share - lift

    for n in range(1, 7):  # its tail of sparks
        painter.put(
            shapes.spark(painter.px(52 - 6 * n), painter.colours.accent),
            along(max(0, flyer.progress - 0.025 * n)),
            1 - n / 8,
        )
    if flyer.cell:
        painter.put(
            painter.picture(flyer.cell, painter.layout.cell),
            along(flyer.progress),
            scale=1 - 0.6 * flyer.progress,
        )
    elif flyer.text:  # on a plate, so that it prints over no figure that it passes
        size = painter.px(36 + 22 * len(flyer.text)), painter.px(52)
        chip = cell_label(flyer.text, "multiplier", size, painter.colours.accent, painter.theme.display_fonts)
        painter.put(chip, along(flyer.progress))
        painter.note(flyer.text, along(flyer.progress), size)
    else:
        side = max(2, round(painter.layout.cell * _FLYING_COIN))
        painter.put(painter.art(painter.theme.coin, (side, side), flyer.progress), along(flyer.progress))
