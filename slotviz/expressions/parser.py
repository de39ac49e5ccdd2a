"""From text to a syntax tree."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from slotviz.errors import nearest, quoted
from slotviz.expressions.syntax import BadExpression, Call, Operation, Prefixed, Syntax, Token, tokens_of

NOT = ("not",)
COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
LOGIC = (("or",), ("and",), NOT, COMPARISONS)
SUMS = (("+", "-"), ("*", "/"))


class Grammar(NamedTuple):
    """Where one language differs from the other."""

    word: str  # the pattern of a name or a number
    levels: tuple[tuple[str, ...], ...]  # its signs, from those that bind least
    functions: Mapping[str, int]  # how many arguments each takes
    most_brackets: int  # one inside another
    too_deep: str
    no_function: str  # what is said of any other word before a bracket
    lacks_sign: Callable[[str], str]  # the message for a missing bracket or comma
    lacks_operand: Callable[[Token, Token], str]  # from the token before the gap, and the one after it


def parse(text: str, grammar: Grammar) -> Syntax:
    """Raises BadExpression."""
    parser = _Parser(tokens_of(text, grammar.word), grammar)
    syntax = parser.level(0)
    if parser.next.text:
        message = f"{quoted(parser.next.text)} does not belong here. Join conditions with 'and' or 'or'."
        raise BadExpression(message, parser.next)
    return syntax


class _Parser:
    def __init__(self, tokens: list[Token], grammar: Grammar) -> None:
        self.tokens = tokens
        self.grammar = grammar
        self.place = 0  # of the next token
        self.open_brackets = 0

    @property
    def next(self) -> Token:
        return self.tokens[self.place]

    def take(self, *meanings: str) -> Token | None:
        token = self.next
        if token.meaning not in meanings:
            return None
        self.place += 1
        return token

    def expect(self, sign: str) -> None:
        if not self.take(sign):
            raise BadExpression(self.grammar.lacks_sign(sign), self.next)

    def level(self, level: int) -> Syntax:
        """All that is joined by the signs of this level, or by those that bind more tightly."""
        if level == len(self.grammar.levels):
            return self.prefixed(("+", "-") if SUMS[0] in self.grammar.levels else (), self.term)
        its_signs = self.grammar.levels[level]
        if its_signs == NOT:
            return self.prefixed(NOT, lambda: self.level(level + 1))
        operands = [self.level(level + 1)]
        signs: list[Token] = []
        while sign := self.take(*its_signs):
            if signs and its_signs == COMPARISONS:
                raise BadExpression("comparisons cannot be chained. Join them with 'and'.", sign)
            signs.append(sign)
            operands.append(self.level(level + 1))
        return Operation(tuple(operands), tuple(signs)) if signs else operands[0]

    def prefixed(self, prefixes: tuple[str, ...], operand: Callable[[], Syntax]) -> Syntax:
        signs = []
        while sign := self.take(*prefixes):
            signs.append(sign)
        syntax = operand()
        for sign in reversed(signs):
            syntax = Prefixed(sign, syntax)
        return syntax

    def term(self) -> Syntax:
        if self.take("("):
            return self.rest_of_brackets(1)[0]
        word = self.next
        if not re.fullmatch(self.grammar.word, word.text):
            before = self.tokens[self.place - 1]  # at the start, that is the empty token
            raise BadExpression(self.grammar.lacks_operand(before, word), word)
        self.place += 1
        if not self.take("("):
            return word
        functions = self.grammar.functions
        if word.meaning not in functions:
            message = f"{quoted(word.text)} {self.grammar.no_function} {nearest(word.text, functions)}"
            raise BadExpression(message, word)
        return Call(word, self.rest_of_brackets(functions[word.meaning]))

    def rest_of_brackets(self, count: int) -> tuple[Syntax, ...]:
        """So many expressions with commas between them, and the closing bracket."""
        self.open_brackets += 1
        if self.open_brackets > self.grammar.most_brackets:
            raise BadExpression(self.grammar.too_deep, self.next)
        inside = [self.level(0)]
        while len(inside) < count:
            self.expect(",")
            inside.append(self.level(0))
        self.expect(")")
        self.open_brackets -= 1
        return tuple(inside)
