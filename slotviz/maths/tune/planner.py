"""The next position to try: the least change that is forecast to meet the targets.

Each dial takes one of a few positions near the best trial, and their effects are taken to add up. That makes it an
integer program, which HiGHS solves.
"""

import math
from collections.abc import Collection, Mapping, Sequence
from typing import Any

import highspy

from slotviz.maths.totals import Totals
from slotviz.maths.tune.dials import Dial, Position
from slotviz.maths.tune.forecast import Forecast
from slotviz.maths.tune.targets import FIGURES, RTP, Target

# What a plan costs. The unit is a change of one dial by its own size, so a tenth more of a symbol costs about 0.1.
_TOUCHING = 0.04  # each number that changes at all, since a short list of changes is easier to review
_LOPSIDED = 2  # times the square of a change: two changes of a fifth are better than one of two fifths
_DRIFT = 0.5  # times the change in a figure that has no target, such as how often the bonus comes
_MISS = 2  # for each tolerance by which a target is forecast to be missed
_DOUBT = 0.03  # for each tolerance by which the forecast may be wrong
_NEAR_STEPS = 4  # a dial may take every position this near, and beyond that only these shares more or less:
_FAR_TURNS = (0.02, 0.04, 0.07, 0.1, 0.14, 0.19, 0.25, 0.33)
_SOLVER_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "mip_rel_gap": 0.05,  # the forecast is less sure than that
    "mip_max_nodes": 300,  # a limit on time would make the result depend on the machine
}


def next_position(
    dials: Sequence[Dial],
    targets: Sequence[Target],
    trials: Mapping[Position, Totals],
    best: Position,
    ruled_out: Collection[Position],
    stride: float,
) -> Position | None:
    """None once every position near the best is ruled out.

    The first trial is of the game as it was. `stride` is how far a dial may turn from the best, as a share of it.
    """
    options = [
        (place, steps) for place, dial in enumerate(dials) for steps in _choices(dial, best[place], stride)
    ]
    alone = [(*best[:place], steps, *best[place + 1 :]) for place, steps in options]
    solver: Any = highspy.Highs()  # type: ignore[no-untyped-call]
    for name, value in _SOLVER_OPTIONS.items():
        solver.setOptionValue(name, value)
    takes = {option: solver.addBinary() for option in options}

    def sum_of(amounts: Collection[float]) -> Any:
        """Of the options that are taken. The solver refuses an amount that is next to nothing."""
        return solver.qsum(
            round(amount, 7) * take for amount, take in zip(amounts, takes.values(), strict=True)
        )

    for place in range(len(dials)):
        solver.addConstr(solver.qsum(take for (of, _), take in takes.items() if of == place) == 1)
    for position in ruled_out:
        if all(option in takes for option in enumerate(position)):
            solver.addConstr(solver.qsum(takes[option] for option in enumerate(position)) <= len(dials) - 1)

    cost = sum_of([_cost_of(dials[place], steps) for place, steps in options])
    for figure in FIGURES:
        target = next((target for target in targets if target.figure is figure), None)
        forecast = Forecast(dials, figure, trials)
        (at_best,) = forecast.at([best]).tolist()
        planned = sum_of((forecast.at(alone) - at_best).tolist()) + at_best
        gap = solver.addVariable()
        if target:
            wanted = math.log(target.value)
            slack = target.aim / target.value / 2
            tolerance = target.tolerance / target.value
            cost += _MISS / tolerance * gap
            cost += _DOUBT / tolerance * sum_of(forecast.doubt(best, alone).tolist())
        elif figure is not RTP and figure.of(trials[best]).value:
            wanted = forecast.level
            slack = 0
            cost += _DRIFT * gap
        else:
            continue
        solver.addConstr(planned - gap <= wanted + slack)
        solver.addConstr(planned + gap >= wanted - slack)

    solver.minimize(cost)
    if solver.getInfo().primal_solution_status != highspy.SolutionStatus.kSolutionStatusFeasible:
        return None
    return tuple(steps for (_, steps), take in takes.items() if round(solver.val(take)))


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
