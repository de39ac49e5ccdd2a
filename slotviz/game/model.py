"""A loaded game: its file's settings, its strips, and what follows from them."""

import hashlib
import math
from collections.abc import Iterator
from fractions import Fraction
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from slotviz import limits
from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.document import Section
from slotviz.game.board import Board, Cell, parse_pattern
from slotviz.game.format import GameFile, Mode, RowRange, Weighted
from slotviz.game.ranges import Ranges
from slotviz.game.rules.compiler import Compiler
from slotviz.game.rules.program import Program

Strips = tuple[tuple[Cell, ...], ...]

# Keys that label a game and leave its rounds as they are.
LABEL_KEYS = frozenset(
    {"format", "extends", "id", "title", "theme", "languages", "sheet", "rtp", "bets", "jackpots"}
    | {"name", "text", "meter", "shows", "effect", "sound", "quiet"}
)


class Payer(NamedTuple):
    """A symbol that can win."""

    symbol: str
    pays: Ranges[Fraction]  # in bets
    members: frozenset[str]  # itself, and the wilds that count towards it
    needs_natural: bool
    fewest: int  # the lowest count that pays
    fewest_cells: int  # that can make that count
    takes_multipliers: bool


class Game(GameFile):
    strips: dict[str, Strips]
    files: tuple[Path, ...]
    top_strip: tuple[Cell, ...] = ()

    @cached_property
    def program(self) -> Program:
        return Compiler(self).program

    @cached_property
    def top_reels(self) -> tuple[int, ...]:
        """Those whose first cell belongs to the top reel, from 0."""
        return tuple(reel - 1 for reel in self.grid.top.reels) if self.grid.top else ()

    @cached_property
    def variable_rows(self) -> RowRange | None:
        rows = self.grid.rows
        return rows if isinstance(rows, RowRange) and rows.min < rows.max else None

    @cached_property
    def heights(self) -> tuple[int, ...]:
        """Each reel's rows as a round starts, with the top reel's cell. Where they vary, the most."""
        return tuple(rows + self.top_rows(reel) for reel, rows in enumerate(self.heights_below_top))

    @cached_property
    def full_heights(self) -> tuple[int, ...]:
        """The same, once every row has opened."""
        return tuple(max(rows, self.grid.most_rows or 0) for rows in self.heights)

    @cached_property
    def most_split(self) -> int:
        """How many symbols one cell may count as."""
        return limits.SPLIT if "split" in self.program.verbs else 1

    @property
    def _most_added_by_a_cell(self) -> int:
        """A split cell adds to a win's count, but in a ways game to its ways."""
        return 1 if self.pays == "ways" else self.most_split

    @cached_property
    def ways_vary(self) -> bool:
        return self.pays == "ways" and bool(self.variable_rows or self.grid.most_rows or self.most_split > 1)

    @property
    def most_symbols(self) -> int:
        """The most that a board can count as."""
        return sum(self.full_heights) * self.most_split

    @cached_property
    def heights_below_top(self) -> tuple[int, ...]:
        rows = self.grid.rows
        if isinstance(rows, tuple):
            return rows
        return (rows if isinstance(rows, int) else rows.max,) * self.grid.reels

    def top_rows(self, reel: int) -> int:
        """How many of a reel's rows belong to the top reel: 1 where that lies over it, or else 0."""
        return 1 if reel in self.top_reels else 0

    @cached_property
    def height_weights(self) -> tuple[Weighted, ...]:
        """For each reel, if the heights have any."""
        if len(self.grid.weights) == 1:  # one table serves every reel
            return self.grid.weights * self.grid.reels
        return self.grid.weights

    @property
    def grid_in_words(self) -> str:
        rows = f"{self.variable_rows.min}–{self.variable_rows.max}" if self.variable_rows else self.heights[0]
        even = self.variable_rows or len(set(self.heights)) == 1
        return f"{self.grid.reels}×{rows}" if even else "-".join(map(str, self.heights))

    @property
    def largest_count(self) -> int:
        """The highest count that a regular symbol's win can have."""
        if self.pays in ("ways", "lines"):
            return self.grid.reels * self._most_added_by_a_cell
        return self.most_symbols

    @cached_property
    def on_strips(self) -> frozenset[str]:
        strips = (self.top_strip, *(strip for strips in self.strips.values() for strip in strips))
        names = {cell.symbol for strip in strips for cell in strip}
        return frozenset(names | {self.symbols[name].counts_as or name for name in names})

    @cached_property
    def giants(self) -> dict[str, Cell]:
        """What each cell of a giant symbol's block holds."""
        sized = {name: symbol for name, symbol in self.symbols.items() if symbol.size > 1}
        return {name: Cell(symbol.counts_as or name, size=symbol.size) for name, symbol in sized.items()}

    @cached_property
    def wilds(self) -> frozenset[str]:
        return frozenset(name for name, symbol in self.symbols.items() if symbol.is_wild)

    @cached_property
    def payers(self) -> tuple[Payer, ...]:
        """The regular and wild symbols that pay, in the file's order."""
        return self._payers("regular", "wild")

    @cached_property
    def scatter_payers(self) -> tuple[Payer, ...]:
        return self._payers("scatter", "wild_scatter")

    def _payers(self, *roles: str) -> tuple[Payer, ...]:
        payers = []
        for name, symbol in self.symbols.items():
            if symbol.role not in roles or not symbol.pays:
                continue
            members = frozenset({name}) if symbol.is_scatter else self.members_of(name)
            natural = self.needs_natural or any(self.symbols[member].needs_natural for member in members)
            coins = self.coins_per_bet if symbol.pays_in == "coins" else 1
            pays = Ranges(tuple((span, pay / coins) for span, pay in symbol.pays.rows))
            multiplies_itself = symbol.multiplies_itself and not symbol.is_scatter
            payers.append(
                Payer(
                    name,
                    pays,
                    members,
                    needs_natural=natural or symbol.is_wild,
                    fewest=pays.rows[0][0].low,
                    fewest_cells=math.ceil(pays.rows[0][0].low / self._most_added_by_a_cell),
                    takes_multipliers=multiplies_itself or not symbol.multiplies,
                )
            )
        return tuple(payers)

    def members_of(self, symbol: str) -> frozenset[str]:
        return frozenset({symbol, *(wild for wild in self.wilds if symbol not in self.symbols[wild].never)})

    def drawn_values(self, free: bool) -> dict[str, Weighted]:
        tables = (
            (name, (free and symbol.free_values) or symbol.values) for name, symbol in self.symbols.items()
        )
        return {name: table for name, table in tables if table}

    @cached_property
    def all_modes(self) -> dict[str, Mode]:
        return {"base": Mode(), **self.modes}

    def mode(self, name: str) -> Mode:
        if name not in self.all_modes:
            raise SlotvizError(f"{self.id} has no mode {quoted(name)}. {nearest(name, self.all_modes)}")
        return self.all_modes[name]

    def cap_of(self, mode: str) -> Fraction | None:
        """The most that a round of this mode pays, in bets."""
        return self.mode(mode).max_win or self.max_win

    def strips_for(self, mode: Mode, free: bool) -> Strips:
        return self.strips.get(mode.free_reels if free else mode.reels) or self.strips["base"]

    def stated_rtp(self, mode: str) -> Fraction | None:
        return self.mode(mode).rtp or (self.sheet.rtp if mode == "base" else None)

    def parse_board(self, text: str) -> Board:
        reels = []
        for reel, column in enumerate(parse_pattern(text, self.symbols, self.grid.reels)):
            cells = tuple(self.with_own_multiplier(cell) for cell in column if cell)
            if None in column[: len(cells)]:
                raise SlotvizError(f"board, reel {reel + 1}: has a gap. Write '.' only below a reel's end.")
            most = self.full_heights[reel]
            least = self.variable_rows.min + self.top_rows(reel) if self.variable_rows else self.heights[reel]
            if not least <= len(cells) <= most:
                wanted = most if least == most else f"{least} to {most}"
                raise SlotvizError(f"board, reel {reel + 1}: has {len(cells)} rows. Give it {wanted}.")
            reels.append(cells)
        return tuple(reels)

    def with_own_multiplier(self, cell: Cell) -> Cell:
        return cell._replace(multiplier=cell.multiplier or self.symbols[cell.symbol].multiplier)

    def rules_in_use(self) -> set[str]:
        """The dotted keys whose value is not the default, such as `symbols.*.values`."""
        return {key for key, _ in _settings(self, "", named=False)}

    def choices_in_use(self) -> set[str]:
        """The same, with the value of each that is one of a few words: `multipliers.cells=max`."""
        return {
            f"{key}={value}" if isinstance(value, _Word) else key
            for key, value in _settings(self, "", named=False)
        }

    @cached_property
    def fingerprint(self) -> str:
        """Changes when the game's rounds may. Defaults are left out, so that a new key does not change it."""
        settings = sorted(
            f"{key}={value}" for key, value in _settings(self, "", named=True) if key != "reels"
        )
        strips = [
            (name, [" ".join(map(str, reel)) for reel in self.strips[name]]) for name in sorted(self.strips)
        ]
        return hashlib.sha256(f"{settings}{strips}".encode()).hexdigest()[:12]


class _Word(str):
    pass


def _settings(section: Section, prefix: str, named: bool) -> Iterator[tuple[str, object]]:
    for name, field in type(section).model_fields.items():
        value = getattr(section, name)
        key = prefix + (field.alias or name)
        if (
            name in LABEL_KEYS
            or name in ("strips", "files", "top_strip")
            or value == field.get_default(call_default_factory=True)
        ):
            continue
        if isinstance(value, Section):
            yield key, ""
            yield from _settings(value, f"{key}.", named)
        elif isinstance(value, dict) and isinstance(next(iter(value.values()), None), Section):
            yield key, list(value)
            for label, part in value.items():
                yield from _settings(part, f"{key}.{label if named else '*'}.", named)
        elif isinstance(value, tuple) and value and isinstance(value[0], Section):
            yield key, len(value)
            for place, part in enumerate(value):
                yield from _settings(part, f"{key}.{place if named else '*'}.", named)
        else:
            yield (
                key,
                _Word(value) if "Literal[" in str(field.annotation) and isinstance(value, str) else value,
            )
