"""One playing of a round in the real game."""

from dataclasses import dataclass

from slotviz.amounts import Number
from slotviz.live.browser.playing import PageError
from slotviz.live.browser.trace import Trace
from slotviz.live.serve.sdk import Served


@dataclass
class Take:
    """Amounts are in the session's currency, as the server has them."""

    dealt: Served
    trace: Trace
    bet: Number
    balance_before: Number
    balance_staked: Number  # once the bet is taken
    errors: list[PageError]
    refusals: list[str]  # of the game's requests
    failure: str  # why the round never ended
    read_its_events: bool | None
    unread_canvas: bool
    last_picture: bytes = b""  # drawn on the spot if the round failed, since that may not happen twice

    @property
    def balance_after(self) -> Number:
        return self.balance_staked + self.bet * self.dealt.round.payout
