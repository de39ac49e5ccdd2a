"""Rounds, as in engine/python/play.py, written out as rows of a table."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from slotviz.engine.numba.arithmetic import split, ticket
from slotviz.engine.numba.board import UPPER_ROWS
from slotviz.engine.numba.features import play_round
from slotviz.engine.numba.jit import Record, entry_point, inline, shift_down, wrapping
from slotviz.engine.numba.records import CELLS, ROUND_WINS, SIDE, SIFTED, STATE, event_bit
from slotviz.engine.numba.reels import STOP, set_heights
from slotviz.engine.numba.rules.actions import try_rules
from slotviz.engine.numba.spin import play_spin

WAYS = event_bit("updateWays")


@inline
def write_row(g: Record, s: Record, row: Record, number: int) -> None:
    row["round"] = number
    row["events"] = s.events
    row["more_events"] = s.more_events
    row["win"] = s.total / g.unit
    row["multiplier"] = s.multiplier
    row["ways"] = s.ways if s.events & WAYS else 0
    row["tumbles"] = s.tumbles
    row["wins"] = s.most_wins
    row["free_spins"] = s.free_spins
    row["retrigger"] = s.retriggers
    row["capped"] = s.capped
    row["tier"] = s.tier


@inline
def write_quiet_row(g: Record, row: Record, number: int) -> None:
    row["round"] = number
    row["events"] = g.always_events
    row["multiplier"] = 1
    row["more_events"] = row["win"] = row["ways"] = row["tumbles"] = row["wins"] = 0
    row["free_spins"] = row["retrigger"] = row["capped"] = row["tier"] = 0


@inline
def sift(g: Record, s: Record, start: int, stop: int) -> None:
    """Lists the rounds that meet a need, and then `stop`. Each loop is simple, and has no branch to mispredict."""
    size = stop - start
    found = 0
    for at in range(size):
        s.round_keys[at] = split(g.key, start + at)
        s.first_keys[at] = split(s.round_keys[at], 0)
    for reel in range(g.reel_count if g.sifts else 0):
        length = g.strip_length[0, reel]
        for at in range(size):
            s.first_stops[reel, at] = shift_down(ticket(s.first_keys[at], STOP, reel) * length, 32)
    for at in range(size):
        s.lively[found & 511] = start + at
        found += meets_a_need(g, s, at) if g.sifts else 1
    s.lively[found] = stop


@inline
def meets_a_need(g: Record, s: Record, at: int) -> bool:
    a = g.need_start[0]
    b = g.need_start[1]
    c = g.need_start[2]
    d = g.need_start[3]
    for reel in range(SIDE):
        if reel < g.reel_count:
            met = g.need_met[
                reel, s.first_stops[reel, at] & 8191
            ]  # the mask spares a test for a negative index
            a = wrapping(a, met[0], 1)
            b = wrapping(b, met[1], 1)
            c = wrapping(c, met[2], 1)
            d = wrapping(d, met[3], 1)
    return bool((a | b | c | d) & ~UPPER_ROWS)


@inline
def write_wins(g: Record, s: Record, wins: Record, at: int, row: int) -> None:
    share = 1.0 / g.unit
    if s.capped:
        unclipped = 0
        for win in range(s.win_count):
            unclipped += s.win_amount[win]
        share *= g.cap / unclipped
    for win in range(s.win_count):
        out = wins[at + win]
        out["amount"] = s.win_amount[win] * share
        out["row"] = row
        out["symbol"] = s.win_symbol[win] - 1
        out["count"] = s.win_size[win]
        out["part"] = s.win_part[win]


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
    g = games[0]
    s = states[0]
    number = start
    row_count = 0
    win_count = 0
    s.held = 0
    set_heights(g, s)
    for place in range(g.number_count):
        s.numbers[place] = g.numbers[place]
    while number < stop:
        first = number
        end = number + min(stop - number, SIFTED)
        place = 0
        sift(g, s, number, end)
        while True:
            lively = s.lively[place]
            for quiet in range(number, lively if every_row else number):
                write_quiet_row(g, rows[row_count], quiet)
                row_count += 1
            number = lively
            if number == end:
                break
            if win_count + ROUND_WINS > len(wins):
                return number, row_count, win_count
            s.sifted = number - first
            play_round(g, s)
            if s.hand_over:
                return number, row_count, win_count
            if every_row or s.events != g.always_events or s.more_events:
                write_row(g, s, rows[row_count], number)
                write_wins(g, s, wins, win_count, row_count)
                row_count = row_count + 1
                win_count = win_count + s.win_count
            number = number + 1
            place = place + 1
    return number, row_count, win_count
