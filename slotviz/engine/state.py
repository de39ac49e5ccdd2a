"""A round while it is being played, and the hooks through which a mechanic takes part."""

from dataclasses import dataclass, field

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position
from slotviz.game.model import Game
from slotviz.rounds.events import Event, WinCap
from slotviz.rounds.replay import board_after


class Capped(Exception):
    """The round has reached the max win and ends at once."""


class Runaway(Exception):
    """The round is past a limit and may never end."""


@dataclass
class Bonus:
    spins: int
    multiplier: Number
    keeps: tuple[str, ...]
    played: int = 0


@dataclass
class State:
    game: Game
    events: list[Event] = field(default_factory=list)
    board: Board = ()
    spin_key: int = 0
    total: Number = 0
    bonus: Bonus | None = None

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def apply(self, event: Event) -> None:
        """Emits an event that changes the board."""
        self.board = board_after(self.board, event)
        self.events.append(event)

    def check_cap(self, pending: Number) -> None:
        cap = self.game.max_win
        if cap is not None and self.total + pending >= cap:
            self.total = cap
            self.emit(WinCap(cap))
            raise Capped

    @property
    def after_first_free_spin(self) -> bool:
        return self.bonus is not None and self.bonus.played > 1

    def keeps(self, meter: str) -> bool:
        return self.bonus is not None and self.bonus.played > 1 and meter in self.bonus.keeps


class Mechanic:
    """Lives for one round. Each hook does nothing until a mechanic overrides it."""

    def __init__(self, state: State) -> None:
        self.state = state

    def begin_spin(self) -> None:
        pass

    def dress(self, cell: Cell) -> Cell:
        """A cell as it enters the board."""
        return cell

    def scored(self, board: Board) -> Board:
        """The board as wins are counted on it."""
        return board

    def leaving(self, winners: set[Position]) -> set[Position]:
        """Which of the winning cells leave."""
        return winners

    def after_tumble(self, winners: set[Position], gone: list[Cell]) -> None:
        pass

    def end_spin(self) -> None:
        """The spin has been paid."""
