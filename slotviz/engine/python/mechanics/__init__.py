"""The optional mechanics, in the order in which they act."""

from slotviz.engine.python.mechanics.pick import PickMechanic
from slotviz.engine.python.mechanics.positions import PositionMechanic
from slotviz.engine.python.mechanics.protection import ProtectionMechanic
from slotviz.engine.python.mechanics.trail import TrailMechanic
from slotviz.engine.python.mechanics.turn_wild import TurnWildMechanic
from slotviz.engine.python.state import Mechanic, State


def mechanics_for(state: State) -> list[Mechanic]:
    game = state.game
    mechanics: list[Mechanic] = []
    if game.multipliers.positions or "spot" in game.program.verbs:
        mechanics.append(PositionMechanic(state))
    if game.protection:
        mechanics.append(ProtectionMechanic(state, game.protection))
    if game.turn_wild:
        mechanics.append(TurnWildMechanic(state, game.turn_wild))
    if game.pick:
        mechanics.append(PickMechanic(state, game.pick))
    if game.free_spins and game.free_spins.trail:
        mechanics.append(TrailMechanic(state, game.free_spins.trail))
    return mechanics
