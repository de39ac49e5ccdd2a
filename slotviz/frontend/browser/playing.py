"""One round as a real game plays it: pressing on at its prompts, and telling when it is over or stuck.

A round is over when the game asks for the next spin. So once it seems to have come to rest, Spin is pressed.
"""

import zlib
from typing import NamedTuple

from slotviz.books.json_values import Json
from slotviz.frontend.browser.buttons import go_on_clicks, is_prompt, spin_clicks
from slotviz.frontend.browser.driver import SPIN_SECONDS, GameDriver
from slotviz.frontend.browser.gestures import Gestures, Inputs
from slotviz.frontend.browser.page import PageFroze, StepReport
from slotviz.frontend.browser.trace import TraceWriter
from slotviz.frontend.serve.sdk import Served
from slotviz.rounds.events import WinInfo

# All in seconds of the game's time.
_SETTLE = 1.0  # with no new text, after the last event
_SETTLE_UNMARKED = 2.0  # the same in a game that does not show which event it is on, and may only be pausing
_CALM = 0.5  # with no motion
_AFTER_PRESS = 1.0  # for a click to have some effect
_TIDY_EVERY = 5.0
# A round's time limit, in the same seconds. The slowest public games take about a third of it.
_LIMIT_OF_ANY_ROUND = 40
_LIMIT_AN_EVENT = 6  # and for each win, since a game may show them in turn
_LIMIT_OF_A_CELEBRATION = 90
_CELEBRATED = 10  # bets. No game celebrates a smaller win at length.
# In multiples of the patience.
_RESTLESS_WAIT = 2  # for motion to stop before pressing on all the same
_STUCK_IF_STILL = 4
_STUCK_IF_MOVING = 8
_STUCK_IF_UNMARKED = 32  # a game that does not show which event it is on may play many spins with no new text

_MOST_CLICKS = 4  # on different buttons, before going through them again
_REAL_WAIT = 0.3  # real seconds when every press has failed, since videos and workers keep real time


class Press(NamedTuple):
    gestures: Gestures
    spins: bool


class PageError(NamedTuple):
    frame: int
    text: str
    thrown: bool  # or else only logged


def time_limit(dealt: Served) -> float:
    """Returns the most seconds that a game may take over this round."""
    wins = sum(len(event.wins) for event in dealt.round.events if isinstance(event, WinInfo))
    celebration = _LIMIT_OF_A_CELEBRATION if dealt.round.payout >= _CELEBRATED else 0
    return _LIMIT_OF_ANY_ROUND + _LIMIT_AN_EVENT * (len(dealt.events) + wins) + celebration


class Playing:
    """One round as the game plays it.

    The game must be asking for a spin, unless it is resuming or replaying. Call `advance` until `over`.
    """

    def __init__(self, player: GameDriver, dealt: Served, fps: int, deal: bool = True) -> None:
        self.player = player
        self.events: list[Json] = dealt.events
        self.fps = fps
        self.writer = TraceWriter(fps)
        self.errors: dict[str, PageError] = {}  # the first of each text
        self.unread: set[str] = set()
        self.pressed: dict[int, Gestures] = {}  # by the frame that followed
        self.bought = False  # a press made the game ask for a purchase, so its page must be loaded again
        self.report = StepReport()
        self.over = False
        self.froze = False
        self.failure = ""  # why the round never ended
        self.spin_pressed_at: int | None = None  # the frame from which the page may be showing the next round
        controls = player.controls
        self._limit = controls.most_seconds or time_limit(dealt) * max(
            1, controls.patience / Inputs().patience
        )
        self._was_active = False
        self._advanced = 0.0  # when it last went on to another event, or ended the round
        self._progressed = 0.0
        self._moved = 0.0
        self._tidied = 0.0
        self._next_press = 0.0
        self._presses: list[Press] = []
        player.activity.start_afresh()
        if deal:
            # The first frame is of the page before the reply, since a game may show its result at once.
            self.watch(1)
            self.report = StepReport()
            player.calls.clear()
            player.server.wallet.dealer.sent = dealt
            player.page.deal(zlib.crc32(dealt.round.address.encode()))

    @property
    def frame(self) -> int:
        return self.writer.frames

    @property
    def seconds(self) -> float:
        return self.frame / self.fps

    @property
    def own_frames(self) -> int:
        """Returns how many of the frames so far surely belong to this round."""
        if self.spin_pressed_at is None or self.failure:
            return self.frame
        return self.spin_pressed_at

    @property
    def events_left(self) -> int:
        """Returns how many events the game has yet to play, or 0 if it does not show how far it has got."""
        if self.report.reached is None:
            return 0
        return max(0, len(self.events) - 1 - self.report.reached)

    @property
    def is_active(self) -> bool:
        """Tells whether the server is still waiting for /wallet/end-round."""
        return any(account.active_round for account in self.player.server.wallet.accounts.values())

    def note_motion(self) -> None:
        """Records that the picture has moved, on a page that cannot be read."""
        self._moved = self.seconds

    def watch(self, frames: int) -> None:
        """Lets the game play on, and presses nothing."""
        try:
            report = self.player.page.step(frames, self.fps, afresh=self.frame == 0)
        except PageFroze as error:
            self.froze = True
            self._fail(f"the page froze. {error}")
            return
        self.writer.add(report.changes, frames)
        self._note(report)

    def advance(self, frames: int) -> None:
        self.watch(frames)
        if self.froze:
            return
        if self.spin_pressed_at is not None:
            since_press = self.seconds - self.spin_pressed_at / self.fps
            if since_press > 2 * SPIN_SECONDS:  # the press did not start a spin
                self.spin_pressed_at = None
        if self.report.asks_for_spin:
            self.over = True
            self.bought = self.player.caught_buying(self.report)
            if self.is_active:
                self._fail("the game never called /wallet/end-round, and asked for another spin.")
        elif self.seconds >= self._limit:
            self._fail(f"it ran past its limit of {self._limit:g} s. If it needs longer, see --most-seconds.")
        elif self._is_stuck():
            self._fail(f"the game {self._where()}. If it waits for a press, see --continue.")
        elif self.seconds >= self._next_press and self._is_waiting():
            self._press_on()
        if self.seconds - self._tidied >= _TIDY_EVERY:
            self._tidied = self.seconds
            self.player.page.tidy()

    def _note(self, report: StepReport) -> None:
        player = self.player
        next_event = report.reached != self.report.reached
        if next_event:
            player.activity.forget_texts()
            self.spin_pressed_at = None
        stir = player.activity.note(report.changes)
        # No other request is progress, since a game may repeat any of them on a timer.
        if next_event or self.is_active != self._was_active:
            self._advanced = self.seconds
        if stir.new_text or self._advanced == self.seconds:
            self._progressed = self.seconds
            self._presses = []
        if stir.motion:
            self._moved = self.seconds
        self._was_active = self.is_active
        self.report = report
        self.unread |= report.unread
        for thrown, texts in ((True, player.page.errors), (False, player.page.complaints)):
            for text in texts:
                self.errors.setdefault(text, PageError(self.frame - 1, text, thrown))
        player.page.errors.clear()
        player.page.complaints.clear()

    def _seems_finished(self) -> bool:
        return not self.events_left and not self.is_active

    def _is_waiting(self) -> bool:
        patience = self.player.controls.patience
        since_progress = self.seconds - self._progressed
        since_motion = self.seconds - self._moved
        if self.seconds - self._advanced >= self._limit / 2:  # a ticker may bring new texts for ever
            return True
        if not self._seems_finished():
            return since_progress >= patience * (1 if since_motion >= _CALM else _RESTLESS_WAIT)
        if self.report.reached is not None:
            return since_progress >= (_SETTLE if since_motion >= _CALM else patience)
        at_rest = min(since_progress, since_motion) >= _SETTLE_UNMARKED
        return at_rest or since_progress >= patience * _RESTLESS_WAIT

    def _is_stuck(self) -> bool:
        patience = max(self.player.controls.patience, SPIN_SECONDS)
        since_progress = self.seconds - self._progressed
        since_anything = min(since_progress, self.seconds - self._moved)
        if self.report.reached is None and self.report.unread_canvas:  # only motion tells of progress here
            return since_anything >= patience * _STUCK_IF_MOVING
        longest_wait = _STUCK_IF_UNMARKED if self.report.reached is None else _STUCK_IF_MOVING
        return since_anything >= patience * _STUCK_IF_STILL or since_progress >= patience * longest_wait

    def _press_on(self) -> None:
        self._presses = self._presses or self._worth_pressing()
        press = self._presses.pop(0)
        if press.spins:
            self.spin_pressed_at = self.frame
        if not self._presses:
            self.player.page.pause(_REAL_WAIT)
        self.pressed[self.frame] = press.gestures
        self.player.perform(press.gestures)
        self._next_press = self.seconds + (SPIN_SECONDS if press.spins else _AFTER_PRESS)

    def _worth_pressing(self) -> list[Press]:
        player = self.player
        spins = [Press(gestures, spins=True) for gestures in player.ways_to_spin()]
        new_buttons = [button for button in player.buttons_and_prompts() if button not in player.idle_buttons]
        if player.controls.proceed is None:
            clicks = go_on_clicks(new_buttons, player.page.screen)[:_MOST_CLICKS]
            go_on = [Press((click,), spins=False) for click in clicks]
        else:
            go_on = [Press(player.controls.proceed, spins=False)]
        # A dialog may lie over the spin button, and the game may not expect a click there to dismiss it.
        has_prompt = bool(spins[0].gestures and spins[0].gestures[0].point) and any(
            is_prompt(button.words) and not spin_clicks([button], player.page.screen)
            for button in new_buttons
        )
        if self._seems_finished() and not has_prompt:
            return [spins[0], go_on[0], *spins[1:], *go_on[1:]]
        return [go_on[0], spins[0], *go_on[1:]]

    def _where(self) -> str:
        waited = self.seconds - self._progressed
        if self.events_left and self.report.reached is not None:
            event = self.events[self.report.reached]
            kind = event.get("type") if isinstance(event, dict) else ""
            return f"stayed on event {self.report.reached} ({kind}) for {waited:.0f} s"
        if self.is_active:
            return "never called /wallet/end-round"
        return f"took no further spin for {waited:.0f} s"

    def _fail(self, cause: str) -> None:
        self.over = True
        self.failure = f"The round never ends: {cause}"
