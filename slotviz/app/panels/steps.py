from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.app.panels.why import WhyPanel
from slotviz.app.ui import ACCENT, CHOSEN, DANGER, QUIET, RAISED, RULE, TEXT, Region, Scroll, Ui

if TYPE_CHECKING:
    from slotviz.app.window import App


class StepsPanel:
    """The round's steps, with the reasons for the current one under them."""

    def __init__(self, app: "App") -> None:
        self.playback, self.scroll, self.why = app.session.playback, Scroll(), WhyPanel(app)

    def draw(self, ui: Ui, rect: Rect) -> None:
        steps, current, pitch = self.playback.timeline.steps, self.playback.step, ui.px(25)
        box = Rect(rect.topleft, (rect.width, rect.height // 2 // pitch * pitch))
        self.scroll.content, offset = pitch * len(steps), self.scroll.offset
        if self.scroll.follow(current):
            row_top = current.index * pitch
            self.scroll.offset = min(max(offset, row_top + 2 * pitch - box.height), row_top - pitch)
        with ui.scrolled(box, self.scroll) as top:
            first = int(self.scroll.offset // pitch)
            for step in steps[first : first + box.height // pitch + 1]:
                row = Rect(box.x, top + step.index * pitch, box.width, pitch)
                hovered = ui.add(Region(row, partial(self.playback.seek_step, step.index), tag=step.index))
                if hovered or step is current:
                    ui.surface.fill(CHOSEN if step is current else RAISED, row)
                ui.label(str(step.index + 1), Rect(row.x, row.y, ui.px(34), pitch), QUIET, 13, align="right")
                room, words = Rect(row.x + ui.px(44), row.y, row.width - ui.px(58), pitch), step.words
                if words.amount:
                    room.width -= ui.label(
                        step.say.badge(words.amount), room, ACCENT, bold=True, align="right"
                    ) + ui.px(8)
                colour = DANGER if step.kind == "fault" else TEXT if step.index <= current.index else QUIET
                ui.label(words.title, room, colour, bold=step.kind == "reveal")
        ui.surface.fill(RULE, (rect.x, box.bottom, rect.width, 1))
        self.why.draw(ui, Rect(rect.x, box.bottom + 1, rect.width, rect.bottom - box.bottom - 1))
