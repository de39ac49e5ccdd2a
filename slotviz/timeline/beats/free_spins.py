"""Free spins open, grow and close."""

from collections.abc import Iterator

from slotviz.amounts import by, times
from slotviz.rounds import events as ev
from slotviz.timeline.arithmetic import symbols_in_words
from slotviz.timeline.asides import METER_TITLES
from slotviz.timeline.easing import counted_up, progress, swell
from slotviz.timeline.frame import Banner, Flyer, Frame, View
from slotviz.timeline.step import Cue, Fading, Shown, Words
from slotviz.words import counted, listed


class Announcement(Fading[Shown]):
    """Lights the cells that caused it, if any, and then shows a banner."""

    def causes(self) -> ev.Positions:
        return ()

    def banner(self) -> Banner:
        raise NotImplementedError

    @property
    def lead_in(self) -> float:
        return self.motion.pulses * self.timing.pulse if self.causes() else 0

    def length(self) -> float:
        return self.lead_in + self.timing.banner

    def cues(self) -> Iterator[Cue]:
        yield from [Cue(0, "scatter", 4)] if self.causes() else []
        yield Cue(self.lead_in, "fanfare" if self.banner().grand else "feature")

    def cause_in_words(self) -> str:
        if not self.causes():
            return "The bonus"
        reel, row = self.causes()[0]
        return symbols_in_words(len(self.causes()), self.after.board[reel][row].symbol, self.game)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.spotlight(frame, self.accent(self.causes()), t, self.presence(t))
        self.announce(frame, self.banner(), t, self.lead_in)
        if t < self.lead_in:
            frame.scene = self.before
        change = progress(t, self.lead_in, 2 * self.timing.fade)
        frame.free = self.before.free + (self.after.free - self.before.free) * change


class Opening(Announcement[ev.FreeSpinTrigger], shows=ev.FreeSpinTrigger):
    def causes(self) -> ev.Positions:
        return self.event.positions

    def banner(self) -> Banner:
        note = f"Every win {by(self.event.multiplier)}" if self.event.multiplier != 1 else ""
        return Banner("FREE SPINS", str(self.event.total_fs), note, grand=True)

    def describe(self) -> Words:
        spins = counted(self.event.total_fs, "free spin")
        return Words(spins, f"{self.cause_in_words()} {'give' if self.causes()[1:] else 'gives'} {spins}")


class Retrigger(Announcement[ev.FreeSpinRetrigger], shows=ev.FreeSpinRetrigger):
    @property
    def more(self) -> int:
        return self.event.total_fs - self.before.free_total

    def causes(self) -> ev.Positions:
        return self.event.positions

    def banner(self) -> Banner:
        return Banner("MORE FREE SPINS", f"{self.more:+}", grand=True)

    def describe(self) -> Words:
        caption = (
            f"{self.cause_in_words()} again: {counted(self.more, 'more spin')}, {self.event.total_fs} in all"
        )
        return Words(f"Retrigger {self.more:+}", caption)


class Tier(Announcement[ev.BonusTier], shows=ev.BonusTier):
    @property
    def kept(self) -> str:
        names = listed(METER_TITLES.get(meter, meter).lower() for meter in self.event.keeps)
        return f"Keeps the {names}" if names else "Meters reset each spin" if self.after.meters else ""

    def banner(self) -> Banner:
        return Banner(self.event.title.upper(), by(self.event.multiplier), self.kept, grand=True)

    def describe(self) -> Words:
        event = self.event
        caption = f"Bonus tier {event.tier} starts at {by(event.multiplier)}. {self.kept}".strip(". ")
        return Words(f"Tier {event.tier}: {event.title}", caption)


class Entry(Announcement[ev.EnterBonus], shows=ev.EnterBonus):
    def banner(self) -> Banner:
        return Banner("BONUS", note=self.event.reason, grand=True)

    def describe(self) -> Words:
        return Words("Bonus", f"The bonus begins{': ' if self.event.reason else ''}{self.event.reason}")


class Summary(Announcement[ev.FreeSpinEnd], shows=ev.FreeSpinEnd):
    def banner(self) -> Banner:
        note = f"in {counted(self.before.free_spin, 'free spin')}"
        return Banner("TOTAL WIN", note=note, amount=self.event.amount, grand=self.show.celebrates)

    def describe(self) -> Words:
        caption = f"{counted(self.before.free_spin, 'free spin')} paid {times(self.event.amount)}"
        return Words("Free spins end", caption, amount=self.event.amount)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        amount = counted_up(0, self.event.amount, progress(t, 0, self.rests[0] / 2, self.easing.count_up))
        self.announce(frame, self.banner()._replace(amount=amount), t)
        frame.free = self.before.free * (1 - progress(t, self.rests[0], self.timing.fade))
        if t < self.duration:
            frame.scene, frame.spin_win = self.before, self.before.spin_win


class Collecting(Fading[ev.Collect], shows=ev.Collect):
    def describe(self) -> Words:
        what = symbols_in_words(len(self.event.positions), self.event.symbol, self.game)
        return Words(f"Collect {what}", f"{what} for the trail: {self.event.collected} collected so far")

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fly")
        yield Cue(self.timing.fly, "scatter", self.event.collected)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.spotlight(frame, self.accent(self.event.positions), t, self.presence(t))
        flight = min(self.timing.fly, self.rests[0])
        if (p := progress(t, 0, flight, self.easing.fly)) < 1:
            frame.scene, board = self.before, self.after.board
            frame.flyers = [
                Flyer("", self.centre(at), "trail", p, board[at[0]][at[1]]) for at in self.event.positions
            ]
        frame.pulses["trail"] = swell(t, flight, self.rests[0] - flight)


class Reward(Announcement[ev.TrailReward], shows=ev.TrailReward):
    def banner(self) -> Banner:
        event = self.event
        note = f"Wins are now {by(event.multiplier)}" if event.factor != 1 else ""
        return Banner(
            "TRAIL REWARD", f"+{event.spins} SPINS" if event.spins else by(event.factor), note, grand=True
        )

    def describe(self) -> Words:
        event = self.event
        gains = [counted(event.spins, "more spin")] if event.spins else []
        gains += [f"the multiplier goes to {by(event.multiplier)}"] if event.factor != 1 else []
        return Words("Trail reward", f"{event.at} collected: {listed(gains)}")
