"""Which strips a game's boards come from. Where none are given, they are pieced together from the boards."""

from collections import Counter, defaultdict

from slotviz.books.files.strips import StripSet, window
from slotviz.rounds.events import Reveal

_GOOD_FIT = 0.7


def fit(strips: StripSet, reveals: list[Reveal]) -> float:
    """The share of the reels shown that the strips give at their stops."""
    reels = [
        [cell.symbol for cell in cells] == window(strip, stop, len(cells))
        for reveal in reveals
        for cells, strip, stop in zip(reveal.board, strips, reveal.stops, strict=False)
    ]
    return sum(reels) / max(1, len(reels))


def strips_for(reveals: list[Reveal], given: dict[str, StripSet], usual: str) -> tuple[StripSet, str]:
    """With the reason for taking them. `usual` names the set to take if the books give no stops."""
    stopped = [reveal for reveal in reveals if len(reveal.stops) == len(reveal.board)]
    if not stopped:
        name = next((name for name in given if name.casefold().startswith(tuple(usual.split()))), None)
        if name:
            return given[name], f"{name}, by its name: the books give no stops"
        return _strung_together(reveals), "the books' boards end to end, as there are no strips and no stops"
    fits = {name: fit(strips, stopped) for name, strips in given.items()}
    pieced, unseen = _pieced_together(stopped)
    best = max(fits, key=fits.__getitem__, default=None)
    if best and fits[best] >= _GOOD_FIT * fit(pieced, stopped):
        return given[best], f"{best} gives {fits[best]:.1%} of the reels in {len(stopped):,} boards"
    filled = f"; {unseen:,} stops were never shown, and repeat others" if unseen else ""
    return pieced, f"pieced together from {len(stopped):,} boards and their stops{filled}"


def _pieced_together(reveals: list[Reveal]) -> tuple[StripSet, int]:
    """Also how many stops no board shows."""
    strips = []
    unseen = 0
    for reel in range(min(len(reveal.board) for reveal in reveals)):
        length = min(max(reveal.stops[reel] for reveal in reveals) + 1, 10_000) or 1
        votes: dict[int, Counter[str]] = defaultdict(Counter)
        for reveal in reveals:
            for row, cell in enumerate(reveal.board[reel]):
                votes[(reveal.stops[reel] + row) % length][cell.symbol] += 1
        known = {stop: names.most_common(1)[0][0] for stop, names in sorted(votes.items())}
        spare = list(known.values())
        strips.append([known.get(stop) or spare[stop % len(spare)] for stop in range(length)])
        unseen += length - len(known)
    return strips, unseen


def _strung_together(reveals: list[Reveal]) -> StripSet:
    reels = zip(*(reveal.board for reveal in reveals[:100]), strict=False)
    return [[cell.symbol for cells in boards for cell in cells] for boards in reels]
