"""The board editor. Each edit forces the round anew, so the stage shows its real wins."""

import dataclasses
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from slotviz.amounts import by
from slotviz.app.field import Field, clipboard
from slotviz.app.panels.why import draw_reasons
from slotviz.app.ui import ACCENT, CHOSEN, GROUND, QUIET, RAISED, Action, Region, Scroll, Ui
from slotviz.engine.force import UNFORCED, Force
from slotviz.game.board import Board, Cell, Pattern, Position, changed, format_board
from slotviz.game.model import Game
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.paytable import draw_symbol

if TYPE_CHECKING:
    from slotviz.app.window import App

_FACTORS = (2, 3, 5, 10, 50)
_WAITING_ROWS = 3


class Editor:
    def __init__(self, app: "App") -> None:
        self.app, self.session, self.scroll = app, app.session, Scroll()
        self._editing: object = None
        self.history: list[Force] = []
        self.symbol, self.factor = "", 0
        self.notation = Field(lambda typed: self.change(board=typed))
        self.stops = Field(lambda typed: self.change(board="", stops=typed))

    @property
    def active(self) -> bool:
        """Moving to another round closes it."""
        return self._editing == (self.session.source.spec, self.session.address)

    @property
    def game(self) -> Game:
        return self.session.source.game

    @property
    def board(self) -> Board:
        return self.session.sides[0].steps[0].after.board

    @property
    def brush(self) -> Cell:
        symbol = self.symbol if self.symbol in self.game.symbols else next(iter(self.game.symbols))
        return Cell(symbol, self.factor or None)

    def toggle(self) -> None:
        if self.active:
            self._editing = None
        elif self.game:  # books with no paytable refuse
            self.history = []
            self._force(self.session.address.force)

    def _force(self, force: Force) -> None:
        session = self.session
        session.go(dataclasses.replace(session.address, force=force))
        session.playback.seek_step(int(session.timeline.steps[1].kind == "winInfo"))
        self._editing = session.source.spec, session.address

    def change(self, **parts: str) -> None:
        before = self.session.address.force
        if (force := dataclasses.replace(before, **parts)) != before:
            self._force(force)
            self.history.append(before)

    def undo(self) -> None:
        if self.history:
            self._force(self.history.pop())

    def play(self) -> None:
        self._editing = None
        self.session.go(self.session.address)

    def paint(self, position: Position) -> None:
        self.change(board=format_board(changed(self.board, [position], lambda _: self.brush)))

    def paint_waiting(self, reel: int, row: int) -> None:
        """A second click with the same brush gives the cell back to the strip."""
        waiting = [
            [*[None] * _WAITING_ROWS, *cells][-max(_WAITING_ROWS, len(cells)) :] for cells in self._waiting()
        ]
        row -= _WAITING_ROWS
        brush = self.game.with_own_multiplier(self.brush)
        waiting[reel][row] = None if waiting[reel][row] == brush else brush
        self.change(next=format_board(tuple(map(tuple, waiting))) if any(map(any, waiting)) else "")

    def _waiting(self) -> Pattern:
        return self.session.address.force.parsed_next(self.game)

    def grow(self, reel: int) -> None:
        rows, board = self.game.variable_rows, list(self.board)
        assert rows
        board[reel] = board[reel][: rows.min] if len(board[reel]) == rows.max else (*board[reel], self.brush)
        self.change(board=format_board(tuple(board)))

    def press(self, key: int, control: bool) -> bool:
        """Returns whether the key was the editor's."""
        if control and key == pygame.K_z:
            self.undo()
        elif control and key == pygame.K_v:
            self.change(board=" / ".join(clipboard().strip().splitlines()))
        elif key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_KP_ENTER):
            self.play()
        elif key == pygame.K_ESCAPE:
            self.toggle()
        else:
            return False
        return True

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.surface.fill(GROUND, rect)
        x, width = rect.x + ui.px(12), rect.width - ui.px(24)

        def heading(words: str, y: int) -> int:
            ui.label(words, Rect(x, y + ui.px(4), width, ui.px(20)), QUIET, 13)
            return y + ui.px(26)

        with ui.scrolled(rect, self.scroll) as top:
            actions: dict[str, Action] = {
                "Play": self.play,
                "Undo": self.undo,
                "Reset": partial(self.change, **vars(UNFORCED)),
                "Close": self.toggle,
            }
            y = self._palette(
                ui,
                x,
                heading(
                    "Pick a symbol, then paint on the board",
                    ui.chips(actions, x, top + ui.px(8), width, "Play"),
                ),
                width,
            )
            factors = {
                by(factor) if factor else "Plain": partial(setattr, self, "factor", factor)
                for factor in (0, *_FACTORS)
            }
            y = ui.chips(factors, x, y, width, by(self.factor) if self.factor else "Plain")
            y = (
                self._waiting_rows(ui, x, heading("What falls next (the lowest first)", y), width)
                if self.game.tumble
                else y
            )
            if self.game.variable_rows:
                y, pitch = heading("Reel heights", y) + ui.px(30), width // len(self.board)
                for reel, cells in enumerate(self.board):
                    ui.button(
                        Rect(x + reel * pitch, y - ui.px(30), pitch - ui.px(3), ui.px(26)),
                        str(len(cells)),
                        partial(self.grow, reel),
                    )
            stops = " ".join(map(str, self.session.sides[0].steps[0].after.stops))
            for title, field, value in (
                ("Reel stops", self.stops, stops),
                ("Board notation (Ctrl+V pastes)", self.notation, format_board(self.board)),
            ):
                y = heading(title, y) + ui.px(30)
                ui.field(Rect(x, y - ui.px(30), width, ui.px(28)), field, value)
            self.scroll.content = draw_reasons(ui, self.session.playback.step, rect, y + ui.px(8)) - top

    def _cell(self, ui: Ui, box: Rect, cell: Cell | None, click: Region, chosen: bool = False) -> None:
        ui.add(click)
        ui.box(box, CHOSEN if chosen else RAISED, ACCENT if chosen else None)
        if cell:
            side = max(2, min(box.size) - 2)
            draw_symbol(SurfaceCanvas(ui.surface), cell, self.session.sides[0].cast, box.center, side)

    def _palette(self, ui: Ui, x: int, y: int, width: int) -> int:
        pitch = width // 6
        for number, name in enumerate(self.game.symbols):
            box = Rect(x + number % 6 * pitch, y + number // 6 * pitch, pitch - ui.px(3), pitch - ui.px(3))
            region = Region(
                box,
                partial(setattr, self, "symbol", name),
                tip=f"{self.session.sides[0].cast.game.title_of(name)} ({name})",
            )
            self._cell(ui, box, Cell(name), region, name == self.brush.symbol)
        return y + -(-len(self.game.symbols) // 6) * pitch + ui.px(4)

    def _waiting_rows(self, ui: Ui, x: int, y: int, width: int) -> int:
        pitch = width // self.game.grid.reels, ui.px(30)
        for reel, cells in enumerate(self._waiting()):
            for row, cell in enumerate((*[None] * _WAITING_ROWS, *cells)[-_WAITING_ROWS:]):
                box = Rect(x + reel * pitch[0], y + row * pitch[1], pitch[0] - ui.px(3), pitch[1] - ui.px(3))
                self._cell(
                    ui,
                    box,
                    cell,
                    Region(box, partial(self.paint_waiting, reel, row), tag=("waiting", reel, row)),
                )
        return y + _WAITING_ROWS * pitch[1]
