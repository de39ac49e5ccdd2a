"""Reading one cell by the round's other symbols. A symbol never vouches for itself."""

from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from slotviz.frontend.video.footage import inner, signatures
from slotviz.frontend.video.patterns import Floats
from slotviz.frontend.video.tracking import typical

_UNRELATED = 0.25  # a distance between signatures that no animation of one symbol keeps up
_NONE = 2.0  # the distance to a symbol of which there is no other
_DIFFERENT = 30  # levels by which a pixel must differ to be something else
_HIDDEN = 0.12  # the share of a symbol that must differ for it to count as covered
# A cover leaves one side of a symbol as it is. With this much of it changed, and of every side, it is another symbol.
_MOSTLY_CHANGED = 0.4
_SIDE_CHANGED = 0.2
# The least distance from the nearest cell of its own symbol, for each of these to be believed.
_FAR_ENOUGH_FOR_WRONG = 0.6 * _UNRELATED
_FAR_ENOUGH_FOR_COVERED = 0.7 * _UNRELATED
# How many times nearer a cell must be to one symbol than to the other.
_NEARER_TO_ANOTHER = 0.35
_NEARER_TO_ITS_OWN = 0.6
_LASTING_SHARE = 0.15  # of a board's frames
# Multiples of the usual distance between two pictures of a symbol, with the least and the most that they may come to.
_TWIN = 1.5, 0.006, 0.05
_SAME = 4, 0.02, 0.12
_LEAST_SYMBOL = 0.15  # of a cell. If less stands out from its corners, it is a tile that fills the cell.


class CellState(Enum):
    RIGHT = auto()
    WRONG = auto()
    ODD = auto()  # unlike the only other one
    COVERED = auto()
    MARKED = auto()  # partly unlike the usual picture, but close to some other cell of its symbol
    CUT_OFF = auto()
    ALONE = auto()
    UNCLEAR = auto()


class CellReading(NamedTuple):
    kind: CellState
    shown: int | None = None  # the symbol that a wrong cell shows


class SymbolExample(NamedTuple):
    piece: int
    face: int
    patch: Floats
    signature: Floats


class Peers:
    def __init__(self, looks: dict[int, list[SymbolExample]], lit: bool) -> None:
        """With `lit`, badges and lines lie over the cells, so a partial difference proves nothing."""
        self.looks = looks
        self.lit = lit
        examples = [example for group in looks.values() for example in group]
        self.signatures = np.stack([example.signature for example in examples])
        self.faces = np.array([example.face for example in examples])
        self.pieces = np.array([example.piece for example in examples])
        spread = []
        for group in looks.values():
            model = _model(group)
            spread += [
                1 - float(example.signature @ model.signature) for example in group if example is not model
            ]
        usual = float(np.median(spread or [0]))
        # In this recording, two pictures of one symbol are usually `twin` apart, and at most `same`.
        self.twin = _scaled(usual, *_TWIN)
        self.same = _scaled(usual, *_SAME)

    def read(self, frames: Floats, plain: Floats, look: int, face: int, piece: int) -> CellReading:
        patches = np.concatenate([frames, plain[None]])
        others = self.pieces != piece
        distances = 1 - signatures(patches) @ self.signatures.T
        nearest = distances.min(axis=0)
        foreign = others & (self.faces != face)
        own = float(nearest[others & ~foreign].min(initial=_NONE))
        # What else it shows must last, since a symbol that falls past is there for a frame.
        lasting = np.quantile(distances[:-1], _LASTING_SHARE, axis=0)
        twins = foreign & (
            lasting < (self.twin if own == _NONE else min(self.same, _NEARER_TO_ANOTHER * own))
        )
        if twins.any() and own > self.twin:
            votes = np.bincount(self.faces[twins])
            shown = int(votes.argmax())
            # One twin may itself be a wrong cell, so it takes two where that symbol has more than two.
            votes_needed = 2 if (self.faces == shown).sum() > 2 else 1
            if votes[shown] >= votes_needed:
                return CellReading(CellState.WRONG, shown)
        group = [example for example in self.looks.get(look, ()) if example.piece != piece]
        if group and not self.lit and (kind := self._against(group, patches, own)):
            return CellReading(kind)
        if own < self.same or own < min(_UNRELATED, _NEARER_TO_ITS_OWN * nearest[foreign].min(initial=_NONE)):
            return CellReading(CellState.RIGHT)
        return CellReading(CellState.UNCLEAR if group else CellState.ALONE)

    def _against(self, group: list[SymbolExample], patches: Floats, own: float) -> CellState | None:
        """Returns what is wrong with a cell, going by the cells that should look just the same."""
        model = _model(group)
        if len(group) == 1:
            return CellState.ODD if own > _UNRELATED else None
        agreeing = sum(1 - example.signature @ model.signature < self.same for example in group)
        if agreeing < max(2, len(group) / 2):  # the symbol has no steady picture
            return None
        hidden, best_side = _hidden_shares(patches, model.patch)
        if hidden > _MOSTLY_CHANGED and best_side > _SIDE_CHANGED and own > _FAR_ENOUGH_FOR_WRONG:
            return CellState.WRONG
        if hidden <= _HIDDEN:
            return None
        return CellState.COVERED if own > _FAR_ENOUGH_FOR_COVERED else CellState.MARKED


def _scaled(distance: float, factor: float, least: float, most: float) -> float:
    return min(max(factor * distance, least), most)


def _model(group: list[SymbolExample]) -> SymbolExample:
    return group[typical(np.stack([example.signature for example in group]))]


def _hidden_shares(patches: Floats, model: Floats) -> tuple[float, float]:
    """Returns the share of the symbol that looks like something else at its clearest, and that share of its truest
    side.
    """
    ground = np.median(model[[0, 0, -1, -1], [0, -1, 0, -1]], axis=0)
    symbol = np.abs(inner(model) - ground).max(axis=-1) > 1.5 * _DIFFERENT
    if symbol.mean() < _LEAST_SYMBOL:
        symbol[:] = True
    # Half a pixel each way forgives a cell that lies a little otherwise on the recording's pixels.
    shifted = [inner(model + np.roll(model, (y, x), (0, 1))) / 2 for x in (-1, 0, 1) for y in (-1, 0, 1)]
    outside = np.maximum(inner(patches) - np.max(shifted, axis=0), np.min(shifted, axis=0) - inner(patches))
    differs = (outside.max(axis=-1) > _DIFFERENT) & symbol
    differs = differs[differs.sum(axis=(1, 2)).argmin()]
    sides = np.s_[:4], np.s_[-4:], np.s_[:, :4], np.s_[:, -4:]
    of_truest_side = min(differs[side].sum() / max(1, symbol[side].sum()) for side in sides)
    return differs.sum() / symbol.sum(), of_truest_side
