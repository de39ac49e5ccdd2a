"""Other things that studios count in `totalWin` and `setWin`. Shown as they stand, they would contradict the wins."""

import dataclasses
from typing import TypeVar

from slotviz.amounts import Number, times
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check

SpinTotal = TypeVar("SpinTotal", bound=ev.SetWin | ev.UpdateTumbleWin | ev.SetTumbleWin)


class SwappedTotals:
    def __init__(self, reader: FieldReader) -> None:
        self._reader = reader
        # Both are counted from when the board landed.
        self._tumble_wins: list[Number] = []
        self._set_wins = 0
        self._is_in_a_spin = False  # a board has landed, and no new spin has been announced
        self._won_before_respin: Number = 0  # on the earlier boards of this spin

    def as_the_sdk_means_it(self, event: ev.Event) -> ev.Event:
        match event:
            case ev.Reveal():
                self._tumble_wins = []
                self._set_wins = 0
                self._note_landing(event)
            case ev.FreeSpinTrigger() | ev.UpdateFreeSpin() | ev.FreeSpinEnd():
                self._is_in_a_spin = False
            case ev.WinInfo():
                return self._win_info(event)
            case ev.SetWin():
                return self._set_win(self._without_earlier_boards(event))
            case ev.UpdateTumbleWin() | ev.SetTumbleWin():
                return self._without_earlier_boards(event)
        return event

    def _note_landing(self, event: ev.Reveal) -> None:
        if self._is_in_a_spin and self._is_a_respin(event):
            self._won_before_respin += self._reader.so_far.state().spin_win
        else:
            self._won_before_respin = 0
        self._is_in_a_spin = True

    def _is_a_respin(self, event: ev.Reveal) -> bool:
        """In free spins that have no counter, each board is a spin of its own unless something says otherwise."""
        state = self._reader.so_far.state()
        if not state.free or state.counts_from is not None:
            return True
        return bool(state.respins or state.held) or "respin" in event.game_type.lower()

    def _without_earlier_boards(self, event: SpinTotal) -> SpinTotal:
        """A spin's total may run on through its respins, or start again with each. Ours starts again."""
        if not self._won_before_respin or self._reader.dialect.is_of_version_1_0:
            return event
        of_this_board = self._reader.so_far.state().spin_win
        if event.amount == self._won_before_respin + of_this_board:
            return dataclasses.replace(event, amount=of_this_board)
        return event

    def _win_info(self, event: ev.WinInfo) -> ev.WinInfo:
        own_total = sum(win.amount for win in event.wins)
        self._tumble_wins.append(own_total)
        runs_on = own_total and event.total != own_total and event.total == sum(self._tumble_wins)
        if not runs_on:
            return event
        self._reader.flaw(
            Check.OTHER_MEANING,
            f"totalWin is {times(event.total)}, but its wins add up to {times(own_total)}, which is shown. "
            "It would fit as the spin's running total.",
        )
        return dataclasses.replace(event, total=own_total)

    def _set_win(self, event: ev.SetWin) -> ev.SetWin:
        self._set_wins += 1
        comes_with_each_win = self._set_wins > 1 and self._set_wins == len(self._tumble_wins)
        if not comes_with_each_win:
            return event
        spin_total = sum(self._tumble_wins)
        if event.amount == spin_total or event.amount != self._tumble_wins[-1]:
            return event
        self._reader.flaw(
            Check.OTHER_MEANING,
            f"setWin is {times(event.amount)}, but the spin's wins add up to {times(spin_total)}, which is shown. "
            "It would fit as the last tumble's win.",
        )
        return dataclasses.replace(event, amount=spin_total)
