"""Multipliers that scale a whole spin, carry over, or grow on the grid."""

import itertools
from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.game.board import holds
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import Sum, combined, equation, holds_true, value_of
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Banner, Flyer, Frame, View
from slotviz.timeline.inline_updates import grown_positions
from slotviz.timeline.step import Cue, Fading, Reason, Shown, Step, Words


class ScalingStep(Fading[Shown]):
    """Multipliers fly into the total, and a badge shows the sum."""

    def length(self) -> float:
        timing = self.timing
        return timing.fly + timing.badge_sum + timing.badge_hold + timing.fade

    def result_shows(self) -> float:
        return self.timing.fly

    def teaser(self) -> str:
        return self.words.title

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.timing.fly, "multiply")

    def fly(self, frame: Frame, t: float, flyers: list[Flyer]) -> None:
        for turn, flyer in enumerate(flyers):
            delay = 0.3 * self.timing.fly * turn / len(flyers)
            if 0 < (p := progress(t, delay, 0.7 * self.timing.fly, self.easing.fly)) < 1:
                frame.flyers.append(flyer._replace(progress=p, multiplies=True))

    def scale(self, frame: Frame, t: float, flyers: list[Flyer], terms: Sum, result: Number) -> None:
        """Flies the multipliers in, and shows the sum and then its result. Each term starts with a pay."""
        timing = self.timing
        say = self.say
        self.fly(frame, t, flyers)
        self.count_up(frame, t, timing.fly)
        if (presence := self.presence(t, timing.fly)) > 0:
            text = say.badge(result)
            if t < timing.fly + timing.badge_sum and holds_true(terms, result):
                text = " + ".join(
                    " × ".join([say.term(pay), *map(say.plain, factors)]) for pay, *factors in terms
                )
            spot = badges.on_anchor(self.geometry.middle, text, self.geometry, size=1.4)
            pop = min(1, 0.4 + 0.6 * progress(t, timing.fly, timing.badge_pop, self.easing.badge))
            frame.badges.append(
                Badge(text, spot, self.geometry.middle, self.theme.colours.wins[0], pop, presence)
            )


class BoardMultiplierInfoStep(ScalingStep[ev.BoardMultiplierInfo], shows=ev.BoardMultiplierInfo):
    @property
    def ends_the_chain(self) -> bool:
        """In some studios' games a multiplier goes off between two tumbles."""
        for later in self.show.round.events[self.events_shown :]:
            if isinstance(later, ev.Reveal | ev.WinInfo | ev.TumbleBoard):
                return isinstance(later, ev.Reveal)
        return True

    def describe(self) -> Words:
        say = self.say
        event = self.event
        by = self.say.by(self.event.multiplier)
        values = [value for _, value in event.symbols]
        ending = "" if self.ends_the_chain else "_mid_chain"
        lines = [say(f"whole_win.board{ending}", factors=say.listed(map(say.by, values)))] if values else []
        # A studio's book may count in the multiplier that it stated earlier, and not say how they combine.
        chains = [event.chain] if event.chain != 1 else dict.fromkeys((1, self.before.chain))
        for chain, how in itertools.product(chains, (event.combine, "add", "multiply")):
            factors = [*values, chain] if chain != 1 else values
            if factors and value_of(combined(factors, how)) == event.multiplier:
                if chain != 1:
                    lines.append(say("whole_win.chain", by=say.by(chain)))
                if len(factors) > 1:
                    lines.append(equation(combined(factors, how), event.multiplier, say, say.by))
                break
        lines.append(equation([[event.before, event.multiplier]], event.after, say))
        caption = say(
            f"whole_win.caption{ending}", by=by, before=say.pay(event.before), after=say.pay(event.after)
        )
        title = say("whole_win.title", by=by)
        return Words(title, caption, (Reason(title, tuple(lines), event.after),), event.after)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say = self.say
        event = self.event
        self.spotlight(frame, self.accent(at for at, _ in event.symbols), t, self.presence(t))
        flyers = [Flyer(say.by(value), self.centre(at), "spin_win", 0) for at, value in event.symbols]
        if event.chain != 1:
            flyers.append(Flyer(say.by(event.chain), "chain", "spin_win", 0))
        self.scale(frame, t, flyers, [[event.before, event.multiplier]], event.after)


class BonusMultiplierStep(ScalingStep[ev.BonusMultiplier], shows=ev.BonusMultiplier):
    @property
    def terms(self) -> Sum:
        event = self.event
        return [
            [event.before - event.left_out, event.multiplier],
            *([[event.left_out]] if event.left_out else []),
        ]

    def describe(self) -> Words:
        say = self.say
        event = self.event
        symbols = say.listed(map(self.game.title_of, event.left_out_symbols))
        lines = [say("bonus_win.without", symbols=symbols, bets=say.plain(event.left_out))] if symbols else []
        lines.append(equation(self.terms, event.after, say))
        key = "bonus_win.caption_without" if symbols else "bonus_win.caption"
        caption = say(key, before=say.pay(event.before), after=say.pay(event.after), symbols=symbols)
        title = say("bonus_win.title", by=say.by(event.multiplier))
        return Words(title, caption, (Reason(title, tuple(lines), event.after),), event.after)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        flyers = [Flyer(self.say.by(self.event.multiplier), "bonus", "spin_win", 0)]
        self.scale(frame, t, flyers, self.terms, self.event.after)


class CarryMultiplierStep(Fading[ev.CarryMultiplier], shows=ev.CarryMultiplier):
    def describe(self) -> Words:
        by = self.say.by(self.event.multiplier)
        return Words(self.say("carry.title", by=by), self.say("carry.caption", by=by))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.pulses["chain"] = swell(t, 0, self.rests[0])
        self.announce(frame, Banner(self.say("carry.banner"), self.say.by(self.event.multiplier)), t)


class UpdateGridStep(Step[ev.UpdateGrid], shows=ev.UpdateGrid):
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
        say = self.say
        grid = self.event.grid_multipliers
        lines = tuple(
            say("cell.value", reel=reel + 1, row=row + 1, value=say.by(grid[reel][row]))
            for reel, row in self.grown
        )
        return Words(
            say("grid.title"), say("grid.caption", n=len(lines)), (Reason(say("grid.heading"), lines),)
        )

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "scatter", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.grid_pulses = dict.fromkeys(self.grown, swell(t, 0, self.duration))
