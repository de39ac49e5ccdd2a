"""Finding the board: the place where cells that should be alike are, and the others are not."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from slotviz.frontend.video.findings import BoardArea
from slotviz.frontend.video.grid_prior import Boxes, MotionPrior, RepetitionPrior
from slotviz.frontend.video.patterns import ExpectedPatterns, Floats, Ints
from slotviz.frontend.video.recording import Pixels, Recording

_AREA = 480 * 270  # the search works on pictures of this many pixels
_SURVEY_FPS = 15  # enough to catch each board at rest
_SMALLEST_CELL = 9  # pixels across. A smaller one cannot be cut in three by three.
_ASPECTS = 0.55, 1.8  # the flattest and the tallest cell, as height over width
# From one size that is tried to the next. Refining closes the gap between them.
_WIDTH_STEP = 1.06
_ASPECT_STEP = 1.08
_NOISE = 4.0**2  # colours closer than this are the same
_MOVED = 30  # levels by which a pixel must change between frames to count as busy, and not as compression
_NEW_PICTURE = (
    0.3  # levels by which a still must differ from the one before, on average, to be worth a search
)
_FIRST_STRETCH = 6  # frames, of which the stillest is kept. It doubles whenever there are too many stills.
# These bound the memory and the time of a search.
_BATCH = 12  # stills that are searched together
_MOST_STILLS = 96
_MOST_SHAPES = 3
_MOST_BOARDS_OF_A_SHAPE = 48
_GRIDS_AT_A_TIME = 2000  # times the pictures
_EFFORT = 8_000_000  # pairs of cells that a search may compare
_LAST_EFFORT = 60_000_000
_OVERHEAD_IN_CELLS = 30  # a smaller board costs as much to look up as one of this many cells
_FEWEST_PLACES = 400
_MOST_PLACES = 300_000
_CANDIDATES = (
    4  # places that get a closer look. A single picture, with more chance fits, gets three times as many.
)
_SAME_PLACE = 0.7  # grids whose edges are within this many cells of each other are one candidate
# The share of a cell that is compared. The rough search leaves out the rim, since it is only roughly placed.
_ROUGH_SHARE = 0.9
_FINAL_SHARE = 0.8
# In cells: how far an edge is moved at each stage of refining.
_ROUGH_STRIDES = (0.16, 0.08, 0.04)
_FINE_STRIDES = (0.08, 0.04, 0.02, 0.01)
_MOVES_AT_A_STRIDE = 6
_MOST_SHRINKING = 0.75  # refining keeps this much of a grid, or it could shrink onto a repeating detail
_CENTRING = 12  # the weight of symbols being in the middle of their cells, against contrast
_RANK_PENALTY = 0.35  # of contrast, for each tenfold fall in a place's rank
CONVINCING = 1.9  # a contrast that ends the search
LEAST = 0.9  # a contrast that is worth a closer look


def contrast(features: Floats, pairs: Floats) -> Floats:
    """Returns how much closer like cells are than unlike ones, as a log: (…, cells, colours × 3) gives (…, boards).

    Two cells are close only for the detail that they hold, so two stretches of bare sky prove nothing.
    """
    count = features.shape[-1] // 3
    noise = _NOISE * features.shape[-1] / 2
    features = features - features.mean(axis=-2, keepdims=True)
    distances = features @ features.swapaxes(-1, -2)
    own = np.diagonal(distances, axis1=-2, axis2=-1) + noise
    detail = own - ((features @ np.tile(np.eye(3, dtype=np.float32), (count, 1))) ** 2).sum(axis=-1) / count
    distances *= -2
    distances += own[..., None]
    distances += own[..., None, :]
    distances /= detail[..., None] + detail[..., None, :]
    np.log(np.clip(distances, 1e-4, 1, out=distances), out=distances)
    return np.asarray(distances.reshape(*distances.shape[:-2], -1) @ pairs.reshape(len(pairs), -1).T)


class _Shape(NamedTuple):
    """The boards that have the same cells."""

    cores: Floats
    pairs: Floats


class _Fit(NamedTuple):
    score: float
    grid: Floats


class _Sums:
    """Pictures as running sums, from which the mean of any box takes four look-ups."""

    def __init__(self, pictures: list[Pixels]) -> None:
        stack = np.stack(pictures, axis=2)
        self.height, self.width, self.count, _ = stack.shape
        sums = np.zeros((self.height + 1, self.width + 1, *stack.shape[2:]), np.float32)
        sums[1:, 1:] = stack
        sums[1:, 1:] -= sums[1:, 1:].mean(axis=(0, 1))  # keeps the sums small enough for float32
        self.sums = np.cumsum(np.cumsum(sums, axis=0, out=sums), axis=1, out=sums)

    def _at(self, x: Floats, y: Floats, exact: bool) -> Floats:
        x = np.clip(x, 0, self.width - 1e-3)
        y = np.clip(y, 0, self.height - 1e-3)
        if not exact:
            return np.asarray(self.sums[y.round().astype(np.intp), x.round().astype(np.intp)])
        left = x.astype(np.intp)
        top = y.astype(np.intp)
        across, down = ((part % 1)[..., None, None] for part in (x, y))
        upper = self.sums[top, left] * (1 - across) + self.sums[top, left + 1] * across
        lower = self.sums[top + 1, left] * (1 - across) + self.sums[top + 1, left + 1] * across
        return np.asarray(upper * (1 - down) + lower * down)

    def cells(self, grids: Floats, cores: Floats, share: float, parts: int, exact: bool = False) -> Floats:
        """Returns the middle `share` of each cell as parts × parts colours: (grids, pictures, cells, values)."""
        cuts = np.linspace(0.5 - share / 2, 0.5 + share / 2, parts + 1, dtype=np.float32)
        x, y = (
            grids[:, axis, None, None]
            + grids[:, axis + 2, None, None] * (cores[:, axis, None] + cores[:, axis + 2, None] * cuts)
            for axis in (0, 1)
        )
        if not exact:
            x = x.round()
            y = y.round()
        areas = np.maximum(np.diff(y)[..., None] * np.diff(x)[..., None, :], 1e-3)
        means = np.diff(np.diff(self._at(x[..., None, :], y[..., None], exact), axis=2), axis=3)
        means /= areas[..., None, None]
        return means.transpose(0, 4, 1, 2, 3, 5).reshape(len(grids), self.count, len(cores), -1)


def find_grid(recording: Recording, expected: ExpectedPatterns, lit: bool) -> BoardArea | None:
    """Searches the recording for the board.

    `lit` allows for winners that are drawn otherwise than the same symbol elsewhere.
    """
    shrink = min(1, math.sqrt(_AREA / math.prod(recording.size)))
    size = round(recording.size[0] * shrink), round(recording.size[1] * shrink)
    stills, busy = _survey(recording.frames(size, min(recording.fps, _SURVEY_FPS)))
    prior = MotionPrior(busy) if busy.any() else RepetitionPrior(stills[0])
    grids = _placements(prior, busy.shape, expected)
    best = _Fit(0, grids[0])
    for effort, pictures, partly in _searches(stills):
        shapes = _shapes(expected, lit, partly)
        pairs = sum(max(_OVERHEAD_IN_CELLS, len(shape.cores)) * len(shape.cores) for shape in shapes)
        affordable = max(effort // (len(pictures) * pairs), _FEWEST_PLACES)
        best = max(best, _search(pictures, grids[:affordable], shapes), key=lambda fit: fit.score)
        if best.score >= CONVINCING:
            break
    found = BoardArea(*best.grid.tolist()).scaled(recording.size[0] / size[0], recording.size[1] / size[1])
    return found if best.score >= LEAST else None


def _survey(frames: Iterator[Pixels]) -> tuple[list[Pixels], Floats]:
    """Returns the pictures in which little moves, and how busy each pixel is."""
    last = next(frames)
    moves = np.zeros(last.shape[:2], np.float32)
    stills = [(math.inf, last)]
    stretch = _FIRST_STRETCH
    for number, picture in enumerate(frames, 1):
        change = np.maximum(picture, last) - np.minimum(picture, last)
        moves += np.maximum(np.maximum(change[..., 0], change[..., 1]), change[..., 2]) > _MOVED
        still = (float(change.mean()), picture)
        last = picture
        if number // stretch >= len(stills):
            stills.append(still)
        elif still[0] < stills[-1][0]:
            stills[-1] = still
        if len(stills) == _MOST_STILLS and number % stretch == stretch - 1:
            stills = [
                min(pair, key=lambda still: still[0]) for pair in zip(stills[::2], stills[1::2], strict=True)
            ]
            stretch *= 2
    pictures = [picture for _, picture in stills]
    fresh = [b for a, b in pairwise(pictures) if np.abs(a.astype(np.int16) - b).mean() > _NEW_PICTURE]
    return [pictures[0], *fresh], np.sqrt(moves)


def _searches(stills: list[Pixels]) -> Iterator[tuple[int, list[Pixels], bool]]:
    """Yields each search's effort and pictures, and whether it allows for a hidden edge."""
    batches = math.ceil(len(stills) / _BATCH)
    yield from ((_EFFORT, stills[first::batches], False) for first in range(batches))
    yield _EFFORT, stills[batches // 2 :: batches], True
    # On two pictures alone, unlikely places can be tried too.
    yield _LAST_EFFORT, [stills[number] for number in {len(stills) // 2, len(stills) - 1}], False


def _shapes(expected: ExpectedPatterns, lit: bool, partly: bool) -> list[_Shape]:
    """Groups the boards by their cells. `partly` also allows for each edge of the board being hidden."""
    groups = defaultdict[tuple[int, ...], list[Floats]](list)
    for pattern in expected.patterns:
        tables = pattern.pairs(lit)
        groups[tuple(pattern.slots)].append(tables if partly else tables[:1])
    fullest = sorted(groups, key=lambda slots: -len(groups[slots]) * len(slots))[:_MOST_SHAPES]
    return [
        _Shape(expected.cores[list(slots)], np.concatenate(groups[slots][:_MOST_BOARDS_OF_A_SHAPE]))
        for slots in fullest
    ]


def _placements(
    prior: MotionPrior | RepetitionPrior, shape: tuple[int, ...], expected: ExpectedPatterns
) -> Floats:
    """Returns every grid worth trying, the likeliest first. It may hang a cell over an edge."""
    height, width = shape
    reels = expected.geometry.width
    rows = expected.geometry.height
    grids = []
    likelihoods = []
    for across, aspect in product(
        _ladder(_SMALLEST_CELL, width / max(1, reels - 1), _WIDTH_STEP), _ladder(*_ASPECTS, _ASPECT_STEP)
    ):
        down = across * aspect
        xs = np.arange(-across, width - (reels - 1) * across, across / 3)
        ys = np.arange(-down, height - (rows - 1) * down, down / 3 * rows / expected.rows)
        left, right = (np.clip(x, 0, width).astype(np.intp) for x in (xs, xs + reels * across))
        top, bottom = (np.clip(y, 0, height).astype(np.intp) for y in (ys, ys + rows * down))
        area = reels * across * rows * down / (width * height)
        likelihoods.append(prior(Boxes(left, right, top, bottom, area, (across, down))).ravel())
        placed = np.empty((len(ys), len(xs), 4), np.float32)
        placed[..., 0] = xs
        placed[..., 1] = ys[:, None]
        placed[..., 2:] = (reels * across, rows * down)
        grids.append(placed.reshape(-1, 4))
    every = np.concatenate(likelihoods)
    likeliest = np.argpartition(-every, min(_MOST_PLACES, len(every) - 1))[:_MOST_PLACES]
    return np.concatenate(grids)[likeliest[np.argsort(-every[likeliest])]]


def _ladder(low: float, high: float, ratio: float) -> list[float]:
    return [low * ratio**rung for rung in range(max(1, math.ceil(math.log(high / low, ratio))))]


def _search(pictures: list[Pixels], grids: Floats, shapes: list[_Shape]) -> _Fit:
    sums = _Sums(pictures)
    chunk = max(1, _GRIDS_AT_A_TIME // len(pictures))
    scores: list[Floats] = []
    where: list[Ints] = []
    for first in range(0, len(grids), chunk):
        fits = [
            contrast(sums.cells(grids[first : first + chunk], s.cores, _ROUGH_SHARE, 3), s.pairs)
            for s in shapes
        ]
        by_picture = np.concatenate(fits, axis=2).max(axis=2)
        scores.append(by_picture.max(axis=1))
        where.append(by_picture.argmax(axis=1))
    del sums
    score = np.concatenate(scores)
    picture = np.concatenate(where)
    # One picture offers many chance fits, so there the likelier places count for more.
    is_one_picture = len(pictures) == 1
    penalty = np.log10(1 + np.arange(len(grids)) / 100) * (_RANK_PENALTY if is_one_picture else 0)
    score = (score - penalty).astype(np.float32)
    rough = []
    candidates = 3 * _CANDIDATES if is_one_picture else _CANDIDATES
    for _ in range(candidates):
        best = int(score.argmax())
        fit = _refined(_Sums([pictures[picture[best]]]), grids[best], shapes, _ROUGH_STRIDES)
        rough.append(fit._replace(score=fit.score - penalty[best]))
        cell = np.tile(grids[best, 2:] * shapes[0].cores[0, 2:], 2)
        score[(np.abs(grids - grids[best]) < _SAME_PLACE * cell).all(axis=1)] = -np.inf
    # The best of them is fitted to several pictures, since one board may leave a row or a reel loose.
    grid = max(rough, key=lambda fit: fit.score).grid
    sums = _Sums(pictures)
    clearest = np.argsort(-_scores(sums, grid[None], shapes, _FINAL_SHARE)[0])[:3]
    grid = _refined(_Sums([pictures[n] for n in clearest]), grid, shapes, _FINE_STRIDES, centre=True).grid
    return _Fit(float(_scores(sums, grid[None], shapes, _FINAL_SHARE).max()), grid)


def _scores(sums: _Sums, grids: Floats, shapes: list[_Shape], share: float) -> Floats:
    """Returns, for each grid and picture, the contrast of the board that fits best."""
    fits = [contrast(sums.cells(grids, shape.cores, share, 4, exact=True), shape.pairs) for shape in shapes]
    return np.asarray(np.concatenate(fits, axis=2).max(axis=2))


def _centredness(sums: _Sums, grids: Floats, shape: _Shape) -> Floats:
    """Returns, from 0 to 1, how far what tells cells apart lies in their middles.

    Likeness alone leaves that loose.
    """
    cells = sums.cells(grids, shape.cores, 1, 6, exact=True)
    variety = cells.std(axis=2).reshape(len(grids), sums.count, 6, 6, 3).sum(axis=(1, 4))
    hump = np.sin(np.pi * (np.arange(6) + 0.5) / 6) ** 2
    return np.asarray((variety * np.outer(hump, hump)).sum(axis=(1, 2)) / (variety.sum(axis=(1, 2)) + 1))


def _refined(
    sums: _Sums, grid: Floats, shapes: list[_Shape], strides: tuple[float, ...], centre: bool = False
) -> _Fit:
    """Moves the grid's edges. Whole cells are compared, so one that takes in a neighbour's edge fits worse."""
    # Along one axis: how far the near edge moves, and how much the size grows.
    nudges = np.array(
        [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1), (1, -1), (-1, 1), (-1, 2), (1, -2)], np.float32
    )
    moves = np.zeros((2, len(nudges), 4), np.float32)
    moves[0, :, ::2] = moves[1, :, 1::2] = nudges
    size = grid[2:]
    score = 0.0
    cell = np.tile(size * shapes[0].cores[:, 2:].min(axis=0), 2)
    for stride in strides:
        for _ in range(_MOVES_AT_A_STRIDE):
            tried = grid + moves.reshape(-1, 4) * cell * np.float32(stride)
            scores = _scores(sums, tried, shapes, 1).mean(axis=1)
            if centre:
                scores += _CENTRING * _centredness(sums, tried, shapes[0])
            best = int((scores * (tried[:, 2:] > _MOST_SHRINKING * size).all(axis=1)).argmax())
            grid = tried[best]
            score = float(scores[best])
            if best == 0:  # no move is better than staying
                break
    return _Fit(score, grid)
