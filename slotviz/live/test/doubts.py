"""Keeping guesses out of verdicts.

After an event whose meaning is not confirmed, the game may rightly show something that we do not expect. A finding
there stands only if the page itself has shown, in other places, that the event changes nothing of that kind.
"""

from collections import defaultdict
from collections.abc import Iterable
from itertools import product

from slotviz.live.test.essentials import essential_checked_by
from slotviz.live.test.expected import DoubtfulEvent
from slotviz.live.test.findings import Judgement, PageFinding, Unchecked
from slotviz.live.test.watched import Watched
from slotviz.words import listed

# The rules that an event could explain away, by what they are about.
_SUBJECTS = {
    "wrong-symbol": "board",
    "step-missing": "board",
    "extra-board": "board",
    "out-of-order": "board",
    "winner-not-lit": "lights",
    "loser-lit": "lights",
    "win-missing": "lights",
    "false-win": "amounts",
    "wrong-amount": "amounts",
    "wrong-multiplier": "multipliers",
    "wrong-counter": "counters",
}
_CLEAN = 0.75  # the share of the rounds with an event in which all was as expected after it
_FEWEST_CLEAN = 2  # rounds, since one may be clean by chance
_MOST_NAMED = 3

Harmless = set[tuple[DoubtfulEvent, str]]  # each with a subject


def _subject(finding: PageFinding) -> str:
    return "" if finding.is_certain else _SUBJECTS.get(finding.rule, "")


def _doubts_at(watched: Watched, finding: PageFinding) -> set[DoubtfulEvent]:
    if finding.step is None or not watched.expected.boards:
        return set()
    return watched.expected.board_of_step(finding.step).doubts


def learn_harmless(rounds: Iterable[tuple[Watched, Judgement]]) -> Harmless:
    clean: dict[tuple[DoubtfulEvent, str], list[bool]] = defaultdict(list)
    for watched, verdict in rounds:
        faulty = {(doubt, _subject(one)) for one in verdict.findings for doubt in _doubts_at(watched, one)}
        reached = [board.expected for board in watched.seen] or watched.expected.boards
        doubts = {doubt for board in reached for doubt in board.doubts} | {doubt for doubt, _ in faulty}
        for key in product(doubts, set(_SUBJECTS.values())):
            clean[key].append(key not in faulty)
    harmless = {key for key, votes in clean.items() if _is_clean_elsewhere(votes)}
    return {
        (doubt, subject) for doubt, subject in harmless if not (doubt.moves_symbols and subject == "board")
    }


def _is_clean_elsewhere(votes: list[bool]) -> bool:
    """One faulty round is the one to be judged, so it does not count against the event."""
    return sum(votes) >= max(_FEWEST_CLEAN, _CLEAN * (len(votes) - 1))


def without_guesses(watched: Watched, verdict: Judgement, harmless: Harmless) -> Judgement:
    """The findings that rest on a guess become things that were not checked."""
    sure = Judgement([], list(verdict.unchecked), verdict.checked)
    for finding in verdict.findings:
        subject = _subject(finding)
        doubts = _doubts_at(watched, finding) if subject else set()
        events = sorted({doubt.event for doubt in doubts if (doubt, subject) not in harmless})
        if events:
            if len(events) <= _MOST_NAMED:
                named = listed(events, "or")
            else:
                named = f"{events[0]} or {len(events) - 1} other events"
            message = f"{finding.message} That may be the work of {named}, whose effect is not known."
            essentials = essential_checked_by(finding.rule)
            sure.unchecked.append(Unchecked(message, finding.step, finding.cells, essentials=essentials))
        else:
            sure.findings.append(finding)
    return sure
