"""What a round's presentation needs to know about its game. Books carry it in place of the game file."""

from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.amounts import Number, Rounding
from slotviz.game.model import Game
from slotviz.game.rules.triggers import Trigger, causes_of, triggers_of
from slotviz.language.catalogue import Languages


class SymbolInfo(NamedTuple):
    title: str
    role: str = "regular"


class BoughtMode(NamedTuple):
    """A bet mode that costs more than the bet: a bought bonus, or an ante."""

    name: str
    title: str
    cost: Number
    symbols: tuple[str, ...] = ()  # that stand for it on its card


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
    rule_triggers: tuple[Trigger, ...] = ()  # of the bonuses that rules start
    rule_causes: dict[str, tuple[str, ...]] = field(
        default_factory=dict
    )  # the symbols that set each rule off
    coined: tuple[str, ...] = ()  # the symbols that a coin covers when a rule gives them a prize
    most_rows: int = 0  # of a grid that grows
    quiet: tuple[str, ...] = ()  # the built-in updates that show within the step before them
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
    coined: tuple[str, ...] = ()
    if "prize" in game.program.verbs:
        coined = tuple(
            name
            for name, symbol in game.symbols.items()
            if (symbol.pays or symbol.is_wild) and not symbol.prizes
        )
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
        rule_triggers=triggers_of(game.program, list(game.symbols)),
        rule_causes=causes_of(game.program, list(game.symbols)),
        coined=coined,
        most_rows=game.grid.most_rows or 0,
        quiet=game.quiet,
        languages=game.languages,
    )
