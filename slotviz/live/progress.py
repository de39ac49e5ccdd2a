"""Telling, frame by frame, whether a real game is playing its round, waiting for a press, stuck or done."""

from enum import Enum, auto

import numpy as np
import pygame
from numpy.typing import NDArray

from slotviz.books.raw import Json

_SETTLE_SECONDS, _CALM_SECONDS = 1.5, 0.5
_PRESSES = 4  # that may go unanswered before a round counts as stuck
_TOTALS = ("updateTumbleWin", "setTumbleWin", "setWin", "setTotalWin", "finalWin")


class State(Enum):
    PLAYING = auto()
    WAITING = auto()  # perhaps for a press
    DONE = auto()
    SHORT_OF_TOTALS = auto()  # it has shown everything, and ignores the last sums
    STUCK = auto()


class Stillness:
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


class Progress:
    """Most games read each event as they play it. Of one that reads them all at once, only the picture tells."""

    def __init__(self, events: list[Json], patience: float) -> None:
        self.types = [str(event.get("type")) if isinstance(event, dict) else "" for event in events]
        self.patience = patience
        self.reached: int | None = None
        self.stepwise, self.presses = False, 0
        self.progressed = self.moved = self.pressed = self.waited = 0.0

    @property
    def left(self) -> list[str]:
        return self.types[self.reached + 1 :] if self.stepwise and self.reached is not None else []

    @property
    def where(self) -> str:
        if not self.left or self.reached is None:
            return "never called /wallet/end-round"
        return f"stayed on event {self.reached} ({self.types[self.reached]}) for {self.waited:.0f} s"

    def at(self, t: float, reached: int | None, moved: bool, active: bool) -> State:
        """`active` says that the game has yet to end the round on the server."""
        if reached != self.reached:
            self.stepwise |= reached != len(self.types) - 1
        if reached != self.reached or (moved and not self.stepwise):
            self.reached, self.progressed, self.presses = reached, t, 0
        self.moved, self.waited = t if moved else self.moved, t - self.progressed
        if not active and not self.left and self._at_rest(t):
            return State.DONE
        if t - max(self.pressed, self.progressed if self.stepwise else 0) < self.patience:
            return State.PLAYING
        if self.presses and not active and self.left and set(self.left) <= set(_TOTALS):
            return State.SHORT_OF_TOTALS
        if self.presses == _PRESSES:
            return State.STUCK
        self.pressed, self.presses = t, self.presses + 1
        return State.WAITING

    def _at_rest(self, t: float) -> bool:
        if not self.stepwise:
            return (
                self.presses > 0
                and t - self.pressed >= min(_SETTLE_SECONDS, self.patience / 2)
                and (self.waited >= 2 * _SETTLE_SECONDS)
            )
        calm = self.waited >= _SETTLE_SECONDS and t - self.moved >= _CALM_SECONDS
        return calm or self.waited >= self.patience  # wins may be shown over and over
