"""Rules with every name looked up: the closed set of actions that the plain engine and the kernel both run."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.rules import format
from slotviz.game.rules.expressions import OF_THE_CELLS, Node, outcomes

Verb = Literal[
    "become", "hold", "release", "move", "remove", "skip", "multiplier", "prize",
    "set", "pay", "collect", "absorb", "multiply", "spins", "start", "banner",
]  # fmt: skip
BASE, FREE_SPINS, RESPIN = range(3)  # the features that every game has, by number
BUILT_IN = ("base", "free_spins", "respin")
IN_A_SPIN = ("land", "before_wins", "win", "tumble", "settled", "paid")


class CompiledAction(NamedTuple):
    verb: Verb
    amount: Node | None = None
    target: int = 0  # a variable's place, or the symbol that collects
    adds: bool = False  # to what there is
    text: str = ""  # a direction, or a banner


class CellChoice(NamedTuple):
    keys: format.Cells
    symbols: tuple[Node, ...]
    never: tuple[Node, ...]
    chance: Node | None
    random: Node | None

    @property
    def block(self) -> tuple[int, int] | None:
        """Its reels and rows, if it spreads to one."""
        spread = self.keys.spread
        return (int(spread[0]), int(spread[2])) if spread[:1].isdigit() else None


@dataclass(frozen=True)
class CompiledRule:
    place: int
    name: str
    text: str
    when: format.Moment
    during: frozenset[int]
    condition: Node | None
    cells: CellChoice | None
    actions: tuple[CompiledAction, ...]

    @cached_property
    def asks_of_its_cells(self) -> bool:
        """If not, the condition is tried first, and no cell is drawn in vain."""
        return self.condition is not None and any(node.op in OF_THE_CELLS for node in self.condition.walk())

    @property
    def nodes(self) -> list[Node]:
        trees = [self.condition, *(action.amount for action in self.actions)]
        if self.cells:
            trees += [*self.cells.symbols, *self.cells.never, self.cells.chance, self.cells.random]
        return [node for tree in trees if tree for node in tree.walk()]

    @property
    def label(self) -> str:
        return f"rules[{self.place}] ({self.name})"


class CompiledFeature(NamedTuple):
    name: str
    title: str
    spins: Node
    reels: str = ""
    respins: bool = False
    multiplier: Number = 1


class CompiledVariable(NamedTuple):
    name: str
    keys: format.Variable
    holds_symbol: bool
    during: frozenset[int]


@dataclass(frozen=True)
class Program:
    features: tuple[CompiledFeature, ...]
    variables: tuple[CompiledVariable, ...]
    rules: tuple[CompiledRule, ...]
    has_free_spins: bool

    @cached_property
    def by_moment(self) -> dict[tuple[str, int], list[CompiledRule]]:
        """By moment and feature."""
        found: dict[tuple[str, int], list[CompiledRule]] = {}
        for rule in self.rules:
            for feature in rule.during:
                found.setdefault((rule.when, feature), []).append(rule)
        return found

    @cached_property
    def started(self) -> set[int]:
        """The features that can come to be played."""
        features = {BASE} | ({FREE_SPINS} if self.has_free_spins else set())
        for _ in self.features:
            for rule in (rule for rule in self.rules if rule.during & features):
                verbs = [action.verb for action in rule.actions]
                features |= {
                    n
                    for action in rule.actions
                    if action.verb == "start"
                    for n in outcomes(action.amount) or ()
                }
                if (
                    BASE in rule.during
                    and next((verb for verb in verbs if verb in ("start", "spins")), "") == "spins"
                ):
                    features.add(RESPIN)
        return features

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of all that a round can be searched for, by its name: the features that rules start, and the rules."""
        features = (
            one for number, one in enumerate(self.features) if number >= RESPIN and number in self.started
        )
        names = {one.name: one.title or one.name.capitalize() for one in features}
        return names | {rule.name: rule.name for rule in self.rules if rule.name not in names}
