"""Meters: the places on a page where a number stands, with their labels. `roles` says what each is."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from slotviz.live.browser.trace import Box
from slotviz.live.test.texts import Appearance, Numeral, TextReading, words_before
from slotviz.live.test.watched import Watched

_SAME_LINE = 0.6  # of a text's height
_TWIN_REACH = 2  # the same
_LABEL_REACH = 1.5  # of the smaller one's height, between a number and its label
_CLEAR = 0.6  # of full strength, for a label
_LETTERS = re.compile(r"[^\W\d_]{2}")


class Role(Enum):
    """Each value is its word in the settings file."""

    BALANCE = "balance"
    BET = "bet"
    WIN = "win"
    WIN_IN_BETS = "win in bets"
    MULTIPLIER = "multiplier"
    SPIN_NUMBER = "spin number"
    SPINS_LEFT = "spins left"
    SPINS_TOTAL = "spins total"
    SPINS_AWARDED = "spins awarded"
    CONSTANT = "constant"
    IGNORED = "ignored"
    UNKNOWN = "unknown"


class Slot(NamedTuple):
    """Which number of which sort of text."""

    style: str
    form: str  # "money", "times" or "plain"
    place: int  # among the text's numbers of that form


@dataclass(eq=False)
class Meter:
    slot: Slot
    box: Box
    role: Role = Role.UNKNOWN
    label: str = ""
    example: str = ""
    why: str = ""  # how its role was told
    labels: Counter[str] = field(default_factory=Counter)

    @property
    def name(self) -> str:
        if self.label:
            return f"the meter '{self.label}'"
        return f"the text at {self.box.x:.0f},{self.box.y:.0f}"

    def is_twin_of(self, other: "Meter") -> bool:
        return self.slot == other.slot and self.box.distance_to(other.box) < _TWIN_REACH * self.box.height

    def holds(self, slot: Slot, box: Box) -> bool:
        if slot != self.slot or abs(box.y - self.box.y) > _SAME_LINE * max(box.height, self.box.height):
            return False
        return abs(box.x - self.box.x) < max(box.width, self.box.width) / 2


class Shown(NamedTuple):
    """One number on a meter."""

    reading: TextReading
    numeral: Numeral
    is_last: bool  # of its text's life

    @property
    def is_new(self) -> bool:
        """Or else it is left over from the round before."""
        return self.reading.since > 0

    @property
    def can_be_read(self) -> bool:
        return self.is_last or self.reading.end - self.reading.start > 1


Readouts = dict[Meter, list[Shown]]  # of one round, in order


def _form(numeral: Numeral) -> str:
    if numeral.looks_like_money:
        return "money"
    return "times" if numeral.has_times else "plain"


def _numbers(appearance: Appearance) -> Iterator[tuple[Slot, int, Shown]]:
    for reading in appearance.readings:
        forms: Counter[str] = Counter()
        for number, numeral in enumerate(reading.numerals):
            form = _form(numeral)
            yield (
                Slot(reading.look.style, form, forms[form]),
                number,
                Shown(reading, numeral, reading is appearance.readings[-1]),
            )
            forms[form] += 1


def read_meters(
    watched: Watched, meters: list[Meter], other_texts: list[Appearance], learning: bool = False
) -> Readouts:
    """A number that stands on none of `meters` gets a new one, which is added to them while `learning`."""
    readouts: Readouts = defaultdict(list)
    others = {id(appearance) for appearance in other_texts}
    known = meters if learning else list(meters)
    for appearance in watched.texts:
        if id(appearance) in others or not appearance.settled:
            continue
        box = appearance.box
        found: dict[Slot, Meter] = {}
        for slot, number, shown in _numbers(appearance):
            if slot not in found:
                found[slot] = _meter_at(known, slot, box)
            readouts[found[slot]].append(shown)
            if shown.reading.settled and (learning or not found[slot].example):
                found[slot].example = shown.reading.text
                found[slot].labels[_label(watched, shown.reading, number)] += 1
    for meter, numbers in readouts.items():
        numbers.sort(key=lambda shown: shown.reading.start)
        meter.label = max(meter.labels, key=meter.labels.__getitem__, default="")
    return {meter: numbers for meter, numbers in readouts.items() if meter.example}


def _meter_at(meters: list[Meter], slot: Slot, box: Box) -> Meter:
    there = [meter for meter in meters if meter.holds(slot, box)]
    if not there:
        meters.append(Meter(slot, box))
        return meters[-1]
    return min(there, key=lambda meter: meter.box.distance_to(box))


def _label(watched: Watched, reading: TextReading, number: int) -> str:
    """The words before the number in its own text, or else the nearest text of words."""
    own = words_before(reading.text, number)
    if _LETTERS.search(own) and not number:
        return own
    if _LETTERS.search(own) and reading.numerals[number].looks_like_money:
        return own
    box = reading.box
    nearest = float("inf")
    label = ""
    for appearance in watched.texts:
        if not appearance.start <= reading.middle < appearance.end:
            continue
        other = appearance.text_at(reading.middle)
        if other is None or other.numerals or other.clarity < _CLEAR or not _LETTERS.search(other.text):
            continue
        gap_across = abs(other.box.x - box.x) - (other.box.width + box.width) / 2
        gap_down = abs(other.box.y - box.y) - (other.box.height + box.height) / 2
        gap = max(gap_across, gap_down)
        is_beside = min(gap_across, gap_down) < 0 and gap < _LABEL_REACH * min(box.height, other.box.height)
        if is_beside and gap < nearest:
            nearest = gap
            label = " ".join(other.text.split()).strip(" :")
    return label
