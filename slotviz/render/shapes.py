"""Anti-aliased shapes, drawn as SVG, and the ways to put a picture on a surface."""

import functools
import io
import math
from collections.abc import Iterable, Sequence

import pygame
from pygame import Surface

from slotviz.render.cache import cached
from slotviz.theme.format import Colour

Size = tuple[int, int]
Point = tuple[float, float]
WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


@functools.lru_cache(maxsize=1024)
def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


def hexed(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def for_blitting(image: Surface) -> Surface:
    """In the one pixel layout for which pygame has fast blits."""
    return image.convert(blank((1, 1)))


def svg(size: Size, body: str, box: Point | None = None) -> Surface:
    width = max(1, size[0])
    height = max(1, size[1])
    view = " ".join(map(str, box or (width, height)))
    text = f'<svg width="{width}" height="{height}" viewBox="0 0 {view}">{body}</svg>'
    return for_blitting(pygame.image.load(io.BytesIO(text.encode()), "shape.svg"))


def gradient(
    name: str, colours: Sequence[Colour], opacities: Sequence[float] = (), towards: Size = (0, 100)
) -> str:
    stops = "".join(
        f'<stop offset="{n / max(1, len(colours) - 1):.3f}" stop-color="{hexed(colour)}" stop-opacity="{opacity}"/>'
        for n, (colour, opacity) in enumerate(zip(colours, opacities or [1] * len(colours), strict=True))
    )
    return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="{towards[0]}%" y2="{towards[1]}%">{stops}</linearGradient>'


def metal(colour: Colour) -> tuple[Colour, ...]:
    """The shades of a gradient that looks like polished metal."""
    return lighter(colour, 0.7), colour, darker(colour, 0.35), lighter(colour, 0.25), darker(colour, 0.45)


def polygon(points: Iterable[Point], style: str) -> str:
    listed = " ".join(f"{x:.2f},{y:.2f}" for x, y in points)
    return f'<polygon points="{listed}" stroke-linejoin="round" {style}/>'


def around(radii: Sequence[float], count: int, turn: float = 0, centre: float = 50) -> list[Point]:
    """The corners of a regular polygon, or with two radii a star."""
    corners = count * len(radii)
    angles = ((radii[n % len(radii)], math.tau * (n + turn) / corners) for n in range(corners))
    return [
        (centre + radius * math.sin(angle), centre - radius * math.cos(angle)) for radius, angle in angles
    ]


@cached
def panel(
    size: Size,
    radius: float,
    fill: tuple[Colour, ...],
    edge: tuple[Colour, ...] = (),
    edge_width: float = 1,
    opacity: float = 1,
) -> Surface:
    """A rounded rectangle. Several colours make a gradient from top to bottom."""
    inset = edge_width / 2 if edge else 0
    paints = {"fill": "none", "edge": "none"}
    definitions = ""
    for name, colours in (("fill", fill), ("edge", edge)):
        if len(colours) > 1:
            definitions += gradient(name, colours)
            paints[name] = f"url(#{name})"
        elif colours:
            paints[name] = hexed(colours[0])
    fill_paint, edge_paint = paints.values()
    return svg(
        size,
        f'{definitions}<rect x="{inset}" y="{inset}" width="{size[0] - 2 * inset}" height="{size[1] - 2 * inset}" '
        f'rx="{max(0, radius - inset)}" fill="{fill_paint}" fill-opacity="{opacity}" stroke="{edge_paint}" '
        f'stroke-width="{edge_width}"/>',
    )


def radial(name: str, colour: Colour, opacities: Sequence[float]) -> str:
    stops = "".join(
        f'<stop offset="{n / (len(opacities) - 1):.3f}" stop-color="{hexed(colour)}" stop-opacity="{opacity}"/>'
        for n, opacity in enumerate(opacities)
    )
    return f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}</radialGradient>'


@cached
def halo(size: Size, colour: Colour, strength: float = 1) -> Surface:
    """A soft oval of light."""
    body = (
        radial("g", colour, (strength, strength * 0.8, strength * 0.3, 0))
        + '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
    )
    return scaled(svg((96, 96), body, (100, 100)), size)


@cached
def spark(side: int, colour: Colour) -> Surface:
    glow = radial("g", colour, (0.95, 0.4, 0)) + '<circle cx="50" cy="50" r="50" fill="url(#g)"/>'
    return svg(
        (side, side),
        glow + polygon(around((48, 11), 4), f'fill="{hexed(lighter(colour, 0.75))}"'),
        (100, 100),
    )


@cached
def ring(side: int, colour: Colour) -> Surface:
    body = radial("g", lighter(colour, 0.4), (0.35, 0.15, 0.1, 0.2, 0.5, 0.9, 0))
    return svg((side, side), body + '<circle cx="50" cy="50" r="50" fill="url(#g)"/>', (100, 100))


def _billows(outer: float) -> str:
    """Overlapping discs that make a cloud, each filled with the gradient `g`."""
    discs = [
        (50.0, 50.0, outer * 0.8),
        *((x, y, outer * 0.42) for x, y in around((outer * 0.56, outer * 0.48), 4, 0.4)),
    ]
    return "".join(
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" fill="url(#g)"/>' for x, y, radius in discs
    )


@cached
def fireball(side: int, colour: Colour) -> Surface:
    shades = (
        (0, WHITE, 1),
        (0.3, (255, 236, 130), 1),
        (0.62, colour, 1),
        (0.85, darker(colour, 0.35), 0.8),
        (1, BLACK, 0),
    )
    stops = "".join(
        f'<stop offset="{at}" stop-color="{hexed(shade)}" stop-opacity="{alpha}"/>'
        for at, shade, alpha in shades
    )
    heat = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="52">{stops}</radialGradient>'
    return svg((side, side), heat + _billows(50), (100, 100))


@cached
def smoke(side: int, colour: Colour) -> Surface:
    return svg((side, side), radial("g", colour, (0.9, 0.8, 0.5, 0)) + _billows(50), (100, 100))


@cached
def shard(side: int, colour: Colour, turn: float) -> Surface:
    style = f'fill="{hexed(colour)}" fill-opacity=".85" stroke="#ffffff" stroke-width="5"'
    return svg((side, side), polygon(around((46, 20, 34), 1, 3 * turn), style), (100, 100))


def sunburst(side: int, colour: Colour) -> Surface:
    ends = around((50,), 36)
    rays = "".join(polygon([(50, 50), *ends[n : n + 2]], 'fill="url(#g)"') for n in range(0, 36, 2))
    body = (
        radial("g", colour, (0.8, 0.45, 0.16, 0))
        + '<circle cx="50" cy="50" r="50" fill="url(#g)" opacity=".6"/>'
    )
    body += rays
    return scaled(svg((min(side, 900),) * 2, body, (100, 100)), (side, side))


def scaled(image: Surface, size: Point) -> Surface:
    whole = max(1, round(size[0])), max(1, round(size[1]))
    return image if whole == image.size else pygame.transform.smoothscale(image, whole)


@cached
def resized(image: Surface, size: Size) -> Surface:
    return scaled(image, size)


def put(target: Surface, image: Surface, centre: Point, alpha: float = 1) -> None:
    """Draws the image with its middle on `centre`."""
    corner = math.floor(centre[0] - image.width / 2 + 0.5), math.floor(centre[1] - image.height / 2 + 0.5)
    if alpha >= 1:
        target.blit(image, corner)
    elif alpha > 0:
        image.set_alpha(round(alpha * 255))
        target.blit(image, corner)
        image.set_alpha(255)


def veil(target: Surface, rect: pygame.Rect, colour: Colour, alphas: Sequence[int]) -> None:
    """One colour, whose opacity changes from top to bottom."""
    column = blank((1, len(alphas)))
    for y, alpha in enumerate(alphas):
        column.set_at((0, y), (*colour, alpha))
    if rect.width > 0 and rect.height > 0:
        target.blit(pygame.transform.scale(scaled(column, (1, rect.height)), rect.size), rect)
