"""A game's page, with all its iframes, on a clock that moves only when it is told to."""

import base64
import functools
import io
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image
from playwright.sync_api import Browser, ConsoleMessage, Frame, Request
from playwright.sync_api import Error as BrowserError
from playwright.sync_api import TimeoutError as BrowserTimeout

from slotviz.errors import SlotvizError
from slotviz.frontend.browser.gestures import Gesture, Screen
from slotviz.frontend.browser.trace import GONE, UNREAD_CANVAS, Box, NodeChange, NodeLook

_SCRIPTS = ("clock", "sound", "requests", "drawing", "items", "pixi", "canvas", "html", "art", "main")
_REAL_SECONDS = 120  # for a page to load, or to get through one step
_NODES_PER_DOCUMENT = 10**8  # keeps the node numbers of iframes apart
_ROW_LENGTH = 10  # numbers that scripts/main.js sends for each change
_MOST_DOCUMENTS = 20  # numbers are then used again, so that a node's fits in 32 bits
_MOST_LINES_KEPT = 2000  # of the page's log and of its addresses, which a timer could add to for ever


class PageFroze(SlotvizError):
    """The page is caught in a loop."""


class PageButton(NamedTuple):
    words: str  # its text, with the names of its pictures and classes
    box: Box


class ArtLayer(NamedTuple):
    """One of the game's pictures or animations, and where to draw it from the middle of a square."""

    names: tuple[str, ...]
    box: Box


class Piece(NamedTuple):
    """Something on a PixiJS stage."""

    names: tuple[str, ...]
    is_text: bool
    is_spine: bool
    box: Box


@dataclass
class StepReport:
    """What happened in one step."""

    changes: list[NodeChange] = field(default_factory=list)
    mode_asked_for: str | None = None  # by the game's request for a spin, which is being held
    waits_for_end: bool = False  # its request to end the round is being held
    reached: int | None = None  # the event that the game is playing, if it reads them one by one
    read: bool | None = None  # whether it has looked at its round's events. None if that cannot be told.
    unread: set[str] = field(default_factory=set)  # in words, what is on the page and cannot be read

    @property
    def asks_for_spin(self) -> bool:
        return self.mode_asked_for is not None

    @property
    def unread_canvas(self) -> bool:
        return UNREAD_CANVAS in self.unread


class _Placing(NamedTuple):
    """Where a document lies on the screen."""

    left: float
    top: float
    scale: float

    def box(self, left: float, top: float, right: float, bottom: float) -> Box:
        x = self.left + self.scale * (left + right) / 2
        y = self.top + self.scale * (top + bottom) / 2
        return Box(x, y, self.scale * (right - left), self.scale * (bottom - top))


@functools.cache
def _script() -> str:
    folder = Path(__file__).with_name("scripts")
    parts = [(folder / f"{name}.js").read_text(encoding="utf-8") for name in _SCRIPTS]
    return "(() => {\n" + "\n".join(parts) + "\n})();"


class GamePage:
    def __init__(self, browser: Browser, screen: Screen) -> None:
        self.screen = screen
        self.errors: list[str] = []  # exceptions that nothing caught
        self.complaints: list[str] = []  # what the page logged as errors, and files that it lacked
        self.logs: dict[str, None] = {}  # whatever else it logged, each line once
        self.addresses: dict[str, None] = {}  # all that it asked for, without their queries
        self.downloads = 0  # how many have begun or ended. A request that is repeated counts once.
        self._downloaded_addresses: set[str] = set()
        self._documents: dict[Frame, int] = {}
        width, height = screen.size
        self._context = browser.new_context(
            viewport={"width": width, "height": height},
            is_mobile=screen.device == "mobile",
            has_touch=screen.device == "mobile",
            ignore_https_errors=True,  # in this throwaway profile only
        )
        self._context.add_init_script(_script())
        self._context.on("request", self._requested)
        self._context.on("requestfinished", self._downloaded)
        self._context.on("requestfailed", self._downloaded)
        self._page = self._context.new_page()
        self._page.on(
            "pageerror", lambda error: self.errors.append(f"{error.name}: {error.message}".strip(": "))
        )
        self._page.on("console", self._logged)
        self._page.on("websocket", lambda socket: self.addresses.setdefault(socket.url))
        self._devtools = self._context.new_cdp_session(self._page)

    def open(self, url: str) -> None:
        self._downloaded_addresses.clear()
        try:
            self._page.goto(url, wait_until="domcontentloaded", timeout=_REAL_SECONDS * 1000)
        except BrowserError as error:
            cause = error.message.splitlines()[0].removeprefix("Page.goto: ").partition(" at ")[0]
            raise SlotvizError(
                f"{url}: does not open ({cause}). Check that the game is being served."
            ) from None

    def _logged(self, message: ConsoleMessage) -> None:
        place = message.location["url"].partition("?")[0]
        if message.type != "error":
            if len(self.logs) < _MOST_LINES_KEPT:
                self.logs.setdefault(message.text[:300])
        elif not place.endswith("favicon.ico"):
            self.complaints.append(message.text if message.args else f"{message.text}: {place}")

    def _requested(self, request: Request) -> None:
        address = request.url.partition("?")[0][:300]
        if len(self.addresses) < _MOST_LINES_KEPT:
            self.addresses.setdefault(address)
        self.downloads += address not in self._downloaded_addresses

    def _downloaded(self, request: Request) -> None:
        address = request.url.partition("?")[0][:300]
        self.downloads += address not in self._downloaded_addresses
        self._downloaded_addresses.add(address)

    def _ask(self, method: str, argument: object = None) -> Iterator[tuple[Frame, _Placing, Any]]:
        """Calls a method of scripts/main.js in each document."""
        call = f"async (value) => JSON.stringify([innerWidth, await window.slotviz?.{method}(value)])"
        for frame in self._page.frames:
            try:
                # Unlike evaluate, this has a time limit, which a page caught in a loop needs.
                handle = frame.wait_for_function(call, arg=argument, timeout=_REAL_SECONDS * 1000)
                width, answer = json.loads(handle.json_value())
                handle.dispose()
                placing = self._placing(frame, width)
            except BrowserTimeout:
                raise PageFroze(
                    f"The page gave no answer for {_REAL_SECONDS} s. It may be caught in a loop."
                ) from None
            except BrowserError:
                if frame.parent_frame is None:
                    raise
                continue  # an iframe that has just been removed
            if answer is not None:
                yield frame, placing, answer

    def _placing(self, frame: Frame, width: int) -> _Placing:
        if frame.parent_frame is None:
            return _Placing(0, 0, self.screen.size[0] / width)
        element = frame.frame_element()
        box = element.bounding_box()
        element.dispose()
        if not box or not width:
            return _Placing(0, 0, 0)
        return _Placing(box["x"], box["y"], box["width"] / width)

    def _tell(self, method: str, argument: object = None) -> None:
        list(self._ask(method, argument))

    def step(self, frames: int, fps: int, read: bool = True, afresh: bool = False) -> StepReport:
        """Moves the page's clock on by some frames, and reports what changed.

        With `afresh`, all that is on show is reported as new.
        """
        report = StepReport()
        # This stops CSS and Web Animations, which the script then steps. A new document has to be told anew.
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
        asked = {"frames": frames, "milliseconds": 1000 / fps, "read": read, "afresh": afresh}
        for frame, placing, answer in self._ask("step", asked):
            first_node = (
                self._documents.setdefault(frame, len(self._documents) % _MOST_DOCUMENTS)
                * _NODES_PER_DOCUMENT
            )
            if placing.scale:
                report.changes += _changes(answer, placing, first_node)
            if answer["modeAskedFor"] is not None:
                report.mode_asked_for = answer["modeAskedFor"]
            report.waits_for_end |= answer["waitsForEnd"]
            report.unread.update(answer["unread"])
            if answer["read"] is not None:
                report.reached = answer["reached"]
                report.read = answer["read"]
        return report

    def deal(self, seed: int) -> None:
        """Lets the game's request for a spin reach the server. `seed` starts the page's own random numbers."""
        self._tell("deal", seed)

    def hold_end_round(self) -> None:
        """Keeps the game's requests to end a round from the server, as a slow network would."""
        self._tell("holdEndRound")

    def tidy(self) -> None:
        self._tell("tidy")

    def buttons(self) -> list[PageButton]:
        screen = Box(self.screen.size[0] / 2, self.screen.size[1] / 2, *self.screen.size)
        found = [
            PageButton(button["words"], placing.box(*button["box"]))
            for _, placing, buttons in self._ask("buttons")
            for button in buttons
            if None not in button["box"]
        ]
        return [button for button in found if button.box.shared_area(screen) > button.box.area / 2]

    def pause(self, real_seconds: float) -> None:
        self._page.wait_for_timeout(real_seconds * 1000)

    def perform(self, gesture: Gesture) -> None:
        if gesture.point:
            self.tidy()  # so that PixiJS knows what lies under the pointer
            width, height = self._page.evaluate("[innerWidth, innerHeight]")
            x = gesture.point[0] * width
            y = gesture.point[1] * height
            if y < height:
                self._page.mouse.click(x, y)
                return
            # A player would scroll down to the button, and back to the board.
            scrolled = self._page.evaluate(
                "(top) => (scrollTo({top, behavior: 'instant'}), scrollY)", y - height / 2
            )
            self._page.mouse.click(x, y - scrolled)
            self._page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
            return
        self._tell("focusIfGame")
        try:
            self._page.keyboard.press(gesture.key)
        except BrowserError:
            raise SlotvizError(f"'{gesture.key}' is not a key. Write one such as Space or Enter.") from None
        self._page.evaluate("scrollTo(0, 0)")  # Space scrolls a page that has no use for it

    def set_drawing(self, on: bool) -> None:
        self._tell("draw", on)

    def screenshot(self, quality: int = 95) -> bytes:
        """Returns a JPEG of what was last drawn, of the page's own size."""
        options = {"format": "jpeg", "quality": quality, "optimizeForSpeed": True}
        jpeg = base64.b64decode(self._devtools.send("Page.captureScreenshot", options)["data"])
        image = Image.open(io.BytesIO(jpeg))
        if image.size == self.screen.size:
            return jpeg
        smaller = io.BytesIO()  # a HiDPI screen gives its own pixels
        image.resize(self.screen.size).save(smaller, "JPEG", quality=quality)
        return smaller.getvalue()

    def picture(self) -> bytes:
        """Draws this one moment, as a JPEG."""
        self.set_drawing(True)
        picture = self.screenshot(quality=85)
        self.set_drawing(False)
        return picture

    def keep_art(self) -> None:
        """Makes the page keep a sample of all that it shows from its next load on, for `draw_layers`."""
        self._context.add_init_script("window.slotvizKeepsArt = true")

    def draw_layers(self, layers: list[ArtLayer], side: int, fps: int, most_frames: int) -> list[bytes]:
        """Returns a PNG for each frame. There are none if this load of the page has not shown the layers."""
        placed = [{"names": layer.names, **layer.box._asdict()} for layer in layers]
        asked = {"layers": placed, "side": side, "fps": fps, "mostFrames": most_frames}
        return [base64.b64decode(png) for _, _, frames in self._ask("drawLayers", asked) for png in frames]

    def pieces(self) -> list[Piece]:
        """Returns what is on the first PixiJS stage that has anything, in the order of drawing."""
        for _, placing, pieces in self._ask("listPieces"):
            if pieces:
                return [
                    Piece(
                        tuple(piece["names"]), piece["isText"], piece["isSpine"], placing.box(*piece["box"])
                    )
                    for piece in pieces
                ]
        return []

    def draw_pieces(self, numbers: list[int], width: int) -> tuple[bytes, Box]:
        """Returns a PNG of the canvas with only these of the `pieces` on it, and the canvas's place."""
        _, placing, drawn = next(self._ask("drawPieces", {"numbers": numbers, "width": width}))
        return base64.b64decode(drawn["picture"]), placing.box(*drawn["box"])

    def close(self) -> None:
        self._context.close()


def _changes(answer: dict[str, Any], placing: _Placing, first_node: int) -> Iterator[NodeChange]:
    looks = [_look(fields) for fields in answer["looks"]]
    numbers = answer["rows"]
    for at in range(0, len(numbers), _ROW_LENGTH):
        frame, node, look, *sides, alpha, light, veil = numbers[at : at + _ROW_LENGTH]
        yield NodeChange(
            frame,
            first_node + node,
            None if look == GONE else looks[look],
            placing.box(*sides),
            alpha / 100,
            light / 100,
            veil / 100,
        )


def _look(fields: dict[str, Any]) -> NodeLook:
    return NodeLook(
        tuple(fields["names"]),
        tuple(fields["effects"]),
        fields.get("text", ""),
        fields.get("style", ""),
        fields.get("size") or 0,
        fields.get("missing", ""),
        fields.get("ownFont", False),
        fields.get("lettering", False),
        tuple(tuple(number or 0 for number in line) for line in fields.get("lines", ())),
    )
