"""The counters beside the board. Whoever draws them needs to know no mechanic."""

import math
from collections.abc import Iterator

from slotviz.game.board import Cell
from slotviz.rounds.events import SetMeter, UpdateMeter
from slotviz.timeline.frame import Frame, Gauge, Notch, Plate
from slotviz.timeline.inline_updates import meter_figure, meter_title
from slotviz.timeline.show import Show

_MOST_A_SIDE = 4  # more would be too small to read


def plates_of(frame: Frame, show: Show) -> list[Plate]:
    """Features that find no room before the board go after it, while there is room there."""
    features = list(_features(frame, show))
    counters = list(_counters(frame, show))
    room_after = max(0, _MOST_A_SIDE + 1 - len(counters))
    overflow = features[_MOST_A_SIDE:][:room_after]
    return [*features[:_MOST_A_SIDE], *(meter._replace(group="counters") for meter in overflow), *counters]


def _features(frame: Frame, show: Show) -> Iterator[Plate]:
    say = show.cast.say
    for name, prize in sorted(show.game.jackpots.items(), key=lambda pair: -pair[1]):
        yield Plate(f"jackpot {name}", "features", say.title(name).upper(), say.money(prize))
    if show.has_chain:
        yield Plate("chain", "features", say("plate.chain"), say.by(frame.scene.chain))
    for meter in frame.scene.meters:
        yield _marked_meter(meter, show) if isinstance(meter, UpdateMeter) else _meter(meter, show)


def _meter(meter: SetMeter, show: Show) -> Plate:
    say = show.cast.say
    title = meter_title(meter.meter, say).upper()
    figure = meter_figure(meter, say)
    if meter.end <= 0:
        return Plate(
            meter.meter, "features", title, figure, picture=Cell(meter.symbol) if meter.symbol else None
        )
    gauge = Gauge(int(min(meter.value, meter.end)), math.ceil(meter.end), ())
    return Plate(meter.meter, "features", title, f"{figure}/{say.count(meter.end)}", gauge)


def _marked_meter(meter: UpdateMeter, show: Show) -> Plate:
    say = show.cast.say
    theme = show.cast.theme
    end = max(1, *(mark.at for mark in meter.marks), meter.value)
    icon = theme.house if meter.meter == "trail" else theme.shield
    notches = tuple(
        Notch(mark.at, Cell(mark.symbol)) if meter.meter == "turn_wild" else Notch(mark.at, icon, mark.label)
        for mark in meter.marks
    )
    title = meter_title(meter.meter, say).upper()
    figure = f"{say.count(meter.value)}/{say.count(end)}"
    return Plate(meter.meter, "features", title, figure, Gauge(meter.value, end, notches))


def _counters(frame: Frame, show: Show) -> Iterator[Plate]:
    say = show.cast.say
    scene = frame.scene
    if scene.free:
        figure = f"{say.count(scene.free_spin)} / {say.count(scene.free_total)}"
        yield Plate("free", "counters", say("plate.free"), figure)
    if scene.respins:
        yield Plate("respins", "counters", say("plate.respins"), say.count(scene.respins.left))
    tier = scene.tier.title if scene.tier else ""
    if scene.bonus_multiplier != 1 or tier:
        title = say.title(tier).upper() or say("plate.bonus")
        yield Plate("bonus", "counters", title, say.by(scene.bonus_multiplier))
    if scene.ways:
        yield Plate(
            "ways", "counters", say("plate.ways"), say.count(scene.ways) if frame.ways_are_known else "–"
        )
    if scene.bonus_win is not None:
        yield Plate("spin_win", "counters", say("plate.bonus_win"), say.money(scene.bonus_win))
    elif (
        scene.capped
    ):  # the spin's share of the cap would be a third figure, which nothing on the stage explains
        yield Plate("spin_win", "counters", say("plate.capped"), say.money(frame.win))
    else:
        key = "tumble_win" if show.game.tumbles else "spin_win"
        yield Plate("spin_win", "counters", say(f"plate.{key}"), say.money(frame.spin_win))
