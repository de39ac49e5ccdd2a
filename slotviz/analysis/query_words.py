"""Reading a query: comparisons joined by and, or, not and brackets, and what their words stand for."""

import re
from collections.abc import Collection

from slotviz import limits
from slotviz.analysis.facts import SCOPES
from slotviz.analysis.query import Comparison, Logic, Query, Subject, Within
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.expressions.parser import COMPARISONS, LOGIC, Grammar, parse
from slotviz.expressions.syntax import BadExpression, Call, Operation, Prefixed, Syntax, Token, first_token
from slotviz.files.values import Invalid, parse_number
from slotviz.rounds.game_info import GameInfo
from slotviz.rounds.summary import EVENT_NAMES, FIELDS, spelled

_NUMBER = re.compile(r"([0-9][0-9_]{0,20}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})[x×]?")
_TRUTHS = {"true": "1", "false": "0"}
_NEEDS_A_FIELD = "a field is needed here, as in 'tumbles >= 6 and win > 100'."
_NEEDS_A_NUMBER = "a number is needed here, such as 6 or 2.5."
_SHOWN_OF_A_LONG_QUERY = 60  # characters
_GRAMMAR = Grammar(
    word=r"[\w.]+(?:-[\w.]+)*×?",  # there is no subtraction, so a name may hold a dash
    levels=LOGIC,
    functions=dict.fromkeys(SCOPES, 1),
    most_brackets=limits.NESTING,
    too_deep=f"nested deeper than the limit of {limits.NESTING} levels. Simplify it.",
    no_function="is not a field that takes brackets.",
    lacks_sign=lambda sign: f"a bracket is still open. Add '{sign}'.",
    lacks_operand=lambda before, after: _NEEDS_A_NUMBER if before.meaning in COMPARISONS else _NEEDS_A_FIELD,
)


class QueryError(SlotvizError):
    def __init__(self, message: str, text: str, column: int, length: int) -> None:
        caret = " " * column + "^" * max(1, length)
        super().__init__(f"query, column {column + 1}: {message}\n  {text}\n  {caret}")
        self.text = text
        self.column = column


def parse_query(text: str, game: GameInfo, events: Collection[str] = ()) -> Query:
    """`events` are those that can happen in the source, under the names that it gives them."""
    if len(text) > limits.QUERY_CHARACTERS:
        message = f"over the limit of {limits.QUERY_CHARACTERS:,} characters. Shorten it."
        raise QueryError(message, text[:_SHOWN_OF_A_LONG_QUERY], 0, 1)
    text = " ".join(text.split())
    try:
        return _Scope(_names_in(game, events), "").query(parse(text, _GRAMMAR), depth=0)
    except BadExpression as error:
        raise QueryError(str(error), text, error.token.column, len(error.token.text)) from None


def _names_in(game: GameInfo, events: Collection[str]) -> dict[str, Subject]:
    """The symbols and events, by each name that they go by. A later kind of name wins over an earlier one."""
    names = {about.title.replace(" ", "_"): Subject("symbol", name) for name, about in game.symbols.items()}
    for name in game.symbols:
        names[name] = Subject("symbol", name)
        names[f"symbol.{name}"] = Subject("symbol", name)
    for name in (*sorted(events), *EVENT_NAMES):
        names[name] = Subject("event", name)
    impossible = set(EVENT_NAMES) - set(events)
    for name in sorted(events):  # a rule's name, unless a symbol or an event that can happen is spelled so
        if spelled(name) not in names or spelled(name) in impossible:
            names[spelled(name)] = Subject("event", name)
    return names


class _Scope:
    """What words mean for the whole round, or within `spin(…)`, `step(…)` or `win(…)`."""

    def __init__(self, names: dict[str, Subject], scope: str) -> None:
        self.names = names
        self.scope = scope
        self.subjects = {field: Subject("field", field) for field in SCOPES.get(scope, FIELDS)}
        for name, subject in names.items():
            self.subjects.setdefault(name, subject)

    def query(self, syntax: Syntax, depth: int) -> Query:
        """`depth` counts each `not` around it. The parser has limited the brackets."""
        if depth > limits.NESTING:
            raise BadExpression(_GRAMMAR.too_deep, first_token(syntax))
        match syntax:
            case Prefixed(_, operand):
                return Logic("not", (self.query(operand, depth + 1),))
            case Operation(operands, signs) if signs[0].meaning in COMPARISONS:
                return self.comparison(operands[0], signs[0], operands[1])
            case Operation(operands, signs):
                return Logic(signs[0].meaning, tuple(self.query(operand, depth) for operand in operands))
            case Call(name, arguments):
                return Within(name.meaning, self.within(name).query(arguments[0], depth))
        return Comparison(self.subject(syntax))

    def within(self, name: Token) -> "_Scope":
        from_outside_in = ["", *SCOPES]
        if from_outside_in.index(name.meaning) <= from_outside_in.index(self.scope):
            raise BadExpression(
                f"a {self.scope} holds no {name.meaning}. They go from spin to step to win.", name
            )
        return _Scope(self.names, name.meaning)

    def comparison(self, left: Syntax, sign: Token, right: Syntax) -> Query:
        if not isinstance(left, Token):
            raise BadExpression(
                f"{quoted(sign.text)} does not belong here. Only a field can be compared.", sign
            )
        subject = self.subject(left)
        value = _value(right)
        if subject.kind == "event" and value > 1:
            message = f"{subject.name} either happens or does not. Write it alone, or after 'not'."
            raise BadExpression(message, first_token(right))
        return Comparison(subject, sign.meaning, value)

    def subject(self, token: Token) -> Subject:
        word = token.text
        if word in self.subjects and not word.startswith("event."):
            return self.subjects[word]
        if word[0].isdigit() or word[0] == ".":
            raise BadExpression(_NEEDS_A_FIELD, token)
        if word.startswith("event."):
            return self.event(word.removeprefix("event."))
        for name, subject in self.subjects.items():
            if name.casefold() == word.casefold():
                return subject
        raise BadExpression(self.why_unknown(word), token)

    def event(self, name: str) -> Subject:
        known = self.subjects.get(name)
        return known if known and known.kind == "event" else Subject("event", name)

    def why_unknown(self, word: str) -> str:
        for scope, fields in SCOPES.items():
            if word in fields:
                return f"{word} is asked of one {scope}. Write {scope}({word} …)."
        if self.scope and word in FIELDS:
            remedy = "Write free" if word == "free_spins" else f"Move it out of {self.scope}(…)"
            return f"{word} is asked of the whole round. {remedy}."
        return f"{quoted(word)} is not a field, symbol or event. {nearest(word, self.subjects)}"


def _value(syntax: Syntax) -> float:
    token = first_token(syntax)
    number = _NUMBER.fullmatch(_TRUTHS.get(token.meaning, token.meaning))
    if not (number and isinstance(syntax, Token)):
        raise BadExpression(_NEEDS_A_NUMBER, token)
    try:
        return float(parse_number(number[1]))
    except Invalid as error:
        raise BadExpression(str(error), token) from None
