"""Checks that what a win is multiplied by is what the board and the meters show."""

import math
from collections import defaultdict
from collections.abc import Iterator

from slotviz.amounts import Number, by, times
from slotviz.game.board import Board, cell_at, cells_of, once_a_group
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, Problem, differ, where
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round


def usual_combinations(values: list[Number]) -> set[Number]:
    """What games make of several multipliers in one win."""
    raised = [value for value in values if value != 1]
    return {
        sum(values) or 1,
        sum(raised) or 1,
        math.prod(raised),
        max(raised, default=1),
        1 + sum(value - 1 for value in raised),
    }


def ways_by_reel(win: ev.Win, board: Board) -> list[list[Number]]:
    """For each reel of a win, the multiplier of each of its symbols, or else 1. A split cell has several."""
    reels: dict[int, list[Number]] = defaultdict(list)
    for at in sorted(set(win.positions)):
        cell = cell_at(board, at)
        reels[at[0]] += [cell.multiplier or 1] * cell.split
    return list(reels.values())


def stated_factor(win: ev.Win) -> Number:
    """The multiplier that a win says it has from its cells."""
    if win.combine == "max":
        return max(win.factors, default=1)
    return math.prod(win.factors) if win.combine == "multiply" else sum(win.factors) or 1


def _multipliers_at(board: Board, win: ev.Win) -> list[Number]:
    return [
        value for at in once_a_group(board, set(win.positions)) if (value := cell_at(board, at).multiplier)
    ]


def _multipliers_in(grid: tuple[tuple[Number, ...], ...], win: ev.Win) -> list[Number]:
    """Those of the positions under it. A studio's grid may be smaller than the board."""
    cells = {(reel, row) for reel, row in win.positions if reel < len(grid) and row < len(grid[reel])}
    return [grid[reel][row] for reel, row in cells if grid[reel][row]]


class MultiplierChecks(Checks):
    def __init__(self, played: Round) -> None:
        super().__init__(played)
        self.cap = played.cap
        self.landed: Board = ()  # the SDK pays a spin in which a wild expands as its board landed
        # Whether the global multiplier was announced for this spin. A game may reset it with no event.
        self.is_announced = False

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.WinInfo():
                for win in event.wins:
                    if win.positions and not (self.cap and win.amount >= self.cap):
                        yield from self.win(win)
            case ev.BoardMultiplierInfo():
                yield from self.values(event.type, event.symbols, "multiplier")
            case ev.ApplyMultiplier(stands=True) | ev.UpdateGlobalMult():
                self.is_announced = True
            case ev.ApplyMultiplier():
                yield from self.values(event.cause, event.factors, "multiplier")
            case ev.PrizeWinInfo():
                yield from self.values(event.type, event.prizes, "prize")
            case ev.CollectPrizes():
                yield from self.values(event.cause, event.prizes, "prize")
            case ev.SetTotalWin() | ev.FreeSpinEnd():
                self.is_announced = False
        if self.after.board is not self.board and not isinstance(event, ev.NewExpandingWilds):
            self.landed = self.after.board

    def win(self, win: ev.Win) -> Found:
        if win.kind == "ways" and win.ways:
            yield from self.ways(win, win.ways)
        elif win.factors:
            yield from self.factors(win)
        if win.states_base and win.base and not win.way_groups:
            yield from self.global_multiplier(win)

    def ways(self, win: ev.Win, stated: int) -> Found:
        """The SDK counts a cell's multiplier into its ways. Other games count each cell once."""
        reels = ways_by_reel(win, self.board)
        weighted = math.prod(map(sum, reels))
        if stated in (weighted, math.prod(map(len, reels))):
            self.passed[Check.WRONG_WAYS] += 1
            return
        terms = (" + ".join(f"{float(value):g}" for value in values) for values in reels)
        product = " × ".join(f"({term})" if "+" in term else term for term in terms)
        message = (
            f"The {win.symbol} win counts {stated} ways, but its cells give {product} = {float(weighted):g}."
        )
        yield Problem(Check.WRONG_WAYS, message, win.positions)

    def factors(self, win: ev.Win) -> Found:
        stated = stated_factor(win)
        on_symbols = _multipliers_at(self.board, win)
        on_positions = _multipliers_in(self.before.grid, win)
        if any(
            stated in self._possible_factors(values, on_positions)
            for values in (on_symbols, _multipliers_at(self.landed, win))
        ):
            self.passed[Check.WRONG_MULTIPLIER] += 1
        elif shown := sorted(value for value in on_symbols + on_positions if value != 1):
            values = " ".join(map(by, shown))
            message = f"The {win.symbol} win is multiplied by {by(stated)}, but its cells show {values}."
            yield Problem(Check.WRONG_MULTIPLIER, message, win.positions)
        else:
            message = f"The {win.symbol} win is multiplied by {by(stated)}, which no cell or event gives."
            yield Problem(Check.UNEXPLAINED_MULTIPLIER, message, win.positions)

    def _possible_factors(self, on_symbols: list[Number], on_positions: list[Number]) -> Iterator[Number]:
        """Multipliers may count from anywhere on the board, and the global one may be folded in."""
        counted = once_a_group(self.board, (at for at, _ in cells_of(self.board)))
        anywhere = [value for at in counted if (value := cell_at(self.board, at).multiplier)]
        factors = usual_combinations(on_symbols + on_positions) | usual_combinations(anywhere)
        factors |= {
            of_symbols * of_positions
            for of_symbols in usual_combinations(on_symbols) | {1}
            for of_positions in usual_combinations(on_positions) | {1}
        }
        yield from factors
        yield from (factor * self.before.chain for factor in factors)

    def global_multiplier(self, win: ev.Win) -> Found:
        unmultiplied = win.base * stated_factor(win)
        if win.chain != 1 and not differ(win.amount, unmultiplied):
            announced = win.chain
        elif self.is_announced and self.before.chain not in (1, win.chain, stated_factor(win)):
            announced = self.before.chain
        else:
            return
        is_in_the_amount = win.amount / announced >= win.base and not differ(
            win.amount, unmultiplied * announced
        )
        if not (is_in_the_amount or self._is_applied_later()):
            paid = "is not multiplied by it" if win.chain in (1, announced) else f"has {by(win.chain)}"
            message = f"The global multiplier is {by(announced)}, but the {win.symbol} win {paid}."
            yield Problem(Check.WRONG_MULTIPLIER, message)

    def _is_applied_later(self) -> bool:
        """Some games multiply the whole spin's win at its end."""
        for change in self.round.history[self.index :]:
            for effect in change.effects:
                if isinstance(effect, fx.Land):
                    return False
                if isinstance(effect, fx.Multiply) and effect.after:
                    return True
        return False

    def values(self, name: str, stated: ev.PlacedNumbers, kind: str) -> Found:
        """`kind` is the field of a cell that they should equal. A cell that has none is not held against them."""
        write = by if kind == "multiplier" else times
        for at, value in stated:
            held = getattr(cell_at(self.board, at), kind)
            if held and held != value:
                message = f"{name} gives {where(at)} {write(value)}, but it holds {write(held)}."
                yield Problem(Check.VALUE_MISMATCH, message, (at,))
