"""Symbols collected through free spins earn more spins and a higher multiplier."""

from slotviz.amounts import by
from slotviz.engine.python.state import Mechanic, State
from slotviz.game import format
from slotviz.game.board import Position, count_at, positions_of
from slotviz.game.rules.program import FREE_SPINS
from slotviz.rounds.events import Collect, Mark, TrailReward, UpdateMeter


class TrailMechanic(Mechanic):
    meter = "trail"

    def __init__(self, state: State, rule: format.Trail) -> None:
        super().__init__(state)
        self.rule = rule
        self.collected = 0

    def report(self) -> None:
        marks = (
            Mark(at, _label(self.rule.rewards[at]), self.rule.symbol) for at in sorted(self.rule.rewards)
        )
        self.state.emit(UpdateMeter("trail", self.collected, tuple(marks)))

    def set_meter(self, value: int, at: Position) -> None:
        self.collected = min(value, max(self.rule.rewards))
        self.report()

    def begin_spin(self) -> None:
        if self.state.feature == FREE_SPINS and not self.state.after_first_free_spin:
            self.report()

    def end_spin(self) -> None:
        state = self.state
        bonus = self.state.bonus
        end = max(self.rule.rewards)
        if bonus is None or state.feature != FREE_SPINS or self.collected == end:
            return
        positions = positions_of(state.board, self.rule.symbol)
        if not positions:
            return
        before = self.collected
        self.collected = min(self.collected + count_at(state.board, positions), end)
        state.emit(Collect(self.rule.symbol, self.collected, positions))
        self.report()
        for at, reward in sorted(self.rule.rewards.items()):
            if before < at <= self.collected:
                bonus.spins += reward.spins
                bonus.multiplier *= reward.multiplier
                state.emit(TrailReward(at, reward.spins, bonus.spins, reward.multiplier, bonus.multiplier))


def _label(reward: format.Reward) -> str:
    parts = [
        f"+{reward.spins}" if reward.spins else "",
        by(reward.multiplier) if reward.multiplier != 1 else "",
    ]
    return " ".join(filter(None, parts))
