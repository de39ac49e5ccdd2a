"""Two timelines side by side: the moments that match, and the beats that differ."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import Any

from slotviz.amounts import FLOAT_ERROR
from slotviz.timeline.beat import Beat, milliseconds
from slotviz.timeline.step import TICK, Step
from slotviz.timeline.timeline import LAST_MOMENT, Timeline


def paired_time(leader: Timeline, t: float, follower: Timeline) -> float:
    """Returns the follower's time that is as far through the same step, so that both have settled together."""
    if follower is leader:
        return t
    step = leader.step_at(t)
    has_ended = t >= leader.duration - LAST_MOMENT and step.index == len(follower.steps) - 1
    if has_ended or step.index >= len(follower.steps):
        return follower.duration
    other = follower.steps[step.index]
    into = t - step.start
    if into <= step.rests[0] + FLOAT_ERROR:
        return other.start + other.rests[0] * (into / step.rests[0] if step.rests[0] else 1)
    for rest, others_rest in zip(step.rests, other.rests, strict=False):
        if abs(into - rest) < TICK:
            return other.start + others_rest
    share = (into - step.rests[0]) / (step.duration - step.rests[0])
    return other.start + other.rests[0] + share * (other.duration - TICK - other.rests[0])


def titles_of(left: Timeline, right: Timeline) -> tuple[str, str]:
    """Names the two sides by what tells them apart."""

    def title(letter: str, side: Timeline) -> str:
        parts = [letter, Path(side.theme.name).name, f"{side.duration:.1f} s"]
        if left.round.address != right.round.address:
            parts.insert(1, side.round.address)
        return " · ".join(parts)

    return title("A", left), title("B", right)


def differing_beats(left: Step[Any], right: Step[Any]) -> Iterator[str]:
    """Says, once for each name, how the beats of two steps differ in number, length or curve."""
    names = dict.fromkeys(beat.name for beat in (*left.beats, *right.beats) if beat.length)
    for name in names:
        ours, theirs = (
            [beat for beat in step.beats if beat.name == name and beat.length] for step in (left, right)
        )
        if len(ours) != len(theirs):
            yield f"{name}: {_in_words(ours)} against {_in_words(theirs)}"
            continue
        for one, other in zip_longest(ours, theirs):
            if one.curve != other.curve or milliseconds(one.length) != milliseconds(other.length):
                with_curve = one.curve != other.curve
                yield f"{name}: {_in_words([one], with_curve)} against {_in_words([other], with_curve)}"
                break
        else:
            spreads = [milliseconds(beats[-1].start - beats[0].start) for beats in (ours, theirs)]
            if spreads[0] != spreads[1]:
                yield f"{name}: staggered over {spreads[0]:g} ms against {spreads[1]:g} ms"


def _in_words(beats: list[Beat], with_curve: bool = False) -> str:
    if not beats:
        return "none"
    words = f"{milliseconds(beats[0].length):g} ms"
    if with_curve:
        words += f" {beats[0].curve}"
    return f"{len(beats)} × {words}" if len(beats) > 1 else words
