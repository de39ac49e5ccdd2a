"""A pick of hidden prizes. It comes after the spin is paid, so no multiplier touches it."""

from slotviz.engine.python.state import Mechanic, State
from slotviz.engine.rng import Channel, Lottery, below
from slotviz.game import format
from slotviz.game.board import count_at, positions_of
from slotviz.rounds.events import PickBonus


class PickMechanic(Mechanic):
    def __init__(self, state: State, rule: format.Pick) -> None:
        super().__init__(state)
        self.rule = rule

    def end_spin(self) -> None:
        state = self.state
        rule = self.rule
        positions = positions_of(state.board, rule.symbol)
        if count_at(state.board, positions) < rule.count:
            return
        prize = state.luck.lottery(rule.prizes).draw(state.spin_key, Channel.PRIZE, 0)
        lottery = Lottery(rule.prizes)  # the boxes that stay shut pay nothing
        others = [lottery.draw(state.spin_key, Channel.PRIZE, box) for box in range(1, rule.boxes)]
        state.emit(
            PickBonus(prize, tuple(others), below(state.spin_key, Channel.BOX, 0, rule.boxes), positions)
        )
        state.bank(prize)
