"""Respins open, are topped up and close. Those with a title are a bonus of their own, with its curtain."""

from collections.abc import Iterator
from typing import Any

from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Frame, View
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.announcing import Announcement, CountingUpStep
from slotviz.timeline.steps.general import GeneralStep


class GiveRespinsStep(GeneralStep[ev.GiveRespins], Announcement[ev.GiveRespins], shows=ev.GiveRespins):
    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        self.opening = self.before.respins is None
        self.grand = self.opening and bool(self.event.title)

    def causes(self) -> ev.Positions:
        return self.event.positions if self.grand else ()

    def declare(self) -> Iterator[Beat]:
        if self.grand:
            yield from super().declare()
        elif self.opening:
            banner = self.before_fade("banner", "feature")
            yield from (self.banner_coming(0), banner, self.fading(banner.end))
        else:
            yield from self.showing(self.event.positions)

    def banner(self) -> Banner:
        say = self.say
        event = self.event
        if not self.grand:
            return Banner(say("respins.banner"), say.count(event.left) if event.left > 1 else "")
        return Banner(say.title(event.title).upper(), say.count(event.left), say("plate.respins"))

    def describe(self) -> Words:
        if not self.opening:
            return self.told("respins.now" if self.event.left else "respins.over", [], n=self.event.left)
        title = self.say.title(self.event.title) or self.say("respins.title")
        return Words(title, self.say("respins.given", name=title, n=self.event.left))

    def cues(self) -> Iterator[Cue]:
        if self.opening:
            yield from super().cues()
        else:
            yield Cue(0, "scatter", self.event.left)

    def animate(self, frame: Frame, t: float, view: View) -> None:
        if self.opening:
            super().animate(frame, t, view)
        else:
            self.light_up(frame, t)
            frame.pulses["respins"] = self.beat("show").swell(t)


class EndRespinsStep(CountingUpStep[ev.EndRespins], shows=ev.EndRespins):
    def note(self) -> str:
        return self.say("respins.note", n=self.before.respun)

    def describe(self) -> Words:
        say = self.say
        amount = self.event.amount
        return Words(
            say("respins.end"), say("respins.paid", n=self.before.respun, pay=say.pay(amount)), amount=amount
        )
