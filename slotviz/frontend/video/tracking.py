"""When each board is on show."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from slotviz.frontend.board_order import boards_in_order
from slotviz.frontend.video.footage import SIDE, Footage, inner, signatures
from slotviz.frontend.video.grid import LEAST, contrast
from slotviz.frontend.video.patterns import BoardPattern, Floats, Ints, Mask

# A board's presence in a frame is the share of its cells that show their symbols.
_CHANCE = 0.45  # which another board may reach by luck
_SEEN = 0.62  # at which it is taken to be on show
_SEEN_OUT_OF_ORDER = 0.9  # it takes more to believe that
# As shares of its best presence:
_ARRIVED = 0.75
_STEADY = 0.85

# A board's score in a frame is the contrast of its pattern of like and unlike cells.
_TIED_SCORE = 0.1  # a frame that another board fits better by more than this is that board's
_SHARE_OF_THE_BEST_BOARD = 0.6  # a board that scores less is not learnt from
_SHARE_OF_ITS_BEST_FRAME = 0.8

# A cell fits its symbol, from 0 to 1, by their likeness.
_UNLIKE = 0.5  # at which it does not fit at all
_LIKENESS_TO_FIT = 0.3  # more than that, at which it fits fully
_OUTDONE = 0.04  # another symbol that is this much more like it takes all its fit
_NEARLY_THE_LIKEST = 0.03
_FAMILIAR = 0.8  # a cell that is never this like its symbol cannot tell when it landed
_IN_VIEW = 0.7  # the share of a slot that must lie in the picture for it to count

# A board has landed when its new cells, and each reel, fit this well against their best.
_NEW_CELLS_IN_PLACE = 0.7
_REEL_IN_PLACE = 0.6
_NEW_CELLS_SEEN = 0.5  # and they fit at least this well at some time

# A cell is still landing while its likeness rises, its rim does not light up, and it is not dimmed.
_RISING = 0.003  # likeness a frame
_RIM_LIGHTS_UP = 4  # levels a frame
_DIMMING = 0.9  # the share of its light that it keeps from one frame to the next
_NOT_YET_THERE = 0.25  # under its best likeness

# In seconds.
_CLEARING = 0.25  # from a board's first fair frame to its clearest
_EARLY_LANDING = 0.2  # some cells land this long before the board counts as arrived
_LATE_LANDING = 0.8  # and others this long after
_LONGEST_ON_SHOW = 40  # more of one board is not looked at, which bounds the memory

_MOST_EXAMPLES = 40  # of one symbol, from which its typical picture is chosen
_FRAMES_AT_A_TIME = 128


@dataclass
class Sighting:
    """One of the round's boards, as it was found in the recording."""

    pattern: BoardPattern
    frames: Ints  # from its landing until the next board's
    fits: Floats  # how well each cell shows its symbol in each of them, from 0 to 1
    settled: int
    plain: Floats  # each cell's symbol, as it landed
    plain_slots: Floats  # and the whole of its slot
    in_order: bool = True

    @property
    def steady(self) -> Ints:
        """Returns the frames in which little else is in the way."""
        presence = self.fits.mean(axis=1)
        return np.asarray(self.frames[presence >= _STEADY * presence.max()])


class Gallery:
    """What the symbols look like in this recording."""

    def __init__(self, examples: list[tuple[BoardPattern, Floats]]) -> None:
        groups = defaultdict[tuple[int, int], dict[int, Floats]](dict)
        for pattern, patches in examples:
            for face, look, piece, signature in zip(
                pattern.faces, pattern.looks, pattern.pieces, signatures(patches), strict=True
            ):
                groups[face, look].setdefault(piece, signature)
        models = {key: list(pieces.values())[:_MOST_EXAMPLES] for key, pieces in sorted(groups.items())}
        self.faces = np.array([face for face, _ in models])
        self.models = np.stack([group[typical(np.stack(group))] for group in models.values()])

    def likeness(self, patches: Floats, faces: int) -> Floats:
        """Returns each patch's likeness to each symbol, in an array shaped (…, faces)."""
        each = signatures(patches) @ self.models.T
        result = np.zeros((*each.shape[:-1], faces), np.float32)
        known, starts = np.unique(self.faces, return_index=True)
        result[..., known] = np.maximum.reduceat(each, starts, axis=-1)
        return result


def typical(group: Floats) -> int:
    """Returns the index of the signature that is most like the others."""
    return int(np.median(group @ group.T, axis=1).argmax())


def sightings(footage: Footage, lit: bool) -> list[Sighting]:
    """Returns the boards that the footage shows, in the round's order."""
    examples = _clearest(footage, lit)
    found: list[Sighting] = []
    for _ in range(2):  # the second time, it has learnt from every board, and from their settled frames
        if not examples:
            return []
        found = _Tracker(footage, Gallery(examples)).sightings()
        examples = [(seen.pattern, seen.plain) for seen in found]
    return found


def _clearest(footage: Footage, lit: bool) -> list[tuple[BoardPattern, Floats]]:
    """Returns the boards that can be told by their pattern alone, each in the first frame that shows it clearly."""
    expected = footage.expected
    by_shape = defaultdict[tuple[int, ...], list[int]](list)
    for number, pattern in enumerate(expected.patterns):
        by_shape[tuple(pattern.slots)].append(number)
    pairs = {
        slots: np.concatenate([expected.patterns[n].pairs(lit) for n in patterns])
        for slots, patterns in by_shape.items()
    }
    scores = np.zeros((len(footage), len(expected.patterns)), np.float32)
    for frames in footage.chunks():
        middles = inner(footage.patches(frames, expected.cores))
        features = sum(middles[:, :, y::2, x::2] for x in (0, 1) for y in (0, 1)) / np.float32(4)
        for slots, patterns in by_shape.items():
            cells = np.asarray(features)[:, list(slots)].reshape(len(frames), len(slots), -1)
            scores[frames[:, None], patterns] = (
                contrast(cells, pairs[slots]).reshape(len(frames), len(patterns), -1).max(axis=2)
            )
    examples = []
    for pattern, score in zip(expected.patterns, scores.T, strict=True):
        own = np.where(score >= scores.max(axis=1) - _TIED_SCORE, score, 0)
        if own.max() >= max(LEAST, _SHARE_OF_THE_BEST_BOARD * scores.max()):
            first = int((own >= _SHARE_OF_ITS_BEST_FRAME * own.max()).argmax())
            frame = first + int(own[first : first + footage.frames_in(_CLEARING)].argmax())
            examples.append((pattern, footage.patches(np.array([frame]), expected.cores[pattern.slots])[0]))
    return examples


class _Tracker:
    def __init__(self, footage: Footage, gallery: Gallery) -> None:
        self.footage = footage
        self.gallery = gallery
        self.expected = footage.expected
        self.patterns = self.expected.patterns
        self.known = np.isin(np.arange(len(self.expected.names)), gallery.faces)
        self.presence = np.zeros((len(footage), len(self.patterns)), np.float32)
        for frames in footage.chunks():
            fits = self._fits(footage.patches(frames, self.expected.cores))
            for number, pattern in enumerate(self.patterns):
                if (counted := self._counted(pattern)).any():
                    self.presence[frames, number] = fits[
                        :, pattern.slots[counted], pattern.faces[counted]
                    ].mean(axis=1)

    def _counted(self, pattern: BoardPattern) -> Mask:
        return np.asarray(self.known[pattern.faces] & (self.footage.in_view[pattern.slots] > _IN_VIEW))

    def _fits(self, patches: Floats) -> Floats:
        """Returns how surely each patch shows each symbol: it must be like it, and like no other more."""
        likeness = self.gallery.likeness(patches, len(self.known))
        lead = likeness - likeness.max(axis=-1, keepdims=True)
        is_like_it = np.clip((likeness - _UNLIKE) / _LIKENESS_TO_FIT, 0, 1)
        is_not_outdone = np.clip(1 + lead / _OUTDONE, 0, 1)
        return np.asarray(is_like_it * is_not_outdone)

    def _fits_of(self, pattern: BoardPattern, frames: Ints) -> Floats:
        parts = np.array_split(frames, 1 + len(frames) // _FRAMES_AT_A_TIME)
        cells = np.arange(len(pattern.faces))
        cores = self.expected.cores[pattern.slots]
        return np.concatenate(
            [self._fits(self.footage.patches(part, cores))[:, cells, pattern.faces] for part in parts]
        )

    def sightings(self) -> list[Sighting]:
        owners = boards_in_order(np.maximum(self.presence - _CHANCE, 0) ** 2)
        arrivals = dict[int, int]()
        for number in range(len(self.patterns)):
            frames = np.flatnonzero(owners == number)
            if (arrival := self._arrival(number, frames, max(arrivals, default=None))) is not None:
                arrivals[number] = arrival
        strays = {}
        for number in set(range(len(self.patterns))) - set(arrivals):
            frames = np.flatnonzero(
                self.presence[:, number] > self.presence[:, list(arrivals)].max(axis=1, initial=0)
            )
            arrival = self._arrival(number, frames, max((n for n in arrivals if n < number), default=None))
            if arrival is not None and self.presence[frames, number].max() > _SEEN_OUT_OF_ORDER:
                strays[number] = arrival
        starts = sorted([*arrivals.values(), *strays.values(), len(self.footage)])
        return [
            self._sighting(
                self.patterns[number], arrival, next(s for s in starts if s > arrival), number in arrivals
            )
            for number, arrival in sorted((arrivals | strays).items())
        ]

    def _arrival(self, number: int, frames: Ints, previous: int | None) -> int | None:
        """Returns the first of these frames in which the board is in place, with what sets it apart from the last."""
        presence = self.presence[frames, number]
        pattern = self.patterns[number]
        if not len(frames) or presence.max() < _SEEN:
            return None
        frames = frames[presence >= max(_SEEN, _ARRIVED * presence.max())]
        new = self._counted(pattern)
        if previous is not None:
            old = dict(zip(self.patterns[previous].slots, self.patterns[previous].faces, strict=True))
            new &= [old.get(slot) != face for slot, face in zip(pattern.slots, pattern.faces, strict=True)]
        if not new.any():
            return None
        fits = self._fits_of(pattern, frames)
        reels = np.array([reel for reel, _ in pattern.places])
        news = fits[:, new].mean(axis=1)
        landed = np.stack([fits[:, reels == reel].max(axis=1) for reel in np.unique(reels)], axis=1)
        if news.max() < _NEW_CELLS_SEEN:
            return None
        has_new_cells = news >= _NEW_CELLS_IN_PLACE * news.max()
        has_every_reel = (landed >= _REEL_IN_PLACE * landed.max(axis=0)).all(axis=1)
        in_place = has_new_cells & has_every_reel
        return int(frames[in_place.argmax() if in_place.any() else has_new_cells.argmax()])

    def _sighting(self, pattern: BoardPattern, arrival: int, end: int, in_order: bool) -> Sighting:
        footage = self.footage
        expected = self.expected
        cells = np.arange(len(pattern.faces))
        frames = np.arange(arrival, min(end, arrival + footage.frames_in(_LONGEST_ON_SHOW)))
        near = np.arange(
            max(0, arrival - footage.frames_in(_EARLY_LANDING)),
            min(end, arrival + footage.frames_in(_LATE_LANDING)),
        )
        patches, slots = (
            footage.patches(near, rects[pattern.slots]) for rects in (expected.cores, expected.slots)
        )
        each = self.gallery.likeness(patches, len(self.known))
        likeness = each[:, cells, pattern.faces]
        likeness *= likeness >= np.minimum(each.max(axis=-1) - _NEARLY_THE_LIKEST, likeness.max(axis=0))
        clear = _first_at_rest(likeness, slots)
        familiar = likeness.max(axis=0) > _FAMILIAR
        regular = [expected.timeline.round.game.role_of(cell.symbol) == "regular" for cell in pattern.cells]
        settled = max(arrival, int(near[clear[familiar & regular].max(initial=0)]))  # the others may dance on
        clear = np.where(familiar, clear, settled - near[0])
        fits = self._fits_of(pattern, frames)
        return Sighting(pattern, frames, fits, settled, patches[clear, cells], slots[clear, cells], in_order)


def _first_at_rest(likeness: Floats, slots: Floats) -> Ints:
    """Returns, for each cell, the frame in which it has landed and is not yet lit or dimmed.

    There may be only one.
    """
    light = slots.mean(axis=-1)
    whole = light.mean(axis=(-2, -1))
    pixels_in_rim = 4 * SIDE - 4
    rim = (whole * SIDE**2 - inner(slots).mean(axis=-1).sum(axis=(-2, -1))) / pixels_in_rim
    landing = np.zeros(likeness.shape, bool)
    grows_more_like = np.diff(likeness, axis=0) > _RISING
    is_not_being_lit = np.diff(rim, axis=0) < _RIM_LIGHTS_UP
    is_not_being_dimmed = whole[1:] > _DIMMING * whole[:-1]
    landing[:-1] = grows_more_like & is_not_being_lit & is_not_being_dimmed
    there = np.maximum.accumulate(likeness >= likeness.max(axis=0) - _NOT_YET_THERE, axis=0)
    return np.asarray((there & ~landing).argmax(axis=0))
