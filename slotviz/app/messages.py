"""Errors, notices and an export's progress, stacked at the top of the stage."""

from typing import TYPE_CHECKING

from pygame import Rect

from slotviz.app.ui import ACCENT, DANGER, GROUND, SUNKEN, TEXT, Region

if TYPE_CHECKING:
    from slotviz.app.window import App


def draw_messages(app: "App") -> None:
    ui, stage = app.ui, app.stage.rect
    width = max(ui.px(100), min(ui.px(680), stage.width - ui.px(24)))
    x, y, margin = stage.centerx - width // 2, stage.y + ui.px(12), ui.px(14)
    waiting = "Waiting for the index to reach that round." * bool(app.session.awaited)
    for words, bad in ((app.reload_error, True), (app.message, app.message_is_bad), (waiting, False)):
        if words:
            box = Rect(x, y, width, ui.paragraph_height(words, width - 2 * margin) + ui.px(20))
            ui.box(box, SUNKEN, DANGER if bad else ACCENT)
            ui.paragraph(words, x + margin, y + ui.px(9), width - 2 * margin, DANGER if bad else TEXT)
            ui.add(Region(box, lambda: app.tell("")))
            y = box.bottom + ui.px(6)
    if app.files.exporting:
        job, path = app.files.exporting
        ui.box(Rect(x, y, width, ui.px(48)), GROUND, ACCENT)
        room = Rect(x + margin, y + ui.px(6), width - ui.px(110), ui.px(24))
        ui.label(f"Exporting {path.name}", room)
        ui.progress(Rect(room.x, room.bottom + ui.px(4), room.width, ui.px(4)), job.latest or 0)
        ui.button(Rect(x + width - ui.px(82), y + ui.px(10), ui.px(70), ui.px(28)), "Cancel", job.cancel)
