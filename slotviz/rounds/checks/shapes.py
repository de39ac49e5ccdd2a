"""Checks that the cells of a win have the shape that its kind of pay asks for."""

from collections.abc import Iterator, Mapping

from slotviz.game.board import Board, Position, cell_at, cells_of, count_at, holds
from slotviz.game.model import Game
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, Problem, where
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Round
from slotviz.words import listed

Line = tuple[int, ...]  # its row on each reel


class ShapeChecks(Checks):
    """`numbered_lines` has the paylines by their numbers, where a studio's config gives those."""

    def __init__(self, played: Round, paytable: Game | None, numbered_lines: Mapping[int, Line]) -> None:
        super().__init__(played)
        self.paytable = paytable
        self.numbered_lines = numbered_lines
        self.skipped: set[Position] = set()  # the cells that a rule keeps out of this board's wins

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal() | ev.TumbleBoard():
                self.skipped = set()
            case ev.PointAt(skipped=True):
                self.skipped |= set(event.positions)
            case ev.WinInfo():
                for win in event.wins:
                    if win.symbol and win.positions and win.kind != "scatter":
                        yield from self.win(win)

    def win(self, win: ev.Win) -> Found:
        """Reports only the first thing that is wrong with a win, since the rest follows from it."""
        cells = set(win.positions)
        problem = (
            self.broken_shape(win, cells) or self.left_out(win, cells) or _wrong_count(win, cells, self.board)
        )
        if problem:
            yield Problem(Check.WRONG_SHAPE, f"The {win.symbol} win {problem}.", win.positions)
        elif win.kind in ("lines", "ways"):
            yield from self.start_of_run(win, cells)

    def broken_shape(self, win: ev.Win, cells: set[Position]) -> str:
        if win.kind == "lines":
            return _skipped_reel(cells) or _two_on_one_reel(cells) or self.off_its_line(win, cells)
        if win.kind == "ways":
            return _skipped_reel(cells)
        if win.kind == "cluster" and (pieces := _pieces_of(cells)) > 1:
            return f"is not one cluster: its cells lie in {pieces} pieces"
        return ""

    def lines_meant_by(self, win: ev.Win) -> list[Line]:
        """Returns the paylines that the win's number may stand for, or all of them if it has no number."""
        lines = self.round.game.lines
        if win.line is None:
            return list(lines)
        if self.numbered_lines and self.is_the_sdks_event():
            return [self.numbered_lines[win.line]] if win.line in self.numbered_lines else []
        first_numbers = (1,) if self.is_our_game() else (0, 1)
        places = [win.line - first for first in first_numbers]
        return [lines[place] for place in places if 0 <= place < len(lines)]

    def is_the_sdks_event(self) -> bool:
        """A studio's own event may number the lines otherwise than its config does."""
        played = self.round
        return not played.book_types or played.book_types[played.book_places[self.index]] == "winInfo"

    def is_our_game(self) -> bool:
        return self.round.seed is not None or bool(self.paytable and self.paytable.strips)

    def lines_fit_the_board(self) -> bool:
        """A board that has grown has lines of its own, which no config gives."""
        if self.paytable and tuple(map(len, self.board)) != self.paytable.heights:
            return False
        lines = self.round.game.lines
        return bool(lines) and len(lines[0]) == len(self.board)

    def off_its_line(self, win: ev.Win, cells: set[Position]) -> str:
        if not self.lines_fit_the_board():
            return ""
        if any(cells <= set(enumerate(line)) for line in self.lines_meant_by(win)):
            return ""
        return "lies on no payline" if win.line is None else f"does not lie on line {win.line}"

    def left_out(self, win: ev.Win, cells: set[Position]) -> str:
        """Only the win's own symbol counts here. Which wilds stand for it is the paytable's to say."""
        if self.round.game.role_of(win.symbol) != "regular":
            return ""
        for at in sorted(set(self.cells_that_would_join(win, cells)) - cells - self.skipped):
            if holds(self.board, at) and cell_at(self.board, at).symbol == win.symbol:
                return f"leaves out the {win.symbol} on {where(at)}"
        return ""

    def cells_that_would_join(self, win: ev.Win, cells: set[Position]) -> Iterator[Position]:
        reels = _reels_of(cells)
        reach = range(reels[0] - 1, reels[-1] + 2)
        if win.kind == "cluster":
            for at in cells:
                yield from _sides_of(at)
        elif win.kind == "ways":
            yield from (at for at, _ in cells_of(self.board) if at[0] in reach)
        elif win.kind == "lines" and self.lines_fit_the_board():
            paths = [set(enumerate(line)) for line in self.lines_meant_by(win)]
            shared = set.intersection(*(path for path in paths if cells <= path))
            yield from (at for at in shared if at[0] in reach)

    def start_of_run(self, win: ev.Win, cells: set[Position]) -> Found:
        reels = _reels_of(cells)
        if reels[0] == 0:
            return
        ends_on_last_reel = reels[-1] == len(self.board) - 1
        message = f"The {win.symbol} win starts on reel {reels[0] + 1}."
        game = self.paytable
        if not self.is_our_game():
            if not ends_on_last_reel:
                excuse = "Nothing says whether the game pays runs that start on any reel."
                yield Problem(Check.WRONG_SHAPE, message, win.positions, excuse)
        elif game and not game.runs_from and not (ends_on_last_reel and game.both_ways != "no"):
            yield Problem(Check.WRONG_SHAPE, message, win.positions)


def _reels_of(cells: set[Position]) -> list[int]:
    return sorted({reel for reel, _ in cells})


def _skipped_reel(cells: set[Position]) -> str:
    reels = _reels_of(cells)
    gaps = [reel + 1 for reel in range(reels[0], reels[-1]) if reel not in reels]
    if not gaps:
        return ""
    return f"jumps over {'reels' if len(gaps) > 1 else 'reel'} {listed(gaps)}"


def _two_on_one_reel(cells: set[Position]) -> str:
    return "has two cells on one reel, which no line has" if len(cells) > len(_reels_of(cells)) else ""


def _wrong_count(win: ev.Win, cells: set[Position], board: Board) -> str:
    """Some games give a ways win's count in reels, and others in cells."""
    counts = [len(_reels_of(cells)), len(cells)] if win.kind == "ways" else [count_at(board, cells)]
    if win.count in counts:
        return ""
    return f"is stated as {win.count} of a kind, but its cells make {counts[0]}"


def _sides_of(at: Position) -> list[Position]:
    reel, row = at
    return [(reel - 1, row), (reel + 1, row), (reel, row - 1), (reel, row + 1)]


def _pieces_of(cells: set[Position]) -> int:
    """Counts the groups that the cells form when they are joined by their sides."""
    unvisited = set(cells)
    pieces = 0
    while unvisited:
        pieces += 1
        edge = [unvisited.pop()]
        while edge:
            joined = unvisited.intersection(_sides_of(edge.pop()))
            unvisited -= joined
            edge += joined
    return pieces
