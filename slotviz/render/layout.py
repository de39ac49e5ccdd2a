"""Where everything on the stage lies, in pixels. On a narrow stage the plates go above and below the board."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from pygame import Rect

from slotviz.render.shapes import Point, Size
from slotviz.timeline.badges import Spot
from slotviz.timeline.frame import Plate
from slotviz.timeline.geometry import Geometry

# In units, which are pixels of a 1280×720 stage.
_PLATE = 166, 82
_FRAME = 22
_GAP = 8
_BAR = 62
_BUTTON_ROW = 100
_LEAST_LOGO_ROW = 90  # a lower one is not worth having
_MOST_LOGO_ROW = 290
_NARROW = 1.2  # width over height. Below this, plates do not fit beside the board.
_MARGIN = 16  # beside the frame on a narrow stage, which leaves room for its ornaments


def centred(centre: Point, size: Point) -> Rect:
    x, y = centre
    width, height = size
    left = math.floor(x - width / 2 + 0.5)
    top = math.floor(y - height / 2 + 0.5)
    return Rect(left, top, math.floor(x + width / 2 + 0.5) - left, math.floor(y + height / 2 + 0.5) - top)


class _SpareRows(NamedTuple):
    """The heights of two rows for which a narrow stage may have room. 0 is none."""

    logo: int
    spin_button: int


@dataclass(frozen=True)
class Layout:
    size: Size
    geometry: Geometry
    presenting: bool = False
    # Spin and the bet's, or those with Buy, Ante, Autoplay and Turbo. A web demo has its own beside the stage.
    buttons: Literal["few", "all", "none"] = "few"

    @cached_property
    def narrow(self) -> bool:
        """Portrait or square."""
        return self.size[0] < _NARROW * self.size[1]

    @cached_property
    def unit(self) -> float:
        """The size of one unit, in pixels."""
        width, height = (600, 800) if self.narrow else (1040, 720)
        return min(self.size[0] / width, self.size[1] / height)

    def px(self, units: float) -> int:
        return max(1, round(units * self.unit))

    @cached_property
    def footer(self) -> Rect:
        height = max(26, self.px(34)) if self.narrow else max(16, self.px(22))
        return Rect(0, self.size[1] - height, self.size[0], height)

    @cached_property
    def heading(self) -> Rect:
        return Rect(0, 0, self.size[0], self.px(50) if self.presenting else 0)

    @property
    def _caption_height(self) -> int:
        height = 92 if self.presenting else 38
        return self.px(height + 14 if self.narrow else height)

    @property
    def _row_height(self) -> int:
        return self.px(74 if self.size[1] > self.px(900) else 62)

    @cached_property
    def _room(self) -> Point:
        """The most room that the board can have."""
        height = self.footer.top - self.px(_BAR) - self._caption_height - self.heading.height
        if self.narrow:
            width = self.size[0] - 2 * self.px(_FRAME + _MARGIN)
            if self.buttons == "all":  # they always have a row of their own
                height -= self.px(_BUTTON_ROW)
            return width, height - 2 * (self._row_height + self.px(_FRAME + 2 * _GAP))
        return self.size[0] - self.px(444), height - self.px(60)

    @cached_property
    def cell(self) -> int:
        """A cell's side, in pixels."""
        return max(2, int(min(self._room[0] / self.geometry.width, self._room[1] / self.geometry.height)))

    @cached_property
    def _spare(self) -> _SpareRows:
        spare = (self._room[1] - self.geometry.height * self.cell) / self.unit if self.narrow else 0
        if self.narrow and self.buttons == "all":
            logo = min(spare, _MOST_LOGO_ROW) if spare >= _LEAST_LOGO_ROW else 0
            return _SpareRows(round(logo * self.unit), self.px(_BUTTON_ROW))
        button = _BUTTON_ROW if self.buttons == "few" and spare > _BUTTON_ROW + 2 * _LEAST_LOGO_ROW else 0
        logo = min(spare - button, _MOST_LOGO_ROW) if spare >= _LEAST_LOGO_ROW else 0
        return _SpareRows(round(logo * self.unit), round(button * self.unit))

    @cached_property
    def bar(self) -> Rect:
        height = self.px(_BAR) + self._spare.spin_button
        return Rect(0, self.footer.top - height, self.size[0], height)

    @cached_property
    def caption(self) -> Rect:
        return Rect(
            self.px(16), self.bar.top - self._caption_height, self.size[0] - self.px(32), self._caption_height
        )

    @cached_property
    def field(self) -> Rect:
        """All that lies between the heading and the caption."""
        return Rect(0, self.heading.bottom, self.size[0], self.caption.top - self.heading.bottom)

    @cached_property
    def board(self) -> Rect:
        board = Rect(0, 0, self.geometry.width * self.cell, round(self.geometry.height * self.cell))
        board.center = (
            self.field.centerx,
            self.field.centery + (self._spare.logo // 2 if self.narrow else self.px(3)),
        )
        return board

    @cached_property
    def frame(self) -> Rect:
        return self.board.inflate(2 * self.px(_FRAME), 2 * self.px(_FRAME))

    def point(self, at: Point) -> Point:
        """From board units to pixels."""
        return self.board.x + at[0] * self.cell, self.board.y + at[1] * self.cell

    def box(self, at: Point, width: float, height: float) -> Rect:
        return centred(self.point(at), (width * self.cell, height * self.cell))

    def spot(self, spot: Spot, scale: float = 1) -> Rect:
        return self.box((spot.x, spot.y), spot.width * scale, spot.height * scale)

    def _beside(self, side: int) -> float:
        """The middle of the plates on the left (-1) or on the right (1)."""
        return self.frame.centerx + side * (self.frame.width / 2 + min(self.frame.left / 2, self.px(160)))

    @cached_property
    def _upper_row(self) -> Rect:
        return Rect(
            self.px(_GAP),
            self.frame.top - self.px(_GAP) - self._row_height,
            self.size[0] - self.px(2 * _GAP),
            self._row_height,
        )

    @cached_property
    def logo(self) -> Rect:
        row = self._upper_row
        if not self.narrow:
            width = min(
                self.frame.left - self.px(_GAP), self.px(310), (self.field.height - self.px(290)) / 0.72
            )
            return centred(
                (self._beside(-1), self.field.top + self.px(12) + width * 0.36), (width, width * 0.72)
            )
        if self._spare.logo:
            return centred((row.centerx, (self.field.top + row.top) / 2), (self.px(440), self._spare.logo))
        return Rect(row.x, row.y - self.px(6), self.px(130), row.height + self.px(12))

    def plates(self, plates: Sequence[Plate]) -> dict[str, Rect]:
        first, second = (
            [plate.name for plate in plates if plate.group == group] for group in ("features", "counters")
        )
        if self.narrow:
            return self._in_rows(first, second)
        pitch = self.px(_PLATE[1] + _GAP)
        squeezed = min(pitch, (self.field.bottom - self.logo.bottom) // max(1, len(first)))
        left = {name: self.logo.bottom + squeezed * (n + 0.5) for n, name in enumerate(first)}
        # The last counter is the win, which keeps its place while the others come and go.
        right = {
            name: self.field.centery + pitch * (n - max(1.9, len(second) - 2.5))
            for n, name in enumerate(second[:-1])
        }
        right |= dict.fromkeys(second[-1:], self.field.centery + pitch * 1.55)
        width, height = map(self.px, _PLATE)
        left_size = width, max(2, height - (pitch - squeezed))
        right_size = width, max(2, height)
        boxes = {name: centred((self._beside(-1), y), left_size) for name, y in left.items()}
        return boxes | {name: centred((self._beside(1), y), right_size) for name, y in right.items()}

    def _in_rows(self, upper: list[str], lower: list[str]) -> dict[str, Rect]:
        above = self._upper_row.copy()
        below = above.move(0, self.frame.bottom + self.px(_GAP) - above.y)
        if not self._spare.logo:
            above = Rect(self.logo.right, above.y, above.right - self.logo.right, above.height)
        # No plate changes its row as others come and go, and the win, which is the last, keeps the middle.
        sides = [(n + 1) // 2 * (-1) ** n for n in range(len(lower))]
        places = (
            (above, {name: n - (len(upper) - 1) / 2 for n, name in enumerate(upper)}),
            (below, dict(zip([*lower[-1:], *lower[:-1]], sides, strict=True))),
        )
        boxes = {}
        for row, offsets in places:
            pitch = min(
                self.px(_PLATE[0] + 24), row.width / (2 * max(map(abs, offsets.values()), default=0) + 1)
            )
            for name, offset in offsets.items():
                centre = row.centerx + offset * pitch, row.centery
                boxes[name] = centred(centre, (round(pitch) - self.px(_GAP), row.height))
        return boxes

    @cached_property
    def controls(self) -> dict[str, Rect]:
        """The bar's figures and buttons, by name."""
        # Each has its place as a share of the bar's width from its middle, its row, and its size.
        places: dict[str, tuple[float, int, float, float]]
        if self._spare.spin_button or self.buttons == "none":
            places = {"balance": (-0.33, 0, 190, 56), "bet": (0, 0, 170, 56), "win": (0.33, 0, 190, 56)}
            places |= {"less": (-0.15, 1, 50, 50), "spin": (0, 1, 92, 92), "more": (0.15, 1, 50, 50)}
            places |= {"buy": (-0.365, 1, 140, 54), "turbo": (0.285, 1, 80, 42), "auto": (0.43, 1, 76, 42)}
        elif self.buttons == "all":
            places = {
                "buy": (-0.44, 0, 120, 48),
                "balance": (-0.295, 0, 160, 56),
                "bet": (-0.115, 0, 104, 56),
            }
            places |= {"less": (-0.185, 0, 30, 30), "more": (-0.045, 0, 30, 30), "win": (0.09, 0, 210, 56)}
            places |= {"turbo": (0.24, 0, 78, 36), "auto": (0.322, 0, 74, 36), "spin": (0.435, 0, 130, 46)}
        else:
            size = 0.66 if self.narrow else 1
            places = {"balance": (-0.39, 0, 190 * size, 56), "bet": (-0.13, 0, 120 * size, 56)}
            places |= {"less": (-0.225, 0, 30, 30), "more": (-0.035, 0, 30, 30)}
            places |= {"win": (0.15, 0, 240 * size, 56), "spin": (0.405, 0, 140 * size, 46)}
        width = min(self.bar.width - self.px(16), self.px(1060))
        rows = self.bar.top + self.px(_BAR) / 2, self.bar.bottom - self._spare.spin_button / 2 - self.px(2)
        return {
            name: centred((self.bar.centerx + share * width, rows[row]), (self.px(across), self.px(down)))
            for name, (share, row, across, down) in places.items()
        }

    def buy_and_ante(self, has_buy: bool) -> dict[str, Rect]:
        """Places the ante's switch: where Buy would be, or else sharing its room."""
        buy = self.controls["buy"]
        if not has_buy:
            return {"ante": buy}
        if self.narrow:
            height = self.px(_BUTTON_ROW / 2 - 5)
            upper = Rect(buy.x, buy.centery - self.px(2) - height, buy.width, height)
            return {"ante": upper, "buy": upper.move(0, height + self.px(4))}
        return {"ante": buy.move(0, self.caption.top - self.px(_GAP) - buy.bottom)}

    def pick_boxes(self, count: int) -> list[Rect]:
        """In as many rows as make them largest."""
        room = Rect(0, 0, self.field.width * 0.92, self.field.height * 0.68)

        def pitch_in(rows: int) -> float:
            return min(room.width / math.ceil(count / rows), room.height / rows, self.px(330))

        rows = max(range(1, count + 1), key=pitch_in)
        pitch = pitch_in(rows)
        columns = math.ceil(count / rows)
        boxes = []
        for number in range(count):
            row, column = divmod(number, columns)
            x = self.field.centerx + (column - (min(columns, count - row * columns) - 1) / 2) * pitch
            y = self.field.top + self.field.height * 0.62 + (row - (rows - 1) / 2) * pitch
            boxes.append(centred((x, y), (round(pitch * 0.92),) * 2))
        return boxes
