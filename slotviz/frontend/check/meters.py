"""Reading the meters that the settings state, and finding the labels of other numbers on a page."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.settings import Meter, Role
from slotviz.frontend.check.texts import Appearance, Numeral, TextReading, words_before
from slotviz.frontend.check.watched import Watched

_SAME_LINE = 0.6  # of a text's height
_LABEL_REACH = 1.5  # of the smaller one's height, between a number and its label
_LONGEST_LABEL = 30  # letters. A longer text is a sentence.
_CLEAR = 0.6  # of full strength, for a label
_WORD = re.compile(r"[^\W\d_]{2,}")
_LONGEST_EXAMPLE = 40  # letters of a text that the settings keep
_ANNOUNCED = (Role.SPINS_AWARDED, Role.WIN_IN_BETS, Role.UNKNOWN)
_HAS_AN_ID = re.compile(r" #[^ ]+$")  # the style of an element that is the only one of its kind


class Shown(NamedTuple):
    """One number in a text."""

    reading: TextReading
    index: int  # type: ignore[assignment]  # among the text's numbers. tuple.index is not needed.
    is_last: bool  # of its text's life

    @property
    def numeral(self) -> Numeral:
        return self.reading.numerals[self.index]

    @property
    def is_new(self) -> bool:
        """Tells whether the number came in this round, and is not left over from the round before."""
        return self.reading.since > 0

    @property
    def can_be_read(self) -> bool:
        return self.is_last or self.reading.end - self.reading.start > 1


Readouts = dict[Meter, list[Shown]]  # of one round, in order


def numbers_in(appearance: Appearance) -> Iterator[tuple[int, Shown]]:
    """Yields each number of each of a text's strings, with its place among that string's numbers of its form."""
    for reading in appearance.readings:
        forms: Counter[str] = Counter()
        for index, numeral in enumerate(reading.numerals):
            yield forms[numeral.form], Shown(reading, index, reading is appearance.readings[-1])
            forms[numeral.form] += 1


def meters_under(watched: Watched, appearance: Appearance, meters: Iterable[Meter]) -> list[Meter]:
    """Returns the meters that have this text's style and place, the nearest first."""
    box = appearance.box
    # A meter may have moved with the board.
    places = {box, watched.reader.on_board(box, appearance.readings[-1].middle)}
    style = appearance.readings[0].look.style
    of_its_style = [meter for meter in meters if meter.style == style]
    if not _HAS_AN_ID.search(style):
        of_its_style = [
            meter for meter in of_its_style if any(_stands_on(place, meter.at) for place in places)
        ]
    return sorted(of_its_style, key=lambda meter: meter.at.distance_to(box))


def _stands_on(text: Box, meter: Box) -> bool:
    is_on_its_line = abs(text.y - meter.y) <= _SAME_LINE * max(text.height, meter.height)
    return is_on_its_line and abs(text.x - meter.x) < max(text.width, meter.width) / 2


def read_meters(watched: Watched, texts: Iterable[Appearance], meters: Iterable[Meter]) -> Readouts:
    """Returns the numbers that each meter shows.

    A number that stands on none of `meters` gets a new one, whose role is unknown.
    """
    readouts: Readouts = defaultdict(list)
    known = list(meters)
    for appearance in (text for text in texts if text.settled):
        there = meters_under(watched, appearance, known)
        for number, shown in numbers_in(appearance):
            meter = _meter_of(shown, number, there)
            if meter is None and shown.reading.settled:
                meter = new_meter(watched, appearance, shown, number)
                known.append(meter)
                there.append(meter)
            if meter:
                readouts[meter].append(shown)
    return {
        meter: sorted(numbers, key=lambda shown: shown.reading.start) for meter, numbers in readouts.items()
    }


def _meter_of(shown: Shown, number: int, there: list[Meter]) -> Meter | None:
    """Returns the meter that a number belongs to, or None.

    An amount may lack its sign and decimals when it is zero, or in another currency.
    """
    form = shown.numeral.form
    candidates = [meter for meter in there if meter.number == number]
    fitting = [meter for meter in candidates if meter.form == form and not _is_another_message(shown, meter)]
    has_words = bool(_WORD.search(shown.reading.text))
    if form != "times" and len(shown.reading.numerals) == 1 and not (has_words and shown.numeral.value):
        amounts = (meter for meter in candidates if meter.role in (Role.BALANCE, Role.BET, Role.WIN))
        # Any number may pass through the place of a banner, which has no label.
        fitting += [meter for meter in amounts if meter.label or not shown.numeral.value]
    return fitting[0] if fitting else None


def _example_of(shown: Shown) -> str:
    return " ".join(shown.reading.text.split())[:_LONGEST_EXAMPLE]


def _is_another_message(shown: Shown, meter: Meter) -> bool:
    """Tells whether other words have taken a meter's place.

    One line may announce the spins awarded, then a prompt, and then an error's code. An amount of money is an
    amount whatever words it has, and a counter has a place of its own.
    """
    if meter.form == "money" or meter.role not in _ANNOUNCED or not meter.reads_like:
        return False
    return _WORD.findall(_example_of(shown)) != _WORD.findall(meter.reads_like)


def new_meter(watched: Watched, appearance: Appearance, shown: Shown, number: int) -> Meter:
    return Meter.model_construct(
        role=Role.UNKNOWN,
        label=label_of(watched, shown),
        reads_like=_example_of(shown),
        at=appearance.box,
        style=shown.reading.look.style,
        form=shown.numeral.form,
        number=number,
    )


def label_of(watched: Watched, shown: Shown) -> str:
    """Returns the words before the number in its own text, or else the nearest text of words."""
    reading = shown.reading
    own = words_before(reading.text, shown.index)
    if _WORD.search(own) and (not shown.index or shown.numeral.looks_like_money):
        return own
    box = reading.box
    gaps = {}
    for other in filter(None, (text.text_at(reading.middle) for text in watched.texts)):
        if (
            other.numerals
            or other.clarity < _CLEAR
            or not _WORD.search(other.text)
            or len(other.text) > _LONGEST_LABEL
        ):
            continue
        gap_across = abs(other.box.x - box.x) - (other.box.width + box.width) / 2
        gap_down = abs(other.box.y - box.y) - (other.box.height + box.height) / 2
        gap = max(gap_across, gap_down)
        if min(gap_across, gap_down) < 0 and gap < _LABEL_REACH * min(box.height, other.box.height):
            gaps[gap] = " ".join(other.text.split()).strip(" :")
    return gaps[min(gaps)] if gaps else ""
