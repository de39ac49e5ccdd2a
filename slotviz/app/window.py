"""The window's loop and its layout. No part knows it."""

import gc
import time
from functools import partial

import pygame
from pygame import Rect

from slotviz.app.bindings import bind
from slotviz.app.input import Input
from slotviz.app.parts import Parts
from slotviz.app.state.session import Session
from slotviz.app.views import lanes
from slotviz.app.widgets.ui import Ui
from slotviz.errors import SlotvizError, notice, notices_to
from slotviz.render.soundtrack import music_of
from slotviz.theme.controls import written

FRAMES_A_SECOND = 60
# In seconds.
_STALL = 0.3  # a turn of the loop that takes this long sets off key repeat
_IDLE_SLEEP = 0.025  # which spares the processor while nothing plays
_LONGEST_TICK = 0.1  # after a stall the round goes on where it was


class App(Parts):
    def __init__(self, window: pygame.Window, session: Session) -> None:
        super().__init__(
            session, lambda full: window.set_fullscreen(desktop=True) if full else window.set_windowed()
        )
        self.commands.update(bind(self))
        self.window = window
        self.ui = Ui()
        self.input = Input(self.ui, self.focus, self.commands, self.presenter, self.editor, self.player)
        self.running = True
        self.stale = True  # everything must be drawn again
        self._early: list[pygame.event.Event] = []  # taken from the queue before their turn
        self.moved = False  # only time has changed, so most of the tools can stay as they are
        self.inspector.shown = window.size[0] >= window.size[1]  # an upright window is all stage
        self.opener.tell_assumptions()

    @property
    def density(self) -> float:
        """Pixels to a point: 2 on a typical high-DPI screen."""
        return self.window.get_surface().width / max(1, self.window.size[0])

    def run(self) -> None:
        clock = pygame.time.Clock()
        try:
            with notices_to(partial(self.notices.tell, bad=True)):
                while self.running:
                    self.tick(min(clock.tick(FRAMES_A_SECOND) / 1000, _LONGEST_TICK))
                    if not (self.session.playback.playing or self.input.dragging):
                        time.sleep(_IDLE_SLEEP)
        finally:
            self._rescue_motion()
            self.close()

    def _rescue_motion(self) -> None:
        """Ctrl+C and a crash leave no chance to ask, so unsaved changes go to a new file."""
        if not self.motion.changes:
            return
        try:
            notice(f"The motion was not saved. Its changes are kept in {self.motion.rescue()}.")
        except SlotvizError as error:
            lost = "; ".join(
                f"{'.'.join(key)}: {written(key, value)}" for key, value in self.motion.changes.items()
            )
            notice(f"The motion was not saved. {error} Its changes were: {lost}")

    def close(self) -> None:
        self.window.destroy()
        for tab in self.tool_tabs.values():
            tab.close()
        self.jobs.close()

    def tick(self, seconds: float) -> None:
        """One turn of the loop: time, input, files and jobs, then a picture if anything has changed."""
        self.moved |= self.session.playback.playing
        with self.notices.reporting():
            self._play(seconds)
        began = time.monotonic()
        events = self._early + pygame.event.get()
        self._early = []
        for event in events:
            with self.notices.reporting():
                self._handle(event)
            self.stale = True
        self._update(seconds)
        self._show()
        if time.monotonic() - began > _STALL:
            # pygame has repeated these keys, as it could not see them let go.
            pressed = [(event.type, event.key) for event in events if event.type == pygame.KEYDOWN]
            self._early = [
                waiting
                for waiting in pygame.event.get()
                if (waiting.type, getattr(waiting, "key", 0)) not in pressed
            ]
        if self.session.rehearse != self.stage.rehearse:  # the first picture is up, and the stage has a size
            self.session.rehearse = self.stage.rehearse
            gc.freeze()  # or each full collection walks every imported module, and drops a frame
            with self.notices.reporting():
                self.stage.rehearse(self.session.sides)

    def _play(self, seconds: float) -> None:
        playback = self.session.playback
        theme = self.session.theme
        self.audio.play(playback.advance(seconds), theme)
        heard = playback.playing or playback.ended or self.presenter.active
        self.audio.accompany(music_of(theme, playback.step.after.in_feature), heard)

    def _handle(self, event: pygame.event.Event) -> None:
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                self.save_motion.before(partial(setattr, self, "running", False))
            case pygame.DROPFILE:
                self.opener.open(event.file)
            case pygame.MOUSEBUTTONDOWN:
                self._show()  # what lies under the mouse must be what is there now
        self.input.handle(event, self.density)

    def _update(self, seconds: float) -> None:
        self.stale |= self.jobs.take_news()
        self.exports.check()
        with self.notices.reporting():
            self.motion.update()
            self.presenter.check_search()
            for name, tab in self.tool_tabs.items():
                self.stale |= tab.update(is_in_front=self.inspector.tab == name)
            self.stale |= self.player.advance(seconds)
        self.stale |= self.watcher.advance(seconds) | self.notices.advance(seconds)
        self.stale |= self.presenter.advance(seconds)
        self.inspector.update()

    def _show(self) -> None:
        surface = self.window.get_surface()
        ui = self.ui
        if self.stale or surface.size != ui.size:
            ui.forget()
        elif not self.moved:
            return
        self.stale = self.moved = False
        ui.fallback_fonts = self.session.theme.text_fonts
        ui.begin(
            surface, max(self.density, min(surface.width / 1500, surface.height / 860)), self.focus.field
        )
        boxes = self._lay_out(surface.get_rect())
        try:
            self._draw(ui, boxes)
        except SlotvizError as error:  # a picture that was only needed now
            surface.set_clip(None)
            self.notices.stand(str(error))
        self.messages.draw(ui, self.framing.room)
        ui.draw_tip()
        self.window.flip()
        self.focus.drop_what_is_gone(ui.regions)
        self.stale |= ui.hover_moved()

    @property
    def _shows_lanes(self) -> bool:
        is_in_motion = self.inspector.shown and self.inspector.tab == "Motion" and not self.editor.active
        return is_in_motion or self.lanes.pinned

    def _lay_out(self, screen: Rect) -> dict[str, Rect]:
        """Frames the stage, and returns the places of the tools that there is room for."""
        px = self.ui.px
        room = screen.copy()
        boxes = dict[str, Rect]()
        if not self.presenter.active and screen.height > px(200) and screen.width > px(500):
            boxes["top"] = Rect(0, 0, screen.width, px(42))
            boxes["transport"] = Rect(0, screen.height - px(44), screen.width, px(44))
            room = Rect(0, px(42), screen.width, boxes["transport"].top - px(42))
            if self.inspector.shown or self.editor.active:
                side = room.copy()
                boxes["side"] = side
                if screen.width < screen.height:
                    side.height = room.height // 3
                    room.height -= side.height
                    side.top = room.bottom
                else:
                    side.width = px(330 if screen.width > px(1200) else 290)
                    side.right = screen.right
                    room.width -= side.width
            if self._shows_lanes and room.height > 2 * px(lanes.HEIGHT):
                room.height -= px(lanes.HEIGHT)
                boxes["lanes"] = Rect(room.bottomleft, (room.width, px(lanes.HEIGHT)))
        self.framing.room = room
        self.framing.title_height = px(28)
        self.framing.upright = screen.width < screen.height
        return boxes

    def _draw(self, ui: Ui, boxes: dict[str, Rect]) -> None:
        playback = self.session.playback
        if "top" in boxes:
            ui.keep("top", None, partial(self.top_bar.draw, ui, boxes["top"]))
            self.transport.draw(ui, boxes["transport"])
        if "side" in boxes:
            ui.keep("side", (playback.step, playback.alone), partial(self.inspector.draw, ui, boxes["side"]))
        if "lanes" in boxes:
            self.lanes.draw(ui, boxes["lanes"])
        self.stage.draw(ui)
        if self.focus.dialog:
            self.focus.dialog.draw(ui)
        if self.focus.dialog or self.notices.message or self.notices.standing:  # these may lie over the tools
            ui.forget()
