"""A game as the kernel's tables, or the reason why it must be left to the plain engine."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.amounts import ZERO, Number
from slotviz.engine.numba import records
from slotviz.engine.numba.covered import COVERED
from slotviz.engine.numba.pack_rules import RulePacking, word
from slotviz.engine.numba.packing import Unsupported, bit_of, fit, signed, whole
from slotviz.engine.numba.sieve import pack_sieve
from slotviz.engine.rng import seed_key
from slotviz.game.format import Tier
from slotviz.game.model import Game, Strips
from slotviz.game.rules.program import Strategy


def pack(game: Game, seed: int, mode: str, strategy: Strategy = ()) -> NDArray[Any]:
    # An option's actions are covered as a rule's own are.
    choices = {key.replace("offer.*.do.*.", "") for key in game.choices_in_use()}
    if missing := choices - COVERED:
        raise Unsupported(", ".join(sorted(missing)))
    fit(max(game.grid.reels, *game.full_heights), records.SIDE, "reels or rows")
    fit(len(game.symbols), records.SYMBOLS - 1, "symbols")
    record = np.zeros(1, records.GAME)
    packer = _Packer(game, mode, record[0])
    packer.tables.key = signed(seed_key(seed, mode))
    packer.program(packer.reel_sets())
    for place, option in strategy:
        packer.tables.taken_option[place + 1] = option + 1
    packer.grid()
    packer.pays()
    packer.lines()
    packer.values()
    packer.multipliers()
    packer.meters()
    packer.free_spins()
    packer.pick()
    pack_sieve(game, mode, packer.tables)
    return record


class _Packer(RulePacking):
    def reel_sets(self) -> list[str]:
        """Their names. The base game's is the first."""
        game = self.game
        mode = self.game.mode(self.mode)
        own = [name if name in game.strips else "base" for name in (mode.reels, mode.free_reels)]
        names = list(
            dict.fromkeys([*own, *(feature.reels for feature in game.program.features if feature.reels)])
        )
        fit(len(names), records.REEL_SETS, "reel sets")
        self.tables.free_set = names.index(own[1])
        for number, name in enumerate(names):
            self.strips(number, game.strips[name])
        for symbol, count in mode.land.items():
            self.tables.land_count = count
            for reel, strip in enumerate(game.strips[names[0]]):
                stops = [stop for stop, cell in enumerate(strip) if cell.symbol == symbol]
                self.fill(self.tables.land_stops[reel], stops, "stops on a strip")
                self.tables.land_choices[reel] = len(stops)
                if stops:
                    self.tables.land_reels |= 1 << reel
        return names

    def strips(self, number: int, strips: Strips) -> None:
        for reel, strip in enumerate(strips):
            fit(len(strip), records.STOPS, "stops on a strip")
            codes = np.array([self.code[cell.symbol] for cell in strip], np.int64)
            self.tables.strip_length[number, reel] = len(strip)
            self.tables.windows[number, reel, : len(strip)] = sum(
                np.roll(codes, -row) << 8 * row for row in range(8)
            )

    def grid(self) -> None:
        game = self.game
        self.tables.reel_count = game.grid.reels
        self.tables.tumble = game.tumble
        self.tables.most_rows = game.grid.most_rows or 0
        self.tables.recounts_ways = game.ways_vary and bool(game.grid.most_rows or game.most_split > 1)
        self.tables.giants = self.set_of(game.giants)
        self.fill(self.tables.heights, game.heights_below_top, "reels")
        if rows := game.variable_rows:
            self.tables.row_choices = rows.max - rows.min + 1
            self.tables.heights[:] = rows.min
        self.fill(
            self.tables.height_lottery, (self.lottery(table, whole) for table in game.height_weights), "reels"
        )
        self.tables.top_cells = sum(bit_of(reel, 0) for reel in game.top_reels)
        self.tables.top_length = len(game.top_strip)
        self.fill(
            self.tables.top_strip, (self.code[cell.symbol] for cell in game.top_strip), "stops on a strip"
        )
        for name, symbol in game.symbols.items():
            self.tables.size[self.code[name]] = symbol.size
            self.tables.shown_as[self.code[name]] = self.code[symbol.counts_as or name]
        always = {
            "reveal": True,
            "setTotalWin": True,
            "finalWin": True,
            "betMode": self.mode != "base",
            "updateWays": game.ways_vary,
            "updateMeter": game.turn_wild or game.protection,
        }
        self.tables.always_events = sum(
            records.event_bit(name) for name, happens in always.items() if happens
        )

    def pays(self) -> None:
        game = self.game
        self.tables.unit = self.unit
        self.tables.way_to_pay = word(game.pays)
        self.tables.wilds = self.set_of(game.wilds)
        cap = game.cap_of(self.mode)
        self.tables.cap = self.in_units(cap) if cap else records.NO_LIMIT
        self.tables.last_payer = max((self.code[payer.symbol] for payer in game.payers), default=0)
        self.tables.fewest[:] = records.CELLS + 1
        for name, code in self.code.items():
            self.tables.stand_ins[code] = self.set_of(game.members_of(name))
        for payer in game.payers:
            self.tables.fewest[self.code[payer.symbol]] = payer.fewest_cells
        for payer in game.payers + game.scatter_payers:
            code = self.code[payer.symbol]
            amounts = (payer.pays.get(count, ZERO) * self.unit for count in range(records.CELLS + 1))
            self.fill(self.tables.pays[code], amounts, "cells")
            self.tables.barred_wilds[code] = self.set_of(game.wilds - payer.members)
            self.tables.needs_natural[code] = payer.needs_natural
            if not payer.takes_multipliers:
                self.tables.unmultiplied |= 1 << code
        for payer in game.scatter_payers:
            if game.symbols[payer.symbol].pays_at == "each_board":
                self.tables.each_board_scatters |= self.set_of([payer.symbol])
            else:
                self.tables.chain_end_scatters |= self.set_of([payer.symbol])

    def lines(self) -> None:
        game = self.game
        reels = self.game.grid.reels
        fit(len(game.lines), records.LINES, "lines")
        self.tables.line_count = len(game.lines)
        self.tables.left_first = min(reels, game.left_first or reels)
        self.tables.runs_from = -1 if game.runs_from == "any" else int(game.runs_from or 0)
        self.tables.both_ways = 0 if game.both_ways == "no" else word(game.both_ways)
        for number, line in enumerate(game.lines):
            self.tables.lines[number] = signed(sum(bit_of(reel, row) for reel, row in enumerate(line)))
            for reel, row in enumerate(line):
                sets_with_this_row = np.arange(256) >> row & 1
                group, bit = divmod(number, 64)
                self.tables.lines_through[group, reel] |= sets_with_this_row << bit

    def values(self) -> None:
        game = self.game
        numbers = {0: 0}

        def place(number: Number) -> int:
            return numbers.setdefault(whole(number), len(numbers))

        fixed = {
            name: ((symbol.multiplier, Fraction(1)),)
            for name, symbol in game.symbols.items()
            if symbol.multiplier
        }
        prizes = {
            name: tuple((prize * self.unit, weight) for prize, weight in symbol.prizes)
            for name, symbol in game.symbols.items()
            if symbol.prizes
        }
        for kind, tables in enumerate(
            (fixed | game.drawn_values(False), fixed | game.drawn_values(True), prizes)
        ):
            self.tables.valued |= self.set_of(tables)
            for name, table in tables.items():
                self.tables.value_lottery[kind, self.code[name]] = self.lottery(table, place)
        self.fill(self.tables.numbers, numbers, "values on symbols")
        is_more_than_strips = game.protection or game.rules or game.top_reels or game.giants
        self.tables.number_count = len(numbers)
        self.tables.carries = bool(self.tables.valued or is_more_than_strips)

    def multipliers(self) -> None:
        game = self.game
        rules = self.game.multipliers
        self.tables.cells_combine = word(rules.cells)
        self.tables.whole_combine = word(rules.whole_win.replace("by_rules", "add"))
        if rules.whole_win != "by_rules":
            self.tables.multipliers = self.set_of(
                name for name, symbol in game.symbols.items() if symbol.role == "multiplier"
            )
        if chain := rules.chain:
            self.tables.has_chain = 1
            self.tables.chain_each_win = chain.apply == "each_win"
            self.tables.chain_persists = chain.persist
            self.tables.chain_step = whole(chain.step or 0, 1 << 32)
            self.tables.ladder_top = len(chain.rungs) - 1
            self.tables.chain_always = chain.during == "always"
        self.fill(self.tables.ladder, chain.rungs if chain else [1], "rungs on a ladder")
        if grid := rules.positions:
            self.tables.grid_start = grid.start
            self.tables.grid_step = grid.step
            self.tables.grid_factor = grid.factor
            self.tables.grid_max = grid.max
            self.tables.grid_always = grid.during == "always"

    def meters(self) -> None:
        if turn := self.game.turn_wild:
            self.tables.turning = self.set_of(turn.after)
            self.tables.turn_into = self.code[turn.into]
            self.tables.turn_end = max(turn.after.values())
            for name, tumbles in turn.after.items():
                self.tables.turns_after[self.code[name]] = tumbles
        if protection := self.game.protection:
            self.tables.protected = self.set_of(protection.symbols)
            self.tables.protect_levels = len(protection.after)
            self.fill(self.tables.protect_after, protection.after, "layers")

    def free_spins(self) -> None:
        rule = self.game.free_spins
        if not rule:
            return
        self.tables.free_symbol = self.code[rule.symbol]
        self.tables.left_out = self.set_of(rule.multiplier_excludes)
        tiers = rule.numbered_tiers
        for count in range(records.CELLS + 1):
            number, tier = tiers.get(count, (0, Tier()))
            self.tables.tier[count] = number
            self.tables.awards[count] = rule.awards.get(count, 0)
            self.tables.retriggers[count] = rule.retrigger.get(count, 0)
            self.tables.tier_multiplier[count] = whole(rule.multiplier * tier.multiplier)
            self.tables.keeps_protection[count] = "protection" in tier.keep
            self.tables.keeps_turn_wild[count] = "turn_wild" in tier.keep
        if trail := rule.trail:
            self.tables.trail_symbol = self.code[trail.symbol]
            self.tables.trail_end = max(trail.rewards)
            self.tables.reward_count = len(trail.rewards)
            self.fill(self.tables.reward_at, trail.rewards, "rewards on a trail")
            self.fill(
                self.tables.reward_spins, (reward.spins for reward in trail.rewards.values()), "rewards"
            )
            self.fill(
                self.tables.reward_factor, (reward.multiplier for reward in trail.rewards.values()), "rewards"
            )

    def pick(self) -> None:
        if pick := self.game.pick:
            self.tables.pick_symbol = self.code[pick.symbol]
            self.tables.pick_count = pick.count
            self.tables.pick_lottery[0] = self.lottery(pick.prizes, self.in_units)
