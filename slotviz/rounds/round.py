"""A round, and what its presentation needs to know about its game."""

from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.amounts import Number, Rounding
from slotviz.game.model import Game
from slotviz.language.catalogue import Languages
from slotviz.rounds.events import Event, Fault, Positions, Unknown, WinCap


class Flaw(NamedTuple):
    """Something wrong at one of a round's events."""

    rule: str
    event: int
    message: str
    cells: Positions = ()  # that it is about
    doubt: str = ""  # why it may be no fault of the book's


class Inference(NamedTuple):
    """The studio's own event that one of a round's events was inferred from."""

    type: str
    json: str


class SymbolInfo(NamedTuple):
    title: str
    role: str = "regular"


@dataclass(frozen=True)
class GameInfo:
    id: str
    title: str
    game_id: str
    theme: str = "default"
    pays: str = ""
    tumbles: bool = False
    chain: bool = False  # a chain multiplier, which starts each spin at ×1 unless an event carries it
    variable_rows: bool = False
    rounding: Rounding = "half_up"
    symbols: dict[str, SymbolInfo] = field(default_factory=dict)
    lines: tuple[tuple[int, ...], ...] = ()
    trigger: tuple[str, int] | None = None  # the scatter that opens a feature, and the fewest that do
    top_reels: tuple[int, ...] = ()  # those whose first cell belongs to a reel that lies across them
    jackpots: dict[str, Number] = field(default_factory=dict)  # the prizes that have names
    languages: Languages = field(default_factory=dict, compare=False)  # books do not carry them

    def title_of(self, symbol: str) -> str:
        return self.symbols[symbol].title if symbol in self.symbols else symbol

    def role_of(self, symbol: str) -> str:
        return self.symbols[symbol].role if symbol in self.symbols else "regular"


def info_of(game: Game) -> GameInfo:
    trigger = None
    if game.free_spins and game.free_spins.awards:
        trigger = game.free_spins.symbol, game.free_spins.awards.rows[0][0].low
    elif game.pick:
        trigger = game.pick.symbol, game.pick.count
    return GameInfo(
        id=game.id,
        title=game.title,
        game_id=game.sheet.game_id or game.id,
        theme=game.theme,
        pays=game.pays,
        tumbles=game.tumble,
        chain=game.multipliers.chain is not None,
        variable_rows=game.variable_rows is not None,
        rounding=game.sheet.rounding or "half_up",
        symbols={
            name: SymbolInfo(symbol.title or name, "wild" if symbol.is_wild else symbol.role)
            for name, symbol in game.symbols.items()
        },
        lines=game.lines,
        trigger=trigger,
        top_reels=game.top_reels,
        jackpots=dict(game.jackpots),
        languages=game.languages,
    )


@dataclass(frozen=True)
class Round:
    """One paid spin with all that it triggers. `payout` and `cost` are in bets."""

    id: int | str
    events: tuple[Event, ...]
    payout: Number
    game: GameInfo
    mode: str = "base"
    cost: Number = 1
    seed: int | None = None  # a studio's books have none
    forced: str = ""  # what was forced, as command-line flags
    origin: str = field(default="", compare=False)  # `file:line: ` for a round out of a book
    flaws: tuple[Flaw, ...] = field(default=(), compare=False)  # what its book has wrong, which it plays past
    capped_unsaid: bool = False  # it reaches its cap, though no event says so
    book_types: tuple[str, ...] = field(default=(), compare=False)  # of each event, as its book spells it
    book_places: tuple[int, ...] = field(default=(), compare=False)  # where in its book each of `events` ends
    inferred: dict[int, Inference] = field(default_factory=dict, compare=False)  # by place in `events`

    @property
    def address(self) -> str:
        seed = "" if self.seed is None else f" · seed {self.seed}"
        return f"{self.game.id} · {self.mode}{seed} · round {self.id}{' · forced' if self.forced else ''}"

    @property
    def cap(self) -> Number | None:
        """The max win, in a round that reaches it."""
        stated = (event.amount for event in self.events if isinstance(event, WinCap))
        return next(stated, self.payout if self.capped_unsaid else None)

    @property
    def unconfirmed(self) -> dict[int, str]:
        """The book's type of each event that is unknown or inferred, by its place in `events`."""
        types = {
            place: event.cause
            for place, event in enumerate(self.events)
            if isinstance(event, Unknown) and not event.misfits
        }
        return types | {place: inference.type for place, inference in self.inferred.items()}

    @property
    def fault_report(self) -> str:
        return f"{self.origin}round {self.id}, {self.fault.message}" if self.fault else ""

    @property
    def fault(self) -> Fault | None:
        return self.events[-1] if self.events and isinstance(self.events[-1], Fault) else None
