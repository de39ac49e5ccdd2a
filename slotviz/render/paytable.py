"""The paytable and the rules as one long page, in the game's own look."""

import math
from dataclasses import dataclass

from pygame import Rect, Surface

from slotviz.game.board import Cell
from slotviz.help_text.paytable import PayRow, Units, symbol_cards
from slotviz.render import text
from slotviz.render.assets import badges
from slotviz.render.assets.images import covering
from slotviz.render.assets.lettering import headline
from slotviz.render.assets.logo import logo_of
from slotviz.render.assets.symbols import look_of, picture_of, source_of
from slotviz.render.cache import cached
from slotviz.render.canvas import Canvas
from slotviz.render.shapes import Point, Size, darker, halo, lighter, scaled, veil
from slotviz.render.stage.hud import plate_picture
from slotviz.theme.format import Colour
from slotviz.theme.media import Picture
from slotviz.timeline.labels import labels_of
from slotviz.timeline.show import Cast


@cached
def page_ground(backdrop: Picture, size: Size, tint: Colour) -> Surface:
    surface = Surface(size)
    surface.blit(scaled(covering(backdrop, (max(1, size[0] // 6), max(1, size[1] // 6))), size))
    veil(surface, surface.get_rect(), darker(tint, 0.3), (150, 205, 215))
    return surface


def draw_symbol(canvas: Canvas, cell: Cell, cast: Cast, centre: Point, side: int) -> None:
    """Off the board, with its labels."""
    look = look_of(cell, cast)
    theme = cast.theme
    parts = [(picture_of(look, source_of(look, "still", 0, None, 0), (side, side)), 0.0, 0.0)]
    for label in labels_of(cell, cast):
        if label.painted:
            continue
        x, y, width, height = label.spot
        size = max(2, round(width * side)), max(2, round(height * side))
        parts.append(
            (badges.cell_label(label.text, label.kind, size, theme.colours.accent, theme.display_fonts), x, y)
        )
    for picture, x, y in parts:
        canvas.image(picture, picture.get_rect(center=(centre[0] + x * side, centre[1] + y * side)))


@dataclass
class PaytablePage:
    """Each part is drawn at `y`, and moves it on. What lies outside `view` is left out."""

    canvas: Canvas
    cast: Cast
    view: Rect
    y: int
    scale: float

    def __post_init__(self) -> None:
        self.theme = self.cast.theme
        self.colours = self.theme.colours

    def px(self, units: float) -> int:
        return max(1, round(units * self.scale))

    def put(self, picture: Surface, **place: Point) -> None:
        box = picture.get_rect(**place)
        if box.colliderect(self.view):
            self.canvas.image(picture, box)

    def write(
        self, words: str, size: float, colour: Colour, width: int, bold: bool = False, **place: Point
    ) -> None:
        face = text.face(self.theme.display_fonts if bold else self.theme.text_fonts, size * self.scale)
        self.put(text.label(*text.fitted(words, face, width), colour), **place)

    def draw(self, units: Units, sections: dict[str, list[str]], facts: list[str]) -> None:
        logo = logo_of(self.cast, (self.px(400), self.px(170)))
        say = self.cast.say
        self.put(logo, midtop=(self.view.centerx, self.y))
        self.y += logo.height
        self.heading(say("paytable.title"))
        self.paragraph(units.legend, self.colours.muted)
        self.cards(symbol_cards(units))
        for heading, paragraphs in sections.items():
            self.section(heading, paragraphs)
        if units.game.lines:
            self.heading(say("paytable.lines"))
            self.lines(units.game.lines, units.game.heights)
        if facts:
            self.section(say("sheet.title"), facts)

    def heading(self, words: str) -> None:
        face = text.face(self.theme.display_fonts, self.px(27))
        self.put(
            headline(words.upper(), face, self.colours.accent, self.view.width),
            center=(self.view.centerx, self.y + self.px(32)),
        )
        self.y += self.px(56)

    def section(self, heading: str, paragraphs: list[str]) -> None:
        self.heading(heading)
        for paragraph in paragraphs:
            self.paragraph(paragraph, self.colours.text)

    def paragraph(self, words: str, colour: Colour) -> None:
        face = text.face(self.theme.text_fonts, self.px(16))
        pitch = self.px(22)
        for line in text.wrapped(words, face, min(self.view.width - self.px(16), self.px(800))):
            if self.view.top - pitch < self.y < self.view.bottom:
                self.put(text.label(line, face, colour), midtop=(self.view.centerx, self.y))
            self.y += pitch
        self.y += self.px(7)

    def places(self, count: int, size: Size, gap: int) -> list[Rect]:
        """In even rows, each centred."""
        most = max(1, (self.view.width + gap) // (size[0] + gap))
        rows = math.ceil(count / most)
        columns = math.ceil(count / max(1, rows))
        places = []
        for row in range(rows):
            across = min(columns, count - row * columns)
            left = self.view.centerx - (across * (size[0] + gap) - gap) // 2
            places += [Rect((left + n * (size[0] + gap), self.y), size) for n in range(across)]
            self.y += size[1] + gap
        return places

    def cards(self, rows: list[PayRow]) -> None:
        colours = self.colours
        side = self.px(104)
        size = self.px(176), side + self.px(52 + 21 * max((len(row.pays) for row in rows), default=0))
        for row, card in zip(rows, self.places(len(rows), size, self.px(10)), strict=True):
            self.put(plate_picture(size, colours.board, colours.frame, self.px(5)), topleft=card.topleft)
            centre = (card.centerx, card.y + self.px(12) + side / 2)
            width = card.width - self.px(36)
            self.put(halo((self.px(150), side), lighter(colours.board, 0.5), 0.5), center=centre)
            draw_symbol(self.canvas, Cell(row.symbol), self.cast, centre, side)
            y = card.y + side + self.px(25)
            self.write(row.title, 17, colours.text, width, True, center=(card.centerx, y))
            for span, pay in row.pays:
                y += self.px(21)
                self.write(span, 16, colours.muted, width * 2 // 5, midleft=(card.x + self.px(18), y))
                self.write(
                    pay, 17, colours.accent, width * 3 // 5, True, midright=(card.right - self.px(18), y)
                )

    def lines(self, lines: tuple[tuple[int, ...], ...], heights: tuple[int, ...]) -> None:
        dot = self.px(14)
        margin = self.px(30)
        size = margin + dot * len(heights), dot * max(heights)
        for number, (line, box) in enumerate(
            zip(lines, self.places(len(lines), size, self.px(14)), strict=True), 1
        ):
            if not box.colliderect(self.view):
                continue
            self.write(
                str(number),
                14,
                self.colours.muted,
                margin,
                midright=(box.x + margin - self.px(5), box.centery),
            )
            for reel, row in ((reel, row) for reel, height in enumerate(heights) for row in range(height)):
                colour = self.colours.accent if line[reel] == row else lighter(self.colours.board, 0.2)
                self.canvas.fill(
                    (box.x + margin + reel * dot, box.y + row * dot, dot - self.px(2), dot - self.px(2)),
                    colour,
                )
