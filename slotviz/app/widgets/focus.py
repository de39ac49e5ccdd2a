"""Who has the keyboard: one dialog and one field at most. Nothing else opens or closes either."""

from pygame import Rect

from slotviz.app.widgets.field import TextField
from slotviz.app.widgets.ui import GROUND, RULE, Region, Scroll, Ui
from slotviz.render.canvas import SurfaceCanvas
from slotviz.render.shapes import BLACK


class Focus:
    def __init__(self) -> None:
        self._dialog: Dialog | None = None
        self._field: TextField | None = None

    @property
    def dialog(self) -> "Dialog | None":
        return self._dialog

    @property
    def field(self) -> TextField | None:
        return self._field

    def open(self, dialog: "Dialog") -> None:
        self._field = dialog.opening()
        self._dialog = dialog

    def toggle(self, dialog: "Dialog") -> None:
        if self._dialog is dialog:
            self.close()
        else:
            self.open(dialog)

    def close(self) -> None:
        self._dialog = self._field = None

    def type_in(self, field: TextField | None) -> None:
        self._field = field

    def drop_what_is_gone(self, regions: list[Region]) -> None:
        if self._dialog and not self._dialog.has_subject():
            self.close()
        if not any(region.field is self._field for region in regions):
            self._field = None


class Dialog:
    """A box that opens over the window."""

    def __init__(self, focus: Focus) -> None:
        self.focus = focus
        self.scroll = Scroll()

    def opening(self) -> TextField | None:
        """Returns the field to type in. It raises if it cannot open."""
        return None

    def has_subject(self) -> bool:
        return True

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def box(self, ui: Ui, width: int, height: int) -> Rect:
        """Dims the window, and keeps a place in its middle."""
        screen = ui.surface.get_rect()
        box = Rect(
            0, 0, min(ui.px(width), screen.width - ui.px(40)), min(ui.px(height), screen.height - ui.px(40))
        )
        box.size = max(1, box.width), max(1, box.height)
        box.center = screen.center
        SurfaceCanvas(ui.surface).fill(screen, BLACK, 0.57)
        ui.add(Region(screen, self.focus.close))
        ui.add(Region(box))
        return box

    def frame(self, ui: Ui, title: str, width: int, height: int) -> Rect:
        """Draws a plain box. Returns the room under its title."""
        box = self.box(ui, width, height)
        ui.box(box, GROUND, RULE)
        head = Rect(box.x + ui.px(20), box.y + ui.px(12), box.width - ui.px(40), ui.px(28))
        ui.label(title, head.inflate(-ui.px(70), 0).move(-ui.px(35), 0), size=19, bold=True)
        ui.button(
            Rect(head.right - ui.px(60), head.y, ui.px(60), head.height), "Close", self.focus.close, tip="Esc"
        )
        return Rect(head.x, head.bottom + ui.px(12), head.width, box.bottom - head.bottom - ui.px(26))
