"""What the window is asked to show, and the timelines that show it."""

import dataclasses
from dataclasses import dataclass

from slotviz.errors import SlotvizError
from slotviz.rounds.round import Round
from slotviz.sources import Address, Source
from slotviz.theme.controls import Changes, with_changes
from slotviz.theme.load import Theme, load_theme
from slotviz.theme.usage import warn_if_ignored
from slotviz.timeline.show import PLAIN_VIEWING, Viewing
from slotviz.timeline.timeline import Timeline


@dataclass(frozen=True)
class OnShow:
    source: Source
    address: Address
    theme: str | None = None
    rival: Source | None = None  # shown beside it, for comparison
    rival_theme: str | None = None
    viewing: Viewing = PLAIN_VIEWING
    rival_address: Address | None = None  # unless it is given, the rival follows `address`
    kept: Timeline | None = None  # the rival as it was when it was kept, whatever is saved since
    earlier: Source | None = None  # the game before its last saved change, while that is the rival
    motion: Changes = dataclasses.field(default_factory=dict)  # changes to the theme that are not saved yet
    rival_motion: Theme | None = None  # a state of the theme that is shown beside it, and may be in no file

    @property
    def is_what_if(self) -> bool:
        return self.earlier is not None and self.earlier is self.rival


class Stager:
    """Builds the timeline of each side. It reads each theme once, so a new `Stager` reads the files again."""

    def __init__(self) -> None:
        self._themes: dict[tuple[str | None, str], Theme] = {}

    def staged(self, choice: OnShow) -> tuple[OnShow, list[Timeline]]:
        """Returns the choice with its address made whole, and the timeline of each side."""
        played = choice.source.round(choice.address)
        sides = [Timeline(played, self.own_theme(choice, played), choice.viewing)]
        try:
            if rival := _rival_round(choice):
                sides.append(Timeline(rival, self.rival_theme(choice, rival), choice.viewing))
        except SlotvizError:
            if not choice.is_what_if:
                raise
            choice = dataclasses.replace(choice, rival=None)  # as it was, the game has no such round
        address = dataclasses.replace(
            choice.address, mode=choice.source.mode_of(choice.address), round=sides[0].round.id
        )
        return dataclasses.replace(choice, address=address), sides

    def saved_theme(self, name: str | None, played: Round) -> Theme:
        key = name, played.game.theme
        if key not in self._themes:
            self._themes[key] = load_theme(*key)
            warn_if_ignored(self._themes[key], played.game)
        return self._themes[key]

    def own_theme(self, choice: OnShow, played: Round) -> Theme:
        """Returns the first side's theme, with its unsaved changes."""
        theme = self.saved_theme(choice.theme, played)
        if not choice.motion:
            return theme
        return with_changes(theme, {**choice.motion, ("name",): f"{theme.name} (unsaved)"})

    def rival_theme(self, choice: OnShow, played: Round) -> Theme:
        if choice.kept:
            return choice.kept.given_theme
        if choice.rival_motion:
            return choice.rival_motion
        if choice.rival_theme or choice.rival_address:
            return self.saved_theme(choice.rival_theme, played)
        return self.own_theme(choice, played)


def _rival_round(choice: OnShow) -> Round | None:
    if choice.kept:
        return choice.kept.round
    if not (choice.rival or choice.rival_theme or choice.rival_motion):
        return None
    return (choice.rival or choice.source).round(choice.rival_address or choice.address)
