"""What the steps of general events share."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from slotviz.amounts import Number
from slotviz.game.board import Cell, Position
from slotviz.rounds import events as ev
from slotviz.theme.format import CUES
from slotviz.timeline import special_effects
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Frame
from slotviz.timeline.step import Cue, Fading, Reason, Words
from slotviz.words import in_words

General = TypeVar("General", bound=ev.General)


class GeneralStep(Fading[General]):
    """Its title is its cause as the book spells it, and its caption starts with that in words."""

    untitled = "studio.cells"

    @property
    def title(self) -> str:
        cause = self.event.cause or self.say(self.untitled)
        return self.say.title(cause if " " in cause else in_words(cause).capitalize(), cause)

    @cached_property
    def effect(self) -> str:
        """The special effect that it is shown with, if any."""
        return self.event.effect

    def struck(self) -> Iterable[Position]:
        """The cells over which its effect plays."""
        return getattr(self.event, "positions", ())

    def strikes_at(self, settled: float) -> float:
        """When its effect reaches them, given when the step settles."""
        return settled * 0.35

    @cached_property
    def own_beats(self) -> list[Beat]:
        *beats, fade = super().own_beats
        if special_effects.is_drawn(self, self.effect):
            moment = self.strikes_at(fade.start)
            cells = tuple(self.struck())
            beats.append(Beat("effect", moment, fade.start - moment, cells=cells, keys=beats[-1].keys[:1]))
        return [*beats, fade]

    def add_effect(self, frame: Frame, t: float) -> None:
        if not self.named["effect"]:
            return
        beat = self.beat("effect")
        strike = special_effects.Strike(
            [self.centre(at) for at in beat.cells],
            [self.centre(at) for at in getattr(self.event, "source", ())],
            progress(t, 0, beat.start),
            beat.progress(t),
        )
        special_effects.play(self, self.effect, frame, strike)

    def own_sounds(self) -> Iterable[Cue]:
        """One that its rule names, or else its effect's, takes the place of the usual ones."""
        for name in (self.event.sound, self.effect, special_effects.SOUNDS.get(self.effect, "")):
            if name in CUES or name in self.theme.sounds:
                return [Cue(self.beat("effect").start if self.named["effect"] else 0, name)]
        return self.cues()

    def told(
        self, key: str, lines: Iterable[str], amount: Number | None = None, **values: str | Number
    ) -> Words:
        """Its words: a caption by this message, and an entry in Why with these lines under that."""
        cause = self.say.title(self.event.cause) or self.title
        caption = self.say(key, name=self.title, **values)
        return Words(cause, caption, (Reason(cause, (caption, *lines), amount),), amount)

    def about(self, key: str, at: Position, value: str) -> str:
        """A message about one cell."""
        return self.say(key, reel=at[0] + 1, row=at[1] + 1, value=value)

    def name_of(self, cell: Cell) -> str:
        """The cell's symbol, with its multiplier and its prize."""
        values = cell.multiplier and self.say.by(cell.multiplier), cell.prize and self.say.badge(cell.prize)
        return " ".join([self.game.title_of(cell.symbol), *(value for value in values if value)])
