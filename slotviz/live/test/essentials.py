"""The five things that a test must confirm before it can pass."""

from collections.abc import Collection
from typing import NamedTuple

from slotviz.verdict import UNVERIFIABLE


class Essential(NamedTuple):
    title: str
    rules: tuple[str, ...]  # those that check it. Skipping the first of them waives it.
    remedy: str


def _naming_its_meter(role: str) -> str:
    return (
        f"Check that the game shows it as text. Then use --write-settings, and set 'is: {role}' on its meter."
    )


ESSENTIALS = {
    "boards": Essential(
        "The boards",
        ("wrong-symbol", "step-missing", "extra-board", "out-of-order"),
        "Check that the game draws its symbols. Then give 'board' and 'symbols' in a --settings file.",
    ),
    "highlights": Essential(
        "The highlights",
        ("winner-not-lit", "loser-lit", "win-missing"),
        "Check that the game marks its winning cells, and test more rounds that win.",
    ),
    "win": Essential("The win", ("wrong-amount", "false-win"), _naming_its_meter("win")),
    "balance": Essential("The balance", ("wrong-balance",), _naming_its_meter("balance")),
    "bet": Essential("The bet", ("wrong-amount",), _naming_its_meter("bet")),
}


def essential_checked_by(rule: str) -> tuple[str, ...]:
    """Returns the name of the first essential that a rule checks, if it checks any."""
    return tuple(name for name, essential in ESSENTIALS.items() if rule in essential.rules)[:1]


def is_waived(name: str, skipped: Collection[str]) -> bool:
    return name in skipped or ESSENTIALS[name].rules[0] in skipped or UNVERIFIABLE in skipped
