"""The records that the kernel reads and writes. They have a fixed size, so it compiles once for all games."""

import numpy as np

from slotviz.analysis.table import EVENT_NAMES

SIDE = 8
CELLS = SIDE * SIDE
SYMBOLS = 63  # codes run from 1; 0 is an empty cell
STOPS = 5000
LINES = 1000
VALUES = 250
ROUND_WINS = 8192
ROUND_BOARDS = 1000
CEILING = 1 << 48  # ROUND_WINS such amounts still add up within 63 bits

ANYWHERE, CLUSTER, WAYS, ON_LINES = range(4)  # the first two go by count, the others by run
WAY_TO_PAY = {"anywhere": ANYWHERE, "cluster": CLUSTER, "ways": WAYS, "lines": ON_LINES}


def event_bit(name: str) -> int:
    return 1 << EVENT_NAMES.index(name)


def _record(numbers: str, **arrays: tuple[int, ...]) -> np.dtype[np.void]:
    return np.dtype(
        [(name, "i8") for name in numbers.split()] + [(k, "i8", shape) for k, shape in arrays.items()]
    )


_BY_SYMBOL = (SYMBOLS + 1,)
_BY_COUNT = (CELLS + 1,)

# Names in the plural with no shape are sets of symbols, one bit a code.
GAME = _record(
    """key unit cap way_to_pay tumble reel_count last_payer line_count min_rows row_choices
    wilds valued multipliers each_board_scatters chain_end_scatters cells_multiply whole_multiply always_events
    has_chain chain_step ladder_top chain_each_win chain_persists
    grid_start grid_step grid_factor grid_max grid_always
    turning turn_into turn_end protected protect_levels
    free_symbol left_out trail_symbol trail_end reward_count pick_symbol pick_count land_count land_reels""",
    heights=(SIDE,),
    strip_length=(2, SIDE),
    barred_wilds=_BY_SYMBOL,
    needs_natural=_BY_SYMBOL,
    fewest=_BY_SYMBOL,
    turns_after=_BY_SYMBOL,
    protect_after=(SIDE,),
    pays=(SYMBOLS + 1, CELLS + 1),
    lines=(LINES,),
    ladder=(VALUES,),
    factors=(VALUES + 1,),
    value_ends=(SYMBOLS + 1, VALUES),
    value_codes=(SYMBOLS + 1, VALUES),
    prize_ends=(VALUES,),
    prizes=(VALUES,),
    awards=_BY_COUNT,
    retriggers=_BY_COUNT,
    tier=_BY_COUNT,
    tier_multiplier=_BY_COUNT,
    keeps_protection=_BY_COUNT,
    keeps_turn_wild=_BY_COUNT,
    reward_at=(VALUES,),
    reward_spins=(VALUES,),
    reward_factor=(VALUES,),
    land_choices=(SIDE,),
    land_stops=(SIDE, STOPS),
    windows=(2, SIDE, STOPS),  # the eight symbols from each stop down
)

STATE = _record(
    """key free turned wild boosted winners total win events hand_over boards
    capped tumbles most_wins multiplier ways retriggers scatters spins played bonus_multiplier
    chain_tumbles turn_tumbles removed level collected grid_cells win_count spin_start""",
    symbols=(SIDE,),
    values=(SIDE,),
    layers=(SIDE,),
    heights=(SIDE,),
    visible=(SIDE,),
    top=(SIDE,),
    fallen=(SIDE,),
    grid=(CELLS,),
    win_amount=(ROUND_WINS,),
    win_symbol=(ROUND_WINS,),
    win_size=(ROUND_WINS,),
    win_part=(ROUND_WINS,),
)
