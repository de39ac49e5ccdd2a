"""The query language: comparisons joined by and, or, not and brackets. It is parsed, never run as Python."""

import operator
import re
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, NamedTuple, NoReturn

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.analysis.facts import SCOPES, Facts
from slotviz.analysis.table import EVENT_NAMES, FIELDS, Table, spelled
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.values import Invalid, parse_number
from slotviz.rounds.game_info import GameInfo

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
# No part of a round has more of the first than the round has of the second.
_BOUNDED_BY = {name: name for name in ("win", "tumbles", "wins", "multiplier", "ways")}
_BOUNDED_BY |= {"tumble": "tumbles", "moved": "wins", "free": "free_spins"}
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


class Query(ABC):
    """Tables of summaries pick the rounds that may match. Where it asks within a round, each of those is played."""

    looks_within = False

    @abstractmethod
    def matches(self, table: Table, surely: bool = False) -> Matches:
        """The rounds that may match, or those that surely do."""

    @abstractmethod
    def could_hold_within(self, table: Table) -> Matches:
        """The rounds of which some part may match."""

    @abstractmethod
    def holds(self, facts: Facts) -> bool: ...

    def step_in(self, facts: Facts) -> int | None:
        """Of the part that matches, if it asks for one."""
        return None


@dataclass(frozen=True)
class Comparison(Query):
    subject: Subject
    sign: str = ">"
    value: float = 0

    def matches(self, table: Table, surely: bool = False) -> Matches:
        kind, name = self.subject
        if kind == "symbol":
            code = table.symbols.index(name) if name in table.symbols else -1
            return self._rounds_with_count(table, table.wins[table.wins["symbol"] == code])
        column = table.rows[name] if kind == "field" else table.has_event(name)
        return np.asarray(_COMPARE[self.sign](column, self.value))

    def _rounds_with_count(self, table: Table, wins: NDArray[Any]) -> Matches:
        """The rounds in which one of these wins has a count that fits."""
        fits = _COMPARE[self.sign](wins["count"], self.value)
        found = np.zeros(len(table.rows), bool)
        found[wins["row"][fits]] = True
        return found

    def could_hold_within(self, table: Table) -> Matches:
        kind, name = self.subject
        compare = _COMPARE[self.sign]
        needs_the_event = kind == "event" and not compare(0, self.value)
        if kind == "symbol" or needs_the_event:
            return self.matches(table)
        if kind == "field" and name == "count":
            return self._rounds_with_count(table, table.wins)
        if kind == "field" and name in _BOUNDED_BY and compare in (operator.gt, operator.ge, operator.eq):
            sign = ">=" if compare is operator.eq else self.sign
            bound = Comparison(Subject(kind, _BOUNDED_BY[name]), sign, self.value)
            return bound.matches(table) | (table.rows["capped"] > 0)
        return np.ones(len(table.rows), bool)

    def holds(self, facts: Facts) -> bool:
        (kind, name), compare = self.subject, _COMPARE[self.sign]
        if kind == "symbol":
            return any(paid.symbol == name and compare(paid.count, self.value) for paid in facts.summary.paid)
        found = facts.value(name) if kind == "field" else spelled(name) in map(spelled, facts.summary.events)
        return bool(compare(float(found), self.value))


@dataclass(frozen=True)
class Logic(Query):
    word: str
    parts: tuple[Query, ...]

    @property
    def looks_within(self) -> bool:  # type: ignore[override]
        return any(part.looks_within for part in self.parts)

    def _joined(self, results: list[Matches]) -> Matches:
        return np.asarray((np.logical_and if self.word == "and" else np.logical_or).reduce(results))

    def matches(self, table: Table, surely: bool = False) -> Matches:
        if self.word == "not":
            return ~self.parts[0].matches(table, not surely)
        return self._joined([part.matches(table, surely) for part in self.parts])

    def could_hold_within(self, table: Table) -> Matches:
        if self.word == "not":
            return np.ones(len(table.rows), bool)
        return self._joined([part.could_hold_within(table) for part in self.parts])

    def holds(self, facts: Facts) -> bool:
        results = (part.holds(facts) for part in self.parts)
        return (
            not next(results) if self.word == "not" else all(results) if self.word == "and" else any(results)
        )

    def step_in(self, facts: Facts) -> int | None:
        steps = (part.step_in(facts) for part in self.parts if self.word != "not")
        return next((step for step in steps if step is not None), None)


@dataclass(frozen=True)
class Within(Query):
    """Some spin, step or win meets all of `inner` by itself."""

    scope: str
    inner: Query
    looks_within = True

    def matches(self, table: Table, surely: bool = False) -> Matches:
        return np.zeros(len(table.rows), bool) if surely else self.could_hold_within(table)

    def could_hold_within(self, table: Table) -> Matches:
        return self.inner.could_hold_within(table)

    def holds(self, facts: Facts) -> bool:
        return any(map(self.inner.holds, facts.parts(self.scope)))

    def step_in(self, facts: Facts) -> int | None:
        part = next(filter(self.inner.holds, facts.parts(self.scope)), None)
        if part is None:
            return None
        inner = self.inner.step_in(part)
        return next(filter(self.inner.holds, part.earlier()), part).step if inner is None else inner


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
    parser = _Parser(" ".join(text.split()), subjects)
    query = parser.joined("or", 0)
    if parser.next:
        parser.fail(f"{quoted(parser.next)} does not belong here. Join conditions with 'and' or 'or'.")
    return query


class _Parser:
    def __init__(self, text: str, subjects: dict[str, Subject]) -> None:
        self.text, self.names, self.at = text, subjects, 0
        self.scope = ""
        self.tokens = list(_TOKEN.finditer(text))

    @property
    def subjects(self) -> dict[str, Subject]:
        fields = {name: Subject("field", name) for name in SCOPES.get(self.scope, FIELDS)}
        return fields | self.names | fields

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
        if self.next.lower() in SCOPES and [token.group() for token in self.tokens[self.at + 1 :][:1]] == [
            "("
        ]:
            return self.within(self.next.lower(), depth)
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

    def within(self, scope: str, depth: int) -> Query:
        order, outer = ["", *SCOPES], self.scope
        if order.index(scope) <= order.index(outer):
            self.fail(f"a {outer} holds no {scope}. They go from spin to step to win.")
        self.at, self.scope = self.at + 1, scope
        inner, self.scope = self.term(depth), outer
        return Within(scope, inner)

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
        if subject is None and (scopes := [name for name, fields in SCOPES.items() if word in fields]):
            self.fail(f"{word} is asked of one {scopes[0]}. Write {scopes[0]}({word} …).")
        if subject is None and self.scope and word in FIELDS:
            remedy = "Write free" if word == "free_spins" else f"Move it out of {self.scope}(…)"
            self.fail(f"{word} is asked of the whole round. {remedy}.")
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
