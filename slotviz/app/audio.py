"""Playing cues, where there is anything to play them on."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import pygame

from slotviz.render import sound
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

    @cached_property
    def available(self) -> bool:
        try:
            with _stderr_muffled():
                pygame.mixer.init(sound.RATE, -16, 2, 512, allowedchanges=0)
            pygame.mixer.set_num_channels(24)
        except (pygame.error, NotImplementedError, OSError):
            return False
        return True

    def play(self, cues: Iterable[Cue]) -> None:
        for name, pitch in {(cue.sound, cue.pitch) for cue in cues}:
            if not self.muted and self.available:
                pygame.mixer.Sound(buffer=sound.as_samples(sound.cue_wave(name, pitch)).tobytes()).play()
