"""Telling that a round reached its cap where the book has no `wincap` to say so."""

from collections.abc import Iterable

from slotviz.amounts import Number
from slotviz.rounds import events as ev

_LEAST_CAP, _ROUND_NUMBER = 100, 50  # in bets


def stops_at_a_cap(events: Iterable[ev.Event], payout: Number) -> bool:
    """One spin takes it past a large, round payout, and its total stays there. Any other excess is a fault."""
    if payout < _LEAST_CAP or payout % _ROUND_NUMBER:
        return False
    earlier: Number = 0
    spin: Number = 0
    for event in events:
        match event:
            case ev.WinCap():
                return False
            case ev.Reveal() if not earlier < payout < earlier + spin - 1:
                earlier += spin
                spin = 0
            case ev.SetTotalWin() if event.amount > payout:
                return False
            case ev.WinInfo() | ev.PrizeWinInfo():
                spin += event.total
            case ev.BoardMultiplierInfo():
                spin = event.before * event.multiplier
            case ev.ApplyMultiplier(stands=False):
                spin += event.before * event.multiplier - event.before
            case ev.CollectPrizes(pays=True):
                spin += event.total
    return earlier < payout < earlier + spin - 1
