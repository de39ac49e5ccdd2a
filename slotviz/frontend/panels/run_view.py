"""A test of the real game: running one on the round on show, or opening a saved one, and showing its findings."""

from __future__ import annotations

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import DANGER, Ui
from slotviz.errors import SlotvizError
from slotviz.files.atomic import file_safe
from slotviz.frontend.panels import work

if TYPE_CHECKING:
    from slotviz.frontend.check.findings import PageFinding
    from slotviz.frontend.check.result import Run


class RunView:
    def __init__(self, session: Session, jobs: Jobs) -> None:
        self.session = session
        self._jobs = jobs
        self.job: Job[float] | None = None  # that plays the game, and tells its progress
        self.run: Run | None = None
        self.path: Path | None = None  # of a run that the user has saved
        self.folder: Path | None = None  # that holds the run's traces
        self.settings_file = ""  # as the user has typed it
        self._scratch: TemporaryDirectory[str] | None = None
        self._chosen: PageFinding | None = None
        self._picture: tuple[object, Surface] | None = None

    @property
    def settings_path(self) -> Path:
        return Path(self.settings_file or f"{file_safe(self.session.source.info.id)}.test.yaml")

    @property
    def chosen(self) -> PageFinding | None:
        """Returns the finding on show. It goes when another round does."""
        finding = self._chosen
        if finding is None or self.run is None or self.run.game != self.session.source.info.id:
            return None
        return finding if finding.address in (None, self.session.address) else None

    @property
    def their_picture(self) -> bytes | None:
        return self.run.pictures.get(self.chosen.picture) if self.run and self.chosen else None

    def start(self, front: str) -> None:
        from slotviz.frontend.serve.front import parse_front

        front = front.strip().strip('"')
        parse_front(front)  # a wrong one is refused here and now
        self.close()
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        session = self.session
        settings = self.settings_path.resolve() if self.settings_path.exists() else None
        folder = Path(self._scratch.name)
        self.job = self._jobs.start(
            work.test_game, session.source.spec, session.address, front, settings, folder
        )

    def update(self) -> None:
        """Takes the run of a test that has just ended."""
        if self.job and self._scratch and not (self.job.running or self.job.error or self.run):
            from slotviz.frontend.check.result import load_run

            self.folder = Path(self._scratch.name, "run")
            self.run = load_run(self.folder)

    def show(self, run: Run) -> None:
        """Takes the same run as it was judged again."""
        self.run = run
        self._chosen = None

    def open(self, path: Path) -> None:
        """Opens a saved run, at its first finding in the round on show if it has one."""
        from slotviz.frontend.check.result import load_run

        run = load_run(path)
        if run.game != self.session.source.info.id:
            raise SlotvizError(f"{path}: is a test of {run.source}. Open that first, and then this.")
        self.close()
        self.run = run
        self.folder = path if path.is_dir() else path.parent
        self.settings_file = run.settings_file
        self.path = path
        here = [finding for finding in run.findings if finding.address == self.session.address]
        step = self.session.playback.step.index
        self._chosen = min(
            here, key=lambda figure: (figure.step != step, not figure.picture, figure.severity), default=None
        )

    def close(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None
        self.path = None
        self.run = None
        self.folder = None
        self._scratch = None  # which removes its folder
        self._chosen = None

    def choose(self, finding: PageFinding) -> None:
        if finding.address and finding.address != self.session.address:
            self.session.go(finding.address)
        self.session.seek(finding.step or 0)
        self._chosen = finding

    def draw(self, ui: Ui, rect: Rect, our_board: Rect) -> None:
        """Draws the game's picture. `our_board` is where our board would lie in `rect`."""
        from slotviz.frontend.check.beside import beside

        finding = self.chosen
        jpeg = self.their_picture
        assert finding and jpeg
        state = finding.picture, rect.size, tuple(our_board)
        if not self._picture or self._picture[0] != state:
            self._picture = state, beside(jpeg, finding, rect.size, our_board)
        ui.surface.blit(self._picture[1], rect)
        title = Rect(rect.x, rect.y - ui.px(28), rect.width, ui.px(28))
        ui.label(f"The game at {finding.size} · {finding.rule}", title, DANGER, bold=True, align="centre")
