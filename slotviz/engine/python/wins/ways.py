"""Wins by a symbol on reels in a row, in any of their rows."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator

from slotviz.amounts import Number
from slotviz.engine.python.wins.pay import combined
from slotviz.game.board import Board, Position, count_at
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Win

Run = list[list[Position]]  # each reel's cells


def ways_wins(game: Game, board: Board) -> Iterator[Win]:
    for payer in game.payers:
        left = run_of(board, payer.members, range(len(board)))
        yield from _win(game, board, payer, left)
        if game.both_ways != "no" and len(left) < len(board):
            yield from _win(
                game, board, payer, run_of(board, payer.members, reversed(range(len(board))))[::-1]
            )


def run_of(board: Board, members: frozenset[str], reels: Iterable[int]) -> Run:
    run = []
    for reel in reels:
        if not (cells := [(reel, row) for row, cell in enumerate(board[reel]) if cell.symbol in members]):
            break
        run.append(cells)
    return run


def _win(game: Game, board: Board, payer: Payer, run: Run) -> Iterator[Win]:
    found = payer.pays.find(len(run))
    if not found or not found[1]:
        return
    positions = tuple(at for cells in run for at in cells)
    if all(board[reel][row].symbol != payer.symbol for reel, row in positions):
        return
    span, pay = found
    ways = math.prod(count_at(board, cells) for cells in run)
    groups = (
        _ways_by_multiplier(board, run, game.multipliers.cells) if payer.takes_multipliers else ((1, ways),)
    )
    amount = pay * sum(factor * count for factor, count in groups)
    win = Win(payer.symbol, "ways", len(run), positions, amount, pay * ways, ways, span=str(span))
    yield win if amount == win.base else win._replace(way_groups=groups, combine=game.multipliers.cells)


def _ways_by_multiplier(board: Board, run: Run, how: str) -> tuple[tuple[Number, int], ...]:
    """How many ways end up with each multiplier, largest first, without walking every way."""
    groups: dict[Number, int] = {1: 1}
    for cells in run:
        grown: Counter[Number] = Counter()
        for reel, row in cells:
            cell = board[reel][row]
            factor = cell.multiplier or 1
            for so_far, count in groups.items():
                product = so_far * factor if 1 in (factor, so_far) else combined((so_far, factor), how)
                grown[product] += count * cell.split
        groups = grown
    return tuple(sorted(groups.items(), reverse=True))
