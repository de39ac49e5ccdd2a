"""From matched cells to a win."""

import math
from collections.abc import Sequence

from slotviz.amounts import Number
from slotviz.game.board import Board, cell_at, count_at, once_a_group
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Positions, Win, WinKind


def combined(factors: Sequence[Number], how: str) -> Number:
    """Several multipliers as one. None at all is ×1."""
    if how == "max":
        return max(factors, default=1)
    return math.prod(factors) if how == "multiply" else sum(factors) or 1


def _factors(board: Board, positions: Positions) -> tuple[Number, ...]:
    """Returns the cells' multipliers. A group's counts once, and each position's counts all the same."""
    boosted = [(reel, row) for reel, row in positions if board[reel][row].multiplier]
    if not boosted:
        return ()
    counted = set(once_a_group(board, boosted))
    factors = (cell_at(board, at).multiplier if at in counted else cell_at(board, at).spot for at in boosted)
    return tuple(factor for factor in factors if factor and factor != 1)


def paid(game: Game, board: Board, payer: Payer, kind: WinKind, positions: Positions) -> Win | None:
    count = count_at(board, positions)
    row = payer.pays.find(count)
    if not row or not row[1]:
        return None
    span, pay = row
    factors = _factors(board, positions) if payer.takes_multipliers else ()
    how = game.multipliers.cells
    amount = pay * combined(factors, how) if factors else pay
    return Win(
        payer.symbol,
        kind,
        count,
        positions,
        amount,
        pay,
        span=str(span),
        factors=factors,
        combine=how,
    )
