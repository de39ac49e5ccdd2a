"""Where two rounds first part, step by step."""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Any, NamedTuple

from slotviz.amounts import by, times
from slotviz.game.board import Board, Position, cells_of
from slotviz.timeline.step import Step
from slotviz.timeline.timeline import Timeline


class Difference(NamedTuple):
    step: int
    words: str


def differing_cells(left: Board, right: Board) -> list[Position]:
    a, b = (
        {at: (cell.symbol, cell.multiplier or 1, cell.prize or 0) for at, cell in cells_of(board)}
        for board in (left, right)
    )
    return sorted(at for at in a.keys() | b.keys() if a.get(at) != b.get(at))


def first_difference(left: Timeline, right: Timeline) -> Difference | None:
    for index, (ours, theirs) in enumerate(zip_longest(left.steps, right.steps)):
        if words := next(differences(ours, theirs), None):
            return Difference(index, words)
    return None


def differences(left: Step[Any] | None, right: Step[Any] | None) -> Iterator[str]:
    """How they differ: in kind, board, wins, total or counters. Looks and wording do not count."""
    if not (left and right) or left.kind != right.kind:
        yield " against ".join(step.words.title if step else "nothing" for step in (left, right))
        return
    if cells := differing_cells(left.after.board, right.after.board):
        reel, row = cells[0]
        more = f", and {len(cells) - 1} more" if len(cells) > 1 else ""
        names = (str(dict(cells_of(step.after.board)).get(cells[0], "nothing")) for step in (left, right))
        yield f"Reel {reel + 1}, row {row + 1}: {' against '.join(names)}{more}"
    ours = _facts(left)
    theirs = _facts(right)
    for name in ours | theirs:
        if ours.get(name) != theirs.get(name):
            yield f"{name}: {ours.get(name, 'nothing')} against {theirs.get(name, 'nothing')}"


def _facts(step: Step[Any]) -> dict[str, str]:
    scene = step.after
    facts = dict[str, str]()
    wins = sorted(
        getattr(step.event, "wins", ()), key=lambda win: (win.symbol, win.line or 0, sorted(win.positions))
    )
    for win in wins:
        name = f"The win of {win.symbol}"
        if win.line:
            name += f" on line {win.line}"
        pays = f"{len(set(win.positions))} cells pay {times(win.amount)}"
        facts[name] = f"{facts[name]}, {pays}" if name in facts else pays
    facts |= {"The total": times(scene.win), "The multiplier": by(scene.chain)}
    facts |= {"The bonus multiplier": by(scene.bonus_multiplier), "Free spins": str(scene.free_total)}
    if scene.respins:
        facts["Respins"] = str(scene.respins.left)
    facts |= {
        f"Position {reel}, {row}": by(value)
        for reel, values in enumerate(scene.grid, 1)
        for row, value in enumerate(values, 1)
        if value
    }
    return facts | {
        f"The meter {meter.meter}": getattr(meter, "symbol", "") or str(meter.value) for meter in scene.meters
    }
