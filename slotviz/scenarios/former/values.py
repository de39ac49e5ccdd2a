"""What a studio's own keys on cells were taken for, by their names."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from statistics import median
from typing import Any

from slotviz.amounts import Number
from slotviz.books import json_values
from slotviz.books.json_values import MALFORMED
from slotviz.books.mapping.format import CellValue
from slotviz.books.mapping.position_formats import axes_of
from slotviz.scenarios.former.sample_facts import MULTIPLIER
from slotviz.scenarios.former.shape import says

_PRIZE = "cash|prize|coin|amount|amt|credit|money|pay|bet|award|win"
_NEARLY_EVERY_CELL = 0.9  # a number that so many carry is an id or a place, and no value


def cell_values(boards: list[Any], roles: dict[str, str]) -> Iterator[tuple[str, CellValue]]:
    """The keys of a studio's own under which cells carry a prize or a multiplier."""
    seen: dict[str, list[tuple[str, Number]]] = defaultdict(list)
    cells = [cell for board in boards for line in board if isinstance(line, list) for cell in line]
    for cell in (cell for cell in cells if isinstance(cell, dict) and len(cell) > 1):
        for key, value in cell.items():
            if type(value) in (int, float) and value and key not in ("multiplier", "prize", *axes_of(cell)):
                with suppress(*MALFORMED):
                    seen[key].append((json_values.symbol_name(cell), json_values.number(value)))
    for key, carried in seen.items():
        names, values = zip(*carried, strict=True)
        if len(carried) > _NEARLY_EVERY_CELL * len(cells) > 0 or not says(
            key, f"{MULTIPLIER}|{_PRIZE}|val|v$"
        ):
            continue
        on_multipliers = all(
            roles.get(name) in ("wild", "multiplier") or re.match("m$|mul|x", name.lower()) for name in names
        )
        on_coins = all(says(name, f"{_PRIZE}|fish|c$") for name in names)
        if not (says(key, _PRIZE) or on_coins) and (says(key, MULTIPLIER) or on_multipliers):
            yield key, "multiplier"
        else:
            round_and_large = all(value % 5 == 0 for value in values) and median(values) >= 100
            yield key, "hundredths" if round_and_large else "bets"
