"""What has changed since a kept run: texts, places, durations and art."""

import hashlib
import io
from collections import Counter
from collections.abc import Iterable, Iterator
from urllib.parse import unquote, urlsplit

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.findings import PageFinding
from slotviz.frontend.check.pictures import marked
from slotviz.frontend.check.result import Learnt, PlayedRound, Run, TwiceDrawn
from slotviz.frontend.serve.front import Front
from slotviz.words import counted, some_of

_ART_SUFFIXES = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".avif",
    ".svg",
    ".gif",
    ".ktx2",
    ".basis",
    ".atlas",
    ".skel",
)
_MOVED = 4  # pixels. Less may come from rounding
_LONGER_SECONDS = 1.0  # the end of a round is known only to half a second
_LONGER_SHARE = 0.05  # of a long round, whose waits for a press add up
_BLOCKS_ACROSS = 40  # pictures are compared by blocks' mean colours, which a pixel's shift does not change
_DIFFERENT = 20  # levels of 255: well above the noise of JPEG
_RESTLESS = 5  # levels between two drawings of one moment, for a block to be left out as never still
_FEWEST_BLOCKS = 3  # a spark or a bubble changes fewer
_MOST_NAMED = 4


def art_hashes(front: Front, addresses: Iterable[str]) -> dict[str, str]:
    paths = sorted({unquote(urlsplit(address).path) for address in addresses})
    files = {path: front.file(path) for path in paths if path.lower().endswith(_ART_SUFFIXES)}
    return {path: hashlib.sha256(file.read_bytes()).hexdigest()[:16] for path, file in files.items() if file}


def checked_less(run: Run, baseline: Run) -> Iterator[PageFinding]:
    """Yields a finding for each kind of thing of which fewer were checked, in the rounds that both runs have."""
    old_rounds = {(played.name, played.seed, played.forced): played for played in baseline.rounds}
    pairs = [
        (played, old)
        for played in run.rounds
        if (old := old_rounds.get((played.name, played.seed, played.forced)))
    ]
    now: Counter[str] = Counter()
    before: Counter[str] = Counter()
    for played, old in pairs:
        now.update(played.checked)
        before.update(old.checked)
    if pairs and len(pairs) == len(baseline.rounds) and pairs[0][1].checked is None:
        # Such a baseline has only totals, which were counted otherwise. They still tell what has gone altogether.
        before.update({kind: count for kind, count in baseline.checked.items() if not now[kind]})
    for kind in sorted((before - now).keys() - {"texts"}):  # a count-up has more texts on a slower game
        message = f"Fewer {kind} were checked than in the baseline: {now[kind]:,} against {before[kind]:,}."
        yield PageFinding("checked-less", message, "error", f"{before[kind]:,}", f"{now[kind]:,}", topic=kind)


def compare(run: Run, baseline: Run) -> None:
    """Adds a warning to the run for each change, and a note on what had nothing to be compared with."""
    old_rounds = {(played.name, played.seed, played.forced): played for played in baseline.rounds}
    new = []
    for played in run.rounds:
        if old := old_rounds.get((played.name, played.seed, played.forced)):
            run.findings += _round_changes(played, old)
        else:
            new.append(played.name)
    if new:
        run.notes.append(f"The baseline does not have {some_of(new[:_MOST_NAMED], len(new))}.")
    if unplayed := len(baseline.rounds) - (len(run.rounds) - len(new)):
        run.notes.append(f"The baseline has {counted(unplayed, 'round')} that this run did not play.")
    for learnt in run.learnt:
        for old_learnt in (learnt_size for learnt_size in baseline.learnt if learnt_size.size == learnt.size):
            run.findings += _moves(learnt, old_learnt)
    for path, digest in run.art.items():
        if baseline.art.get(path, digest) != digest:
            run.findings.append(_change(f"The file {path} has changed.", "art", "", ""))
    for moment in run.moments:
        for old_moment in baseline.moments:
            if (old_moment.name, old_moment.size) == (moment.name, moment.size):
                run.findings += _picture_changes(run, moment, baseline, old_moment)


def _change(message: str, topic: str, before: str, now: str, size: str = "") -> PageFinding:
    return PageFinding("changed", message, "warning", before, now, topic=topic, size=size)


def _round_changes(played: PlayedRound, old: PlayedRound) -> Iterator[PageFinding]:
    changes = []
    gone = [f"'{text}'" for text in old.texts if text not in played.texts]
    come = [f"'{text}'" for text in played.texts if text not in old.texts]
    if gone or come:
        before = some_of(gone[:_MOST_NAMED], len(gone)) or "nothing"
        now = some_of(come[:_MOST_NAMED], len(come)) or "nothing"
        changes.append(_change(f"It shows {now}, where it showed {before}.", "texts", before, now))
    if abs(played.seconds - old.seconds) >= max(_LONGER_SECONDS, _LONGER_SHARE * old.seconds):
        before = f"{old.seconds:g} s"
        now = f"{played.seconds:g} s"
        changes.append(_change(f"It takes {now}, where it took {before}.", "durations", before, now))
    for change in changes:
        change.round = played.round
        change.mode = played.mode
        change.size = played.size
        yield change


def _places(learnt: Learnt) -> dict[str, Box]:
    places = {f"The text '{' '.join(text.split())}'": box for text, box in learnt.labels.items()}
    if learnt.board:
        places["The board"] = learnt.board
    roles = [meter.role for meter in learnt.meters]
    for meter in learnt.meters:
        if roles.count(meter.role) == 1 and meter.role in ("balance", "bet", "spin number"):
            places[f"The {meter.role}"] = meter.box
    return places


def _moves(learnt: Learnt, old: Learnt) -> Iterator[PageFinding]:
    old_places = _places(old)
    for name, box in _places(learnt).items():
        was = old_places.get(name, box)
        # A figure's width goes by its digits, and its middle with that unless it is centred.
        slack = abs(box.width - was.width) / 2 if name != "The board" else 0
        moved = max(abs(box.x - was.x) - slack, abs(box.y - was.y), abs(box.height - was.height) / 2)
        if moved >= _MOVED:
            before = _in_words(was)
            now = _in_words(box)
            yield _change(f"{name} is {now}, where it was {before}.", "places", before, now, learnt.size)


def _in_words(box: Box) -> str:
    return f"{box.width:.0f}×{box.height:.0f} at {box.x:.0f},{box.y:.0f}"


def _blocks(jpeg: bytes) -> NDArray[np.int16]:
    image = Image.open(io.BytesIO(jpeg)).convert("RGB")
    return np.asarray(image.reduce(_block_side(image.size)), np.int16)


def _block_side(size: tuple[int, int]) -> int:
    return max(1, max(size) // _BLOCKS_ACROSS)


def _restless_blocks(drawings: list[NDArray[np.int16]]) -> NDArray[np.bool_]:
    return np.asarray(np.ptp(drawings, axis=0).max(axis=-1) > _RESTLESS)


def _picture_changes(run: Run, moment: TwiceDrawn, baseline: Run, old: TwiceDrawn) -> Iterator[PageFinding]:
    if not all(name in baseline.pictures for name in old.pictures):
        run.notes.append(f"The baseline has lost its picture of {moment.name}.")
        return
    now = [_blocks(run.pictures[name]) for name in moment.pictures]
    before = [_blocks(baseline.pictures[name]) for name in old.pictures]
    restless = _restless_blocks(now) | _restless_blocks(before)
    differences = np.min(
        [np.abs(drawing - other).max(axis=-1) for drawing in now for other in before], axis=0
    )
    side = _block_side(Image.open(io.BytesIO(run.pictures[moment.pictures[0]])).size)
    rows, columns = np.nonzero((differences > _DIFFERENT) & ~restless)
    blocks = [
        Box((column + 0.5) * side, (row + 0.5) * side, side, side)
        for row, column in zip(rows, columns, strict=True)
    ]
    blocks = [
        block for block in blocks if not any(block.shared_area(text) for text in (*moment.texts, *old.texts))
    ]
    if len(blocks) >= _FEWEST_BLOCKS:
        share = f"{len(blocks) / differences.size:.1%} of it"
        change = _change(
            f"The picture of {moment.name} differs in {share}.", "pictures", "", share, moment.size
        )
        change.picture = run.add_picture(marked(run.pictures[moment.pictures[0]], blocks))
        change.earlier_picture = run.add_picture(baseline.pictures[old.pictures[0]])
        yield change
