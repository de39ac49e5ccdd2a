"""The window's parts, its layout and its loop."""

import gc
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from slotviz.app import watcher
from slotviz.app.audio import Audio
from slotviz.app.bars import TopBar, Transport
from slotviz.app.dialogs import Bookmark, Dialog, KeysHelp
from slotviz.app.editor import Editor
from slotviz.app.file_actions import FileActions
from slotviz.app.film_view import FilmView
from slotviz.app.input import Input
from slotviz.app.jobs import Job, Result
from slotviz.app.live_link import LiveLink
from slotviz.app.messages import draw_messages
from slotviz.app.panels.inspector import Inspector
from slotviz.app.paytable import Paytable
from slotviz.app.presenter import Presenter
from slotviz.app.session import Session
from slotviz.app.stage_view import StageView
from slotviz.app.ui import Ui
from slotviz.errors import SlotvizError, notices_to
from slotviz.render.soundtrack import music_of
from slotviz.timeline.step import Cue

FRAMES_A_SECOND = 60
_IDLE_SLEEP = 0.025
_LONGEST_TICK = 0.1  # after a stall the round goes on where it was


class App:
    """Owns the parts, each of which reaches the others through it."""

    session: Session
    audio: Audio
    link: LiveLink
    film: FilmView
    stage: StageView
    inspector: Inspector
    editor: Editor
    presenter: Presenter
    files: FileActions
    paytable: Dialog
    keys_help: Dialog
    bookmark: Dialog

    def __init__(self, window: pygame.Window, session: Session) -> None:
        self.window, self.session, self.ui, self.audio = window, session, Ui(), Audio()
        self.running = self.stale = True
        self.moved = False  # only time has changed, so most of the tools can stay as they are
        self.dialog: Dialog | None = None
        self.jobs: list[Job[Any]] = []
        self.message, self.message_is_bad, self.message_lasts = "", False, 0.0
        self.reload_error = ""
        self.watcher, self.unwatched_for = watcher.Watcher(), 0.0
        self.link, self.film = LiveLink(session), FilmView(session, self.keep)
        self.input = Input(self)
        self.top_bar = TopBar(self)
        self.stage = StageView(self)
        self.inspector = Inspector(self)
        self.editor, self.presenter, self.files = Editor(self), Presenter(self), FileActions(self)
        self.paytable, self.keys_help, self.bookmark = Paytable(self), KeysHelp(self), Bookmark(self)
        self.transport = Transport(self)
        self.inspector.shown = window.size[0] >= window.size[1]  # an upright window is all stage
        self.watcher.changed(session.files)
        self.tell_doubts()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a typical high-DPI screen."""
        return self.window.get_surface().width / max(1, self.window.size[0])

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            with notices_to(partial(self.tell, bad=True)):
                while self.running:
                    self.tick(min(clock.tick(FRAMES_A_SECOND) / 1000, _LONGEST_TICK))
                    if not (self.session.playback.playing or self.input.dragging):
                        time.sleep(_IDLE_SLEEP)
        finally:
            self.close()

    def close(self) -> None:
        self.window.destroy()
        self.link.stop()
        for job in self.jobs:
            job.finish(patience=1.5)

    def tick(self, seconds: float) -> None:
        """One turn of the loop: time, input, files and jobs, then a picture if anything has changed."""
        self.moved |= self.session.playback.playing
        with self.reporting():
            self._sound(self.session.playback.advance(seconds))
        for event in pygame.event.get():
            with self.reporting():
                self.input.handle(event)
            self.stale = True
        self._check_background(seconds)
        self.draw_if_stale()

    def _sound(self, cues: list[Cue]) -> None:
        playback, theme = self.session.playback, self.session.theme
        self.audio.play(cues, theme)
        heard = playback.playing or playback.ended or self.presenter.active
        self.audio.accompany(music_of(theme, playback.step.after.in_feature), heard)

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (SlotvizError, OSError, pygame.error) as error:
            self.tell(str(error), bad=True)

    def tell(self, message: str, bad: bool = False) -> None:
        self.message = message[:900]
        self.message_is_bad = bad
        self.message_lasts = 10 if bad else 4
        self.stale = True

    def tell_doubts(self) -> None:
        if doubts := self.session.source.doubts(self.session.address.mode):
            self.tell("\n".join(doubts), bad=True)

    def keep(self, job: Job[Result]) -> Job[Result]:
        self.jobs = [*(old for old in self.jobs if old.alive), job]
        return job

    def toggle_dialog(self, dialog: Dialog) -> None:
        self.dialog = None if self.dialog is dialog else dialog
        if self.dialog:
            dialog.opened()

    def _check_background(self, seconds: float) -> None:
        for job in self.jobs:
            self.stale, job.news = self.stale or job.news, False
        self.files.check_export()
        with self.reporting():
            self.stale |= self.link.follow()
        self.message_lasts -= seconds
        if self.message and self.message_lasts <= 0:
            self.message, self.stale = "", True
        self.unwatched_for += seconds
        if self.unwatched_for < watcher.INTERVAL:
            return
        self.unwatched_for, session = 0, self.session
        self.stale |= self.top_bar.status != session.source.status()
        if session.awaited:
            with self.reporting():
                session.show(session.awaited)
            self.stale = True
        # While a save is broken, the file that mends it may be a new one beside those that are known.
        if self.watcher.changed(
            session.files | (watcher.neighbours(session.files) if self.reload_error else set())
        ):
            self._reload()

    def _reload(self) -> None:
        self.stale = True
        try:
            self.session.reload()
            self.reload_error = ""
        except SlotvizError as error:
            self.reload_error = str(error)[:900]

    def draw_if_stale(self) -> None:
        surface = self.window.get_surface()
        if self.stale or surface.size != self.ui.size:
            self.ui.forget()
        elif not self.moved:
            return
        self.stale = self.moved = False
        self.ui.fallback_fonts = self.session.theme.text_fonts
        self.ui.begin(surface, max(self.density, min(surface.width / 1500, surface.height / 860)))
        try:
            self._draw(self.ui, surface.get_rect())
        except SlotvizError as error:  # a picture that was only needed now
            surface.set_clip(None)
            self.reload_error = str(error)
        draw_messages(self)
        self.ui.draw_tip()
        self.window.flip()
        if self.session.rehearse != self.stage.rehearse:  # the first picture is up, and the stage has a size
            self.session.rehearse = self.stage.rehearse
            gc.freeze()  # or each full collection walks every imported module, and drops a frame
            with self.reporting():
                self.stage.rehearse(self.session.sides)
        self.stale |= self.ui.hover_moved()

    def _draw(self, ui: Ui, screen: Rect) -> None:
        room = screen.copy()
        if not self.presenter.active and screen.height > ui.px(200) and screen.width > ui.px(500):
            top = Rect(0, 0, screen.width, ui.px(42))
            transport = Rect(0, screen.height - ui.px(44), screen.width, ui.px(44))
            room = Rect(0, top.bottom, screen.width, transport.top - top.bottom)
            ui.keep("top", None, partial(self.top_bar.draw, ui, top))
            self.transport.draw(ui, transport)
            if self.inspector.shown or self.editor.active:
                if screen.width < screen.height:
                    room.height -= room.height // 3
                    side = Rect(0, room.bottom, screen.width, transport.top - room.bottom)
                else:
                    room.width -= ui.px(330 if screen.width > ui.px(1200) else 290)
                    side = Rect(room.right, room.y, screen.width - room.width, room.height)
                tools = self.editor if self.editor.active else self.inspector
                ui.keep("side", (self.session.playback.step, self.stage.alone), partial(tools.draw, ui, side))
        self.stage.draw(ui, room)
        if self.dialog:
            self.dialog.draw(ui)
        if self.dialog or self.message or self.reload_error:  # these may lie over the tools
            ui.forget()
        if ui.focus and not any(region.field is ui.focus for region in ui.regions):
            ui.focus = None
