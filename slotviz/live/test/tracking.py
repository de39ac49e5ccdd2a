"""Following a round through its take: when each board is on show, and what is in each of its cells."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from slotviz.game.board import Position
from slotviz.live.board_order import boards_in_order
from slotviz.live.browser.trace import Box, Rows, Trace
from slotviz.live.test.expected import Expected, ExpectedBoard
from slotviz.live.test.grid import PageGrid, in_cell
from slotviz.live.test.layouts import Layouts

Flags = NDArray[np.bool_]
Frames = NDArray[np.intp]
Meanings = dict[str, frozenset[str]]  # by a picture's name, the symbols that it stands for

_SEEN = 0.6  # the share of its cells that a board must show
_NEARLY_WHOLE = 0.85  # the same, for a board that is looked for out of its turn
_CHANGED = 0.5  # the share of the cells that differ from the last board's, which must have changed
_RESTING_FRAMES = 3  # a falling symbol passes through a cell in fewer
_SHARPNESS = 8  # a power that makes a whole match count for far more than a near one
_SLACK = 0.1  # the share of its cells that a board may have in motion, and still be at rest
_LATE_SECONDS = 0.6  # longer than a last symbol takes to fall
_STAYING = 0.8  # the share of the losers that must be in place while the winners are lit


class CellReader:
    """Which symbols a take shows in any cell, frame by frame."""

    def __init__(self, trace: Trace, meanings: Meanings) -> None:
        self.trace = trace
        self.symbols = sorted({symbol for symbols in meanings.values() for symbol in symbols})
        self._look_shows = np.zeros((len(trace.looks), len(self.symbols)), bool)
        for number, look in enumerate(trace.looks):
            for name in look.names:
                for symbol in meanings.get(name, ()):
                    self._look_shows[number, self.symbols.index(symbol)] = True
        self._is_symbol = np.asarray(self._look_shows.any(axis=1))
        self._reels: dict[float, Rows] = {}
        self._spans: dict[Box, Rows] = {}
        self._shown: dict[Box, Flags] = {}

    def spans_in(self, cell: Box) -> Rows:
        if cell not in self._spans:
            if cell.x not in self._reels:  # finding the reel first halves the work in a busy take
                is_on_reel = np.abs(self.trace.spans["x"] - cell.x) <= cell.width / 2
                self._reels[cell.x] = self.trace.spans[is_on_reel]
            self._spans[cell] = self._reels[cell.x][in_cell(self._reels[cell.x], cell)]
        return self._spans[cell]

    def is_symbol(self, spans: Rows) -> Flags:
        return np.asarray(self._is_symbol[spans["look"]])

    def shown_in(self, cell: Box) -> Flags:
        """By frame and symbol."""
        if cell not in self._shown:
            spans = self.spans_in(cell)
            spans = spans[self.is_symbol(spans)]
            shows = self._look_shows[spans["look"]].astype(np.int32)
            changes = np.zeros((self.trace.frames + 1, len(self.symbols)), np.int32)
            np.add.at(changes, spans["start"], shows)
            np.subtract.at(changes, spans["end"], shows)
            self._shown[cell] = changes.cumsum(axis=0)[:-1] > 0
        return self._shown[cell]

    def shows(self, cell: Box, symbol: str) -> Flags:
        """By frame."""
        if symbol not in self.symbols:
            return np.zeros(self.trace.frames, bool)
        return self.shown_in(cell)[:, self.symbols.index(symbol)]


@dataclass
class SeenBoard:
    expected: ExpectedBoard
    grid: PageGrid
    reader: CellReader
    start: int  # the frame in which it is first at rest
    end: int  # the one in which the next board is
    in_order: bool = True

    @cached_property
    def cells(self) -> dict[Position, Box]:
        return self.grid.cells(self.expected)

    @cached_property
    def box(self) -> Box:
        return self.grid.whole(self.expected)

    @cached_property
    def right(self) -> Flags:
        """By frame from its start, and by cell: whether the cell shows its symbol."""
        return _right_cells(self.reader, self.expected, self.grid)[self.start : self.end]

    @cached_property
    def in_place(self) -> set[Position]:
        """The cells that show their symbol at some time."""
        return {at for number, at in enumerate(self.cells) if self.right[:, number].any()}

    @cached_property
    def at_rest(self) -> Frames:
        """The frames in which the whole board is in place."""
        counts = self.right.sum(axis=1)
        slack = max(1, int(_SLACK * self.right.shape[1]))
        return np.asarray(self.start + np.flatnonzero(counts >= _lasting(counts).max() - slack))

    @cached_property
    def held(self) -> Frames:
        """The frames in which its losers are in place, whatever its winners are doing."""
        winners = self.expected.winners
        loses = [at not in winners for at in self.cells]
        counts = self.right[:, loses].sum(axis=1)
        if _lasting(counts).max() < _RESTING_FRAMES:
            return self.at_rest
        return np.asarray(self.start + np.flatnonzero(counts >= _STAYING * _lasting(counts).max()))


def _right_cells(reader: CellReader, board: ExpectedBoard, grid: PageGrid) -> Flags:
    cells = grid.cells(board).values()
    return np.column_stack(
        [reader.shows(cell, symbol) for cell, symbol in zip(cells, board.symbols, strict=True)]
    )


def _lasting(values: Frames) -> Frames:
    """Each frame's value, or less if it does not keep up for the next few frames."""
    padded = np.concatenate([values, np.repeat(values[-1:], _RESTING_FRAMES - 1)])
    return np.asarray(np.lib.stride_tricks.sliding_window_view(padded, _RESTING_FRAMES).min(axis=1))


def track(trace: Trace, expected: Expected, layouts: Layouts, meanings: Meanings) -> list[SeenBoard]:
    """The boards that the take shows, in the round's order."""
    reader = CellReader(trace, meanings)
    placed = [(board, grid) for board in expected.boards if (grid := layouts.grid_for(expected, board))]
    if not placed or not reader.symbols or not trace.frames:
        return []
    matches = np.column_stack([_match(reader, board, grid) for board, grid in placed])
    owners = boards_in_order(matches**_SHARPNESS)
    seen: list[SeenBoard] = []
    missed = []
    for number, (board, grid) in enumerate(placed):
        match = np.where(owners == number, matches[:, number], 0)
        one = SeenBoard(board, grid, reader, int(match.argmax()), trace.frames)
        if match.max() >= _SEEN and (not seen or _differs_from(one, seen[-1])):
            one.start = _before_its_win(one, _landing(match, trace), owners == number)
            if seen:
                seen[-1].end = one.start
            seen.append(one)
        else:
            missed.append(number)
    best_in_order = np.delete(matches, missed, axis=1).max(axis=1, initial=0)
    for number in missed:
        match = np.where(matches[:, number] > best_in_order + _SLACK, matches[:, number], 0)
        if match.max() >= _NEARLY_WHOLE:
            start = int(match.argmax())
            seen.append(SeenBoard(*placed[number], reader, start, start + _RESTING_FRAMES, in_order=False))
    return sorted(seen, key=lambda one: one.expected.step)


def _landing(match: NDArray[np.float64], trace: Trace) -> int:
    """When a board is first at its best. If it was long all but whole before that, a cell was late, not the board."""
    best = int(match.argmax())
    nearly = int((match >= match.max() - _SLACK).argmax())
    return nearly if best - nearly >= trace.frames_in(_LATE_SECONDS) else best


def _before_its_win(board: SeenBoard, landing: int, owned: Flags) -> int:
    """Winners may be lit at once, by pictures that were not learnt. Before that it is whole only briefly."""
    right = _right_cells(board.reader, board.expected, board.grid)
    losers = right[:, [at not in board.expected.winners for at in board.cells]].sum(axis=1)
    counts = right.sum(axis=1)
    first = landing
    while first and owned[first - 1] and losers[first - 1] >= losers[landing] >= _RESTING_FRAMES:
        first -= 1
    whole = first + int((counts[first : landing + 1] >= counts[landing]).argmax())
    return whole if landing - whole >= board.reader.trace.frames_in(_LATE_SECONDS) else landing


def _match(reader: CellReader, board: ExpectedBoard, grid: PageGrid) -> NDArray[np.float64]:
    """By frame, the share of the board's known symbols that are in place."""
    known = sum(symbol in reader.symbols for symbol in board.symbols)
    counts = _right_cells(reader, board, grid).sum(axis=1)
    return np.asarray(_lasting(counts) / max(known, len(board.symbols) / 2))


def _differs_from(board: SeenBoard, last: SeenBoard) -> bool:
    """Two boards of a chain share most cells, so a board is seen only once the others have changed."""
    reader = board.reader
    old_symbols = dict(zip(last.cells.values(), last.expected.symbols, strict=True))
    changed = []
    for cell, symbol in zip(board.cells.values(), board.expected.symbols, strict=True):
        old = old_symbols.get(cell)
        if symbol != old and symbol in reader.symbols:
            still_old = old is not None and reader.shows(cell, old)[board.start]
            is_filled = reader.shown_in(cell)[board.start].any()
            changed.append(reader.shows(cell, symbol)[board.start] or (is_filled and not still_old))
    return not changed or bool(np.mean(changed) >= _CHANGED)


def frames_on_show(spans: Rows, frames: Frames) -> NDArray[np.intp]:
    """For each span, in how many of these frames it is on show."""
    return np.asarray(np.searchsorted(frames, spans["end"]) - np.searchsorted(frames, spans["start"]))
