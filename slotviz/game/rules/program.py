"""Rules with every name looked up: the closed set of actions that the plain engine and the kernel both run."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.game.rules import format
from slotviz.game.rules.expressions import OF_THE_CELLS, Node, outcomes

Verb = Literal[
    "become", "hold", "release", "mark", "unmark", "move", "remove", "skip", "multiplier", "prize",
    "spot", "split", "rows",
    "set", "pay", "collect", "absorb", "multiply", "spins", "start", "banner", "offer", "option",
]  # fmt: skip
BASE, FREE_SPINS, RESPIN = range(3)  # the features that every game has, by number
BUILT_IN = ("base", "free_spins", "respin")
IN_A_SPIN = ("land", "before_wins", "win", "tumble", "settled", "paid")
IN_A_CHAIN = IN_A_SPIN[:-1]  # rows that open at these moments are filled at once

# The option that a player always takes at each offer: pairs of a rule's place and an option's. Other offers are drawn.
Strategy = tuple[tuple[int, int], ...]


class CompiledAction(NamedTuple):
    """An `offer` ends a rule's own actions. Each `option` after it is followed by the actions of that option."""

    verb: Verb
    amount: Node | None = None
    target: int = 0  # a variable's place, the symbol that collects, or an option's place
    adds: bool = False  # to what there is
    text: str = ""  # a direction, a banner or an option's title
    scales: bool = False  # it multiplies what there is


class CellChoice(NamedTuple):
    keys: format.Cells
    symbols: tuple[Node, ...]
    never: tuple[Node, ...]
    chance: Node | None
    random: Node | None
    next_to: tuple[Node, ...]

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
    effect: str = ""
    sound: str = ""
    quiet: bool = False

    @cached_property
    def options(self) -> tuple[str, ...]:
        """The titles of those that it offers."""
        return tuple(action.text for action in self.actions if action.verb == "option")

    @cached_property
    def parts(self) -> tuple[list[CompiledAction], dict[str, list[CompiledAction]]]:
        """Its own actions, and those of each option by the option's title."""
        own: list[CompiledAction] = []
        options: dict[str, list[CompiledAction]] = {}
        part = own
        for action in self.actions:
            if action.verb == "option":
                part = options.setdefault(action.text, [])
            else:
                part.append(action)
        return own, options

    @cached_property
    def asks_of_its_cells(self) -> bool:
        """If not, the condition is tried first, and no cell is drawn in vain."""
        return self.condition is not None and any(node.op in OF_THE_CELLS for node in self.condition.walk())

    @property
    def nodes(self) -> list[Node]:
        trees = [self.condition, *(action.amount for action in self.actions)]
        if self.cells:
            trees += [*self.cells.symbols, *self.cells.never, *self.cells.next_to]
            trees += [self.cells.chance, self.cells.random]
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
    def verbs(self) -> frozenset[Verb]:
        """Those that any rule uses."""
        return frozenset(action.verb for rule in self.rules for action in rule.actions)

    @cached_property
    def started(self) -> set[int]:
        """The features that can come to be played."""
        return self._started_by(self.rules)

    def started_in(self, mode: str) -> set[int]:
        """Returns the features that can come to be played in one mode."""
        return self._started_by([rule for rule in self.rules if _may_hold_in(mode, rule.condition)])

    def _started_by(self, rules: Sequence[CompiledRule]) -> set[int]:
        features = {BASE} | ({FREE_SPINS} if self.has_free_spins else set())
        for _ in self.features:
            for rule in rules:
                if not rule.during & features:
                    continue
                features |= {
                    n
                    for action in rule.actions
                    if action.verb == "start"
                    for n in outcomes(action.amount) or ()
                }
                if BASE in rule.during and _gives_spins_unstarted(rule):
                    features.add(RESPIN)
        return features

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of all that a round can be searched for, by its name: features, rules and their options."""
        features = (
            feature
            for number, feature in enumerate(self.features)
            if number >= RESPIN and number in self.started
        )
        names = {feature.name: feature.title or feature.name.capitalize() for feature in features}
        for rule in self.rules:
            for name in (rule.name, *rule.options):
                names.setdefault(name, name)
        return names


def _may_hold_in(mode: str, condition: Node | None) -> bool:
    if condition is None:
        return True
    if condition.op == "mode":
        return bool(condition.value == mode)
    if condition.op == "not":
        return condition.args[0] != Node("mode", value=mode)
    parts = (_may_hold_in(mode, part) for part in condition.args)
    if condition.op == "and":
        return all(parts)
    return any(parts) if condition.op == "or" else True


def _gives_spins_unstarted(rule: CompiledRule) -> bool:
    """Whether it may give spins before it has started any feature."""
    has_started = False
    had_started_at_offer = False
    for action in rule.actions:
        if action.verb == "start":
            has_started = True
        elif action.verb == "offer":
            had_started_at_offer = has_started
        elif action.verb == "option":
            has_started = had_started_at_offer
        elif action.verb == "spins" and not has_started:
            return True
    return False
