"""Finding the board on a page: the lattice on which like symbols have like pictures, and unlike ones do not."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from slotviz.frontend.browser.trace import Trace
from slotviz.frontend.check.grid import REACH, PageGrid, depth_of, in_cell
from slotviz.frontend.expected import ExpectedBoard

Floats = NDArray[np.float64]

CONVINCING = 0.8  # the share of a board's repeated symbols that must each have a picture of their own
_FEWEST_REPEATED = 6  # cells. With fewer, any lattice may fit by chance.
_SMALLEST_CELL = 12  # pixels
_ASPECTS = 0.4, 2.5  # of a cell, as its height over its width
_FULL = 0.9  # the share of a lattice's cells that must hold something
_MOST_LATTICES = 200  # to look at closely in one frame
_RASTER = 4  # pixels, in the map of distances
_ALIGNMENTS = ("middle", "top", "bottom", "stretched")
_FAR_OFF = 10_000  # pixels. Games put things away there, and a map that reached them would be huge.


class Fit(NamedTuple):
    score: float
    grid: PageGrid


class Still:
    """One frame, which may show a given board at rest."""

    def __init__(self, trace: Trace, frame: int, board: ExpectedBoard) -> None:
        self.trace = trace
        self.frame = frame
        self.board = board
        spans = trace.at(frame)
        is_a_picture = np.array([bool(trace.looks[look].names) for look in spans["look"]], bool)
        self.spans = spans[is_a_picture]
        self.repeats = [count for count in Counter(board.symbols).values() if count > 1]

    @property
    def has_repeats(self) -> bool:
        """Tells whether the board can show that like symbols have like pictures."""
        return min(sum(self.repeats), len(self.spans)) >= _FEWEST_REPEATED

    @property
    def is_telling(self) -> bool:
        """Tells whether the board can be found by its pattern. One symbol all over would fit any lattice."""
        return self.has_repeats and len(self.repeats) > 1

    def names_in_cells(self, grid: PageGrid) -> list[set[str]]:
        return [
            {
                name
                for look in self.spans["look"][in_cell(self.spans, cell)]
                for name in self.trace.looks[look].names
            }
            for cell in grid.cells(self.board).values()
        ]

    def own_pictures(self, grid: PageGrid) -> dict[str, tuple[str, int]]:
        """Returns, for each repeated symbol, the picture that best marks it out, and by how many cells."""
        symbols_by_name: dict[str, Counter[str]] = defaultdict(Counter)
        for symbol, names in zip(self.board.symbols, self.names_in_cells(grid), strict=True):
            for name in names:
                symbols_by_name[name][symbol] += 1
        best: dict[str, tuple[str, int]] = {}
        for name, symbols in sorted(symbols_by_name.items()):
            [(symbol, count)] = symbols.most_common(1)
            lead = count - (symbols.total() - count)
            if count > 1 and lead > best.get(symbol, ("", 0))[1]:
                best[symbol] = name, lead
        return best

    def score(self, grid: PageGrid) -> float:
        return sum(lead for _, lead in self.own_pictures(grid).values()) / sum(self.repeats)

    def best_fit(self, stretched: bool) -> Fit | None:
        """Returns the grid that fits best, or None if the frame has no lattice of the board's shape."""
        fits = [Fit(self.score(grid), grid) for grid in self.lattices(stretched)]
        if not fits:
            return None
        best = max(fits, key=lambda fit: fit.score)
        return best._replace(grid=self.refined(best.grid)) if best.score >= CONVINCING else best

    def lattices(self, stretched: bool) -> list[PageGrid]:
        """Returns the grids that have something in nearly every cell, with the neatest first."""
        middles = np.column_stack([self.spans["x"], self.spans["y"]])
        points = np.unique(middles.round(), axis=0).astype(np.float64)
        points = points[(points >= 0).all(axis=1) & (points < _FAR_OFF).all(axis=1)]
        if not len(points):
            return []
        distances = _distance_map(points)
        found: list[tuple[float, PageGrid]] = []
        for alignment in self._alignments(stretched):
            units = self._units(alignment)
            grids = _through_three_points(
                points, units, max(self.board.heights) if alignment == "stretched" else 1
            )
            misses = _misses(grids, units, distances)
            full = np.flatnonzero((misses <= REACH).mean(axis=1) >= _FULL)
            untidiness = np.minimum(misses[full], REACH).mean(axis=1)
            for place in np.argsort(untidiness)[:_MOST_LATTICES]:
                left, level, across, down = grids[full[place]].tolist()
                found.append((float(untidiness[place]), PageGrid(left, level, across, down, alignment)))
        return [grid for _, grid in sorted(found)[:_MOST_LATTICES]]

    def _alignments(self, stretched: bool) -> Iterator[str]:
        if len(set(self.board.heights)) > 1:
            yield from _ALIGNMENTS
        elif not stretched:  # a board of even reels cannot tell how uneven ones line up
            yield "middle"

    def _units(self, alignment: str) -> Floats:
        heights = self.board.heights
        return np.array([(reel, depth_of(row, heights[reel], alignment)) for reel, row in self.board.places])

    def refined(self, grid: PageGrid) -> PageGrid:
        """Fits a grid to the middles of all the symbols, and not only to three."""
        own = self.own_pictures(grid)
        known = []
        cells = grid.cells(self.board).values()
        for symbol, cell, unit in zip(self.board.symbols, cells, self._units(grid.alignment), strict=True):
            for span in self.spans[in_cell(self.spans, cell)]:
                if symbol in own and own[symbol][0] in self.trace.looks[span["look"]].names:
                    known.append((*unit, span["x"], span["y"]))
        reels, depths, xs, ys = np.array(known).T
        if not np.ptp(reels) or not np.ptp(depths):
            return grid
        across, left = np.polyfit(reels, xs, 1)
        down, level = np.polyfit(depths, ys, 1)
        return PageGrid(float(left), float(level), float(across), float(down), grid.alignment)


def _distance_map(points: Floats) -> Floats:
    """Returns, for each place on the screen, how far the nearest point is."""
    xs = np.arange(0, points[:, 0].max() + 100, _RASTER)
    ys = np.arange(0, points[:, 1].max() + 100, _RASTER)
    nearest = np.full((len(xs), len(ys)), np.inf)
    for x, y in points:
        np.minimum(nearest, np.maximum(np.abs(xs - x)[:, None], np.abs(ys - y)), out=nearest)
    return nearest


def _through_three_points(points: Floats, units: Floats, rows_in_a_unit: int) -> Floats:
    """Returns every (left, level, across, down) that has points at both ends of the tallest reel and atop the
    farthest.
    """
    reels = units[:, 0]
    tallest = np.bincount(reels.astype(int)).argmax()
    farthest = reels[np.abs(reels - tallest).argmax()]
    top = units[reels == tallest, 1].min()
    length = units[reels == tallest, 1].max() - top
    far_top = units[reels == farthest, 1].min()
    if not length or farthest == tallest:
        return np.empty((0, 4))
    offsets = points[None] - points[:, None]
    downs = offsets[..., 1] / length
    heights = downs / rows_in_a_unit
    firsts, lasts = np.nonzero((heights >= _SMALLEST_CELL) & (np.abs(offsets[..., 0]) <= REACH * heights))
    down = downs[firsts, lasts][:, None]
    height = down / rows_in_a_unit
    across = offsets[firsts, :, 0] / (farthest - tallest)
    is_level = np.abs(offsets[firsts, :, 1] - down * (far_top - top)) <= REACH * height
    is_cell_shaped = (across * _ASPECTS[0] <= height) & (height <= across * _ASPECTS[1])
    pairs, thirds = np.nonzero(is_level & is_cell_shaped & (across >= _SMALLEST_CELL))
    first = points[firsts[pairs]]
    across = across[pairs, thirds]
    down = down[pairs, 0]
    return np.column_stack([first[:, 0] - across * tallest, first[:, 1] - down * top, across, down])


def _misses(grids: Floats, units: Floats, distances: Floats) -> Floats:
    """Returns, for each grid and cell, how many cells away the nearest point is."""
    xs = (grids[:, 0, None] + grids[:, 2, None] * units[:, 0]) / _RASTER
    ys = (grids[:, 1, None] + grids[:, 3, None] * units[:, 1]) / _RASTER
    columns = np.clip(xs.round().astype(int), 0, distances.shape[0] - 1)
    rows = np.clip(ys.round().astype(int), 0, distances.shape[1] - 1)
    return np.asarray(distances[columns, rows] / np.minimum(grids[:, 2], grids[:, 3])[:, None])
