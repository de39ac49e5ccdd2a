"""The marks that a board's cells have: a frame, an animation, a glow, a larger or dimmer symbol, or a drawn line."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from slotviz.frontend.browser.trace import Box, NodeLook, Rows, box_of
from slotviz.frontend.check.grid import in_cell
from slotviz.frontend.check.tracking import Flags, Frames, SeenBoard, frames_on_show
from slotviz.game.board import Position

Resting = dict[str, tuple[float, float]]  # by picture, its size in cells and its brightness
ANOTHER_PICTURE = "another picture of the symbol"
SOMETHING_MORE = "something more in the cell"
DIMMED = "the symbol dimmed"
FEWEST_LIT = 3  # cells. No win has fewer, and one or two cells may shine for many reasons.

_GROWTH = (1.04, 1.1, 1.2)  # several, since symbols that wait or land may swell a little too
_SHRINKING = (0.95, 0.85)  # several too, since symbols squash as they land
_CENTRED = 0.2  # cells from the middle. What lies further out may be a neighbour's.
_SMALLEST_MARK = 0.5  # cells. Anything smaller is a spark.
_DIM = 0.85  # of a symbol's resting brightness
_FEWEST_FRAMES = 2  # of a mark. Some games light a win for no longer.
_LEAVING_SECONDS = 0.4  # before winners vanish, in which they may be bursting and not lit
_LEAVING_SHARE = 0.35  # of the time that they are on show, where that is less
_BRIEF_SECONDS = 0.3  # winners that go sooner than this are lit with pictures that are not stated
_COMING_SECONDS = 1.0  # before a board is at rest. No win is lit so early.
_ON_A_LINE = 0.45  # cells from the middle, within which a line passes through a cell


class Line(NamedTuple):
    """A line that is drawn over a board."""

    cells: frozenset[Position]
    start: int
    end: int


def sizes_of(spans: Rows, cell_width: float) -> list[float]:
    """Returns each span's size in cells. A symbol that squashes as it lands keeps its size."""
    return list((np.sqrt(spans["width"] * spans["height"]) / cell_width).round(2).tolist())


def brightnesses_of(spans: Rows) -> list[float]:
    return list((spans["alpha"] * spans["light"] * (1 - spans["veil"])).round(2).tolist())


def _lit_frames(board: SeenBoard) -> Frames:
    """Returns the frames in which a win may be lit.

    Winners that burst are not lit by it, as the tumble names them anew.
    """
    frames = board.held
    winners = board.expected.winners
    if not winners or not board.expected.tumbles_away:
        return frames
    in_place = board.right[:, [at in winners for at in board.cells]].mean(axis=1) > 0.5
    on_show = int(np.flatnonzero(in_place).max(initial=0)) + 1
    if on_show <= board.reader.trace.frames_in(_BRIEF_SECONDS):
        return frames
    leaving = min(board.reader.trace.frames_in(_LEAVING_SECONDS), int(_LEAVING_SHARE * on_show))
    return np.asarray(frames[frames < board.start + on_show - leaving])


class Marks:
    """All the marks of one board."""

    def __init__(self, board: SeenBoard, resting: Resting, until_it_goes: bool = False) -> None:
        self.board = board
        self.resting = resting
        self._frames = (board.held if until_it_goes else _lit_frames(board)).tolist()
        # By mark and cell, the frames in which it shows.
        self.frames: dict[str, dict[Position, list[int]]] = defaultdict(dict)
        for (at, box), symbol in zip(board.cells.items(), board.expected.symbols, strict=True):
            for mark, frames in self._marks_in(box, symbol).items():
                if len(frames) >= _FEWEST_FRAMES:
                    self.frames[mark][at] = sorted(frames)

    def _marks_in(self, cell: Box, symbol: str) -> dict[str, set[int]]:
        reader = self.board.reader
        spans = reader.spans_in(cell)
        is_no_symbol = ~reader.is_symbol(spans)  # any symbol but the cell's own is only passing through
        spans = spans[reader.is_of(spans, symbol) | (is_no_symbol & ~_is_a_fixture(spans, self.board))]
        spans = spans[frames_on_show(spans, np.array(self._frames)) > 0]
        spans = spans[reader.is_symbol(spans) | _belongs_to_the_cell(spans, cell, reader.trace.looks)]
        firsts = np.searchsorted(self._frames, spans["start"]).tolist()
        ends = np.searchsorted(self._frames, spans["end"]).tolist()
        states = zip(spans["look"].tolist(), sizes_of(spans, cell.width), brightnesses_of(spans), strict=True)
        frames_by_state: dict[tuple[int, float, float], list[int]] = defaultdict(list)
        for state, first, end in zip(states, firsts, ends, strict=True):
            frames_by_state[state] += self._frames[first:end]
        marks: dict[str, set[int]] = defaultdict(set)
        for (look, size, brightness), frames in frames_by_state.items():
            for mark in self._marks_of(reader.trace.looks[look], size, brightness):
                marks[mark].update(frames)
        return marks

    def _marks_of(self, look: NodeLook, size: float, brightness: float) -> Iterator[str]:
        own_names = [name for name in look.names if name in self.board.reader.meanings]
        if not own_names:
            if not look.text:
                yield from look.names
                yield from (f"something with {effect}" for effect in look.effects)
                yield from [SOMETHING_MORE] if look.names else []
            return
        yield from (f"the symbol with {effect}" for effect in look.effects)
        if any(name not in self.resting for name in own_names):
            yield ANOTHER_PICTURE
        if known := next((self.resting[name] for name in own_names if name in self.resting), None):
            resting_size, resting_brightness = known
            yield from (
                f"the symbol {growth - 1:.0%} larger" for growth in _GROWTH if size >= growth * resting_size
            )
            yield from (
                f"the symbol {1 - shrinking:.0%} smaller"
                for shrinking in _SHRINKING
                if size <= shrinking * resting_size
            )
            if brightness < _DIM * resting_brightness:
                yield DIMMED

    def lit_by(self, mark: str, on_winners: bool) -> dict[Position, list[int]]:
        """Returns the cells that a mark singles out, with their frames. A mark on the losers singles out the rest."""
        cells = self.frames.get(mark, {})
        if on_winners:
            return cells
        board = self.board
        marked_by_frame: dict[int, set[Position]] = defaultdict(set)
        for at, frames in cells.items():
            for frame in frames:
                marked_by_frame[frame].add(at)
        spared: dict[Position, list[int]] = defaultdict(list)
        for frame, marked in sorted(marked_by_frame.items()):
            in_place = {
                at for at, right in zip(board.cells, board.right[frame - board.start], strict=True) if right
            }
            # A dimming of the whole board, as under a banner, says nothing.
            if len(marked) >= FEWEST_LIT and len(in_place - marked) >= 2:
                for at in in_place - marked:
                    spared[at].append(frame)
        return {at: frames for at, frames in spared.items() if len(frames) >= _FEWEST_FRAMES}


def _is_a_fixture(spans: Rows, board: SeenBoard) -> Flags:
    """Tells which spans are fixtures.

    What stood there all the while that the board was coming, as a glow behind the reels does, marks no win.
    One more copy of its picture does: a game may frame both its golden cells and its winners alike.
    """
    coming = np.arange(board.start - board.reader.trace.frames_in(_COMING_SECONDS), board.start + 1)
    frames_by_look = np.bincount(spans["look"], frames_on_show(spans, coming))
    is_a_fixture = np.zeros(len(spans), bool)
    for look in np.flatnonzero(frames_by_look >= len(coming)):
        is_it = spans["look"] == look
        copies = spans[is_it]
        as_each_comes = _count_on_show(copies, np.maximum(copies["start"], board.start))
        is_a_fixture[is_it] = as_each_comes <= _count_on_show(copies, coming[-1:])
    return is_a_fixture


def _count_on_show(spans: Rows, frames: Frames) -> Frames:
    """Returns, for each frame, how many of these spans are on show."""
    have_come = np.searchsorted(np.sort(spans["start"]), frames, side="right")
    have_gone = np.searchsorted(np.sort(spans["end"]), frames, side="right")
    return np.asarray(have_come - have_gone)


def _belongs_to_the_cell(spans: Rows, cell: Box, looks: list[NodeLook]) -> Flags:
    """Tells which spans may be marks of this cell.

    A frame or a glow is centred and fills much of it. Sparks from another cell only fly past.
    """
    is_large = np.maximum(spans["width"], spans["height"]) >= _SMALLEST_MARK * min(cell.width, cell.height)
    has_no_true_size = np.array(["spine" in looks[look].effects for look in spans["look"]], bool)
    return np.asarray(in_cell(spans, cell, _CENTRED) & (is_large | has_no_true_size))


def lines_over(board: SeenBoard) -> list[Line]:
    """Returns the lines that come while the board is on show, and pass through several of its reels."""
    reader = board.reader
    looks = reader.trace.looks
    spans = reader.spans[np.array([bool(look.lines) for look in looks], bool)[reader.spans["look"]]]
    spans = spans[(frames_on_show(spans, board.held) > 0) & ~_is_a_fixture(spans, board)]
    lines = []
    for span in spans:
        box = box_of(span)
        for numbers in looks[span["look"]].lines:
            xs = box.x + box.width * (np.array(numbers[0::2]) / 100 - 0.5)
            ys = box.y + box.height * (np.array(numbers[1::2]) / 100 - 0.5)
            cells = frozenset(at for at, cell in board.cells.items() if _passes_through(xs, ys, cell))
            if len({reel for reel, _ in cells}) > 1:
                lines.append(Line(cells, int(span["start"]), int(span["end"])))
    return lines


def _passes_through(xs: np.ndarray, ys: np.ndarray, cell: Box) -> bool:
    """Tells whether a line passes through a cell.

    It is tried at the reel's middle, as a slanting line also crosses other cells' corners.
    """
    heights = list(ys[np.abs(xs - cell.x) <= _CENTRED * cell.width])
    if not heights:
        for at in np.flatnonzero((xs[:-1] - cell.x) * (xs[1:] - cell.x) < 0):
            heights.append(ys[at] + (ys[at + 1] - ys[at]) * (cell.x - xs[at]) / (xs[at + 1] - xs[at]))
    return any(abs(y - cell.y) <= _ON_A_LINE * cell.height for y in heights)
