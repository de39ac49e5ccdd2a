"""What can happen in a round. Amounts are in bets; positions count visible rows from 0."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Cell, Position

WinKind = Literal["anywhere", "ways", "lines", "cluster", "scatter"]
Positions = tuple[Position, ...]
Moves = tuple[tuple[Position, Position], ...]
PlacedCells = tuple[tuple[Position, Cell], ...]
PlacedNumbers = tuple[tuple[Position, Number], ...]

EMPTY = Cell("")
EDITED = "Edited"  # the cause of what a tester has changed
EVENT_TYPES: dict[str, type["Event"]] = {}


@dataclass(frozen=True)
class Event:
    type: ClassVar[str]  # its name in books

    def __init_subclass__(cls, name: str = "") -> None:
        if name:
            cls.type = name
            EVENT_TYPES[name] = cls


class Win(NamedTuple):
    symbol: str
    kind: WinKind
    count: int  # type: ignore[assignment]  # the trade's word; tuple.count is not needed
    positions: Positions
    amount: Number
    base: Number  # before any multiplier
    ways: int | None = None
    line: int | None = None  # from 1
    span: str = ""  # the pay range that it fell in
    factors: tuple[Number, ...] = ()  # the cell multipliers in it
    combine: str = "add"
    way_groups: tuple[tuple[Number, int], ...] = ()  # how many ways have each multiplier
    chain: Number = 1
    overlay: Position | None = None  # where a book asks for the badge
    states_base: bool = True  # or else `base` is only its amount again
    unread: tuple[str, ...] = ()  # the studio's own keys that hold figures, which may be multipliers


@dataclass(frozen=True)
class Reveal(Event, name="reveal"):
    board: Board
    stops: tuple[int, ...] = ()
    game_type: str = "basegame"
    above: tuple[Cell, ...] = ()  # the hidden symbol at each end of each reel
    below: tuple[Cell, ...] = ()
    # The reels that a studio's book slows down. In our own rounds it is None, and the scatters tell.
    teased: tuple[int, ...] | None = None


@dataclass(frozen=True)
class WinInfo(Event, name="winInfo"):
    total: Number
    wins: tuple[Win, ...]


@dataclass(frozen=True)
class TumbleBoard(Event, name="tumbleBoard"):
    removed: Positions
    arrivals: Board  # what enters each reel, from the top
    above: tuple[Cell, ...] = ()
    slid: Positions = ()  # cells of a top reel that did not win: listed as removed, they only slide along

    @property
    def only_clears(self) -> bool:
        """At the cap, the winners may leave with nothing in their place."""
        return any(EMPTY in cells for cells in self.arrivals)


@dataclass(frozen=True)
class UpdateTumbleWin(Event, name="updateTumbleWin"):
    amount: Number


@dataclass(frozen=True)
class SetTumbleWin(Event, name="setTumbleWin"):
    amount: Number


@dataclass(frozen=True)
class SetWin(Event, name="setWin"):
    amount: Number
    win_level: int = 0


@dataclass(frozen=True)
class SetTotalWin(Event, name="setTotalWin"):
    amount: Number


@dataclass(frozen=True)
class FinalWin(Event, name="finalWin"):
    amount: Number


@dataclass(frozen=True)
class WinCap(Event, name="wincap"):
    amount: Number


@dataclass(frozen=True)
class UpdateGlobalMult(Event, name="updateGlobalMult"):
    global_mult: Number


@dataclass(frozen=True)
class CarryMultiplier(Event, name="carryMultiplier"):
    multiplier: Number


@dataclass(frozen=True)
class BoardMultiplierInfo(Event, name="boardMultiplierInfo"):
    symbols: PlacedNumbers
    multiplier: Number
    before: Number
    after: Number
    chain: Number = 1
    combine: str = "add"


@dataclass(frozen=True)
class BonusMultiplier(Event, name="bonusMultiplier"):
    multiplier: Number
    before: Number
    after: Number
    left_out: Number = 0
    left_out_symbols: tuple[str, ...] = ()


@dataclass(frozen=True)
class FreeSpinTrigger(Event, name="freeSpinTrigger"):
    total_fs: int
    positions: Positions = ()
    multiplier: Number = 1
    feature: str = ""  # its name, unless the scatters on this board open it
    title: str = ""


@dataclass(frozen=True)
class BonusTier(Event, name="bonusTier"):
    tier: int
    title: str
    multiplier: Number
    keeps: tuple[str, ...] = ()


@dataclass(frozen=True)
class FreeSpinRetrigger(Event, name="freeSpinRetrigger"):
    total_fs: int
    positions: Positions = ()
    rule: str = ""  # that gives the spins, if scatters do not


@dataclass(frozen=True)
class UpdateFreeSpin(Event, name="updateFreeSpin"):
    number: int  # books count from 0 or from 1
    total: int
    tally: Number | None = None  # what the bonus has won so far, in the books that say


@dataclass(frozen=True)
class FreeSpinEnd(Event, name="freeSpinEnd"):
    amount: Number
    win_level: int = 0


@dataclass(frozen=True)
class EnterBonus(Event, name="enterBonus"):
    reason: str = ""


@dataclass(frozen=True)
class UpdateGrid(Event, name="updateGrid"):
    grid_multipliers: tuple[tuple[Number, ...], ...]  # 0 is none


@dataclass(frozen=True)
class NewExpandingWilds(Event, name="newExpandingWilds"):
    wilds: PlacedNumbers


@dataclass(frozen=True)
class UpdateExpandingWilds(Event, name="updateExpandingWilds"):
    wilds: PlacedNumbers


@dataclass(frozen=True)
class NewStickySymbols(Event, name="newStickySymbols"):
    prizes: PlacedNumbers


@dataclass(frozen=True)
class PrizeWinInfo(Event, name="prizeWinInfo"):
    total: Number
    prizes: PlacedNumbers


@dataclass(frozen=True)
class BetMode(Event, name="betMode"):
    title: str
    cost: Number


@dataclass(frozen=True)
class UpdateWays(Event, name="updateWays"):
    ways: int


class Mark(NamedTuple):
    at: int
    label: str = ""
    symbol: str = ""


@dataclass(frozen=True)
class UpdateMeter(Event, name="updateMeter"):
    meter: str  # turn_wild, protection or trail
    value: int
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class SymbolTurnsWild(Event, name="symbolTurnsWild"):
    symbol: str
    wild: str
    tumbles: int
    positions: Positions


@dataclass(frozen=True)
class Protect(Event, name="protect"):
    symbols: tuple[str, ...]
    layers: int
    removed: int
    positions: Positions


@dataclass(frozen=True)
class LoseLayer(Event, name="loseLayer"):
    positions: Positions


@dataclass(frozen=True)
class Collect(Event, name="collect"):
    symbol: str
    collected: int
    positions: Positions


@dataclass(frozen=True)
class TrailReward(Event, name="trailReward"):
    at: int
    spins: int
    total_fs: int
    factor: Number
    multiplier: Number


@dataclass(frozen=True)
class PickBonus(Event, name="pickBonus"):
    amount: Number
    others: tuple[Number, ...]
    box: int  # the one picked when nobody clicks
    positions: Positions


@dataclass(frozen=True)
class General(Event):
    """What any game's own mechanics come down to."""

    cause: str  # the rule's name, or the studio's name for the event
    quiet: bool = field(default=False, kw_only=True)  # it is told in the step before it
    effect: str = field(default="", kw_only=True)  # the special effect that its rule names
    sound: str = field(default="", kw_only=True)


@dataclass(frozen=True)
class SetBoard(General, name="setBoard"):
    board: Board
    above: tuple[Cell, ...] = ()
    changed: Positions = ()  # the cells that it says differ


@dataclass(frozen=True)
class SetCells(General, name="setCells"):
    cells: PlacedCells
    source: Positions = ()  # the cells that bring it about
    was: str = ""  # what it says that they held
    ahead: bool = False  # it tells of the board that is about to land


@dataclass(frozen=True)
class RemoveCells(General, name="removeCells"):
    """They stay empty until a tumble or a new board fills them."""

    positions: Positions
    source: Positions = ()


@dataclass(frozen=True)
class HoldCells(General, name="holdCells"):
    """They stay while the reels spin, for as long as each new board has them."""

    positions: Positions
    release: bool = False


@dataclass(frozen=True)
class MoveCells(General, name="moveCells"):
    moves: Moves
    displaced: Moves = ()  # the cells that make way, and take the places left


@dataclass(frozen=True)
class GiveValues(General, name="giveValues"):
    multipliers: PlacedNumbers = ()
    prizes: PlacedNumbers = ()
    group: int = 0  # the number by which the cells share one multiplier. 0 is none.

    @property
    def values(self) -> tuple[PlacedNumbers, PlacedNumbers]:
        return self.multipliers, self.prizes


@dataclass(frozen=True)
class GiveSpots(General, name="giveSpots"):
    """A rule sets the multipliers of these positions. `grid` has every position's, and 0 is none."""

    positions: Positions
    grid: tuple[tuple[Number, ...], ...]


@dataclass(frozen=True)
class SplitCells(General, name="splitCells"):
    """Each now counts as so many of its symbol."""

    counts: tuple[tuple[Position, int], ...]


@dataclass(frozen=True)
class OpenRows(General, name="openRows"):
    """The reels now have these heights. Rows that get no `arrivals` stay empty until the next board lands."""

    heights: tuple[int, ...]
    arrivals: Board = ()  # what each reel gains at its foot


@dataclass(frozen=True)
class SetMeter(General, name="setMeter"):
    meter: str
    value: Number
    end: Number = 0  # 0 is none
    positions: Positions = ()  # the cells that feed it
    shows: str = "number"  # or multiplier, bets, symbol, nothing, or bonus for the bonus multiplier
    symbol: str = ""
    # Its old value, and then all that is added to it.
    terms: tuple[Number, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class ApplyMultiplier(General, name="applyMultiplier"):
    """It turns `before` into `after`. With neither, it stands for the wins to come, which include it."""

    multiplier: Number
    before: Number = 0
    after: Number = 0
    factors: PlacedNumbers = ()
    lasts: bool = False  # beyond this spin

    @property
    def stands(self) -> bool:
        return not self.before and not self.after


@dataclass(frozen=True)
class CollectPrizes(General, name="collectPrizes"):
    prizes: PlacedNumbers
    total: Number
    source: Positions = ()  # the collectors
    multiplier: Number = 1
    pays: bool = True  # or else a later event pays it

    @property
    def paid_later(self) -> bool:
        return not self.pays


@dataclass(frozen=True)
class PointAt(General, name="pointAt"):
    positions: Positions
    won: bool = False  # they win, but the book does not say how much
    skipped: bool = False  # they take no part in this board's wins


@dataclass(frozen=True)
class GiveRespins(General, name="giveRespins"):
    """The first one opens the respins. Each board that lands then uses one up."""

    left: int
    title: str = ""
    positions: Positions = ()


@dataclass(frozen=True)
class EndRespins(General, name="endRespins"):
    amount: Number


@dataclass(frozen=True)
class ShowBanner(General, name="showBanner"):
    text: str


@dataclass(frozen=True)
class MarkCells(General, name="markCells"):
    """A mark belongs to the position, and stays whatever lands there."""

    positions: Positions
    unmark: bool = False


@dataclass(frozen=True)
class OfferChoice(General, name="offerChoice"):
    options: tuple[str, ...]
    chosen: str
    # The rest is of a chosen option that is a gamble.
    stake: str = ""  # the verb whose amount is drawn, or "chance"
    outcomes: tuple[str, ...] = ()  # each a number or a title
    outcome: str = ""


@dataclass(frozen=True)
class Unknown(General, name="unknown"):
    """It is shown as the book has it, and changes nothing."""

    json: str
    positions: Positions = ()  # the cells that it names
    harmless: bool = False  # it cannot have changed the board
    reels: tuple[int, ...] = ()  # those that it names, alone or by their cells
    lingers: bool = False  # in these books, wins on later boards fail after it, as if it left something there
    # Its type is known, but it does not fit a board that an unknown event may have changed.
    misfits: bool = False


@dataclass(frozen=True)
class Fault(Event, name="fault"):
    """Where a book stops making sense. Nothing follows it."""

    rule: str
    message: str
    json: str = ""
