"""The checks of a board, with those that need its paytable or its badges."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from slotviz.amounts import FLOAT_ERROR, ZERO, Number, times
from slotviz.engine.python.wins import board_wins, scatter_wins
from slotviz.engine.python.wins.pay import combined
from slotviz.game.board import Board, cells_of, centre_of, count_at
from slotviz.game.model import Game, Payer
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
from slotviz.rounds.checks.base import Found, Problem, differ, where
from slotviz.rounds.checks.board import BoardChecks
from slotviz.rounds.checks.multipliers import ways_by_reel
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw, Round


class PayChecks(BoardChecks):
    def __init__(self, played: Round, paytable: Game | None) -> None:
        super().__init__(played)
        self.paytable = paytable
        payers = paytable.payers + paytable.scatter_payers if paytable else ()
        self.payers = {payer.symbol: payer for payer in payers}
        self.owing: Board = ()  # the board whose wins are due
        self.landed = 0  # the event that made it
        self.unpaid: list[Flaw] = []
        self.skipped: ev.Positions = ()
        self.multiplied = False
        self.has_broken = False

    def flaws(self) -> Iterator[Flaw]:
        yield from super().flaws()
        yield from (*self.unpaid, *self.unpaid_wins(last_board=True))

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal() | ev.TumbleBoard():
                self.unpaid += self.unpaid_wins(last_board=isinstance(event, ev.Reveal))
            case ev.WinInfo():
                yield from self.overlays(event.wins)
            case ev.UpdateGlobalMult() | ev.UpdateGrid() | ev.GiveSpots() | ev.ApplyMultiplier(stands=True):
                self.multiplied = True
            case ev.Fault():
                self.has_broken = True
        yield from super().check(event)
        board = self.after.board
        has_changed = board is not self.board
        if self.paytable and self.paytable.rules and isinstance(event, ev.General | ev.WinInfo):
            self.follow_rules(event, has_changed)
        elif has_changed and self.calls_for_a_count(event):
            self.skipped = ()
            self.owing = () if gaps_in(board) else board
            self.landed = self.index

    def follow_rules(self, event: ev.General | ev.WinInfo, changed: bool) -> None:
        """Rules also change boards that are never counted, so a changed one is judged only if it pays."""
        if isinstance(event, ev.PointAt) and event.skipped:
            self.owing = ()
            self.skipped += event.positions
        elif changed and not self.paid:
            self.owing = ()
        elif isinstance(event, ev.WinInfo) and len(self.paid) == len(event.wins) and not self.skipped:
            self.owing = self.board if any(win.kind != "scatter" for win in event.wins) else ()

    def calls_for_a_count(self, event: ev.Event) -> bool:
        if isinstance(event, ev.General):  # after the wins, it prepares the board to come
            return not self.paid and not (isinstance(event, ev.SetCells) and event.ahead)
        # The SDK's wilds expand for the spins to come: the one they land in is paid as it landed.
        return not isinstance(event, ev.LoseLayer | ev.NewExpandingWilds)

    def stands_in(self, held: str, symbol: str) -> bool:
        if symbol in self.payers:
            return held in self.payers[symbol].members
        return super().stands_in(held, symbol)

    def win(self, win: ev.Win) -> Found:
        yield from super().win(win)
        if win.positions:
            yield from self.pay(win)

    def pay(self, win: ev.Win) -> Found:
        cap = self.before.cap
        is_cut = self.before.has_reached_cap or (cap is not None and win.amount >= cap)
        if is_cut or not self.paytable:
            return
        cells = set(win.positions)
        count = len({reel for reel, _ in cells}) if win.kind == "ways" else count_at(self.board, cells)
        payer = self.payers.get(win.symbol)
        due: Number = payer.pays.get(count, ZERO) if payer else 0
        boosted = any((self.board[reel][row].multiplier or 1) != 1 for reel, row in cells)
        if win.kind == "ways":  # the SDK counts a cell's multiplier into its ways
            plain_ways = math.prod(map(len, ways_by_reel(win, self.board)))
            due *= win.ways if boosted and win.ways else plain_ways
        if win.base == win.amount and (boosted or self.multiplied) and win.amount > due > 0:
            return  # the book does not say what the win was before its multipliers
        factor = win.chain * combined(win.factors, win.combine)
        if win.way_groups:
            factor = win.chain * Fraction(sum(value * ways for value, ways in win.way_groups), win.ways or 1)
        explained = win.factors or win.way_groups or not (boosted or self.multiplied)
        if not due and self.game.role_of(win.symbol) == "regular":
            yield Problem(Check.WRONG_PAY, _not_in_the_paytable(win, count, payer), win.positions)
        elif differ(win.base, due):
            message = f"{count} {win.symbol} pays {times(win.base)}, but the paytable says {times(due)}."
            yield Problem(Check.WRONG_PAY, message, win.positions)
        elif explained and differ(win.amount, due * factor):
            message = f"{count} {win.symbol} pays {times(win.amount)}, but the paytable gives {times(due * factor)}."
            yield Problem(Check.WRONG_PAY, message, win.positions)

    def unpaid_wins(self, last_board: bool) -> Iterator[Flaw]:
        game = self.paytable
        if not (game and self.owing) or self.before.has_reached_cap or self.has_broken:
            return
        if any(not (win.symbol and win.positions) for win in self.paid):  # it may be any of them
            return
        if game.lines and tuple(map(len, self.board)) != game.heights:
            return
        due = board_wins(game, self.owing)
        if last_board and (self.owing == self.board or not game.rules):
            due += scatter_wins(game, self.owing, "chain_end")
        for win in filter(self.is_due, due):
            cells = set(win.positions)
            if not any(
                not cells.isdisjoint(paid.positions)
                and (paid.symbol == win.symbol if win.kind != "lines" else _same_line(win, paid))
                for paid in self.paid
            ):
                line = f" on line {win.line}" if win.line else ""
                yield Flaw(
                    Check.UNPAID_WIN,
                    self.landed,
                    f"{win.count} {win.symbol}{line} should pay {times(win.base)}, but was not paid.",
                    win.positions,
                )

    def is_due(self, win: ev.Win) -> bool:
        """In the SDK a ways win starts from its own symbol on the first reel, and never from a wild."""
        if win.kind != "ways" or self.round.seed is not None:
            return True
        return any(cell.symbol == win.symbol for cell in self.owing[0])

    def overlays(self, wins: tuple[ev.Win, ...]) -> Found:
        """A badge is not at fault where the others leave it no better cell."""
        taken = Counter(win.overlay for win in wins if win.overlay)
        free = [at for at, _ in cells_of(self.board) if at not in taken] if taken else []
        for overlay, count in taken.items():
            if count > 1 and free:
                yield Problem(Check.OVERLAY_COLLISION, f"{count} wins put their badge on {where(overlay)}.")
        for win in wins:
            if win.overlay and win.positions:
                centre = centre_of(win.positions)
                distance = math.dist(win.overlay, centre) - FLOAT_ERROR
                if distance > 1 and any(math.dist(at, centre) < distance for at in free):
                    yield Problem(
                        Check.OVERLAY_FAR,
                        f"The {win.symbol} badge is {distance:.1f} cells from its win's centre of mass.",
                    )


def _not_in_the_paytable(win: ev.Win, count: int, payer: Payer | None) -> str:
    if payer is None:
        reason = f"{win.symbol} has no pays"
    elif count < payer.fewest:
        reason = f"the paytable starts at {payer.fewest}"
    else:
        reason = "the paytable has no pay for that count"
    return f"{count} {win.symbol} is listed as a win of {times(win.base)}, but {reason}."


def _same_line(due: ev.Win, paid: ev.Win) -> bool:
    """By its cells as well as by its number, since books number lines from 0 or from 1."""
    return paid.line == due.line or set(paid.positions) == set(due.positions)
