"""Which of the checks an audit makes, and what it finds."""

from collections.abc import Iterable
from typing import NamedTuple

from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.rounds.checks.table import Check, checks_of

PRESENTATION = checks_of("presentation")
PROFILES = {"uk": checks_of("uk"), "stake": checks_of("stake")}
SEVERITY: dict[str, str] = {check.value: check.severity for check in Check}  # from the gravest
UNCHECKED = frozenset({Check.UNVERIFIABLE, Check.AGAINST_INFERENCE})
UK_NOTICE = "The UK profile follows the Gambling Commission's RTS 14. It is an aid, not a certification."


class AuditFinding(NamedTuple):
    rule: str  # the name of its check
    severity: str
    round: int | str | None
    step: int | None
    message: str
    mode: str | None = None  # None if it is about no one mode

    @property
    def is_unchecked(self) -> bool:
        """Whether it says that something could not be checked, and not that something is wrong."""
        return self.rule in UNCHECKED

    def fails(self, strict: bool) -> bool:
        if self.is_unchecked:
            return False
        return self.severity == "error" or (strict and self.severity == "warning")

    @property
    def place(self) -> str:
        parts = {"mode": self.mode, "round": self.round, "step": self.step}
        return (
            ", ".join(f"{name} {value}" for name, value in parts.items() if value is not None) or "everywhere"
        )


def finding_of(
    rule: str,
    message: str,
    mode: str | None = None,
    round_id: int | str | None = None,
    step: int | None = None,
) -> AuditFinding:
    return AuditFinding(str(rule), SEVERITY[rule], round_id, step, message, mode)


class Listing(NamedTuple):
    """A table that a profile adds to the report."""

    heads: tuple[str, ...]
    rows: list[tuple[str, ...]]


def rules_on(profile: str | None, skipped: Iterable[str]) -> frozenset[str]:
    """The names of the checks to make. Each of `skipped` may list several, with commas between them."""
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
