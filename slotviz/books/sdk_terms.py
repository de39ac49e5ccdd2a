"""One of our rounds as the math-sdk would have written it, which is what a front end expects."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate

from slotviz.amounts import Number
from slotviz.books.encode import to_book
from slotviz.books.json_values import Json
from slotviz.game.board import Board, Position, centre_of
from slotviz.rounds import events as ev
from slotviz.rounds.boards import board_after
from slotviz.rounds.round import Round

# Where the web-sdk's levels 1 to 9 start, in bets. Level 10 is the cap.
_SPIN_LEVELS = (0, Fraction(1, 10), 1, 2, 5, 15, 30, 50, 100)
_BONUS_LEVELS = (0, 1, 5, 10, 20, 50, 100, 500, 2000)
_CAP_LEVEL = 10


def sdk_events(played: Round, count_from: int | None = None) -> list[Json]:
    """`count_from` is the first free spin's number."""
    if count_from is None:
        # The web-sdk's lines sample adds 1 to the number. Its other samples print it as it comes.
        count_from = 0 if played.game.pays == "lines" else 1
    events = tuple(_in_sdk_terms(played, count_from))
    written: list[Json] = to_book(replace(played, events=events))["events"]
    for event, fields in zip(events, written, strict=True):
        if isinstance(event, ev.Reveal):
            fields["anticipation"] = _anticipation(event, played.game.trigger)
        if isinstance(event, ev.WinInfo):
            for win in fields["wins"]:
                reel, row = centre_of([(at["reel"], at["row"]) for at in win["positions"]] or [(0, 1)])
                win["meta"].setdefault("overlay", {"reel": round(reel), "row": round(row)})
    return written


def _in_sdk_terms(played: Round, count_from: int) -> Iterator[ev.Event]:
    def level(amount: Number, starts: tuple[Number, ...]) -> int:
        return _CAP_LEVEL if played.cap and amount >= played.cap else bisect_right(starts, amount)

    first_spin = min([1, *(event.number for event in played.events if isinstance(event, ev.UpdateFreeSpin))])
    total: Number = 0
    before_bonus: Number | None = None
    events = _with_edits_in_tumbles(played.events)
    for event, following in zip(events, (*events[1:], None), strict=False):
        match event:
            case ev.BetMode() | ev.UpdateWays():  # a front end knows its mode, and counts its own ways
                continue
            case ev.SetWin():
                event = replace(event, win_level=level(event.amount, _SPIN_LEVELS))
            case ev.SetTotalWin():
                total = event.amount
            case ev.FreeSpinTrigger():
                before_bonus = total
            case ev.UpdateFreeSpin():
                yield replace(event, number=event.number - first_spin + count_from)
                if played.game.chain and not isinstance(following, ev.CarryMultiplier):
                    yield ev.UpdateGlobalMult(1)
                continue
            case ev.CarryMultiplier():
                event = ev.UpdateGlobalMult(event.multiplier)
            case ev.FreeSpinEnd():
                event = replace(event, win_level=level(event.amount, _BONUS_LEVELS))
                before_bonus = None
            case ev.FinalWin() if before_bonus is not None:  # or the game would stay in its capped bonus
                yield ev.FreeSpinEnd(event.amount - before_bonus, _CAP_LEVEL)
        yield event


def _with_edits_in_tumbles(events: Iterable[ev.Event]) -> list[ev.Event]:
    """A front end knows no edit. The tumble before one takes the cells that must change too, and brings the new."""
    told: list[ev.Event] = []
    board: Board = ()
    last_tumble = 0  # its place in `told`
    for event in events:
        board = board_after(board, event)
        if isinstance(event, ev.TumbleBoard):
            last_tumble = len(told)
        if isinstance(event, ev.SetCells) and event.cause == ev.EDITED:
            tumble = told[last_tumble]
            if isinstance(tumble, ev.TumbleBoard):
                told[last_tumble] = _widened(tumble, [at for at, _ in event.cells], board)
                continue
        told.append(event)
    return told


def _widened(tumble: ev.TumbleBoard, edited: list[Position], board: Board) -> ev.TumbleBoard:
    removed = set(tumble.removed)
    arrivals = []
    for reel, (cells, new) in enumerate(zip(board, tumble.arrivals, strict=True)):
        count = max([len(new), *(row + 1 for x, row in edited if x == reel)])
        staying = [(reel, row) for row in range(len(cells)) if (reel, row) not in removed]
        removed |= set(staying[: count - len(new)])
        arrivals.append(cells[:count])
    return replace(tumble, removed=tuple(sorted(removed)), arrivals=tuple(arrivals))


def _anticipation(reveal: ev.Reveal, trigger: tuple[str, int] | None) -> list[int]:
    """0 for a reel that lands as usual, then 1, 2, … once one more scatter would trigger."""
    if trigger is None or reveal.game_type != "basegame":
        return [0] * len(reveal.board)
    symbol, needed = trigger
    counts = [sum(cell.symbol == symbol for cell in cells) for cells in reveal.board]
    landed_before = accumulate([0, *counts[:-1]])
    is_teased = [landed >= max(1, needed - 1) for landed in landed_before]
    return list(accumulate(map(int, is_teased)))
