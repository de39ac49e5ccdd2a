"""Steps that speak through a banner: over the board, or on a curtain that takes the whole stage."""

import math
from collections.abc import Iterator
from typing import TypeVar

from slotviz.game.board import Cell
from slotviz.rounds import events as ev
from slotviz.theme.media import Art
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Banner, Confetti, Curtain, Frame, View
from slotviz.timeline.step import Cue, Fading, Shown, Step


class BannerStep(Step[Shown]):
    def draw_curtain(self, frame: Frame, curtain: Curtain, t: float, start: float) -> None:
        fade = self.timing.fade
        closed = min(progress(t, start, self.timing.entrance), 1 - progress(t, self.duration - fade, fade))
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

    @property
    def lead_in(self) -> float:
        """How long those are lit first."""
        return self.motion.pulses * self.timing.pulse if self.causes() else 0

    @property
    def opens(self) -> float:
        """When the banner appears."""
        return self.lead_in + (self.timing.entrance if self.grand else 0)

    def length(self) -> float:
        return self.opens + self.timing.banner

    def cues(self) -> Iterator[Cue]:
        if self.causes():
            yield Cue(0, "scatter", 4)
        yield Cue(self.lead_in, "fanfare" if self.grand else "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.spotlight(frame, self.accent(self.causes()), t, self.presence(t))
        self.announce(frame, self.banner(), t, self.opens)
        if t < self.opens:
            frame.scene = self.before
            frame.free = self.before.in_feature
        if self.grand:
            self.draw_curtain(frame, Curtain("bonus", 0, self.motion.entrance), t, self.lead_in)
            art = self.theme.confetti or self.theme.coin
            frame.confetti += self.fountain(art, t - self.opens, 26, self.presence(t, self.opens))


Total = TypeVar("Total", ev.FreeSpinEnd, ev.EndRespins)


class CountingUpStep(Announcement[Total]):
    """Counts up what a feature has paid."""

    grand = True

    def note(self) -> str:
        raise NotImplementedError

    def result_shows(self) -> float:
        return (self.opens + self.rests[0]) / 2

    def banner(self) -> Banner:
        return Banner(self.say("summary.banner"), note=self.note(), art="total_win")

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "fanfare" if self.show.celebrates else "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        super().animate(frame, t, view)
        share = progress(t, self.opens, self.result_shows() - self.opens, self.easing.count_up)
        counted = self.say.counted_up(0, self.event.amount, share)
        if frame.banner:
            frame.banner = frame.banner._replace(figure=self.say.money(counted))
            frame.win = max(0, frame.win - (self.event.amount - counted))  # the bar counts with it
        if not self.show.celebrates:
            frame.confetti = []
        if t < self.opens:
            frame.spin_win = self.before.spin_total
