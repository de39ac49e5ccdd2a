"""A drop-down menu."""

from functools import partial
from typing import NamedTuple

from pygame import Rect

from slotviz.app.widgets.focus import Dialog, Focus
from slotviz.app.widgets.ui import ACCENT, GROUND, QUIET, RULE, TEXT, Action, Region, Ui


class MenuItem(NamedTuple):
    title: str
    click: Action
    on: bool = False
    note: str = ""


class Menu(Dialog):
    def __init__(self, focus: Focus, under: Rect, entries: list[MenuItem]) -> None:
        super().__init__(focus)
        self.under = under
        self.entries = entries

    def draw(self, ui: Ui) -> None:
        screen = ui.surface.get_rect()
        pitch = ui.px(26)
        width = max(ui.face().width(f"{entry.title}    {entry.note}") for entry in self.entries) + ui.px(36)
        self.scroll.content = pitch * len(self.entries)
        height = min(self.scroll.content, screen.bottom - self.under.bottom - ui.px(12))
        box = Rect(
            self.under.x, self.under.bottom + ui.px(5), min(width, ui.px(520)), max(pitch, height)
        ).clamp(screen)
        ui.add(Region(screen, self.focus.close))
        ui.box(box.inflate(4, ui.px(8)), GROUND, RULE)
        with ui.scrolled(box, self.scroll) as top:
            for number, entry in enumerate(self.entries):
                row = Rect(box.x, top + number * pitch, box.width, pitch)
                ui.row(row, partial(self._choose, entry), tag=entry.title)
                ui.label(entry.title, row.inflate(-ui.px(24), 0), ACCENT if entry.on else TEXT)
                ui.label(entry.note, row.inflate(-ui.px(24), 0), QUIET, align="right")

    def _choose(self, entry: MenuItem) -> None:
        self.focus.close()
        entry.click()
