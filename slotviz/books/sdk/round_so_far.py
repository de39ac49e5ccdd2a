"""What the events that have been read so far leave behind, for the reading of the next one."""

from slotviz.game.board import Board, Cell
from slotviz.rounds import events as ev
from slotviz.rounds.boards import board_after
from slotviz.rounds.state import RoundState


class RoundSoFar:
    def __init__(self) -> None:
        self.events: list[ev.Event] = []
        self.board: Board = ()
        self.above: tuple[Cell, ...] = ()  # the hidden symbol at the top of each reel
        self.is_flat = False  # the board was given as one row
        self.winners: ev.Positions = ()  # since the board landed or tumbled
        self.has_gaps = False  # cells have been taken from the board
        self.in_doubt = False  # an unknown event has come that may change this board, or a later one
        self.free_spins_awarded = 0
        self.free_spins_played = 0
        self.remaining_includes_this_spin = True  # in a book that counts its free spins down
        self._state = RoundState()
        self._events_in_state = 0

    def add(self, event: ev.Event) -> None:
        self.events.append(event)
        self.board = board_after(self.board, event)
        match event:
            case ev.Reveal() | ev.TumbleBoard() | ev.SetBoard():
                self.winners = ()
                self.has_gaps = False
            case ev.WinInfo():
                self.winners += tuple(at for win in event.wins for at in win.positions)
            case ev.PointAt(won=True):
                self.winners += event.positions
            case ev.RemoveCells() | ev.MoveCells(displaced=()):
                self.has_gaps = True
            case ev.FreeSpinTrigger():
                self.free_spins_awarded = event.total_fs
                self.free_spins_played = 0
            case ev.FreeSpinRetrigger() | ev.TrailReward():
                self.free_spins_awarded = event.total_fs
            case ev.UpdateFreeSpin():
                self.free_spins_played += 1

    def state(self) -> RoundState:
        """The running totals. Few books need them in order to be read, so they are added up only when asked for."""
        for event in self.events[self._events_in_state :]:
            self._state.follow(event)
        self._events_in_state = len(self.events)
        return self._state
