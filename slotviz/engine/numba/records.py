"""The records that the kernel reads and writes. They have a fixed size, so it compiles once for all games."""

from types import ModuleType
from typing import Any, get_args

import numpy as np

from slotviz import limits
from slotviz.game.rules.expressions import OPS
from slotviz.game.rules.format import SPREADS, Direction, Moment
from slotviz.game.rules.program import Verb
from slotviz.rounds.summary import EVENT_NAMES

SIDE = 8
CELLS = SIDE * SIDE
SYMBOLS = 63  # codes run from 1; 0 is an empty cell
STOPS = 5000
REEL_SETS = 8
LINES = 1000
VALUES = 250
FEATURES = 63
ACTIONS = 1000
CODE = 20_000
NEED_WORDS = 4
SIFTED = 256  # rounds at a time
ROUND_WINS = 8192
ROUND_BOARDS = 1000
CEILING = 1 << 48  # ROUND_WINS such amounts still add up within 63 bits

MULTIPLIER, PRIZE, LAYERS = range(3)  # what a cell may carry
BONUS, RESPINS = range(2)  # the features that may be in play at once
MOMENTS = get_args(Moment)
# Every word that the tables hold, by its place here.
WORDS = (
    *MOMENTS,
    *("anywhere", "cluster", "ways", "add", "block", "feature", "round", "odds", "end", "both", "best"),
    *(*OPS, *get_args(Verb), *get_args(Direction), *SPREADS),
)
_SIGNS = {"or": "either", "and": "both_of", "not": "negation", "==": "equal", "!=": "unequal", "<": "less",
          "<=": "at_most", ">": "more", ">=": "at_least", "+": "plus", "-": "minus", "*": "times",
          "/": "over"}  # fmt: skip
Word: Any = ModuleType("Word")  # as in Word.LAND. Numba reads a module's names as constants.
vars(Word).update({_SIGNS.get(word, word).upper(): WORDS.index(word) for word in WORDS})


def event_bit(name: str) -> int:
    return 1 << EVENT_NAMES.index(name)


def _record(numbers: str, *tables: tuple[str, tuple[int, ...]]) -> np.dtype[np.void]:
    boards = tables[:2]
    others = tables[2:]
    return np.dtype(
        [(name, "i8", shape) for names, shape in (*boards, (numbers, ()), *others) for name in names.split()]
    )


# Names in the plural with no shape are sets: of symbols, one bit a code, or of cells.
GAME = _record(
    """key unit cap way_to_pay tumble reel_count last_payer line_count both_ways left_first row_choices top_cells
    top_length wilds giants valued multipliers unmultiplied each_board_scatters chain_end_scatters
    cells_combine whole_combine always_events number_count carries
    has_chain chain_always chain_step ladder_top chain_each_win chain_persists
    grid_start grid_step grid_factor grid_max grid_always
    turning turn_into turn_end protected protect_levels
    free_symbol left_out trail_symbol trail_end reward_count pick_symbol pick_count land_count land_reels
    sifts has_rules symbol_count no_symbol variable_count spin_variables respin_features free_set""",
    ("heights protect_after land_choices", (SIDE,)),
    ("strip_length", (REEL_SETS, SIDE)),
    ("barred_wilds stand_ins needs_natural fewest turns_after size shown_as", (SYMBOLS + 1,)),
    ("awards retriggers tier tier_multiplier keeps_protection keeps_turn_wild", (CELLS + 1,)),
    ("pays", (SYMBOLS + 1, CELLS + 1)),
    ("lines", (LINES,)),
    (
        "lines_through",
        (LINES // 64 + 1, SIDE, 256),
    ),  # for 64 lines at a time: those through any of a reel's cells
    ("ladder numbers reward_at reward_spins reward_factor", (VALUES + 1,)),
    # These hold places in `code`: of a lottery, an expression or a list of expressions. 0 is none.
    ("height_lottery", (SIDE,)),
    ("value_lottery", (3, SYMBOLS + 1)),  # multipliers in the base game and in a bonus, and prizes
    ("pick_lottery", (1,)),
    ("feature_spins feature_set feature_multiplier feature_bit", (FEATURES,)),
    ("first_rule", (FEATURES, len(MOMENTS))),
    ("next_rule", (FEATURES, limits.RULES + 1)),
    (
        """rule_bit in_a_spin condition late_condition first_action has_cells area symbols never more_symbols
        more_never held winning full chance random spread block_reels block_rows""",
        (limits.RULES + 2,),
    ),
    ("variable_start variable_max variable_lasts", (limits.RULES,)),
    ("verb amount target adds", (ACTIONS,)),
    ("code", (CODE,)),
    ("need_start", (NEED_WORDS,)),
    ("need_met", (SIDE, STOPS, NEED_WORDS)),
    ("top_strip", (STOPS,)),
    ("land_stops", (SIDE, STOPS)),
    ("windows", (REEL_SETS, SIDE, STOPS)),  # the eight symbols from each stop down
)

STATE = _record(
    """spin_at rules_at
    sifted key round_key
    free part reel_set cells turned wild boosted winners total win events more_events hand_over boards
    capped tumbles spin_tumbles most_wins multiplier ways retriggers tier scatters free_spins spins bonus_multiplier
    chain_tumbles turn_tumbles removed level collected grid_cells win_count spin_start slid_in number_count
    feature waiting held held_before newly_held draws chosen seeds changed skipped started""",
    ("symbols old_symbols heights visible top fallen", (SIDE,)),
    ("carried old_carried", (3, SIDE)),  # multipliers and prizes are places in `numbers`
    ("run_feature run_spins run_played run_before run_ended", (2,)),
    ("members grid scratch waiting_spins", (CELLS,)),
    ("numbers stack variables", (256,)),
    ("lively round_keys first_keys", (SIFTED + 1,)),
    ("first_stops", (SIDE, SIFTED)),
    ("win_amount win_symbol win_size win_part", (ROUND_WINS,)),
)
