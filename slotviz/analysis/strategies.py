"""The best choices at a game's offers, and what the other choices return.

A strategy takes one option at each offer, every time. Strategies are compared on the same rounds, so that only the
rounds with an offer differ between them.
"""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from slotviz.analysis.simulate import simulate
from slotviz.analysis.totals import Totals, bonuses_of, totals_of
from slotviz.engine.python.play import Engine
from slotviz.game.model import Game
from slotviz.game.rules.program import CompiledRule, Strategy
from slotviz.words import listed

Measure = Callable[[Strategy], Totals]
DRAWN: Strategy = ()
_PASSES = 2  # in the first, the offers that are not yet decided are drawn. The second knows them all.


@dataclass(frozen=True)
class StrategyComparison:
    game: Game
    best: Strategy
    # The best strategy comes first. Each after it differs from the best at one offer, and the last draws every option.
    totals: dict[Strategy, Totals]

    def title_of(self, strategy: Strategy) -> str:
        if strategy == DRAWN:
            return "options drawn at random"
        return listed(options_taken(self.game, strategy))

    def others_in_words(self) -> str:
        others = (
            f"{self.title_of(strategy)} {totals.rtp.value:.2%}"
            for strategy, totals in self.totals.items()
            if strategy != self.best
        )
        return "; ".join(others)

    def as_json(self) -> list[dict[str, Any]]:
        return [
            {
                "takes": self.title_of(strategy),
                "is_best": strategy == self.best,
                "rounds": totals.rounds,
                "rtp": totals.rtp.value,
                "rtp_ci95": list(totals.rtp.interval),
            }
            for strategy, totals in self.totals.items()
        ]


def offers_of(game: Game) -> list[CompiledRule]:
    return [rule for rule in game.program.rules if rule.options]


def options_taken(game: Game, strategy: Strategy) -> list[str]:
    """Returns the title of the option that a strategy takes at each offer."""
    return [game.program.rules[place].options[option] for place, option in strategy]


def runs_needed(game: Game) -> int:
    """Returns about how many strategies `compare_strategies` measures."""
    offers = offers_of(game)
    return 1 + min(len(offers), _PASSES) * sum(len(rule.options) for rule in offers)


def best_strategy(game: Game, measure: Measure) -> Strategy:
    """Decides the offers one at a time, from the file's last, since an earlier choice often leads to a later one."""
    measure = cache(measure)
    best = DRAWN
    for _ in range(_PASSES):
        for rule in reversed(offers_of(game)):
            # The present choice comes first, so that it stays where the offer makes no difference.
            rivals = sorted(_with_each_option(best, rule), key=lambda strategy: strategy != best)
            best = max(rivals, key=lambda strategy: measure(strategy).win)
    return best


def compare_strategies(game: Game, measure: Measure) -> StrategyComparison:
    """Measures the best strategy, each that differs from it at one offer, and drawn options."""
    measure = cache(measure)
    best = best_strategy(game, measure)
    others = [other for rule in offers_of(game) for other in _with_each_option(best, rule)]
    strategies = [best, *others, DRAWN]
    return StrategyComparison(game, best, {strategy: measure(strategy) for strategy in strategies})


def _with_each_option(strategy: Strategy, rule: CompiledRule) -> list[Strategy]:
    return [
        tuple(sorted((dict(strategy) | {rule.place: option}).items())) for option in range(len(rule.options))
    ]


def measure_on(
    game: Game, seed: int, mode: str, numbers: range, jobs: int, tell: Callable[[str], None]
) -> Measure:
    """Returns the function that plays these rounds by a strategy."""

    def measure(strategy: Strategy) -> Totals:
        totals = Totals.of_no_rounds(game, mode)
        digest = partial(totals_of, cost=totals.cost, bonuses=bonuses_of(game))
        engine = Engine(game, seed, mode, strategy)
        with closing(simulate(engine, numbers, jobs, digest, every_row=False, tell=tell)) as parts:
            for part in parts:
                totals.add(part)
        return totals

    return measure
