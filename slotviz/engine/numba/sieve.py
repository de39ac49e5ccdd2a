"""Which first boards can lead to anything. In most games most cannot, and those rounds are never played.

Each need is a count that must be reached: a byte, to which every reel adds what it shows at its stop. The bytes start
so that reaching the count sets their top bit.
"""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import numpy as np

from slotviz.engine.numba.records import CELLS, NEED_WORDS, GameTables
from slotviz.game.model import Game
from slotviz.game.rules.expressions import ARITHMETIC, Node
from slotviz.game.rules.program import BASE, CompiledRule

_TOP_BIT = 128
_ZERO_AT_FIRST = ("win", "feature_win", "round_win", "held", "newly_held", "winners", "tumbles")


class Need(NamedTuple):
    symbols: Collection[str]
    least: int
    reels: range | None = None  # if given, it counts which of these reels show any, and not the cells


ANYTHING = Need((), 0)
NEVER = Need((), 1)


def needs_of(game: Game) -> Iterator[Need]:
    """Nothing happens unless one is met."""
    reels = game.grid.reels
    for payer in game.payers:
        if game.pays in ("anywhere", "cluster"):
            yield Need(payer.members, payer.fewest)
            continue
        yield Need(payer.members, payer.fewest, range(reels if game.runs_from else payer.fewest))
        if game.both_ways != "no":
            yield Need(payer.members, payer.fewest, range(reels - payer.fewest, reels))
    yield from (Need(payer.members, payer.fewest) for payer in game.scatter_payers)
    if free := game.free_spins:
        for fewest_scatters, _ in free.awards.rows[:1]:
            yield Need([free.symbol], fewest_scatters.low)
    if game.pick:
        yield Need([game.pick.symbol], game.pick.count)
    yield from (_need_of(rule, list(game.symbols)) for rule in game.program.rules if BASE in rule.during)


def _need_of(rule: CompiledRule, names: list[str]) -> Need:
    """What the first board must show for this rule to be the first thing that happens."""
    cells = rule.cells
    chosen = ANYTHING
    if rule.when in ("win", "tumble") or (
        cells and (rule.when == "spin" or cells.keys.held or cells.keys.winning)
    ):
        return NEVER
    if cells and cells.symbols and all(node.op == "name" for node in cells.symbols):
        chosen = Need([names[node.value - 1] for node in cells.symbols], 1)

    def of_condition(node: Node) -> Need:
        if node.op == "and":
            return max(map(of_condition, node.args), key=_strictness)
        if node.op not in (">", ">=", "==") or node.args[1].op != "number":
            return NEVER if node.op in _ZERO_AT_FIRST else ANYTHING
        left = node.args[0]
        holds = ARITHMETIC[node.op]
        least = next((count for count in range(CELLS + 1) if holds(count, node.args[1].value)), 0)
        if left.op == "count" and left.args[0].op == "name":
            return Need([names[left.args[0].value - 1]], least)
        if left.op == "cells" and cells and chosen.least and not cells.keys.spread:
            return chosen._replace(least=least)
        return NEVER if least and left.op in _ZERO_AT_FIRST else ANYTHING

    return max(chosen, of_condition(rule.condition) if rule.condition else ANYTHING, key=_strictness)


def _strictness(need: Need) -> tuple[bool, int]:
    return need == NEVER, need.least


def pack_sieve(game: Game, mode_name: str, tables: GameTables) -> None:
    mode = game.mode(mode_name)
    needs = [need for need in needs_of(game) if need != NEVER]
    plain_board = not (game.variable_rows or game.ways_vary or game.top_reels or game.giants or mode.land)
    if (
        not plain_board
        or game.pays == "cluster"
        or len(needs) > NEED_WORDS * 8
        or not all(need.least for need in needs)
    ):
        return
    tables.sifts = 1
    tables.need_start.view(np.uint8)[: len(needs)] = [max(0, _TOP_BIT - need.least) for need in needs]
    for reel, (strip, rows) in enumerate(zip(game.strips_for(mode, False), game.heights, strict=True)):
        for place, need in enumerate(needs):
            hits = np.array([cell.symbol in need.symbols for cell in strip], np.uint8)
            shown = sum(np.roll(hits, -row) for row in range(rows))
            met = shown if need.reels is None else np.logical_and(shown, reel in need.reels)
            tables.need_met[reel].view(np.uint8)[: len(strip), place] = met
