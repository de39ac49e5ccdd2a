"""Playing variants of a game, within a budget of rounds."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from slotviz.analysis.simulate import simulate
from slotviz.analysis.strategies import (
    DRAWN,
    StrategyComparison,
    compare_strategies,
    measure_on,
    offers_of,
    runs_needed,
)
from slotviz.analysis.totals import Totals, bonuses_of, totals_of, work_a_round
from slotviz.engine.python.play import Engine
from slotviz.game.model import Game
from slotviz.game.rules.program import Strategy

_FIRST_TUNING_ROUND = 2**40  # far beyond any that confirm a result, which count from 0


@dataclass
class Bench:
    whole_budget: int  # in ordinary rounds
    seed: int
    jobs: int
    tell: Callable[[str], None]
    show: Callable[[float], None]  # takes how much of the budget is spent
    spent: float = 0
    strategies: dict[str, Strategy] = field(
        default_factory=dict
    )  # by mode: the best choices that were last found
    budget: float = 0  # of the mode in hand. Every share is a share of this.
    _spent_before: float = 0  # on the modes before it
    _next_round: int = _FIRST_TUNING_ROUND
    _told: set[str] = field(default_factory=set)

    def begin_mode(self, share: float) -> None:
        """Gives the next mode this share of all that is left."""
        self.budget = max(1, share * (self.whole_budget - self.spent))
        self._spent_before = self.spent

    def sample(self, game: Game, mode: str, share: float, is_enough: Callable[[Totals], bool]) -> Totals:
        """Plays rounds that no other run has played, for at most a share of the budget."""
        totals = self._play(game, mode, self._next_round, share, is_enough)
        self._next_round += totals.rounds
        return totals

    def confirm(self, game: Game, mode: str, share: float, is_enough: Callable[[Totals], bool]) -> Totals:
        """Plays the rounds that `stats` would."""
        return self._play(game, mode, 0, share, is_enough)

    def find_best_choices(self, game: Game, mode: str, share: float) -> StrategyComparison | None:
        """Compares the strategies at the game's offers, if it has any. Later runs of the mode play by the best."""
        if not offers_of(game):
            return None
        work = work_a_round(float(game.mode(mode).cost))
        rounds = max(1, int(share * self.budget / work / runs_needed(game)))
        numbers = range(self._next_round, self._next_round + rounds)
        self._next_round = numbers.stop
        play = measure_on(game, self.seed, mode, numbers, self.jobs, self._tell_once)

        def measure(strategy: Strategy) -> Totals:
            totals = play(strategy)
            self.spent += totals.work
            self.show(self.spent)
            return totals

        comparison = compare_strategies(game, measure)
        self.strategies[mode] = comparison.best
        return comparison

    @property
    def share_spent(self) -> float:
        return (self.spent - self._spent_before) / self.budget

    def _play(
        self, game: Game, mode: str, first: int, share: float, is_enough: Callable[[Totals], bool]
    ) -> Totals:
        cost = float(game.mode(mode).cost)
        most_rounds = max(1, int(share * self.budget / work_a_round(cost)))
        digest = partial(totals_of, cost=cost, bonuses=bonuses_of(game))
        engine = Engine(game, self.seed, mode, self.strategies.get(mode, DRAWN))
        totals = Totals.of_no_rounds(game, mode)
        numbers = range(first, first + most_rounds)
        with closing(
            simulate(engine, numbers, self.jobs, digest, every_row=False, tell=self._tell_once)
        ) as parts:
            for part in parts:
                totals.add(part)
                self.spent += part.work
                self.show(self.spent)
                if totals.has_seen_enough and is_enough(totals):
                    break
        return totals

    def _tell_once(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.tell(message)
