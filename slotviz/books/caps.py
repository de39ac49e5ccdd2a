"""Telling that a round reached its cap where the book has no `wincap` to say so."""

from collections.abc import Iterable

from slotviz.amounts import Number
from slotviz.rounds import events as ev

_LEAST_CAP, _ROUND_NUMBER = 100, 50  # in bets


def stops_at_a_cap(events: Iterable[ev.Event], payout: Number) -> bool:
    """Its last spin takes it past a payout that is large and round. Any other excess is a fault."""
    if payout < _LEAST_CAP or payout % _ROUND_NUMBER:
        return False
    earlier: Number = 0
    spin: Number = 0
    for event in events:
        match event:
            case ev.WinCap():
                return False
            case ev.Reveal():
                earlier, spin = earlier + spin, 0
            case ev.WinInfo() | ev.PrizeWinInfo():
                spin += event.total
            case ev.BoardMultiplierInfo():
                spin = event.before * event.multiplier
    return earlier < payout < earlier + spin - 1
