from typing import TYPE_CHECKING, Any

from pygame import Rect

from slotviz.amounts import times
from slotviz.app.ui import ACCENT, QUIET, RAISED, Region, Scroll, Ui
from slotviz.render.shapes import lighter
from slotviz.timeline.step import Step

if TYPE_CHECKING:
    from slotviz.app.window import App


def draw_reasons(ui: Ui, step: Step[Any], rect: Rect, y: int) -> int:
    """Returns the y below them."""
    x, width = rect.x + ui.px(16), rect.width - ui.px(30)
    for reason in step.words.reasons:
        body = "\n".join(reason.lines)
        box = Rect(rect.x, y, rect.width, ui.px(34) + ui.paragraph_height(body, width))
        if box.colliderect(rect):
            if reason.win is not None and ui.add(Region(box, tag=(step, reason.win))):
                ui.surface.fill(RAISED, box)
            if reason.colour:
                ui.surface.fill(
                    reason.colour, (rect.x + ui.px(6), y + ui.px(7), ui.px(3), box.height - ui.px(13))
                )
            head = Rect(x, y + ui.px(5), width, ui.px(22))
            if reason.amount is not None:
                head.width -= ui.label(
                    times(reason.amount), head, reason.colour or ACCENT, bold=True, align="right"
                ) + ui.px(8)
            ui.label(reason.heading, head, bold=True)
            ui.paragraph(body, x, head.bottom, width, lighter(QUIET, 0.35))
        y = box.bottom
    return y


class WhyPanel:
    def __init__(self, app: "App") -> None:
        self.playback, self.scroll = app.session.playback, Scroll()

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.scroll.follow(self.playback.step)
        with ui.scrolled(rect, self.scroll) as top:
            self.scroll.content = draw_reasons(ui, self.playback.step, rect, top + ui.px(4)) - top
