"""Steps that speak through a banner: over the board, or on a curtain that takes the whole stage."""

import math
from collections.abc import Iterator
from typing import TypeVar

from slotviz.game.board import Cell
from slotviz.rounds import events as ev
from slotviz.theme.media import Art
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Confetti, Curtain, Frame, View
from slotviz.timeline.step import Cue, Fading, Shown, Step


class BannerStep(Step[Shown]):
    def banner_coming(self, start: float) -> Beat:
        one_fade = self.timed("banner_in", "fade", start, easing="banner")
        return one_fade._replace(length=2 * one_fade.length)

    def entering(
        self, start: float, also: tuple[str, ...] = ("motion.entrance", "timing.coin_flight")
    ) -> Beat:
        return self.timed("entrance", "entrance", start, also=also)

    def announce(self, frame: Frame, banner: Banner, t: float) -> None:
        """Shows a banner from its beat until the step ends."""
        beat = self.beat("banner_in")
        presence = self.presence(t, beat.start)
        if presence > 0:
            frame.banner = banner._replace(
                scale=0.6 + 0.4 * beat.progress(t), alpha=presence, age=t - beat.start
            )
            frame.shade = presence

    def draw_curtain(self, frame: Frame, curtain: Curtain, t: float) -> None:
        closed = min(self.beat("entrance").progress(t), 1 - self.beat("fade").progress(t))
        frame.curtain = curtain._replace(closed=closed) if closed > 0 else None
        frame.shade = 0

    def fountain(self, art: Art, t: float, count: int, alpha: float) -> Iterator[Confetti]:
        """Confetti, each piece of which is thrown again as soon as it has fallen. More join tier by tier."""
        flight = self.timing.coin_flight
        if not flight or alpha <= 0:
            return
        for piece in range(count):
            first = self.chance(piece, 0) * flight / 2 + max(0, (piece - 18) // 12) * self.timing.tier
            if t < first:
                continue
            throw, p = divmod((t - first) / flight, 1)
            item = piece + 31 * int(throw)
            x = 0.5 + (self.chance(item, 1) - 0.5) * (0.25 + 1.3 * p)
            y = 1.1 - 4 * p * (1 - p) * (0.65 + 0.5 * self.chance(item, 2))
            turn = (t * (1 + self.chance(item, 3)) + piece / math.pi) % 1
            yield Confetti(art, (x, y), (0.06, 0.08, 0.11)[piece % 3], turn, alpha)


class Announcement(BannerStep[Shown], Fading[Shown]):
    """Lights the cells that caused it, if any, and then shows a banner."""

    grand = False  # on the curtain of the bonus

    def causes(self) -> ev.Positions:
        """The cells that brought it about."""
        return ()

    def banner(self) -> Banner:
        raise NotImplementedError

    @property
    def cause(self) -> tuple[Cell, ...]:
        """The symbol that brought it about, if any."""
        return tuple(Cell(self.after.board[reel][row].symbol) for reel, row in self.causes()[:1])

    def declare(self) -> Iterator[Beat]:
        yield from self.lighting(self.causes())
        opens = self.pulsing(()).end if self.causes() else 0
        if self.grand:
            entrance = self.entering(opens)
            opens = entrance.end
            yield entrance
        banner = self.before_fade("banner", "banner", opens)
        yield self.banner_coming(opens)
        yield banner
        yield self.fading(banner.end)

    @property
    def opens(self) -> float:
        """When the banner appears."""
        return self.beat("banner").start

    def cues(self) -> Iterator[Cue]:
        if self.causes():
            yield Cue(0, "scatter", 4)
        if self.grand:
            yield Cue(self.beat("entrance").start, "fanfare")
        else:
            yield Cue(self.opens, "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.light_up(frame, t)
        self.announce(frame, self.banner(), t)
        if t < self.opens:
            frame.scene = self.before
            frame.free = self.before.in_feature
        if self.grand:
            self.draw_curtain(frame, Curtain("bonus", 0, self.motion.entrance), t)
            art = self.theme.confetti or self.theme.coin
            frame.confetti += self.fountain(art, t - self.opens, 26, self.presence(t, self.opens))


Total = TypeVar("Total", ev.FreeSpinEnd, ev.EndRespins)


class CountingUpStep(Announcement[Total]):
    """Counts up what a feature has paid."""

    grand = True

    def note(self) -> str:
        raise NotImplementedError

    def declare(self) -> Iterator[Beat]:
        *beats, banner, fade = super().declare()
        counting = banner.part("count_up", 0, 0.5, self.easing.count_up)
        yield from (*beats, banner, counting._replace(keys=("timing.banner", "easing.count_up")), fade)

    def result_shows(self) -> float:
        return self.beat("count_up").end

    def banner(self) -> Banner:
        return Banner(self.say("summary.banner"), note=self.note(), art="total_win")

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fanfare" if self.show.celebrates else "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        super().animate(frame, t, view)
        counted = self.say.counted_up(0, self.event.amount, self.beat("count_up").counted(t))
        if frame.banner:
            frame.banner = frame.banner._replace(figure=self.say.money(counted))
        if not self.show.celebrates:
            frame.confetti = []
        if t < self.opens:
            frame.spin_win = self.before.spin_total
