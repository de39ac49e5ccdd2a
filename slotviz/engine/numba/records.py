"""The records that the kernel reads and writes. They have a fixed size, so it compiles once for all games."""

from types import ModuleType
from typing import Annotated, Any, get_args

import numpy as np
from numpy.typing import NDArray

from slotviz import limits
from slotviz.game.rules.expressions import OPS
from slotviz.game.rules.format import SPREADS, Direction, Moment
from slotviz.game.rules.program import Verb
from slotviz.rounds.summary import EVENT_NAMES

SIDE = 8  # reels or rows. A board is then a word of bits, or eight words of bytes.
CELLS = SIDE * SIDE
SYMBOLS = 63  # a set of them is one word. Codes run from 1, and 0 is an empty cell.
FEATURES = 63  # likewise
VALUES = 250  # a cell names its value by one byte
# These are far above real games. A game or a round that needs more is left to the plain engine.
STOPS = 5000
REEL_SETS = 8
LINES = 1000
ACTIONS = 1000
CODE = 20_000
ROUND_WINS = 8192
ROUND_BOARDS = 1000
CEILING = 1 << 48  # ROUND_WINS such amounts still add up within 63 bits
NO_LIMIT = 1 << 62
NEED_WORDS = 4  # the sieve has eight counts in each
SIFTED = 256  # rounds at a time
# An index that is masked is known not to be negative, which spares Numba a test. These cut nothing off.
SIFTED_MASK = SIFTED - 1
STOP_MASK = 8191
REEL_SET_MASK = REEL_SETS - 1

CARRIED_KINDS = 3
MULTIPLIER, PRIZE, LAYERS = range(CARRIED_KINDS)  # what a cell may carry
# A game with protection has no splits or groups, so those use the byte of the layers. A fourth plane would slow
# every tumble. Its low bits hold one less than the cell counts as, and the rest its group.
SPLIT_BITS = 3
SPLIT_MASK = (1 << SPLIT_BITS) - 1
GROUPS = 255 >> SPLIT_BITS
LARGEST_SPOT = 1 << 24  # it can grow by any factor of a game file without overflowing
BONUS, RESPINS = range(2)  # the features that may be in play at once
MOMENTS = get_args(Moment)
# Every word that the tables hold, by its place here.
WORDS = (
    *MOMENTS,
    *(
        "anywhere",
        "cluster",
        "ways",
        "add",
        "block",
        "feature",
        "round",
        "odds",
        "end",
        "both",
        "best",
        "all",
    ),
    *(*OPS, *get_args(Verb), *get_args(Direction), *SPREADS),
)
_SIGNS = {"or": "either", "and": "both_of", "not": "negation", "==": "equal", "!=": "unequal", "<": "less",
          "<=": "at_most", ">": "more", ">=": "at_least", "+": "plus", "-": "minus", "*": "times",
          "/": "over"}  # fmt: skip
Word: Any = ModuleType("Word")  # as in Word.LAND. Numba reads a module's names as constants.
vars(Word).update({_SIGNS.get(word, word).upper(): WORDS.index(word) for word in WORDS})


def event_bit(name: str) -> int:
    return 1 << EVENT_NAMES.index(name)


Table = NDArray[np.int64]  # its annotation gives its shape


class GameTables:
    """A game. A set is one word, with a bit for each symbol's code, cell, reel or feature."""

    # By reel.
    heights: Annotated[Table, SIDE]
    protect_after: Annotated[Table, SIDE]  # by layer
    land_choices: Annotated[Table, SIDE]
    strip_length: Annotated[Table, REEL_SETS, SIDE]

    key: int  # what the rounds' keys are split from
    unit: int  # amounts are whole numbers of these parts of a bet
    cap: int
    way_to_pay: int  # a Word
    tumble: int
    reel_count: int
    last_payer: int  # the highest code that pays
    line_count: int
    both_ways: int  # a Word, or 0
    left_first: int
    runs_from: int  # a reel from 1, or -1 for any, or 0 for an edge
    row_choices: int  # how many heights a reel may have, or 0 if they are fixed
    most_rows: int  # of a grid that grows, or else 0
    recounts_ways: int  # whether the ways may change within a spin
    splits: int  # whether any rule splits a cell
    groups: int  # whether any rule has cells share a multiplier
    sets_spots: int  # whether any rule sets a position's multiplier
    top_cells: int  # set of cells: the top reel
    top_length: int
    wilds: int  # set of symbols
    giants: int  # set of symbols
    valued: int  # set of symbols: those that carry a multiplier or a prize
    multipliers: int  # set of symbols: those that multiply the whole win
    unmultiplied: int  # set of symbols: those whose wins take no cell multiplier
    each_board_scatters: int  # set of symbols
    chain_end_scatters: int  # set of symbols
    cells_combine: int  # a Word
    whole_combine: int  # a Word
    always_events: int  # the bits of the events that every round has
    number_count: int
    carries: int  # whether a cell is ever more than the symbol on its strip
    has_chain: int
    chain_always: int
    chain_step: int
    ladder_top: int
    chain_each_win: int
    chain_persists: int
    grid_start: int  # this and the next four are of position multipliers
    grid_step: int
    grid_factor: int
    grid_max: int
    grid_always: int
    turning: int  # set of symbols: those that turn wild
    turn_into: int
    turn_end: int
    protected: int  # set of symbols
    protect_levels: int
    free_symbol: int
    left_out: int  # set of symbols: those that the bonus multiplier spares
    trail_symbol: int
    trail_end: int
    reward_count: int
    pick_symbol: int
    pick_count: int
    land_count: int  # how many symbols a bought bonus is made to land
    land_reels: int  # set of reels
    sifts: int  # whether the sieve is in use
    has_rules: int
    symbol_count: int
    variable_count: int
    spin_variables: int  # whether any variable lasts only a spin
    respin_features: int  # set of features
    free_set: int  # the reel set of a bonus

    # By symbol.
    barred_wilds: Annotated[Table, SYMBOLS + 1]  # set of symbols
    stand_ins: Annotated[Table, SYMBOLS + 1]  # set of symbols
    needs_natural: Annotated[Table, SYMBOLS + 1]
    fewest: Annotated[Table, SYMBOLS + 1]  # the lowest count that pays
    turns_after: Annotated[Table, SYMBOLS + 1]
    size: Annotated[Table, SYMBOLS + 1]  # of a giant
    shown_as: Annotated[Table, SYMBOLS + 1]

    # By the count of scatters.
    awards: Annotated[Table, CELLS + 1]
    retriggers: Annotated[Table, CELLS + 1]
    tier: Annotated[Table, CELLS + 1]
    tier_multiplier: Annotated[Table, CELLS + 1]
    keeps_protection: Annotated[Table, CELLS + 1]
    keeps_turn_wild: Annotated[Table, CELLS + 1]

    # By symbol and count.
    pays: Annotated[Table, SYMBOLS + 1, CELLS + 1]

    # Each line as a set of cells.
    lines: Annotated[Table, LINES]

    # For 64 lines at a time, a reel and a set of its rows: the lines through any of those cells.
    lines_through: Annotated[Table, LINES // 64 + 1, SIDE, 256]

    # Short lists.
    ladder: Annotated[Table, VALUES + 1]
    numbers: Annotated[Table, VALUES + 1]  # the values that cells may carry
    reward_at: Annotated[Table, VALUES + 1]
    reward_spins: Annotated[Table, VALUES + 1]
    reward_factor: Annotated[Table, VALUES + 1]

    # Places in `code` of lotteries. 0 is none.
    height_lottery: Annotated[Table, SIDE]
    value_lottery: Annotated[Table, 3, SYMBOLS + 1]  # base and bonus multipliers, and prizes
    pick_lottery: Annotated[Table, 1]

    # By feature.
    feature_spins: Annotated[Table, FEATURES]  # a place in `code`
    feature_set: Annotated[Table, FEATURES]  # its reel set, or -1
    feature_multiplier: Annotated[Table, FEATURES]
    feature_bit: Annotated[Table, FEATURES]
    first_rule: Annotated[Table, FEATURES, len(MOMENTS)]
    next_rule: Annotated[Table, FEATURES, limits.RULES + 1]

    # By rule, from 1. An expression or a list is a place in `code`, and 0 is none.
    rule_bit: Annotated[Table, limits.RULES + 2]
    rule_payer: Annotated[Table, limits.RULES + 2]  # the code under which its pays are booked
    taken_option: Annotated[Table, limits.RULES + 2]  # from 1. With 0, the option is drawn.
    in_a_spin: Annotated[Table, limits.RULES + 2]
    in_a_chain: Annotated[Table, limits.RULES + 2]
    condition: Annotated[Table, limits.RULES + 2]
    late_condition: Annotated[Table, limits.RULES + 2]  # one that asks about the chosen cells
    first_action: Annotated[Table, limits.RULES + 2]
    has_cells: Annotated[Table, limits.RULES + 2]
    area: Annotated[Table, limits.RULES + 2]  # set of cells
    symbols: Annotated[Table, limits.RULES + 2]  # set of symbols, or -1 for any
    never: Annotated[Table, limits.RULES + 2]  # set of symbols
    more_symbols: Annotated[Table, limits.RULES + 2]  # a list of variables that hold one
    more_never: Annotated[Table, limits.RULES + 2]
    held: Annotated[Table, limits.RULES + 2]  # 1 if it must be, -1 if it must not
    winning: Annotated[Table, limits.RULES + 2]  # likewise
    marked: Annotated[Table, limits.RULES + 2]  # likewise
    next_to: Annotated[Table, limits.RULES + 2]  # set of symbols, or -1 if it does not matter
    more_next_to: Annotated[Table, limits.RULES + 2]
    corners: Annotated[Table, limits.RULES + 2]
    full: Annotated[Table, limits.RULES + 2]
    chance: Annotated[Table, limits.RULES + 2]
    random: Annotated[Table, limits.RULES + 2]
    spread: Annotated[Table, limits.RULES + 2]  # a Word
    group: Annotated[Table, limits.RULES + 2]  # a Word, or 0
    block_reels: Annotated[Table, limits.RULES + 2]
    block_rows: Annotated[Table, limits.RULES + 2]

    # By variable.
    variable_start: Annotated[Table, limits.RULES]
    variable_max: Annotated[Table, limits.RULES]
    variable_lasts: Annotated[Table, limits.RULES]

    # By action.
    verb: Annotated[Table, ACTIONS]
    amount: Annotated[Table, ACTIONS]
    target: Annotated[Table, ACTIONS]
    adds: Annotated[Table, ACTIONS]
    scales: Annotated[Table, ACTIONS]
    option_bit: Annotated[Table, ACTIONS]

    # Expressions, lotteries and lists, one after another.
    code: Annotated[Table, CODE]

    # The sieve's counts, a byte each.
    need_start: Annotated[Table, NEED_WORDS]
    need_met: Annotated[Table, SIDE, STOPS, NEED_WORDS]

    # By stop.
    top_strip: Annotated[Table, STOPS]
    land_stops: Annotated[Table, SIDE, STOPS]
    windows: Annotated[Table, REEL_SETS, SIDE, STOPS]  # the eight symbols from it down


class RoundRegisters:
    """A round while it is being played."""

    # By reel. These come first, so that the board starts on a cache line.
    symbols: Annotated[Table, SIDE]  # the board
    old_symbols: Annotated[Table, SIDE]
    heights: Annotated[Table, SIDE]
    visible: Annotated[Table, SIDE]  # a mask of the bytes that show
    top: Annotated[Table, SIDE]  # the stop of the topmost symbol
    fallen: Annotated[Table, SIDE]  # how many have fallen in

    rows: Annotated[Table, SIDE]  # of the next board, in a grid that grows
    # Planes like the board, by MULTIPLIER, PRIZE and LAYERS. The first two hold places in `numbers`.
    carried: Annotated[Table, CARRIED_KINDS, SIDE]
    old_carried: Annotated[Table, CARRIED_KINDS, SIDE]

    spin_at: int  # the address of the compiled spin
    rules_at: int  # and of the interpreter
    sifted: int  # the round's place among those that were sifted together
    key: int  # of the spin
    round_key: int
    free: int  # whether a bonus is in play
    part: int  # a Part of the round
    reel_set: int
    cells: int  # set of cells: the whole board
    turned: int  # set of cells
    wild: int  # set of cells
    boosted: int  # set of cells: those with a multiplier
    winners: int  # set of cells
    total: int  # of the spins that are over
    win: int  # of this spin
    events: int  # a bit for each event, rule and feature that has come
    more_events: int
    hand_over: int  # the plain engine must play this round
    boards: int
    capped: int
    tumbles: int  # the most in any spin
    spin_tumbles: int
    most_wins: int  # on one board
    multiplier: int  # the largest
    ways: int  # the most
    retriggers: int
    tier: int
    scatters: int  # that opened the bonus
    free_spins: int
    spins: int
    bonus_multiplier: int
    chain_tumbles: int
    turn_tumbles: int
    removed: int  # protected symbols
    level: int  # of protection
    collected: int  # on the trail
    grid_cells: int  # set of cells: those whose position has a multiplier
    win_count: int
    spin_start: int  # the place of this spin's first win
    slid_in: int  # cells of the top reel
    number_count: int
    feature: int
    waiting: int  # set of features
    held: int  # set of cells
    marked: int  # set of cells
    held_before: int  # set of cells
    newly_held: int
    draws: int  # that rules have made in this spin
    chosen: int  # set of cells: those of the rule in hand
    in_hand: int  # set of cells: those of them for which an amount is being worked out
    seeds: int  # set of cells: the same before they spread
    changed: int  # set of cells
    skipped: int  # set of cells
    started: int  # the feature that the rule in hand has started

    # By BONUS and RESPINS: the features in play.
    run_feature: Annotated[Table, 2]
    run_spins: Annotated[Table, 2]
    run_played: Annotated[Table, 2]
    run_before: Annotated[Table, 2]  # the total as it began
    run_ended: Annotated[Table, 2]

    # By symbol, by cell, or by feature.
    members: Annotated[Table, CELLS]  # the cells that count towards a symbol
    grid: Annotated[Table, CELLS]  # position multipliers
    scratch: Annotated[Table, CELLS]
    waiting_spins: Annotated[Table, CELLS]

    # A cell's byte must reach any of the numbers.
    numbers: Annotated[Table, 256]
    stack: Annotated[Table, 256]
    variables: Annotated[Table, 256]

    # Of the rounds that were sifted together.
    lively: Annotated[Table, SIFTED + 1]  # those in which something may happen
    round_keys: Annotated[Table, SIFTED + 1]
    first_keys: Annotated[Table, SIFTED + 1]
    first_stops: Annotated[Table, SIDE, SIFTED]

    # The round's wins.
    win_amount: Annotated[Table, ROUND_WINS]
    win_symbol: Annotated[Table, ROUND_WINS]
    win_payer: Annotated[Table, ROUND_WINS]  # its symbol's code, or its rule's
    win_size: Annotated[Table, ROUND_WINS]
    win_part: Annotated[Table, ROUND_WINS]


def _dtype_of(record: type) -> np.dtype[np.void]:
    """The classes are never made. They declare the fields, for mypy and for this."""
    fields = [(name, "i8", get_args(annotation)[1:]) for name, annotation in record.__annotations__.items()]
    return np.dtype(fields)


GAME = _dtype_of(GameTables)
STATE = _dtype_of(RoundRegisters)
