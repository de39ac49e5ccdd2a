"""A pick of hidden prizes. It comes after the spin is paid, so no multiplier touches it."""

from slotviz.engine.python.state import Mechanic, State
from slotviz.engine.rng import Channel, Lottery, below
from slotviz.game import format
from slotviz.game.board import positions_of
from slotviz.rounds.events import PickBonus


class PickMechanic(Mechanic):
    def __init__(self, state: State, rule: format.Pick) -> None:
        super().__init__(state)
        self.rule = rule

    def end_spin(self) -> None:
        state = self.state
        rule = self.rule
        positions = positions_of(state.board, rule.symbol)
        if len(positions) < rule.count:
            return
        lottery = Lottery(rule.prizes)
        prize, *others = (lottery.draw(state.spin_key, Channel.PRIZE, box) for box in range(rule.boxes))
        state.emit(
            PickBonus(prize, tuple(others), below(state.spin_key, Channel.BOX, 0, rule.boxes), positions)
        )
        state.bank(prize)
