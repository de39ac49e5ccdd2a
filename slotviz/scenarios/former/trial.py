"""How well a book agrees with itself under a mapping."""

from collections import Counter
from dataclasses import replace

from slotviz.books.decode import from_book
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping
from slotviz.books.mapping.translate import Memo
from slotviz.books.sdk.dialect import Dialect
from slotviz.game.board import Board, cell_at, cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round
from slotviz.scenarios.former.checks import BoardRules, Counts, FreeSpinRules, RuleCounter, TotalRules

# What a pass gains and what a failure costs. A check that a reading makes true by itself gains nothing.
_WEIGHTS: dict[str, tuple[float, float]] = {
    Check.WRONG_SYMBOL: (0.4, 1.5),
    Check.TUMBLE_MISMATCH: (2, 2),
    Check.UNFILLED_GAP: (0, 3),
    Check.HOLD_BROKEN: (1.5, 7),
    Check.CHANGE_MISMATCH: (1.5, 5),
    Check.BOARD_MISMATCH: (0.3, 1),
    Check.RUNNING_TOTAL: (2, 3),
    Check.PAYOUT_MISMATCH: (2, 3),
    Check.FREE_SPIN_COUNT: (1.5, 4),
    Check.TRIGGER_WITHOUT_SCATTER: (1, 1),
    Check.REEL_HEIGHT: (0, 5),
    Check.BROKEN_BOOK: (0, 5),
    "like-cells": (0.7, 0),
    "likely": (1, 1),
    "unlikely": (0, 0.3),
    Check.UNVERIFIABLE: (0, 2),  # an amount that is taken from a total then agrees with it
    "bare-win": (0, 2.2),
    **dict.fromkeys((Check.ROUNDING, Check.DOUBLE_EXPLOSION, Check.BONUS_TALLY), (0, 0)),
}
_USUAL_WEIGHTS = 0, 3
_LATER_CHECKS = (Check.EVENT_INDEX, Check.EVENT_AHEAD)  # version 1.0 did not have these


def score_of(counts: Counts) -> float:
    gains = sum(_WEIGHTS.get(rule, _USUAL_WEIGHTS)[0] * count for rule, count in counts.passed.items())
    costs = sum(_WEIGHTS.get(rule, _USUAL_WEIGHTS)[1] * count for rule, count in counts.failed.items())
    return gains - costs


def trial(book: Json, mapping: Mapping, dialect: Dialect, blank: Round, memo: Memo) -> Counts:
    """Counts the rules that hold and fail in a book.

    An unknown event counts as doing nothing, so that whatever it really does shows as failures.
    """
    try:
        played = from_book(book, replace(dialect, is_of_version_1_0=True), blank, mapping, memo)
    except MALFORMED:
        return Counts()
    faults = [event for event in played.events if isinstance(event, ev.Fault)]
    tally = Counts(failed=Counter(flaw.rule for flaw in played.flaws if flaw.rule not in _LATER_CHECKS))
    tally.failed.update(fault.rule for fault in faults)
    events = tuple(event for event in played.events if not isinstance(event, ev.Unknown | ev.Fault))
    played = Round(0, events, played.payout, played.game, capped_unsaid=played.capped_unsaid)
    for rules in (BoardRules, TotalRules, FreeSpinRules, _Likeness):
        tally += rules(played).run()
    # The amount that a multiplier scales is often taken from the running total that it is checked against.
    tally.passed[Check.RUNNING_TOTAL] -= sum(
        isinstance(event, ev.ApplyMultiplier) and event.after > 0 for event in events
    )
    return tally


class _Likeness(RuleCounter):
    """Counts what is only likely, and so was no rule of the audit."""

    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.emptied = False
        self.free = False
        self.cause = ""

    def finish(self) -> None:
        if self.emptied and not self.round.cap:
            self.fail("likely")  # gaps are left

    def check(self, event: ev.Event) -> None:
        match event:
            case ev.Reveal():
                self.finish()
            case ev.FreeSpinTrigger():
                self.free = True
            case ev.FreeSpinEnd():
                self.count("likely", self.free)
                self.free = False
            case ev.FinalWin() if self.index < len(self.round.events) - 1:
                self.fail("unlikely")  # the round goes on
            case ev.SetBoard():
                kept = len(set(_symbols(self.board)) & set(_symbols(event.board)))
                self.count("likely", 2 * kept >= len(_symbols(event.board)))
            case ev.WinInfo() if not any(win.positions[1:] for win in event.wins):
                self.fail("bare-win")  # it has hardly any cells
            case ev.WinInfo() | ev.PointAt(won=True):
                if isinstance(event, ev.WinInfo):
                    wins = [win.positions for win in event.wins if not win.symbol]
                else:
                    wins = [event.positions]
                for cells in wins:
                    if not self.could_win(cells):
                        self.fail("bare-win")  # its cells could not win
                if isinstance(event, ev.PointAt):
                    self.fail("unlikely")  # it has no amount
            case ev.General():
                if self.emptied and not isinstance(event, ev.RemoveCells | ev.MoveCells | ev.SetMeter):
                    self.fail("unlikely")  # gaps are seldom left open for long
                if isinstance(event, ev.SetCells) and set(_symbols(self.board)) >= {
                    (at, c.symbol) for at, c in event.cells
                }:
                    self.fail("unlikely")  # no symbol changes
                if event.cause != self.cause:  # or a second reading of one event would count it again
                    self.counts.passed["like-cells"] += sum(
                        map(self.are_alike, _cells_named(event, self.board))
                    )
        self.cause = getattr(event, "cause", "")
        self.emptied = (self.emptied or isinstance(event, ev.RemoveCells)) and bool(gaps_in(self.after.board))

    def could_win(self, cells: ev.Positions) -> bool:
        held = Counter(cell_at(self.board, at).symbol for at in cells)
        wilds = sum(held.pop(name) for name in list(held) if self.round.game.role_of(name) == "wild")
        return min(held.values(), default=0) + wilds >= 3

    def are_alike(self, cells: ev.Positions) -> bool:
        """An event seldom picks cells at random, so this tells how it counts its rows."""
        held = {cell_at(self.board, at) for at in cells}
        special = all(
            cell.prize or cell.multiplier or self.round.game.role_of(cell.symbol) != "regular"
            for cell in held
        )
        return bool(held) and (special or (len(cells) > 1 and len({cell.symbol for cell in held}) == 1))


def _symbols(board: Board) -> list[tuple[tuple[int, int], str]]:
    return [(at, cell.symbol) for at, cell in cells_of(board)]


def _cells_named(event: ev.General, board: Board) -> list[ev.Positions]:
    match event:
        case ev.SetCells():
            if event.ahead:
                return []
            return [tuple(at for at, _ in event.cells) if not event.source else event.source]
        case ev.MoveCells():
            return [tuple(start for start, _ in event.moves)]
        case ev.GiveValues():
            return [tuple(at for at, _ in event.multipliers + event.prizes)]
        case ev.ApplyMultiplier():
            return [tuple(at for at, _ in event.factors)]
        case ev.CollectPrizes():
            return [
                tuple(at for at, _ in event.prizes),
                tuple(at for at, pay in event.prizes if cell_at(board, at).prize == pay),
            ]
    return [getattr(event, "positions", ())]
