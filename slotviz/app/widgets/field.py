"""One line of editable text."""

from collections.abc import Callable
from contextlib import suppress

import pygame

_LONGEST = 4000
COMMAND_KEY = pygame.KMOD_CTRL | pygame.KMOD_META


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""


class TextField:
    def __init__(self, submit: Callable[[str], object], hint: str = "") -> None:
        self.submit = submit
        self.hint = hint
        self.reset("")

    def reset(self, text: str) -> None:
        """Selects it all, so that typing replaces it."""
        self.text = text
        self.caret = len(text)
        self.selected = True

    def insert(self, typed: str) -> None:
        if self.selected:
            self.text = ""
            self.caret = 0
            self.selected = False
        typed = typed.strip("\r\n").replace("\r", "").replace("\n", " / ")[: _LONGEST - len(self.text)]
        self.text = self.text[: self.caret] + typed + self.text[self.caret :]
        self.caret += len(typed)

    def press(self, key: int, mod: int) -> None:
        moves = {
            pygame.K_LEFT: self.caret - 1,
            pygame.K_RIGHT: self.caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: _LONGEST,
        }
        if key in moves:
            self.caret = min(max(moves[key], 0), len(self.text))
            self.selected = False
        elif key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            at = self.caret - 1 if key == pygame.K_BACKSPACE else self.caret
            if self.selected:
                self.insert("")
            elif at >= 0:
                self.text = self.text[:at] + self.text[at + 1 :]
                self.caret = at
        elif mod & COMMAND_KEY and key == pygame.K_a:
            self.selected = True
        elif mod & COMMAND_KEY and key == pygame.K_v:
            self.insert(clipboard())
        elif mod & COMMAND_KEY and key == pygame.K_c:
            pygame.scrap.put_text(self.text)
