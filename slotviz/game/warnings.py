"""Things in a game that load but look wrong."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from slotviz.game.model import Game, Strips
from slotviz.game.ranges import Ranges
from slotviz.game.rule_warnings import rule_warnings, symbols_made


def warnings_about(game: Game) -> Iterator[str]:
    for check in (_pays, _lines, _triggers, _reel_sets, rule_warnings):
        yield from check(game)
    if (chain := game.multipliers.chain) and list(chain.ladder) != sorted(chain.ladder):
        yield "multipliers.chain.ladder: goes down. If a rung has a decimal comma, write it with a dot."


def _pays(game: Game) -> Iterator[str]:
    made = symbols_made(game)
    for name, symbol in game.symbols.items():
        if symbol.pays and name not in game.on_strips | made:
            yield f"symbols.{name}: pays, but is on no strip."
        for gap in symbol.pays.gaps():
            yield f"symbols.{name}.pays: has a gap, so a count of {gap} pays nothing."
        for (shorter, more), (longer, less) in pairwise(symbol.pays.rows):
            if less < more:
                yield f"symbols.{name}.pays: {longer} pay less than {shorter}. Check for a slip."
        most = game.largest_count
        if symbol.is_scatter:
            most = max(_most_at_once(game, strips, name) for strips in game.strips.values())
        if name in game.on_strips:
            yield from _out_of_reach(f"symbols.{name}.pays", symbol.pays, name, most)


def _lines(game: Game) -> Iterator[str]:
    firsts: dict[tuple[int, ...], int] = {}
    for number, line in enumerate(game.lines, 1):
        if (first := firsts.setdefault(line, number)) != number:
            yield f"lines: line {number} repeats line {first}, so its wins pay twice."


def _triggers(game: Game) -> Iterator[str]:
    if free := game.free_spins:
        base, bonus = (game.strips_for(game.mode("base"), is_free) for is_free in (False, True))
        most = _most_at_once(game, base, free.symbol)
        yield from _out_of_reach("free_spins.awards", free.awards, free.symbol, most)
        yield from _out_of_reach("free_spins.tiers", free.numbered_tiers, free.symbol, most)
        most = _most_at_once(game, bonus, free.symbol)
        yield from _out_of_reach("free_spins.retrigger", free.retrigger, free.symbol, most)
        if free.trail and not _most_at_once(game, bonus, free.trail.symbol):
            yield f"free_spins.trail: {free.trail.symbol} is on no free-spin strip, so it cannot land."
    if game.pick and _most_at_once(game, game.strips["base"], game.pick.symbol) < game.pick.count:
        yield f"pick.count: {game.pick.count} {game.pick.symbol} cannot land on the base strips."


def _reel_sets(game: Game) -> Iterator[str]:
    used = {"free"} | {name for mode in game.all_modes.values() for name in (mode.reels, mode.free_reels)}
    for name in sorted(game.strips.keys() - used - {feature.reels for feature in game.program.features}):
        yield f"reels.{name}: no mode uses this set. The built-in names are base and free."


def _out_of_reach(key: str, table: Ranges[Any], symbol: str, most: int) -> Iterator[str]:
    for span, _ in table.rows:
        if span.low > most:
            yield f"{key}: {span} {symbol} cannot land; the most at once is {most}."


def _most_at_once(game: Game, strips: Strips, symbol: str) -> int:
    if symbol in symbols_made(game) | {cell.symbol for cell in game.top_strip} or game.most_split > 1:
        return game.most_symbols
    most = 0
    for strip, height in zip(strips, game.full_heights, strict=True):
        hits = [cell.symbol == symbol for cell in strip]
        if game.tumble and game.symbols[symbol].pays_at == "chain_end":
            if any(hits):  # scatters stay, so tumbles can fill the reel with them
                most += height
        else:
            looped = hits + (hits * height)[:height]
            most += max(sum(looped[stop : stop + height]) for stop in range(len(hits)))
    return most
