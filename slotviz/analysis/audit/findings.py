"""Which of the checks an audit makes, and what it finds."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.findings.finding import Finding
from slotviz.rounds.checks.table import Check, checks_of

PRESENTATION = checks_of("presentation")
PROFILES = {"uk": checks_of("uk"), "stake": checks_of("stake")}
SEVERITY: dict[str, str] = {check.value: check.severity for check in Check}  # from the gravest
# A finding of these rules says that something could not be checked, and not that something is wrong.
UNCHECKED = frozenset({Check.UNVERIFIABLE, Check.AGAINST_INFERENCE})
UK_NOTICE = "The UK profile follows the Gambling Commission's RTS 14. It is an aid, not a certification."


def finding_of(
    rule: str,
    message: str,
    mode: str | None = None,
    round_id: int | str | None = None,
    step: int | None = None,
) -> Finding:
    return Finding(str(rule), message, SEVERITY[rule], step=step, mode=mode or "", round=round_id)


def finding_as_json(finding: Finding) -> dict[str, Any]:
    return finding.as_json("rule", "severity", "round", "step", "message") | {"mode": finding.mode or None}


class Listing(NamedTuple):
    """A table that a profile adds to the report."""

    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]


def rules_on(profile: str | None, skipped: Iterable[str]) -> frozenset[str]:
    """Returns the names of the checks to make. Each of `skipped` may list several, with commas between them."""
    off = {name.strip() for names in skipped for name in names.split(",")}
    if "presentation" in off:
        off.remove("presentation")
        off |= PRESENTATION
    if unknown := off - SEVERITY.keys():
        name = min(unknown)
        raise SlotvizError(f"--skip: {quoted(name)} is not a rule. {nearest(name, SEVERITY)}")
    for name, checks in PROFILES.items():
        if name != profile:
            off |= checks
    return frozenset(SEVERITY.keys() - off)
