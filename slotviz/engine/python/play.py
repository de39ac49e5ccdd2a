"""A round: one paid spin, and all that it triggers."""

import shlex

from slotviz.engine.force import UNFORCED, Force
from slotviz.engine.python.features import Play
from slotviz.engine.python.reels import ValueDraws
from slotviz.engine.python.state import Capped, Runaway, State
from slotviz.engine.rng import seed_key, split
from slotviz.errors import SlotvizError
from slotviz.game.model import Game
from slotviz.rounds import events as ev
from slotviz.rounds.game_info import info_of
from slotviz.rounds.round import Round

LAST_ROUND = 2**63 - 1


class Engine:
    """Plays the rounds of one game, mode and seed, in any order."""

    def __init__(self, game: Game, seed: int = 0, mode: str = "base") -> None:
        self.game = game
        self.seed = seed
        self.mode_name = mode
        self.mode = game.mode(mode)
        self.key = seed_key(seed, mode)
        self.cap = game.cap_of(mode)
        self.info = info_of(game)
        self.values = ValueDraws(game, free=False), ValueDraws(game, free=True)

    def play(self, number: int, force: Force = UNFORCED) -> Round:
        if not 0 <= number <= LAST_ROUND:
            raise SlotvizError(f"There is no round {number}. Rounds count from 0 to {LAST_ROUND}.")
        state = State(self.game, self.mode_name, self.cap, choices=list(force.choices))
        if self.mode_name != "base":
            state.emit(ev.BetMode(self.mode.title or self.mode_name, self.mode.cost))
        try:
            Play(state, split(self.key, number), self.values, force).play()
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
