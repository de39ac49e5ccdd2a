"""What books show and no config states: multiplier values, chains, growing positions and awards."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from typing import Any, TypeVar

from slotviz.amounts import Number
from slotviz.game.board import cell_at, cells_of
from slotviz.importer.evidence import PaidBoard
from slotviz.rounds import events as ev
from slotviz.rounds.round import Round

Key = TypeVar("Key", bound=Number)
Settings = dict[str, Any]


def usual(pairs: Iterable[tuple[Key, Number]]) -> dict[Key, Number]:
    """Each key's commonest value, by rising key."""
    seen: dict[Key, Counter[Number]] = defaultdict(Counter)
    for key, value in pairs:
        seen[key][value] += 1
    return {key: seen[key].most_common(1)[0][0] for key in sorted(seen)}


def values_seen(boards: list[PaidBoard], free: bool) -> dict[str, dict[Number, int]]:
    """How often each symbol lands with each multiplier, for those that ever have one."""
    seen: dict[str, Counter[Number]] = defaultdict(Counter)
    for paid_board in boards:
        if paid_board.free == free and not paid_board.tumbles:
            for _, cell in cells_of(paid_board.board):
                seen[cell.symbol][max(cell.multiplier or 1, 1)] += 1
    return {name: dict(sorted(values.items())) for name, values in seen.items() if max(values) > 1}


def chain_seen(boards: list[PaidBoard]) -> Settings | None:
    won = [(paid_board, paid_board.wins[0].chain) for paid_board in boards if paid_board.wins]
    raised = [paid_board for paid_board, chain in won if chain > 1]
    if not any(paid_board.tumbles for paid_board in raised):
        return None
    only_free = all(paid_board.free for paid_board in raised)
    won = [(paid_board, chain) for paid_board, chain in won if paid_board.free or not only_free]

    def reading(persist: bool) -> tuple[int, Settings]:
        pairs = [
            (paid_board.bonus_tumbles if persist and paid_board.free else paid_board.tumbles, chain)
            for paid_board, chain in won
        ]
        rungs = usual(pairs)
        steps = {(chain - 1) / tumbles for tumbles, chain in rungs.items() if tumbles}
        ladder = [rungs.get(tumbles, 1) for tumbles in range(max(rungs) + 1)]
        while len(ladder) > 1 and ladder[-1] == ladder[-2]:
            ladder.pop()
        rise: Settings = {"step": steps.pop()} if len(steps) == 1 else {"ladder": ladder}
        return sum(rungs[n] == chain for n, chain in pairs), rise | ({"persist": True} if persist else {})

    _, chain = max(map(reading, (False, True)), key=lambda pair: pair[0])
    return chain | ({"during": "free_spins"} if only_free else {})


def free_multiplier_seen(boards: list[PaidBoard]) -> Number:
    """Of a game with no chain."""
    chains = {win.chain for paid_board in boards if paid_board.free for win in paid_board.wins}
    return chains.pop() if len(chains) == 1 else 1


def positions_seen(boards: list[PaidBoard]) -> Settings | None:
    """The settings of position multipliers that would grow as these do."""
    rises = _rises_of_positions(boards)
    if not rises:
        return None
    next_value = usual(rises)
    settings: Settings = {"start": next_value.pop(0, min(new for _, new in rises))}
    if len(next_value) > 1 and all(new == 2 * old for old, new in next_value.items()):
        settings["factor"] = 2
        settings["step"] = 0
    else:
        settings["step"] = usual((0, new - old) for old, new in next_value.items()).get(0, 1)
    settings["max"] = max(new for _, new in rises)
    if any(any(reel) for board in boards if not board.free for reel in board.grid):
        settings["during"] = "always"
    return settings


def _rises_of_positions(boards: list[PaidBoard]) -> list[tuple[int, int]]:
    """The old and the new multiplier of each position that a tumble raised."""
    rises = []
    for before, after in pairwise(boards):
        if after.tumbles:
            for olds, news in zip(before.grid, after.grid, strict=False):
                rises += [(int(old), int(new)) for old, new in zip(olds, news, strict=False) if new > old]
    return rises


def awards_seen(rounds: list[Round], scatters: list[str]) -> Settings | None:
    names: Counter[str] = Counter()
    seen: dict[str, list[tuple[int, Number]]] = {"awards": [], "retrigger": []}
    for played in rounds:
        for event, _, before, _ in played.history:
            if not isinstance(event, ev.FreeSpinTrigger | ev.FreeSpinRetrigger):
                continue
            board = before.board
            cells = event.positions or [at for at, cell in cells_of(board) if cell.symbol in scatters]
            names.update(cell_at(board, at).symbol for at in cells)
            added = event.total_fs - before.free_total
            if cells and added > 0:
                seen["retrigger" if before.free else "awards"].append((len(cells), added))
    tables = {key: _without_gaps(usual(pairs)) for key, pairs in seen.items() if pairs}
    return {"symbol": names.most_common(1)[0][0], **tables} if "awards" in tables else None


def _without_gaps(table: dict[int, Number]) -> dict[str, Number]:
    """A count that was never seen gets what the one below it does."""
    ends = [*(count - 1 for count in list(table)[1:]), max(table)]
    return {
        f"{count}-{end}" if end > count else str(count): value
        for (count, value), end in zip(table.items(), ends, strict=True)
    }
