"""A board drops or spins into view."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from slotviz.game.board import Cell, Position, cells_of, format_board
from slotviz.rounds import events as ev
from slotviz.timeline.arithmetic import combination
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Frame, Sprite, View
from slotviz.timeline.step import Cue, Reason, Step, Words

_EASED_ROWS = 3  # a spinning reel slows down over this many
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
    def teased(self) -> list[bool]:
        """Whether each reel slows down: as the book says, or else where one more scatter would trigger."""
        if self.event.teased is not None:
            return [reel in self.event.teased for reel in range(len(self.event.board))]
        symbol, needed = self.game.trigger or ("", 0)
        landed = 0
        teased = []
        for cells in self.event.board:
            teased.append(landed > 0 and landed == needed - 1 and not (self.after.free or self.after.respins))
            landed += sum(cell.symbol == symbol for cell in cells)
        return teased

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

    def length(self) -> float:
        return max(stop + settling for stop, settling in zip(self.stops, self.settlings, strict=True))

    @cached_property
    def settlings(self) -> list[float]:
        """How long each reel takes to settle once it has stopped."""
        return [self.time_for("landing", cells, self.timing.bounce) for cells in self.event.board]

    def describe(self) -> Words:
        say = self.say
        scene = self.after
        board = self.event.board
        stops = [say("reveal.stops", stops=" ".join(map(str, scene.stops)))] if scene.stops else []
        reasons = [Reason(say("reveal.board"), (format_board(board), *stops))]
        if scene.ways:
            ways = say(
                "why.ways",
                product=combination(map(len, board), "multiply", say),
                n=math.prod(map(len, board)),
            )
            reasons.insert(0, Reason(say("reveal.heights"), (ways,)))
        if scene.respins:
            caption = say("respins.caption", n=scene.respins.left)
            return Words(say("respins.spin", number=scene.respun), caption, tuple(reasons), routine=True)
        prefix = "reveal.free_" if scene.free else "reveal."
        counts = {"number": scene.free_spin, "total": scene.free_total, "n": scene.ways}
        caption = say(prefix + ("caption_ways" if scene.ways else "caption"), **counts)
        return Words(say(f"{prefix}title", **counts), caption, tuple(reasons), routine=True)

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
        if t >= self.duration:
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
        if frame.beams and self.game.trigger:
            for sprite in moving:
                if (
                    sprite.cell.symbol == self.game.trigger[0]
                    and sprite.position
                    and t > self.stops[sprite.position[0]]
                ):
                    sprite.highlight = self.theme.colours.accent
                    sprite.glow = min(1, sum(frame.beams.values()))
        if self.after.ways:  # the counter multiplies up as the reels land
            landed = (
                len(cells) for cells, stop in zip(self.event.board, self.stops, strict=True) if t >= stop
            )
            frame.scene = replace(frame.scene, ways=math.prod(landed))

    def is_in_view(self, sprite: Sprite) -> bool:
        height = self.geometry.height
        return bool(sprite.alpha) and abs(sprite.y - height / 2) < (height + sprite.height) / 2

    def rows_to_go(self, reel: int, t: float) -> float:
        """A spinning reel runs at a steady speed, then eases over its last rows."""
        slowing = min(self.timing.land, self.stops[reel])
        steady = max(0, self.stops[reel] - slowing - t) / max(self.timing.spin_row, 0.005)
        eased = progress(t, self.stops[reel] - slowing, slowing + self.timing.bounce, self.easing.spin)
        return steady + _EASED_ROWS * (1 - eased)

    def bring_in(self, sprite: Sprite, reel: int, row: int, t: float) -> None:
        timing = self.timing
        stop = self.stops[reel]
        land(sprite, t - stop, self.settlings[reel])
        if self.motion.reduced:
            sprite.alpha = progress(t, stop - timing.land, timing.land)
        elif sprite.on_top:
            sprite.x += len(self.geometry.top_reels) * (1 - progress(t, 0, self.stops[-1], "out"))
        elif self.spins:
            to_go = self.rows_to_go(reel, t)
            sprite.y -= to_go * sprite.height
            sprite.blurred = to_go > _SHARP_ROWS
        else:
            lead = row / len(self.event.board[reel]) if sprite.cell.size == 1 else 0  # the lowest lands first
            stop -= timing.stagger * lead
            fall = timing.land - timing.stagger
            sprite.y -= self.geometry.height * (1 - progress(t, stop - fall, fall, self.easing.land))
            bounce(sprite, t, stop, timing.bounce)

    def passing(self, t: float) -> Iterator[Sprite]:
        """The last board on its way out, or the symbols that blur past."""
        if self.spins and not self.motion.reduced:
            yield from self.blurring_past(t)
            return
        for sprite in self.sprites(self.before.board):
            if sprite.position and not sprite.held:
                delay = self.timing.stagger * sprite.position[0] / 2
                gone = progress(t, delay, self.timing.clear, self.easing.fall)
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


def bounce(sprite: Sprite, t: float, landed: float, duration: float) -> None:
    sprite.squash = 0.12 * swell(t, landed, duration * 0.4)
    sprite.y -= 0.06 * sprite.height * swell(t, landed + duration * 0.3, duration * 0.7)
