"""The round on show, its playhead, and how the next round is reached."""

import dataclasses
from collections.abc import Callable
from pathlib import Path
from typing import Any

from slotviz.amounts import Number, from_float
from slotviz.app.state.on_show import OnShow, Stager
from slotviz.app.state.play_money import USUAL_BETS, next_level, topped_up
from slotviz.app.state.playback import NEAR, Playback
from slotviz.errors import SlotvizError
from slotviz.language.catalogue import bundled_languages
from slotviz.render.stage.painter import OPENING_BALANCE
from slotviz.rounds.round import Round
from slotviz.sources import Address, GameSource, Source, SourceSpec, open_source
from slotviz.theme.controls import Changes
from slotviz.theme.load import Theme
from slotviz.timeline.pairing import paired_time
from slotviz.timeline.step import Step
from slotviz.timeline.steps.choice import OfferChoiceStep
from slotviz.timeline.timeline import Timeline


class Session:
    """What is on show, and its playhead. A change that fails raises, and leaves everything as it was."""

    def __init__(self, choice: OnShow) -> None:
        self.bank: Number = OPENING_BALANCE
        self.spins = 0
        self.clock = 0.0  # the scenery runs on from one spin to the next
        self.rehearse: Callable[[list[Timeline]], None] = lambda sides: None  # raises if they cannot be drawn
        self.picks: dict[int, int] = {}
        self.awaited: OnShow | None = None  # a round that the index has not reached yet
        self._broken: tuple[OnShow, Address] | None = None
        self._last_in_mode: dict[str, Address] = {}
        self._switched_to = ""  # the mode of the next spin, if the ante's switch has changed it
        self._last_spun: Address | None = None  # the last round on show that was no bought bonus
        # The bet, if it has been changed since the round on show was dealt.
        self.next_bet: Number | None = None
        self._stager = Stager()
        self.choice, self.sides = self._staged(choice)
        self.playback = Playback(self.sides)
        self._wait_at_offers()
        self._afford()

    @property
    def source(self) -> Source:
        return self.choice.source

    @property
    def address(self) -> Address:
        return self.choice.address

    @property
    def bet(self) -> Number:
        """Returns the bet of the next round. The round on show keeps the bet that it was dealt at."""
        return self.next_bet or self.choice.viewing.bet

    @property
    def timeline(self) -> Timeline:
        return self.playback.timeline

    @property
    def round(self) -> Round:
        return self.sides[0].round

    @property
    def theme(self) -> Theme:
        return self.sides[0].theme

    @property
    def files(self) -> set[Path]:
        rival = self.choice.rival or self.source
        return {*self.source.files, *rival.files, *(file for side in self.sides for file in side.theme.files)}

    @property
    def own_time(self) -> float:
        """Returns the playhead on the first side."""
        return self.playback.time_of(self.sides[0])

    @property
    def unsaved_warning(self) -> str:
        """Returns what to add to a message about a command or a scenario, which can only name a saved theme."""
        return "\nIt leaves out the changes of motion that are not saved yet." if self.choice.motion else ""

    @property
    def saved_theme(self) -> Theme:
        """Returns the first side's theme as its files have it."""
        return self._stager.saved_theme(self.choice.theme, self.round)

    def seek(self, step: int, at: Number | None = None) -> None:
        """Moves the playhead to a moment of the first side."""
        own = self.sides[0]
        self.seek_own(own.moment(min(step, len(own.steps) - 1), at))

    def seek_own(self, t: float) -> None:
        """Moves the playhead to a time of the first side."""
        own = self.sides[0]
        self.playback.seek(paired_time(own, min(t, own.duration), self.timeline))

    def play_or_pause(self) -> None:
        if self.playback.playing:
            self.playback.pause()
        elif self.playback.ended:
            self.spin()
        else:
            self.playback.play()

    def _staged(self, choice: OnShow) -> tuple[OnShow, list[Timeline]]:
        choice, sides = self._stager.staged(choice)
        self.rehearse(sides)
        return choice, sides

    def show(self, choice: OnShow) -> None:
        """Deals a round at the present bet, and plays it from its start."""
        if self.next_bet:
            choice = dataclasses.replace(choice, viewing=choice.viewing._replace(bet=self.next_bet))
        self._start(choice)
        if not self.awaited:
            self.next_bet = None
            self._switched_to = self._switched_to if self._is_bought else ""

    def _start(self, choice: OnShow) -> None:
        self.awaited = None
        if not choice.source.ready(choice.address):
            self.awaited = choice
            return
        left = self.address if choice.source is self.source and not self._is_bought else self._last_spun
        self.choice, self.sides = self._staged(choice)
        self._last_spun = left
        self.picks = {}
        self.clock = 0
        self.playback.start(self.sides)
        self._wait_at_offers()
        self._afford()

    def _offers(self) -> list[OfferChoiceStep]:
        """Returns the offers that the player can answer. A book's round has made its choices for good."""
        if not isinstance(self.source, GameSource):
            return []
        return [step for step in self.sides[0].steps if isinstance(step, OfferChoiceStep)]

    def _wait_at_offers(self) -> None:
        unanswered = self._offers()[len(self.address.force.choices) :]
        moments = (step.start + step.opens - NEAR for step in unanswered)
        self.playback.waits = [paired_time(self.sides[0], t, self.timeline) for t in moments]

    def can_answer(self, offer: Step[Any]) -> bool:
        return offer in self._offers()

    def choose(self, offer: OfferChoiceStep, option: str) -> None:
        """The round is the same up to the offer, and plays on from there with this option."""
        offers = self._offers()
        earlier = [step.event.chosen for step in offers[: offers.index(offer)]]
        force = dataclasses.replace(self.address.force, choices=(*earlier, option))
        self.restyle(address=dataclasses.replace(self.address, force=force))
        self.seek(offer.index, from_float(offer.opens))
        self.playback.play()

    def go(self, address: Address) -> None:
        self.show(dataclasses.replace(self.choice, address=address))

    def restyle(self, **changes: Any) -> None:
        """Shows the same round anew, at the same step."""
        old = self.timeline
        t = self.playback.t
        kept = (self.playback.playing, self.picks, self.clock)
        if "theme" in changes:  # its files may have changed while it was not on show
            self._stager = Stager()
        self._start(dataclasses.replace(self.choice, **changes))
        self.playback.seek(paired_time(old, t, self.timeline))
        self.playback.playing, self.picks, self.clock = kept

    def retime(self, motion: Changes, only: range | None = None) -> None:
        """Shows the same rounds with these changes of motion. With `only`, other steps keep their old lengths."""
        choice = self.choice = dataclasses.replace(self.choice, motion=motion)
        sides = []
        for side, theme_of in zip(
            self.sides, (self._stager.own_theme, self._stager.rival_theme), strict=False
        ):
            theme = theme_of(choice, side.round)
            if theme is side.given_theme and not side.is_rough:
                sides.append(side)
            else:
                sides.append(Timeline(side.round, theme, choice.viewing, (side, only) if only else None))
        self.sides = sides
        self.playback.retime(sides)
        self._wait_at_offers()

    def view(self, **changes: Any) -> None:
        self.restyle(viewing=self.choice.viewing._replace(**changes))

    def reload(self) -> None:
        rival = self.choice.rival
        stager = self._stager
        self._stager = Stager()
        try:
            source = open_source(self.source.spec)
            if self._show_what_if(source):
                return
            if self.choice.is_what_if and source.fingerprint != self.source.fingerprint:
                rival = None
            elif rival and not (self.choice.kept or self.choice.is_what_if):
                rival = open_source(rival.spec)
            self.restyle(source=source, rival=rival)
        except SlotvizError:
            self._stager = stager
            raise

    def _show_what_if(self, saved: Source) -> bool:
        """Shows a game whose rounds have changed beside what it was, unless something else is being compared."""
        old = self.source
        is_comparing = len(self.sides) > 1 and not self.choice.is_what_if
        if is_comparing or not isinstance(old, GameSource) or saved.fingerprint == old.fingerprint:
            return False
        self.restyle(source=saved, rival=old, earlier=old)
        return True

    def open(self, spec: SourceSpec) -> None:
        viewing = self.choice.viewing._replace(book_anchors=False)
        if viewing.language not in bundled_languages():  # it came with the game or the theme that is left
            viewing = viewing._replace(language=None)
        fresh = OnShow(
            open_source(spec), Address(seed=self.address.seed), viewing=viewing, motion=self.choice.motion
        )
        old = self.choice
        self._stager = Stager()
        if old.rival_address:
            fresh = dataclasses.replace(
                fresh,
                rival=old.rival,
                rival_address=old.rival_address,
                rival_theme=old.rival_theme,
                kept=old.kept,
            )
        self.show(fresh)
        self._last_in_mode = {}
        self._last_spun = None
        if old.source is not fresh.rival:
            old.source.close()

    def compare(
        self,
        rival: Source | None = None,
        theme: str | None = None,
        address: Address | None = None,
        motion: Theme | None = None,
    ) -> None:
        self.restyle(rival=rival, rival_theme=theme, rival_address=address, rival_motion=motion, kept=None)

    def keep_beside(self) -> None:
        """The round on show stays on the right while others are opened. A second call lets it go."""
        if self.choice.rival_address or self.choice.is_what_if:
            self.compare()
        else:
            self.restyle(
                rival=self.source,
                rival_theme=self.choice.theme,
                rival_address=self.address,
                kept=self.sides[0],
            )

    @property
    def _is_bought(self) -> bool:
        return any(mode.name == self.address.mode for mode in self.source.for_sale())

    @property
    def _spun_from(self) -> Address:
        """Returns the round after which Spin goes on. It is never a bought bonus."""
        if not self._is_bought:
            return self.address
        return self._last_spun or Address(seed=self.address.seed)

    @property
    def spin_mode(self) -> str:
        """Returns the mode in which Spin deals."""
        if self._switched_to in self.source.costs:
            return self._switched_to
        return self.source.mode_of(self._spun_from)

    def switch_ante(self) -> None:
        """Goes on to the next dearer ante, and from the last of them back to the plain bet."""
        antes = [mode.name for mode in self.source.antes()]
        if not antes:
            raise SlotvizError("This game has no ante bet.")
        following = antes[antes.index(self.spin_mode) + 1 :] if self.spin_mode in antes else antes
        self._switched_to = following[0] if following else self.source.mode_of(Address())

    def spin(self) -> None:
        """Deals the next round. It never buys a bonus: after one, it goes on in the mode that was last spun."""
        last = self._spun_from
        if self.spin_mode != self.source.mode_of(last):
            self._last_in_mode[self.source.mode_of(last)] = last
            self.deal_in(self.spin_mode)
        else:
            self.deal(lambda address: self.source.spun(last if self._is_bought else address, self.spins))

    def deal_in(self, mode: str) -> None:
        """Deals the next round of another mode, as for a bought bonus."""
        last = self._last_in_mode.get(mode, Address(mode, self.address.seed))
        self.deal(lambda _: self.source.spun(last, self.spins))
        self._last_in_mode[mode] = self.address

    def deal(self, onwards: Callable[[Address], Address]) -> None:
        """Settles the round on show and brings another. Browsing rounds never moves the bank."""
        settled = self.bank + (self.round.payout - self.round.cost) * self.choice.viewing.bet
        clock = self.clock + self.playback.t
        self.spins += 1
        self._go_past_broken(onwards)
        self.bank = settled
        self.clock = clock
        self._afford()

    def turn(self, step: int) -> None:
        self._go_past_broken(lambda address: self.source.neighbour(address, step))

    def _go_past_broken(self, onwards: Callable[[Address], Address]) -> None:
        """A round that cannot be opened is reported, and the next press goes on from it."""
        shown_then, tried = self._broken or (None, self.address)
        address = onwards(tried if shown_then is self.choice else self.address)
        self._broken = self.choice, address  # if it opens, the choice changes and this no longer counts
        self.go(address)

    def change_bet(self, notches: int) -> None:
        bets = (self.source.paytable and self.source.paytable.bets) or USUAL_BETS
        bet = next_level(bets, self.bet, notches)
        self.next_bet = None if bet == self.choice.viewing.bet else bet

    def _afford(self) -> None:
        self.bank = topped_up(self.bank, self.round.cost * self.choice.viewing.bet)
