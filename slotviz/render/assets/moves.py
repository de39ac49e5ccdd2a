"""How a still symbol comes alive in a win. Each move starts and ends at rest."""

import math
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Surface

from slotviz.render.cache import cached
from slotviz.render.shapes import WHITE, blank, gradient, scaled, svg
from slotviz.theme.format import Move

POSES = 18  # in one move


class Pose(NamedTuple):
    """How a picture is stretched, turned and shifted at one moment of a move."""

    width: float = 1
    height: float = 1
    angle: float = 0
    right: float = 0  # as shares of its size
    up: float = 0
    shine: float = 0  # how far a band of light has crossed it


def _wave(p: float, times: float) -> float:
    """From 0 up to 1, down to -1 and back, so many times as `p` goes from 0 to 1."""
    return math.sin(math.tau * p * times)


def _arc(p: float, times: float = 1) -> float:
    """From 0 up to 1 and back, so many times."""
    return abs(math.sin(math.pi * p * times))


def _grown(share: float, **rest: float) -> Pose:
    return Pose(1 + share, 1 + share, **rest)


def _hop(p: float) -> Pose:
    stretch = 0.1 * _arc(p, 2) - 0.14 * _arc(p) ** 12
    return Pose(1 - stretch * 0.7, 1 + stretch, 7 * _wave(p, 1), up=0.13 * _arc(p, 2))


MOVES: dict[Move, Callable[[float], Pose]] = {
    "pulse": lambda p: Pose(),
    "shine": lambda p: _grown(0.16 * _arc(p), shine=p),
    "flip": lambda p: Pose((1 + 0.14 * _arc(p)) * math.cos(math.tau * p), 1 + 0.14 * _arc(p), shine=p),
    "turn": lambda p: _grown(0.14 * _arc(p), angle=-360 * p * p * (3 - 2 * p), shine=p),
    "hop": _hop,
    "sway": lambda p: _grown(0.12 * _arc(p), angle=16 * _wave(p, 2) * _arc(p), shine=p),
    "shake": lambda p: _grown(0.12 * _arc(p), angle=5 * _wave(p, 3) * _arc(p), right=0.04 * _wave(p, 4)),
    "beat": lambda p: _grown(0.2 * _arc(p, 2) ** 4, shine=p),
    "swim": lambda p: Pose(
        1 + 0.14 * _wave(p, 2) * _arc(p), 1, 14 * _wave(p, 1), 0.08 * _wave(p, 1), 0.07 * _arc(p)
    ),
    "hover": lambda p: _grown(
        0.1 * _arc(p), angle=9 * _wave(p, 2), right=0.06 * _wave(p, 2), up=0.08 * _wave(p, 1)
    ),
    "roar": lambda p: _grown(0.26 * _arc(p) ** 0.6, angle=4 * _wave(p, 3) * _arc(p), up=0.04 * _arc(p)),
}


def pose_of(move: Move, number: int) -> Pose:
    return MOVES[move](number / POSES)


@cached
def _band(side: int) -> Surface:
    light = gradient("g", (WHITE,) * 7, (0, 0.1, 0.75, 0.85, 0.1, 0.5, 0), (100, 0))
    return svg(
        (side, side),
        f'{light}<rect x="50" width="34" height="100" transform="skewX(-22)" fill="url(#g)"/>',
        (100, 100),
    )


@cached
def posed(picture: Surface, move: Move, number: int) -> Surface:
    pose = pose_of(move, number)
    if pose.shine:
        light = blank(picture.size)
        mask = picture.copy()
        light.blit(_band(picture.height), (picture.width * (2 * pose.shine - 1), 0))
        mask.fill((*WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
        light.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        picture = picture.copy()
        picture.blit(light)
    picture = scaled(picture, (picture.width * max(0.08, abs(pose.width)), picture.height * pose.height))
    if pose.width < 0:
        picture = pygame.transform.flip(picture, True, False)
    if pose.angle:
        return pygame.transform.rotozoom(picture, pose.angle, 1)
    return picture
