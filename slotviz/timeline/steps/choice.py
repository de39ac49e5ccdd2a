"""An offer: the player chooses one of a rule's options, and the round goes on with that."""

import math
from collections.abc import Iterator

from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Curtain, Frame, PickBox, View
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.announcing import BannerStep
from slotviz.timeline.steps.general import GeneralStep


class OfferChoiceStep(GeneralStep[ev.OfferChoice], BannerStep[ev.OfferChoice], shows=ev.OfferChoice):
    def declare(self) -> Iterator[Beat]:
        entrance = self.entering(0, ("motion.entrance",))
        waiting = self.timed("choose", "pick_wait", entrance.end + self.timing.fade)
        shown = self.before_fade("banner", "feature", waiting.end)
        yield entrance
        yield self.banner_coming(entrance.end)
        yield waiting
        yield Beat(
            "open", waiting.end, min(2 * self.timing.fade, self.timing.feature / 4), keys=("timing.fade",)
        )
        yield shown
        yield self.fading(shown.end)

    @property
    def opens(self) -> float:
        """When the choice is made. The window waits just before this."""
        return self.beat("choose").end

    def result_shows(self) -> float:
        return self.opens

    def teaser(self) -> str:
        return self.say("choice.invite")

    def describe(self) -> Words:
        say = self.say
        options = say("choice.options", options=say.listed(map(say.title, self.event.options), "or"))
        return self.told("choice.caption", [options], option=say.title(self.event.chosen))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "feature")
        yield Cue(self.opens, "multiply")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.announce(frame, Banner(self.say("choice.banner")), t)
        self.draw_curtain(frame, Curtain("pick", 0, self.motion.entrance), t)
        if not frame.banner:
            return
        made = self.beat("open").progress(t)
        for place, title in enumerate(self.event.options):
            bob = 0.02 * math.sin(3 * t + 2 * place) * (1 - made)
            is_chosen = title == self.event.chosen and t >= self.opens
            frame.boxes.append(PickBox(bob, self.say.title(title), made, is_chosen, is_open_offer=True))
