"""The general events that act on figures: a meter changes, a multiplier applies, prizes are collected."""

from collections.abc import Iterator

from slotviz.game.board import cell_at
from slotviz.rounds import events as ev
from slotviz.timeline import badges
from slotviz.timeline.arithmetic import Sum, combined, equation, holds_true, value_of
from slotviz.timeline.asides import meter_title
from slotviz.timeline.beats.general import Caused
from slotviz.timeline.beats.multipliers import Scaling
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Badge, Flyer, Frame, View
from slotviz.timeline.step import Cue, Words


class Metering(Caused[ev.SetMeter], shows=ev.SetMeter):
    @property
    def flight(self) -> float:
        return self.timing.fly if self.event.positions else 0

    def length(self) -> float:
        return self.flight + self.timing.count_up + self.timing.fade

    def describe(self) -> Words:
        event, key = self.event, "counters.meter" if self.event.end else "general.meter"
        return self.told(key, [], meter=meter_title(event.meter, self.say), value=event.value, end=event.end)

    def cues(self) -> Iterator[Cue]:
        yield Cue(self.flight, "scatter")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event, board = self.event, self.after.board
        self.spotlight(frame, self.accent(event.positions), t, self.presence(t))
        if (p := progress(t, 0, self.flight, self.easing.fly)) < 1:
            if any(meter.meter == event.meter for meter in self.before.meters):
                frame.scene = self.before
            cells = ((at, cell_at(board, at)) for at in event.positions)
            frame.flyers = [
                Flyer("", self.centre(at), event.meter, p, cell) for at, cell in cells if cell.symbol
            ]
        frame.pulses[event.meter] = swell(t, self.flight, self.timing.count_up)


class Multiplying(Caused[ev.ApplyMultiplier], Scaling[ev.ApplyMultiplier], shows=ev.ApplyMultiplier):
    def describe(self) -> Words:
        say, event, by = self.say, self.event, self.say.by(self.event.multiplier)
        values = [value for _, value in event.factors]
        lines = [self.about("cell.holds", at, say.by(value)) for at, value in event.factors]
        sums = (combined(values, how) for how in ("add", "multiply") if values[1:])
        if true := next((terms for terms in sums if value_of(terms) == event.multiplier), None):
            lines.append(equation(true, event.multiplier, say, say.by))
        if not event.after:
            return self.told("general.multiplier", lines, by=by)
        lines.append(equation([[event.before, event.multiplier]], event.after, say))
        amounts = {"before": say.pay(event.before), "after": say.pay(event.after)}
        return self.told("general.multiplied", lines, event.after, by=by, **amounts)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say, event, fly = self.say, self.event, self.timing.fly
        self.spotlight(frame, self.accent(at for at, _ in event.factors), t, self.presence(t))
        plate = "spin_win" if event.after else "chain"
        starts = [(self.centre(at), value) for at, value in event.factors] or [
            (self.geometry.middle, event.multiplier)
        ]
        flyers = [Flyer(say.by(value), start, plate, 0) for start, value in starts]
        if event.after:
            self.scale(frame, t, flyers, [[event.before, event.multiplier]], event.after)
        else:
            self.fly(frame, t, flyers)
            frame.scene = self.before if t < fly else self.after
            frame.pulses[plate] = swell(t, fly, self.rests[0] - fly)


class Gathering(Caused[ev.CollectPrizes], shows=ev.CollectPrizes):
    """The prizes fly, one after another, to their collector or to the win."""

    def length(self) -> float:
        return self.arrival + self.timing.badge_hold + 2 * self.timing.fade

    @property
    def arrival(self) -> float:
        return self.timing.fly * min(2, 1 + 0.15 * len(self.event.prizes))

    @property
    def terms(self) -> Sum:
        event = self.event
        scale = [event.multiplier] if event.multiplier != 1 else []
        terms = [[prize, *scale] for _, prize in event.prizes]
        for_each = [[*term, len(event.source)] for term in terms]
        return for_each if event.source[1:] and holds_true(for_each, event.total) else terms

    def describe(self) -> Words:
        say, event = self.say, self.event
        lines = [self.about("cell.holds", at, say.badge(prize)) for at, prize in event.prizes]
        lines += [equation(self.terms, event.total, say)] if event.prizes else []
        amount = event.total if event.pays else None
        return self.told("general.collected", lines, amount, n=len(event.prizes), pay=say.pay(event.total))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.arrival, "win", 3)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event, cells, fly = self.event, [at for at, _ in self.event.prizes], self.timing.fly
        self.spotlight(frame, self.accent([*cells, *event.source]), t, self.presence(t))
        anchor = self.geometry.centre_of_mass(self.after.board, event.source[:1] or cells)
        for turn, (at, prize) in enumerate(event.prizes):
            if 0 < (p := progress(t, (self.arrival - fly) * turn / len(cells), fly, self.easing.fly)) < 1:
                end = anchor if event.source else "spin_win"
                frame.flyers.append(Flyer(self.say.badge(prize), self.centre(at), end, p))
        self.count_up(frame, t, self.arrival)
        if (presence := self.presence(t, self.arrival)) > 0:
            text, colour = self.say.badge(event.total), self.theme.colours.wins[0]
            frame.badges.append(
                Badge(text, badges.on_anchor(anchor, text, self.geometry), anchor, colour, 1, presence)
            )
            self.burst(frame, anchor, colour, progress(t, self.arrival, self.timing.badge_hold), 0)
