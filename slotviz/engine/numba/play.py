"""Rounds, as in engine/python/play.py, written out as rows of a table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.engine.numba.arithmetic import split, ticket
from slotviz.engine.numba.board import UPPER_ROWS
from slotviz.engine.numba.features import play_round
from slotviz.engine.numba.jit import Record, entry_point, inline, shift_down, wrapping
from slotviz.engine.numba.records import (
    CELLS,
    ROUND_WINS,
    SIDE,
    SIFTED,
    SIFTED_MASK,
    STATE,
    STOP_MASK,
    GameTables,
    RoundRegisters,
    event_bit,
)
from slotviz.engine.numba.reels import STOP, set_heights
from slotviz.engine.numba.rules.actions import try_rules
from slotviz.engine.numba.spin import play_spin

WAYS = event_bit("updateWays")


@inline
def write_row(game: GameTables, state: RoundRegisters, row: Record, number: int) -> None:
    row["round"] = number
    row["events"] = state.events
    row["more_events"] = state.more_events
    row["win"] = state.total / game.unit
    row["multiplier"] = state.multiplier
    row["ways"] = state.ways if state.events & WAYS else 0
    row["tumbles"] = state.tumbles
    row["wins"] = state.most_wins
    row["free_spins"] = state.free_spins
    row["retrigger"] = state.retriggers
    row["capped"] = state.capped
    row["tier"] = state.tier


@inline
def write_quiet_row(game: GameTables, row: Record, number: int) -> None:
    row["round"] = number
    row["events"] = game.always_events
    row["multiplier"] = 1
    row["more_events"] = row["win"] = row["ways"] = row["tumbles"] = row["wins"] = 0
    row["free_spins"] = row["retrigger"] = row["capped"] = row["tier"] = 0


@inline
def sift(game: GameTables, state: RoundRegisters, start: int, stop: int) -> None:
    """Lists the rounds that meet a need, and then `stop`. Each loop is simple, and has no branch to mispredict."""
    size = stop - start
    found = 0
    for at in range(size):
        state.round_keys[at] = split(game.key, start + at)
        state.first_keys[at] = split(state.round_keys[at], 0)
    if game.sifts:
        for reel in range(game.reel_count):
            length = game.strip_length[0, reel]
            for at in range(size):
                state.first_stops[reel, at] = shift_down(
                    ticket(state.first_keys[at], STOP, reel) * length, 32
                )
    for at in range(size):
        # Each round is written, and is kept only if the count then moves on.
        state.lively[found & SIFTED_MASK] = start + at
        found += meets_a_need(game, state, at) if game.sifts else 1
    state.lively[found] = stop


@inline
def meets_a_need(game: GameTables, state: RoundRegisters, at: int) -> bool:
    """The four words of counts are four names, so that they stay in registers."""
    a = game.need_start[0]
    b = game.need_start[1]
    c = game.need_start[2]
    d = game.need_start[3]
    for reel in range(SIDE):
        if reel < game.reel_count:
            met = game.need_met[reel, state.first_stops[reel, at] & STOP_MASK]
            a = wrapping(a, met[0], 1)
            b = wrapping(b, met[1], 1)
            c = wrapping(c, met[2], 1)
            d = wrapping(d, met[3], 1)
    return bool((a | b | c | d) & ~UPPER_ROWS)


@inline
def write_wins(game: GameTables, state: RoundRegisters, wins: Record, at: int, row: int) -> None:
    share = 1.0 / game.unit
    if state.capped:
        unclipped = 0
        for win in range(state.win_count):
            unclipped += state.win_amount[win]
        share *= game.cap / unclipped
    for win in range(state.win_count):
        out = wins[at + win]
        out["amount"] = state.win_amount[win] * share
        out["row"] = row
        out["symbol"] = state.win_payer[win] - 1
        out["count"] = state.win_size[win]
        out["part"] = state.win_part[win]


def new_state(with_rules: bool) -> NDArray[Any]:
    space = np.zeros(STATE.itemsize + CELLS, np.uint8)
    start = -space.ctypes.data % CELLS  # a board is read at once, which is quicker from one cache line
    state = space[start : start + STATE.itemsize].view(STATE)
    state["spin_at"] = play_spin()
    state["rules_at"] = try_rules() if with_rules else 0
    return state


@entry_point
def play_rounds(
    games: Record, states: Record, start: int, stop: int, every_row: bool, rows: Record, wins: Record
) -> tuple[int, int, int]:
    """Plays until `stop`, a full `wins` or a round to hand over. Returns the next round, and the rows of each."""
    game = games[0]
    state = states[0]
    number = start
    row_count = 0
    win_count = 0
    state.held = 0
    set_heights(game, state)
    for place in range(game.number_count):
        state.numbers[place] = game.numbers[place]
    while number < stop:
        first = number
        end = number + min(stop - number, SIFTED)
        place = 0
        sift(game, state, number, end)
        while True:
            lively = state.lively[place]
            if every_row:
                for quiet in range(number, lively):
                    write_quiet_row(game, rows[row_count], quiet)
                    row_count += 1
            number = lively
            if number == end:
                break
            if win_count + ROUND_WINS > len(wins):
                return number, row_count, win_count
            state.sifted = number - first
            play_round(game, state)
            if state.hand_over:
                return number, row_count, win_count
            if every_row or state.events != game.always_events or state.more_events:
                write_row(game, state, rows[row_count], number)
                write_wins(game, state, wins, win_count, row_count)
                row_count += 1
                win_count += state.win_count
            number += 1
            place += 1
    return number, row_count, win_count
