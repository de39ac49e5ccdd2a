"""Telling a game that is getting on with its round from one that only sparkles while it waits."""

import re
from typing import NamedTuple

from slotviz.frontend.browser.gestures import Screen
from slotviz.frontend.browser.trace import Box, NodeChange, NodeLook

_LEAST_MOVE = 0.02  # of the screen's shorter side. Symbols that bob while they wait move less.
_TIME_OF_DAY = re.compile(r"\d:\d\d")


class Stir(NamedTuple):
    """What one step brought."""

    new_text: bool
    motion: bool


class Activity:
    def __init__(self, screen: Screen) -> None:
        # By node, as each was when it last counted as moving.
        self.on_show: dict[int, tuple[NodeLook, Box]] = {}
        self._least_move = _LEAST_MOVE * min(screen.size)
        self._restless: set[object] = set()  # what changes even while the game is idle
        self._texts_seen: set[str] = set()

    def start_afresh(self) -> None:
        self.on_show.clear()
        self.forget_texts()

    def forget_texts(self) -> None:
        self._texts_seen.clear()

    def note_idle(self, changes: list[NodeChange]) -> None:
        """Takes these changes as what the game does when nothing is happening."""
        self._restless = {_kind(look) for look in self._stirred(changes)}

    def note(self, changes: list[NodeChange]) -> Stir:
        stirred = [look for look in self._stirred(changes) if _kind(look) not in self._restless]
        stirred = [look for look in stirred if not _TIME_OF_DAY.search(look.text)]
        # A text that has been seen before is no news: games show their wins in turn until the next spin.
        texts = {look.text for look in stirred if look.text} - self._texts_seen
        self._texts_seen |= texts
        return Stir(bool(texts), bool(stirred))

    def _stirred(self, changes: list[NodeChange]) -> list[NodeLook]:
        """Returns the looks of the nodes that came, changed or moved far."""
        stirred = []
        for change in changes:
            before = self.on_show.get(change.node)
            if change.look is None:
                self.on_show.pop(change.node, None)
            elif (
                not before or before[0] != change.look or before[1].distance_to(change.box) > self._least_move
            ):
                self.on_show[change.node] = change.look, change.box
                stirred.append(change.look)
        return stirred


def _kind(look: NodeLook) -> object:
    if look.text:
        return look.style, look.size, re.sub(r"\d+", "#", look.text)
    return look.names[:1]
