"""Boxes that open over the window."""

from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.amounts import times
from slotviz.app.commands import COMMANDS
from slotviz.app.field import Field
from slotviz.app.ui import ACCENT, GROUND, QUIET, RULE, Region, Scroll, Ui
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.shapes import BLACK
from slotviz.scenarios.save import save_scenario

if TYPE_CHECKING:
    from slotviz.app.window import App


class Dialog:
    def __init__(self, app: "App") -> None:
        self.app, self.scroll = app, Scroll()

    def opened(self) -> None:
        pass

    def close(self) -> None:
        self.app.dialog = self.app.ui.focus = None

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def box(self, ui: Ui, width: int, height: int) -> Rect:
        """Dims the window, and keeps a place in its middle."""
        screen = ui.surface.get_rect()
        box = Rect(
            0, 0, min(ui.px(width), screen.width - ui.px(40)), min(ui.px(height), screen.height - ui.px(40))
        )
        box.size = max(1, box.width), max(1, box.height)
        box.center = screen.center
        SurfaceCanvas(ui.surface).fill(screen, BLACK, 0.57)
        ui.add(Region(screen, self.close))
        ui.add(Region(box))
        return box

    def frame(self, ui: Ui, title: str, width: int, height: int) -> Rect:
        """Draws a plain box. Returns the room under its title."""
        box = self.box(ui, width, height)
        ui.box(box, GROUND, RULE)
        head = Rect(box.x + ui.px(20), box.y + ui.px(12), box.width - ui.px(40), ui.px(28))
        ui.label(title, head.inflate(-ui.px(70), 0).move(-ui.px(35), 0), size=19, bold=True)
        ui.button(
            Rect(head.right - ui.px(60), head.y, ui.px(60), head.height), "Close", self.close, tip="Esc"
        )
        return Rect(head.x, head.bottom + ui.px(12), head.width, box.bottom - head.bottom - ui.px(26))


class KeysHelp(Dialog):
    def draw(self, ui: Ui) -> None:
        rows = (len(COMMANDS) + 1) // 2
        room = self.frame(ui, "Keys", 700, 140 + 25 * rows)
        for number, command in enumerate(COMMANDS.values()):
            column, row = divmod(number, rows)
            x, y = room.x + column * room.width // 2, room.y + row * ui.px(25)
            ui.label(command.shortcut, Rect(x, y, ui.px(56), ui.px(25)), ACCENT, bold=True, align="right")
            ui.label(command.title, Rect(x + ui.px(70), y, room.width // 2 - ui.px(70), ui.px(25)))
        notes = (
            "Drop a game file, books, a playlist, a theme, a built game or its film on the window to open it.\n"
            "Presenter mode: Space, →, PgDn or a click go on; ← or PgUp go back; Esc leaves."
        )
        ui.paragraph(notes, room.x, room.y + rows * ui.px(25) + ui.px(18), room.width, QUIET)


class Bookmark(Dialog):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.name, self.expects = Field(self.save), True

    def opened(self) -> None:
        playback = self.app.session.playback
        playback.seek(playback.t)
        self.name.reset(f"Round {self.app.session.round.id}: {playback.step.words.title}")
        self.app.ui.focus = self.name

    def save(self, title: str) -> None:
        session, path = self.app.session, self.app.files.scenarios
        expect = session.round.payout if self.expects else None
        step = session.playback.step.index
        save_scenario(
            path,
            title.strip() or "Untitled",
            session.source,
            session.address,
            step,
            session.choice.theme,
            expect,
        )
        self.close()
        self.app.tell(f"Saved to {path.resolve()}")

    def draw(self, ui: Ui) -> None:
        room, line = self.frame(ui, "Save as a scenario", 520, 190), ui.px(30)
        ui.field(Rect(room.topleft, (room.width, line)), self.name)
        ui.label(
            f"It is added to {self.app.files.scenarios}",
            Rect(room.x, room.y + line, room.width, line),
            QUIET,
            13,
        )
        words = f"Expect a total of {times(self.app.session.round.payout)}"
        switch = Rect(room.x, room.bottom - line, ui.button_width(words), line)
        ui.button(switch, words, lambda: setattr(self, "expects", not self.expects), self.expects)
        ui.button(
            Rect(room.right - ui.px(80), switch.y, ui.px(80), line),
            "Save",
            lambda: self.save(self.name.text),
            tip="Enter",
        )
