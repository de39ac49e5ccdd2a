"""A game as the kernel's tables, or the reason why it must be left to the plain engine."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import ZERO, Number
from slotviz.engine.numba import records
from slotviz.engine.numba.pack_rules import RulePacking, word
from slotviz.engine.numba.packing import Unsupported, fit, signed, whole
from slotviz.engine.numba.sieve import pack_sieve
from slotviz.engine.rng import seed_key
from slotviz.game.format import Tier
from slotviz.game.model import Game, Strips

# A key or a choice that is not listed sends the game to the plain engine, so a new mechanic is never ignored.
COVERED = frozenset(
    f"{section}.{key}{value and '='}{value}".strip(".")
    for section, keys in {
        "": "grid pays=anywhere,ways,lines,cluster needs_natural coins_per_bet tumble max_win symbols lines "
        "both_ways=both,best left_first multipliers turn_wild protection free_spins pick modes reels "
        "variables features rules",
        "grid": "reels rows weights top top.reels top.strip",
        "symbols.*": "role=wild,scatter,wild_scatter,multiplier pays pays_at=each_board pays_in=bets except "
        "needs_natural multiplier values free_values multiplies_itself prizes size counts_as stack",
        "multipliers": "cells=multiply,max whole_win=multiply,by_rules chain positions",
        "multipliers.chain": "step ladder apply=chain_end persist during=free_spins",
        "multipliers.positions": "start step factor max during=always",
        "turn_wild": "into after",
        "protection": "symbols after",
        "free_spins": "symbol awards retrigger multiplier multiplier_excludes tiers trail",
        "free_spins.tiers.*": "multiplier keep",
        "free_spins.trail": "symbol rewards",
        "free_spins.trail.rewards.*": "spins multiplier",
        "pick": "symbol count boxes prizes",
        "modes.*": "cost reels free_reels land max_win",
        "variables.*": "start max lasts=spin,feature during",
        "features.*": "spins reels respins multiplier",
        "rules.*": "when=spin,land,before_wins,win,tumble,settled,paid,feature_start,feature_end during if cells do",
        "rules.*.cells": "symbol reel row held winning full chance random spread except",
        "rules.*.do.*": "become hold move=left,right,up,down,random remove skip multiplier prize set add draw pay "
        "collect collect.by collect.into collect.times multiply spins start banner",
    }.items()
    for key, _, values in (key.partition("=") for key in keys.split())
    for value in values.split(",")
)


def pack(game: Game, seed: int, mode: str) -> NDArray[Any]:
    if missing := game.choices_in_use() - COVERED:
        raise Unsupported(", ".join(sorted(missing)))
    fit(max(game.grid.reels, *game.heights), records.SIDE, "reels or rows")
    fit(len(game.symbols), records.SYMBOLS - 1, "symbols")
    record = np.zeros(1, records.GAME)
    packer = _Packer(game, mode, record[0])
    record["key"] = signed(seed_key(seed, mode))
    packer.program(packer.reel_sets())
    for part in (packer.grid, packer.pays, packer.lines, packer.values, packer.multipliers):
        part()
    for part in (packer.meters, packer.free_spins, packer.pick):
        part()
    pack_sieve(game, mode, record[0])
    return record


class _Packer(RulePacking):
    def reel_sets(self) -> list[str]:
        """Their names. The base game's is the first."""
        game = self.game
        mode = self.game.mode(self.mode)
        own = [name if name in game.strips else "base" for name in (mode.reels, mode.free_reels)]
        names = list(dict.fromkeys([*own, *(one.reels for one in game.program.features if one.reels)]))
        fit(len(names), records.REEL_SETS, "reel sets")
        self.put(free_set=names.index(own[1]))
        for number, name in enumerate(names):
            self.strips(number, game.strips[name])
        for symbol, count in mode.land.items():
            self.put(land_count=count)
            for reel, strip in enumerate(game.strips[names[0]]):
                stops = [stop for stop, cell in enumerate(strip) if cell.symbol == symbol]
                self.fill(self.g["land_stops"][reel], stops, "stops on a strip")
                self.put(reel, land_choices=len(stops))
                self.g["land_reels"] |= bool(stops) << reel
        return names

    def strips(self, number: int, strips: Strips) -> None:
        for reel, strip in enumerate(strips):
            fit(len(strip), records.STOPS, "stops on a strip")
            codes = np.array([self.code[cell.symbol] for cell in strip], np.int64)
            self.g["strip_length"][number, reel] = len(strip)
            self.g["windows"][number, reel, : len(strip)] = sum(
                np.roll(codes, -row) << 8 * row for row in range(8)
            )

    def grid(self) -> None:
        game = self.game
        g = self.g
        self.put(reel_count=game.grid.reels, tumble=game.tumble, giants=self.set_of(game.giants))
        self.fill(
            g["heights"], (rows - (reel in game.top_reels) for reel, rows in enumerate(game.heights)), "reels"
        )
        if rows := game.variable_rows:
            self.put(row_choices=rows.max - rows.min + 1)
            g["heights"] = rows.min
        self.fill(g["height_lottery"], (self.lottery(table, whole) for table in game.height_weights), "reels")
        self.put(top_cells=sum(1 << reel * 8 for reel in game.top_reels), top_length=len(game.top_strip))
        self.fill(g["top_strip"], (self.code[cell.symbol] for cell in game.top_strip), "stops on a strip")
        for name, symbol in game.symbols.items():
            self.put(self.code[name], size=symbol.size, shown_as=self.code[symbol.counts_as or name])
        always = {
            "reveal": True,
            "setTotalWin": True,
            "finalWin": True,
            "betMode": self.mode != "base",
            "updateWays": game.variable_rows and game.pays == "ways",
            "updateMeter": game.turn_wild or game.protection,
        }
        self.put(always_events=sum(records.event_bit(name) for name, happens in always.items() if happens))

    def pays(self) -> None:
        game = self.game
        g = self.g
        self.put(unit=self.unit, way_to_pay=word(game.pays), wilds=self.set_of(game.wilds))
        cap = game.cap_of(self.mode)
        self.put(cap=self.in_units(cap) if cap else 1 << 62)
        self.put(last_payer=max((self.code[payer.symbol] for payer in game.payers), default=0))
        g["fewest"] = records.CELLS + 1
        for name, code in self.code.items():
            self.put(code, stand_ins=self.set_of(game.members_of(name)))
        for payer in game.payers:
            self.put(self.code[payer.symbol], fewest=payer.fewest)
        for payer in game.payers + game.scatter_payers:
            code = self.code[payer.symbol]
            amounts = (payer.pays.get(count, ZERO) * self.unit for count in range(records.CELLS + 1))
            self.fill(g["pays"][code], amounts, "cells")
            self.put(
                code, barred_wilds=self.set_of(game.wilds - payer.members), needs_natural=payer.needs_natural
            )
            g["unmultiplied"] |= (not payer.takes_multipliers) << code
        for payer in game.scatter_payers:
            g[f"{game.symbols[payer.symbol].pays_at}_scatters"] |= self.set_of([payer.symbol])

    def lines(self) -> None:
        game = self.game
        g = self.g
        reels = self.game.grid.reels
        fit(len(game.lines), records.LINES, "lines")
        self.put(line_count=len(game.lines), left_first=min(reels, game.left_first or reels))
        self.put(both_ways=0 if game.both_ways == "no" else word(game.both_ways))
        for number, line in enumerate(game.lines):
            self.put(number, lines=signed(sum(1 << reel * 8 + row for reel, row in enumerate(line))))
            for reel, row in enumerate(line):
                g["lines_through"][number // 64, reel] |= (np.arange(256) >> row & 1) << number % 64

    def values(self) -> None:
        game = self.game
        numbers = {0: 0}

        def place(number: Number) -> int:
            return numbers.setdefault(whole(number), len(numbers))

        fixed = {
            name: ((one.multiplier, Fraction(1)),) for name, one in game.symbols.items() if one.multiplier
        }
        prizes = {
            name: tuple((prize * self.unit, weight) for prize, weight in one.prizes)
            for name, one in game.symbols.items()
            if one.prizes
        }
        for kind, tables in enumerate(
            (fixed | game.drawn_values(False), fixed | game.drawn_values(True), prizes)
        ):
            self.g["valued"] |= self.set_of(tables)
            for name, table in tables.items():
                self.g["value_lottery"][kind, self.code[name]] = self.lottery(table, place)
        self.fill(self.g["numbers"], numbers, "values on symbols")
        odd = game.protection or game.rules or game.top_reels or game.giants
        self.put(number_count=len(numbers), carries=bool(self.g["valued"] or odd))

    def multipliers(self) -> None:
        game = self.game
        rules = self.game.multipliers
        self.put(
            cells_combine=word(rules.cells), whole_combine=word(rules.whole_win.replace("by_rules", "add"))
        )
        if rules.whole_win != "by_rules":
            self.put(
                multipliers=self.set_of(
                    name for name, one in game.symbols.items() if one.role == "multiplier"
                )
            )
        if chain := rules.chain:
            self.put(has_chain=1, chain_each_win=chain.apply == "each_win", chain_persists=chain.persist)
            self.put(chain_step=whole(chain.step or 0, 1 << 32), ladder_top=len(chain.rungs) - 1)
            self.put(chain_always=chain.during == "always")
        self.fill(self.g["ladder"], chain.rungs if chain else [1], "rungs on a ladder")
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
        g = self.g
        rule = self.game.free_spins
        if not rule:
            return
        self.put(free_symbol=self.code[rule.symbol], left_out=self.set_of(rule.multiplier_excludes))
        tiers = rule.numbered_tiers
        for count in range(records.CELLS + 1):
            g["tier"][count], tier = tiers.get(count, (0, Tier()))
            g["awards"][count] = rule.awards.get(count, 0)
            g["retriggers"][count] = rule.retrigger.get(count, 0)
            g["tier_multiplier"][count] = whole(rule.multiplier * tier.multiplier)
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
            self.put(0, pick_lottery=self.lottery(pick.prizes, self.in_units))
