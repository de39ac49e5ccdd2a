"""The round's list of wins, and its cap."""

from slotviz.engine.numba.arithmetic import times
from slotviz.engine.numba.jit import inline
from slotviz.engine.numba.records import (
    ROUND_WINS,
    GameTables,
    RoundRegisters,
    event_bit,
)

WIN_CAP = event_bit("wincap")
TUMBLE_WIN = event_bit("updateTumbleWin")


@inline
def stopped(state: RoundRegisters) -> bool:
    return bool(state.capped | state.hand_over)


@inline
def record(state: RoundRegisters, symbol: int, size: int, amount: int, part: int) -> None:
    at = state.win_count
    if at == ROUND_WINS:
        state.hand_over = 1
        return
    state.win_symbol[at] = symbol
    state.win_payer[at] = symbol
    state.win_size[at] = size
    state.win_amount[at] = amount
    state.win_part[at] = part
    state.win_count += 1


@inline
def reached_cap(game: GameTables, state: RoundRegisters, pending: int) -> bool:
    if state.total + pending < game.cap:
        return False
    state.total = game.cap
    state.capped = 1
    state.events |= WIN_CAP
    return True


@inline
def bank(game: GameTables, state: RoundRegisters, amount: int) -> None:
    if not reached_cap(game, state, amount):
        state.total += amount


@inline
def scale_wins(game: GameTables, state: RoundRegisters, first: int, factor: int, left_out: int) -> None:
    """Multiplies the wins from `first` on, and brings the spin's total up to date."""
    total = 0
    for win in range(state.spin_start, state.win_count):
        if factor > 1 and win >= first and not left_out >> state.win_symbol[win] & 1:
            state.win_amount[win] = times(state, state.win_amount[win], factor)
            state.multiplier = max(state.multiplier, factor)
        total += state.win_amount[win]
    state.win = total
    if not reached_cap(game, state, total) and game.tumble:
        state.events |= TUMBLE_WIN
