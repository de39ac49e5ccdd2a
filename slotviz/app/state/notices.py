"""What the window has to tell."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame

from slotviz.errors import SlotvizError

_LONGEST = 900  # letters. More would cover the stage.
_SECONDS_FOR_NEWS = 4
_SECONDS_FOR_AN_ERROR = 10


class Notices:
    def __init__(self) -> None:
        self.message = ""
        self.is_bad = False
        self._lasts = 0.0
        self.standing = ""  # a fault that stays until it is mended
        self._seen = "", ""

    def tell(self, message: str, bad: bool = False) -> None:
        self.message = message[:_LONGEST]
        self.is_bad = bad
        self._lasts = _SECONDS_FOR_AN_ERROR if bad else _SECONDS_FOR_NEWS

    def stand(self, fault: str) -> None:
        self.standing = fault[:_LONGEST]

    @contextmanager
    def reporting(self) -> Iterator[None]:
        try:
            yield
        except (SlotvizError, OSError, pygame.error) as error:
            self.tell(str(error), bad=True)

    def advance(self, seconds: float) -> bool:
        """Returns whether there is something else to show."""
        self._lasts -= seconds
        if self._lasts <= 0:
            self.message = ""
        seen = self._seen
        self._seen = (self.message, self.standing)
        return seen != self._seen
