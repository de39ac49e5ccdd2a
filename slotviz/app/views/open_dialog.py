"""Open…: a path to type, the recent files, and a folder to look through."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from slotviz.app.tools.opener import Opener
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.menu import MenuItem
from slotviz.app.widgets.ui import QUIET, Ui


class OpenDialog(Dialog):
    def __init__(self, focus: Focus, opener: Opener) -> None:
        super().__init__(focus)
        self.opener = opener
        self.folder = Path.cwd()
        self._title = "Open"
        self._use: Callable[[str], object] = opener.open
        self.entries = list[MenuItem]()
        self.path = TextField(self.open, "a game, books, a playlist, a theme, a video or a built game")

    def ask(self, title: str = "Open", use: Callable[[str], object] | None = None) -> None:
        """Opens the dialog. With `use`, the chosen file is given to that, and is not opened."""
        self.focus.open(self)
        self._title = title
        self._use = use or self.opener.open

    def opening(self) -> TextField:
        self._title = "Open"
        self._use = self.opener.open
        self.browse(self.folder if self.folder.is_dir() else Path.cwd())
        self.entries[:0] = [
            MenuItem(Path(name).name, partial(self.open, name), note=f"recent, in {Path(name).parent.name}")
            for name in self.opener.recent.files
        ]
        return self.path

    def browse(self, folder: Path) -> None:
        paths = sorted(
            (path for path in folder.iterdir() if not path.name.startswith(".")),
            key=lambda path: path.name.casefold(),
        )
        self.folder = folder
        self.scroll.offset = 0
        self.path.reset(str(folder))
        self.entries = [
            MenuItem("..", partial(self.browse, folder.parent), note="up"),
            *(MenuItem(f"{path.name}/", partial(self.browse, path)) for path in paths if path.is_dir()),
            *(
                MenuItem(path.name, partial(self.open, str(path)))
                for path in paths
                if path.suffix.lower() in self.opener.suffixes() and path.is_file()
            ),
        ]

    def open(self, typed: str) -> None:
        name = typed.strip().strip("'\"")
        path = self.folder / os.path.expanduser(name)  # noqa: PTH111  # Path's own raises for an unknown user
        self._use(str(path) if path.exists() else name)
        self.focus.close()

    def draw(self, ui: Ui) -> None:
        room = self.frame(ui, self._title, 680, 560)
        line = ui.px(28)
        ui.field(Rect(room.x, room.y, room.width - ui.px(86), line), self.path)
        button = Rect(room.right - ui.px(80), room.y, ui.px(80), line)
        ui.button(
            button,
            "Open",
            lambda: self.open(self.path.text),
            tip="Opens this path. A folder may be books, art or a built game.",
        )
        box = Rect(room.x, room.y + line + ui.px(8), room.width, max(1, room.height - line - ui.px(8)))
        self.scroll.content = line * len(self.entries)
        with ui.scrolled(box, self.scroll) as top:
            for number, entry in list(enumerate(self.entries))[self.scroll.rows_in_view(line, box.height)]:
                row = Rect(box.x, top + number * line, box.width, line)
                ui.row(row, entry.click, tag=entry.title)
                words = row.inflate(-ui.px(24), 0)
                words.width -= ui.label(entry.note, words, QUIET, 13, align="right")
                ui.label(entry.title, words)
