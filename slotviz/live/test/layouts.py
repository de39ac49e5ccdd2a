"""Where each kind of board lies on the page. A game may move its board for a bonus, or let it grow."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from slotviz.live.browser.trace import Box, Trace
from slotviz.live.test.expected import Expected, ExpectedBoard
from slotviz.live.test.grid import CONVINCING, PageGrid, Still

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


class BoardFrame(NamedTuple):
    """A frame that surely shows a board, found by its pattern alone."""

    sample: int
    still: Still
    grid: PageGrid


@dataclass
class Layouts:
    grids: dict[BoardKind, PageGrid] = field(default_factory=dict)
    sightings: list[BoardFrame] = field(default_factory=list)
    shows_other_boards: bool = False  # the page has a board of the right shape, which never matches its round

    def grid_for(self, expected: Expected, board: ExpectedBoard) -> PageGrid | None:
        return self.grids.get(kind_of(expected, board))


def learn_layouts(samples: list[Sample], given: Box | None = None) -> Layouts:
    """`given` is where the settings say that the base game's board is."""
    layouts = Layouts()
    kinds = [kind_of(one.expected, board) for one in samples for board in one.expected.boards]
    for kind in sorted(set(kinds), key=lambda kind: (kind.in_feature, -kinds.count(kind))):
        same_reels = [
            grid for other, grid in layouts.grids.items() if len(other.heights) == len(kind.heights)
        ]
        if given and not layouts.grids:
            layouts.grids[kind] = _grid_over(given, kind)
        elif grid := _known_grid(samples, kind, same_reels) or _new_grid(samples, kind):
            layouts.grids[kind] = grid
    for number, sample in enumerate(samples):
        layouts.sightings += _sightings(number, sample, layouts)
    if not layouts.grids:
        layouts.shows_other_boards = _shows_other_boards(samples)
    return layouts


def _grid_over(board: Box, kind: BoardKind) -> PageGrid:
    across = board.width / len(kind.heights)
    left = board.x - board.width / 2 + across / 2
    if not any(kind.heights):
        return PageGrid(left, board.y - board.height / 2, across, board.height, "stretched")
    return PageGrid(left, board.y, across, board.height / max(kind.heights))


def _last_still(sample: Sample) -> Still:
    return Still(sample.trace, sample.trace.frames - 1, sample.expected.boards[-1])


def _stills(samples: list[Sample], kind: BoardKind) -> Iterator[Still]:
    """The likeliest first: a round ends on its last board, and shows its first ones early."""
    samples = [sample for sample in samples if sample.expected.boards and sample.trace.frames]
    for sample in samples:
        if kind_of(sample.expected, sample.expected.boards[-1]) == kind:
            yield _last_still(sample)
    for sample in sorted(samples, key=lambda one: one.trace.frames):
        boards = [
            one for one in sample.expected.boards if one.must_show and kind_of(sample.expected, one) == kind
        ]
        trace = sample.trace
        for frame in range(0, trace.frames, trace.frames_in(_SAMPLE_SECONDS)):
            yield from (Still(trace, frame, board) for board in boards[:_FIRST_BOARDS])


def _telling_stills(samples: list[Sample], kind: BoardKind, most: int) -> Iterator[Still]:
    return islice((still for still in _stills(samples, kind) if still.is_telling), most)


def _known_grid(samples: list[Sample], kind: BoardKind, grids: list[PageGrid]) -> PageGrid | None:
    """A board that has grown a little still fits a known grid, so it is measured again, on several boards."""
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


def _sightings(number: int, sample: Sample, layouts: Layouts) -> list[BoardFrame]:
    """Of the round's last board, or failing that of its first."""
    if not sample.expected.boards or not sample.trace.frames:
        return []
    trace = sample.trace
    early_frames = range(0, min(trace.frames, trace.frames_in(10)), trace.frames_in(_SAMPLE_SECONDS))
    early_stills = (Still(trace, frame, sample.expected.boards[0]) for frame in early_frames)
    for still in chain([_last_still(sample)], early_stills):
        grid = layouts.grid_for(sample.expected, still.board)
        if grid and still.is_telling and still.score(grid) >= CONVINCING:
            return [BoardFrame(number, still, grid)]
    return []


def _shows_other_boards(samples: list[Sample]) -> bool:
    """Whether rounds end on lattices of a few pictures, as boards are, that differ from round to round."""
    endings = set()
    for sample in samples:
        if not sample.expected.boards or not sample.trace.frames or sample.expected.boards[-1].doubts:
            continue
        still = _last_still(sample)
        most_pictures = len(sample.expected.round.game.symbols)
        if still.is_telling:
            for grid in still.lattices(stretched=False)[:1]:
                cells = tuple(frozenset(names) for names in still.names_in_cells(grid))
                if 2 < len(set(cells)) <= min(most_pictures, len(cells) * CONVINCING):
                    endings.add(cells)
    return len(endings) > 1
