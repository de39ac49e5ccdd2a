"""Effects: the few things that an event can do to a round. Amounts are in bets.

There are nearly fifty event types, in three vocabularies: the SDK's, the built-in mechanics' and the general ones.
`lowering` turns each into effects, and `RoundState` applies those.
"""

from collections.abc import Collection, Mapping
from typing import Any, Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position
from slotviz.rounds.events import Moves, Positions, Win

# What happens to the board


class Land(NamedTuple):
    """A spin's board lands."""

    board: Board
    stops: tuple[int, ...]


class ReplaceBoard(NamedTuple):
    """Another board takes its place, within the spin."""

    board: Board


class ChangeCells(NamedTuple):
    cells: Mapping[Position, Cell]


class Remove(NamedTuple):
    """The cells become empty, and nothing falls."""

    positions: Positions


class Tumble(NamedTuple):
    """The cells leave, those above them fall, and new ones arrive."""

    removed: Positions
    arrivals: Board


class Grow(NamedTuple):
    """Each reel gains these cells at its foot."""

    arrivals: Board


class Move(NamedTuple):
    moves: Moves
    displaced: Moves  # the cells that make way, and take the places left


class Hold(NamedTuple):
    """The cells stay while the reels spin, or are let go."""

    positions: Collection[Position]
    until: Literal["released", "next spin", "now"] = "released"


class MarkPositions(NamedTuple):
    positions: Positions
    unmark: bool


class Doubt(NamedTuple):
    """The board may no longer be what the book says."""

    outlasts_the_spin: bool


# What happens to the win


class Pay(NamedTuple):
    """Either `wins` are paid, or a prize that lies on `cells`."""

    amount: Number
    wins: tuple[Win, ...] | None = None
    cells: Positions = ()
    is_picked: bool = False  # books leave a pick bonus out of its spin's win
    rule: str = ""  # the rule, or the studio's own event, that pays the prize


class Multiply(NamedTuple):
    """A win of `before` becomes `after`, which is less than the product where the cap cuts it."""

    factor: Number
    before: Number
    after: Number
    left_out: tuple[str, ...] = ()  # the symbols whose wins stay as they are


class DeclareWin(NamedTuple):
    """The book says what has been won, and is believed."""

    of: Literal["spin", "round so far", "whole round"]
    amount: Number


class Cap(NamedTuple):
    """The max win is reached."""

    amount: Number


# What happens to the counters


class Tier(NamedTuple):
    """One of the kinds of bonus that a game has."""

    number: int  # from 1
    title: str


class SetMeter(NamedTuple):
    """`name` is a field of `RoundState`, or "own" for one of the game's own meters."""

    name: Literal["chain", "chain_lasts", "bonus_multiplier", "tier", "ways", "grid", "heights", "own"]
    value: Any


class GiveSpins(NamedTuple):
    """`spins` is the new total of free spins, or the number of respins that are left."""

    by: Literal["trigger", "retrigger", "reward", "respins"]
    spins: int
    title: str = ""


class CountSpin(NamedTuple):
    """A free spin is about to be played. Books count them from 0 or from 1."""

    number: int
    total: int


class EndSpins(NamedTuple):
    of: Literal["free spins", "respins"]
    won: Number


BoardEffect = Land | ReplaceBoard | ChangeCells | Remove | Tumble | Grow | Move
WinEffect = Pay | Multiply | DeclareWin | Cap
Effect = BoardEffect | Hold | MarkPositions | Doubt | WinEffect | SetMeter | GiveSpins | CountSpin | EndSpins
