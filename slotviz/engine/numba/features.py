"""The order of a round's spins, as in engine/python/features.py."""

from slotviz.engine.numba.arithmetic import split
from slotviz.engine.numba.jit import Record, call, called, count, inline, lowest, matching
from slotviz.engine.numba.pay import stopped
from slotviz.engine.numba.records import BONUS, RESPINS, ROUND_BOARDS, SIDE, Word, event_bit
from slotviz.engine.numba.rules.hooks import RETRIGGER, note, reset_variables, run_rules
from slotviz.game.rules.program import FREE_SPINS
from slotviz.rounds.summary import Part

TRIGGER = event_bit("freeSpinTrigger")
NEXT_SPIN = event_bit("updateFreeSpin")
TIER = event_bit("bonusTier")
END = event_bit("freeSpinEnd")
IN_BONUS = int(Part.FREE_SPINS)
IN_RESPINS = int(Part.RESPINS)


@inline
def spin(g: Record, s: Record) -> int:
    landed = call(s.spin_at, g, s, split(s.round_key, s.spins))
    s.spins += 1
    return landed


@inline
def play_round(g: Record, s: Record) -> None:
    s.free = s.part = s.feature = s.reel_set = s.total = s.win = s.hand_over = s.boards = s.capped = (
        s.spins
    ) = 0
    s.tumbles = s.most_wins = s.ways = s.retriggers = s.tier = s.free_spins = s.win_count = s.waiting = 0
    s.multiplier = s.bonus_multiplier = 1
    s.events = g.always_events
    s.round_key = s.round_keys[s.sifted & 255]
    if g.has_rules:
        s.more_events = s.held = s.winners = s.skipped = s.run_feature[RESPINS] = s.run_feature[BONUS] = 0
        s.number_count = g.number_count
        for reel in range(SIDE):
            s.symbols[reel] = 0
        reset_variables(g, s, Word.ROUND)
    call(s.spin_at, g, s, s.first_keys[s.sifted & 255])
    s.spins = 1
    scatters = count(matching(s.symbols, g.free_symbol)) if g.free_symbol else 0
    if (g.awards[scatters] or s.waiting) and not stopped(s):
        play_features(g, s, scatters if g.awards[scatters] else 0)


@called
def play_features(g: Record, s: Record, scatters: int) -> None:
    s.collected = 0
    if scatters:
        s.waiting_spins[FREE_SPINS] = g.awards[scatters] + s.waiting_spins[FREE_SPINS] * (
            s.waiting >> FREE_SPINS & 1
        )
        s.waiting |= 1 << FREE_SPINS
    play_respins(g, s)
    while s.waiting and not stopped(s):
        feature = lowest(s.waiting)
        s.scatters, scatters = (scatters, 0) if feature == FREE_SPINS else (0, scatters)
        play_bonus(g, s, feature)
        play_respins(g, s)


@inline
def take_stock(g: Record, s: Record) -> None:
    """Of what follows from the features in play."""
    bonus = s.run_feature[BONUS]
    respins = s.run_feature[RESPINS]
    s.free = bonus > 0
    s.feature = respins or bonus
    if respins:
        s.part = IN_RESPINS
    elif bonus:
        s.part = IN_BONUS
    else:
        s.part = 0
    own = g.feature_set[respins] if g.feature_set[respins] >= 0 else g.feature_set[bonus]
    if own >= 0:
        s.reel_set = own
    elif bonus:
        s.reel_set = g.free_set
    else:
        s.reel_set = 0


@called
def begin(g: Record, s: Record, run: int, feature: int) -> None:
    s.boards += 1
    s.hand_over |= s.boards >= ROUND_BOARDS
    if not s.free:
        reset_variables(g, s, Word.FEATURE)
    s.waiting ^= 1 << feature
    s.run_feature[run], s.run_spins[run], s.run_before[run] = feature, s.waiting_spins[feature], s.total
    s.run_played[run] = s.run_ended[run] = 0
    take_stock(g, s)
    note(s, g.feature_bit[feature])
    run_rules(g, s, Word.FEATURE_START)


@called
def end(g: Record, s: Record, run: int) -> None:
    s.run_ended[run] = 1
    run_rules(g, s, Word.FEATURE_END)
    s.run_feature[run] = 0
    take_stock(g, s)
    s.held_before = s.held_before if run == RESPINS else 0
    s.held &= s.held_before
    if not s.free:
        reset_variables(g, s, Word.FEATURE)


@inline
def play_bonus(g: Record, s: Record, feature: int) -> None:
    s.bonus_multiplier = (
        g.tier_multiplier[s.scatters] if feature == FREE_SPINS else g.feature_multiplier[feature]
    )
    s.tier = max(s.tier, g.tier[s.scatters])
    s.held_before = s.held
    s.events |= TIER if g.tier[s.scatters] else 0
    begin(g, s, BONUS, feature)
    s.events |= TRIGGER
    play_respins(g, s)
    while s.run_played[BONUS] < s.run_spins[BONUS] and not stopped(s):
        s.events |= NEXT_SPIN
        s.run_played[BONUS] += 1
        s.free_spins += spin(g, s)
        more = g.retriggers[count(matching(s.symbols, g.free_symbol))]
        if more and feature == FREE_SPINS and not stopped(s):
            s.run_spins[BONUS] += more
            s.retriggers += 1
            s.events |= RETRIGGER
        if s.waiting:
            play_respins(g, s)
    end(g, s, BONUS)
    s.bonus_multiplier = 1
    s.events |= 0 if s.capped else END


@called
def play_respins(g: Record, s: Record) -> None:
    while s.waiting & g.respin_features and not stopped(s):
        begin(g, s, RESPINS, lowest(s.waiting & g.respin_features))
        while s.run_played[RESPINS] < s.run_spins[RESPINS] and not stopped(s):
            s.run_played[RESPINS] += 1
            spin(g, s)
        end(g, s, RESPINS)
