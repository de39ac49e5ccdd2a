"""The rules' stable names and severities. docs/qa.md has a paragraph on each."""

from collections.abc import Iterable
from typing import NamedTuple

from slotviz.errors import SlotvizError, nearest, quoted

_ERRORS = """wrong-symbol off-board trigger-without-scatter tumble-mismatch reel-height win-sum running-total
    payout-mismatch weights-mismatch free-spin-count wrong-pay unpaid-win wrong-ways wrong-multiplier over-cap
    broken-book off-strip change-mismatch unfilled-gap hold-broken move-mismatch value-mismatch multiplier-sum
    collect-sum"""
_WARNINGS = """rounding double-explosion overlay-collision overlay-far odd-event board-mismatch meter-range
    unexplained-multiplier win-level bonus-tally other-meaning against-inference"""
PRESENTATION = frozenset({"badge-overlap", "text-clipped", "badge-brief", "flashing", "low-contrast"})
PROFILES = {"uk": frozenset({"uk-cycle", "uk-celebration"})}
SEVERITY = (
    dict.fromkeys(_ERRORS.split(), "error")
    | dict.fromkeys([*_WARNINGS.split(), *sorted(PRESENTATION), *sorted(PROFILES["uk"])], "warning")
    | {"unverifiable": "note"}
)
UK_NOTICE = "The UK profile follows the Gambling Commission's RTS 14. It is an aid, not a certification."


class Finding(NamedTuple):
    rule: str
    severity: str
    round: int | str | None
    step: int | None
    message: str


def rules_on(profile: str | None, skipped: Iterable[str]) -> frozenset[str]:
    off = {name.strip() for names in skipped for name in names.split(",")}
    for name in off - SEVERITY.keys() - {"presentation"}:
        raise SlotvizError(f"--skip: {quoted(name)} is not a rule. {nearest(name, SEVERITY)}")
    off |= PRESENTATION if "presentation" in off else set()
    off |= {rule for name, rules in PROFILES.items() if name != profile for rule in rules}
    return frozenset(SEVERITY.keys() - off)
