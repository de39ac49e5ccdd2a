"""What a studio's game does all the time, as a sample of its books shows.

A flaw that comes of such a habit is a mechanic that no event tells of, more likely than a fault.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from statistics import median_low

from slotviz.amounts import Number, times
from slotviz.books.files.strips import StripChecks, StripSet
from slotviz.books.inference.hints import hints_for
from slotviz.books.inference.trials import NEARLY_ALL
from slotviz.game.board import Board, cell_at, cells_of, holds
from slotviz.rounds import events as ev
from slotviz.rounds.checks.board import BoardChecks
from slotviz.rounds.checks.table import Check
from slotviz.rounds.round import Flaw, Round
from slotviz.sources.mode_books import ModeBooks

_SAMPLE_ROUNDS = 300
_FEWEST_ROUNDS = 3  # that show a habit. One or two are a fault.
_TOP_WIN_LEVEL = 10  # in the SDK
_SDK_TYPES = {name for name, kind in ev.EVENT_TYPES.items() if not issubclass(kind, ev.General)}
_OF_PAYS = (Check.WRONG_PAY, Check.WRONG_WAYS, Check.WRONG_MULTIPLIER, Check.UNEXPLAINED_MULTIPLIER)


@dataclass(frozen=True)
class Habits:
    """The habits of one mode's books. The defaults are those of a game of our own, which has none."""

    unsure_roles: frozenset[str] = (
        frozenset()
    )  # symbols that may be wilds or scatters, though nothing says so
    reel_fillers: frozenset[str] = frozenset()  # symbols that win for their whole reel
    own_keys: dict[str, str] = field(default_factory=dict)  # by symbol, a key of its cells that is not read
    swapped: frozenset[str] = frozenset()  # symbols that the maths puts in or takes out after the reels stop
    usual_wins: dict[tuple[str, int], Number] = field(default_factory=dict)  # by event type and winLevel
    hints: dict[str, str] = field(default_factory=dict)  # by rule
    has_position_multipliers: bool = False

    def excuse_for(self, flaw: Flaw, played: Round, board: Board) -> str:
        """Returns why a flaw may be no fault, or an empty text. `board` is the board that the flaw is about."""
        symbols = {cell_at(board, at).symbol for at in flaw.cells if holds(board, at)}
        reels = {reel for reel, _ in flaw.cells if reel < len(board)}
        on_those_reels = {cell.symbol for reel in reels for cell in board[reel]}
        if flaw.rule == Check.TRIGGER_WITHOUT_SCATTER and not flaw.cells:
            symbols = {cell.symbol for _, cell in cells_of(board)}
        if flaw.rule in (Check.WRONG_SYMBOL, Check.UNPAID_WIN, *_OF_PAYS) and (
            fillers := on_those_reels & self.reel_fillers
        ):
            return f"{min(fillers)} seems to fill its reel, with no event to say so."
        if flaw.rule in (Check.WRONG_SYMBOL, Check.TRIGGER_WITHOUT_SCATTER, *_OF_PAYS) and (
            unsure := symbols & self.unsure_roles
        ):
            return f"The role of {min(unsure)} is not known."
        if flaw.rule not in _OF_PAYS:
            return ""
        event = played.events[flaw.event]
        wins = event.wins if isinstance(event, ev.WinInfo) else ()
        if unread := [
            key for win in wins if win.positions == flaw.cells or not flaw.cells for key in win.unread
        ]:
            return f"What the win's {unread[0]} stands for is not known."
        if carriers := {cell.symbol for _, cell in cells_of(board)} & self.own_keys.keys():
            return f"What {self.own_keys[min(carriers)]} on {min(carriers)} stands for is not known."
        return ""

    def with_swaps(self, flaws: Iterable[Flaw], checks: StripChecks) -> Iterator[Flaw]:
        for flaw in flaws:
            swaps = checks.swaps.get(flaw.event, [])
            symbol = next(
                (
                    symbol
                    for symbol in sorted(self.swapped)
                    if swaps and all(symbol in pair for pair in swaps)
                ),
                None,
            )
            excuse = f"It is always {symbol} that is swapped, so the maths may mean it."
            yield flaw._replace(excuse=excuse) if symbol else flaw

    def level_flaws(self, played: Round) -> Iterator[Flaw]:
        """Yields each win whose level is out of order.

        Games differ in where levels begin, so it is compared with their other wins.
        """
        for place, event in enumerate(played.events):
            if not (isinstance(event, ev.SetWin | ev.FreeSpinEnd) and event.win_level):
                continue
            usual = {level: win for (kind, level), win in self.usual_wins.items() if kind == event.type}
            top = max([_TOP_WIN_LEVEL, *usual])
            about = f"{event.type} gives {times(event.amount)} the winLevel {event.win_level}"
            if played.cap and event.amount >= played.cap and event.win_level < top:
                yield Flaw(Check.WIN_LEVEL, place, f"{about}, though it is the cap. The top level is {top}.")
                continue
            if _is_paid_by_wins_alone(played):
                for level, win in usual.items():
                    if (level - event.win_level) * (win - event.amount) < 0:
                        yield Flaw(
                            Check.WIN_LEVEL,
                            place,
                            f"{about}, though wins of {times(win)} have level {level}.",
                        )
                        break


def habits_of(mode_books: ModeBooks, strips: list[StripSet]) -> Habits:
    rounds = list(mode_books.readable(_SAMPLE_ROUNDS))
    if any(played.seed is not None for played in rounds[:1]):  # slotviz wrote them
        return Habits()
    strays = [stray for number, played in enumerate(rounds) for stray in _strays(number, played)]
    unsure = _unsure_roles(mode_books, rounds, strays)
    game = mode_books.reader.blank.game
    special = unsure | {name for name, about in game.symbols.items() if about.role == "wild"}
    read_keys = mode_books.reader.given.values.keys()
    own_keys = {name: keys - read_keys for name, keys in mode_books.profile.evidence.own_keys.items()}
    return Habits(
        unsure,
        _reel_fillers(strays, special),
        {name: min(keys) for name, keys in own_keys.items() if keys},
        _swapped(rounds, strips),
        _usual_wins(rounds),
        hints_for(mode_books.reader.trial_books(mode_books.sample), mode_books.reader.mapping),
        "updateGrid" in mode_books.event_types,
    )


@dataclass(frozen=True)
class _Stray:
    """A lit cell that holds neither its win's symbol nor a wild."""

    round: int
    symbol: str
    reel: frozenset[str]  # the symbols on its reel


def _strays(number: int, played: Round) -> Iterator[_Stray]:
    """Yields the round's stray cells.

    A round whose events change cells has none, since the change may be what is wrong.
    """
    if any(isinstance(event, ev.SetCells | ev.SetBoard) for event in played.events):
        return
    for flaw in BoardChecks(played).flaws():
        if flaw.rule == Check.WRONG_SYMBOL:
            ((reel, row),) = flaw.cells
            cells = played.history[flaw.event].before.board[reel]
            yield _Stray(number, cells[row].symbol, frozenset(cell.symbol for cell in cells))


def _unsure_roles(mode_books: ModeBooks, rounds: list[Round], strays: list[_Stray]) -> frozenset[str]:
    """Returns the symbols that have no stated role, and that act or look as no regular symbol does."""
    config = mode_books.config
    symbols = mode_books.reader.blank.game.symbols
    regular = {
        name for name, about in symbols.items() if about.role == "regular" and not config.pays.get(name)
    }
    special = tuple(name for name, role in config.roles.items() if role != "regular" and len(name) > 1)
    listed_without_pays = config.roles.keys() if any(config.pays.values()) else set()
    numbered = {name for name in regular if name.startswith(special)}  # as STAR3 is, beside the wild STAR
    events = [event for played in rounds for event in played.events]
    winners = {win.symbol for event in events if isinstance(event, ev.WinInfo) for win in event.wins}
    stands_in = Counter(symbol for _, symbol in {(stray.round, stray.symbol) for stray in strays})
    stand_ins = {symbol for symbol, count in stands_in.items() if count >= _FEWEST_ROUNDS}
    triggering = {symbol for played in rounds for symbol in _triggering_symbols(played)}
    odd = (stand_ins | triggering) - winners
    return frozenset((odd | numbered | listed_without_pays | mode_books.profile.evidence.flagged) & regular)


def _triggering_symbols(played: Round) -> Iterator[str]:
    """Yields each symbol that fills all the cells which a trigger points at."""
    for event, _, before, _ in played.history:
        if isinstance(event, ev.FreeSpinTrigger | ev.FreeSpinRetrigger) and len(event.positions) > 1:
            symbols = {cell_at(before.board, at).symbol for at in event.positions}
            if len(symbols) == 1:
                yield from symbols


def _reel_fillers(strays: list[_Stray], special: frozenset[str]) -> frozenset[str]:
    """Returns the special symbols that are on the reel of nearly every stray cell."""
    strays = [stray for stray in strays if stray.symbol not in special]
    beside = [stray for stray in strays if stray.reel & special]
    if len(beside) < NEARLY_ALL * len(strays):
        return frozenset()
    rounds = Counter(
        symbol for _, symbol in {(stray.round, symbol) for stray in beside for symbol in stray.reel & special}
    )
    return frozenset(symbol for symbol, count in rounds.items() if count >= _FEWEST_ROUNDS)


def _swapped(rounds: list[Round], strips: list[StripSet]) -> frozenset[str]:
    boards: list[list[tuple[str, str]]] = []
    if strips:
        for played in rounds:
            checks = StripChecks(played, strips)
            boards += [checks.swaps[flaw.event] for flaw in checks.flaws() if flaw.event in checks.swaps]
    if len(boards) < _FEWEST_ROUNDS:
        return frozenset()
    return frozenset(set.intersection(*(set(pair) for swaps in boards for pair in swaps)))


def _is_paid_by_wins_alone(played: Round) -> bool:
    """Tells whether the round has only the SDK's events and no cap.

    A game may set the level before its own events add to the win, or before the cap cuts it.
    """
    return not played.cap and all(name in _SDK_TYPES for name in played.book_types)


def _usual_wins(rounds: list[Round]) -> dict[tuple[str, int], Number]:
    amounts: dict[tuple[str, int], list[Number]] = defaultdict(list)
    for event in (event for played in rounds if _is_paid_by_wins_alone(played) for event in played.events):
        if isinstance(event, ev.SetWin | ev.FreeSpinEnd) and event.win_level:
            amounts[event.type, event.win_level].append(event.amount)
    return {key: median_low(some) for key, some in sorted(amounts.items()) if len(some) >= _FEWEST_ROUNDS}
