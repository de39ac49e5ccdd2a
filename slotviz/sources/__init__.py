"""Where rounds come from: a game that is played, or books that are read."""

from pathlib import Path

from slotviz.game.load import bundled_ids, load_game
from slotviz.sources.base import Address, Source, SourceSpec
from slotviz.sources.game import GameSource

__all__ = ["Address", "GameSource", "Source", "SourceSpec", "open_source"]


def open_source(spec: SourceSpec) -> Source:
    from slotviz.books.stream import SUFFIXES

    path = Path(spec.name)
    if spec.name in bundled_ids() or not (path.is_dir() or path.suffix.lower() in SUFFIXES):
        return GameSource(spec, load_game(spec.name))
    from slotviz.sources.books import BookSource

    return BookSource(spec)
