"""Cells, reels, moves and boards, read by their shape. Each raises ValueError, in plain words, at any other."""

import functools
import re
from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from slotviz import limits
from slotviz.books import json_values
from slotviz.books.json_values import Json
from slotviz.errors import quoted

Layout = Literal["pairs", "row_first", "by_reel", "line", "grid", "down", "across"]

_SUFFIX = "(idx|index|id|no|num|number|pos|position)?"
_REEL = re.compile(f"(reel|col|column|x|c){_SUFFIX}")
_ROW = re.compile(f"(row|y){_SUFFIX}")
# Beside a reel, a number under one of these keys is the place on that reel: slot-engine writes `posIndex`.
_PLACE_ON_A_REEL = re.compile(f"pos(ition)?{_SUFFIX}|(cell|slot|symbol)(idx|index)")
_PLACE = re.compile(r"pos(ition)?|cell|coords?|coordinates?|at|loc(ation)?|xy|tile|slot")
_START = r"from|old|start|src|source|prev(ious)?|origin"
_END = r"to|new|end|dest(ination)?|target|next"
_PAIR = re.compile(r"[a-z]*\(?(\d{1,2})[-_:,; a-z]+(\d{1,2})\)?", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:reel|col|column|r)?_?(\d{1,2})", re.IGNORECASE)


@functools.lru_cache(maxsize=4096)
def folded(key: str) -> str:
    return re.sub(r"[\W_]", "", key).lower()


@functools.lru_cache(maxsize=1024)
def _axes(keys: tuple[str, ...]) -> tuple[str | None, str | None]:
    reel, row = (next((key for key in keys if axis.fullmatch(folded(key))), None) for axis in (_REEL, _ROW))
    if "r" in keys:  # whichever of the two has no name of its own
        return reel or "r", row or ("r" if reel else None)
    return reel, row


def axes_of(item: Json) -> tuple[str | None, str | None]:
    """Returns the keys that give its reel and its row."""
    reel, row = _axes(tuple(item))
    if reel and not row:
        numbers = (key for key, value in item.items() if type(value) is int)
        row = next((key for key in numbers if _PLACE_ON_A_REEL.fullmatch(folded(key))), None)
    return reel, row


def numbered(value: Any) -> dict[int, Any] | None:
    """A table by reel, such as `{"0": …, "2": …}`."""
    if not isinstance(value, dict) or not all(map(_NUMBERED.fullmatch, value)):
        return None
    return {int(re.sub(r"\D", "", key)): part for key, part in value.items()}


class Spelling(NamedTuple):
    """How bare numbers name cells."""

    layout: Layout = "pairs"
    stride: int = 0  # the cells in a reel or a row, where they are counted straight through
    figure: str = "multiplier"  # what a number beside a cell is

    def cells(self, value: Any) -> list[Json]:
        """Each with its `reel` and `row`, and whatever else the book says of it."""
        if (table := numbered(value)) is not None:
            return self._by_reel(table.items())
        if isinstance(value, dict):
            return self._of_object(value)
        if self.layout in ("down", "across") and not isinstance(value, list):
            outer, inner = divmod(json_values.whole(value), self.stride)
            return [_at(outer, inner) if self.layout == "down" else _at(inner, outer)]
        if isinstance(value, str) and (pair := _PAIR.fullmatch(value)):
            return [self._pair(list(pair.groups()))]
        if not isinstance(value, list):
            raise ValueError(f"{quoted(value)} names no cell")
        if any(isinstance(part, dict) for part in value) or self.layout in ("down", "across"):
            return [cell for part in value for cell in self.cells(part)]
        return self._of_numbers(value)

    def _of_numbers(self, value: list[Any]) -> list[Json]:
        match self.layout:
            case "by_reel":
                return self._by_reel(enumerate(value))
            case "line":
                return [_at(reel, row) for reel, row in enumerate(value) if row not in (None, -1)]
            case "grid":
                cells = []
                for reel, marks in enumerate(value):
                    for row, mark in enumerate(json_values.items(marks)):
                        if mark:
                            cells.append(_at(reel, row) | self._extra(mark))
                return cells
        if value and isinstance(value[0], int | float):
            return [self._pair(value)]
        return [cell for part in value for cell in self.cells(part)]

    def _pair(self, parts: list[Any]) -> Json:
        if len(parts) not in (2, 3):
            raise ValueError(f"{quoted(parts)} is not a reel and a row")
        reel, row = parts[:2]
        if self.layout == "row_first":
            reel, row = row, reel
        cell = _at(reel, row)
        if len(parts) == 3:
            cell |= self._extra(parts[2])
        return cell

    def _extra(self, value: Any) -> Json:
        """What a value beside a cell says of it. `true` only marks it."""
        if value is True:
            return {}
        key = "symbol" if isinstance(value, str | dict) else self.figure
        return {key: value}

    def _by_reel(self, reels: Iterable[tuple[int, Any]]) -> list[Json]:
        return [
            _at(reel, row) for reel, rows in reels for row in (rows if isinstance(rows, list) else [rows])
        ]

    def _of_object(self, item: Json) -> list[Json]:
        reel, row = axes_of(item)
        if reel and row:
            return [item | _at(item[reel], item[row])]
        if reel and (rows := next((key for key in item if re.search("rows|positions", folded(key))), None)):
            return [item | cell for cell in self._by_reel([(item[reel], item[rows])])]
        if place := next((key for key in item if _PLACE.fullmatch(folded(key))), None):
            return [item | cell for cell in self.cells(item[place])]
        if all(map(_PAIR.fullmatch, item)):
            return [self.cells(key)[0] | self._extra(part) for key, part in item.items()]
        raise ValueError(f"{quoted(item)} has no reel and row")

    def moves(self, value: Any) -> list[Json]:
        """Each with the cells `from` and `to`."""
        if isinstance(value, list):
            return [move for part in value for move in self.moves(part)]
        if not isinstance(value, dict):
            raise ValueError(f"{quoted(value)} is not a move, with 'from' and 'to'")
        starts = self._side(value, _START)
        ends = self._side(value, _END)
        if len(starts) != len(ends):
            raise ValueError("it has more cells at one end of the move than at the other")
        return [{"from": start, "to": end} for start, end in zip(starts, ends, strict=True)]

    def _side(self, move: Json, words: str) -> list[Json]:
        """The cells at one end of a move. Its keys start or end with one of the words, as in `fromRow`."""
        parts = {}  # by the rest of the key
        for key, part in move.items():
            starts_so = re.fullmatch(f"(?:{words})(?P<rest>.*)", folded(key))
            ends_so = re.fullmatch(f"(?P<rest>.+?)(?:{words})", folded(key))
            if found := starts_so or ends_so:
                parts[found["rest"]] = part
        for rest, part in parts.items():
            if (not rest or _PLACE.fullmatch(rest.removesuffix("s"))) and isinstance(part, dict | list):
                return self.cells(part)
        reel, row = axes_of(parts)
        if not (reel or row):
            raise ValueError(f"{quoted(move)} is not a move, with 'from' and 'to'")
        shared_reel, shared_row = axes_of(move)
        return [
            _at(
                parts[reel] if reel else move.get(shared_reel or ""),
                parts[row] if row else move.get(shared_row or ""),
            )
        ]

    def columns(self, value: Any) -> Any:
        """Lists of symbols. One flat list stays as it is, unless a stride says where to cut it."""
        if (table := numbered(value)) is not None:
            return _spread(table)
        if self.stride and json_values.is_flat(value) and not isinstance(value[0], dict):
            return _cut(value, self.stride, self.layout)
        if isinstance(value, list) and value and all(isinstance(part, dict) for part in value):
            return self._columns_of_objects(value)
        if (
            isinstance(value, list)
            and value
            and all(isinstance(p, str) and re.search(r"[ ,]", p) for p in value)
        ):
            return [re.split(r"[ ,]+", part.strip()) for part in value]
        return value

    def _columns_of_objects(self, items: list[Json]) -> Any:
        reel, row = axes_of(items[0])
        listed = next((key for key, part in items[0].items() if isinstance(part, list)), None)
        if listed and not row:
            return _spread(
                {json_values.whole(item[reel]) if reel else n: item[listed] for n, item in enumerate(items)}
            )
        if not reel:
            return _cut(items, self.stride, self.layout) if self.stride else items
        table: dict[int, list[Any]] = {}
        for item in sorted(items, key=lambda item: json_values.whole(item[row]) if row else 0):
            nested = next((part for part in item.values() if isinstance(part, dict)), None)
            table.setdefault(json_values.whole(item[reel]), []).append(nested or item)
        return _spread(table)


def reels_in(value: Any) -> list[Json]:
    """Each with its `reel`, its `row` if it has one, and whatever else the book says of it."""
    if (table := numbered(value)) is not None:
        return [
            {"reel": reel} | (part if isinstance(part, dict) else {"multiplier": part})
            for reel, part in table.items()
        ]
    if isinstance(value, list):
        if value and all(isinstance(part, bool) for part in value):
            return [{"reel": reel} for reel, chosen in enumerate(value) if chosen]
        return [reel for part in value for reel in reels_in(part)]
    if not isinstance(value, dict):
        return [{"reel": json_values.whole(value)}]
    reel, row = axes_of(value)
    if not reel:
        raise ValueError(f"{quoted(value)} names no reel")
    place = {"reel": json_values.whole(value[reel])}
    if row:
        place["row"] = json_values.whole(value[row])
    return [value | place]


def _at(reel: Any, row: Any) -> Json:
    return {"reel": json_values.whole(reel), "row": json_values.whole(row)}


def _cut(cells: Any, stride: int, layout: Layout) -> list[list[Any]]:
    if layout == "across":
        return [list(cells[reel::stride]) for reel in range(stride)]
    return [list(cells[first : first + stride]) for first in range(0, len(cells), stride)]


def _spread(table: dict[int, Any]) -> list[list[Any]]:
    if not all(0 <= reel <= limits.REELS for reel in table):
        raise ValueError(f"it names a reel beyond the limit of {limits.REELS}")
    return [json_values.items(table.get(reel) or []) for reel in range(max(table, default=-1) + 1)]
