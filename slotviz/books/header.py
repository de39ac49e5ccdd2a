"""The `slotviz` key of our own books. It holds the round's address, and what playback needs of the game file."""

import dataclasses
from typing import Any, get_args

from slotviz import limits
from slotviz.amounts import Rounding, to_json
from slotviz.books.json_values import Json, items, number, pair, record, text, texts, whole
from slotviz.game.load import is_a_path
from slotviz.game.rules.triggers import Trigger
from slotviz.rounds.events import OfferChoice
from slotviz.rounds.game_info import GameInfo, SymbolInfo
from slotviz.rounds.round import Round

FORMAT = 1
_PUBLISHED = "exported_from"


def header_of(played: Round) -> Json:
    game = dataclasses.asdict(dataclasses.replace(played.game, languages={}))
    game["jackpots"] = {name: to_json(prize) for name, prize in played.game.jackpots.items()}
    for key in (
        "languages",
        "top_reels",
        "jackpots",
        "rule_triggers",
        "rule_causes",
        "coined",
        "most_rows",
        "quiet",
    ):
        if not game[key]:
            del game[key]
    return {
        "format": FORMAT,
        "game": game,
        "mode": played.mode,
        "cost": to_json(played.cost),
        "seed": played.seed,
        "forced": played.forced,
    }


def published_header_of(played: Round, forced_for: str = "") -> Json:
    """For a book whose id is its place in a publish folder, and so no part of the round's address.

    `forced_for` names the rare prize for which one of the round's draws was changed.
    """
    if is_a_path(played.game.theme):  # on the designer's machine, and nobody else's business
        played = dataclasses.replace(played, game=dataclasses.replace(played.game, theme="default"))
    origin: Json = {"seed": played.seed, "round": played.id}
    if choices := [event.chosen for event in played.events if isinstance(event, OfferChoice)]:
        origin["choose"] = choices
    if forced_for:
        origin["forced_for"] = forced_for
    return header_of(played) | {"seed": None, _PUBLISHED: origin}


def is_for_a_front_end(book: Json) -> bool:
    """Whether its events can be sent as they are. Ours cannot, unless they were exported."""
    header = book.get("slotviz")
    return header is None or (isinstance(header, dict) and _PUBLISHED in header)


def with_header(blank: Round, header: Any) -> Round:
    """The round, with the game and the address that a header gives."""
    if whole(record(header)["format"]) > FORMAT:
        raise ValueError(f"it is in slotviz book format {header['format']}, which needs a newer slotviz")
    played = dataclasses.replace(
        blank,
        game=_read_game(record(header["game"])),
        seed=None if header["seed"] is None else _read_seed(header["seed"]),
        mode=text(header["mode"]),
        cost=number(header["cost"]),
        forced=text(header["forced"]),
    )
    if played.cost <= 0:
        raise ValueError("its cost is not above 0")
    return played


def _read_seed(seed: Any) -> int:
    """A seed may be larger than any other number in a book."""
    if isinstance(seed, int | float):
        return int(seed)
    return int(text(seed))


def _read_game(game: Json) -> GameInfo:
    trigger = None
    if game["trigger"]:
        symbol, count = pair(game["trigger"])
        trigger = (text(symbol), whole(count))
    return GameInfo(
        text(game["id"]),
        text(game["title"]),
        text(game["game_id"]),
        text(game["theme"]),
        text(game["pays"]),
        tumbles=bool(game["tumbles"]),
        chain=bool(game["chain"]),
        variable_rows=bool(game["variable_rows"]),
        rounding=game["rounding"] if game["rounding"] in get_args(Rounding) else "half_up",
        symbols={name: _read_symbol(about) for name, about in record(game["symbols"]).items()},
        lines=tuple(tuple(map(whole, items(line))) for line in items(game["lines"])),
        trigger=trigger,
        top_reels=tuple(map(whole, items(game.get("top_reels", [])))),
        jackpots={name: number(prize) for name, prize in record(game.get("jackpots", {})).items()},
        rule_triggers=tuple(map(_read_trigger, items(game.get("rule_triggers", [])))),
        rule_causes={name: texts(symbols) for name, symbols in record(game.get("rule_causes", {})).items()},
        coined=texts(game.get("coined", [])),
        most_rows=min(whole(game.get("most_rows", 0)), limits.ROWS),
        quiet=texts(game.get("quiet", [])),
    )


def _read_trigger(trigger: Any) -> Trigger:
    symbols, needed = pair(trigger)
    return Trigger(tuple(texts(symbols)), whole(needed))


def _read_symbol(about: Any) -> SymbolInfo:
    parts = texts(about)
    if len(parts) not in (1, 2):
        raise ValueError("a symbol in its 'slotviz' key is not a title and a role")
    return SymbolInfo(*parts)
