"""Wins by the count of a symbol on the whole board."""

from collections import Counter
from collections.abc import Iterator

from slotviz.engine.python.wins.pay import paid
from slotviz.game.board import Board, positions_of
from slotviz.game.model import Game
from slotviz.rounds.events import Win


def anywhere_wins(game: Game, board: Board) -> Iterator[Win]:
    counts = Counter([cell.symbol for reel in board for cell in reel])
    if counts.keys() <= game.wilds:
        return
    wilds = sum([counts[wild] for wild in game.wilds])
    for payer in game.payers:
        naturals = counts.get(payer.symbol, 0)
        if naturals + wilds < payer.fewest_cells or (payer.needs_natural and not naturals):
            continue
        if win := paid(game, board, payer, "anywhere", positions_of(board, *payer.members)):
            yield win
