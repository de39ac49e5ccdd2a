"""A studio's banners and unknown events, and the point at which a book breaks."""

import json
from collections.abc import Iterator

from slotviz.rounds import events as ev
from slotviz.timeline.beat import Beat
from slotviz.timeline.frame import Banner, Frame, View
from slotviz.timeline.json_lines import json_lines
from slotviz.timeline.step import Cue, Reason, Words
from slotviz.timeline.steps.announcing import Announcement
from slotviz.timeline.steps.general import GeneralStep
from slotviz.words import in_words

_MOST_VALUES = 5
_LONGEST_VALUE = 24


def _values_in(fields: dict[str, object]) -> Iterator[str]:
    """Its plain values, and those in an envelope."""
    for key, value in fields.items():
        if isinstance(value, dict) and not any(in_words(name).startswith("row") for name in value):
            yield from _values_in(value)
        elif key not in ("type", "index") and isinstance(value, str | int | float):
            yield f"{in_words(key)} {str(value)[:_LONGEST_VALUE]}"


class ShowBannerStep(Announcement[ev.ShowBanner], shows=ev.ShowBanner):
    def banner(self) -> Banner:
        return Banner(self.say.title(self.event.text), self.jackpot)

    @property
    def jackpot(self) -> str:
        """Its amount, if the banner announces one."""
        for event in self.show.round.events[self.events_shown :][:1]:
            if isinstance(event, ev.CollectPrizes) and event.total in self.game.jackpots.values():
                return self.say.money(event.total)
        return ""

    def describe(self) -> Words:
        return Words(self.say.title(self.event.cause) or self.say("studio.banner"), self.banner().title)


class UnknownStep(GeneralStep[ev.Unknown], shows=ev.Unknown):
    """It lights the cells that it names, and leaves the rest of the stage as it is."""

    def declare(self) -> Iterator[Beat]:
        return self.showing(self.event.positions)

    def describe(self) -> Words:
        say = self.say
        name = self.event.cause
        cells = len(self.event.positions)
        values = [*_values_in(json.loads(self.event.json or "{}"))][:_MOST_VALUES]
        if cells:
            values.append(say("studio.named_cells", n=cells))
        caption = say(
            "studio.values" if values else "studio.caption",
            name=self.title,
            values=", ".join(values),
        )
        hint = Reason(say("studio.unknown"), (say("studio.hint"),))
        if self.event.misfits:
            caption = say("studio.misfit", name=self.title)
            hint = Reason(say("studio.not_shown"), (caption,))
        return Words(name, caption, (Reason(name, json_lines(self.event.json)), hint))

    def animate(self, frame: Frame, t: float, view: View) -> None:
        self.light_up(frame, t)
        frame.dim = 0


class FaultStep(Announcement[ev.Fault], shows=ev.Fault):
    def banner(self) -> Banner:
        return Banner(self.say("fault.banner"), note=self.say("fault.note"))

    def cues(self) -> Iterator[Cue]:
        yield Cue(0, "clank")

    def describe(self) -> Words:
        reasons = (
            Reason(self.say("fault.title"), (self.show.round.fault_report,)),
            Reason(self.say("fault.event"), json_lines(self.event.json)),
        )
        return Words(self.say("fault.title"), self.event.message, reasons)
