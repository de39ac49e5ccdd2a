"""What the Find, Stats and Audit panels share: a job, its progress, and the way to its rounds."""

from collections.abc import Callable, Generator
from typing import TYPE_CHECKING, Generic

from pygame import Rect

from slotviz.app.jobs import Job, Result
from slotviz.app.ui import DANGER, QUIET, Scroll, Ui
from slotviz.sources import Address

if TYPE_CHECKING:
    from slotviz.app.window import App


class JobPanel(Generic[Result]):
    def __init__(self, app: "App") -> None:
        self.app, self.session, self.scroll = app, app.session, Scroll()
        self.job: Job[Result] | None = None
        self.start, self.source = Address(), app.session.source

    def begin(self, work: Callable[..., Generator[Result, None, None]], *arguments: object) -> None:
        if self.job:
            self.job.cancel()
        self.source, self.start = self.session.source, self.session.address.at(None)
        self.job = self.app.keep(Job(work, self.source.spec, self.start, *arguments))

    def go(self, round_id: int | str) -> None:
        self.session.go(self.start.at(round_id))

    def draw(self, ui: Ui, rect: Rect) -> None:
        if (
            self.job and self.source.fingerprint != self.session.source.fingerprint
        ):  # its results are another game's
            self.job.cancel()
            self.job = None
        with ui.scrolled(rect, self.scroll) as top:
            self.scroll.content = (
                self.content(ui, rect.x + ui.px(12), top + ui.px(10), rect.width - ui.px(24))
                - top
                + ui.px(10)
            )

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        """Returns the y below it."""
        raise NotImplementedError

    def status(self, ui: Ui, x: int, y: int, width: int, words: str, share: float | None = None) -> int:
        job = self.job
        if job is None:
            return y
        ui.label(
            words + " (cancelled)" * job.cancelled,
            Rect(x, y, width - ui.px(70) * job.running, ui.px(26)),
            QUIET,
        )
        if job.running:
            ui.button(Rect(x + width - ui.px(66), y, ui.px(66), ui.px(24)), "Cancel", job.cancel)
            if share is not None:
                ui.progress(Rect(x, y + ui.px(27), width, ui.px(3)), share)
        y += ui.px(34)
        if job.error or (job.notice and not (job.latest and job.notice.startswith("Compiling"))):
            y = ui.paragraph(
                job.error or job.notice, x, y, width, DANGER if job.error else QUIET, 13
            ) + ui.px(6)
        return y
