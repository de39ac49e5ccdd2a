"""Which cells a rule acts on, and where they move."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby, product

from slotviz.engine.python.rules.expressions import Figures
from slotviz.game.board import Board, Position, block_at, cell_at, cells_of, holds
from slotviz.game.rules.program import CellChoice

STEPS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def seeds_of(choice: CellChoice, figures: Figures) -> list[Position]:
    """The cells before they spread."""
    state = figures.state
    keys = choice.keys
    symbols = {figures.name(figures.value(node)) for node in choice.symbols}
    spreads_from_symbols = symbols and keys.spread  # even from those that it spares
    barred = set() if spreads_from_symbols else _barred(choice, figures)
    cells = [
        at
        for at, cell in cells_of(state.board)
        if cell.symbol not in barred
        and (not symbols or cell.symbol in symbols)
        and (not keys.reel or at[0] + 1 in keys.reel)
        and (not keys.row or at[1] + 1 in keys.row)
        and keys.held in (None, at in state.held)
        and keys.winning in (None, at in state.winning)
        and keys.marked in (None, at in state.marked)
    ]
    if choice.next_to:
        beside = _next_to(choice, figures)
        cells = [at for at in cells if at in beside]
    if keys.full:
        counts = Counter(reel for reel, _ in cells)
        cells = [at for at in cells if counts[at[0]] == len(state.board[at[0]])]
    if cells and choice.chance:
        chance = figures.value(choice.chance)
        cells = [at for at in cells if figures.happens(chance)]
    if cells and choice.random:
        count = min(len(cells), figures.value(choice.random) // 1)
        cells = sorted(cells.pop(figures.below(len(cells))) for _ in range(count))
    return cells


def _next_to(choice: CellChoice, figures: Figures) -> set[Position]:
    """The places that touch one of the symbols."""
    symbols = {figures.name(figures.value(node)) for node in choice.next_to}
    steps = list(STEPS.values())
    if choice.keys.corners:
        steps += product((-1, 1), (-1, 1))
    places = [at for at, cell in cells_of(figures.state.board) if cell.symbol in symbols]
    return {(reel + across, row + down) for reel, row in places for across, down in steps}


def spread(seeds: list[Position], choice: CellChoice, figures: Figures) -> list[Position]:
    if not choice.keys.spread:
        return seeds
    board = figures.state.board
    barred = _barred(choice, figures)
    reached = {at for seed in seeds for at in _reach(board, seed, choice) if holds(board, at)}
    return sorted(at for at in reached if cell_at(board, at).symbol not in barred)


def groups_of(cells: list[Position], choice: CellChoice) -> list[list[Position]]:
    """Returns the cells in the groups that share one draw. Without `group`, each cell has its own."""
    if choice.keys.group == "all":
        return [cells] if cells else []
    if choice.keys.group == "reel":
        return [list(group) for _, group in groupby(cells, key=lambda at: at[0])]
    return [[at] for at in cells]


def _barred(choice: CellChoice, figures: Figures) -> set[str]:
    return {"", *(figures.name(figures.value(node)) for node in choice.never)}


def _reach(board: Board, seed: Position, choice: CellChoice) -> Iterator[Position]:
    reel, row = seed
    match choice.keys.spread:
        case "reel":
            yield from ((reel, y) for y in range(len(board[reel])))
        case "row":
            yield from ((x, row) for x in range(len(board)))
        case "neighbours":
            yield from (seed, *((reel + dx, row + dy) for dx, dy in STEPS.values()))
        case "around":
            yield from product(range(reel - 1, reel + 2), range(row - 1, row + 2))
        case _:
            assert choice.block
            yield from block_at(board, seed, *choice.block)


def walk(
    cells: list[Position], direction: str, figures: Figures, is_open: Callable[[Position], bool]
) -> tuple[dict[Position, Position], list[Position]]:
    """Each cell swaps with its neighbour, the foremost first. One that is held or chosen stands in the way.

    Returns where the cell that ends in each changed place came from, and the cells that walk off the board.
    """
    origins: dict[Position, Position] = {}
    fixed = set(cells) | figures.state.held
    gone = []
    foremost_first = cells[::-1] if direction in ("right", "down") else cells
    for at in foremost_first:
        sides = [
            (at[0] + dx, at[1] + dy) for name, (dx, dy) in STEPS.items() if direction in (name, "random")
        ]
        free = [side for side in sides if is_open(side) and side not in fixed]
        if free:
            to = free[figures.below(len(free)) if direction == "random" else 0]
            origins[at], origins[to] = origins.get(to, to), origins.get(at, at)
            fixed ^= {at, to}
        elif direction != "random" and not is_open(sides[0]):
            fixed.remove(at)
            gone.append(at)
    return {end: start for end, start in origins.items() if start != end}, gone
