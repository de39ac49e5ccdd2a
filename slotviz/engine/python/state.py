"""A round while it is being played, and the hooks through which a mechanic takes part."""

from collections.abc import Collection
from dataclasses import dataclass, field

from slotviz.amounts import Number
from slotviz.engine.python.luck import PLAIN_LUCK, Luck
from slotviz.game.board import Board, Cell, Position
from slotviz.game.model import Game
from slotviz.game.rules.program import BASE, Strategy
from slotviz.rounds import effects as fx
from slotviz.rounds.boards import carried, changed_by
from slotviz.rounds.events import Event, HoldCells, SetTotalWin, UpdateTumbleWin, WinCap
from slotviz.rounds.lowering import effects_of


class Capped(Exception):
    """The round has reached the max win and ends at once."""


class Runaway(Exception):
    """The round is past a limit and may never end."""


@dataclass
class FeatureInPlay:
    """A feature in play."""

    feature: int
    spins: int
    total_before: Number
    multiplier: Number = 1
    keeps: tuple[str, ...] = ()
    played: int = 0
    ended: bool = False


@dataclass(slots=True)
class Paid:
    symbol: str
    amount: Number


@dataclass
class State:
    game: Game
    mode: str = "base"
    cap: Number | None = None
    events: list[Event] = field(default_factory=list)
    board: Board = ()
    total: Number = 0
    bonus: FeatureInPlay | None = None  # free spins, or a feature like them
    respins: FeatureInPlay | None = None
    waiting: dict[int, int] = field(default_factory=dict)  # the features to come, with their spins
    held: frozenset[Position] = frozenset()
    marked: frozenset[Position] = frozenset()
    spots: dict[Position, Number] = field(default_factory=dict)  # the multipliers of positions
    rows: list[int] = field(default_factory=list)  # each reel's, in a grid that grows
    choices: list[str] = field(default_factory=list)  # those that the player has yet to make
    strategy: Strategy = ()
    luck: Luck = PLAIN_LUCK
    # Of the spin in play:
    spin_key: int = 0
    paid: list[Paid] = field(default_factory=list)
    win: Number = 0
    tumbles: int = 0
    winning: frozenset[Position] = frozenset()  # in the latest count of wins

    @property
    def run(self) -> FeatureInPlay | None:
        return self.respins or self.bonus

    @property
    def feature(self) -> int:
        run = self.run
        return run.feature if run else BASE

    @property
    def spot_grid(self) -> tuple[tuple[Number, ...], ...]:
        """Every position's multiplier, with 0 for none."""
        heights = enumerate(self.game.full_heights)
        return tuple(tuple(self.spots.get((reel, row), 0) for row in range(rows)) for reel, rows in heights)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def apply(self, event: Event) -> None:
        """Emits an event that changes the board, or what is held."""
        for effect in effects_of(event, self.board):
            if isinstance(effect, fx.BoardEffect):
                self.board = changed_by(self.board, effect)
                self.held = carried(self.held, effect)
                if self.game.rules:  # nothing else asks where the winners went
                    self.winning = carried(self.winning, effect)
        if isinstance(event, HoldCells):
            cells = set(event.positions)
            self.held = self.held - cells if event.release else self.held | cells
        self.events.append(event)

    def check_cap(self, pending: Number) -> None:
        cap = self.cap
        if cap is not None and self.total + pending >= cap:
            self.total = cap
            self.emit(WinCap(cap))
            raise Capped

    def set_win(self, amount: Number) -> None:
        self.win = amount
        self.check_cap(amount)
        if self.game.tumble:
            self.emit(UpdateTumbleWin(amount))

    def scaled(self, factor: Number, left_out: Collection[str] = ()) -> Number:
        """Multiplies what the spin has paid so far, and returns the new sum."""
        for paid in self.paid:
            if paid.symbol not in left_out:
                paid.amount *= factor
        return sum(paid.amount for paid in self.paid)

    def bank(self, amount: Number) -> None:
        """A prize that belongs to no spin's win."""
        self.check_cap(amount)
        self.total += amount
        self.emit(SetTotalWin(self.total))

    @property
    def after_first_free_spin(self) -> bool:
        return self.bonus is not None and self.bonus.played > 1

    def keeps(self, meter: str) -> bool:
        return self.bonus is not None and self.bonus.played > 1 and meter in self.bonus.keeps


class Mechanic:
    """Lives for one round. Each hook does nothing until a mechanic overrides it."""

    meter = ""  # the name by which an edit sets it

    def __init__(self, state: State) -> None:
        self.state = state

    def set_meter(self, value: int, at: Position) -> None:
        pass

    def begin_bonus(self) -> None:
        """A bonus has been announced, and its rules are about to start."""

    def end_bonus(self) -> None:
        pass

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
