"""The playhead. It is told how much time has passed, and knows no clock."""

from bisect import bisect_left, bisect_right
from typing import Any

from slotviz.amounts import FLOAT_ERROR
from slotviz.errors import SlotvizError
from slotviz.render.clip import SPEEDS, TURBO
from slotviz.timeline.step import TICK, Cue, Step
from slotviz.timeline.steps.wins import WinInfoStep
from slotviz.timeline.timeline import Timeline

FRAME = 1 / 60
NEAR = 1e-3  # seconds. A playhead this near to a moment is at it.


class Playback:
    def __init__(self, timeline: Timeline) -> None:
        self.speed: float = 1
        self.turbo = False
        self.looping = False
        self.start(timeline)

    def start(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self.t = 0.0
        self.playing = True
        self.until: float | None = None
        self.waits: list[float] = []  # the moments at which it stops for the player to choose

    @property
    def step(self) -> Step[Any]:
        return self.timeline.step_at(self.t)

    @property
    def alone(self) -> int | None:
        """The win whose turn it is."""
        return self.step.turn_at(self.t - self.step.start) if isinstance(self.step, WinInfoStep) else None

    @property
    def ended(self) -> bool:
        return self.t >= self.timeline.duration - NEAR

    def advance(self, seconds: float) -> list[Cue]:
        """Moves on, and returns the sounds that were passed."""
        if not self.playing:
            return []
        step = self.step
        before = self.t
        end = self.timeline.duration if self.until is None else self.until
        end = min([end, *(wait for wait in self.waits if wait > before)])
        self.t += seconds * self.speed * (TURBO if self.turbo else 1)
        reached = min(self.t, end)
        if self.looping and self.until is None and self.t >= step.start + step.duration:
            self.t = step.start
            reached = step.start + step.duration
        elif self.t >= end:
            self.seek(end)
        first, last = (
            bisect_left(self.timeline.cues, t, key=lambda cue: cue.time) for t in (before, reached)
        )
        return self.timeline.cues[first:last]

    def seek(self, t: float) -> None:
        self.t = min(max(t, 0), self.timeline.duration)
        self.playing = False
        self.until = None

    def seek_step(self, index: int) -> None:
        self.seek(self.timeline.rest(min(index, len(self.timeline.steps) - 1)))

    def play(self, until: float | None = None) -> None:
        self.playing = True
        self.until = until

    def next_rest(self) -> float:
        rests = self.timeline.rests
        return rests[min(bisect_right(rests, self.t + NEAR), len(rests) - 1)]

    def previous_rest(self) -> float:
        rests = self.timeline.rests
        return rests[max(bisect_left(rests, self.t - NEAR) - 1, 0)]

    def turn_spin(self, spins: int) -> None:
        timeline = self.timeline
        number = timeline.spin_number(self.step.index) + spins
        last = number >= len(timeline.spins)
        self.seek_step(
            len(timeline.steps) if last else timeline.landing_of(timeline.spins[max(0, number)]).index
        )

    def skip_to_result(self) -> None:
        """To the end of the spin in play, but not past a choice that is still to be made."""
        timeline = self.timeline
        spin = timeline.spin_around(self.step.index)
        result = timeline.steps[min(spin.stop, len(timeline.steps) - 1)].start
        waits = [wait for wait in self.waits if self.t < wait < result]
        if waits:
            self.seek(waits[0])
        else:
            self.t = max(self.t, result)

    def next_win(self) -> None:
        """After the last, it is the first again."""
        wins = [step.index for step in self.timeline.steps if step.gain > 0]
        if not wins:
            raise SlotvizError("This round has no win.")
        self.seek_step(next((index for index in wins if self.timeline.rest(index) > self.t + NEAR), wins[0]))

    def biggest_win(self) -> None:
        self.next_win()
        self.seek_step(max(self.timeline.steps, key=lambda step: step.gain).index)

    def change_speed(self, notches: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + notches, 0), len(SPEEDS) - 1)]


def in_line(leader: Timeline, t: float, follower: Timeline) -> float:
    """The follower's time that is as far through the same step, so that both settle together."""
    if follower is leader:
        return t
    step = leader.step_at(t)
    has_ended = t >= leader.duration - NEAR and step.index == len(follower.steps) - 1
    if has_ended or step.index >= len(follower.steps):
        return follower.duration
    other = follower.steps[step.index]
    into = t - step.start
    if into <= step.rests[0] + FLOAT_ERROR:
        return other.start + other.rests[0] * (into / step.rests[0] if step.rests[0] else 1)
    share = (into - step.rests[0]) / (step.duration - step.rests[0])
    return other.start + other.rests[0] + share * (other.duration - TICK - other.rests[0])
