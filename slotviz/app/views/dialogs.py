"""The list of keys, and saving a scenario."""

from functools import partial
from pathlib import Path

from pygame import Rect

from slotviz.amounts import times
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.ui import ACCENT, QUIET, Ui
from slotviz.timeline.pairing import paired_time
from slotviz.timeline.timeline import Timeline


class KeysHelp(Dialog):
    def __init__(self, focus: Focus, commands: Commands) -> None:
        super().__init__(focus)
        self.commands = commands

    def draw(self, ui: Ui) -> None:
        rows = (len(self.commands) + 1) // 2
        room = self.frame(ui, "Keys", 700, 130 + 22 * rows)
        for number, command in enumerate(self.commands.values()):
            column, row = divmod(number, rows)
            x = room.x + column * room.width // 2
            y = room.y + row * ui.px(22)
            ui.label(command.shortcut, Rect(x, y, ui.px(56), ui.px(22)), ACCENT, bold=True, align="right")
            ui.label(command.title, Rect(x + ui.px(70), y, room.width // 2 - ui.px(70), ui.px(22)))
        notes = (
            "Drop a game file, books, a playlist, a theme, a built game or its video on the window to open it.\n"
            "Presenter mode: Space, →, PgDn or a click go on; ← or PgUp go back; Esc leaves."
        )
        ui.paragraph(notes, room.x, room.y + rows * ui.px(22) + ui.px(18), room.width, QUIET)


class Bookmark(Dialog):
    def __init__(self, focus: Focus, session: Session, notices: Notices) -> None:
        super().__init__(focus)
        self.session = session
        self.notices = notices
        self.path = Path("scenarios.yaml")
        self.name = TextField(self.save)
        self.expects = True
        self.every_step = False

    def opening(self) -> TextField:
        playback = self.session.playback
        playback.pause()
        self.name.reset(f"Round {self.session.round.id}: {playback.step.words.title}")
        return self.name

    def save(self, title: str) -> None:
        from slotviz.scenarios.save import save_scenario

        session = self.session
        shown = session.sides[0]
        stored = Timeline(
            shown.round, session.saved_theme
        )  # a scenario has neither Turbo nor unsaved changes
        step, at = stored.address_of(paired_time(shown, session.own_time, stored))
        expect = session.round.payout if self.expects else None
        goldens = "" if self.every_step else "moment"
        save_scenario(
            self.path,
            title.strip() or "Untitled",
            session.source,
            session.address,
            step,
            session.choice.theme,
            expect,
            at,
            goldens,
        )
        self.focus.close()
        self.notices.tell(f"Saved to {self.path.resolve()}{session.unsaved_warning}")

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, "Save as a scenario", 560, 190)
        line = ui.px(30)
        ui.field(Rect(room.topleft, (room.width, line)), self.name)
        ui.label(f"It is added to {self.path}", Rect(room.x, room.y + line, room.width, line), QUIET, 13)
        x = room.x
        y = room.bottom - line
        for name, words in (
            ("expects", f"Expect a total of {times(self.session.round.payout)}"),
            ("every_step", "Goldens of every step"),
        ):
            on = getattr(self, name)
            ui.button(
                Rect(x, y, ui.button_width(words), line), words, partial(setattr, self, name, not on), on
            )
            x += ui.button_width(words) + ui.px(6)
        ui.button(
            Rect(room.right - ui.px(80), y, ui.px(80), line),
            "Save",
            lambda: self.save(self.name.text),
            tip="Enter",
        )
