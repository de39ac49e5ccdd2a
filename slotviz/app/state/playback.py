"""The playhead. It is told how much time has passed, and knows no clock."""

import math
from bisect import bisect_left, bisect_right
from typing import Any

from slotviz.errors import SlotvizError
from slotviz.render.clip import SPEEDS
from slotviz.timeline.pairing import paired_time
from slotviz.timeline.step import TICK, Cue, Step
from slotviz.timeline.steps.wins import WinInfoStep
from slotviz.timeline.timeline import Timeline

FRAME = 1 / 60
NEAR = 1e-3  # seconds. A playhead this near to a moment is at it.


class Playback:
    """Of two sides, it steps through `timeline`. Both play in real time, and a step back or on pairs them again."""

    def __init__(self, sides: list[Timeline]) -> None:
        self.speed: float = 1
        self.looping = False
        self.start(sides)

    def start(self, sides: list[Timeline]) -> None:
        self._take(sides)
        self.t = 0.0
        self._beside_t = 0.0
        self.playing = True
        self.until: float | None = None
        self.waits: list[float] = []  # the moments at which it stops for the player to choose

    def _take(self, sides: list[Timeline]) -> None:
        self.timeline, *others = sorted(sides, key=lambda side: -len(side.steps))
        self._beside = others[0] if others else self.timeline

    def retime(self, sides: list[Timeline]) -> None:
        """Goes on from the same place in the same step, in the same rounds with other timings."""
        old = self.timeline
        old_beside = self._beside
        self._take(sides)
        self.t = paired_time(old, self.t, self.timeline)
        self._beside_t = paired_time(old_beside, self._beside_t, self._beside)
        self.until = None

    def time_of(self, side: Timeline) -> float:
        return self.t if side is self.timeline else self._beside_t

    @property
    def duration(self) -> float:
        return max(self.timeline.duration, self._beside.duration)

    @property
    def elapsed(self) -> float:
        """The time on the scrubber. It follows the side that takes longer."""
        return self.t if self.timeline.duration >= self._beside.duration else self._beside_t

    @property
    def step(self) -> Step[Any]:
        return self.timeline.step_at(self.t)

    @property
    def known_until(self) -> float:
        """The moment of the next choice that is still to be made. Nothing on screen may tell what follows it."""
        return min((wait for wait in self.waits if wait >= self.t), default=math.inf)

    def is_known(self, step: Step[Any]) -> bool:
        return step.start + step.duration <= self.known_until

    @property
    def alone(self) -> int | None:
        """The win whose turn it is."""
        return self.step.turn_at(self.t - self.step.start) if isinstance(self.step, WinInfoStep) else None

    @property
    def ended(self) -> bool:
        return self.t >= self.timeline.duration - NEAR and self.elapsed >= self.duration - NEAR

    def advance(self, seconds: float) -> list[Cue]:
        """Moves on, and returns the sounds that were passed. The quicker side waits for the other at a stop."""
        if not self.playing:
            return []
        step = self.step
        before = self.t
        is_looping = self.looping and self.until is None
        end = self.timeline.duration if self.until is None else self.until
        if is_looping:
            end = step.start + step.duration - TICK
        is_held_up = self._beside_t < paired_time(self.timeline, before, self._beside) - NEAR
        wait = min(
            (wait for wait in self.waits if wait > before or (wait == before and is_held_up)),
            default=math.inf,
        )
        end = min(end, wait)
        beside_end = paired_time(self.timeline, end, self._beside)
        self.t = min(self.t + seconds * self.speed, end)
        self._beside_t = min(self._beside_t + seconds * self.speed, beside_end)
        cues = self.timeline.cues_between(before, self.t)
        if self.t >= end and self._beside_t >= beside_end:
            self.seek(step.start if is_looping and end < wait else end)
            self.playing = is_looping and end < wait
        return cues

    def seek(self, t: float) -> None:
        self.t = min(max(t, 0), self.timeline.duration)
        self._beside_t = paired_time(self.timeline, self.t, self._beside)
        self.pause()

    def scrub(self, elapsed: float) -> None:
        """Goes to where each side is after so many seconds."""
        self.seek(elapsed)
        self._beside_t = min(max(elapsed, 0), self._beside.duration)

    def pause(self) -> None:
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
            was_playing = self.playing
            self.seek(max(self.t, result))
            self.playing = was_playing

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
