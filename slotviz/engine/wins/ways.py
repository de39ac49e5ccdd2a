from collections import Counter
from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.game.model import Game
from slotviz.rounds.events import Win


def ways_wins(game: Game, board: Board) -> Iterator[Win]:
    for payer in game.payers:
        run: list[list[int]] = []
        for cells in board:
            rows = [row for row, cell in enumerate(cells) if cell.symbol in payer.members]
            if not rows:
                break
            run.append(rows)
        found = payer.pays.find(len(run))
        if not found or not found[1]:
            continue
        positions = tuple((reel, row) for reel, rows in enumerate(run) for row in rows)
        if all(board[reel][row].symbol != payer.symbol for reel, row in positions):
            continue
        span, pay = found
        groups = _ways_by_multiplier(board, run, game.multipliers.cells)
        ways = sum(count for _, count in groups)
        amount = pay * sum(factor * count for factor, count in groups)
        win = Win(payer.symbol, "ways", len(run), positions, amount, pay * ways, ways, span=str(span))
        yield win if amount == win.base else win._replace(way_groups=groups, combine=game.multipliers.cells)


def _ways_by_multiplier(board: Board, run: list[list[int]], how: str) -> tuple[tuple[Number, int], ...]:
    """How many ways end up with each multiplier, largest first, without walking every way."""
    groups: dict[Number, int] = {1: 1}
    for reel, rows in enumerate(run):
        grown: Counter[Number] = Counter()
        for row in rows:
            factor = board[reel][row].multiplier or 1
            for so_far, count in groups.items():
                adds = how == "add" and 1 not in (factor, so_far)
                grown[so_far + factor if adds else so_far * factor] += count
        groups = grown
    return tuple(sorted(groups.items(), reverse=True))
