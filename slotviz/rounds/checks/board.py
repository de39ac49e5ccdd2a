"""Checks of wins, triggers, tumbles and general events against the board."""

from collections import Counter
from collections.abc import Collection, Iterable

from slotviz.game.board import Board, Position, cell_at, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, where
from slotviz.rounds.replay import board_after, gaps_in, held_after
from slotviz.rounds.round import Round


class BoardChecks(Checks):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.game = played.game
        self.board: Board = ()
        self.paid: list[ev.Win] = []  # since the board landed or tumbled
        self.spared: set[Position] = set()  # winners whose armour holds
        self.excused: set[Position] = set()  # and those that may stay or leave
        self.held: frozenset[Position] = frozenset()
        self.verifiable = True
        self.unknown = ""  # the event since which the board is in doubt, until that has been told
        self.emptied = ""  # the event whose gaps have not been filled
        self.promises: list[
            tuple[str, str, dict[Position, str]]
        ] = []  # of the next board: rule, cause, symbols

    def check(self, event: ev.Event) -> Found:
        if self.unknown and isinstance(event, ev.WinInfo | ev.TumbleBoard | ev.FreeSpinTrigger):
            after = f"After the unknown event {self.unknown}"
            yield "unverifiable", f"{after}, the board cannot be verified until the next reveal."
            self.unknown = ""
        yield from self.check_event(event)
        self.board, self.held = board_after(self.board, event), held_after(self.held, event)
        if isinstance(event, ev.Reveal | ev.TumbleBoard):
            self.paid, self.spared, self.excused = [], set(), set()

    def check_event(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal():
                yield from self.promises_kept(event.board)
                self.verifiable, self.unknown, self.emptied = True, "", ""
            case ev.WinInfo():
                self.paid, self.excused = [*self.paid, *event.wins], set()
                yield from self.gaps_filled(self.board)
                for win in event.wins:
                    yield from self.win(win) if win.symbol and self.verifiable else ()
            case ev.TumbleBoard():
                yield from self.tumble(event)
                yield from self.gaps_filled(()) if self.emptied else ()
                self.promises = [promise for promise in self.promises if promise[0] != "hold-broken"]
            case ev.LoseLayer():
                self.spared |= set(event.positions)
            case ev.FreeSpinTrigger(feature="") | ev.FreeSpinRetrigger(rule="") | ev.PickBonus() if (
                self.verifiable and self.board
            ):
                yield from self.trigger(event.positions)
            case ev.FreeSpinEnd():
                self.promises = []
            case ev.Unknown(harmless=False):
                self.verifiable, self.unknown, self.promises = False, event.cause, []
            case ev.Fault():
                self.verifiable = False
                yield "broken-book" if event.rule == "unverifiable" else event.rule, event.message
            case ev.General() if self.verifiable or isinstance(event, ev.SetBoard):
                yield from self.check_general(event)

    def check_general(self, event: ev.General) -> Found:
        board, cause = self.board, event.cause
        match event:
            case ev.SetBoard():
                if event.changed and self.verifiable:
                    old = {(at, cell.symbol) for at, cell in cells_of(board)}
                    differing = {at for at, cell in cells_of(event.board) if (at, cell.symbol) not in old}
                    unnamed = differing - set(event.changed)
                    yield from self.none_of("board-mismatch", unnamed, f"{cause} changes, without naming it,")
                self.verifiable, self.unknown, self.promises = True, "", []
            case ev.SetCells(ahead=True):
                self.promises.append(
                    ("change-mismatch", cause, {at: cell.symbol for at, cell in event.cells})
                )
            case ev.SetCells():
                self.forget([at for at, _ in event.cells])
                others = (at for at, _ in event.cells if cell_at(board, at).symbol != event.was)
                problem = f"{cause} finds no {event.was} to change at"
                yield from self.none_of("change-mismatch", others, problem) if event.was else ()
            case ev.HoldCells(release=True):
                self.forget(event.positions)
            case ev.RemoveCells():
                self.emptied = cause
            case ev.HoldCells():
                self.promises.append(
                    ("hold-broken", cause, {at: cell_at(board, at).symbol for at in event.positions})
                )
            case ev.MoveCells():
                ends = Counter(end for _, end in set(event.moves))
                wrong = {start for start, _ in event.moves} & set(gaps_in(board))
                wrong |= {end for end, count in ends.items() if count > 1}
                yield from self.none_of(
                    "move-mismatch", wrong, f"{cause} moves nothing from, or two cells to,"
                )
                self.promises = []
            case ev.GiveValues():
                empty = {at for at, _ in event.multipliers + event.prizes} & set(gaps_in(board))
                yield from self.none_of(
                    "value-mismatch", empty, f"{cause} gives a value to the empty cell at"
                )
            case ev.PointAt(won=True):
                self.paid.append(ev.Win("", "anywhere", len(event.positions), event.positions, 0, 0))

    def forget(self, cells: Collection[Position]) -> None:
        """They have changed or been let go, so they need neither stay nor leave."""
        self.excused |= set(cells)
        for symbols in (symbols for rule, _, symbols in self.promises if rule == "hold-broken"):
            for at in cells:
                symbols.pop(at, None)

    def none_of(self, rule: str, cells: Iterable[Position], problem: str) -> Found:
        first = min(cells, default=None)
        return self.verdict(rule, f"{problem} {where(first)}." if first else "")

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
                "unfilled-gap", gaps_in(board), f"Wins are paid while {cause} has left empty"
            )

    def stands_in(self, held: str, symbol: str) -> bool:
        return self.game.role_of(held) == "wild"

    def win(self, win: ev.Win) -> Found:
        for at in win.positions:
            held = cell_at(self.board, at).symbol
            if held == win.symbol or self.stands_in(held, win.symbol):
                self.passed["wrong-symbol"] += 1
            else:
                yield (
                    "wrong-symbol",
                    f"The {win.symbol} win highlights {where(at)}, which holds {held or 'nothing'}.",
                )

    def tumble(self, event: ev.TumbleBoard) -> Found:
        removed, gaps = set(event.removed), set(gaps_in(self.board))
        if len(removed) < len(event.removed):
            twice = Counter(event.removed).most_common(1)[0][0]
            yield "double-explosion", f"The cell at {where(twice)} explodes more than once."
        if not self.verifiable or not all(win.positions for win in self.paid):  # it may be any cell that won
            return
        won = {at for win in self.paid for at in win.positions} - self.spared
        may_stay = {at for win in self.paid if win.kind == "scatter" for at in win.positions}
        if extra := removed - won - gaps - set(event.slid):
            yield "tumble-mismatch", f"The tumble removes {where(min(extra))}, which did not win."
        elif not gaps and (left := won - removed - may_stay - self.held - self.excused):
            yield "tumble-mismatch", f"The tumble leaves {where(min(left))}, which won."
        else:
            self.passed["tumble-mismatch"] += 1

    def trigger(self, positions: ev.Positions) -> Found:
        rule = "trigger-without-scatter"
        scatters = {name for name, about in self.game.symbols.items() if about.role == "scatter"}
        scatters |= {self.game.trigger[0]} if self.game.trigger else set()
        held = {cell_at(self.board, at).symbol: at for at in positions}
        if not scatters:  # no symbol is known to be one, so the cells should at least agree
            scatters = set(list(held)[:1])
        elif not positions and not any(cell.symbol in scatters for _, cell in cells_of(self.board)):
            yield rule, "The trigger points at no cell, and the board holds no scatter."
        if name := min(held.keys() - scatters, default=None):
            yield rule, f"The trigger points at {where(held[name])}, which holds {name}."
        elif positions:
            self.passed[rule] += 1
