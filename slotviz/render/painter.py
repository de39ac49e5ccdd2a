"""What every part of the stage needs in order to draw one frame."""

from dataclasses import dataclass
from fractions import Fraction

from pygame import Rect, Surface

from slotviz.amounts import Number, fixed
from slotviz.game.board import Cell
from slotviz.render import text
from slotviz.render.layout import RIGHT_PLATES, Layout
from slotviz.render.symbols import Look, look_of, picture_of
from slotviz.timeline.frame import Frame
from slotviz.timeline.timeline import Timeline

OPENING_BALANCE = Fraction(1000)


@dataclass(frozen=True)
class Setting:
    """What surrounds a round without being part of it."""

    bet: Number = 1
    bank: Number = OPENING_BALANCE  # the balance before this round's stake
    presenting: bool = False
    heading: str = ""
    note: str = ""

    overlay: bool = False  # coordinates, stops and anchors


@dataclass
class Painter:
    surface: Surface
    layout: Layout
    timeline: Timeline
    frame: Frame
    setting: Setting
    looks: dict[Cell, Look]

    def __post_init__(self) -> None:
        self.theme, self.game = self.timeline.theme, self.timeline.show.game
        self.colours, self.px = self.theme.colours, self.layout.px

    def picture(self, cell: Cell, side: int, bare: bool = False) -> Surface:
        if cell not in self.looks:
            self.looks[cell] = look_of(cell, self.game, self.theme)
        return picture_of(self.looks[cell]._replace(ribbon="") if bare else self.looks[cell], max(2, side))

    def display(self, units: float) -> text.Face:
        return text.face(self.theme.fonts.display, units * self.layout.unit)

    def body(self, units: float) -> text.Face:
        return text.face(self.theme.fonts.text, units * self.layout.unit)

    def money(self, bets: Number) -> str:
        return fixed(bets * self.setting.bet, 2, self.game.rounding)

    def plate(self, name: str) -> Rect:
        if name in RIGHT_PLATES:
            return self.layout.right_plate(name)
        names = ["chain"] * self.timeline.has_chain + [meter.meter for meter in self.frame.scene.meters]
        return self.layout.left_plate(names.index(name) if name in names else len(names))
