"""Adding and removing a few stops, so that a designer's strips keep their order and their stacks."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise

_GOLDEN_STEP = 0.618034  # multiples of it fall evenly round a circle, however many are taken


def shared_out(counts: Sequence[int], change: int) -> list[int]:
    """Returns each reel's part of a change in one symbol's total count, in proportion to what it has.

    A reel that has the symbol keeps at least one, and a reel that has none gets none.
    """
    step = 1 if change > 0 else -1
    parts = [0] * len(counts)
    for _ in range(abs(change)):
        open_reels = [reel for reel, count in enumerate(counts) if count and count + parts[reel] + step > 0]
        reel = min(open_reels, key=lambda reel: (abs(parts[reel]) + 0.5) / counts[reel])
        parts[reel] += step
    return parts


def with_counts_changed(strip: Sequence[str], changes: Mapping[str, int]) -> list[str]:
    """Returns the strip with its counts changed.

    Each symbol's edits depend only on the original, and a larger change holds all those of a smaller one.
    """
    removed: set[int] = set()
    added: dict[int, list[str]] = {}  # by the stop that they go before
    for symbol, change in changes.items():
        stops = [stop for stop, name in enumerate(strip) if name == symbol]
        if change < 0:
            removed.update(_evenly_ordered(stops)[:-change])
            continue
        for stop in _places_for(strip, stops, change):
            added.setdefault(stop, []).append(symbol)
    edited = []
    for stop, name in enumerate(strip):
        edited += added.get(stop, [])
        if stop not in removed:
            edited.append(name)
    return edited


def _evenly_ordered(stops: list[int]) -> list[int]:
    """Orders the stops so that the first few, however many, lie all along the strip."""
    left = list(stops)
    return [left.pop(int(turn * _GOLDEN_STEP % 1 * len(left))) for turn in range(1, len(stops) + 1)]


def _places_for(strip: Sequence[str], stops: list[int], count: int) -> list[int]:
    """Returns where to add a symbol.

    A symbol that comes in stacks lengthens them. Any other goes into its widest gaps.
    """
    beside_its_like = Counter(strip[stop - 1] == strip[stop] for stop in stops)
    comes_in_stacks = 2 * beside_its_like[True] >= beside_its_like[False]
    if comes_in_stacks:
        ordered = _evenly_ordered(stops)
        return [ordered[turn % len(ordered)] for turn in range(count)]
    places: list[int] = []
    for _ in range(count):
        places.append(_middle_of_widest_gap(strip, sorted(stops + places)))
    return places


def _middle_of_widest_gap(strip: Sequence[str], stops: list[int]) -> int:
    """Returns the middle of the widest gap, or the nearest place to it that splits no other symbol's stack."""
    gaps = pairwise([*stops, stops[0] + len(strip)])
    start, end = max(gaps, key=lambda gap: gap[1] - gap[0])
    middle = (start + end + 1) // 2
    between_stacks = [
        stop
        for stop in range(start + 1, end + 1)
        if strip[stop % len(strip)] != strip[(stop - 1) % len(strip)]
    ]
    return min(between_stacks, key=lambda stop: abs(stop - middle), default=middle) % len(strip)
