"""Known findings that the settings accept. They fail no run, and the report lists them."""

import re
from collections.abc import Iterable

from slotviz.frontend.check.findings import PageFinding
from slotviz.frontend.check.result import Acceptance, Run
from slotviz.frontend.check.settings import Accepted


def _without_figures(message: str) -> str:
    return re.sub(r"\d(?:[\d.,]*\d)?", "#", " ".join(message.split()))


def _stands_for(accepted: Accepted, finding: PageFinding) -> bool:
    if accepted.rule != finding.rule:
        return False
    if accepted.round and accepted.round != f"{finding.mode} {finding.round}":
        return False
    return _without_figures(accepted.message) == _without_figures(finding.message)


def set_aside(run: Run, accepted: Iterable[Accepted]) -> None:
    """Moves the accepted findings out of the run's own."""
    played = {f"{played.mode} {played.round}" for played in run.rounds}
    for known in accepted:
        its_findings = [finding for finding in run.findings if _stands_for(known, finding)]
        run.findings = [finding for finding in run.findings if not _stands_for(known, finding)]
        was_tried = not known.round or known.round in played
        run.accepted.append(Acceptance(known.rule, known.message, known.reason, its_findings, was_tried))
