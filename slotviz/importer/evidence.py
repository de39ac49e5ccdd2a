"""What rounds show of their game: each board with what was paid on it."""

from dataclasses import dataclass

from slotviz.amounts import Number
from slotviz.game.board import Board
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.boards import gaps_in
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


def boards_of(played: Round) -> list[PaidBoard]:
    boards: list[PaidBoard] = []
    board: Board = ()
    bonus_tumbles = 0
    for change in played.history:
        event = change.event
        state = change.after
        # The SDK pays a board as it landed, before its wilds expand.
        if change.changes_board and not isinstance(event, ev.NewExpandingWilds):
            board = state.board
        for effect in change.effects:
            match effect:
                case fx.Land():
                    boards.append(PaidBoard(played, board, state.free, 0, bonus_tumbles, state.grid))
                case fx.Tumble() if boards:
                    boards[-1].last = False
                    if state.free:
                        bonus_tumbles += 1
                    boards.append(
                        PaidBoard(played, board, state.free, state.tumbles, bonus_tumbles, state.grid)
                    )
                case fx.Pay(is_picked=False) if boards:
                    boards[-1].wins += effect.wins or ()
                    boards[-1].paid += effect.amount
        is_of_the_next_board = isinstance(event, ev.FreeSpinEnd) or (
            isinstance(event, ev.SetCells) and event.ahead
        )
        if boards and not boards[-1].paid and not is_of_the_next_board:
            boards[-1].board = board
            boards[-1].grid = state.grid
    return [paid_board for paid_board in boards if not gaps_in(paid_board.board)]
