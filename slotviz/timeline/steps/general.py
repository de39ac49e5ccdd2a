"""What the steps of general events share."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeVar

from slotviz.amounts import Number
from slotviz.game.board import Cell, Position, cell_at, positions_of
from slotviz.rounds import events as ev
from slotviz.theme.format import CUES
from slotviz.timeline import special_effects
from slotviz.timeline.beat import Beat
from slotviz.timeline.easing import progress
from slotviz.timeline.frame import Frame, Tag
from slotviz.timeline.labels import cell_in_words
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

    @cached_property
    def set_off_by(self) -> ev.Positions:
        """The cells of the symbols that set its rule off."""
        return positions_of(self.before.board, *self.game.rule_causes.get(self.event.cause, ()))

    def light_causes(self, frame: Frame, t: float) -> None:
        """Lights the symbols that set its rule off, and names the first of each kind while it still stands."""
        presence = self.presence(t)
        named = set()
        if presence > 0 and not frame.banner:
            for sprite in frame.sprites:
                if sprite.position not in self.set_off_by:
                    continue
                sprite.highlight = self.theme.colours.accent
                sprite.glow = max(sprite.glow, presence)
                symbol = cell_at(self.before.board, sprite.position).symbol
                if symbol not in named and sprite.cell.symbol == symbol:
                    named.add(symbol)
                    above = sprite.x, sprite.y - sprite.height / 2
                    frame.tags.append(Tag(self.game.title_of(symbol), above, self.theme.colours.accent))

    def add_effect(self, frame: Frame, t: float) -> None:
        if self.set_off_by:
            self.light_causes(frame, t)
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
        symbols = (cell_at(self.before.board, at).symbol for at in self.set_off_by)
        if titles := dict.fromkeys(map(self.game.title_of, symbols)):
            lines = [self.say("general.set_off", symbols=self.say.listed(titles)), *lines]
        return Words(cause, caption, (Reason(cause, (caption, *lines), amount),), amount)

    def about(self, key: str, at: Position, value: str) -> str:
        """A message about one cell."""
        return self.say(key, reel=at[0] + 1, row=at[1] + 1, value=value)

    def name_of(self, cell: Cell) -> str:
        return cell_in_words(cell, self.cast)
