"""The round's steps as a tree of spins, with the reasons for the current one under them."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from pygame import Rect

from slotviz.app.panels.why import WhyPanel
from slotviz.app.state.playback import Playback
from slotviz.app.widgets.icons import icon
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, RULE, TEXT, Region, Scroll, Ui
from slotviz.render.shapes import put
from slotviz.theme.format import Colour
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline


def draw_step(ui: Ui, step: Step[Any], room: Rect, colour: Colour, size: int = 14) -> None:
    words = step.words
    room = room.copy()
    if words.amount:
        room.width -= ui.label(step.say.badge(words.amount), room, ACCENT, size, True, "right") + ui.px(6)
    ui.label(words.title, room, DANGER if step.kind == "fault" else colour, size)


def keep_in_view(scroll: Scroll, subject: Hashable, top: int, pitch: int, height: int) -> None:
    """Scrolls a row into view with one to spare, but only when the subject changes."""
    offset = scroll.offset
    if scroll.follow((subject, height)):
        scroll.offset = min(max(offset, top + 2 * pitch - height), top - pitch)


class StepsPanel:
    """The spin in play is open and the others are folded, unless the user has opened or folded them."""

    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.scroll = Scroll()
        self.why = WhyPanel(playback)
        self._turned: dict[tuple[Timeline, range], bool] = {}

    def is_open(self, spin: range) -> bool:
        return self._turned.get((self.playback.timeline, spin), self.playback.step.index in spin)

    def fold(self, spin: range) -> None:
        timeline = self.playback.timeline
        others = {key: state for key, state in self._turned.items() if key[0] is timeline}
        self._turned = others | {(timeline, spin): not self.is_open(spin)}

    def rows(self) -> list[range | int]:
        """Spins, and steps by their index."""
        steps = self.playback.timeline.steps
        listed = sum(step.start <= self.playback.known_until for step in steps)
        spins = [range(spin.start, min(spin.stop, listed)) for spin in self.playback.timeline.spins]
        spins = [spin for spin in spins if spin]
        if len(spins) <= 1:
            return list(spins[0])
        rows: list[range | int] = []
        for spin in spins:
            rows += [spin, *spin] if self.is_open(spin) else [spin]
        return rows

    def draw(self, ui: Ui, rect: Rect) -> None:
        rows = self.rows()
        current = self.playback.step
        pitch = ui.px(25)
        box = Rect(rect.topleft, (rect.width, rect.height // 2 // pitch * pitch))
        spin = next((row for row in rows if isinstance(row, range) and current.index in row), None)
        place = rows.index(current.index if current.index in rows or spin is None else spin)
        self.scroll.content = pitch * len(rows)
        keep_in_view(self.scroll, current, place * pitch, pitch, box.height)
        with ui.scrolled(box, self.scroll) as top:
            first = int(self.scroll.offset // pitch)
            for number, what in list(enumerate(rows))[first : first + box.height // pitch + 1]:
                row = Rect(box.x, top + number * pitch, box.width, pitch)
                if isinstance(what, range):
                    self._spin(ui, row, what, number == place)
                else:
                    self._step(ui, row, what, number == place)
        ui.surface.fill(RULE, (rect.x, box.bottom, rect.width, 1))
        self.why.draw(ui, Rect(rect.x, box.bottom + 1, rect.width, rect.bottom - box.bottom - 1))

    def _spin(self, ui: Ui, row: Rect, spin: range, chosen: bool) -> None:
        timeline = self.playback.timeline
        landing = timeline.landing_of(spin)
        known = [index for index in spin if self.playback.is_known(timeline.steps[index])]
        win = timeline.win_of(range(known[0], known[-1] + 1)) if known else 0
        ui.row(row, partial(self.playback.seek_step, landing.index), chosen, spin)
        handle = Rect(row.x, row.y, ui.px(30), row.height)
        ui.add(Region(handle.copy(), partial(self.fold, spin), tag=("fold", spin)))
        put(ui.surface, icon("down" if self.is_open(spin) else "right", ui.px(17), QUIET), handle.center)
        room = Rect(handle.right, row.y, row.width - ui.px(44), row.height)
        self._length(ui, room, sum(timeline.steps[index].duration for index in known))
        room.width -= ui.label(
            landing.say.badge(win) if win else "–", room, ACCENT if win else QUIET, bold=True, align="right"
        )
        ui.label(landing.words.title if spin.start or landing.after.free else "Paid spin", room, bold=True)

    def _length(self, ui: Ui, room: Rect, seconds: float) -> None:
        """Writes a length at the right of `room`, and takes its column off that."""
        ui.label(f"{seconds:.2f} s", room, QUIET, 12, align="right")
        room.width -= ui.px(46)

    def _step(self, ui: Ui, row: Rect, index: int, chosen: bool) -> None:
        ui.row(row, partial(self.playback.seek_step, index), chosen, index)
        ui.label(str(index), Rect(row.x, row.y, ui.px(44), row.height), QUIET, 13, align="right")
        room = Rect(row.x + ui.px(54), row.y, row.width - ui.px(68), row.height)
        if self.playback.is_known(self.playback.timeline.steps[index]):
            self._length(ui, room, self.playback.timeline.steps[index].duration)
        draw_step(
            ui,
            self.playback.timeline.steps[index],
            room,
            TEXT if index <= self.playback.step.index else QUIET,
        )
