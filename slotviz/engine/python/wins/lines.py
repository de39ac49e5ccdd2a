"""Wins along pay lines."""

from collections.abc import Iterator

from slotviz.amounts import Number
from slotviz.engine.python.wins.pay import paid
from slotviz.game.board import Board, Position
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Win

Path = tuple[Position, ...]


def line_wins(game: Game, board: Board) -> Iterator[Win]:
    if game.runs_from:
        yield from _wins_off_the_edge(game, board)
        return
    showing = [{cell.symbol for cell in cells} for cells in board]
    left = _may_win(game, showing)
    right = _may_win(game, showing[::-1]) if game.both_ways != "no" else []
    lines = game.lines if left or right else ()
    for number, line in enumerate(lines, 1):
        path = tuple(enumerate(line))
        wins = _best(game, board, left, path, len(path))
        run = len(wins[0].positions) if wins else 0
        if right and run < min(len(path), game.left_first or len(path)):
            wins += _best(game, board, right, path[::-1], len(path) - 1)
            if wins and game.both_ways == "best":
                wins = [max(wins, key=_worth)]
        yield from (win._replace(line=number) for win in wins)


def _wins_off_the_edge(game: Game, board: Board) -> Iterator[Win]:
    """Each line pays its best run. Of runs that pay alike it is that of the file's first symbol, and the leftmost."""
    for number, line in enumerate(game.lines, 1):
        path = tuple(enumerate(line))
        symbols = [board[reel][row].symbol for reel, row in path]
        wins = []
        for payer in _payers_of(game, symbols):
            for start in _starts_of_runs(payer, symbols):
                win = _reading(game, board, payer, path[start:])
                if win and (
                    game.runs_from == "any"
                    or game.runs_from in range(start + 1, start + len(win.positions) + 1)
                ):
                    wins.append(win)
        if wins:
            yield max(wins, key=_worth)._replace(line=number)


def _payers_of(game: Game, symbols: list[str]) -> list[Payer]:
    """A run that grows from one reel goes left and then right. The first symbol that it meets is the one to pay."""
    if not isinstance(game.runs_from, int):
        return list(game.payers)
    in_order_met = symbols[: game.runs_from][::-1] + symbols[game.runs_from :]
    first = next((symbol for symbol in in_order_met if symbol not in game.wilds), None)
    return [payer for payer in game.payers if first in (None, payer.symbol) or payer.symbol in game.wilds]


def _starts_of_runs(payer: Payer, symbols: list[str]) -> list[int]:
    counts = [symbol in payer.members for symbol in symbols]
    return [reel for reel in range(len(symbols)) if counts[reel] and (reel == 0 or not counts[reel - 1])]


def _may_win(game: Game, showing: list[set[str]]) -> list[Payer]:
    return [
        payer
        for payer in game.payers
        if not any(map(payer.members.isdisjoint, showing[: payer.fewest_cells]))
    ]


def _worth(win: Win) -> tuple[Number, int]:
    return win.amount, len(win.positions)


def _best(game: Game, board: Board, payers: list[Payer], path: Path, longest: int) -> list[Win]:
    """The best reading from one end, if any: the largest amount, then the longest, then the first in the file."""
    readings = [
        win
        for payer in payers
        if (win := _reading(game, board, payer, path)) and len(win.positions) <= longest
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
    if run < payer.fewest_cells or (payer.needs_natural and not natural):
        return None
    return paid(game, board, payer, "lines", tuple(sorted(path[:run])))
