"""Filming a real game as it plays one round."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from playwright.sync_api import Browser

from slotviz.errors import SlotvizError
from slotviz.live.browser import GamePage
from slotviz.live.dealer import Dealer
from slotviz.live.front import Front
from slotviz.live.gestures import Controls, Gesture, Screen
from slotviz.live.sdk import Served
from slotviz.live.server import Server
from slotviz.live.wallet import Terms, Wallet
from slotviz.render.export import film_writer

_UNFILMED_STEP = 0.1  # the longest frame that PixiJS takes at its full length
_ATTEMPTS = 6
_LOAD_SECONDS = 90  # real ones; all the others are the game's
_TITLE_SECONDS, _LEAD_IN, _SPIN_SECONDS = 3, 0.5, 1.5
_CALM_SECONDS = 1.5
_PRESSES = 4  # that may go unanswered before a round counts as stuck
_TOTALS = ("updateTumbleWin", "setTumbleWin", "setWin", "setTotalWin", "finalWin")


@dataclass(frozen=True)
class Studio:
    """What all the films of one command share."""

    browser: Browser
    front: Front
    terms: Terms
    controls: Controls
    fps: int
    most_seconds: float


@dataclass
class Take:
    file: Path
    seconds: float = 0
    ended: bool = False
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def record(studio: Studio, dealt: Served, screen: Screen, path: Path, show: Callable[[float], None]) -> Take:
    """The film is written even if the round fails in it. `show` is told the share of the events played."""
    spins: list[Served] = []
    dealer, take = Dealer(dealt.source), Take(path)
    dealer.sent = dealt
    with (
        film_writer(path, screen.size, studio.fps) as writer,
        closing(Server(Wallet(dealer, studio.terms, spins.append), studio.front, 0)) as server,
        closing(GamePage(studio.browser, server.page(screen.device), screen)) as page,
    ):
        camera = _Camera(studio, page, server.wallet, spins)
        for picture in camera.pictures():
            writer.add(picture)
            show((page.reached or 0) / max(1, len(dealt.events)))
        take.seconds, take.ended = writer.frames / studio.fps, not camera.failure
        take.errors = [*dict.fromkeys(f"The page threw {error}" for error in page.errors)]
        take.errors += [camera.failure] if camera.failure else []
        take.warnings = [*dict.fromkeys(f"The page logged: {text}" for text in page.complaints)]
        take.warnings += [camera.doubt] if camera.doubt else []
    return take


class _Stillness:
    """Tells a round in play from scenery that always moves, by where the picture moved before the spin."""

    def __init__(self, idle: list[pygame.Surface]) -> None:
        self.last: NDArray[np.int16] | None = None
        self.restless = np.zeros((48, 48), bool)
        for picture in idle:
            self.restless |= self._changed(picture, 3)

    def _changed(self, picture: pygame.Surface, levels: int) -> NDArray[np.bool_]:
        small = pygame.transform.smoothscale(picture, self.restless.shape)
        before, self.last = self.last, pygame.surfarray.array3d(small).astype(np.int16)
        return np.asarray(np.abs(self.last - (self.last if before is None else before)).max(axis=2) > levels)

    def moved(self, picture: pygame.Surface) -> bool:
        return bool((self._changed(picture, 10) & ~self.restless).mean() > 0.002)


class _Camera:
    def __init__(self, studio: Studio, page: GamePage, wallet: Wallet, spins: list[Served]) -> None:
        self.studio, self.controls = studio, studio.controls
        self.page, self.wallet, self.spins = page, wallet, spins
        self.failure = self.doubt = ""

    def pictures(self) -> Iterator[pygame.Surface]:
        self._load()
        idle, starting = self._spin()
        yield from (*idle, *starting)
        yield from self._round(_Stillness(idle))

    def _frame(self) -> pygame.Surface:
        self.page.step(1 / self.studio.fps)
        return self.page.picture()

    def _before_spin(self, seconds: float, step: float) -> Iterator[None]:
        return (None for _ in range(round(seconds / step)) if not self.spins)

    def _perform(self, gestures: tuple[Gesture, ...]) -> None:
        for gesture in gestures:
            self.page.perform(gesture)

    def _load(self) -> None:
        """Until the game has a session and its downloads have stopped."""
        deadline, downloads = time.monotonic() + _LOAD_SECONDS, deque[int](maxlen=10)
        while len(downloads) < 10 or downloads[0] != downloads[-1] or not self.wallet.accounts:
            if time.monotonic() > deadline or (
                self.page.errors and downloads.count(self.page.downloads) == 10
            ):
                if self.wallet.accounts:
                    return
                raise self._refusal("never called /wallet/authenticate. Check that it reads rgs_url.")
            self.page.step(_UNFILMED_STEP)
            self.page.pause(0.05)
            downloads.append(self.page.downloads)

    def _spin(self) -> tuple[list[pygame.Surface], list[pygame.Surface]]:
        """The frames before the gesture that worked, and those from it until the game asked for its round."""
        frame = 1 / self.studio.fps
        for _ in range(_ATTEMPTS):
            for gestures in ((), self.controls.start):
                self._perform(() if self.spins else gestures)
                for _ in self._before_spin(_TITLE_SECONDS, _UNFILMED_STEP):
                    self.page.step(_UNFILMED_STEP)
            idle = [self._frame() for _ in self._before_spin(_LEAD_IN, frame)]
            self._perform(() if self.spins else self.controls.spin)
            starting = [self._frame() for _ in self._before_spin(_SPIN_SECONDS, frame)]
            if self.spins:
                return idle, starting
        raise self._refusal("never asked for a spin. Say what starts it with --start and --spin.")

    def _refusal(self, cause: str) -> SlotvizError:
        problems = dict.fromkeys([*self.page.errors, *self.page.complaints])
        return SlotvizError(
            "\n".join([f"The game {cause}", *(f"The page said: {p[:300]}" for p in problems)][:6])
        )

    def _round(self, stillness: _Stillness) -> Iterator[pygame.Surface]:
        events, patience = self.spins[0].events, self.controls.patience
        reached, stepwise, presses = None, False, 0
        progressed = moved = 0.0
        for frame in count(1):
            yield (picture := self._frame())
            t, unended = frame / self.studio.fps, any(a.active_round for a in self.wallet.accounts.values())
            if self.page.reached != reached:
                reached, progressed, presses = self.page.reached, t, 0
                stepwise |= reached != len(events) - 1
            if stillness.moved(picture):
                moved = t
                if not stepwise:  # it read the whole round at once, so only its picture tells
                    progressed, presses = t, 0
            waited, calm = t - progressed, t - moved
            if self.spins[1:]:
                self.doubt = "The game began another spin, so the film stops there."
                return
            left = events[reached + 1 :] if stepwise and reached is not None else []
            if not unended and not left:
                if (calm >= _CALM_SECONDS / 3 and waited >= _CALM_SECONDS) if stepwise else presses:
                    return
                if stepwise and waited >= patience:  # wins that are shown over and over
                    return
            if waited >= patience * (presses + 1):
                if presses == _PRESSES or (presses and not unended and _only_totals(left)):
                    return self._stuck(reached if left else None, waited, harmless=presses < _PRESSES)
                self._perform(self.controls.proceed)
                presses += 1
            if t >= self.studio.most_seconds:
                self.failure = (
                    f"The round never ends: it was still playing after {t:.0f} s. See --most-seconds."
                )
                return
        return None

    def _stuck(self, reached: int | None, waited: float, harmless: bool) -> None:
        cause = "never called /wallet/end-round"
        if reached is not None:
            cause = (
                f"stayed on event {reached} ({_type_of(self.spins[0].events[reached])}) for {waited:.0f} s"
            )
        if harmless and not self.page.errors:
            self.doubt = f"The game {cause}, and never read the totals after it."
        else:
            self.failure = f"The round never ends: the game {cause}. If it waits for a press, see --continue."


def _type_of(event: object) -> str:
    return str(event.get("type")) if isinstance(event, dict) else ""


def _only_totals(events: list[dict[str, object]]) -> bool:
    return all(_type_of(event) in _TOTALS for event in events)
