"""Errors, notices and work in progress, stacked at the top of the stage."""

from functools import partial

from pygame import Rect

from slotviz.app.state.notices import Notices
from slotviz.app.state.session import Session
from slotviz.app.tools.exports import Exports
from slotviz.app.tools.presenter import Presenter
from slotviz.app.widgets.ui import ACCENT, DANGER, GROUND, SUNKEN, TEXT, Action, Region, Ui


class Messages:
    def __init__(self, session: Session, notices: Notices, exports: Exports, presenter: Presenter) -> None:
        self.session = session
        self.notices = notices
        self.exports = exports
        self.presenter = presenter

    def draw(self, ui: Ui, stage: Rect) -> None:
        notices = self.notices
        presenter = self.presenter
        width = max(ui.px(100), min(ui.px(680), stage.width - ui.px(24)))
        x = stage.centerx - width // 2
        y = stage.y + ui.px(12)
        margin = ui.px(14)
        waiting = "Waiting for the index to reach that round." if self.session.awaited else ""
        for words, bad in ((notices.standing, True), (notices.message, notices.is_bad), (waiting, False)):
            if words:
                box = Rect(x, y, width, ui.paragraph_height(words, width - 2 * margin) + ui.px(20))
                ui.box(box, SUNKEN, DANGER if bad else ACCENT)
                ui.paragraph(words, x + margin, y + ui.px(9), width - 2 * margin, DANGER if bad else TEXT)
                ui.add(Region(box, partial(notices.tell, "")))
                y = box.bottom + ui.px(6)
        if presenter.search and presenter.awaited is not None:
            y = _work(
                ui,
                Rect(x, y, width, ui.px(48)),
                f"Searching for {presenter.titles[presenter.awaited]}",
                presenter.search.cancel,
            )
        if self.exports.running:
            job, path = self.exports.running
            _work(ui, Rect(x, y, width, ui.px(48)), f"Exporting {path.name}", job.cancel, job.latest or 0)


def _work(ui: Ui, box: Rect, words: str, cancel: Action, share: float = 0) -> int:
    ui.box(box, GROUND, ACCENT)
    room = Rect(box.x + ui.px(14), box.y + ui.px(6), box.width - ui.px(110), ui.px(24))
    ui.label(words, room)
    ui.progress(Rect(room.x, room.bottom + ui.px(4), room.width, ui.px(4)), share)
    ui.button(Rect(box.right - ui.px(82), box.y + ui.px(10), ui.px(70), ui.px(28)), "Cancel", cancel)
    return box.bottom + ui.px(6)
