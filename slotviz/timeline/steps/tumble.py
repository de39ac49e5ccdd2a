"""Winners vanish, survivors fall, and new symbols come in from above."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from slotviz.game.board import Position, cell_at
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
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

    @cached_property
    def vanish(self) -> float:
        """How long they take to go."""
        cells = [cell_at(self.before.board, at) for at in self.leavers]
        return self.time_for("leaving", cells, self.timing.vanish) if cells else 0

    def send_off(self, frame: Frame, t: float, start: float) -> None:
        """Draws the leavers, which start to go at `start`."""
        gone = progress(t, start, self.vanish, self.easing.vanish)
        sparks = 6 if len(self.leavers) < _CROWD else 3
        age = progress(t, start + self.vanish * 0.45, self.vanish * 0.55 + self.timing.fall)
        for item, sprite in enumerate(
            s for s in self.sprites(self.before.board) if s.position in self.leavers
        ):
            if gone < 1:
                frame.sprites.append(self.leave(sprite, gone, t - start) if t >= start else sprite)
            self.burst(frame, (sprite.x, sprite.y), self.theme.colours.accent, age, item, sparks)

    def leave(self, sprite: Sprite, gone: float, t: float) -> Sprite:
        sprite.position = None
        sprite.state = "leaving"
        sprite.age = t
        sprite.span = self.vanish
        own = self.cast.art_of(sprite.cell).leaving
        if self.motion.reduced or not (own and own.length):
            sprite.alpha = 1 - gone
            sprite.scale = max(0.05, (1 + 0.25 * swell(t, 0, self.vanish * 0.8)) * (1 - gone))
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

    def length(self) -> float:
        return self.vanish + self.timing.fall + self.settling if self.event.removed else self.timing.count_up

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

    def cues(self) -> Iterator[Cue]:
        if self.event.removed:
            if self.leavers:
                yield Cue(0, "pop", self.before.tumbles)
            yield Cue(self.vanish + self.timing.fall, "land")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        timing = self.timing
        removed = set(self.event.removed)
        counters_change = self.vanish if removed else 0
        if t < counters_change:
            frame.scene = self.before
        if self.after.chain != self.before.chain:
            frame.pulses["chain"] = swell(t, counters_change, timing.fall)
        for meter in set(self.after.meters) - set(self.before.meters):
            frame.pulses[meter.meter] = swell(t, counters_change, timing.fall)
        for sprite in frame.sprites:
            self.fall(sprite, t)
        frame.sprites = [sprite for sprite in frame.sprites if sprite.alpha and self.has_come_in(sprite)]
        self.send_off(frame, t, 0)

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
        timing = self.timing
        arrivals = len(self.event.arrivals[reel])
        if sprite.on_top:
            self.slide(sprite, reel, t)
            return
        if row < arrivals:
            top_rows = self.geometry.top_rows(reel)
            distance = (
                (arrivals - top_rows - 0.5) * sprite.height
                + self.centre((reel, top_rows))[1]
                - self.geometry.band
            )
            if t < self.duration:
                land(sprite, t - self.vanish - timing.fall, self.settling)
        else:
            distance = (self.falls.get((reel, row)) or 0) * sprite.height
        if distance:
            fallen = progress(t, self.vanish, timing.fall, self.easing.fall)
            sprite.y -= distance * (1 - fallen)
            if not self.motion.reduced:
                bounce(sprite, t, self.vanish + timing.fall, timing.bounce)

    def slide(self, sprite: Sprite, reel: int, t: float) -> None:
        """A cell of the top reel comes from the right."""
        reels = self.geometry.top_reels
        gone = set(self.event.removed) - set(self.event.slid)
        starts = [*(one for one in reels if (one, 0) not in gone), *(one + len(reels) for one in reels)]
        sprite.x += (starts[reels.index(reel)] - reel) * (
            1 - progress(t, self.vanish, self.timing.fall, "out")
        )
