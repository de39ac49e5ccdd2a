"""Following a round through its take: when each board is on show, and what is in each of its cells."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from slotviz.frontend.board_order import boards_in_order
from slotviz.frontend.browser.trace import Box, Rows, Trace
from slotviz.frontend.check.grid import PageGrid, in_cell, stated_grid
from slotviz.frontend.check.settings import Settings
from slotviz.frontend.expected import Expected, ExpectedBoard
from slotviz.game.board import Position

Flags = NDArray[np.bool_]
Frames = NDArray[np.intp]
Meanings = dict[str, frozenset[str]]  # by a picture's name, the symbols that it stands for

_SEEN = 0.6  # the share of its cells that a board must show
_NEARLY_WHOLE = 0.85  # the same, for a board that is looked for out of its turn
_CHANGED = 0.5  # the share of the cells that differ from the last board's, which must have changed
RESTING_FRAMES = 3  # a falling symbol passes through a cell in fewer
_SHARPNESS = 8  # a power that makes a whole match count for far more than a near one
_SLACK = 0.1  # the share of its cells that a board may have in motion, and still be at rest
_LATE_SECONDS = 0.6  # longer than a last symbol takes to fall
_SHIFT_STEP = 0.05  # cells, to which a shift of the board is measured
_LEAST_SHIFT = 0.12  # cells. Symbols that bob or stand a little off their middles are not so far out.
_FILLED = 0.9  # the share of a board's cells that must hold a symbol, for its place to be told
_STAYING = 0.8  # the share of the losers that must be in place while the winners are lit


def meanings_of(settings: Settings) -> Meanings:
    meanings: Meanings = {}
    for symbol, names in settings.symbols.items():
        for name in names:
            meanings[name] = meanings.get(name, frozenset()) | {symbol}
    return meanings


class CellReader:
    """Which symbols a trace shows in any cell, frame by frame.

    A game may shift its board for a while, as when a message comes above it. The reader's spans are moved back.
    """

    def __init__(self, trace: Trace, meanings: Meanings, boards: list[list[Box]]) -> None:
        """`boards` has the cells of each kind of board in the round."""
        self.trace = trace
        self.meanings = meanings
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
        self.shifts = _shifts(trace.spans[self.is_symbol(trace.spans)], boards, trace.frames)
        self.spans = trace.spans
        if self.shifts.any():
            self.spans = trace.spans.copy()
            shifts = self.shifts[(self.spans["start"] + self.spans["end"] - 1) // 2]
            self.spans["x"] -= shifts[:, 0]
            self.spans["y"] -= shifts[:, 1]

    def on_page(self, box: Box, frame: int) -> Box:
        """Returns where a place on the unshifted board is in that frame."""
        across, down = self.shifts[min(frame, len(self.shifts) - 1)].tolist()
        return box._replace(x=box.x + across, y=box.y + down)

    def on_board(self, box: Box, frame: int) -> Box:
        across, down = self.shifts[min(frame, len(self.shifts) - 1)].tolist()
        return box._replace(x=box.x - across, y=box.y - down)

    def spans_in(self, cell: Box) -> Rows:
        if cell not in self._spans:
            if cell.x not in self._reels:  # finding the reel first halves the work in a busy take
                is_on_reel = np.abs(self.spans["x"] - cell.x) <= cell.width / 2
                self._reels[cell.x] = self.spans[is_on_reel]
            self._spans[cell] = self._reels[cell.x][in_cell(self._reels[cell.x], cell)]
        return self._spans[cell]

    def is_symbol(self, spans: Rows) -> Flags:
        return np.asarray(self._is_symbol[spans["look"]])

    def is_of(self, spans: Rows, symbol: str) -> Flags:
        """Tells which spans are pictures of that symbol."""
        if symbol not in self.symbols:
            return np.zeros(len(spans), bool)
        return np.asarray(self._look_shows[spans["look"], self.symbols.index(symbol)])

    def shown_in(self, cell: Box) -> Flags:
        """Returns which symbols a cell shows, by frame and symbol."""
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
        """Returns, for each frame, whether a cell shows the symbol."""
        if symbol not in self.symbols:
            return np.zeros(self.trace.frames, bool)
        return self.shown_in(cell)[:, self.symbols.index(symbol)]


def _shifts(symbols: Rows, boards: list[list[Box]], frames: int) -> NDArray[np.float64]:
    """Returns by frame how far the board is from its stated place, across and down."""
    shifts = np.zeros((max(1, frames), 2))
    last = None
    last_points = None
    shift = None
    for frame in range(0, frames if boards else 0, 2):
        on_show = symbols[(symbols["start"] <= frame) & (symbols["end"] > frame)]
        places = np.unique(on_show["x"].round() + 1j * on_show["y"].round())
        if last_points is None or not np.array_equal(places, last_points):
            points = np.column_stack([places.real, places.imag])
            found = [moved for cells in boards if (moved := _shift_of(points, cells)) is not None]
            shift = min(found, key=lambda offset: math.hypot(*offset), default=None)
        last_points = places
        if shift is not None and shift == last:  # a falling board is somewhere else in each frame
            shifts[max(0, frame - 3) :] = shift
        last = shift
    return shifts


def _shift_of(points: NDArray[np.float32], cells: list[Box]) -> tuple[float, float] | None:
    """Returns the smallest shift that puts a symbol in nearly every cell, if any does."""
    if len(points) < _FILLED * len(cells):
        return None
    side = min(cells[0].width, cells[0].height)
    offsets = (points[None] - np.array(cells)[:, None, :2]) / side  # by cell and symbol

    def fits(shift: complex) -> bool:
        is_near = np.abs(offsets - [shift.real, shift.imag]).max(axis=2) <= _LEAST_SHIFT
        return bool(is_near.any(axis=1).mean() >= _FILLED)

    if fits(0):
        return 0, 0
    # Pairs are sorted much more quickly as complex numbers.
    steps, votes = np.unique((offsets / _SHIFT_STEP).round() @ [1, 1j], return_counts=True)
    likely = sorted((steps[votes >= len(cells) / 4] * _SHIFT_STEP).tolist(), key=abs)
    return next(((shift.real * side, shift.imag * side) for shift in likely if fits(shift)), None)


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
        """Returns whether each cell shows its symbol, by frame from the board's start and by cell."""
        return _right_cells(self.reader, self.expected, self.grid)[self.start : self.end]

    @cached_property
    def in_place(self) -> set[Position]:
        """Returns the cells that show their symbol at some time."""
        return {at for number, at in enumerate(self.cells) if self.right[:, number].any()}

    @cached_property
    def at_rest(self) -> Frames:
        """Returns the frames in which the whole board is in place."""
        counts = self.right.sum(axis=1)
        slack = max(1, int(_SLACK * self.right.shape[1]))
        return np.asarray(self.start + np.flatnonzero(counts >= _lasting(counts).max() - slack))

    def names_in(self, at: Position) -> frozenset[str]:
        """Returns the pictures that rest in a cell. A winner may have left long before the board has."""
        frames = self.held if at in self.expected.winners else self.at_rest
        spans = self.reader.spans_in(self.cells[at])
        frames_by_name: Counter[str] = Counter()
        counts = np.bincount(spans["look"], frames_on_show(spans, frames)).astype(int)
        for look in np.flatnonzero(counts).tolist():
            for name in self.reader.trace.looks[look].names:
                frames_by_name[name] += counts[look]
        return frozenset(
            name for name, count in frames_by_name.items() if count >= min(RESTING_FRAMES, len(frames))
        )

    @property
    def clearest_frame(self) -> int:
        """Returns an early frame of the board, by which its symbols have faded in."""
        return int(self.at_rest[:RESTING_FRAMES][-1])

    @cached_property
    def held(self) -> Frames:
        """Returns the frames in which its plain losers are in place, whatever its winners and its wilds are doing."""
        restless = self.expected.winners | self.expected.special
        loses = [at not in restless for at in self.cells]
        counts = self.right[:, loses].sum(axis=1)
        return np.asarray(self.start + np.flatnonzero(counts >= _STAYING * _lasting(counts).max()))


def _right_cells(reader: CellReader, board: ExpectedBoard, grid: PageGrid) -> Flags:
    cells = grid.cells(board).values()
    return np.column_stack(
        [reader.shows(cell, symbol) for cell, symbol in zip(cells, board.symbols, strict=True)]
    )


def _lasting(values: Frames) -> Frames:
    """Returns each frame's value, or less if it does not keep up for the next few frames."""
    padded = np.concatenate([values, np.repeat(values[-1:], RESTING_FRAMES - 1)])
    return np.asarray(np.lib.stride_tricks.sliding_window_view(padded, RESTING_FRAMES).min(axis=1))


def track(
    trace: Trace, expected: Expected, settings: Settings, size: str
) -> tuple[CellReader, list[SeenBoard]]:
    """Returns the boards that the trace shows, in the round's order."""
    stated = settings.at_size(size)
    placed = [(board, grid) for board in expected.boards if (grid := stated_grid(stated, expected, board))]
    kinds = {(grid, board.heights): list(grid.cells(board).values()) for board, grid in placed}
    # The cells of reels that change their heights have no one pattern to follow.
    shapes = [] if expected.round.game.variable_rows else list(kinds.values())
    reader = CellReader(trace, meanings_of(settings), shapes)
    if not placed or not reader.symbols or not trace.frames:
        return reader, []
    matches = np.column_stack([_match(reader, board, grid) for board, grid in placed])
    owners = boards_in_order(matches**_SHARPNESS)
    seen: list[SeenBoard] = []
    missed = []
    stand_in = None  # the board on show, if the game has left out none since that it had to show
    for number, (board, grid) in enumerate(placed):
        match = np.where(owners == number, matches[:, number], 0)
        candidate = SeenBoard(board, grid, reader, int(match.argmax()), trace.frames)
        if match.max() >= _SEEN and (not seen or _differs_from(candidate, seen[-1])):
            candidate.start = _before_its_win(candidate, _landing(match, trace), owners == number)
            if seen:
                seen[-1].end = candidate.start
            seen.append(candidate)
            stand_in = candidate
            continue
        missed.append(number)
        if board.must_show:
            stand_in = None
        elif stand_in:
            stand_in.expected = stand_in.expected.standing_in_for(board)
    best_in_order = np.delete(matches, missed, axis=1).max(axis=1, initial=0)
    for number in missed:
        match = np.where(matches[:, number] > best_in_order + _SLACK, matches[:, number], 0)
        if match.max() >= _NEARLY_WHOLE:
            start = int(match.argmax())
            seen.append(SeenBoard(*placed[number], reader, start, start + RESTING_FRAMES, in_order=False))
    return reader, sorted(seen, key=lambda board: board.expected.step)


def _landing(match: NDArray[np.float64], trace: Trace) -> int:
    """Returns when a board is first at its best. If it was long all but whole before that, only a cell was late."""
    best = int(match.argmax())
    nearly = int((match >= match.max() - _SLACK).argmax())
    return nearly if best - nearly >= trace.frames_in(_LATE_SECONDS) else best


def _before_its_win(board: SeenBoard, landing: int, owned: Flags) -> int:
    """Returns when the board was first whole.

    Winners may be lit at once, by pictures that are not stated. Before that it is whole only briefly.
    """
    right = _right_cells(board.reader, board.expected, board.grid)
    losers = right[:, [at not in board.expected.winners for at in board.cells]].sum(axis=1)
    counts = right.sum(axis=1)
    first = landing
    while first and owned[first - 1] and losers[first - 1] >= losers[landing]:
        first -= 1
    whole = first + int((counts[first : landing + 1] >= counts[landing]).argmax())
    return whole if landing - whole >= board.reader.trace.frames_in(_LATE_SECONDS) else landing


def _match(reader: CellReader, board: ExpectedBoard, grid: PageGrid) -> NDArray[np.float64]:
    """Returns, for each frame, the share of the board's known symbols that are in place."""
    known = sum(symbol in reader.symbols for symbol in board.symbols)
    counts = _right_cells(reader, board, grid).sum(axis=1)
    return np.asarray(_lasting(counts) / max(known, len(board.symbols) / 2))


def _differs_from(board: SeenBoard, last: SeenBoard) -> bool:
    """Tells whether a board has replaced the last one.

    Two boards of a chain share most cells, so a board is seen only once the others have changed.
    """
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
    """Returns, for each span, in how many of these frames it is on show."""
    return np.asarray(np.searchsorted(frames, spans["end"]) - np.searchsorted(frames, spans["start"]))
