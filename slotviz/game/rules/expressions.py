"""Conditions and amounts, parsed into trees. Nothing here is ever run as Python."""

import operator
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple, NoReturn

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.errors import nearest, quoted
from slotviz.files.values import Invalid, parse_number
from slotviz.game.board import match_symbol


class Node(NamedTuple):
    """`op` is one of OPS. A symbol or a feature stands as its number, from 1."""

    op: str
    args: tuple["Node", ...] = ()
    value: Any = None

    def walk(self) -> Iterator["Node"]:
        """Each after its arguments."""
        for arg in self.args:
            yield from arg.walk()
        yield self


OF_THE_CELLS = ("cells", "symbol", "prizes", "multipliers")
FIGURES = (
    *OF_THE_CELLS,
    *("win", "feature_win", "round_win", "held", "newly_held", "winners", "tumbles"),
    *("spins_left", "spins_played", "lines"),
)
# By name, the arguments: a symbol, a number or a mode.
FUNCTIONS = {"count": "s", "reels": "s", "run": "s", "pays": "sn", "chance": "n", "mode": "m"}
ARITHMETIC: dict[str, Callable[..., Any]] = {
    "or": lambda a, b: bool(a or b),
    "and": lambda a, b: bool(a and b),
    "not": operator.not_,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda a, b: simplest(Fraction(a) / b) if b else 0,
    "min": min,
    "max": max,
    "floor": lambda a: a // 1,
}
OPS = ("number", "name", "variable", "draw", "by_count", *FIGURES, *FUNCTIONS, *ARITHMETIC)
LEVELS = (("or",), ("and",), ("not",), ("==", "!=", "<", "<=", ">", ">="), ("+", "-"), ("*", "/"))

_CALLS = FUNCTIONS | {"min": "nn", "max": "nn", "floor": "n"}
_SPELLINGS = {"=": "==", "≠": "!=", "≥": ">=", "≤": "<=", "×": "*", "−": "-", "true": "1", "false": "0"}
_TOKEN = re.compile(r"""[<>=!]=|'[^']*'|"[^"]*"|[\w.]+%?|\S""")
_MOST_TOKENS = 200


def number(value: Number) -> Node:
    return Node("number", value=simplest(value))


def outcomes(node: Node | None) -> set[int] | None:
    """None if they cannot be told from its text."""
    if node and node.op == "draw":
        return {value for value, _ in node.value}
    return {node.value} if node and node.op in ("name", "number") else None


@dataclass(frozen=True)
class Names:
    symbols: Sequence[str]
    variables: Sequence[str]
    modes: Collection[str]

    def symbol(self, word: object) -> Node:
        """Or the variable that holds one."""
        name = match_symbol(str(word), self.symbols)
        if word in self.variables and word not in self.symbols:
            return Node("variable", value=self.variables.index(word))
        if name is None:
            raise Invalid(
                f"{quoted(word)} is not a symbol of this game. {nearest(str(word), self.symbols)}", word
            )
        return Node("name", value=self.symbols.index(name) + 1)


def parse_expression(text: object, names: Names) -> Node:
    if not isinstance(text, str):
        raise Invalid("needs a number or an expression, such as 5 or count(W) >= 3.", text)
    if re.fullmatch(r"[-+x×]?[\d\s.,]+[x×]?", text):
        return number(parse_number(text))
    parser = _Parser(text, names)
    node = parser.level(0)
    if parser.next:
        parser.fail(f"{quoted(parser.next)} does not belong here. Join conditions with 'and' or 'or'.")
    return node


class _Parser:
    def __init__(self, text: str, names: Names) -> None:
        self.text, self.names, self.at, self.depth = text, names, 0, 0
        self.tokens = [_SPELLINGS.get(word, word) for word in _TOKEN.findall(text)]
        if len(self.tokens) > _MOST_TOKENS:
            self.fail(f"is over the limit of {_MOST_TOKENS} words and signs. Split it, using a variable.")

    @property
    def next(self) -> str:
        return self.tokens[self.at] if self.at < len(self.tokens) else ""

    def take(self, *words: str) -> str:
        found = self.next.lower() if self.next.lower() in words else ""
        self.at += bool(found)
        return found

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            self.fail(f"'{sign}' is missing. Between {{ and }}, put text that holds a comma in quotes.")

    def fail(self, message: str) -> NoReturn:
        raise Invalid(f"in {quoted(self.text)}, {message}", self.text)

    def level(self, level: int) -> Node:
        if level == len(LEVELS):
            return self.term()
        if LEVELS[level] == ("not",):
            return _applied("not", self.level(level)) if self.take("not") else self.level(level + 1)
        node = self.level(level + 1)
        while sign := self.take(*LEVELS[level]):
            node = _applied(sign, node, self.level(level + 1))
            if "==" in LEVELS[level] and self.next in LEVELS[level]:
                self.fail("comparisons cannot be chained. Join them with 'and'.")
        return node

    def inner(self) -> Node:
        self.depth += 1
        if self.depth > limits.EXPRESSION_DEPTH:
            self.fail(f"brackets go past the limit of {limits.EXPRESSION_DEPTH} levels. Simplify it.")
        node = self.level(0)
        self.depth -= 1
        return node

    def term(self) -> Node:
        if sign := self.take("-", "+"):
            return _applied(sign, number(0), self.term())
        if self.take("("):
            node = self.inner()
            self.expect(")")
            return node
        word = self.word()
        if word.lower() in _CALLS and self.take("("):
            return self.call(word.lower())
        if word in self.names.variables:
            return Node("variable", value=self.names.variables.index(word))
        if word.lower() in FIGURES and word not in self.names.symbols:
            return Node(word.lower())
        with suppress(Invalid):
            return number(parse_number(word.removesuffix("%")) / (100 if word.endswith("%") else 1))
        if not match_symbol(word.strip("'\""), self.names.symbols):
            known = [*self.names.variables, *FIGURES, *self.names.symbols]
            self.fail(
                f"{quoted(word)} is no number, symbol or variable that a rule sets. {nearest(word, known)}"
            )
        return self.names.symbol(word.strip("'\""))

    def word(self) -> str:
        word = self.next
        if not re.match(r"""[\w.]|['"].""", word):
            self.fail(
                "a number or a name is missing" + (f" before {quoted(word)}." if word else " at the end.")
            )
        self.at += 1
        return word

    def call(self, name: str) -> Node:
        args: list[Node] = []
        for kind in _CALLS[name]:
            if args:
                self.expect(",")
            args.append(self.inner() if kind == "n" else self.mode() if kind == "m" else self.symbol())
        self.expect(")")
        return args[0] if name == "mode" else _applied(name, *args)

    def label(self) -> str:
        """A name may hold a dash."""
        word = self.word().strip("'\"")
        return f"{word}-{self.label()}" if self.take("-") else word

    def symbol(self) -> Node:
        word = self.label()
        return Node("symbol") if word == "symbol" else self.names.symbol(word)

    def mode(self) -> Node:
        if (word := self.label()) not in self.names.modes:
            self.fail(f"no mode is named {quoted(word)}. {nearest(word, self.names.modes)}")
        return Node("mode", value=word)


def _applied(op: str, *args: Node) -> Node:
    if op in ARITHMETIC and all(arg.op == "number" for arg in args):
        return number(ARITHMETIC[op](*(arg.value for arg in args)) + 0)
    return Node(op, args)
