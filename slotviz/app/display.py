"""Opening the window."""

import os
import sys

import pygame

from slotviz.errors import SlotvizError
from slotviz.files.folders import ASSETS
from slotviz.render.assets.images import fitted
from slotviz.render.shapes import Size
from slotviz.theme.media import picture_in

SMALLEST = 960, 600  # that shows every tool
_NARROWEST = 340  # an upright window may be as narrow as a phone


def window_sizes(desktop: Size, scale: float) -> tuple[Size, Size]:
    """The smallest and the usual, in points. Both leave room for a title bar and a task bar."""
    width, height = (side / scale for side in desktop)
    smallest = min(SMALLEST[0], int(width * 0.96)), min(SMALLEST[1], int(height * 0.86))
    return smallest, (max(smallest[0], int(width * 5 / 6)), max(smallest[1], int(height * 5 / 6)))


def open_window(size: Size | None) -> pygame.Window:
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
        window = pygame.Window("slotviz", size or SMALLEST, resizable=True, allow_high_dpi=True, hidden=True)
        # On Windows alone, SDL gives the desktop in pixels though it takes windows in points.
        scale = window.get_surface().width / window.size[0] if os.name == "nt" else 1
        smallest, usual = window_sizes(pygame.display.get_desktop_sizes()[0], scale)
        window.minimum_size = min(smallest[0], _NARROWEST), smallest[1]
        window.size = size or usual
        window.position = pygame.WINDOWPOS_CENTERED
        window.set_icon(fitted(picture_in(ASSETS / "themes" / "gems" / "ruby.webp"), (64, 64)))
        window.show()
        window.get_surface()
    except pygame.error as error:
        raise SlotvizError(
            f"There is no display to open a window on ({error}). To see a round without one, use render: "
            "slotviz render gem-storm --step 1 -o round.png"
        ) from None
    pygame.key.set_repeat(350, 40)
    return window
