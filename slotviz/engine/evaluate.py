"""One board by itself: its wins, its whole-win multiplier and its total."""

from collections.abc import Sequence
from dataclasses import dataclass

from slotviz.amounts import ZERO, Number
from slotviz.engine.python.wins import board_wins, scatter_wins
from slotviz.engine.python.wins.pay import combined
from slotviz.errors import SlotvizError
from slotviz.game.board import Board, Position, cells_of, once_a_group
from slotviz.game.model import Game
from slotviz.rounds.events import Win


@dataclass(frozen=True)
class Evaluation:
    wins: tuple[Win, ...]
    factors: tuple[Number, ...]  # the whole-win multipliers
    multiplier: Number  # the same, combined
    total: Number
    capped: bool


def multiplier_symbols(game: Game, board: Board) -> tuple[tuple[Position, Number], ...]:
    if game.multipliers.whole_win == "by_rules":
        return ()
    values = {
        position: cell.multiplier
        for position, cell in cells_of(board)
        if cell.multiplier and game.symbols[cell.symbol].role == "multiplier"
    }
    return tuple((position, values[position]) for position in once_a_group(board, values))


def evaluate(game: Game, board: Board, multipliers: Sequence[Number] = ()) -> Evaluation:
    for (reel, row), cell in cells_of(board):
        symbol = game.symbols[cell.symbol]
        if symbol.role == "multiplier" and cell.multiplier is None:
            raise SlotvizError(
                f"board, row {row + 1}, reel {reel + 1}: {cell.symbol} has no value. "
                f"Write it with one, as in {cell.symbol}*2."
            )
    wins = (*board_wins(game, board), *scatter_wins(game, board, "chain_end"))
    factors = (*(value for _, value in multiplier_symbols(game, board)), *multipliers)
    multiplier = combined(factors, game.multipliers.whole_win)
    total = sum((win.amount for win in wins), ZERO) * multiplier
    capped = game.max_win is not None and total >= game.max_win
    return Evaluation(wins, factors, multiplier, min(total, game.max_win or total), capped)
