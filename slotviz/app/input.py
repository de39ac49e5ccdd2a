"""From keys and the mouse to commands and widgets."""

from collections.abc import Callable
from string import ascii_lowercase
from typing import TYPE_CHECKING

import pygame

from slotviz.app.commands import command_for
from slotviz.app.field import COMMAND_KEY
from slotviz.render.shapes import Point

if TYPE_CHECKING:
    from slotviz.app.window import App


class Input:
    def __init__(self, app: "App") -> None:
        self.app, self.ui = app, app.ui
        self.dragging: Callable[[Point], object] | None = None
        self.typing = True  # false while the key that opened a field could still type itself into it

    def handle(self, event: pygame.event.Event) -> None:
        app, ui = self.app, self.ui
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:
                app.running = False
            case pygame.KEYDOWN:
                self.typing = ui.focus is not None
                self.press(_key_of(event, in_field=self.typing), getattr(event, "mod", 0))
            case pygame.TEXTINPUT if ui.focus:
                if self.typing:
                    ui.focus.insert(event.text)
                self.typing = True
            case pygame.MOUSEMOTION:
                self.point_at(event.pos)
                if self.dragging:
                    self.dragging(ui.mouse)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self.point_at(event.pos)
                self.click()
            case pygame.MOUSEBUTTONUP | pygame.WINDOWFOCUSLOST:
                self.dragging = None
            case pygame.WINDOWLEAVE:
                ui.mouse = -1, -1
            case pygame.MOUSEWHEEL:
                self.scroll(-event.y * ui.px(50))
            case pygame.DROPFILE:
                app.files.open(event.file)

    def point_at(self, position: Point) -> None:
        self.ui.mouse = position[0] * self.app.density, position[1] * self.app.density

    def click(self) -> None:
        self.app.draw_if_stale()  # what lies under the mouse must be what is there now
        ui, region = self.ui, self.ui.under(self.ui.mouse)
        ui.focus, self.typing = region.field if region else None, True
        self.dragging = region.drag if region else None
        if self.dragging:
            self.dragging(ui.mouse)
        elif region and region.click:
            region.click()

    def scroll(self, distance: int) -> None:
        under = (
            region.scroll
            for region in reversed(self.ui.regions)
            if region.scroll and region.rect.collidepoint(self.ui.mouse)
        )
        if scroll := self.app.dialog.scroll if self.app.dialog else next(under, None):
            scroll.offset += distance

    def press(self, key: int, mod: int) -> None:
        app, field, control = self.app, self.ui.focus, bool(mod & COMMAND_KEY)
        self.dragging = None
        if key == pygame.K_ESCAPE and (field or app.dialog):
            app.dialog = self.ui.focus = None
        elif field and key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            self.ui.focus = None
            field.submit(field.text)
        elif field:
            field.press(key, mod)
        elif app.dialog and key in _SCROLL_KEYS:
            self.scroll(self.ui.px(50) * _SCROLL_KEYS[key])
        elif (app.presenter.active and app.presenter.press(key)) or (
            app.editor.active and app.editor.press(key, control)
        ):
            return
        elif command := command_for(key, control):
            command.run(app)


_SCROLL_KEYS = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -8, pygame.K_PAGEDOWN: 8}
_BY_POSITION = {getattr(pygame, f"KSCAN_{letter.upper()}"): ord(letter) for letter in ascii_lowercase} | {
    getattr(pygame, f"KSCAN_{name}"): getattr(pygame, f"K_{name}")
    for name in ("LEFTBRACKET", "RIGHTBRACKET", "COMMA", "PERIOD", "SLASH", "MINUS", "EQUALS")
}


def _key_of(event: pygame.event.Event, in_field: bool) -> int:
    """Signs go by what was typed. A key that has no Latin meaning, as on a Russian layout, goes by its position."""
    sign, key = getattr(event, "unicode", ""), int(event.key)
    if sign and sign in "?/[]+,." and not in_field:
        return ord(sign)
    return key if 0 < key < 128 else int(_BY_POSITION.get(getattr(event, "scancode", 0), key))
