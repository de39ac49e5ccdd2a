"""Filming a real game as it plays one round."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from playwright.sync_api import Browser

from slotviz.errors import SlotvizError
from slotviz.live.browser.gestures import Controls, Gesture, Screen
from slotviz.live.browser.page import GamePage
from slotviz.live.progress import Progress, State, Stillness
from slotviz.live.serve.dealer import Dealer
from slotviz.live.serve.front import Front
from slotviz.live.serve.sdk import Served
from slotviz.live.serve.server import Server
from slotviz.live.serve.wallet import Terms, Wallet
from slotviz.render.export import film_writer

_UNFILMED_STEP = 0.1  # the longest frame that PixiJS takes at its full length
_ATTEMPTS = 6
_LOAD_SECONDS = 90  # real ones; all the others are the game's
_TITLE_SECONDS, _LEAD_IN, _SPIN_SECONDS = 3, 0.5, 1.5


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


class _Camera:
    def __init__(self, studio: Studio, page: GamePage, wallet: Wallet, spins: list[Served]) -> None:
        self.studio, self.controls = studio, studio.controls
        self.page, self.wallet, self.spins = page, wallet, spins
        self.failure = self.doubt = ""

    def pictures(self) -> Iterator[pygame.Surface]:
        self._load()
        idle, starting = self._spin()
        yield from (*idle, *starting)
        yield from self._round(Stillness(idle))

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

    def _round(self, stillness: Stillness) -> Iterator[pygame.Surface]:
        progress, fps = Progress(self.spins[0].events, self.controls.patience), self.studio.fps
        state = State.PLAYING
        for frame in range(1, round(self.studio.most_seconds * fps)):
            yield (picture := self._frame())
            if self.spins[1:]:
                self.doubt = "The game began another spin, so the film stops there."
                return
            active = any(account.active_round for account in self.wallet.accounts.values())
            state = progress.at(frame / fps, self.page.reached, stillness.moved(picture), active)
            if state == State.WAITING:
                self._perform(self.controls.proceed)
            elif state != State.PLAYING:
                break
        if state in (State.PLAYING, State.WAITING):
            self.failure = (
                f"The round never ends: it ran past --most-seconds, {self.studio.most_seconds:g} s."
            )
        elif state == State.SHORT_OF_TOTALS and not self.page.errors:
            self.doubt = f"The game {progress.where}, and never read the totals after it."
        elif state != State.DONE:
            self.failure = (
                f"The round never ends: the game {progress.where}. If it waits for a press, see --continue."
            )
