"""Telling that a round reached its cap where the book has no `wincap` to say so."""

from collections.abc import Iterable

from slotviz.amounts import Number
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.lowering import effects_of
from slotviz.rounds.state import RoundState

# In bets. Studios cap their games at large, round numbers.
_LEAST_CAP = 100
_CAPS_ARE_MULTIPLES_OF = 50
_LEAST_EXCESS = 1  # wins that pass the payout by less may only have been rounded


def stops_at_a_cap(events: Iterable[ev.Event], payout: Number) -> bool:
    """One spin takes it past a large, round payout, and its total stays there. Any other excess is a fault."""
    if payout < _LEAST_CAP or payout % _CAPS_ARE_MULTIPLES_OF:
        return False
    uncut = RoundState()  # the round as it would pay with no cap, so no declared amount is believed
    for event in events:
        for effect in effects_of(event, uncut.board):
            match effect:
                case fx.Cap():
                    return False
                case fx.DeclareWin(of="round so far") if effect.amount > payout:
                    return False
                case fx.DeclareWin():
                    continue
                case fx.Land() if _spin_passes(uncut, payout):  # later spins count as part of that one
                    uncut.apply(fx.ReplaceBoard(effect.board))
                case fx.EndSpins():
                    continue
                case fx.Multiply():
                    uncut.apply(effect._replace(after=effect.before * effect.factor))
                case _:
                    uncut.apply(effect)
    return _spin_passes(uncut, payout)


def _spin_passes(state: RoundState, payout: Number) -> bool:
    return state.before_spin < payout < state.win - _LEAST_EXCESS
