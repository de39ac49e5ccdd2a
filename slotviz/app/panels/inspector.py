from functools import partial
from typing import TYPE_CHECKING, Protocol

from pygame import Rect

from slotviz.app.commands import COMMANDS
from slotviz.app.field import Field
from slotviz.app.panels.audit import AuditPanel
from slotviz.app.panels.find import FindPanel
from slotviz.app.panels.game import GamePanel
from slotviz.app.panels.stats import StatsPanel
from slotviz.app.panels.steps import StepsPanel
from slotviz.app.panels.why import WhyPanel
from slotviz.app.ui import ACCENT, GROUND, QUIET, RULE, TEXT, Region, Ui

if TYPE_CHECKING:
    from slotviz.app.window import App


class Panel(Protocol):
    def draw(self, ui: Ui, rect: Rect) -> None: ...


class Inspector:
    find: FindPanel

    def __init__(self, app: "App") -> None:
        self.app, self.shown, self.tab = app, True, "Steps"
        self.find, self.stats, self.audit = FindPanel(app), StatsPanel(app), AuditPanel(app)
        self.game = GamePanel(app.link, app.film, partial(COMMANDS["send"].run, app))
        self.panels: dict[str, Panel] = {"Steps": StepsPanel(app), "Why": WhyPanel(app)}
        self.panels |= {"Find": self.find, "Stats": self.stats, "Audit": self.audit, "Game": self.game}

    def open(self, tab: str, field: Field | None = None) -> None:
        if self.app.editor.active:
            self.app.editor.toggle()
        self.shown, self.tab, self.app.dialog, self.app.ui.focus = True, tab, None, field
        if field:
            field.selected = True

    def draw(self, ui: Ui, rect: Rect) -> None:
        ui.surface.fill(GROUND, rect)
        width, height = rect.width // len(self.panels), ui.px(34)
        ui.surface.fill(RULE, (rect.x, rect.y + height - 1, rect.width, 1))
        for number, name in enumerate(self.panels):
            tab = Rect(rect.x + number * width, rect.y, width, height)
            hovered = ui.add(Region(tab, partial(setattr, self, "tab", name), tag=name))
            ui.label(name, tab, TEXT if hovered or name == self.tab else QUIET, bold=True, align="centre")
            if name == self.tab:
                ui.surface.fill(ACCENT, (tab.x, tab.bottom - ui.px(2), width, ui.px(2)))
        self.panels[self.tab].draw(ui, Rect(rect.x, rect.y + height, rect.width, rect.height - height))
