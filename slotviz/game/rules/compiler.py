"""From the rules as they are written to a program, with every mistake named by its key."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, get_args

from slotviz import limits
from slotviz.errors import nearest, quoted
from slotviz.files.document import Problem
from slotviz.files.values import Invalid, as_keyword, number_in
from slotviz.game.board import match_symbol
from slotviz.game.format import GameFile, RowRange
from slotviz.game.ranges import parse_ranges
from slotviz.game.rules import format
from slotviz.game.rules.expressions import FIGURES, OF_THE_CELLS, Names, Node, number, parse_expression
from slotviz.game.rules.program import (
    BASE,
    BUILT_IN,
    RESPIN,
    CellChoice,
    CompiledAction,
    CompiledFeature,
    CompiledRule,
    CompiledVariable,
    Program,
)

_ON_CELLS = (
    "become",
    "hold",
    "release",
    "mark",
    "unmark",
    "move",
    "remove",
    "skip",
    "multiplier",
    "prize",
    "spot",
    "split",
    "collect",
    "absorb",
)
# The actions that make sense only at some moments.
_MOMENTS = {
    "move": tuple(when for when in get_args(format.Moment) if when != "win"),
    "remove": ("land", "before_wins", "win", "tumble", "settled"),
    "skip": ("land", "before_wins"),
    "multiply": ("win", "tumble", "settled", "paid"),
    "spot": tuple(when for when in get_args(format.Moment) if when != "feature_end"),
}
_NEVER_QUIET = ("offer", "banner")  # each is nothing but a scene
_TAKEN_NAMES = set(FIGURES) - {
    "spot"
}  # stored games may have a variable of that name, which hides the figure
_USUAL_NAMES = {
    "become": "Change",
    "multiplier": "Boost",
    "spot": "Spots",
    "set": "Meter",
    "absorb": "Collect",
    "start": "Trigger",
    "offer": "Choice",
}


def _is_a_factor(value: object) -> bool:
    """Whether it is written as `{times: 2}`."""
    return isinstance(value, dict) and list(map(as_keyword, value)) == ["times"]


class Compiler:
    def __init__(self, game: GameFile) -> None:
        self.game = game
        self.problems: list[Problem] = []
        self.features = list(dict.fromkeys([*BUILT_IN, *game.features]))
        changes: list[tuple[str, Any]] = []  # each variable that a rule changes, with its new value
        for rule in game.rules:
            for action in format.all_actions(rule.do):
                for table in (action.set, action.add, action.draw):
                    changes += (table or {}).items()
        variables = list(dict.fromkeys([*game.variables, *(name for name, _ in changes)]))
        self.names = Names(list(game.symbols), variables, {"base", *game.modes})
        self.symbolic = {name for name, value in changes if self.names_a_symbol(value)}
        self.program = Program(
            tuple(map(self.feature, self.features)),
            tuple(map(self.variable, variables)),
            tuple(self.rule(place, rule) for place, rule in enumerate(game.rules)),
            game.free_spins is not None,
        )
        self.check_options()

    def check_options(self) -> None:
        """A round is searched for, and counted, by its option's title. So no title may mean anything else."""
        taken = {*self.features, *(rule.name for rule in self.program.rules)}
        for rule in self.program.rules:
            with self.at("rules", rule.place, "do"):
                for title in rule.options:
                    if title in taken:
                        raise Invalid(
                            f"{quoted(title)} names a rule, a feature or another option. Change one."
                        )
                    taken.add(title)

    @contextmanager
    def at(self, *key: str | int) -> Iterator[None]:
        try:
            yield
        except Invalid as error:
            self.problems.append((key, str(error)))

    def names_a_symbol(self, value: Any) -> bool:
        """A name such as 10 is taken for a number, though a symbol may have it too."""
        words = map(str, value if isinstance(value, dict | list) else [value])
        return any(word == "symbol" or (word in self.game.symbols and not word.isdecimal()) for word in words)

    def feature(self, name: str) -> CompiledFeature:
        keys = self.game.features.get(name)
        spins = number(1)
        if name == "free_spins" and (free := self.game.free_spins):
            spins = number(free.awards.rows[0][1] if free.awards else 0)
        if keys is None:
            return CompiledFeature(name, "", spins, respins=name == "respin")
        respins = keys.respins or name == "respin"
        with self.at("features", name):
            if name in BUILT_IN[:RESPIN]:
                raise Invalid("this name is taken. Choose another.")
            if respins and keys.multiplier != 1:
                raise Invalid("respins have no multiplier of their own. Use a rule with multiply.")
            if keys.reels and as_keyword(keys.reels) not in self.game.reels:
                raise Invalid(
                    f"no reel set is named {quoted(keys.reels)}. {nearest(keys.reels, self.game.reels)}"
                )
            spins = self.without_cells(self.amount(keys.spins))
        title = keys.title or ("" if name == "respin" else name.replace("_", " ").capitalize())
        return CompiledFeature(name, title, spins, str(as_keyword(keys.reels)), respins, keys.multiplier)

    def variable(self, name: str) -> CompiledVariable:
        keys = self.game.variables.get(name, format.Variable())
        during = frozenset[int]()
        with self.at(*(("variables", name) if name in self.game.variables else ("rules",))):
            if name in _TAKEN_NAMES or name in self.game.symbols or not re.fullmatch(r"[^\W\d]\w*", name):
                raise Invalid(
                    f"{quoted(name)} cannot name a variable. Use a word that names no symbol or figure."
                )
            if len(self.names.variables) > limits.RULES:
                raise Invalid(f"there are over {limits.RULES} variables. Use fewer.")
            during = self.during(keys.during)
        return CompiledVariable(name, keys, name in self.symbolic, during)

    def feature_number(self, name: object) -> int:
        known = [feature for feature in self.features if feature != "free_spins" or self.game.free_spins]
        found = next((known_name for known_name in known if as_keyword(known_name) == as_keyword(name)), None)
        if found is None:
            raise Invalid(f"no feature is named {quoted(name)}. {nearest(str(name), known)}")
        return self.features.index(found)

    def during(self, names: tuple[str, ...]) -> frozenset[int]:
        return frozenset(map(self.feature_number, names) if names else range(len(self.features)))

    def rule(self, place: int, keys: format.Rule) -> CompiledRule:
        during = frozenset[int]()
        condition = None
        cells = None
        actions = list[CompiledAction]()
        with self.at("rules", place, "when"):
            if keys.when in ("tumble", "settled") and not self.game.tumble:
                raise Invalid("cannot work without tumbles. Add tumble: true, or choose another moment.")
        with self.at("rules", place, "during"):
            during = self.during(keys.during) - ({BASE} if keys.when.startswith("feature") else set())
        with self.at("rules", place, "if"):
            condition = None if keys.condition is None else parse_expression(keys.condition, self.names)
        with self.at("rules", place, "cells"):
            cells = None if keys.cells is None else self.choice(keys.cells)
        for turn, written in enumerate(keys.do):
            with self.at("rules", place, "do", turn):
                if written.offer and turn < len(keys.do) - 1:
                    raise Invalid(
                        "an offer must come last. Put what follows into its options, or into a new rule."
                    )
                actions += (self.allowed(action, keys) for action in self.actions(written))
        verb = actions[0].verb if actions else ""
        usual = "Expand" if verb == "become" and keys.cells and keys.cells.spread else _USUAL_NAMES.get(verb)
        name = keys.name or usual or verb.capitalize()
        rule = CompiledRule(
            place,
            name,
            keys.text,
            keys.when,
            during,
            condition,
            cells,
            tuple(actions),
            keys.effect,
            keys.sound,
            keys.quiet,
        )
        with self.at("rules", place):
            if not keys.do:
                raise Invalid("does nothing. Add an action under do.")
            if keys.quiet and (keys.effect or keys.sound):
                raise Invalid("a quiet rule has no step for its effect or sound. Remove one of the two.")
            if keys.cells is None:
                for node in rule.nodes:
                    self.without_cells(node)
        return rule

    def without_cells(self, tree: Node) -> Node:
        for node in tree.walk():
            if node.op in (*OF_THE_CELLS, "by_count"):
                what = "a pay by count" if node.op == "by_count" else f"'{node.op}'"
                raise Invalid(
                    f"{what} is of a rule's chosen cells, and there are none. Add cells, or use count(W)."
                )
        return tree

    def choice(self, keys: format.Cells) -> CellChoice:
        if keys.reel and keys.reel[0] > self.game.grid.reels:
            raise Invalid(f"there is no reel {keys.reel[0]}. Write 1 to {self.game.grid.reels}.")
        chance, random = (
            None if value is None else self.without_cells(self.amount(value))
            for value in (keys.chance, keys.random)
        )
        if chance and chance.op == "number" and not 0 <= chance.value <= 1:
            raise Invalid("chance is a share of 1. Write it as 0.05, 1/20 or 5%.")
        if keys.corners and not keys.next_to:
            raise Invalid("corners goes with next_to. Add that, or remove it.")
        symbols = tuple(map(self.symbol, keys.symbol))
        never = tuple(map(self.symbol, keys.never))
        return CellChoice(keys, symbols, never, chance, random, tuple(map(self.symbol, keys.next_to)))

    def symbol(self, name: object) -> Node:
        if name == "symbol" and name not in self.game.symbols:
            return Node("symbol")
        if name in self.names.variables and name not in self.symbolic:
            raise Invalid(
                f"{quoted(name)} holds a number. Draw a symbol into it, as in draw: {{{name}: [A, K]}}."
            )
        return self.names.symbol(name)

    def drawn(self, value: Any, read: Callable[[Any], Node]) -> Node:
        """One value, or a draw from a list or from a table of weights."""
        if not isinstance(value, dict | list):
            return read(value)
        pairs = value.items() if isinstance(value, dict) else ((item, "1") for item in value)
        rows = [(read(item), number_in(0)(weight)) for item, weight in pairs]
        if any(node.op not in ("number", "name") for node, _ in rows) or not any(
            weight for _, weight in rows
        ):
            raise Invalid("needs plain values to draw from, as in [2, 3, 5] or {2: 100, 5: 20}.")
        return Node("draw", value=tuple((node.value, Fraction(weight)) for node, weight in rows if weight))

    def amount(self, value: Any) -> Node:
        return self.drawn(value, lambda text: parse_expression(text, self.names))

    def started(self, name: object) -> Node:
        if (feature := self.feature_number(name)) == BASE:
            raise Invalid("the base game cannot be started. Name a feature.")
        return Node("name", value=feature)

    def actions(self, written: format.Action) -> Iterator[CompiledAction]:
        given: dict[str, Any] = {key: value for key, value in written if value is not None}
        key = next(iter(given), "")
        value: Any = given.get(key)
        match key:
            case "become":
                yield CompiledAction("become", self.drawn(value, self.symbol))
            case "hold":
                yield CompiledAction("hold" if value else "release")
            case "mark":
                yield CompiledAction("mark" if value else "unmark")
            case "offer":
                yield from self.offer(value)
            case "multiplier" | "prize" | "spot" | "split" if _is_a_factor(value):
                (factor,) = value.values()
                yield CompiledAction(key, self.amount(factor), scales=True)
            case "move" | "banner":
                yield CompiledAction(key, text=value)
            case "remove" | "skip" if value:
                yield CompiledAction(key)
            case "multiplier" | "prize" | "spot" | "split" | "rows" | "spins":
                yield CompiledAction(
                    key, self.amount(value), adds=isinstance(value, str) and value[:1] in ("+", "-")
                )
            case "set" | "add" | "draw":
                yield from (self.change(name, amount, key == "add") for name, amount in value.items())
            case "pay" if isinstance(value, dict):
                yield CompiledAction("pay", Node("by_count", value=parse_ranges(value, number_in(0))))
            case "pay" | "multiply":
                yield CompiledAction(key, self.amount(value))
            case "collect":
                yield self.collection(value)
            case "start":
                yield CompiledAction("start", self.drawn(value, self.started))
            case _:
                raise Invalid("does nothing. Give the action a value, as in hold: true, or remove it.")

    def offer(self, options: tuple[format.Option, ...]) -> Iterator[CompiledAction]:
        yield CompiledAction("offer", target=len(options))
        for place, option in enumerate(options):
            yield CompiledAction("option", target=place, text=option.title)
            for written in option.do:
                if written.offer:
                    raise Invalid(
                        "an option cannot hold another offer. Set a variable, and offer by a new rule."
                    )
                yield from self.actions(written)

    def change(self, name: str, value: Any, adds: bool) -> CompiledAction:
        if name in self.symbolic and adds:
            raise Invalid(f"{quoted(name)} holds a symbol, so nothing can be added to it. Use set or draw.")
        amount = self.drawn(value, self.symbol) if name in self.symbolic else self.amount(value)
        return CompiledAction("set", amount, self.names.variables.index(name), adds)

    def collection(self, keys: format.Collect) -> CompiledAction:
        if keys.by and keys.into:
            raise Invalid("has both by and into. Keep one.")
        name = keys.by or keys.into
        if name and not match_symbol(name, self.game.symbols):
            raise Invalid(f"{quoted(name)} is not a symbol of this game. {nearest(name, self.game.symbols)}")
        times = number(1) if keys.times is None else self.amount(keys.times)
        return CompiledAction(
            "absorb" if keys.into else "collect", times, self.names.symbol(name).value if name else 0
        )

    def allowed(self, action: CompiledAction, rule: format.Rule) -> CompiledAction:
        if action.verb in _ON_CELLS and rule.cells is None:
            raise Invalid("acts on cells, and the rule chooses none. Add, say, cells: {symbol: W}.")
        if action.verb in _NEVER_QUIET and rule.quiet:
            raise Invalid(f"{action.verb} needs a step of its own. Remove quiet, or move it to another rule.")
        if action.verb == "rows" and not self.game.grid.most_rows:
            raise Invalid("the grid has no rows to open. Give it some, as in grid: {most_rows: 6}.")
        if action.verb == "spot" and (self.game.grid.top or isinstance(self.game.grid.rows, RowRange)):
            raise Invalid(
                "cannot work with variable heights or a top reel. Fix grid.rows, or use multiplier."
            )
        spans_reels = rule.cells and rule.cells.group == "all"
        if action.verb == "multiplier" and spans_reels and self.game.pays == "ways":
            raise Invalid(
                "in a ways game, only the cells of one reel can share a multiplier. Use group: reel."
            )
        if action.verb == "remove" and not self.game.tumble:
            raise Invalid("cannot work without tumbles. Add tumble: true, or use become.")
        if rule.when not in (moments := _MOMENTS.get(action.verb, (rule.when,))):
            raise Invalid(
                f"{action.verb} cannot work with when: {rule.when}. Use one of: {', '.join(moments)}."
            )
        if (
            action.verb == "spins"
            and rule.when == "feature_end"
            and not any(action.start for action in format.all_actions(rule.do))
        ):
            raise Invalid("a feature that has ended takes no more spins. Use when: paid, or start it again.")
        return action
