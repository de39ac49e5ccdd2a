"""What becomes of one book under one mapping: what fails, and what would be shown."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, reduce
from typing import NamedTuple

from slotviz.game.board import Board, Position, cells_of
from slotviz.rounds import events as ev
from slotviz.rounds.boards import carried
from slotviz.rounds.checks.base import Checks
from slotviz.rounds.checks.board import BoardChecks
from slotviz.rounds.checks.doubts import Doubts
from slotviz.rounds.checks.free_spins import FreeSpinChecks
from slotviz.rounds.checks.multipliers import MultiplierChecks
from slotviz.rounds.checks.table import Check
from slotviz.rounds.checks.totals import TotalChecks
from slotviz.rounds.round import Flaw, Round
from slotviz.rounds.state import Change

BoardChecker = Callable[[Round], Checks]  # `BoardChecks`, or more of them where the paytable is known
NO_BOARD = "no-board"
_BESIDE_THE_POINT = frozenset(
    {
        Check.ROUNDING,
        Check.DOUBLE_EXPLOSION,
        Check.OVERLAY_COLLISION,
        Check.OVERLAY_FAR,
        Check.UNVERIFIABLE,
        Check.EVENT_INDEX,
        Check.EVENT_AHEAD,
    }
)


class Failure(NamedTuple):
    """A check that fails in a book. It is the same under every mapping in which it fails."""

    rule: str
    place: int  # in the book
    cells: ev.Positions


class ShownEffect(NamedTuple):
    """What one event does, as far as a viewer would take it for fact."""

    change: Change
    place: int  # in the book

    @property
    def event(self) -> ev.Event:
        return self.change.event

    @property
    def before(self) -> Board:
        return self.change.before.board

    @property
    def after(self) -> Board:
        return self.change.after.board

    @property
    def changed(self) -> frozenset[Position]:
        """Returns the cells that get another symbol."""
        before = {(at, cell.symbol) for at, cell in cells_of(self.before)}
        return frozenset(at for at, cell in cells_of(self.after) if (at, cell.symbol) not in before)

    @property
    def gain(self) -> object:
        """Returns how the event adds to the win, or None."""
        match self.event:
            case ev.WinInfo(total=total) | ev.CollectPrizes(total=total, pays=True) if total:
                return "pays", total
            case ev.ApplyMultiplier(after=after) | ev.BoardMultiplierInfo(after=after) if after:
                return "multiplies", after
        return None

    @property
    def cells(self) -> frozenset[Position]:
        """Returns all the cells that the event names."""
        event = self.event
        cells = {
            *getattr(event, "positions", ()),
            *getattr(event, "source", ()),
            *getattr(event, "changed", ()),
        }
        for values in ("cells", "factors", "prizes", "multipliers", "wilds", "symbols"):
            cells |= {pair[0] for pair in getattr(event, values, ()) if isinstance(pair, tuple)}
        match event:
            case ev.WinInfo():
                cells |= {at for win in event.wins for at in (*win.positions, win.overlay) if at}
            case ev.TumbleBoard():
                cells |= set(event.removed)
            case ev.MoveCells():
                cells |= {at for move in event.moves for at in move}
        return frozenset(cells)


class Outcome:
    def __init__(self, played: Round, board_checker: BoardChecker = BoardChecks) -> None:
        self.round = played
        all_checks = [
            board_checker(played),
            TotalChecks(played),
            FreeSpinChecks(played),
            MultiplierChecks(played),
        ]
        flaws = [*played.flaws, *(flaw for checks in all_checks for flaw in checks.flaws())]
        self.passed = sum((checks.passed for checks in all_checks), Counter[str]())
        self.flaws = {self._failure(flaw): flaw for flaw in flaws if flaw.rule not in _BESIDE_THE_POINT}
        if not any(isinstance(event, ev.Reveal) for event in played.events):
            self.flaws[Failure(NO_BOARD, 0, ())] = Flaw(NO_BOARD, 0, "The round has no board.")

    def _failure(self, flaw: Flaw) -> Failure:
        places = self.round.book_places
        return Failure(flaw.rule, places[flaw.event] if flaw.event < len(places) else -1, flaw.cells)

    @cached_property
    def suspects(self) -> dict[Failure, set[str]]:
        """Returns, for each failure, the unconfirmed types that may explain it."""
        doubts = Doubts(self.round)
        return {
            failure: {
                doubts.unconfirmed[place]
                for place in (doubts.unconfirmed if flaw.rule == NO_BOARD else doubts.suspects(flaw))
            }
            for failure, flaw in self.flaws.items()
        }

    @cached_property
    def effects(self) -> list[ShownEffect]:
        placed = zip(self.round.history, self.round.book_places, strict=True)
        return [ShownEffect(change, place) for change, place in placed]

    def effects_of(self, name: str) -> Iterator[ShownEffect]:
        """Yields the effects of the book's events of one type."""
        return (effect for effect in self.effects if self.round.book_types[effect.place] == name)

    def fails_spins_after(self, name: str) -> bool:
        """Tells whether a win misses its symbol on a later board, with only earlier spins' events to explain it."""
        doubts = Doubts(self.round)
        strays = (flaw for flaw in self.flaws.values() if flaw.rule == Check.WRONG_SYMBOL)
        for flaw in strays:
            suspects = doubts.suspects(flaw)
            is_a_suspect = name in map(doubts.unconfirmed.get, suspects)
            if is_a_suspect and suspects[-1] < doubts.start_of_spin(flaw.event):
                return True
        return False

    def story_of(self, name: str) -> tuple[object, ...]:
        """Returns what the events of one type show. Two readings with the same story look the same on the stage."""
        story: list[object] = []
        for effect in self.effects_of(name):
            if _symbols(effect.after) != _symbols(effect.before):
                story.append(_symbols(effect.after))
            elif effect.gain:
                story.append((effect.gain, effect.cells))
            elif not isinstance(effect.event, ev.SetBoard | ev.SetCells | ev.HoldCells | ev.Reveal):
                story.append(effect.event)
        return tuple(story)

    def puts_to_the_test(self, name: str) -> bool:
        """Tells whether any check rests on what the type does.

        A cell that is changed and never wins tests nothing.
        """
        changed: frozenset[Position] = frozenset()
        for effect in self.effects:
            is_its = self.round.book_types[effect.place] == name
            if is_its and (effect.gain or isinstance(effect.event, ev.Reveal)):
                return True
            if isinstance(effect.event, ev.WinInfo) and effect.cells & changed:
                return True
            if isinstance(effect.event, ev.Reveal):
                changed = frozenset()
            changed = reduce(carried, effect.change.effects, changed)
            if is_its:
                changed |= effect.changed
        return False


def _symbols(board: Board) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(cell.symbol for cell in cells) for cells in board)
