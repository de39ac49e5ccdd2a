"""What a round will need drawn, so that it can be drawn before it plays."""

from slotviz.game.board import Cell, cells_of
from slotviz.render.assets.moves import POSES
from slotviz.render.assets.symbols import Look, picture_of, pose_number, source_of, still_of
from slotviz.render.layout import Layout
from slotviz.render.shapes import Size
from slotviz.timeline.steps.announcing import Announcement
from slotviz.timeline.timeline import Timeline


def cells_in(timeline: Timeline, layout: Layout) -> set[tuple[Cell, Size, bool]]:
    """Each with its size, and whether it wins."""
    found = set()
    for step in timeline.steps:
        board = step.after.board
        won = {at for win in getattr(step.event, "wins", ()) for at in win.positions}
        found |= {
            (cell, (layout.cell, round(layout.geometry.cell_height(board, at) * layout.cell)), at in won)
            for at, cell in cells_of(board)
        }
    return found


def draw_ahead(look: Look, box: Size, wins: bool, card: bool) -> None:
    still_of(look, box, card)
    for state, art in look.states.items():
        if wins or state == "landing":
            for picture in art.frames:
                picture_of(look, picture, box, 0, card)
    if not wins:
        return
    for number in range(POSES):
        pose = pose_number(look, (number + 0.5) / POSES)
        picture_of(look, source_of(look, "winning", 0, None, 0), box, pose, card)


def telling_moments(timeline: Timeline) -> dict[object, float]:
    """Moments that between them need every slow picture: each kind of step, each banner, and a big win."""
    last = timeline.steps[-1]
    moments = dict[object, float]()
    for step in timeline.steps:
        words = step.banner()[:3] if isinstance(step, Announcement) else None
        moments[step.kind, step.after.in_feature, words] = step.start + step.rests[0] * 0.9
    return moments | {(last.words.title, n): last.start + n / 4 for n in range(1, int(last.duration * 4))}
