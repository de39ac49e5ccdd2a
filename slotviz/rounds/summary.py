"""Many rounds, summarised as columns. The engine, the kernel and books all end up in this form."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from fractions import Fraction
from operator import itemgetter
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import Number
from slotviz.game.board import Board, cell_at, holds
from slotviz.game.model import Game
from slotviz.rounds import effects as fx
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round, as_id
from slotviz.rounds.state import Change

FIELDS = {
    "win": "the round's win, in bets",
    "tumbles": "its longest chain of tumbles",
    "wins": "the most wins on one board",
    "multiplier": "the highest multiplier applied",
    "free_spins": "free spins played",
    "retrigger": "retriggers",
    "capped": "1 if the max win was reached",
    "tier": "the bonus tier, from 1",
    "ways": "the most ways on a board, in a game where they vary",
}
ROW = np.dtype(
    [
        ("round", "i8"),
        ("events", "i8"),
        ("more_events", "i8"),
        ("win", "f8"),
        ("multiplier", "f8"),
        ("ways", "f8"),
    ]
    + [(name, "i4") for name in ("tumbles", "wins", "free_spins", "retrigger", "capped", "tier")]
)
WIN = np.dtype([("amount", "f8"), ("row", "i4"), ("symbol", "i4"), ("count", "i4"), ("part", "i4")])
_AT_FIRST = {name: int(name == "multiplier") for name in FIELDS}
_IN_ROW_ORDER = itemgetter(*(ROW.names or ())[3:])
EVENT_NAMES = tuple(ev.EVENT_TYPES)
WORD_BITS = 63  # in each of a row's two sets of events
_LARGEST_IN_A_ROW = np.iinfo("i4").max
NO_SYMBOL = "prize"  # what pays a prize that has no rule and lies on no cell
_RULE_MARK = "rule\0"  # no symbol's name starts with it, so a rule may be named like a symbol


class FindPreset(NamedTuple):
    title: str
    rules: str = ""  # the keys of a game file, any of which can make its event


FEATURES = {
    "freeSpinTrigger": FindPreset("Free spins", "free_spins"),
    "freeSpinRetrigger": FindPreset("Retrigger", "free_spins.retrigger"),
    "boardMultiplierInfo": FindPreset("Whole-win multiplier", "multipliers.chain.apply"),
    "bonusMultiplier": FindPreset(
        "Bonus multiplier", "free_spins.multiplier free_spins.tiers free_spins.trail.rewards.*.multiplier"
    ),
    "carryMultiplier": FindPreset("Carried multiplier", "multipliers.chain.persist"),
    "symbolTurnsWild": FindPreset("Symbol turns wild", "turn_wild"),
    "protect": FindPreset("Armour", "protection"),
    "loseLayer": FindPreset("Armour holds", "protection"),
    "trailReward": FindPreset("Trail reward", "free_spins.trail"),
    "pickBonus": FindPreset("Pick bonus", "pick"),
    "updateGrid": FindPreset("Grid multipliers", "multipliers.positions"),
    "newExpandingWilds": FindPreset("Expanding wilds"),
    "newStickySymbols": FindPreset("Sticky prizes"),
    "wincap": FindPreset("Win cap", "max_win modes.*.max_win"),
}


class Part(IntEnum):
    BASE_GAME = 0
    FREE_SPINS = 1
    PICK_BONUS = 2
    RESPINS = 3


@dataclass
class SummaryTable:
    played: int  # rounds covered; those in which nothing happened may have no row
    rows: NDArray[Any]
    wins: NDArray[Any]  # amounts are after every multiplier and the cap
    symbols: tuple[str, ...]  # the payers, which wins["symbol"] counts into
    events: tuple[str, ...] = EVENT_NAMES  # the meaning of each bit of rows["events"], then of "more_events"
    ids: list[str] | None = None  # for books: rows["round"] counts into these
    weights: NDArray[np.float64] | None = None
    problems: list[str] = field(default_factory=list)  # broken books
    crowded_out: tuple[str, ...] = ()  # event types for which there was no bit
    first: int = 0  # the first round covered, where some have no row

    def id_of(self, row: int) -> int | str:
        number = int(self.rows["round"][row])
        return number if self.ids is None else as_id(self.ids[number])

    def has_event(self, name: str) -> NDArray[np.bool_]:
        if name not in self.events:
            name = next((event for event in self.events if spelled(event) == spelled(name)), name)
        if name not in self.events:
            return np.zeros(len(self.rows), bool)
        word, bit = divmod(self.events.index(name), WORD_BITS)
        column = self.rows["more_events" if word else "events"]
        return np.asarray((column & (1 << bit)) != 0)


@dataclass(slots=True)
class PaidWin:
    symbol: str  # of a prize, the one in its first cell, which a bonus multiplier may leave out
    count: int
    part: Part
    amount: Number
    rule: str = ""

    @property
    def payer(self) -> str:
        """Returns the name under which it is booked: its rule's, or else its symbol."""
        return rule_as_payer(self.rule) if self.rule else self.symbol


def rule_as_payer(rule: str) -> str:
    return _RULE_MARK + rule


def rule_of_payer(payer: str) -> str:
    """Returns the rule's name, or nothing if the payer is a symbol."""
    return payer.removeprefix(_RULE_MARK) if payer.startswith(_RULE_MARK) else ""


def payer_names(game: Game) -> tuple[str, ...]:
    """Lists what a game's wins are booked under: its symbols, and then its rules."""
    rules = (rule_as_payer(rule.name) for rule in game.program.rules)
    return tuple(dict.fromkeys((*game.symbols, *rules)))


def spelled(name: str) -> str:
    """As a query can hold it."""
    return re.sub(r"\W+", "_", name.casefold()).strip("_")


def feature_title(name: str) -> str:
    return FEATURES[name].title if name in FEATURES else name[:1].upper() + name[1:].replace("_", " ")


def event_names(game: Game) -> tuple[str, ...]:
    """What each bit means for a game."""
    return tuple(dict.fromkeys((*EVENT_NAMES, *game.program.titles)))


def names_of(event: ev.Event) -> tuple[str, ...]:
    """Those by which it is searched for."""
    match event:
        case ev.OfferChoice():
            return event.cause, event.chosen
        case ev.General():
            if event.cause or event.quiet:
                return (event.cause,)
        case ev.FreeSpinTrigger(feature=name) | ev.FreeSpinRetrigger(rule=name) if name != "free_spins":
            return event.type, name
    return (event.type,)


class Summary:
    """One round's fields and wins. It is built from the round's history, or by `skim` straight from a book."""

    def __init__(self) -> None:
        self.fields: dict[str, Number] = dict(_AT_FIRST)
        self.events: set[str] = set()
        self.paid: list[PaidWin] = []
        self.part = Part.BASE_GAME  # that is being played
        self._spin_start = 0  # where this spin's wins begin in `paid`
        self._tumbles = 0  # in this spin

    def at_least(self, name: str, value: Number) -> None:
        if value > self.fields[name]:
            self.fields[name] = value

    def add(self, change: Change) -> None:
        self.events.update(names_of(change.event))
        state = change.after
        if state.respins:
            self.part = Part.RESPINS
        else:
            self.part = Part.FREE_SPINS if state.free else Part.BASE_GAME
        for effect in change.effects:
            self.add_effect(effect, state.board)

    def add_effect(self, effect: fx.Effect, board: Board) -> None:
        match effect:
            case fx.Land():
                self.land()
            case fx.Pay():
                self._pay(effect, board)
            case fx.Tumble():
                self.tumble()
            case fx.Multiply():
                self.multiply(effect.factor, effect.left_out)
            case fx.SetMeter(name="tier"):
                self.reach_tier(effect.value.number)
            case fx.SetMeter(name="ways"):
                self.at_least("ways", effect.value)
            case fx.GiveSpins(by="retrigger"):
                self.fields["retrigger"] += 1
            case fx.Cap():
                self.fields["capped"] = 1

    def _pay(self, effect: fx.Pay, board: Board) -> None:
        if effect.wins is None:
            symbols = (cell_at(board, at).symbol for at in effect.cells if holds(board, at))
            part = Part.PICK_BONUS if effect.is_picked else self.part
            self.paid.append(
                PaidWin(next(symbols, NO_SYMBOL), len(effect.cells), part, effect.amount, effect.rule)
            )
            return
        self.at_least("wins", len(effect.wins))
        for win in effect.wins:
            self.pay(win.symbol, win.count, win.amount)
            if win.amount != win.base:
                best_way = win.way_groups[0][0] if win.way_groups else 0
                self.scaled(win.amount, win.base, win.chain, best_way)

    def reach_tier(self, number: int) -> None:
        self.at_least("tier", min(number, _LARGEST_IN_A_ROW))

    def land(self) -> None:
        self._spin_start = len(self.paid)
        self._tumbles = 0
        if self.part is Part.FREE_SPINS:
            self.fields["free_spins"] += 1

    def tumble(self) -> None:
        self._tumbles += 1
        self.at_least("tumbles", self._tumbles)

    def pay(self, symbol: str, count: int, amount: Number) -> None:
        self.paid.append(PaidWin(symbol, count, self.part, amount))

    def scaled(self, amount: Number, base: Number, chain: Number, best_way: Number) -> None:
        """A win that is not its base. The amounts may be in any one unit."""
        unscaled = base * chain
        of_cells: Number = 1
        if best_way:
            of_cells = best_way
        elif unscaled and amount != unscaled:
            of_cells = Fraction(amount) / unscaled
        self.at_least("multiplier", max(chain, of_cells))

    def multiply(self, factor: Number, left_out: Collection[str] = ()) -> None:
        self.at_least("multiplier", factor)
        for paid in self.paid[self._spin_start :]:
            if paid.symbol not in left_out:
                paid.amount *= factor


def summarise(played: Round, events: int | None = None) -> Summary:
    """Of the whole round, or of its first `events`. Its win is the round's in either case."""
    summary = Summary()
    for change in played.history[:events]:
        summary.add(change)
    book_types = played.book_types
    if events is not None:
        last_place = max(played.book_places[:events], default=-1)
        book_types = book_types[: last_place + 1]
    summary.events.update(book_types)
    summary.events -= {"", "unknown"}
    summary.fields["win"] = played.payout
    return summary


def table_of(
    summaries: Iterable[tuple[int, Summary]], symbols: Iterable[str] = (), events: Iterable[str] = ()
) -> SummaryTable:
    """`symbols` and `events` get the first codes and bits; others get theirs as they come."""
    codes = {name: code for code, name in enumerate(dict.fromkeys(symbols))}
    bits = {name: bit for bit, name in enumerate(list(dict.fromkeys(events))[: 2 * WORD_BITS])}
    rows: list[tuple[Any, ...]] = []
    wins: list[tuple[Any, ...]] = []
    crowded_out = set()
    for number, summary in summaries:
        mask = 0
        for name in sorted(summary.events):
            if name in bits or len(bits) < 2 * WORD_BITS:
                mask |= 1 << bits.setdefault(name, len(bits))
            else:
                crowded_out.add(name)
        unclipped = sum(paid.amount for paid in summary.paid) if summary.fields["capped"] else 0
        share = float(summary.fields["win"] / unclipped) if unclipped else 1.0
        for paid in summary.paid:
            code = codes.setdefault(paid.payer, len(codes))
            wins.append((float(paid.amount) * share, len(rows), code, paid.count, paid.part))
        high_bits, low_bits = divmod(mask, 1 << WORD_BITS)
        rows.append((number, low_bits, high_bits, *_IN_ROW_ORDER(summary.fields)))
    columns = np.array(rows, ROW), np.array(wins, WIN)
    return SummaryTable(
        len(rows), *columns, tuple(codes), tuple(bits), crowded_out=tuple(sorted(crowded_out))
    )
