"""What the steps of general events share."""

from collections.abc import Iterable
from typing import TypeVar

from slotviz.amounts import Number
from slotviz.game.board import Cell, Position
from slotviz.rounds import events as ev
from slotviz.timeline.step import Fading, Reason, Words
from slotviz.words import in_words

General = TypeVar("General", bound=ev.General)


class GeneralStep(Fading[General]):
    """Its title is its cause as the book spells it, and its caption starts with that in words."""

    untitled = "studio.cells"

    @property
    def title(self) -> str:
        cause = self.event.cause or self.say(self.untitled)
        return self.say.title(cause if " " in cause else in_words(cause).capitalize(), cause)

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
