"""Finding where each kind of board lies on the page. A game may move its board for a bonus, or let it grow."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any, NamedTuple

import numpy as np

from slotviz.frontend.browser.trace import Trace, around
from slotviz.frontend.check.detect.lattice import CONVINCING, Still
from slotviz.frontend.check.grid import PageGrid, stated_grid
from slotviz.frontend.check.settings import SizeKeys, written_place
from slotviz.frontend.expected import Expected, ExpectedBoard

_SAMPLE_SECONDS = 0.25  # between the frames that are tried. No board rests for less.
_MOST_SEARCHES = 40  # frames for one kind of board. Each costs about a tenth of a second.
_MOST_TRIES = 1500  # of a grid that is already known. Each costs about a millisecond.
_AGREEING = 3  # boards whose grids are compared
_MEASURED = 5  # boards whose places are averaged, since any one may be shaking
_FIRST_BOARDS = 3  # of each kind in a round


class BoardKind(NamedTuple):
    heights: tuple[int, ...]  # only the number of reels, where heights vary from spin to spin
    in_feature: bool


def kind_of(expected: Expected, board: ExpectedBoard) -> BoardKind:
    heights = (0,) * len(board.board) if expected.round.game.variable_rows else board.heights
    return BoardKind(heights, board.scene.in_feature)


class Sample(NamedTuple):
    trace: Trace
    expected: Expected


def find_boards(samples: list[Sample], stated: SizeKeys) -> dict[str, Any]:
    """Returns the keys that place the boards, as the settings hold them. A stated board stays where it is."""
    boards: dict[BoardKind, list[tuple[Expected, ExpectedBoard]]] = {}
    for _, expected in samples:
        for board in expected.boards:
            boards.setdefault(kind_of(expected, board), []).append((expected, board))
    grids: dict[BoardKind, PageGrid] = {}
    places = []
    for kind in sorted(boards, key=lambda kind: (kind.in_feature, -len(boards[kind]))):
        expected, tallest = max(boards[kind], key=lambda pair: max(pair[1].heights))
        same_reels = [grid for other, grid in grids.items() if len(other.heights) == len(kind.heights)]
        own = stated_grid(stated, expected, tallest) if not grids else None
        if grid := own or _known_grid(samples, kind, same_reels) or _new_grid(samples, kind):
            grids[kind] = grid
            places.append(
                {
                    "at": written_place(around(grid.cells(tallest).values())),
                    "reels": len(tallest.heights),
                    "rows": max(tallest.heights),
                    "line_up": grid.alignment,
                    "in_bonus": kind.in_feature,
                }
            )
    if not places:
        return {}
    first, *others = places
    return {"board": first["at"], "rows": first["rows"], "line_up": first["line_up"], "other_boards": others}


def _last_still(sample: Sample) -> Still:
    return Still(sample.trace, sample.trace.frames - 1, sample.expected.boards[-1])


def _stills(samples: list[Sample], kind: BoardKind) -> Iterator[Still]:
    """Yields frames that may show such a board, the likeliest first: a round ends on its last board, and starts
    with its first.
    """
    samples = [sample for sample in samples if sample.expected.boards and sample.trace.frames]
    for sample in samples:
        if kind_of(sample.expected, sample.expected.boards[-1]) == kind:
            yield _last_still(sample)
    for sample in sorted(samples, key=lambda sample: sample.trace.frames):
        boards = [
            board
            for board in sample.expected.boards
            if board.must_show and kind_of(sample.expected, board) == kind
        ]
        trace = sample.trace
        for frame in range(0, trace.frames, trace.frames_in(_SAMPLE_SECONDS)):
            yield from (Still(trace, frame, board) for board in boards[:_FIRST_BOARDS])


def _telling_stills(samples: list[Sample], kind: BoardKind, most: int) -> Iterator[Still]:
    return islice((still for still in _stills(samples, kind) if still.is_telling), most)


def _known_grid(samples: list[Sample], kind: BoardKind, grids: list[PageGrid]) -> PageGrid | None:
    """Returns the grid for a kind of board, if a known grid fits it.

    A board that has grown a little still fits a known grid, so it is measured again, on several boards.
    """
    measured: dict[int, PageGrid] = {}  # by board
    if grids:
        for still in _telling_stills(samples, kind, _MOST_TRIES):
            has_left_its_bonus = kind.in_feature and still.frame == still.trace.frames - 1
            if has_left_its_bonus or id(still.board) in measured:
                continue
            grid = next((grid for grid in grids if still.score(grid) >= CONVINCING), None)
            if grid is None:
                continue
            after_its_bounce = Still(
                still.trace, still.frame + still.trace.frames_in(_SAMPLE_SECONDS), still.board
            )
            if after_its_bounce.is_telling and after_its_bounce.score(grid) >= CONVINCING:
                measured[id(still.board)] = after_its_bounce.refined(after_its_bounce.refined(grid))
            if len(measured) == _MEASURED:
                break
    return _middling(list(measured.values())) if measured else None


def _middling(grids: list[PageGrid]) -> PageGrid:
    alignment = grids[0].alignment
    sides = np.median([grid[:4] for grid in grids if grid.alignment == alignment], axis=0)
    return PageGrid(*sides.tolist())._replace(alignment=alignment)


def _new_grid(samples: list[Sample], kind: BoardKind) -> PageGrid | None:
    found: list[tuple[Still, PageGrid]] = []
    for still in _telling_stills(samples, kind, _MOST_SEARCHES):
        fit = still.best_fit(stretched=not any(kind.heights))
        if fit and fit.score >= CONVINCING:
            found.append((still, fit.grid))
        if len(found) == _AGREEING:
            break
    grids = [grid for _, grid in found]
    return max(grids, key=lambda grid: sum(still.score(grid) for still, _ in found), default=None)


def sure_sighting(sample: Sample, stated: SizeKeys) -> tuple[Still, PageGrid] | None:
    """Returns a frame that shows the round's last board by its pattern alone, or failing that its first."""
    if not sample.expected.boards or not sample.trace.frames:
        return None
    trace = sample.trace
    early_frames = range(0, min(trace.frames, trace.frames_in(10)), trace.frames_in(_SAMPLE_SECONDS))
    early_stills = (Still(trace, frame, sample.expected.boards[0]) for frame in early_frames)
    for still in chain([_last_still(sample)], early_stills):
        grid = stated_grid(stated, sample.expected, still.board)
        if grid and still.has_repeats and still.score(grid) >= CONVINCING:
            return still, grid
    return None
