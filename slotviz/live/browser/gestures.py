"""The screen that a game is filmed on, and the clicks and keys that work it."""

import re
from typing import NamedTuple

from slotviz.errors import quoted
from slotviz.files.values import Invalid


class Screen(NamedTuple):
    name: str
    size: tuple[int, int]
    device: str = "desktop"


SCREENS = {
    "desktop": Screen("desktop", (1280, 720)),
    "phone": Screen("phone", (390, 844), "mobile"),
    "popout": Screen("popout", (800, 450)),
}


class Gesture(NamedTuple):
    key: str = ""
    point: tuple[float, float] | None = None  # shares of the width and the height


def parse_gestures(text: str) -> tuple[Gesture, ...]:
    """`Space`, `50%,90%` for a click, several with spaces between, or `none`."""
    gestures = []
    for word in re.sub(r",\s+", ",", text).split() if text.lower() != "none" else ():
        if place := re.fullmatch(r"(\d\d?(?:\.\d+)?)%,(\d\d?(?:\.\d+)?)%", word):
            gestures.append(Gesture(point=(float(place[1]) / 100, float(place[2]) / 100)))
        elif re.fullmatch(r"[A-Za-z0-9+]+", word):
            gestures.append(Gesture(word[0].upper() + word[1:] if word[1:] else word))
        else:
            raise Invalid(
                f"{quoted(word)} is no key or click. Write a key such as Space, or a place as 50%,90%."
            )
    return tuple(gestures)


class Controls(NamedTuple):
    """The defaults suit the web-sdk."""

    start: tuple[Gesture, ...] = parse_gestures("50%,50%")  # passes the title screen
    spin: tuple[Gesture, ...] = parse_gestures("Space")
    proceed: tuple[Gesture, ...] = parse_gestures("50%,50%")  # passes "press to continue"
    patience: float = 5  # how many seconds the game may stay on one event before it is pressed on
