"""The reel strips that lie beside a studio's books, and a round's boards held against them."""

from collections.abc import Collection, Iterator
from pathlib import Path

from slotviz.books.files.publish import Config
from slotviz.errors import SlotvizError
from slotviz.game.board import Board, Cell
from slotviz.game.strips import read_strips
from slotviz.rounds import events as ev
from slotviz.rounds.checks.base import Checks, Found, Problem
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw, Round
from slotviz.words import listed

StripSet = list[list[str]]
_MOST_FILES = 40  # a game has a few. A folder of other tables must not hold up the audit


def strip_sets(folder: Path, config: Config, symbols: Collection[str], reels: int) -> dict[str, StripSet]:
    """By their file's name, or by config_fe's. A table that does not hold strips is passed over."""
    sets: dict[str, StripSet] = {}
    for path in list(_tables_near(folder))[:_MOST_FILES]:
        try:
            sets.setdefault(path.stem, read_strips(path, symbols, reels))
        except SlotvizError:
            continue
    return sets | {name: strips for name, strips in config.strips.items() if strips not in sets.values()}


def _tables_near(folder: Path) -> Iterator[Path]:
    """The SDK keeps `reels` beside `library`, which holds `publish_files`."""
    folder = folder.resolve()
    above = folder.parents[:2] if folder.name == "publish_files" else ()
    for place in (folder, *(parent / "reels" for parent in (folder, *above))):
        yield from (
            path for path in sorted(place.glob("*.csv")) if not path.name.lower().startswith("lookup")
        )


def window(strip: list[str], first: int, count: int) -> list[str]:
    return [strip[(first + row) % len(strip)] for row in range(count)]


class StripChecks(Checks):
    """A board belongs to the set that gives most of its reels. Wilds and held cells may be laid over any strip."""

    def __init__(self, played: Round, sets: list[StripSet]) -> None:
        super().__init__(played)
        self.sets = sets
        self.strips: list[StripSet] = []  # those that this spin may be on
        self.tops: list[int] = []  # the stop of each reel's top visible cell
        self.overlaid = False  # the round has events that put symbols on later boards
        self.unmatched = 0  # boards that come from no set that is given
        # By reveal: what the strip gives, and what stands there.
        self.swaps: dict[int, list[tuple[str, str]]] = {}

    def flaws(self) -> Iterator[Flaw]:
        """A round may be on a set that is not given and nearly like one that is, as the SDK's capped rounds are."""
        flaws = list(super().flaws())
        if self.unmatched or self.round.cap:
            self.unmatched += len(flaws)
        else:
            yield from flaws

    def check(self, event: ev.Event) -> Found:
        match event:
            case ev.Reveal():
                yield from self.reveal(event)
            case ev.TumbleBoard() if self.strips and not event.only_clears:
                yield from self.refill(event)
            case ev.SetBoard() | ev.Unknown(harmless=False):
                self.strips = []
                self.overlaid |= isinstance(event, ev.Unknown)
            case ev.HoldCells() | ev.MoveCells() | ev.SetCells(ahead=True) | ev.NewStickySymbols():
                self.overlaid = True
            case ev.ShowBanner():  # it may tell of a change to the strips
                self.overlaid = True

    def fits(self, cells: tuple[Cell, ...], strip: list[str], first: int) -> bool:
        return all(
            cell.symbol == name or cell.was == name or self.round.game.role_of(cell.symbol) == "wild"
            for cell, name in zip(cells, window(strip, first, len(cells)), strict=True)
        )

    def reveal(self, event: ev.Reveal) -> Found:
        board = event.board
        self.tops = list(event.stops)
        self.strips = []
        if len(event.stops) != len(board):
            return
        misfits = [
            (self.wrong_reels(board, strips), strips) for strips in self.sets if len(strips) == len(board)
        ]
        all_reels = list(range(len(board)))
        wrong, nearest = min(misfits, key=lambda pair: len(pair[0]), default=(all_reels, []))
        if not wrong:
            self.strips = [strips for reels, strips in misfits if not reels]
        elif len(wrong) > 1 or self.overlaid:
            self.unmatched += 1
        else:
            (reel,) = wrong
            yield self.off_strip(reel, board[reel], nearest[reel])

    def wrong_reels(self, board: Board, strips: StripSet) -> list[int]:
        return [
            reel for reel, cells in enumerate(board) if not self.fits(cells, strips[reel], self.tops[reel])
        ]

    def off_strip(self, reel: int, cells: tuple[Cell, ...], strip: list[str]) -> Problem:
        stop = self.tops[reel]
        due = window(strip, stop, len(cells))
        shown = [cell.symbol for cell in cells]
        rows = [row for row, cell in enumerate(cells) if not self.fits((cell,), strip, stop + row)]
        self.swaps[self.index] = [(due[row], shown[row]) for row in rows]
        message = (
            f"At stop {stop} the strip of reel {reel + 1} gives {' '.join(due)}, "
            f"but the book shows {' '.join(shown)}."
        )
        return Problem(Check.OFF_STRIP, message, tuple((reel, row) for row in rows))

    def refill(self, event: ev.TumbleBoard) -> Found:
        """Where reels are padded, what is new to the book starts with the hidden cell."""
        hidden = 1 if event.above else 0
        fed = {
            reel: (*event.above[reel : reel + 1], *cells)[: len(cells)]
            for reel, cells in enumerate(event.arrivals)
            if cells
        }
        for reel, cells in fed.items():
            self.tops[reel] -= len(cells)

        def wrong_on(strips: StripSet) -> list[int]:
            return [
                reel
                for reel, cells in fed.items()
                if not self.fits(cells, strips[reel], self.tops[reel] - hidden)
            ]

        strips = self.strips[0]
        self.strips = [other for other in self.strips if not wrong_on(other)]
        if not self.strips:
            wrong = wrong_on(strips)
            due = ", ".join(
                " ".join(window(strips[reel], self.tops[reel] - hidden, len(fed[reel]))) for reel in wrong
            )
            shown = ", ".join(" ".join(cell.symbol for cell in fed[reel]) for reel in wrong)
            reels = f"{'reels' if len(wrong) > 1 else 'reel'} {listed(reel + 1 for reel in wrong)}"
            yield Problem(Check.OFF_STRIP, f"The strips refill {reels} with {due}, but the book has {shown}.")
