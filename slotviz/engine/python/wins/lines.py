"""Wins along pay lines."""

from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.engine.python.wins.pay import paid
from slotviz.game.board import Board, Position
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Win

Path = tuple[Position, ...]


def line_wins(game: Game, board: Board) -> Iterator[Win]:
    showing = [{cell.symbol for cell in cells} for cells in board]
    left = _may_win(game, showing)
    right = _may_win(game, showing[::-1]) if game.both_ways != "no" else []
    lines = game.lines if left or right else ()
    for number, line in enumerate(lines, 1):
        path = tuple(enumerate(line))
        wins = _best(game, board, left, path, len(path))
        run = wins[0].count if wins else 0
        if right and run < min(len(path), game.left_first or len(path)):
            wins += _best(game, board, right, path[::-1], len(path) - 1)
            if wins and game.both_ways == "best":
                wins = [max(wins, key=_worth)]
        yield from (win._replace(line=number) for win in wins)


def _may_win(game: Game, showing: list[set[str]]) -> list[Payer]:
    return [payer for payer in game.payers if not any(map(payer.members.isdisjoint, showing[: payer.fewest]))]


def _worth(win: Win) -> tuple[Number, int]:
    return win.amount, win.count


def _best(game: Game, board: Board, payers: list[Payer], path: Path, longest: int) -> list[Win]:
    """The best reading from one end, if any: the largest amount, then the longest, then the first in the file."""
    readings = [
        win for payer in payers if (win := _reading(game, board, payer, path)) and win.count <= longest
    ]
    return [max(readings, key=_worth)] if readings else []


def _reading(game: Game, board: Board, payer: Payer, path: Path) -> Win | None:
    run = 0
    natural = False
    for reel, row in path:
        if (symbol := board[reel][row].symbol) not in payer.members:
            break
        run = run + 1
        natural = natural or symbol == payer.symbol
    if run < payer.fewest or (payer.needs_natural and not natural):
        return None
    return paid(game, board, payer, "lines", tuple(sorted(path[:run])))
