"""A round: one paid spin, and all that it triggers."""

import shlex

from slotviz.engine.force import UNFORCED, Force
from slotviz.engine.python.features import Play
from slotviz.engine.python.luck import PLAIN_LUCK, Luck
from slotviz.engine.python.reels import ValueDraws
from slotviz.engine.python.state import Capped, Runaway, State
from slotviz.engine.rng import seed_key, split
from slotviz.errors import SlotvizError
from slotviz.game.model import Game
from slotviz.game.rules.program import Strategy
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import info_of
from slotviz.rounds.round import Round

LAST_ROUND = 2**63 - 1


class Engine:
    """Plays the rounds of one game, mode and seed, in any order."""

    def __init__(self, game: Game, seed: int = 0, mode: str = "base", strategy: Strategy = ()) -> None:
        self.game = game
        self.strategy = strategy
        self.seed = seed
        self.mode_name = mode
        self.mode = game.mode(mode)
        self.key = seed_key(seed, mode)
        self.cap = game.cap_of(mode)
        self.info = info_of(game)
        self.values = self._value_draws(PLAIN_LUCK)

    def _value_draws(self, luck: Luck) -> tuple[ValueDraws, ValueDraws]:
        """Returns those of the base game and those of a bonus."""
        return ValueDraws(self.game, False, luck.lottery), ValueDraws(self.game, True, luck.lottery)

    def play(self, number: int, force: Force = UNFORCED, luck: Luck = PLAIN_LUCK) -> Round:
        if not 0 <= number <= LAST_ROUND:
            raise SlotvizError(f"There is no round {number}. Rounds count from 0 to {LAST_ROUND}.")
        state = State(
            self.game,
            self.mode_name,
            self.cap,
            choices=list(force.choices),
            strategy=self.strategy,
            luck=luck,
        )
        values = self.values if luck is PLAIN_LUCK else self._value_draws(luck)
        if self.mode_name != "base":
            state.emit(ev.BetMode(self.mode.title or self.mode_name, self.mode.cost))
        try:
            Play(state, split(self.key, number), values, force).play()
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
