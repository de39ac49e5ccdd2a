"""A game of ../shared/reference/mechanics as a game file, in keys and rules: python -m tests.references FILE.json"""

import json
import sys
from pathlib import Path

import yaml

WILD, DOUBLER = {"role": "wild"}, {"role": "wild", "multiplier": 2, "multiplies_itself": False}
EXPAND = {"name": "Expand", "when": "land", "cells": {"symbol": "W", "spread": "reel"}, "do": {"become": "W"}}


def free_spins(symbol, source):
    return {"symbol": symbol, "awards": source["free_spins"], "retrigger": dict(source["free_spins"])}


def special_symbol(game, source):
    game["symbols"]["B"]["role"] = "wild_scatter"
    free = {"when": "land", "during": "free_spins"}
    game["free_spins"] = free_spins("B", source)
    game["rules"] = [
        {"name": "Draw", "when": "feature_start", "do": {"draw": {"special": list(source["line_pays"])}}},
        {"name": "Aside", **free, "cells": {"symbol": "special", "reel": 1}, "do": "skip"},
        {"name": "Special", **free, "cells": "special", "do": {"pay": "pays(special, cells) * lines"}},
    ]


def doubling_wild(game, source):
    game["symbols"]["W"] |= DOUBLER
    game["multipliers"] = {"cells": "max"}
    if "free_spins" in source:
        game["free_spins"] = free_spins("S", source) | {"multiplier": 3}


def both_ways(game, source):
    game["both_ways"] = True


def random_wild_reels(game, source):
    cells = {"reel": "2-4", "row": 1, "held": False, "chance": source["wild_chance"], "spread": "reel"}
    game["symbols"]["W"] = WILD
    game |= {"both_ways": "best", "left_first": 4}
    game["rules"] = [
        {"name": "Wild reel", "when": "land", "cells": cells, "do": [{"become": "W"}, "hold"]},
        {"name": "Again", "when": "paid", "if": "newly_held > 0", "do": {"spins": "+1"}},
    ]


def expanding_wild(game, source):
    """Its scatters are paid by rules, as the wilds may cover them."""
    game["symbols"]["W"] = WILD
    game["rules"], unpaid = [], []
    for name, pays in source["scatter_pays"].items():
        del game["symbols"][name]["pays"]
        condition = {"if": " and ".join(unpaid)} if unpaid else {}
        game["rules"].append(
            {"name": f"{name} pay", "when": "land", **condition, "cells": name, "do": {"pay": pays}}
        )
        unpaid.append(f"count({name}) < {min(map(int, pays))}")
    game["rules"].append(EXPAND)


def hold_and_win(game, source):
    """The paid spin is the first of the three."""
    game["symbols"]["P"] = {"prizes": source["prize_values"]}
    game["modes"] = {"base": {"cost": source["cost"]}}
    game["rules"] = [
        {"name": "Open", "when": "land", "during": "base", "do": {"spins": 2}},
        {
            "name": "Stick",
            "when": "land",
            "cells": {"symbol": "P", "held": False},
            "do": ["hold", {"spins": 3}],
        },
        {"name": "Prizes", "when": "feature_end", "cells": "P", "do": "collect"},
    ]


def spreading_wild(game, source):
    game["symbols"]["W"] = dict(WILD)
    game["rules"] = [
        {
            "name": "Wild block",
            "when": "land",
            "if": f"chance({source['wild_chance']})",
            "cells": {"random": 1, "spread": "around"},
            "do": {"become": "W"},
        }
    ]


def runs_through_the_centre(game, source):
    game["runs_from"] = (source["grid"]["reels"] + 1) // 2


MECHANICS = {
    "3x3 spread": spreading_wild,
    "runs through the centre": runs_through_the_centre,
    "special expanding symbol": special_symbol,
    "wild doubles once": doubling_wild,
    "random wild": random_wild_reels,
    "expanding wild": expanding_wild,
    "both ways": both_ways,
    "hold and win": hold_and_win,
}


def game_of(source):
    symbols = {name: {} for strips in source["strips"].values() for strip in strips for name in strip}
    symbols |= {"W": {}} if "wild doubles once" in source["mechanics"] else {}
    symbols |= {name: {"pays": pays} for name, pays in source.get("line_pays", {}).items()}
    scatters = source.get("scatter_pays", {}).items()
    symbols |= {name: {"role": "scatter", "pays": pays, "pays_in": "bets"} for name, pays in scatters}
    game = {"format": 1, "id": source["name"], "grid": source["grid"], "pays": "anywhere", "symbols": symbols}
    if lines := source.get("lines"):
        game |= {"pays": "lines", "lines": lines, "coins_per_bet": len(lines), "needs_natural": True}
    mechanics = source["mechanics"]
    if "3x3 spread" in mechanics:  # that is what its random wild does
        mechanics = [name for name in mechanics if name != "random wild"]
    elif "random wild" in mechanics:
        mechanics = ["random wild"]
    for name in mechanics:
        if name in MECHANICS:
            MECHANICS[name](game, source)
    return game | {"reels": source["strips"]}


def game_file(path):
    game = json.loads(
        json.dumps(game_of(json.loads(Path(path).read_text(encoding="utf-8"))))
    )  # no shared parts
    return yaml.safe_dump(game, sort_keys=False, default_flow_style=None, width=120)


if __name__ == "__main__":
    print(game_file(sys.argv[1]), end="")
