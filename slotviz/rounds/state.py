"""Where a round stands between two events. This is the one place that adds up its win and keeps its counters."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.game.board import Board, Position, cell_at, counts_by_reel, holds
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.boards import carried, changed_by
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.lowering import effects_of


class Respins(NamedTuple):
    left: int
    title: str


@dataclass
class RoundState:
    """Those in a round's `history` are shared, so apply effects only to a new one or to a `copy`."""

    cap: Number | None = None  # the max win, in a round that reaches it
    game_has_chain: bool = False  # a chain multiplier, which starts each spin at ×1

    board: Board = ()
    stops: tuple[int, ...] = ()
    tumbles: int = 0  # in this spin
    held: frozenset[Position] = frozenset()  # cells that stay while the reels spin
    held_once: frozenset[Position] = frozenset()  # those of them that stay for one spin only
    marked: frozenset[Position] = frozenset()  # positions, whatever lands on them
    stale: bool = False  # an unknown event may have changed the board, or a win does not match it
    stays_stale: bool = False  # through new boards too, which may leave out what an unknown event made sticky

    win: Number = 0  # the round's, as the stage shows it: no sum takes it past the cap
    total: Number = 0  # the last total that the book declared, and all that has been won since
    spin_win: Number = 0
    before_spin: Number = 0  # the round's win, without `spin_win`
    picked: Number = 0  # won by a pick bonus in this spin
    bonus_total: Number = 0  # won since free spins were triggered
    bonus_win: Number | None = None  # as the book declares it, once free spins have ended
    final_win: Number | None = None
    has_reached_cap: bool = False

    chain: Number = 1  # the global multiplier
    chain_lasts: bool = True  # beyond this spin
    bonus_multiplier: Number = 1
    tier: fx.Tier | None = None
    ways: int = 0
    grid: tuple[tuple[Number, ...], ...] = ()  # the positions' multipliers; 0 is none
    heights: tuple[int, ...] = ()  # of the next board, where a rule has opened rows for it
    meters: tuple[ev.UpdateMeter | ev.SetMeter, ...] = ()  # the game's own, each as it was last set

    free: bool = False
    free_spin: int = 0  # from 1
    free_total: int = 0
    counts_from: int | None = None  # the number that the book gave its first free spin
    respins: Respins | None = None
    respun: int = 0

    @property
    def in_feature(self) -> bool:
        """Whether the feature's scenery is up."""
        return self.free or bool(self.respins and self.respins.title)

    @property
    def capped(self) -> bool:
        """Whether the cap cuts this spin's win."""
        return self.cap is not None and self.before_spin + self.spin_win > self.cap

    @property
    def spin_total(self) -> Number:
        """What this spin adds to the round."""
        spin_win = self.spin_win
        if self.cap is not None:
            spin_win = min(spin_win, self.cap - self.before_spin)
        return max(0, spin_win + self.picked)

    def held_through(self, board: Board) -> frozenset[Position]:
        """The held cells that a new board still has."""
        on_both = (at for at in self.held if holds(board, at) and holds(self.board, at))
        return frozenset(at for at in on_both if cell_at(board, at).symbol == cell_at(self.board, at).symbol)

    def copy(self) -> "RoundState":
        """One is made for every event, and this is five times as quick as `copy.copy`."""
        other = object.__new__(RoundState)
        other.__dict__ = self.__dict__.copy()
        return other

    def follow(self, event: ev.Event) -> None:
        for effect in effects_of(event, self.board):
            self.apply(effect)

    def apply(self, effect: fx.Effect) -> None:
        match effect:
            case fx.DeclareWin():
                self._declare(effect)
            case fx.Pay():
                self._pay(effect)
            case fx.Land():
                self._land(effect)
            case fx.Tumble():
                self.tumbles += 1
                self.held -= self.held_once
                self._change_board(effect)
            case fx.SetMeter(name="own"):
                self._set_own_meter(effect.value)
            case fx.SetMeter():
                setattr(self, effect.name, effect.value)
            case fx.CountSpin():
                self._count_spin(effect)
            case fx.Multiply():
                self._gain(effect.after - effect.before)
            case fx.ReplaceBoard() | fx.ChangeCells() | fx.Remove() | fx.Grow() | fx.Move():
                self._change_board(effect)
            case fx.Hold():
                self._hold(effect)
            case fx.MarkPositions(unmark=True):
                self.marked -= set(effect.positions)
            case fx.MarkPositions():
                self.marked |= set(effect.positions)
            case fx.GiveSpins():
                self._give_spins(effect)
            case fx.EndSpins(of="respins"):
                self.respins = None
            case fx.EndSpins():
                self._end_free_spins(effect.won)
            case fx.Cap():
                self.win = effect.amount
                self.has_reached_cap = True
            case fx.Doubt():
                self.stale = bool(self.board)
                self.stays_stale |= effect.outlasts_the_spin

    def _change_board(self, effect: fx.BoardEffect) -> None:
        self.board = changed_by(self.board, effect)
        self.held = carried(self.held, effect)
        if isinstance(effect, fx.Land | fx.ReplaceBoard):
            self.stale = False
        elif self.ways and isinstance(
            effect, fx.ChangeCells | fx.Grow
        ):  # cells may have split, or rows opened
            self.ways = math.prod(counts_by_reel(self.board))
        self.stale |= self.stays_stale

    def _land(self, effect: fx.Land) -> None:
        if self.held:
            self.held = self.held_through(effect.board) - self.held_once
            self.held_once = frozenset()
        self._change_board(effect)
        self.stops = effect.stops
        self.heights = ()
        self._start_counting_a_spin()
        self.bonus_win = None
        if self.respins:
            self.respins = Respins(max(0, self.respins.left - 1), self.respins.title)
            self.respun += 1
        elif self.free and self.counts_from is None:  # a book with no counter
            self.free_spin += 1

    def _start_counting_a_spin(self) -> None:
        self.tumbles = 0
        self.before_spin = self.win
        self.spin_win = 0
        self.picked = 0

    def _hold(self, effect: fx.Hold) -> None:
        cells = frozenset(effect.positions)
        if effect.until == "now":
            self.held -= cells
            return
        if effect.until == "next spin":
            self.held_once |= cells - self.held
        self.held |= cells

    def _pay(self, effect: fx.Pay) -> None:
        if effect.is_picked:
            self.before_spin += effect.amount
            self.picked += effect.amount
            self._add_to_totals(effect.amount)
        else:
            self._gain(effect.amount)

    def _gain(self, amount: Number) -> None:
        if amount:
            self.spin_win += amount
        self._add_to_totals(amount)

    def _add_to_totals(self, amount: Number) -> None:
        if amount:  # most declared wins add nothing, and fractions are slow to add
            self.total += amount
            self.bonus_total += amount
        self.win = self.before_spin + self.spin_win
        if self.cap is not None:
            self.win = min(self.win, self.cap)

    def _declare(self, effect: fx.DeclareWin) -> None:
        if effect.of == "spin":
            self._gain(effect.amount - self.spin_win)
            return
        self.win = effect.amount
        self.total = effect.amount
        if effect.of == "whole round":
            self.final_win = effect.amount

    def _set_own_meter(self, setting: ev.UpdateMeter | ev.SetMeter) -> None:
        meters = {meter.meter: meter for meter in self.meters}
        meters[setting.meter] = setting
        if isinstance(setting, ev.SetMeter) and setting.shows == "nothing":
            del meters[setting.meter]
        self.meters = tuple(meters.values())

    def _give_spins(self, effect: fx.GiveSpins) -> None:
        if effect.by == "respins":
            if not self.respins:
                self.respun = 0
            self.respins = Respins(effect.spins, effect.title)
            return
        self.free_total = effect.spins
        if effect.by == "trigger":
            self.free = True
            self.free_spin = 0
            self.counts_from = None
            self.bonus_total = 0

    def _count_spin(self, effect: fx.CountSpin) -> None:
        if self.game_has_chain or not self.chain_lasts:
            self.chain = 1
        if self.counts_from is None:
            self.counts_from = min(effect.number, 1)
        self.free = True
        self.free_spin = effect.number + 1 - self.counts_from
        self.free_total = effect.total

    def _end_free_spins(self, won: Number) -> None:
        """The board and the round's win stay, and all that belonged to the bonus goes."""
        self._start_counting_a_spin()
        self.bonus_win = won
        self.free = False
        self.free_spin = 0
        self.free_total = 0
        self.counts_from = None
        self.respins = None
        self.respun = 0
        self.held = frozenset()
        self.held_once = frozenset()
        self.marked = frozenset()
        self.stays_stale = False
        self.chain = 1
        self.chain_lasts = True
        self.bonus_multiplier = 1
        self.tier = None
        self.grid = ()
        self.heights = ()
        self.meters = tuple(meter for meter in self.meters if meter.meter != "trail")


class Change(NamedTuple):
    """One event, with what it does."""

    event: ev.Event
    effects: tuple[fx.Effect, ...]
    before: RoundState
    after: RoundState

    @property
    def changes_board(self) -> bool:
        return any(isinstance(effect, fx.BoardEffect) for effect in self.effects)


def history_of(events: Iterable[ev.Event], start: RoundState, book_of: GameInfo | None) -> list[Change]:
    """`book_of` is the game, if the events were read from a book.

    A book's board may leave out a sticky wild, or one that fills its reel. Then its wins give that away.
    """
    history = []
    before = start
    for event in events:
        effects = tuple(effects_of(event, before.board))
        after = before.copy()
        for effect in effects:
            after.apply(effect)
        if book_of and isinstance(event, ev.WinInfo):
            after.stale |= any(strays_of(win, after.board, book_of) for win in event.wins)
        history.append(Change(event, effects, before, after))
        before = after
    return history


def strays_of(win: ev.Win, board: Board, game: GameInfo) -> list[Position]:
    """The cells of a win that hold neither its symbol nor a wild."""
    if not win.symbol:
        return []
    others = {(reel, row) for reel, row in win.positions if board[reel][row].symbol != win.symbol}
    return sorted(at for at in others if game.role_of(cell_at(board, at).symbol) != "wild")
