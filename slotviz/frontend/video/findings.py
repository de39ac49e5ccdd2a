"""What a check of a recording reports. docs/live.md has a line on each rule."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.game.board import Position
from slotviz.verdict import UNVERIFIABLE, Verdict, verdict_of
from slotviz.words import some_of

RULES = (
    *("other-round", "wrong-symbol", "winner-not-lit", "loser-lit", "win-missing"),
    *("step-missing", "out-of-order", "covered", "cut-off", "false-win", "extra-board"),
)
AMOUNTS_NOTICE = "Amounts, meters and text are not read. Compare them with the expected amounts by eye."
_MOST_NAMED = 6


class BoardArea(NamedTuple):
    """The board in the recording's pixels."""

    x: float
    y: float
    width: float
    height: float

    def scaled(self, across: float, down: float) -> "BoardArea":
        return BoardArea(self.x * across, self.y * down, self.width * across, self.height * down)


class FilmFinding(NamedTuple):
    rule: str
    severity: str
    step: int | None
    time: float | None
    cells: tuple[Position, ...]
    message: str


class UncheckedCells(NamedTuple):
    step: int | None
    cells: tuple[Position, ...]
    message: str
    rule: str | None = None  # the check that could not be made. None if no film could ever show this.


@dataclass
class FilmVerdict:
    grid: BoardArea | None = None
    matched: dict[int, float] = field(default_factory=dict)  # each step that was seen, and when
    findings: list[FilmFinding] = field(default_factory=list)
    unchecked: list[UncheckedCells] = field(default_factory=list)
    waived: frozenset[str] = frozenset()  # the rules that need not have been checked

    def fault(
        self, rule: str, step: int | None, time: float | None, cells: list[Position], text: str
    ) -> None:
        self.findings.append(FilmFinding(rule, "error", step, time, tuple(sorted(cells)), text))

    def could_not_check(self, rule: str, step: int | None, cells: list[Position], text: str) -> None:
        self.unchecked.append(UncheckedCells(step, tuple(sorted(cells)), text, rule))

    def out_of_scope(self, step: int | None, cells: list[Position], text: str) -> None:
        """Names something that `verify` does not set out to check."""
        self.unchecked.append(UncheckedCells(step, tuple(sorted(cells)), text))

    def drop(self, rules: Collection[str]) -> None:
        """Drops the findings of the rules that the user has skipped, and waives those checks."""
        self.findings = [finding for finding in self.findings if finding.rule not in rules]
        self.waived = frozenset(RULES if UNVERIFIABLE in rules else rules)

    def stands_in_the_way(self, unchecked: UncheckedCells, strict: bool) -> bool:
        """Whether this keeps the recording from passing."""
        if unchecked.rule is None:
            return strict and bool(unchecked.cells) and "wrong-symbol" not in self.waived
        return unchecked.rule not in self.waived

    def verdict(self, strict: bool) -> Verdict:
        has_unchecked = any(self.stands_in_the_way(unchecked, strict) for unchecked in self.unchecked)
        return verdict_of(bool(self.findings), has_unchecked)


def in_words(cells: list[Position]) -> str:
    return some_of(
        [f"reel {reel + 1} row {row + 1}" for reel, row in sorted(cells)[:_MOST_NAMED]], len(cells)
    )
