"""The keys and choices of a game file that the kernel can play.

One that is not listed sends the game to the plain engine, so a new mechanic is never ignored.
"""

from collections.abc import Iterator

# By section: its keys, with spaces between. `key=a,b` covers those choices of the key, besides its default.
_KEYS = {
    "": "grid pays=anywhere,ways,lines,cluster needs_natural coins_per_bet tumble max_win symbols lines "
    "both_ways=both,best left_first runs_from runs_from=any "
    "multipliers turn_wild protection free_spins pick modes reels "
    "variables features rules",
    "grid": "reels rows weights most_rows top top.reels top.strip",
    "symbols.*": "role=wild,scatter,wild_scatter,multiplier pays pays_at=each_board pays_in=bets except "
    "needs_natural multiplier values free_values multiplies_itself prizes size counts_as stack",
    "multipliers": "cells=multiply,max whole_win=multiply,by_rules chain positions",
    "multipliers.chain": "step ladder apply=chain_end persist during=free_spins",
    "multipliers.positions": "start step factor max during=always",
    "turn_wild": "into after",
    "protection": "symbols after",
    "free_spins": "symbol awards retrigger multiplier multiplier_excludes tiers trail",
    "free_spins.tiers.*": "multiplier keep",
    "free_spins.trail": "symbol rewards",
    "free_spins.trail.rewards.*": "spins multiplier",
    "pick": "symbol count boxes prizes",
    "modes.*": "cost reels free_reels land max_win",
    "variables.*": "start max lasts=spin,feature during",
    "features.*": "spins reels respins multiplier",
    "rules.*": "when=spin,land,before_wins,win,tumble,settled,paid,feature_start,feature_end during if cells do",
    "rules.*.cells": "symbol reel row held winning marked next_to corners full chance random spread except "
    "group=reel,all",
    "rules.*.do.*": "become hold mark move=left,right,up,down,random remove skip multiplier prize spot split rows "
    "set add draw pay "
    "collect collect.by collect.into collect.times multiply spins start banner offer offer.*.do",
}


def _covered() -> Iterator[str]:
    """As `Game.choices_in_use` spells them."""
    for section, entries in _KEYS.items():
        for entry in entries.split():
            key, _, choices = entry.partition("=")
            path = f"{section}.{key}" if section else key
            if choices:
                yield from (f"{path}={choice}" for choice in choices.split(","))
            else:
                yield path


COVERED = frozenset(_covered())
