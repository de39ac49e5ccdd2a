"""The three ways in which `audit`, `test` and `verify` can end."""

from collections.abc import Iterable
from enum import StrEnum

from slotviz.findings.finding import Finding

# With --skip, each of the three commands takes this name for all the checks that it could not make.
UNVERIFIABLE = "unverifiable"


class Verdict(StrEnum):
    """A check that could not be made is neither a pass nor a fault."""

    PASSED = "passed"
    FAILED = "failed"
    UNCHECKED = "unchecked"

    @property
    def exit_status(self) -> int:
        return 0 if self is Verdict.PASSED else 1

    def as_json(self) -> dict[str, object]:
        return {"ok": self is Verdict.PASSED, "verdict": self}


def verdict_of(findings: Iterable[Finding], strict: bool, has_unchecked: bool) -> Verdict:
    """Returns the verdict on a run. A fault counts for more than a check that could not be made."""
    if any(finding.fails(strict) for finding in findings):
        return Verdict.FAILED
    if has_unchecked:
        return Verdict.UNCHECKED
    return Verdict.PASSED
