"""A game's own rules and features in words. A rule's `text` takes the place of the sentence made here."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from slotviz.game.rules.expressions import LEVELS, Node
from slotviz.game.rules.program import BUILT_IN, RESPIN, CellChoice, CompiledAction, CompiledRule
from slotviz.help_text.paytable import Units
from slotviz.words import in_words

_SIGNS = {"==": "=", "!=": "≠", "<=": "≤", ">=": "≥", "*": "×", "/": "÷", "-": "−"}
_LEVEL = {op: level for level, ops in enumerate(LEVELS) for op in ops if op != "not"}


class Teller:
    def __init__(self, units: Units) -> None:
        self.game = units.game
        self.program = units.game.program
        self.say = units.say
        self.names = units.names

    def paragraphs(self) -> Iterator[str]:
        say = self.say
        yield from dict.fromkeys(filter(None, map(self.rule, self.program.rules)))
        for number, feature in enumerate(self.program.features[RESPIN:], RESPIN):
            if feature.title:
                key = "rule.feature_respins" if feature.respins else "rule.feature"
                sentences = [say(key, name=self.feature(number), spins=self.amount(feature.spins))]
                if feature.multiplier != 1:
                    sentences.append(say("rules.free_multiplier", by=say.by(feature.multiplier)))
                yield " ".join(sentences)

    def feature(self, number: int) -> str:
        return self.say.title(self.program.features[number].title) or self.say(f"rule.{BUILT_IN[number]}")

    def variable(self, place: int) -> str:
        variable = self.program.variables[place]
        return self.say.title(variable.keys.meter or in_words(variable.name).capitalize())

    def symbol(self, number: int) -> str:
        return self.names.title_of(list(self.game.symbols)[number - 1])

    def rule(self, rule: CompiledRule) -> str:
        say = self.say
        name = self.say.title(rule.name)
        if rule.text:
            return f"{name}. {say.title(rule.text)}"
        when = say(f"rule.at_{rule.when}")
        if self.game.rules[rule.place].during:
            when = say(
                "rule.during", when=when, features=say.listed(map(self.feature, sorted(rule.during)), "or")
            )
        cells = self.cells(rule.cells) if rule.cells else ""
        if rule.condition and rule.asks_of_its_cells:
            cells = say("rule.if", when=cells, condition=self.amount(rule.condition))
        elif rule.condition:
            when = say("rule.if", when=when, condition=self.amount(rule.condition))
        actions = self.actions(rule)
        if (
            rule.cells
            and rule.cells.keys.group
            and any(action.verb == "multiplier" for action in rule.actions)
        ):
            actions = say("rule.counts_once", actions=actions)
        return actions and say(
            "rule.on_cells" if cells else "rule.when", name=name, when=when, cells=cells, actions=actions
        )

    def actions(self, rule: CompiledRule) -> str:
        groups: list[list[str]] = [[]]  # the rule's own, and then each option's
        for action in rule.actions:
            if action.verb == "option":
                groups.append([])
            elif action.verb not in ("banner", "offer"):
                groups[-1].append(self.action(action))
        own, *of_options = groups
        options = [
            f"{self.say.title(title)} ({'; '.join(told)})" if told else self.say.title(title)
            for title, told in zip(rule.options, of_options, strict=True)
        ]
        if options:
            own.append(self.say("rule.do_offer", options=self.say.listed(options, "or")))
        return "; ".join(own)

    def any_of(self, nodes: Iterable[Node]) -> str:
        return self.say.listed(map(self.amount, nodes), "or")

    def cells(self, choice: CellChoice) -> str:
        say = self.say
        keys = choice.keys
        if choice.symbols:
            words = say("rule.symbol_cells", symbols=self.any_of(choice.symbols))
        else:
            words = say("rule.any_cell")
        for key, numbers in (("reel", keys.reel), ("row", keys.row)):
            if numbers:
                words = say(f"rule.{key}", cells=words, numbers=say.listed(numbers, "or"))
        if choice.next_to:
            key = "rule.touching" if keys.corners else "rule.next_to"
            words = say(key, cells=words, symbols=self.any_of(choice.next_to))
        wishes = {
            "held": keys.held,
            "winning": keys.winning,
            "marked": keys.marked,
            "full": keys.full or None,
        }
        for key, wanted in wishes.items():
            if wanted is not None:
                words = say(f"rule.{key}" if wanted else f"rule.not_{key}", cells=words)
        for key, node in (("by_chance", choice.chance), ("random", choice.random)):
            if node:
                words = say(f"rule.{key}", cells=words, amount=self.amount(node))
        if keys.spread:
            key = "block" if choice.block else keys.spread
            words = say(f"rule.spread_{key}", cells=words, amount=keys.spread.replace("x", "×"))
        if choice.never:
            words = say("rule.except", cells=words, symbols=self.any_of(choice.never))
        return say(f"rule.group_{keys.group}", cells=words) if keys.group else words

    def action(self, action: CompiledAction) -> str:
        say = self.say
        verb = action.verb
        node = action.amount
        if node is None:
            return say(f"rule.do_{action.text or verb}")
        if verb in ("collect", "absorb"):
            key = "rule.collect_by" if verb == "collect" and action.target else f"rule.do_{verb}"
            words = say(key, target=self.symbol(action.target))
            if node.value == 1 and node.op == "number":
                return words
            return say("rule.times", action=words, amount=self.amount(node))
        if verb == "start":
            return say("rule.do_start", amount=self.drawn(node, self.feature))
        symbolic = verb == "become" or (verb == "set" and self.program.variables[action.target].holds_symbol)
        if symbolic and node.op == "draw":
            amount = self.drawn(node, self.symbol)
        elif verb == "pay":  # it is followed by "times the bet", so a sum needs brackets
            amount = self.amount(node, within=_LEVEL["*"])
        else:
            amount = self.amount(node)
        if action.scales:
            return say(f"rule.scale_{verb}", amount=amount)
        target = self.variable(action.target) if verb == "set" else ""
        return say(f"rule.{'add' if action.adds else 'do'}_{verb}", amount=amount, target=target)

    def drawn(self, node: Node, write: Callable[[Any], str]) -> str:
        if node.op != "draw":
            return write(node.value)
        return self.say(
            "rule.drawn", values=self.say.listed(dict.fromkeys(write(value) for value, _ in node.value), "or")
        )

    def amount(self, node: Node, within: int = 0) -> str:
        """In brackets if it binds more loosely than the level that it stands within."""
        say = self.say
        op = node.op
        match op:
            case "number" | "draw":
                return self.drawn(node, say.plain)
            case "name":
                return self.symbol(node.value)
            case "variable":
                return self.variable(node.value)
            case "mode":
                return say("figure.mode", a=say.title(self.game.mode(node.value).title or node.value))
            case "by_count":
                rows = (say("rule.for_count", amount=pay, span=str(span)) for span, pay in node.value.rows)
                return f"({say.listed(rows, 'or')})"
        if op not in _LEVEL:
            return say(f"figure.{op}", **dict(zip("ab", map(self.amount, node.args), strict=False)))
        sign = say(f"figure.{op}") if op.isalpha() else _SIGNS.get(op, op)
        words = f"{self.amount(node.args[0], _LEVEL[op])} {sign} {self.amount(node.args[1], _LEVEL[op] + 1)}"
        return f"({words})" if _LEVEL[op] < within else words
