"""The general events that act on figures: a meter changes, a multiplier applies, prizes are collected."""

import math
from collections.abc import Iterator
from functools import cached_property

from slotviz.game.board import Cell, Position, cell_at
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import Sum, combined, equation, holds_true, value_of
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Banner, Curtain, Flyer, Frame, View
from slotviz.timeline.inline_updates import meter_figure, meter_title
from slotviz.timeline.labels import prize_in_words
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.announcing import BannerStep
from slotviz.timeline.steps.general import GeneralStep
from slotviz.timeline.steps.multipliers import ScalingStep


class SetMeterStep(GeneralStep[ev.SetMeter], shows=ev.SetMeter):
    @property
    def flight(self) -> float:
        return self.timing.fly if self.event.positions else 0

    def length(self) -> float:
        return (
            self.flight
            + (self.timing.banner if self.event.symbol else self.timing.count_up)
            + self.timing.fade
        )

    def describe(self) -> Words:
        event = self.event
        say = self.say
        value = self.game.title_of(event.symbol) if event.symbol else meter_figure(event, say)
        key = "counters.meter" if event.end else "general.meter"
        return self.told(
            key, self.arithmetic(), meter=meter_title(event.meter, say), value=value, end=event.end
        )

    def arithmetic(self) -> list[str]:
        event = self.event
        say = self.say
        if event.terms:
            total = sum(event.terms)
            line = equation([[term] for term in event.terms], total, say)
            is_cut_short = not holds_true([[total]], event.value)
            return [
                say("general.meter_full", sum=line, value=say.plain(event.value)) if is_cut_short else line
            ]
        earlier = (
            one for one in self.before.meters if isinstance(one, ev.SetMeter) and one.meter == event.meter
        )
        return [say("general.meter_was", value=meter_figure(one, say)) for one in earlier if not one.symbol]

    def result_shows(self) -> float:
        if self.event.symbol and not self.motion.reduced:
            return max(self.flight, self.draw_ends)
        return self.flight

    def teaser(self) -> str:
        return self.title

    @property
    def draw_ends(self) -> float:
        """When the symbols stop flicking past."""
        return self.rests[0] * 0.55

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.flight, "scatter")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event = self.event
        board = self.after.board
        self.spotlight(frame, self.accent(event.positions), t, self.presence(t))
        if (p := progress(t, 0, self.flight, self.easing.fly)) < 1:
            if any(meter.meter == event.meter for meter in self.before.meters):
                frame.scene = self.before
            cells = ((at, cell_at(board, at)) for at in event.positions)
            frame.flyers = [self.flyer(at, cell, p) for at, cell in cells if cell.symbol]
        frame.pulses[event.meter] = swell(t, self.flight, self.timing.count_up)
        if event.symbol:
            self.draw_symbol(frame, t)

    def flyer(self, at: Position, cell: Cell, p: float) -> Flyer:
        if cell.multiplier and self.event.shows == "multiplier":
            return Flyer(self.say.by(cell.multiplier), self.centre(at), self.event.meter, p, multiplies=True)
        return Flyer("", self.centre(at), self.event.meter, p, cell)

    def draw_symbol(self, frame: Frame, t: float) -> None:
        """The game's symbols flick past, ever slower, and stop on it."""
        names = [name for name, about in self.game.symbols.items() if about.role == "regular"] or [
            self.event.symbol
        ]
        to_go = 0 if self.motion.reduced else math.ceil(9 * (1 - progress(t, 0, self.draw_ends, "out")))
        symbol = names[to_go % len(names)] if to_go else self.event.symbol
        title = meter_title(self.event.meter, self.say).upper()
        note = "" if to_go else self.game.title_of(symbol)
        self.announce(frame, Banner(title, note=note, heroes=(Cell(symbol),)), t)
        if to_go:
            frame.scene = self.before


class ApplyMultiplierStep(
    GeneralStep[ev.ApplyMultiplier], ScalingStep[ev.ApplyMultiplier], shows=ev.ApplyMultiplier
):
    def describe(self) -> Words:
        say = self.say
        event = self.event
        by = self.say.by(self.event.multiplier)
        values = [value for _, value in event.factors]
        lines = [self.about("cell.holds", at, say.by(value)) for at, value in event.factors]
        sums = (combined(values, how) for how in ("add", "multiply") if len(values) > 1)
        if fitting := next((terms for terms in sums if value_of(terms) == event.multiplier), None):
            lines.append(equation(fitting, event.multiplier, say, say.by))
        if event.stands:
            return self.told("general.multiplier", lines, by=by)
        lines.append(equation([[event.before, event.multiplier]], event.after, say))
        amounts = {"before": say.pay(event.before), "after": say.pay(event.after)}
        return self.told("general.multiplied", lines, event.after, by=by, **amounts)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say = self.say
        event = self.event
        fly = self.timing.fly
        self.spotlight(frame, self.accent(at for at, _ in event.factors), t, self.presence(t))
        plate = "chain" if event.stands else "spin_win"
        starts = [(self.centre(at), value) for at, value in event.factors] or [
            (self.geometry.middle, event.multiplier)
        ]
        flyers = [Flyer(say.by(value), start, plate, 0) for start, value in starts]
        if not event.stands:
            self.scale(frame, t, flyers, [[event.before, event.multiplier]], event.after)
        else:
            self.fly(frame, t, flyers)
            frame.scene = self.before if t < fly else self.after
            frame.pulses[plate] = swell(t, fly, self.rests[0] - fly)


class CollectPrizesStep(GeneralStep[ev.CollectPrizes], BannerStep[ev.CollectPrizes], shows=ev.CollectPrizes):
    """The prizes fly, one after another, to their collector or to the win."""

    def length(self) -> float:
        hold = self.timing.banner if self.jackpot else self.timing.badge_hold
        return self.arrival + hold + 2 * self.timing.fade

    @cached_property
    def jackpot(self) -> str:
        """Its name, if the whole amount is one."""
        event = self.event
        if not event.pays or len(event.prizes) > 1:
            return ""
        names = (name for name, amount in self.game.jackpots.items() if amount == event.total)
        return self.say.title(next(names, ""))

    def result_shows(self) -> float:
        return self.arrival

    def teaser(self) -> str:
        return self.title

    @property
    def arrival(self) -> float:
        """When the last prize lands. Many take at most twice as long as one."""
        if not self.event.prizes:
            return 0
        return self.timing.fly * min(2, 1 + 0.15 * len(self.event.prizes))

    @property
    def terms(self) -> Sum:
        event = self.event
        scale = [event.multiplier] if event.multiplier != 1 else []
        terms = [[prize, *scale] for _, prize in event.prizes]
        for_each = [[*term, len(event.source)] for term in terms]
        return for_each if len(event.source) > 1 and holds_true(for_each, event.total) else terms

    def describe(self) -> Words:
        say = self.say
        event = self.event
        lines = [self.about("cell.holds", at, say.badge(prize)) for at, prize in event.prizes]
        if event.prizes:
            lines.append(equation(self.terms, event.total, say))
        amount = event.total if event.pays else None
        if self.jackpot:
            return self.told("general.jackpot", lines, amount, jackpot=self.jackpot, pay=say.pay(event.total))
        key = "general.collected" if event.prizes else "general.paid"
        return self.told(key, lines, amount, n=len(event.prizes), pay=say.pay(event.total))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.arrival, "fanfare" if self.jackpot else "win", 3)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event = self.event
        cells = [at for at, _ in self.event.prizes]
        fly = self.timing.fly
        kept = self.before.board != self.after.board  # as the collector's own prize, which needs no badge
        if kept and t < self.arrival:
            frame.scene = self.before
            frame.sprites = self.sprites(self.before.board)
        self.spotlight(frame, self.accent([*cells, *event.source]), t, self.presence(t))
        collectors = event.source[:1] if cells else event.source
        anchor = self.geometry.centre_of_mass(self.after.board, collectors or cells)
        for turn, (at, prize) in enumerate(event.prizes):
            leaves = (self.arrival - fly) * turn / len(cells)
            p = progress(t, leaves, fly, self.easing.fly)
            if 0 < p < 1:
                end = anchor if event.source else "spin_win"
                frame.flyers.append(Flyer(prize_in_words(prize, self.cast), self.centre(at), end, p))
        self.count_up(frame, t, self.arrival)
        for name, amount in self.game.jackpots.items():
            if amount == event.total or any(prize == amount for _, prize in event.prizes):
                frame.pulses[f"jackpot {name}"] = self.presence(t)
        if self.jackpot:
            self.celebrate_jackpot(frame, t)
        elif (presence := self.presence(t, self.arrival)) > 0:
            text = self.say.badge(event.total)
            colour = self.theme.colours.wins[0]
            spot = badges.on_anchor(anchor, text, self.geometry)
            if not kept:
                frame.badges.append(Badge(text, spot, anchor, colour, 1, presence))
            self.burst(frame, anchor, colour, progress(t, self.arrival, self.timing.badge_hold), 0)

    def celebrate_jackpot(self, frame: Frame, t: float) -> None:
        say = self.say
        title = say("jackpot.banner", jackpot=self.jackpot.upper())
        note = say("unit.pay", bets=say.plain(self.event.total))
        self.announce(frame, Banner(title, say.money(self.event.total), note), t, self.arrival)
        self.draw_curtain(frame, Curtain("win", 0, "burst"), t, self.arrival)
        frame.confetti += self.fountain(self.theme.coin, t - self.arrival, 32, self.presence(t, self.arrival))
