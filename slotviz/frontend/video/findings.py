"""What a check of a recording reports."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from slotviz.findings.finding import Finding, Unchecked
from slotviz.findings.verdict import UNVERIFIABLE, Verdict, verdict_of
from slotviz.frontend.board_rules import BOARD_RULES
from slotviz.game.board import Position

AMOUNTS_NOTICE = "Amounts, meters and text are not read. Compare them with the expected amounts by eye."


class BoardArea(NamedTuple):
    """The board in the recording's pixels."""

    x: float
    y: float
    width: float
    height: float

    def scaled(self, across: float, down: float) -> "BoardArea":
        return BoardArea(self.x * across, self.y * down, self.width * across, self.height * down)


@dataclass
class VideoCheck:
    grid: BoardArea | None = None
    matched: dict[int, float] = field(default_factory=dict)  # each step that was seen, and when
    findings: list[Finding] = field(default_factory=list)
    unchecked: list[Unchecked] = field(default_factory=list)
    waived: frozenset[str] = frozenset()  # the rules that need not have been checked

    def fault(
        self, rule: str, step: int | None, time: float | None, cells: list[Position], text: str
    ) -> None:
        self.findings.append(Finding(rule, text, step=step, cells=tuple(sorted(cells)), time=time))

    def could_not_check(self, rule: str, step: int | None, cells: list[Position], text: str) -> None:
        self.unchecked.append(Unchecked(text, step, tuple(sorted(cells)), rule))

    def out_of_scope(self, step: int | None, cells: list[Position], text: str) -> None:
        """Names something that `verify` does not set out to check. It has no rule."""
        self.unchecked.append(Unchecked(text, step, tuple(sorted(cells))))

    def drop(self, rules: Collection[str]) -> None:
        """Drops the findings of the rules that the user has skipped, and waives those checks."""
        self.findings = [finding for finding in self.findings if finding.rule not in rules]
        self.waived = frozenset(BOARD_RULES if UNVERIFIABLE in rules else rules)

    def stands_in_the_way(self, unchecked: Unchecked, strict: bool) -> bool:
        """Tells whether an unchecked part keeps the recording from passing."""
        if unchecked.rule is None:
            return strict and bool(unchecked.cells) and "wrong-symbol" not in self.waived
        return unchecked.rule not in self.waived

    def verdict(self, strict: bool) -> Verdict:
        has_unchecked = any(self.stands_in_the_way(unchecked, strict) for unchecked in self.unchecked)
        return verdict_of(self.findings, strict, has_unchecked)
