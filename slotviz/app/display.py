"""Opening the window."""

import os
import sys

import pygame

from slotviz.errors import SlotvizError
from slotviz.files.folders import ASSETS

SMALLEST = 960, 600


def open_window(size: tuple[int, int] | None) -> pygame.Window:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "slotviz")
    chosen = os.environ.get("SDL_VIDEODRIVER")
    try:
        if sys.platform == "linux" and not (
            chosen or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        ):
            raise pygame.error("DISPLAY is not set")
        pygame.display.init()
        if not chosen and pygame.display.get_driver() in ("offscreen", "dummy"):
            raise pygame.error("none answers")
        desktop = pygame.display.get_desktop_sizes()[0]
        usual = max(SMALLEST[0], desktop[0] * 5 // 6), max(SMALLEST[1], desktop[1] * 5 // 6)
        window = pygame.Window("slotviz", size or usual, resizable=True, allow_high_dpi=True)
        window.minimum_size = SMALLEST
        window.set_icon(pygame.image.load_sized_svg(ASSETS / "themes" / "gems" / "ruby.svg", (64, 64)))
        window.get_surface()
    except pygame.error as error:
        raise SlotvizError(
            f"There is no display to open a window on ({error}). To see a round without one, use render: "
            "slotviz render gem-storm --step 1 -o round.png"
        ) from None
    pygame.key.set_repeat(350, 40)
    return window
