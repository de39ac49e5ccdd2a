"""Finding which picture is which symbol, and which pictures say a multiplier."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from slotviz.amounts import Number
from slotviz.frontend.check.detect.boards import Sample, sure_sighting
from slotviz.frontend.check.texts import numerals_in
from slotviz.frontend.check.watched import Watched
from slotviz.game.board import Cell, cell_at

MAJORITY = 0.65  # two rounds outvote a third
_USUAL = 0.3  # the share of a symbol's cells that must have a picture, which it may show only when it wins
_ALWAYS = 0.9  # the same, for a picture that two symbols share
_FEWEST_CELLS = 3  # that must have a picture, where its symbol comes in only one round


class CellSighting(NamedTuple):
    """What one cell of one round held."""

    round: int
    cell: Cell
    won: bool
    names: frozenset[str]
    is_special: bool = False  # its symbol is a wild, a scatter or the like


def first_sightings(rounds: list[Watched]) -> Iterator[CellSighting]:
    """Yields the cells of the boards that can be found by their pattern alone."""
    for number, watched in enumerate(rounds):
        if found := sure_sighting(Sample(watched.trace, watched.expected), watched.page):
            still, grid = found
            for at, names in zip(still.board.places, still.names_in_cells(grid), strict=True):
                yield CellSighting(number, cell_at(still.board.board, at), False, frozenset(names))


def sightings_in(rounds: list[Watched]) -> Iterator[CellSighting]:
    for number, watched in enumerate(rounds):
        for board in watched.in_order:
            winners = board.expected.winners
            for at in board.cells:
                yield CellSighting(
                    number,
                    cell_at(board.expected.board, at),
                    at in winners,
                    board.names_in(at),
                    at in board.expected.special,
                )


def _by_name(sightings: list[CellSighting]) -> dict[str, list[CellSighting]]:
    by_name: dict[str, list[CellSighting]] = defaultdict(list)
    for sighting in sightings:
        for name in sighting.names:
            # A text may be a symbol, as 10 is, but an amount is some win's badge.
            if not (name.startswith('"') and any(numeral.looks_like_money for numeral in numerals_in(name))):
                by_name[name].append(sighting)
    return by_name


def _commonest(votes: Iterable[tuple[int, Hashable]]) -> Hashable | None:
    """Returns the choice with a clear majority, or None. Each round has one vote, shared among what it says."""
    by_round: dict[int, Counter[Hashable]] = defaultdict(Counter)
    for number, choice in votes:
        by_round[number][choice] += 1
    shares: dict[Hashable, float] = defaultdict(float)
    for counts in by_round.values():
        for choice, count in counts.items():
            shares[choice] += count / counts.total()
    return next((choice for choice, share in shares.items() if share >= MAJORITY * len(by_round)), None)


def _groups(sighting: CellSighting) -> list[tuple[object, ...]]:
    """Returns the groups that a cell belongs to.

    A picture may belong to a symbol always, or when it wins, or when it has some value.
    """
    symbol = sighting.cell.symbol
    groups: list[tuple[object, ...]] = [(symbol,)]
    if sighting.won:
        groups.append((symbol, "won"))
    if sighting.cell.multiplier:
        groups.append((symbol, sighting.cell.multiplier))
    return groups


def find_pictures(sightings: list[CellSighting]) -> dict[str, list[str]]:
    """Returns the names of each symbol's pictures."""
    by_name = _by_name(sightings)
    totals = Counter(group for sighting in sightings for group in _groups(sighting))
    rounds_with = Counter(
        symbol for _, symbol in {(sighting.round, sighting.cell.symbol) for sighting in sightings}
    )
    pictures: dict[str, list[str]] = defaultdict(list)
    for name, seen in by_name.items():
        symbol = str(_commonest((sighting.round, sighting.cell.symbol) for sighting in seen))
        own = [sighting for sighting in seen if sighting.cell.symbol == symbol]
        # One round alone may be wrong, unless it is the only one that has the symbol.
        is_sure = len({sighting.round for sighting in own}) > 1 or (
            rounds_with[symbol] == 1 and len(own) >= _FEWEST_CELLS
        )
        counts = Counter(group for sighting in own for group in _groups(sighting))
        if is_sure and any(count >= max(2, _USUAL * totals[group]) for group, count in counts.items()):
            pictures[symbol].append(name)
    usual = {symbol: set(names) for symbol, names in pictures.items()}
    # A scatter has poses that are rare, such as its landing on the last reel.
    for name, seen in by_name.items():
        symbol = seen[0].cell.symbol
        is_its_own = all(sighting.is_special and sighting.cell.symbol == symbol for sighting in seen)
        if (
            is_its_own
            and symbol in pictures
            and any(sighting.names.isdisjoint(usual[symbol]) for sighting in seen)
        ):
            pictures[symbol].append(name)
    # A few symbols may always have one picture, where one of them has none of its own.
    with_own = set(pictures)
    for name, seen in by_name.items():
        cells = Counter(sighting.cell.symbol for sighting in seen)
        always = {
            other
            for other, count in cells.items()
            if count >= _ALWAYS * totals[other,] and rounds_with[other] > 1
        }
        is_only_theirs = sum(cells[symbol] for symbol in always) >= _ALWAYS * len(seen)
        if 1 < len(always) <= len(rounds_with) / 3 and is_only_theirs and always - with_own:
            for symbol in always:
                pictures[symbol].append(name)
    return {symbol: sorted(set(names)) for symbol, names in sorted(pictures.items())}


def find_value_pictures(
    sightings: list[CellSighting], symbols: dict[str, tuple[str, ...]]
) -> dict[str, float]:
    """Returns the pictures that stand for a multiplier.

    A picture says a multiplier if it goes with just one, and the symbol's others are seen without it.
    """
    values = {}
    for symbol, names in symbols.items():
        own = [
            sighting
            for sighting in sightings
            if sighting.cell.symbol == symbol and sighting.names & set(names)
        ]
        for name in names:
            value = _commonest(
                (sighting.round, sighting.cell.multiplier) for sighting in own if name in sighting.names
            )
            others = [
                name not in sighting.names
                for sighting in own
                if sighting.cell.multiplier not in (None, value)
            ]
            if isinstance(value, Number) and others and sum(others) >= MAJORITY * len(others):
                values[name] = float(value)
    return values
