"""Where everything on the stage lies, in pixels."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from slotviz.render.shapes import Point, Size
from slotviz.timeline.badges import Spot
from slotviz.timeline.geometry import Geometry

RIGHT_PLATES = ("free", "bonus", "ways", "spin_win")


def _centred(centre: Point, size: Point) -> Rect:
    left, top = (math.floor(middle - side / 2 + 0.5) for middle, side in zip(centre, size, strict=True))
    right, bottom = (math.floor(middle + side / 2 + 0.5) for middle, side in zip(centre, size, strict=True))
    return Rect(left, top, right - left, bottom - top)


@dataclass(frozen=True)
class Layout:
    size: Size
    geometry: Geometry
    presenting: bool = False

    @cached_property
    def unit(self) -> float:
        """One pixel of a 1280×720 stage."""
        return min(self.size[0] / 1040, self.size[1] / 720)

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    @cached_property
    def footer(self) -> Rect:
        height = max(16, self.px(22))
        return Rect(0, self.size[1] - height, self.size[0], height)

    @cached_property
    def bar(self) -> Rect:
        return Rect(0, self.footer.top - self.px(62), self.size[0], self.px(62))

    @cached_property
    def caption(self) -> Rect:
        height = self.px(92 if self.presenting else 38)
        return Rect(self.px(16), self.bar.top - height, self.size[0] - self.px(32), height)

    @cached_property
    def heading(self) -> Rect:
        return Rect(0, 0, self.size[0], self.px(50) if self.presenting else 0)

    @cached_property
    def field(self) -> Rect:
        return Rect(0, self.heading.bottom, self.size[0], self.caption.top - self.heading.bottom)

    @cached_property
    def cell(self) -> int:
        room = self.field.inflate(-self.px(436), -self.px(56))
        return max(2, int(min(room.width / self.geometry.width, room.height / self.geometry.height)))

    @cached_property
    def board(self) -> Rect:
        board = Rect(0, 0, self.geometry.width * self.cell, round(self.geometry.height * self.cell))
        board.center = self.field.centerx, self.field.centery + self.px(4)
        return board

    def point(self, at: Point) -> Point:
        return self.board.x + at[0] * self.cell, self.board.y + at[1] * self.cell

    def box(self, at: Point, width: float, height: float) -> Rect:
        return _centred(self.point(at), (width * self.cell, height * self.cell))

    def badge(self, spot: Spot, scale: float = 1) -> Rect:
        return self.box((spot.x, spot.y), spot.width * scale, spot.height * scale)

    def _beside(self, side: int, down: float, height: float) -> Rect:
        room = self.board.left - self.px(24)
        x = self.board.centerx + side * (self.board.width / 2 + self.px(24) + min(room / 2, self.px(120)))
        return _centred((x, self.field.centery + down * self.unit), (self.px(166), self.px(height)))

    @cached_property
    def logo(self) -> Rect:
        return self._beside(-1, -180, 100).inflate(self.px(10), 0)

    def left_plate(self, slot: int) -> Rect:
        return self._beside(-1, -80 + 90 * slot, 82)

    def right_plate(self, name: str) -> Rect:
        return self._beside(1, -170 + 90 * RIGHT_PLATES.index(name) + 40 * (name == "spin_win"), 82)

    @cached_property
    def controls(self) -> dict[str, Rect]:
        width = min(self.bar.width - self.px(40), self.px(1060))
        places = {
            "balance": (-0.39, 190),
            "less": (-0.215, 30),
            "bet": (-0.13, 120),
            "more": (-0.045, 30),
            "win": (0.17, 240),
        }
        rects = {
            name: _centred(
                (self.bar.centerx + share * width, self.bar.centery), (self.px(side), self.px(min(side, 56)))
            )
            for name, (share, side) in places.items()
        }
        return rects | {
            "spin": _centred((self.bar.centerx + 0.41 * width, self.bar.centery), (self.px(136), self.px(46)))
        }
