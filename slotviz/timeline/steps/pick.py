"""The pick bonus. The round has decided the prize; a click only decides which box it is in."""

import math
from collections.abc import Iterator

from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Curtain, Frame, PickBox, View
from slotviz.timeline.step import Cue, Fading, Reason, Words
from slotviz.timeline.steps.announcing import BannerStep


class PickBonusStep(BannerStep[ev.PickBonus], Fading[ev.PickBonus], shows=ev.PickBonus):
    def declare(self) -> Iterator[Beat]:
        fade = self.timing.fade
        entrance = self.entering(self.pulsing(()).end)
        waiting = self.timed("choose", "pick_wait", entrance.end + fade)
        shown = self.before_fade("banner", "banner", waiting.end)
        opening = Beat("open", waiting.end, min(2 * fade, self.timing.banner / 4), keys=("timing.fade",))
        yield from self.lighting(self.event.positions)
        yield entrance
        yield self.banner_coming(entrance.end)
        yield waiting
        yield opening
        yield opening.later(3 * fade)  # the boxes that were not chosen
        yield self.counting(waiting.end, shown.end)
        yield shown
        yield self.fading(shown.end)

    @property
    def opens(self) -> float:
        """When the chosen box opens."""
        return self.beat("choose").end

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
        yield from (
            Cue(0, "scatter", 4),
            Cue(self.beat("entrance").start, "feature"),
            Cue(self.opens, "multiply"),
        )

    def animate(self, frame: Frame, t: float, view: View) -> None:
        say = self.say
        event = self.event
        self.light_up(frame, t, self.beat("choose").start)
        self.count_up(frame, t)
        banner = Banner(say("pick.banner"), art="pick") if t < self.opens else Banner(say("pick.opened"))
        self.announce(frame, banner, t)
        self.draw_curtain(frame, Curtain("pick", 0, self.motion.entrance), t)
        if t < self.opens:
            frame.caption = say("pick.invite")
        if not frame.banner:
            return
        chosen = dict(view.picks).get(self.index, event.box) % (len(event.others) + 1)
        for n, prize in enumerate([*event.others[:chosen], event.amount, *event.others[chosen:]]):
            bob = 0.04 * math.sin(3 * t + 2 * n) if t < self.opens else 0
            opened = self.named["open"][0 if n == chosen else 1].progress(t)
            frame.boxes.append(PickBox(bob, say.badge(prize), opened, n == chosen))
        if self.show.celebrates:
            frame.confetti += self.fountain(self.theme.coin, t - self.opens, 16, self.presence(t, self.opens))
