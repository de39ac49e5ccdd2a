"""What a game should show of a round: its boards in order, and all that happens on each.

`test` compares a page with this, and `verify` a video.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum
from fractions import Fraction
from itertools import pairwise
from typing import Any, NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Position, cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round
from slotviz.rounds.state import RoundState
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline

PRIZE = "a prize"  # the name of each amount that a feature pays


class Quantity(Enum):
    """The kinds of figure that a meter may show."""

    AMOUNT = "amount"  # in bets
    MULTIPLIER = "multiplier"
    SPINS = "spins"  # awarded


class Duty(StrEnum):
    """A figure that a meter can be required to show. Each has its own moment."""

    TUMBLE_TOTAL = "tumble total"  # after each win of a chain
    SPIN_WIN = "spin win"  # as each spin ends
    RUNNING_TOTAL = "running total"  # the round's win so far, as each spin ends
    BONUS_WIN = "bonus win"  # as a bonus ends
    ROUND_WIN = "round win"  # as the round ends
    NO_WIN = "no win"  # zero or nothing, as a losing round ends
    MULTIPLIER = "multiplier"  # whenever it changes
    WIN_MULTIPLIER = "win multiplier"  # as it is applied to a spin's whole win
    SPINS_AWARDED = "spins awarded"


class Figure(NamedTuple):
    """A number that a game may rightly show."""

    quantity: Quantity
    name: str
    value: Number
    step: int
    duty: Duty | None = None  # under which the settings may require a meter to show it


class ExpectedWin(NamedTuple):
    step: int
    win: ev.Win


class DoubtfulEvent(NamedTuple):
    """An event whose effect on the game is not known for sure, and how long ago it came."""

    event: str
    reach: str  # "board", "spin" or "round"


@dataclass
class ExpectedBoard:
    """One board, from the event that brings it until its symbols change."""

    board: Board
    step: int
    event: ev.Event
    scene: RoundState  # as it lands
    wins: list[ExpectedWin] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    multipliers: dict[Position, list[Number]] = field(default_factory=dict)  # on each cell, as they change
    prizes: dict[Position, list[Number]] = field(default_factory=dict)
    position_multipliers: dict[Position, list[Number]] = field(default_factory=dict)
    featured: set[Position] = field(default_factory=set)  # cells that an event other than a win may light
    doubts: set[DoubtfulEvent] = field(default_factory=set)
    special: set[Position] = field(default_factory=set)  # cells of wilds, scatters and the like
    tumbles_away: bool = False

    @property
    def heights(self) -> tuple[int, ...]:
        return tuple(map(len, self.board))

    @property
    def places(self) -> list[Position]:
        return [at for at, _ in cells_of(self.board)]

    @property
    def symbols(self) -> list[str]:
        return [cell.symbol for _, cell in cells_of(self.board)]

    @property
    def winners(self) -> set[Position]:
        return {at for expected_win in self.wins for at in expected_win.win.positions}

    @property
    def must_show(self) -> bool:
        """Tells whether the game has to show this board.

        A game is free to show the other changes to a board in its own way, or not at all.
        """
        return isinstance(self.event, ev.Reveal | ev.TumbleBoard) and ev.EMPTY.symbol not in self.symbols

    def standing_in_for(self, later: "ExpectedBoard") -> "ExpectedBoard":
        """Returns this board with the wins of a later one, which the game draws over it and not in its place."""
        return replace(
            self,
            wins=self.wins + later.wins,
            figures=self.figures + later.figures,
            featured=(self.featured - later.winners)
            | later.featured
            | _changed_cells(self.board, later.board),
            tumbles_away=later.tumbles_away,
        )


@dataclass
class Expected:
    timeline: Timeline
    boards: list[ExpectedBoard]

    @property
    def round(self) -> Round:
        return self.timeline.round

    @property
    def has_bonus(self) -> bool:
        return any(board.scene.in_feature for board in self.boards)

    def must_show(self, step: int) -> bool:
        """Tells whether that step brings a board that the game has to show."""
        return any(board.must_show for board in self.boards if board.step == step)

    def steps_with_known_boards(self) -> Iterator[Step[Any]]:
        """Yields the steps that have a board, but not while an unknown event may have changed it."""
        is_known = True
        for step in self.timeline.steps:
            if isinstance(step.event, ev.Reveal | ev.SetBoard):
                is_known = True
            elif isinstance(step.event, ev.Unknown) and not step.event.harmless:
                is_known = False
            if is_known and step.after.board:
                yield step

    def board_of_step(self, step: int) -> ExpectedBoard:
        return self.boards[max(0, bisect_right(self.boards, step, key=lambda board: board.step) - 1)]


def expected_of(timeline: Timeline) -> Expected:
    played = timeline.round
    unconfirmed = played.unconfirmed
    step_ends = [step.events_shown for step in timeline.steps]
    boards: list[ExpectedBoard] = []
    before_bonus: Number = 0
    for number, (event, _, before, scene) in enumerate(played.history):
        step = min(bisect_right(step_ends, number), len(step_ends) - 1)
        if not scene.board:
            continue
        if not boards or _symbols(scene.board) != _symbols(boards[-1].board):
            doubts = _carried_doubts(boards[-1], event) if boards else set()
            if boards:
                boards[-1].tumbles_away = isinstance(event, ev.TumbleBoard | ev.RemoveCells)
            boards.append(ExpectedBoard(scene.board, step, event, scene, doubts=doubts))
            boards[-1].special = {
                at for at, cell in cells_of(scene.board) if played.game.role_of(cell.symbol) != "regular"
            }
            if not boards[-1].must_show:
                doubts.add(DoubtfulEvent(event.type, "board"))
        if isinstance(event, ev.FreeSpinTrigger):
            before_bonus = before.win
        board = boards[-1]
        if name := unconfirmed.get(number):
            board.doubts.add(DoubtfulEvent(name, "board"))
        _note_cells(board, event, scene, step)
        board.figures += _figures(event, before, scene, before_bonus, step)
    for following, board in pairwise(reversed(boards)):
        if not following.must_show:
            # The game may draw the change over this board, and light the next one's wins here.
            board.featured |= _changed_cells(board.board, following.board)
            board.featured |= following.winners | following.featured
    return Expected(timeline, boards)


def _changed_cells(before: Board, after: Board) -> set[Position]:
    return {at for at, _ in set(cells_of(before)) - set(cells_of(after))}


def _symbols(board: Board) -> list[list[str]]:
    return [[cell.symbol for cell in cells] for cells in board]


def _carried_doubts(last: ExpectedBoard, event: ev.Event) -> set[DoubtfulEvent]:
    if isinstance(event, ev.Reveal):
        return {DoubtfulEvent(doubt.event, "round") for doubt in last.doubts}
    return {doubt if doubt.reach == "round" else doubt._replace(reach="spin") for doubt in last.doubts}


def _note_cells(board: ExpectedBoard, event: ev.Event, scene: RoundState, step: int) -> None:
    for at, cell in cells_of(scene.board):
        _note_value(board.multipliers, at, cell.multiplier)
        _note_value(board.prizes, at, cell.prize)
    for reel, values in enumerate(scene.grid):
        for row, value in enumerate(values):
            _note_value(board.position_multipliers, (reel, row), value)
    board.featured |= scene.held
    match event:
        case ev.WinInfo():
            board.wins += [ExpectedWin(step, win) for win in event.wins]
        case (
            ev.BoardMultiplierInfo(symbols=valued)
            | ev.PrizeWinInfo(prizes=valued)
            | ev.CollectPrizes(prizes=valued)
        ):
            board.featured |= {at for at, _ in valued}
        case ev.GiveValues():
            board.featured |= {at for at, _ in (*event.multipliers, *event.prizes)}
        case ev.SetCells():
            board.featured |= {at for at, _ in event.cells}
        case _:
            # An event that names just the winners again says nothing new about what may be lit.
            board.featured |= set(getattr(event, "positions", ())) - board.winners


def _note_value(values: dict[Position, list[Number]], at: Position, value: Number | None) -> None:
    if value and value not in values.setdefault(at, []):
        values[at].append(value)


def _figures(
    event: ev.Event, before: RoundState, scene: RoundState, before_bonus: Number, step: int
) -> list[Figure]:
    amounts: dict[str, list[Number]] = defaultdict(list)
    amounts["the round's win"].append(scene.win)
    amounts["the spin's win"] += [scene.spin_win, scene.spin_total]
    multipliers: dict[str, list[Number]] = defaultdict(list)
    multipliers["the multiplier"].append(scene.chain)
    multipliers["the bonus's multiplier"].append(scene.bonus_multiplier)
    spins: list[Number] = []
    if scene.free:
        amounts["the bonus's win"].append(scene.win - before_bonus)
    match event:
        case ev.WinInfo():
            amounts["the board's win"] += [event.total, sum(win.amount for win in event.wins)]
            for win in event.wins:
                amounts["one win"] += [win.amount, win.base]
                multipliers["a win's multiplier"] += win_multipliers(win)
        case ev.BoardMultiplierInfo() | ev.BonusMultiplier() | ev.ApplyMultiplier():
            amounts["the spin's win"] += [event.before, event.after]
            multipliers["the whole win's multiplier"].append(event.multiplier)
        case ev.PrizeWinInfo() | ev.CollectPrizes():
            amounts[PRIZE] += [event.total, *(prize for _, prize in event.prizes)]
        case ev.PickBonus():
            amounts[PRIZE] += [event.amount, *event.others]
        case ev.FreeSpinTrigger() | ev.FreeSpinRetrigger():
            spins = [event.total_fs, event.total_fs - before.free_total]
        case ev.SetMeter() if event.shows == "bets":
            amounts[event.meter].append(event.value)
        case ev.SetMeter():
            multipliers[event.meter].append(event.value)
    figures = [Figure(Quantity.SPINS, "the spins awarded", value, step) for value in spins]
    for quantity, named in ((Quantity.AMOUNT, amounts), (Quantity.MULTIPLIER, multipliers)):
        figures += [Figure(quantity, name, value, step) for name, values in named.items() for value in values]
    return figures + _stated_figures(event, step)


def _stated_figures(event: ev.Event, step: int) -> list[Figure]:
    """Returns the figures that an event gives in so many words."""
    match event:
        case ev.UpdateTumbleWin() | ev.SetTumbleWin():
            return [Figure(Quantity.AMOUNT, "the tumble total", event.amount, step, Duty.TUMBLE_TOTAL)]
        case ev.SetWin():
            return [Figure(Quantity.AMOUNT, "the spin's win", event.amount, step, Duty.SPIN_WIN)]
        case ev.SetTotalWin():
            return [Figure(Quantity.AMOUNT, "the round's win", event.amount, step, Duty.RUNNING_TOTAL)]
        case ev.FinalWin() | ev.WinCap():
            return [Figure(Quantity.AMOUNT, "the round's win", event.amount, step)]
        case ev.FreeSpinEnd() | ev.EndRespins():
            return [Figure(Quantity.AMOUNT, "the bonus's win", event.amount, step, Duty.BONUS_WIN)]
        case ev.UpdateGlobalMult():
            return [Figure(Quantity.MULTIPLIER, "the multiplier", event.global_mult, step, Duty.MULTIPLIER)]
        case ev.BoardMultiplierInfo():
            name = "the whole win's multiplier"
            return [Figure(Quantity.MULTIPLIER, name, event.multiplier, step, Duty.WIN_MULTIPLIER)]
        case ev.FreeSpinTrigger():
            return [Figure(Quantity.SPINS, "the spins awarded", event.total_fs, step, Duty.SPINS_AWARDED)]
    return []


def win_multipliers(win: ev.Win) -> list[Number]:
    """Returns the multipliers that a game may name beside a win: the chain's, the cells', and both together."""
    values = [win.chain, *win.factors]
    if win.base and win.chain:
        together = Fraction(win.amount) / win.base
        values += [together, together / win.chain]
    return values
