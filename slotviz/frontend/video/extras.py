"""What a video shows that its round does not have: a win on a losing spin, or another board."""

from itertools import groupby

import numpy as np

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.video.findings import VideoCheck
from slotviz.frontend.video.footage import Footage, signatures
from slotviz.frontend.video.highlights import rim_and_symbol_light
from slotviz.frontend.video.patterns import Ints, Mask
from slotviz.frontend.video.tracking import Gallery, Sighting

_LASTING_SECONDS = 0.5  # an effect that passes over the board, or a reel in motion, changes sooner
_FEWEST_CELLS = 3  # of a win, and that set one board apart from another
_FRAMED = 20  # levels by which a lit cell's rim is brighter than when it landed
_DIMMED = 65  # percent of its light that a dimmed symbol keeps, at most
_UNDIMMED = 90
_MOST_LIT = 0.7  # the share of a board that a win may light. More is a flash or a change of scene.
_SAME_SYMBOL = 0.5  # the likeness that a lit symbol keeps to itself. One under a banner keeps less.
_CLEAR_LIKENESS = 0.9  # to some symbol, for a cell to be read as that
_CLEAR_LEAD = 0.05  # over the next likeliest
_READABLE = 0.6  # the share of a board's cells that must be read
_UNREAD = -1
_STEADILY = 0.8  # of the frames. A win may blink.
_FRAMES_AT_A_TIME = 128


def judge_extras(footage: Footage, sightings: list[Sighting], result: VideoCheck) -> None:
    timeline = footage.expected.timeline
    for seen in sightings:
        spin = [timeline.steps[index] for index in timeline.spin_around(seen.pattern.step)]
        if all(step.kind in ("reveal", "finalWin") for step in spin) and not timeline.round.payout:
            _judge_false_win(footage, seen, result)
    if not any(step.kind == "unknown" for step in timeline.steps):
        _judge_other_boards(footage, sightings, result)


def _judge_false_win(footage: Footage, seen: Sighting, result: VideoCheck) -> None:
    pattern = seen.pattern
    frames = seen.frames[seen.frames >= seen.settled]
    patches = footage.patches(frames, footage.expected.slots[pattern.slots])
    rim, light = rim_and_symbol_light(patches, seen.plain_slots)
    is_itself = (signatures(patches) * signatures(seen.plain_slots)).sum(axis=-1) >= _SAME_SYMBOL
    game = footage.expected.timeline.round.game
    # Wilds and scatters may shine without winning.
    regular = np.array([game.role_of(cell.symbol) == "regular" for cell in pattern.cells])
    others_are_dimmed = ((light <= _DIMMED) & is_itself).mean(axis=1, keepdims=True) >= 1 - _MOST_LIT
    is_in_place = is_itself.mean(axis=1, keepdims=True) >= _MOST_LIT
    lit = ((rim >= _FRAMED) | (others_are_dimmed & (light >= _UNDIMMED))) & is_itself & is_in_place & regular
    lasting = footage.frames_in(_LASTING_SECONDS)
    for first in range(len(frames) - lasting + 1):
        steadily_lit: Mask = lit[first : first + lasting].mean(axis=0) >= _STEADILY
        reels = {reel for reel, _ in pattern.at(steadily_lit)}  # a teased reel is lit alone
        if _FEWEST_CELLS <= steadily_lit.sum() <= _MOST_LIT * len(regular) and len(reels) > 1:
            cells = pattern.at(steadily_lit)
            text = f"Cells are lit as winners in a round that wins nothing: {cells_in_words(cells)}."
            result.fault("false-win", pattern.step, footage.time(frames[first + lasting // 2]), cells, text)
            return


def _judge_other_boards(footage: Footage, sightings: list[Sighting], result: VideoCheck) -> None:
    """Reports a board that the round does not have.

    It looks from the first board on, since a video begins on some earlier one.
    """
    gallery = Gallery([(seen.pattern, seen.plain) for seen in sightings])
    for seen in sightings:
        if seen.pattern.step != footage.expected.patterns[0].step and seen is sightings[0]:
            continue
        end = min(
            (other.frames[0] for other in sightings if other.frames[0] > seen.frames[0]), default=len(footage)
        )
        frames = np.arange(seen.settled, end)
        readings = [
            tuple(reading)
            for part in np.array_split(frames, 1 + len(frames) // _FRAMES_AT_A_TIME)
            for reading in _read(footage, gallery, seen, part).tolist()
        ]
        place = 0
        for is_strange, run in groupby([_is_strange(footage, seen, reading) for reading in readings]):
            length = len(list(run))
            if is_strange and _rests(readings[place : place + length], footage.frames_in(_LASTING_SECONDS)):
                text = "A board is shown that the round does not have. The video may be of another round, or run on."
                result.fault(
                    "extra-board", seen.pattern.step, footage.time(frames[place + length // 2]), [], text
                )
                return
            place += length


def _read(footage: Footage, gallery: Gallery, seen: Sighting, frames: Ints) -> Ints:
    """Returns the symbol that each cell clearly shows, by frame and cell."""
    if not len(frames):
        return np.empty((0, len(seen.pattern.cells)), np.intp)
    expected = footage.expected
    likeness = gallery.likeness(
        footage.patches(frames, expected.cores[seen.pattern.slots]), len(expected.names)
    )
    ranked = np.sort(likeness, axis=-1)
    is_clear = (ranked[..., -1] >= _CLEAR_LIKENESS) & (ranked[..., -1] - ranked[..., -2] >= _CLEAR_LEAD)
    return np.where(is_clear, likeness.argmax(axis=-1), _UNREAD)


def _is_strange(footage: Footage, seen: Sighting, reading: tuple[int, ...]) -> bool:
    """Tells whether a frame shows none of the round's boards.

    Reels land one by one, so each reel may be that of any of the round's boards.
    """
    faces = np.array(reading)
    if (faces != _UNREAD).mean() < _READABLE:
        return False
    boards = np.array(
        [
            pattern.faces
            for pattern in footage.expected.patterns
            if np.array_equal(pattern.slots, seen.pattern.slots)
        ]
    )
    differs = (faces != _UNREAD) & (faces != boards)
    reels = np.array([reel for reel, _ in seen.pattern.places])
    fewest_by_reel = [differs[:, reels == reel].sum(axis=1).min() for reel in np.unique(reels)]
    return bool(sum(fewest_by_reel) >= _FEWEST_CELLS and np.count_nonzero(fewest_by_reel) > 1)


def _rests(readings: list[tuple[int, ...]], frames: int) -> bool:
    """Tells whether most cells read the same for so many frames on end."""
    faces = np.array(readings)
    for first in range(len(faces) - frames + 1):
        stretch = faces[first : first + frames]
        if ((stretch == stretch[0]) & (stretch != _UNREAD)).all(axis=0).mean() >= _READABLE:
            return True
    return False
