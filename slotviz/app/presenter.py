"""Presenter mode, and moving through a playlist."""

import dataclasses
from typing import TYPE_CHECKING

import pygame

from slotviz.scenarios.playlist import Stop

if TYPE_CHECKING:
    from slotviz.app.window import App

_ONWARD = (
    pygame.K_SPACE,
    pygame.K_RIGHT,
    pygame.K_DOWN,
    pygame.K_PAGEDOWN,
    pygame.K_RETURN,
    pygame.K_KP_ENTER,
)
_BACKWARD = (pygame.K_LEFT, pygame.K_UP, pygame.K_PAGEUP, pygame.K_BACKSPACE)


class Presenter:
    def __init__(self, app: "App") -> None:
        self.app, self.session = app, app.session
        self.active = False
        self.stops: list[Stop] = []
        self.at = 0

    @property
    def stop(self) -> Stop | None:
        """The playlist's stop, while its round is the one on show."""
        stop = self.stops[self.at] if self.stops else None
        return (
            stop
            if stop and (stop.source.spec, stop.address) == (self.session.source.spec, self.session.address)
            else None
        )

    def toggle(self) -> None:
        self.active, self.app.dialog, self.app.ui.focus = not self.active, None, None
        if self.active:
            self.session.playback.looping = False
            self.app.window.set_fullscreen(desktop=True)
        else:
            self.app.window.set_windowed()

    def load(self, stops: list[Stop]) -> None:
        self.stops, self.at = stops, 0
        if stops:
            self.visit(0)

    def visit(self, number: int) -> None:
        stop, session, playback = self.stops[number], self.session, self.session.playback
        source = (
            session.source if session.source.spec == stop.source.spec else stop.source
        )  # it may have been reloaded
        session.show(
            dataclasses.replace(session.choice, source=source, address=stop.address, theme=stop.theme_name)
        )
        self.at = number
        if self.active:
            playback.seek(session.timeline.steps[self._steps()[0]].start)
            playback.play(playback.next_rest())
        elif stop.step is not None:
            playback.seek_step(stop.step)
        if stop.remarks:
            self.app.tell(f"{stop.scenario.title}: {'; '.join(stop.remarks)}.", bad=True)

    def turn(self, step: int) -> None:
        if not self.stop:
            self.session.turn(step)
        elif 0 <= self.at + step < len(self.stops):
            self.visit(self.at + step)
        else:
            self.app.tell("That was the last stop." if step > 0 else "This is the first stop.")

    def _steps(self) -> range:
        timeline, stop = self.session.timeline, self.stop
        if stop is None or stop.step is None:
            return range(len(timeline.steps))
        return timeline.spin_around(min(stop.step, len(timeline.steps) - 1))

    def onward(self) -> None:
        playback = self.session.playback
        last = playback.timeline.steps[self._steps()[-1]]
        if playback.playing:
            playback.seek(playback.next_rest())
        elif playback.t < last.start + last.rests[0] - 1e-3:
            playback.play(playback.next_rest())
        elif self.stop:
            self.turn(1)
        else:
            self.session.spin()
            playback.play(playback.next_rest())

    def backward(self) -> None:
        playback = self.session.playback
        if playback.step.index > self._steps()[0]:
            playback.seek(playback.previous_rest())
        elif self.stop:
            self.turn(-1)

    def press(self, key: int) -> bool:
        """Returns whether the key is used up. A clicker's other keys must not open tools."""
        if key in _ONWARD:
            self.onward()
        elif key in _BACKWARD:
            self.backward()
        elif key == pygame.K_ESCAPE:
            self.toggle()
        return key not in (pygame.K_F11, pygame.K_m, pygame.K_i)
