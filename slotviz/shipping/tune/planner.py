"""The next position to try: the least change that is forecast to meet the targets.

Each dial takes one of a few positions near the best trial, and their effects are taken to add up. That makes it an
integer program, which HiGHS solves. They do not quite add up, so a plan that the forecast faults as a whole is made
again, with the effects as they are around that plan.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

import highspy

from slotviz.analysis.totals import Totals
from slotviz.shipping.tune.dials import Dial, Position
from slotviz.shipping.tune.forecast import Forecast
from slotviz.shipping.tune.targets import FIGURES, Target

Option = tuple[int, int]  # a dial's place among the dials, and the steps that it may take

# What a plan costs. The unit is a change of one dial by its own size, so a tenth more of a symbol costs about 0.1.
_TOUCHING = 0.04  # each number that changes at all, since a short list of changes is easier to review
_LOPSIDED = 2  # times the square of a change: two changes of a fifth are better than one of two fifths
_DRIFT = 0.5  # times the change in a figure that has no target, such as how often the bonus comes
_MISS = 2  # for each tolerance by which a target is forecast to be missed
_UNCERTAINTY = 0.03  # for each tolerance by which the forecast may be wrong
_NEAR_STEPS = 4  # a dial may take every position this near, and beyond that only these shares more or less:
_FAR_TURNS = (0.02, 0.04, 0.07, 0.1, 0.14, 0.19, 0.25, 0.33)
_MOST_DRAFTS = 4
_SOLVER_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.1,  # the forecast is less sure than that
    "mip_max_nodes": 100,  # a limit on time would make the result depend on the machine
}


class Planner:
    def __init__(
        self, dials: Sequence[Dial], targets: Sequence[Target], trials: Mapping[Position, Totals]
    ) -> None:
        """The first of `trials` must be of the game as it was."""
        self.dials = dials
        self.targets = targets
        self.forecasts = {figure: Forecast(dials, figure, trials) for figure in FIGURES}

    def next_position(
        self, best: Position, stride: float, ruled_out: Collection[Position]
    ) -> Position | None:
        """Returns the next position to try, or None once all are ruled out.

        `stride` is the share by which a dial may turn from the best.
        """
        options = [
            (place, steps)
            for place, dial in enumerate(self.dials)
            for steps in _choices(dial, best[place], stride)
        ]
        drafts: list[Position] = []
        around = best
        for _ in range(_MOST_DRAFTS):
            draft = self._draft(options, around, ruled_out)
            if draft is None or draft in drafts:
                break
            if all(miss <= uncertainty for miss, uncertainty in self._outlook(best, draft)):
                return draft
            drafts.append(draft)
            around = draft
        return min(drafts, key=lambda draft: _unlikeliness(self._outlook(best, draft)), default=None)

    def _outlook(self, best: Position, position: Position) -> list[tuple[float, float]]:
        """Returns, for each target, how far off the forecast is, and how far it may be by chance or by the aim."""
        outlook = []
        for target in self.targets:
            forecast = self.forecasts[target.figure]
            miss = abs(forecast.at([position])[0] - math.log(target.value))
            uncertainty = math.hypot(forecast.uncertainty(best, [position])[0], target.aim / target.value)
            outlook.append((float(miss), uncertainty))
        return outlook

    def _draft(
        self, options: list[Option], around: Position, ruled_out: Collection[Position]
    ) -> Position | None:
        program = _Program(options)
        for position in ruled_out:
            program.rule_out(position)
        cost = program.sum_of([_cost_of(self.dials[place], steps) for place, steps in options])
        alone = [(*around[:place], steps, *around[place + 1 :]) for place, steps in options]
        for figure, forecast in self.forecasts.items():
            if forecast.is_never_seen:
                continue
            (now,) = forecast.at([around]).tolist()
            planned = program.sum_of((forecast.at(alone) - now).tolist()) + now
            target = next((target for target in self.targets if target.figure is figure), None)
            if target is None:
                cost += _DRIFT * program.distance(planned, forecast.level, free=0)
                continue
            # The forecast is of a logarithm, so these are shares of the figure.
            tolerance = target.tolerance / max(target.value, math.exp(now))
            free = target.aim / target.value / 2
            cost += _MISS / tolerance * program.distance(planned, math.log(target.value), free)
            cost += _UNCERTAINTY / tolerance * program.sum_of(forecast.uncertainty(around, alone).tolist())
        return program.cheapest(cost)


def _unlikeliness(outlook: list[tuple[float, float]]) -> float:
    """Scores how unlikely a position is to meet the targets.

    An untried layout is a better bet than one that is known to miss.
    """
    return sum((miss / uncertainty) ** 2 / 2 + math.log(uncertainty) for miss, uncertainty in outlook)


class _Program:
    """An integer program in which each dial takes exactly one of its options."""

    def __init__(self, options: list[Option]) -> None:
        self.solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        for name, value in _SOLVER_OPTIONS.items():
            self.solver.setOptionValue(name, value)
        self.takes = {option: self.solver.addBinary() for option in options}
        for _, own in groupby(options, key=itemgetter(0)):
            self.solver.addConstr(self.solver.qsum(self.takes[option] for option in own) == 1)

    def rule_out(self, position: Position) -> None:
        options = list(enumerate(position))
        if all(option in self.takes for option in options):
            self.solver.addConstr(
                self.solver.qsum(self.takes[option] for option in options) <= len(options) - 1
            )

    def sum_of(self, amounts: Collection[float]) -> Any:
        """Adds up the amounts of the options that are taken. They are rounded, as the solver refuses a tiny one."""
        pairs = zip(amounts, self.takes.values(), strict=True)
        return self.solver.qsum(round(amount, 7) * take for amount, take in pairs)

    def distance(self, amount: Any, wanted: float, free: float) -> Any:
        """Returns how much further than `free` the amount is from what is wanted, on either side."""
        distance = self.solver.addVariable()
        self.solver.addConstr(amount - distance <= wanted + free)
        self.solver.addConstr(amount + distance >= wanted - free)
        return distance

    def cheapest(self, cost: Any) -> Position | None:
        self.solver.minimize(cost)
        if self.solver.getInfo().primal_solution_status != highspy.SolutionStatus.kSolutionStatusFeasible:
            return None
        taken = self.solver.vals(list(self.takes.values()))
        return tuple(steps for (_, steps), is_taken in zip(self.takes, taken, strict=True) if round(is_taken))


def _choices(dial: Dial, steps: int, stride: float) -> list[int]:
    near = range(steps - _NEAR_STEPS, steps + _NEAR_STEPS + 1)
    far = [round(steps * (1 + sign * share)) for share in _FAR_TURNS for sign in (-1, 1)]
    reach = max(1, round(steps * stride))
    lowest = max(dial.lowest, steps - reach)
    highest = min(dial.highest, steps + reach)
    return sorted(choice for choice in {*near, *far, dial.start} if lowest <= choice <= highest)


def _cost_of(dial: Dial, steps: int) -> float:
    if steps == dial.start:
        return 0
    distance = abs(dial.distance(steps))
    return _TOUCHING + distance + _LOPSIDED * distance**2
