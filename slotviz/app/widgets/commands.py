"""A command, as views see it. app/bindings.py says what each one does."""

from collections.abc import Callable
from typing import NamedTuple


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
