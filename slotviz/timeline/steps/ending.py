"""The cap, and the round's end with its big-win celebration."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.files.values import as_keyword
from slotviz.game.board import Cell
from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import swell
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


class Tier(NamedTuple):
    """One stretch of a big win's count."""

    title: str
    end: Number  # the amount at which it gives way


class BigWinStep(BannerStep[ev.FinalWin]):
    """Counts an amount up through the big-win tiers. It follows a free spin, or ends the round."""

    @property
    def is_capped(self) -> bool:
        return False

    @cached_property
    def tiers(self) -> list[Tier]:
        """The tiers that the count passes through."""
        if not self.show.celebrates:
            return []
        amount = self.event.amount
        reached = sorted((low, title) for low, title in self.theme.tiers.items() if amount >= low)
        if self.is_capped:
            low = max([Fraction(amount) / 2, *(low for low, _ in reached)])
            reached.append((low, self.theme.max_win_title))
        ends = [*(low for low, _ in reached[1:]), amount]
        return [Tier(title, end) for end, (_, title) in zip(ends, reached, strict=False)]

    @property
    def least_length(self) -> float:
        return 0

    def declare(self) -> Iterator[Beat]:
        yield self.entering(0, ("timing.coin_flight",))
        yield self.banner_coming(0)
        counted = 0.0
        for tier in self.tiers:
            easing = "count_up" if tier is self.tiers[-1] else ""
            beat = self.timed("tier", "tier", counted, easing=easing, also=("tiers",))
            name = str(as_keyword(tier.title))
            if name in self.theme.tier_lengths:
                keys = (f"tier_lengths.{name}", *beat.keys[1:])
                beat = beat._replace(length=self.theme.tier_lengths[name], keys=keys)
            counted = beat.end
            yield beat
        banner = self.before_fade("banner", "banner", counted)
        banner = banner._replace(length=max(banner.length, self.least_length - self.timing.fade - counted))
        yield banner
        yield self.fading(banner.end)

    def result_shows(self) -> float:
        return self.named["tier"][-1].end if self.tiers else 0

    def settles(self) -> list[float]:
        return [self.beat("fade").start]

    def describe(self) -> Words:
        title = self.say.title(self.tiers[-1].title)
        return Words(title, self.say("end.spin_caption", title=title, pay=self.say.pay(self.event.amount)))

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
        for number, beat in enumerate(self.named["tier"]):
            yield Cue(beat.start, "fanfare", number)
            yield Cue(beat.start + beat.length / 2, "coins", number)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say = self.say
        number = max(0, sum(beat.start <= t for beat in self.named["tier"]) - 1)
        beat = self.named["tier"][number]
        title, end = self.tiers[number]
        amount = say.counted_up(self.tiers[number - 1].end if number else 0, end, beat.counted(t))
        note = say("unit.pay", bets=say.plain(self.event.amount)) if t >= self.result_shows() else ""
        is_max_win = self.is_capped and number == len(self.tiers) - 1
        art = "max_win" if is_max_win else str(as_keyword(title))
        colour = _MAX_WIN_COLOUR if is_max_win else _TIER_COLOURS[min(number, len(_TIER_COLOURS) - 1)]
        heroes = self.heroes if number or is_max_win else self.heroes[:1]
        self.announce(
            frame, Banner(say.title(title).upper(), say.money(amount), note, art, heroes, colour=colour), t
        )
        if frame.banner and number:
            frame.banner = frame.banner._replace(scale=1 + 0.12 * swell(t, beat.start, 2 * self.timing.fade))
        self.draw_curtain(frame, Curtain("win", 0, "burst", colour), t)
        frame.confetti += self.fountain(self.theme.coin, t, 26 + 6 * min(number, 3), self.presence(t))


class FinalWinStep(BigWinStep, shows=ev.FinalWin):
    @property
    def is_capped(self) -> bool:
        return self.after.cap is not None

    @property
    def least_length(self) -> float:
        return self.timing.shortest_round - self.start

    def declare(self) -> Iterator[Beat]:
        if self.tiers:
            yield from super().declare()
            return
        total = self.timed("total", "count_up" if self.event.amount else "fade")
        yield total
        yield Beat("wait", total.end, max(0, self.least_length - total.end), keys=("timing.shortest_round",))

    def settles(self) -> list[float]:
        return [*super().settles(), self.length] if self.tiers else [self.length]

    def describe(self) -> Words:
        say = self.say
        payout = self.event.amount
        title = say("end.total" if payout else "end.no_win")
        if self.tiers:
            title = say.title(self.tiers[-1].title)
        caption = say("end.caption", pay=say.pay(payout)) if payout else say("end.no_win_caption")
        lines = (say("end.staked", cost=say.pay(self.show.round.cost), pay=say.pay(payout)),)
        return Words(title, caption, (Reason(title, lines, payout),), payout or None, routine=not payout)

    def cues(self) -> Iterator[Cue]:
        if self.show.celebrates and not self.tiers:
            yield Cue(0, "coins")
        yield from super().cues()

    def animate(self, frame: Frame, t: float, view: View) -> None:
        frame.paid = t >= self.result_shows()
        if self.tiers:
            super().animate(frame, t, view)
        else:
            frame.pulses["win"] = self.beat("total").swell(t) if self.show.celebrates else 0.0
