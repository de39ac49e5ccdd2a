"""What a run says of the settings that it went by, and what a baseline keeps of each round."""

from collections import Counter
from dataclasses import replace

from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.result import Learnt, LearntMeter, Run
from slotviz.frontend.check.settings import Meter, Role, Settings
from slotviz.frontend.check.watched import Watched
from slotviz.words import listed


def learnt_from(settings: Settings, learnt: Learnt) -> Learnt:
    """Returns `learnt` with all that the settings say of its size."""
    page = settings.at_size(learnt.size)
    return replace(
        learnt,
        board=page.board,
        symbols={symbol: list(names) for symbol, names in settings.symbols.items()},
        lit_by=marks_in_words(settings),
        badges=sorted({font.style for font in page.badge_fonts or ()}),
        meters=[
            LearntMeter(
                meter.role,
                duties_in_words(meter),
                meter.label,
                meter.reads_like,
                meter.style,
                meter.form,
                meter.number,
                meter.at,
            )
            for meter in page.meters
        ],
    )


def marks_in_words(settings: Settings) -> list[str]:
    winners = settings.winners
    marks = [f"winners have {mark}" for mark in winners.have]
    marks += [f"losers have {mark}" for mark in winners.losers_have]
    return [*marks, "a line is drawn through each win"] if winners.line else marks


def badges_in_words(settings: Settings) -> str:
    badges = settings.badges
    if badges.per in (None, "none"):
        return "none" if badges.per else "none were found"
    places = {"overlay": "the book's overlay", "centre": "the centre of mass", "winners": "its cells"}
    return f"one a {badges.per}, on {places[badges.at]}" if badges.at in places else f"one a {badges.per}"


def duties_in_words(meter: Meter) -> str:
    duties = (meter.shows or {}).items()
    return listed(duty if str(when) == "always" else f"{duty} ({when})" for duty, when in duties)


def labels_of(watched: Watched) -> dict[str, Box]:
    """Returns the words that are on show just once when a round is over, with their places."""
    last = watched.trace.frames - 1
    readings = [
        reading for text in watched.texts if (reading := text.text_at(last)) and not has_digits(reading.text)
    ]
    counts = Counter(reading.text for reading in readings)
    return {reading.text: reading.box for reading in readings if counts[reading.text] == 1}


def has_digits(text: str) -> bool:
    return any(letter.isdigit() for letter in text)


def texts_shown(watched: Watched) -> list[str]:
    """Returns all that a round settled on, but for what depends on the rounds before it or on the time of day."""
    balances = [meter.at for meter in watched.page.meters if meter.role is Role.BALANCE]
    texts = set()
    for reading in (reading for text in watched.texts for reading in text.readings):
        is_balance = has_digits(reading.text) and any(reading.box.shared_area(box) for box in balances)
        is_left_over = has_digits(reading.text) and not reading.since
        is_clock = has_digits(reading.text) and not reading.numerals
        if reading.settled and not (is_balance or is_left_over or is_clock):
            texts.add(" ".join(reading.text.split()))
    return sorted(texts)


def with_gestures(settings: Settings, run: Run) -> Settings:
    """Adds the keys that were found to work the game. A click fits only one size, so it is kept only for one."""
    for learnt in run.learnt[:1]:
        for name, gesture in learnt.gestures.items():
            if getattr(settings.gestures, name) is None and (len(run.learnt) == 1 or "%" not in gesture):
                settings = settings.stating(["gestures", name], gesture)
    return settings
