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
from slotviz.app.tools.exports import Exports
from slotviz.app.tools.film_view import FilmView
from slotviz.app.tools.opener import Opener
from slotviz.app.tools.presenter import Presenter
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
        self.jobs, self.notices, self.focus, self.framing = jobs, notices, focus, framing = (
            Jobs(),
            Notices(),
            Focus(),
            Framing(),
        )
        self.commands = commands = Commands()  # bound once every part is there
        self.audio, self.link, self.watcher = Audio(), LiveLink(session), Watcher(session, notices)

        self.film, self.editor = film, editor = FilmView(session, jobs), Editor(session, notices)
        self.presenter = presenter = Presenter(session, jobs, notices, fill_screen)
        self.inspector = Inspector(
            session, jobs, focus, framing, editor, GamePanel(self.link, film, commands)
        )
        self.opener = Opener(session, notices, presenter, film, self.link, self.inspector.open)
        self.exports = Exports(session, framing, jobs, notices, presenter, film)

        self.paytable, self.keys_help = Paytable(focus, session), KeysHelp(focus, commands)
        self.bookmark, self.open_dialog = Bookmark(focus, session, notices), OpenDialog(focus, self.opener)
        menus = Menus(session, commands, self.opener, self.exports, presenter, self.bookmark)
        self.top_bar, self.transport = (
            TopBar(session, focus, commands, menus),
            Transport(session.playback, commands),
        )
        self.stage = StageView(session, framing, commands, presenter, editor, film)
        self.messages = Messages(session, notices, self.exports, presenter)
