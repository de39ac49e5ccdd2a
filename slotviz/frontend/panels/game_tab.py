"""Joins the Game tab to the window. The methods are those of `ToolTab`, which describes them."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect

from slotviz.app.state.jobs import Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.state.work import Attachment
from slotviz.app.widgets.commands import Commands, command, switch
from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import Ui
from slotviz.frontend.commands.grid_option import add_grid
from slotviz.frontend.panels.game_panel import GamePanel
from slotviz.frontend.panels.game_setup import GameSetup
from slotviz.frontend.panels.live_link import LiveLink
from slotviz.frontend.panels.recording_view import RecordingView
from slotviz.frontend.panels.run_view import RunView
from slotviz.frontend.panels.setup_picture import SetupPicture

# The rest of the tool is imported where it is used, since it would hold up the window's first frame.


class GameTab:
    button = "serve", "Serve"

    def __init__(
        self,
        session: Session,
        jobs: Jobs,
        notices: Notices,
        show: Callable[[TextField | None], object],
        show_event: Callable[[str], object],
    ) -> None:
        self._notices = notices
        self._show = show
        self.link = LiveLink(session)
        self.video = RecordingView(session, jobs)
        self.test = RunView(session, jobs)
        self.setup = GameSetup(self.test, jobs, show_event)
        self._setup_picture = SetupPicture(self.setup)
        self.panel = GamePanel(self.link, self.video, self.setup, self._send)

    @staticmethod
    def add_arguments(parser: ArgumentParser) -> None:
        group = parser.add_argument_group("the Game tab")
        about = "the real game that the tab serves and tests"
        group.add_argument("--front", default="", metavar="DIR|URL", help=about)
        about = "a run that 'test --save' has kept"
        group.add_argument("--run", dest="saved_run", type=Path, metavar="DIR", help=about)
        group.add_argument("--recording", type=Path, metavar="FILE", help="a real game's video of this round")
        add_grid(parser)

    @staticmethod
    def check_arguments(args: Namespace) -> None:
        if args.recording:
            from slotviz.frontend.video.recording import open_recording

            open_recording(args.recording).close()
        if args.saved_run:
            from slotviz.frontend.check.result import load_run

            load_run(args.saved_run)

    def start(self, args: Namespace) -> None:
        self.link.front = args.front
        if args.recording:
            self.video.open(args.recording, args.grid)
            self._show(None)
        if args.saved_run:
            self.test.open(args.saved_run)
            self._show(None)

    def commands(self) -> Commands:
        return {
            "serve": command("Serve your game and open it", "G", self._serve, lambda: self.link.running),
            "send": command("Send this round to your game", "N", self._send),
            "marks": switch("Our wins on their recording", "W", self.video, "overlay"),
        }

    def _serve(self) -> None:
        link = self.link
        self._show(None if link.front else self.panel.front)
        if link.running:
            link.open_browser()
        elif link.front:
            link.start(link.front)

    def _send(self) -> None:
        self._notices.tell(f"The game's next spin is {self.link.send().round.address}.")

    def suffixes(self) -> set[str]:
        from slotviz.frontend.video.recording import STILL_SUFFIXES, VIDEO_SUFFIXES

        return {*VIDEO_SUFFIXES, *STILL_SUFFIXES}

    def open(self, path: Path) -> bool:
        from slotviz.frontend.check.result import is_run

        if path.suffix.lower() in self.suffixes():
            self.video.open(path)
        elif is_run(path):
            self.test.open(path)
        elif (path / "index.html").is_file():
            self.link.start(str(path))
        else:
            return False
        self._show(None)
        return True

    def update(self, is_in_front: bool) -> bool:
        if not is_in_front:
            self.setup.leave()
        if self.setup.update():
            self._show(None)
        return self.link.follow()

    def close(self) -> None:
        self.link.stop()

    @property
    def is_in_use(self) -> bool:
        has_front_end = self.link.front or self.link.running
        has_recording = self.video.shown or self.video.job
        has_run = self.test.run or self.test.job
        return bool(has_front_end or has_recording or has_run)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.panel.draw(ui, rect)

    @property
    def covers_the_stage(self) -> bool:
        return self.setup.view is not None

    def draw_over_the_stage(self, ui: Ui, room: Rect) -> None:
        self._setup_picture.draw(ui, room)

    @property
    def has_a_picture(self) -> bool:
        return bool(self.test.their_picture or self.video.shown)

    def draw_picture(self, ui: Ui, box: Rect, room: Rect, our_board: Rect) -> None:
        if self.test.their_picture:
            self.test.draw(ui, box, our_board)
        else:
            self.video.draw(ui, Rect(box.x, room.y + ui.px(28), box.width, room.height).clip(room))

    def move_by_frames(self, frames: int) -> bool:
        return self.video.move_by_frames(frames)

    def reopening_flags(self) -> list[str]:
        flags = []
        if self.video.shown:
            flags += ["--recording", str(self.video.shown.path.resolve())]
        if self.test.path and self.test.chosen:
            flags += ["--run", str(self.test.path.resolve())]
        return flags

    def attachment(self) -> Attachment | None:
        from slotviz.frontend.check.beside import finding_in_words, finding_picture

        finding = self.test.chosen
        if finding is None:
            return None
        jpeg = self.test.their_picture
        return Attachment(
            finding_in_words(finding), partial(finding_picture, finding, jpeg) if jpeg else None
        )
