"""Values written on cells: multipliers, prizes, and the multipliers of positions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number, by
from slotviz.game.board import Position, cell_at
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.money import Money
from slotviz.live.test.symbols import MAJORITY, Pictures
from slotviz.live.test.texts import Appearance, TextReading
from slotviz.live.test.tracking import SeenBoard
from slotviz.live.test.watched import Watched
from slotviz.live.verify.findings import in_words

_STILL = 0.15  # cells that a value may drift while its board rests. A badge rises further.
WIDEST_ON_A_CELL = 1.3  # cells. A long prize may overhang its symbol a little
_FEWEST_FRAMES = 2  # a text that is there for one frame is passing through
_POSITION = "a position"  # stands for the symbol, where the value belongs to the place

Font = tuple[str, float]
_ALWAYS = 0.9  # of a symbol's values must be written, before one that is not is a fault


class ValueOnCell(NamedTuple):
    """A number that rests on a cell."""

    at: Position
    appearance: Appearance
    reading: TextReading


@dataclass
class CellValues:
    fonts: set[Font] = field(default_factory=set)
    money_fonts: set[Font] = field(default_factory=set)  # those of them in which prizes are written
    always_written: set[str] = field(default_factory=set)  # the symbols whose value the game writes

    def could_be_a_value(self, appearance: Appearance) -> bool:
        """A badge may have the font of the multipliers, but it shows money."""
        if any(map(_shows_money, appearance.readings)):
            return appearance.font in self.money_fonts
        return appearance.font in self.fonts

    def is_a_value(self, appearance: Appearance, watched: Watched) -> bool:
        """A meter may have the same font. It stands off the board, where a value is only as it falls past."""
        if not self.could_be_a_value(appearance):
            return False
        boards = [board.box for board in watched.in_order[:1] + watched.in_order[-1:]]
        was_on_board = any(box.shared_area(board) for _, box in appearance.path for board in boards)
        return was_on_board or not appearance.settled or not boards


def _shows_money(reading: TextReading) -> bool:
    return any(numeral.currency for numeral in reading.numerals)


def _written_on(watched: Watched, board: SeenBoard) -> Iterator[ValueOnCell]:
    for appearance in watched.texts:
        if appearance.end <= board.start or appearance.start >= board.end:
            continue
        for reading in appearance.readings:
            frames = board.at_rest[(board.at_rest >= reading.start) & (board.at_rest < reading.end)]
            if len(reading.numerals) != 1 or len(frames) < min(_FEWEST_FRAMES, len(board.at_rest)):
                continue
            if not reading.settled and len(appearance.readings) > 1:
                continue
            early, box, late = (
                appearance.box_at(int(frame)) for frame in np.quantile(frames, (0.25, 0.5, 0.75))
            )
            for at, cell in board.cells.items():
                is_inside = abs(box.x - cell.x) < cell.width / 2 and abs(box.y - cell.y) < cell.height / 2
                if (
                    is_inside
                    and box.width <= WIDEST_ON_A_CELL * cell.width
                    and early.distance_to(late) <= _STILL * cell.width
                ):
                    yield ValueOnCell(at, appearance, reading)


def _values_due(board: SeenBoard, at: Position) -> Iterator[tuple[str, list[Number]]]:
    """What is on a cell: "multiplier", "prize" or "position", with its values."""
    expected = board.expected
    kinds = {
        "multiplier": expected.multipliers,
        "prize": expected.prizes,
        "position": expected.position_multipliers,
    }
    return ((kind, values[at]) for kind, values in kinds.items() if values.get(at))


def _owner(board: SeenBoard, at: Position, kind: str) -> str:
    return _POSITION if kind == "position" else cell_at(board.expected.board, at).symbol


def learn_values(rounds: list[Watched]) -> CellValues:
    on_valued_cell: dict[Font, list[bool]] = defaultdict(list)
    boards = [(board, list(_written_on(watched, board))) for watched in rounds for board in watched.in_order]
    for board, texts in boards:
        for text in texts:
            is_due = any(_values_due(board, text.at))
            # A game may write ×1 where its book has nothing.
            if is_due or text.reading.numerals[0].value != 1:
                on_valued_cell[text.appearance.font].append(is_due)
    fonts = {font for font, votes in on_valued_cell.items() if sum(votes) > 1 and np.mean(votes) >= MAJORITY}
    is_written: dict[str, list[bool]] = defaultdict(list)
    for board, texts in boards:
        cells = {text.at for text in texts if text.appearance.font in fonts}
        for at in board.cells:
            for kind, values in _values_due(board, at):
                if values != [1]:
                    is_written[_owner(board, at, kind)].append(at in cells)
    always = {owner for owner, votes in is_written.items() if sum(votes) > 1 and np.mean(votes) >= _ALWAYS}
    money_fonts = {
        text.appearance.font
        for board, texts in boards
        for text in texts
        if _shows_money(text.reading) and board.expected.prizes.get(text.at)
    }
    return CellValues(fonts, money_fonts & fonts, always)


def judge_values(watched: Watched, values: CellValues, pictures: Pictures, money: Money) -> Judgement:
    verdict = Judgement()
    with_value_pictures = {symbol for name in pictures.values for symbol in pictures.meanings[name]}
    unread: dict[str, Unchecked] = {}
    for board in watched.in_order:
        texts = [text for text in _written_on(watched, board) if values.could_be_a_value(text.appearance)]
        for at in board.cells:
            readings = [text.reading for text in texts if text.at == at]
            if readings:
                verdict.checked["values"] += 1
                verdict.findings += _wrong_values(watched, board, at, readings, money)
                continue
            for kind, due in _values_due(board, at):
                owner = _owner(board, at, kind)
                if due == [1] or owner in with_value_pictures:
                    continue
                if owner in values.always_written and kind != "position":
                    verdict.findings.append(_finding(watched, board, at, "nothing", board.start, money))
                elif owner not in values.always_written:
                    message = f"The value on {owner} could not be read."
                    unread.setdefault(owner, Unchecked(message, board.expected.step, (at,)))
    verdict.unchecked += unread.values()
    return verdict


def _wrong_values(
    watched: Watched, board: SeenBoard, at: Position, readings: list[TextReading], money: Money
) -> list[PageFinding]:
    expected = board.expected
    place = watched.in_order.index(board)
    # A position's multiplier may change a little before or after its board does.
    neighbours = watched.in_order[max(0, place - 1) : place + 2]
    allowed = [1, *expected.multipliers.get(at, ()), *expected.prizes.get(at, ())]
    allowed += [value for other in neighbours for value in other.expected.position_multipliers.get(at, ())]
    prizes = [prize * watched.take.bet for prize in expected.prizes.get(at, ())]

    def is_right(reading: TextReading) -> bool:
        numeral = reading.numerals[0]
        if numeral.value == 1 and min(expected.multipliers.get(at, [1])) > 1:
            return False
        is_a_prize = any(money.is_shown(numeral, prize) for prize in prizes)
        return is_a_prize or (not numeral.currency and any(numeral.is_(value) for value in allowed))

    wrong = next((reading for reading in readings if not is_right(reading)), None)
    if wrong is None:
        return []
    first_frames = board.at_rest[board.at_rest >= wrong.start][:3]
    frame = int(first_frames[-1])  # by then it has faded in
    return [_finding(watched, board, at, wrong.text, frame, money)]


def _finding(
    watched: Watched, board: SeenBoard, at: Position, shown: str, frame: int, money: Money
) -> PageFinding:
    kind, values = next(_values_due(board, at), ("multiplier", []))
    if kind == "prize":
        expected = money.write(values[-1] * watched.take.bet)
    else:
        expected = by(values[-1]) if values else "no value"
    return PageFinding(
        "wrong-amount" if kind == "prize" else "wrong-multiplier",
        f"{in_words([at]).capitalize()} shows {shown}, where the round has {expected}.",
        expected=expected,
        shown=shown,
        step=board.expected.step,
        cells=(at,),
        topic="a cell's value",
        frame=frame,
        marks=(board.cells[at],),
    )
