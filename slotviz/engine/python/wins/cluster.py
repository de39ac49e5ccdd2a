"""Wins by cells that are joined at their sides."""

from collections import defaultdict
from collections.abc import Iterator

from slotviz.engine.python.wins.pay import paid
from slotviz.game.board import Board, Position, cells_of
from slotviz.game.model import Game
from slotviz.rounds.events import Win


def cluster_wins(game: Game, board: Board) -> Iterator[Win]:
    places: dict[str, list[Position]] = defaultdict(list)
    for position, cell in cells_of(board):
        places[cell.symbol].append(position)
    for payer in game.payers:
        if not places[payer.symbol]:
            continue
        unclaimed = {position for member in payer.members for position in places[member]}
        for start in places[payer.symbol]:
            if len(unclaimed) < payer.fewest_cells:
                break
            if start in unclaimed:
                cluster = _claim(start, unclaimed)
                if len(cluster) >= payer.fewest_cells and (
                    win := paid(game, board, payer, "cluster", tuple(sorted(cluster)))
                ):
                    yield win


def _claim(start: Position, unclaimed: set[Position]) -> list[Position]:
    unclaimed.remove(start)
    cluster = [start]
    for reel, row in cluster:
        for side in ((reel - 1, row), (reel + 1, row), (reel, row - 1), (reel, row + 1)):
            if side in unclaimed:
                unclaimed.remove(side)
                cluster.append(side)
    return cluster
