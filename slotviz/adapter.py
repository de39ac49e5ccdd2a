"""What an adapter is written with. These names are public. docs/adapters.md has examples."""

from slotviz.books.new_book import At, NewBook
from slotviz.game.board import Cell

__all__ = ["At", "Cell", "NewBook"]
