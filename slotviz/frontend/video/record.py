"""Recording a real game as it plays one round."""

import io
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pygame
from numpy.typing import NDArray
from playwright.sync_api import Browser

from slotviz.frontend.browser.driver import GameDriver
from slotviz.frontend.browser.gestures import Inputs, Screen
from slotviz.frontend.browser.page import GamePage
from slotviz.frontend.browser.playing import Playing
from slotviz.frontend.check.detect.boards import Sample, find_boards
from slotviz.frontend.check.grid import stated_grid
from slotviz.frontend.check.settings import SizeKeys
from slotviz.frontend.expected import expected_of
from slotviz.frontend.serve.dealer import Dealer
from slotviz.frontend.serve.front import Front
from slotviz.frontend.serve.sdk import Served
from slotviz.frontend.serve.server import Server
from slotviz.frontend.serve.session_settings import SessionSettings
from slotviz.frontend.serve.wallet import Wallet
from slotviz.frontend.video.findings import BoardArea
from slotviz.frontend.video.video_tag import VideoTag
from slotviz.render.export.files import video_writer
from slotviz.theme.load import load_theme
from slotviz.timeline.timeline import Timeline

_LEAD_IN_SECONDS = 0.5  # of the game at rest, before the spin
_THUMBNAIL = 48, 48
_CHANGED_LEVELS = 10  # of 255, for a patch of the thumbnail to have moved
_RESTLESS_LEVELS = 3  # a patch that changes this much while the game is idle is left out
_MOVED_SHARE = 0.002  # of the thumbnail: some five patches, which is more than a spark
_IDLE_LOOKS = 4  # a quarter of a second apart, to see which parts of the picture never rest


@dataclass(frozen=True)
class Studio:
    """What all the videos of one command share."""

    browser: Browser
    front: Front
    terms: SessionSettings
    controls: Inputs
    fps: int


@dataclass
class RecordedVideo:
    file: Path
    seconds: float = 0
    ended: bool = False
    errors: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def record(
    studio: Studio, dealt: Served, screen: Screen, path: Path, show: Callable[[float], None]
) -> RecordedVideo:
    """Records one round.

    The video is written even if the round fails in it. `show` is told the share of the events played.
    """
    with (
        video_writer(path, screen.size, studio.fps) as writer,
        closing(Server(Wallet(Dealer(dealt.source), studio.terms), studio.front, 0)) as server,
        closing(GamePage(studio.browser, screen)) as page,
    ):
        camera = _Camera(GameDriver(page, server, studio.controls), studio.fps)
        playing = camera.start(dealt)
        for picture in camera.pictures(playing):
            writer.add(picture)
            show((playing.report.reached or 0) / max(1, len(dealt.events)))
        writer.comment = VideoTag(
            dealt.source.info.id, dealt.address, screen.size, _grid(playing, dealt)
        ).text()
        errors = [f"The page threw {error.text}" for error in playing.errors.values() if error.thrown]
        warnings = [f"The page logged: {error.text}" for error in playing.errors.values() if not error.thrown]
        if playing.failure:
            errors.append(playing.failure)
        seconds = writer.frames / studio.fps
        return RecordedVideo(
            path, seconds, not playing.failure, list(dict.fromkeys(errors)), list(dict.fromkeys(warnings))
        )


def _grid(playing: Playing, dealt: Served) -> BoardArea | None:
    """Returns where the page says that its board is, if it can be read."""
    expected = expected_of(Timeline(dealt.round, load_theme(None)))
    sample = Sample(playing.writer.trace(playing.own_frames), expected)
    places = SizeKeys.model_validate(find_boards([sample], SizeKeys()))
    boards = [
        grid.whole(board) for board in expected.boards if (grid := stated_grid(places, expected, board))
    ]
    if not boards:
        return None
    box = max(boards, key=lambda board: board.area)
    return BoardArea(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height)


class _Camera:
    """Takes the pictures of a round. The game loads undrawn, and is drawn only from its spin on."""

    def __init__(self, player: GameDriver, fps: int) -> None:
        self.player = player
        self.page = player.page
        self.fps = fps
        self.at_rest: pygame.Surface | None = None
        self._thumbnail: NDArray[np.int16] | None = None
        self._restless = np.zeros(_THUMBNAIL, bool)

    def start(self, dealt: Served) -> Playing:
        self.player.before_spin = self._look_at_rest
        self.player.begin(self.player.server.page(self.page.screen.device))
        self.page.set_drawing(True)
        return Playing(self.player, dealt, self.fps)

    def _look_at_rest(self) -> None:
        self._thumbnail = None
        self._restless[:] = False
        for _ in range(_IDLE_LOOKS):
            self.page.set_drawing(True)
            report = self.player.wait(0.1)
            self.at_rest = self._picture()
            self.page.set_drawing(False)
            self._restless |= self._changed(self.at_rest, _RESTLESS_LEVELS)
            if not report.unread_canvas:  # the page itself says what moves
                return
            self.player.wait(0.2)

    def pictures(self, playing: Playing) -> Iterator[pygame.Surface]:
        if self.at_rest:
            yield from [self.at_rest] * round(_LEAD_IN_SECONDS * self.fps)
        held_back: list[pygame.Surface] = []  # since Spin was pressed. They may show the next round.
        while not playing.over:
            playing.advance(1)
            if playing.froze:
                break
            held_back.append(self._picture())
            if playing.report.unread_canvas and self._has_moved(held_back[-1]):
                playing.note_motion()
            sure = len(held_back) - (playing.frame - playing.own_frames)
            yield from held_back[:sure]
            del held_back[:sure]

    def _picture(self) -> pygame.Surface:
        surface = pygame.Surface(self.page.screen.size, depth=32)
        surface.blit(pygame.image.load(io.BytesIO(self.page.screenshot()), "frame.jpg"))
        return surface

    def _changed(self, picture: pygame.Surface, levels: int) -> NDArray[np.bool_]:
        before = self._thumbnail
        now = pygame.surfarray.array3d(pygame.transform.smoothscale(picture, _THUMBNAIL)).astype(np.int16)
        self._thumbnail = now
        if before is None:
            return np.zeros(_THUMBNAIL, bool)
        return np.asarray(np.abs(now - before).max(axis=2) > levels)

    def _has_moved(self, picture: pygame.Surface) -> bool:
        return bool((self._changed(picture, _CHANGED_LEVELS) & ~self._restless).mean() > _MOVED_SHARE)
