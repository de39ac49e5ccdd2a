"""The editor's palette and fields."""

import math
from functools import cache, partial

from pygame import Rect

from slotviz.amounts import by, times
from slotviz.app.panels.why import draw_reasons
from slotviz.app.tools.editor import WAITING_ROWS, Editor
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import ACCENT, CHOSEN, GROUND, QUIET, RAISED, Action, Region, Scroll, Ui
from slotviz.game.board import Cell, format_board
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.paytable import draw_symbol

_ACROSS = 6  # symbols in a row of the palette
_WINS_OFFERED = 5  # a position's multiplier is offered as it is after up to so many more wins


def _heading(ui: Ui, words: str, x: int, y: int, width: int) -> int:
    ui.label(words, Rect(x, y + ui.px(4), width, ui.px(20)), QUIET, 13)
    return y + ui.px(26)


def _name_of(brush: Cell) -> str:
    if brush.multiplier:
        return by(brush.multiplier)
    if brush.prize:
        return times(brush.prize)
    return "Drawn"


class EditorPanel:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self.session = editor.session
        self.scroll = Scroll()
        self.notation = TextField(lambda typed: editor.change(board=typed))
        self.stops = TextField(lambda typed: editor.change(board="", stops=typed))
        self.counter = cache(lambda name: TextField(lambda typed: editor.change(**{name: typed.strip()})))

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.surface.fill(GROUND, rect)
        with ui.scrolled(rect, self.scroll) as top:
            y = top + ui.px(6)
            for part in (
                self._head,
                self._palette,
                self._positions,
                self._waiting,
                self._heights,
                self._counters,
                self._texts,
            ):
                y = part(ui, rect.x + ui.px(12), y, rect.width - ui.px(24))
            step = self.session.sides[0].step_at(self.session.own_time)
            self.scroll.content = draw_reasons(ui, step, rect, y + ui.px(8)) - top

    def _head(self, ui: Ui, x: int, y: int, width: int) -> int:
        editor = self.editor
        timeline = self.session.sides[0]
        side = ui.px(26)
        title = timeline.landing_of(timeline.spins[editor.place.spin]).words.title
        if editor.place.tumble:
            title += f", after tumble {editor.place.tumble}"
        ui.label(title, Rect(x, y, width - 2 * side, side), ACCENT, bold=True)
        for left, boards, glyph, tip in (
            (2 * side + ui.px(4), -1, "left", "Previous board  (←)"),
            (side, 1, "right", "Next board  (→)"),
        ):
            ui.button(
                Rect(x + width - left, y, side, side), "", partial(editor.turn, boards), tip=tip, glyph=glyph
            )
        actions: dict[str, Action] = {
            "Play on": editor.play,
            "Undo": editor.undo,
            "Reset": editor.reset,
            "Close": editor.toggle,
        }
        return ui.chips(actions, x, y + ui.px(32), width, "Play on")

    def _cell(self, ui: Ui, cell: Cell | None, region: Region, chosen: bool = False) -> None:
        box = region.rect.copy()
        ui.add(region)
        ui.box(box, CHOSEN if chosen else RAISED, ACCENT if chosen else None)
        if cell:
            draw_symbol(
                SurfaceCanvas(ui.surface),
                cell,
                self.session.sides[0].cast,
                box.center,
                max(2, min(box.size) - 2),
            )

    def _palette(self, ui: Ui, x: int, y: int, width: int) -> int:
        editor = self.editor
        pitch = width // _ACROSS
        names = self.session.sides[0].cast.game
        y = _heading(ui, "Pick a symbol, then paint on the board", x, y, width)
        paints = editor.position_brush is None
        for number, name in enumerate(editor.game.symbols):
            row, column = divmod(number, _ACROSS)
            box = Rect(x + column * pitch, y + row * pitch, pitch - ui.px(3), pitch - ui.px(3))
            region = Region(box, partial(editor.choose, Cell(name)), tip=f"{names.title_of(name)} ({name})")
            self._cell(ui, Cell(name), region, paints and name == editor.brush.symbol)
        y += math.ceil(len(editor.game.symbols) / _ACROSS) * pitch + ui.px(4)
        brushes = {_name_of(brush): partial(editor.choose, brush) for brush in editor.brushes()}
        if len(brushes) <= 1:
            return y
        return ui.chips(brushes, x, y, width, _name_of(editor.brush) if paints else "")

    def _positions(self, ui: Ui, x: int, y: int, width: int) -> int:
        if not (rule := self.editor.game.multipliers.positions):
            return y
        values = [rule.start]
        for _ in range(_WINS_OFFERED):
            values.append(min(rule.max, values[-1] * rule.factor + rule.step))
        names = {value: by(value) if value else "None" for value in (0, *values, rule.max)}
        brushes = {
            name: partial(setattr, self.editor, "position_brush", value) for value, name in names.items()
        }
        chosen = "" if self.editor.position_brush is None else names.get(self.editor.position_brush, "")
        return ui.chips(brushes, x, _heading(ui, "Or a position's multiplier", x, y, width), width, chosen)

    def _waiting(self, ui: Ui, x: int, y: int, width: int) -> int:
        editor = self.editor
        if not editor.game.tumble:
            return y
        y = _heading(ui, "What falls next (the lowest first)", x, y, width)
        across = width // editor.game.grid.reels
        down = ui.px(30)
        for reel, cells in enumerate(editor.waiting()):
            for row, cell in enumerate(cells[-WAITING_ROWS:]):
                box = Rect(x + reel * across, y + row * down, across - ui.px(3), down - ui.px(3))
                self._cell(
                    ui,
                    cell,
                    Region(box, partial(editor.paint_waiting, reel, row), tag=("waiting", reel, row)),
                )
        return y + WAITING_ROWS * down

    def _heights(self, ui: Ui, x: int, y: int, width: int) -> int:
        editor = self.editor
        if not editor.game.variable_rows or editor.place.tumble:
            return y
        y = _heading(ui, "Reel heights", x, y, width)
        pitch = width // len(editor.board)
        for reel, cells in enumerate(editor.board):
            ui.button(
                Rect(x + reel * pitch, y, pitch - ui.px(3), ui.px(26)),
                str(len(cells)),
                partial(editor.grow, reel),
            )
        return y + ui.px(30)

    def _counters(self, ui: Ui, x: int, y: int, width: int) -> int:
        for name, title, value in self.editor.counters():
            box = Rect(x + width - ui.px(90), y + ui.px(4), ui.px(90), ui.px(26))
            ui.label(title, Rect(x, box.y, width - box.width, box.height), QUIET, 13)
            ui.field(box, self.counter(name), value)
            y = box.bottom
        return y

    def _texts(self, ui: Ui, x: int, y: int, width: int) -> int:
        editor = self.editor
        texts = []
        if editor.place == (0, 0):
            texts.append(("Reel stops", self.stops, " ".join(map(str, editor.arrival.after.stops))))
        texts.append(("Board notation (Ctrl+V pastes)", self.notation, format_board(editor.board)))
        for title, field, value in texts:
            y = _heading(ui, title, x, y, width) + ui.px(30)
            ui.field(Rect(x, y - ui.px(30), width, ui.px(28)), field, value)
        return y
