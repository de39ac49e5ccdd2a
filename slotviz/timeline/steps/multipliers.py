"""Multipliers that scale a whole spin, carry over, or grow on the grid."""

import itertools
from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.game.board import Position, holds
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import Sum, combined, equation, holds_true, value_of
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Badge, Banner, Flyer, Frame, View
from slotviz.timeline.inline_updates import grown_positions
from slotviz.timeline.step import BADGE_KEYS, Cue, Fading, Reason, Shown, Step, Words
from slotviz.timeline.steps.announcing import BannerStep


class ScalingStep(Fading[Shown]):
    """Multipliers fly into the total, and a badge shows the sum."""

    def sources(self) -> list[Position]:
        """The cells whose multipliers fly."""
        return []

    def flyers(self) -> list[Flyer]:
        raise NotImplementedError

    def flights(self) -> Iterator[Beat]:
        """Yields a beat for each flyer. They set off one after another, within the time of one flight."""
        count = len(self.flyers())
        sources = self.sources()
        for turn in range(count):
            whole = self.timed("fly", "fly", 0, sources[turn : turn + 1], "fly")
            yield whole._replace(start=0.3 * whole.length * turn / count, length=0.7 * whole.length)

    def declare(self) -> Iterator[Beat]:
        arrival = self.timing.fly
        showing_the_sum = self.timed("sum", "badge_sum", arrival)
        hold = self.timed("hold", "badge_hold", showing_the_sum.end)
        yield from self.lighting(self.sources())
        yield from self.flights()
        yield self.timed("badge", "badge_pop", arrival, easing="badge", also=BADGE_KEYS)
        yield showing_the_sum
        yield hold
        yield self.counting(arrival, hold.end)
        yield self.fading(hold.end)

    def result_shows(self) -> float:
        return self.timing.fly

    def teaser(self) -> str:
        return self.words.title

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.result_shows(), "multiply")

    def fly(self, frame: Frame, t: float) -> None:
        for flyer, flight in zip(self.flyers(), self.named["fly"], strict=True):
            if flight.start < t < flight.end:
                frame.flyers.append(flyer._replace(progress=flight.progress(t)))

    def scale(self, frame: Frame, t: float, terms: Sum, result: Number) -> None:
        """Flies the multipliers in, and shows the sum and then its result. Each term starts with a pay."""
        say = self.say
        pop = self.beat("badge")
        self.fly(frame, t)
        self.count_up(frame, t)
        if (presence := self.presence(t, pop.start)) > 0:
            text = say.badge(result)
            if t < self.beat("sum").end and holds_true(terms, result):
                text = " + ".join(
                    " × ".join([say.term(pay), *map(say.plain, factors)]) for pay, *factors in terms
                )
            middle = self.geometry.middle
            spot = self.badge_spot(middle, text, size=1.4)
            colour = self.theme.colours.wins[0]
            frame.badges.append(Badge(text, spot, middle, colour, badges.popped(pop.progress(t)), presence))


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

    def sources(self) -> list[Position]:
        return [at for at, _ in self.event.symbols]

    def flyers(self) -> list[Flyer]:
        say = self.say
        event = self.event
        flyers = [Flyer(say.by(value), self.centre(at), "spin_win", 0) for at, value in event.symbols]
        if event.chain != 1:
            flyers.append(Flyer(say.by(event.chain), "chain", "spin_win", 0))
        return flyers

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.light_up(frame, t)
        self.scale(frame, t, [[self.event.before, self.event.multiplier]], self.event.after)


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

    def flyers(self) -> list[Flyer]:
        return [Flyer(self.say.by(self.event.multiplier), "bonus", "spin_win", 0)]

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.scale(frame, t, self.terms, self.event.after)


class CarryMultiplierStep(
    BannerStep[ev.CarryMultiplier], Fading[ev.CarryMultiplier], shows=ev.CarryMultiplier
):
    def declare(self) -> Iterator[Beat]:
        shown = self.before_fade("banner", "feature")
        yield self.banner_coming(0)
        yield shown
        yield self.fading(shown.end)

    def describe(self) -> Words:
        by = self.say.by(self.event.multiplier)
        return Words(self.say("carry.title", by=by), self.say("carry.caption", by=by))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.pulses["chain"] = self.beat("banner").swell(t)
        self.announce(frame, Banner(self.say("carry.banner"), self.say.by(self.event.multiplier)), t)


class UpdateGridStep(Step[ev.UpdateGrid], shows=ev.UpdateGrid):
    def declare(self) -> Iterator[Beat]:
        yield self.timed("meter", "count_up", 0, self.grown)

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
        if any(grid[reel][row] == 1 for reel, row in self.grown):
            lines += (say("grid.ones", by=say.by(1)),)
        caption = say("grid.caption", n=len(self.grown))
        return Words(say("grid.title"), caption, (Reason(say("grid.heading"), lines),))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "scatter", self.after.tumbles)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.grid_pulses = dict.fromkeys(self.grown, self.beat("meter").swell(t))
