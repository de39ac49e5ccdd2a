"""A dialect: how a studio's books count rows and payouts. `books/detection.py` tells it from the books."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


@dataclass(frozen=True)
class Overrides:
    """What the user has said of the dialect, by flags or in a mapping."""

    padding: bool | None = None
    row_offset: int | None = None
    payout_unit: Literal["hundredths", "bets"] | None = None
    board_order: Literal["reels", "rows"] | None = None


class Detection(NamedTuple):
    """One thing that was found out about the dialect, in words."""

    what: str
    value: str
    why: str
    certain: bool = True

    def __str__(self) -> str:
        return f"{self.what}: {self.value} ({self.why})"


@dataclass(frozen=True)
class Dialect:
    padding: bool = True  # each reel lists a hidden symbol at either end
    row_offset: int = 1  # the number that positions give the top visible row
    payout_unit: str = "hundredths"
    board_order: str = "reels"
    values: tuple[tuple[str, str], ...] = ()  # a studio's own keys for what a cell carries, and what each is
    findings: tuple[Detection, ...] = field(default=(), compare=False, repr=False)
    # Version 1.0 did not know that a total may run on through respins, or that a cell's value may be announced.
    # Steps that it stored are found by reading the books as it did.
    is_of_version_1_0: bool = False
