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


def due_on(game: Game, one: PaidBoard) -> Number:
    """Before any whole-win multiplier."""
    if game.lines and tuple(map(len, one.board)) != game.heights:
        return 0
    values = {
        (reel, row): value for reel, rows in enumerate(one.grid) for row, value in enumerate(rows) if value
    }
    board = (
        with_positions(one.board, values, game.multipliers.cells) if game.multipliers.positions else one.board
    )
    wins = board_wins(game, board) + (scatter_wins(game, board, "chain_end") if one.last else [])
    factor = game.free_spins.multiplier if one.free and game.free_spins else 1
    if (chain := game.multipliers.chain) and (one.free or chain.during == "always"):
        factor *= chain.after(one.bonus_tumbles if chain.persist and one.free else one.tumbles)
    return sum(win.amount for win in wins) * factor


def agreement(game: Game, boards: list[PaidBoard]) -> Agreement:
    pairs = [Reckoning(one, due_on(game, one)) for one in boards]
    unlike = [pair for pair in pairs if not pair.is_rounding]
    return Agreement(len(pairs), sum(bool(due or one.paid) for one, due in pairs), unlike)
