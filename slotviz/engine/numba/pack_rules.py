"""A game's program as the kernel's tables."""

import math
from collections.abc import Iterable
from itertools import pairwise

from slotviz.amounts import Number
from slotviz.engine.numba import records
from slotviz.engine.numba.packing import Packing, Unsupported, bit_of, fit, signed, whole
from slotviz.game.rules.expressions import Node
from slotviz.game.rules.program import IN_A_CHAIN, IN_A_SPIN, CellChoice, CompiledAction, CompiledRule
from slotviz.rounds.summary import WORD_BITS, event_names, payer_names, rule_as_payer

word = records.WORDS.index
_REQUIREMENT = {None: 0, True: 1, False: -1}


def _named_symbols(nodes: Iterable[Node]) -> int:
    return sum({1 << node.value for node in nodes if node.op == "name"})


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
        self.tables.splits = "split" in program.verbs
        self.tables.groups = any(rule.cells and rule.cells.keys.group for rule in program.rules)
        self.tables.sets_spots = "spot" in program.verbs
        if game.protection and (self.tables.splits or self.tables.groups):
            raise Unsupported("splits or groups together with protection")
        self.tables.has_rules = bool(program.rules)
        self.tables.symbol_count = len(game.symbols)
        self.tables.variable_count = len(program.variables)
        for place, feature in enumerate(program.features):
            name = feature.name if feature.name in program.titles else "reveal"  # which every round has
            self.tables.feature_spins[place] = self.expression(feature.spins)
            self.tables.feature_bit[place] = names.index(name)
            self.tables.feature_set[place] = reel_sets.index(feature.reels) if feature.reels else -1
            self.tables.feature_multiplier[place] = whole(feature.multiplier)
            self.tables.respin_features |= feature.respins << place
        for place, variable in enumerate(program.variables):
            keys = variable.keys
            most = records.NO_LIMIT if keys.max is None else self.in_units(keys.max)
            self.tables.variable_start[place] = self.in_units(keys.start)
            self.tables.variable_max[place] = most
            self.tables.variable_lasts[place] = word(keys.lasts)
            self.tables.spin_variables |= keys.lasts == "spin"
        for rule in program.rules:
            self.rule(rule, names.index(rule.name))
        for (moment, number), rules in program.by_moment.items():
            self.tables.first_rule[number, word(moment)] = rules[0].place + 1
            for rule, later in pairwise(rules):
                self.tables.next_rule[number, rule.place + 1] = later.place + 1

    def rule(self, rule: CompiledRule, bit: int) -> None:
        number = rule.place + 1
        first = self.tables.first_action[rule.place + 1]
        self.tables.rule_bit[number] = bit
        self.tables.rule_payer[number] = payer_names(self.game).index(rule_as_payer(rule.name)) + 1
        self.tables.in_a_spin[number] = rule.when in IN_A_SPIN
        self.tables.in_a_chain[number] = rule.when in IN_A_CHAIN
        conditions = self.tables.late_condition if rule.asks_of_its_cells else self.tables.condition
        conditions[number] = self.expression(rule.condition)
        self.tables.first_action[number + 1] = first + len(rule.actions)
        if rule.cells:
            self.choice(number, rule.cells)
        for place, action in enumerate(rule.actions, first):
            self.action(place, action)

    def action(self, place: int, action: CompiledAction) -> None:
        if action.verb in ("multiplier", "multiply", "spot") and (node := action.amount):
            # `whole` raises for a fraction, which leaves the game to the plain engine.
            if node.op == "number":
                whole(node.value)
            elif node.op == "draw":
                for value, _ in node.value:
                    whole(value)
        target = word(action.text) if action.verb == "move" else action.target
        self.tables.verb[place] = word(action.verb)
        self.tables.amount[place] = self.expression(action.amount)
        self.tables.target[place] = target
        self.tables.adds[place] = action.adds
        self.tables.scales[place] = action.scales
        if action.verb == "option":
            self.tables.option_bit[place] = event_names(self.game).index(action.text)

    def choice(self, number: int, choice: CellChoice) -> None:
        keys = choice.keys
        every = range(1, records.SIDE + 1)
        places = ((reel, row) for reel in keys.reel or every for row in keys.row or every)
        area = sum(bit_of(reel - 1, row - 1) for reel, row in places if max(reel, row) <= records.SIDE)
        self.tables.has_cells[number] = 1
        self.tables.area[number] = signed(area)
        self.tables.full[number] = keys.full
        self.tables.random[number] = self.expression(choice.random)
        self.tables.symbols[number] = _named_symbols(choice.symbols) if choice.symbols else -1
        self.tables.more_symbols[number] = self.variables_among(choice.symbols)
        self.tables.never[number] = _named_symbols(choice.never)
        self.tables.more_never[number] = self.variables_among(choice.never)
        self.tables.held[number] = _REQUIREMENT[keys.held]
        self.tables.winning[number] = _REQUIREMENT[keys.winning]
        self.tables.marked[number] = _REQUIREMENT[keys.marked]
        self.tables.next_to[number] = _named_symbols(choice.next_to) if choice.next_to else -1
        self.tables.more_next_to[number] = self.variables_among(choice.next_to)
        self.tables.corners[number] = keys.corners
        self.tables.group[number] = word(keys.group) if keys.group else 0
        if choice.chance:
            self.tables.chance[number] = self.stored([*self.odds(choice.chance), word("end")])
        if choice.block:
            self.tables.spread[number] = word("block")
            self.tables.block_reels[number] = choice.block[0]
            self.tables.block_rows[number] = choice.block[1]
        elif keys.spread:
            self.tables.spread[number] = word(keys.spread)

    def variables_among(self, nodes: Iterable[Node]) -> int:
        """The place in the code of their list, which ends with -1."""
        variables = [node.value for node in nodes if node.op == "variable"]
        return self.stored([*variables, -1]) if variables else 0

    def expression(self, tree: Node | None) -> int:
        return self.stored([*self.steps(tree), word("end")]) if tree else 0

    def steps(self, node: Node) -> list[Number]:
        match node.op:
            case "number" | "name":
                return [word("number"), self.in_units(node.value)]
            case "mode":
                return [word("number"), self.unit if node.value == self.mode else 0]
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
