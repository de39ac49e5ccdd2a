"""The order of a round's spins. Respins follow the spin that starts them; other features wait their turn."""

from slotviz import limits
from slotviz.engine.force import Force
from slotviz.engine.python.editing import Editing
from slotviz.engine.python.mechanics import mechanics_for
from slotviz.engine.python.reels import Reels, ValueDraws
from slotviz.engine.python.rules import Rules
from slotviz.engine.python.spin import Spin
from slotviz.engine.python.state import FeatureInPlay, Runaway, State
from slotviz.engine.rng import split
from slotviz.errors import SlotvizError, quoted
from slotviz.game.board import Position, count_at, positions_of
from slotviz.game.format import Tier
from slotviz.game.model import Strips
from slotviz.game.rules.program import FREE_SPINS
from slotviz.rounds import events as ev


class Play:
    def __init__(self, state: State, key: int, values: tuple[ValueDraws, ValueDraws], force: Force) -> None:
        self.state = state
        self.game = state.game
        self.key = key
        self.force = force
        self.mode = self.game.mode(state.mode)
        self.features = self.game.program.features
        self.rules = Rules(state, mechanics_for(state), values)
        self.editing = Editing(state, self.rules, force)
        self.spins = self.starts = self.chain_tumbles = 0
        self.scatters: ev.Positions = ()  # those that trigger the free spins
        self.scatter_count = 0  # what they count as
        self.close_rows()
        self.held_before: frozenset[Position] = frozenset()  # as the last spin that was no respin began

    def play(self) -> None:
        state = self.state
        self.spin()
        if rule := self.game.free_spins:
            scatters = positions_of(state.board, rule.symbol)
            if spins := rule.awards.get(count_at(state.board, scatters), 0):
                self.scatters = scatters
                self.scatter_count = count_at(state.board, scatters)
                state.waiting[FREE_SPINS] = state.waiting.get(FREE_SPINS, 0) + spins
        self.play_respins()
        while state.waiting:
            self.play_bonus(self.next_run(min(state.waiting)))
            self.play_respins()
        self.editing.check_all_made()
        if state.choices:
            raise SlotvizError(f"choose: the round never offers {quoted(state.choices[0])}. Leave that out.")

    def close_rows(self) -> None:
        """The next board has the grid's first heights again."""
        if self.game.grid.most_rows:
            self.state.rows = list(self.game.heights)

    def strips(self) -> Strips:
        state = self.state
        names = (self.features[run.feature].reels for run in (state.respins, state.bonus) if run)
        name = next(filter(None, names), "")
        return self.game.strips[name] if name else self.game.strips_for(self.mode, state.bonus is not None)

    def spin(self) -> None:
        state = self.state
        self.check_limits()
        state.spin_key = split(self.key, self.spins)
        state.tumbles = 0
        if not state.respins:
            self.held_before = state.held
        self.rules.begin_spin()
        reels = Reels(self.game, self.strips(), state.spin_key, self.rules.value_draws)
        reels.heights = list(state.rows) or reels.heights
        self.rules.reels = reels
        state.luck.stop(reels)
        if not self.spins:
            for symbol, count in self.mode.land.items():
                reels.land(symbol, count)
            if self.force:
                reels.force(self.force)
        self.editing.spin = self.spins
        self.spins += 1
        spin = Spin(self.rules, reels, self.editing, self.chain_tumbles)
        spin.play()
        self.chain_tumbles = spin.chain_tumbles

    def check_limits(self) -> None:
        most = limits.FREE_SPINS_PER_ROUND
        culprit = self.rules.last_to_give_spins
        if max(self.spins, self.starts) > most or len(self.state.events) > limits.EVENTS_PER_ROUND:
            remedy = f"Give {culprit.label} a condition that runs out" if culprit else "Make retriggers rarer"
            raise Runaway(
                f"the free spins go past the limit of {most:,} spins or {limits.EVENTS_PER_ROUND:,} events. "
                f"{remedy}, or set max_win."
            )

    def next_run(self, feature: int) -> FeatureInPlay:
        self.starts += 1
        self.check_limits()
        if not self.state.bonus:
            self.rules.variables.reset("feature")
        return FeatureInPlay(
            feature, self.state.waiting.pop(feature), self.state.total, self.features[feature].multiplier
        )

    def play_bonus(self, run: FeatureInPlay) -> None:
        state = self.state
        rule = self.game.free_spins if run.feature == FREE_SPINS else None
        state.bonus = run
        self.announce(run)
        self.close_rows()
        for mechanic in self.rules.mechanics:
            mechanic.begin_bonus()
        self.held_before = state.held
        self.rules.run("feature_start")
        self.play_respins()
        while run.played < run.spins:
            run.played += 1
            state.emit(ev.UpdateFreeSpin(run.played, run.spins))
            self.spin()
            scatters = positions_of(state.board, rule.symbol) if rule else ()
            if rule and (more := rule.retrigger.get(count_at(state.board, scatters), 0)):
                run.spins += more
                state.emit(ev.FreeSpinRetrigger(run.spins, scatters))
            self.play_respins()
        run.ended = True
        self.rules.run("feature_end")
        state.emit(ev.FreeSpinEnd(state.total - run.total_before))
        state.bonus = None
        state.marked = frozenset()
        self.close_rows()
        for mechanic in self.rules.mechanics:
            mechanic.end_bonus()
        self.held_before = frozenset()
        self.clear_up()

    def announce(self, run: FeatureInPlay) -> None:
        feature = self.features[run.feature]
        rule = self.game.free_spins
        scatters = self.scatters
        number = 0
        tier = Tier()
        on_this_board = False
        if rule and run.feature == FREE_SPINS:
            number, tier = rule.numbered_tiers.get(self.scatter_count, (0, tier))
            run.multiplier = rule.multiplier * tier.multiplier
            run.keeps = tier.keep
            on_this_board = bool(scatters) and self.starts == 1
            self.scatters = ()
            self.scatter_count = 0
        if on_this_board:
            self.state.emit(ev.FreeSpinTrigger(run.spins, scatters, run.multiplier))
        else:
            self.state.emit(ev.FreeSpinTrigger(run.spins, (), run.multiplier, feature.name, feature.title))
        if number:
            self.state.emit(ev.BonusTier(number, tier.title or f"Tier {number}", run.multiplier, tier.keep))

    def play_respins(self) -> None:
        state = self.state
        while due := [feature for feature in state.waiting if self.features[feature].respins]:
            run = self.next_run(min(due))
            state.respins = run
            feature = self.features[run.feature]
            state.emit(
                ev.GiveRespins(
                    feature.name, run.spins, feature.title, tuple(sorted(state.held - self.held_before))
                )
            )
            self.rules.run("feature_start")
            while run.played < run.spins:
                run.played += 1
                self.spin()
            run.ended = True
            self.rules.run("feature_end")
            state.emit(ev.EndRespins(feature.name, state.total - run.total_before, quiet=not feature.title))
            state.respins = None
            self.clear_up()

    def clear_up(self) -> None:
        state = self.state
        if released := state.held - self.held_before:
            state.apply(ev.HoldCells("", tuple(sorted(released)), release=True, quiet=True))
        if not state.bonus:
            self.rules.variables.reset("feature")
        self.rules.variables.show()
