"""The special effects that a rule may name. Each is drawn over the cells that the rule acts on."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from slotviz.theme.format import Colour
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Frame, Particle, Stroke
from slotviz.timeline.geometry import Point
from slotviz.timeline.step import Step

_FIRE: Colour = (255, 138, 30)
_EMBER: Colour = (232, 72, 22)
_SMOKE: Colour = (58, 52, 54)
_ICE: Colour = (176, 226, 255)
_MOST_PARTICLES = 48  # of one kind, however many cells there are, so that a frame stays quick
_SHAKE = 0.07  # cells by which a blast throws the board about
_BENDS = 7  # in a bolt of lightning


class Strike(NamedTuple):
    """Where and when an effect plays."""

    cells: list[Point]
    sources: list[Point]  # what it comes from, if anything
    lead: float  # how far its build-up has got, from 0 to 1
    after: float  # and its aftermath. The cells change between the two.


def _each(cells: list[Point], wanted: int) -> int:
    """How many particles a cell gets."""
    return max(1, min(wanted, _MOST_PARTICLES // len(cells)))


def _flung(step: Step[Any], start: Point, item: int, reach: float, p: float) -> Point:
    """Where something is that flies off in some direction, slows down and falls."""
    angle = math.tau * step.chance(item, 0)
    distance = reach * (0.4 + 0.6 * step.chance(item, 1)) * (1 - (1 - p) ** 3)
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance + 0.8 * p * p


def _blast(step: Step[Any], frame: Frame, strike: Strike) -> None:
    """A fuse spits and the charge swells. Then come a fireball, a shock wave, debris and smoke."""
    charges = strike.sources or strike.cells
    if strike.lead < 1:
        for sprite in frame.sprites:
            if (sprite.x, sprite.y) in charges:
                sprite.scale = 1 + 0.25 * strike.lead**2
                sprite.x += 0.03 * strike.lead * math.sin(60 * strike.lead)
        for number, (x, y) in enumerate(charges):
            for spark in range(_each(charges, 5)):
                age = (4 * strike.lead + spark / 5) % 1
                at = _flung(step, (x + 0.2, y - 0.32), number * 5 + spark, 0.45, age * 0.5)
                frame.particles.append(Particle("spark", at, 0.4 * (1 - age / 2), _FIRE, 1 - age))
        return
    p = strike.after
    shake = _SHAKE * (1 - p) ** 3
    for sprite in frame.sprites:
        sprite.x += shake * math.sin(70 * p)
        sprite.y += shake * math.cos(55 * p)
    for number, (x, y) in enumerate(strike.cells[:_MOST_PARTICLES]):
        rising = x + 0.3 * (step.chance(number, 2) - 0.5), y - 0.5 * p
        thickness = progress(p, 0.1, 0.2) * (1 - p)
        frame.particles.append(Particle("smoke", rising, 1.1 + 0.7 * p, _SMOKE, thickness))
    for number, cell in enumerate(strike.cells[:_MOST_PARTICLES]):
        delay = 0.07 * min(math.dist(cell, charge) for charge in charges) + 0.12 * step.chance(number, 3)
        if 0 < (burn := progress(p, delay, 0.45)) < 1:
            size = (0.5 + 0.9 * math.sqrt(burn)) * (0.8 + 0.6 * step.chance(number, 4))
            at = _flung(step, cell, number, 0.5, burn / 2)
            frame.particles.append(Particle("fire", at, size, _EMBER, 1 - burn**2))
    for number, at in enumerate(charges[:_MOST_PARTICLES]):
        if strike.sources and (burn := progress(p, 0, 0.5)) < 1:
            frame.particles.append(Particle("fire", at, 1.2 + 2 * math.sqrt(burn), _FIRE, 1 - burn**3))
        if (wave := progress(p, 0, 0.4, "out")) < 1:
            frame.particles.append(Particle("ring", at, 1 + 3 * wave, _FIRE, 1 - wave))
        for piece in range(_each(charges, 14)):
            item = number * 14 + piece
            place = _flung(step, at, item, 2.6, p)
            frame.particles.append(Particle("spark", place, 0.25 + 0.25 * step.chance(item, 2), _FIRE, 1 - p))


def _lightning(step: Step[Any], frame: Frame, strike: Strike) -> None:
    """A bolt goes to each cell, from what causes it or else from above, and flickers."""
    strength = progress(strike.lead, 0.5, 0.2) * (1 - progress(strike.after, 0.1, 0.3))
    flicker = int(
        4 * strike.lead + 6 * strike.after
    )  # a new path every few frames, well under a strobe's rate
    for number, end in enumerate(strike.cells[:_MOST_PARTICLES]):
        others = [source for source in strike.sources if source != end]
        start = min(others, key=lambda source: math.dist(source, end), default=(end[0], -0.3))
        points = [start]
        for bend in range(1, _BENDS):
            item = number * _BENDS + bend + 53 * flicker
            x = start[0] + (end[0] - start[0]) * bend / _BENDS + 0.4 * (step.chance(item, 0) - 0.5)
            y = start[1] + (end[1] - start[1]) * bend / _BENDS + 0.2 * (step.chance(item, 1) - 0.5)
            points.append((x, y))
        if strength > 0:
            frame.strokes.append(Stroke((*points, end), _ICE, 0.8 * strength))
            frame.particles.append(Particle("spark", end, 1.5, _ICE, strength))
        step.burst(frame, end, _ICE, strike.after, number, sparks=_each(strike.cells, 5))


def _sweep(step: Step[Any], frame: Frame, strike: Strike) -> None:
    """A band of light crosses the cells from the left, and leaves sparks behind it."""
    first = min(x for x, _ in strike.cells) - 1
    last = max(x for x, _ in strike.cells) + 1
    way = progress(strike.lead + 2 * strike.after, 0.4, 1.4)
    front = first + (last - first) * way
    if 0 < way < 1:
        frame.beams[front] = math.sin(math.pi * way) ** 0.5
    for number, (x, y) in enumerate(strike.cells[:_MOST_PARTICLES]):
        if 0 < (age := progress(front - x, -0.3, 1.3)) < 1:
            colour = step.theme.colours.accent
            frame.particles.append(Particle("spark", (x, y), 1.6 * math.sin(math.pi * age), colour))
            step.burst(frame, (x, y), colour, age, number, sparks=_each(strike.cells, 3))


def _shatter(step: Step[Any], frame: Frame, strike: Strike) -> None:
    """The cells tremble, and break into shards."""
    if strike.lead < 1:
        for sprite in frame.sprites:
            if (sprite.x, sprite.y) in strike.cells:
                sprite.x += 0.025 * strike.lead * math.sin(70 * strike.lead)
        return
    p = strike.after
    for number, at in enumerate(strike.cells[:_MOST_PARTICLES]):
        for piece in range(_each(strike.cells, 9)):
            item = number * 9 + piece
            size = 0.25 + 0.25 * step.chance(item, 2)
            turn = step.chance(item, 3) + p * (step.chance(item, 4) - 0.5) * 3
            place = _flung(step, at, item, 1.1, p)
            frame.particles.append(Particle("shard", place, size, _ICE, min(1, 3 * (1 - p)), turn))


_DRAWN: dict[str, Callable[[Step[Any], Frame, Strike], None]] = {
    "blast": _blast,
    "lightning": _lightning,
    "sweep": _sweep,
    "shatter": _shatter,
}
# Each effect's own sound. `fly` is drawn by the step of the meter that it flies to.
SOUNDS = {"blast": "blast", "lightning": "thunder", "sweep": "whoosh", "shatter": "shatter", "fly": "fly"}


def is_drawn(step: Step[Any], name: str) -> bool:
    return name in step.theme.effects or name in _DRAWN


def play(step: Step[Any], name: str, frame: Frame, strike: Strike) -> None:
    """A theme's own frames take the place of ours."""
    if not strike.cells or strike.lead <= 0 or strike.after >= 1 or step.motion.reduced:
        return
    art = step.theme.effects.get(name)
    if art is None:
        _DRAWN[name](step, frame, strike)
    elif strike.lead >= 1:
        alpha = 1 if art.length else 1 - strike.after  # a still fades
        age = strike.after * art.length
        white = (255, 255, 255)
        frame.particles += [Particle("art", at, 1.5, white, alpha, age, art) for at in strike.cells]
