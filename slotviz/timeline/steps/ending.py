"""The cap, and the round's end with its big-win celebration."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property

from slotviz.amounts import Number
from slotviz.files.values import as_keyword
from slotviz.game.board import Cell
from slotviz.rounds import events as ev
from slotviz.timeline.easing import progress, swell
from slotviz.timeline.frame import Banner, Curtain, Frame, View
from slotviz.timeline.step import Cue, Reason, Words
from slotviz.timeline.steps.announcing import Announcement, BannerStep

_HEROES = 3
# Each tier of big win has its own light. The first has the theme's.
_TIER_COLOURS = (None, (110, 235, 130), (90, 200, 255), (215, 125, 255))
_MAX_WIN_COLOUR = (255, 90, 70)


class WinCapStep(Announcement[ev.WinCap], shows=ev.WinCap):
    def banner(self) -> Banner:
        return Banner(self.say("cap.banner"), self.say.badge(self.event.amount))

    def describe(self) -> Words:
        say = self.say
        amount = self.event.amount
        return Words(say("cap.title"), say("cap.caption", pay=say.pay(amount)), amount=amount)


class FinalWinStep(BannerStep[ev.FinalWin], shows=ev.FinalWin):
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
        if self.show.celebrates:
            return [(end, title) for end, (_, title) in zip(ends, reached, strict=False)]
        return []

    @property
    def counted(self) -> float:
        """When the count-up ends."""
        return self.timing.tier * len(self.tiers)

    def result_shows(self) -> float:
        return self.counted

    def length(self) -> float:
        plain = self.timing.count_up if self.event.amount else self.timing.fade
        shown = self.counted + self.timing.banner if self.tiers else plain
        return max(shown, self.timing.shortest_round - self.start)

    def settles(self) -> list[float]:
        return [self.duration - self.timing.fade, self.duration] if self.tiers else [self.duration]

    def describe(self) -> Words:
        say = self.say
        payout = self.event.amount
        title = say("end.total" if payout else "end.no_win")
        if self.tiers:
            _, highest_tier = self.tiers[-1]
            title = say.title(highest_tier)
        caption = say("end.caption", pay=say.pay(payout)) if payout else say("end.no_win_caption")
        lines = (say("end.staked", cost=say.pay(self.show.round.cost), pay=say.pay(payout)),)
        return Words(title, caption, (Reason(title, lines, payout),), payout or None, routine=not payout)

    @cached_property
    def heroes(self) -> tuple[Cell, ...]:
        """The symbols that celebrate. They are the game's first, which are its stars, led by the one that paid most."""
        paid = Counter[str]()
        for event in self.show.round.events:
            if isinstance(event, ev.WinInfo):
                for win in event.wins:
                    paid[win.symbol] += round(win.amount * 100)
        stars = [name for name, about in self.game.symbols.items() if about.role == "regular"][:_HEROES]
        return tuple(map(Cell, sorted(stars, key=lambda name: -paid[name])))

    def cues(self) -> Iterator[Cue]:
        if self.show.celebrates and not self.tiers:
            yield Cue(0, "coins")
        for number in range(len(self.tiers)):
            yield Cue(number * self.timing.tier, "fanfare", number)
            yield Cue((number + 0.5) * self.timing.tier, "coins", number)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.paid = t >= self.counted
        if not self.tiers:
            frame.pulses["win"] = swell(t, 0, self.timing.count_up) if self.show.celebrates else 0.0
            return
        tier = self.timing.tier
        number = min(int(t / tier) if tier else len(self.tiers), len(self.tiers) - 1)
        end, title = self.tiers[number]
        curve = self.easing.count_up if number == len(self.tiers) - 1 else "linear"
        amount = self.say.counted_up(
            self.tiers[number - 1][0] if number else 0, end, progress(t, number * tier, tier, curve)
        )
        say = self.say
        note = say("unit.pay", bets=say.plain(self.event.amount)) if frame.paid else ""
        art = "max_win" if title is self.theme.max_win_title else str(as_keyword(title))
        is_max_win = title is self.theme.max_win_title
        colour = _MAX_WIN_COLOUR if is_max_win else _TIER_COLOURS[min(number, len(_TIER_COLOURS) - 1)]
        heroes = self.heroes if number or is_max_win else self.heroes[:1]
        self.announce(
            frame, Banner(say.title(title).upper(), say.money(amount), note, art, heroes, colour=colour), t
        )
        if frame.banner and number:
            frame.banner = frame.banner._replace(
                scale=1 + 0.12 * swell(t, number * tier, 2 * self.timing.fade)
            )
        self.draw_curtain(frame, Curtain("win", 0, "burst", colour), t, 0)
        frame.confetti += self.fountain(self.theme.coin, t, 26 + 6 * min(number, 3), self.presence(t))
        # No other figure may be ahead of the count.
        frame.win = amount
        frame.hides_plates = not frame.paid
