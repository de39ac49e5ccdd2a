"""Saving the motion to a theme file, and asking about it before the window closes."""

from collections.abc import Callable
from pathlib import Path

from pygame import Rect

from slotviz.app.tools.motion import MotionEditor
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.ui import QUIET, Action, Ui
from slotviz.errors import SlotvizError
from slotviz.words import counted


class SaveMotion(Dialog):
    def __init__(self, focus: Focus, editor: MotionEditor, remember: Callable[[str], None]) -> None:
        super().__init__(focus)
        self.editor = editor
        self.remember = remember  # among the recent files
        self.name = TextField(self._save_under)
        self._leave: Action | None = None  # what the user was about to do, if that would lose the changes
        self._own_file: Path | None = None

    def save(self) -> None:
        """Saves to the user's theme file, or asks for the name of a new one."""
        if not self.editor.changes:
            raise SlotvizError("The motion has no changes to save.")
        if self.editor.own_file:
            self.editor.save()
        else:
            self.save_as()

    def save_as(self) -> None:
        self._leave = self._own_file = None
        self.focus.open(self)

    def before(self, leave: Action) -> None:
        """Does what would lose the changes, once the user has saved or discarded them."""
        if not self.editor.changes:
            leave()
            return
        self._leave = leave
        self._own_file = self.editor.own_file
        self.focus.open(self)

    def opening(self) -> TextField:
        self.name.reset(str(self._own_file or self.editor.new_name()))
        return self.name

    def _save_under(self, typed: str) -> None:
        path = Path(typed.strip())
        self.remember(str(self.editor.save(None if path == self._own_file else path)))
        self._go_on()

    def _discard(self) -> None:
        self.editor.reset()
        self._go_on()

    def _go_on(self) -> None:
        self.focus.close()
        if self._leave:
            self._leave()

    def draw(self, ui: Ui) -> None:
        room = self.frame(
            ui, "The motion is not saved" if self._leave else "Save the motion as a theme", 560, 190
        )
        line = ui.px(30)
        ui.field(Rect(room.topleft, (room.width, line)), self.name)
        words = f"It writes {counted(len(self.editor.changes), 'changed key')}. Use the file with --theme."
        ui.label(words, Rect(room.x, room.y + line, room.width, line), QUIET, 13)
        button = Rect(room.right - ui.px(80), room.bottom - line, ui.px(80), line)
        ui.button(button, "Save", lambda: self._save_under(self.name.text), active=True, tip="Enter")
        if self._leave:
            ui.button(button.move(-ui.px(86), 0), "Discard", self._discard)
            ui.button(button.move(-ui.px(172), 0), "Cancel", self.focus.close)
