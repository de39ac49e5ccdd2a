"""Whether just the winners are marked, in each of the ways that the settings state."""

from collections.abc import Collection, Iterator

import numpy as np

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.marks import ANOTHER_PICTURE, FEWEST_LIT, Line, Marks, lines_over
from slotviz.frontend.check.settings import WinnerKeys
from slotviz.frontend.check.tracking import SeenBoard
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Position, cell_at
from slotviz.rounds.events import Win

_REPLACED_SHARE = 0.25  # of a win's frames, in which a symbol may be lit by a picture that is not stated
_WHOLE_BOARD = 0.9  # a mark on this share of the cells singles none out
_USUAL_DELAY = 0.3  # seconds from a landing, by which games have lit their winners


def stated_marks(stated: WinnerKeys) -> list[tuple[str, bool]]:
    """Returns each mark, and whether it is on the winners."""
    return [(mark, True) for mark in stated.have] + [(mark, False) for mark in stated.losers_have]


def plain_cells(board: SeenBoard, own_way: Collection[str]) -> set[Position]:
    """Returns those that only a win lights."""
    cells = board.in_place - board.expected.featured
    return {at for at in cells if cell_at(board.expected.board, at).symbol not in own_way}


def lit_cells(marks: Marks, mark: str, on_winners: bool) -> dict[Position, list[int]] | None:
    """Returns None if the board has too few losers for a mark on them to tell anything."""
    board = marks.board
    if not on_winners and len(board.in_place - board.expected.winners) < FEWEST_LIT:
        return None
    lit = marks.lit_by(mark, on_winners)
    return _replaced(board) | lit if mark == ANOTHER_PICTURE and on_winners else lit


def _replaced(board: SeenBoard) -> dict[Position, list[int]]:
    """Returns the winners whose symbol gives way to some other picture, and then comes back."""
    replaced = {}
    for at, right in zip(board.cells, board.right.T, strict=True):
        on_show = np.flatnonzero(right[: board.held[-1] - board.start + 1])
        away = np.setdiff1d(np.arange(on_show[0], on_show[-1]), on_show) if len(on_show) else on_show
        if at in board.expected.winners and len(away) > _REPLACED_SHARE * (len(away) + len(on_show)):
            replaced[at] = (board.start + away).tolist()
    return replaced


def judge_winners(watched: Watched) -> Judgement:
    judgement = Judgement()
    stated = watched.settings.winners
    for board in watched.finished_boards:
        if not stated.are_marked:
            if board.expected.winners:
                return _no_marks(watched, board)
            continue
        if stated.line:
            judgement.findings += _wrong_lines(watched, board)
        if board.expected.winners:
            judgement.add(_judge_win(watched, board))
        elif stated_marks(stated):
            judgement.findings += _lit_on_a_loss(watched, board)
    return judgement


def _no_marks(watched: Watched, board: SeenBoard) -> Judgement:
    """Every slot must mark its winners. That none is marked is a fault only once the user has said so."""
    if not watched.settings.winners.unmarked:
        message = "No mark was found that the winners have and the losers lack."
        return _question(watched, board, message, "How does the game mark a winner?")
    frame = lit_frame(watched, board, [])
    message = "The game does not mark its winners."
    finding = _finding("win-missing", message, board, board.expected.winners, frame, "a mark", "not lit")
    finding.is_certain = True
    return Judgement([finding])


def _question(watched: Watched, board: SeenBoard, message: str, question: str) -> Judgement:
    step = board.expected.wins[0].step
    cells = tuple(sorted(board.expected.winners))
    frame = lit_frame(watched, board, [])
    return Judgement(
        [], [PageUnchecked(message, step, cells, essentials=("highlights",), question=question, frame=frame)]
    )


def lit_frame(watched: Watched, board: SeenBoard, frames: list[int]) -> int:
    """Returns a frame that shows the board's marks, which are on show in `frames`."""
    if frames:
        return sorted(frames)[len(frames) // 3]
    return min(board.start + watched.trace.frames_in(_USUAL_DELAY), int(board.held[-1]))


def _judge_win(watched: Watched, board: SeenBoard) -> Judgement:
    stated = watched.settings.winners
    marks = Marks(board, stated.resting)
    plain = plain_cells(board, stated.own_way or ())
    winners = board.expected.winners & plain
    has_line = stated.line and all(win.win.kind == "lines" for win in board.expected.wins)
    if not winners or not stated_marks(stated):
        # Any mark will do that these winners have, and that most other cells do not.
        own = board.expected.winners & board.in_place
        if not has_line and not any(
            own <= marked.keys() and len(marked) <= 2 * len(own) for marked in marks.frames.values()
        ):
            message = "No mark was found on the winners of a kind of win for which none is stated."
            return _question(watched, board, message, "How does the game mark them?")
    judgement = Judgement()
    judgement.checked["wins"] += len(board.expected.wins)
    if winners:
        for mark, on_winners in stated_marks(stated):
            lit = lit_cells(marks, mark, on_winners)
            if lit is None:
                continue
            frame = lit_frame(watched, board, [frame for frames in lit.values() for frame in frames])
            due = f"{'winners' if on_winners else 'losers'} have {mark}"
            unlit = winners - lit.keys()
            wrongly_lit = (lit.keys() & plain) - board.expected.winners
            if unlit == winners and not wrongly_lit:
                message = "The win is never shown: none of its cells is lit."
                judgement.findings.append(
                    _finding("win-missing", message, board, unlit, frame, due, "not lit")
                )
            elif unlit:
                message = f"A winner is not lit: {cells_in_words(list(unlit))}."
                judgement.findings.append(
                    _finding("winner-not-lit", message, board, unlit, frame, due, "not lit")
                )
            if wrongly_lit:
                message = f"A cell is lit, but does not win: {cells_in_words(list(wrongly_lit))}."
                judgement.findings.append(
                    _finding("loser-lit", message, board, wrongly_lit, frame, due, "lit")
                )
            if judgement.findings:
                break  # the other marks would tell the same fault again
    return judgement


def _lit_on_a_loss(watched: Watched, board: SeenBoard) -> Iterator[PageFinding]:
    stated = watched.settings.winners
    marks = Marks(board, stated.resting)
    plain = plain_cells(board, stated.own_way or ())
    readings = [marks.lit_by(*mark) for mark in stated_marks(stated)]
    lit = plain.intersection(*readings)
    if FEWEST_LIT <= len(lit) < _WHOLE_BOARD * len(plain):
        frame = lit_frame(watched, board, readings[0][min(lit)])
        message = "Cells are lit as winners, on a board that wins nothing."
        yield _finding("false-win", message, board, lit, frame, "no win", "a win")


def is_line_of(watched: Watched, line: Line, win: Win) -> bool:
    """Tells whether a drawn line is that of a win. A game may draw the whole payline, beyond the cells that win."""
    beyond = line.cells - set(win.positions)
    paylines = watched.expected.round.game.lines
    is_on_its_reels = {reel for reel, _ in beyond} & {reel for reel, _ in win.positions}
    if not line.cells >= set(win.positions) or is_on_its_reels:
        return False
    # Studios number their paylines in their own ways, so any that runs through the win will do.
    through = [cells for rows in paylines if (cells := set(enumerate(rows))) >= set(win.positions)]
    return not through or any(beyond <= cells for cells in through)


def _wrong_lines(watched: Watched, board: SeenBoard) -> Iterator[PageFinding]:
    wins = [expected_win.win for expected_win in board.expected.wins if expected_win.win.kind == "lines"]
    lines = lines_over(board)
    strays = [line for line in lines if not any(is_line_of(watched, line, win) for win in wins)]
    stray = max(strays, key=lambda line: (len(line.cells), line.end - line.start), default=None)
    frame = lit_frame(watched, board, [*range(stray.start, stray.end)] if stray else [])
    for win in wins:
        if not any(is_line_of(watched, line, win) for line in lines):
            shown = f"a line through {cells_in_words(list(stray.cells))}" if stray else "no line"
            message = f"No line is drawn through just the win of {win.symbol}. There is {shown}."
            rule = "winner-not-lit" if stray else "win-missing"
            yield _finding(rule, message, board, set(win.positions), frame, "its line", shown)
    is_a_plain_loss = not board.expected.wins and not board.expected.featured
    if is_a_plain_loss and stray and len(stray.cells) >= FEWEST_LIT and stray.start >= board.start:
        message = "A line is drawn on a board that wins nothing."
        yield _finding("false-win", message, board, set(stray.cells), frame, "no win", "a line")


def _finding(
    rule: str, message: str, board: SeenBoard, cells: set[Position], frame: int, expected: str, shown: str
) -> PageFinding:
    step = board.expected.wins[0].step if board.expected.wins else board.expected.step
    return PageFinding(
        rule, message, "error", expected, shown, step, tuple(sorted(cells)), "cells", frame=frame
    )
