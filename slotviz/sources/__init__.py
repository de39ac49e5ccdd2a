"""Where rounds come from: a game that is played, or books that are read."""

from pathlib import Path

from slotviz.errors import SlotvizError
from slotviz.game.load import bundled_ids, load_game
from slotviz.sources.base import Address, Source, SourceSpec
from slotviz.sources.game import GameSource

__all__ = ["Address", "GameSource", "Source", "SourceSpec", "is_books", "open_source"]


def is_books(name: str) -> bool:
    if name in bundled_ids():
        return False
    from slotviz.books.files.stream import SUFFIXES

    path = Path(name)
    return path.is_dir() or path.suffix.lower() in SUFFIXES


def open_source(spec: SourceSpec) -> Source:
    if not is_books(spec.name):
        if spec.adapter:
            raise SlotvizError(
                f"--adapter: {spec.name} is not books, so it has nothing to adapt. Leave it out."
            )
        return GameSource(spec, load_game(spec.name))
    from slotviz.sources.books import BookSource

    return BookSource(spec)
