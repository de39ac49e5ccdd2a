"""The symbols that a game's rules wait for. The reels slow down when a bonus is near, and a rule lights its cause."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from slotviz.game.board import Board
from slotviz.game.rules.expressions import Node, outcomes
from slotviz.game.rules.program import BASE, CompiledRule, Program

_MANY = 6  # a bonus that needs so many symbols gets several on a reel, so it is near while it still lacks two


class Trigger(NamedTuple):
    """So many of these symbols start a bonus."""

    symbols: tuple[str, ...]
    needed: int

    def is_near(self, reels: Board) -> bool:
        landed = sum(cell.symbol in self.symbols for cells in reels for cell in cells)
        reach = 2 if self.needed >= _MANY else 1
        return landed > 0 and 0 < self.needed - landed <= reach


def triggers_of(program: Program, symbols: Sequence[str]) -> tuple[Trigger, ...]:
    """Of several rules that wait for the same symbols, the one that needs the fewest counts."""
    fewest: dict[tuple[str, ...], int] = {}
    for rule in program.rules:
        starts_a_bonus = any(action.verb in ("start", "offer", "spins") for action in rule.actions)
        if BASE in rule.during and starts_a_bonus and rule.condition:
            for awaited, needed in _awaited(rule.condition, rule, symbols):
                fewest[awaited] = min(needed, fewest.get(awaited, needed))
    return tuple(Trigger(awaited, needed) for awaited, needed in fewest.items() if needed > 1)


def causes_of(program: Program, symbols: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """Returns the symbols that set each rule off, by the rule's name."""
    causes: dict[str, tuple[str, ...]] = {}
    for rule in program.rules:
        if found := tuple(_causes(rule, symbols)):
            causes[rule.name] = tuple(dict.fromkeys(causes.get(rule.name, ()) + found))
    return causes


def _causes(rule: CompiledRule, symbols: Sequence[str]) -> Iterator[str]:
    if rule.condition:
        for trigger in _awaited(rule.condition, rule, symbols):
            yield from trigger.symbols if trigger.needed > 0 else ()
    if not rule.cells:
        return
    nodes = rule.cells.next_to
    if rule.cells.keys.spread or any(action.verb in ("rows", "offer") for action in rule.actions):
        nodes += rule.cells.symbols  # otherwise they are only what it acts on
    yield from (symbols[node.value - 1] for node in nodes if node.op == "name")


def symbols_named(program: Program, symbols: Sequence[str]) -> set[str]:
    """Returns every symbol that a rule chooses, counts, makes or collects with."""
    numbers = set()
    for rule in program.rules:
        started = [action.amount for action in rule.actions if action.verb == "start"]  # these name features
        numbers |= {
            node.value
            for node in rule.nodes
            if node.op == "name" and not any(node is feature for feature in started)
        }
        for action in rule.actions:
            if action.verb in ("collect", "absorb") and action.target:
                numbers.add(action.target)
            if action.verb == "become" or (
                action.verb == "set" and program.variables[action.target].holds_symbol
            ):
                numbers |= outcomes(action.amount) or set()
    return {symbols[number - 1] for number in numbers}


def _awaited(condition: Node, rule: CompiledRule, symbols: Sequence[str]) -> Iterator[Trigger]:
    if condition.op in ("and", "or"):
        for part in condition.args:
            yield from _awaited(part, rule, symbols)
        return
    if awaited := _counted_symbols(condition, rule, symbols):  # a bare count is true from 1
        yield Trigger(awaited, 1)
    if condition.op not in (">=", ">", "==", "<=", "<"):
        return
    counted, least = reversed(condition.args) if "<" in condition.op else condition.args
    awaited = _counted_symbols(counted, rule, symbols)
    if awaited and least.op == "number":
        is_strict = condition.op in (">", "<")
        yield Trigger(awaited, math.floor(least.value) + 1 if is_strict else math.ceil(least.value))


def _counted_symbols(figure: Node, rule: CompiledRule, symbols: Sequence[str]) -> tuple[str, ...]:
    """Returns the symbols that a figure counts, or none if it is anything but a count of symbols."""
    if figure.op == "+":
        parts = [_counted_symbols(part, rule, symbols) for part in figure.args]
        return tuple(name for part in parts for name in part) if all(parts) else ()
    named: tuple[Node, ...] = ()
    if figure.op in ("count", "reels"):
        named = figure.args
    elif figure.op == "cells" and rule.cells:
        named = rule.cells.symbols
    if not all(node.op == "name" for node in named):
        return ()
    return tuple(symbols[node.value - 1] for node in named)
