"""Many rounds, summarised as columns. The engine, the kernel and books all end up in this form."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import Number
from slotviz.books.raw import as_id
from slotviz.game.board import Board, holds
from slotviz.rounds import events as ev
from slotviz.rounds.replay import tumbled
from slotviz.rounds.round import Round

FIELDS = {
    "win": "the round's win, in bets",
    "tumbles": "its longest chain of tumbles",
    "wins": "the most wins on one board",
    "multiplier": "the highest multiplier applied",
    "free_spins": "free spins played",
    "retrigger": "retriggers",
    "capped": "1 if the max win was reached",
    "tier": "the bonus tier, from 1",
    "ways": "the most ways on a board of variable height",
}
ROW = np.dtype(
    [("round", "i8"), ("events", "i8"), ("win", "f8"), ("multiplier", "f8"), ("ways", "f8")]
    + [(name, "i4") for name in ("tumbles", "wins", "free_spins", "retrigger", "capped", "tier")]
)
WIN = np.dtype([("amount", "f8"), ("row", "i4"), ("symbol", "i4"), ("count", "i4"), ("part", "i4")])
EVENT_NAMES = tuple(ev.EVENT_TYPES)
EVENT_BITS = 63


class Feature(NamedTuple):
    title: str
    rules: str = ""  # the keys of a game file, any of which can make its event


FEATURES = {
    "freeSpinTrigger": Feature("Free spins", "free_spins"),
    "freeSpinRetrigger": Feature("Retrigger", "free_spins.retrigger"),
    "boardMultiplierInfo": Feature("Whole-win multiplier", "multipliers.chain.apply"),
    "bonusMultiplier": Feature(
        "Bonus multiplier", "free_spins.multiplier free_spins.tiers free_spins.trail.rewards.*.multiplier"
    ),
    "carryMultiplier": Feature("Carried multiplier", "multipliers.chain.persist"),
    "symbolTurnsWild": Feature("Symbol turns wild", "turn_wild"),
    "protect": Feature("Armour", "protection"),
    "loseLayer": Feature("Armour holds", "protection"),
    "trailReward": Feature("Trail reward", "free_spins.trail"),
    "pickBonus": Feature("Pick bonus", "pick"),
    "updateGrid": Feature("Grid multipliers", "multipliers.positions"),
    "newExpandingWilds": Feature("Expanding wilds"),
    "newStickySymbols": Feature("Sticky prizes"),
    "wincap": Feature("Win cap", "max_win"),
}


class Part(IntEnum):
    BASE_GAME = 0
    FREE_SPINS = 1
    PICK_BONUS = 2


@dataclass
class Table:
    played: int  # rounds covered; those in which nothing happened may have no row
    rows: NDArray[Any]
    wins: NDArray[Any]  # amounts are after every multiplier and the cap
    symbols: tuple[str, ...]
    events: tuple[str, ...] = EVENT_NAMES  # the meaning of each bit of rows["events"]
    ids: list[str] | None = None  # for books: rows["round"] counts into these
    weights: NDArray[np.float64] | None = None
    problems: list[str] = field(default_factory=list)  # broken books
    crowded_out: tuple[str, ...] = ()  # event types for which there was no bit
    first: int = 0  # the first round covered, where some have no row

    def id_of(self, row: int) -> int | str:
        number = int(self.rows["round"][row])
        return number if self.ids is None else as_id(self.ids[number])

    def has_event(self, name: str) -> NDArray[np.bool_]:
        bit = 1 << self.events.index(name) if name in self.events else 0
        return np.asarray((self.rows["events"] & bit) != 0)


@dataclass
class Paid:
    symbol: str
    count: int
    part: Part
    amount: Number


class Summary:
    """One round's fields, built up event by event."""

    def __init__(self) -> None:
        self.fields: dict[str, Number] = {name: int(name == "multiplier") for name in FIELDS}
        self.events: set[str] = set()
        self.paid: list[Paid] = []
        self._spin_start = self._tumbles = 0
        self._board: Board = ()
        self._part = Part.BASE_GAME

    def _raise(self, name: str, value: Number) -> None:
        self.fields[name] = max(self.fields[name], value)

    def add(self, event: ev.Event) -> None:
        self.events.add(ev.name_of(event))
        match event:
            case ev.Reveal():
                self._spin_start, self._tumbles, self._board = len(self.paid), 0, event.board
                self.fields["free_spins"] += self._part == Part.FREE_SPINS
            case ev.WinInfo():
                self._raise("wins", len(event.wins))
                for win in event.wins:
                    self.paid.append(Paid(win.symbol, win.count, self._part, win.amount))
                    if win.amount != win.base:
                        self._raise("multiplier", max(win.chain, _cell_multiplier(win)))
            case ev.TumbleBoard():
                self._board = tumbled(self._board, event.removed, event.arrivals)
                self._tumbles += 1
                self._raise("tumbles", self._tumbles)
            case ev.BoardMultiplierInfo():
                self._multiply(event.multiplier, ())
            case ev.BonusMultiplier() if event.after != event.before:
                self._multiply(event.multiplier, event.left_out_symbols)
            case ev.PickBonus():
                self._pay_prize(event.amount, event.positions, Part.PICK_BONUS)
            case ev.PrizeWinInfo():
                self._pay_prize(event.total, tuple(position for position, _ in event.prizes), self._part)
            case ev.UpdateFreeSpin():
                self._part = Part.FREE_SPINS
            case ev.FreeSpinEnd():
                self._part = Part.BASE_GAME
            case ev.FreeSpinRetrigger():
                self.fields["retrigger"] += 1
            case ev.BonusTier():
                self._raise("tier", min(event.tier, 2**31 - 1))
            case ev.UpdateWays():
                self._raise("ways", event.ways)
            case ev.WinCap():
                self.fields["capped"] = 1

    def _multiply(self, factor: Number, left_out: tuple[str, ...]) -> None:
        self._raise("multiplier", factor)
        for paid in self.paid[self._spin_start :]:
            if paid.symbol not in left_out:
                paid.amount *= factor

    def _pay_prize(self, amount: Number, positions: ev.Positions, part: Part) -> None:
        names = (self._board[reel][row].symbol for reel, row in positions if holds(self._board, (reel, row)))
        self.paid.append(Paid(next(names, "prize"), len(positions), part, amount))


def _cell_multiplier(win: ev.Win) -> Number:
    if win.way_groups:
        return win.way_groups[0][0]
    return Fraction(win.amount) / (win.base * win.chain) if win.base * win.chain else 1


def summarise(played: Round) -> Summary:
    summary = Summary()
    for event in played.events:
        summary.add(event)
    summary.fields["win"] = played.payout
    return summary


def table_of(summaries: Iterable[tuple[int, Summary]], symbols: Iterable[str] = ()) -> Table:
    codes = {name: code for code, name in enumerate(symbols)}
    bits = {name: bit for bit, name in enumerate(EVENT_NAMES)}
    rows: list[tuple[Any, ...]] = []
    wins: list[tuple[Any, ...]] = []
    crowded_out = set()
    for number, summary in summaries:
        events = 0
        for name in sorted(summary.events):
            if name in bits or len(bits) < EVENT_BITS:
                events |= 1 << bits.setdefault(name, len(bits))
            else:
                crowded_out.add(name)
        unclipped = sum(paid.amount for paid in summary.paid) if summary.fields["capped"] else 0
        share = float(summary.fields["win"] / unclipped) if unclipped else 1.0
        for paid in summary.paid:
            code = codes.setdefault(paid.symbol, len(codes))
            wins.append((float(paid.amount) * share, len(rows), code, paid.count, paid.part))
        rows.append((number, events, *(summary.fields[name] for name in (ROW.names or ())[2:])))
    columns = np.array(rows, ROW), np.array(wins, WIN)
    return Table(len(rows), *columns, tuple(codes), tuple(bits), crowded_out=tuple(sorted(crowded_out)))
