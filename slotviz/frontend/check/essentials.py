"""The five things that a test must confirm before it can pass."""

from collections.abc import Collection
from typing import NamedTuple

from slotviz.findings.verdict import UNVERIFIABLE


class Essential(NamedTuple):
    title: str
    rules: tuple[str, ...]  # those that check it. Skipping the first of them waives it.


ESSENTIALS = {
    "boards": Essential("The boards", ("wrong-symbol", "step-missing", "extra-board", "out-of-order")),
    "highlights": Essential("The highlights", ("winner-not-lit", "loser-lit", "win-missing")),
    "win": Essential("The win", ("wrong-amount", "false-win")),
    "balance": Essential("The balance", ("wrong-balance",)),
    "bet": Essential("The bet", ("wrong-amount",)),
}


def essential_checked_by(rule: str) -> tuple[str, ...]:
    """Returns the name of the first essential that a rule checks, if it checks any."""
    return tuple(name for name, essential in ESSENTIALS.items() if rule in essential.rules)[:1]


def is_waived(name: str, skipped: Collection[str]) -> bool:
    return name in skipped or ESSENTIALS[name].rules[0] in skipped or UNVERIFIABLE in skipped
