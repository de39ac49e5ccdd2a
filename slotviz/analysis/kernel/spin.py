"""One spin, as in engine.spin."""

from slotviz.analysis.kernel import board, mechanics
from slotviz.analysis.kernel.jit import Record, but_lowest, count, inline, lowest
from slotviz.analysis.kernel.layout import ROUND_BOARDS, event_bit
from slotviz.analysis.kernel.numbers import combine, times
from slotviz.analysis.kernel.wins import board_wins, scatter_wins

WIN_INFO, TUMBLE_WIN, SET_WIN = event_bit("winInfo"), event_bit("updateTumbleWin"), event_bit("setWin")
TUMBLE = event_bit("tumbleBoard")
CHAIN_RISES = event_bit("updateGlobalMult")
CARRY = event_bit("carryMultiplier")
WHOLE_WIN, BONUS_MULTIPLIER = event_bit("boardMultiplierInfo"), event_bit("bonusMultiplier")


@inline
def chain_value(g: Record, s: Record) -> int:
    return int(g.ladder[min(s.chain_tumbles, g.ladder_top)] + g.chain_step * s.chain_tumbles)


@inline
def scale_wins(g: Record, s: Record, first: int, factor: int, left_out: int) -> None:
    """Multiplies the wins from `first` on, and brings the spin's total up to date."""
    total = 0
    for win in range(s.spin_start, s.win_count):
        if win >= first and factor > 1 and not left_out >> s.win_symbol[win] & 1:
            s.win_amount[win] = times(s, s.win_amount[win], factor)
            s.multiplier = max(s.multiplier, factor)
        total += s.win_amount[win]
    s.win = total
    if not mechanics.reached_cap(g, s, total) and g.tumble:
        s.events |= TUMBLE_WIN


@inline
def tumble(g: Record, s: Record) -> None:
    leaving = mechanics.strip_layers(s, s.winners) if s.level else s.winners
    removed = count(leaving & board.showing(s, g.protected))
    board.tumble(g, s, leaving)
    s.events |= TUMBLE
    if g.has_chain:
        s.chain_tumbles += 1
        s.events |= CHAIN_RISES
    if g.grid_start and (s.free or g.grid_always):
        mechanics.grow_positions(g, s, s.winners)
    if removed:
        mechanics.count_removed(g, s, removed)
    if s.turn_tumbles < g.turn_end:
        mechanics.count_tumble(g, s)


@inline
def play_chain(g: Record, s: Record) -> None:
    tumbles = 0
    while True:
        first = s.win_count
        board.survey(g, s)
        board_wins(g, s)
        last_board = not (s.winners and g.tumble)
        if last_board:
            scatter_wins(g, s, g.chain_end_scatters)
        if s.win_count > first:
            s.events |= WIN_INFO
            s.most_wins = max(s.most_wins, s.win_count - first)
            scale_wins(g, s, first, chain_value(g, s) if g.chain_each_win else 1, 0)
        s.boards += 1
        s.hand_over |= s.boards >= ROUND_BOARDS
        if last_board or s.capped or s.hand_over:
            return
        tumble(g, s)
        tumbles += 1
        s.tumbles = max(s.tumbles, tumbles)


@inline
def apply_whole_win(g: Record, s: Record) -> None:
    factor = 0 if g.chain_each_win or chain_value(g, s) == 1 else chain_value(g, s)
    cells = board.showing(s, g.multipliers)
    while cells:
        factor = combine(s, factor, g.factors[board.byte_at(s.values, lowest(cells))], g.whole_multiply)
        cells = but_lowest(cells)
    if factor > 1:
        s.events |= WHOLE_WIN
        scale_wins(g, s, s.spin_start, factor, 0)


@inline
def play_spin(g: Record, s: Record) -> None:
    mechanics.reset_meters(g, s)
    if s.chain_tumbles:
        s.events |= CARRY
    s.win, s.spin_start = 0, s.win_count
    board.land(g, s)
    play_chain(g, s)
    if s.win and not s.capped:
        apply_whole_win(g, s)
        if s.bonus_multiplier > 1 and not s.capped:
            s.events |= BONUS_MULTIPLIER
            scale_wins(g, s, s.spin_start, s.bonus_multiplier, g.left_out)
        if not s.capped:
            s.events |= SET_WIN
            s.total += s.win
    if g.pick_symbol and not s.capped:
        mechanics.pick(g, s)
    if g.trail_symbol and s.free and not s.capped:
        mechanics.collect(g, s)
