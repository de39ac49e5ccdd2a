"""Some studios swap what `totalWin` and `setWin` count. Shown as they stand, they would contradict the wins."""

import dataclasses

from slotviz.amounts import Number, times
from slotviz.books.sdk.field_reader import FieldReader
from slotviz.rounds import events as ev
from slotviz.rounds.checks.table import Check


class SwappedTotals:
    def __init__(self, reader: FieldReader) -> None:
        self._reader = reader
        # Both are counted from when the board landed.
        self._tumble_wins: list[Number] = []
        self._set_wins = 0

    def as_the_sdk_means_it(self, event: ev.Event) -> ev.Event:
        match event:
            case ev.Reveal():
                self._tumble_wins = []
                self._set_wins = 0
            case ev.WinInfo():
                return self._win_info(event)
            case ev.SetWin():
                return self._set_win(event)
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
