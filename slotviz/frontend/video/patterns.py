"""The boards that a round should show, as patterns of like and unlike cells that can be looked for in a video."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.frontend.expected import Expected
from slotviz.game.board import Cell, Position, cells_of
from slotviz.rounds import events as ev
from slotviz.timeline.step import Step

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
Mask = NDArray[np.bool_]

AROUND = (1, 0), (-1, 0), (0, 1), (0, -1)
_FEW_PAIRS = 3  # with this many like pairs, a board gets half the trust
_TRUST_WITHOUT_AN_EDGE = 0.85  # so that the whole board wins where both fit


@dataclass
class BoardPattern:
    """One board, from the step that brings it until its symbols change. Each array has an entry for each cell."""

    must_show: bool
    steps: list[Step[Any]]
    places: list[Position]
    cells: list[Cell]
    slots: Ints  # where each lies, in ExpectedPatterns.slots
    faces: Ints  # its symbol
    looks: Ints  # its symbol with all that may be drawn on it or behind it
    pieces: Ints  # the same for a symbol all the way down its reel
    restyled: set[Position] = field(default_factory=set)  # cells that a later step draws in another way

    @property
    def step(self) -> int:
        return self.steps[0].index

    @property
    def win_steps(self) -> list[Step[ev.WinInfo]]:
        return [
            s
            for s in self.steps
            if isinstance(s.event, ev.WinInfo) and any(w.positions for w in s.event.wins)
        ]

    def mask(self, places: Any) -> Mask:
        return np.array([at in places for at in self.places])

    @cached_property
    def winners(self) -> Mask:
        return self.mask({at for step in self.win_steps for win in step.event.wins for at in win.positions})

    def at(self, chosen: Mask) -> list[Position]:
        return [at for at, wanted in zip(self.places, chosen, strict=True) if wanted]

    def pairs(self, lit: bool) -> Floats:
        """Returns weights for each pair of cells, which average the unlike pairs and take away the average like
        pair.

        The first table is for the whole board. Each of the others does without one edge, which may be hidden.
        """
        codes: dict[Hashable, int] = {}
        kinds = [(cell, lit and won) for cell, won in zip(self.cells, self.winners, strict=True)]
        kind = np.array([codes.setdefault(kind, len(codes)) for kind in kinds])
        places = set(self.places)
        edges = [self.mask({(x - dx, y - dy) for x, y in places}) for dx, dy in AROUND]
        lines = (win for step in self.win_steps for win in step.event.wins if lit and win.kind == "lines")
        crossed = self.mask({at for win in lines for at in win.positions})  # each in its own way
        tables = np.zeros((1 + len(edges), len(kind), len(kind)), np.float32)
        for table, kept in zip(tables, [np.ones(len(kind), bool), *edges], strict=True):
            both = np.triu(np.outer(kept, kept), 1)
            alike = both & (kind[:, None] == kind)
            unlike = both & (self.faces[:, None] != self.faces)
            if (bare := alike & ~crossed[:, None] & ~crossed).sum() >= _FEW_PAIRS:
                alike = bare
            if alike.any() and unlike.any():
                # A board with few like pairs fits anything by chance, so it counts for less.
                trust = alike.sum() / (alike.sum() + _FEW_PAIRS)
                if not kept.all():
                    trust *= _TRUST_WITHOUT_AN_EDGE
                table += (unlike / unlike.sum() - alike / alike.sum()) * trust
        return tables


class ExpectedPatterns:
    def __init__(self, expected: Expected) -> None:
        self.timeline = expected.timeline
        self.geometry = self.timeline.show.geometry
        self.patterns: list[BoardPattern] = []
        self._codes: dict[str, dict[Any, int]] = {"slot": {}, "face": {}, "look": {}}
        self._new_piece = count()
        for step in expected.steps_with_known_boards():
            self._add(step, expected)
        # x, y, width and height as shares of the board
        self.slots: Floats = np.array(list(self._codes["slot"]), np.float32).reshape(-1, 4)
        self.names: list[str] = list(self._codes["face"])
        self.rows = max(
            (len(cells) for pattern in self.patterns for cells in pattern.steps[0].after.board), default=1
        )

    @cached_property
    def cores(self) -> Floats:
        """Returns where each slot's symbol is: in the whole slot, or on reels of varying height in a square in its
        middle.
        """
        size = self.slots[:, 2:]
        if self.geometry.stretch:
            units = np.array([self.geometry.width, self.geometry.height], np.float32)
            size = (size * units).min(axis=1, keepdims=True) / units
        return np.hstack([self.slots[:, :2] + (self.slots[:, 2:] - size) / 2, size])

    def _code(self, kind: str, values: list[Any]) -> Ints:
        codes = self._codes[kind]
        return np.array([codes.setdefault(value, len(codes)) for value in values], np.intp)

    def _add(self, step: Step[Any], expected: Expected) -> None:
        scene = step.after
        geometry = self.geometry
        placed = dict(cells_of(scene.board))
        faces = self._code("face", [cell.was or cell.symbol for cell in placed.values()])
        grid = {
            (reel, row): value for reel, values in enumerate(scene.grid) for row, value in enumerate(values)
        }
        slots = []
        styles = []
        for at, cell in placed.items():
            x, y = geometry.centre(scene.board, at)
            height = geometry.cell_height(scene.board, at)
            width = geometry.width
            depth = geometry.height
            slots.append(((x - 0.5) / width, (y - height / 2) / depth, 1 / width, height / depth))
            styles.append((cell, at in scene.held, grid.get(at, 0), scene.free, height))
        last = self.patterns[-1] if self.patterns else None
        looks = self._code("look", styles)
        if last and last.places == list(placed) and np.array_equal(last.faces, faces):
            last.steps.append(step)
            if scene.free == last.steps[0].after.free:  # its wins are over by the time the scenery changes
                last.restyled.update(last.at(last.looks != looks))
            return
        kept = self._kept_pieces(step, last, placed) if last else {}
        pieces = np.array([kept[at] if at in kept else next(self._new_piece) for at in placed], np.intp)
        codes = self._code("slot", slots), faces, looks
        self.patterns.append(
            BoardPattern(
                expected.must_show(step.index), [step], list(placed), list(placed.values()), *codes, pieces
            )
        )

    @staticmethod
    def _kept_pieces(
        step: Step[Any], last: BoardPattern, placed: dict[Position, Cell]
    ) -> dict[Position, int]:
        before = dict(zip(last.places, last.pieces.tolist(), strict=True))
        if isinstance(step.event, ev.Reveal):
            return {at: piece for at, piece in before.items() if at in step.before.held}
        if isinstance(step.event, ev.TumbleBoard):
            gone = set(step.event.removed)
            return {
                (reel, row + sum(other == reel and lower > row for other, lower in gone)): piece
                for (reel, row), piece in before.items()
                if (reel, row) not in gone
            }
        return {
            at: before[at] for at, cell in zip(last.places, last.cells, strict=True) if placed.get(at) == cell
        }
