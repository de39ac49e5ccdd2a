"""What the Find, Stats and Audit panels share: a job, its progress, and the way to its rounds."""

from collections.abc import Callable, Generator
from dataclasses import replace
from typing import Generic

from pygame import Rect

from slotviz.app.state.jobs import Job, Jobs, Result
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import DANGER, QUIET, Scroll, Ui
from slotviz.sources import Address


class JobPanel(Generic[Result]):
    def __init__(self, session: Session, jobs: Jobs) -> None:
        self.session = session
        self.jobs = jobs
        self.scroll = Scroll()
        self.job: Job[Result] | None = None
        self.start = Address()
        self.source = session.source

    def begin(self, work: Callable[..., Generator[Result, None, None]], *arguments: object) -> None:
        if self.job:
            self.job.cancel()
        self.source = self.session.source
        self.start = self.session.address.at(None)
        self.job = self.jobs.start(work, self.source.spec, self.start, *arguments)

    def go(self, round_id: int | str, mode: str | None = None) -> None:
        self.session.go(replace(self.start.at(round_id), mode=mode or self.start.mode))

    def drop_job_of_another_game(self) -> None:
        if self.job and self.source.fingerprint != self.session.source.fingerprint:
            self.job.cancel()
            self.job = None

    def draw(self, ui: Ui, rect: Rect) -> None:
        with ui.scrolled(rect, self.scroll) as top:
            bottom = self.content(ui, rect.x + ui.px(12), top + ui.px(10), rect.width - ui.px(24))
            self.scroll.content = bottom - top + ui.px(10)

    def content(self, ui: Ui, x: int, y: int, width: int) -> int:
        """Draws the panel. Returns the y below it."""
        raise NotImplementedError

    def status(self, ui: Ui, x: int, y: int, width: int, words: str, share: float | None = None) -> int:
        """Draws how the job is getting on. Returns the y below that."""
        job = self.job
        if job is None:
            return y
        if job.cancelled:
            words += " (cancelled)"
        beside_the_button = width - ui.px(70) if job.running else width
        ui.label(words, Rect(x, y, beside_the_button, ui.px(26)), QUIET)
        if job.running:
            ui.button(Rect(x + width - ui.px(66), y, ui.px(66), ui.px(24)), "Cancel", job.cancel)
            if share is not None:
                ui.progress(Rect(x, y + ui.px(27), width, ui.px(3)), share)
        y += ui.px(34)
        notice_is_over = job.latest and job.notice.startswith("Compiling")
        if job.error or (job.notice and not notice_is_over):
            y = ui.paragraph(
                job.error or job.notice, x, y, width, DANGER if job.error else QUIET, 13
            ) + ui.px(6)
        return y
