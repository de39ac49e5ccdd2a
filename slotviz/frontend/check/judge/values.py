"""Values on cells: multipliers, prizes, and the multipliers of positions."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from slotviz.amounts import Number, by
from slotviz.findings.finding import cells_in_words
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.texts import Appearance, TextReading
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Position, cell_at

WIDEST_ON_A_CELL = 1.3  # cells. A long prize may overhang its symbol a little.
POSITIONS = "positions"  # stands for the symbol, where the value belongs to the place
_STILL = 0.15  # cells that a value may drift while its board rests. A badge rises further.
_FEWEST_FRAMES = 2  # a text that is there for one frame is passing through


class ValueOnCell(NamedTuple):
    """A number that rests on a cell."""

    at: Position
    appearance: Appearance
    reading: TextReading


class DueValue(NamedTuple):
    owner: str  # a symbol, or POSITIONS
    is_prize: bool
    values: list[Number]  # as they change


def shows_money(appearance: Appearance) -> bool:
    return any(numeral.currency for reading in appearance.readings for numeral in reading.numerals)


def is_a_value(watched: Watched, appearance: Appearance) -> bool:
    """Tells whether a text is a value on a cell.

    A badge may have the same font, but it shows money. So may a meter, but it stands off the board.
    """
    fonts = [font for font in watched.page.value_fonts or () if (font.style, font.size) == appearance.font]
    if not fonts or (shows_money(appearance) and not fonts[0].money):
        return False
    return _may_be_on_a_cell(watched, appearance)


def is_a_symbol(watched: Watched, appearance: Appearance) -> bool:
    """Tells whether a text is a symbol.

    A symbol may be a text with a number, as 10 is. A meter may read the same, but it stands off the board.
    """
    reads_as_one = not watched.reader.meanings.keys().isdisjoint(appearance.readings[0].look.names)
    return reads_as_one and _may_be_on_a_cell(watched, appearance)


def _may_be_on_a_cell(watched: Watched, appearance: Appearance) -> bool:
    boards = [board.box for board in watched.in_order[:1] + watched.in_order[-1:]]
    was_on_board = any(box.shared_area(board) for _, box in appearance.path for board in boards)
    return was_on_board or not appearance.settled or not boards


def written_on(board: SeenBoard, texts: list[Appearance]) -> Iterator[ValueOnCell]:
    for appearance in (text for text in texts if text.end > board.start and text.start < board.end):
        for reading in appearance.readings:
            frames = board.at_rest[(board.at_rest >= reading.start) & (board.at_rest < reading.end)]
            if len(reading.numerals) != 1 or len(frames) < min(_FEWEST_FRAMES, len(board.at_rest)):
                continue
            # A game may hand a text on from cell to cell as its reel spins, which looks like a count-up.
            is_passing = len(frames) < len(board.at_rest) / 2
            if is_passing and not reading.settled and len(appearance.readings) > 1:
                continue
            quartiles = np.quantile(frames, (0.25, 0.5, 0.75)).astype(int).tolist()
            early, box, late = (board.reader.on_board(appearance.box_at(frame), frame) for frame in quartiles)
            width = board.grid.across
            if box.width <= WIDEST_ON_A_CELL * width and early.distance_to(late) <= _STILL * width:
                cells = (at for at, cell in board.cells.items() if cell.holds(box.x, box.y))
                yield from (ValueOnCell(at, appearance, reading) for at in cells)


def values_due(board: SeenBoard, at: Position) -> list[DueValue]:
    expected = board.expected
    symbol = cell_at(expected.board, at).symbol
    every = [
        DueValue(symbol, False, expected.multipliers.get(at, [])),
        DueValue(symbol, True, expected.prizes.get(at, [])),
        DueValue(POSITIONS, False, expected.position_multipliers.get(at, [])),
    ]
    return [due for due in every if due.values]


def values_owed(board: SeenBoard, at: Position) -> list[DueValue]:
    """Returns the values that a cell has to show.

    A multiplier of one may go unwritten, and so may one that a position gets only as its board leaves.
    """
    reel, row = at
    grid = board.expected.scene.grid
    has_it_at_landing = reel < len(grid) and row < len(grid[reel]) and grid[reel][row] > 1
    return [
        due
        for due in values_due(board, at)
        if due.values != [1] and (due.owner != POSITIONS or has_it_at_landing)
    ]


def cells_with_a_value(board: SeenBoard, written: list[ValueOnCell]) -> set[Position]:
    """Returns the cells whose values are written. One text serves a reel that has one symbol and one value."""
    cells = {text.at for text in written}
    for reel in {reel for reel, _ in cells}:
        on_the_reel = board.expected.board[reel]
        has_a_value = on_the_reel[0].multiplier or on_the_reel[0].prize
        if has_a_value and len(set(on_the_reel)) == 1:
            cells |= {(reel, row) for row in range(len(on_the_reel))}
    return cells


def judge_values(watched: Watched, texts: list[Appearance]) -> Judgement:
    """Checks the values on cells. `texts` holds only the texts that are values."""
    judgement = Judgement()
    stated = watched.settings.values
    unread: dict[str, PageUnchecked] = {}
    for board in watched.in_order:
        written = list(written_on(board, texts))
        has_a_value = cells_with_a_value(board, written)
        for at in board.cells:
            if at in has_a_value:
                readings = [text.reading for text in written if text.at == at]
                judgement.checked["values"] += 1
                judgement.findings += _wrong_texts(watched, board, at, readings)
                continue
            for due in values_owed(board, at):
                shown_as = stated.shown_as.get(due.owner)
                pictured = {stated.pictures[name] for name in board.names_in(at) if name in stated.pictures}
                if shown_as == "picture" and pictured:
                    judgement.checked["values"] += 1
                    if not pictured & set(map(float, due.values)):
                        shown = f"the picture of ×{min(pictured):g}"
                        judgement.findings.append(_finding(watched, board, at, shown, board.clearest_frame))
                elif shown_as == "text":
                    judgement.findings.append(_finding(watched, board, at, "nothing", board.clearest_frame))
                elif shown_as != "none":
                    unread.setdefault(due.owner, _unread(board, at, due))
    judgement.unchecked += unread.values()
    return judgement


def _unread(board: SeenBoard, at: Position, due: DueValue) -> PageUnchecked:
    message = f"The value on {due.owner} could not be read."
    question = "Is it a text, is it part of the picture, or is it not shown?"
    return PageUnchecked(message, board.expected.step, (at,), question=question, frame=board.clearest_frame)


def _wrong_texts(
    watched: Watched, board: SeenBoard, at: Position, readings: list[TextReading]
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
        is_a_prize = any(watched.money.is_shown(numeral, prize) for prize in prizes)
        return is_a_prize or (not numeral.currency and any(numeral.is_(value) for value in allowed))

    wrong = next((reading for reading in readings if not is_right(reading)), None)
    if wrong is None:
        return []
    frames = board.at_rest[(board.at_rest >= wrong.start) & (board.at_rest < wrong.end)]
    return [_finding(watched, board, at, wrong.text, int(frames[:3][-1]))]  # by then it has faded in


def _finding(watched: Watched, board: SeenBoard, at: Position, shown: str, frame: int) -> PageFinding:
    due = next(iter(values_due(board, at)), None)
    rule = "wrong-multiplier"
    expected = by(due.values[-1]) if due else "no value"
    if due and due.is_prize:
        rule = "wrong-amount"
        expected = watched.money.write(due.values[-1] * watched.take.bet)
    message = f"{cells_in_words([at]).capitalize()} shows {shown}, where the round has {expected}."
    return PageFinding(
        rule, message, "error", expected, shown, board.expected.step, (at,), "a cell's value", frame=frame
    )
