"""A round's beats and sounds as plain data for engineers, and the pace of many rounds."""

import statistics
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from slotviz.theme.curves import css_of
from slotviz.timeline.beat import Beat, milliseconds
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline

FORMAT = 1


class PlacedBeat(NamedTuple):
    """A beat, with its place in the round."""

    step: Step[Any]
    beat: Beat

    @property
    def start(self) -> float:
        return self.step.start + self.beat.start

    @property
    def end(self) -> float:
        return self.step.start + self.beat.end


def placed_beats(steps: Sequence[Step[Any]]) -> Iterator[PlacedBeat]:
    """Yields those that take any time, in the order in which they start."""
    for step in steps:
        for beat in sorted(step.beats, key=lambda beat: milliseconds(beat.start)):
            if milliseconds(beat.length):
                yield PlacedBeat(step, beat)


def timing_of(timeline: Timeline) -> dict[str, Any]:
    beats = [
        {
            "step": placed.step.index,
            "beat": placed.beat.name,
            "start_ms": milliseconds(placed.start),
            "duration_ms": milliseconds(placed.beat.length),
            "easing": css_of(placed.beat.curve),
            "cells": [list(at) for at in placed.beat.cells],
            "keys": keys_of(placed),
        }
        for placed in placed_beats(timeline.steps)
    ]
    steps = [
        {
            "step": step.index,
            "title": step.words.title,
            "start_ms": milliseconds(step.start),
            "duration_ms": milliseconds(step.duration),
        }
        for step in timeline.steps
    ]
    return {
        "format": FORMAT,
        "address": timeline.round.address,
        "duration_ms": milliseconds(timeline.duration),
        "steps": steps,
        "beats": beats,
        "sounds": [{"at_ms": milliseconds(cue.time), "sound": cue.sound} for cue in timeline.cues],
    }


def keys_of(placed: PlacedBeat) -> list[str]:
    """In Turbo, a timing that the theme's `turbo` table replaces is named as that table's key too."""
    step = placed.step
    keys = list(placed.beat.keys)
    if step.cast.viewing.turbo:
        keys += [f"turbo.{name}" for name in step.theme.turbo if f"timing.{name}" in keys]
    return keys


def keys_in_use(timeline: Timeline) -> set[str]:
    """Returns the theme's keys that shape this round."""
    keys = {key for step in timeline.steps for beat in step.beats for key in beat.keys}
    if any(step.after.in_feature for step in timeline.steps):
        keys.add("motion.big_win_in_bonus")
    return keys | {"motion.reduced", "motion.celebrate", "timing.shortest_round"}


def pace_of(timelines: Iterable[Timeline]) -> dict[str, Any]:
    lengths = []
    seconds_by_beat = defaultdict[str, float](float)
    for timeline in timelines:
        lengths.append(timeline.duration)
        for step in timeline.steps:
            for name, seconds in _spent(step):
                seconds_by_beat[name] += seconds
    shares = {
        name: seconds / sum(lengths) for name, seconds in seconds_by_beat.items() if milliseconds(seconds)
    }
    return {
        "format": FORMAT,
        "rounds": len(lengths),
        "shortest_ms": milliseconds(min(lengths)),
        "median_ms": milliseconds(statistics.median(lengths)),
        "mean_ms": milliseconds(statistics.fmean(lengths)),
        "p95_ms": milliseconds(float(np.percentile(lengths, 95, method="inverted_cdf"))),
        "longest_ms": milliseconds(max(lengths)),
        "rounds_per_minute": round(60 / statistics.fmean(lengths), 2),
        "share_by_beat": dict(sorted(shares.items(), key=lambda pair: -pair[1])),
    }


def _spent(step: Step[Any]) -> Iterator[tuple[str, float]]:
    """Shares a step's time out. Of beats that overlap, the last to end gets it, since the step waits for that one."""
    beats = [beat for beat in step.beats if beat.name not in ("sparks", "rise")]  # these only decorate
    edges = sorted({0, step.duration, *(edge for beat in beats for edge in (beat.start, beat.end))})
    for start, end in pairwise(edges):
        running = [beat for beat in beats if beat.start <= start and end <= beat.end]
        yield max(running, key=lambda beat: beat.end).name if running else "wait", end - start
