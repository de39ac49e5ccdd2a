"""Two rounds side by side: where they first differ, their steps, and the reasons of both."""

from functools import lru_cache, partial
from itertools import islice, zip_longest

from pygame import Rect

from slotviz.app.panels.steps import draw_step, keep_in_view
from slotviz.app.panels.what_if import WhatIf
from slotviz.app.panels.why import draw_reasons
from slotviz.app.state.session import Session
from slotviz.app.widgets.ui import ACCENT, DANGER, QUIET, RULE, TEXT, Scroll, Ui
from slotviz.timeline.beat import milliseconds
from slotviz.timeline.difference import differences, first_difference
from slotviz.timeline.pairing import differing_beats

_first_difference = lru_cache(maxsize=1)(first_difference)
_ABOUT = "Press K to keep this round on the right. Then go to any other round, game or books."


class ComparePanel:
    def __init__(self, session: Session, what_if: WhatIf) -> None:
        self.what_if = what_if
        self.session = session
        self.playback = session.playback
        self.scroll = Scroll()
        self.why_scroll = Scroll()

    def draw(self, ui: Ui, rect: Rect) -> None:
        x = rect.x + ui.px(12)
        y = rect.y + ui.px(8)
        width = rect.width - ui.px(24)
        if len(self.session.sides) <= 1:
            y = ui.paragraph(_ABOUT, x, y, width, QUIET) + ui.px(8)
            ui.chips({"Keep this round": self.session.keep_beside}, x, y, width)
            return
        y = self.what_if.draw(ui, x, y, width)
        found = _first_difference(*self.session.sides)
        if found:
            words = f"First difference, step {found.step}. {found.words}"
        else:
            left, right = self.session.sides
            words = "No difference in steps, boards, wins or counters."
            if milliseconds(left.duration) != milliseconds(right.duration):
                words += f" The left lasts {left.duration:.2f} s, and the right {right.duration:.2f} s."
        head = Rect(rect.x, y - ui.px(8), rect.width, ui.paragraph_height(words, width) + ui.px(16))
        ui.row(head, partial(self.playback.seek_step, found.step if found else 0), tag="difference")
        ui.paragraph(words, x, y, width, DANGER if found else TEXT)
        steps = Rect(head.bottomleft, (rect.width, max(1, (rect.bottom - head.bottom) * 2 // 5)))
        self._steps(ui, steps)
        self._reasons(ui, Rect(steps.bottomleft, (rect.width, max(1, rect.bottom - steps.bottom))))
        for line in (steps.top, steps.bottom):
            ui.surface.fill(RULE, (rect.x, line, rect.width, 1))

    def _steps(self, ui: Ui, box: Rect) -> None:
        pairs = list(enumerate(zip_longest(*(side.steps for side in self.session.sides))))
        current = self.playback.step
        pitch = ui.px(24)
        margin = ui.px(34)
        self.scroll.content = pitch * len(pairs)
        half = (box.width - margin - ui.px(6)) // 2
        keep_in_view(self.scroll, current, current.index * pitch, pitch, box.height)
        with ui.scrolled(box, self.scroll) as top:
            for index, pair in pairs[self.scroll.rows_in_view(pitch, box.height)]:
                row = Rect(box.x, top + index * pitch, box.width, pitch)
                differs = any(differences(*pair))
                moves_otherwise = not differs and any(differing_beats(*pair))
                ui.row(row, partial(self.playback.seek_step, index), index == current.index, index)
                ui.label(
                    str(index),
                    Rect(row.x, row.y, margin - ui.px(8), pitch),
                    DANGER if differs else ACCENT if moves_otherwise else QUIET,
                    13,
                    differs or moves_otherwise,
                    "right",
                )
                for side, step in enumerate(pair):
                    if step:
                        draw_step(
                            ui,
                            step,
                            Rect(row.x + margin + side * half, row.y, half - ui.px(8), pitch),
                            TEXT,
                            13,
                        )

    def _reasons(self, ui: Ui, box: Rect) -> None:
        index = self.playback.step.index
        x = box.x + ui.px(16)
        width = box.width - ui.px(30)
        left, right = (side.steps[index] if index < len(side.steps) else None for side in self.session.sides)
        self.why_scroll.follow((left, right))
        with ui.scrolled(box, self.why_scroll) as top:
            y = top + ui.px(6)
            for words in islice(differences(left, right), 3):
                y = ui.paragraph(words, x, y, width, DANGER, 13)
            if left and right and left.kind == right.kind:
                for words in differing_beats(left, right):
                    y = ui.paragraph(words, x, y, width, ACCENT, 13)
            for title, step in (("Left", left), ("Right", right)):
                y = ui.paragraph(
                    title if step else f"{title}: it has ended", x, y + ui.px(6), width, ACCENT, 13
                )
                if step:
                    y = draw_reasons(ui, step, box, y)
            self.why_scroll.content = y - top
