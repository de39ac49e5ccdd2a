"""Trying each rule at its moment, and doing what it says. Each verb is a method."""

import itertools
import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import cast

from slotviz import limits
from slotviz.amounts import Number, simplest
from slotviz.engine.python.reels import Reels, ValueDraws
from slotviz.engine.python.rules.cells import groups_of, seeds_of, spread, walk
from slotviz.engine.python.rules.expressions import Figures
from slotviz.engine.python.rules.showing import add_effect, cells_counted, parts_of, quieten, with_gamble
from slotviz.engine.python.rules.variables import Feeding
from slotviz.engine.python.state import FeatureInPlay, Mechanic, Paid, Runaway, State
from slotviz.engine.rng import Channel, rule_index
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.game.board import Cell, Position, cell_at, cells_of, holds, once_a_group, positions_of
from slotviz.game.rules.expressions import Node
from slotviz.game.rules.format import Moment
from slotviz.game.rules.program import IN_A_CHAIN, IN_A_SPIN, RESPIN, CompiledAction, CompiledRule
from slotviz.rounds import events as ev
from slotviz.rounds.summary import spelled

# `v * 0.9` gains a digit each spin. Once it has too many, this many keep it far finer than any coin.
_PLACES_KEPT = 12


def _applied(action: CompiledAction, amount: Number, old: Number) -> Number:
    """Returns the value that takes the place of `old`."""
    if action.adds:
        return old + amount
    return old * amount if action.scales else amount


class Rules(Figures):
    rule: CompiledRule  # the one in hand
    reels: Reels  # of the spin in play

    def __init__(
        self, state: State, mechanics: list[Mechanic], values: tuple[ValueDraws, ValueDraws]
    ) -> None:
        super().__init__(state)
        self.mechanics = mechanics
        self.values = values
        self.program = state.game.program
        self.seeds: list[Position] = []
        self.started = 0  # the feature that the rule in hand has started
        self.chosen = ""  # the option that was taken last
        self.changed: frozenset[Position] = frozenset()  # the cells whose symbol this moment has changed
        self.skipped: frozenset[Position] = frozenset()
        self.last_to_change: CompiledRule | None = None
        self.last_to_give_spins: CompiledRule | None = None

    @property
    def value_draws(self) -> ValueDraws:
        in_base_game, in_bonus = self.values
        return in_bonus if self.state.bonus else in_base_game

    def begin_spin(self) -> None:
        self.draws = self.newly_held = 0
        self.last_to_change = None
        self.variables.reset("spin")
        self.run("spin")

    def run(self, moment: Moment) -> bool:
        """Returns whether a symbol changed."""
        self.changed = frozenset()
        for rule in self.program.by_moment.get((moment, self.state.feature), ()):
            self.rule = rule
            if self.applies(rule):
                self.fire(rule)
        return bool(self.changed)

    def applies(self, rule: CompiledRule) -> bool:
        self.cells = []
        self.seeds = []
        if rule.condition and not rule.asks_of_its_cells and not self.value(rule.condition):
            return False
        if rule.cells:
            self.seeds = seeds_of(rule.cells, self)
            self.cells = spread(self.seeds, rule.cells, self)
            if not self.cells:
                return False
        return not rule.asks_of_its_cells or bool(self.value(rule.condition))

    def fire(self, rule: CompiledRule) -> None:
        """It leaves at least one event with its name, so that it can be searched for."""
        events = self.state.events
        first = len(events)
        self.started = 0
        try:
            own, options = rule.parts
            for action in own:
                getattr(self, action.verb)(action)
            if options:
                self.take(options[self.chosen])
            if len(events) == first:
                is_shown = rule.effect or rule.sound
                self.state.emit(ev.PointAt(rule.name, tuple(self.cells), quiet=not is_shown))
        finally:  # the cap may end the round in the middle of a rule
            if rule.effect or rule.sound:
                add_effect(events, first, rule)
            if rule.quiet:
                quieten(events, first)

    def take(self, actions: list[CompiledAction]) -> None:
        """Does what the option says that has just been chosen."""
        events = self.state.events
        place = len(events) - 1
        for action in actions:
            self.drawn = []
            try:
                getattr(self, action.verb)(action)
            finally:  # a gamble may reach the cap
                events[place] = with_gamble(cast(ev.OfferChoice, events[place]), action, self)

    def offer(self, action: CompiledAction) -> None:
        """The draw is made even where the player chooses, so that later draws are the same either way."""
        options = self.rule.options
        self.chosen = options[self.below(len(options))]
        if (taken := dict(self.state.strategy).get(self.rule.place)) is not None:
            self.chosen = options[taken]
        if self.state.choices:
            wanted = self.state.choices.pop(0)
            matching = [title for title in options if spelled(title) == spelled(wanted)]
            if not matching:
                raise SlotvizError(f"choose: {quoted(wanted)} is not on offer. {nearest(wanted, options)}")
            self.chosen = wanted if wanted in options else matching[0]
        self.state.emit(ev.OfferChoice(self.rule.name, options, self.chosen))

    def mark(self, action: CompiledAction) -> None:
        if cells := tuple(at for at in self.cells if at not in self.state.marked):
            self.state.marked |= frozenset(cells)
            self.state.emit(ev.MarkCells(self.rule.name, cells))

    def unmark(self, action: CompiledAction) -> None:
        if cells := tuple(at for at in self.cells if at in self.state.marked):
            self.state.marked -= frozenset(cells)
            self.state.emit(ev.MarkCells(self.rule.name, cells, unmark=True, quiet=True))

    def note_change(self, cells: Iterable[Position]) -> None:
        if cells := frozenset(cells):
            self.changed |= cells
            self.last_to_change = self.rule

    def become(self, action: CompiledAction) -> None:
        symbol = self.name(self.value(action.amount))
        board = self.state.board
        choice = self.rule.cells
        if symbol in self.game.giants:
            symbol = self.game.giants[symbol].symbol
        self.draws += 1
        if symbol not in self.game.symbols:
            return
        assert choice
        size = choice.block[0] if choice.block and len(set(choice.block)) == 1 else 1
        old = {at: cell_at(board, at) for at in self.cells}
        new = {at: cell if cell.symbol == symbol else self.fresh(symbol, at) for at, cell in old.items()}
        cells = tuple(
            (at, cell._replace(size=size)) for at, cell in new.items() if cell._replace(size=size) != old[at]
        )
        if cells:
            self.state.apply(
                ev.SetCells(self.rule.name, cells, tuple(self.seeds) if choice.keys.spread else ())
            )
        self.note_change(at for at, cell in old.items() if cell.symbol != symbol)

    def fresh(self, symbol: str, at: Position) -> Cell:
        """A symbol that spreads along its reel takes its multiplier with it."""
        state = self.state
        parents = (cell_at(state.board, seed) for seed in self.seeds if seed[0] == at[0])
        inherited = next((parent.multiplier for parent in parents if parent.symbol == symbol), None)
        cell = self.game.with_own_multiplier(Cell(symbol, inherited))
        multiplier, prize = ((Channel.RULE, rule_index(self.draws, *at, kind)) for kind in (0, 1))
        return self.dressed(self.value_draws.filled(cell, state.spin_key, multiplier, prize))

    def dressed(self, cell: Cell) -> Cell:
        for mechanic in self.mechanics:
            cell = mechanic.dress(cell)
        return cell

    def is_open(self, at: Position) -> bool:
        """Gaps and the top reel's cells are neither held nor moved."""
        board = self.state.board
        on_top = at[1] == 0 and at[0] in self.game.top_reels
        return holds(board, at) and bool(cell_at(board, at).symbol) and not on_top

    def hold(self, action: CompiledAction) -> None:
        if cells := tuple(at for at in self.cells if at not in self.state.held and self.is_open(at)):
            self.state.apply(ev.HoldCells(self.rule.name, cells))
            self.newly_held += len(cells)

    def release(self, action: CompiledAction) -> None:
        self.let_go(self.cells)

    def let_go(self, cells: list[Position]) -> None:
        if held := tuple(at for at in sorted(cells) if at in self.state.held):
            self.state.apply(ev.HoldCells(self.rule.name, held, release=True, quiet=True))

    def move(self, action: CompiledAction) -> None:
        cells = list(filter(self.is_open, self.cells))
        origins, gone = walk(cells, action.text, self, self.is_open)
        self.let_go(gone)
        movers = [at for at in cells if at not in gone]
        journeys = sorted((start, end) for end, start in origins.items())
        moves = tuple((start, end) for start, end in journeys if start in movers)
        displaced = tuple((start, end) for start, end in journeys if start not in movers)
        self.cells = sorted(dict(moves).get(at, at) for at in movers)
        self.seeds = []
        if moves:
            self.state.apply(ev.MoveCells(self.rule.name, moves, displaced))
        self.note_change(end for _, end in moves)

    def remove(self, action: CompiledAction) -> None:
        if cells := tuple(self.cells):
            self.state.apply(
                ev.RemoveCells(self.rule.name, cells, tuple(self.seeds) if self.seeds != self.cells else ())
            )
        self.note_change(cells)
        self.cells = self.seeds = []

    def skip(self, action: CompiledAction) -> None:
        self.skipped |= frozenset(self.cells)
        self.state.emit(ev.PointAt(self.rule.name, tuple(self.cells), skipped=True, quiet=True))

    def multiplier(self, action: CompiledAction) -> None:
        """The cells of a group get one multiplier between them. It builds on the largest that they had."""
        board = self.state.board
        groups = []
        for cells, amount in self.amounts(action):
            old = max(cell_at(board, at).multiplier or 1 for at in cells)
            value = self.sane(max(1, _applied(action, amount, old)))
            groups.append(tuple((at, value) for at in cells))
        if alone := tuple(group[0] for group in groups if len(group) == 1):
            self.state.apply(ev.GiveValues(self.rule.name, multipliers=alone))
        for shared in (group for group in groups if len(group) > 1):
            taken = {cell.group for _, cell in cells_of(self.state.board)}
            number = next(number for number in itertools.count(1) if number not in taken)
            self.state.apply(ev.GiveValues(self.rule.name, multipliers=shared, group=number))

    def prize(self, action: CompiledAction) -> None:
        board = self.state.board
        values = self.new_values(action, lambda at: cell_at(board, at).prize or 0)
        if action.amount == Node("spot"):  # most positions have none, and need no step to say so
            values = tuple((at, value) for at, value in values if value != (cell_at(board, at).prize or 0))
        if values:
            self.state.apply(ev.GiveValues(self.rule.name, prizes=values))

    def spot(self, action: CompiledAction) -> None:
        state = self.state
        values = self.new_values(action, lambda at: state.spots.get(at, 1))
        if changed := {at: value for at, value in values if value != state.spots.get(at, 0)}:
            state.spots = {at: value for at, value in (state.spots | changed).items() if value}
            state.emit(ev.GiveSpots(self.rule.name, tuple(changed), state.spot_grid))

    def split(self, action: CompiledAction) -> None:
        board = self.state.board
        values = self.new_values(action, lambda at: cell_at(board, at).split)
        counts = ((at, min(max(1, math.floor(value)), limits.SPLIT)) for at, value in values)
        if changed := tuple((at, count) for at, count in counts if count != cell_at(board, at).split):
            self.state.apply(ev.SplitCells(self.rule.name, changed))

    def amounts(self, action: CompiledAction) -> list[tuple[list[Position], Number]]:
        """Works the action's amount out anew for each cell, or for each group of cells."""
        assert self.rule.cells
        amounts = []
        for cells in groups_of(self.cells, self.rule.cells):
            self.in_hand = cells
            amounts.append((cells, self.value(action.amount)))
        self.in_hand = []
        return amounts

    def new_values(self, action: CompiledAction, old: Callable[[Position], Number]) -> ev.PlacedNumbers:
        return tuple(
            (at, self.sane(max(0, _applied(action, amount, old(at)))))
            for cells, amount in self.amounts(action)
            for at in cells
        )

    def rows(self, action: CompiledAction) -> None:
        """In a chain, rows open and are filled at once, and none closes. Otherwise it acts on the next board."""
        state = self.state
        amount = math.floor(self.value(action.amount))
        is_at_once = self.rule.when in IN_A_CHAIN
        is_by_reel = self.rule.cells and self.rule.cells.keys.group == "reel"
        old = list(state.rows)
        for reel in {reel for reel, _ in self.cells} if is_by_reel else range(len(old)):
            least = old[reel] if is_at_once else self.game.heights[reel]
            wanted = old[reel] + amount if action.adds else amount
            state.rows[reel] = min(max(wanted, least), self.game.full_heights[reel])
        if state.rows == old:
            return
        if not is_at_once:
            state.emit(ev.OpenRows(self.rule.name, tuple(state.rows)))
            return
        opened = [range(before, after) for before, after in zip(old, state.rows, strict=True)]
        arrivals = (
            tuple(self.dressed(self.reels.cell(reel, row)) for row in rows)
            for reel, rows in enumerate(opened)
        )
        state.apply(ev.OpenRows(self.rule.name, tuple(state.rows), tuple(arrivals)))
        self.note_change((reel, row) for reel, rows in enumerate(opened) for row in rows)

    def sane(self, value: Number) -> Number:
        """The value, rounded if it has too many digits. Raises if it is too large."""
        if value.denominator > limits.BOOK_NUMBER or abs(value.numerator) > limits.BOOK_NUMBER:
            value = simplest(round(Fraction(value), _PLACES_KEPT))
        if not -limits.BOOK_NUMBER <= value <= limits.BOOK_NUMBER:
            raise Runaway(
                f"{self.rule.label} makes a number past the limit of 10¹⁸. Bound it with min, or a max."
            )
        return value

    def set(self, action: CompiledAction) -> None:
        assert action.amount
        value = self.value(action.amount)
        terms: tuple[Number, ...] = ()
        if action.adds:
            old = self.variables.values[action.target]
            if -limits.BOOK_NUMBER < value < limits.BOOK_NUMBER:  # or no book could hold it
                terms = (old, *(parts_of(action.amount, self) or [value]))
            value += old
        most = self.program.variables[action.target].keys.max
        value = self.sane(value if most is None else min(value, most))
        flies = self.cells or self.rule.effect == "fly"
        cells = cells_counted(action.amount, self, self.seeds) if flies else ()
        self.variables.set(
            action.target, value, Feeding(self.rule.name, cells, terms), action.amount.op == "draw"
        )

    def pay(self, action: CompiledAction) -> None:
        if (amount := self.sane(self.value(action.amount))) > 0:
            self.credit(ev.CollectPrizes(self.rule.name, (), amount, tuple(self.cells)), self.cells)

    def prizes(self, but: Position | None = None) -> ev.PlacedNumbers:
        return tuple(
            (at, prize) for at in self.cells if (prize := cell_at(self.state.board, at).prize) and at != but
        )

    def collect(self, action: CompiledAction) -> None:
        prizes = self.prizes()
        times = self.value(action.amount)
        total = self.sane(sum(prize for _, prize in prizes) * times)
        if total <= 0:
            return
        cells = [at for at, _ in prizes]
        if not action.target:
            self.credit(ev.CollectPrizes(self.rule.name, prizes, total, (), times), cells)
            return
        for collector in positions_of(self.state.board, self.name(action.target)):
            self.credit(ev.CollectPrizes(self.rule.name, prizes, total, (collector,), times), cells)

    def absorb(self, action: CompiledAction) -> None:
        state = self.state
        times = self.value(action.amount)
        for at in positions_of(state.board, self.name(action.target)):
            prizes = self.prizes(but=at)
            if at not in state.held and (total := sum(prize for _, prize in prizes) * times) > 0:
                state.emit(ev.CollectPrizes(self.rule.name, prizes, total, (at,), times, pays=False))
                prize = self.sane(total + (cell_at(state.board, at).prize or 0))
                state.apply(ev.GiveValues(self.rule.name, prizes=((at, prize),), quiet=True))

    def credit(self, event: ev.CollectPrizes, cells: list[Position]) -> None:
        state = self.state
        state.emit(event)
        if self.rule.when in IN_A_SPIN:
            state.paid.append(Paid(cell_at(state.board, cells[0]).symbol if cells else "", event.total))
            state.set_win(state.win + event.total)
        else:
            state.bank(event.total)

    def multiply(self, action: CompiledAction) -> None:
        state = self.state
        factor = self.value(action.amount)
        if factor >= 0 and factor != 1 and state.win:
            after = self.sane(state.scaled(factor))
            counted = once_a_group(state.board, self.cells)
            values = tuple((at, by) for at in counted if (by := cell_at(state.board, at).multiplier))
            own = values if sum(by for _, by in values) == factor else ()
            state.emit(ev.ApplyMultiplier(self.rule.name, factor, state.win, after, own))
            state.set_win(after)

    def start(self, action: CompiledAction) -> None:
        self.started = int(self.value(action.amount))
        self.give(self.started, self.value(self.program.features[self.started].spins), adds=True)

    def spins(self, action: CompiledAction) -> None:
        self.give(self.started or self.state.feature or RESPIN, self.value(action.amount), action.adds)

    def give(self, feature: int, amount: Number, adds: bool) -> None:
        state = self.state
        name = self.rule.name
        self.last_to_give_spins = self.rule
        runs: Iterable[FeatureInPlay | None] = state.respins, state.bonus
        run = next((run for run in runs if run and run.feature == feature and not run.ended), None)
        old = run.spins - run.played if run else state.waiting.get(feature, 0)
        left = math.floor(amount) + (old if adds else 0)
        left = min(max(0, left), limits.FREE_SPINS_PER_ROUND + 1)  # one too many is enough to be refused
        if run is None:
            if left or self.started or feature in state.waiting:
                state.waiting[feature] = left
        else:
            self.set_spins(run, left, name, tuple(self.cells))

    def set_spins(self, run: FeatureInPlay, left: int, cause: str, cells: ev.Positions) -> None:
        if left == run.spins - run.played:
            return
        run.spins = run.played + left
        if run is self.state.respins:
            self.state.emit(ev.GiveRespins(cause, left, self.program.features[run.feature].title, cells))
        else:
            self.state.emit(ev.FreeSpinRetrigger(run.spins, cells, cause))

    def banner(self, action: CompiledAction) -> None:
        self.state.emit(ev.ShowBanner(self.rule.name, action.text))
