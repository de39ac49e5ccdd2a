"""The query language: comparisons joined by and, or, not and brackets. It is parsed, never run as Python."""

import operator
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.analysis.table import EVENT_NAMES, FIELDS, Table, spelled
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.values import Invalid, parse_number
from slotviz.rounds.round import GameInfo

Matches = NDArray[np.bool_]
_COMPARE = {
    ">=": operator.ge,
    "≥": operator.ge,
    "<=": operator.le,
    "≤": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "=": operator.eq,
    "!=": operator.ne,
    "≠": operator.ne,
}
_TOKEN = re.compile(r"[<>=!]=|[\w.]+(?:-[\w.]+)*×?|\S")
_NUMBER = re.compile(r"([0-9][0-9_]{0,20}(?:\.[0-9]{1,20})?|\.[0-9]{1,20})[x×]?")


class QueryError(SlotvizError):
    def __init__(self, message: str, text: str, column: int, length: int) -> None:
        super().__init__(
            f"query, column {column + 1}: {message}\n  {text}\n  {' ' * column}{'^' * max(1, length)}"
        )
        self.text, self.column = text, column


class Subject(NamedTuple):
    kind: str  # field, symbol or event
    name: str


@dataclass(frozen=True)
class Comparison:
    subject: Subject
    sign: str = ">"
    value: float = 0

    def matches(self, table: Table) -> Matches:
        (kind, name), compare = self.subject, _COMPARE[self.sign]
        if kind != "symbol":
            return np.asarray(
                compare(table.rows[name] if kind == "field" else table.has_event(name), self.value)
            )
        found = np.zeros(len(table.rows), bool)
        if name in table.symbols:
            wins = table.wins
            found[
                wins["row"][
                    (wins["symbol"] == table.symbols.index(name)) & compare(wins["count"], self.value)
                ]
            ] = True
        return found


@dataclass(frozen=True)
class Logic:
    word: str
    parts: tuple["Query", ...]

    def matches(self, table: Table) -> Matches:
        results = [part.matches(table) for part in self.parts]
        if self.word == "not":
            return ~results[0]
        return np.asarray((np.logical_and if self.word == "and" else np.logical_or).reduce(results))


Query = Comparison | Logic


def parse_query(text: str, game: GameInfo, events: Collection[str] = ()) -> Query:
    if len(text) > limits.QUERY_CHARACTERS:
        raise QueryError(
            f"over the limit of {limits.QUERY_CHARACTERS:,} characters. Shorten it.", text[:60], 0, 1
        )
    subjects = {
        about.title.replace(" ", "_"): Subject("symbol", name) for name, about in game.symbols.items()
    }
    subjects |= {
        spelling: Subject("symbol", name) for name in game.symbols for spelling in (name, f"symbol.{name}")
    }
    subjects |= {name: Subject("event", name) for name in (*sorted(events), *EVENT_NAMES)}
    for name in sorted(events):  # a rule's name, unless a symbol or an event that can happen is spelled so
        if spelled(name) not in subjects or spelled(name) in set(EVENT_NAMES) - set(events):
            subjects[spelled(name)] = Subject("event", name)
    fields = {name: Subject("field", name) for name in FIELDS}
    parser = _Parser(" ".join(text.split()), fields | subjects | fields)
    query = parser.joined("or", 0)
    if parser.next:
        parser.fail(f"{quoted(parser.next)} does not belong here. Join conditions with 'and' or 'or'.")
    return query


class _Parser:
    def __init__(self, text: str, subjects: dict[str, Subject]) -> None:
        self.text, self.subjects, self.at = text, subjects, 0
        self.tokens = list(_TOKEN.finditer(text))

    @property
    def next(self) -> str:
        return self.tokens[self.at].group() if self.at < len(self.tokens) else ""

    def take(self, word: str) -> bool:
        found = self.next.lower() == word
        self.at += found
        return found

    def fail(self, message: str) -> NoReturn:
        column = self.tokens[self.at].start() if self.next else len(self.text)
        raise QueryError(message, self.text, column, len(self.next))

    def joined(self, word: str, depth: int) -> Query:
        parts: list[Query] = []
        while not parts or self.take(word):
            parts.append(self.joined("and", depth) if word == "or" else self.term(depth))
        return Logic(word, tuple(parts)) if parts[1:] else parts[0]

    def term(self, depth: int) -> Query:
        if depth > limits.NESTING:
            self.fail(f"nested deeper than the limit of {limits.NESTING} levels. Simplify it.")
        if self.take("not"):
            return Logic("not", (self.term(depth + 1),))
        if self.take("("):
            inner = self.joined("or", depth + 1)
            if not self.take(")"):
                self.fail("a bracket is still open. Add ')'.")
            return inner
        subject = self.subject()
        if (sign := self.next) not in _COMPARE:
            return Comparison(subject)
        self.at += 1
        value = self.value()
        if subject.kind == "event" and value > 1:
            self.fail(f"{subject.name} either happens or does not. Write it alone, or after 'not'.")
        self.at += 1
        return Comparison(subject, sign, value)

    def subject(self) -> Subject:
        word = self.next
        if not re.match(r"\w", word) or (word[0].isdigit() and word not in self.subjects):
            self.fail("a field is needed here, as in 'tumbles >= 6 and win > 100'.")
        alike = (subject for name, subject in self.subjects.items() if name.casefold() == word.casefold())
        subject = (
            self.event(word[6:])
            if word.startswith("event.")
            else self.subjects.get(word) or next(alike, None)
        )
        if subject is None:
            self.fail(f"{quoted(word)} is not a field, symbol or event. {nearest(word, self.subjects)}")
        self.at += 1
        return subject

    def event(self, name: str) -> Subject:
        own = self.subjects.get(name)
        return own if own and own.kind == "event" else Subject("event", name)

    def value(self) -> float:
        word = {"true": "1", "false": "0"}.get(self.next.lower(), self.next.lower())
        if not (number := _NUMBER.fullmatch(word)):
            self.fail("a number is needed here, such as 6 or 2.5.")
        try:
            return float(parse_number(number[1]))
        except Invalid as error:
            self.fail(str(error))
