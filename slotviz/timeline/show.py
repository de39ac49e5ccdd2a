"""What all the steps of one timeline share: the round, its theme, and the viewer's language and money."""

import dataclasses
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from slotviz.amounts import Number, to_json
from slotviz.game.board import Cell
from slotviz.language.translator import Translator
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.round import Round
from slotviz.theme.format import BadgeUnit, SymbolArt
from slotviz.theme.load import Theme
from slotviz.timeline.geometry import Geometry, geometry_of
from slotviz.timeline.tall_wilds import expanded_after_each_event


class Viewing(NamedTuple):
    """How any round is to be shown. What is left empty is the theme's to say."""

    bet: Number = 1
    language: str | None = None
    currency: str | None = None
    badges: BadgeUnit | None = None
    book_anchors: bool = False
    reduced_motion: bool = False
    turbo: bool = False

    def flags(self) -> list[str]:
        switches = {
            "--book-anchors": self.book_anchors,
            "--reduced-motion": self.reduced_motion,
            "--turbo": self.turbo,
        }
        bet = str(to_json(self.bet)) if self.bet != 1 else None
        values = {"--bet": bet, "--lang": self.language, "--currency": self.currency, "--badges": self.badges}
        given = (word for flag, value in values.items() if value for word in (flag, value))
        return [*(flag for flag, on in switches.items() if on), *given]


PLAIN_VIEWING = Viewing()


@dataclass(frozen=True, eq=False)
class Cast:
    """A game's symbols as one theme and one language present them. Each has one name, which is here."""

    source: GameInfo
    theme: Theme
    viewing: Viewing = PLAIN_VIEWING
    _art: dict[str, SymbolArt] = field(default_factory=dict)

    @cached_property
    def say(self) -> Translator:
        theme = self.theme
        viewing = self.viewing
        return Translator(
            viewing.language or theme.language,
            (self.source.languages, theme.languages),
            viewing.currency or theme.currency,
            viewing.bet,
            self.source.rounding,
            (viewing.badges or theme.badges) == "money",
        )

    @cached_property
    def game(self) -> GameInfo:
        symbols = {
            name: about._replace(title=self.say.title(self.theme.title_for(name, *about), name))
            for name, about in self.source.symbols.items()
        }
        return dataclasses.replace(self.source, title=self.say.title(self.source.title), symbols=symbols)

    def art_of(self, cell: Cell) -> SymbolArt:
        name = cell.was or cell.symbol
        if name not in self._art:
            self._art[name] = self.theme.art_for(name, self.source.title_of(name), self.source.role_of(name))
        return self._art[name]


@dataclass(frozen=True)
class Show:
    """A round, with the cast that presents it."""

    round: Round
    cast: Cast

    @cached_property
    def geometry(self) -> Geometry:
        return geometry_of(self.round)

    @property
    def game(self) -> GameInfo:
        return self.cast.game

    @property
    def celebrates(self) -> bool:
        """A round that returns its stake or less gets no fanfare, unless the theme asks for one."""
        if self.cast.theme.motion.celebrate == "profit":
            return self.round.payout > self.round.cost
        return self.round.payout > 0

    def expanded_reels(self, events: int) -> frozenset[int]:
        """Those that a wild fills, after so many of the round's events."""
        return self.expanded[events - 1] if events else frozenset()

    @cached_property
    def expanded(self) -> list[frozenset[int]]:
        return expanded_after_each_event(self.round)

    @cached_property
    def has_chain(self) -> bool:
        return self.round.game.chain or any(map(_raises_the_chain, self.round.events))


def _raises_the_chain(event: ev.Event) -> bool:
    if isinstance(event, ev.ApplyMultiplier):
        return event.stands
    return isinstance(event, ev.UpdateGlobalMult) and event.global_mult != 1
