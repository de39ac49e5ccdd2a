"""Playing as a player does: buying a bonus, autoplay, turbo and Stop."""

from collections import deque
from collections.abc import Iterable

from slotviz.app.state.session import Session
from slotviz.errors import SlotvizError
from slotviz.render.stage.painter import OPENING_BALANCE, Controls
from slotviz.sources import Address

_PAUSE = 0.35  # seconds between two rounds of autoplay, in which a result can be taken in


class Player:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.autoplay = False
        self.is_confirming = False
        self._script: deque[Address] | None = None  # the rounds still to come, if they are set
        self._script_is_of = ""  # a source's fingerprint
        self._rested = 0.0

    @property
    def controls(self) -> Controls:
        for_sale = self.session.source.for_sale()
        is_confirming = self.is_confirming and bool(for_sale)
        controls = Controls(for_sale, is_confirming, self.autoplay, self.session.choice.viewing.turbo)
        antes = {mode.name: mode for mode in self.session.source.antes()}
        switched_on = antes.get(self.session.spin_mode)
        return controls._replace(
            ante=switched_on or next(iter(antes.values()), None), ante_is_on=bool(switched_on)
        )

    def ask_to_buy(self) -> None:
        if not self.session.source.for_sale():
            raise SlotvizError("This game has no bonus to buy.")
        self.is_confirming = not self.is_confirming
        self.autoplay = False

    def cancel(self) -> None:
        self.is_confirming = False

    def buy(self, mode: str) -> None:
        self.is_confirming = False
        self.session.deal_in(mode)

    def stop(self) -> None:
        self.autoplay = False
        self.session.playback.skip_to_result()

    def toggle_autoplay(self) -> None:
        self.autoplay = not self.autoplay
        self._script = None
        playback = self.session.playback
        if self.autoplay and not playback.ended:
            playback.play()

    def play_through(self, addresses: Iterable[Address]) -> None:
        """Plays these rounds by autoplay, from a fresh balance."""
        self._script = deque(addresses)
        self._script_is_of = self.session.source.fingerprint
        self.session.bank = OPENING_BALANCE
        self.session.go(self._script.popleft())
        self.autoplay = True

    def advance(self, seconds: float) -> bool:
        """Returns whether there is something else to show."""
        session = self.session
        self._rested = self._rested + seconds if session.playback.ended else 0
        if not self.autoplay or self._rested < _PAUSE or session.awaited:
            return False
        self._rested = 0
        self.autoplay = False  # and it stays off if the next round cannot be played
        if self._script is None:
            session.spin()
        elif self._script and self._script_is_of == session.source.fingerprint:
            following = self._script.popleft()
            session.deal(lambda _: following)
        else:
            return True
        self.autoplay = True
        return True
