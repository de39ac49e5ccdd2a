"""A rule's conditions and amounts: what their words mean, and the trees that the engine and the kernel work out."""

import operator
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.errors import nearest, quoted
from slotviz.expressions.parser import LOGIC, SUMS, Grammar, parse
from slotviz.expressions.syntax import (
    BadExpression,
    Call,
    Operation,
    Prefixed,
    Syntax,
    Token,
    first_token,
    tokens_of,
)
from slotviz.files.values import Invalid, parse_number
from slotviz.game.board import match_symbol


class Node(NamedTuple):
    """`op` is one of OPS. A symbol or a feature stands as its number, from 1."""

    op: str
    args: tuple["Node", ...] = ()
    value: Any = None

    def walk(self) -> Iterator["Node"]:
        """Every node in the tree, each after its arguments."""
        for arg in self.args:
            yield from arg.walk()
        yield self


OF_THE_CELLS = ("cells", "symbol", "prizes", "multipliers", "spot")
FIGURES = (
    *OF_THE_CELLS,
    *("win", "feature_win", "round_win", "held", "newly_held", "winners", "tumbles"),
    *("spins_left", "spins_played", "lines"),
)
FUNCTIONS: dict[str, tuple[str, ...]] = {  # each with what its arguments are
    "count": ("symbol",),
    "reels": ("symbol",),
    "run": ("symbol",),
    "pays": ("symbol", "number"),
    "chance": ("number",),
    "mode": ("mode",),
}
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
LEVELS = (*LOGIC, *SUMS)

_CALLS = FUNCTIONS | {"min": ("number", "number"), "max": ("number", "number"), "floor": ("number",)}
_WORD = r"""'[^']*'|"[^"]*"|[\w.]+%?"""
_TRUTHS = {"true": "1", "false": "0"}
_LONE_NUMBER = re.compile(r"[-+x×]?[\d\s.,]+[x×]?")  # which may be written as anywhere else in a game file
_MOST_TOKENS = 200  # it keeps the trees shallow enough to walk by recursion


def _lacks_operand(before: Token, after: Token) -> str:
    place = f"before {quoted(after.text)}" if after.text else "at the end"
    return f"a number or a name is missing {place}."


_GRAMMAR = Grammar(
    word=_WORD,
    levels=LEVELS,
    functions={name: len(arguments) for name, arguments in _CALLS.items()},
    most_brackets=limits.EXPRESSION_DEPTH,
    too_deep=f"brackets go past the limit of {limits.EXPRESSION_DEPTH} levels. Simplify it.",
    no_function="is no function, and no number, symbol or variable takes brackets.",
    lacks_sign=lambda sign: f"'{sign}' is missing. Between {{ and }}, put text that holds a comma in quotes.",
    lacks_operand=_lacks_operand,
)


def number(value: Number) -> Node:
    return Node("number", value=simplest(value))


def outcomes(node: Node | None) -> set[int] | None:
    """The values that it can have. None if they cannot be told from its text."""
    if node and node.op == "draw":
        return {value for value, _ in node.value}
    return {node.value} if node and node.op in ("name", "number") else None


@dataclass(frozen=True)
class Names:
    """Those that a game's rules may use."""

    symbols: Sequence[str]
    variables: Sequence[str]
    modes: Collection[str]

    def symbol(self, word: object) -> Node:
        """A symbol by its name, or a variable that holds one."""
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
    if _LONE_NUMBER.fullmatch(text):
        return number(parse_number(text))
    try:
        tokens = tokens_of(text, _WORD)[:-1]
        if len(tokens) > _MOST_TOKENS:
            message = f"is over the limit of {_MOST_TOKENS} words and signs. Split it, using a variable."
            raise BadExpression(message, tokens[-1])
        return _node(parse(text, _GRAMMAR), names)
    except BadExpression as error:
        raise Invalid(f"in {quoted(text)}, {error}", text) from None


def _node(syntax: Syntax, names: Names) -> Node:
    match syntax:
        case Prefixed(sign, operand) if sign.meaning == "not":
            return _applied("not", _node(operand, names))
        case Prefixed(sign, operand):
            return _applied(sign.meaning, number(0), _node(operand, names))
        case Operation(operands, signs):
            node = _node(operands[0], names)
            for sign, operand in zip(signs, operands[1:], strict=True):
                node = _applied(sign.meaning, node, _node(operand, names))
            return node
        case Call(name, arguments):
            kinds = zip(_CALLS[name.meaning], arguments, strict=True)
            nodes = [_argument(kind, argument, names) for kind, argument in kinds]
            return nodes[0] if name.meaning == "mode" else _applied(name.meaning, *nodes)
    return _word(syntax, names)


def _word(token: Token, names: Names) -> Node:
    word = _TRUTHS.get(token.text, token.text)
    if word in names.variables:
        return Node("variable", value=names.variables.index(word))
    if word.lower() in FIGURES and word not in names.symbols:
        return Node(word.lower())
    with suppress(Invalid):
        if word.endswith("%"):
            return number(parse_number(word.removesuffix("%")) / 100)
        return number(parse_number(word))
    if not match_symbol(_label(token), names.symbols):
        known = [*names.variables, *FIGURES, *names.symbols]
        message = f"{quoted(word)} is no number, symbol or variable that a rule sets. {nearest(word, known)}"
        raise BadExpression(message, token)
    return names.symbol(_label(token))


def _argument(kind: str, syntax: Syntax, names: Names) -> Node:
    if kind == "number":
        return _node(syntax, names)
    label = _label(syntax)
    if kind == "symbol":
        return Node("symbol") if label == "symbol" else names.symbol(label)
    if label not in names.modes:
        raise BadExpression(
            f"no mode is named {quoted(label)}. {nearest(label, names.modes)}", first_token(syntax)
        )
    return Node("mode", value=label)


def _label(syntax: Syntax) -> str:
    """A symbol's or a mode's name. One with a dash in it has been parsed as a subtraction."""
    if isinstance(syntax, Token):
        return syntax.text.strip("'\"")
    if isinstance(syntax, Operation) and all(sign.meaning == "-" for sign in syntax.signs):
        return "-".join(map(_label, syntax.operands))
    raise BadExpression("a name is needed between the brackets, and nothing more.", first_token(syntax))


def _applied(op: str, *args: Node) -> Node:
    """Arithmetic on bare numbers is done at once."""
    if op in ARITHMETIC and all(arg.op == "number" for arg in args):
        result = ARITHMETIC[op](*(arg.value for arg in args))
        return number(int(result) if isinstance(result, bool) else result)
    return Node(op, args)
