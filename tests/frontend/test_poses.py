"""Which of a symbol's pictures `capture` takes for each of its states."""

from slotviz.frontend.capture.states import CellPose, Stay, poses_of_symbol
from slotviz.game.board import Cell


def pose(name, frames=10, moves=True):
    return CellPose(frozenset({(name,)}), (), moves, frames, None)


def test_winners_give_the_winning_animation_and_losers_the_rest_and_the_landing():
    still = pose("still", moves=False)
    loser = Stay(Cell("A"), False, False, [pose("bounce")], [still, pose("blink", 5)], None)
    winner = Stay(Cell("A"), True, True, [], [pose("still", 3, moves=False), pose("shine")], pose("burst"))
    states = poses_of_symbol([loser, loser, winner], set()).states
    assert {state: min(found.key)[0] for state, found in states.items()} == {
        "art": "still",
        "landing": "bounce",
        "winning": "shine",
        "leaving": "burst",
    }
