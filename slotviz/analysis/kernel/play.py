"""Rounds, as in engine.play, written out as rows of a table."""

from slotviz.analysis.kernel.board import set_heights
from slotviz.analysis.kernel.jit import Record, count, entry_point, inline, matching
from slotviz.analysis.kernel.layout import CEILING, ROUND_WINS, event_bit
from slotviz.analysis.kernel.numbers import split
from slotviz.analysis.kernel.spin import play_spin

TRIGGER = event_bit("freeSpinTrigger") | event_bit("updateFreeSpin")
TIER, RETRIGGER, END = event_bit("bonusTier"), event_bit("freeSpinRetrigger"), event_bit("freeSpinEnd")
WAYS = event_bit("updateWays")


@inline
def award_spins(g: Record, s: Record) -> None:
    scatters = count(matching(s.symbols, g.free_symbol))
    if s.free and g.retriggers[scatters]:
        s.spins += g.retriggers[scatters]
        s.retriggers += 1
        s.events |= RETRIGGER
    elif not s.free and g.awards[scatters]:
        s.scatters, s.spins, s.bonus_multiplier = scatters, g.awards[scatters], g.tier_multiplier[scatters]
        s.events |= TRIGGER | (TIER if g.tier[scatters] else 0)


@inline
def play_round(g: Record, s: Record, number: int) -> None:
    s.free = s.total = s.hand_over = s.boards = s.capped = s.tumbles = s.most_wins = s.ways = 0
    s.retriggers = s.scatters = s.spins = s.played = s.collected = s.win_count = 0
    s.multiplier = s.bonus_multiplier = 1
    s.events = g.always_events
    key = split(g.key, number)
    while True:
        s.key = split(key, s.played)
        play_spin(g, s)
        s.hand_over |= s.total > CEILING
        if s.capped or s.hand_over:
            return
        if g.free_symbol:
            award_spins(g, s)
        if s.played == s.spins:
            s.events |= END if s.free else 0
            return
        s.free, s.played = 1, s.played + 1


@inline
def write_row(g: Record, s: Record, row: Record, number: int) -> None:
    row["round"] = number
    row["events"] = s.events
    row["win"] = s.total / g.unit
    row["multiplier"] = s.multiplier
    row["ways"] = s.ways if s.events & WAYS else 0
    row["tumbles"], row["wins"], row["free_spins"] = s.tumbles, s.most_wins, s.played
    row["retrigger"], row["capped"], row["tier"] = s.retriggers, s.capped, g.tier[s.scatters]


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
        out["amount"], out["row"], out["symbol"] = s.win_amount[win] * share, row, s.win_symbol[win] - 1
        out["count"], out["part"] = s.win_size[win], s.win_part[win]


@entry_point
def play_rounds(
    games: Record, states: Record, start: int, stop: int, every_row: bool, rows: Record, wins: Record
) -> tuple[int, int, int]:
    """Plays until `stop`, a full `wins` or a round to hand over. Returns the next round, and the rows of each."""
    g, s = games[0], states[0]
    number, row_count, win_count = start, 0, 0
    set_heights(g, s)
    while number < stop and win_count + ROUND_WINS <= len(wins):
        play_round(g, s, number)
        if s.hand_over:
            break
        if every_row or s.events != g.always_events:
            write_row(g, s, rows[row_count], number)
            write_wins(g, s, wins, win_count, row_count)
            row_count, win_count = row_count + 1, win_count + s.win_count
        number += 1
    return number, row_count, win_count
