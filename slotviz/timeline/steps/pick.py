"""The pick bonus. The round has decided the prize; a click only decides which box it is in."""

import math
from collections.abc import Iterator

from slotviz.rounds import events as ev
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Banner, Curtain, Frame, PickBox, View
from slotviz.timeline.step import Cue, Fading, Reason, Words
from slotviz.timeline.steps.announcing import BannerStep


class PickBonusStep(BannerStep[ev.PickBonus], Fading[ev.PickBonus], shows=ev.PickBonus):
    @property
    def lead_in(self) -> float:
        return self.motion.pulses * self.timing.pulse

    @property
    def offered(self) -> float:
        """When the boxes appear."""
        return self.lead_in + self.timing.entrance

    @property
    def opens(self) -> float:
        """When the chosen one opens."""
        return self.offered + self.timing.fade + self.timing.pick_wait

    def length(self) -> float:
        return self.opens + self.timing.banner

    def describe(self) -> Words:
        say = self.say
        event = self.event
        title = self.say("pick.title")
        lines = (
            say("pick.decided", pay=say.pay(event.amount)),
            say("pick.others", prizes=say.listed(map(say.badge, event.others))),
            say("pick.untouched"),
        )
        caption = say("pick.caption", pay=say.pay(event.amount))
        return Words(title, caption, (Reason(title, lines, event.amount),), event.amount)

    def cues(self) -> Iterator[Cue]:
        yield from (Cue(0, "scatter", 4), Cue(self.lead_in, "feature"), Cue(self.opens, "multiply"))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say = self.say
        event = self.event
        fade = self.timing.fade
        self.spotlight(frame, self.accent(event.positions), t, self.presence(t, 0, self.offered + fade))
        self.count_up(frame, t, self.opens)
        banner = Banner(say("pick.banner"), art="pick") if t < self.opens else Banner(say("pick.opened"))
        self.announce(frame, banner, t, self.offered)
        self.draw_curtain(frame, Curtain("pick", 0, self.motion.entrance), t, self.lead_in)
        if t < self.opens:
            frame.caption = say("pick.invite")
        if not frame.banner:
            return
        chosen = dict(view.picks).get(self.index, event.box) % (len(event.others) + 1)
        for n, prize in enumerate([*event.others[:chosen], event.amount, *event.others[chosen:]]):
            bob = 0.04 * math.sin(3 * t + 2 * n) if t < self.opens else 0
            start = self.opens + (0 if n == chosen else 3 * fade)
            opened = progress(t, start, min(2 * fade, self.timing.banner / 4))
            frame.boxes.append(PickBox(bob, say.badge(prize), opened, n == chosen))
        if self.show.celebrates:
            frame.confetti += self.fountain(self.theme.coin, t - self.opens, 16, self.presence(t, self.opens))
