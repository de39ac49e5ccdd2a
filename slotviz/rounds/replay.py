"""What each event does to the board."""

from collections.abc import Collection, Iterable, Mapping
from itertools import accumulate

from slotviz.game.board import Board, Cell, Position, cell_at, changed, positions_of
from slotviz.rounds import events as ev

CHANGE_THE_BOARD = (
    *(ev.Reveal, ev.TumbleBoard, ev.SetBoard, ev.SetCells, ev.RemoveCells, ev.MoveCells, ev.GiveValues),
    *(ev.SymbolTurnsWild, ev.Protect, ev.LoseLayer, ev.NewExpandingWilds),
)


def tumbled(board: Board, removed: Collection[Position], arrivals: Board) -> Board:
    """Survivors keep their order and fall; arrivals land on top of them."""
    gone = set(removed)
    return tuple(
        new + tuple(cell for row, cell in enumerate(cells) if (reel, row) not in gone) if new else cells
        for reel, (cells, new) in enumerate(zip(board, arrivals, strict=True))
    )


def with_cells(board: Board, cells: Mapping[Position, Cell]) -> Board:
    return tuple(
        tuple(cells.get((reel, row), cell) for row, cell in enumerate(column))
        for reel, column in enumerate(board)
    )


def gaps_in(board: Board) -> ev.Positions:
    return positions_of(board, ev.EMPTY.symbol)


def turned(cell: Cell, wild: str) -> Cell:
    return cell._replace(symbol=wild, was=cell.symbol)


def carried(cells: frozenset[Position], event: ev.Event) -> frozenset[Position]:
    """Where these cells are after the event. Those that leave are dropped."""
    match event:
        case ev.TumbleBoard() if cells:
            gone = set(event.removed)
            return frozenset(
                (reel, row + sum(x == reel and y > row for x, y in gone)) for reel, row in cells - gone
            )
        case ev.RemoveCells():
            return cells - set(event.positions)
        case ev.MoveCells():
            ends = dict(event.moves + event.displaced)
            return frozenset(ends.get(at, at) for at in cells)
    return cells


def held_after(held: frozenset[Position], event: ev.Event) -> frozenset[Position]:
    if isinstance(event, ev.HoldCells):
        return held - set(event.positions) if event.release else held | set(event.positions)
    return carried(held, event)


def boards_of(events: Iterable[ev.Event]) -> list[Board]:
    """The board before each event, and then the last one."""
    no_board: Board = ()
    return list(accumulate(events, board_after, initial=no_board))


def board_after(board: Board, event: ev.Event) -> Board:
    if not isinstance(event, CHANGE_THE_BOARD):  # most do not, and this is quicker than failing every case
        return board
    match event:
        case ev.Reveal() | ev.SetBoard():
            return event.board
        case ev.TumbleBoard():
            return tumbled(board, event.removed, event.arrivals)
        case ev.SymbolTurnsWild(wild=wild):
            return changed(board, event.positions, lambda cell: turned(cell, wild))
        case ev.Protect(layers=layers):
            return changed(board, event.positions, lambda cell: cell._replace(layers=layers))
        case ev.LoseLayer():
            return changed(board, event.positions, lambda cell: cell._replace(layers=max(0, cell.layers - 1)))
        case ev.SetCells():
            return with_cells(board, dict(event.cells))
        case ev.RemoveCells():
            return with_cells(board, dict.fromkeys(event.positions, ev.EMPTY))
        case ev.MoveCells():
            left = {start: ev.EMPTY for start, _ in event.moves}
            moved = {end: cell_at(board, start) for start, end in event.moves + event.displaced}
            return with_cells(board, left | moved)
        case ev.GiveValues():
            board = with_cells(
                board, {at: cell_at(board, at)._replace(multiplier=by) for at, by in event.multipliers}
            )
            return with_cells(board, {at: cell_at(board, at)._replace(prize=pay) for at, pay in event.prizes})
        case ev.NewExpandingWilds():
            fills = {reel: Cell(board[reel][row].symbol, factor) for (reel, row), factor in event.wilds}
            return tuple(
                (fills[reel],) * len(cells) if reel in fills else cells for reel, cells in enumerate(board)
            )
    return board
