"""A take's texts: each one's life on the page, the strings that it went through, and the numbers in them."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from slotviz.amounts import Number
from slotviz.frontend.browser.trace import Box, NodeLook, Trace, box_of

_SETTLED_SECONDS = 0.25  # a string that stays this long was meant to be read
_COUNTING_SECONDS = 1.0  # a count-up may pause this long, as it passes a tier
_JUMP = 1.5  # of its own height. A text that moves further at once, with a new string, has a new use
_HIDDEN = 0.9  # the veil behind which a text cannot be read
_NUMBER = re.compile(r"\d{1,3}(?:[ \u00a0\u202f'’]\d{3})+(?:[.,]\d+)?(?!\d)|\d+(?:[.,٫٬]\d+)*")
_TIMES = "x×Xх✕"
_SHORT_FORMS = {"K": 10**3, "k": 10**3, "M": 10**6}
_TIME_OF_DAY = re.compile(r"\d:\d\d")
_CURRENCY_CODE = re.compile(r"\b(?:[A-Z]{3}|GC|SC|KR|kr|Rp|RM|zł)$|^(?:[A-Z]{3}|GC|SC|KR|kr|zł)\b")
# Words that look like a currency's code.
_NO_CURRENCY = {
    "WIN",
    "BET",
    "MAX",
    "BIG",
    "OUT",
    "WON",
    "WAY",
    "PAY",
    "BUY",
    "RTP",
    "TAP",
    "FOR",
    "AND",
    "YOU",
}


class Numeral(NamedTuple):
    """A number in a text. "1.200" may be read in two ways, each with the size of its last place."""

    readings: tuple[tuple[Fraction, Fraction], ...]
    currency: str  # the sign or code beside it
    has_times: bool  # an × stands beside it
    is_short: bool  # as in 1.2K

    @property
    def value(self) -> Fraction:
        return self.readings[0][0]

    @property
    def looks_like_money(self) -> bool:
        return bool(self.currency) or (self.readings[0][1] <= Fraction(1, 100) and not self.has_times)

    @property
    def form(self) -> Literal["money", "times", "plain"]:
        if self.looks_like_money:
            return "money"
        return "times" if self.has_times else "plain"

    def is_(self, value: Number, coarsest: Number = Fraction(1, 100)) -> bool:
        """Tells whether the number is `value`, rounded in any way to its own places.

        It may drop no place as large as `coarsest`.
        """
        for reading, place in self.readings:
            if abs(reading - value) < (place if self.is_short else min(place, coarsest)):
                return True
        return False


@lru_cache(maxsize=4096)
def numerals_in(text: str) -> tuple[Numeral, ...]:
    if _TIME_OF_DAY.search(text):
        return ()
    found = []
    for match in _NUMBER.finditer(text):
        before = text[: match.start()].rstrip()
        after = text[match.end() :].lstrip()
        scale = _SHORT_FORMS.get(after[:1], 1) if not after[1:2].isalpha() else 1
        readings = tuple((value * scale, place * scale) for value, place in _readings(match[0]))
        currency = _currency_beside(before, after)
        if readings:
            found.append(Numeral(readings, currency, not currency and _has_times(before, after), scale > 1))
    return tuple(found)


def words_before(text: str, number: int) -> str:
    """Returns the words between one of a text's numbers and the number before it."""
    words = _NUMBER.split(text)[number]
    return " ".join(re.findall(r"[^\W\d_]{2,}", _CURRENCY_CODE.sub(_drop_currency, words.rstrip())))


def _drop_currency(code: re.Match[str]) -> str:
    return code[0] if code[0] in _NO_CURRENCY else ""


def _readings(digits: str) -> list[tuple[Fraction, Fraction]]:
    """Returns each value that the digits may stand for, with the size of its last place.

    Either mark may be the decimal one, whatever the language: games often keep to one style in all.
    """
    digits = re.sub(r"[ \u00a0\u202f'’٬]", "", digits).replace("٫", ".")
    *groups, last = re.split(r"[.,]", digits)
    marks = re.findall(r"[.,]", digits)
    whole = int("".join([*groups, last]))
    readings = []
    may_be_grouped = len(last) == 3 and len(set(marks)) == 1 and int(groups[0]) > 0
    if not marks or may_be_grouped:
        readings.append((Fraction(whole), Fraction(1)))
    if marks and marks.count(marks[-1]) == 1:
        readings.append((Fraction(whole, 10 ** len(last)), Fraction(1, 10 ** len(last))))
    return readings


def _currency_beside(before: str, after: str) -> str:
    for letter in (before.rstrip("+-− ")[-1:], after[:1]):
        if letter and unicodedata.category(letter) == "Sc":
            return letter
    for code in (_CURRENCY_CODE.search(f" {before}"), _CURRENCY_CODE.match(after)):
        if code and code[0] not in _NO_CURRENCY:
            return code[0]
    return ""


def _has_times(before: str, after: str) -> bool:
    if before[-1:] and before[-1] in _TIMES and not before[-2:-1].isalpha():
        return True
    # In "2.00 x 3" the sign belongs to the 3, and in "5 xp" it is a letter.
    return (
        bool(after[:1]) and after[0] in _TIMES and not after[1:2].isalpha() and not _NUMBER.search(after[1:4])
    )


@dataclass
class TextReading:
    """One string of a text, for as long as it stays."""

    look: NodeLook
    start: int
    end: int
    box: Box  # where it is clearest
    clarity: float
    since: int  # when the count-up that led to it began
    settled: bool = False  # it is not a count-up's passing value

    @property
    def text(self) -> str:
        return self.look.text

    @property
    def numerals(self) -> tuple[Numeral, ...]:
        return numerals_in(self.look.text)

    @property
    def middle(self) -> int:
        return (self.start + self.end - 1) // 2


@dataclass
class Appearance:
    """A text, from when it comes until it goes."""

    readings: list[TextReading] = field(default_factory=list)
    path: list[tuple[int, Box]] = field(default_factory=list)  # its place from each frame on

    @property
    def start(self) -> int:
        return self.readings[0].start

    @property
    def end(self) -> int:
        return self.readings[-1].end

    @property
    def font(self) -> tuple[str, float]:
        look = self.readings[0].look
        return look.style, round(look.size, 1)

    @property
    def box(self) -> Box:
        """Returns the place where the text spends longest."""
        return max(self.readings, key=lambda reading: reading.end - reading.start).box

    @cached_property
    def settled(self) -> list[TextReading]:
        return [reading for reading in self.readings if reading.settled and reading.numerals]

    def box_at(self, frame: int) -> Box:
        return next((box for start, box in reversed(self.path) if start <= frame), self.path[0][1])

    def text_at(self, frame: int) -> TextReading | None:
        return next((reading for reading in self.readings if reading.start <= frame < reading.end), None)


def appearances(trace: Trace) -> list[Appearance]:
    every: list[Appearance] = []
    by_node: dict[int, Appearance] = {}
    ending: dict[int, list[Appearance]] = defaultdict(list)  # by frame
    node_ends = {int(span["node"]): int(span["end"]) for _, span in trace.texts()}
    for look, span in sorted(trace.texts(), key=lambda pair: pair[1]["start"]):
        if span["veil"] >= _HIDDEN:
            continue
        node = int(span["node"])
        start = int(span["start"])
        end = int(span["end"])
        box = box_of(span)
        appearance = _continued([by_node[node]] if node in by_node else ending[start], look, box, start)
        if appearance is None:
            appearance = Appearance()
            every.append(appearance)
        by_node[node] = appearance
        _extend(
            appearance, TextReading(look, start, end, box, float(span["alpha"] * (1 - span["veil"])), start)
        )
        if end == node_ends[node]:
            ending[end].append(appearance)
    for appearance in every:
        _settle(appearance.readings, trace)
    return every


def _continued(candidates: list[Appearance], look: NodeLook, box: Box, start: int) -> Appearance | None:
    """Returns the appearance that a new span continues, or None.

    A game may make a new node for each string or place, as a 2D canvas always does.
    """

    def goes_on(appearance: Appearance) -> bool:
        last = appearance.readings[-1]
        if appearance.end != start or last.look.style != look.style:
            return False
        reach = _JUMP * box.height
        if last.text == look.text:  # the same string may be flying
            reach *= 2
        _, last_box = appearance.path[-1]
        return last_box.distance_to(box) <= reach

    return min(
        filter(goes_on, candidates),
        key=lambda candidate: candidate.path[-1][1].distance_to(box),
        default=None,
    )


def _extend(appearance: Appearance, reading: TextReading) -> None:
    appearance.path.append((reading.start, reading.box))
    last = appearance.readings[-1] if appearance.readings else None
    if last is None or last.text != reading.text:
        appearance.readings.append(reading)
        return
    last.end = reading.end
    if reading.clarity >= last.clarity:
        last.box = reading.box
        last.clarity = reading.clarity


def _settle(readings: list[TextReading], trace: Trace) -> None:
    for place, reading in enumerate(readings):
        earlier = readings[place - 1] if place else None
        later = readings[place + 1] if place + 1 < len(readings) else None
        frames = reading.end - reading.start
        in_count = earlier is not None and not earlier.settled
        if in_count and earlier:
            reading.since = earlier.since
        counts_on = later is not None and later.end - later.start < trace.frames_in(_SETTLED_SECONDS)
        if in_count and later and counts_on and _rises(reading, later):
            reading.settled = frames >= trace.frames_in(_COUNTING_SECONDS)
        elif in_count and later and _rises(reading, later):  # a count-up slows down towards its end
            reading.settled = frames >= trace.frames_in(_COUNTING_SECONDS / 2)
        else:
            reading.settled = frames >= trace.frames_in(_SETTLED_SECONDS)


def _rises(reading: TextReading, later: TextReading) -> bool:
    if len(reading.numerals) != 1 or len(later.numerals) != 1:
        return False
    return later.numerals[0].value > reading.numerals[0].value
