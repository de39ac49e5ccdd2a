"""What a judge has learnt, as plain data for the report, the settings file and the baseline."""

from collections import Counter

from slotviz.live.browser.gestures import gestures_in_words
from slotviz.live.browser.player import Player
from slotviz.live.browser.trace import Box
from slotviz.live.test.judge import Judge
from slotviz.live.test.meters import Role
from slotviz.live.test.result import Learnt, LearntMeter
from slotviz.live.test.watched import Watched


def learnt_by(judge: Judge, player: Player) -> Learnt:
    learnt = Learnt(player.page.screen.label)
    if player.spin_gestures:
        learnt.gestures["spin"] = gestures_in_words(player.spin_gestures)
    if player.start_gestures:
        learnt.gestures["start"] = gestures_in_words(tuple(dict.fromkeys(player.start_gestures)))
    boards = (board for watched in judge.teachers for board in watched.in_order)
    learnt.board = next((board.box for board in boards if not board.expected.scene.in_feature), None)
    symbols = sorted({symbol for symbols in judge.pictures.meanings.values() for symbol in symbols})
    learnt.symbols = {symbol: judge.pictures.names_of(symbol) for symbol in symbols}
    learnt.lit_by = [
        f"{'winners' if cue.on_winners else 'losers'} have {cue.name}" for cue in judge.lighting.cues
    ]
    learnt.badges = sorted({style for style, _ in judge.badges.fonts})
    learnt.meters = [
        LearntMeter(meter.role.value, meter.why, meter.label, meter.example, *meter.slot, meter.box)
        for meter in judge.meters
    ]
    learnt.labels = _labels(judge.teachers[0])
    return learnt


def _labels(watched: Watched) -> dict[str, Box]:
    """The words that are on show when a round is over, each once."""
    last = watched.trace.frames - 1
    readings = [
        reading for text in watched.texts if (reading := text.text_at(last)) and not has_digits(reading.text)
    ]
    counts = Counter(reading.text for reading in readings)
    return {reading.text: reading.box for reading in readings if counts[reading.text] == 1}


def has_digits(text: str) -> bool:
    return any(letter.isdigit() for letter in text)


def texts_shown(judge: Judge, watched: Watched) -> list[str]:
    """All that a round settled on, but for what depends on the rounds before it or on the time of day."""
    balances = [meter.box for meter in judge.meters if meter.role is Role.BALANCE]
    texts = set()
    for reading in (reading for text in watched.texts for reading in text.readings):
        is_balance = has_digits(reading.text) and any(reading.box.shared_area(box) for box in balances)
        is_left_over = has_digits(reading.text) and not reading.since
        is_clock = has_digits(reading.text) and not reading.numerals
        if reading.settled and not (is_balance or is_left_over or is_clock):
            texts.add(" ".join(reading.text.split()))
    return sorted(texts)
