"""What a sample of books, read through a mapping, says of their dialect and their game."""

import dataclasses
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from slotviz.books.detection import detect
from slotviz.books.evidence import DialectEvidence
from slotviz.books.files.publish import Config
from slotviz.books.header import with_header
from slotviz.books.json_values import MALFORMED, Json
from slotviz.books.mapping.format import Mapping
from slotviz.books.sdk.dialect import Dialect, Overrides
from slotviz.rounds.game_info import GameInfo, SymbolInfo
from slotviz.rounds.round import Round

_MOST_FIXED_SHAPES = 8  # a board that grows in its bonus has a few. Reels of random height give many more.


class SampleProfile(NamedTuple):
    evidence: DialectEvidence
    dialect: Dialect
    roles: dict[str, str]
    board_shapes: set[tuple[int, ...]]  # each reel's height, padding included
    blank: Round  # a round of this game, with no events


def profile_of(
    books: Iterable[Json], mapping: Mapping, overrides: Overrides, config: Config, mode: Round | None = None
) -> SampleProfile:
    """`mode` is a round that has only its game's title, its mode and its cost."""
    evidence = DialectEvidence(books, mapping)
    dialect, reading = detect(evidence, overrides, config.rows)
    dialect = dataclasses.replace(dialect, values=tuple(mapping.values.items()))
    roles = evidence.roles | dict.fromkeys(evidence.unflagged_wilds(reading), "wild") | config.roles
    scatters = [symbol for symbol, role in roles.items() if role == "scatter"]
    sizes = evidence.trigger_sizes
    shapes = {shape for shape in evidence.shapes[reading.order] if shape}
    blank = mode or Round(0, (), 0, GameInfo("", "", ""))
    game = dataclasses.replace(
        blank.game,
        pays=max(evidence.ways_to_pay, key=evidence.ways_to_pay.__getitem__, default="anywhere"),
        tumbles=evidence.tumbles,
        variable_rows=len(shapes) > _MOST_FIXED_SHAPES,
        symbols={symbol: SymbolInfo(symbol, role) for symbol, role in sorted(roles.items())},
        lines=config.lines,
        trigger=(scatters[0], min(sizes)) if len(scatters) == 1 and sizes else None,
    )
    blank = dataclasses.replace(blank, game=game)
    with suppress(*MALFORMED):
        blank = with_header(blank, evidence.header or {})
    return SampleProfile(evidence, dialect, roles, shapes, blank)
