"""A game's page in the installed Chrome, Edge or Chromium, on a clock that moves only when it is told to."""

import base64
import io
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import pygame
from playwright.sync_api import Browser, ConsoleMessage, sync_playwright
from playwright.sync_api import Error as BrowserError

from slotviz.errors import SlotvizError
from slotviz.live.browser.gestures import Gesture, Screen

_COMMANDS = ("google-chrome", "google-chrome-stable", "chrome", "msedge", "microsoft-edge", "chromium")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_FILES = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_FLAGS = ["--enable-unsafe-swiftshader", "--mute-audio", "--disable-quic"]
_REAL_SECONDS = 120  # for a page to load, or to draw one frame


def find_browser(chosen: str | None) -> str:
    if chosen := chosen or os.environ.get("SLOTVIZ_BROWSER"):
        if found := shutil.which(chosen):
            return found
        raise SlotvizError(f"{chosen}: no such program. Give the path of Chrome, Edge or Chromium.")
    places = [
        *_COMMANDS,
        "chromium-browser",
        *(Path(os.environ[f], file) for file in _WINDOWS_FILES for f in _WINDOWS_FOLDERS if f in os.environ),
        *(f"/Applications/{name}.app/Contents/MacOS/{name}" for name in _MAC_APPS),
    ]
    if found := next(filter(None, (shutil.which(str(place)) for place in places)), None):
        return found
    raise SlotvizError(
        "Recording needs a browser, and none was found. Install Google Chrome, Microsoft Edge or Chromium "
        "(on Debian: apt install chromium), or give its path with --browser."
    )


@contextmanager
def launched(program: str) -> Iterator[Browser]:
    try:
        with sync_playwright() as playwright:
            yield playwright.chromium.launch(executable_path=program, args=_FLAGS, handle_sigint=False)
    except BrowserError as error:
        cause = error.message.splitlines()[0]
        raise SlotvizError(
            f"{program}: {cause}. Check that it is a browser that can open the game."
        ) from None


class GamePage:
    def __init__(self, browser: Browser, url: str, screen: Screen) -> None:
        self.screen = screen
        self.errors: list[str] = []  # exceptions that nothing caught
        self.complaints: list[str] = []  # what the page logged as errors, and files that it lacked
        self.reached: int | None = None  # the event of the round that the game read last
        self.downloads = 0  # how many have begun or ended
        width, height = screen.size
        self._context = browser.new_context(
            viewport={"width": width, "height": height},
            is_mobile=screen.device == "mobile",
            has_touch=screen.device == "mobile",
            ignore_https_errors=True,  # in this throwaway profile only
        )
        self._context.add_init_script(path=Path(__file__).with_name("scripts") / "clock.js")
        self._page = page = self._context.new_page()
        page.on("pageerror", lambda error: self.errors.append(f"{error.name}: {error.message}".strip(": ")))
        page.on("console", self._logged)
        page.on("request", self._count)
        page.on("requestfinished", self._count)
        self._devtools = self._context.new_cdp_session(page)
        try:
            page.goto(url, wait_until="domcontentloaded", timeout=_REAL_SECONDS * 1000)
        except BrowserError as error:
            cause = error.message.splitlines()[0].removeprefix("Page.goto: ").partition(" at ")[0]
            raise SlotvizError(
                f"{url}: does not open ({cause}). Check that the game is being served."
            ) from None

    def _logged(self, message: ConsoleMessage) -> None:
        place = message.location["url"].partition("?")[0]
        if message.type == "error" and not place.endswith("favicon.ico"):
            self.complaints.append(message.text if message.args else f"{message.text}: {place}")

    def _count(self, request: Any) -> None:
        self.downloads += 1

    def step(self, seconds: float) -> None:
        # Unlike evaluate, this has a time limit, which a page caught in a loop needs.
        handle = self._page.wait_for_function(
            "ms => slotvizStep(ms).then(reached => JSON.stringify(reached))",
            arg=seconds * 1000,
            timeout=_REAL_SECONDS * 1000,
        )
        self.reached = None if (text := handle.json_value()) == "null" else int(text)

    def pause(self, real_seconds: float) -> None:
        self._page.wait_for_timeout(real_seconds * 1000)

    def perform(self, gesture: Gesture) -> None:
        if not gesture.point:
            try:
                self._page.keyboard.press(gesture.key)
            except BrowserError:
                raise SlotvizError(
                    f"'{gesture.key}' is not a key. Write one such as Space or Enter."
                ) from None
            return
        x, y = (share * side for share, side in zip(gesture.point, self.screen.size, strict=True))
        self._page.mouse.click(x, y)

    def picture(self) -> pygame.Surface:
        options = {"format": "jpeg", "quality": 95, "optimizeForSpeed": True}
        data = base64.b64decode(self._devtools.send("Page.captureScreenshot", options)["data"])
        surface = pygame.Surface(self.screen.size, depth=32)
        surface.blit(pygame.image.load(io.BytesIO(data), "frame.jpg"))
        return surface

    def close(self) -> None:
        self._context.close()
