"""Reel strips out of a spreadsheet, however it is laid out, and into a plain one."""

import csv
import io
import re
from collections.abc import Collection, Iterable
from itertools import zip_longest
from pathlib import Path

from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.tables import Row, read_rows
from slotviz.game.board import match_symbol

Entry = tuple[int, str]  # a line number and the text on it
_REEL_LABEL = re.compile(r"(?:reel|r|strip|барабан)[\s_#№.-]*(\d{1,3}):?", re.IGNORECASE)
_INDEX = re.compile(r"[0-9]{1,9}")
_FILLERS = ("-1", "-1.0", "−1", "-")  # what studios write below the end of a shorter reel
_STARTS_A_FORMULA = ("=", "+", "-", "@")


def strips_as_csv(strips: Iterable[Iterable[str]]) -> str:
    """One column a reel, with no heading, as the math-sdk has them."""
    # The apostrophe keeps a spreadsheet from running a name. It is dropped when the file is read.
    reels = [
        [f"'{name}" if name.startswith(_STARTS_A_FORMULA) else name for name in strip] for strip in strips
    ]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(zip_longest(*reels, fillvalue=""))
    return text.getvalue()


def read_strips(path: Path, symbols: Collection[str], reels: int) -> list[list[str]]:
    rows = _without_empty_columns(list(read_rows(path)))
    start = next((n for n, (_, cells) in enumerate(rows) if _is_data(cells, symbols, reels)), None)
    if start is None:
        raise SlotvizError(f"{path}: holds none of the game's symbols. Write one column of symbols a reel.")
    heading = rows[start - 1][1] if start else []
    rows = rows[start:]
    strips = _long_form(path, heading, rows, symbols, reels) or _grid(path, heading, rows, symbols, reels)
    if len(strips) != reels:
        raise SlotvizError(
            f"{path}:{rows[0][0]}: holds {len(strips)} reels, but the grid has {reels}. Write one column a reel."
        )
    return [_symbols_of(path, reel, strip, symbols) for reel, strip in enumerate(strips, 1)]


def _without_empty_columns(rows: list[Row]) -> list[Row]:
    used = {column for _, cells in rows for column, cell in enumerate(cells) if cell}
    return [(line, [cell for column, cell in enumerate(cells) if column in used]) for line, cells in rows]


def _counts_up(cells: list[str]) -> bool:
    return any(cells == [str(n) for n in range(first, first + len(cells))] for first in (0, 1))


def _is_data(cells: list[str], symbols: Collection[str], reels: int) -> bool:
    numbers = cells if _INDEX.fullmatch(cells[0]) else cells[1:]
    if len(numbers) >= max(reels, 2) and _counts_up(numbers) and not all(n in symbols for n in numbers):
        return False
    return any(match_symbol(cell, symbols) for cell in cells)


def _long_form(
    path: Path, heading: list[str], rows: list[Row], symbols: Collection[str], reels: int
) -> list[list[Entry]] | None:
    """`reel,position,symbol`: in that order, or in any order under a heading."""
    if any(len(cells) != 3 for _, cells in rows[:50]):
        return None
    names = [name.casefold() for name in heading]
    reel_columns = [column for column, name in enumerate(names) if "reel" in name]
    symbol_columns = [column for column, name in enumerate(names) if "sym" in name]
    has_positions = all(len(cells) == 3 and _INDEX.fullmatch(cells[1]) for _, cells in rows)
    # Three reels side by side look the same, if their symbols are numbers.
    may_be_three_reels = has_positions and reels == 3 and all(cells[1] in symbols for _, cells in rows)
    if len(names) == 3 and len(reel_columns) == 1 and symbol_columns:
        reel_at = reel_columns[0]
        symbol_at = symbol_columns[0]
    elif has_positions and not may_be_three_reels:
        reel_at = 0
        symbol_at = 2
    else:
        return None
    position_at = min({0, 1, 2} - {reel_at, symbol_at})
    strips: dict[int, dict[int, Entry]] = {}
    for line, cells in rows:
        padded = [*cells, "", ""]
        reel = padded[reel_at]
        position = padded[position_at]
        name = padded[symbol_at]
        if label := _REEL_LABEL.fullmatch(reel):
            reel = label[1]
        if not (_INDEX.fullmatch(reel) and _INDEX.fullmatch(position)):
            raise SlotvizError(f"{path}:{line}: needs a reel number, a position number and a symbol.")
        if int(position) in strips.setdefault(int(reel), {}):
            raise SlotvizError(f"{path}:{line}: reel {reel} has position {position} twice. Remove one.")
        strips[int(reel)][int(position)] = line, name
    for number, strip in strips.items():
        if gap := next((p for p in range(min(strip), max(strip)) if p not in strip), None):
            raise SlotvizError(f"{path}: reel {number} has no position {gap}. Add it, or number them anew.")
    return [[strip[position] for position in sorted(strip)] for _, strip in sorted(strips.items())]


def _grid(
    path: Path, heading: list[str], rows: list[Row], symbols: Collection[str], reels: int
) -> list[list[Entry]]:
    first = [cells[0] for _, cells in rows]
    labelled = all(_REEL_LABEL.fullmatch(cell) and cell not in symbols for cell in first)
    indexed = all(map(_INDEX.fullmatch, first)) and not all(cell in symbols for cell in first)
    if labelled or indexed:
        rows = [(line, cells[1:]) for line, cells in rows]
        heading = heading[1:]
    width = max(len(cells) for _, cells in rows)
    if labelled or (len(rows) == reels and width != reels):
        strips = [[(line, cell) for cell in cells] for line, cells in rows]
        return _in_label_order(strips, first)
    while width > reels and not any(
        match_symbol(c, symbols) for _, cells in rows for c in cells[width - 1 : width]
    ):
        width -= 1  # a column of notes
    widest = next(line for line, cells in rows if len(cells) >= width)
    if width > reels:
        raise SlotvizError(
            f"{path}:{widest}: has {width} columns, but the grid has {reels} reels. Write one column a reel."
        )
    strips = [[(line, "".join(cells[n : n + 1])) for line, cells in rows] for n in range(width)]
    return _in_label_order(strips, heading[:width])


def _in_label_order(strips: list[list[Entry]], labels: list[str]) -> list[list[Entry]]:
    numbers = [int(match[1]) for label in labels if (match := _REEL_LABEL.fullmatch(label))]
    if len(set(numbers)) != len(strips) or len(numbers) != len(strips):
        return strips
    return [strips[numbers.index(number)] for number in sorted(numbers)]


def _symbols_of(path: Path, reel: int, strip: list[Entry], symbols: Collection[str]) -> list[str]:
    fillers = {"", *(filler for filler in _FILLERS if not match_symbol(filler, symbols))}
    while len(strip) > 1 and strip[-1][1] in fillers:
        strip.pop()
    names = []
    for line, text in strip:
        if not text:
            raise SlotvizError(
                f"{path}:{line}: reel {reel} has an empty cell here. Fill it or close the gap."
            )
        if text in fillers:
            raise SlotvizError(
                f"{path}:{line}: reel {reel} has {quoted(text)}, which ends a reel, and then goes on. Close the gap."
            )
        name = match_symbol(text, symbols)
        if name is None:
            raise SlotvizError(
                f"{path}:{line}: reel {reel}: {quoted(text)} is not a symbol of this game. {nearest(text, symbols)}"
            )
        names.append(name)
    return names
