"""In a grid that grows, a shutter covers each cell of a row that has not opened."""

from slotviz.rounds.state import RoundState
from slotviz.timeline.geometry import Geometry, Point


def shutters_between(
    before: RoundState, after: RoundState, geometry: Geometry, share: float
) -> dict[Point, float]:
    """Returns each shutter's centre and how far it is closed, `share` of the way from one state to the other."""
    if not geometry.grows:
        return {}
    now = _closed_in(after, geometry)
    was = _closed_in(before, geometry) if before.board else now
    shutters = {at: share * (at in now) + (1 - share) * (at in was) for at in sorted(now | was)}
    return {at: closed for at, closed in shutters.items() if closed}


def _closed_in(scene: RoundState, geometry: Geometry) -> set[Point]:
    closed = set()
    for reel, (cells, coming) in enumerate(
        zip(scene.board, scene.heights or (0,) * len(scene.board), strict=False)
    ):
        for row in range(max(len(cells), coming), round(geometry.height)):
            closed.add(geometry.centre(scene.board, (reel, row)))
    return closed
