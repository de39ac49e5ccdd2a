"""The general events that act on figures: a meter changes, a multiplier applies, prizes are collected."""

import math
from collections.abc import Iterator
from functools import cached_property

from slotviz.game.board import Cell, Position, cell_at
from slotviz.rounds import events as ev
from slotviz.timeline.arithmetic import Sum, combined, equation, holds_true, value_of
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Badge, Banner, Curtain, Flyer, Frame, View
from slotviz.timeline.inline_updates import meter_figure, meter_title
from slotviz.timeline.step import BADGE_KEYS, Cue, Words
from slotviz.timeline.steps.announcing import BannerStep
from slotviz.timeline.steps.general import GeneralStep
from slotviz.timeline.steps.multipliers import ScalingStep


class SetMeterStep(GeneralStep[ev.SetMeter], BannerStep[ev.SetMeter], shows=ev.SetMeter):
    def declare(self) -> Iterator[Beat]:
        event = self.event
        yield from self.lighting(event.positions)
        arrival = 0.0
        if event.positions:
            flight = self.timed("fly", "fly", 0, event.positions, "fly")
            arrival = flight.end
            yield flight
        last = self.timed("meter", "count_up", arrival)
        yield last
        if event.symbol:
            last = self.timed("banner", "banner", arrival)
            yield self.banner_coming(0)
            yield Beat("draw", 0, last.end * 0.55, "out", keys=last.keys)
            yield last
        yield self.fading(last.end)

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
            meter
            for meter in self.before.meters
            if isinstance(meter, ev.SetMeter) and meter.meter == event.meter
        )
        return [
            say("general.meter_was", value=meter_figure(change, say))
            for change in earlier
            if not change.symbol
        ]

    def result_shows(self) -> float:
        arrival = self.beat("meter").start
        if self.event.symbol and not self.motion.reduced:
            return max(arrival, self.beat("draw").end)
        return arrival

    def teaser(self) -> str:
        return self.title

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.beat("meter").start, "scatter")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event = self.event
        board = self.after.board
        self.light_up(frame, t)
        for flight in self.named["fly"]:
            if t < flight.end:
                if any(meter.meter == event.meter for meter in self.before.meters):
                    frame.scene = self.before
                cells = ((at, cell_at(board, at)) for at in event.positions)
                frame.flyers = [self.flyer(at, cell, flight.progress(t)) for at, cell in cells if cell.symbol]
        frame.pulses[event.meter] = self.beat("meter").swell(t)
        if event.symbol:
            self.draw_symbol(frame, t)

    def flyer(self, at: Position, cell: Cell, p: float) -> Flyer:
        if cell.multiplier and self.event.shows == "multiplier":
            return Flyer(self.say.by(cell.multiplier), self.centre(at), self.event.meter, p)
        return Flyer("", self.centre(at), self.event.meter, p, cell)

    def draw_symbol(self, frame: Frame, t: float) -> None:
        """The game's symbols flick past, ever slower, and stop on it."""
        names = [name for name, about in self.game.symbols.items() if about.role == "regular"] or [
            self.event.symbol
        ]
        to_go = 0 if self.motion.reduced else math.ceil(9 * (1 - self.beat("draw").progress(t)))
        symbol = names[to_go % len(names)] if to_go else self.event.symbol
        title = meter_title(self.event.meter, self.say).upper()
        note = "" if to_go else self.game.title_of(symbol)
        self.announce(frame, Banner(title, note=note, heroes=(Cell(symbol),)), t)
        if to_go:
            frame.scene = self.before


class ApplyMultiplierStep(
    GeneralStep[ev.ApplyMultiplier], ScalingStep[ev.ApplyMultiplier], shows=ev.ApplyMultiplier
):
    def sources(self) -> list[Position]:
        return [at for at, _ in self.event.factors]

    def flyers(self) -> list[Flyer]:
        event = self.event
        starts = [(self.centre(at), value) for at, value in event.factors]
        plate = "chain" if event.stands else "spin_win"
        return [
            Flyer(self.say.by(value), start, plate, 0)
            for start, value in starts or [(self.geometry.middle, event.multiplier)]
        ]

    def declare(self) -> Iterator[Beat]:
        if not self.event.stands:
            yield from super().declare()
            return
        yield from self.lighting(self.sources())
        yield from self.flights()
        meter = self.timed("meter", "badge_hold", self.timing.fly, also=("timing.badge_sum",))
        meter = meter._replace(length=meter.length + self.timing.badge_sum)
        yield meter
        yield self.fading(meter.end)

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
        event = self.event
        self.light_up(frame, t)
        if not event.stands:
            self.scale(frame, t, [[event.before, event.multiplier]], event.after)
            return
        meter = self.beat("meter")
        self.fly(frame, t)
        frame.scene = self.before if t < meter.start else self.after
        frame.pulses["chain"] = meter.swell(t)


class CollectPrizesStep(GeneralStep[ev.CollectPrizes], BannerStep[ev.CollectPrizes], shows=ev.CollectPrizes):
    """The prizes fly, one after another, to their collector or to the win."""

    def declare(self) -> Iterator[Beat]:
        cells = [at for at, _ in self.event.prizes]
        yield from self.lighting([*cells, *self.event.source])
        fly = self.timing.fly
        arrival = (
            fly * min(2, 1 + 0.15 * len(cells)) if cells else 0
        )  # many take at most twice as long as one
        for turn, at in enumerate(cells):
            yield self.timed("fly", "fly", (arrival - fly) * turn / len(cells), [at], "fly")
        if self.jackpot:
            yield self.entering(arrival, ("timing.coin_flight",))
            yield self.banner_coming(arrival)
            shown = self.timed("banner", "banner", arrival)
        else:
            shown = self.timed("hold", "badge_hold", arrival, also=BADGE_KEYS)
            yield shown.part("sparks", 0, 1)
        shown = shown._replace(length=shown.length + self.timing.fade)  # it fades in first
        yield self.counting(arrival, shown.end)
        yield shown
        yield self.fading(shown.end)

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
        """When the prizes have landed."""
        return self.beat("count_up").start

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
        kept = self.before.board != self.after.board  # as the collector's own prize, which needs no badge
        if kept and t < self.arrival:
            frame.scene = self.before
            frame.sprites = self.sprites(self.before.board)
        self.light_up(frame, t)
        collectors = event.source[:1] if cells else event.source
        anchor = self.geometry.centre_of_mass(self.after.board, collectors or cells)
        for flight, at in zip(self.named["fly"], cells, strict=True):
            if flight.start < t < flight.end:
                end = anchor if event.source else "spin_win"
                frame.flyers.append(Flyer("", self.centre(at), end, flight.progress(t)))
        self.count_up(frame, t)
        for name, amount in self.game.jackpots.items():
            if amount == event.total or any(prize == amount for _, prize in event.prizes):
                frame.pulses[f"jackpot {name}"] = self.presence(t)
        if self.jackpot:
            self.celebrate_jackpot(frame, t)
        elif (presence := self.presence(t, self.arrival)) > 0:
            text = self.say.badge(event.total)
            colour = self.theme.colours.wins[0]
            spot = self.badge_spot(anchor, text)
            if not kept:
                frame.badges.append(Badge(text, spot, anchor, colour, 1, presence))
            self.burst(frame, anchor, colour, self.beat("sparks").progress(t), 0)

    def celebrate_jackpot(self, frame: Frame, t: float) -> None:
        say = self.say
        title = say("jackpot.banner", jackpot=self.jackpot.upper())
        note = say("unit.pay", bets=say.plain(self.event.total))
        self.announce(frame, Banner(title, say.money(self.event.total), note), t)
        self.draw_curtain(frame, Curtain("win", 0, "burst"), t)
        frame.confetti += self.fountain(self.theme.coin, t - self.arrival, 32, self.presence(t, self.arrival))
