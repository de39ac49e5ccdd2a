"""Random games that mix every mechanic."""

import random

from helpers import game_from


def random_game(seed):
    dice = random.Random(seed)

    def maybe(share=0.5):
        return dice.random() < share

    pays, reels, tumble = (
        dice.choice(["anywhere", "ways", "lines", "cluster"]),
        dice.randint(3, 8),
        maybe(0.75),
    )
    variable = pays in ("anywhere", "ways") and maybe(0.3)
    heights = [dice.randint(2, 8) for _ in range(reels)] if maybe(0.3) else [dice.randint(2, 8)] * reels
    heights = [6] * reels if variable else heights
    low = {"anywhere": sum(heights) // 5 + 3, "cluster": 4}.get(pays, min(reels, 3 + max(heights) // 3))

    def paytable():
        return {low: dice.choice([0.1, 1, 3]), f"{low + 1}-{low + 2}": dice.choice([0.5, 3]), low + 4: 20}

    symbols = {name: {"pays": paytable()} for name in "ABCDEFG"} | {name: {} for name in "tuvxyz"}
    symbols["B"] |= {"values": {1: 3, 2: 1, 7: 0.5}} if maybe() else {"needs_natural": True}
    symbols["W"] = {"role": "wild", "except": ["C"] * maybe()} | ({"pays": paytable()} if maybe() else {})
    symbols["V"] = {"role": "wild", "multiplier": 3} | ({"pays": paytable()} if maybe(0.3) else {})
    symbols["S"] = {
        "role": "scatter",
        "pays": {3: 1, "4+": 4},
        "pays_at": dice.choice(["chain_end", "each_board"]),
    }
    symbols |= {"K": {"role": "scatter"}, "M": {"role": "multiplier", "values": {1: 1, 2: 5, 10: 1}}}

    def strips():
        names = [*"ABCDEFGtuvxyz" * 5, *"WVSSKM"]
        return [dice.sample(names, len(names)) for _ in range(reels)]

    game = {
        "grid": {"reels": reels, "rows": {"min": 2, "max": 6} if variable else heights},
        "pays": pays,
        "tumble": tumble,
        "needs_natural": maybe(0.3),
        "coins_per_bet": dice.choice([1, 3, 20]),
        "max_win": dice.choice([None, 12.5, 300]),
        "symbols": symbols,
        "multipliers": {key: dice.choice(["add", "multiply"]) for key in ("cells", "whole_win")},
        "reels": {"base": strips(), "free": strips()},
        "modes": {"buy": {"cost": 10, "land": {"K": 2}, "reels": "free"}},
        "free_spins": {
            "symbol": "K",
            "awards": {"2+": 3},
            "retrigger": {"2+": 1},
            "multiplier": dice.choice([1, 2]),
        },
    }
    if pays == "lines":
        game["lines"] = [[dice.randrange(height) for height in heights] for _ in range(12)]
    if maybe():
        game["pick"] = {"symbol": "S", "count": 2, "prizes": {1: 3, 2.5: 1}}
    if maybe():
        game["free_spins"]["trail"] = {"symbol": "S", "rewards": {1: {"spins": 1}, 3: {"multiplier": 2}}}
        game["free_spins"]["multiplier_excludes"] = ["A", "S"]
    meters = {
        "turn_wild": {"into": "W", "after": {"A": 1, "D": 3}},
        "protection": {"symbols": ["A", "B"], "after": [2, 5]},
    }
    meters = {name: rule for name, rule in meters.items() if tumble and maybe()}
    game["free_spins"]["tiers"] = {
        2: {"keep": list(meters)[:1]},
        "3+": {"multiplier": 3, "keep": list(meters)},
    }
    if tumble and maybe(0.7):
        rise = dice.choice([{"step": 2}, {"ladder": [1, 2, 5]}])
        game["multipliers"]["chain"] = rise | {
            "apply": dice.choice(["each_win", "chain_end"]),
            "persist": maybe(),
        }
    if tumble and not variable and maybe():
        during = dice.choice(["always", "free_spins"])
        game["multipliers"]["positions"] = {
            "start": dice.randint(1, 2),
            "factor": dice.randint(1, 2),
            "max": 9,
            "during": during,
        }
    return game_from(game | meters)
