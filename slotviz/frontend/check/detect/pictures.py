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


class Sighting(NamedTuple):
    """What one cell of one round held."""

    round: int
    cell: Cell
    won: bool
    names: frozenset[str]
    is_special: bool = False  # its symbol is a wild, a scatter or the like


def first_sightings(rounds: list[Watched]) -> Iterator[Sighting]:
    """Yields the cells of the boards that can be found by their pattern alone."""
    for number, watched in enumerate(rounds):
        if found := sure_sighting(Sample(watched.trace, watched.expected), watched.page):
            still, grid = found
            for at, names in zip(still.board.places, still.names_in_cells(grid), strict=True):
                yield Sighting(number, cell_at(still.board.board, at), False, frozenset(names))


def sightings_in(rounds: list[Watched]) -> Iterator[Sighting]:
    for number, watched in enumerate(rounds):
        for board in watched.in_order:
            winners = board.expected.winners
            for at in board.cells:
                yield Sighting(
                    number,
                    cell_at(board.expected.board, at),
                    at in winners,
                    board.names_in(at),
                    at in board.expected.special,
                )


def _by_name(sightings: list[Sighting]) -> dict[str, list[Sighting]]:
    by_name: dict[str, list[Sighting]] = defaultdict(list)
    for sighting in sightings:
        for name in sighting.names:
            # A text may be a symbol, as 10 is, but an amount is some win's badge.
            if not (name.startswith('"') and any(one.looks_like_money for one in numerals_in(name))):
                by_name[name].append(sighting)
    return by_name


def _commonest(votes: Iterable[tuple[int, Hashable]]) -> Hashable | None:
    """Each round has one vote, shared among what it says. Returns None unless there is a clear majority."""
    by_round: dict[int, Counter[Hashable]] = defaultdict(Counter)
    for number, choice in votes:
        by_round[number][choice] += 1
    shares: dict[Hashable, float] = defaultdict(float)
    for counts in by_round.values():
        for choice, count in counts.items():
            shares[choice] += count / counts.total()
    return next((choice for choice, share in shares.items() if share >= MAJORITY * len(by_round)), None)


def _groups(sighting: Sighting) -> list[tuple[object, ...]]:
    """A picture may belong to a symbol always, or when it wins, or when it has some value."""
    symbol = sighting.cell.symbol
    groups: list[tuple[object, ...]] = [(symbol,)]
    if sighting.won:
        groups.append((symbol, "won"))
    if sighting.cell.multiplier:
        groups.append((symbol, sighting.cell.multiplier))
    return groups


def find_pictures(sightings: list[Sighting]) -> dict[str, list[str]]:
    """Returns the names of each symbol's pictures."""
    by_name = _by_name(sightings)
    totals = Counter(group for sighting in sightings for group in _groups(sighting))
    rounds_with = Counter(symbol for _, symbol in {(one.round, one.cell.symbol) for one in sightings})
    pictures: dict[str, list[str]] = defaultdict(list)
    for name, seen in by_name.items():
        symbol = str(_commonest((one.round, one.cell.symbol) for one in seen))
        own = [one for one in seen if one.cell.symbol == symbol]
        # One round alone may be wrong, unless it is the only one that has the symbol.
        is_sure = len({one.round for one in own}) > 1 or (
            rounds_with[symbol] == 1 and len(own) >= _FEWEST_CELLS
        )
        counts = Counter(group for one in own for group in _groups(one))
        if is_sure and any(count >= max(2, _USUAL * totals[group]) for group, count in counts.items()):
            pictures[symbol].append(name)
    usual = {symbol: set(names) for symbol, names in pictures.items()}
    # A scatter has poses that are rare, such as its landing on the last reel.
    for name, seen in by_name.items():
        symbol = seen[0].cell.symbol
        is_its_own = all(one.is_special and one.cell.symbol == symbol for one in seen)
        if is_its_own and symbol in pictures and any(one.names.isdisjoint(usual[symbol]) for one in seen):
            pictures[symbol].append(name)
    # A few symbols may always have one picture, where one of them has none of its own.
    with_own = set(pictures)
    for name, seen in by_name.items():
        cells = Counter(one.cell.symbol for one in seen)
        always = {
            one for one, count in cells.items() if count >= _ALWAYS * totals[one,] and rounds_with[one] > 1
        }
        is_only_theirs = sum(cells[one] for one in always) >= _ALWAYS * len(seen)
        if 1 < len(always) <= len(rounds_with) / 3 and is_only_theirs and always - with_own:
            for symbol in always:
                pictures[symbol].append(name)
    return {symbol: sorted(set(names)) for symbol, names in sorted(pictures.items())}


def find_value_pictures(sightings: list[Sighting], symbols: dict[str, tuple[str, ...]]) -> dict[str, float]:
    """A picture says a multiplier if it goes with just one, and the symbol's others are seen without it."""
    values = {}
    for symbol, names in symbols.items():
        own = [one for one in sightings if one.cell.symbol == symbol and one.names & set(names)]
        for name in names:
            value = _commonest((one.round, one.cell.multiplier) for one in own if name in one.names)
            others = [name not in one.names for one in own if one.cell.multiplier not in (None, value)]
            if isinstance(value, Number) and others and sum(others) >= MAJORITY * len(others):
                values[name] = float(value)
    return values
