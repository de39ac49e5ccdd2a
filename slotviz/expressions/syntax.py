"""Tokens, and the tree that they are parsed into. What a word means is for each language to say."""

import re
from typing import NamedTuple

_SPELLINGS = {"=": "==", "≠": "!=", "≥": ">=", "≤": "<=", "×": "*", "−": "-"}


class Token(NamedTuple):
    """A word or a sign. The one that follows the last is empty."""

    text: str  # as it was typed
    column: int

    @property
    def meaning(self) -> str:
        """In lower case, and with each sign in its usual spelling."""
        return _SPELLINGS.get(self.text, self.text.lower())


def tokens_of(text: str, word: str) -> list[Token]:
    """`word` is the pattern of a name or a number."""
    found = re.finditer(rf"[<>=!]=|{word}|\S", text)
    return [*(Token(match.group(), match.start()) for match in found), Token("", len(text))]


class Prefixed(NamedTuple):
    """`not a`, or `-a`."""

    sign: Token
    operand: "Syntax"


class Operation(NamedTuple):
    """Operands with signs of one precedence between them, as in `a + b - c`."""

    operands: tuple["Syntax", ...]
    signs: tuple[Token, ...]


class Call(NamedTuple):
    name: Token
    arguments: tuple["Syntax", ...]


Syntax = Token | Prefixed | Operation | Call


def first_token(syntax: Syntax) -> Token:
    match syntax:
        case Prefixed():
            return syntax.sign
        case Operation():
            return first_token(syntax.operands[0])
        case Call():
            return syntax.name
    return syntax


class BadExpression(Exception):
    """Its message says what is wrong at the token, and how to mend it."""

    def __init__(self, message: str, token: Token) -> None:
        super().__init__(message)
        self.token = token
