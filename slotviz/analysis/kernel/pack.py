"""A game as the kernel's tables, or the reason why it must be left to the plain engine."""

import math
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import ZERO, Number
from slotviz.analysis.kernel import layout
from slotviz.engine.stream import seed_key, thresholds
from slotviz.game.format import Tier
from slotviz.game.model import Game

# A key that is not listed sends the game to the plain engine, so a new mechanic is never ignored.
COVERED = frozenset(
    f"{section}.{key}".strip(".")
    for section, keys in {
        "": "grid pays needs_natural coins_per_bet tumble max_win symbols lines multipliers turn_wild "
        "protection free_spins pick modes reels",
        "grid": "reels rows",
        "symbols.*": "role pays pays_at except needs_natural multiplier values",
        "multipliers": "cells whole_win chain positions",
        "multipliers.chain": "step ladder apply persist",
        "multipliers.positions": "start step factor max during",
        "turn_wild": "into after",
        "protection": "symbols after",
        "free_spins": "symbol awards retrigger multiplier multiplier_excludes tiers trail",
        "free_spins.tiers.*": "multiplier keep",
        "free_spins.trail": "symbol rewards",
        "free_spins.trail.rewards.*": "spins multiplier",
        "pick": "symbol count boxes prizes",
        "modes.*": "cost reels free_reels land",
    }.items()
    for key in keys.split()
)


class Unsupported(Exception):
    """The message finishes the sentence 'The fast kernel does not cover …'."""


def pack(game: Game, seed: int, mode: str) -> NDArray[Any]:
    if missing := game.rules_in_use() - COVERED:
        raise Unsupported(", ".join(sorted(missing)))
    _fit(max(game.grid.reels, *game.heights), layout.SIDE, "reels or rows")
    _fit(len(game.symbols), layout.SYMBOLS - 1, "symbols")
    record = np.zeros(1, layout.GAME)
    packer = _Packer(game, record[0])
    record["key"] = _signed(seed_key(seed, mode))
    packer.reels(mode)
    packer.pays()
    packer.multipliers()
    packer.meters()
    packer.free_spins()
    packer.pick()
    return record


def _fit(size: int, room: int, what: str) -> None:
    if size > room:
        raise Unsupported(f"more than {room:,} {what}")


def _whole(value: Number, most: int = layout.CEILING) -> int:
    if value.denominator != 1:
        raise Unsupported("multipliers that are not whole numbers")
    if value > most:
        raise Unsupported("amounts this large or this finely divided")
    return value.numerator


def _signed(word: int) -> int:
    return word - (1 << 64) if word >> 63 else word


class _Packer:
    def __init__(self, game: Game, record: Any) -> None:
        self.game, self.g = game, record
        self.code = {name: code for code, name in enumerate(game.symbols, 1)}
        amounts = [pay for payer in game.payers + game.scatter_payers for _, pay in payer.pays.rows]
        prizes = [prize for prize, _ in game.pick.prizes] if game.pick else []
        self.unit = math.lcm(*(amount.denominator for amount in (*amounts, *prizes, game.max_win or 1)))

    def put(self, **fields: int) -> None:
        for name, value in fields.items():
            self.g[name] = value

    def fill(self, row: NDArray[Any], values: Iterable[Number], what: str) -> None:
        numbers = [_whole(value) for value in values]
        _fit(len(numbers), len(row), what)
        row[: len(numbers)] = numbers

    def set_of(self, names: Iterable[str]) -> int:
        return sum(1 << self.code[name] for name in set(names))

    def reels(self, mode_name: str) -> None:
        game, g, mode = self.game, self.g, self.game.mode(mode_name)
        self.put(reel_count=game.grid.reels, tumble=game.tumble)
        self.fill(g["heights"], game.heights, "reels")
        if rows := game.variable_rows:
            self.put(min_rows=rows.min, row_choices=rows.max - rows.min + 1)
        for free in (0, 1):
            for reel, strip in enumerate(game.strips_for(mode, bool(free))):
                _fit(len(strip), layout.STOPS, "stops on a strip")
                codes = np.array([self.code[cell.symbol] for cell in strip], np.int64)
                g["strip_length"][free, reel] = len(strip)
                g["windows"][free, reel, : len(strip)] = sum(
                    np.roll(codes, -row) << 8 * row for row in range(8)
                )
        for symbol, count in mode.land.items():
            self.put(land_count=count)
            for reel, strip in enumerate(game.strips_for(mode, False)):
                stops = [stop for stop, cell in enumerate(strip) if cell.symbol == symbol]
                self.fill(g["land_stops"][reel], stops, "stops on a strip")
                g["land_choices"][reel] = len(stops)
                g["land_reels"] |= bool(stops) << reel
        always = {
            "reveal": True,
            "setTotalWin": True,
            "finalWin": True,
            "betMode": mode_name != "base",
            "updateWays": game.variable_rows and game.pays == "ways",
            "updateMeter": game.turn_wild or game.protection,
        }
        self.put(always_events=sum(layout.event_bit(name) for name, happens in always.items() if happens))

    def pays(self) -> None:
        game, g = self.game, self.g
        self.put(
            unit=_whole(self.unit), way_to_pay=layout.WAY_TO_PAY[game.pays], wilds=self.set_of(game.wilds)
        )
        self.put(cap=_whole(game.max_win * self.unit) if game.max_win else 1 << 62)
        self.put(
            last_payer=max((self.code[payer.symbol] for payer in game.payers), default=0),
            line_count=len(game.lines),
        )
        g["fewest"] = layout.CELLS + 1
        for payer in game.payers:
            g["fewest"][self.code[payer.symbol]] = payer.fewest
        for payer in game.payers + game.scatter_payers:
            code = self.code[payer.symbol]
            amounts = (payer.pays.get(count, ZERO) * self.unit for count in range(layout.CELLS + 1))
            self.fill(g["pays"][code], amounts, "cells")
            g["barred_wilds"][code] = self.set_of(game.wilds - payer.members)
            g["needs_natural"][code] = payer.needs_natural
        for payer in game.scatter_payers:
            g[f"{game.symbols[payer.symbol].pays_at}_scatters"] |= self.set_of([payer.symbol])
        _fit(len(game.lines), layout.LINES, "lines")
        for number, line in enumerate(game.lines):
            g["lines"][number] = _signed(sum(1 << reel * 8 + row for reel, row in enumerate(line)))

    def multipliers(self) -> None:
        game, g, rules = self.game, self.g, self.game.multipliers
        self.put(cells_multiply=rules.cells == "multiply", whole_multiply=rules.whole_win == "multiply")
        self.put(multipliers=self.set_of(name for name, s in game.symbols.items() if s.role == "multiplier"))
        fixed = {name: ((s.multiplier, Fraction(1)),) for name, s in game.symbols.items() if s.multiplier}
        tables = fixed | game.drawn_values(False)
        factors = sorted({value for table in tables.values() for value, _ in table})
        self.fill(g["factors"], [1, *factors], "multiplier values")
        self.put(valued=self.set_of(tables))
        for name, table in tables.items():
            self.fill(g["value_ends"][self.code[name]], thresholds(table), "multiplier values")
            self.fill(g["value_codes"][self.code[name]], (factors.index(v) + 1 for v, _ in table), "values")
        if chain := rules.chain:
            self.put(has_chain=1, chain_each_win=chain.apply == "each_win", chain_persists=chain.persist)
            self.put(chain_step=_whole(chain.step or 0, 1 << 32), ladder_top=len(chain.rungs) - 1)
        self.fill(g["ladder"], chain.rungs if chain else [1], "rungs on a ladder")
        if grid := rules.positions:
            self.put(grid_start=grid.start, grid_step=grid.step, grid_factor=grid.factor, grid_max=grid.max)
            self.put(grid_always=grid.during == "always")

    def meters(self) -> None:
        if turn := self.game.turn_wild:
            self.put(
                turning=self.set_of(turn.after),
                turn_into=self.code[turn.into],
                turn_end=max(turn.after.values()),
            )
            for name, tumbles in turn.after.items():
                self.g["turns_after"][self.code[name]] = tumbles
        if protection := self.game.protection:
            self.put(protected=self.set_of(protection.symbols), protect_levels=len(protection.after))
            self.fill(self.g["protect_after"], protection.after, "layers")

    def free_spins(self) -> None:
        g, rule = self.g, self.game.free_spins
        if not rule:
            return
        self.put(free_symbol=self.code[rule.symbol], left_out=self.set_of(rule.multiplier_excludes))
        tiers = rule.numbered_tiers
        for count in range(layout.CELLS + 1):
            g["tier"][count], tier = tiers.get(count, (0, Tier()))
            g["awards"][count] = rule.awards.get(count, 0)
            g["retriggers"][count] = rule.retrigger.get(count, 0)
            g["tier_multiplier"][count] = _whole(rule.multiplier * tier.multiplier)
            g["keeps_protection"][count] = "protection" in tier.keep
            g["keeps_turn_wild"][count] = "turn_wild" in tier.keep
        if trail := rule.trail:
            self.put(
                trail_symbol=self.code[trail.symbol],
                trail_end=max(trail.rewards),
                reward_count=len(trail.rewards),
            )
            self.fill(g["reward_at"], trail.rewards, "rewards on a trail")
            self.fill(g["reward_spins"], (reward.spins for reward in trail.rewards.values()), "rewards")
            self.fill(g["reward_factor"], (reward.multiplier for reward in trail.rewards.values()), "rewards")

    def pick(self) -> None:
        if pick := self.game.pick:
            self.put(pick_symbol=self.code[pick.symbol], pick_count=pick.count)
            self.fill(self.g["prize_ends"], thresholds(pick.prizes), "prizes")
            self.fill(self.g["prizes"], (prize * self.unit for prize, _ in pick.prizes), "prizes")
