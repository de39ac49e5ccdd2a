"""What the effects do to a board, and to where its cells are."""

from collections.abc import Collection, Mapping

from slotviz.game.board import Board, Cell, Position, cell_at, positions_of
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.lowering import effects_of


def tumbled(board: Board, removed: Collection[Position], arrivals: Board) -> Board:
    """Survivors keep their order and fall; arrivals land on top of them."""
    gone = set(removed)
    reels = []
    for reel, (cells, new) in enumerate(zip(board, arrivals, strict=True)):
        if new:
            cells = new + tuple(cell for row, cell in enumerate(cells) if (reel, row) not in gone)
        reels.append(cells)
    return tuple(reels)


def with_cells(board: Board, cells: Mapping[Position, Cell]) -> Board:
    return tuple(
        tuple(cells.get((reel, row), cell) for row, cell in enumerate(column))
        for reel, column in enumerate(board)
    )


def gaps_in(board: Board) -> ev.Positions:
    return positions_of(board, ev.EMPTY.symbol)


def changed_by(board: Board, effect: fx.BoardEffect) -> Board:
    match effect:
        case fx.Land() | fx.ReplaceBoard():
            return effect.board
        case fx.Tumble():
            return tumbled(board, effect.removed, effect.arrivals)
        case fx.Grow():
            return tuple(old + new for old, new in zip(board, effect.arrivals, strict=True))
        case fx.ChangeCells():
            return with_cells(board, effect.cells)
        case fx.Remove():
            return with_cells(board, dict.fromkeys(effect.positions, ev.EMPTY))
        case fx.Move():
            left = {start: ev.EMPTY for start, _ in effect.moves}
            moved = {end: cell_at(board, start) for start, end in effect.moves + effect.displaced}
            return with_cells(board, left | moved)


def carried(cells: frozenset[Position], effect: fx.Effect) -> frozenset[Position]:
    """Where these cells are after the effect. Those that leave are dropped."""
    if not cells:
        return cells
    match effect:
        case fx.Tumble():
            gone = set(effect.removed)
            return frozenset(_fallen(at, gone) for at in cells - gone)
        case fx.Remove():
            return cells - set(effect.positions)
        case fx.Move():
            ends = dict(effect.moves + effect.displaced)
            return frozenset(ends.get(at, at) for at in cells)
    return cells


def _fallen(at: Position, gone: set[Position]) -> Position:
    reel, row = at
    gaps_below = sum(gap_reel == reel and gap_row > row for gap_reel, gap_row in gone)
    return reel, row + gaps_below


def board_after(board: Board, event: ev.Event) -> Board:
    """For code that is still making or reading a round, and follows nothing but its board."""
    for effect in effects_of(event, board):
        if isinstance(effect, fx.BoardEffect):
            board = changed_by(board, effect)
    return board
