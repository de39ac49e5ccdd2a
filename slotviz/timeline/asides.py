"""Events that only update a counter. They are told as a line of the step that they belong to."""

from collections.abc import Callable
from typing import Any

from slotviz.amounts import by, times
from slotviz.rounds import events as ev
from slotviz.timeline.scene import Scene

METER_TITLES = {"turn_wild": "Wild meter", "protection": "Armour meter", "trail": "Trail"}


def _meter(event: ev.UpdateMeter) -> str:
    end = max((mark.at for mark in event.marks), default=event.value)
    return f"{METER_TITLES.get(event.meter, event.meter)}: {event.value} of {end}"


def _grid(event: ev.UpdateGrid) -> str:
    return f"Positions with a multiplier: {sum(bool(value) for reel in event.grid_multipliers for value in reel)}"


ASIDES: dict[type[ev.Event], Callable[[Any], str]] = {
    ev.UpdateTumbleWin: lambda event: f"Tumble win so far: {times(event.amount)}",
    ev.SetTumbleWin: lambda event: f"Tumble win: {times(event.amount)}",
    ev.SetWin: lambda event: f"The spin pays {times(event.amount)}",
    ev.SetTotalWin: lambda event: f"Round total: {times(event.amount)}",
    ev.FinalWin: lambda event: f"Final win: {times(event.amount)}",
    ev.UpdateGlobalMult: lambda event: f"Chain multiplier: {by(event.global_mult)}",
    ev.UpdateFreeSpin: lambda event: f"Free spins awarded: {event.total}",
    ev.UpdateWays: lambda event: f"Ways to win: {event.ways:,}",
    ev.BetMode: lambda event: f"{event.title}: costs {times(event.cost)} the bet",
    ev.UpdateMeter: _meter,
    ev.UpdateGrid: _grid,
}


def aside(event: ev.Event) -> str:
    return ASIDES[type(event)](event)


def is_aside(event: ev.Event, scene: Scene) -> bool:
    if isinstance(event, ev.UpdateGrid):  # a step of its own only when something grows
        return not grown_positions(scene.grid, event.grid_multipliers)
    return type(event) in ASIDES


def grown_positions(before: Any, after: Any) -> list[tuple[int, int]]:
    old = {(reel, row): value for reel, values in enumerate(before) for row, value in enumerate(values)}
    return [
        (reel, row)
        for reel, values in enumerate(after)
        for row, value in enumerate(values)
        if value > old.get((reel, row), 0)
    ]
