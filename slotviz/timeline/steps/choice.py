"""An offer: the player chooses one of a rule's options. If that is a gamble, a second scene shows its outcome."""

import math
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from slotviz import limits
from slotviz.files.values import Invalid, parse_number
from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Curtain, Frame, PickBox, View
from slotviz.timeline.step import Cue, Words
from slotviz.timeline.steps.announcing import BannerStep
from slotviz.timeline.steps.general import GeneralStep

_LIGHT_STEPS = 14  # that the light takes across a gamble's outcomes: enough to seem to slow down


class OfferChoiceStep(GeneralStep[ev.OfferChoice], BannerStep[ev.OfferChoice], shows=ev.OfferChoice):
    def declare(self) -> Iterator[Beat]:
        yield from self.lighting(self.set_off_by)
        entrance = self.entering(self.pulsing(()).end if self.set_off_by else 0, ("motion.entrance",))
        waiting = self.timed("choose", "pick_wait", entrance.end + self.timing.fade)
        shown = self.before_fade("banner", "feature", waiting.end)
        yield entrance
        yield self.banner_coming(entrance.end)
        yield waiting
        yield Beat(
            "open", waiting.end, min(2 * self.timing.fade, self.timing.feature / 4), keys=("timing.fade",)
        )
        yield shown
        if self.event.outcomes:
            drawing = self.timed("draw", "banner", shown.end)._replace(curve="out")
            shown = self.timed("outcome", "banner", drawing.end)
            yield drawing
            yield shown
        yield self.fading(shown.end)

    @property
    def opens(self) -> float:
        """When the choice is made. The window waits just before this."""
        return self.beat("choose").end

    def is_gambling_at(self, t: float) -> bool:
        return bool(self.event.outcomes) and t >= self.beat("draw").start

    def result_shows(self) -> float:
        return self.opens

    def teaser(self) -> str:
        return self.say("choice.invite")

    def outcome_in_words(self, outcome: str) -> str:
        say = self.say
        stake = self.event.stake
        if stake == "chance":
            return say("gamble.won" if outcome == "1" else "gamble.lost")
        if stake == "become":
            return self.game.title_of(outcome)
        if stake != "start":
            with suppress(Invalid):  # a book may hold any text
                number = parse_number(outcome)
                if stake == "spins":
                    return say("gamble.spins", n=number)
                if stake in ("multiply", "multiplier", "spot"):
                    return say.by(number)
                return say.badge(number) if stake in ("pay", "prize") else say.plain(number)
        return say.title(outcome)

    def describe(self) -> Words:
        say = self.say
        event = self.event
        option = say.title(event.chosen)
        lines = [say("choice.options", options=say.listed(map(say.title, event.options), "or"))]
        if not event.outcomes:
            return self.told("choice.caption", lines, option=option)
        lines.append(
            say("gamble.outcomes", outcomes=say.listed(map(self.outcome_in_words, event.outcomes), "or"))
        )
        return self.told("gamble.caption", lines, option=option, outcome=self.outcome_in_words(event.outcome))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "feature")
        yield Cue(self.opens, "multiply")
        for drawing in self.named["draw"]:
            yield Cue(drawing.start, "tease")
            yield Cue(drawing.end, "feature")

    def animate(self, frame: Frame, t: float, view: View) -> None:
        is_gambling = self.is_gambling_at(t)
        self.light_up(frame, t)
        self.announce(frame, Banner(self.say("gamble.banner" if is_gambling else "choice.banner")), t)
        self.draw_curtain(frame, Curtain("pick", 0, self.motion.entrance), t)
        if t < self.beat("fade").start:  # a quiet rule may already have counted the outcome in
            frame.scene = self.before
            frame.win = self.before.win
        if self.event.outcomes and self.opens <= t < self.beat("draw").end:
            frame.caption = self.say(
                "choice.caption", name=self.title, option=self.say.title(self.event.chosen)
            )
        if frame.banner:
            frame.boxes += self.outcome_cards(t) if is_gambling else self.option_cards(t)

    def option_cards(self, t: float) -> Iterator[PickBox]:
        made = self.beat("open").progress(t)
        for place, title in enumerate(self.event.options):
            bob = 0.02 * math.sin(3 * t + 2 * place) * (1 - made)
            is_chosen = title == self.event.chosen and t >= self.opens
            yield PickBox(bob, self.say.title(title), made, is_chosen, is_open_offer=True)

    @cached_property
    def outcomes_shown(self) -> list[str]:
        """As many as the stage has room for, with the drawn one among them."""
        event = self.event
        others = [outcome for outcome in event.outcomes if outcome != event.outcome][: limits.OPTIONS - 1]
        return [outcome for outcome in event.outcomes if outcome in others or outcome == event.outcome]

    def outcome_cards(self, t: float) -> Iterator[PickBox]:
        """A light runs across the cards, ever slower, and stops on the one that was drawn."""
        outcomes = self.outcomes_shown
        to_go = math.ceil(_LIGHT_STEPS * (1 - self.beat("draw").progress(t)))
        for place, outcome in enumerate(outcomes):
            is_lit = outcomes[(place + to_go) % len(outcomes)] == self.event.outcome
            is_lit = is_lit and not (to_go and self.motion.reduced)
            yield PickBox(0, self.outcome_in_words(outcome), 1, is_lit, is_open_offer=True)
