"""What is on show, for someone else: as a file, a command, or a bug report."""

import re
from collections.abc import Callable, Generator
from pathlib import Path

import pygame

from slotviz.amounts import to_json
from slotviz.app.state import work
from slotviz.app.state.framing import Framing
from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.tool_tab import ToolTab
from slotviz.app.tools.presenter import Presenter
from slotviz.errors import SlotvizError
from slotviz.render.clip import Clip
from slotviz.render.stage.painter import Setting
from slotviz.sources.command import reopening_command, rival_flags
from slotviz.timeline.frame import View


class Exports:
    def __init__(
        self,
        session: Session,
        framing: Framing,
        jobs: Jobs,
        notices: Notices,
        presenter: Presenter,
        tool_tabs: list[ToolTab],
    ) -> None:
        self.session = session
        self.framing = framing
        self.jobs = jobs
        self.notices = notices
        self.presenter = presenter
        self.tool_tabs = tool_tabs
        self.running: tuple[Job[float], Path] | None = None

    def command(self) -> str:
        session = self.session
        choice = self.session.choice
        step, at = session.sides[0].address_of(session.own_time)
        more = choice.viewing.flags()
        if not choice.is_what_if:  # the game as it was is in no file
            more += rival_flags(choice.rival, choice.rival_address, choice.rival_theme)
        if self.framing.shape != "window":
            more += ["--shape", self.framing.shape]
        for tab in self.tool_tabs:
            more += tab.reopening_flags()
        if at is not None:
            more += ["--at", f"{to_json(at):.4f}"]
        return reopening_command(session.source.spec, session.address, step, choice.theme, *more)

    def copy_command(self) -> None:
        command = self.command()
        pygame.scrap.put_text(command)
        self.notices.tell(f"Copied: {command}{self.session.unsaved_warning}")

    def _clip(self, extent: str = "round") -> Clip:
        session = self.session
        timeline = self.session.sides[0]
        steps = timeline.spin_around(self._step) if extent == "spin" else range(len(timeline.steps))
        setting = Setting(session.bank, overlay=self.framing.overlay)
        return Clip(timeline, setting, steps, View(picks=tuple(session.picks.items())))

    @property
    def _step(self) -> int:
        return self.session.sides[0].step_at(self.session.own_time).index

    def _start(
        self, name: str, suffix: str, save: Callable[..., Generator[float, None, None]], *arguments: object
    ) -> None:
        if self.running:
            raise SlotvizError("One export at a time: wait for this one, or cancel it.")
        stem = re.sub(r"\W+", "-", name)[:150]
        path = Path(f"{stem}{suffix}").resolve()
        number = 1
        while path.exists():
            number += 1
            path = Path(f"{stem}-{number}{suffix}").resolve()
        self.running = self.jobs.start(save, path, *arguments), path

    def export(self, kind: str, extent: str = "round") -> None:
        """`kind` is png, gif, mp4, html, timing or storyboard, and `extent` a spin, round, tour or demo."""
        from slotviz.scenarios.pages import chapter_of

        session = self.session
        name = self.session.round.address
        clip = self._clip(extent)
        if len(session.sides) > 1 and extent in ("spin", "round") and kind != "timing":
            clip = clip._replace(beside=session.sides[1])
            name += " A-B"
        shown = [(clip, session.source)]
        if kind == "png" or extent == "spin":
            name += f" step {self._step}"
        if extent == "tour":
            setting = shown[0][0].setting
            name = f"{session.source.info.id} tour"
            shown = [
                (stop.clip(setting, session.choice.viewing), stop.source)
                for stop in self.presenter.all_stops()
            ]
        if extent == "demo":
            self._start(
                f"{name} demo",
                ".html",
                work.save_demo,
                shown[0][0],
                session.source.spec,
                session.address.at(session.address.round),
            )
        elif kind == "timing":
            self._start(f"{name} timing", ".html", work.save_timing, clip.timeline)
        elif kind == "html":
            chapters = [chapter_of(clip, source) for clip, source in shown]
            self._start(name, ".html", work.save_page, chapters, "stops" if extent == "tour" else "round")
        else:
            name, suffix = (f"{name} storyboard", ".png") if kind == "storyboard" else (name, f".{kind}")
            clips = [clip for clip, _ in shown]
            times = [session.playback.time_of(side.timeline) for side in clip.sides]
            self._start(name, suffix, work.save, kind, clips, times, self.framing.export_size)

    def prove(self) -> None:
        from slotviz.scenarios.pages import chapter_of
        from slotviz.scenarios.proof import ticket_text

        session = self.session
        clip = self._clip()
        session.playback.seek(session.playback.t)
        t = min(session.own_time, clip.end)
        ticket = ticket_text(clip.timeline, t, self.command())
        chapter = chapter_of(clip, session.source, t)
        name = f"{session.round.address} step {self._step} proof"
        attachment = next(filter(None, (tab.attachment() for tab in self.tool_tabs)), None)
        if attachment:
            ticket = "\n  ".join(attachment.lines) + "\n\n" + ticket
        self._start(name, "", work.save_proof, chapter, self.framing.export_size, ticket, attachment)
        pygame.scrap.put_text(ticket)
        self.notices.tell("The ticket's text, with its command, is copied." + session.unsaved_warning)

    def check(self) -> None:
        if self.running and not self.running[0].running:
            job, path = self.running
            self.running = None
            done = "Export cancelled." if job.cancelled else f"Wrote {path}\n{job.notice}".strip()
            self.notices.tell(job.error or done, bad=bool(job.error))
