"""What the rest of the kernel knows of rules. The interpreter is compiled only for a game that has some."""

from slotviz.engine.numba.jit import Record, call, inline
from slotviz.engine.numba.pay import stopped
from slotviz.engine.numba.records import Word, event_bit
from slotviz.rounds.summary import WORD_BITS

RETRIGGER = event_bit("freeSpinRetrigger")


@inline
def note(s: Record, bit: int) -> None:
    """That a rule or a feature of this name took part."""
    if bit < WORD_BITS:
        s.events |= 1 << bit
    else:
        s.more_events |= 1 << bit - WORD_BITS


@inline
def reset_variables(g: Record, s: Record, lasts: int) -> None:
    for place in range(g.variable_count):
        if lasts == g.variable_lasts[place] or lasts == Word.ROUND:
            s.variables[place] = g.variable_start[place]


@inline
def run_rules(g: Record, s: Record, moment: int) -> int:
    """Returns the cells whose symbol changed."""
    first = g.first_rule[s.feature, moment] if g.has_rules else 0
    return call(s.rules_at, g, s, first) if first and not stopped(s) else 0
