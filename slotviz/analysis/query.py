"""A query, and which rounds match it."""

import operator
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.analysis.facts import Facts
from slotviz.rounds.summary import SummaryTable, spelled

Matches = NDArray[np.bool_]
_COMPARE = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "==": operator.eq,
    "!=": operator.ne,
}
# No part of a round has more of the first than the round has of the second.
_BOUNDED_BY = {name: name for name in ("win", "tumbles", "wins", "multiplier", "ways")}
_BOUNDED_BY |= {"tumble": "tumbles", "moved": "wins", "free": "free_spins"}


class Subject(NamedTuple):
    kind: str  # field, symbol or event
    name: str


class Query(ABC):
    """Tables of summaries pick the rounds that may match. Where it asks within a round, each of those is played."""

    looks_within = False

    @abstractmethod
    def matches(self, table: SummaryTable, surely: bool = False) -> Matches:
        """The rounds that may match, or those that surely do."""

    @abstractmethod
    def could_hold_within(self, table: SummaryTable) -> Matches:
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

    def matches(self, table: SummaryTable, surely: bool = False) -> Matches:
        kind, name = self.subject
        if kind == "symbol":
            code = table.symbols.index(name) if name in table.symbols else -1
            return self._rounds_with_count(table, table.wins[table.wins["symbol"] == code])
        column = table.rows[name] if kind == "field" else table.has_event(name)
        return np.asarray(_COMPARE[self.sign](column, self.value))

    def _rounds_with_count(self, table: SummaryTable, wins: NDArray[Any]) -> Matches:
        """The rounds in which one of these wins has a count that fits."""
        fits = _COMPARE[self.sign](wins["count"], self.value)
        found = np.zeros(len(table.rows), bool)
        found[wins["row"][fits]] = True
        return found

    def could_hold_within(self, table: SummaryTable) -> Matches:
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
        kind, name = self.subject
        compare = _COMPARE[self.sign]
        if kind == "symbol":
            return any(paid.payer == name and compare(paid.count, self.value) for paid in facts.summary.paid)
        found = facts.value(name) if kind == "field" else spelled(name) in map(spelled, facts.summary.events)
        return bool(compare(float(found), self.value))


@dataclass(frozen=True)
class Logic(Query):
    """`word` is and, or or not."""

    word: str
    parts: tuple[Query, ...]

    @property
    def looks_within(self) -> bool:  # type: ignore[override]
        return any(part.looks_within for part in self.parts)

    def _joined(self, results: list[Matches]) -> Matches:
        return np.asarray((np.logical_and if self.word == "and" else np.logical_or).reduce(results))

    def matches(self, table: SummaryTable, surely: bool = False) -> Matches:
        if self.word == "not":
            return ~self.parts[0].matches(table, not surely)
        return self._joined([part.matches(table, surely) for part in self.parts])

    def could_hold_within(self, table: SummaryTable) -> Matches:
        if self.word == "not":
            return np.ones(len(table.rows), bool)
        return self._joined([part.could_hold_within(table) for part in self.parts])

    def holds(self, facts: Facts) -> bool:
        results = (part.holds(facts) for part in self.parts)
        if self.word == "not":
            return not next(results)
        return all(results) if self.word == "and" else any(results)

    def step_in(self, facts: Facts) -> int | None:
        if self.word == "not":
            return None
        steps = (part.step_in(facts) for part in self.parts)
        return next((step for step in steps if step is not None), None)


@dataclass(frozen=True)
class Within(Query):
    """Some spin, step or win meets all of `inner` by itself."""

    scope: str
    inner: Query
    looks_within = True

    def matches(self, table: SummaryTable, surely: bool = False) -> Matches:
        return np.zeros(len(table.rows), bool) if surely else self.could_hold_within(table)

    def could_hold_within(self, table: SummaryTable) -> Matches:
        return self.inner.could_hold_within(table)

    def holds(self, facts: Facts) -> bool:
        return any(map(self.inner.holds, facts.parts(self.scope)))

    def step_in(self, facts: Facts) -> int | None:
        part = next(filter(self.inner.holds, facts.parts(self.scope)), None)
        if part is None:
            return None
        inner = self.inner.step_in(part)
        if inner is not None:
            return inner
        first_to_hold = next(filter(self.inner.holds, part.earlier()), part)
        return first_to_hold.step
