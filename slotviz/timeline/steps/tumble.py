"""Winners vanish, survivors fall, and new symbols come in from above."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby

from slotviz.game.board import Position, cell_at
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Frame, Sprite, View
from slotviz.timeline.step import Cue, Reason, Shown, Step, Words
from slotviz.timeline.steps.landing import bounce, land

_CROWD = 16  # when so many cells leave at once, each gets fewer sparks
_SLIVER = 1e-6  # a symbol that shows less of itself than this is not drawn


class LeavingStep(Step[Shown]):
    """A step in which cells vanish."""

    @cached_property
    def held(self) -> frozenset[Position]:
        return self.after.held

    @cached_property
    def leavers(self) -> set[Position]:
        raise NotImplementedError

    def by_reel(self, beat: Beat, stagger_key: str) -> list[Beat]:
        """Splits a beat into one for each reel that it moves, if the theme staggers them."""
        stagger = getattr(self.timing, stagger_key)
        beat = beat._replace(keys=(*beat.keys, f"timing.{stagger_key}"))
        if not stagger or not beat.cells:
            return [beat]
        reels = groupby(beat.cells, key=lambda at: at[0])
        return [
            beat.later(turn * stagger)._replace(cells=tuple(cells)) for turn, (_, cells) in enumerate(reels)
        ]

    def beat_of_each_cell(self, name: str) -> dict[Position, Beat]:
        return {at: beat for beat in self.named[name] for at in beat.cells}

    def leaving(self, start: float) -> Iterator[Beat]:
        """Yields the beats in which the leavers go."""
        if not self.leavers:
            return
        cells = [cell_at(self.before.board, at) for at in self.leavers]
        whole = self.timed("vanish", "vanish", start, self.leavers, "vanish", ("motion.leaving",))
        whole = whole._replace(length=self.time_for("leaving", cells, whole.length))
        for beat in self.by_reel(whole, "vanish_stagger"):
            yield beat
            if self.motion.leaving != "fade":
                sparks = beat.part("sparks", 0.45, 0.55)
                yield sparks._replace(length=sparks.length + self.timing.fall)  # they linger through a fall

    @cached_property
    def all_gone(self) -> float:
        return max((beat.end for beat in self.named["vanish"]), default=0)

    @cached_property
    def _vanishings(self) -> dict[Position, Beat]:
        return self.beat_of_each_cell("vanish")

    @cached_property
    def _sparks(self) -> dict[Position, Beat]:
        return self.beat_of_each_cell("sparks")

    def send_off(self, frame: Frame, t: float) -> None:
        """Draws the leavers."""
        sparks = 6 if len(self.leavers) < _CROWD else 3
        leavers = (sprite for sprite in self.sprites(self.before.board) if sprite.position in self.leavers)
        for item, sprite in enumerate(leavers):
            assert sprite.position
            if burst := self._sparks.get(sprite.position):
                self.burst(
                    frame, (sprite.x, sprite.y), self.theme.colours.accent, burst.progress(t), item, sparks
                )
            beat = self._vanishings[sprite.position]
            if t < beat.start:
                frame.sprites.append(sprite)
            elif t < beat.end:
                frame.sprites.append(self.leave(sprite, beat, t))

    def leave(self, sprite: Sprite, beat: Beat, t: float) -> Sprite:
        sprite.position = None
        sprite.state = "leaving"
        sprite.age = t - beat.start
        sprite.span = beat.length
        own = self.cast.art_of(sprite.cell).leaving
        if own and own.length and not self.motion.reduced:
            return sprite
        gone = beat.progress(t)
        sprite.alpha = min(1, max(0, 1 - gone))
        if self.motion.leaving == "pop":
            sprite.scale = max(0.05, (1 + 0.25 * swell(t, beat.start, beat.length * 0.8)) * (1 - gone))
        elif self.motion.leaving == "shatter":
            sprite.shattered = progress(t, beat.start, beat.length)
        return sprite


class TumbleBoardStep(LeavingStep[ev.TumbleBoard], shows=ev.TumbleBoard):
    @cached_property
    def leavers(self) -> set[Position]:
        """Not the gaps that an earlier event left."""
        return set(self.event.removed) - set(gaps_in(self.before.board)) - set(self.event.slid)

    @cached_property
    def settling(self) -> float:
        return self.time_for(
            "landing", (cell for cells in self.event.arrivals for cell in cells), self.timing.bounce
        )

    def declare(self) -> Iterator[Beat]:
        if not self.event.removed:
            yield self.timed("meter", "count_up")
            return
        leaving = list(self.leaving(0))
        yield from leaving
        start = max((beat.end for beat in leaving if beat.name == "vanish"), default=0)
        falling = [at for at in self.falls if not self.geometry.on_top(at)]
        for fall in self.by_reel(self.timed("fall", "fall", start, falling, "fall"), "fall_stagger"):
            yield fall
            yield self.timed("bounce", "bounce", fall.end, fall.cells)
            if self.settling > self.timing.bounce:
                yield Beat("settle", fall.end, self.settling, cells=fall.cells)

    @cached_property
    def _fallings(self) -> dict[Position, Beat]:
        return self.beat_of_each_cell("fall")

    @cached_property
    def _bounces(self) -> dict[Position, Beat]:
        return self.beat_of_each_cell("bounce")

    def describe(self) -> Words:
        say = self.say
        gone = Counter(reel for reel, _ in set(self.event.removed) - set(self.event.slid))
        key = "tumble.caption" if gone else "tumble.nothing"
        rises = self.after.chain != self.before.chain
        caption = say(f"{key}_rising" if rises else key, by=say.by(self.after.chain))
        if gone and not self.leavers:
            caption = say("tumble.refill")
        if self.event.only_clears:
            return Words(say("tumble.title", number=self.after.tumbles), say("tumble.cleared"))
        arrivals = (
            ", ".join(self.game.title_of(cell.symbol) for cell in cells) for cells in self.event.arrivals
        )
        lines = tuple(
            say("tumble.reel", reel=reel + 1, n=gone[reel], symbols=symbols)
            for reel, symbols in enumerate(arrivals)
            if symbols
        )
        reason = Reason(say("tumble.heading", n=gone.total()), lines)
        return Words(
            say("tumble.title", number=self.after.tumbles),
            caption,
            (reason,),
            routine=bool(gone) and not rises,
        )

    def result_shows(self) -> float:
        """The counters change as the symbols start to fall."""
        return self.counters_change.start if self.after.chain != self.before.chain else 0

    @property
    def counters_change(self) -> Beat:
        return self.beat("fall" if self.event.removed else "meter")

    def teaser(self) -> str:
        return self.say("tumble.caption")

    def cues(self) -> Iterator[Cue]:
        for beat in self.named["vanish"][:1]:
            yield Cue(beat.start, "pop", self.before.tumbles)
        for turn, beat in enumerate(self.named["fall"]):
            yield Cue(beat.end, "land", turn)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        counters_change = self.counters_change
        if t < counters_change.start:
            frame.scene = self.before
        if self.after.chain != self.before.chain:
            frame.pulses["chain"] = counters_change.swell(t)
        for meter in set(self.after.meters) - set(self.before.meters):
            frame.pulses[meter.meter] = counters_change.swell(t)
        if self.event.removed:
            for sprite in frame.sprites:
                self.fall(sprite, t)
        frame.sprites = [sprite for sprite in frame.sprites if sprite.alpha and self.has_come_in(sprite)]
        self.send_off(frame, t)

    def has_come_in(self, sprite: Sprite) -> bool:
        return sprite.on_top or sprite.y > self.geometry.band - sprite.height / 2 + _SLIVER

    @cached_property
    def falls(self) -> dict[Position, int | None]:
        """How many rows each cell that moved has fallen. A new one has None."""
        falls: dict[Position, int | None] = {}
        for reel, cells in enumerate(self.event.arrivals):
            survivors = [
                row for row in range(len(self.after.board[reel])) if (reel, row) not in self.event.removed
            ]
            falls |= {(reel, row): None for row in range(len(cells))}
            falls |= {(reel, row): row - old for row, old in enumerate(survivors, len(cells)) if row != old}
        return falls

    def fall(self, sprite: Sprite, t: float) -> None:
        """How far a cell falls comes from the cells that left, never from comparing boards."""
        assert sprite.position
        reel, row = sprite.position
        arrivals = len(self.event.arrivals[reel])
        if sprite.on_top:
            self.slide(sprite, reel, t)
            return
        beat = self._fallings.get(sprite.position)
        if not beat:
            return
        if row < arrivals:
            top_rows = self.geometry.top_rows(reel)
            distance = (
                (arrivals - top_rows - 0.5) * sprite.height
                + self.centre((reel, top_rows))[1]
                - self.geometry.band
            )
            if t < self.length:
                land(sprite, t - beat.end, self.settling)
        else:
            distance = (self.falls[reel, row] or 0) * sprite.height
        sprite.y -= distance * (1 - beat.progress(t))
        if not self.motion.reduced:
            bounce(sprite, t, self._bounces[reel, row])

    def slide(self, sprite: Sprite, reel: int, t: float) -> None:
        """A cell of the top reel comes from the right."""
        reels = self.geometry.top_reels
        gone = set(self.event.removed) - set(self.event.slid)
        starts = [*(reel for reel in reels if (reel, 0) not in gone), *(reel + len(reels) for reel in reels)]
        fall = self.beat("fall")
        sprite.x += (starts[reels.index(reel)] - reel) * (1 - progress(t, fall.start, fall.length, "out"))
