"""Whether each board shows, in its turn and in full view."""

from itertools import groupby

import numpy as np

from slotviz.findings.finding import cells_in_words
from slotviz.frontend.browser.trace import Box
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.grid import stated_grid
from slotviz.frontend.check.tracking import SeenBoard, frames_on_show
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import ExpectedBoard
from slotviz.game.board import Position
from slotviz.words import listed

_COVERED = 0.3  # the share of a symbol behind a panel
_IN_VIEW = 0.85  # the share of a cell that must be on the screen
_GLIMPSE_SECONDS = 0.25  # in the clear, for a player to have seen a symbol
_FEWEST_CHANGED = 3  # cells, for a board to be another
_SPLASH = 0.6  # a panel over this share of the board is a scene of its own, such as a big win
_KNOWN = 0.5  # the share of its symbols that must have stated pictures, for a board to be looked for
_NO_BOARD = PageUnchecked(
    "The board could not be read, so no cell, highlight or badge was checked.",
    essentials=("boards", "highlights"),
    question=(
        "Does the game show the server's rounds? If it draws them in another way than PixiJS 8, HTML or a 2D "
        "canvas, use 'slotviz record' and 'slotviz verify'."
    ),
)


def judge_boards(watched: Watched, screen: Box) -> Judgement:
    judgement = Judgement()
    expected = watched.expected
    lost = [board for board in expected.boards if not stated_grid(watched.page, expected, board)]
    can_tell = any(_can_be_read(watched, board) for board in expected.boards)
    if ignored := _ignored_round(watched, can_tell):
        judgement.findings.append(ignored)
        message = "The game shows another round, so its cells and wins were not checked."
        judgement.unchecked.append(PageUnchecked(message, essentials=("boards", "highlights", "win")))
        return judgement
    if len(lost) == len(expected.boards) or not watched.settings.symbols:
        return Judgement(unchecked=[_NO_BOARD])
    judgement.unchecked += _boards_of_unknown_symbols(watched)
    if lost:
        message = (
            f"No place is stated for a board of {len(lost[0].heights)} reels and {max(lost[0].heights)} rows."
        )
        question = "Where is it? Add it to 'other_boards'."
        judgement.unchecked.append(
            PageUnchecked(message, lost[0].step, essentials=("boards",), question=question)
        )
    judgement.checked["boards"] += len(watched.in_order)
    _judge_order(watched, judgement)
    judgement.findings += _board_too_many(watched)
    judgement.findings += covered(watched, _SPLASH)
    judgement.findings += _cut_off(watched, screen)
    return judgement


def _can_be_read(watched: Watched, board: ExpectedBoard) -> bool:
    return bool(stated_grid(watched.page, watched.expected, board)) and _has_known_symbols(watched, board)


def _has_known_symbols(watched: Watched, board: ExpectedBoard) -> bool:
    known = [symbol for symbol in board.symbols if symbol in watched.settings.symbols]
    return len(known) >= _KNOWN * len(board.symbols)


def _boards_of_unknown_symbols(watched: Watched) -> list[PageUnchecked]:
    """Returns a question if a board cannot be looked for, as when a bonus has symbols of its own."""
    seen_steps = {board.expected.step for board in watched.seen}
    for board in watched.expected.boards:
        if board.must_show and board.step not in seen_steps and not _has_known_symbols(watched, board):
            unknown = listed(sorted(set(board.symbols) - watched.settings.symbols.keys()))
            message = f"A board could not be read, since no picture is stated for {unknown}."
            question = "Which pictures are they? Add them to 'symbols'."
            return [PageUnchecked(message, board.step, essentials=("boards",), question=question)]
    return []


def _ignored_round(watched: Watched, can_tell: bool) -> PageFinding | None:
    if watched.seen or not watched.expected.boards:
        return None
    if watched.take.read_its_events is False:
        message = "The game never looked at the events that the server sent it."
    elif can_tell and not watched.take.failure:
        message = (
            "No board of the round is shown at the stated place. The game may be playing a round of its own."
        )
    else:
        return None
    last_frame = watched.trace.frames - 1
    return PageFinding(
        "other-round",
        message,
        "error",
        "the server's round",
        "something else",
        0,
        topic=message,
        frame=last_frame,
    )


def _judge_order(watched: Watched, judgement: Judgement) -> None:
    steps = watched.expected.timeline.steps
    for board in watched.seen:
        if not board.in_order:
            title = steps[board.expected.step].words.title
            message = f"'{title}' is shown out of its turn."
            judgement.findings.append(
                PageFinding("out-of-order", message, step=board.expected.step, frame=board.start)
            )
    seen_steps = {board.expected.step for board in watched.seen}
    due = [board for board in watched.expected.boards if board.must_show and _can_be_read(watched, board)]
    for was_seen, run in groupby(due, lambda board: board.step in seen_steps):
        first, *more = run
        if was_seen:
            continue
        if watched.take.failure and first.step > max(seen_steps, default=-1):
            judgement.unchecked.append(
                PageUnchecked("The game never got this far.", first.step, essentials=("boards",))
            )
            continue
        message = f"The board of '{steps[first.step].words.title}' is never shown"
        message += f", nor the {len(more)} after it." if more else "."
        stretch = next(
            stretch for stretch in watched.stretches if any(board is first for board in stretch.boards)
        )
        frame = max(stretch.start, stretch.end - watched.trace.frames_in(0.5))
        judgement.findings.append(PageFinding("step-missing", message, step=first.step, frame=frame))


def _board_too_many(watched: Watched) -> list[PageFinding]:
    """Returns a finding if the game goes on to a board that the round does not have.

    After a bonus it may put back any.
    """
    boards = watched.expected.boards
    last = watched.in_order[-1] if watched.in_order else None
    if not last or last.expected is not boards[-1] or any(board.scene.in_feature for board in boards):
        return []
    frame = watched.trace.frames - 1
    changed = [
        at
        for number, (at, box) in enumerate(last.cells.items())
        if at in last.in_place and not last.right[-1, number] and last.reader.shown_in(box)[frame].any()
    ]
    if len(changed) < _FEWEST_CHANGED or watched.take.failure:
        return []
    return [
        PageFinding(
            "extra-board",
            "After the round's last board, the game shows one that the round does not have.",
            expected="the last board",
            shown="another board",
            step=last.expected.step,
            cells=tuple(changed),
            topic="a board too many",
            frame=frame,
        )
    ]


def _veiled_cells(board: SeenBoard) -> list[Position]:
    """Returns the cells that are never in the clear for long enough to be seen. A banner may come later."""
    trace = board.reader.trace
    cells = []
    expected = board.expected
    for at, box in board.cells.items():
        fills_its_reel = len({cell.symbol for cell in expected.board[at[0]]}) == 1
        if fills_its_reel or at in expected.featured:
            continue  # the panel may be the picture of a feature, such as a wild as tall as its reel
        spans = board.reader.spans_in(box)
        spans = spans[board.reader.is_symbol(spans)]
        on_show = frames_on_show(spans, board.held)
        is_veiled = spans["veil"] >= _COVERED
        clear_frames = on_show[~is_veiled].sum()
        if clear_frames < min(trace.frames_in(_GLIMPSE_SECONDS), on_show[is_veiled].sum() / 2):
            cells.append(at)
    return cells


def _are_the_losers(cells: list[Position], board: ExpectedBoard) -> bool:
    """Tells whether these cells are a board's losers. A game that dims them for a win may spare its scatters."""
    losers = set(board.places) - board.winners
    spared = board.special | board.featured if board.winners else set()
    return losers - spared <= set(cells) <= losers


def covered(watched: Watched, largest_share: float) -> list[PageFinding]:
    """Returns a finding for the first board that a panel covers. A panel that dims just the losers is a highlight."""
    for board in watched.in_order:
        cells = _veiled_cells(board)
        if (
            not cells
            or len(cells) > largest_share * len(board.cells)
            or _are_the_losers(cells, board.expected)
        ):
            continue
        return [
            PageFinding(
                "covered",
                f"A panel covers part of {cells_in_words(cells)}.",
                "warning",
                step=board.expected.step,
                cells=tuple(cells),
                frame=int(np.median(board.at_rest)),
            )
        ]
    return []


def _cut_off(watched: Watched, screen: Box) -> list[PageFinding]:
    for board in watched.in_order:
        places = {at: board.reader.on_page(box, board.start) for at, box in board.cells.items()}
        cells = [at for at, box in places.items() if box.shared_area(screen) < _IN_VIEW * box.area]
        if cells:
            return [
                PageFinding(
                    "cut-off",
                    f"The screen's edge cuts {cells_in_words(cells)}.",
                    step=board.expected.step,
                    cells=tuple(cells),
                    frame=board.start,
                )
            ]
    return []
