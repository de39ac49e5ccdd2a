"""Keeping guesses out of verdicts.

After an event whose meaning is not confirmed, the game may rightly show something that we do not expect. A finding
there stands only if the page itself has shown, in other places, that the event changes nothing of that kind.
"""

from collections import defaultdict
from collections.abc import Iterable

from slotviz.live.test.expected import Doubt
from slotviz.live.test.findings import Finding, Unchecked, Verdict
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
_CLEAN = 0.7  # the share of the boards after an event on which all was as expected
_FEWEST_CLEAN = 2

Harmless = set[tuple[Doubt, str]]  # each with a subject


def _subject(finding: Finding) -> str:
    return "" if finding.is_certain else _SUBJECTS.get(finding.rule, "")


def learn_harmless(rounds: Iterable[tuple[Watched, Verdict]]) -> Harmless:
    clean: dict[tuple[Doubt, str], list[bool]] = defaultdict(list)
    for watched, verdict in rounds:
        expected = watched.expected
        faulty = {
            (expected.board_of_step(one.step).step, _subject(one))
            for one in verdict.findings
            if one.step is not None and expected.boards
        }
        reached = {board.expected.step for board in watched.seen} | {step for step, _ in faulty}
        for board in expected.boards:
            for doubt in board.doubts if board.step in reached or not watched.seen else ():
                for subject in set(_SUBJECTS.values()):
                    clean[doubt, subject].append((board.step, subject) not in faulty)
    return {key for key, votes in clean.items() if sum(votes) >= max(_FEWEST_CLEAN, _CLEAN * len(votes))}


def without_guesses(watched: Watched, verdict: Verdict, harmless: Harmless) -> Verdict:
    """The findings that rest on a guess become things that were not checked."""
    sure = Verdict([], list(verdict.unchecked), verdict.checked)
    for finding in verdict.findings:
        subject = _subject(finding)
        doubts: set[Doubt] = set()
        if subject and finding.step is not None and watched.expected.boards:
            doubts = watched.expected.board_of_step(finding.step).doubts
        events = sorted({doubt.event for doubt in doubts if (doubt, subject) not in harmless})
        if events:
            message = f"{finding.message} That may be the work of {listed(events, 'or')}, whose effect is not known."
            sure.unchecked.append(Unchecked(message, finding.step, finding.cells))
        else:
            sure.findings.append(finding)
    return sure
