"""Free spins open, grow and close."""

from collections.abc import Iterator
from functools import cached_property

from slotviz.game.board import count_at, positions_of
from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Flyer, Frame, View
from slotviz.timeline.inline_updates import meter_title
from slotviz.timeline.step import Cue, Fading, Reason, Words
from slotviz.timeline.steps.announcing import Announcement, CountingUpStep


class FreeSpinTriggerStep(Announcement[ev.FreeSpinTrigger], shows=ev.FreeSpinTrigger):
    grand = True

    def causes(self) -> ev.Positions:
        return self.event.positions or self.awaited_by_a_rule

    @cached_property
    def awaited_by_a_rule(self) -> ev.Positions:
        """The symbols for which a rule has started it, unless an offer has shown them already."""
        earlier = self.show.round.events[: self.events_shown]
        if self.before.bonus_win is not None or any(isinstance(change, ev.OfferChoice) for change in earlier):
            return ()
        for trigger in self.game.rule_triggers:
            cells = positions_of(self.before.board, *trigger.symbols)
            if count_at(self.before.board, cells) >= trigger.needed:
                return cells
        return ()

    def banner(self) -> Banner:
        say = self.say
        event = self.event
        note = say("free.every_win", by=say.by(event.multiplier)) if event.multiplier != 1 else ""
        if event.title:
            return Banner(
                say.title(event.title).upper(), say.count(event.total_fs), note or say("free.banner")
            )
        return Banner(say("free.banner"), say.count(event.total_fs), note, "free_spins", self.cause)

    def describe(self) -> Words:
        say = self.say
        spins = self.event.total_fs
        if title := say.title(self.event.title):
            caption = f"{title}: {say('free.title', n=spins)}"
            symbols = [self.game.title_of(cell.symbol) for cell in self.cause]
            lines = [say("general.set_off", symbols=symbol) for symbol in symbols]
            return Words(title, caption, (Reason(title, (caption, *lines)),))
        if not self.cause:
            return Words(say("free.title", n=spins), say("free.caption_plain", n=spins))
        symbol = self.game.title_of(self.cause[0].symbol)
        return Words(
            say("free.title", n=spins),
            say("free.caption", symbol=symbol, count=count_at(self.after.board, self.causes()), n=spins),
        )


class FreeSpinRetriggerStep(Announcement[ev.FreeSpinRetrigger], shows=ev.FreeSpinRetrigger):
    @property
    def more(self) -> int:
        return self.event.total_fs - self.before.free_total

    def causes(self) -> ev.Positions:
        return self.event.positions

    def banner(self) -> Banner:
        return Banner(self.say("retrigger.banner"), f"{self.more:+}", art="retrigger")

    def describe(self) -> Words:
        symbol = "".join(self.game.title_of(cell.symbol) for cell in self.cause)
        key = "retrigger.caption" if symbol else "retrigger.caption_plain"
        caption = self.say(key, symbol=symbol, n=self.more, total=self.event.total_fs)
        if self.event.rule:
            caption = self.say(
                "studio.values",
                name=self.say.title(self.event.rule),
                values=self.say("retrigger.caption_plain", n=self.more, total=self.event.total_fs),
            )
        return Words(self.say("retrigger.title", more=f"{self.more:+}"), caption)


class BonusTierStep(Announcement[ev.BonusTier], shows=ev.BonusTier):
    @property
    def kept(self) -> str:
        say = self.say
        if self.event.keeps:
            return say("tier.keeps", meters=say.listed(meter_title(meter, say) for meter in self.event.keeps))
        return say("tier.resets") if self.after.meters else ""

    def banner(self) -> Banner:
        return Banner(self.say.title(self.event.title).upper(), self.say.by(self.event.multiplier), self.kept)

    def describe(self) -> Words:
        say = self.say
        event = self.event
        caption = f"{say('tier.caption', number=event.tier, by=say.by(event.multiplier))} {self.kept}"
        return Words(say("tier.title", number=event.tier, title=say.title(event.title)), caption.strip())


class EnterBonusStep(Announcement[ev.EnterBonus], shows=ev.EnterBonus):
    grand = True

    def banner(self) -> Banner:
        return Banner(self.say("bonus.banner"), note=self.say.title(self.event.reason), art="bonus")

    def describe(self) -> Words:
        reason = self.say.title(self.event.reason)
        caption = self.say("bonus.caption_reason" if reason else "bonus.caption", reason=reason)
        return Words(self.say("bonus.title"), caption)


class FreeSpinEndStep(CountingUpStep[ev.FreeSpinEnd], shows=ev.FreeSpinEnd):
    def note(self) -> str:
        return self.say("summary.note", n=self.before.free_spin)

    def describe(self) -> Words:
        say = self.say
        amount = self.event.amount
        caption = say("summary.caption", n=self.before.free_spin, pay=say.pay(amount))
        return Words(say("summary.title"), caption, amount=amount)


class CollectStep(Fading[ev.Collect], shows=ev.Collect):
    def declare(self) -> Iterator[Beat]:
        cells = self.event.positions
        whole = self.before_fade("meter", "feature")
        flight = self.timed("fly", "fly", 0, cells, "fly").until(whole.end)
        yield from self.lighting(cells)
        yield flight
        yield whole._replace(start=flight.end, length=whole.end - flight.end)
        yield self.fading(whole.end)

    def describe(self) -> Words:
        symbol = self.game.title_of(self.event.symbol)
        count = len(self.event.positions)
        caption = self.say("collect.caption", symbol=symbol, n=count, total=self.event.collected)
        return Words(self.say("collect.title", symbol=symbol, n=count), caption)

    def result_shows(self) -> float:
        return self.beat("fly").end

    def teaser(self) -> str:
        return self.game.title_of(self.event.symbol)

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.beat("fly").end, "scatter", self.event.collected)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.light_up(frame, t)
        flight = self.beat("fly")
        if t < flight.end:
            frame.scene = self.before
            board = self.after.board
            frame.flyers = [
                Flyer("", self.centre(at), "trail", flight.progress(t), board[at[0]][at[1]])
                for at in self.event.positions
            ]
        frame.pulses["trail"] = self.beat("meter").swell(t)


class TrailRewardStep(Announcement[ev.TrailReward], shows=ev.TrailReward):
    def banner(self) -> Banner:
        say = self.say
        event = self.event
        figure = say("reward.spins", n=event.spins) if event.spins else say.by(event.factor)
        note = say("reward.note", by=say.by(event.multiplier)) if event.factor != 1 else ""
        return Banner(say("reward.banner"), figure, note)

    def describe(self) -> Words:
        say = self.say
        event = self.event
        if event.factor == 1:
            gain = "spins"
        elif event.spins:
            gain = "both"
        else:
            gain = "multiplier"
        caption = say(f"reward.caption_{gain}", at=event.at, n=event.spins, by=say.by(event.multiplier))
        return Words(say("reward.title"), caption)
