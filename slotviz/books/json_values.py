"""The small pieces of a book, in each spelling that studios use."""

import functools
import math
import re
from collections.abc import Iterable
from typing import Any

from pydantic_core import from_json  # quicker than json.loads, and it limits nesting

from slotviz import limits
from slotviz.amounts import Number, from_float, simplest
from slotviz.errors import quoted
from slotviz.files.text import decode
from slotviz.rounds.events import EVENT_TYPES, WinKind

Json = dict[str, Any]

# What a damaged book raises: a key is missing, a value is of the wrong shape, or it is nested too deeply.
# A value is checked, by the functions here, before it is used. So any other error is a bug of ours.
MALFORMED = (KeyError, ValueError, RecursionError)
_BY_FOLDED_NAME = {name.casefold(): name for name in EVENT_TYPES}
_SYMBOL_KEYS = ("symbol", "sym", "symbolId", "symbol_id", "symbolName", "code", "id", "type", "s")
ADAPTED = "slotvizAdapted"  # the key that marks an adapter's book
ID_KEYS = ("id", "betID", "bookId", "roundId")


def parse_line(line: bytes) -> Json:
    """One book. A server's reply is unwrapped."""
    try:
        book = from_json(line, allow_inf_nan=False)
    except ValueError:
        try:
            book = from_json(decode(line), allow_inf_nan=False)
        except ValueError as error:
            raise ValueError(f"not valid JSON ({str(error).replace('line 1 ', '')})") from None
    if isinstance(book, dict) and isinstance(book.get("round"), dict):
        book = book["round"]
    if not isinstance(book, dict):
        raise ValueError("not a book; a book is {id, payoutMultiplier, events}")
    if "events" not in book and "state" in book:
        book["events"] = book.pop("state")
    return book


def has_our_events(book: Json) -> bool:
    """Whether slotviz or an adapter wrote it. In any other book, a general event's name may be a coincidence."""
    return "slotviz" in book or ADAPTED in book


def id_of(book: Json) -> str | None:
    return next((plain_id(str(book[key])) for key in ID_KEYS if book.get(key) is not None), None)


def plain_id(name: str) -> str:
    """Spreadsheets write the id 7 as 7.0."""
    return re.sub(r"^(\d+)[.,]0+$", r"\1", name)


def number(value: Any) -> Number:
    if type(value) is int and abs(value) < limits.BOOK_NUMBER:
        return value
    if type(value) is float and abs(value) < limits.BOOK_NUMBER:
        return _exact(value)
    if isinstance(value, bool) or not re.fullmatch(r" *[-+]?\d+(\.\d+)?(e[-+]?\d+)? *", str(value)):
        raise ValueError(f"{quoted(value)} is not a number")
    parsed = float(value)
    if not math.isfinite(parsed) or abs(parsed) >= limits.BOOK_NUMBER:
        raise ValueError(f"{quoted(value)} is too large")
    return int(value) if isinstance(value, str) and value.strip().isdecimal() else _exact(parsed)


@functools.lru_cache(maxsize=4096)
def _exact(value: float) -> Number:
    return simplest(from_float(value))


def numbers(values: Any) -> tuple[Number, ...]:
    return tuple(map(number, items(values)))


def whole(value: Any) -> int:
    parsed = number(value)
    if not isinstance(parsed, int):
        raise ValueError(f"{quoted(value)} is not a whole number")
    return parsed


def count(value: Any) -> int | None:
    """None for what is no count at all, such as `"kind": "line"`."""
    try:
        parsed = number(value)
    except ValueError:
        return None
    return whole(parsed if isinstance(parsed, int) else value)


def text(value: Any) -> str:
    if not isinstance(value, str | int | float):
        raise ValueError(f"{quoted(value)} is not text")
    return str(value)


def texts(values: Any) -> tuple[str, ...]:
    return tuple(map(text, items(values)))


def is_figure(value: Any) -> bool:
    """Whether it is meant as a number. Books also write `"multiplier": true`, to say that a symbol may have one."""
    return value is not None and not isinstance(value, bool)


def record(value: Any) -> Json:
    if not isinstance(value, dict):
        raise ValueError(f"{quoted(value)} is not an object")
    return value


def pair(value: Any) -> tuple[Any, Any]:
    if len(items(value)) != 2:
        raise ValueError(f"{quoted(value)} is not a pair")
    return value[0], value[1]


def items(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise ValueError(f"{quoted(value)} is not a list")
    return value


def symbol_name(cell: Any) -> str:
    if isinstance(cell, dict):
        if "name" in cell:  # as nearly all books have it
            cell = cell["name"]
        else:
            cell = next((cell[key] for key in _SYMBOL_KEYS if key in cell), None)
        if isinstance(cell, dict):
            cell = cell.get("name")
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    return text(cell)


def reel_and_row(position: Any) -> tuple[int, int]:
    reel, row = (position["reel"], position["row"]) if isinstance(position, dict) else pair(position)
    return (reel, row) if type(reel) is int and type(row) is int else (whole(reel), whole(row))


def is_flat(board: Any) -> bool:
    """A string of letters, or a list of symbols with no reels."""
    return bool(board) and isinstance(board, str | list) and not any(isinstance(cell, list) for cell in board)


def reels_of(board: Any, row_major: bool) -> list[list[Any]]:
    lines = [items(line) for line in items(board)]
    if not row_major:
        return lines
    width = max(map(len, lines), default=0)
    return [
        [row[reel] for row in lines if reel < len(row) and row[reel] is not None] for reel in range(width)
    ]


def cause_of(error: Exception) -> str:
    return f"it has no {error}" if isinstance(error, KeyError) else str(error)


def type_of(event: Any) -> str:
    """As the book spells it."""
    return str(event.get("type", "")) if isinstance(event, dict) else ""


def events_of_type(books: Iterable[Json], name: str) -> list[Json]:
    return [event for book in books for event in book["events"] if type_of(event) == name]


def event_type(event: Json) -> str:
    """A known type in any letter case, such as winCap, gets its usual spelling."""
    name = text(event["type"])
    return name if name in EVENT_TYPES else _BY_FOLDED_NAME.get(name.strip().casefold(), name)


def way_to_pay(win: Json) -> WinKind:
    meta = record(win.get("meta") or {})
    if "ways" in meta:
        return "ways"
    if "lineIndex" in meta:
        return "lines"
    if "clusterSize" in win:
        return "cluster"
    return "anywhere"
