"""Winners vanish, survivors fall, and new symbols come in from above."""

from collections import Counter
from collections.abc import Iterator

from slotviz.amounts import by
from slotviz.rounds import events as ev
from slotviz.timeline.beats.landing import bounce
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Frame, Sprite, View
from slotviz.timeline.step import Cue, Reason, Step, Words
from slotviz.words import counted


class Tumble(Step[ev.TumbleBoard], shows=ev.TumbleBoard):
    def length(self) -> float:
        timing = self.timing
        return timing.vanish + timing.fall + timing.bounce if self.event.removed else timing.count_up

    def describe(self) -> Words:
        gone = Counter(reel for reel, _ in set(self.event.removed))
        caption = (
            "The winners vanish and new symbols fall in"
            if gone
            else "Nothing leaves, so the board is counted again"
        )
        if self.after.chain != self.before.chain:
            caption += f"; the multiplier rises to {by(self.after.chain)}"
        lines = tuple(
            f"Reel {reel + 1}: {gone[reel]} out; in come {', '.join(self.game.title_of(c.symbol) for c in cells)}"
            for reel, cells in enumerate(self.event.arrivals)
            if cells
        )
        reason = Reason(f"{counted(gone.total(), 'cell')} tumbled away", lines)
        return Words(f"Tumble {self.after.tumbles}", caption, (reason,))

    def cues(self) -> Iterator[Cue]:
        if self.event.removed:
            yield Cue(0, "pop", self.before.tumbles)
            yield Cue(self.timing.vanish + self.timing.fall, "land")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        timing, removed = self.timing, set(self.event.removed)
        counters_change = timing.vanish if removed else 0
        if t < counters_change:
            frame.scene = self.before
        if self.after.chain != self.before.chain:
            frame.pulses["chain"] = swell(t, counters_change, timing.fall)
        for meter in set(self.after.meters) - set(self.before.meters):
            frame.pulses[meter.meter] = swell(t, counters_change, timing.fall)
        for sprite in frame.sprites:
            self.fall(sprite, removed, t)
        frame.sprites = [
            sprite for sprite in frame.sprites if sprite.y > -sprite.height / 2 + 1e-6 and sprite.alpha
        ]
        gone = progress(t, 0, timing.vanish, self.easing.vanish)
        for item, sprite in enumerate(s for s in self.sprites(self.before.board) if s.position in removed):
            if gone < 1:
                sprite.position, sprite.alpha = None, 1 - gone
                sprite.scale = max(0.05, (1 + 0.25 * swell(t, 0, timing.vanish * 0.8)) * (1 - gone))
                frame.sprites.append(sprite)
            age = progress(t, timing.vanish * 0.45, timing.vanish * 0.55 + timing.fall)
            self.burst(
                frame,
                (sprite.x, sprite.y),
                self.theme.colours.accent,
                age,
                item,
                6 if len(removed) < 16 else 3,
            )

    def fall(self, sprite: Sprite, removed: set[tuple[int, int]], t: float) -> None:
        """How far a cell falls comes from the cells that left, never from comparing boards."""
        assert sprite.position
        (reel, row), timing = sprite.position, self.timing
        arrivals = len(self.event.arrivals[reel])
        if row < arrivals:
            distance = arrivals * sprite.height + self.centre((reel, 0))[1] - sprite.height / 2
        else:
            survivors = [y for y in range(len(self.after.board[reel])) if (reel, y) not in removed]
            distance = (row - survivors[row - arrivals]) * sprite.height
        if distance:
            fallen = progress(t, timing.vanish, timing.fall, self.easing.fall)
            sprite.y -= distance * (1 - fallen)
            if not self.motion.reduced:
                bounce(sprite, t, timing.vanish + timing.fall, timing.bounce)
