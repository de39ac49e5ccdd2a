"""Events that only update a counter. They are told as a line of the step that they belong to."""

from collections.abc import Callable
from typing import Any

from slotviz.game.format import QuietUpdate
from slotviz.language.translator import Translator
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.state import RoundState


def meter_title(meter: str, say: Translator) -> str:
    return say(f"meter.{meter}") if meter in ("turn_wild", "protection", "trail") else say.title(meter)


def meter_figure(meter: ev.SetMeter, say: Translator) -> str:
    if meter.shows == "multiplier" and not meter.value:
        return "–"
    write = {"multiplier": say.by, "bonus": say.by, "bets": say.badge}.get(meter.shows, say.count)
    return meter.symbol or write(meter.value)


def _meter(event: ev.UpdateMeter, say: Translator) -> str:
    end = max((mark.at for mark in event.marks), default=event.value)
    return say("counters.meter", meter=meter_title(event.meter, say), value=event.value, end=end)


def _grid(event: ev.UpdateGrid, say: Translator) -> str:
    return say("counters.grid", n=sum(bool(value) for reel in event.grid_multipliers for value in reel))


def _free_spins(event: ev.UpdateFreeSpin, say: Translator) -> str:
    if event.tally is None:
        return say("counters.free_spins", n=event.total)
    return say("counters.free_spins_tally", n=event.total, pay=say.pay(event.tally))


def _amount(key: str) -> Callable[[Any, Translator], str]:
    return lambda event, say: say(key, pay=say.pay(event.amount))


INLINE_UPDATES: dict[type[ev.Event], Callable[[Any, Translator], str]] = {
    ev.UpdateTumbleWin: _amount("counters.tumble_so_far"),
    ev.SetTumbleWin: _amount("counters.tumble"),
    ev.SetWin: _amount("counters.spin"),
    ev.SetTotalWin: _amount("counters.round"),
    ev.FinalWin: _amount("counters.final"),
    ev.UpdateGlobalMult: lambda event, say: say("counters.chain", by=say.by(event.global_mult)),
    ev.UpdateFreeSpin: _free_spins,
    ev.UpdateWays: lambda event, say: say("counters.ways", n=event.ways),
    ev.BetMode: lambda event, say: say("counters.mode", mode=say.title(event.title), pay=say.pay(event.cost)),
    ev.UpdateMeter: _meter,
    ev.UpdateGrid: _grid,
}


# The events that a word under the game file's `quiet` makes inline.
_QUIET_WITH: dict[type[ev.Event], QuietUpdate] = {
    ev.UpdateGrid: "positions",
    ev.CarryMultiplier: "chain",
    ev.SymbolTurnsWild: "turn_wild",
    ev.Protect: "protection",
    ev.LoseLayer: "protection",
    ev.Collect: "trail",
}


def inline_update(event: ev.Event, say: Translator) -> str | None:
    """Returns the line that tells of the update, which is empty if it needs no words.

    Returns None for an event that is usually a step, and so has a caption already.
    """
    match event:
        case ev.SetMeter(cause=cause) if cause:
            return say("general.meter", meter=meter_title(event.meter, say), value=meter_figure(event, say))
        case ev.HoldCells(cause=cause, release=True) if cause:
            return say("general.released", name=say.title(cause), n=len(event.positions))
        case ev.MarkCells(unmark=True):
            return say("general.unmarked", name=say.title(event.cause), n=len(event.positions))
        case ev.PointAt(skipped=True):
            return say("general.skipped", name=say.title(event.cause), n=len(event.positions))
        case ev.General(cause="") | ev.PointAt() | ev.EndRespins():
            return ""
    line_of = INLINE_UPDATES.get(type(event))
    return line_of(event, say) if line_of else None


def is_inline_update(event: ev.Event, scene: RoundState, game: GameInfo) -> bool:
    if game.quiet and _QUIET_WITH.get(type(event)) in game.quiet:
        return True
    if isinstance(event, ev.UpdateGrid):  # a step of its own only when something grows
        return not grown_positions(scene.grid, event.grid_multipliers)
    return event.quiet if isinstance(event, ev.General) else type(event) in INLINE_UPDATES


def grown_positions(before: Any, after: Any) -> list[tuple[int, int]]:
    old = {(reel, row): value for reel, values in enumerate(before) for row, value in enumerate(values)}
    return [
        (reel, row)
        for reel, values in enumerate(after)
        for row, value in enumerate(values)
        if value > old.get((reel, row), 0)
    ]
