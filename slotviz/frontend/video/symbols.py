"""Whether each cell shows its symbol, and all of it."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.video.findings import VideoCheck
from slotviz.frontend.video.footage import Footage, inner, signatures
from slotviz.frontend.video.patterns import Ints
from slotviz.frontend.video.symbol_compare import CellReading, CellState, Peers, SymbolExample
from slotviz.frontend.video.tracking import Sighting
from slotviz.game.board import Position

_MOST_EXAMPLES = 24  # of one symbol. More only take longer.
_MOST_FRAMES = 40  # of one board, most of them soon after it lands
_MOST_WRONG = 0.25  # of a board's cells
_MOST_WRONG_OF_FEW = 0.1  # the same, where most of the round's boards were not found
_IN_VIEW = 0.85  # a slot with less of it in the picture is cut off
# In levels: how far a pixel swings while the reels spin.
_MOVING = 70
_STILL = 20
_MOVING_QUANTILE = 0.4  # a place in the cell is lively if it moves in most slots
_FEWEST_MOVING = 0.2  # of a cell's pixels. With fewer, the video does not show the reels spinning.
_UNLIKE_THE_GROUND = 16  # levels
# Of a cell's lively pixels. A smaller still part is a detail, and a larger one is a symbol that is held.
_LEAST_COVER = 0.15
_MOST_COVER = 0.85
_FEWEST_COVERED = 3  # symbols in a slot, or slots in a row or a reel, that make a cover more than chance
_LASTING_SECONDS = 2  # a briefer cover may be an effect, such as a teased reel's
_SPIN_SECONDS = 0.4, 10  # how much of the first spin's motion is needed, and how much is used

Readings = list[list[CellReading]]  # by board and cell


class SymbolJudge:
    def __init__(self, footage: Footage, seen: list[Sighting], lit: bool) -> None:
        self.footage = footage
        self.seen = seen
        self.lit = lit
        self.names = footage.expected.names
        self.cut = footage.in_view < _IN_VIEW
        self.hidden = self._never_moving()
        self.readings = self._read_all()
        if more := self._often_covered() - self.hidden:  # cells under one cover must not vouch for each other
            self.hidden |= more
            self.readings = self._read_all()

    def believable(self) -> list[Sighting]:
        """Returns the sightings that can be believed.

        A board with many wrong cells is some other board that happens to be like it.
        """
        wrong = [
            np.mean([reading.kind in (CellState.WRONG, CellState.ODD) for reading in cells])
            for cells in self.readings
        ]
        if len(self.seen) <= len(self.footage.expected.patterns) / 2 and np.mean(wrong) > _MOST_WRONG_OF_FEW:
            return []
        return [seen for seen, share in zip(self.seen, wrong, strict=True) if share <= _MOST_WRONG]

    def judge(self, result: VideoCheck) -> None:
        """Reports each wrong symbol where it first shows, and each cover on the first board that it hides."""
        told: set[tuple[CellState, int]] = set()
        for seen, cells in zip(self.seen, self._settled(), strict=True):
            pattern = seen.pattern
            time = self.footage.time(seen.settled)
            groups = defaultdict[CellState, list[Position]](list)
            for number, (kind, shown) in enumerate(cells):
                key = (
                    kind,
                    (pattern.slots if kind in (CellState.COVERED, CellState.CUT_OFF) else pattern.pieces)[
                        number
                    ],
                )
                if key in told:
                    continue
                told.add(key)
                at = pattern.places[number]
                name = self.names[pattern.faces[number]]
                groups[kind].append(at)
                if kind == CellState.WRONG:
                    text = f"shows {'something else' if shown is None else self.names[shown]}, not {name}"
                elif kind == CellState.ODD:
                    text = f"is unlike the round's other {name}, so one of the two is wrong"
                else:
                    continue
                result.fault(
                    "wrong-symbol", pattern.step, time, [at], f"{cells_in_words([at]).capitalize()} {text}."
                )
            if places := groups[CellState.COVERED]:
                result.fault(
                    "covered",
                    pattern.step,
                    time,
                    places,
                    f"Something covers part of {cells_in_words(places)}.",
                )
            if places := groups[CellState.CUT_OFF]:
                result.fault(
                    "cut-off",
                    pattern.step,
                    time,
                    places,
                    f"The picture's edge cuts off {cells_in_words(places)}.",
                )
            if places := groups[CellState.ALONE]:
                result.out_of_scope(
                    pattern.step, places, f"No other cell shows the same symbol as {cells_in_words(places)}."
                )
            if places := groups[CellState.UNCLEAR]:
                result.could_not_check(
                    "wrong-symbol",
                    pattern.step,
                    places,
                    f"No frame clearly shows the symbol at {cells_in_words(places)}.",
                )

    def _cells(self) -> Iterator[tuple[Sighting, int, CellState]]:
        for seen, cells in zip(self.seen, self.readings, strict=True):
            yield from ((seen, number, reading.kind) for number, reading in enumerate(cells))

    def _settled(self) -> Readings:
        """Returns the readings as corrected by what the other boards showed."""
        right = {seen.pattern.pieces[cell] for seen, cell, kind in self._cells() if kind == CellState.RIGHT}
        odd = defaultdict[int, set[int]](set)
        for seen, cell, kind in self._cells():
            if kind == CellState.ODD and seen.pattern.pieces[cell] not in right:
                odd[seen.pattern.faces[cell]].add(seen.pattern.pieces[cell])

        def settled(seen: Sighting, cell: int, reading: CellReading) -> CellReading:
            pattern = seen.pattern
            kind = reading.kind
            role = self.footage.expected.timeline.round.game.role_of(self.names[pattern.faces[cell]])
            if self.cut[pattern.slots[cell]]:
                return CellReading(CellState.CUT_OFF)
            if pattern.slots[cell] in self.hidden:
                return CellReading(CellState.COVERED)
            brief = len(self.footage) > 1 and len(seen.steady) < self.footage.frames_in(_LASTING_SECONDS)
            unproven = (
                len(odd[pattern.faces[cell]]) < 2 or role != "regular"
            )  # a special symbol may never be still
            if (
                kind == CellState.MARKED
                or (kind == CellState.COVERED and brief)
                or (kind == CellState.ODD and unproven)
            ):
                kind = CellState.UNCLEAR
            if (
                reading == CellReading(CellState.WRONG) and pattern.pieces[cell] in right
            ):  # it was only hidden here
                kind = CellState.UNCLEAR
            if kind in (CellState.UNCLEAR, CellState.ALONE) and pattern.pieces[cell] in right:
                kind = CellState.RIGHT
            return reading._replace(kind=kind)

        boards = zip(self.seen, self.readings, strict=True)
        return [[settled(seen, *cell) for cell in enumerate(cells)] for seen, cells in boards]

    def _never_moving(self) -> set[int]:
        """Returns the slots with a part that stands still while the reels spin, where the other slots show symbols."""
        first = self.seen[0]
        footage = self.footage
        least, most = map(footage.frames_in, _SPIN_SECONDS)
        if first.pattern.steps[0].kind != "reveal" or first.frames[0] < least:
            return set()
        frames = np.arange(max(0, first.frames[0] - most), min(first.settled + least, len(footage)))
        patches = footage.patches(frames, footage.expected.cores[first.pattern.slots])
        swing = np.ptp(inner(patches), axis=0).max(axis=-1)
        lively = np.quantile(swing, _MOVING_QUANTILE, axis=0) > _MOVING
        if lively.mean() < _FEWEST_MOVING:
            return set()
        still = (swing < _STILL) & lively
        # Nor does the bare ground move, where only a narrow symbol has passed.
        open_slots = still.sum(axis=(1, 2)) <= np.median(still.sum(axis=(1, 2)))
        grounds = np.median(first.plain[:, [1, 1, -2, -2], [1, -2, 1, -2]], axis=1)[open_slots]
        still &= (
            np.abs(inner(patches[-1])[..., None, :] - grounds).max(axis=-1).min(axis=-1) > _UNLIKE_THE_GROUND
        )
        # A cover reaches right across a cell, or down its middle.
        banded = (still | ~lively).all(axis=2) & lively.any(axis=1)
        upright = (still | ~lively)[..., 3:-3].all(axis=1) & lively[:, 3:-3].any(axis=0)
        shares = still[:, lively].mean(axis=1)
        covered = (
            (banded.any(axis=1) | upright.any(axis=1)) & (shares > _LEAST_COVER) & (shares < _MOST_COVER)
        )
        return {int(slot) for slot in first.pattern.slots[covered] if not self.cut[slot]}

    def _often_covered(self) -> set[int]:
        """Returns the slots that are covered on most boards, and every row or reel in which half are."""
        votes = defaultdict[int, dict[int, bool]](dict)  # a symbol that stays put for several boards has one
        for seen, cell, kind in self._cells():
            pieces = votes[seen.pattern.slots[cell]]
            if kind != CellState.ALONE:
                pieces[seen.pattern.pieces[cell]] = kind in (CellState.COVERED, CellState.MARKED)
        often = self.hidden | {
            slot for slot, pieces in votes.items() if sum(pieces.values()) > len(pieces) / 2
        }
        slots = self.footage.expected.slots
        lines = defaultdict[tuple[int, float], set[int]](set)
        for slot in votes:
            for axis in (0, 1):
                lines[axis, round(float(slots[slot, axis] + slots[slot, axis + 2]), 3)].add(slot)
        whole_lines = (
            line for line in lines.values() if len(line & often) >= max(_FEWEST_COVERED, len(line) / 2)
        )
        return {slot for slot in often if sum(votes[slot].values()) >= _FEWEST_COVERED}.union(*whole_lines)

    def _looks(self, seen: Sighting) -> Ints:
        """Returns a number for each way that a cell is drawn. A lit winner gets the odd one after its symbol's."""
        unlit = seen.pattern.looks * 2
        return unlit + seen.pattern.winners if self.lit else unlit

    def _read_all(self) -> Readings:
        groups = defaultdict[int, dict[int, SymbolExample]](dict)
        for seen in self.seen:
            pattern = seen.pattern
            examples = map(SymbolExample, pattern.pieces, pattern.faces, seen.plain, signatures(seen.plain))
            for look, slot, example in zip(self._looks(seen), pattern.slots, examples, strict=True):
                if slot not in self.hidden and not self.cut[slot] and len(groups[look]) < _MOST_EXAMPLES:
                    groups[look].setdefault(example.piece, example)
        by_look = {look: list(group.values()) for look, group in groups.items()}
        peers = Peers(by_look, self.lit) if by_look else None
        return [self._read(seen, peers) for seen in self.seen]

    def _read(self, seen: Sighting, peers: Peers | None) -> list[CellReading]:
        pattern = seen.pattern
        steady = seen.steady
        frames = steady[np.unique(np.geomspace(1, len(steady), _MOST_FRAMES).round().astype(np.intp)) - 1]
        patches = self.footage.patches(frames, self.footage.expected.cores[pattern.slots])
        readings = []
        for cell, (look, slot) in enumerate(zip(self._looks(seen), pattern.slots, strict=True)):
            if peers and slot not in self.hidden and not self.cut[slot]:
                readings.append(
                    peers.read(
                        patches[:, cell], seen.plain[cell], look, pattern.faces[cell], pattern.pieces[cell]
                    )
                )
            else:
                readings.append(CellReading(CellState.UNCLEAR))
        return readings
