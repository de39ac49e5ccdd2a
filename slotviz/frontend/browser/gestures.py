"""The screen that a game is played on, and the clicks and keys that work it."""

import re
from typing import NamedTuple

from slotviz.errors import quoted
from slotviz.files.values import Invalid


class Screen(NamedTuple):
    name: str
    size: tuple[int, int]
    device: str = "desktop"

    @property
    def label(self) -> str:
        return "{}x{}".format(*self.size)


def screen_of(width: int, height: int) -> Screen:
    """Returns a screen of that size. An upright screen is taken for a phone's."""
    return Screen(f"{width}x{height}", (width, height), "mobile" if height > width else "desktop")


SCREENS = {
    "desktop": Screen("desktop", (1280, 720)),
    "phone": Screen("phone", (390, 844), "mobile"),
    "popout": Screen("popout", (800, 450)),
}


class Gesture(NamedTuple):
    key: str = ""
    point: tuple[float, float] | None = (
        None  # shares of the width and the height. Past 1, the page is scrolled.
    )

    def __str__(self) -> str:
        if self.point is None:
            return self.key
        return f"{min(max(round(100 * self.point[0], 1), 0), 99.9):g}%,{max(round(100 * self.point[1], 1), 0):g}%"


Gestures = tuple[Gesture, ...]


def gestures_in_words(gestures: Gestures) -> str:
    return " ".join(map(str, gestures)) or "none"


def parse_gestures(text: str) -> Gestures:
    """Parses keys such as `Space` and clicks such as `50%,90%`, with spaces between them, or `none`."""
    gestures = []
    if text.lower() != "none":
        for word in re.sub(r",\s+", ",", text).split():
            if place := re.fullmatch(r"(\d\d?(?:\.\d+)?)%,(\d{1,3}(?:\.\d+)?)%", word):
                gestures.append(Gesture(point=(float(place[1]) / 100, float(place[2]) / 100)))
            elif re.fullmatch(r"[A-Za-z0-9+]+", word):
                gestures.append(Gesture(word[0].upper() + word[1:] if len(word) > 1 else word))
            else:
                raise Invalid(
                    f"{quoted(word)} is no key or click. Write a key such as Space, or a place as 50%,90%."
                )
    return tuple(gestures)


class Inputs(NamedTuple):
    """How a game is worked. A gesture that is None is found by trying the page's own buttons."""

    start: Gestures | None = None  # passes the title screen
    spin: Gestures | None = None
    proceed: Gestures | None = None  # passes "press to continue"
    patience: float = 5  # how many seconds the game may stay on one event before it is pressed on
    most_seconds: float | None = None  # of one round. With none, the limit follows from the round.
