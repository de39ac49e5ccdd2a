"""The Motion tab: a control for each key of the theme's motion, a group at a time."""

from functools import partial

from pygame import Rect

from slotviz.app.panels.motion_rows import ROW_HEIGHT, MotionRows
from slotviz.app.tools.motion import MotionEditor
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.focus import Focus
from slotviz.app.widgets.menu import Menu, MenuItem
from slotviz.app.widgets.ui import ACCENT, RULE, TEXT, Action, Scroll, Ui
from slotviz.files.text import opening_comment
from slotviz.rounds.round import Round
from slotviz.theme.controls import CONTROLS
from slotviz.theme.load import Theme, presets
from slotviz.theme.motion import BIG_WIN, GROUPS
from slotviz.timeline.show import Viewing
from slotviz.timeline.timeline import Timeline
from slotviz.words import counted


class MotionPanel:
    def __init__(self, editor: MotionEditor, focus: Focus, commands: Commands, save_as: Action) -> None:
        self.editor = editor
        self.session = editor.session
        self.focus = focus
        self.commands = commands
        self.save_as = save_as
        self.rows = MotionRows(editor, focus)
        self.group = GROUPS[0]
        self.scroll = Scroll()
        self._length_before: tuple[tuple[Round, Theme, Viewing], float] | None = None

    def draw(self, ui: Ui, rect: Rect) -> None:
        room = rect.inflate(-ui.px(20), -ui.px(16))
        y = self._buttons(ui, room)
        groups = {group: partial(self._open, group) for group in GROUPS}
        y = ui.chips(groups, room.x, y, room.width, self.group)
        foot = Rect(room.x, room.bottom - ui.px(58), room.width, ui.px(58))
        body = Rect(rect.x, y + ui.px(2), rect.width, max(1, foot.top - y - ui.px(8)))
        self.scroll.follow(self.group)
        with ui.scrolled(body, self.scroll) as top:
            self.scroll.content = self._controls(ui, Rect(room.x, top, room.width, ui.px(ROW_HEIGHT))) - top
        for line in (body.top - 1, body.bottom):
            ui.surface.fill(RULE, (rect.x, line, rect.width, 1))
        self._foot(ui, foot)

    def _open(self, group: str) -> None:
        self.group = group
        keys = [control.key for control in CONTROLS if control.group == group and control.kind != "length"]
        self.editor.loop_a_step_with(*([("tiers",)] if group == BIG_WIN else keys))

    def _buttons(self, ui: Ui, room: Rect) -> int:
        editor = self.editor
        preset = Rect(room.x, room.y, ui.px(78), ui.px(26))
        ui.button(
            preset, "Preset", lambda: self.focus.open(Menu(self.focus, preset, self._presets())), glyph="down"
        )
        buttons: dict[str, tuple[Action, bool, str]] = {
            "Undo": (editor.undo, False, self.commands["undo"].tip),
            "Redo": (editor.redo, False, self.commands["redo"].tip),
            "Reset": (editor.reset, False, "Back to the saved theme"),
            "Save": (self.commands["save"].run, bool(editor.changes), self.commands["save"].tip),
        }
        pitch = (room.right - preset.right) // len(buttons)
        for number, (words, (click, is_lit, tip)) in enumerate(buttons.items()):
            box = Rect(preset.right + number * pitch + ui.px(4), room.y, pitch - ui.px(4), preset.height)
            ui.button(box, words, click, is_lit, tip)
        return preset.bottom + ui.px(10)

    def _presets(self) -> list[MenuItem]:
        use = self.editor.use_preset
        return [
            MenuItem("Classic", partial(use, "default"), note="The motion that every theme starts from"),
            *(
                MenuItem(name.capitalize(), partial(use, name), note=opening_comment(path).partition(".")[0])
                for name, path in presets().items()
            ),
            MenuItem("Save as a new theme…", self.save_as),
        ]

    def _controls(self, ui: Ui, row: Rect) -> int:
        """Returns the y below them."""
        row.y += ui.px(4)
        if len(self.editor.lengths_in(self.group)) > 1:
            row.y = self.rows.pace(ui, row, self.group)
        if self.group == BIG_WIN:
            row.y = self.rows.tiers(ui, row)
        for control in CONTROLS:
            if control.group == self.group:
                row.y = self.rows.control(ui, row, control)
        return row.y + ui.px(4)

    def _foot(self, ui: Ui, foot: Rect) -> None:
        timeline = self.session.sides[0]
        line = Rect(foot.topleft, (foot.width, ui.px(26)))
        words = "This round …" if timeline.is_rough else f"This round {timeline.duration:.2f} s"
        ui.label(f"{words}, was {self._was():.2f} s", line, TEXT, bold=True)
        if self.editor.changes:
            ui.label(f"{counted(len(self.editor.changes), 'key')} unsaved", line, ACCENT, 13, align="right")
        is_comparing = bool(self.session.choice.rival_motion)
        before = None if is_comparing else self.editor.before
        compare = partial(self.session.compare, motion=before)
        turbo = self.commands["turbo"]
        half = Rect(foot.x, foot.bottom - ui.px(26), foot.width // 2 - ui.px(2), ui.px(26))
        ui.button(half, "Beside the old", compare, is_comparing, "Play the motion as it was beside this one")
        tip = "While it is on, the lengths that you change are Turbo's own"
        ui.button(half.move(half.width + ui.px(4), 0), "Turbo timings", turbo.run, turbo.on(), tip)

    def _was(self) -> float:
        subject = self.session.round, self.editor.before, self.session.choice.viewing
        known = self._length_before
        if not known or any(new is not old for new, old in zip(subject, known[0], strict=True)):
            known = self._length_before = subject, Timeline(*subject).duration
        return known[1]
