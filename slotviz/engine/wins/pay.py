"""From matched cells to a win."""

import math
from collections.abc import Sequence

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Positions, Win, WinKind


def combined(factors: Sequence[Number], how: str) -> Number:
    """Several multipliers as one. None at all is ×1."""
    return (sum(factors) or 1) if how == "add" else math.prod(factors)


def paid(game: Game, board: Board, payer: Payer, kind: WinKind, positions: Positions) -> Win | None:
    row = payer.pays.find(len(positions))
    if not row or not row[1]:
        return None
    span, pay = row
    factors = tuple(factor for reel, y in positions if (factor := board[reel][y].multiplier) and factor != 1)
    how = game.multipliers.cells
    amount = pay * combined(factors, how) if factors else pay
    return Win(
        payer.symbol,
        kind,
        len(positions),
        positions,
        amount,
        pay,
        span=str(span),
        factors=factors,
        combine=how,
    )
