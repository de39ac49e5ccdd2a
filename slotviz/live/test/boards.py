"""Whether each board shows, in its turn and in full view."""

from itertools import groupby

import numpy as np

from slotviz.game.board import Position
from slotviz.live.browser.trace import Box
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.layouts import Layouts
from slotviz.live.test.tracking import SeenBoard, frames_on_show
from slotviz.live.test.watched import Watched
from slotviz.live.verify.findings import in_words

_COVERED = 0.3  # the share of a symbol behind a panel
_IN_VIEW = 0.85  # the share of a cell that must be on the screen
_GLIMPSE_SECONDS = 0.25  # in the clear, for a player to have seen a symbol
_FEWEST_CHANGED = 3  # cells, for a board to be another
_SPLASH = 0.6  # a panel over this share of the board is a scene of its own, such as a big win
NO_BOARD = (
    "The board could not be read, so no cell, highlight or badge was checked. For a game that draws it in another "
    "way than PixiJS 8, HTML or a 2D canvas, use 'slotviz record' and 'slotviz verify'."
)


def judge_boards(watched: Watched, layouts: Layouts, screen: Box) -> Judgement:
    verdict = Judgement()
    expected = watched.expected
    placed = [board for board in expected.boards if layouts.grid_for(expected, board)]
    if ignored := _ignored_round(watched, layouts, can_tell=bool(placed)):
        verdict.findings.append(ignored)
        return verdict
    if not placed:
        verdict.unchecked.append(Unchecked(NO_BOARD, essentials=("boards", "highlights")))
        return verdict
    if lost := [board for board in expected.boards if not layouts.grid_for(expected, board)]:
        message = "Some boards are of a shape, or in a scene, whose place on the page was not found."
        verdict.unchecked.append(Unchecked(message, lost[0].step, essentials=("boards",)))
    verdict.checked["boards"] += len(watched.in_order)
    _judge_order(watched, layouts, verdict)
    verdict.findings += _board_too_many(watched)
    verdict.findings += _covered(watched)
    verdict.findings += _cut_off(watched, screen)
    return verdict


def _ignored_round(watched: Watched, layouts: Layouts, can_tell: bool) -> PageFinding | None:
    take = watched.take
    if watched.seen or not watched.expected.boards:
        return None
    if take.read_its_events is False:
        message = "The game never looked at the events that the server sent it."
    elif (can_tell or layouts.shows_other_boards) and not take.failure:
        message = "No board of the round is shown. The game may be playing a round of its own."
    else:
        return None
    return PageFinding(
        "other-round",
        message,
        expected="the server's round",
        shown="something else",
        step=0,
        topic=message,
        frame=take.trace.frames - 1,
    )


def _judge_order(watched: Watched, layouts: Layouts, verdict: Judgement) -> None:
    steps = watched.expected.timeline.steps
    for board in watched.seen:
        if not board.in_order:
            title = steps[board.expected.step].words.title
            message = f"'{title}' is shown out of its turn."
            verdict.findings.append(
                PageFinding("out-of-order", message, step=board.expected.step, frame=board.start)
            )
    seen_steps = {board.expected.step for board in watched.seen}
    due = [
        one for one in watched.expected.boards if one.must_show and layouts.grid_for(watched.expected, one)
    ]
    for was_seen, run in groupby(due, lambda board: board.step in seen_steps):
        first, *more = run
        if was_seen:
            continue
        if watched.take.failure and first.step > max(seen_steps, default=-1):
            verdict.unchecked.append(
                Unchecked("The game never got this far.", first.step, essentials=("boards",))
            )
            continue
        message = f"The board of '{steps[first.step].words.title}' is never shown"
        message += f", nor the {len(more)} after it." if more else "."
        stretch = next(one for one in watched.stretches if any(board is first for board in one.boards))
        frame = max(stretch.start, stretch.end - watched.trace.frames_in(0.5))
        verdict.findings.append(PageFinding("step-missing", message, step=first.step, frame=frame))


def _board_too_many(watched: Watched) -> list[PageFinding]:
    """Whether the game goes on to a board that the round does not have. After a bonus it may put back any."""
    boards = watched.expected.boards
    last = watched.in_order[-1] if watched.in_order else None
    if not last or last.expected is not boards[-1] or any(board.scene.in_feature for board in boards):
        return []
    frame = watched.trace.frames - 1
    changed = [
        at
        for number, (at, box) in enumerate(last.cells.items())
        if at in last.in_place and not last.right[-1, number] and last.reader.shown_in(box)[frame].any()
    ]
    if len(changed) < _FEWEST_CHANGED or watched.take.failure:
        return []
    return [
        PageFinding(
            "extra-board",
            "After the round's last board, the game shows one that the round does not have.",
            expected="the last board",
            shown="another board",
            step=last.expected.step,
            cells=tuple(changed),
            topic="a board too many",
            frame=frame,
            marks=tuple(last.cells[at] for at in changed),
        )
    ]


def _veiled_cells(board: SeenBoard) -> list[Position]:
    """Those that are never in the clear for long enough to be seen. A banner may come later."""
    trace = board.reader.trace
    cells = []
    for at, box in board.cells.items():
        spans = board.reader.spans_in(box)
        spans = spans[board.reader.is_symbol(spans)]
        on_show = frames_on_show(spans, board.held)
        is_veiled = spans["veil"] >= _COVERED
        clear_frames = on_show[~is_veiled].sum()
        if clear_frames < min(trace.frames_in(_GLIMPSE_SECONDS), on_show[is_veiled].sum() / 2):
            cells.append(at)
    return cells


def _covered(watched: Watched) -> list[PageFinding]:
    """Told once a round. A panel that dims just the losers is how the game lights a win."""
    for board in watched.in_order:
        cells = _veiled_cells(board)
        losers = set(board.cells) - board.expected.winners
        if not cells or len(cells) > _SPLASH * len(board.cells) or set(cells) == losers:
            continue
        return [
            PageFinding(
                "covered",
                f"A panel covers part of {in_words(cells)}.",
                "warning",
                step=board.expected.step,
                cells=tuple(cells),
                frame=int(np.median(board.at_rest)),
                marks=tuple(board.cells[at] for at in cells),
            )
        ]
    return []


def _cut_off(watched: Watched, screen: Box) -> list[PageFinding]:
    for board in watched.in_order:
        cells = [at for at, box in board.cells.items() if box.shared_area(screen) < _IN_VIEW * box.area]
        if cells:
            return [
                PageFinding(
                    "cut-off",
                    f"The screen's edge cuts {in_words(cells)}.",
                    step=board.expected.step,
                    cells=tuple(cells),
                    frame=board.start,
                    marks=tuple(board.cells[at] for at in cells),
                )
            ]
    return []
