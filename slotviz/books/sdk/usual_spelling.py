"""Whether an event is spelt as the decoder reads it, so that nothing has to be inferred."""

import dataclasses
from typing import Any

from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.rounds.events import EVENT_TYPES, Event, General

_NEEDS = {
    kind.type: {part.key for part in parts if part.default is dataclasses.MISSING}
    for kind, parts in SHAPES.items()
} | {
    "boardMultiplierInfo": {"multInfo", "winInfo"},
    "tumbleBoard": {"explodingSymbols", "newSymbols"},
    "setBoard": {"board", "name"},
    "setCells": {"positions", "name"},
    "showBanner": {"text"},
}


def is_own_type(examples: list[Json], adapted: bool = False) -> bool:
    """Whether a type is the studio's own: by its name, or because most of its events lack the usual fields.

    An adapter writes our general events, which in any other book would be the studio's own.
    """
    if adapted and issubclass(EVENT_TYPES.get(json_values.type_of(examples[0]), Event), General):
        return False
    return 2 * sum(map(is_plain, examples)) < len(examples)


def is_plain(event: Any) -> bool:
    """One that is merely broken is plain: it is a fault, not a dialect."""
    if not isinstance(event, dict) or not isinstance(event.get("type"), str):
        return True
    name = json_values.event_type(event)
    try:
        if name == "reveal":
            return isinstance(event["board"][0], list)
        if name == "winInfo":
            return _has_plain_wins(event)
        if name == "tumbleBoard" and not all(isinstance(cells, list) for cells in event["newSymbols"]):
            return False
        cells = event.get("explodingSymbols") or event.get("positions") or ()
        return name in EVENT_TYPES and _NEEDS[name] <= event.keys() and all(map(_is_position, cells))
    except MALFORMED:
        return False


def _has_plain_wins(event: Json) -> bool:
    wins = event.get("wins")
    if not isinstance(wins, list):
        return "totalWin" in event and not any(isinstance(part, list | dict) for part in event.values())
    return all(
        "win" in win
        and all(map(_is_position, win.get("positions") or ()))
        and ("positions" in win or not any(isinstance(part, list) for part in win.values()))
        for win in wins
    )


def _is_position(cell: Any) -> bool:
    return (
        "reel" in cell and "row" in cell
        if isinstance(cell, dict)
        else isinstance(cell, list) and len(cell) == 2
    )
