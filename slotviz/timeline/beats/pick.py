"""The pick bonus. The round has decided the prize; a click only decides which box it is in."""

import math
from collections.abc import Iterator

from slotviz.amounts import times
from slotviz.game.board import Cell
from slotviz.rounds import events as ev
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Box, Frame, View
from slotviz.timeline.step import Cue, Fading, Reason, Words
from slotviz.words import listed


class Picking(Fading[ev.PickBonus], shows=ev.PickBonus):
    @property
    def offered(self) -> float:
        return self.motion.pulses * self.timing.pulse

    @property
    def opens(self) -> float:
        return self.offered + self.timing.fade + self.timing.pick_wait

    def length(self) -> float:
        return self.opens + self.timing.banner

    def describe(self) -> Words:
        event = self.event
        lines = (
            f"The round decides the prize, {times(event.amount)}; a click only decides where it is shown",
            f"The others hide {listed(map(times, event.others))}",
            "It is a prize, so no multiplier touches it",
        )
        reason = Reason("Pick bonus", lines, event.amount)
        return Words("Pick bonus", f"The pick wins a prize of {times(event.amount)}", (reason,), event.amount)

    def cues(self) -> Iterator[Cue]:
        yield from (Cue(0, "scatter", 4), Cue(self.offered, "feature"), Cue(self.opens, "multiply"))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        event, fade = self.event, self.timing.fade
        self.spotlight(frame, self.accent(event.positions), t, self.presence(t, 0, self.offered + fade))
        self.count_up(frame, t, self.opens)
        frame.shade = self.presence(t, self.offered)
        if t < self.opens:
            frame.caption = "Pick one: each hides a prize"
        if frame.shade <= 0:
            return
        count = len(event.others) + 1
        chosen = dict(view.picks).get(self.index, event.box) % count
        prizes = [*event.others[:chosen], event.amount, *event.others[chosen:]]
        cell = next((self.after.board[reel][row] for reel, row in event.positions), Cell("?"))
        pitch = min(self.geometry.width / count, self.geometry.height * 0.62)
        for n, prize in enumerate(prizes):
            bob = 0.04 * math.sin(3 * t + 2 * n) if t < self.opens and not self.motion.reduced else 0
            at = self.geometry.width / 2 + (n - (count - 1) / 2) * pitch, self.geometry.height * 0.58 + bob
            opened = progress(
                t, self.opens + (0 if n == chosen else 3 * fade), min(2 * fade, self.timing.banner / 4)
            )
            frame.boxes.append(Box(cell, at, pitch * 0.88, times(prize), opened, n == chosen))
            if n == chosen:
                self.burst(
                    frame, at, self.theme.colours.accent, progress(t, self.opens, self.timing.feature), n, 14
                )
