"""Which of a round's flaws may be the work of an event whose meaning is not confirmed.

The checks take an unknown event to do nothing, and an inferred one to do as it was read. So a flaw within the reach
of such an event is no proof of a fault.
"""

from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import BOARD_CHECKS, FEATURE_CHECKS, TOTAL_CHECKS
from slotviz.rounds.round import Flaw, Round

_MAY_LEAD_A_BOARD = (ev.General, ev.UpdateFreeSpin, ev.UpdateGlobalMult, ev.UpdateGrid)


class Doubts:
    """Of one round."""

    def __init__(self, played: Round) -> None:
        self.events = played.events
        self.history = played.history
        self.unconfirmed = played.unconfirmed

    def suspects(self, flaw: Flaw) -> list[int]:
        """The places of the unconfirmed events that may explain it."""
        if flaw.rule in BOARD_CHECKS:
            places = [place for place in self.unconfirmed if self._may_have_changed_board(place, flaw)]
        elif flaw.rule in TOTAL_CHECKS:
            reach = range(self._last_total_before(flaw.event), self._end_of_spin(flaw.event))
            places = [place for place in self.unconfirmed if place in reach]
        elif flaw.rule in FEATURE_CHECKS:
            # Any event may grant a multiplier, a feature or more spins, for good.
            end = self._end_of_spin(flaw.event)
            places = [place for place in self.unconfirmed if place < end]
        else:
            places = []
        if flaw.event in self.unconfirmed and not isinstance(self.events[flaw.event], ev.Unknown):
            places.append(flaw.event)
        return sorted(set(places))

    def _may_have_changed_board(self, place: int, flaw: Flaw) -> bool:
        event = self.events[place]
        if place >= flaw.event:
            return False
        is_in_this_spin = place >= self.start_of_spin(flaw.event)
        if not isinstance(event, ev.Unknown):
            return is_in_this_spin and (self.history[place].changes_board or isinstance(event, ev.WinInfo))
        if event.harmless:
            return False
        # A sticky symbol may be left out of the boards that follow.
        return is_in_this_spin or any(reel in event.reels for reel, _ in flaw.cells)

    def start_of_spin(self, place: int) -> int:
        """Events that come just before a board may tell of it."""
        boards = (at for at in reversed(range(place)) if isinstance(self.events[at], ev.Reveal))
        start = next(boards, 0)
        while start and isinstance(self.events[start - 1], _MAY_LEAD_A_BOARD):
            start -= 1
        return start

    def _end_of_spin(self, place: int) -> int:
        later = range(place + 1, len(self.events))
        ends = (at for at in later if isinstance(self.events[at], ev.Reveal | ev.FinalWin))
        return next(ends, len(self.events))

    def _last_total_before(self, place: int) -> int:
        """A stated total is believed from then on. A bonus's total goes back to its trigger."""
        is_of_the_bonus = self.events[place:] and isinstance(
            self.events[place], ev.FreeSpinEnd | ev.UpdateFreeSpin
        )
        kinds = (ev.FreeSpinTrigger,) if is_of_the_bonus else (ev.SetTotalWin, ev.FinalWin)
        totals = [
            at for at in range(place) if isinstance(self.events[at], kinds) and at not in self.unconfirmed
        ]
        return max(totals, default=0)
