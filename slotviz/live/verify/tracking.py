"""When each board is on show."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from slotviz.live.verify.expected import Floats, Ints, Mask, Shot
from slotviz.live.verify.footage import SIDE, Footage, inner, signatures
from slotviz.live.verify.grid import LEAST, contrast

_CHANCE = 0.45  # the share of a board's cells that may fit another board by luck
_SEEN = 0.62


@dataclass
class Sighting:
    shot: Shot
    frames: Ints  # from its landing until the next board's
    fits: Floats  # how well each cell shows its symbol in each of them, from 0 to 1
    settled: int
    plain: Floats  # each cell's symbol, as it landed
    plain_slots: Floats  # and the whole of its slot
    in_order: bool = True

    @property
    def steady(self) -> Ints:
        """The frames in which little else is in the way."""
        presence = self.fits.mean(axis=1)
        return np.asarray(self.frames[presence >= 0.85 * presence.max()])


class Gallery:
    """What the symbols look like in this recording."""

    def __init__(self, examples: list[tuple[Shot, Floats]]) -> None:
        groups = defaultdict[tuple[int, int], dict[int, Floats]](dict)
        for shot, patches in examples:
            for face, look, piece, signature in zip(
                shot.faces, shot.looks, shot.pieces, signatures(patches), strict=True
            ):
                groups[face, look].setdefault(piece, signature)
        models = {key: list(pieces.values())[:40] for key, pieces in sorted(groups.items())}
        self.faces = np.array([face for face, _ in models])
        self.models = np.stack([group[typical(np.stack(group))] for group in models.values()])

    def likeness(self, patches: Floats, faces: int) -> Floats:
        """To each symbol: (…, faces)."""
        each = signatures(patches) @ self.models.T
        result = np.zeros((*each.shape[:-1], faces), np.float32)
        known, starts = np.unique(self.faces, return_index=True)
        result[..., known] = np.maximum.reduceat(each, starts, axis=-1)
        return result


def typical(group: Floats) -> int:
    """The signature that is most like the others."""
    return int(np.median(group @ group.T, axis=1).argmax())


def sightings(footage: Footage, lit: bool) -> list[Sighting]:
    """The boards that the footage shows, in the round's order."""
    examples = _clearest(footage, lit)
    found: list[Sighting] = []
    for _ in range(2):  # the second time, it has learnt from every board, and from their settled frames
        if not examples:
            return []
        found = _Tracker(footage, Gallery(examples)).sightings()
        examples = [(seen.shot, seen.plain) for seen in found]
    return found


def _clearest(footage: Footage, lit: bool) -> list[tuple[Shot, Floats]]:
    """The boards that can be told by their pattern alone, each in the first frame that shows it clearly."""
    script = footage.script
    by_shape = defaultdict[tuple[int, ...], list[int]](list)
    for number, shot in enumerate(script.shots):
        by_shape[tuple(shot.slots)].append(number)
    pairs = {
        slots: np.concatenate([script.shots[n].pairs(lit) for n in shots])
        for slots, shots in by_shape.items()
    }
    scores = np.zeros((len(footage), len(script.shots)), np.float32)
    for frames in footage.chunks():
        middles = inner(footage.patches(frames, script.cores))
        features = sum(middles[:, :, y::2, x::2] for x in (0, 1) for y in (0, 1)) / np.float32(4)
        for slots, shots in by_shape.items():
            cells = np.asarray(features)[:, list(slots)].reshape(len(frames), len(slots), -1)
            scores[frames[:, None], shots] = (
                contrast(cells, pairs[slots]).reshape(len(frames), len(shots), -1).max(axis=2)
            )
    examples = []
    for shot, score in zip(script.shots, scores.T, strict=True):
        own = np.where(
            score >= scores.max(axis=1) - 0.1, score, 0
        )  # not a frame that another board fits better
        if own.max() >= max(LEAST, 0.6 * scores.max()):
            first = int((own >= 0.8 * own.max()).argmax())
            frame = first + int(own[first : first + footage.frames_in(0.25)].argmax())
            examples.append((shot, footage.patches(np.array([frame]), script.cores[shot.slots])[0]))
    return examples


class _Tracker:
    def __init__(self, footage: Footage, gallery: Gallery) -> None:
        self.footage = footage
        self.gallery = gallery
        self.script = footage.script
        self.shots = self.script.shots
        self.known = np.isin(np.arange(len(self.script.names)), gallery.faces)
        self.presence = np.zeros((len(footage), len(self.shots)), np.float32)
        for frames in footage.chunks():
            fits = self._fits(footage.patches(frames, self.script.cores))
            for number, shot in enumerate(self.shots):
                if (counted := self._counted(shot)).any():
                    self.presence[frames, number] = fits[:, shot.slots[counted], shot.faces[counted]].mean(
                        axis=1
                    )

    def _counted(self, shot: Shot) -> Mask:
        return np.asarray(self.known[shot.faces] & (self.footage.in_view[shot.slots] > 0.7))

    def _fits(self, patches: Floats) -> Floats:
        """How surely each patch shows each symbol: it must be like it, and like no other more."""
        likeness = self.gallery.likeness(patches, len(self.known))
        lead = likeness - likeness.max(axis=-1, keepdims=True)
        return np.asarray(np.clip((likeness - 0.5) / 0.3, 0, 1) * np.clip(1 + lead / 0.04, 0, 1))

    def _fits_of(self, shot: Shot, frames: Ints) -> Floats:
        parts = np.array_split(frames, 1 + len(frames) // 128)
        cells = np.arange(len(shot.faces))
        cores = self.script.cores[shot.slots]
        return np.concatenate(
            [self._fits(self.footage.patches(part, cores))[:, cells, shot.faces] for part in parts]
        )

    def sightings(self) -> list[Sighting]:
        owners = _in_order(np.maximum(self.presence - _CHANCE, 0) ** 2)
        arrivals = dict[int, int]()
        for number in range(len(self.shots)):
            frames = np.flatnonzero(owners == number)
            if (arrival := self._arrival(number, frames, max(arrivals, default=None))) is not None:
                arrivals[number] = arrival
        strays = {}
        for number in set(range(len(self.shots))) - set(arrivals):
            frames = np.flatnonzero(
                self.presence[:, number] > self.presence[:, list(arrivals)].max(axis=1, initial=0)
            )
            arrival = self._arrival(number, frames, max((n for n in arrivals if n < number), default=None))
            if arrival is not None and self.presence[frames, number].max() > 0.9:
                strays[number] = arrival
        starts = sorted([*arrivals.values(), *strays.values(), len(self.footage)])
        return [
            self._sighting(
                self.shots[number], arrival, next(s for s in starts if s > arrival), number in arrivals
            )
            for number, arrival in sorted((arrivals | strays).items())
        ]

    def _arrival(self, number: int, frames: Ints, previous: int | None) -> int | None:
        """The first of these frames in which the board is in place, with what sets it apart from the last."""
        presence = self.presence[frames, number]
        shot = self.shots[number]
        if not len(frames) or presence.max() < _SEEN:
            return None
        frames = frames[presence >= max(_SEEN, 0.75 * presence.max())]
        new = self._counted(shot)
        if previous is not None:
            old = dict(zip(self.shots[previous].slots, self.shots[previous].faces, strict=True))
            new &= [old.get(slot) != face for slot, face in zip(shot.slots, shot.faces, strict=True)]
        if not new.any():
            return None
        fits = self._fits_of(shot, frames)
        reels = np.array([reel for reel, _ in shot.places])
        news = fits[:, new].mean(axis=1)
        landed = np.stack([fits[:, reels == reel].max(axis=1) for reel in np.unique(reels)], axis=1)
        in_place = (news >= 0.7 * news.max()) * (1 + (landed >= 0.6 * landed.max(axis=0)).all(axis=1))
        return int(frames[in_place.argmax()]) if news.max() >= 0.5 else None

    def _sighting(self, shot: Shot, arrival: int, end: int, in_order: bool) -> Sighting:
        footage = self.footage
        script = self.script
        cells = np.arange(len(shot.faces))
        frames = np.arange(arrival, min(end, arrival + footage.frames_in(40)))
        near = np.arange(max(0, arrival - footage.frames_in(0.2)), min(end, arrival + footage.frames_in(0.8)))
        patches, slots = (footage.patches(near, rects[shot.slots]) for rects in (script.cores, script.slots))
        each = self.gallery.likeness(patches, len(self.known))
        likeness = each[:, cells, shot.faces]
        likeness *= likeness >= np.minimum(each.max(axis=-1) - 0.03, likeness.max(axis=0))
        clear = _first_at_rest(likeness, slots)
        familiar = likeness.max(axis=0) > 0.8
        regular = [script.timeline.round.game.role_of(cell.symbol) == "regular" for cell in shot.cells]
        settled = max(arrival, int(near[clear[familiar & regular].max(initial=0)]))  # the others may dance on
        clear = np.where(familiar, clear, settled - near[0])
        fits = self._fits_of(shot, frames)
        return Sighting(shot, frames, fits, settled, patches[clear, cells], slots[clear, cells], in_order)


def _first_at_rest(likeness: Floats, slots: Floats) -> Ints:
    """For each cell, the frame in which it has landed and is not yet lit or dimmed. There may be only one."""
    light = slots.mean(axis=-1)
    whole = light.mean(axis=(-2, -1))
    rim = (whole * SIDE**2 - inner(slots).mean(axis=-1).sum(axis=(-2, -1))) / (4 * SIDE - 4)
    landing = np.zeros(likeness.shape, bool)
    landing[:-1] = (
        (np.diff(likeness, axis=0) > 0.003) & (np.diff(rim, axis=0) < 4) & (whole[1:] > 0.9 * whole[:-1])
    )
    there = np.maximum.accumulate(likeness >= likeness.max(axis=0) - 0.25, axis=0)
    return np.asarray((there & ~landing).argmax(axis=0))


def _in_order(rewards: Floats) -> Ints:
    """The board that each frame belongs to, for the most reward with the boards in order and any left out."""
    totals = np.zeros((len(rewards) + 1, rewards.shape[1]))
    for frame, reward in enumerate(rewards):
        totals[frame + 1] = np.maximum.accumulate(totals[frame]) + reward
    owners = np.zeros(len(rewards), np.intp)
    board = rewards.shape[1] - 1
    for frame in range(len(rewards), 0, -1):
        owners[frame - 1] = board = int(totals[frame, : board + 1].argmax())
    return owners
