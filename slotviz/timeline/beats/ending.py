"""The cap, and the round's end with its big-win celebration."""

import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from slotviz.amounts import Number, times
from slotviz.rounds import events as ev
from slotviz.timeline.beats.free_spins import Announcement
from slotviz.timeline.easing import counted_up, progress, swell
from slotviz.timeline.frame import Banner, Frame, Particle, View
from slotviz.timeline.step import Cue, Reason, Step, Words


class Cap(Announcement[ev.WinCap], shows=ev.WinCap):
    def banner(self) -> Banner:
        return Banner("WIN CAP REACHED", times(self.event.amount))

    def describe(self) -> Words:
        caption = f"The round reaches its cap, and pays exactly {times(self.event.amount)}"
        return Words("Win cap", caption, amount=self.event.amount)


class Ending(Step[ev.FinalWin], shows=ev.FinalWin):
    @cached_property
    def tiers(self) -> list[tuple[Number, str]]:
        """The tiers that the count-up passes through, each with the amount at which it gives way."""
        payout = self.event.amount
        reached = sorted((low, title) for low, title in self.theme.tiers.items() if payout >= low)
        if self.after.cap is not None:
            reached.append(
                (max([Fraction(payout) / 2, *(low for low, _ in reached)]), self.theme.max_win_title)
            )
        ends = [*(low for low, _ in reached[1:]), payout]
        return (
            [(end, title) for end, (_, title) in zip(ends, reached, strict=False)]
            if self.show.celebrates
            else []
        )

    @property
    def counted(self) -> float:
        return self.timing.tier * len(self.tiers)

    def length(self) -> float:
        shown = (
            self.counted + self.timing.banner
            if self.tiers
            else self.timing.count_up
            if self.event.amount
            else self.timing.fade
        )
        return max(shown, self.timing.shortest_round - self.start)

    def settles(self) -> list[float]:
        return [self.duration - self.timing.fade, self.duration] if self.tiers else [self.duration]

    def describe(self) -> Words:
        payout, cost = self.event.amount, self.show.round.cost
        title = self.tiers[-1][1] if self.tiers else "Total" if payout else "No win"
        caption = f"The round pays {times(payout)} the bet" if payout else "No win this round"
        lines = (f"Staked {times(cost)}, returned {times(payout)}",)
        return Words(title, caption, (Reason(title, lines, payout),), payout or None)

    def cues(self) -> Iterator[Cue]:
        if self.show.celebrates and not self.tiers:
            yield Cue(0, "coins")
        for number in range(len(self.tiers)):
            yield Cue(number * self.timing.tier, "fanfare", number)
            yield Cue((number + 0.5) * self.timing.tier, "coins", number)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.paid = t >= self.counted
        if not self.tiers:
            frame.pulses["win"] = swell(t, 0, self.timing.count_up) * self.show.celebrates
            return
        tier = self.timing.tier
        number = min(int(t / tier) if tier else len(self.tiers), len(self.tiers) - 1)
        end, title = self.tiers[number]
        curve = self.easing.count_up if number == len(self.tiers) - 1 else "linear"
        amount = counted_up(
            self.tiers[number - 1][0] if number else 0, end, progress(t, number * tier, tier, curve)
        )
        note = f"{times(self.event.amount)} the bet" if frame.paid else ""
        self.announce(frame, Banner(title.upper(), note=note, amount=amount, grand=True), t)
        if frame.banner and number:
            frame.banner = frame.banner._replace(
                scale=1 + 0.12 * swell(t, number * tier, 2 * self.timing.fade)
            )
        frame.particles += self.coins(t, 30 + 12 * min(number, 4)) if frame.shade > 0 else []

    def coins(self, t: float, count: int) -> Iterator[Particle]:
        """A fountain: each coin is thrown again as soon as it has fallen."""
        width, height = self.geometry.width, self.geometry.height
        flight = self.timing.coin_flight
        for coin in range(count if flight else 0):
            first = self.chance(coin, 0) * flight + max(0, (coin - 18) // 12) * self.timing.tier
            if t < first:
                continue
            throw, p = divmod((t - first) / flight, 1)
            item = coin + 31 * int(throw)
            x = width * (0.5 + (self.chance(item, 1) - 0.5) * (0.3 + 2.1 * p))
            y = height * (1.25 - 4 * p * (1 - p) * (0.75 + 0.65 * self.chance(item, 2)))
            size = height * (0.075, 0.1, 0.13)[coin % 3]
            turn = (t * (1 + self.chance(item, 3)) + coin / math.pi) % 1
            yield Particle(
                "coin",
                (x, y),
                size,
                self.theme.colours.accent,
                self.presence(t) * min(1, 12 * p, 12 - 12 * p),
                turn,
            )
