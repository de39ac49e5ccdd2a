"""Things in a game that load but look wrong."""

from collections.abc import Iterator
from typing import Any

from slotviz.game.model import Game, Strips
from slotviz.game.ranges import Ranges


def doubts(game: Game) -> Iterator[str]:
    on_strips = game.on_strips | ({game.turn_wild.into} if game.turn_wild else set())
    for name, symbol in game.symbols.items():
        if symbol.pays and name not in on_strips:
            yield f"symbols.{name}: pays, but is on no strip."
        for gap in symbol.pays.gaps():
            yield f"symbols.{name}.pays: has a gap, so a count of {gap} pays nothing."
        most = game.largest_count
        if symbol.role == "scatter":
            most = max(_most_at_once(game, strips, name) for strips in game.strips.values())
        if name in on_strips:
            yield from _out_of_reach(f"symbols.{name}.pays", symbol.pays, name, most)
    if (chain := game.multipliers.chain) and list(chain.ladder) != sorted(chain.ladder):
        yield "multipliers.chain.ladder: goes down. If a rung has a decimal comma, write it with a dot."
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
    used = {"free"} | {name for mode in game.all_modes.values() for name in (mode.reels, mode.free_reels)}
    for name in sorted(game.strips.keys() - used):
        yield f"reels.{name}: no mode uses this set. The built-in names are base and free."


def _out_of_reach(key: str, table: Ranges[Any], symbol: str, most: int) -> Iterator[str]:
    for span, _ in table.rows:
        if span.low > most:
            yield f"{key}: {span} {symbol} cannot land; the most at once is {most}."


def _most_at_once(game: Game, strips: Strips, symbol: str) -> int:
    most = 0
    for strip, height in zip(strips, game.heights, strict=True):
        hits = [cell.symbol == symbol for cell in strip]
        if game.tumble and game.symbols[symbol].pays_at == "chain_end":
            most += height * any(hits)  # scatters stay, so tumbles can gather them
        else:
            looped = hits + (hits * height)[:height]
            most += max(sum(looped[stop : stop + height]) for stop in range(len(hits)))
    return most
