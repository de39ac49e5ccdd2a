"""A real game's recording beside our stage, on one playhead."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from pygame import Rect, Surface

from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, Ui
from slotviz.findings.finding import Finding
from slotviz.frontend.panels import work

if TYPE_CHECKING:
    from slotviz.frontend.video.findings import BoardArea, VideoCheck
    from slotviz.frontend.video.recording import Recording
    from slotviz.frontend.video.sync import Sync

_NEAR = 1e-6


class RecordingView:
    """A recording beside the stage.

    It belongs to the round that it was opened on, and shows only while that round does.
    """

    def __init__(self, session: Session, jobs: Jobs) -> None:
        self.session = session
        self._jobs = jobs
        self.recording: Recording | None = None
        self.job: Job[VideoCheck] | None = None
        self.overlay = True
        self._round: object = None
        self._pinned = -1.0, 0.0  # a time of ours at which the video shows a chosen frame
        self._sync: tuple[object, Sync] | None = None
        self._picture: tuple[object, Surface] | None = None

    @property
    def shown(self) -> Recording | None:
        return self.recording if self._round == self._on_show() else None

    @property
    def verdict(self) -> VideoCheck:
        from slotviz.frontend.video.findings import VideoCheck

        return (self.job and self.job.latest) or VideoCheck()

    def _on_show(self) -> object:
        return self.session.source.spec, self.session.source.fingerprint, self.session.address

    def open(self, path: Path, grid: BoardArea | None = None) -> None:
        from slotviz.frontend.video.recording import Video, open_recording

        recording = open_recording(path)
        playback = self.session.playback
        self.close()
        self.recording = recording
        self._round = self._on_show()
        step = None if isinstance(recording, Video) else playback.step.index
        playback.seek_step(playback.step.index)
        self.job = self._jobs.start(work.watch, path, self.session.sides[0], grid, step)

    def close(self) -> None:
        if self.recording and self.job:
            self.recording.close()
            self.job.cancel()
        self.recording = self.job = self._picture = self._sync = None
        self._pinned = -1.0, 0.0

    @property
    def sync(self) -> Sync:
        from slotviz.frontend.video.sync import Sync

        state = self.job and self.job.latest, self.session.sides[0]
        if not self._sync or self._sync[0] != state:
            self._sync = state, Sync(self.verdict, self.session.sides[0])
        return self._sync[1]

    @property
    def time(self) -> float:
        from slotviz.frontend.video.recording import Video

        t = self.session.playback.t
        pinned_at, pinned_time = self._pinned
        time = pinned_time if abs(t - pinned_at) < _NEAR else self.sync.video_time(t)
        video = self.recording
        return float(video.times[video.number_at(time)]) if isinstance(video, Video) else 0

    def move_by_frames(self, frames: int) -> bool:
        """Steps through the video if one is on show, and tells whether one is."""
        from slotviz.frontend.video.recording import Video

        playback = self.session.playback
        video = self.shown
        if not isinstance(video, Video):
            return False
        time = float(video.times[min(max(video.number_at(self.time) + frames, 0), len(video.times) - 1)])
        playback.seek(self.sync.our_time(time))
        self._pinned = playback.t, time
        return True

    def jump_to(self, finding: Finding) -> None:
        playback = self.session.playback
        playback.seek_step(finding.step or 0)
        if finding.time is not None:
            self._pinned = playback.t, finding.time

    def draw(self, ui: Ui, rect: Rect) -> None:
        from slotviz.frontend.video.marks import FAULT, mark_cells, mark_wins, surface_of

        recording = self.shown
        step = self.session.playback.step
        verdict = self.verdict
        assert recording
        box = Rect((0, 0), recording.size).fit(rect)
        box.size = max(2, box.width), max(2, box.height)
        if not self._picture or self._picture[0] != (self.time, box.size):
            self._picture = (self.time, box.size), surface_of(recording.frame_at(self.time, box.size))
        ui.surface.blit(self._picture[1], box)
        faults = [finding for finding in verdict.findings if finding.step == step.index]
        if verdict.grid and self.overlay:
            board = verdict.grid.scaled(box.width / recording.size[0], box.height / recording.size[1])
            picture = ui.surface.subsurface(box.clip(ui.surface.get_rect()))
            mark_wins(picture, board, step)
            mark_cells(picture, board, step, [at for finding in faults for at in finding.cells], FAULT)
        words = "this step is placed by estimate"
        colour = QUIET
        if self.job and self.job.running:
            words = "looking for the board…"
        elif faults:
            words = ", ".join(dict.fromkeys(finding.rule for finding in faults))
            colour = DANGER
        elif step.index in verdict.matched:
            words = f"step {step.index}"
            colour = ACCENT
        title = Rect(rect.x, box.y - ui.px(28), rect.width, ui.px(28))
        ui.label(
            f"{recording.path.name} · {self.time:.2f} s · {words}", title, colour, bold=True, align="centre"
        )
