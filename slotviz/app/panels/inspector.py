"""The tabs beside the stage."""

from functools import partial
from typing import TYPE_CHECKING, Protocol, cast

from pygame import Rect

from slotviz.app.panels.compare import ComparePanel
from slotviz.app.panels.job_panel import JobPanel
from slotviz.app.panels.steps import StepsPanel
from slotviz.app.panels.what_if import WhatIf
from slotviz.app.panels.why import WhyPanel
from slotviz.app.state.framing import Framing
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.session import Session
from slotviz.app.tool_tab import ToolTab
from slotviz.app.tools.editor import Editor
from slotviz.app.tools.event_teacher import EventTeacher
from slotviz.app.tools.player import Player
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Focus
from slotviz.app.widgets.ui import ACCENT, GROUND, QUIET, RULE, TEXT, Region, Ui

if TYPE_CHECKING:
    from slotviz.app.panels.find import FindPanel

TABS = ("Steps", "Why", "Motion", "Diff", "Find", "Stats", "Audit", "Events")
_CROWDED = 8  # so many tabs fit only in smaller letters


class Panel(Protocol):
    def draw(self, ui: Ui, rect: Rect) -> None: ...


class Inspector:
    """The tabs beside the stage. The editor takes their place while it is open."""

    def __init__(
        self,
        session: Session,
        jobs: Jobs,
        focus: Focus,
        framing: Framing,
        editor: Editor,
        tool_tabs: dict[str, ToolTab],
        motion: Panel,
        teacher: EventTeacher,
        player: Player,
    ) -> None:
        self.session = session
        self.jobs = jobs
        self.focus = focus
        self.framing = framing
        self.editor = editor
        self.tool_tabs = tool_tabs
        self.teacher = teacher
        self.player = player
        self.what_if = WhatIf(session, jobs)
        self.shown = True
        self.tab = "Steps"
        self._panels: dict[str, Panel] = {"Motion": motion, **tool_tabs}

    def panel(self, name: str) -> Panel:
        """Each is made when it is first needed: their imports would hold up the window's first frame."""
        if name not in self._panels:
            self._panels[name] = self._new_panel(name)
        return self._panels[name]

    def _new_panel(self, name: str) -> Panel:
        match name:
            case "Steps":
                return StepsPanel(self.session.playback)
            case "Why":
                return WhyPanel(self.session.playback)
            case "Diff":
                return ComparePanel(self.session, self.what_if)
            case "Find":
                from slotviz.app.panels.find import FindPanel

                return FindPanel(self.session, self.jobs, self.focus)
            case "Stats":
                from slotviz.app.panels.stats import StatsPanel

                return StatsPanel(self.session, self.jobs, self.player)
            case "Audit":
                from slotviz.app.panels.audit import AuditPanel

                return AuditPanel(self.session, self.jobs, self.framing)
            case "Events":
                from slotviz.app.panels.events import EventsPanel

                return EventsPanel(self.teacher)
            case "Editor":
                from slotviz.app.panels.editor import EditorPanel

                return EditorPanel(self.editor)
        raise KeyError(name)

    def open_find(self) -> None:
        self.open("Find", cast("FindPanel", self.panel("Find")).query)

    def open(self, tab: str, field: TextField | None = None) -> None:
        if self.editor.active:
            self.editor.toggle()
        self.shown = True
        self.tab = tab
        self.focus.close()
        self.focus.type_in(field)
        if field:
            field.selected = True

    def update(self) -> None:
        if self.what_if.keep_up():
            self.tab = "Diff"
        for panel in self._panels.values():
            if isinstance(panel, JobPanel):
                panel.drop_job_of_another_game()
        if self.tab == "Events" and not self.teacher.books:
            self.tab = "Steps"
        if self.tab == "Events":
            self.teacher.keep_up()

    def _tabs(self) -> list[str]:
        """A tab that has nothing to work on stays out of the way."""
        has_work = {
            "Diff": len(self.session.sides) > 1,
            "Events": bool(self.teacher.books),
            **{name: tab.is_in_use for name, tab in self.tool_tabs.items()},
        }
        return [name for name in (*TABS, *self.tool_tabs) if has_work.get(name, True) or name == self.tab]

    def draw(self, ui: Ui, rect: Rect) -> None:
        if self.editor.active:
            self.panel("Editor").draw(ui, rect)
            return
        ui.surface.fill(GROUND, rect)
        height = ui.px(34)
        ui.surface.fill(RULE, (rect.x, rect.y + height - 1, rect.width, 1))
        names = self._tabs()
        size = 14 if len(names) < _CROWDED else 12
        widths = [ui.face(size, bold=True).width(name) for name in names]
        margin = (rect.width - sum(widths)) // len(names)
        left = rect.x
        for name, width in zip(names, widths, strict=True):
            tab = Rect(left, rect.y, width + margin, height)
            left = tab.right
            hovered = ui.add(Region(tab, partial(setattr, self, "tab", name), tag=name))
            ui.label(
                name, tab, TEXT if hovered or name == self.tab else QUIET, size, bold=True, align="centre"
            )
            if name == self.tab:
                ui.surface.fill(ACCENT, (tab.x, tab.bottom - ui.px(2), tab.width, ui.px(2)))
        self.panel(self.tab).draw(ui, Rect(rect.x, rect.y + height, rect.width, rect.height - height))
