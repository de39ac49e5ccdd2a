"""Multipliers that scale a whole spin, carry over, or grow on the grid."""

from collections.abc import Iterator

from slotviz.amounts import by, plain, times
from slotviz.game.board import holds
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import combination
from slotviz.timeline.asides import grown_positions
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Banner, Flyer, Frame, View
from slotviz.timeline.step import Cue, Fading, Reason, Shown, Step, Words
from slotviz.words import counted, listed


class Scaling(Fading[Shown]):
    """Multipliers fly into the total, and a badge shows the sum."""

    def length(self) -> float:
        timing = self.timing
        return timing.fly + timing.badge_sum + timing.badge_hold + timing.fade

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.timing.fly, "multiply")

    def scale(self, frame: Frame, t: float, flyers: list[Flyer], sum_text: str, result: str) -> None:
        timing = self.timing
        for turn, flyer in enumerate(flyers):
            delay = 0.3 * timing.fly * turn / len(flyers)
            if 0 < (p := progress(t, delay, 0.7 * timing.fly, self.easing.fly)) < 1:
                frame.flyers.append(flyer._replace(progress=p))
        self.count_up(frame, t, timing.fly)
        if (presence := self.presence(t, timing.fly)) > 0:
            text = sum_text if t < timing.fly + timing.badge_sum else result
            width, height = badges.badge_size(text, self.geometry)
            size = min(1.6, self.geometry.width / width, self.geometry.height / height)
            spot = badges.Spot(*self.geometry.middle, width * size, height * size)
            pop = min(1, 0.4 + 0.6 * progress(t, timing.fly, timing.badge_pop, self.easing.badge))
            frame.badges.append(
                Badge(text, spot, self.geometry.middle, self.theme.colours.wins[0], pop, presence)
            )


class WholeWin(Scaling[ev.BoardMultiplierInfo], shows=ev.BoardMultiplierInfo):
    def describe(self) -> Words:
        event = self.event
        values = [value for _, value in event.symbols]
        lines = [f"On the last board: {', '.join(map(by, values))}"] if values else []
        if event.chain != 1:
            lines.append(f"From the chain: {by(event.chain)}")
            values.append(event.chain)
        if len(values) > 1:
            lines.append(f"{combination(values, event.combine)} = {by(event.multiplier)}")
        lines.append(f"{plain(event.before)} × {plain(event.multiplier)} = {plain(event.after)}")
        caption = (
            f"The chain ends: {by(event.multiplier)} turns {times(event.before)} into {times(event.after)}"
        )
        title = f"Multiplier {by(event.multiplier)}"
        return Words(title, caption, (Reason(title, tuple(lines), event.after),), event.after)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event = self.event
        self.spotlight(frame, self.accent(at for at, _ in event.symbols), t, self.presence(t))
        flyers = [Flyer(by(value), self.centre(at), "spin_win", 0) for at, value in event.symbols]
        flyers += [Flyer(by(event.chain), "chain", "spin_win", 0)] if event.chain != 1 else []
        self.scale(frame, t, flyers, f"{plain(event.before)} × {plain(event.multiplier)}", times(event.after))


class BonusScaling(Scaling[ev.BonusMultiplier], shows=ev.BonusMultiplier):
    @property
    def sum_text(self) -> str:
        event = self.event
        rest = f" + {plain(event.left_out)}" if event.left_out else ""
        return f"{plain(event.before - event.left_out)} × {plain(event.multiplier)}{rest}"

    def describe(self) -> Words:
        event = self.event
        title, lines = f"Bonus {by(event.multiplier)}", [f"{self.sum_text} = {plain(event.after)}"]
        caption = f"The bonus multiplier turns {times(event.before)} into {times(event.after)}"
        if names := listed(map(self.game.title_of, event.left_out_symbols)):
            lines.insert(0, f"{names} wins of {plain(event.left_out)} are left out")
            caption += f"; it leaves {names} wins out"
        return Words(title, caption, (Reason(title, tuple(lines), event.after),), event.after)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        flyers = [Flyer(by(self.event.multiplier), "bonus", "spin_win", 0)]
        self.scale(frame, t, flyers, self.sum_text, times(self.event.after))


class Carry(Fading[ev.CarryMultiplier], shows=ev.CarryMultiplier):
    def describe(self) -> Words:
        value = by(self.event.multiplier)
        return Words(
            f"{value} carries over", f"The chain multiplier lasts through free spins: it stays at {value}"
        )

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.pulses["chain"] = swell(t, 0, self.rests[0])
        self.announce(frame, Banner("MULTIPLIER STAYS", by(self.event.multiplier)), t)


class GridGrows(Step[ev.UpdateGrid], shows=ev.UpdateGrid):
    def length(self) -> float:
        return self.timing.count_up

    @property
    def grown(self) -> list[tuple[int, int]]:
        return [
            at
            for at in grown_positions(self.before.grid, self.event.grid_multipliers)
            if holds(self.after.board, at)
        ]

    def describe(self) -> Words:
        grid = self.event.grid_multipliers
        lines = tuple(
            f"Reel {reel + 1}, row {row + 1}: now {by(grid[reel][row])}" for reel, row in self.grown
        )
        caption = f"{counted(len(lines), 'position')} just won on: their multipliers grow"
        return Words("Positions grow", caption, (Reason("Position multipliers", lines),))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "scatter", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.grid_pulses = dict.fromkeys(self.grown, swell(t, 0, self.duration))
