"""The wins on one board, by the game's way to pay."""

from slotviz.engine.python.wins.anywhere import anywhere_wins
from slotviz.engine.python.wins.cluster import cluster_wins
from slotviz.engine.python.wins.lines import line_wins
from slotviz.engine.python.wins.pay import paid
from slotviz.engine.python.wins.ways import ways_wins
from slotviz.game.board import Board, positions_of
from slotviz.game.model import Game
from slotviz.rounds.events import Win

_WAYS_TO_PAY = {"anywhere": anywhere_wins, "ways": ways_wins, "lines": line_wins, "cluster": cluster_wins}


def board_wins(game: Game, board: Board) -> list[Win]:
    """The wins whose cells leave in a tumble."""
    return [*_WAYS_TO_PAY[game.pays](game, board), *scatter_wins(game, board, "each_board")]


def scatter_wins(game: Game, board: Board, pays_at: str) -> list[Win]:
    wins = (
        paid(game, board, payer, "scatter", positions_of(board, payer.symbol))
        for payer in game.scatter_payers
        if game.symbols[payer.symbol].pays_at == pays_at
    )
    return [win for win in wins if win]
