"""A game's program as the kernel's tables."""

import math
from itertools import pairwise

from slotviz.amounts import Number
from slotviz.engine.numba import records
from slotviz.engine.numba.packing import Packing, Unsupported, fit, signed, whole
from slotviz.game.rules.expressions import Node
from slotviz.game.rules.program import IN_A_SPIN, CellChoice, CompiledAction, CompiledRule
from slotviz.rounds.summary import NO_SYMBOL, WORD_BITS, event_names

word = records.WORDS.index


class RulePacking(Packing):
    def program(self, reel_sets: list[str]) -> None:
        game = self.game
        program = self.game.program
        names = event_names(self.game)
        fit(len(program.features), records.FEATURES, "features")
        fit(len(names), 2 * WORD_BITS, "names of events and rules")
        fit(sum(len(rule.actions) for rule in program.rules), records.ACTIONS, "actions")
        if program.rules and game.turn_wild:
            raise Unsupported("rules together with turn_wild")
        self.put(
            has_rules=bool(program.rules),
            symbol_count=len(game.symbols),
            variable_count=len(program.variables),
        )
        self.put(no_symbol=self.code.get(NO_SYMBOL, len(self.code) + 1))
        for place, feature in enumerate(program.features):
            name = feature.name if feature.name in program.titles else "reveal"  # which every round has
            self.put(place, feature_spins=self.expression(feature.spins), feature_bit=names.index(name))
            self.put(place, feature_set=reel_sets.index(feature.reels) if feature.reels else -1)
            self.put(place, feature_multiplier=whole(feature.multiplier))
            self.g["respin_features"] |= feature.respins << place
        for place, (_, keys, *_) in enumerate(program.variables):
            most = 1 << 62 if keys.max is None else self.in_units(keys.max)
            self.put(
                place,
                variable_start=self.in_units(keys.start),
                variable_max=most,
                variable_lasts=word(keys.lasts),
            )
            self.g["spin_variables"] |= keys.lasts == "spin"
        for rule in program.rules:
            self.rule(rule, names.index(rule.name))
        for (moment, number), rules in program.by_moment.items():
            self.g["first_rule"][number, word(moment)] = rules[0].place + 1
            for rule, later in pairwise(rules):
                self.g["next_rule"][number, rule.place + 1] = later.place + 1

    def rule(self, rule: CompiledRule, bit: int) -> None:
        number = rule.place + 1
        first = self.g["first_action"][rule.place + 1]
        self.put(number, rule_bit=bit, in_a_spin=rule.when in IN_A_SPIN)
        self.put(
            number,
            **{"late_condition" if rule.asks_of_its_cells else "condition": self.expression(rule.condition)},
        )
        self.put(number + 1, first_action=first + len(rule.actions))
        if rule.cells:
            self.choice(number, rule.cells)
        for place, action in enumerate(rule.actions, first):
            self.action(place, action)

    def action(self, place: int, action: CompiledAction) -> None:
        if action.verb in ("multiplier", "multiply") and (node := action.amount):
            for value, _ in node.value if node.op == "draw" else [(node.value, 1)] * (node.op == "number"):
                whole(value)
        target = word(action.text) if action.verb == "move" else action.target
        self.put(
            place,
            verb=word(action.verb),
            amount=self.expression(action.amount),
            target=target,
            adds=action.adds,
        )

    def choice(self, number: int, choice: CellChoice) -> None:
        keys = choice.keys
        every = range(1, records.SIDE + 1)
        places = ((reel, row) for reel in keys.reel or every for row in keys.row or every)
        area = sum(1 << reel * 8 + row - 9 for reel, row in places if max(reel, row) <= records.SIDE)
        self.put(
            number, has_cells=1, area=signed(area), full=keys.full, random=self.expression(choice.random)
        )
        for name, nodes in (("symbols", choice.symbols), ("never", choice.never)):
            variables = [node.value for node in nodes if node.op == "variable"]
            fixed = sum({1 << node.value for node in nodes if node.op == "name"})
            self.put(
                number, **{name: fixed, f"more_{name}": self.stored([*variables, -1]) if variables else 0}
            )
        if not choice.symbols:
            self.put(number, symbols=-1)
        for name, wanted in (("held", keys.held), ("winning", keys.winning)):
            self.put(number, **{name: 0 if wanted is None else 1 if wanted else -1})
        if choice.chance:
            self.put(number, chance=self.stored([*self.odds(choice.chance), word("end")]))
        if choice.block:
            self.put(number, spread=word("block"), block_reels=choice.block[0], block_rows=choice.block[1])
        elif keys.spread:
            self.put(number, spread=word(keys.spread))

    def expression(self, tree: Node | None) -> int:
        return self.stored([*self.steps(tree), word("end")]) if tree else 0

    def steps(self, node: Node) -> list[Number]:
        match node.op:
            case "number" | "name":
                return [word("number"), self.in_units(node.value)]
            case "mode":
                return [word("number"), self.unit * (node.value == self.mode)]
            case "lines":
                return [word("number"), self.in_units(len(self.game.lines))]
            case "chance":
                return [*self.odds(node.args[0]), word("chance"), 0]
            case "draw":
                return [word("draw"), self.lottery(node.value, self.in_units)]
            case "by_count":
                pays: list[Number] = [
                    self.in_units(node.value.get(count, 0)) for count in range(records.CELLS + 1)
                ]
                return [word("by_count"), self.stored(pays)]
        return [*(step for arg in node.args for step in self.steps(arg)), word(node.op), node.value or 0]

    def odds(self, chance: Node) -> list[Number]:
        if chance.op == "number":
            return [word("number"), math.ceil(max(0, min(chance.value, 1)) * 2**32)]
        return [*self.steps(chance), word("odds"), 0]
