"""What the rest of the kernel knows of rules. The interpreter is compiled only for a game that has some."""

from slotviz.engine.numba.jit import call, inline
from slotviz.engine.numba.pay import stopped
from slotviz.engine.numba.records import (
    GameTables,
    RoundRegisters,
    Word,
    event_bit,
)
from slotviz.rounds.summary import WORD_BITS

RETRIGGER = event_bit("freeSpinRetrigger")


@inline
def note(state: RoundRegisters, bit: int) -> None:
    """That a rule or a feature of this name took part."""
    if bit < WORD_BITS:
        state.events |= 1 << bit
    else:
        state.more_events |= 1 << bit - WORD_BITS


@inline
def reset_variables(game: GameTables, state: RoundRegisters, lasts: int) -> None:
    for place in range(game.variable_count):
        if lasts == game.variable_lasts[place] or lasts == Word.ROUND:
            state.variables[place] = game.variable_start[place]


@inline
def run_rules(game: GameTables, state: RoundRegisters, moment: int) -> int:
    """Returns the cells whose symbol changed."""
    first = game.first_rule[state.feature, moment] if game.has_rules else 0
    return call(state.rules_at, game, state, first) if first and not stopped(state) else 0
