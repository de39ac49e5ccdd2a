"""One spin, as in engine/python/spin.py."""

from slotviz.engine.numba import board, mechanics, reels
from slotviz.engine.numba.arithmetic import combine
from slotviz.engine.numba.jit import Record, but_lowest, called, count, inline, linked, lowest, matching
from slotviz.engine.numba.pay import scale_wins, stopped
from slotviz.engine.numba.records import CEILING, MULTIPLIER, RESPINS, ROUND_BOARDS, SIDE, Word, event_bit
from slotviz.engine.numba.rules.hooks import reset_variables, run_rules
from slotviz.engine.numba.wins import board_wins, scatter_wins
from slotviz.game.rules.program import FREE_SPINS

WIN_INFO = event_bit("winInfo")
SET_WIN = event_bit("setWin")
TUMBLE = event_bit("tumbleBoard")
CHAIN_RISES = event_bit("updateGlobalMult")
CARRY = event_bit("carryMultiplier")
WHOLE_WIN = event_bit("boardMultiplierInfo")
BONUS_MULTIPLIER = event_bit("bonusMultiplier")


@inline
def chain_value(g: Record, s: Record) -> int:
    return int(g.ladder[min(s.chain_tumbles, g.ladder_top)] + g.chain_step * s.chain_tumbles)


@inline
def refill(g: Record, s: Record, leaving: int) -> None:
    reels.tumble(g, s, leaving)
    s.events |= TUMBLE
    s.skipped = 0
    s.spin_tumbles = s.spin_tumbles + 1
    s.tumbles = max(s.tumbles, s.spin_tumbles)


@called
def fill_gaps(g: Record, s: Record) -> None:
    gaps = s.cells & matching(s.symbols, 0)
    if gaps and not stopped(s):
        refill(g, s, gaps)


@inline
def rules_and_refill(g: Record, s: Record, moment: int) -> int:
    changed = run_rules(g, s, moment)
    if changed:
        fill_gaps(g, s)
    return changed


@inline
def count_wins(g: Record, s: Record) -> None:
    skipped = s.skipped
    if skipped:
        reels.remember_board(s)
        board.set_bytes(s.symbols, skipped, 0)
    board.survey(g, s)
    board_wins(g, s)
    for reel in range(SIDE if skipped else 0):
        s.symbols[reel] = s.old_symbols[reel]
        s.skipped = 0


@inline
def pay(g: Record, s: Record, first: int) -> None:
    if s.win_count > first:
        s.events |= WIN_INFO
        s.most_wins = max(s.most_wins, s.win_count - first)
        scale_wins(g, s, first, chain_value(g, s) if g.chain_each_win else 1, 0)


@inline
def tumble(g: Record, s: Record) -> bool:
    winners = s.winners
    changed = run_rules(g, s, Word.WIN)
    leaving = s.winners & ~(s.held | changed)
    if stopped(s) or not leaving | changed:
        return False
    leaving = mechanics.strip_layers(s, leaving) if g.protected else leaving
    removed = count(leaving & board.showing(s, g.protected))
    refill(g, s, leaving | s.cells & matching(s.symbols, 0) if changed else leaving)
    if g.has_chain and (s.free or g.chain_always):
        s.chain_tumbles += 1
        s.events |= CHAIN_RISES
    if g.grid_start and (s.free or g.grid_always):
        mechanics.grow_positions(g, s, winners)
    if removed:
        mechanics.count_removed(g, s, removed)
    if s.turn_tumbles < g.turn_end:
        mechanics.count_tumble(g, s)
    rules_and_refill(g, s, Word.TUMBLE)
    return True


@inline
def play_chain(g: Record, s: Record) -> int:
    """Returns the place of the first win that is still to be paid."""
    while True:
        rules_and_refill(g, s, Word.BEFORE_WINS)
        s.boards += 1
        s.hand_over |= s.boards >= ROUND_BOARDS
        first: int = s.win_count
        if stopped(s):
            return first
        count_wins(g, s)
        if not g.tumble:
            return first
        if s.winners:
            pay(g, s, first)
            if tumble(g, s):
                continue
        if not rules_and_refill(g, s, Word.SETTLED):
            return int(s.win_count)


@inline
def apply_whole_win(g: Record, s: Record) -> None:
    factor = 0 if g.chain_each_win or chain_value(g, s) == 1 else chain_value(g, s)
    cells = board.showing(s, g.multipliers)
    while cells:
        own = board.value_at(s, MULTIPLIER, lowest(cells))
        if own:
            factor = combine(s, factor, own, g.whole_combine)
        cells = but_lowest(cells)
    if factor > 1:
        s.events |= WHOLE_WIN
        scale_wins(g, s, s.spin_start, factor, 0)


@linked
def play_spin(g: Record, s: Record, key: int) -> int:
    """Returns how many boards land: none if a rule reaches the cap first."""
    s.key = key
    s.spin_tumbles = 0
    if g.has_rules:
        s.held_before = s.held_before if s.run_feature[RESPINS] else s.held
        s.draws = s.newly_held = 0
        if g.spin_variables:
            reset_variables(g, s, Word.SPIN)
        run_rules(g, s, Word.SPIN)
        if stopped(s):
            return 0
    mechanics.reset_meters(g, s)
    if s.chain_tumbles:
        s.events |= CARRY
    s.winners = 0
    s.spin_start = s.win_count
    reels.land(g, s)
    rules_and_refill(g, s, Word.LAND)
    first = play_chain(g, s)
    winners = s.winners
    if g.chain_end_scatters and not stopped(s):
        if g.has_rules:
            board.survey(g, s)
        scatter_wins(g, s, g.chain_end_scatters)
        s.winners = winners
    pay(g, s, first)
    if winners and not g.tumble:
        run_rules(g, s, Word.WIN)
    if s.win and not s.capped:
        apply_whole_win(g, s)
        if s.bonus_multiplier > 1 and not s.capped:
            s.events |= BONUS_MULTIPLIER
            scale_wins(g, s, s.spin_start, s.bonus_multiplier, g.left_out)
    run_rules(g, s, Word.PAID)
    if s.win and not s.capped:
        s.events |= SET_WIN
        s.total = s.total + s.win
        s.win = 0
    if g.pick_symbol and not s.capped:
        mechanics.pick(g, s)
    if g.trail_symbol and s.feature == FREE_SPINS and not s.capped:
        mechanics.collect(g, s)
    s.hand_over |= s.total > CEILING
    return 1
