"""Playing cues, where there is anything to play them on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import pygame

from slotviz.render.assets import sound
from slotviz.render.soundtrack import MUSIC_LEVEL, cue_samples, samples_of
from slotviz.theme.load import Theme
from slotviz.theme.media import Sound
from slotviz.timeline.step import Cue


@contextmanager
def _stderr_muffled() -> Iterator[None]:
    """Sound libraries print from C when they find no device."""
    with Path(os.devnull).open("w") as nowhere:
        saved = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)


class Audio:
    def __init__(self) -> None:
        self.muted = False
        self._music: Sound | None = None

    @cached_property
    def available(self) -> bool:
        try:
            with _stderr_muffled():
                pygame.mixer.init(sound.RATE, size=-16, channels=2, buffer=512, allowedchanges=0)
            pygame.mixer.set_num_channels(24)
            pygame.mixer.set_reserved(1)  # for the music
        except (pygame.error, NotImplementedError, OSError):
            return False
        return True

    def play(self, cues: Iterable[Cue], theme: Theme) -> None:
        for cue in {cue._replace(time=0) for cue in cues}:
            if not self.muted and self.available and len(samples := cue_samples(cue, theme)):
                pygame.mixer.Sound(buffer=samples.tobytes()).play()

    def accompany(self, music: Sound | None, heard: bool) -> None:
        """The music loops, and waits while it is not to be heard."""
        heard = heard and not self.muted
        if heard and music != self._music and self.available:
            self._music = music
            pygame.mixer.Channel(0).stop()
            if music and len(samples := samples_of(music)):
                pygame.mixer.Channel(0).play(
                    pygame.mixer.Sound(buffer=samples.tobytes()), loops=-1, fade_ms=300
                )
        if self._music:
            channel = pygame.mixer.Channel(0)
            channel.set_volume(MUSIC_LEVEL)
            if heard:
                channel.unpause()
            else:
                channel.pause()
