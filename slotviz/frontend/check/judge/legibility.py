"""Texts that cannot be read: they overlap, leave the screen, lack a letter or are not a number."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

import numpy as np

from slotviz.frontend.browser.trace import Box, NodeLook, Trace, around, box_of
from slotviz.frontend.check.findings import Judgement, PageFinding
from slotviz.frontend.check.judge.values import WIDEST_ON_A_CELL
from slotviz.frontend.check.watched import Watched
from slotviz.words import listed, sentence

_LASTING_SECONDS = 0.4  # texts may pass over each other, or fly in from outside
_CLEAR = 0.6  # of a text's full strength. A fainter one is background, or is fading.
_DRIFT = 0.25  # of its height, that a text may move and still be at rest
_INK_HEIGHT = 0.65  # the share of a text's box that its letters fill. The rest is space between lines.
_OVERLAP = 0.2  # of the smaller text
_OUTSIDE = 0.1  # the share of a text that may stick out, since its box has a margin
_NOT_A_NUMBER = re.compile(r"NaN\b|\bundefined\b|\bInfinity\b|\[object |\ufffd")


@dataclass
class Rest:
    """A text, or a picture of words, standing clear in one place."""

    look: NodeLook
    start: int
    end: int
    box: Box
    # As its figure changes, each from its frame.
    later_looks: list[tuple[int, NodeLook]] = field(default_factory=list)

    def at(self, frame: int) -> "Rest":
        """Returns this text with the words that it has in that frame."""
        looks = [self.look, *(look for start, look in self.later_looks if start <= frame)]
        return replace(self, look=looks[-1])

    @property
    def words(self) -> str:
        if self.look.text:
            return f"'{' '.join(self.look.text.split())[:60]}'"
        return f"the lettering {self.look.names[0].rpartition(' ')[2]}"

    @property
    def kind(self) -> str:
        return re.sub(r"[\d.,]*\d", "#", self.words)

    @property
    def ink(self) -> Box:
        if self.look.lettering:
            return self.box
        return self.box._replace(height=self.box.height * _INK_HEIGHT)


def _rests(trace: Trace) -> list[Rest]:
    has_words = np.array([bool(look.text) or look.lettering for look in trace.looks], bool)
    spans = trace.spans[has_words[trace.spans["look"]]]
    rests: list[Rest] = []
    latest: dict[int, Rest] = {}  # by node
    for span in spans[spans["alpha"] * (1 - spans["veil"]) >= _CLEAR]:
        rest = Rest(trace.looks[span["look"]], int(span["start"]), int(span["end"]), box_of(span))
        last = latest.get(span["node"])
        goes_on = last and last.end == rest.start and last.kind == rest.kind
        if last and goes_on and last.box.distance_to(rest.box) <= _DRIFT * rest.box.height:
            last.end = rest.end
            last.later_looks.append((rest.start, rest.look))
        else:
            latest[span["node"]] = rest
            rests.append(rest)
    lasting = (rest for rest in rests if rest.end - rest.start >= trace.frames_in(_LASTING_SECONDS))
    return sorted(lasting, key=lambda rest: rest.start)


def judge_legibility(watched: Watched, screen: Box) -> Judgement:
    judgement = Judgement()
    rests = _rests(watched.trace)
    judgement.checked["texts"] += len(watched.texts)
    found = [*_overlaps(watched, rests), *_off_screen(rests, screen), *_broken_strings(watched)]
    once = {(finding.rule, finding.topic): finding for finding in reversed(found)}
    for finding in reversed(once.values()):
        finding.step = watched.stretch_at(finding.frame or 0).step
        judgement.findings.append(finding)
    return judgement


def _overlaps(watched: Watched, rests: list[Rest]) -> Iterator[PageFinding]:
    """Yields one finding for each text that comes to lie on others. `rests` are in the order of their starts."""
    for place, upper in enumerate(rests):
        lower = [other for other in rests[:place] if _overlap(watched, other, upper)]
        if lower:
            frame = (upper.start + min(upper.end, *(other.end for other in lower))) // 2
            over = upper.at(frame).words
            under = listed(dict.fromkeys(other.at(frame).words for other in lower))
            yield PageFinding(
                "text-overlap",
                sentence(f"{over} is printed over {under}."),
                expected="apart",
                shown=f"{over} over {under}",
                topic=upper.kind,
                frame=frame,
                marks=(around([upper.box, *(other.box for other in lower)]),),
            )


def _overlap(watched: Watched, rest_below: Rest, other: Rest) -> bool:
    if min(rest_below.end, other.end) - other.start < watched.trace.frames_in(_LASTING_SECONDS):
        return False
    if rest_below.ink.shared_area(other.ink) < _OVERLAP * min(rest_below.ink.area, other.ink.area):
        return False
    are_layers = rest_below.at(other.start).words == other.words or (
        rest_below.look.lettering and other.look.lettering
    )
    if are_layers or _is_scenery(watched, rest_below) or _is_scenery(watched, other):
        return False
    return not _is_laid_over_the_board(watched, rest_below, other, other.start)


def _is_scenery(watched: Watched, rest: Rest) -> bool:
    """Tells whether a picture of lettering is part of the scenery.

    A picture with many strokes that is there from the round's start may be an ornament, and not words.
    """
    trace = watched.trace
    return rest.look.lettering and any(
        trace.looks[look].names == rest.look.names for look in trace.at(0)["look"]
    )


def _is_laid_over_the_board(watched: Watched, rest_below: Rest, other: Rest, frame: int) -> bool:
    """Tells whether two texts overlap on purpose.

    Games put a win's amount over their symbols on purpose, and so over whatever is written on those.
    """
    board = watched.stretch_at(frame).seen or next(iter(watched.seen), None)
    if board is None:
        return False
    are_figures = all(re.search(r"\d", rest.look.text) for rest in (rest_below, other))
    if are_figures and _lies_on(rest_below.box, board.box) and _lies_on(other.box, board.box):
        return True  # badges that lie on each other have a check of their own
    smaller = min(rest_below.box, other.box, key=lambda box: box.area)
    return _lies_on(smaller, board.box) and smaller.width <= WIDEST_ON_A_CELL * board.grid.across


def _lies_on(text: Box, board: Box) -> bool:
    return text.shared_area(board) >= (1 - _OUTSIDE) * text.area


def _off_screen(rests: list[Rest], screen: Box) -> Iterator[PageFinding]:
    """Yields a finding for each text that the screen's edge cuts. A text that is wholly outside has been put away."""
    for rest in rests:
        inside = rest.ink.shared_area(screen) / rest.ink.area
        is_page_text = rest.look.size == 0 and rest.box.y > screen.y  # the page scrolls down to it
        sticks_out_sideways = abs(rest.box.x - screen.x) + rest.box.width / 2 > screen.width / 2
        if rest.look.text and _OUTSIDE < inside < 1 - _OUTSIDE and (sticks_out_sideways or not is_page_text):
            yield PageFinding(
                "text-off-screen",
                f"{1 - inside:.0%} of {rest.words} is off the screen.",
                expected="on the screen",
                shown=rest.look.text,
                topic=rest.kind,
                frame=(rest.start + rest.end) // 2,
                marks=(rest.box,),
            )


def _broken_strings(watched: Watched) -> Iterator[PageFinding]:
    for reading in (reading for appearance in watched.texts for reading in appearance.readings):
        look = reading.look
        if not reading.settled:
            continue
        if _NOT_A_NUMBER.search(look.text):
            message = f"A text reads '{look.text[:60]}'."
            finding = PageFinding(
                "wrong-amount",
                message,
                expected="a number",
                shown=look.text,
                topic="not a number",
                is_certain=True,
            )
        elif look.missing and look.own_font:
            message = f"The font of '{look.text[:60]}' has no {' or '.join(look.missing)}."
            finding = PageFinding(
                "missing-glyph", message, expected=look.text, shown=_without(look), topic=look.missing
            )
        elif look.missing:
            letters = " or ".join(look.missing)
            message = f"No font of the game or of this machine has the {letters} in '{look.text[:60]}'."
            finding = PageFinding(
                "missing-glyph", message, "warning", look.text, _without(look), topic="system fonts"
            )
        else:
            continue
        finding.frame = reading.middle
        finding.marks = (reading.box,)
        yield finding


def _without(look: NodeLook) -> str:
    return "".join(letter for letter in look.text if letter not in look.missing)
