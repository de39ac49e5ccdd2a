"""Finding and starting the installed Chrome, Edge or Chromium."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import Error as BrowserError

from slotviz.errors import SlotvizError

_COMMANDS = ("google-chrome", "google-chrome-stable", "chrome", "msedge", "microsoft-edge", "chromium")
_WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
_WINDOWS_FILES = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_MAC_APPS = ("Google Chrome", "Microsoft Edge", "Chromium")
_FLAGS = ["--enable-unsafe-swiftshader", "--mute-audio", "--disable-quic", "--disable-smooth-scrolling"]
LOOPBACK = ("localhost", "127.0.0.1", "::1")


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
        "This needs a browser, and none was found. Install Google Chrome, Microsoft Edge or Chromium "
        "(on Debian: apt install chromium), or give its path with --browser."
    )


@contextmanager
def launched(program: str, only_hosts: tuple[str, ...] = ()) -> Iterator[Browser]:
    """Starts the browser. With `only_hosts`, the browser can find no other host, by name or by number."""
    flags = list(_FLAGS)
    if only_hosts:
        allowed = ", ".join(f"EXCLUDE {host}" for host in only_hosts)
        flags += [f"--host-resolver-rules=MAP * ~NOTFOUND, {allowed}", "--no-proxy-server"]
    try:
        with sync_playwright() as playwright:
            yield playwright.chromium.launch(executable_path=program, args=flags, handle_sigint=False)
    except BrowserError as error:
        cause = error.message.splitlines()[0]
        raise SlotvizError(
            f"{program}: {cause}. Check that it is a browser that can open the game."
        ) from None
