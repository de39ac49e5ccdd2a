"""The optional mechanics, in the order in which they act."""

from slotviz.engine.mechanics.pick import Pick
from slotviz.engine.mechanics.positions import PositionMultipliers
from slotviz.engine.mechanics.protection import Protection
from slotviz.engine.mechanics.trail import Trail
from slotviz.engine.mechanics.turn_wild import TurnWild
from slotviz.engine.state import Mechanic, State


def mechanics_for(state: State) -> list[Mechanic]:
    game = state.game
    mechanics: list[Mechanic] = []
    if game.multipliers.positions:
        mechanics.append(PositionMultipliers(state, game.multipliers.positions))
    if game.protection:
        mechanics.append(Protection(state, game.protection))
    if game.turn_wild:
        mechanics.append(TurnWild(state, game.turn_wild))
    if game.pick:
        mechanics.append(Pick(state, game.pick))
    if game.free_spins and game.free_spins.trail:
        mechanics.append(Trail(state, game.free_spins.trail))
    return mechanics
