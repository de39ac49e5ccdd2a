"""Working a game as a player would: loading it, passing its title, and getting it to ask for a spin."""

import time
from collections.abc import Callable, Iterator

from slotviz.errors import SlotvizError
from slotviz.frontend.browser.activity import Activity
from slotviz.frontend.browser.buttons import MIDDLE, SPACE, click_on, go_on_clicks, is_prompt, spin_clicks
from slotviz.frontend.browser.gestures import Gesture, Gestures, Inputs
from slotviz.frontend.browser.page import GamePage, PageButton, StepReport
from slotviz.frontend.serve.server import Server, WalletCall
from slotviz.frontend.serve.wallet import Refusal
from slotviz.sources import Address

_IDLE_FPS = 10  # PixiJS takes a frame of 0.1 s at its full length, and none longer
_LOAD_SECONDS = 90  # real ones. All the other seconds here are the game's.
_QUIET_STEPS = 10  # of 0.1 s with no download, after which the game has loaded
_TITLE_SECONDS = 2  # for a title to give way to the game
_IDLE_SECONDS = 5  # of watching what moves by itself, which is long enough for a ticker to tick
SPIN_SECONDS = 1.5  # from a press to its request
_LONGEST_SPIN_SECONDS = 6  # the same, while something moves
_FRUITLESS_ATTEMPTS = 6  # in a row that bring nothing new, before giving up
_MOST_ATTEMPTS = 30  # for a title that brings something new at every press, as a carousel does
_REAL_PAUSE = 0.3  # seconds more in each attempt, for a slow machine to decode the game's art
_MOST_PURCHASES = 5  # that are caught on the way to a first spin, each of which costs a load of the page


class GameDriver:
    def __init__(self, page: GamePage, server: Server, controls: Inputs) -> None:
        self.page = page
        self.server = server
        self.controls = controls
        self.activity = Activity(page.screen)
        self.calls: list[WalletCall] = []  # that the server has had since the list was last emptied
        self.start_gestures: list[Gesture] = []  # what was pressed to pass the title
        self.spin_gestures = controls.spin  # what made the game spin
        self.idle_buttons: list[PageButton] = []
        self.spun_unasked = False
        self.buying_clicks: set[Gesture] = set()  # those that led to a purchase, which are never made again
        self._guesses: list[
            Gesture
        ] = []  # the clicks on buttons of unknown meaning, since the page was loaded
        self._last_gesture: Gesture | None = None
        self.before_spin: Callable[[], None] = lambda: None  # called just before each try at a first spin
        server.on_call = self.calls.append

    def load(self, url: str, first_call: str = "authenticate") -> bool:
        """Loads the game until it has made its first call and its downloads have stopped.

        Tells whether it made that call.
        """
        self.calls.clear()
        self._guesses = []
        self._last_gesture = None
        self.activity.start_afresh()
        self.page.open(url)
        deadline = time.monotonic() + _LOAD_SECONDS
        quiet_steps = 0
        while time.monotonic() < deadline:
            downloads = self.page.downloads
            report = self.page.step(1, _IDLE_FPS, read=False)
            self.page.pause(0.05)
            quiet_steps = quiet_steps + 1 if self.page.downloads == downloads else 0
            has_called = report.asks_for_spin or any(call.route == first_call for call in self.calls)
            if quiet_steps >= _QUIET_STEPS and has_called:
                return True
            if quiet_steps >= _QUIET_STEPS and (self.page.errors or self.calls):
                return False
            if quiet_steps >= 5 * _QUIET_STEPS:  # it may be waiting for a press before it calls
                return False
        return any(call.route == first_call for call in self.calls)

    def begin(self, url: str) -> None:
        """Loads the game, and leaves it asking for its first plain spin."""
        for _ in range(_MOST_PURCHASES):
            self._reach_a_request(url)
            if not self.caught_buying(self.page.step(0, _IDLE_FPS)):
                return
            self.spin_gestures = self.controls.spin
        raise self.refusal("asked only for modes other than its base game. Say what spins it with --spin.")

    def caught_buying(self, report: StepReport) -> bool:
        """Returns whether a click that slotviz chose has made the game ask for a purchase, and bans that click.

        The request has not reached the server. Loading the page again drops it.
        """
        if not report.mode_asked_for or self._is_base_mode(report.mode_asked_for):
            return False
        controls = self.controls
        stated = {*(controls.start or ()), *(controls.spin or ()), *(controls.proceed or ())}
        last = self._last_gesture
        # The last click may only have confirmed what an earlier one opened.
        blamed = {*self._guesses[-2:], *([last] if last and last.point else [])} - stated - {MIDDLE}
        self.buying_clicks |= blamed
        return bool(blamed)

    def _is_base_mode(self, name: str) -> bool:
        wallet = self.server.wallet
        try:
            return wallet.mode_named(name) == wallet.dealer.source.mode_of(Address())
        except Refusal:
            return False

    def _reach_a_request(self, url: str) -> None:
        self.load(url)
        self.start_gestures = []
        if self.wait(_TITLE_SECONDS).asks_for_spin:
            self.spun_unasked = True
            return
        for _ in self.title_presses():
            if self._try_to_spin():
                return
        if not any(call.route == "authenticate" for call in self.calls):
            raise self.refusal("never called /wallet/authenticate. Check that it reads rgs_url.")
        raise self.refusal("never asked for a spin. Say what starts it with --start and --spin.")

    def title_presses(self) -> Iterator[None]:
        """Yields at once, and then after each thing that it tries on the title screen."""
        yield
        tried: set[tuple[Gesture, str]] = set()
        fruitless = 0
        for _ in range(_MOST_ATTEMPTS):
            downloads = self.page.downloads
            gestures = self.controls.start
            if gestures is None:
                gestures = self._untried_click(tried)
            self.perform(gestures)
            self.start_gestures += gestures
            self.page.pause(_REAL_PAUSE * fruitless)
            report = self.page.step(_TITLE_SECONDS * _IDLE_FPS, _IDLE_FPS)
            brought_text = self.activity.note(report.changes).new_text
            yield
            fruitless = 0 if brought_text or self.page.downloads != downloads else fruitless + 1
            if fruitless == _FRUITLESS_ATTEMPTS:
                return

    def _untried_click(self, tried: set[tuple[Gesture, str]]) -> Gestures:
        """Returns the next click to try on a title screen.

        A click is worth trying again once the page has other buttons.
        """
        buttons = self.buttons_and_prompts()
        scene = " ".join(button.words for button in buttons)
        clicks = go_on_clicks(buttons, self.page.screen)
        click = next((click for click in clicks if (click, scene) not in tried), clicks[0])
        tried.add((click, scene))
        prompts = [button for button in buttons if is_prompt(button.words)]
        if click not in go_on_clicks(prompts, self.page.screen):
            self._guesses.append(click)
        return (click,)

    def buttons_and_prompts(self) -> list[PageButton]:
        """Returns the page's buttons, and the texts that ask for a press.

        A game on a 2D canvas has no buttons to list, but its texts say where to press.
        """
        texts = [PageButton(look.text, box) for look, box in self.activity.on_show.values() if look.text]
        screen = self.page.screen
        prompts = [text for text in texts if is_prompt(text.words) or spin_clicks([text], screen)]
        return [
            button
            for button in self.page.buttons() + prompts
            if click_on(button.box, screen) not in self.buying_clicks
        ]

    def ways_to_spin(self) -> list[Gestures]:
        if self.controls.spin is not None:
            return [self.controls.spin]
        clicks = spin_clicks(self.buttons_and_prompts(), self.page.screen)
        ways = [self.spin_gestures or (SPACE,), (SPACE,), *((click,) for click in clicks[:2])]
        return list(dict.fromkeys(ways))

    def _try_to_spin(self) -> bool:
        report = self.page.step(_IDLE_SECONDS * _IDLE_FPS, _IDLE_FPS)
        if report.asks_for_spin:  # what was pressed as a title's button was the spin button
            self.spin_gestures = self.spin_gestures or tuple(self.start_gestures[-1:])
            return True
        self.activity.note_idle(report.changes)
        self.idle_buttons = self.buttons_and_prompts()
        for gestures in self.ways_to_spin():
            self.before_spin()
            self.perform(gestures)
            if self._asks_soon():
                self.spin_gestures = gestures
                return True
        return False

    def _asks_soon(self) -> bool:
        """Tells whether the last press leads to a request for a spin.

        A game may spin its reels for a while before it asks for their outcome.
        """
        for frame in range(_LONGEST_SPIN_SECONDS * _IDLE_FPS):
            report = self.page.step(1, _IDLE_FPS)
            is_stirring = self.activity.note(report.changes).motion
            if report.asks_for_spin or (frame >= SPIN_SECONDS * _IDLE_FPS and not is_stirring):
                return report.asks_for_spin
        return False

    def wait(self, seconds: float) -> StepReport:
        report = self.page.step(round(seconds * _IDLE_FPS), _IDLE_FPS)
        self.activity.note(report.changes)
        return report

    def perform(self, gestures: Gestures) -> None:
        for gesture in gestures:
            self.page.perform(gesture)
            self._last_gesture = gesture

    def refusal(self, cause: str) -> SlotvizError:
        problems = list(dict.fromkeys([*self.page.errors, *self.page.complaints]))
        said = [f"The page said: {problem[:300]}" for problem in problems[:5]]
        return SlotvizError("\n".join([f"The game {cause}", *said]))
