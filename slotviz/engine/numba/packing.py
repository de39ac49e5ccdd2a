"""What all the parts of packing share: the record being filled, and whether things fit in it."""

import math
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import Number
from slotviz.engine.numba import records
from slotviz.engine.rng import thresholds
from slotviz.game.format import Weighted
from slotviz.game.model import Game
from slotviz.game.rules.expressions import Node

_FINEST_UNIT_WITH_RULES = 1 << 30  # a chance is scaled by 2³², and must still fit in a word


class Unsupported(Exception):
    """The message finishes the sentence 'The fast kernel does not cover …'."""


def fit(size: int, room: int, what: str) -> None:
    if size > room:
        raise Unsupported(f"more than {room:,} {what}")


def whole(value: Number, most: int = records.CEILING) -> int:
    if value.denominator != 1:
        raise Unsupported("multipliers that are not whole numbers")
    if abs(value.numerator) > most:
        raise Unsupported("amounts this large or this finely divided")
    return value.numerator


def bit_of(reel: int, row: int) -> int:
    """The set that holds only this cell."""
    return 1 << (reel * records.SIDE + row)


def signed(word: int) -> int:
    """The same 64 bits as the signed number that the tables hold."""
    return word - (1 << 64) if word >> 63 else word


def _amounts(game: Game) -> Iterator[Number]:
    """Every number that must be a whole count of the unit."""
    yield from (game.cap_of(mode) or 1 for mode in game.all_modes)
    yield from (pay for payer in game.payers + game.scatter_payers for _, pay in payer.pays.rows)
    tables = [symbol.prizes for symbol in game.symbols.values()] + ([game.pick.prizes] if game.pick else [])
    yield from (prize for table in tables for prize, _ in table)
    program = game.program
    yield from (
        number for variable in program.variables for number in (variable.keys.start, variable.keys.max or 0)
    )
    trees = [feature.spins for feature in program.features]
    for rule in program.rules:
        trees += filter(None, [rule.condition, *(action.amount for action in rule.actions)])
        if rule.cells:
            trees += filter(
                None, [rule.cells.random, rule.cells.chance and Node("chance", (rule.cells.chance,))]
            )
    for tree in trees:
        yield from _numbers_in(tree)


def _numbers_in(node: Node) -> Iterator[Number]:
    """But for a fixed chance, which is packed as its odds."""
    match node.op:
        case "number":
            yield node.value
        case "draw":
            yield from (value for value, _ in node.value)
        case "by_count":
            yield from (pay for _, pay in node.value.rows)
        case "chance" if node.args[0].op == "number":
            pass
        case "/" if node.args[1].op == "number" and node.args[1].value:
            yield from (*_numbers_in(node.args[0]), node.args[1].value, 1 / Fraction(node.args[1].value))
        case _:
            yield from (number for arg in node.args for number in _numbers_in(arg))


class _Fields:
    """A NumPy record whose fields are attributes, as they are inside the kernel."""

    def __init__(self, record: np.void) -> None:
        vars(self)["_record"] = record

    def __getattr__(self, name: str) -> Any:
        return self._record[name]

    def __setattr__(self, name: str, value: int) -> None:
        self._record[name] = value


class Packing:
    def __init__(self, game: Game, mode: str, record: Any) -> None:
        self.game = game
        self.mode = mode
        self.tables = cast(records.GameTables, _Fields(record))
        self.code = {name: code for code, name in enumerate(game.symbols, 1)}
        finest = _FINEST_UNIT_WITH_RULES if game.rules else records.CEILING
        self.unit = whole(math.lcm(*(amount.denominator for amount in _amounts(game))), finest)
        self.used = 1  # of the record's `code`

    def fill(self, row: NDArray[Any], values: Iterable[Number], what: str) -> None:
        numbers = [whole(value) for value in values]
        fit(len(numbers), len(row), what)
        row[: len(numbers)] = numbers

    def set_of(self, names: Iterable[str]) -> int:
        return sum(1 << self.code[name] for name in set(names))

    def stored(self, numbers: list[Number]) -> int:
        """Their place in the code."""
        fit(self.used + len(numbers), records.CODE, "words of rules and weights")
        at = self.used
        self.used += len(numbers)
        self.fill(self.tables.code[at:], numbers, "")
        return at

    def lottery(self, table: Weighted, packed: Callable[[Number], Number]) -> int:
        rows = zip(thresholds(table), table, strict=True)
        return self.stored([number for end, (value, _) in rows for number in (end, packed(value))])

    def in_units(self, amount: Number) -> int:
        return whole(amount * self.unit)
