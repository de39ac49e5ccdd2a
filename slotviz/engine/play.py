"""A round: one paid spin, and the free spins that it triggers."""

import shlex

from slotviz import limits
from slotviz.engine.force import UNFORCED, Force
from slotviz.engine.mechanics import mechanics_for
from slotviz.engine.reels import Reels
from slotviz.engine.spin import Spin
from slotviz.engine.state import Bonus, Capped, Mechanic, Runaway, State
from slotviz.engine.stream import Lottery, seed_key, split
from slotviz.errors import SlotvizError
from slotviz.game.board import positions_of
from slotviz.game.format import FreeSpins, Tier
from slotviz.game.model import Game
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round, info_of

LAST_ROUND = 2**63 - 1


class Engine:
    """Plays the rounds of one game, mode and seed, in any order."""

    def __init__(self, game: Game, seed: int = 0, mode: str = "base") -> None:
        self.game, self.seed, self.mode_name, self.mode = game, seed, mode, game.mode(mode)
        self.key = seed_key(seed, mode)
        self.info = info_of(game)
        self.lotteries = {
            free: {name: Lottery(values) for name, values in game.drawn_values(free).items()}
            for free in (False, True)
        }

    def play(self, number: int, force: Force = UNFORCED) -> Round:
        if not 0 <= number <= LAST_ROUND:
            raise SlotvizError(f"There is no round {number}. Rounds count from 0 to {LAST_ROUND}.")
        state = State(self.game)
        try:
            self._play(state, split(self.key, number), force)
        except Capped:
            state.emit(ev.SetTotalWin(state.total))
        except Runaway as cause:
            raise SlotvizError(
                f"{self.game.files[0]}: round {number} (mode {self.mode_name}, seed {self.seed}): {cause}"
            ) from None
        state.emit(ev.FinalWin(state.total))
        forced = shlex.join(force.flags()) if force else ""
        return Round(
            number,
            tuple(state.events),
            state.total,
            self.info,
            self.mode_name,
            self.mode.cost,
            self.seed,
            forced,
        )

    def _reels(self, state: State, round_key: int) -> Reels:
        state.spin_key = split(round_key, state.bonus.played if state.bonus else 0)
        strips = self.game.strips_for(self.mode, free=state.bonus is not None)
        return Reels(self.game, strips, state.spin_key, self.lotteries[state.bonus is not None])

    def _play(self, state: State, round_key: int, force: Force) -> None:
        if self.mode_name != "base":
            state.emit(ev.BetMode(self.mode.title or self.mode_name, self.mode.cost))
        reels = self._reels(state, round_key)
        for symbol, count in self.mode.land.items():
            reels.land(symbol, count)
        if force:
            reels.force(force)
        mechanics = mechanics_for(state)
        Spin(state, mechanics, reels, 0).play()
        if (rule := self.game.free_spins) and (bonus := _trigger(state, rule)):
            self._play_free_spins(state, mechanics, round_key, rule, bonus)

    def _play_free_spins(
        self, state: State, mechanics: list[Mechanic], round_key: int, rule: FreeSpins, bonus: Bonus
    ) -> None:
        state.bonus, before, chain_tumbles = bonus, state.total, 0
        while bonus.played < bonus.spins:
            if bonus.played == limits.FREE_SPINS_PER_ROUND or len(state.events) > limits.EVENTS_PER_ROUND:
                raise Runaway(
                    f"the free spins go past the limit of {limits.FREE_SPINS_PER_ROUND:,} spins or "
                    f"{limits.EVENTS_PER_ROUND:,} events. Make retriggers rarer, or set max_win."
                )
            bonus.played += 1
            state.emit(ev.UpdateFreeSpin(bonus.played, bonus.spins))
            spin = Spin(state, mechanics, self._reels(state, round_key), chain_tumbles)
            spin.play()
            chain_tumbles = spin.chain_tumbles
            scatters = positions_of(state.board, rule.symbol)
            if more := rule.retrigger.get(len(scatters), 0):
                bonus.spins += more
                state.emit(ev.FreeSpinRetrigger(bonus.spins, scatters))
        state.emit(ev.FreeSpinEnd(state.total - before))


def _trigger(state: State, rule: FreeSpins) -> Bonus | None:
    scatters = positions_of(state.board, rule.symbol)
    spins = rule.awards.get(len(scatters), 0)
    if not spins:
        return None
    number, tier = rule.numbered_tiers.get(len(scatters), (0, Tier()))
    bonus = Bonus(spins, rule.multiplier * tier.multiplier, tier.keep)
    state.emit(ev.FreeSpinTrigger(spins, scatters, bonus.multiplier))
    if number:
        state.emit(ev.BonusTier(number, tier.title or f"Tier {number}", bonus.multiplier, tier.keep))
    return bonus
