"""Finding how a game marks its winners: the marks that part them from the losers on nearly every board."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np

from slotviz.frontend.check.detect.pictures import MAJORITY
from slotviz.frontend.check.judge.winners import is_line_of, lit_cells, plain_cells, stated_marks
from slotviz.frontend.check.marks import (
    ANOTHER_PICTURE,
    DIMMED,
    FEWEST_LIT,
    Marks,
    Resting,
    brightnesses_of,
    lines_over,
    sizes_of,
)
from slotviz.frontend.check.tracking import SeenBoard, frames_on_show
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Position, cell_at

Mark = tuple[str, bool]  # with whether it is on the winners
_SAME_MOMENT = 0.3  # seconds. A mark that comes later than the first may belong to the tumble.
_NEAR_FIT = 0.7  # what a board counts for, on which a mark is nearly right
_USUAL_SHARE = 0.2  # of a symbol's losing cells, for a picture to be one of its resting ones
_NEVER_A_DIMMING = {f"the symbol with {kind}" for kind in ("sprite", "spine", "mesh", "text", "graphics")}


def find_resting(rounds: list[Watched]) -> Resting:
    """Returns the size and brightness of each symbol's pictures, when nothing is happening to them."""
    looks: dict[str, list[tuple[float, float]]] = defaultdict(list)
    cells_of_symbol: Counter[str] = Counter()
    for board in (board for watched in rounds for board in watched.in_order):
        for at in board.cells.keys() - board.expected.winners:
            cells_of_symbol[cell_at(board.expected.board, at).symbol] += 1
            spans = board.reader.spans_in(board.cells[at])
            spans = spans[board.reader.is_symbol(spans)]
            frames = frames_on_show(spans, board.at_rest)
            if frames.any():
                longest = spans[[frames.argmax()]]
                for name in board.reader.trace.looks[longest["look"][0]].names:
                    looks[name] += zip(
                        sizes_of(longest, board.grid.across), brightnesses_of(longest), strict=True
                    )
    resting = {}
    for name, seen in sorted(looks.items()):
        cells = sum(cells_of_symbol[symbol] for symbol in rounds[0].reader.meanings.get(name, ()))
        if cells and len(seen) >= _USUAL_SHARE * cells:
            sizes, brightnesses = zip(*seen, strict=True)
            resting[name] = round(float(np.median(sizes)), 2), round(float(np.quantile(brightnesses, 0.9)), 2)
    return resting


def find_winners(rounds: list[Watched]) -> dict[str, Any]:
    """Returns the settings' table `winners`. Marks that are stated stay."""
    stated = rounds[0].settings.winners
    resting = stated.resting or find_resting(rounds)
    boards = [
        [Marks(board, resting) for board in watched.finished_boards if board.expected.winners]
        for watched in rounds
    ]
    game = rounds[0].expected.round.game
    special = {symbol for symbol in game.symbols if game.role_of(symbol) != "regular"}
    marks = (
        stated_marks(stated) if stated.are_marked else _best_marks([each for each in boards if each], special)
    )
    own_way = _own_way([marked for each in boards for marked in each], marks, special)
    return {
        "have": [name for name, on_winners in marks if on_winners],
        "losers_have": [name for name, on_winners in marks if not on_winners],
        "line": stated.line if stated.are_marked else _draws_lines(rounds),
        "own_way": own_way if stated.own_way is None or not stated.are_marked else list(stated.own_way),
        "resting": resting if any(needs_resting(name) for name, _ in marks) else {},
    }


def needs_resting(mark: str) -> bool:
    """Returns whether the mark is a departure from how a symbol rests."""
    return mark in (ANOTHER_PICTURE, DIMMED) or mark.endswith(("larger", "smaller"))


def _possible_marks(marks: Marks) -> Iterator[Mark]:
    """Returns the marks that are worth trying.

    What marks winners is on some winner. What marks losers is on several cells.
    """
    yield ANOTHER_PICTURE, True
    for name, cells in marks.frames.items():
        if cells.keys() & marks.board.expected.winners and name != ANOTHER_PICTURE:
            yield name, True
        if len(cells) >= FEWEST_LIT and name not in _NEVER_A_DIMMING:
            yield name, False


def _fit(lit: set[Position], winners: set[Position], plain: set[Position]) -> float:
    """Returns how well a mark fits the winners. A near miss counts, since a game may be a cell out in every round."""
    if lit == winners:
        return 1
    is_one_out = len(lit ^ winners) <= 2 and len(lit & winners) >= 2
    is_shifted = len(winners) > 2 and any(
        lit == {(reel, row + shift) for reel, row in winners} & plain for shift in (-1, 1)
    )
    return _NEAR_FIT if lit and (is_one_out or is_shifted) else 0


def _best_marks(rounds: list[list[Marks]], special: set[str]) -> list[Mark]:
    """Returns the mark that fits best, and any of another kind that fits as well, such as a frame and a dimming."""
    shares: dict[Mark, float] = defaultdict(float)  # each round counts as one
    onsets: dict[Mark, list[float]] = defaultdict(list)
    rounds = [
        [marked for marked in each if marked.board.expected.winners & plain_cells(marked.board, special)]
        for each in rounds
    ]
    for boards in rounds:
        for marks in boards:
            board = marks.board
            plain = plain_cells(board, special)
            for mark in _possible_marks(marks):
                lit = {at: frames for at, frames in (lit_cells(marks, *mark) or {}).items() if at in plain}
                if fit := _fit(set(lit), board.expected.winners & plain, plain):
                    shares[mark] += fit / len(boards)
                    first = min(frames[0] for frames in lit.values())
                    onsets[mark].append((first - board.start) / board.reader.trace.fps)
    least = _NEAR_FIT * max([MAJORITY * sum(map(bool, rounds)), *shares.values()])
    good = {mark: float(np.median(onsets[mark])) for mark, share in shares.items() if share >= least}
    early = [mark for mark, onset in good.items() if onset <= min(good.values()) + _SAME_MOMENT]
    best = [mark for mark in early if np.isclose(shares[mark], max(shares[rival] for rival in early))]
    by_kind = {(mark[1], "the symbol" in mark[0]): mark for mark in sorted(best, key=_preference)}
    return sorted(by_kind.values())


def _preference(mark: Mark) -> tuple[bool, bool, str]:
    """Ranks marks that fit equally well.

    Of marks that fit alike, a picture's name says most. A size is the most likely to be met by chance.
    """
    name, _ = mark
    return not name.endswith(("larger", "smaller")), not name.startswith("something"), name


def _own_way(boards: list[Marks], marks: list[Mark], special: set[str]) -> list[str]:
    """Returns the symbols whose marks do not follow their wins. Books with no config do not say which are special."""
    follows: dict[str, list[bool]] = defaultdict(list)
    has_won = set()
    for marked in boards:
        board = marked.board
        for lit in filter(None, (lit_cells(marked, *mark) for mark in marks)):
            for at in plain_cells(board, ()):
                symbol = cell_at(board.expected.board, at).symbol
                if at in board.expected.winners:
                    has_won.add(symbol)
                if at in board.expected.winners or at in lit:
                    follows[symbol].append(at in board.expected.winners and at in lit)
    unproven = {symbol for symbol in special if symbol not in has_won or not all(follows[symbol])}
    shining = {symbol for symbol, votes in follows.items() if symbol not in has_won and len(votes) > 1}
    return sorted(unproven | shining) if marks else []


def _draws_lines(rounds: list[Watched]) -> bool:
    def has_its_lines(watched: Watched, board: SeenBoard) -> bool:
        lines = lines_over(board)
        wins = (expected_win.win for expected_win in board.expected.wins if expected_win.win.kind == "lines")
        return all(any(is_line_of(watched, line, win) for line in lines) for win in wins)

    votes = [
        has_its_lines(watched, board)
        for watched in rounds
        for board in watched.finished_boards
        if any(expected_win.win.kind == "lines" for expected_win in board.expected.wins)
    ]
    return bool(votes) and sum(votes) >= MAJORITY * len(votes)
