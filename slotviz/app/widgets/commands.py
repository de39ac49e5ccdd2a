"""A command, as views see it. app/bindings.py says what each one does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

_KEYS = {
    "Space": (pygame.K_SPACE,),
    "Enter": (pygame.K_RETURN, pygame.K_KP_ENTER),
    "←": (pygame.K_LEFT,),
    "→": (pygame.K_RIGHT,),
    "↑": (pygame.K_UP,),
    "↓": (pygame.K_DOWN,),
    "Home": (pygame.K_HOME,),
    "End": (pygame.K_END,),
    "PgUp": (pygame.K_PAGEUP,),
    "PgDn": (pygame.K_PAGEDOWN,),
    "−": (pygame.K_MINUS, pygame.K_KP_MINUS),
    "+": (pygame.K_EQUALS, pygame.K_PLUS, pygame.K_KP_PLUS),
    "Tab": (pygame.K_TAB,),
    "F11": (pygame.K_F11,),
    "?": (pygame.K_QUESTION, pygame.K_F1),
}


class Command(NamedTuple):
    title: str
    shortcut: str
    keys: tuple[int, ...]
    run: Callable[[], object]
    on: Callable[[], bool] = lambda: False  # whether a switch is on

    @property
    def tip(self) -> str:
        return f"{self.title}  ({self.shortcut})"

    def answers(self, key: int, control: bool) -> bool:
        return key in self.keys and control == self.shortcut.startswith("Ctrl")


Commands = dict[str, Command]


def command(
    title: str, shortcut: str, run: Callable[[], object], on: Callable[[], bool] = lambda: False
) -> Command:
    return Command(title, shortcut, _KEYS.get(shortcut) or (ord(shortcut[-1].lower()),), run, on)


def switch(title: str, shortcut: str, holder: object, name: str) -> Command:
    """Returns a command that turns the attribute `name` of `holder` on and off."""
    on = partial(getattr, holder, name)
    return command(title, shortcut, lambda: setattr(holder, name, not on()), on)
