"""Random games that mix every mechanic."""

import random
import re

from helpers import game_from
from slotviz.game.rules.expressions import FIGURES


def random_game(seed):
    return game_from(random_settings(random.Random(seed)))


def random_settings(dice):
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
        "modes": {"buy": {"cost": 10, "land": {"K": 2}, "reels": "free", "max_win": 40}},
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
    return game | meters


def random_game_with_rules(seed, modern=False):
    """Its other keys are those that came with rules. A modern one has spots, groups, splits and rows too."""
    dice = random.Random(seed)
    game = random_settings(dice)
    game.pop("turn_wild", None)
    for tier in game["free_spins"]["tiers"].values():
        tier["keep"] = [name for name in tier["keep"] if name in game]
    add_plain_keys(game, dice)
    game["max_win"] = dice.choice([40, 500, 5000])
    game["reels"]["other"] = game["reels"]["free"][::-1]
    game["variables"] = {
        "a": {"lasts": "spin"},
        "b": {"lasts": "feature", "start": 1, "max": 7, "meter": "B"},
        "c": {"start": 0.5, "max": 20},
        "budget": {"start": 6},
    }
    game["features"] = {
        "lock": {"respins": True, "spins": 2, "reels": "other"},
        "extra": {"spins": [1, 2], "multiplier": 2},
    }
    choice = {"when": dice.choice(["spin", "feature_start"]), "do": {"draw": {"special": ["A", "W", "x"]}}}
    game["rules"] = [choice, *(random_rule(game, dice, f"Rule {n}") for n in range(dice.randint(1, 7)))]
    if modern:
        add_modern_pieces(game, dice)
    if "'hold': True" in str(game["rules"]):  # held scatters would retrigger for ever
        del game["free_spins"]["retrigger"]
    return game_from(game)


def add_modern_pieces(game, dice):
    pick = dice.choice
    grid = game["grid"]
    game.pop("protection", None)  # the kernel leaves splits and groups beside it to the plain engine
    for tier in game["free_spins"]["tiers"].values():
        tier["keep"] = []
    is_fixed = isinstance(grid["rows"], list) and "top" not in grid
    can_grow = is_fixed and game["pays"] != "lines" and "size" not in game["symbols"]["z"]
    if can_grow := can_grow and min(grid["rows"]) < 8:
        grid["most_rows"] = min(8, max(grid["rows"]) + dice.randint(1, 3))
    for number in range(dice.randint(2, 5)):
        rule = random_rule(game, dice, f"Modern {number}")
        if dice.random() < 0.5:
            rule["cells"] = {"random": pick([2, 5]), "except": "K"} | pick([{}, {"spread": "reel"}])
        if dice.random() < 0.5:
            rule["cells"]["group"] = "reel" if game["pays"] == "ways" else pick(["reel", "all"])
        actions = [
            {"multiplier": pick([{2: 1, 5: 1}, "+1", "spot", {"times": 2}])},
            {"split": pick([2, [1, 3], "+1", {"times": 2}])},
            {"prize": pick([{"times": "spot"}, "spot / 2"])},
            {"pay": "min(9, spot + multipliers) / 4"},
            *[{"spot": pick([0, [2, 4], "+1", {"times": 2}])}] * (is_fixed and rule["when"] != "feature_end"),
            *[{"rows": pick(["+1", "+1", [2, 8], "-1"])}] * 2 * can_grow,
        ]
        rule["do"] = [*dice.sample(actions, 2), *rule["do"]]
        rule["quiet"] = dice.random() < 0.3 and not re.search("offer|banner", str(rule))
        game["rules"].insert(dice.randint(1, len(game["rules"])), rule)
    game["variables"]["budget"]["start"] = 12


def add_plain_keys(game, dice):
    symbols, grid, pays = game["symbols"], game["grid"], game["pays"]
    symbols["x"] = {"prizes": {0.5: 3, 2: 1}}
    symbols["V"] |= {"multiplies_itself": dice.random() < 0.5}
    symbols["M"] |= {"free_values": {3: 1, 4: 1}}
    symbols["S"] |= {"pays_in": dice.choice(["bets", "coins"])}
    symbols["K"] = {"role": dice.choice(["scatter", "wild_scatter"])}
    game["multipliers"]["cells"] = dice.choice(["add", "multiply", "max"])
    game["multipliers"]["whole_win"] = dice.choice(["add", "multiply", "by_rules"])
    if "chain" in game["multipliers"]:
        game["multipliers"]["chain"]["during"] = dice.choice(["always", "free_spins"])
    if pays in ("lines", "ways"):
        game["both_ways"] = dice.choice([False, True, "best"][: 2 + (pays == "lines")])
        if pays == "lines" and not game["both_ways"]:
            game["runs_from"] = dice.choice([None, "any", 2, 3])
        game |= {"left_first": 4} if game["both_ways"] == "best" and dice.random() < 0.5 else {}
    variable = isinstance(grid["rows"], dict)
    if variable and dice.random() < 0.5:
        grid["weights"] = {2: 1, 3: 5, 6: 2}
    if pays in ("ways", "anywhere") and "positions" not in game["multipliers"] and dice.random() < 0.5:
        if variable or max(grid["rows"]) < 8:
            grid["top"] = {"reels": "2-3", "strip": list("ABWxVCDtuB")}
    elif not variable and len(set(grid["rows"])) == 1 and dice.random() < 0.6:
        symbols["z"] = {"size": 2} | dice.choice([{"counts_as": "A"}, {}])


def random_rule(game, dice, name):
    pick = dice.choice
    moments = ["spin", "land", "land", "before_wins", "win", "paid", "feature_start", "feature_end"]
    when = pick(moments + ["tumble", "settled"] * game["tumble"])
    options = {
        "symbol": pick(["W", "x", "x", ["A", "B"], "special", ["V", "M"]]),
        "reel": pick([2, "1-2", [1, 3]]),
        "row": pick([1, "2-8"]),
        "held": pick([True, False]),
        "winning": pick([True, False]),
        "marked": pick([True, False]),
        "next_to": pick(["W", ["A", "special"]]),
        "chance": pick(["1/3", "b / 10"]),
        "random": pick([1, 3, [0, 2], "a"]),
        "spread": pick(["reel", "row", "neighbours", "around", "2x2", "1x3"]),
        "except": pick(["K", "special"]),
    }
    cells = {
        key: value for key, value in options.items() if dice.random() < (0.6 if key == "symbol" else 0.22)
    }
    cells |= {"full": True} if dice.random() < 0.05 else {}
    cells |= {"corners": True} if "next_to" in cells and dice.random() < 0.5 else {}
    figures = [
        *(name for name in FIGURES if name != "spot"),
        "a",
        "b",
        "c",
        "2",
        "0.5",
        "count(W)",
        "reels(special)",
        "run(A)",
        "mode(buy)",
    ]
    figures += ["pays(special, count(special))", "chance(30%)", "chance(b / 8)"]

    def amount():
        forms = [
            "{}",
            "{} + {}",
            "{} - {}",
            "2 * {}",
            "{} / 4",
            "min({}, {})",
            "max({}, {})",
            "floor({})",
            "b * {}",
        ]
        return pick(forms).format(pick(figures), pick(figures))

    def condition():
        test = f"{amount()} {pick(['<', '<=', '>', '>=', '==', '!='])} {pick([0, 1, 2])}"
        return pick(["{}", "not {}", "{} and chance(0.7)", "{} or a"]).format(test)

    actions = [
        *({"become": symbol} for symbol in ("V", "special", {"x": 2, "B": 1, "M": 1}, "symbol")),
        *({"hold": held} for held in (True, True, False)),
        {"multiplier": pick([2, "+1", {2: 1, 5: 1}, "min(9, multipliers)"])},
        {"prize": pick([1.5, "+0.25", [1, 2], "min(prizes, 9)"])},
        {pick(["set", "add"]): {pick("abc"): amount()}},
        {"pay": pick([0.1, f"min(5, {amount()})", {1: 0.2, "3+": 1}])},
        {"collect": pick([True, {"by": "W"}, {"into": "V", "times": 2}, {"times": "b"}])},
        {"start": pick(["lock", "extra", "free_spins", ["respin", "lock"]])},
        {"banner": "Hello"},
        *({"mark": marks} for marks in (True, True, False)),
        {pick(["multiplier", "prize"]): {"times": pick([2, [1, 3]])}},
        *[{"move": pick(["left", "right", "up", "down", "random"])}] * 2 * (when != "win"),
        *[{"spins": pick(["+1", 2, "-1", 0])}] * 2 * (when != "feature_end"),
        *[{"multiply": pick([2, "b", [1, 3]])}] * 2 * (when in ("win", "tumble", "settled", "paid")),
        *["skip"] * (when in ("land", "before_wins")),
        *["remove"] * 2 * (game["tumble"] and when in ("land", "before_wins", "win", "tumble", "settled")),
    ]
    # The budget ends every round.
    rule = {"name": name, "when": when, "cells": cells, "if": "budget > 0"}
    rule["if"] += f" and ({condition()})" if dice.random() < 0.5 else ""
    rule |= (
        {"during": pick(["base", "free_spins", ["lock", "respin"], "extra"])} if dice.random() < 0.25 else {}
    )
    rule["do"] = [*dice.sample(actions, dice.randint(1, 4)), {"add": {"budget": -1}}]
    if dice.random() < 0.15:
        rule["do"].append(
            {"offer": {f"{name} {side}": dice.sample(actions, 2) for side in ("left", "right")}}
        )
    return rule
