"""How many of the books' boards a game pays alike."""

from dataclasses import dataclass
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.engine.python.mechanics.positions import with_positions
from slotviz.engine.python.wins import board_wins, scatter_wins
from slotviz.game.model import Game
from slotviz.importer.evidence import PaidBoard
from slotviz.rounds.checks.base import ROUNDING_UNIT


class Reckoning(NamedTuple):
    board: PaidBoard
    due: Number

    @property
    def is_rounding(self) -> bool:
        """Books round each win to a hundredth."""
        room = ROUNDING_UNIT * len(self.board.wins)
        return -room <= self.due - self.board.paid <= room


@dataclass
class Agreement:
    boards: int
    winning: int  # those on which either pays
    unlike: list[Reckoning]

    @property
    def alike(self) -> int:
        return self.boards - len(self.unlike)


def due_on(game: Game, paid_board: PaidBoard) -> Number:
    """Before any whole-win multiplier."""
    if game.lines and tuple(map(len, paid_board.board)) != game.heights:
        return 0
    values = {
        (reel, row): value
        for reel, rows in enumerate(paid_board.grid)
        for row, value in enumerate(rows)
        if value
    }
    board = (
        with_positions(paid_board.board, values, game.multipliers.cells)
        if game.multipliers.positions
        else paid_board.board
    )
    wins = board_wins(game, board) + (scatter_wins(game, board, "chain_end") if paid_board.last else [])
    factor = game.free_spins.multiplier if paid_board.free and game.free_spins else 1
    if (chain := game.multipliers.chain) and (paid_board.free or chain.during == "always"):
        factor *= chain.after(
            paid_board.bonus_tumbles if chain.persist and paid_board.free else paid_board.tumbles
        )
    return sum(win.amount for win in wins) * factor


def agreement(game: Game, boards: list[PaidBoard]) -> Agreement:
    pairs = [Reckoning(paid_board, due_on(game, paid_board)) for paid_board in boards]
    unlike = [pair for pair in pairs if not pair.is_rounding]
    return Agreement(len(pairs), sum(bool(due or paid_board.paid) for paid_board, due in pairs), unlike)
