"""From keys and the mouse to commands and widgets."""

from collections.abc import Callable
from string import ascii_lowercase

import pygame

from slotviz.app.tools.editor import Editor
from slotviz.app.tools.player import Player
from slotviz.app.tools.presenter import Presenter
from slotviz.app.widgets.commands import Commands
from slotviz.app.widgets.field import COMMAND_KEY
from slotviz.app.widgets.focus import Focus
from slotviz.app.widgets.ui import Region, Ui
from slotviz.render.shapes import Point


class Input:
    def __init__(
        self, ui: Ui, focus: Focus, commands: Commands, presenter: Presenter, editor: Editor, player: Player
    ) -> None:
        self.ui = ui
        self.focus = focus
        self.commands = commands
        self.presenter = presenter
        self.editor = editor
        self.player = player
        self.dragging: Callable[[Point], object] | None = None
        self._let_go: Callable[[], object] | None = None
        self.typing = True  # false while the key that opened a field could still type itself into it

    def handle(self, event: pygame.event.Event, density: float) -> None:
        ui = self.ui
        field = self.focus.field
        if hasattr(event, "pos"):
            ui.mouse = event.pos[0] * density, event.pos[1] * density
        if event.type == pygame.MOUSEMOTION:
            self.presenter.notice_the_mouse()
        match event.type:
            case pygame.KEYDOWN:
                self.typing = field is not None
                self.press(_key_of(event, in_field=self.typing), getattr(event, "mod", 0))
            case pygame.TEXTINPUT if field:
                if self.typing:
                    field.insert(event.text)
                self.typing = True
            case pygame.MOUSEMOTION if self.dragging:
                self.dragging(ui.mouse)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.click()
            case pygame.MOUSEBUTTONUP | pygame.WINDOWFOCUSLOST:
                self.end_drag()
            case pygame.WINDOWLEAVE:
                ui.mouse = -1, -1
            case pygame.MOUSEWHEEL:
                self.scroll(-event.y * ui.px(50))

    def click(self) -> None:
        region = self.ui.under(self.ui.mouse) or Region(pygame.Rect())
        if region.field and region.value is not None:
            region.field.reset(region.value)
        self.focus.type_in(region.field)
        self.typing = True
        self.end_drag()
        if region.drag:
            region.drag(self.ui.mouse)
            self.dragging = region.drag
            self._let_go = region.let_go
        elif region.click:
            region.click()

    def end_drag(self) -> None:
        let_go = self._let_go
        self.dragging = self._let_go = None
        if let_go:
            let_go()

    def scroll(self, distance: int) -> None:
        ui = self.ui
        dialog = self.focus.dialog
        under = (
            region.scroll
            for region in reversed(ui.regions)
            if region.scroll and region.rect.collidepoint(ui.mouse)
        )
        if scroll := dialog.scroll if dialog else next(under, None):
            scroll.offset += distance

    def press(self, key: int, mod: int) -> None:
        focus = self.focus
        field = self.focus.field
        control = bool(mod & COMMAND_KEY)
        self.end_drag()
        if key == pygame.K_ESCAPE and (field or focus.dialog):
            focus.close()
        elif key == pygame.K_ESCAPE and self.player.is_confirming:
            self.player.cancel()
        elif field and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            focus.type_in(None)
            field.submit(field.text)
        elif field:
            field.press(key, mod)
        elif focus.dialog and key in _SCROLL_KEYS:
            self.scroll(self.ui.px(50) * _SCROLL_KEYS[key])
        elif self._is_taken_by_a_tool(key, control):
            return
        elif command := next(
            (command for command in self.commands.values() if command.answers(key, control)), None
        ):
            command.run()

    def _is_taken_by_a_tool(self, key: int, control: bool) -> bool:
        if self.presenter.active and self.presenter.press(key):
            return True
        return self.editor.active and self.editor.press(key, control)


_SCROLL_KEYS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -8, pygame.K_PAGEDOWN: 8}
_BY_POSITION = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in ascii_lowercase} | {
    getattr(pygame, f"KSCAN_{name}"): getattr(pygame, f"K_{name}")
    for name in ("LEFTBRACKET", "RIGHTBRACKET", "COMMA", "PERIOD", "SLASH", "MINUS", "EQUALS")
}


def _key_of(event: pygame.event.Event, in_field: bool) -> int:
    """Signs go by what was typed. A key that has no Latin meaning, as on a Russian layout, goes by its position."""
    sign = getattr(event, "unicode", "")
    key = int(event.key)
    if sign and sign in "?/[]+,." and not in_field:
        return ord(sign)
    return key if 0 < key < 128 else int(_BY_POSITION.get(getattr(event, "scancode", 0), key))
