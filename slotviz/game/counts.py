"""A strip laid out from its symbols' counts. Stored rounds depend on every step here."""

import zlib
from collections.abc import Mapping
from fractions import Fraction


def strip_of(counts: Mapping[str, int], stacks: Mapping[str, int], reel: int) -> list[str]:
    """Each symbol's stacks lie about evenly along it, and in another order on each reel."""
    places = []
    for name, count in counts.items():
        size = stacks.get(name, 1)
        runs = [min(size, count - done) for done in range(0, count, size)]
        for turn, run in enumerate(runs):
            stray = _share(f"{reel} {name}") + _share(f"{turn} {name} {reel}") / 2
            places.append((Fraction(turn + stray, len(runs)) % 1, name, run))
    return [name for _, name, run in sorted(places) for _ in range(run)]


def _share(text: str) -> Fraction:
    return Fraction(zlib.crc32(text.encode()) * 0x9E3779B1 % 2**32, 2**32)
