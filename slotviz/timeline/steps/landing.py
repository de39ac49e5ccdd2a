"""A board drops or spins into view."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from slotviz.game.board import Cell, Position, cells_of, counts_by_reel
from slotviz.game.rules.triggers import Trigger
from slotviz.rounds import events as ev
from slotviz.timeline.arithmetic import combination
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Frame, Sprite, View
from slotviz.timeline.labels import rows_in_words
from slotviz.timeline.step import Cue, Reason, Step, Words

_EASED_ROWS = 3  # a spinning reel slows down over this many
_QUICKEST_ROW = 0.005  # seconds. A faster reel would be no more of a blur.
_SHARP_ROWS = 1.2  # and with this many to go, it is slow enough to be drawn without blur


class RevealStep(Step[ev.Reveal], shows=ev.Reveal):
    @cached_property
    def spins(self) -> bool:
        """Whether the reels spin. If not, the symbols drop in."""
        style = self.motion.reels
        return style == "spin" or (style == "auto" and not self.game.tumbles and not self.geometry.stretch)

    @cached_property
    def held(self) -> frozenset[Position]:
        return self.before.held_through(self.event.board)

    @cached_property
    def triggers(self) -> list[Trigger]:
        """What could start a bonus from this spin."""
        if self.after.free or self.after.respins:
            return []
        triggers = list(self.game.rule_triggers)
        if self.game.trigger:
            symbol, count = self.game.trigger
            triggers.append(Trigger((symbol,), count))
        return triggers

    @cached_property
    def teased(self) -> list[bool]:
        """Whether each reel slows down: as the book says, or else where a bonus is near."""
        board = self.event.board
        if self.event.teased is not None:
            return [reel in self.event.teased for reel in range(len(board))]
        return [any(trigger.is_near(board[:reel]) for trigger in self.triggers) for reel in range(len(board))]

    @cached_property
    def stops(self) -> list[float]:
        """When each reel comes to rest."""
        timing = self.timing
        time = timing.land - timing.stagger + (timing.clear if self.before.board or self.spins else 0)
        stops = []
        for is_teased in self.teased:
            time += timing.stagger
            if is_teased:
                time += timing.anticipation
            stops.append(time)
        board = self.event.board
        for reel in reversed(range(len(board) - 1)):
            neighbours = zip(board[reel], board[reel + 1], strict=False)
            if any(cell.size > 1 and cell == beside for cell, beside in neighbours):
                stops[reel] = stops[reel + 1]  # a giant lands whole
        return stops

    def declare(self) -> Iterator[Beat]:
        timing = self.timing
        board = self.event.board
        if self.motion.reduced or not self.spins:
            for reel, old in enumerate(self.before.board):
                delay = timing.stagger * reel / 2
                yield self.timed("clear", "clear", delay, _reel(reel, old), "fall").until(self.stops[-1])
        for reel, stop in enumerate(self.stops):
            cells = [at for at in _reel(reel, board[reel]) if at not in self.held]
            yield from self.arriving(stop, cells)
            if self.teased[reel]:
                yield self.timed("anticipation", "anticipation", stop - timing.anticipation, cells)
            bouncing = self.timed("bounce", "bounce", stop, cells)
            yield bouncing
            settling = self.time_for("landing", board[reel], timing.bounce)
            if settling > timing.bounce:
                yield Beat("settle", stop, settling, cells=bouncing.cells)
        if self.geometry.top_reels:
            cells = [(reel, 0) for reel in self.geometry.top_reels]
            yield Beat("slide", 0, self.stops[-1], "out", tuple(cells), ("timing.land", "timing.stagger"))

    def arriving(self, stop: float, cells: list[Position]) -> Iterator[Beat]:
        """Yields the beats that bring one reel to its stop."""
        start = max(0, stop - self.timing.land)
        also = ("timing.stagger", "motion.reels")
        if not self.spins:
            yield self.timed("land", "land", start, cells, "land", also)
            return
        yield Beat("spin", 0, start, cells=tuple(cells), keys=("timing.clear", "timing.spin_row"))
        slowing = self.timed("land", "land", start, cells, "spin", also)
        yield slowing._replace(length=stop + self.timing.bounce - start)  # it overshoots, and settles back

    @cached_property
    def settlings(self) -> list[float]:
        """How long each reel takes to settle once it has stopped."""
        return [self.time_for("landing", cells, self.timing.bounce) for cells in self.event.board]

    def describe(self) -> Words:
        say = self.say
        scene = self.after
        board = self.event.board
        stops = [say("reveal.stops", stops=" ".join(map(str, scene.stops)))] if scene.stops else []
        reasons = [Reason(say("reveal.board"), (*rows_in_words(board, self.cast), *stops))]
        if scene.ways:
            by_reel = counts_by_reel(scene.board)
            ways = say("why.ways", product=combination(by_reel, "multiply", say), n=math.prod(by_reel))
            reasons.insert(0, Reason(say("reveal.heights"), (ways,)))
        if scene.respins:
            caption = say("respins.caption", n=scene.respins.left)
            return Words(say("respins.spin", number=scene.respun), caption, tuple(reasons), routine=True)
        prefix = "reveal.free_" if scene.free else "reveal."
        counts = {"number": scene.free_spin, "total": scene.free_total, "n": scene.ways}
        caption = say(prefix + ("caption_ways" if scene.ways else "caption"), **counts)
        return Words(say(f"{prefix}title", **counts), caption, tuple(reasons), routine=True)

    def result_shows(self) -> float:
        return self.stops[-1] if self.after.ways else 0

    def teaser(self) -> str:
        """The caption without the ways, which the counter is still multiplying up."""
        scene = self.after
        if scene.respins:
            return self.words.caption
        key = "reveal.free_caption" if scene.free else "reveal.caption"
        return self.say(key, number=scene.free_spin, total=scene.free_total)

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "spin")
        scatters = 0
        for reel, (cells, stop, teased) in enumerate(
            zip(self.event.board, self.stops, self.teased, strict=True)
        ):
            yield Cue(stop, "land", reel)
            if teased:
                yield Cue(stop - self.timing.anticipation, "tease")
            if any(self.game.role_of(cell.symbol) == "scatter" for cell in cells):
                yield Cue(stop, "scatter", scatters)
                scatters += 1

    def animate(self, frame: Frame, t: float, view: View) -> None:
        if t >= self.length:
            return
        moving = [sprite for sprite in frame.sprites if not sprite.held]
        held = [sprite for sprite in frame.sprites if sprite.held]
        for sprite in moving:
            assert sprite.position
            self.bring_in(sprite, *sprite.position, t)
        frame.sprites = [sprite for sprite in (*self.passing(t), *moving, *held) if self.is_in_view(sprite)]
        for reel, stop in enumerate(self.stops):
            if not self.teased[reel]:
                continue
            slows_down = self.stops[reel - 1] if reel else 0
            glow = self.presence(t, slows_down, stop + self.timing.fade)
            if glow > 0:
                x, _ = self.centre((reel, 0))
                frame.beams[x] = glow
        if frame.beams:
            awaited = {symbol for trigger in self.game.rule_triggers for symbol in trigger.symbols}
            if self.game.trigger:
                awaited.add(self.game.trigger[0])
            for sprite in moving:
                if sprite.cell.symbol in awaited and sprite.position and t > self.stops[sprite.position[0]]:
                    sprite.highlight = self.theme.colours.accent
                    sprite.glow = min(1, sum(frame.beams.values()))
        if self.after.ways and t < self.stops[-1]:  # the counter multiplies up as the reels land
            counts = zip(counts_by_reel(self.after.board), self.stops, strict=False)
            landed = [count for count, stop in counts if t >= stop]
            frame.scene = replace(frame.scene, ways=math.prod(landed))
            frame.ways_are_known = bool(landed)

    def is_in_view(self, sprite: Sprite) -> bool:
        height = self.geometry.height
        return bool(sprite.alpha) and abs(sprite.y - height / 2) < (height + sprite.height) / 2

    def rows_to_go(self, reel: int, t: float) -> float:
        """A spinning reel runs at a steady speed, then eases over its last rows."""
        slowing = self.named["land"][reel]
        steady = max(0, slowing.start - t) / max(self.timing.spin_row, _QUICKEST_ROW)
        return steady + _EASED_ROWS * (1 - slowing.progress(t))

    def bring_in(self, sprite: Sprite, reel: int, row: int, t: float) -> None:
        landing = self.named["land"][reel]
        bouncing = self.named["bounce"][reel]
        land(sprite, t - bouncing.start, self.settlings[reel])
        if self.motion.reduced:
            sprite.alpha = progress(t, landing.start, bouncing.start - landing.start)
        elif sprite.on_top:
            sprite.x += len(self.geometry.top_reels) * (1 - self.beat("slide").progress(t))
        elif self.spins:
            to_go = self.rows_to_go(reel, t)
            sprite.y -= to_go * sprite.height
            sprite.blurred = to_go > _SHARP_ROWS
        else:
            # Within the reel's beat, the rows are spread over one stagger, and the lowest lands first.
            stagger = self.timing.stagger
            lead = stagger * row / len(self.event.board[reel]) if sprite.cell.size == 1 else 0
            fallen = progress(t + lead, landing.start + stagger, landing.length - stagger, landing.curve)
            sprite.y -= self.geometry.height * (1 - fallen)
            bounce(sprite, t + lead, bouncing)

    def passing(self, t: float) -> Iterator[Sprite]:
        """The last board on its way out, or the symbols that blur past."""
        if self.spins and not self.motion.reduced:
            yield from self.blurring_past(t)
            return
        for sprite in self.sprites(self.before.board):
            if sprite.position and not sprite.held:
                gone = self.named["clear"][sprite.position[0]].progress(t)
                sprite.position = None
                if self.motion.reduced:
                    sprite.alpha = 1 - gone
                else:
                    sprite.y += gone * self.geometry.height
                yield sprite

    @cached_property
    def fillers(self) -> list[Cell]:
        """The symbols that blur past on a spinning reel."""
        plain = {cell.symbol for _, cell in cells_of(self.event.board) if not (cell.multiplier or cell.prize)}
        names = sorted(name for name in plain if self.game.role_of(name) == "regular")
        return [Cell(name) for name in names] or [self.event.board[0][0]]

    def blurring_past(self, t: float) -> Iterator[Sprite]:
        board = self.event.board
        for reel, cells in enumerate(board):
            first = reel, self.geometry.top_rows(reel)
            to_go = self.rows_to_go(reel, t)
            height = self.geometry.cell_height(board, first)
            x, top = self.centre(first)
            rows = len(cells) - first[1]
            for row in range(math.floor(to_go), math.ceil(to_go) + rows):
                if not 0 <= row < rows:
                    cell = self.fillers[int(self.chance(row, reel) * len(self.fillers))]
                    yield Sprite(
                        cell, None, x, top + (row - to_go) * height, height, blurred=to_go > _SHARP_ROWS
                    )


def land(sprite: Sprite, age: float, span: float) -> None:
    if 0 <= age < span:
        sprite.state = "landing"
        sprite.age = age
        sprite.span = span


def bounce(sprite: Sprite, t: float, beat: Beat) -> None:
    sprite.squash = 0.12 * swell(t, beat.start, beat.length * 0.4)
    sprite.y -= 0.06 * sprite.height * swell(t, beat.start + beat.length * 0.3, beat.length * 0.7)


def _reel(reel: int, cells: Sequence[Cell]) -> list[Position]:
    return [(reel, row) for row in range(len(cells))]
