"""The game's picture, with a box round each thing that was detected in it."""

from __future__ import annotations

import io
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from slotviz.app.widgets.ui import ACCENT, DANGER, GROUND, QUIET, SUNKEN, TEXT, Region, Ui
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.panels.game_setup import GameSetup
from slotviz.render.shapes import Point
from slotviz.theme.format import Colour

if TYPE_CHECKING:
    from slotviz.frontend.check.corrections import Thing


_KNOWN: Colour = (96, 226, 150)
_SMALLEST_BOARD = 60  # pixels of the page. A shorter drag was meant as a click.


class SetupPicture:
    def __init__(self, setup: GameSetup) -> None:
        self.setup = setup
        self._corners: list[Point] = []  # of the board that is being dragged out, in the page's pixels
        self._picture: tuple[object, Surface] | None = None

    def draw(self, ui: Ui, room: Rect) -> None:
        assert self.setup.watched and self.setup.view
        page = Rect((0, 0), self.setup.watched.take.size)
        place = page.fit(room.inflate(-ui.px(16), -ui.px(16)))
        scale = place.width / page.width

        def on_screen(box: Box) -> Rect:
            rect = Rect(0, 0, box.width * scale, box.height * scale)
            rect.center = round(place.x + box.x * scale), round(place.y + box.y * scale)
            return rect.clip(place)

        ui.surface.fill(SUNKEN, room)
        picture = self._scaled_picture(place.size)
        if picture:
            ui.surface.blit(picture, place)
        else:
            ui.surface.fill(GROUND, place)
            ui.label(
                "This moment has no picture. The boxes are what was read.",
                place.move(0, -place.height // 2 + ui.px(12)),
                QUIET,
                align="centre",
            )
        for thing in self.setup.things:
            self._draw_thing(ui, thing, on_screen(thing.box), with_words=not picture)
        if self.setup.question:
            for mark in self.setup.question.marks:
                pygame.draw.rect(
                    ui.surface, DANGER, on_screen(mark).inflate(ui.px(10), ui.px(10)), ui.px(2), ui.px(6)
                )
        if self.setup.is_placing_board:
            ui.add(
                Region(
                    place, drag=partial(self._drag, place, scale), let_go=self._place_board, tag="the picture"
                )
            )
            if self._corners:
                pygame.draw.rect(ui.surface, ACCENT, on_screen(self._dragged_board), ui.px(2))

    def _scaled_picture(self, size: tuple[int, int]) -> Surface | None:
        assert self.setup.test.run and self.setup.view
        jpeg = self.setup.test.run.pictures.get(self.setup.view.picture)
        if jpeg is None:
            return None
        if not self._picture or self._picture[0] != (jpeg, size):
            picture = pygame.image.load(io.BytesIO(jpeg), "picture.jpg")
            self._picture = (jpeg, size), pygame.transform.smoothscale(picture, size)
        return self._picture[1]

    def _draw_thing(self, ui: Ui, thing: Thing, rect: Rect, with_words: bool) -> None:
        is_cell = isinstance(thing.subject, tuple)
        rect = rect.inflate(-2, -2) if is_cell else rect.inflate(4, 4)
        tip = f"{thing.title}: {thing.taken_for or 'not known'}"
        is_hovered = ui.add(Region(rect, partial(self.setup.choose, thing), tip=tip, tag=thing.title))
        colour = ACCENT if thing.is_lit else _KNOWN if thing.taken_for else DANGER
        is_chosen = thing is self.setup.chosen or is_hovered
        pygame.draw.rect(
            ui.surface, TEXT if is_chosen else colour, rect, ui.px(3 if is_chosen else 1), ui.px(3)
        )
        words = f"{thing.taken_for or '?'}{' lit' if thing.is_lit else ''}"
        tag = Rect(rect.topleft, (ui.face(11, True).width(words) + ui.px(8), ui.px(15)))
        if not is_cell:
            tag.topleft = rect.bottomleft  # a meter's own label is usually above it
        ui.surface.fill(colour, tag)
        ui.label(words, tag, SUNKEN, 11, bold=True, align="centre")
        if with_words and not is_cell:
            ui.label(thing.title, rect.inflate(ui.px(60), 0), align="centre")

    def _drag(self, place: Rect, scale: float, point: Point) -> None:
        corner = (point[0] - place.x) / scale, (point[1] - place.y) / scale
        self._corners = [self._corners[0] if self._corners else corner, corner]

    @property
    def _dragged_board(self) -> Box:
        (left, top), (right, bottom) = self._corners
        return Box((left + right) / 2, (top + bottom) / 2, abs(right - left), abs(bottom - top))

    def _place_board(self) -> None:
        from slotviz.frontend.check.corrections import with_board

        assert self.setup.watched
        board = self._dragged_board
        self._corners = []
        if min(board.width, board.height) >= _SMALLEST_BOARD:
            self.setup.is_placing_board = False
            self.setup.correct(with_board(self.setup.settings, self.setup.watched.size, board))
