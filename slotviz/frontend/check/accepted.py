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
    played = {f"{one.mode} {one.round}" for one in run.rounds}
    for one in accepted:
        its_findings = [finding for finding in run.findings if _stands_for(one, finding)]
        run.findings = [finding for finding in run.findings if not _stands_for(one, finding)]
        was_tried = not one.round or one.round in played
        run.accepted.append(Acceptance(one.rule, one.message, one.reason, its_findings, was_tried))
