"""A step: one event's place in time, its words, its motion and its sounds."""

import math
import random
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position, cells_of, holds
from slotviz.language.translator import Translator
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.round import Inference
from slotviz.rounds.state import Change, RoundState
from slotviz.theme.format import Colour
from slotviz.timeline.arithmetic import equation
from slotviz.timeline.badges import Spot, on_anchor
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Frame, Particle, Sprite, Tag, View
from slotviz.timeline.geometry import Geometry, Point
from slotviz.timeline.giants import with_giants
from slotviz.timeline.inline_updates import grown_positions, inline_update
from slotviz.timeline.json_lines import json_lines
from slotviz.timeline.labels import clear_of_badges, labels_on, tinted_cells
from slotviz.timeline.plates import plates_of
from slotviz.timeline.show import Show
from slotviz.timeline.shutters import shutters_between
from slotviz.timeline.tall_wilds import with_tall_wilds

Shown = TypeVar("Shown", bound=ev.Event)
STEP_TYPES: dict[type[ev.Event], type["Step[Any]"]] = {}
_LONGEST_STATE = 1.2  # seconds that a step waits for a symbol to land or to leave
_STALE_ALPHA = 0.55  # faint enough to doubt, and strong enough to read
_DOUBT_COLOUR: Colour = (222, 226, 235)  # the same in every theme, since it is no part of the game
SHORTEST_STEP = 0.02  # seconds. Every step keeps a place in time, even in a theme whose durations are all 0.
# The finest moment that can be named, in seconds. A step's last one is this much before the next step.
TICK = 1e-4
BADGE_KEYS = ("motion.badge_scale", "motion.badge_style")
_NOISE_LENGTH = 509  # a prime, so that particles do not fall into a pattern
_RING_ENDS = 0.6  # of the way through a burst


class Reason(NamedTuple):
    """One entry of the Why panel."""

    heading: str
    lines: tuple[str, ...] = ()
    amount: Number | None = None
    colour: Colour | None = None
    win: int | None = None


class Words(NamedTuple):
    """What a step says: its title in the Steps list, its caption on the stage, and its entries in Why."""

    title: str
    caption: str
    reasons: tuple[Reason, ...] = ()
    amount: Number | None = None
    routine: bool = False  # it tells an audience nothing


class Cue(NamedTuple):
    """A sound, and when it starts."""

    time: float
    sound: str
    pitch: int = 0  # steps up the scale


class Step(Generic[Shown]):
    """Subclass it with `shows=` an event type, and that event gets this step."""

    kind: ClassVar[str]

    def __init_subclass__(cls, shows: type[ev.Event] | None = None) -> None:
        if shows:
            STEP_TYPES[shows] = cls
            cls.kind = shows.type

    def __init__(self, show: Show, event: Shown, before: RoundState, after: RoundState) -> None:
        self.show = show
        self.event = event
        self.before = before
        self.after = after
        self.cast = show.cast
        theme = show.cast.theme
        self.theme = theme
        self.timing = theme.timing
        self.easing = theme.easing
        self.motion = theme.motion
        self.inline_updates: list[Change] = []
        self.index = 0
        self.start = 0.0
        self.events_shown = len(show.round.events)  # how many of the round's events this step takes in
        self.inference: Inference | None = None
        self.encore: Step[Any] | None = None  # it plays on after this step's own beats, under the same number

    # A search makes steps by the thousand and shows none, so these three wait until they are needed.
    @property
    def game(self) -> GameInfo:
        return self.cast.game

    @property
    def say(self) -> Translator:
        return self.cast.say

    @property
    def geometry(self) -> Geometry:
        return self.show.geometry

    @cached_property
    def own_beats(self) -> list[Beat]:
        """A step that fades out ends with its fade, which cuts short whatever is still going on."""
        beats = list(self.declare())
        last = beats[-1]
        return [beat.until(last.end) for beat in beats] if last.name == "fade" else beats

    @cached_property
    def beats(self) -> list[Beat]:
        encore = self.encore.beats if self.encore else []
        return [*self.own_beats, *(beat.later(self.length) for beat in encore)]

    @cached_property
    def named(self) -> dict[str, list[Beat]]:
        """Its own beats, by their name."""
        named = defaultdict(list)
        for beat in self.own_beats:
            named[beat.name].append(beat)
        return named

    def beat(self, name: str) -> Beat:
        return self.named[name][0]

    @cached_property
    def length(self) -> float:
        """The seconds that its own beats take."""
        return max(SHORTEST_STEP, *(beat.end for beat in self.own_beats))

    @cached_property
    def duration(self) -> float:
        return self.length + self.encore.duration if self.encore else self.length

    @cached_property
    def rests(self) -> list[float]:
        """The moments in the step at which it has settled, where stepping stops."""
        rests = [min(max(rest, 0.0), self.length - TICK) for rest in self.settles()]
        return [*rests, self.length + self.encore.rests[0]] if self.encore else rests

    @cached_property
    def words(self) -> Words:
        words = self.describe()
        notes = tuple(dict.fromkeys(filter(None, map(self.note_on, self.inline_updates))))
        reasons = words.reasons or (Reason(words.title, (words.caption,)),)
        if notes:
            reasons += (Reason(self.say("counters.heading"), notes),)
        if self.after.cap and self.after.capped and self.after.spin_win != self.before.spin_win:
            caption = self.say("win.capped", caption=words.caption, pay=self.say.pay(self.after.cap))
            words = words._replace(caption=caption)
            reasons += (self._cut_by(self.after.cap),)
        return self._with_doubts(words._replace(reasons=reasons))

    def note_on(self, update: Change) -> str:
        """Returns the line that tells of an inline update."""
        note = inline_update(update.event, self.say)
        if note is not None:
            return note
        step = STEP_TYPES[type(update.event)](self.show, update.event, update.before, update.after)
        return step.describe().caption

    def _cut_by(self, cap: Number) -> Reason:
        parts = [part for part in (self.after.before_spin, self.after.spin_win) if part]
        total = (
            equation([[part] for part in parts], sum(parts), self.say)
            if len(parts) > 1
            else self.say.plain(sum(parts))
        )
        return Reason(
            self.say("cap.title"), (self.say("general.meter_full", sum=total, value=self.say.plain(cap)),)
        )

    def _with_doubts(self, words: Words) -> Words:
        say = self.say
        if self.inference:
            about = say("studio.inferred_why", name=self.inference.type)
            reason = Reason(say("studio.inferred_heading"), (about, *json_lines(self.inference.json)))
            words = words._replace(
                title=say("studio.inferred", text=words.title),
                caption=say("studio.inferred", text=words.caption),
                reasons=(*words.reasons, reason),
                routine=False,
            )
        if self.after.stale:
            reason = Reason(say("studio.stale"), (say("studio.stale_why"),))
            words = words._replace(reasons=(*words.reasons, reason))
        return words

    def _mark_doubts(self, frame: Frame) -> None:
        """On the board itself, so that no picture of it can be taken for fact."""
        middle = self.geometry.width / 2
        if self.inference:
            frame.tags.append(Tag(self.say("studio.inferred_heading"), (middle, 0), _DOUBT_COLOUR))
        if self.after.stale:
            frame.tags.append(Tag(self.say("studio.stale"), (middle, self.geometry.height), _DOUBT_COLOUR))
            for sprite in frame.sprites:
                sprite.alpha *= _STALE_ALPHA

    @property
    def gain(self) -> Number:
        """What it adds to the round's win."""
        return self.after.win - self.before.win

    def declare(self) -> Iterator[Beat]:
        """Yields its beats. A step that fades out yields its fade last."""
        raise NotImplementedError

    def settles(self) -> list[float]:
        """When it has settled, in seconds from its start. Stepping stops at each of these."""
        return [self.length]

    def result_shows(self) -> float:
        """When the stage comes to what the caption says. Until then the caption is the `teaser`."""
        return 0

    def teaser(self) -> str:
        return ""

    def describe(self) -> Words:
        """Its words."""
        raise NotImplementedError

    def animate(self, frame: Frame, t: float, view: View) -> None:
        """Changes the frame, which starts as the picture after the step, to that of `t` seconds into it."""
        raise NotImplementedError

    def cues(self) -> Iterator[Cue]:
        """Its sounds."""
        yield Cue(0, "feature")

    def own_sounds(self) -> Iterable[Cue]:
        """Those that are heard, which are its `cues` unless a rule names another."""
        return self.cues()

    def sounds(self) -> list[Cue]:
        encore = self.encore.sounds() if self.encore else []
        return [*self.own_sounds(), *(cue._replace(time=self.length + cue.time) for cue in encore)]

    def add_effect(self, frame: Frame, t: float) -> None:
        """Draws the special effect that a rule names, over the step's own motion."""

    def frame(self, t: float, view: View) -> Frame:
        if self.encore and t >= self.length:
            return self.encore.frame(t - self.length, view)
        after = self.after
        words = self.words
        frame = Frame(
            after, words.caption, self.sprites(after.board), after.win, after.spin_total, after.in_feature
        )
        frame.routine = words.routine
        if t >= self.length - 2 * TICK:  # a rest at its very end shows the finished picture
            t = self.length
        frame.marks = {self.centre(at): 1 for at in after.marked if holds(after.board, at)}
        if t < self.result_shows():
            frame.caption = self.teaser()
        self._show_quiet_updates(frame, t)
        frame.shutters = shutters_between(self.before, after, self.geometry, self.shutters_moved(t))
        self.animate(frame, t, view)
        self.add_effect(frame, t)
        if self.motion.reduced:
            _calm(frame)
        self._mark_doubts(frame)
        frame.sprites = with_giants(frame.sprites)
        frame.sprites = with_tall_wilds(
            frame.sprites, self.show.expanded_reels(self.events_shown), after.board
        )
        frame.plates = plates_of(frame, self.show)
        frame.tinted = tinted_cells(frame, self.cast, self.geometry)
        frame.labels = labels_on(frame, self.cast, self.geometry)
        frame.labels = clear_of_badges(frame, self.geometry)
        return frame

    def shutters_moved(self, t: float) -> float:
        """How far the shutters have got, in a step that opens or closes rows."""
        return progress(t, 0, min(self.timing.clear, self.length))

    def _show_quiet_updates(self, frame: Frame, t: float) -> None:
        """Marks come and go within the step, and positions whose multipliers grow pulse at its end."""
        span = min(self.timing.count_up, self.length)
        ending = self.length - span
        for event, _, before, after in self.inline_updates:
            if isinstance(event, ev.MarkCells):
                share = 1 - progress(t, ending, span) if event.unmark else progress(t, 0, span)
                on_the_board = (at for at in event.positions if holds(self.after.board, at))
                frame.marks |= dict.fromkeys(map(self.centre, on_the_board), share)
            elif isinstance(event, ev.UpdateGrid | ev.GiveSpots):
                frame.grid_pulses |= dict.fromkeys(
                    grown_positions(before.grid, after.grid), swell(t, ending, span)
                )

    @cached_property
    def held(self) -> frozenset[Position]:
        return self.before.held

    def sprites(self, board: Board) -> list[Sprite]:
        held = self.held
        on_top = self.geometry.on_top
        return [
            Sprite(cell, at, x, y, height, held=at in held, on_top=on_top(at))
            for cell, at, x, y, height in _places(board, self.geometry)
        ]

    def time_for(self, state: str, cells: Iterable[Cell], usual: float) -> float:
        """How long these symbols' own animations need."""
        pieces = (getattr(self.cast.art_of(cell), state) for cell in set(cells))
        return max([usual, *(min(art.length, _LONGEST_STATE) / self.theme.speed for art in pieces if art)])

    def centre(self, position: Position) -> Point:
        return self.geometry.centre(self.after.board, position)

    @cached_property
    def noise(self) -> list[float]:
        """Random-looking numbers that are the same whenever this step of this round is shown."""
        dice = random.Random(zlib.crc32(f"{self.show.round.id} {self.index}".encode()))
        return [dice.random() for _ in range(_NOISE_LENGTH)]

    def chance(self, item: int, slot: int) -> float:
        """A number from 0 to 1 for one particle or the like. Each `slot` gives it another."""
        return self.noise[(item * 5 + slot) % len(self.noise)]

    def timed(
        self,
        name: str,
        key: str,
        start: float = 0,
        cells: Iterable[Position] = (),
        easing: str = "",
        also: Iterable[str] = (),
    ) -> Beat:
        """Returns a beat that lasts as long as the timing `key` says. `also` names other keys that shape it."""
        curve = getattr(self.easing, easing) if easing else "linear"
        keys = [f"timing.{key}"]
        if easing:
            keys.append(f"easing.{easing}")
        return Beat(name, start, getattr(self.timing, key), curve, tuple(sorted(set(cells))), (*keys, *also))

    def before_fade(self, name: str, key: str, start: float = 0, cells: Iterable[Position] = ()) -> Beat:
        """Returns a beat whose timing `key` also covers the fade that follows it."""
        whole = self.timed(name, key, start, cells)
        return whole._replace(length=max(0, whole.length - self.timing.fade))

    def fading(self, start: float) -> Beat:
        return self.timed("fade", "fade", start)

    def pulsing(self, cells: Iterable[Position], start: float = 0) -> Beat:
        pulse = self.timed("highlight", "pulse", start, cells, also=("motion.pulses", "motion.pulse_scale"))
        return pulse._replace(length=self.motion.pulses * pulse.length)

    def lighting(self, cells: Iterable[Position], pulses: bool = True) -> Iterator[Beat]:
        """Yields the beats that light these cells from the step's start, if there are any."""
        lit = set(cells)
        if lit:
            yield self.timed("light_up", "fade", 0, lit, also=("motion.highlight", "motion.dim"))
        if lit and pulses:
            yield self.pulsing(lit)

    def counting(self, start: float, until: float) -> Beat:
        return self.timed("count_up", "count_up", start, easing="count_up").until(until)

    def presence(self, t: float, start: float = 0, end: float | None = None) -> float:
        """Fades in at `start`. It fades out just before `end`, or else with the step."""
        fade = self.timing.fade
        gone = self.beat("fade").progress(t) if end is None else progress(t, end - fade, fade)
        return progress(t, start, fade) - gone

    def count_up(self, frame: Frame, t: float) -> None:
        """Has the totals count from what they were before the step."""
        beat = self.beat("count_up")
        share = beat.counted(t)
        frame.win = self.say.counted_up(self.before.win, self.after.win, share)
        frame.spin_win = self.say.counted_up(self.before.spin_total, self.after.spin_total, share)
        frame.pulses["spin_win"] = beat.swell(t)

    def light_up(self, frame: Frame, t: float, until: float | None = None) -> None:
        """Lights the cells that `lighting` was given, in the theme's accent."""
        for beat in self.named["light_up"]:
            age = t if self.named["highlight"] else 0
            self.spotlight(frame, self.accent(beat.cells), age, self.presence(t, 0, until))

    def spotlight(self, frame: Frame, lit: dict[Position, Colour], t: float, presence: float) -> None:
        """Pulses some cells and dims the rest."""
        if not lit or presence <= 0:
            return
        swelling = 0.0
        age = t
        for beat in self.named["highlight"]:
            if beat.start <= t:
                age = t - beat.start
            if beat.start < t < beat.end:
                swelling = math.sin(math.pi * age / self.timing.pulse) ** 2
        for sprite in frame.sprites:
            if sprite.position in lit:
                sprite.highlight = lit[sprite.position]
                sprite.glow = presence
                sprite.scale = 1 + (self.motion.pulse_scale - 1) * swelling * presence
                sprite.state = "winning" if t else "still"
                sprite.age = age
                frame.dim = (1 - self.motion.dim) * presence

    def badge_spot(self, anchor: Point, text: str, size: float = 1, has_emblem: bool = False) -> Spot:
        return on_anchor(anchor, text, self.geometry, size * self.motion.badge_scale, has_emblem)

    def accent(self, positions: Iterable[Position]) -> dict[Position, Colour]:
        return dict.fromkeys(positions, self.theme.colours.accent)

    def burst(self, frame: Frame, at: Point, colour: Colour, p: float, item: int, sparks: int = 6) -> None:
        """Adds a ring and sparks, `p` of the way through their life. `item` tells one burst from another."""
        if not 0 < p < 1:
            return
        reach = 1 - (1 - p) ** 3
        if p < _RING_ENDS:
            frame.particles.append(Particle("ring", at, 0.5 + 0.7 * reach, colour, 1 - p / _RING_ENDS))
        for spark in range(sparks):
            angle = math.tau * (spark + self.chance(item * 7 + spark, 0)) / sparks
            distance = reach * (0.4 + 0.5 * self.chance(item * 7 + spark, 1))
            place = at[0] + math.cos(angle) * distance, at[1] + math.sin(angle) * distance + 0.35 * p * p
            size = (0.22 + 0.2 * self.chance(item * 7 + spark, 2)) * (1 - 0.7 * p)
            frame.particles.append(Particle("spark", place, size, colour, min(1, 3 * (1 - p))))


class Fading(Step[Shown]):
    """A step whose show is taken down again, so it settles just before it ends."""

    def settles(self) -> list[float]:
        return [self.beat("fade").start]

    def showing(self, cells: Iterable[Position]) -> Iterator[Beat]:
        """Yields the beats of a step that only lights some cells."""
        shown = self.before_fade("show", "feature", 0, cells)
        yield from self.lighting(shown.cells)
        yield shown
        yield self.fading(shown.end)


@lru_cache(maxsize=8)
def _places(board: Board, geometry: Geometry) -> list[tuple[Cell, Position, float, float, float]]:
    return [
        (cell, at, *geometry.centre(board, at), geometry.cell_height(board, at))
        for at, cell in cells_of(board)
    ]


def _calm(frame: Frame) -> None:
    """Reduced motion keeps outlines and fades, and drops whatever pulses, bounces or flies."""
    frame.particles = []
    frame.confetti = []
    frame.flyers = []
    frame.pulses = {}
    frame.grid_pulses = {}
    for sprite in frame.sprites:
        sprite.scale = 1
        sprite.squash = 0
        sprite.state = "still"
        sprite.shattered = 0
    frame.badges = [badge._replace(scale=1, lift=0) for badge in frame.badges]
    frame.boxes = [box._replace(bob=0) for box in frame.boxes]
    frame.banner = frame.banner and frame.banner._replace(scale=1, age=0)
    frame.curtain = frame.curtain and frame.curtain._replace(entrance="fade")
