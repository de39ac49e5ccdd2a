"""Checks of wins, triggers, tumbles and general events against the board."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from slotviz.game.board import Board, Position, cell_at, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
from slotviz.rounds.checks.base import Checks, Found, Problem, where
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round


class Promise(NamedTuple):
    """Symbols that an event says the next board will have."""

    rule: str
    cause: str
    symbols: dict[Position, str]


class BoardChecks(Checks):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.game = played.game
        self.paid: list[ev.Win] = []  # since the board landed or tumbled
        self.spared: set[Position] = set()  # winners whose armour holds
        self.excused: set[Position] = set()  # and those that may stay or leave
        self.spent: set[Position] = set()  # multipliers and prizes that have been used, and so may leave
        self.emptied = ""  # the event whose gaps have not been filled
        self.promises: list[Promise] = []

    def check(self, event: ev.Event) -> Found:
        yield from self.check_event(event)
        self.spent.update(at for at, _ in _values_used_by(event))
        if isinstance(event, ev.Reveal | ev.TumbleBoard):
            self.paid = []
            self.spared = set()
            self.excused = set()
            self.spent = set()

    def check_event(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal():
                yield from self.promises_kept(event.board)
                self.emptied = ""
            case ev.WinInfo():
                self.paid += event.wins
                self.excused = set()
                yield from self.gaps_filled(self.board)
                for win in event.wins:
                    if win.symbol:
                        yield from self.win(win)
            case ev.TumbleBoard():
                yield from self.tumble(event)
                yield from self.gaps_filled(())
                self.promises = [promise for promise in self.promises if promise.rule != Check.HOLD_BROKEN]
            case ev.LoseLayer():
                self.spared |= set(event.positions)
            case ev.FreeSpinTrigger(feature="") | ev.FreeSpinRetrigger(rule="") | ev.PickBonus():
                if self.board:  # a bought bonus may open with its trigger
                    yield from self.trigger(event.positions)
            case ev.FreeSpinEnd():
                self.promises = []
            case ev.Fault():
                yield Problem(event.rule, event.message)
            case ev.General():
                yield from self.check_general(event)

    def check_general(self, event: ev.General) -> Found:
        board = self.board
        cause = event.cause
        match event:
            case ev.SetBoard():
                if event.changed:
                    old = {(at, cell.symbol) for at, cell in cells_of(board)}
                    differing = {at for at, cell in cells_of(event.board) if (at, cell.symbol) not in old}
                    unnamed = differing - set(event.changed)
                    yield from self.none_of(
                        Check.BOARD_MISMATCH, unnamed, f"{cause} changes, without naming it,"
                    )
                self.promises = []
            case ev.SetCells(ahead=True):
                self.promises.append(
                    Promise(Check.CHANGE_MISMATCH, cause, {at: cell.symbol for at, cell in event.cells})
                )
            case ev.SetCells():
                self.forget([at for at, _ in event.cells])
                others = (at for at, _ in event.cells if cell_at(board, at).symbol != event.was)
                problem = f"{cause} finds no {event.was} to change at"
                if event.was:
                    yield from self.none_of(Check.CHANGE_MISMATCH, others, problem)
            case ev.HoldCells(release=True):
                self.forget(event.positions)
            case ev.RemoveCells():
                self.emptied = cause
            case ev.HoldCells():
                self.promises.append(
                    Promise(
                        Check.HOLD_BROKEN, cause, {at: cell_at(board, at).symbol for at in event.positions}
                    )
                )
            case ev.MoveCells():
                ends = Counter(end for _, end in set(event.moves))
                wrong = {start for start, _ in event.moves} & set(gaps_in(board))
                wrong |= {end for end, count in ends.items() if count > 1}
                yield from self.none_of(
                    Check.MOVE_MISMATCH, wrong, f"{cause} moves nothing from, or two cells to,"
                )
                self.promises = []
            case ev.GiveValues():
                empty = {at for at, _ in event.multipliers + event.prizes} & set(gaps_in(board))
                yield from self.none_of(
                    Check.VALUE_MISMATCH, empty, f"{cause} gives a value to the empty cell at"
                )
            case ev.PointAt(won=True):
                self.paid.append(ev.Win("", "anywhere", len(event.positions), event.positions, 0, 0))

    def forget(self, cells: Collection[Position]) -> None:
        """They have changed or been let go, so they need neither stay nor leave."""
        self.excused |= set(cells)
        for promise in self.promises:
            if promise.rule == Check.HOLD_BROKEN:
                for at in cells:
                    promise.symbols.pop(at, None)

    def none_of(self, rule: str, cells: Iterable[Position], problem: str) -> Found:
        """Passes if there are no such cells. Otherwise the problem is told of the first."""
        wrong = tuple(sorted(cells))
        return self.verdict(rule, f"{problem} {where(wrong[0])}." if wrong else "", wrong)

    def promises_kept(self, board: Board) -> Found:
        for rule, cause, symbols in self.promises:
            broken = (
                at
                for at, name in symbols.items()
                if not holds(board, at) or cell_at(board, at).symbol != name
            )
            yield from self.none_of(rule, broken, f"This board does not have what {cause} left at")
        self.promises = []

    def gaps_filled(self, board: Board) -> Found:
        if cause := self.emptied:
            self.emptied = ""
            yield from self.none_of(
                Check.UNFILLED_GAP, gaps_in(board), f"Wins are paid while {cause} has left empty"
            )

    def stands_in(self, held: str, symbol: str) -> bool:
        return self.game.role_of(held) == "wild"

    def win(self, win: ev.Win) -> Found:
        for at in win.positions:
            held = cell_at(self.board, at).symbol
            if held == win.symbol or self.stands_in(held, win.symbol):
                self.passed[Check.WRONG_SYMBOL] += 1
            else:
                message = f"The {win.symbol} win highlights {where(at)}, which holds {held or 'nothing'}."
                yield Problem(Check.WRONG_SYMBOL, message, (at,))

    def tumble(self, event: ev.TumbleBoard) -> Found:
        removed = set(event.removed)
        gaps = set(gaps_in(self.board))
        if len(removed) < len(event.removed):
            twice = Counter(event.removed).most_common(1)[0][0]
            yield Problem(Check.DOUBLE_EXPLOSION, f"The cell at {where(twice)} explodes more than once.")
        if not all(win.positions for win in self.paid):  # it may be any cell that won
            return
        won = {at for win in self.paid for at in win.positions} - self.spared
        may_stay = {at for win in self.paid if win.kind == "scatter" for at in win.positions}
        may_stay |= self.before.held - self.before.held_once
        if extra := removed - won - gaps - self.spent - set(event.slid):
            message = f"The tumble removes {where(min(extra))}, which did not win."
            yield Problem(Check.TUMBLE_MISMATCH, message, tuple(sorted(extra)))
        elif not gaps and (left := won - removed - may_stay - self.excused):
            message = f"The tumble leaves {where(min(left))}, which won."
            yield Problem(Check.TUMBLE_MISMATCH, message, tuple(sorted(left)))
        else:
            self.passed[Check.TUMBLE_MISMATCH] += 1

    def trigger(self, positions: ev.Positions) -> Found:
        rule = Check.TRIGGER_WITHOUT_SCATTER
        scatters = {name for name, about in self.game.symbols.items() if about.role == "scatter"}
        if self.game.trigger:
            scatters.add(self.game.trigger[0])
        held = {cell_at(self.board, at).symbol: at for at in positions}
        if not scatters:  # no symbol is known to be one, so the cells should at least agree
            scatters = set(list(held)[:1])
        elif not positions and not any(cell.symbol in scatters for _, cell in cells_of(self.board)):
            yield Problem(rule, "The trigger points at no cell, and the board holds no scatter.")
        if name := min(held.keys() - scatters, default=None):
            wrong = tuple(at for at in positions if cell_at(self.board, at).symbol not in scatters)
            yield Problem(rule, f"The trigger points at {where(held[name])}, which holds {name}.", wrong)
        elif positions:
            self.passed[rule] += 1


def _values_used_by(event: ev.Event) -> ev.PlacedNumbers:
    match event:
        case ev.BoardMultiplierInfo():
            return event.symbols
        case ev.ApplyMultiplier():
            return event.factors
        case ev.PrizeWinInfo() | ev.CollectPrizes():
            return event.prizes
    return ()
