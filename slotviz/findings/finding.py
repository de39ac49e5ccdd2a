"""The two things that a check can report: a fault that it found, or a check that it could not make."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from slotviz.game.board import Position
from slotviz.words import some_of

_MOST_CELLS_NAMED = 6  # a longer list would bury the rest of the message


@dataclass
class Finding:
    """A fault. The fields that say where it is are left empty as far as they do not apply."""

    rule: str
    message: str
    severity: str = "error"  # or "warning", or "note"
    expected: str = ""
    shown: str = ""
    step: int | None = None
    cells: tuple[Position, ...] = ()
    topic: str = ""  # findings with the same rule and topic are reported as one group
    mode: str = ""
    round: int | str | None = None
    size: str = ""  # of the browser's page
    time: float | None = None  # seconds into a video
    command: str = ""  # opens this moment in the window
    game_command: str = ""  # serves this round to the real game

    def fails(self, strict: bool) -> bool:
        return self.severity == "error" or (strict and self.severity == "warning")

    @property
    def place(self) -> str:
        return _place(self.mode, self.round, self.step, self.time, self.size)

    @property
    def line(self) -> str:
        return f"{self.severity} {self.rule}, {self.place}: {self.message}"

    @property
    def commands(self) -> dict[str, str]:
        """Returns the commands that show the fault, by their labels."""
        commands = {"See it in the real game": self.game_command, "Step through it in slotviz": self.command}
        return {label: command for label, command in commands.items() if command}

    def as_json(self, *names: str) -> dict[str, Any]:
        return {name: getattr(self, name) for name in names}


@dataclass(frozen=True)
class Unchecked:
    """A check that could not be made. It is neither a pass nor a fault."""

    message: str
    step: int | None = None
    cells: tuple[Position, ...] = ()
    rule: str | None = None
    mode: str = ""
    round: int | str | None = None
    size: str = ""

    @property
    def place(self) -> str:
        return _place(self.mode, self.round, self.step, None, self.size)


def _place(mode: str, round_id: int | str | None, step: int | None, time: float | None, size: str) -> str:
    parts = []
    if mode:
        parts.append(f"mode {mode}")
    if round_id is not None:
        parts.append(f"round {round_id}")
    if step is not None:
        parts.append(f"step {step}" if time is None else f"step {step} at {time:.2f} s")
    if size:
        parts.append(f"size {size}")
    return ", ".join(parts) or "everywhere"


AnyFinding = TypeVar("AnyFinding", bound=Finding)


def grouped(findings: Iterable[AnyFinding]) -> list[list[AnyFinding]]:
    """Puts like findings together, with the errors first."""
    groups: dict[tuple[str, str, str], list[AnyFinding]] = {}
    for finding in findings:
        groups.setdefault((finding.severity, finding.rule, finding.topic), []).append(finding)
    return sorted(groups.values(), key=lambda group: ("error", "warning", "note").index(group[0].severity))


def cells_in_words(cells: list[Position]) -> str:
    """Names cells for a tester, counting reels and rows from 1."""
    names = [f"reel {reel + 1} row {row + 1}" for reel, row in sorted(cells)[:_MOST_CELLS_NAMED]]
    return some_of(names, len(cells))
