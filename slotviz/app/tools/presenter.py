"""Presenter mode, and moving through a playlist."""

import dataclasses
import math
from collections.abc import Callable

import pygame

from slotviz.app.state import work
from slotviz.app.state.jobs import Job, Jobs
from slotviz.app.state.notices import Notices
from slotviz.app.state.playback import NEAR
from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError
from slotviz.scenarios.playlist import Playlist, Stop

# Presenter mode itself, mute, the paytable, and a player's Buy, Ante, Autoplay, Turbo and Stop.
_KEPT_KEYS = (
    pygame.K_F11,
    pygame.K_m,
    pygame.K_i,
    pygame.K_y,
    pygame.K_z,
    pygame.K_a,
    pygame.K_u,
    pygame.K_x,
)
_EXIT_SHOWS_FOR = 3  # seconds: long enough to reach the button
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
    def __init__(
        self, session: Session, jobs: Jobs, notices: Notices, fill_screen: Callable[[bool], object]
    ) -> None:
        self.session = session
        self.jobs = jobs
        self.notices = notices
        self.fill_screen = fill_screen
        self.active = False
        self.at = 0
        self.playlist: Playlist | None = None
        self.search: Job[dict[int, int | str | None]] | None = None  # for the stops that hold only a query
        self.awaited: int | None = None
        self._stops: dict[int, Stop] = {}
        self._mouse_still_for = math.inf

    @property
    def shows_its_exit(self) -> bool:
        """As in a video player, the button to leave shows while the mouse moves, and the audience is spared it."""
        return self.active and self._mouse_still_for < _EXIT_SHOWS_FOR

    def notice_the_mouse(self) -> None:
        self._mouse_still_for = 0

    def advance(self, seconds: float) -> bool:
        """Returns whether there is something else to show."""
        showed = self.shows_its_exit
        self._mouse_still_for += seconds
        return showed != self.shows_its_exit

    @property
    def titles(self) -> list[str]:
        return [scenario.title for scenario in self.playlist.file.scenarios] if self.playlist else []

    @property
    def stop(self) -> Stop | None:
        """The playlist's stop, while its round is the one on show."""
        stop = self._stops.get(self.at)
        session = self.session
        if stop and (stop.source.spec, stop.address) == (session.source.spec, session.address):
            return stop
        return None

    def all_stops(self) -> list[Stop]:
        return [self._resolved(number) for number in range(len(self.titles))]

    def toggle(self) -> None:
        self.active = not self.active
        if self.active:
            self.session.playback.looping = False
        self.fill_screen(self.active)

    def load(self, playlist: Playlist | None) -> None:
        searches = {}
        stops = {}
        if playlist:
            numbers = range(len(playlist))
            searches = {
                number: playlist.search_of(number) for number in numbers if playlist.needs_search(number)
            }
            stops = {number: playlist.stop(number) for number in numbers if number not in searches}
        self._stops = stops
        if self.search:
            self.search.cancel()
        self.search = self.jobs.start(work.search_stops, searches) if searches else None
        self.playlist = playlist
        self.at = 0
        self.awaited = None
        if playlist:
            self.visit(0)

    def check_search(self) -> None:
        if not (self.search and self.playlist):
            return
        running = self.search.running
        self.playlist.found |= self.search.latest or {}
        if self.awaited is not None and not (running and self.playlist.needs_search(self.awaited)):
            number = self.awaited
            self.awaited = None
            self.visit(number)

    def _resolved(self, number: int) -> Stop:
        assert self.playlist
        if self.search and self.playlist.needs_search(number):
            state = (
                "is still being searched for" if self.search.running else "was not found. Open the list again"
            )
            raise SlotvizError(f"{self.search.error} '{self.titles[number]}' {state}.".strip())
        if number not in self._stops:
            self._stops[number] = self.playlist.stop(number)
        return self._stops[number]

    def visit(self, number: int) -> None:
        session = self.session
        playback = self.session.playback
        self.at = number
        waits = self.playlist and self.playlist.needs_search(number) and self.search and self.search.running
        self.awaited = number if waits else None
        if waits:
            playback.seek(playback.t)
            return
        stop = self._resolved(number)
        # The session's own copy is the newer one, if the file has been saved since.
        source = session.source if session.source.spec == stop.source.spec else stop.source
        session.show(
            dataclasses.replace(session.choice, source=source, address=stop.address, theme=stop.theme_name)
        )
        if self.active:
            playback.seek(session.timeline.steps[self._steps()[0]].start)
            playback.play(playback.next_rest())
        elif stop.step is not None:
            session.seek(stop.step, stop.scenario.at)
        if stop.remarks:
            self.notices.tell(f"{stop.scenario.title}: {'; '.join(stop.remarks)}.", bad=True)

    @property
    def in_list(self) -> bool:
        """At a stop, or at one that has no round yet."""
        return bool(self.stop or (self.playlist and self.at not in self._stops))

    def turn(self, step: int) -> None:
        if not self.in_list:
            self.session.turn(step)
        elif 0 <= self.at + step < len(self.titles):
            self.visit(self.at + step)
        else:
            self.notices.tell("That was the last stop." if step > 0 else "This is the first stop.")

    def _steps(self) -> range:
        timeline = self.session.timeline
        stop = self.stop
        if stop is None or stop.step is None:
            return range(len(timeline.steps))
        return timeline.spin_around(min(stop.step, len(timeline.steps) - 1))

    def onward(self) -> None:
        playback = self.session.playback
        last = playback.timeline.steps[self._steps()[-1]]
        if self.in_list and not self.stop:
            self.turn(1)
        elif playback.playing:
            playback.seek(playback.next_rest())
        elif playback.t < last.start + last.rests[0] - NEAR:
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
        elif self.in_list:
            self.turn(-1)

    def press(self, key: int) -> bool:
        """Returns whether the key is used up. A clicker's other keys must not open tools."""
        if key in _ONWARD:
            self.onward()
        elif key in _BACKWARD:
            self.backward()
        elif key == pygame.K_ESCAPE:
            self.toggle()
        return key not in _KEPT_KEYS
