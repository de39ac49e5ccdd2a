"""Keeping guesses out of the verdict: a flaw that may come of something unconfirmed is no error."""

from collections.abc import Iterator

from slotviz.analysis.audit.habits import Habits
from slotviz.rounds import events as ev
from slotviz.rounds.checks.doubts import Doubts
from slotviz.rounds.checks.table import BOARD_CHECKS, FEATURE_CHECKS, TOTAL_CHECKS, Check
from slotviz.rounds.round import Flaw, Round
from slotviz.words import counted, listed

GRID_NOT_GIVEN = "grid-not-given"  # it is no rule: such rounds are counted in a notice
_MOST_NAMED = 3


def fairly_blamed(flaws: list[Flaw], played: Round, habits: Habits) -> Iterator[Flaw]:
    """Yields the flaws, without blaming the books for what a guess may explain.

    Flaws with the same excuse become one note, or one warning if they rest only on an inference.
    A note keeps its `excuse` where that is a guess about the game, and not about an event.
    """
    doubts = Doubts(played)
    guesses = set()
    boards = [(), *(change.after.board for change in played.history)]  # before each event, and then the last
    by_excuse: dict[tuple[str, str], list[Flaw]] = {}
    for flaw in flaws:
        if _is_of_a_grid_not_given(flaw, played, habits):
            yield flaw._replace(rule=GRID_NOT_GIVEN)
            continue
        suspects = doubts.suspects(flaw)
        unknown = [doubts.unconfirmed[place] for place in suspects if place not in played.inferred]
        board = boards[flaw.event]
        if flaw.rule == Check.UNPAID_WIN:  # it is told at the event that made its board
            board = boards[flaw.event + 1]
        if unknown:
            excuse = Check.UNVERIFIABLE, f"It may be the work of the unknown event {_named(unknown)}."
        elif guess := flaw.excuse or _misplaced_event(flaw, played) or habits.excuse_for(flaw, played, board):
            excuse = Check.UNVERIFIABLE, guess
            guesses.add(guess)
        elif gap := _bare_total(flaw, played):
            excuse = Check.UNVERIFIABLE, gap
        elif suspects:
            inferred = [doubts.unconfirmed[place] for place in suspects]
            excuse = Check.AGAINST_INFERENCE, f"That rests on the inferred meaning of {_named(inferred)}."
        else:
            hint = habits.hints.get(flaw.rule)
            yield flaw._replace(message=f"{flaw.message} {hint}") if hint else flaw
            continue
        by_excuse.setdefault(excuse, []).append(flaw)
    for (rule, why), (first, *others) in by_excuse.items():
        more = f" The same goes for {counted(len(others), 'more check')}." if others else ""
        yield Flaw(rule, first.event, f"{first.message} {why}{more}", excuse=why if why in guesses else "")
    if not by_excuse:
        yield from _unverified_board(played)


def _named(types: list[str]) -> str:
    """Names the event types, with the nearest first."""
    names = list(dict.fromkeys(reversed(types)))
    return listed(names, "or") if len(names) <= _MOST_NAMED else f"{names[0]} or {len(names) - 1} others"


def _misplaced_event(flaw: Flaw, played: Round) -> str:
    """Returns the excuse that an event may be mapped to the wrong board, if one is.

    A change that is shown on the wrong board makes that board and the next look wrong.
    """
    if flaw.rule not in BOARD_CHECKS | FEATURE_CHECKS:
        return ""
    for other in played.flaws:
        event = played.events[other.event] if other.rule == Check.EVENT_AHEAD else None
        if isinstance(event, ev.General) and other.event <= flaw.event:
            return f"The mapping may need 'ahead: true' for {event.cause}."
    return ""


def _bare_total(flaw: Flaw, played: Round) -> str:
    """Returns the excuse that the book gives no wins to add up, if that is so.

    Some books give a total and leave out how it was won.
    """
    if flaw.rule not in TOTAL_CHECKS:
        return ""
    if any(isinstance(event, ev.PointAt) and event.won for event in played.events[: flaw.event]):
        return "Some cells win an amount that the book does not give."
    has_reels = any(isinstance(event, ev.Reveal) and event.board[0][1:] for event in played.events)
    has_wins = any(isinstance(event, ev.WinInfo) for event in played.events)
    states_one_total = flaw.rule == Check.RUNNING_TOTAL or not any(
        isinstance(event, ev.FinalWin) for event in played.events
    )
    return "The book gives no win to explain it." if states_one_total and not (has_reels or has_wins) else ""


def _is_of_a_grid_not_given(flaw: Flaw, played: Round, habits: Habits) -> bool:
    """Tells whether a position's multiplier may be left over from an earlier round.

    The SDK's cluster sample keeps a bonus's position multipliers for the paid spins that follow it.
    """
    if flaw.rule != Check.UNEXPLAINED_MULTIPLIER or not habits.has_position_multipliers:
        return False
    return not any(isinstance(event, ev.UpdateGrid) for event in played.events[: flaw.event])


def _unverified_board(played: Round) -> Iterator[Flaw]:
    """Yields a note if the round has no board, or one that may be out of date.

    Checks prove little where there is no board, or where the board may be out of date.
    """
    if not played.fault and not any(change.after.board for change in played.history):
        lacking = "board" if played.events else "events"
        yield Flaw(Check.UNVERIFIABLE, 0, f"The round has no {lacking}, so there is nothing to check it by.")
        return
    stale = ""
    for place, event in enumerate(played.events):
        match event:
            case ev.Unknown(harmless=False):
                stale = event.cause
            case ev.Reveal() | ev.SetBoard():
                stale = ""
            case ev.WinInfo() | ev.TumbleBoard() | ev.FreeSpinTrigger() if stale:
                message = (
                    f"After the unknown event {stale}, the board cannot be verified until the next reveal."
                )
                yield Flaw(Check.UNVERIFIABLE, place, message)
                return
