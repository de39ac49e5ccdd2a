"""What rounds show of their game: each board with what was paid on it."""

from collections.abc import Iterator
from dataclasses import dataclass

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.rounds import events as ev
from slotviz.rounds.replay import board_after, gaps_in
from slotviz.rounds.round import Round


@dataclass
class PaidBoard:
    round: Round
    board: Board
    free: bool
    tumbles: int  # before it, in its spin
    bonus_tumbles: int  # and in its free spins
    grid: tuple[tuple[Number, ...], ...]  # the positions' multipliers
    wins: tuple[ev.Win, ...] = ()
    paid: Number = 0
    last: bool = True  # of its spin


def spins_of(played: Round) -> Iterator[tuple[bool, ev.Event]]:
    """Each event, with whether it is in free spins."""
    free = False
    for event in played.events:
        yield free, event
        if isinstance(event, ev.FreeSpinTrigger | ev.FreeSpinEnd):
            free = isinstance(event, ev.FreeSpinTrigger)


def boards_of(played: Round) -> list[PaidBoard]:
    boards: list[PaidBoard] = []
    board: Board = ()
    grid: tuple[tuple[Number, ...], ...] = ()
    tumbles = bonus_tumbles = 0
    for free, event in spins_of(played):
        if not isinstance(event, ev.NewExpandingWilds):  # the SDK pays the board as it landed
            board = board_after(board, event)
        match event:
            case ev.Reveal():
                tumbles, grid = 0, grid if free else ()
                boards.append(PaidBoard(played, board, free, 0, bonus_tumbles, grid))
            case ev.TumbleBoard() if boards:
                boards[-1].last, tumbles, bonus_tumbles = False, tumbles + 1, bonus_tumbles + free
                boards.append(PaidBoard(played, board, free, tumbles, bonus_tumbles, grid))
            case ev.WinInfo() | ev.PrizeWinInfo() | ev.CollectPrizes(pays=True) if boards:
                boards[-1].wins += event.wins if isinstance(event, ev.WinInfo) else ()
                boards[-1].paid += event.total
            case ev.UpdateGrid():
                grid = event.grid_multipliers
        if boards and not boards[-1].paid and not getattr(event, "ahead", False):
            boards[-1].board, boards[-1].grid = board, grid
    return [one for one in boards if not gaps_in(one.board)]
