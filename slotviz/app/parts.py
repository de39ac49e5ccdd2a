"""Every part of the window, each given only those that it needs."""

from collections.abc import Callable
from functools import partial

from slotviz.app.panels.inspector import Inspector
from slotviz.app.panels.motion import MotionPanel
from slotviz.app.state.audio import Audio
from slotviz.app.state.framing import Framing
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.state.watcher import Watcher
from slotviz.app.tool_tabs import TOOL_TABS
from slotviz.app.tools.editor import Editor
from slotviz.app.tools.event_teacher import EventTeacher
from slotviz.app.tools.exports import Exports
from slotviz.app.tools.motion import MotionEditor
from slotviz.app.tools.opener import Opener
from slotviz.app.tools.player import Player
from slotviz.app.tools.presenter import Presenter
from slotviz.app.views.bars import TopBar, Transport
from slotviz.app.views.dialogs import Bookmark, KeysHelp
from slotviz.app.views.game_list import GameList
from slotviz.app.views.lanes import LanesView
from slotviz.app.views.menus import Menus
from slotviz.app.views.messages import Messages
from slotviz.app.views.open_dialog import OpenDialog
from slotviz.app.views.paytable import Paytable
from slotviz.app.views.save_motion import SaveMotion
from slotviz.app.views.stage_view import StageView
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.focus import Focus


class Parts:
    def __init__(self, session: Session, fill_screen: Callable[[bool], object]) -> None:
        self.session = session
        self.jobs = Jobs()
        self.notices = Notices()
        self.focus = Focus()
        self.framing = Framing()
        self.commands = Commands()  # bound once every part is there
        self.audio = Audio()
        self.watcher = Watcher(session, self.notices)

        self.tool_tabs = {
            name: tab(session, self.jobs, self.notices, partial(self._show_tab, name), self._show_event)
            for name, tab in TOOL_TABS.items()
        }
        tabs = list(self.tool_tabs.values())
        self.editor = Editor(session, self.notices)
        self.presenter = Presenter(session, self.jobs, self.notices, fill_screen)
        self.player = Player(session)
        self.teacher = EventTeacher(session, self.jobs, self.notices)
        self.motion = MotionEditor(session, self.notices)
        self.lanes = LanesView(self.motion)
        self.save_motion = SaveMotion(self.focus, self.motion, lambda name: self.opener.recent.add(name))
        motion_panel = MotionPanel(self.motion, self.focus, self.commands, self.save_motion.save_as)
        self.inspector = Inspector(
            session,
            self.jobs,
            self.focus,
            self.framing,
            self.editor,
            self.tool_tabs,
            motion_panel,
            self.teacher,
            self.player,
        )
        self.opener: Opener = Opener(
            session, self.notices, self.presenter, tabs, self.teacher, self.inspector.open
        )
        self.exports = Exports(session, self.framing, self.jobs, self.notices, self.presenter, tabs)
        self.paytable = Paytable(self.focus, session)
        self.keys_help = KeysHelp(self.focus, self.commands)
        self.bookmark = Bookmark(self.focus, session, self.notices)
        self.open_dialog = OpenDialog(self.focus, self.opener)
        self.game_list = GameList(self.focus, self.opener, self.open_dialog.ask)
        menus = Menus(
            session,
            self.commands,
            self.opener,
            self.exports,
            self.presenter,
            self.bookmark,
            self.motion,
            self.open_dialog,
        )
        self.top_bar = TopBar(session, self.focus, self.commands, menus, self.game_list, tabs)
        self.transport = Transport(session.playback, self.commands)
        self.stage = StageView(
            session, self.framing, self.commands, self.presenter, self.editor, tabs, self.player
        )
        self.messages = Messages(session, self.notices, self.exports, self.presenter)

    def _show_tab(self, name: str, field: TextField | None) -> None:
        self.inspector.open(name, field)

    def _show_event(self, name: str) -> None:
        self.inspector.open("Events")
        self.teacher.keep_up()  # which would close the type, if it came after
        self.teacher.choose(name)
