"""What a front end is told of the game, in the math-sdk's layout."""

from collections.abc import Mapping

from slotviz.amounts import to_json
from slotviz.books.json_values import Json
from slotviz.game.model import Game, Strips

_RTP_PLACES = 4


def config_fe_of(game: Game, rtps: Mapping[str, float], top_wins: Mapping[str, float]) -> Json:
    """Returns the config_fe file's contents. `top_wins` serves as the max win of a mode that has no cap."""
    base = game.mode("base")
    config = {
        "providerName": "",
        "gameName": game.title,
        "gameID": game.sheet.game_id or game.id,
        "rtp": round(rtps["base"], _RTP_PLACES),
        "numReels": game.grid.reels,
        "numRows": game.heights,
        "betModes": {
            name: {
                "cost": float(mode.cost),
                "feature": not mode.is_bought,  # the front end keeps such a mode on from spin to spin
                "buyBonus": mode.is_bought,
                "rtp": round(rtps[name], _RTP_PLACES),
                "max_win": to_json(cap) if (cap := game.cap_of(name)) else top_wins[name],
            }
            for name, mode in game.all_modes.items()
        },
        "symbols": [{name: _symbol(game, name)} for name in game.symbols],
        "paddingReels": {
            "basegame": _padding(game.strips_for(base, free=False)),
            "freegame": _padding(game.strips_for(base, free=True)),
        },
    }
    if game.lines:
        config["paylines"] = {str(number): line for number, line in enumerate(game.lines, 1)}
    return config


def _symbol(game: Game, name: str) -> Json:
    symbol = game.symbols[name]
    about: Json = {"paytable": None}
    for payer in game.payers + game.scatter_payers:
        if payer.symbol == name:
            most = game.most_symbols if symbol.is_scatter else game.largest_count
            pays = {count: payer.pays.find(count) for count in range(payer.fewest, most + 1)}
            about["paytable"] = [{str(count): float(row[1])} for count, row in pays.items() if row]
    properties = {
        "wild": symbol.is_wild,
        "scatter": symbol.is_scatter,
        "multiplier": symbol.role == "multiplier" or symbol.multiplies,
        "prize": bool(symbol.prizes),
    }
    if special := [word for word, applies in properties.items() if applies]:
        about["special_properties"] = special
    return about


def _padding(strips: Strips) -> list[list[Json]]:
    return [[{"name": cell.symbol} for cell in strip] for strip in strips]
