"""The actions that give each chosen cell a value: a multiplier, a prize, a spot or a split."""

from slotviz import limits
from slotviz.engine.numba.arithmetic import quotient
from slotviz.engine.numba.board import group_at, reel_cells, reel_of, set_byte, split_at, value_at
from slotviz.engine.numba.jit import but_lowest, called, inline, lowest
from slotviz.engine.numba.records import (
    CEILING,
    GROUPS,
    LARGEST_SPOT,
    LAYERS,
    MULTIPLIER,
    PRIZE,
    SPLIT_BITS,
    GameTables,
    RoundRegisters,
    Word,
)
from slotviz.engine.numba.rules.expressions import value

MOST_SPLIT = limits.SPLIT


@called
def set_value(state: RoundRegisters, kind: int, cell: int, number: int) -> None:
    place = 0
    while place < state.number_count and state.numbers[place] != number:
        place += 1
    if place > 255 or number > CEILING:
        state.hand_over = 1
        return
    state.numbers[place] = number
    state.number_count = max(state.number_count, place + 1)
    set_byte(state.carried[kind], cell, place)


@inline
def first_group(game: GameTables, rule: int, cells: int) -> int:
    """The first of the groups of these cells that share one draw."""
    if game.group[rule] == Word.ALL:
        return cells
    return cells & reel_cells(reel_of(lowest(cells))) if game.group[rule] else 1 << lowest(cells)


@inline
def old_value(state: RoundRegisters, verb: int, cell: int, group: int) -> int:
    """What the action builds on. For a multiplier, that is the largest in the cell's group."""
    if verb == Word.PRIZE:
        return value_at(state, PRIZE, cell)
    if verb == Word.SPOT:
        return int(max(state.grid[cell], 1))
    if verb == Word.SPLIT:
        return split_at(state, cell)
    largest = 1
    while group:
        largest = max(largest, value_at(state, MULTIPLIER, lowest(group)))
        group = but_lowest(group)
    return largest


@inline
def new_value(game: GameTables, state: RoundRegisters, action: int, amount: int, old: int) -> int:
    """Only a prize is kept in units. The other values are whole numbers."""
    if game.scales[action]:
        return quotient(state, amount, old, game.unit)
    if game.verb[action] != Word.PRIZE:
        amount = quotient(state, amount, 1, game.unit)
    return int(amount + old * game.adds[action])


@inline
def give_values(game: GameTables, state: RoundRegisters, rule: int, action: int) -> None:
    """All are worked out before any is given."""
    verb = game.verb[action]
    rest = state.chosen
    while rest:
        group = cells = state.in_hand = first_group(game, rule, rest)
        rest ^= group
        amount = value(game, state, game.amount[action])
        while cells:
            cell = lowest(cells)
            cells = but_lowest(cells)
            state.scratch[cell] = new_value(game, state, action, amount, old_value(state, verb, cell, group))
    state.in_hand = 0

    rest = state.chosen
    while rest:
        give(state, verb, lowest(rest), state.scratch[lowest(rest)])
        rest = but_lowest(rest)
    if verb == Word.MULTIPLIER and game.groups:
        regroup(game, state, rule)


@inline
def give(state: RoundRegisters, verb: int, cell: int, number: int) -> None:
    if verb == Word.MULTIPLIER:
        set_value(state, MULTIPLIER, cell, max(1, number))
    elif verb == Word.PRIZE:
        set_value(state, PRIZE, cell, max(0, number))
    elif verb == Word.SPLIT:
        set_split_and_group(state, cell, min(max(1, number), MOST_SPLIT), group_at(state, cell))
    else:
        state.hand_over |= number > LARGEST_SPOT
        state.grid[cell] = max(0, number)
        state.grid_cells = state.grid_cells & ~(1 << cell) | int(number > 0) << cell


@inline
def set_split_and_group(state: RoundRegisters, cell: int, split: int, group: int) -> None:
    set_byte(state.carried[LAYERS], cell, group << SPLIT_BITS | split - 1)


@called
def regroup(game: GameTables, state: RoundRegisters, rule: int) -> None:
    """Gives each group of the chosen cells a number that no other has. A cell that is alone gets none."""
    rest = state.chosen
    while rest:
        cells = first_group(game, rule, rest)
        rest ^= cells
        number = free_group(state) if but_lowest(cells) else 0
        while cells:
            set_split_and_group(state, lowest(cells), split_at(state, lowest(cells)), number)
            cells = but_lowest(cells)


@inline
def free_group(state: RoundRegisters) -> int:
    taken = 1
    cells = state.cells
    while cells:
        taken |= 1 << group_at(state, lowest(cells))
        cells = but_lowest(cells)
    state.hand_over |= lowest(~taken) > GROUPS
    return min(lowest(~taken), GROUPS)
