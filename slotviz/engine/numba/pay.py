"""The round's list of wins, and its cap."""

from slotviz.engine.numba.arithmetic import times
from slotviz.engine.numba.jit import Record, inline
from slotviz.engine.numba.records import ROUND_WINS, event_bit

WIN_CAP = event_bit("wincap")
TUMBLE_WIN = event_bit("updateTumbleWin")


@inline
def stopped(s: Record) -> bool:
    return bool(s.capped | s.hand_over)


@inline
def record(s: Record, symbol: int, size: int, amount: int, part: int) -> None:
    at = s.win_count
    if at == ROUND_WINS:
        s.hand_over = 1
        return
    s.win_symbol[at] = symbol
    s.win_size[at] = size
    s.win_amount[at] = amount
    s.win_part[at] = part
    s.win_count += 1


@inline
def reached_cap(g: Record, s: Record, pending: int) -> bool:
    if s.total + pending < g.cap:
        return False
    s.total = g.cap
    s.capped = 1
    s.events |= WIN_CAP
    return True


@inline
def bank(g: Record, s: Record, amount: int) -> None:
    if not reached_cap(g, s, amount):
        s.total += amount


@inline
def scale_wins(g: Record, s: Record, first: int, factor: int, left_out: int) -> None:
    """Multiplies the wins from `first` on, and brings the spin's total up to date."""
    total = 0
    for win in range(s.spin_start, s.win_count):
        if factor > 1 and win >= first and not left_out >> s.win_symbol[win] & 1:
            s.win_amount[win] = times(s, s.win_amount[win], factor)
            s.multiplier = max(s.multiplier, factor)
        total += s.win_amount[win]
    s.win = total
    if not reached_cap(g, s, total) and g.tumble:
        s.events |= TUMBLE_WIN
