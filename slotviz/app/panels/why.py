"""The Why tab: the reasons for the step on show, such as each win's arithmetic."""

from typing import Any

from pygame import Rect

from slotviz.app.state.playback import Playback
from slotviz.app.widgets.ui import ACCENT, QUIET, RAISED, Region, Scroll, Ui
from slotviz.render.shapes import lighter
from slotviz.timeline.step import Reason, Step


def _height(ui: Ui, reason: Reason, rect: Rect) -> int:
    return ui.px(34) + ui.paragraph_height("\n".join(reason.lines), rect.width - ui.px(30))


def draw_reasons(ui: Ui, step: Step[Any], rect: Rect, y: int, alone: int | None = None) -> int:
    """Returns the y below them. `alone` is the win whose turn it is on the stage."""
    x = rect.x + ui.px(16)
    width = rect.width - ui.px(30)
    for reason in step.words.reasons:
        body = "\n".join(reason.lines)
        box = Rect(rect.x, y, rect.width, _height(ui, reason, rect))
        if box.colliderect(rect):
            if reason.win is not None and (
                ui.add(Region(box, tag=(step, reason.win))) or reason.win == alone
            ):
                ui.surface.fill(RAISED, box)
            if reason.colour:
                ui.surface.fill(
                    reason.colour, (rect.x + ui.px(6), y + ui.px(7), ui.px(3), box.height - ui.px(13))
                )
            head = Rect(x, y + ui.px(5), width, ui.px(22))
            if reason.amount is not None:
                head.width -= ui.label(
                    step.say.badge(reason.amount), head, reason.colour or ACCENT, bold=True, align="right"
                ) + ui.px(8)
            ui.label(reason.heading, head, bold=True)
            ui.paragraph(body, x, head.bottom, width, lighter(QUIET, 0.35))
        y = box.bottom
    return y


class WhyPanel:
    def __init__(self, playback: Playback) -> None:
        self.playback = playback
        self.scroll = Scroll()

    def draw(self, ui: Ui, rect: Rect) -> None:
        step = self.playback.step
        alone = self.playback.alone
        if not self.playback.is_known(step):
            ui.paragraph(step.teaser(), rect.x + ui.px(16), rect.y + ui.px(10), rect.width - ui.px(30), QUIET)
            return
        if self.scroll.follow((step, alone)):
            self.scroll.offset = sum(_height(ui, reason, rect) for reason in step.words.reasons[: alone or 0])
        with ui.scrolled(rect, self.scroll) as top:
            self.scroll.content = draw_reasons(ui, step, rect, top + ui.px(4), alone) - top
