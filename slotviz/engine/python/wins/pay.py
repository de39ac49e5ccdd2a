"""From matched cells to a win."""

import math
from collections.abc import Sequence

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Positions, Win, WinKind


def combined(factors: Sequence[Number], how: str) -> Number:
    """Several multipliers as one. None at all is ×1."""
    if how == "max":
        return max(factors, default=1)
    return math.prod(factors) if how == "multiply" else sum(factors) or 1


def paid(game: Game, board: Board, payer: Payer, kind: WinKind, positions: Positions) -> Win | None:
    row = payer.pays.find(len(positions))
    if not row or not row[1]:
        return None
    span, pay = row
    cells = positions if payer.takes_multipliers else ()
    factors = tuple(factor for reel, y in cells if (factor := board[reel][y].multiplier) and factor != 1)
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
