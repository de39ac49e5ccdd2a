"""The numbers in a game file that tuning may change."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

from slotviz.errors import SlotvizError, nearest, quoted
from slotviz.files.document import value_at
from slotviz.files.values import as_keyword, number_in
from slotviz.files.yaml_edit import Settings
from slotviz.files.yaml_tree import YamlTable
from slotviz.game.board import match_symbol
from slotviz.game.model import Game
from slotviz.game.ranges import parse_span
from slotviz.game.rules.program import BASE
from slotviz.shipping.tune.strip_edits import shared_out, with_counts_changed

Kind = Literal["counts", "weights", "pays"]
_FURTHEST = 4  # times up or down. Beyond that it is another game.
_MOST_PLACES = 4  # of decimals, which a fraction such as 1/3 would not end within


@dataclass(frozen=True)
class Dial:
    """One symbol's count in one reel set, one weight, or one pay. It turns by whole steps."""

    kind: Kind
    table: tuple[str, ...]  # the key of the table or the reel set that holds it
    entry: str  # its key there
    start: int  # in steps, as the file has it
    lowest: int
    highest: int
    step: Fraction = Fraction(1)
    symbol: str = ""
    is_a_total: bool = False  # over reels that each have their own count
    shuffles: bool = False  # turning it lays the symbol out anew along the strips
    mode: str = "base"  # that is tuned by it. Any other than the base mode uses it alone.

    @property
    def name(self) -> str:
        return ".".join((*self.table, self.entry))

    def written(self, steps: int) -> str:
        number = steps * self.step
        return format((Decimal(number.numerator) / number.denominator).normalize(), "f")

    def distance(self, steps: int) -> float:
        """Returns how far the dial has turned, as the logarithm of the ratio: about 0.1 for a tenth more."""
        return math.log(steps / self.start)


Position = tuple[int, ...]  # each dial's steps


def dials_of(game: Game, tree: YamlTable, names: Sequence[str]) -> list[Dial]:
    """Returns the dials that any of `names` picks out. With no names, returns every count and weight."""
    counts = (
        replace(dial, mode=mode) for name, mode in _owners(game).items() for dial in _count_dials(game, name)
    )
    dials = [*counts, *_weight_dials(game, tree), *_pay_dials(game, tree)]
    dials = [dial for dial in dials if dial.lowest < dial.highest]
    if not names:
        return [dial for dial in dials if dial.kind != "pays"]
    chosen = set()
    for name in names:
        picked = _picked_by(name, dials, game)
        if not picked:
            known = sorted(
                {word for dial in dials for word in (dial.kind, dial.symbol, *dial.table[-1:]) if word}
            )
            raise SlotvizError(
                f"--vary: {quoted(name)} names no count, weight or pay that can vary. {nearest(name, known)}"
            )
        chosen.update(picked)
    return [dial for dial in dials if dial in chosen]


def _picked_by(name: str, dials: list[Dial], game: Game) -> list[Dial]:
    """Returns the dials that one name picks out.

    A name is some of a dial's words, with dots between them. Pays are picked only where it says `pays`.
    """
    asked = {as_keyword(word) for word in name.split(".")}
    picked = []
    for dial in dials:
        title = game.symbols[dial.symbol].title if dial.symbol else ""
        words = {as_keyword(word) for word in (dial.kind, dial.symbol, title, *dial.name.split("."))}
        if asked <= words and (dial.kind != "pays" or "pays" in asked):
            picked.append(dial)
    return picked


def _sets_used_by(game: Game, name: str) -> set[str]:
    mode = game.mode(name)
    used = {mode.reels}
    for number in game.program.started_in(name) - {BASE}:
        feature = game.program.features[number]
        if feature.reels:
            used.add(feature.reels)
        elif not feature.respins:  # which use the reels of the spin that they follow
            used.add(mode.free_reels)
    return {reel_set if reel_set in game.strips else "base" for reel_set in used}


def _owners(game: Game) -> dict[str, str]:
    """Returns the mode that is tuned by each reel set. A set that two other modes share would unsettle one of them."""
    used = {mode: _sets_used_by(game, mode) for mode in game.all_modes}
    owners = {}
    for name in game.strips:
        users = [mode for mode, sets in used.items() if name in sets]
        if len(users) == 1 or "base" in users:
            owners[name] = users[0]
    return owners


def _count_dials(game: Game, name: str) -> Iterator[Dial]:
    table = ("reels", name)
    reels = game.reels[name]
    if isinstance(reels, dict):
        for entry, count in reels.items():
            symbol = match_symbol(entry, game.symbols) or entry
            if count:
                yield Dial("counts", table, entry, count, *_reach(count), symbol=symbol, shuffles=True)
        return
    shuffles = isinstance(reels, list) and any(isinstance(reel, dict) for reel in reels)
    for symbol in game.symbols:
        counts = _counts_by_reel(game, name, symbol)
        if total := sum(counts):
            lowest, highest = _reach(total)
            lowest = max(lowest, sum(count > 0 for count in counts))
            yield Dial(
                "counts",
                table,
                symbol,
                total,
                lowest,
                highest,
                symbol=symbol,
                is_a_total=True,
                shuffles=shuffles,
            )


def _counts_by_reel(game: Game, reel_set: str, symbol: str) -> list[int]:
    return [sum(cell.symbol == symbol for cell in strip) for strip in game.strips[reel_set]]


def _reach(start: int) -> tuple[int, int]:
    return math.ceil(start / _FURTHEST), start * _FURTHEST


def _weight_dials(game: Game, tree: YamlTable) -> Iterator[Dial]:
    tables: dict[tuple[str, ...], str] = {("pick", "prizes"): "", ("grid", "weights"): ""}
    for symbol in game.symbols:
        tables |= {("symbols", symbol, key): symbol for key in ("values", "free_values", "prizes")}
    for table, symbol in tables.items():
        weights = _numbers_at(tree, table)
        if len(weights) < 2:
            continue
        for entry, weight in weights.items():
            step = _last_place([weight])
            start = max(1, round(weight / step))
            yield Dial("weights", table, entry, start, *_reach(start), step, symbol)


def _pay_dials(game: Game, tree: YamlTable) -> Iterator[Dial]:
    """Yields a dial for each pay.

    A pay stays on its own side of the midpoint to its neighbours, so more of a symbol never comes to pay less.
    """
    tables = {symbol: _numbers_at(tree, ("symbols", symbol, "pays")) for symbol in game.symbols}
    step = _last_place([pay for pays in tables.values() for pay in pays.values()])
    for symbol, pays in tables.items():
        entries = sorted(pays, key=lambda entry: parse_span(entry).low)
        starts = [max(1, round(pays[entry] / step)) for entry in entries]
        for entry, start in zip(entries, starts, strict=True):
            lowest, highest = _reach(start)
            lowest = max([lowest, *((start + other + 1) // 2 for other in starts if other < start)])
            highest = min([highest, *((start + other) // 2 for other in starts if other > start)])
            yield Dial("pays", ("symbols", symbol, "pays"), entry, start, lowest, highest, step, symbol)


def _numbers_at(tree: YamlTable, key: tuple[str, ...]) -> dict[str, Fraction]:
    """Returns a table's numbers above 0, by the file's own spelling of their keys."""
    table = value_at(tree, key)
    if not isinstance(table, dict):
        return {}
    numbers = {entry: number_in(0)(text) for entry, text in table.items()}
    return {entry: number for entry, number in numbers.items() if number}


def _last_place(numbers: list[Fraction]) -> Fraction:
    """Returns 1 for whole numbers, 0.1 if they go to tenths, and so on."""
    places = [Fraction(1, 10**count) for count in range(_MOST_PLACES + 1)]
    return next((place for place in places if all(number % place == 0 for number in numbers)), places[-1])


def turned(dials: Sequence[Dial], position: Position) -> dict[Dial, int]:
    """Returns the dials that are not at their start."""
    return {dial: steps for dial, steps in zip(dials, position, strict=True) if steps != dial.start}


def settings_for(game: Game, tree: YamlTable, turns: Mapping[Dial, int]) -> Settings:
    """Returns in full each table and reel set that these turns change."""
    settings: dict[tuple[str, ...], Any] = {}
    for key in dict.fromkeys(dial.table for dial in turns):
        own = {dial: steps for dial, steps in turns.items() if dial.table == key}
        if any(dial.is_a_total for dial in own):
            settings[key] = _reels_with(game, key[-1], own)
        else:
            settings[key] = value_at(tree, key) | {
                dial.entry: dial.written(steps) for dial, steps in own.items()
            }
    return settings


def _reels_with(game: Game, reel_set: str, turns: Mapping[Dial, int]) -> list[Any]:
    """Returns each reel in the form that it had: counts, or symbols in order."""
    parts = {
        dial.symbol: shared_out(_counts_by_reel(game, reel_set, dial.symbol), steps - dial.start)
        for dial, steps in turns.items()
    }
    written = game.reels[reel_set]
    reels: list[Any] = []
    for reel, strip in enumerate(game.strips[reel_set]):
        changes = {symbol: by_reel[reel] for symbol, by_reel in parts.items() if by_reel[reel]}
        counts = written[reel] if isinstance(written, list) else None
        if isinstance(counts, dict):
            symbols = {entry: match_symbol(entry, game.symbols) or entry for entry in counts}
            reels.append(
                {entry: str(count + changes.get(symbols[entry], 0)) for entry, count in counts.items()}
            )
        else:
            reels.append(with_counts_changed([cell.symbol for cell in strip], changes))
    return reels
