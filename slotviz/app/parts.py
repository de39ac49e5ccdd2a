"""Every part of the window, each given only those that it needs."""

from collections.abc import Callable

from slotviz.app.panels.game import GamePanel
from slotviz.app.panels.inspector import Inspector
from slotviz.app.state.audio import Audio
from slotviz.app.state.framing import Framing
from slotviz.app.state.jobs import Jobs
from slotviz.app.state.live_link import LiveLink
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.state.watcher import Watcher
from slotviz.app.tools.editor import Editor
from slotviz.app.tools.event_teacher import EventTeacher
from slotviz.app.tools.exports import Exports
from slotviz.app.tools.film_view import FilmView
from slotviz.app.tools.opener import Opener
from slotviz.app.tools.presenter import Presenter
from slotviz.app.tools.run_view import RunView
from slotviz.app.views.bars import TopBar, Transport
from slotviz.app.views.dialogs import Bookmark, KeysHelp
from slotviz.app.views.menus import Menus
from slotviz.app.views.messages import Messages
from slotviz.app.views.open_dialog import OpenDialog
from slotviz.app.views.paytable import Paytable
from slotviz.app.views.stage_view import StageView
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.focus import Focus


class Parts:
    def __init__(self, session: Session, fill_screen: Callable[[bool], object]) -> None:
        self.session = session
        self.jobs = jobs = Jobs()
        self.notices = notices = Notices()
        self.focus = focus = Focus()
        self.framing = framing = Framing()
        self.commands = commands = Commands()  # bound once every part is there
        self.audio = Audio()
        self.link = LiveLink(session)
        self.watcher = Watcher(session, notices)

        self.film = film = FilmView(session, jobs)
        self.test = test = RunView(session, jobs)
        self.editor = editor = Editor(session, notices)
        self.presenter = presenter = Presenter(session, jobs, notices, fill_screen)
        self.teacher = teacher = EventTeacher(session, jobs, notices)
        game_panel = GamePanel(self.link, film, test, commands)
        self.inspector = Inspector(session, jobs, focus, framing, editor, game_panel, teacher)
        self.opener = Opener(session, notices, presenter, film, test, self.link, teacher, self.inspector.open)
        self.exports = Exports(session, framing, jobs, notices, presenter, film, test)

        self.paytable = Paytable(focus, session)
        self.keys_help = KeysHelp(focus, commands)
        self.bookmark = Bookmark(focus, session, notices)
        self.open_dialog = OpenDialog(focus, self.opener)
        menus = Menus(session, commands, self.opener, self.exports, presenter, self.bookmark)
        self.top_bar = TopBar(session, focus, commands, menus)
        self.transport = Transport(session.playback, commands)
        self.stage = StageView(session, framing, commands, presenter, editor, film, test)
        self.messages = Messages(session, notices, self.exports, presenter)
