"""One game in one page, played round after round."""

import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager, suppress
from fractions import Fraction
from typing import Self

from playwright.sync_api import Browser

from slotviz.frontend.browser.driver import GameDriver
from slotviz.frontend.browser.gestures import Inputs, Screen
from slotviz.frontend.browser.page import GamePage, PageFroze
from slotviz.frontend.browser.playing import PageError, Playing
from slotviz.frontend.browser.trace import Trace
from slotviz.frontend.check.take import Take
from slotviz.frontend.serve.dealer import Dealer
from slotviz.frontend.serve.front import Front
from slotviz.frontend.serve.sdk import Served
from slotviz.frontend.serve.server import Server
from slotviz.frontend.serve.session_settings import UNIT, SessionSettings
from slotviz.frontend.serve.wallet import NO_ACTIVE_ROUND, Account, Wallet
from slotviz.sources import Source

FPS = 20  # enough to see a highlight of a tenth of a second in two frames
FRAMES_A_STEP = 10  # between two looks at whether the game is waiting
_LOW_BALANCE = 5  # in bets. Below it the game is loaded again, with a new session.
# A game that leaks work gets slower with every round, and a fresh page is then much quicker.
_SLOWDOWN = 1.3  # times its best pace
_SLOW_PACE = 0.2  # real seconds for one of the game's. A quicker page is never loaded again
_TIMED_SECONDS = 60  # of the game's. Shorter rounds say too little about the pace.
_MOST_EVENTS_PLAYED_OUT = 40  # after a round's last picture. That is a bonus, which may last minutes.


class BetRefused(Exception):
    """The server refused the game's own bet, so no round can be played."""


class GameSession(AbstractContextManager["GameSession"]):
    """Plays rounds in one page.

    It loads the page once, and again only after a round that leaves the game stuck, broken or slow.
    """

    def __init__(
        self,
        browser: Browser,
        source: Source,
        front: Front,
        terms: SessionSettings,
        screen: Screen,
        controls: Inputs,
    ) -> None:
        self.browser = browser
        self.server = Server(Wallet(Dealer(source), terms), front, 0)
        self.player = GameDriver(GamePage(browser, screen), self.server, controls)
        self.loads = 0
        self.load_errors: list[PageError] = []
        self.slowed_down = False
        self.last_picture = b""  # of a round that never ended, since that may not happen twice
        self._best_pace = float("inf")
        self._is_ready = False

    @property
    def page(self) -> GamePage:
        return self.player.page

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.server.close()
        self.page.close()

    def begin(self, path: str = "/") -> None:
        """Loads the game with a new session, so that no round is left to resume."""
        self.server.session = secrets.token_hex(8)
        self.server.wallet.accounts.clear()
        self.player.begin(self.server.page(self.page.screen.device, path))
        self.loads += 1
        self.load_errors += [PageError(0, text, True) for text in self.page.errors]
        self.load_errors += [PageError(0, text, False) for text in self.page.complaints]
        self.page.errors.clear()
        self.page.complaints.clear()
        self._is_ready = True

    def account(self) -> Account:
        accounts = self.server.wallet.accounts
        return next(reversed(accounts.values()), Account(0))

    def start(self, dealt: Served) -> Playing:
        if not self._is_ready:
            self.begin()
        self._is_ready = False
        return Playing(self.player, dealt, FPS)

    def play(self, dealt: Served) -> tuple[Take, Trace]:
        if not self._is_ready:
            self.begin()
        account = self.account()
        balance_before = account.balance
        last_round = account.round
        started = time.monotonic()
        playing = self.start(dealt)
        while not playing.over:
            playing.advance(FRAMES_A_STEP)
            if account.round is last_round and self._refusals():
                raise BetRefused(self._refusals()[0])
        if account.round is last_round or account.round is None:
            raise BetRefused(
                "The game's request for a spin never reached the server. Check that it reads rgs_url."
            )
        bet = account.round["amount"]
        cost = dealt.source.costs[self.server.wallet.mode_named(account.round["mode"])]
        staked = Fraction(balance_before - round(bet * cost), UNIT)
        terms = self.server.wallet.terms
        take = Take(
            dealt.address,
            self.page.screen.size,
            terms.currency,
            terms.language,
            Fraction(bet, UNIT),
            Fraction(balance_before, UNIT),
            staked,
            staked + Fraction(account.round["payout"], UNIT),
            list(playing.errors.values()),
            self._refusals(),
            playing.failure,
            playing.report.read,
            sorted(playing.unread),
            playing.pressed,
        )
        self.last_picture = self.page.picture() if playing.failure and not playing.froze else b""
        if playing.froze:
            self._replace_page()
        self._is_ready = self._is_sound(playing) and account.balance >= _LOW_BALANCE * bet * cost
        if playing.seconds >= _TIMED_SECONDS:
            self._note_pace((time.monotonic() - started) / playing.seconds)
        return take, playing.writer.trace(playing.own_frames)

    def _is_sound(self, playing: Playing) -> bool:
        """Tells whether the page can play another round.

        An exception may leave the page broken, and the next round must not be blamed for that.
        """
        as_it_loads = {error.text for error in self.load_errors}
        has_thrown = any(error.thrown and text not in as_it_loads for text, error in playing.errors.items())
        return not (playing.failure or playing.bought or has_thrown)

    def _note_pace(self, pace: float) -> None:
        self._best_pace = min(self._best_pace, pace)
        if pace > max(_SLOW_PACE, _SLOWDOWN * self._best_pace):
            self.slowed_down = True
            self._is_ready = False

    def _replace_page(self) -> None:
        frozen = self.page
        self.player.page = GamePage(self.browser, frozen.screen)
        frozen.close()

    def _refusals(self) -> list[str]:
        """Returns the requests that the server refused.

        An event is refused in a bonus that pays nothing, which the server has ended. A game cannot help that.
        """
        refused = [call for call in self.player.calls if call.refusal]
        refused = [
            call for call in refused if not (call.route == "event" and NO_ACTIVE_ROUND in call.refusal)
        ]
        return list(
            dict.fromkeys(f"The server refused the game's {call.route}. {call.refusal}" for call in refused)
        )

    def pictures(self, dealt: Served, take: Take, moments: dict[int, set[str]]) -> dict[int, bytes]:
        """Returns a picture of each frame. `moments` has the texts that must be on show in each.

        A game may play a round a little otherwise the second time. A picture without those texts is left out.
        """
        pictures = {}
        with suppress(PageFroze):
            for frame in self.replay(dealt, take, moments):
                if moments[frame] <= {look.text for look, _ in self.player.activity.on_show.values()}:
                    pictures[frame] = self.page.picture()
        return pictures

    def replay(self, dealt: Served, take: Take, frames: Collection[int]) -> Iterator[int]:
        """Plays a round again with the same balance and presses, and stands still in each of these frames."""
        if not self._is_ready:
            self.begin()
        self.account().balance = round(take.balance_before * UNIT)
        playing = self.start(dealt)
        end = max(frames) + 1
        stops = {*(frame + 1 for frame in frames), *range(playing.frame + FRAMES_A_STEP, end, FRAMES_A_STEP)}
        for stop in sorted(stops):
            playing.watch(stop - playing.frame)
            if playing.froze:
                self._replace_page()
                return
            if stop - 1 in frames:
                yield stop - 1
            self.player.perform(take.pressed.get(stop, ()))
        is_slowed = self.slowed_down and playing.seconds >= _TIMED_SECONDS
        if is_slowed or playing.events_left > _MOST_EVENTS_PLAYED_OUT:
            return  # the page is loaded again when it is next needed
        while not playing.over:
            playing.advance(FRAMES_A_STEP)
        self._is_ready = self._is_sound(playing)
