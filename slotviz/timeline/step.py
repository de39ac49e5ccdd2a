"""A step: one event's place in time, its words, its motion and its sounds."""

import math
import random
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from slotviz.amounts import Number
from slotviz.game.board import Board, Position, cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.round import GameInfo, Round
from slotviz.theme.format import Colour
from slotviz.theme.load import Theme
from slotviz.timeline.asides import aside
from slotviz.timeline.easing import counted_up, progress, swell
from slotviz.timeline.frame import Banner, Frame, Particle, Sprite, View
from slotviz.timeline.geometry import Geometry, Point
from slotviz.timeline.scene import Scene

Shown = TypeVar("Shown", bound=ev.Event)
STEP_TYPES: dict[type[ev.Event], type["Step[Any]"]] = {}


@dataclass(frozen=True)
class Show:
    """What all the steps of one timeline share."""

    round: Round
    game: GameInfo
    theme: Theme
    geometry: Geometry
    book_anchors: bool = False

    @property
    def celebrates(self) -> bool:
        """A round that returns its stake or less gets no fanfare, unless the theme asks for one."""
        return self.round.payout > (self.round.cost if self.theme.motion.celebrate == "profit" else 0)


class Reason(NamedTuple):
    """One entry of the Why panel."""

    heading: str
    lines: tuple[str, ...] = ()
    amount: Number | None = None
    colour: Colour | None = None
    win: int | None = None


class Words(NamedTuple):
    title: str
    caption: str
    reasons: tuple[Reason, ...] = ()
    amount: Number | None = None


class Cue(NamedTuple):
    time: float
    sound: str
    pitch: int = 0  # steps up the scale


class Step(Generic[Shown]):
    """Subclass it with `shows=` an event type, and that event gets this step."""

    kind: ClassVar[str]

    def __init_subclass__(cls, shows: type[ev.Event] | None = None) -> None:
        if shows:
            STEP_TYPES[shows], cls.kind = cls, shows.type

    def __init__(self, show: Show, event: Shown, before: Scene, after: Scene) -> None:
        self.show, self.event, self.before, self.after = show, event, before, after
        self.game, self.geometry, self.theme = show.game, show.geometry, show.theme
        self.timing, self.easing, self.motion = show.theme.timing, show.theme.easing, show.theme.motion
        self.asides: list[ev.Event] = []  # events that only update a counter, told as part of this step
        self.index, self.start = 0, 0.0
        self.events_shown = len(show.round.events)  # how many of the round's events this step takes in

    @cached_property
    def duration(self) -> float:
        return max(self.length(), 0.02)

    @cached_property
    def rests(self) -> list[float]:
        """The moments in the step at which it has settled, where stepping stops."""
        return [min(max(rest, 0.0), self.duration - 1e-4) for rest in self.settles()]

    @cached_property
    def words(self) -> Words:
        words = self.describe()
        notes = tuple(dict.fromkeys(map(aside, self.asides)))
        reasons = words.reasons or (Reason(words.title, (words.caption,)),)
        return words._replace(reasons=reasons + ((Reason("Counters", notes),) if notes else ()))

    def length(self) -> float:
        return self.timing.feature

    def settles(self) -> list[float]:
        return [self.duration]

    def describe(self) -> Words:
        raise NotImplementedError

    def animate(self, frame: Frame, t: float, view: View) -> None:
        raise NotImplementedError

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "feature")

    def frame(self, t: float, view: View) -> Frame:
        after = self.after
        frame = Frame(
            after, self.words.caption, self.sprites(after.board), after.win, after.spin_win, after.free
        )
        self.animate(frame, self.duration if t >= self.duration - 2e-4 else t, view)
        if self.motion.reduced:
            _calm(frame)
        return frame

    def sprites(self, board: Board) -> list[Sprite]:
        geometry, held = self.geometry, self.before.held
        return [
            Sprite(cell, at, *geometry.centre(board, at), geometry.row_height(board, at[0]), held=at in held)
            for at, cell in cells_of(board)
        ]

    def centre(self, position: Position) -> Point:
        return self.geometry.centre(self.after.board, position)

    @cached_property
    def noise(self) -> list[float]:
        """Random-looking numbers that are the same whenever this step of this round is shown."""
        dice = random.Random(zlib.crc32(f"{self.show.round.id} {self.index}".encode()))
        return [dice.random() for _ in range(509)]

    def chance(self, item: int, slot: int) -> float:
        return self.noise[(item * 5 + slot) % len(self.noise)]

    def presence(self, t: float, start: float = 0, end: float | None = None) -> float:
        """Fades in at `start`, and out just before `end`."""
        fade = self.timing.fade
        return progress(t, start, fade) - progress(t, (self.duration if end is None else end) - fade, fade)

    def count_up(self, frame: Frame, t: float, start: float) -> None:
        p = progress(t, start, min(self.timing.count_up, self.rests[0] - start), self.easing.count_up)
        frame.win = counted_up(self.before.win, self.after.win, p)
        frame.spin_win = counted_up(self.before.spin_win, self.after.spin_win, p)
        frame.pulses["spin_win"] = swell(t, start, min(self.timing.count_up, self.rests[0] - start))

    def spotlight(self, frame: Frame, lit: dict[Position, Colour], t: float, presence: float) -> None:
        """Pulses some cells and dims the rest."""
        motion, pulse = self.motion, self.timing.pulse
        beat = math.sin(math.pi * t / pulse) ** 2 if 0 < t < motion.pulses * pulse else 0
        for sprite in frame.sprites if lit and presence > 0 else ():
            if sprite.position in lit:
                sprite.highlight, sprite.glow = lit[sprite.position], presence
                sprite.scale = 1 + (motion.pulse_scale - 1) * beat * presence
            else:
                sprite.alpha = 1 - (1 - motion.dim) * presence

    def accent(self, positions: Iterable[Position]) -> dict[Position, Colour]:
        return dict.fromkeys(positions, self.theme.colours.accent)

    def burst(self, frame: Frame, at: Point, colour: Colour, p: float, item: int, sparks: int = 6) -> None:
        if not 0 < p < 1:
            return
        reach = 1 - (1 - p) ** 3
        if p < 0.6:
            frame.particles.append(Particle("ring", at, 0.5 + 0.7 * reach, colour, 1 - p / 0.6))
        for spark in range(sparks):
            angle = math.tau * (spark + self.chance(item * 7 + spark, 0)) / sparks
            distance = reach * (0.4 + 0.5 * self.chance(item * 7 + spark, 1))
            place = at[0] + math.cos(angle) * distance, at[1] + math.sin(angle) * distance + 0.35 * p * p
            size = (0.22 + 0.2 * self.chance(item * 7 + spark, 2)) * (1 - 0.7 * p)
            frame.particles.append(Particle("spark", place, size, colour, min(1, 3 * (1 - p))))

    def announce(self, frame: Frame, banner: Banner, t: float, start: float = 0) -> None:
        presence = self.presence(t, start)
        if presence > 0:
            scale = 0.6 + 0.4 * progress(t, start, 2 * self.timing.fade, self.easing.banner)
            frame.banner, frame.shade = banner._replace(scale=scale, alpha=presence), presence


class Fading(Step[Shown]):
    """A step whose show is taken down again, so it settles just before it ends."""

    def settles(self) -> list[float]:
        return [self.duration - self.timing.fade]


def _calm(frame: Frame) -> None:
    """Reduced motion keeps outlines and fades, and drops whatever pulses, bounces or flies."""
    frame.particles, frame.flyers, frame.pulses, frame.grid_pulses = [], [], {}, {}
    for sprite in frame.sprites:
        sprite.scale, sprite.squash = 1, 0
    frame.badges = [badge._replace(scale=1) for badge in frame.badges]
    if frame.banner:
        frame.banner = frame.banner._replace(scale=1)
