"""Whether an event is spelt as the decoder reads it, so that nothing has to be inferred."""

from typing import Any

from slotviz.books import json_values
from slotviz.books.json_values import Json
from slotviz.books.sdk.event_schema import SHAPES
from slotviz.rounds.events import EVENT_TYPES, Event, General


def is_own_type(examples: list[Json], adapted: bool = False) -> bool:
    """Whether a type is the studio's own: by its name, or because most of its events lack the usual fields.

    An adapter writes our general events, which in any other book would be the studio's own.
    """
    if adapted and issubclass(EVENT_TYPES.get(json_values.type_of(examples[0]), Event), General):
        return False
    return sum(map(is_spelt_as_usual, examples)) < len(examples) / 2


def is_spelt_as_usual(event: Any) -> bool:
    """One with no type counts as usual: it is a fault, and not a dialect."""
    if not isinstance(event, dict) or not isinstance(event.get("type"), str):
        return True
    name = json_values.event_type(event)
    shape = SHAPES.get(name)
    if not shape or not shape.is_read_in_any_book or not shape.required_keys <= event.keys():
        return False
    if name == "reveal":
        board = event["board"]
        return isinstance(board, list) and bool(board) and isinstance(board[0], list)
    if name == "winInfo":
        return _has_usual_wins(event)
    if name == "tumbleBoard" and not _is_list_of(event["newSymbols"], list):
        return False
    return _are_positions(event.get("explodingSymbols") or event.get("positions") or [])


def _has_usual_wins(event: Json) -> bool:
    wins = event.get("wins")
    if not isinstance(wins, list):
        return "totalWin" in event and not any(isinstance(part, list | dict) for part in event.values())
    return _is_list_of(wins, dict) and all(map(_is_usual_win, wins))


def _is_usual_win(win: Json) -> bool:
    if "win" not in win:
        return False
    if "positions" in win:
        return _are_positions(win["positions"] or [])
    return not any(
        isinstance(part, list) for part in win.values()
    )  # a list may be its cells, by another name


def _is_list_of(value: Any, kind: type) -> bool:
    return isinstance(value, list) and all(isinstance(part, kind) for part in value)


def _are_positions(cells: Any) -> bool:
    return isinstance(cells, list) and all(map(_is_position, cells))


def _is_position(cell: Any) -> bool:
    if isinstance(cell, dict):
        return "reel" in cell and "row" in cell
    return isinstance(cell, list) and len(cell) == 2
