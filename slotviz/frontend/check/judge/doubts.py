"""Keeping guesses out of verdicts.

After an event whose meaning is not confirmed, the game may rightly show something that we do not expect. A finding
there stands only if the settings state that the event changes nothing of that kind.
"""

from typing import get_args

from slotviz.frontend.check.essentials import essential_checked_by
from slotviz.frontend.check.findings import Judgement, PageFinding, PageUnchecked
from slotviz.frontend.check.settings import Reach, Subject
from slotviz.frontend.check.watched import Watched
from slotviz.frontend.expected import DoubtfulEvent
from slotviz.words import some_of

REACHES: tuple[Reach, ...] = get_args(Reach)  # the shortest first
# The rules that an event could explain away, by what they are about.
_SUBJECTS: dict[str, Subject] = {
    "wrong-symbol": "board",
    "step-missing": "board",
    "extra-board": "board",
    "out-of-order": "board",
    "covered": "board",
    "winner-not-lit": "lights",
    "loser-lit": "lights",
    "win-missing": "lights",
    "false-win": "amounts",
    "wrong-amount": "amounts",
    "badge-misplaced": "lights",
    "wrong-multiplier": "multipliers",
    "wrong-counter": "counters",
}
_MOST_NAMED = 3


def subject_of(finding: PageFinding) -> Subject | None:
    return None if finding.is_certain else _SUBJECTS.get(finding.rule)


def doubts_at(watched: Watched, finding: PageFinding) -> set[DoubtfulEvent]:
    if finding.step is None or not watched.expected.boards:
        return set()
    return watched.expected.board_of_step(finding.step).doubts


def _could_explain(watched: Watched, doubt: DoubtfulEvent, subject: Subject) -> bool:
    changes = watched.settings.events.get(doubt.event)
    if changes is None:
        return True
    return subject in changes and doubt.reach in REACHES[: REACHES.index(changes[subject]) + 1]


def without_guesses(watched: Watched, judgement: Judgement) -> Judgement:
    """Turns the findings that rest on a guess into things that were not checked."""
    sure = Judgement([], list(judgement.unchecked), judgement.checked)
    for finding in judgement.findings:
        subject = subject_of(finding)
        doubts = doubts_at(watched, finding)
        events = sorted(
            {doubt.event for doubt in doubts if subject and _could_explain(watched, doubt, subject)}
        )
        if not events:
            sure.findings.append(finding)
            continue
        named = some_of(events[:_MOST_NAMED], len(events))
        sure.unchecked.append(
            PageUnchecked(
                f"{finding.message} That may be the work of {named}.",
                finding.step,
                finding.cells,
                essentials=essential_checked_by(finding.rule),
                question="Is the game right? Then say what the event does. If not, state that it changes nothing.",
                frame=finding.frame,
                marks=finding.marks,
                events=tuple(events),
            )
        )
    return sure
