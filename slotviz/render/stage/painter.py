"""What every part of the stage needs in order to draw one frame."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from pygame import Surface

from slotviz.amounts import Number
from slotviz.game.board import Cell
from slotviz.render import text
from slotviz.render.assets.images import fitted
from slotviz.render.assets.lettering import lettering
from slotviz.render.assets.symbols import Look, look_of, picture_of, source_of
from slotviz.render.canvas import Canvas
from slotviz.render.layout import Layout
from slotviz.render.shapes import Point, Size
from slotviz.rounds.game_info import BoughtMode
from slotviz.theme.format import Colour
from slotviz.theme.media import Art
from slotviz.timeline.frame import Frame, State
from slotviz.timeline.timeline import Timeline

OPENING_BALANCE = Fraction(1000)
_DIGIT = re.compile(r"\d")


class Controls(NamedTuple):
    """A player's controls, as they stand."""

    for_sale: tuple[BoughtMode, ...] = ()
    is_confirming: bool = False  # Buy has been pressed
    autoplay: bool = False
    turbo: bool = False
    ante: BoughtMode | None = None  # the one that is switched on, or that the switch would
    ante_is_on: bool = False


@dataclass(frozen=True)
class Setting:
    """What surrounds a round without being part of it."""

    # The balance before this round's stake. None leaves its place empty.
    bank: Number | None = OPENING_BALANCE
    presenting: bool = False
    heading: str = ""
    note: str = ""
    overlay: bool = False  # coordinates, stops and anchors
    stamped: bool = True  # an audience needs only the address; a file must prove itself
    clock: float = 0  # how long the scenery had been moving when the round began
    is_demo: bool = False  # a web page's. Its bet is fixed, and its buttons stand beside the stage.
    playing: bool = False
    controls: Controls | None = None  # a picture or a video has no use for them
    next_bet: Number | None = None  # where the player has changed it since the round was dealt


class Written(NamedTuple):
    text: str
    centre: Point
    size: Point


@dataclass
class Painter:
    canvas: Canvas
    layout: Layout
    timeline: Timeline
    frame: Frame
    setting: Setting
    t: float
    looks: dict[Cell, Look]
    texts: list[Written] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.theme = self.timeline.theme
        self.cast = self.timeline.cast
        self.say = self.cast.say
        self.colours = self.theme.colours
        self.px = self.layout.px
        self.clock = 0 if self.theme.motion.reduced else self.setting.clock + self.t
        self.plates = self.layout.plates(self.frame.plates)

    def next_price(self, bets: Number) -> str:
        """Writes what so many bets would cost in the next round."""
        next_bet = self.setting.next_bet
        say = self.say if next_bet is None else replace(self.say, bet=next_bet)
        return say.price(bets)

    def put(
        self, picture: Surface, centre: Point, alpha: float = 1, scale: float = 1, squash: float = 0
    ) -> None:
        """Draws a picture about its middle. Sizes go in steps of two pixels, which keeps the cache small."""
        width, height = picture.size
        if scale != 1 or squash:
            width += 2 * round(width * (scale * (1 + squash / 2) - 1) / 2)
            height += 2 * round(height * (scale * (1 - squash) - 1) / 2)
        if alpha > 0 and width > 0 and height > 0:
            corner = math.floor(centre[0] - width / 2 + 0.5), math.floor(centre[1] - height / 2 + 0.5)
            self.canvas.image(picture, (*corner, width, height), alpha)

    def stroke(self, points: Sequence[Point], colour: Colour, width: float) -> None:
        if width < 0.5:  # it would be drawn a whole pixel wide
            return
        for start, end in pairwise(points):
            self.canvas.line(start, end, colour, width)

    def art(self, art: Art, box: Size, t: float = 0) -> Surface:
        return fitted(art.frames[art.number_at(t)], box)

    def look(self, cell: Cell) -> Look:
        if cell not in self.looks:
            self.looks[cell] = look_of(cell, self.cast)
        return self.looks[cell]

    def picture(self, cell: Cell, side: int, state: State = "still", age: float = 0) -> Surface:
        look = self.look(cell)
        return picture_of(look, source_of(look, state, age, None, 0), (side, side))

    def display(self, units: float) -> text.Face:
        """The theme's font for titles and figures, at this size."""
        return text.face(self.theme.display_fonts, units * self.layout.unit)

    def body(self, units: float) -> text.Face:
        """Its font for plain text."""
        return text.face(self.theme.text_fonts, units * self.layout.unit)

    def note(self, words: str, centre: Point, size: Point, alpha: float = 1) -> None:
        """Lists a text for the frame's layout."""
        if words and alpha > 0:
            self.texts.append(Written(words, centre, size))

    def write(
        self, words: str, face: text.Face, colour: Colour, centre: Point, width: float, alpha: float = 1
    ) -> None:
        """Centred, and made to fit `width`."""
        words, face = text.fitted(words, face, width)
        self.put(text.label(words, face, colour), centre, alpha)
        self.note(words, centre, (face.width(words), face.size), alpha)

    def headline(
        self,
        words: str,
        face: text.Face,
        colour: Colour,
        centre: Point,
        width: float,
        alpha: float = 1,
        scale: float = 1,
    ) -> None:
        words, face = text.fitted(words, face, width / 1.05)
        self.put(lettering(words, face, colour), centre, alpha, scale)
        self.note(words, centre, (face.width(words) * scale, face.size * 0.8 * scale), alpha)

    def figures(
        self, words: str, face: text.Face, colour: Colour, centre: Point, width: float, alpha: float = 1
    ) -> None:
        """Lettering a character at a time: a number that counts up is new on every frame."""
        face = text.shrunk(_DIGIT.sub("0", words), face, width)
        widths = [face.width(char) for char in words]
        for part in ("rim", "letters"):
            x = centre[0] - sum(widths) / 2
            for char, across in zip(words, widths, strict=True):
                self.put(lettering(char, face, colour, part), (x + across / 2, centre[1]), alpha)
                x += across
        self.note(words, centre, (sum(widths), face.size * 0.8), alpha)
