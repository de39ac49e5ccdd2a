"""Checks of wins, triggers and tumbles against the board and, where it is known, the paytable."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from slotviz.amounts import ZERO, Number, times
from slotviz.analysis.audit.totals import differ
from slotviz.engine.wins import board_wins, scatter_wins
from slotviz.engine.wins.pay import combined
from slotviz.game.board import Board, Position, cells_of, centre_of
from slotviz.game.model import Game
from slotviz.rounds import events as ev
from slotviz.rounds.replay import board_after
from slotviz.rounds.round import Flaw, Round

Found = Iterator[tuple[str, str]]


def _where(position: Position) -> str:
    return f"reel {position[0] + 1}, row {position[1] + 1}"


class BoardChecks:
    def __init__(self, played: Round, paytable: Game | None) -> None:
        self.game, self.paytable, self.events = played.game, paytable, played.events
        self.payers = {p.symbol: p for p in paytable.payers + paytable.scatter_payers} if paytable else {}
        self.cap = played.cap
        self.board: Board = ()
        self.owing: Board = ()  # the board whose wins are due
        self.landed = 0  # the event that made it
        self.paid: list[ev.Win] = []
        self.spared: set[Position] = set()
        self.verifiable, self.capped, self.multiplied = True, False, False
        self.unknown = ""  # the event since which the board is in doubt, until that has been told

    def flaws(self) -> Iterator[Flaw]:
        for index, event in enumerate(self.events):
            if isinstance(event, ev.Reveal | ev.TumbleBoard):
                yield from self.unpaid_wins(last_board=isinstance(event, ev.Reveal))
            for rule, message in self.check(event):
                yield Flaw(rule, index, message)
            board = board_after(self.board, event)
            # The SDK's wilds expand for the spins to come: the one they land in is paid as it landed.
            if board is not self.board and not isinstance(event, ev.LoseLayer | ev.NewExpandingWilds):
                self.owing, self.landed, self.paid, self.spared = board, index, [], set()
            self.board = board
        yield from self.unpaid_wins(last_board=True)

    def check(self, event: ev.Event) -> Found:
        if self.unknown and isinstance(event, ev.WinInfo | ev.TumbleBoard | ev.FreeSpinTrigger):
            yield (
                "unverifiable",
                f"After the unknown event {self.unknown}, the board cannot be verified until the next reveal.",
            )
            self.unknown = ""
        match event:
            case ev.Reveal() | ev.SetBoard():
                self.verifiable, self.unknown = True, ""
            case ev.WinInfo():
                self.paid += event.wins
                yield from self.overlays(event.wins)
                for win in (win for win in event.wins if win.symbol and self.verifiable):
                    yield from self.symbols(win)
                    yield from self.pay(win)
            case ev.TumbleBoard():
                yield from self.tumble(event)
            case ev.LoseLayer():
                self.spared = set(event.positions)
            case ev.FreeSpinTrigger() | ev.FreeSpinRetrigger() | ev.PickBonus() if (
                self.verifiable and self.board
            ):
                yield from self.trigger(event.positions)
            case ev.UpdateGlobalMult() | ev.UpdateGrid():
                self.multiplied = True
            case ev.WinCap():
                self.capped = True
            case ev.Unknown(harmless=False):
                self.verifiable, self.unknown = False, event.name
            case ev.Fault():
                self.verifiable = False
                yield "broken-book" if event.rule == "unverifiable" else event.rule, event.message

    def symbols(self, win: ev.Win) -> Found:
        payer = self.payers.get(win.symbol)
        for reel, row in win.positions:
            held = self.board[reel][row].symbol
            stands_in = held in payer.members if payer else self.game.role_of(held) == "wild"
            if held != win.symbol and not stands_in:
                yield (
                    "wrong-symbol",
                    f"The {win.symbol} win highlights {_where((reel, row))}, which holds {held}.",
                )

    def pay(self, win: ev.Win) -> Found:
        if not self.paytable or self.capped or (self.cap is not None and win.amount >= self.cap):
            return
        cells = set(win.positions)
        count = len({reel for reel, _ in cells} if win.kind == "ways" else cells)
        payer = self.payers.get(win.symbol)
        due: Number = payer.pays.get(count, ZERO) if payer else 0
        boosted = any((self.board[reel][row].multiplier or 1) != 1 for reel, row in cells)
        if win.kind == "ways":  # the SDK counts a cell's multiplier into its ways
            due *= (
                win.ways if boosted and win.ways else math.prod(Counter(reel for reel, _ in cells).values())
            )
        if win.base == win.amount and (boosted or self.multiplied) and win.amount > due > 0:
            return  # the book does not say what the win was before its multipliers
        factor = win.chain * combined(win.factors, win.combine)
        if win.way_groups:
            factor = win.chain * Fraction(sum(value * ways for value, ways in win.way_groups), win.ways or 1)
        explained = win.factors or win.way_groups or not (boosted or self.multiplied)
        if differ(win.base, due):
            yield (
                "wrong-pay",
                f"{count} {win.symbol} pays {times(win.base)}, but the paytable says {times(due)}.",
            )
        elif explained and differ(win.amount, due * factor):
            yield (
                "wrong-pay",
                f"{count} {win.symbol} pays {times(win.amount)}, but the paytable gives {times(due * factor)}.",
            )

    def unpaid_wins(self, last_board: bool) -> Iterator[Flaw]:
        game = self.paytable
        if not (game and self.board and self.verifiable) or self.capped:
            return
        if any(not win.symbol for win in self.paid):  # it may be any of them
            return
        if game.lines and tuple(map(len, self.board)) != game.heights:
            return
        due = board_wins(game, self.owing) + (
            scatter_wins(game, self.owing, "chain_end") if last_board else []
        )
        for win in due:
            cells = set(win.positions)
            if not any(
                not cells.isdisjoint(paid.positions)
                and (paid.symbol == win.symbol if win.kind != "lines" else _same_line(win, paid))
                for paid in self.paid
            ):
                line = f" on line {win.line}" if win.line else ""
                yield Flaw(
                    "unpaid-win",
                    self.landed,
                    f"{win.count} {win.symbol}{line} should pay {times(win.base)}, but was not paid.",
                )

    def overlays(self, wins: tuple[ev.Win, ...]) -> Found:
        """A badge is not at fault where the others leave it no better cell."""
        taken = Counter(win.overlay for win in wins if win.overlay)
        free = [at for at, _ in cells_of(self.board) if at not in taken] if taken else []
        for overlay, count in taken.items():
            if count > 1 and free:
                yield "overlay-collision", f"{count} wins put their badge on {_where(overlay)}."
        for win in wins:
            if win.overlay and win.positions:
                centre = centre_of(win.positions)
                distance = math.dist(win.overlay, centre) - 1e-9
                if distance > 1 and any(math.dist(at, centre) < distance for at in free):
                    yield (
                        "overlay-far",
                        f"The {win.symbol} badge is {distance:.1f} cells from its win's centre of mass.",
                    )

    def tumble(self, event: ev.TumbleBoard) -> Found:
        removed = set(event.removed)
        if len(removed) < len(event.removed):
            twice = Counter(event.removed).most_common(1)[0][0]
            yield "double-explosion", f"The cell at {_where(twice)} explodes more than once."
        won = {at for win in self.paid for at in win.positions} - self.spared
        may_stay = {at for win in self.paid if win.kind == "scatter" for at in win.positions}
        if not all(win.positions for win in self.paid):  # the book does not say which cells won
            return
        if self.verifiable and (extra := removed - won):
            yield "tumble-mismatch", f"The tumble removes {_where(min(extra))}, which did not win."
        elif self.verifiable and (left := won - removed - may_stay):
            yield "tumble-mismatch", f"The tumble leaves {_where(min(left))}, which won."

    def trigger(self, positions: ev.Positions) -> Found:
        scatters = {name for name, about in self.game.symbols.items() if about.role == "scatter"}
        held = {self.board[reel][row].symbol: (reel, row) for reel, row in positions}
        if not scatters:  # no symbol is known to be one, so the cells should at least agree
            scatters = set(list(held)[:1])
        elif not positions and not any(cell.symbol in scatters for _, cell in cells_of(self.board)):
            yield "trigger-without-scatter", "The trigger points at no cell, and the board holds no scatter."
        for name in sorted(held.keys() - scatters)[:1]:
            yield (
                "trigger-without-scatter",
                f"The trigger points at {_where(held[name])}, which holds {name}.",
            )


def _same_line(due: ev.Win, paid: ev.Win) -> bool:
    """By its cells as well as by its number, since books number lines from 0 or from 1."""
    return paid.line == due.line or set(paid.positions) == set(due.positions)
