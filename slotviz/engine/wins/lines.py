from collections.abc import Iterator

from slotviz.engine.wins.pay import paid
from slotviz.game.board import Board
from slotviz.game.model import Game, Payer
from slotviz.rounds.events import Win


def line_wins(game: Game, board: Board) -> Iterator[Win]:
    """Each line's best reading: the largest amount, then the longest, then the first in the file."""
    showing = [{cell.symbol for cell in cells} for cells in board]
    payers = [p for p in game.payers if not any(map(p.members.isdisjoint, showing[: p.fewest]))]
    for number, line in enumerate(game.lines if payers else (), 1):
        readings = [win for payer in payers if (win := _reading(game, board, payer, line))]
        if readings:
            yield max(readings, key=lambda win: (win.amount, win.count))._replace(line=number)


def _reading(game: Game, board: Board, payer: Payer, line: tuple[int, ...]) -> Win | None:
    run, natural = 0, False
    for cells, row in zip(board, line, strict=True):
        if cells[row].symbol not in payer.members:
            break
        run, natural = run + 1, natural or cells[row].symbol == payer.symbol
    if run < payer.fewest or (payer.needs_natural and not natural):
        return None
    return paid(game, board, payer, "lines", tuple(enumerate(line[:run])))
